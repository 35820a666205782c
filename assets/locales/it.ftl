### What the game says, in Italian. A language model wrote this translation, and no native speaker has
### read it. To send a correction, see docs/languages.md.
### Quello che dice il gioco, in italiano. Questa traduzione è stata scritta da un modello linguistico, e nessun
### madrelingua l’ha letta. Per inviare una correzione, vedi docs/languages.md.

## Glossary
##
## tile: tessera (by its number, “il tuo 128” or “un 128”, since a bare “il” would be wrong before 8)
## top tile: tessera max (in a sentence, tessera più grande)
## board, cell, row, column: griglia, casella, riga, colonna
## move, slide: mossa, muovere or far scorrere
## merge: unire, unione
## new tile: nuova tessera
## chain: catena
## jam: bloccarsi
## game: partita (the program is il gioco)
## score, points; best: punteggio, punti; record
## help: aiuti (undo is annulla, and a hint is un consiglio)
## coach: coach
## review: analisi
## turning point: svolta
## skill: abilità
## habit: abitudine
## Daily: sfida del giorno (for short, Sfida)
## streak: serie
## par: soglia
## mode: modalità
## History: Storico
## backup: backup
## lesson, puzzle: lezione, enigma (Practice is Esercizi)
## Left, Right, Up, Down: Sinistra, Destra, Su, Giù (as verbs, andare a sinistra, andare a destra, salire, scendere)
## the player: tu, with no word that depends on the player’s gender

## The language itself

language-name = Italiano
language-english-name = Italian
language-direction = ltr
language-fonts = Inter
language-page-font = none
language-store-locale = it-IT

## Shared

back = Indietro
best = Record
best-with-help = Record con aiuti
both = { $first } · { $second }
close = Chiudi
goal = Obiettivo
more = Altro
move-count = { $count ->
    [one] { $count } mossa
   *[other] { $count } mosse
}
moves = Mosse
time = Tempo
stopwatch-minutes = { $minutes }:{ $seconds }
stopwatch-hours = { $hours }:{ $minutes }:{ $seconds }
thousands = { $thousands }k
top-tile = Tessera max
delete = Elimina
done = Fatto
off = No
percent = { $value }%
redo = Ripeti
score = Punti
size = { $rows }×{ $columns }
undo = Annulla
move-name = { $name ->
    [left] Sinistra
    [right] Destra
    [up] Su
   *[down] Giù
}
    .way = { $name ->
        [left] a sinistra
        [right] a destra
        [up] in su
       *[down] in giù
    }
    .verb = { $name ->
        [left] andare a sinistra
        [right] andare a destra
        [up] salire
       *[down] scendere
    }
    .subject = { $name ->
        [left] Andare a sinistra
        [right] Andare a destra
        [up] Salire
       *[down] Scendere
    }
    .if = { $name ->
        [left] Se vai a sinistra
        [right] Se vai a destra
        [up] Se sali
       *[down] Se scendi
    }

## Kinds of game

kind-no-help = Senza aiuti
kind-with-help = Con aiuti
kind-autoplay = Autoplay
kind-practice = Allenamento
kind-imported = Non tua
kind-second-try = Seconda prova
kind-position = Da una posizione
kind-late = In ritardo

## Menu

menu-title = Menu
menu-motto = Scorri. Unisci. Arriva a 2048.
menu-best = Il tuo record è { $score }
menu-play = Gioca
menu-continue = Continua
menu-new-game = Nuova partita
menu-quit = Esci
quit-title = Non salvata
quit-warning = { $moves ->
    [one] Impossibile salvare questa partita di { $moves } mossa, o una precedente. Copiala e incollala in un posto sicuro, oppure libera spazio ed esci di nuovo. Le altre sono nello Storico.
   *[other] Impossibile salvare questa partita di { $moves } mosse, o una precedente. Copiala e incollala in un posto sicuro, oppure libera spazio ed esci di nuovo. Le altre sono nello Storico.
}
quit-copy = Copia la partita
quit-stay = Resta
options-title = Griglia e modalità
options-fours = { $percent ->
    [0] Ogni nuova tessera è un 2.
   *[other] Probabilità che esca un 4: { $percent }%.
}

## The daily game

daily-title = Sfida
daily-new = La stessa partita per tutti
daily-in-progress = In corso: { $score }
daily-done = Finita: { $score }
daily-done-unknown = Finita
daily-streak = { $days ->
    [0] Ancora nessuna serie
    [one] Primo giorno della serie
   *[other] { $days } giorni di fila
}
daily-streak-short = { $days ->
    [one] { $days } giorno
   *[other] { $days } giorni
}
daily-card = { $played ->
    [one] { $title }. { $state }. { $streak }. Hai giocato { $played } giorno negli ultimi 7.
   *[other] { $title }. { $state }. { $streak }. Hai giocato { $played } giorni negli ultimi 7.
}
daily-practise = Allenati ancora
daily-deleted = Hai già fatto la tua prova, e la partita è stata eliminata.
daily-played-late = Giocata in ritardo
daily-par = Soglia
daily-streak-name = Serie
daily-next = Prossima
daily-at-midnight = Alle 24:00
daily-now = Adesso
daily-above-par = { $players ->
    [one] { $points } sopra la soglia, il punteggio mediano di { $players } giocatore simulato
   *[other] { $points } sopra la soglia, il punteggio mediano di { $players } giocatori simulati
}
daily-at-par = { $players ->
    [one] Pari alla soglia, il punteggio mediano di { $players } giocatore simulato
   *[other] Pari alla soglia, il punteggio mediano di { $players } giocatori simulati
}
daily-below-par = { $players ->
    [one] { $points } sotto la soglia, il punteggio mediano di { $players } giocatore simulato
   *[other] { $points } sotto la soglia, il punteggio mediano di { $players } giocatori simulati
}
calendar-title = Calendario
calendar-longest = Serie più lunga
calendar-earlier = Mese precedente
calendar-later = Mese successivo
calendar-about = Scegli un giorno saltato per giocarlo. Risulterà in ritardo e non allungherà la tua serie.

## Choices

settings-title = Opzioni
choice-and-value = { $choice }: { $value }
choice-previous = { $choice }, valore precedente
choice-size = Griglia
choice-mode = Modalità
choice-theme = Tema
choice-language = Lingua
choice-text-size = Grandezza testo
choice-volume = Volume
choice-rumble = Vibrazione
choice-undo-and-hints = Annulla e consigli
choice-ask-before-help = Conferma il primo aiuto
choice-animation = Animazione
choice-fullscreen = Schermo intero
choice-pace = Velocità dei replay
choice-clock = Cronometro e parziali
choice-direction-buttons = Pulsanti freccia
mode-classic = Classica
mode-twos = Solo 2
mode-half = 50% di 4
mode-other = { $percent }% di 4
follow-system = Sistema
theme-name = { $id ->
    [light] Chiaro
    [dark] Scuro
    [warm] Caldo
    [meadow] Prato
    [high-contrast] Alto contrasto
   *[other] { $name }
}
language-without-font = { $language } (manca il font)
language-not-fetched = Impossibile scaricare la lingua «{ $language }». Il gioco riproverà quando ci sarà una connessione.
no-such-theme = Le opzioni chiedono il tema «{ $name }», che questa versione non ha.
animation-slow = Lenta
animation-normal = Normale
animation-fast = Veloce
pace = { $times }×

## Playing

play-won = Hai fatto { $tile }!
play-next-goal = Nuovo obiettivo: { $tile }
play-left = Salvata nello Storico
play-left-remark = { $score ->
    [one] «Torna» riapre la partita da { $score } punto.
   *[other] «Torna» riapre la partita da { $score } punti.
}
play-go-back = Torna
play-helped = Ora è una partita con aiuti
play-helped-remark = I punti fatti fin qui valgono per il record.
consent-title = Giocare con aiuti?
consent-helped = Da qui in poi, questa partita conterebbe tra quelle con aiuti, che hanno un record a parte.
consent-autoplay = Appena il coach fa una mossa, questa partita non conta più come tua.
consent-finished = Il tuo risultato resta valido. Continueresti su una copia, che conta come partita con aiuti.
consent-never = Non chiedere più
consent-decline = No, grazie
play-help-is-off = Annulla e consigli sono disattivati nelle Opzioni.
play-autoplay-counts = Questa partita non conta più come tua.
play-guide-keys = Muovi con i tasti freccia
play-guide-touch = Scorri per muovere le tessere
play-guide-pad = Muovi con la croce
play-guide-merge = Ora unisci queste due
play-guide-buttons = Premi una freccia per muovere
play-guide-merged = Le tessere uguali si uniscono
play-guide-goal = Continua a unirle fino a { $tile }.
play-passed-best = Hai battuto il tuo record di { $score }!
tip-tight = Poco spazio?
tip-hint = «Consiglio» mostra e spiega una buona mossa.
tip-review = Scopri dove si è decisa la partita e trova una mossa migliore
tip-daily = Prova la sfida del giorno: stessa partita per tutti
play-autoplay = Premi per riprendere i comandi
play-unsaved = Non viene salvata
play-hint = Consiglio
play-new = Nuova
play-pause = Pausa
play-move-limit = { $limit ->
    [one] Questa partita ha raggiunto il limite di { $limit } mossa e si ferma qui.
   *[other] Questa partita ha raggiunto il limite di { $limit } mosse e si ferma qui.
}
tools-title = E adesso?
tools-by-ok = Premi OK per questi pulsanti
pause-title = In pausa
pause-resume = Riprendi
pause-autoplay = Autoplay
pause-review = Analisi fin qui
pause-help = Guida
over-title = Fine partita
over-won = Fine partita: hai vinto!
over-record = { $help ->
    [with] Nuovo record con aiuti!
   *[without] Nuovo record!
}
over-someone-elses = Partita non tua
over-margin = { $points } in più del vecchio record
over-first = { $help ->
    [with] La tua prima partita con aiuti su questa griglia
   *[without] Il tuo primo risultato su questa griglia
}
over-place = { $help ->
    [with] { $games ->
        [one] N. { $place } su { $games } partita con aiuti
       *[other] N. { $place } tra le tue { $games } partite con aiuti
    }
   *[without] { $games ->
        [one] N. { $place } su { $games } partita
       *[other] N. { $place } tra le tue { $games } partite
    }
}
rival-more = { $rival ->
    [try-before] { $points } in più della prova precedente
    [first-try] { $points } in più della tua prima prova
    [own] { $points } in più della tua partita
   *[shared] { $points } in più della sua partita
}
rival-same = { $rival ->
    [try-before] Stessi punti della prova precedente
    [first-try] Stessi punti della tua prima prova
    [own] Stessi punti della tua partita
   *[shared] Stessi punti della sua partita
}
rival-less = { $rival ->
    [try-before] { $points } in meno della prova precedente
    [first-try] { $points } in meno della tua prima prova
    [own] { $points } in meno della tua partita
   *[shared] { $points } in meno della sua partita
}
over-beaten = { $rival ->
    [first-try] Meglio della prima prova!
   *[shared] Meglio della sua partita!
}
pace-ahead = { $rival ->
    [first-try] { $points } di vantaggio sulla prima prova
   *[shared] { $points } di vantaggio sulla sua partita
}
pace-level = { $rival ->
    [first-try] Alla pari con la prima prova
   *[shared] Alla pari con la sua partita
}
pace-behind = { $rival ->
    [first-try] { $points } di ritardo sulla prima prova
   *[shared] { $points } di ritardo sulla sua partita
}
over-again = Rigioca
over-review = Analisi
clock-next = Verso { $tile }
clock-split = { $tile } in { $time }
clock-faster = { $gap } in meno del tuo record
clock-slower = { $gap } in più del tuo record
details-title = Tempi e dettagli
details-best = Il tuo record
details-against = Record { $best } ({ $gap })
details-about-best = I tuoi tempi migliori vengono dalle partite senza aiuti, con questa griglia e modalità.
details-no-splits = Ogni partita registra il tempo per ogni tessera da 128 in su. Questa non ne ha.

## The board editor

editor-title = Editor
editor-how = Scegli una casella, poi la tessera qui sotto.
editor-how-keys = Digita le prime cifre di una tessera o sceglila qui sotto. Spazio: casella seguente.
editor-over = Qui non ci sono mosse.
editor-empty = Vuota
editor-larger = Tessere grandi
editor-smaller = Tessere piccole
editor-undo = Annulla
editor-turn = Ruota
editor-mirror = Specchia
editor-setup = Griglia
editor-rows = Righe
editor-columns = Colonne
editor-clear = Svuota la griglia
editor-current = Copia la partita in corso

## How to play

help-title = Come si gioca
help-rules = Fai scorrere tutte le tessere insieme. Quelle uguali si uniscono quando si incontrano. Arriva all’obiettivo prima di riempire la griglia.
help-done = Ho capito
help-slide = Muovi
help-undo-redo = Annulla, ripeti
help-swipe = Scorri ovunque
help-keys-slide = Frecce, o trascina
help-keys-undo = { $key }+Z, { $key }+Y
help-keys-hint = T
help-keys-new = N
help-keys-pause = Esc
help-pad-slide = Croce o levetta sinistra
help-remote-slide = Frecce
help-button = { $name }
help-two-buttons = { $first }, { $second }
help-pad-undo = Tasti dorsali
help-pad-hint = Tasto in alto
help-pad-new = Tasto a sinistra
help-pad-pause = Start

## History

history-title = Storico
history-empty = Qui trovi ogni partita che giochi, con le statistiche che mostrano i tuoi progressi.
history-choose-first = Prima scegli una partita nell’elenco.
history-entry = { $score ->
    [one] Rivedi: { $score } punto, tessera max { $tile }, { $kind }, { $when }
   *[other] Rivedi: { $score } punti, tessera max { $tile }, { $kind }, { $when }
}
history-latest = Tutte
backup-short = Backup
history-best = Le migliori
when-today = Oggi
when-yesterday = Ieri
when-unknown = Senza data
figures-without-help = Partite finite, senza aiuti
figures-with-help = Partite finite, con aiuti
figures-none = Finisci una partita e qui vedrai le statistiche.
figures-games = Partite
figures-average = Media
figures-seconds = { $seconds } s
figures-minutes = { $minutes } min
figures-hours = { $hours } h
figures-reached = Quanto spesso arrivi a
figures-best-times = I tuoi tempi migliori
figures-trend = I tuoi ultimi punteggi, dal più vecchio: { $scores }
progress-title = I tuoi progressi
progress-invitation = La tua abilità, e su cosa lavorare
progress-work-on = Da correggere: { $habit }
progress-waiting = Il coach studia le tue partite… { $done } su { $total }
progress-improving = Stai migliorando
progress-steady = Tendenza ancora incerta
progress-too-few = Troppo poche partite per dirlo
progress-about-skill = L’abilità dice quanto bene hai scelto le mosse, fortuna a parte. Le mosse a caso valgono 0, quelle del coach 100.
progress-chart = La tua abilità nelle ultime partite, dalla più vecchia: { $figures }
progress-habit = La tua abitudine peggiore
progress-no-habit = Non spicca nessuna cattiva abitudine
progress-rarer = { $lately ->
    [one] Capita meno: una volta ogni 1000 mosse, contro { $earlier } di prima.
   *[other] Capita meno: { $lately } volte ogni 1000 mosse, contro { $earlier } di prima.
}
progress-not-rarer = { $lately ->
    [one] Ancora nessun calo netto: una volta ogni 1000 mosse, contro { $earlier } di prima.
   *[other] Ancora nessun calo netto: { $lately } volte ogni 1000 mosse, contro { $earlier } di prima.
}
progress-rate = { $lately ->
    [one] Capita una volta ogni 1000 mosse.
   *[other] Capita { $lately } volte ogni 1000 mosse.
}
progress-lesson = Lezione: { $title }
progress-positions = Dov’è successo
progress-position = { $score ->
    [one] Mossa { $number }, partita da { $score } punto
   *[other] Mossa { $number }, partita da { $score } punti
}
delete-title = Eliminare la partita?
delete-warning = { $score ->
    [one] Ha { $score } punto alla mossa { $moves }. L’eliminazione è definitiva. I tuoi record restano.
   *[other] Ha { $score } punti alla mossa { $moves }. L’eliminazione è definitiva. I tuoi record restano.
}
delete-keep = Tieni

## Timeline

timeline-move = Mossa { $number } di { $total }
timeline-before = Prima della mossa { $number }
timeline-score = Punti { $score }
timeline-scrubber = Andamento della partita, con lo stato della griglia
timeline-play = Avvia
timeline-back = Precedente
timeline-forward = Seguente
timeline-watch = Rivedi la partita
timeline-play-on = Continua da qui
timeline-edit = Modifica la posizione
timeline-hint-in-game = Una tua partita è ferma in questa posizione. Continuala per chiedere un consiglio.
review-progress = Il coach sta analizzando… { $percent }%
review-count = { $points ->
    [0] Il coach non ha trovato svolte
    [one] Qui sotto è segnata una svolta
   *[other] Qui sotto sono segnate { $points } svolte
}
review-lead = I guai sono iniziati alla mossa { $number }.
review-lead-last = L’ultima mossa è stata fatale.
review-lead-spawn = La sfortuna ha colpito dopo la mossa { $number }.
review-lead-decay = La griglia è peggiorata tra le mosse { $first } e { $last }.
review-lead-luck = La sfortuna si è accanita tra le mosse { $first } e { $last }.
review-skill = Abilità { $skill }
review-list = Svolte
review-entry = { $role ->
    [cause] Mossa { $number }: la causa
    [end] Mossa { $number }: l’ultima mossa
    [last-chance] Mossa { $number }: l’ultima occasione
   *[other] Mossa { $number }
}
review-find = Trova una mossa migliore
review-tell = Mostra la risposta
review-played = Qui hai mosso { $direction-way }.
review-ask = Hai mosso { $direction-way }. Trova una mossa migliore e provala sulla griglia.
review-same = { $direction-subject } è la mossa che hai fatto.
review-no-better = { $direction-subject } non è la risposta.
review-try-another = Provane un’altra.
review-found = Sì! Era meglio { $best-verb }.
review-good = Va bene { $direction-verb }, e anche { $best-verb }.
review-better = Era meglio { $best-verb }.
review-try-again = Riprova da qui
review-next = Prossima svolta
review-skip = Salta questa
review-to-end = Vai al riepilogo
timeline-safe = Sicuro
timeline-danger = Pericolo

## Practice

practice-title = Esercizi
practice-course = Il corso
practice-up-next = A seguire
practice-start = Inizia
practice-beyond = Da 2048 a 8192
practice-puzzles = Enigmi
practice-misses = Mosse mancate
practice-solved = Fatti: { $solved } su { $total }
practice-due = { $count } da risolvere
practice-more = Per conto tuo
practice-about-misses = Le mosse sicure che hai mancato nelle ultime partite qui diventano enigmi, fino a cinque al giorno.
practice-tomorrow = Le mosse che non hai trovato oggi tornano domani.
exercise-place = { $name } · { $number } di { $total }
exercise-one-answer = Una sola prima mossa lo garantisce.
exercise-go-on = Fin qui bene. Continua.
exercise-done = Ben fatto!
exercise-solved-with-help = Domani ci riprovi, senza aiuti.
exercise-failed = Non così.
exercise-failed-miss = Non così. L’enigma torna domani.
exercise-retry = Riprova
exercise-skip = Salta
exercise-next = Avanti

## Games in and out

transfer-open = Apri
open-about = Copia il messaggio di un amico, un link o una griglia scritta, e incolla qui. Puoi aprire anche un file di partita o un backup.
open-paste = Incolla dagli appunti
open-file = Apri un file
transfer-export = Esporta
transfer-copy = Copia
transfer-paste = Incolla
transfer-copied = Il file della partita è negli appunti.
transfer-exported = Partita esportata.
transfer-refused = Non è stato aperto nulla. { $cause }
transfer-no-dialog = Questo desktop non ha una finestra per scegliere i file. Puoi comunque copiare, incollare o trascinare qui un file.
transfer-no-picker = Questo dispositivo non ha un’app per scegliere i file. Puoi comunque copiare e incollare.
transfer-interrupted = Android ha chiuso il gioco mentre sceglievi dove salvare, quindi il file è vuoto. Salvalo di nuovo.
transfer-nothing-sent = L’altra app non ha inviato nulla che si possa aprire.
clipboard-empty = Negli appunti non c’è testo.
clipboard-failed = Il sistema ha negato al gioco l’uso degli appunti. Riprova.
share-failed = Il sistema non ha condiviso la partita. Puoi comunque copiarla.
transfer-share = Condividi
share-text = Condividi la partita
share-points = { $score ->
    [one] { $score } punto
   *[other] { $score } punti
}
share-challenge = Sai fare di meglio?
share-picture = Invia immagine
share-copy-picture = Copia immagine
share-save-picture = Salva immagine
share-picture-about = Un’immagine con griglia e punteggio
share-picture-copied = L’immagine è negli appunti.
share-picture-saved = Immagine salvata.
transfer-shared = Copiata. Incollala in una chat.
files-title = Condivisione e file
files-share = Condividi con un amico

## Shared games

share-daily = Sfida del giorno { $date }
share-streak = { $days ->
    [one] Serie di { $days } giorno
   *[other] Serie di { $days } giorni
}
share-message =
    2048 · { $kind }
    { $score ->
        [one] { $score } punto
       *[other] { $score } punti
    } · Tessera max { $tile } · { $moves } · { $help }
share-damaged = Il codice di questa partita condivisa è troncato o modificato. Fattelo rimandare e copialo per intero.
share-two = Ci sono almeno due partite condivise. Copia quella che vuoi.
share-one-damaged = { $score ->
    [one] Un codice è troncato o modificato. L’altro è stato aperto: { $kind }, { $score } punto, { $moves }.
   *[other] Un codice è troncato o modificato. L’altro è stato aperto: { $kind }, { $score } punti, { $moves }.
}
shared-theirs = La sua partita
shared-yours = La tua
shared-not-played = Ancora da giocare
shared-challenge = Riesci a superare { $points }?
shared-no-seed = { $points ->
    [one] Ha { $points } punto.
   *[other] Ha { $points } punti.
}
shared-ahead = Sei avanti di { $points }.
shared-behind = Sei indietro di { $points }.
shared-level = Siete pari.
shared-play = Gioca la stessa partita
shared-continue = Continua la tua
shared-watch = Guarda
opened-title = Aprire la partita?
opened-known = Questa partita è già nel tuo Storico.
opened-keeps-yours = La tua partita in corso resta nel menu.
outcome-so-far = { $moves } finora

## Screen readers

reader-board = Griglia
reader-tile = { $tile }, riga { $row }, colonna { $column }
reader-empty = Vuota, riga { $row }, colonna { $column }
reader-stepper = Sinistra e destra cambiano il valore.
reader-moved = Mossa { $direction-way }.
reader-merged = { $points ->
    [one] Hai fatto { $tile }, per { $points } punto.
   *[other] Hai fatto { $tile }, per { $points } punti.
}
reader-spawn = Nuovo { $tile } in riga { $row }, colonna { $column }.
reader-blocked = Niente può scorrere { $direction-way }.
reader-undone = Mossa annullata.
reader-score = Punteggio { $score }.
reader-hint = Consiglio: { $direction-way }.

### The coach's review.

## What follows from a move

odds = { $tenths ->
    [one] { $tenths } volta su 10
   *[other] { $tenths } volte su 10
}

harm-ended = { $direction-if }, la partita finisce di sicuro.
harm-risked-end = { $direction-if }, la prossima tessera può chiudere la partita (rischio: { $risk }%).
harm-jammed = { $often ->
    [usually] { $direction-if }, di solito la griglia si blocca entro otto mosse.
    [unlucky] { $direction-if } e hai sfortuna ({ $odds }), la griglia si blocca entro otto mosse.
   *[always] { $direction-if }, la griglia si blocca entro otto mosse.
}
harm-left-corner = { $often ->
    [usually] { $direction-subject } toglie il tuo { $tile } dall’angolo, e di solito ci entra una tessera più piccola.
    [unlucky] { $direction-subject } toglie il tuo { $tile } dall’angolo, e se hai sfortuna ({ $odds }) ci entra una tessera più piccola.
   *[always] { $direction-subject } toglie il tuo { $tile } dall’angolo, e ci entra una tessera più piccola.
}
harm-forced-out = { $often ->
    [usually] { $direction-if }, di solito il tuo { $tile } dovrà lasciare l’angolo.
    [unlucky] { $direction-if } e hai sfortuna ({ $odds }), il tuo { $tile } dovrà lasciare l’angolo.
   *[always] { $direction-if }, il tuo { $tile } dovrà lasciare l’angolo.
}
harm-no-corner = { $often ->
    [usually] { $direction-if }, di solito il tuo { $tile } resta fuori dall’angolo.
   *[always] { $direction-if }, il tuo { $tile } resta fuori dall’angolo.
}
harm-off-edge = { $often ->
    [usually] { $direction-if }, di solito il tuo { $tile } si stacca dalla fila delle tessere grandi.
    [unlucky] { $direction-if } e hai sfortuna ({ $odds }), il tuo { $tile } si stacca dalla fila delle tessere grandi.
   *[always] { $direction-if }, il tuo { $tile } si stacca dalla fila delle tessere grandi.
}
harm-top-off-edge = { $often ->
    [usually] { $direction-if }, di solito il tuo { $tile } perde il posto sul bordo.
    [unlucky] { $direction-if } e hai sfortuna ({ $odds }), il tuo { $tile } perde il posto sul bordo.
   *[always] { $direction-if }, il tuo { $tile } perde il posto sul bordo.
}
harm-blocked = { $often ->
    [usually] { $direction-if }, di solito una tessera piccola si incastra tra il tuo { $tile } e l’angolo.
   *[always] { $direction-if }, una tessera piccola si incastra tra il tuo { $tile } e l’angolo.
}
harm-unmade = { $often ->
    [usually] { $direction-if }, di solito non fai un nuovo { $tile } entro otto mosse.
   *[always] { $direction-if }, non fai un nuovo { $tile } entro otto mosse.
}
harm-trapped = { $often ->
    [usually] { $direction-if }, di solito una tessera piccola resta chiusa accanto al tuo { $tile }.
   *[always] { $direction-if }, una tessera piccola resta chiusa accanto al tuo { $tile }.
}
harm-parted = { $often ->
    [usually] { $direction-if }, di solito un { $half } finisce separato dal tuo { $tile }.
   *[always] { $direction-if }, un { $half } finisce separato dal tuo { $tile }.
}
benefit-safe = { $direction-if }, nessuna nuova tessera è fatale.
benefit-safer = { $direction-if }, rischi meno di perdere (solo { $risk }%).
benefit-goes-on = { $often ->
    [usually] { $direction-if }, di solito la partita continua.
   *[always] { $direction-if }, la partita continua.
}
benefit-keeps-corner = { $often ->
    [usually] { $direction-if }, di solito il tuo { $tile } resta nell’angolo.
   *[always] { $direction-if }, il tuo { $tile } resta nell’angolo.
}
benefit-takes-corner = { $often ->
    [usually] { $direction-if }, di solito il tuo { $tile } arriva in un angolo.
   *[always] { $direction-if }, il tuo { $tile } arriva in un angolo.
}
benefit-keeps-edge = { $often ->
    [usually] { $direction-if }, di solito il tuo { $tile } resta sul bordo.
   *[always] { $direction-if }, il tuo { $tile } resta sul bordo.
}
benefit-unblocked = { $often ->
    [usually] { $direction-if }, di solito il tuo { $tile } ha via libera.
   *[always] { $direction-if }, il tuo { $tile } ha via libera.
}
benefit-makes = { $often ->
    [usually] { $direction-if }, di solito le tessere formano un nuovo { $tile }.
   *[always] { $direction-if }, le tessere formano un nuovo { $tile }.
}
benefit-untrapped = { $often ->
    [usually] { $direction-if }, di solito le tessere accanto al tuo { $tile } restano libere.
   *[always] { $direction-if }, le tessere accanto al tuo { $tile } restano libere.
}
benefit-links = { $often ->
    [usually] { $direction-if }, di solito un { $half } finisce accanto al tuo { $tile }.
   *[always] { $direction-if }, un { $half } finisce accanto al tuo { $tile }.
}
why = Perché?
why-title = Cosa succede
why-show = Mostra cosa succede
why-again = Rivedi
why-line = Mossa { $direction-way }
why-bad-luck = { $is_end ->
    [yes] Sfortuna: un nuovo { $tile } chiude la partita.
   *[no] Sfortuna: un { $tile } proprio nel posto sbagliato.
}
why-over = La partita è finita.
why-step = Mossa { $number } di { $total }: { $direction }
why-start = L’inizio
verdict-unjudged = Mossa fatta: { $played-way }.
verdict-forced = Mossa fatta: { $played-way }. Era l’unica possibile.
verdict-best = Mossa fatta: { $played-way }. La farebbe anche il coach.
verdict-fine = Mossa fatta: { $played-way }. Vale quanto { $best-verb }.
verdict-bold = Mossa fatta: { $played-way }. È forte, ma { $best-verb } facilita il seguito.
verdict-weaker = Mossa fatta: { $played-way }. { $best-subject } sembra un po’ meglio.
verdict-mistake = Mossa fatta: { $played-way }. Un errore: era meglio { $best-verb }.

## What stands out in a whole game

review-heading = { $role ->
    [cause] Dove sono iniziati i guai
    [end] La mossa fatale
    [last-chance] L’ultima occasione
   *[other] Una svolta
}
review-nothing = Niente da analizzare: non è stata fatta nessuna mossa.
habit-corner = { $times ->
    [one] Lasciare l’angolo ti è costato caro { $times } volta.
   *[other] Lasciare l’angolo ti è costato caro { $times } volte.
}
habit-forced = { $times ->
    [one] Per { $times } volta hai affidato la sorte del tuo angolo a una nuova tessera.
   *[other] Per { $times } volte hai affidato la sorte del tuo angolo a una nuova tessera.
}
habit-no-corner = { $times ->
    [one] Hai mancato { $times } volta la via per un angolo.
   *[other] Hai mancato { $times } volte la via per un angolo.
}
habit-edge = { $times ->
    [one] Hai spezzato { $times } volta la fila delle tessere grandi.
   *[other] Hai spezzato { $times } volte la fila delle tessere grandi.
}
habit-chain = { $times ->
    [one] Hai lasciato sfaldare la catena { $times } volta.
   *[other] Hai lasciato sfaldare la catena { $times } volte.
}
habit-risk = { $times ->
    [one] Per { $times } volta hai riempito la griglia senza via d’uscita.
   *[other] Per { $times } volte hai riempito la griglia senza via d’uscita.
}
habit-name-corner = Lasciare l’angolo
habit-name-forced = Farti cacciare dall’angolo
habit-name-no-corner = Mancare la via per un angolo
habit-name-edge = Spezzare la fila delle tessere grandi
habit-name-chain = Far sfaldare la catena
habit-name-risk = Riempire la griglia
well-stayed = { $moves ->
    [one] Hai tenuto la tessera più grande in un angolo per { $moves } mossa.
   *[other] Hai tenuto la tessera più grande in un angolo per { $moves } mosse di fila.
}
well-returned = Alla mossa { $number } hai riportato il tuo { $tile } in un angolo.
well-escaped = Alla mossa { $number } la griglia era piena, e l’hai liberata.
well-built = Hai costruito un { $tile }.

## Why a hint is good

hint-would-end = { $direction-subject } chiuderebbe la partita
hint-could-end = { $direction-subject } potrebbe chiudere la partita
hint-would-leave = { $direction-subject } ti costerebbe l’angolo
hint-one-fine = Va bene anche { $direction-verb }
hint-several-fine = Qui vanno bene più mosse
hint-only-move = { $direction-subject } è l’unica mossa
hint-no-way-out = Ogni mossa chiude la partita
hint-gamble = { $direction-subject } può chiudere la partita ({ $risk }%), ma vale il rischio
hint-best-chance = { $direction-subject } è la via più sicura: rischio di perdere { $risk }%
hint-safe = { $direction-if }, nessuna nuova tessera è fatale
hint-avoids-jam = { $direction-subject } evita di bloccare la griglia
hint-keeps-corner = { $direction-subject } tiene il tuo { $tile } nell’angolo
hint-guards-corner = { $direction-subject } evita che il tuo { $tile } sia cacciato
hint-takes-corner = { $direction-subject } porta il tuo { $tile } in un angolo
hint-leads-to-corner = { $direction-subject } apre al tuo { $tile } la via per un angolo
hint-keeps-edge = { $direction-subject } tiene il tuo { $tile } sul bordo
hint-keeps-order = { $direction-if }, le tessere piccole non intralciano il tuo { $tile }
hint-leads-to = { $direction-subject } porta a un nuovo { $tile }
hint-frees = { $direction-subject } non blocca tessere accanto al tuo { $tile }
hint-links = { $direction-subject } porta un { $half } accanto al tuo { $tile }
hint-merges = { $direction-subject } unisce due { $half }
hint-pairs = { $direction-subject } avvicina due { $tile }
hint-outlook = { $direction-subject } lascia la griglia più facile da giocare
hint-leave-forced = Il tuo { $tile } deve spostarsi: { $direction-verb } è il male minore
hint-leave-danger = Muovi { $direction-way } il tuo { $tile }: restare può chiudere la partita
hint-leave-small = Muovi { $direction-way } il tuo { $tile }: restare blocca una griglia piccola

## Lessons

lesson-corner = L’angolo
lesson-corner-done = Scegli un angolo e tienilo per tutta la partita.
lesson-order = In ordine
lesson-order-idea = Le tessere in ordine decrescente dall’angolo si uniscono a cascata. Fai crescere la più piccola.
lesson-order-task = Fai un 256 nell’angolo.
lesson-room = Fai spazio
lesson-room-idea = Ogni mossa aggiunge una tessera: solo una mossa con due unioni ti ridà una casella. Quando manca spazio, cerca quelle.
lesson-room-task = Arriva a sei caselle vuote e tieni l’angolo.
lesson-room-done = Rallenta se restano tre caselle vuote o meno.
lesson-recover = Recupero
lesson-recover-done = Prima riprendi l’angolo. Per unire c’è tempo.
lesson-left-corner = Questa mossa ha tolto il tuo { $tile } dall’angolo.
lesson-over = La griglia è piena.
lesson-too-long = C’è una via più breve. Premi «Consiglio».
lesson-place-corner = { $name ->
    [up-left] in alto a sinistra
    [up-right] in alto a destra
    [down-right] in basso a destra
   *[down-left] in basso a sinistra
}
lesson-place-edge = { $name ->
    [left] colonna di sinistra
    [right] colonna di destra
    [up] riga in alto
   *[down] riga in basso
}
lesson-place-line = { $name ->
    [left] colonna
    [right] colonna
   *[other] riga
}
lesson-corner-idea = Al centro, una tessera grande intralcia tutto. In un angolo non dà fastidio, e le mosse { $left-way } e { $down-way } non la spostano mai.
lesson-corner-task = Fai un 64 nell’angolo { $corner }.
lesson-edge = Una { $line } piena
lesson-edge-idea = Finché la { $edge } ha un buco, { $right-verb } tira via la tessera grande. Una { $line } piena non scorre.
lesson-edge-task = Muovi { $right-way } senza spostare il 128.
lesson-edge-done = Con la { $line } piena, hai tre mosse sicure invece di due.
lesson-order-done = Un solo 16 al posto giusto ha unito tutta la { $line }.
lesson-never = Mai { $up-way }
lesson-never-idea = { $up-subject } tira via la tessera grande. È una mossa forzata quando ogni { $line } è piena o vuota e non si può unire nulla.
lesson-never-task = Fai sei mosse senza dover { $up-verb }.
lesson-never-done = Prima di lasciare un solo buco in una { $line }, chiediti: e se lì esce una tessera?
lesson-recover-idea = Un 2 ha preso l’angolo. Riempi la { $line } del 128 per tenerla ferma, fai scorrere via la { $edge } ed entra.
lesson-recover-task = Riporta il 128 { $corner }.
lesson-refill = Ricarica
lesson-refill-idea = Una grande unione svuota la { $edge }. Se una tessera piccola si infila accanto al tuo 2048, è difficile toglierla.
lesson-refill-task = Metti un 128 accanto al 2048, nella { $edge }.
lesson-refill-done = Dopo una grande unione, allinea la tessera più grande prima di { $down-verb }.
lesson-second = Fissane due
lesson-second-idea = Oltre il 2048, anche la seconda { $line } ha tessere grandi. Finché ha un buco, { $left-verb } le tira via.
lesson-second-task = Trasforma il 64 in un 128 senza spostarlo.
lesson-second-done = Riempi la seconda { $line } prima di muovere lungo di essa.
lesson-snake = Il serpente
lesson-snake-idea = La catena gira alla fine di ogni { $line } e riparte in senso opposto. Costruisci dalla coda.
lesson-snake-task = Fai un 512 accanto a quello che hai.
lesson-snake-done = Da qui tutto il serpente si unisce in un 8192.
lesson-left-place = Questa mossa ha tolto il tuo { $tile } dal suo posto.
lesson-forced = La nuova tessera ti obbliga a muovere { $up-way }. Le altre tre mosse non spostano nulla.

## Puzzles

puzzle-make = { $moves ->
    [one] Fai un { $tile } in una mossa, qualsiasi tessera esca.
   *[other] Fai un { $tile } in { $moves } mosse, qualsiasi tessera esca.
}
puzzle-survive = { $moves ->
    [one] Resisti per una mossa, qualsiasi tessera esca.
   *[other] Resisti per { $moves } mosse, qualsiasi tessera esca.
}
puzzle-ended = { $direction-if }, questa nuova tessera chiude la partita.
puzzle-doomed = { $direction-if } ed esce questa tessera, puoi perdere anche giocando al meglio.
puzzle-too-slow = { $direction-if } ed esce questa tessera, nessuna mossa ti garantisce più un { $tile }.
puzzle-corner = { $moves ->
    [one] Porta il tuo { $tile } in un angolo in una mossa, qualsiasi tessera esca.
   *[other] Porta il tuo { $tile } in un angolo in { $moves } mosse, qualsiasi tessera esca.
}
puzzle-shut-out = { $direction-if } ed esce questa tessera, puoi mancare l’angolo anche giocando al meglio.
idea-meet = Libera la strada: { $direction-verb } riunisce i due { $half }.
idea-wait = Aspetta a unire: { $direction-verb } salta un’unione, e prepara le tessere per fare { $tile }.
idea-line-up = Prima allinea: { $direction-verb } affianca due { $tile }.
idea-chain = Parti dalle più piccole: { $direction-verb } avvia le unioni che portano a { $tile }.
idea-room = Prima fai spazio: { $direction-verb } libera più caselle possibile.
idea-next-merge = Guarda avanti: { $direction-verb } assicura un’altra unione, qualsiasi tessera esca.
idea-two-steps = Per gradi: { $direction-verb } prepara il tuo { $tile } a entrare nell’angolo.
idea-clear-way = Prima libera la strada: { $direction-verb } tiene fermo il tuo { $tile } e sposta il resto.

## How the spawns fell

luck-very-bad = Hai avuto molta sfortuna con le nuove tessere.
luck-bad = Hai avuto un po’ di sfortuna con le nuove tessere.
luck-average = Con le nuove tessere hai avuto una fortuna nella media.
luck-good = Hai avuto un po’ di fortuna con le nuove tessere.
luck-very-good = Hai avuto molta fortuna con le nuove tessere.

### Files and the data folder.

## Any file

file-named = { $file }: { $cause }
file-unreadable = Lettura impossibile: { $cause }.
file-unwritable = Scrittura impossibile: { $cause }.
file-missing = Il file non c’è.
file-empty = È vuoto.
file-not-text = Non è testo in UTF-8 o UTF-16.
other-kind = { $found } Il gioco apre file .2048, backup, partite condivise, griglie scritte e salvataggi di alcuni altri giochi 2048.
other-not-text = Non è una partita né una griglia, perché non è testo.
other-too-long = Non è un file di partita e, con più di 64 KiB, è troppo lungo per una griglia.
other-json = Non è una partita salvata: il suo JSON non ha né «board» con numeri interi, né «grid» con «score».
file-too-large = Supera il limite di 16 MiB.
file-too-much-text = Mosse escluse, supera il limite di 64 KiB.
file-cut-off = Il file è stato troncato o danneggiato.
file-damaged = Il file è danneggiato: { $cause }.
file-newer = È nel formato { $format }, di una versione più recente. Aggiorna il gioco per aprirlo.

## Game files

file-not-toml = La linea { $line }, «{ $text }», non è TOML valido: { $cause }.
file-no-key = Non è un file di partita: non ha chiavi come «seed» o «start».
file-maybe-cut-off = Manca «moves», quindi la partita si apre dall’inizio. Se c’erano mosse, il file è stato troncato.
key-unknown = La chiave «{ $key }» è sconosciuta e viene ignorata.
keys-unknown = Altre chiavi sconosciute ignorate: { $count }.
key-not-number = «{ $key }» deve essere un numero intero da { $low } a { $high }, non { $found }.
key-not-flag = «{ $key }» deve essere true o false, non { $found }.
key-not-origin = «{ $key }» deve essere "played", "imported" o "branched", non { $found }.
key-not-like = «{ $key }» va scritto come { $example }, non { $found }.
key-needs = C’è «{ $key }», ma manca «{ $needed }».
key-size-disagrees = Le dimensioni non coincidono: «rows» e «columns» danno { $size }, ma «start» è { $start }.
moves-letter = La mossa { $number } è «{ $letter }». Una mossa è una delle lettere L, R, U e D.
moves-blocked = La mossa { $number } ({ $letter }) è impossibile: non cambia nulla, quindi questa partita non può essere stata giocata.
moves-undone-dropped = Le mosse in «undone» non proseguono la partita, quindi non c’è nulla da ripetere.
moves-too-many = Supera il limite di 10.000.000 di mosse.

## Positions

board-size = La griglia è { $rows }×{ $columns }, ma deve avere da 2 a 10 righe e da 2 a 10 colonne.
board-ragged = { $found ->
    [one] Le righe sono disuguali: la riga { $row } ha { $found } casella invece di { $usual }.
   *[other] Le righe sono disuguali: la riga { $row } ha { $found } caselle invece di { $usual }.
}
board-no-tile = Riga { $row }, colonna { $column }: { $text } non è una tessera. Una tessera è una potenza di due da 2 a 2^30 (1073741824).
board-empty = La griglia non ha tessere.
score-too-high = Il punteggio supera il limite di 2^52.
grid-missing = Non è stata trovata una griglia, con righe come «2 0 0 4».
grid-slip = Riga { $row }, colonna { $column } (linea { $line }): «{ $text }» non è né una tessera né una casella vuota.
grid-stray-separators = La griglia è letta come { $size }, perché i separatori isolati sul bordo contano come caselle vuote. Toglili se deve essere quadrata.
json-damaged = Non è una partita salvata, o è stata modificata: non si legge oltre la linea { $line }.
json-cut-off = Manca la fine. Copia o scarica di nuovo tutto.
board-two = Ci sono almeno due griglie. Tieni quella che vuoi e riprova.
grid-joined = Il testo è letto come un’unica griglia { $size }. Se sono più di una, tienine una sola.
grid-line-skipped = La linea { $line } viene saltata, quindi la griglia è { $size }. Se è una riga vuota, scrivila con degli zeri.
web-size = { $size ->
    [one] La chiave «size» vale { $size }, ma «cells» non ha { $size } colonna da { $size }.
   *[other] La chiave «size» vale { $size }, ma «cells» non ha { $size } colonne da { $size }.
}
web-misplaced = La tessera in cells[{ $x }][{ $y }] indica un altro posto in «position».

## Games from other programs

spawns-bad-opening = Le tessere iniziali non sono dei 2 e dei 4 su caselle distinte della griglia.
spawns-outside = Dopo la mossa { $number } esce una tessera in riga { $row }, colonna { $column }, fuori dalla griglia.
spawns-full-cell = Dopo la mossa { $number } esce una tessera in riga { $row }, colonna { $column }, su una casella occupata: questa partita non può essere stata giocata.
spawns-no-tile = Dopo la mossa { $number } non esce un nuovo 2 o 4.
spawns-two-tiles = Dopo la mossa { $number } esce più di una nuova tessera.
spawns-without-moves = Ci sono più «spawns» che mosse.
spawns-too-many = Supera il limite di 3.000.000 di nuove tessere.
verse-refused = Impossibile aprire questo replay di 2048verse. { $cause }
verse-letter = Il carattere { $number } dopo l’intestazione è «{ $letter }», che nessun replay contiene. Apri il file originale, perché un editor potrebbe aver cambiato il testo.
verse-link = Questo link a 2048verse non contiene una posizione di 9 o 16 caselle. Per una partita intera, apri o incolla il suo replay.
open-fun-refused = Impossibile aprire questa partita di Open Fun 2048. { $cause }
open-fun-version = Non è nella versione 2 del formato di quell’app. Caricala lì e condividila di nuovo.
open-fun-size = { $count ->
    [one] La sua griglia ha { $count } casella, che non forma un quadrato da 2×2 a 10×10.
   *[other] La sua griglia ha { $count } caselle, che non formano un quadrato da 2×2 a 10×10.
}
open-fun-too-much-text = Uno dei suoi oggetti supera il limite di 64 KiB.
open-fun-other-end = Le mosse non portano alla griglia che il file indica come ultima, quindi potrebbe mancarne qualcuna.

## The data folder

store-set-aside = { $cause } Il file è conservato con il nome { $name }.
store-game-not-restored = Impossibile continuare l’ultima partita. { $cause }
store-settings-not-restored = Sono in uso le opzioni predefinite. { $cause }
store-bests-not-restored = I record sono stati ricostruiti dallo Storico. { $cause }
store-progress-not-restored = Gli esercizi ripartono da zero. { $cause }
store-game-not-opened = Impossibile aprire questa partita. { $cause }
store-games-unreadable = { $count ->
    [one] Una partita salvata è illeggibile e non viene toccata. { $cause }
   *[other] { $count } partite salvate sono illeggibili e non vengono toccate. { $cause }
}
store-cannot-save = Impossibile salvare la partita: { $cause }. Continua a giocare: verrà salvata appena possibile.
store-saving-again = Il salvataggio funziona di nuovo, e non si è perso nulla.
store-cannot-delete = Impossibile eliminare la partita: { $cause }.

## Links and flags

option-size = una dimensione è N o RxC, come 5 o 3x5, con ogni lato da 2 a 10
option-fours = la percentuale dei 4 è un numero intero da 0 a 100
option-seed = un seme è un numero intero da 0 a 4294967295
link-value = Il link ha «{ $value }» per «{ $key }»: { $rule }.

## Backups

backup = Backup completo
backup-saved = Partite, record e progressi sono in un unico file. Aprilo nel gioco per ripristinarli.
backup-not-made = Il backup non è stato creato. { $cause }
backup-restored = { $added ->
    [0] Backup ripristinato. Tutte le sue partite erano già qui.
    [one] Backup ripristinato: una partita aggiunta.
   *[other] Backup ripristinato: { $added } partite aggiunte.
}
backup-updated = { $updated ->
    [one] Backup ripristinato: una partita aggiornata.
   *[other] Backup ripristinato: { $updated } partite aggiornate.
}
backup-added-and-updated = { $added ->
    [one] { $updated ->
        [one] Backup ripristinato: una partita aggiunta e una aggiornata.
       *[other] Backup ripristinato: una partita aggiunta e { $updated } aggiornate.
    }
   *[other] { $updated ->
        [one] Backup ripristinato: { $added } partite aggiunte e una aggiornata.
       *[other] Backup ripristinato: { $added } partite aggiunte e { $updated } aggiornate.
    }
}
backup-partly-restored = { $added ->
    [one] Il ripristino si è fermato dopo una partita: { $cause }. Libera spazio e riapri il backup.
   *[other] Il ripristino si è fermato dopo { $added } partite: { $cause }. Libera spazio e riapri il backup.
}
backup-not-restored = Le partite del backup non sono state ripristinate. { $cause }
backup-cut-off = È solo la prima parte di un backup. Copia o scarica di nuovo il file intero, e apri quello.
backup-damaged = È un backup modificato o danneggiato. Apri una copia intatta, o creane uno nuovo con «Backup completo».
backup-too-large = Supera il limite di 256 MiB per un backup.

## In a browser

coach-loading = Download del coach…
reader-canvas = 2048. Le frecce fanno scorrere le tessere, e Tab passa da un pulsante all’altro.
reader-slide = Muovi { $direction-way }
offline-ready = Pronto offline
offline-whole = Qui il gioco e il coach funzionano senza connessione.
offline-without-engine = Qui il gioco e i consigli funzionano senza connessione. La prima analisi o il primo autoplay scarica fino a 6 MB in più.
update-short = Aggiorna
update = Passa alla nuova versione
install = Installa
keep-title = Conserva le partite
keep-promised = Questo browser ha promesso di conservare le tue partite, finché non ne cancelli i dati.
keep-back-up = Questo browser può eliminare le tue partite se gli serve spazio. Un backup le mette al sicuro.
keep-install = Questo browser può eliminare le tue partite se gli serve spazio. Installa il gioco o fai un backup per conservarle.
keep-week = Questo browser elimina le tue partite dopo una settimana senza visite. Nella schermata Home vengono conservate.
keep-home-screen = Prima fai un backup. Poi tocca Condividi e «Aggiungi alla schermata Home», avvia il gioco da lì e apri il backup.
bring-title = Porta qui le partite
bring-steps = Le partite giocate nel browser restano lì. Per portarle qui, apri lo Storico del gioco nel browser e fai un backup. Poi apri qui quel file.
bring-open = Apri un backup
bring-skip = Parti da zero
web-coach-failed = Impossibile scaricare il coach. Continua pure: il gioco riproverà quando ci sarà una connessione.
web-storage-full = la memoria del browser è piena e chiudendo la pagina perderesti le ultime mosse, quindi fai un backup ed elimina qualche vecchia partita
web-storage-forbidden = il browser vieta a questo sito di salvare dati, quindi fai un backup prima di uscire
web-paste-refused = Il browser ha impedito al gioco di leggere gli appunti. Incolla con la tastiera, o apri un file.
web-copy-refused = Il browser ha impedito la copia. Puoi comunque esportare.
web-download-refused = Il browser non ha avviato il download. Puoi comunque copiare.
web-file-unreadable = Il browser non riesce a leggerlo. Forse è una cartella.

### Outside the game.

## The page while it loads

cover-loading = Caricamento…
cover-retry = Riprova
cover-old = Questo browser non può avviare il gioco, che richiede WebAssembly. Aggiornalo, o usane un altro.
cover-no-graphics = Il gioco richiede WebGL2, che in questo browser manca o è disattivato. Attiva l’accelerazione grafica, aggiorna il browser o usane un altro.
cover-graphics = La grafica del browser continua a bloccarsi. I dati salvati sono al sicuro. Chiudi qualche scheda o app e riprova.
cover-download = Impossibile scaricare il gioco. Controlla la connessione e riprova.
cover-crash = Il gioco si è fermato per un errore. I dati salvati sono al sicuro. Riprova, o aggiorna il browser.

## Stores, and a desktop’s list of programs

listing-title = 2048: gioca e migliora
listing-short = Il gioco di tessere scorrevoli con coach offline. Senza pubblicità né permessi.
listing-full =
    Fai scorrere le tessere, unisci quelle uguali e vicine e arriva a 2048.

    Ogni mossa viene salvata subito, e ogni partita resta nel tuo Storico. Puoi annullare, rivedere una partita o riprenderla da qualsiasi mossa.

    Un coach ti dà consigli che una persona riesce a seguire. A fine partita ti mostra dove sono iniziati i guai e trasforma in enigmi le mosse che hai mancato. Funziona senza connessione.

    • Una nuova sfida ogni giorno, con una serie da allungare
    • Griglie da 3×3 a 8×8, in tre modalità
    • Sei lezioni, ed enigmi tratti dalle tue partite
    • Condividi una partita in poche righe di testo: un amico può guardarla o provare a batterti
    • Un solo file di backup porta le tue partite su un altro telefono, un computer o un browser
    • Cinque temi adatti ai daltonici, e animazioni disattivabili
    • Gioca con il tocco, la tastiera, il gamepad, il telecomando della TV o TalkBack

    Il gioco non ha pubblicità né tracciamento, non chiede permessi e non ridisegna lo schermo mentre pensi. È software libero con licenza MIT.
listing-kind = Rompicapo a tessere scorrevoli
listing-summary = Fai scorrere e unisci le tessere per arrivare a 2048
listing-file-kind = Partita di 2048
