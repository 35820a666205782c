### What the game says, in Spanish. A language model wrote this translation, and no native speaker has
### read it. To send a correction, see docs/languages.md.
### Lo que dice el juego, en español. Un modelo de lenguaje escribió esta traducción, y ningún hablante
### nativo la ha leído. Para enviar una corrección, consulta docs/languages.md.

## Glossary
##
## tile: ficha; by its number it is masculine, as in «tu 128» and «un 2»
## top tile: ficha mayor
## board, cell, row, column: tablero, casilla, fila, columna
## move, slide: jugada, deslizar
## merge: fusionar, fusión
## new tile: ficha nueva
## chain: cadena
## jam: atascarse
## game: partida; the program is el juego
## score, points; best: puntuación, puntos; récord
## help: ayuda (undo: deshacer; hint: pista)
## coach: entrenador
## review: análisis
## turning point: momento clave
## skill: destreza
## habit: hábito
## Daily: reto diario; Reto as a title
## streak: racha
## par: marca
## mode: modo
## History: Historial
## backup: respaldo
## lesson, puzzle: lección, acertijo
## Left, Right, Up, Down: Izquierda, Derecha, Arriba, Abajo; in a sentence ir a la izquierda, ir a la derecha, subir, bajar
## the player: tú, in words that both Spain and Latin America use

## The language itself

language-name = Español
language-english-name = Spanish
language-direction = ltr
language-fonts = Inter
language-page-font = none
language-store-locale = es-ES

## Shared

back = Atrás
best = Récord
best-with-help = Récord con ayuda
both = { $first } · { $second }
close = Cerrar
goal = Meta
more = Más
move-count = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
moves = Jugadas
time = Tiempo
stopwatch-minutes = { $minutes }:{ $seconds }
stopwatch-hours = { $hours }:{ $minutes }:{ $seconds }
thousands = { $thousands }k
top-tile = Ficha mayor
delete = Borrar
done = Listo
off = No
percent = { $value }%
redo = Rehacer
score = Puntos
size = { $rows }×{ $columns }
undo = Deshacer
move-name = { $name ->
    [left] Izquierda
    [right] Derecha
    [up] Arriba
   *[down] Abajo
}
    .way = { $name ->
        [left] a la izquierda
        [right] a la derecha
        [up] hacia arriba
       *[down] hacia abajo
    }
    .title = { $name ->
        [left] A la izquierda
        [right] A la derecha
        [up] Hacia arriba
       *[down] Hacia abajo
    }
    .verb = { $name ->
        [left] ir a la izquierda
        [right] ir a la derecha
        [up] subir
       *[down] bajar
    }
    .subject = { $name ->
        [left] Ir a la izquierda
        [right] Ir a la derecha
        [up] Subir
       *[down] Bajar
    }

## Kinds of game

kind-no-help = Sin ayuda
kind-with-help = Con ayuda
kind-autoplay = Automático
kind-practice = Práctica
kind-imported = No es tuya
kind-second-try = Otro intento
kind-position = Desde una posición
kind-late = Atrasado

## Menu

menu-title = Menú
menu-motto = Desliza. Fusiona. Llega a 2048.
menu-best = Tu récord: { $score }
menu-play = Jugar
menu-continue = Continuar
menu-new-game = Nueva partida
menu-quit = Salir
quit-title = Sin guardar
quit-warning = { $moves ->
    [one] No se pudo guardar esta partida de { $moves } jugada, o una anterior. Cópiala y pégala en un lugar seguro, o libera espacio y vuelve a salir. Las demás están en el Historial.
   *[other] No se pudo guardar esta partida de { $moves } jugadas, o una anterior. Cópiala y pégala en un lugar seguro, o libera espacio y vuelve a salir. Las demás están en el Historial.
}
quit-copy = Copiar la partida
quit-stay = No salir
options-title = Tablero y modo
options-fours = { $percent ->
    [0] Cada ficha nueva es un 2.
   *[other] El { $percent }% de las fichas nuevas son 4.
}

## The daily game

daily-title = Reto
daily-new = La misma partida para todos
daily-in-progress = En curso: { $score }
daily-done = Hecho: { $score }
daily-done-unknown = Hecho
daily-streak = { $days ->
    [0] Aún sin racha
    [1] Día 1 de tu racha
   *[other] { $days } días seguidos
}
daily-streak-short = { $days ->
    [one] { $days } día
   *[other] { $days } días
}
daily-card = { $title }. { $state }. { $streak }. Jugaste { $played } de los últimos 7 días.
daily-practise = Practicar otra vez
daily-deleted = Ya usaste tu intento, y esa partida se borró.
daily-played-late = Con retraso
daily-par = Marca
daily-streak-name = Racha
daily-next = Próximo reto
daily-at-midnight = Medianoche
daily-now = Ahora
daily-above-par = { $players ->
    [one] { $points } más que la marca, la mediana de { $players } jugador simulado
   *[other] { $points } más que la marca, la mediana de { $players } jugadores simulados
}
daily-at-par = { $players ->
    [one] Justo en la marca, la mediana de { $players } jugador simulado
   *[other] Justo en la marca, la mediana de { $players } jugadores simulados
}
daily-below-par = { $players ->
    [one] { $points } menos que la marca, la mediana de { $players } jugador simulado
   *[other] { $points } menos que la marca, la mediana de { $players } jugadores simulados
}
calendar-title = Calendario
calendar-longest = Mejor racha
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-about = Pulsa un día que te perdiste para jugarlo. Quedará como atrasado y no sumará a tu racha.

## Choices

settings-title = Ajustes
choice-and-value = { $choice }: { $value }
choice-previous = { $choice }, anterior
choice-size = Tablero
choice-mode = Modo
choice-theme = Tema
choice-language = Idioma
choice-text-size = Tamaño de letra
choice-volume = Volumen
choice-rumble = Vibración
choice-undo-and-hints = Deshacer y pistas
choice-ask-before-help = Preguntar antes de ayudar
choice-animation = Animación
choice-fullscreen = Pantalla completa
choice-pace = Ritmo al reproducir
choice-clock = Reloj y parciales
choice-direction-buttons = Botones de dirección
mode-classic = Clásico
mode-twos = Solo doses
mode-half = Mitad cuatros
mode-other = { $percent }% cuatros
follow-system = Sistema
theme-name = { $id ->
    [light] Claro
    [dark] Oscuro
    [warm] Cálido
    [meadow] Pradera
    [high-contrast] Alto contraste
   *[other] { $name }
}
language-without-font = { $language } (sin fuente)
language-not-fetched = No se pudo descargar el idioma { $language }. Se reintentará cuando haya conexión.
no-such-theme = Los ajustes piden el tema «{ $name }», que no existe en esta versión.
animation-slow = Lenta
animation-normal = Normal
animation-fast = Rápida
pace = { $times }×

## Playing

play-won = ¡Llegaste a { $tile }!
play-next-goal = Próxima meta: { $tile }
play-left = Está en el Historial
play-left-remark = «Volver» retoma tu partida de { $score }.
play-go-back = Volver
play-helped = Ahora es una partida con ayuda
play-helped-remark = Lo logrado hasta aquí vale como récord.
consent-title = ¿Jugar con ayuda?
consent-helped = Desde aquí, esta partida contaría entre tus partidas con ayuda, que tienen su propio récord.
consent-autoplay = En cuanto el entrenador haga una jugada, la partida dejará de contar como tuya.
consent-finished = Tu resultado se mantiene. Seguirías en una copia de esta partida, que cuenta como partida con ayuda.
consent-never = No preguntar más
consent-decline = No, gracias
play-help-is-off = Desactivaste «Deshacer y pistas» en Ajustes.
play-autoplay-counts = Esta partida ya no cuenta como tuya.
play-guide-keys = Desliza con las flechas
play-guide-touch = Desliza las fichas con el dedo
play-guide-pad = Desliza con la cruceta
play-guide-merge = Ahora junta estas dos
play-guide-buttons = Pulsa una flecha para deslizar
play-guide-merged = Si son iguales, se fusionan
play-guide-goal = Sigue fusionando hasta llegar a { $tile }.
play-passed-best = ¡Superaste tu récord de { $score }!
tip-tight = ¿Poco espacio?
tip-hint = «Pista» te da una buena jugada y la explica.
tip-review = Mira dónde cambió la partida y busca una jugada mejor
tip-daily = Prueba el reto diario: la misma partida para todos
play-autoplay = Pulsa algo para seguir tú
play-unsaved = No se está guardando
play-hint = Pista
play-new = Nueva
play-pause = Pausa
play-move-limit = Esta partida alcanzó el límite de jugadas ({ $limit }), así que se detiene aquí.
tools-title = ¿Y ahora?
tools-by-ok = Pulsa OK para usar los botones
pause-title = En pausa
pause-resume = Seguir
pause-autoplay = Automático
pause-review = Analizar ahora
pause-help = Guía
over-title = Fin del juego
over-won = Se acabó, ¡y ganaste!
over-record = { $help ->
    [with] ¡Récord con ayuda!
   *[without] ¡Nuevo récord!
}
over-someone-elses = No es tu partida
over-margin = { $points } más que tu récord anterior
over-first = { $help ->
    [with] Tu primera partida con ayuda en este tablero
   *[without] Tu primer resultado en este tablero
}
over-place = { $help ->
    [with] { $games ->
        [one] N.º { $place } de { $games } partida con ayuda
       *[other] N.º { $place } de tus { $games } partidas con ayuda
    }
   *[without] { $games ->
        [one] N.º { $place } de { $games } partida
       *[other] N.º { $place } de tus { $games } partidas
    }
}
rival-more = { $rival ->
    [try-before] { $points } más que en el intento anterior
    [first-try] { $points } más que en tu primer intento
    [own] { $points } más que en tu partida
   *[shared] { $points } más que tu rival
}
rival-same = { $rival ->
    [try-before] Empate con el intento anterior
    [first-try] Empate con tu primer intento
    [own] Empate con tu propia partida
   *[shared] Empate con tu rival
}
rival-less = { $rival ->
    [try-before] { $points } menos que en el intento anterior
    [first-try] { $points } menos que en tu primer intento
    [own] { $points } menos que en tu partida
   *[shared] { $points } menos que tu rival
}
over-beaten = { $rival ->
    [first-try] ¡Superaste tu primer intento!
   *[shared] ¡Superaste a tu rival!
}
pace-ahead = { $rival ->
    [first-try] { $points } más que tu primer intento
   *[shared] { $points } más que tu rival
}
pace-level = { $rival ->
    [first-try] Igual que tu primer intento
   *[shared] Igual que tu rival
}
pace-behind = { $rival ->
    [first-try] { $points } menos que tu primer intento
   *[shared] { $points } menos que tu rival
}
over-again = Otra vez
over-review = Analizar
clock-next = Para { $tile }
clock-split = { $tile } en { $time }
clock-faster = { $gap } más rápido que tu récord
clock-slower = { $gap } más lento que tu récord
details-title = Tiempos y detalles
details-best = Tu récord
details-against = Récord { $best } ({ $gap })
details-about-best = Tus mejores tiempos son los de partidas sin ayuda, en este tablero y modo.
details-no-splits = Cada partida anota cuánto tardas en llegar a cada ficha desde el 128. Esta no tiene tiempos.

## The board editor

editor-title = Editor
editor-how = Elige una casilla y, abajo, su ficha.
editor-how-keys = Escribe las primeras cifras de una ficha o elígela abajo. Espacio pasa a la casilla siguiente.
editor-over = Aquí no hay jugada posible.
editor-empty = Vacía
editor-larger = Fichas mayores
editor-smaller = Fichas menores
editor-undo = Deshacer
editor-turn = Girar
editor-mirror = Reflejar
editor-setup = Tablero
editor-rows = Filas
editor-columns = Columnas
editor-clear = Vaciar el tablero
editor-current = Copiar mi partida actual

## How to play

help-title = Cómo jugar
help-rules = Desliza todas las fichas a la vez. Las iguales se fusionan al chocar. Llega a la ficha meta antes de que se llene el tablero.
help-done = Entendido
help-slide = Deslizar
help-undo-redo = Deshacer, rehacer
help-swipe = Con el dedo, donde sea
help-keys-slide = Flechas o arrastrar
help-keys-undo = { $key }+Z, { $key }+Y
help-keys-hint = T
help-keys-new = N
help-keys-pause = Esc
help-pad-slide = Cruceta o stick izquierdo
help-remote-slide = Cruceta
help-button = { $name }
help-two-buttons = { $first }, { $second }
help-pad-undo = Botones L y R
help-pad-hint = Botón de arriba
help-pad-new = Botón izquierdo
help-pad-pause = Start

## History

history-title = Historial
history-empty = Aquí se guardan todas tus partidas, con estadísticas que muestran cómo mejoras.
history-choose-first = Primero elige una partida de la lista.
history-entry = { $score ->
    [one] Repetición: { $score } punto, ficha mayor { $tile }, { $kind }, { $when }
   *[other] Repetición: { $score } puntos, ficha mayor { $tile }, { $kind }, { $when }
}
history-latest = Todas
backup-short = Respaldar
history-best = Las mejores
when-today = Hoy
when-yesterday = Ayer
when-unknown = Sin fecha
figures-without-help = Partidas terminadas sin ayuda
figures-with-help = Partidas terminadas con ayuda
figures-none = Termina una partida y verás aquí tus estadísticas.
figures-games = Partidas
figures-average = Promedio
figures-seconds = { $seconds } s
figures-minutes = { $minutes } min
figures-hours = { $hours } h
figures-reached = Partidas que llegan a
figures-best-times = Tus mejores tiempos
figures-trend = Tus últimas puntuaciones, desde la más antigua: { $scores }
progress-title = Tu progreso
progress-invitation = Tu destreza y qué mejorar
progress-work-on = Por corregir: { $habit }
progress-waiting = El entrenador analiza tus partidas… { $done } de { $total }
progress-improving = Estás mejorando
progress-steady = Aún sin cambios claros
progress-too-few = Pocas partidas para comparar
progress-about-skill = La destreza mide lo bien que elegiste tus jugadas, sin contar la suerte. Jugar al azar da 0, y el entrenador saca 100.
progress-chart = Tu destreza en tus últimas partidas, desde la más antigua: { $figures }
progress-habit = Tu peor hábito
progress-no-habit = No destaca ningún mal hábito
progress-rarer = { $lately ->
    [one] Pasa cada vez menos: una vez cada 1000 jugadas; antes, { $earlier }.
   *[other] Pasa cada vez menos: { $lately } veces cada 1000 jugadas; antes, { $earlier }.
}
progress-not-rarer = { $lately ->
    [one] Aún no está claro que pase menos: una vez cada 1000 jugadas; antes, { $earlier }.
   *[other] Aún no está claro que pase menos: { $lately } veces cada 1000 jugadas; antes, { $earlier }.
}
progress-rate = { $lately ->
    [one] Pasa una vez cada 1000 jugadas.
   *[other] Pasa { $lately } veces cada 1000 jugadas.
}
progress-lesson = Lección: { $title }
progress-positions = Dónde ocurrió
progress-position = Jugada { $number } de tu partida de { $score }
delete-title = ¿Borrar la partida?
delete-warning = { $score ->
    [one] Tiene { $score } punto en la jugada { $moves }. El borrado no se puede deshacer. Tus récords se conservan.
   *[other] Tiene { $score } puntos en la jugada { $moves }. El borrado no se puede deshacer. Tus récords se conservan.
}
delete-keep = Conservar

## Timeline

timeline-move = Jugada { $number } de { $total }
timeline-before = Antes de la jugada { $number }
timeline-score = Puntos: { $score }
timeline-scrubber = Línea de tiempo, con el estado del tablero
timeline-play = Ver
timeline-back = Anterior
timeline-forward = Siguiente
timeline-watch = Ver otra vez
timeline-play-on = Seguir desde aquí
timeline-edit = Editar esta posición
timeline-hint-in-game = Una de tus partidas está en esta posición. Continúala para pedir una pista.
review-progress = El entrenador analiza… { $percent }%
review-count = { $points ->
    [0] El entrenador no vio momentos clave
    [one] Abajo se marca un momento clave
   *[other] Abajo se marcan { $points } momentos clave
}
review-lead = Todo empezó a ir mal en la jugada { $number }.
review-lead-last = Perdiste por la última jugada.
review-lead-spawn = Hubo mala suerte tras la jugada { $number }.
review-lead-decay = El tablero empeoró de la jugada { $first } a la { $last }.
review-lead-luck = Tuviste mala suerte de la jugada { $first } a la { $last }.
review-skill = Destreza: { $skill }
review-list = Momentos clave
review-entry = { $role ->
    [cause] Jugada { $number }: la causa
    [end] Jugada { $number }: la última
    [last-chance] Jugada { $number }: última oportunidad
   *[other] Jugada { $number }
}
review-find = Buscar una jugada mejor
review-tell = Ver la respuesta
review-played = Aquí deslizaste { $direction-way }.
review-ask = Deslizaste { $direction-way }. Busca una jugada mejor y pruébala en el tablero.
review-same = { $direction-subject } es lo que hiciste.
review-no-better = { $direction-subject } no es la respuesta.
review-try-another = Prueba otra.
review-found = ¡Sí! Era mejor { $best-verb }.
review-good = { $direction-subject } sirve, y { $best-verb } también.
review-better = Era mejor { $best-verb }.
review-try-again = Repetir desde aquí
review-next = Otro momento clave
review-skip = Saltar este
review-to-end = Ir al resumen
timeline-safe = A salvo
timeline-danger = Peligro

## Practice

practice-title = Práctica
practice-course = El curso
practice-up-next = Lo siguiente
practice-start = Empezar
practice-beyond = De 2048 a 8192
practice-puzzles = Acertijos
practice-misses = Jugadas falladas
practice-solved = Hecho: { $solved } de { $total }
practice-due = { $count } por resolver
practice-more = Por tu cuenta
practice-about-misses = Las jugadas seguras que no viste en tus últimas partidas se vuelven acertijos aquí, hasta cinco al día.
practice-tomorrow = Las jugadas que no resolviste hoy volverán mañana.
exercise-place = { $name } · { $number } de { $total }
exercise-one-answer = Solo una primera jugada lo garantiza.
exercise-go-on = Vas bien. Sigue.
exercise-done = ¡Bien hecho!
exercise-solved-with-help = Volverá mañana para que lo resuelvas sin ayuda.
exercise-failed = Así no.
exercise-failed-miss = Así no. Volverá mañana.
exercise-retry = Repetir
exercise-skip = Saltar
exercise-next = Siguiente

## Games in and out

transfer-open = Abrir
open-about = Copia el mensaje de un amigo, un enlace o un tablero escrito y pégalo aquí. También puedes abrir un archivo de partida o un respaldo.
open-paste = Pegar lo copiado
open-file = Abrir archivo
transfer-export = Exportar
transfer-copy = Copiar
transfer-paste = Pegar
transfer-copied = El archivo de la partida está en el portapapeles.
transfer-exported = Partida exportada.
transfer-refused = No se abrió nada. { $cause }
transfer-no-dialog = Este escritorio no tiene selector de archivos. Aún puedes copiar y pegar, o soltar un archivo aquí.
transfer-no-picker = Este dispositivo no tiene una app para elegir archivos. Aún puedes copiar y pegar.
transfer-interrupted = Android cerró el juego mientras elegías dónde guardar, y el archivo quedó vacío. Guárdalo otra vez.
transfer-nothing-sent = La otra app no envió nada que se pueda abrir.
clipboard-empty = No hay texto en el portapapeles.
clipboard-failed = El sistema no dejó que el juego usara el portapapeles. Inténtalo de nuevo.
share-failed = El sistema no permitió compartir esta partida. Aún puedes copiarla.
transfer-share = Compartir
share-text = Compartir partida
share-points = { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
}
share-challenge = ¿Puedes superarlo?
share-picture = Compartir imagen
share-copy-picture = Copiar imagen
share-save-picture = Guardar imagen
share-picture-about = Una imagen del tablero y la puntuación
share-picture-copied = La imagen está en el portapapeles.
share-picture-saved = Imagen guardada.
transfer-shared = Copiado. Pégalo en cualquier chat.
files-title = Compartir y archivos
files-share = Compartir con alguien

## Shared games

share-daily = Reto diario { $date }
share-streak = { $days ->
    [one] Racha de { $days } día
   *[other] Racha de { $days } días
}
share-message =
    2048 · { $kind }
    { $score ->
        [one] { $score } punto · Ficha mayor { $tile } · { $moves } · { $help }
       *[other] { $score } puntos · Ficha mayor { $tile } · { $moves } · { $help }
    }
share-damaged = El código de esta partida compartida está cortado o alterado. Pídelo otra vez y cópialo entero.
share-two = Contiene dos o más partidas compartidas. Copia la que quieras.
share-one-damaged = { $score ->
    [one] Un código está cortado o alterado. Se abrió el otro: { $kind }, { $score } punto, { $moves }.
   *[other] Un código está cortado o alterado. Se abrió el otro: { $kind }, { $score } puntos, { $moves }.
}
shared-theirs = Tu rival
shared-yours = Tú
shared-not-played = Aún sin jugar
shared-challenge = ¿Puedes superar { $points }?
shared-no-seed = { $points ->
    [one] Tu rival tiene { $points } punto.
   *[other] Tu rival tiene { $points } puntos.
}
shared-ahead = Vas ganando por { $points }.
shared-behind = Vas perdiendo por { $points }.
shared-level = Hay empate.
shared-play = Jugar la misma partida
shared-continue = Continuar la tuya
shared-watch = Ver
opened-title = ¿Abrir la partida?
opened-known = Esta partida ya está en tu Historial.
opened-keeps-yours = Tu partida en curso sigue en el menú.
outcome-so-far = { $moves } por ahora

## Screen readers

reader-board = Tablero
reader-tile = { $tile }, fila { $row }, columna { $column }
reader-empty = Vacía, fila { $row }, columna { $column }
reader-stepper = Se cambia con izquierda y derecha.
reader-moved = Deslizaste { $direction-way }.
reader-merged = { $points ->
    [one] Formaste un { $tile } y sumas { $points } punto.
   *[other] Formaste un { $tile } y sumas { $points } puntos.
}
reader-spawn = Nuevo { $tile } en fila { $row }, columna { $column }.
reader-blocked = Nada se mueve { $direction-way }.
reader-undone = Jugada deshecha.
reader-score = Puntos: { $score }.
reader-hint = Pista: { $direction-way }.

### The coach's review.

## What follows from a move

odds = { $tenths ->
    [one] { $tenths } vez de cada 10
   *[other] { $tenths } de cada 10 veces
}

harm-ended = { $direction-subject } acaba la partida sin remedio.
harm-risked-end = Tras { $direction-verb }, la ficha nueva acaba la partida el { $risk }% de las veces.
harm-jammed = { $often ->
    [usually] Tras { $direction-verb }, el tablero suele atascarse en ocho jugadas o menos.
    [unlucky] Tras { $direction-verb }, con mala suerte ({ $odds }), el tablero se atasca en ocho jugadas o menos.
   *[always] Tras { $direction-verb }, el tablero se atasca en ocho jugadas o menos.
}
harm-left-corner = { $often ->
    [usually] { $direction-subject } saca tu { $tile } de su esquina, y suele ocuparla una ficha menor.
    [unlucky] { $direction-subject } saca tu { $tile } de su esquina y, con mala suerte ({ $odds }), la ocupa una ficha menor.
   *[always] { $direction-subject } saca tu { $tile } de su esquina, y la ocupa una ficha menor.
}
harm-forced-out = { $often ->
    [usually] Tras { $direction-verb }, tu { $tile } suele tener que dejar su esquina.
    [unlucky] Tras { $direction-verb }, con mala suerte ({ $odds }), tu { $tile } tiene que dejar su esquina.
   *[always] Tras { $direction-verb }, tu { $tile } tiene que dejar su esquina.
}
harm-no-corner = { $often ->
    [usually] Tras { $direction-verb }, tu { $tile } suele seguir fuera de la esquina.
   *[always] Tras { $direction-verb }, tu { $tile } sigue fuera de la esquina.
}
harm-off-edge = { $often ->
    [usually] Tras { $direction-verb }, tu { $tile } suele quedar aislado de tu línea de fichas grandes.
    [unlucky] Tras { $direction-verb }, con mala suerte ({ $odds }), tu { $tile } queda aislado de tu línea de fichas grandes.
   *[always] Tras { $direction-verb }, tu { $tile } queda aislado de tu línea de fichas grandes.
}
harm-top-off-edge = { $often ->
    [usually] Tras { $direction-verb }, tu { $tile } suele perder su lugar en el borde.
    [unlucky] Tras { $direction-verb }, con mala suerte ({ $odds }), tu { $tile } pierde su lugar en el borde.
   *[always] Tras { $direction-verb }, tu { $tile } pierde su lugar en el borde.
}
harm-blocked = { $often ->
    [usually] Tras { $direction-verb }, suele quedar atrapada una ficha pequeña entre tu { $tile } y la esquina.
   *[always] Tras { $direction-verb }, queda atrapada una ficha pequeña entre tu { $tile } y la esquina.
}
harm-unmade = { $often ->
    [usually] Tras { $direction-verb }, no sueles formar un nuevo { $tile } en las próximas ocho jugadas.
   *[always] Tras { $direction-verb }, no formas un nuevo { $tile } en las próximas ocho jugadas.
}
harm-trapped = { $often ->
    [usually] Tras { $direction-verb }, suele quedar encerrada una ficha pequeña junto a tu { $tile }.
   *[always] Tras { $direction-verb }, queda encerrada una ficha pequeña junto a tu { $tile }.
}
harm-parted = { $often ->
    [usually] Tras { $direction-verb }, un { $half } suele quedar separado de tu { $tile }.
   *[always] Tras { $direction-verb }, un { $half } queda separado de tu { $tile }.
}
benefit-safe = Tras { $direction-verb }, ninguna ficha nueva puede acabar la partida.
benefit-safer = Tras { $direction-verb }, el riesgo de perder es solo del { $risk }%.
benefit-goes-on = { $often ->
    [usually] Tras { $direction-verb }, la partida suele seguir.
   *[always] Tras { $direction-verb }, la partida sigue.
}
benefit-keeps-corner = { $often ->
    [usually] Tras { $direction-verb }, tu { $tile } suele seguir en su esquina.
   *[always] Tras { $direction-verb }, tu { $tile } sigue en su esquina.
}
benefit-takes-corner = { $often ->
    [usually] Tras { $direction-verb }, tu { $tile } suele llegar a una esquina.
   *[always] Tras { $direction-verb }, tu { $tile } llega a una esquina.
}
benefit-keeps-edge = { $often ->
    [usually] Tras { $direction-verb }, tu { $tile } suele seguir en su borde.
   *[always] Tras { $direction-verb }, tu { $tile } sigue en su borde.
}
benefit-unblocked = { $often ->
    [usually] Tras { $direction-verb }, tu { $tile } suele tener el paso libre.
   *[always] Tras { $direction-verb }, tu { $tile } tiene el paso libre.
}
benefit-makes = { $often ->
    [usually] Tras { $direction-verb }, tus fichas suelen formar un nuevo { $tile }.
   *[always] Tras { $direction-verb }, tus fichas forman un nuevo { $tile }.
}
benefit-untrapped = { $often ->
    [usually] Tras { $direction-verb }, las fichas junto a tu { $tile } suelen seguir libres.
   *[always] Tras { $direction-verb }, las fichas junto a tu { $tile } siguen libres.
}
benefit-links = { $often ->
    [usually] Tras { $direction-verb }, un { $half } suele quedar junto a tu { $tile }.
   *[always] Tras { $direction-verb }, un { $half } queda junto a tu { $tile }.
}
why = ¿Por qué?
why-title = Qué pasa después
why-show = Ver qué pasa después
why-again = Ver otra vez
why-line = { $direction-title }
why-bad-luck = { $is_end ->
    [yes] Mala suerte: un nuevo { $tile } acaba la partida.
   *[no] Mala suerte: un { $tile } justo donde estorba.
}
why-over = Se acabó la partida.
why-step = Jugada { $number } de { $total }: { $direction-way }
why-start = El inicio
verdict-unjudged = Se jugó { $played-way }.
verdict-forced = Se jugó { $played-way }. Era la única jugada.
verdict-best = Se jugó { $played-way }, como haría el entrenador.
verdict-fine = Se jugó { $played-way }. Es tan bueno como { $best-verb }.
verdict-bold = Se jugó { $played-way }. Es fuerte, pero es más fácil seguir tras { $best-verb }.
verdict-weaker = Se jugó { $played-way }. Parece algo mejor { $best-verb }.
verdict-mistake = Se jugó { $played-way }: un error. Era mejor { $best-verb }.

## What stands out in a whole game

review-heading = { $role ->
    [cause] Donde empezó a ir mal
    [end] La jugada que costó la partida
    [last-chance] La última oportunidad
   *[other] Un momento clave
}
review-nothing = No hay nada que analizar: aún no hay jugadas.
habit-corner = { $times ->
    [one] Dejar tu esquina te costó caro { $times } vez.
   *[other] Dejar tu esquina te costó caro { $times } veces.
}
habit-forced = { $times ->
    [one] Dejaste { $times } vez que tu esquina dependiera de una ficha nueva.
   *[other] Dejaste { $times } veces que tu esquina dependiera de una ficha nueva.
}
habit-no-corner = { $times ->
    [one] { $times } vez no viste el camino a una esquina.
   *[other] { $times } veces no viste el camino a una esquina.
}
habit-edge = { $times ->
    [one] Rompiste { $times } vez tu línea de fichas grandes.
   *[other] Rompiste { $times } veces tu línea de fichas grandes.
}
habit-chain = { $times ->
    [one] Dejaste { $times } vez que se deshiciera tu cadena de fichas.
   *[other] Dejaste { $times } veces que se deshiciera tu cadena de fichas.
}
habit-risk = { $times ->
    [one] Dejaste { $times } vez que el tablero se llenara sin salida.
   *[other] Dejaste { $times } veces que el tablero se llenara sin salida.
}
habit-name-corner = Dejar tu esquina
habit-name-forced = Tener que salir de tu esquina
habit-name-no-corner = No ver el camino a una esquina
habit-name-edge = Romper tu línea de fichas grandes
habit-name-chain = Dejar que se deshaga tu cadena
habit-name-risk = Dejar que se llene el tablero
well-stayed = { $moves ->
    [one] Mantuviste tu ficha mayor en una esquina { $moves } jugada.
   *[other] Mantuviste tu ficha mayor en una esquina { $moves } jugadas seguidas.
}
well-returned = En la jugada { $number } devolviste tu { $tile } a una esquina.
well-escaped = En la jugada { $number } el tablero estaba lleno, y lo despejaste.
well-built = Llegaste a formar un { $tile }.

## Why a hint is good

hint-would-end = { $direction-subject } acabaría la partida
hint-could-end = { $direction-subject } podría acabar la partida
hint-would-leave = { $direction-subject } te costaría la esquina
hint-one-fine = { $direction-subject } también sirve
hint-several-fine = Aquí sirven varias jugadas
hint-only-move = { $direction-subject } es la única jugada
hint-no-way-out = Toda jugada acaba la partida
hint-gamble = { $direction-subject } puede acabar la partida ({ $risk }%), pero compensa
hint-best-chance = Lo más seguro es { $direction-verb }, con un { $risk }% de riesgo de perder
hint-safe = Tras { $direction-verb }, ninguna ficha nueva acaba la partida
hint-avoids-jam = { $direction-subject } evita que el tablero se atasque
hint-keeps-corner = { $direction-subject } mantiene tu { $tile } en su esquina
hint-guards-corner = { $direction-subject } evita que tu { $tile } tenga que salir
hint-takes-corner = { $direction-subject } lleva tu { $tile } a una esquina
hint-leads-to-corner = { $direction-subject } abre paso a tu { $tile } hacia una esquina
hint-keeps-edge = { $direction-subject } mantiene tu { $tile } en su borde
hint-keeps-order = { $direction-subject } evita que fichas pequeñas estorben a tu { $tile }
hint-leads-to = { $direction-subject } lleva a un nuevo { $tile }
hint-frees = { $direction-subject } no deja fichas encerradas junto a tu { $tile }
hint-links = { $direction-subject } pone un { $half } junto a tu { $tile }
hint-merges = { $direction-subject } fusiona dos fichas de { $half }
hint-pairs = { $direction-subject } acerca dos fichas de { $tile }
hint-outlook = { $direction-subject } deja el tablero más fácil de jugar
hint-leave-forced = Tu { $tile } debe moverse, y { $direction-verb } es el mal menor
hint-leave-danger = Mueve tu { $tile } { $direction-way }: dejarlo podría acabar la partida
hint-leave-small = Mueve tu { $tile } { $direction-way }: dejarlo atasca un tablero pequeño

## Lessons

lesson-corner = La esquina
lesson-corner-done = Elige una esquina y consérvala toda la partida.
lesson-order = En orden
lesson-order-idea = Las fichas que van de mayor a menor desde la esquina se fusionan una tras otra. Alimenta el extremo menor.
lesson-order-task = Forma un 256 en la esquina.
lesson-room = Deja espacio
lesson-room-idea = Cada jugada añade una ficha, así que solo recuperas una casilla con dos fusiones a la vez. Búscalas cuando falte espacio.
lesson-room-task = Deja seis casillas vacías sin perder la esquina.
lesson-room-done = Ve con calma si quedan tres casillas vacías o menos.
lesson-recover = El rescate
lesson-recover-done = Recupera antes la esquina. Ya fusionarás luego.
lesson-left-corner = Esa jugada sacó tu { $tile } de su esquina.
lesson-over = El tablero se llenó.
lesson-too-long = Hay un camino más corto. Pide una pista.
lesson-place-corner = { $name ->
    [up-left] superior izquierda
    [up-right] superior derecha
    [down-right] inferior derecha
   *[down-left] inferior izquierda
}
lesson-place-edge = { $name ->
    [left] columna izquierda
    [right] columna derecha
    [up] fila superior
   *[down] fila inferior
}
lesson-place-line = { $name ->
    [left] columna
    [right] columna
   *[other] fila
}
lesson-corner-idea = En el centro, una ficha grande estorba a todas. En una esquina no molesta, y nunca se mueve al deslizar { $left-way } o { $down-way }.
lesson-corner-task = Forma un 64 en la esquina { $corner }.
lesson-edge = Una { $line } llena
lesson-edge-idea = Si la { $edge } tiene un hueco, { $right-verb } descoloca tu ficha grande. Una { $line } llena no se desliza.
lesson-edge-task = Desliza { $right-way } sin mover el 128.
lesson-edge-done = Con la { $line } llena, tienes tres jugadas seguras en vez de dos.
lesson-order-done = Un 16 bien puesto fusionó toda la { $line }.
lesson-never = Nunca { $up-way }
lesson-never-idea = { $up-subject } descoloca tu ficha grande. Es forzoso cuando cada { $line } está llena o vacía y nada se puede fusionar.
lesson-never-task = Haz seis jugadas sin tener que { $up-verb }.
lesson-never-done = Antes de dejar un solo hueco en una { $line }, piensa qué pasa si sale ahí una ficha.
lesson-recover-idea = Un 2 ocupó la esquina. Llena la { $line } del 128 para fijarlo, desliza la { $edge } para abrir hueco y entra.
lesson-recover-task = Devuelve el 128 a la esquina { $corner }.
lesson-refill = Rellenar
lesson-refill-idea = Una gran fusión vacía la { $edge }. Si una ficha pequeña se cuela junto a tu 2048, cuesta sacarla.
lesson-refill-task = Pon un 128 junto al 2048, en la { $edge }.
lesson-refill-done = Tras una gran fusión, alinea tu ficha más grande antes de { $down-verb }.
lesson-second = Fija dos
lesson-second-idea = Pasado el 2048, la segunda { $line } también lleva fichas grandes. Si tiene huecos, { $left-verb } las arrastra.
lesson-second-task = Convierte el 64 en un 128 allí donde está.
lesson-second-done = Llena la segunda { $line } antes de deslizar a lo largo de ella.
lesson-snake = La serpiente
lesson-snake-idea = La cadena gira al final de cada { $line } y vuelve en sentido contrario. Construye por la cola.
lesson-snake-task = Forma un 512 junto al que ya tienes.
lesson-snake-done = Desde aquí, toda la serpiente se fusiona en un 8192.
lesson-left-place = Esa jugada sacó tu { $tile } de su lugar.
lesson-forced = Esa ficha nueva solo permite { $up-verb }. Las otras tres jugadas no mueven nada.

## Puzzles

puzzle-make = { $moves ->
    [one] Forma un { $tile } en una jugada, salga lo que salga.
   *[other] Forma un { $tile } en { $moves } jugadas, salga lo que salga.
}
puzzle-survive = { $moves ->
    [one] Sobrevive una jugada, salga lo que salga.
   *[other] Sobrevive { $moves } jugadas, salga lo que salga.
}
puzzle-ended = Tras { $direction-verb }, esta ficha nueva acaba la partida.
puzzle-doomed = Tras { $direction-verb }, con esa ficha nueva, puedes perder aunque no falles.
puzzle-too-slow = Tras { $direction-verb }, con esa ficha nueva, ninguna jugada asegura el { $tile }.
puzzle-corner = { $moves ->
    [one] Lleva tu { $tile } a una esquina en una jugada, salga lo que salga.
   *[other] Lleva tu { $tile } a una esquina en { $moves } jugadas, salga lo que salga.
}
puzzle-shut-out = Tras { $direction-verb }, con esa ficha nueva, ninguna jugada asegura la esquina.
idea-meet = Abre paso: { $direction-verb } deja juntarse a los dos { $half }.
idea-wait = Aplaza una fusión: { $direction-verb } la deja pasar y coloca las fichas para el { $tile }.
idea-line-up = Primero alinea: { $direction-verb } pone dos { $tile } lado a lado.
idea-chain = Empieza por el extremo menor: { $direction-verb } inicia las fusiones que llevan al { $tile }.
idea-room = Haz espacio: { $direction-verb } libera el máximo de casillas.
idea-next-merge = Piensa en la próxima fusión: tras { $direction-verb } hay otra, salga lo que salga.
idea-two-steps = Paso a paso: { $direction-verb } deja el { $tile } listo para entrar.
idea-clear-way = Primero abre paso: { $direction-verb } deja quieto el { $tile } y mueve las demás fichas.

## How the spawns fell

luck-very-bad = Tuviste muy mala suerte con las fichas nuevas.
luck-bad = Tuviste algo de mala suerte con las fichas nuevas.
luck-average = Tuviste una suerte normal con las fichas nuevas.
luck-good = Tuviste algo de suerte con las fichas nuevas.
luck-very-good = Tuviste mucha suerte con las fichas nuevas.

### Files and the data folder.

## Any file

file-named = { $file }: { $cause }
file-unreadable = No se puede leer: { $cause }.
file-unwritable = No se puede escribir: { $cause }.
file-missing = Falta el archivo.
file-empty = Está vacío.
file-not-text = No es texto en UTF-8 ni en UTF-16.
other-kind = { $found } El juego abre archivos .2048, respaldos, partidas compartidas, tableros escritos y partidas guardadas de algunos otros juegos de 2048.
other-not-text = No es una partida ni un tablero, porque no es texto.
other-too-long = No es un archivo de partida y, con más de 64 KiB, es demasiado largo para ser un tablero.
other-json = No es una partida guardada: su JSON no tiene un «board» de números enteros ni un «grid» con «score».
file-too-large = Supera el límite de 16 MiB.
file-too-much-text = Sin contar las jugadas, supera el límite de 64 KiB.
file-cut-off = El archivo está cortado o dañado.
file-damaged = El archivo está dañado: { $cause }.
file-newer = Usa el formato { $format }, de una versión más reciente del juego. Actualiza el juego para abrirlo.

## Game files

file-not-toml = La línea { $line }, «{ $text }», no es TOML válido: { $cause }.
file-no-key = No es un archivo de partida: no tiene ninguna clave como «seed» o «start».
file-maybe-cut-off = No tiene «moves», así que la partida se abre en su inicio. Si tenía jugadas, el archivo está cortado.
key-unknown = La clave «{ $key }» es desconocida y se ignora.
keys-unknown = Otras claves desconocidas que se ignoran: { $count }.
key-not-number = «{ $key }» debe ser un número entero de { $low } a { $high }, no { $found }.
key-not-flag = «{ $key }» debe ser true o false, no { $found }.
key-not-origin = «{ $key }» debe ser "played", "imported" o "branched", no { $found }.
key-not-like = «{ $key }» debe escribirse como { $example }, no { $found }.
key-needs = Tiene «{ $key }», pero no «{ $needed }».
key-size-disagrees = Los tamaños no coinciden: «rows» y «columns» dan { $size }, pero «start» es de { $start }.
moves-letter = La jugada { $number } es «{ $letter }». Cada jugada debe ser una de las letras L, R, U o D.
moves-blocked = La jugada { $number } ({ $letter }) está bloqueada: no cambia nada, así que esta partida no pudo haberse jugado.
moves-undone-dropped = Las jugadas de "undone" no encajan con la partida, así que no hay nada que rehacer.
moves-too-many = Supera el límite de 10 millones de jugadas.

## Positions

board-size = El tablero es de { $rows }×{ $columns }, pero debe tener de 2 a 10 filas y de 2 a 10 columnas.
board-ragged = { $found ->
    [one] Las filas son desiguales: la fila { $row } tiene { $found } casilla, no { $usual }.
   *[other] Las filas son desiguales: la fila { $row } tiene { $found } casillas, no { $usual }.
}
board-no-tile = Fila { $row }, columna { $column }: { $text } no es una ficha. Una ficha es una potencia de dos, de 2 a 2^30 (1073741824).
board-empty = El tablero no tiene fichas.
score-too-high = La puntuación supera el límite de 2^52.
grid-missing = No se encontró ningún tablero con filas como «2 0 0 4».
grid-slip = Fila { $row }, columna { $column } (línea { $line }): «{ $text }» no es una ficha ni una casilla vacía.
grid-stray-separators = El tablero se lee como { $size }, porque los separadores sueltos del borde cuentan como casillas vacías. Quítalos si debe ser cuadrado.
json-damaged = No es una partida guardada, o se modificó: no se puede leer más allá de la línea { $line }.
json-cut-off = Se corta antes del final. Vuelve a copiarlo o descargarlo entero.
board-two = Contiene dos o más tableros. Deja solo el que quieras e inténtalo de nuevo.
grid-joined = Se lee como un solo tablero de { $size }. Si en realidad son varios, deja solo uno.
grid-line-skipped = Se omite la línea { $line }, así que el tablero es de { $size }. Si esa línea es una fila vacía, escríbela con ceros.
web-size = { $size ->
    [one] Su «size» es { $size }, pero «cells» no tiene { $size } columna de { $size }.
   *[other] Su «size» es { $size }, pero «cells» no tiene { $size } columnas de { $size }.
}
web-misplaced = La ficha de cells[{ $x }][{ $y }] indica otro lugar en su «position».

## Games from other programs

spawns-bad-opening = Sus fichas iniciales no son doses y cuatros en casillas distintas del tablero.
spawns-outside = Tras la jugada { $number } sale una ficha en la fila { $row }, columna { $column }, que está fuera del tablero.
spawns-full-cell = Tras la jugada { $number } sale una ficha en la fila { $row }, columna { $column }, que está ocupada, así que esta partida no pudo haberse jugado.
spawns-no-tile = Tras la jugada { $number } no sale un nuevo 2 o 4.
spawns-two-tiles = Tras la jugada { $number } sale más de una ficha nueva.
spawns-without-moves = Tiene más «spawns» que jugadas.
spawns-too-many = Supera el límite de 3 millones de fichas nuevas.
verse-refused = No se puede abrir esta repetición de 2048verse. { $cause }
verse-letter = El carácter { $number } tras el encabezado es «{ $letter }», que no aparece en ninguna repetición. Abre el archivo original, ya que un editor pudo modificarlo.
verse-link = Este enlace de 2048verse no contiene una posición de 9 ni de 16 casillas. Para una partida entera, abre o pega su repetición.
open-fun-refused = No se puede abrir esta partida de Open Fun 2048. { $cause }
open-fun-version = No está en la versión 2 del formato de esa app. Cárgala allí y vuelve a compartirla.
open-fun-size = { $count ->
    [one] Su tablero tiene { $count } casilla, que no forma un cuadrado de entre 2×2 y 10×10.
   *[other] Su tablero tiene { $count } casillas, que no forman un cuadrado de entre 2×2 y 10×10.
}
open-fun-too-much-text = Uno de sus objetos supera el límite de 64 KiB.
open-fun-other-end = Las jugadas no terminan en el tablero que el archivo da como último, así que pueden faltar algunas.

## The data folder

store-set-aside = { $cause } Se conserva como { $name }.
store-game-not-restored = No se puede continuar tu última partida. { $cause }
store-settings-not-restored = Se usan los ajustes predeterminados. { $cause }
store-bests-not-restored = Los récords se recalcularon a partir del Historial. { $cause }
store-progress-not-restored = La práctica empieza de cero. { $cause }
store-game-not-opened = No se puede abrir esa partida. { $cause }
store-games-unreadable = { $count ->
    [one] Una partida guardada no se puede leer y se deja como está. { $cause }
   *[other] { $count } partidas guardadas no se pueden leer y se dejan como están. { $cause }
}
store-cannot-save = No se puede guardar la partida: { $cause }. Sigue jugando: se guardará en cuanto sea posible.
store-saving-again = Ya se puede guardar otra vez, y no se perdió nada.
store-cannot-delete = No se puede borrar la partida: { $cause }.

## Links and flags

option-size = el tamaño es N o FxC, como 5 o 3x5, con lados de 2 a 10
option-fours = el porcentaje de cuatros es un número entero de 0 a 100
option-seed = la semilla es un número entero de 0 a 4294967295
link-value = El enlace tiene «{ $value }» en «{ $key }»: { $rule }.

## Backups

backup = Respaldar todo
backup-saved = Tus partidas, récords y progreso están en un solo archivo. Ábrelo en el juego para restaurarlos.
backup-not-made = No se creó el respaldo. { $cause }
backup-restored = { $added ->
    [0] Respaldo restaurado. Todas sus partidas ya estaban aquí.
    [one] Respaldo restaurado. Se añadió una partida.
   *[other] Respaldo restaurado. Se añadieron { $added } partidas.
}
backup-updated = { $updated ->
    [one] Respaldo restaurado. Se actualizó una partida.
   *[other] Respaldo restaurado. Se actualizaron { $updated } partidas.
}
backup-added-and-updated = { $added ->
    [one] { $updated ->
        [one] Respaldo restaurado. Se añadió una partida y se actualizó otra.
       *[other] Respaldo restaurado. Se añadió una partida y se actualizaron { $updated }.
    }
   *[other] { $updated ->
        [one] Respaldo restaurado. Se añadieron { $added } partidas y se actualizó una.
       *[other] Respaldo restaurado. Se añadieron { $added } partidas y se actualizaron { $updated }.
    }
}
backup-partly-restored = { $added ->
    [one] La restauración se detuvo tras una partida: { $cause }. Libera espacio y vuelve a abrir el respaldo.
   *[other] La restauración se detuvo tras { $added } partidas: { $cause }. Libera espacio y vuelve a abrir el respaldo.
}
backup-not-restored = No se restauraron las partidas del respaldo. { $cause }
backup-cut-off = Es solo la primera parte de un respaldo. Vuelve a copiar o descargar el archivo entero y ábrelo.
backup-damaged = Es un respaldo modificado o dañado. Abre una copia intacta o crea otro con «Respaldar todo».
backup-too-large = Supera el límite de 256 MiB para un respaldo.

## In a browser

coach-loading = Descargando el entrenador…
reader-canvas = 2048. Las flechas deslizan las fichas, y Tab recorre los botones.
reader-slide = Deslizar { $direction-way }
offline-ready = Listo sin conexión
offline-whole = El juego y su entrenador funcionan aquí sin conexión.
offline-without-engine = El juego y las pistas funcionan aquí sin conexión. Tu primer análisis o juego automático descarga hasta 6 MB más.
update-short = Actualizar
update = Pasar a la nueva versión
install = Instalar
keep-title = Conserva tus partidas
keep-promised = Este navegador prometió conservar tus partidas hasta que borres sus datos.
keep-back-up = Este navegador puede borrar tus partidas si necesita espacio. Un respaldo las mantiene a salvo.
keep-install = Este navegador puede borrar tus partidas si necesita espacio. Para conservarlas, instala el juego o haz un respaldo.
keep-week = Este navegador borra tus partidas tras una semana sin visitas. En la pantalla de inicio se conservan.
keep-home-screen = Primero haz un respaldo. Luego toca Compartir y «Añadir a pantalla de inicio», inicia el juego desde ahí y abre el respaldo.
bring-title = Trae tus partidas
bring-steps = Las partidas que jugaste en el navegador se quedan allí. Para traerlas, ve al Historial del juego en el navegador y haz un respaldo. Luego abre ese archivo aquí.
bring-open = Abrir un respaldo
bring-skip = Empezar de cero
web-coach-failed = No se pudo descargar el entrenador. Sigue jugando: se reintentará cuando haya conexión.
web-storage-full = el almacenamiento del navegador está lleno y, si cierras la página, perderás tus últimas jugadas, así que haz un respaldo y borra algunas partidas antiguas
web-storage-forbidden = el navegador no deja que este sitio guarde nada, así que haz un respaldo antes de irte
web-paste-refused = El navegador no dejó que el juego leyera el portapapeles. Pega con el teclado o abre un archivo.
web-copy-refused = El navegador no dejó que el juego copiara. Aún puedes exportar.
web-download-refused = El navegador no inició la descarga. Aún puedes copiar.
web-file-unreadable = El navegador no puede leerlo. Quizá sea una carpeta.

### Outside the game.

## The page while it loads

cover-loading = Cargando…
cover-retry = Reintentar
cover-old = Este navegador no puede ejecutar el juego, que necesita WebAssembly. Actualízalo o usa otro.
cover-no-graphics = El juego necesita WebGL2, y este navegador no lo tiene o lo desactivó. Activa su aceleración gráfica, actualízalo o usa otro.
cover-graphics = Los gráficos del navegador siguen fallando. Lo guardado está a salvo. Cierra algunas pestañas o apps e inténtalo de nuevo.
cover-download = No se pudo descargar el juego. Revisa tu conexión e inténtalo de nuevo.
cover-crash = El juego se detuvo por un error. Lo guardado está a salvo. Inténtalo de nuevo o actualiza tu navegador.

## Stores, and a desktop’s list of programs

listing-title = 2048: juega y mejora
listing-short = Desliza fichas, con un entrenador que no usa internet. Sin anuncios ni permisos.
listing-full =
    Desliza las fichas, fusiona las vecinas iguales y llega a 2048.

    Cada jugada se guarda al instante, y todas las partidas quedan en tu Historial. Puedes deshacer, volver a ver una partida o seguir desde cualquier jugada.

    Un entrenador te da pistas que se entienden. Tras la partida, te muestra dónde empezó a ir mal y convierte las jugadas que no viste en acertijos. Funciona sin conexión.

    • Un reto nuevo cada día, con su racha
    • Tableros de 3×3 a 8×8, en tres modos
    • Seis lecciones, y acertijos sacados de tus propias partidas
    • Comparte una partida en unas líneas de texto para que un amigo la vea o la supere
    • Un solo archivo de respaldo lleva tus partidas a otro teléfono, un PC o un navegador
    • Cinco temas aptos para personas con daltonismo, y opción de movimiento reducido
    • Juega con pantalla táctil, teclado, gamepad, el control remoto del televisor o TalkBack

    El juego no tiene anuncios ni rastreo, no pide permisos y no redibuja la pantalla mientras piensas. Es software libre con licencia MIT.
listing-kind = Juego de deslizar fichas
listing-summary = Desliza y fusiona fichas hasta llegar a 2048
listing-file-kind = Partida de 2048
