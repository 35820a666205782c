### What the game says, in German. A language model wrote this translation, and no native speaker has
### read it. To send a correction, see docs/languages.md.
### Was das Spiel sagt, auf Deutsch. Ein Sprachmodell hat diese Übersetzung geschrieben, und niemand mit
### Deutsch als Muttersprache hat sie gelesen. Wie du eine Korrektur einreichst, steht in docs/languages.md.

## Glossary
##
## tile: Stein. Its number alone is feminine: „deine 128“.
## top tile: größter Stein; Top-Stein as a label
## board, cell, row, column: Brett, Feld, Reihe, Spalte
## move, slide: Zug, schieben
## merge: verschmelzen
## new tile: neuer Stein
## chain: Kette
## jam: verstopfen
## game: Partie; das Spiel for the program
## score, points; best: Punkte or Ergebnis, Punkte; Rekord
## help: Hilfe; undo: Zug zurück; hint: Tipp
## coach: Coach
## review: Analyse
## turning point: Wendepunkt
## skill: Können
## habit: Gewohnheit
## Daily: Tagespartie
## streak: Serie
## par: Richtwert
## mode: Modus
## History: Verlauf
## backup: Backup; to back up: sichern
## lesson, puzzle: Lektion, Rätsel; Practice: Training
## Left, Right, Up, Down: nach links, rechts, oben, unten; „Links“, „Rechts“, „Hoch“, „Runter“ only as
##   a subject, since „Nach Links“ would read as a direction and „Mit Links“ as “with ease”
## the player: du

## The language itself

language-name = Deutsch
language-english-name = German
language-direction = ltr
language-fonts = Inter
language-page-font = none
language-store-locale = de-DE

## Shared

back = Zurück
best = Rekord
best-with-help = Rekord mit Hilfe
both = { $first } · { $second }
close = Schließen
goal = Ziel
more = Mehr
move-count = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
moves = Züge
time = Zeit
stopwatch-minutes = { $minutes }:{ $seconds }
stopwatch-hours = { $hours }:{ $minutes }:{ $seconds }
thousands = { $thousands }k
top-tile = Top-Stein
delete = Löschen
done = Fertig
off = Aus
percent = { $value } %
redo = Zug vor
score = Punkte
size = { $rows }×{ $columns }
undo = Zug zurück
move-name = { $name ->
    [left] Links
    [right] Rechts
    [up] Hoch
   *[down] Runter
}
    .way = { $name ->
        [left] nach links
        [right] nach rechts
        [up] nach oben
       *[down] nach unten
    }
    .lead = { $name ->
        [left] Nach links
        [right] Nach rechts
        [up] Nach oben
       *[down] Nach unten
    }

## Kinds of game

kind-no-help = Ohne Hilfe
kind-with-help = Mit Hilfe
kind-autoplay = Autoplay
kind-practice = Training
kind-imported = Nicht von dir
kind-second-try = Neuer Versuch
kind-position = Ab Stellung
kind-late = Nachgeholt

## Menu

menu-title = Menü
menu-motto = Schieb dich bis zur 2048.
menu-best = Dein Rekord: { $score }
menu-play = Spielen
menu-continue = Fortsetzen
menu-new-game = Neue Partie
menu-quit = Beenden
quit-title = Nicht gespeichert
quit-warning = { $moves ->
    [one] Diese Partie mit { $moves } Zug oder eine frühere ließ sich nicht speichern. Kopiere sie an einen sicheren Ort, oder gib Speicher frei und beende das Spiel erneut. Die anderen sind im Verlauf.
   *[other] Diese Partie mit { $moves } Zügen oder eine frühere ließ sich nicht speichern. Kopiere sie an einen sicheren Ort, oder gib Speicher frei und beende das Spiel erneut. Die anderen sind im Verlauf.
}
quit-copy = Partie kopieren
quit-stay = Bleiben
options-title = Brett und Modus
options-fours = { $percent ->
    [0] Jeder neue Stein ist eine 2.
   *[other] { $percent } % der neuen Steine sind Vieren.
}

## The daily game

daily-title = Tagespartie
daily-new = Dieselbe Partie für alle
daily-in-progress = Läuft: { $score }
daily-done = Gespielt: { $score }
daily-done-unknown = Gespielt
daily-streak = { $days ->
    [0] Noch keine Serie
    [1] Tag 1 deiner Serie
   *[other] { $days } Tage in Folge
}
daily-streak-short = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
}
daily-card = { $title }. { $state }. { $streak }. An { $played } der letzten 7 Tage gespielt.
daily-practise = Noch mal üben
daily-deleted = Du hattest deinen Versuch, und die Partie wurde gelöscht.
daily-played-late = Nachgeholt
daily-par = Richtwert
daily-streak-name = Serie
daily-next = Nächste
daily-at-midnight = Um 0 Uhr
daily-now = Jetzt
daily-above-par = { $points } über dem Richtwert, dem mittleren Ergebnis von { $players } simulierten Spielern
daily-at-par = Genau der Richtwert, das mittlere Ergebnis von { $players } simulierten Spielern
daily-below-par = { $points } unter dem Richtwert, dem mittleren Ergebnis von { $players } simulierten Spielern
calendar-title = Kalender
calendar-longest = Längste Serie
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-about = Wähle einen verpassten Tag, um ihn zu spielen. Er gilt als nachgeholt und zählt nicht für deine Serie.

## Choices

settings-title = Einstellungen
choice-and-value = { $choice }: { $value }
choice-previous = { $choice }, voriger Wert
choice-size = Brett
choice-mode = Modus
choice-theme = Design
choice-language = Sprache
choice-text-size = Textgröße
choice-volume = Lautstärke
choice-rumble = Vibration
choice-undo-and-hints = Zug zurück, Tipps
choice-ask-before-help = Bei Hilfe erst nachfragen
choice-animation = Animation
choice-fullscreen = Vollbild
choice-pace = Abspieltempo
choice-clock = Uhr, Zeit pro Stein
choice-direction-buttons = Pfeile einblenden
mode-classic = Klassisch
mode-twos = Nur Zweien
mode-half = 50 % Vieren
mode-other = { $percent } % Vieren
follow-system = System
theme-name = { $id ->
    [light] Hell
    [dark] Dunkel
    [warm] Warm
    [meadow] Wiese
    [high-contrast] Hoher Kontrast
   *[other] { $name }
}
language-without-font = { $language } (Schrift fehlt)
language-not-fetched = { $language } ließ sich nicht herunterladen. Das Spiel versucht es wieder, sobald du online bist.
no-such-theme = Die Einstellungen verlangen das Design „{ $name }“, das es in dieser Version nicht gibt.
animation-slow = Langsam
animation-normal = Normal
animation-fast = Schnell
pace = { $times }×

## Playing

play-won = { $tile } geschafft!
play-next-goal = Nächstes Ziel: { $tile }
play-left = Im Verlauf gespeichert
play-left-remark = { $score ->
    [one] „Alte Partie“ holt sie mit { $score } Punkt zurück.
   *[other] „Alte Partie“ holt sie mit { $score } Punkten zurück.
}
play-go-back = Alte Partie
play-helped = Ab jetzt eine Partie mit Hilfe
play-helped-remark = Die Punkte bis hier zählen für den Rekord.
consent-title = Mit Hilfe spielen?
consent-helped = Diese Partie würde ab hier zu deinen Partien mit Hilfe zählen, die einen eigenen Rekord haben.
consent-autoplay = Sobald der Coach gezogen hat, zählt diese Partie nicht mehr als deine.
consent-finished = Dein Ergebnis bleibt. Du würdest in einer Kopie weiterspielen, die als Partie mit Hilfe zählt.
consent-never = Nicht mehr fragen
consent-decline = Nein, danke
play-help-is-off = „Zug zurück“ und Tipps: in den Einstellungen aus.
play-autoplay-counts = Die Partie zählt nicht mehr als deine.
play-guide-keys = Schiebe mit den Pfeiltasten
play-guide-touch = Wische, um Steine zu schieben
play-guide-pad = Schiebe mit dem Steuerkreuz
play-guide-merge = Schiebe nun diese zwei zusammen
play-guide-buttons = Schiebe die Steine mit den Pfeilen
play-guide-merged = Gleiche Steine verschmelzen
play-guide-goal = Verschmilz weiter bis zur { $tile }.
play-passed-best = Dein Rekord von { $score } ist geknackt!
tip-tight = Wird es eng?
tip-hint = „Tipp“ zeigt und erklärt einen guten Zug.
tip-review = Sieh, wo die Partie kippte, und finde einen besseren Zug
tip-daily = Probier die Tagespartie: heute für alle dieselbe
play-autoplay = Drücke etwas, um zu übernehmen
play-unsaved = Nicht gespeichert
play-hint = Tipp
play-new = Neu
play-pause = Pause
play-move-limit = Diese Partie hat das Limit von { $limit } Zügen erreicht und endet hier.
tools-title = Und jetzt?
tools-by-ok = Mit OK zu diesen Tasten
pause-title = Pause
pause-resume = Weiter
pause-autoplay = Autoplay
pause-review = Analyse bis hier
pause-help = Anleitung
over-title = Partie vorbei
over-won = Vorbei und gewonnen!
over-record = { $help ->
    [with] Neuer Rekord mit Hilfe!
   *[without] Neuer Rekord!
}
over-someone-elses = Nicht deine Partie
over-margin = { $points } mehr als dein alter Rekord
over-first = { $help ->
    [with] Deine erste Partie mit Hilfe auf diesem Brett
   *[without] Dein erstes Ergebnis auf diesem Brett
}
over-place = { $help ->
    [with] Platz { $place } deiner { $games } Partien mit Hilfe
   *[without] Platz { $place } deiner { $games } Partien
}
rival-more = { $rival ->
    [try-before] { $points } mehr als im Versuch davor
    [first-try] { $points } mehr als im ersten Versuch
    [own] { $points } mehr als in deiner Partie
   *[shared] { $points } mehr als die geteilte Partie
}
rival-same = { $rival ->
    [try-before] Genauso viel wie im Versuch davor
    [first-try] Genauso viel wie im ersten Versuch
    [own] Genauso viel wie in deiner Partie
   *[shared] Genauso viel wie die geteilte Partie
}
rival-less = { $rival ->
    [try-before] { $points } weniger als im Versuch davor
    [first-try] { $points } weniger als im ersten Versuch
    [own] { $points } weniger als in deiner Partie
   *[shared] { $points } weniger als die geteilte Partie
}
over-beaten = { $rival ->
    [first-try] Erster Versuch überboten!
   *[shared] Geteilte Partie überboten!
}
pace-ahead = { $rival ->
    [first-try] { $points } vor deinem ersten Versuch
   *[shared] { $points } vor der geteilten Partie
}
pace-level = { $rival ->
    [first-try] Gleichauf mit dem ersten Versuch
   *[shared] Gleichauf mit der geteilten Partie
}
pace-behind = { $rival ->
    [first-try] { $points } hinter dem ersten Versuch
   *[shared] { $points } hinter der geteilten Partie
}
over-again = Noch mal
over-review = Analyse
clock-next = Bis { $tile }
clock-split = { $tile } in { $time }
clock-faster = { $gap } unter deiner Bestzeit
clock-slower = { $gap } über deiner Bestzeit
details-title = Zeiten und Details
details-best = Deine Bestzeit
details-against = Bestzeit { $best } ({ $gap })
details-about-best = Deine Bestzeiten stammen aus Partien ohne Hilfe, auf diesem Brett und in diesem Modus.
details-no-splits = Jede Partie misst die Zeit bis zu jedem Stein ab 128. Hier gibt es keine.

## The board editor

editor-title = Editor
editor-how = Wähle ein Feld und dann unten seinen Stein.
editor-how-keys = Tippe die ersten Ziffern eines Steins, oder wähle ihn unten. Leertaste: nächstes Feld.
editor-over = Hier ist kein Zug möglich.
editor-empty = Leer
editor-larger = Größere Steine
editor-smaller = Kleinere Steine
editor-undo = Rückgängig
editor-turn = Drehen
editor-mirror = Spiegeln
editor-setup = Brett
editor-rows = Reihen
editor-columns = Spalten
editor-clear = Brett leeren
editor-current = Aktuelle Partie kopieren

## How to play

help-title = So geht’s
help-rules = Schiebe alle Steine auf einmal. Gleiche Steine verschmelzen, wenn sie sich treffen. Erreiche das Ziel, bevor das Brett voll ist.
help-done = Alles klar
help-slide = Schieben
help-undo-redo = Zug zurück, vor
help-swipe = Irgendwo wischen
help-keys-slide = Pfeiltasten oder Maus
help-keys-undo = { $key ->
    [Ctrl] Strg+Z, Strg+Y
   *[other] { $key }+Z, { $key }+Y
}
help-keys-hint = T
help-keys-new = N
help-keys-pause = Esc
help-pad-slide = Steuerkreuz, linker Stick
help-remote-slide = Steuerkreuz
help-button = { $name }
help-two-buttons = { $first }, { $second }
help-pad-undo = Tasten L und R
help-pad-hint = Obere Taste
help-pad-new = Linke Taste
help-pad-pause = Start

## History

history-title = Verlauf
history-empty = Hier landet jede deiner Partien, samt Statistik, die zeigt, wie du besser wirst.
history-choose-first = Wähle zuerst eine Partie in der Liste.
history-entry = { $score ->
    [one] Wiedergabe: { $score } Punkt, größter Stein { $tile }, { $kind }, { $when }
   *[other] Wiedergabe: { $score } Punkte, größter Stein { $tile }, { $kind }, { $when }
}
history-latest = Alle Partien
backup-short = Sichern
history-best = Beste Partien
when-today = Heute
when-yesterday = Gestern
when-unknown = Kein Datum
figures-without-help = Beendete Partien ohne Hilfe
figures-with-help = Beendete Partien mit Hilfe
figures-none = Beende eine Partie, dann steht hier deine Statistik.
figures-games = Partien
figures-average = Schnitt
figures-seconds = { $seconds } s
figures-minutes = { $minutes } Min.
figures-hours = { $hours } Std.
figures-reached = So oft erreichst du
figures-best-times = Deine Bestzeiten
figures-trend = Deine letzten Ergebnisse, das älteste zuerst: { $scores }
progress-title = Dein Fortschritt
progress-invitation = Dein Können und was du üben kannst
progress-work-on = Schwachpunkt: { $habit }
progress-waiting = Der Coach sieht sich deine Partien an… { $done } von { $total }
progress-improving = Du wirst besser
progress-steady = Noch kein klarer Trend
progress-too-few = Zu wenige Partien für einen Trend
progress-about-skill = Dein Können zeigt, wie gut du deine Züge wählst, unabhängig vom Glück. Zufallszüge bekommen 0, der Coach 100.
progress-chart = Dein Können in den letzten Partien, die älteste zuerst: { $figures }
progress-habit = Deine teuerste Gewohnheit
progress-no-habit = Keine teure Gewohnheit fällt auf
progress-rarer = { $lately ->
    [one] Das wird seltener: einmal in 1.000 Zügen, vorher { $earlier }-mal.
   *[other] Das wird seltener: { $lately }-mal in 1.000 Zügen, vorher { $earlier }-mal.
}
progress-not-rarer = { $lately ->
    [one] Noch nicht klar seltener: einmal in 1.000 Zügen, vorher { $earlier }-mal.
   *[other] Noch nicht klar seltener: { $lately }-mal in 1.000 Zügen, vorher { $earlier }-mal.
}
progress-rate = { $lately ->
    [one] Das passiert einmal in 1.000 Zügen.
   *[other] Das passiert { $lately }-mal in 1.000 Zügen.
}
progress-lesson = Lektion: { $title }
progress-positions = Wo es passiert ist
progress-position = { $score ->
    [one] Zug { $number }, Partie mit { $score } Punkt
   *[other] Zug { $number }, Partie mit { $score } Punkten
}
delete-title = Partie löschen?
delete-warning = { $score ->
    [one] Sie hat { $score } Punkt bei Zug { $moves }. Das Löschen ist endgültig. Deine Rekorde bleiben.
   *[other] Sie hat { $score } Punkte bei Zug { $moves }. Das Löschen ist endgültig. Deine Rekorde bleiben.
}
delete-keep = Behalten

## Timeline

timeline-move = Zug { $number } von { $total }
timeline-before = Vor Zug { $number }
timeline-score = { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
}
timeline-scrubber = Zeitleiste mit dem Zustand des Bretts
timeline-play = Start
timeline-back = Voriger
timeline-forward = Nächster
timeline-watch = Noch mal ansehen
timeline-play-on = Ab hier weiterspielen
timeline-edit = Stellung bearbeiten
timeline-hint-in-game = Hier steht gerade eine deiner Partien. Setze sie fort, um einen Tipp zu bekommen.
review-progress = Der Coach analysiert… { $percent } %
review-count = { $points ->
    [0] Der Coach fand keinen Wendepunkt
    [one] Ein Wendepunkt ist unten markiert
   *[other] { $points } Wendepunkte sind unten markiert
}
review-lead = Ab Zug { $number } ging es bergab.
review-lead-last = Der letzte Zug kostete die Partie.
review-lead-spawn = Nach Zug { $number } hattest du Pech.
review-lead-decay = Von Zug { $first } bis { $last } wurde das Brett immer schlechter.
review-lead-luck = Von Zug { $first } bis { $last } hattest du eine Pechsträhne.
review-skill = Können { $skill }
review-list = Wendepunkte
review-entry = { $role ->
    [cause] Zug { $number }: die Ursache
    [end] Zug { $number }: der letzte Zug
    [last-chance] Zug { $number }: die letzte Chance
   *[other] Zug { $number }
}
review-find = Besseren Zug finden
review-tell = Lösung zeigen
review-played = Dein Zug ging { $direction-way }.
review-ask = Du hast { $direction-way } geschoben. Finde auf dem Brett einen besseren Zug.
review-same = { $direction-lead } war dein eigener Zug.
review-no-better = { $direction-lead } ist nicht die Lösung.
review-try-another = Versuch’s anders.
review-found = Ja! { $best-lead } war besser.
review-good = { $direction-lead } geht, { $best-way } auch.
review-better = { $best-lead } war besser.
review-try-again = Ab hier neu versuchen
review-next = Nächster Wendepunkt
review-skip = Überspringen
review-to-end = Zum Fazit
timeline-safe = Sicher
timeline-danger = Gefahr

## Practice

practice-title = Training
practice-course = Der Kurs
practice-up-next = Als Nächstes
practice-start = Start
practice-beyond = Von 2048 bis 8192
practice-puzzles = Rätsel
practice-misses = Verpasste Züge
practice-solved = { $solved } von { $total } gelöst
practice-due = { $count } zu lösen
practice-more = Freies Training
practice-about-misses = Sichere Züge, die du in deinen letzten Partien verpasst hast, werden hier zu Rätseln, bis zu fünf am Tag.
practice-tomorrow = Was du heute nicht gelöst hast, kommt morgen wieder.
exercise-place = { $name } · { $number } von { $total }
exercise-one-answer = Nur ein einziger Startzug gelingt sicher.
exercise-go-on = Bis hier richtig. Weiter so.
exercise-done = Gut gemacht!
exercise-solved-with-help = Das Rätsel kommt morgen wieder, damit du es allein löst.
exercise-failed = So nicht.
exercise-failed-miss = So nicht. Das Rätsel kommt morgen wieder.
exercise-retry = Noch mal
exercise-skip = Auslassen
exercise-next = Weiter

## Games in and out

transfer-open = Öffnen
open-about = Kopiere eine geteilte Nachricht, einen Link oder ein Brett als Text, und füge es hier ein. Auch Partiedateien und Backups gehen.
open-paste = Kopiertes einfügen
open-file = Datei öffnen
transfer-export = Export
transfer-copy = Kopieren
transfer-paste = Einfügen
transfer-copied = Die Partiedatei ist in der Zwischenablage.
transfer-exported = Die Partie wurde exportiert.
transfer-refused = Nichts wurde geöffnet. { $cause }
transfer-no-dialog = Dieser Desktop hat keinen Dateidialog. Kopieren und Einfügen gehen weiterhin, und du kannst eine Datei hierher ziehen.
transfer-no-picker = Dieses Gerät hat keine App zur Dateiauswahl. Kopieren und Einfügen gehen weiterhin.
transfer-interrupted = Android hat das Spiel geschlossen, während du den Speicherort gewählt hast. Die Datei ist daher leer. Speichere sie erneut.
transfer-nothing-sent = Die andere App hat nichts gesendet, was sich öffnen lässt.
clipboard-empty = Die Zwischenablage enthält keinen Text.
clipboard-failed = Das System hat dem Spiel die Zwischenablage verweigert. Versuch es noch mal.
share-failed = Das System hat das Teilen verweigert. Kopieren geht weiterhin.
transfer-share = Teilen
share-text = Partie teilen
share-points = { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
}
share-challenge = Schaffst du mehr?
share-picture = Bild teilen
share-copy-picture = Bild kopieren
share-save-picture = Bild speichern
share-picture-about = Ein Bild vom Brett mit dem Ergebnis
share-picture-copied = Das Bild ist in der Zwischenablage.
share-picture-saved = Das Bild wurde gespeichert.
transfer-shared = Kopiert. Füge es in einen Chat ein.
files-title = Teilen und Dateien
files-share = Mit Freunden teilen

## Shared games

share-daily = Tagespartie { $date }
share-streak = { $days ->
    [one] Serie: { $days } Tag
   *[other] Serie: { $days } Tage
}
share-message =
    2048 · { $kind }
    Punkte: { $score } · Top-Stein: { $tile } · { $moves } · { $help }
share-damaged = Der Code dieser geteilten Partie ist abgeschnitten oder verändert. Lass ihn dir neu schicken, und kopiere ihn ganz.
share-two = Der Text enthält mehrere geteilte Partien. Kopiere nur die gewünschte.
share-one-damaged = { $score ->
    [one] Ein Code darin ist abgeschnitten oder verändert. Der andere wurde geöffnet: { $kind }, { $score } Punkt, { $moves }.
   *[other] Ein Code darin ist abgeschnitten oder verändert. Der andere wurde geöffnet: { $kind }, { $score } Punkte, { $moves }.
}
shared-theirs = Geteilte Partie
shared-yours = Deine
shared-not-played = Noch nicht gespielt
shared-challenge = Schaffst du mehr als { $points }?
shared-no-seed = { $points ->
    [one] Die Partie hat { $points } Punkt.
   *[other] Die Partie hat { $points } Punkte.
}
shared-ahead = Du liegst { $points } vorn.
shared-behind = Du liegst { $points } zurück.
shared-level = Ihr liegt gleichauf.
shared-play = Dieselbe Partie spielen
shared-continue = Deine fortsetzen
shared-watch = Ansehen
opened-title = Partie öffnen?
opened-known = Diese Partie ist schon in deinem Verlauf.
opened-keeps-yours = Deine laufende Partie bleibt im Menü.
outcome-so-far = Bisher { $moves }

## Screen readers

reader-board = Brett
reader-tile = { $tile }, Reihe { $row }, Spalte { $column }
reader-empty = Leer, Reihe { $row }, Spalte { $column }
reader-stepper = Mit links und rechts ändern.
reader-moved = Zug { $direction-way }.
reader-merged = { $points ->
    [one] { $tile } gebaut, für { $points } Punkt.
   *[other] { $tile } gebaut, für { $points } Punkte.
}
reader-spawn = Neue { $tile } in Reihe { $row }, Spalte { $column }.
reader-blocked = Nichts bewegt sich { $direction-way }.
reader-undone = Zug zurückgenommen.
reader-score = Punktestand { $score }.
reader-hint = Tipp: { $direction-way }.

### The coach's review.

## What follows from a move

odds = { $tenths ->
   *[other] in { $tenths } von 10 Fällen
}

harm-ended = { $direction-lead }: Das ist das sichere Ende.
harm-risked-end = { $direction-lead }: Der nächste Stein beendet die Partie zu { $risk } %.
harm-jammed = { $often ->
    [usually] { $direction-lead }: Das Brett verstopft meist binnen acht Zügen.
    [unlucky] { $direction-lead }: Das Brett verstopft mit Pech binnen acht Zügen ({ $odds }).
   *[always] { $direction-lead }: Das Brett verstopft binnen acht Zügen.
}
harm-left-corner = { $often ->
    [usually] { $direction-lead }: Deine { $tile } verlässt die Ecke, und meist rückt ein kleinerer Stein nach.
    [unlucky] { $direction-lead }: Deine { $tile } verlässt die Ecke, und mit Pech rückt ein kleinerer Stein nach ({ $odds }).
   *[always] { $direction-lead }: Deine { $tile } verlässt die Ecke, und ein kleinerer Stein rückt nach.
}
harm-forced-out = { $often ->
    [usually] { $direction-lead }: Deine { $tile } muss meist ihre Ecke verlassen.
    [unlucky] { $direction-lead }: Deine { $tile } muss mit Pech ihre Ecke verlassen ({ $odds }).
   *[always] { $direction-lead }: Deine { $tile } muss ihre Ecke verlassen.
}
harm-no-corner = { $often ->
    [usually] { $direction-lead }: Deine { $tile } kommt meist nicht in die Ecke.
   *[always] { $direction-lead }: Deine { $tile } kommt nicht in die Ecke.
}
harm-off-edge = { $often ->
    [usually] { $direction-lead }: Deine { $tile } wird meist von der Linie deiner großen Steine getrennt.
    [unlucky] { $direction-lead }: Deine { $tile } wird mit Pech von der Linie deiner großen Steine getrennt ({ $odds }).
   *[always] { $direction-lead }: Deine { $tile } wird von der Linie deiner großen Steine getrennt.
}
harm-top-off-edge = { $often ->
    [usually] { $direction-lead }: Deine { $tile } verliert meist ihren Platz am Rand.
    [unlucky] { $direction-lead }: Deine { $tile } verliert mit Pech ihren Platz am Rand ({ $odds }).
   *[always] { $direction-lead }: Deine { $tile } verliert ihren Platz am Rand.
}
harm-blocked = { $often ->
    [usually] { $direction-lead }: Ein kleiner Stein steckt meist zwischen deiner { $tile } und der Ecke fest.
   *[always] { $direction-lead }: Ein kleiner Stein steckt zwischen deiner { $tile } und der Ecke fest.
}
harm-unmade = { $often ->
    [usually] { $direction-lead }: In den nächsten acht Zügen entsteht meist keine neue { $tile }.
   *[always] { $direction-lead }: In den nächsten acht Zügen entsteht keine neue { $tile }.
}
harm-trapped = { $often ->
    [usually] { $direction-lead }: Ein kleiner Stein wird meist neben deiner { $tile } eingemauert.
   *[always] { $direction-lead }: Ein kleiner Stein wird neben deiner { $tile } eingemauert.
}
harm-parted = { $often ->
    [usually] { $direction-lead }: Eine { $half } landet meist abseits deiner { $tile }.
   *[always] { $direction-lead }: Eine { $half } landet abseits deiner { $tile }.
}
benefit-safe = { $direction-lead }: Kein neuer Stein kann die Partie beenden.
benefit-safer = { $direction-lead }: Die Partie endet nur zu { $risk } %.
benefit-goes-on = { $often ->
    [usually] { $direction-lead }: Die Partie geht meist weiter.
   *[always] { $direction-lead }: Die Partie geht weiter.
}
benefit-keeps-corner = { $often ->
    [usually] { $direction-lead }: Deine { $tile } bleibt meist in ihrer Ecke.
   *[always] { $direction-lead }: Deine { $tile } bleibt in ihrer Ecke.
}
benefit-takes-corner = { $often ->
    [usually] { $direction-lead }: Deine { $tile } kommt meist in eine Ecke.
   *[always] { $direction-lead }: Deine { $tile } kommt in eine Ecke.
}
benefit-keeps-edge = { $often ->
    [usually] { $direction-lead }: Deine { $tile } bleibt meist an ihrem Rand.
   *[always] { $direction-lead }: Deine { $tile } bleibt an ihrem Rand.
}
benefit-unblocked = { $often ->
    [usually] { $direction-lead }: Deine { $tile } hat meist freie Bahn.
   *[always] { $direction-lead }: Deine { $tile } hat freie Bahn.
}
benefit-makes = { $often ->
    [usually] { $direction-lead }: Deine Steine verschmelzen meist zu einer neuen { $tile }.
   *[always] { $direction-lead }: Deine Steine verschmelzen zu einer neuen { $tile }.
}
benefit-untrapped = { $often ->
    [usually] { $direction-lead }: Die Steine neben deiner { $tile } bleiben meist frei.
   *[always] { $direction-lead }: Die Steine neben deiner { $tile } bleiben frei.
}
benefit-links = { $often ->
    [usually] { $direction-lead }: Eine { $half } landet meist neben deiner { $tile }.
   *[always] { $direction-lead }: Eine { $half } landet neben deiner { $tile }.
}
why = Warum?
why-title = Die Folgen
why-show = Folgen zeigen
why-again = Noch mal zeigen
why-line = { $direction-lead }
why-bad-luck = { $is_end ->
    [yes] Pech: Eine neue { $tile } beendet die Partie.
   *[no] Pech: eine { $tile } genau an der falschen Stelle.
}
why-over = Die Partie ist vorbei.
why-step = Zug { $number } von { $total }: { $direction-way }
why-start = Der Anfang
verdict-unjudged = Es ging { $played-way }.
verdict-forced = Es ging { $played-way }. Das war der einzige Zug.
verdict-best = Es ging { $played-way }. So würde auch der Coach ziehen.
verdict-fine = Es ging { $played-way }. Das ist so gut wie { $best-way }.
verdict-bold = Es ging { $played-way }. Stark, aber { $best-way } geht es leichter weiter.
verdict-weaker = Es ging { $played-way }. { $best-lead } wirkt etwas besser.
verdict-mistake = Es ging { $played-way }, ein Fehler. { $best-lead } war besser.

## What stands out in a whole game

review-heading = { $role ->
    [cause] Ab hier ging es bergab
    [end] Dieser Zug kostete die Partie
    [last-chance] Die letzte Chance
   *[other] Ein Wendepunkt
}
review-nothing = Es gibt nichts zu analysieren: Noch wurde kein Zug gespielt.
habit-corner = Die Ecke zu verlassen hat dir { $times }-mal geschadet.
habit-forced = { $times }-mal hast du einen neuen Stein über deine Ecke entscheiden lassen.
habit-no-corner = { $times }-mal hast du den Weg in eine Ecke verpasst.
habit-edge = { $times }-mal hast du die Linie deiner großen Steine zerrissen.
habit-chain = { $times }-mal hast du deine Kette zerfallen lassen.
habit-risk = { $times }-mal hast du das Brett ohne Ausweg volllaufen lassen.
habit-name-corner = Die Ecke verlassen
habit-name-forced = Aus der Ecke gedrängt werden
habit-name-no-corner = Den Weg in die Ecke verpassen
habit-name-edge = Die Linie großer Steine zerreißen
habit-name-chain = Die Kette zerfallen lassen
habit-name-risk = Das Brett volllaufen lassen
well-stayed = { $moves ->
    [one] Du hast deinen größten Stein { $moves } Zug lang in einer Ecke gehalten.
   *[other] Du hast deinen größten Stein { $moves } Züge lang in einer Ecke gehalten.
}
well-returned = In Zug { $number } hast du deine { $tile } wieder in eine Ecke geholt.
well-escaped = Bei Zug { $number } war dein Brett voll, und du hast es freigespielt.
well-built = Du kamst bis zur { $tile }.

## Why a hint is good

hint-would-end = „{ $direction }“ würde die Partie beenden
hint-could-end = „{ $direction }“ könnte die Partie beenden
hint-would-leave = „{ $direction }“ würde dich die Ecke kosten
hint-one-fine = „{ $direction }“ geht auch
hint-several-fine = Hier sind mehrere Züge gut
hint-only-move = „{ $direction }“ ist der einzige Zug
hint-no-way-out = Jeder Zug beendet die Partie
hint-gamble = „{ $direction }“ beendet die Partie zu { $risk } %, ist das Risiko aber wert
hint-best-chance = „{ $direction }“ ist am sichersten: Die Partie endet zu { $risk } %
hint-safe = { $direction-lead }: Kein neuer Stein kann die Partie beenden
hint-avoids-jam = { $direction-lead }: Das Brett verstopft nicht
hint-keeps-corner = „{ $direction }“ hält deine { $tile } in ihrer Ecke
hint-guards-corner = { $direction-lead }: Deine { $tile } wird nicht verdrängt
hint-takes-corner = „{ $direction }“ bringt deine { $tile } in eine Ecke
hint-leads-to-corner = „{ $direction }“ öffnet deiner { $tile } den Weg in eine Ecke
hint-keeps-edge = „{ $direction }“ hält deine { $tile } an ihrem Rand
hint-keeps-order = { $direction-lead }: Kleine Steine stören deine { $tile } nicht
hint-leads-to = „{ $direction }“ führt zu einer neuen { $tile }
hint-frees = { $direction-lead }: Neben deiner { $tile } wird nichts eingemauert
hint-links = „{ $direction }“ bringt eine { $half } neben deine { $tile }
hint-merges = „{ $direction }“ verschmilzt { $half } mit { $half }
hint-pairs = „{ $direction }“ bringt { $tile } und { $tile } zusammen
hint-outlook = { $direction-lead } spielt es sich am leichtesten weiter
hint-leave-forced = Deine { $tile } muss weichen, „{ $direction }“ schadet ihr am wenigsten
hint-leave-danger = „{ $direction }“ bewegt deine { $tile }: Bleibt sie, droht das Ende
hint-leave-small = „{ $direction }“ bewegt deine { $tile }: Sonst verstopft das kleine Brett

## Lessons

lesson-corner = Die Ecke
lesson-corner-done = Wähle eine Ecke, und halte sie die ganze Partie über.
lesson-order = Sortiert
lesson-order-idea = Steine, die von der Ecke aus kleiner werden, verschmelzen nacheinander. Baue am kleinen Ende an.
lesson-order-task = Baue eine 256 in der Ecke.
lesson-room = Platz lassen
lesson-room-idea = Jeder Zug bringt einen Stein. Ein Feld gewinnst du nur, wenn zwei Paare verschmelzen. Wird es eng, suche solche Züge.
lesson-room-task = Schaffe sechs leere Felder, und halte die Ecke.
lesson-room-done = Lass dir Zeit, wenn höchstens drei Felder leer sind.
lesson-recover = Die Rettung
lesson-recover-done = Hol dir erst die Ecke zurück. Verschmelzen kann warten.
lesson-left-corner = Dieser Zug hat deine { $tile } aus der Ecke geholt.
lesson-over = Das Brett ist vollgelaufen.
lesson-too-long = Es geht kürzer. „Tipp“ zeigt dir, wie.
lesson-place-corner = { $name ->
    [up-left] oben links
    [up-right] oben rechts
    [down-right] unten rechts
   *[down-left] unten links
}
lesson-place-edge = { $name ->
    [left] linke Spalte
    [right] rechte Spalte
    [up] oberste Reihe
   *[down] unterste Reihe
}
    .dative = { $name ->
        [left] linken Spalte
        [right] rechten Spalte
        [up] obersten Reihe
       *[down] untersten Reihe
    }
lesson-place-line = { $name ->
    [left] Spalte
    [right] Spalte
   *[other] Reihe
}
lesson-corner-idea = Ein großer Stein in der Mitte steht allem im Weg. In einer Ecke stört er nicht, und „{ $left }“ und „{ $down }“ bewegen ihn nie.
lesson-corner-task = Baue eine 64 in der Ecke { $corner }.
lesson-edge = Eine volle { $line }
lesson-edge-idea = Hat die { $edge } eine Lücke, zieht „{ $right }“ den großen Stein weg. Eine volle { $line } rutscht nicht.
lesson-edge-task = Schiebe { $right-way }, ohne die 128 zu bewegen.
lesson-edge-done = Ist die { $line } voll, hast du drei sichere Züge statt zwei.
lesson-order-done = Eine 16 am richtigen Platz hat die ganze { $line } verschmolzen.
lesson-never = Nie { $up-way }
lesson-never-idea = „{ $up }“ zieht deinen großen Stein heraus. Du musst so ziehen, wenn jede { $line } voll oder leer ist und nichts verschmelzen kann.
lesson-never-task = Mach sechs Züge, ohne { $up-way } zu müssen.
lesson-never-done = Nur eine Lücke in einer { $line }? Prüfe vorher, was ein Stein dort bewirkt.
lesson-recover-idea = Eine 2 besetzt die Ecke. Fülle die { $line } der 128, damit sie stillhält, schiebe die { $edge } weg, und rücke nach.
lesson-recover-task = Bring die 128 zurück nach { $corner }.
lesson-refill = Auffüllen
lesson-refill-idea = Verschmelzen große Steine, leert sich die { $edge }. Gerät ein kleiner neben deine 2048, wirst du ihn schwer wieder los.
lesson-refill-task = Bring in der { $edge-dative } eine 128 neben die 2048.
lesson-refill-done = Großes verschmolzen? Erst den größten Stein ausrichten, dann { $down-way }.
lesson-second = Doppelriegel
lesson-second-idea = Nach der 2048 liegen auch in der zweiten { $line } große Steine. Hat sie eine Lücke, zieht „{ $left }“ die Steine weg.
lesson-second-task = Mach aus der 64 an ihrem Platz eine 128.
lesson-second-done = Fülle die zweite { $line }, bevor du an ihr entlangschiebst.
lesson-snake = Die Schlange
lesson-snake-idea = Die Kette biegt am Ende jeder { $line } um und läuft wieder zurück. Baue am kleinen Ende an.
lesson-snake-task = Baue neben deiner 512 eine zweite.
lesson-snake-done = Von hier aus verschmilzt die ganze Schlange zur 8192.
lesson-left-place = Dieser Zug hat deine { $tile } von ihrem Platz geholt.
lesson-forced = Mit diesem Stein geht es nur { $up-way }. Die anderen drei Züge bewegen nichts.

## Puzzles

puzzle-make = { $moves ->
    [one] Baue eine { $tile } in einem Zug, egal welche Steine kommen.
   *[other] Baue eine { $tile } in { $moves } Zügen, egal welche Steine kommen.
}
puzzle-survive = { $moves ->
    [one] Überstehe einen Zug, egal welche Steine kommen.
   *[other] Überstehe { $moves } Züge, egal welche Steine kommen.
}
puzzle-ended = { $direction-lead }: Dieser neue Stein beendet die Partie.
puzzle-doomed = { $direction-lead }, dann dieser Stein: Auch bestes Spiel kann scheitern.
puzzle-too-slow = { $direction-lead }, dann dieser Stein: Auch bestes Spiel kann die { $tile } verfehlen.
puzzle-corner = { $moves ->
    [one] Bring deine { $tile } in einem Zug in eine Ecke, egal welche Steine kommen.
   *[other] Bring deine { $tile } in { $moves } Zügen in eine Ecke, egal welche Steine kommen.
}
puzzle-shut-out = { $direction-lead }, dann dieser Stein: Auch bestes Spiel kann die Ecke verfehlen.
idea-meet = Bahn frei: „{ $direction }“ führt { $half } und { $half } zusammen.
idea-wait = Später verschmelzen: „{ $direction }“ lässt ein Paar liegen, um die Steine für die { $tile } zu ordnen.
idea-line-up = Erst aufreihen: „{ $direction }“ legt { $tile } neben { $tile }.
idea-chain = Beginne am kleinen Ende: „{ $direction }“ startet die Kettenreaktion bis zur { $tile }.
idea-room = Erst Platz schaffen: „{ $direction }“ räumt die meisten Felder.
idea-next-merge = Denk voraus: Erst { $direction-way }, dann verschmilzt wieder etwas, egal was kommt.
idea-two-steps = In Etappen: „{ $direction }“ bringt die { $tile } dahin, wo sie hineinrutschen kann.
idea-clear-way = Erst den Weg räumen: „{ $direction }“ lässt die { $tile } stehen und bewegt die anderen.

## How the spawns fell

luck-very-bad = Du hattest großes Pech mit den neuen Steinen.
luck-bad = Du hattest etwas Pech mit den neuen Steinen.
luck-average = Dein Glück mit den neuen Steinen lag etwa im Schnitt.
luck-good = Du hattest etwas Glück mit den neuen Steinen.
luck-very-good = Du hattest großes Glück mit den neuen Steinen.

### Files and the data folder.

## Any file

file-named = { $file }: { $cause }
file-unreadable = Die Datei lässt sich nicht lesen: { $cause }.
file-unwritable = Die Datei lässt sich nicht schreiben: { $cause }.
file-missing = Die Datei fehlt.
file-empty = Der Inhalt ist leer.
file-not-text = Das ist kein Text in UTF-8 oder UTF-16.
other-kind = { $found } Das Spiel öffnet .2048-Dateien, Backups, geteilte Partien, Bretter als Text und Spielstände einiger anderer 2048-Spiele.
other-not-text = Das ist weder eine Partie noch ein Brett, denn es ist kein Text.
other-too-long = Das ist keine Partiedatei, und mit über 64 KiB ist es zu lang für ein Brett.
other-json = Das ist kein Spielstand: Das JSON hat kein „board“ aus ganzen Zahlen und kein „grid“ mit „score“.
file-too-large = Der Inhalt überschreitet das Limit von 16 MiB.
file-too-much-text = Ohne die Züge gerechnet überschreitet der Inhalt das Limit von 64 KiB.
file-cut-off = Die Datei ist abgeschnitten oder beschädigt.
file-damaged = Die Datei ist beschädigt: { $cause }.
file-newer = Das ist Format { $format } aus einer neueren Version des Spiels. Aktualisiere das Spiel, um es zu öffnen.

## Game files

file-not-toml = Zeile { $line }, „{ $text }“, ist kein gültiges TOML: { $cause }.
file-no-key = Das ist keine Partiedatei: Ein Schlüssel wie „seed“ oder „start“ fehlt.
file-maybe-cut-off = „moves“ fehlt, daher öffnet sich die Partie am Anfang. Falls sie Züge hatte, wurde die Datei abgeschnitten.
key-unknown = Der Schlüssel „{ $key }“ ist unbekannt und wird ignoriert.
keys-unknown = Weitere unbekannte Schlüssel, die ignoriert werden: { $count }.
key-not-number = „{ $key }“ muss eine ganze Zahl von { $low } bis { $high } sein, nicht { $found }.
key-not-flag = „{ $key }“ muss true oder false sein, nicht { $found }.
key-not-origin = „{ $key }“ muss "played", "imported" oder "branched" sein, nicht { $found }.
key-not-like = „{ $key }“ muss wie { $example } geschrieben sein, nicht { $found }.
key-needs = „{ $key }“ ist vorhanden, aber „{ $needed }“ fehlt.
key-size-disagrees = Die Größen widersprechen sich: „rows“ und „columns“ ergeben { $size }, aber „start“ ist { $start }.
moves-letter = Zug { $number } ist „{ $letter }“. Ein Zug ist einer der Buchstaben L, R, U und D.
moves-blocked = Zug { $number } ({ $letter }) ist blockiert: Er ändert nichts, also kann die Partie so nicht gespielt worden sein.
moves-undone-dropped = Die Züge in „undone“ passen nicht zur Partie, daher lässt sich keiner wiederherstellen.
moves-too-many = Die Partie überschreitet das Limit von 10.000.000 Zügen.

## Positions

board-size = Das Brett ist { $rows }×{ $columns }, muss aber 2 bis 10 Reihen und 2 bis 10 Spalten haben.
board-ragged = { $found ->
    [one] Die Reihen sind ungleich lang: Reihe { $row } hat { $found } Feld statt { $usual }.
   *[other] Die Reihen sind ungleich lang: Reihe { $row } hat { $found } Felder statt { $usual }.
}
board-no-tile = Reihe { $row }, Spalte { $column }: { $text } ist kein Stein. Ein Stein ist eine Zweierpotenz von 2 bis 2^30 (1073741824).
board-empty = Auf dem Brett liegt kein Stein.
score-too-high = Die Punktzahl überschreitet das Limit von 2^52.
grid-missing = Kein Brett mit Reihen wie „2 0 0 4“ gefunden.
grid-slip = Reihe { $row }, Spalte { $column } (Zeile { $line }): „{ $text }“ ist weder ein Stein noch ein leeres Feld.
grid-stray-separators = Das Brett wird als { $size } gelesen, weil bloße Trennzeichen am Rand als leere Felder zählen. Entferne sie, wenn es quadratisch sein soll.
json-damaged = Das ist kein Spielstand, oder er wurde verändert: Er lässt sich nur bis Zeile { $line } lesen.
json-cut-off = Das Ende fehlt. Kopiere alles noch einmal, oder lade es neu herunter.
board-two = Der Text enthält mehrere Bretter. Behalte nur das gewünschte, und versuch es noch mal.
grid-joined = Der Text wird als ein Brett der Größe { $size } gelesen. Sollen es mehrere sein, behalte nur eines davon.
grid-line-skipped = Zeile { $line } wird übersprungen, daher ist das Brett { $size }. Ist sie eine leere Reihe, schreibe sie mit Nullen.
web-size = „size“ ist { $size }, aber „cells“ hat nicht die Größe { $size }×{ $size }.
web-misplaced = Der Stein in cells[{ $x }][{ $y }] nennt als „position“ einen anderen Platz.

## Games from other programs

spawns-bad-opening = Die Startsteine sind keine Zweien und Vieren auf verschiedenen Feldern des Bretts.
spawns-outside = Nach Zug { $number } erscheint ein Stein in Reihe { $row }, Spalte { $column }, also außerhalb des Bretts.
spawns-full-cell = Nach Zug { $number } erscheint ein Stein in Reihe { $row }, Spalte { $column }. Das Feld ist besetzt, also kann die Partie so nicht gespielt worden sein.
spawns-no-tile = Auf Zug { $number } folgt keine neue 2 oder 4.
spawns-two-tiles = Auf Zug { $number } folgt mehr als ein neuer Stein.
spawns-without-moves = Die Partie hat mehr „spawns“ als Züge.
spawns-too-many = Die Partie überschreitet das Limit von 3.000.000 neuen Steinen.
verse-refused = Dieses Replay von 2048verse lässt sich nicht öffnen. { $cause }
verse-letter = Zeichen { $number } nach dem Kopf ist „{ $letter }“, was in keinem Replay vorkommt. Öffne die gespeicherte Datei selbst, denn ein Editor kann den Text verändert haben.
verse-link = Dieser Link zu 2048verse enthält keine Stellung mit 9 oder 16 Feldern. Für eine ganze Partie öffne ihr Replay oder füge es ein.
open-fun-refused = Diese Partie aus Open Fun 2048 lässt sich nicht öffnen. { $cause }
open-fun-version = Sie liegt nicht in Version 2 des Formats dieser App vor. Lade sie dort, und teile sie erneut.
open-fun-size = { $count ->
    [one] Ihr Brett hat { $count } Feld. Das ergibt kein Quadrat von 2×2 bis 10×10.
   *[other] Ihr Brett hat { $count } Felder. Das ergibt kein Quadrat von 2×2 bis 10×10.
}
open-fun-too-much-text = Eines ihrer Objekte überschreitet das Limit von 64 KiB.
open-fun-other-end = Die Züge enden nicht in der Stellung, die die Datei als letzte nennt. Vielleicht fehlen einige.

## The data folder

store-set-aside = { $cause } Die Datei bleibt als { $name } erhalten.
store-game-not-restored = Deine letzte Partie lässt sich nicht fortsetzen. { $cause }
store-settings-not-restored = Es gelten die Standardwerte der Einstellungen. { $cause }
store-bests-not-restored = Die Rekorde wurden aus dem Verlauf neu ermittelt. { $cause }
store-progress-not-restored = Das Training beginnt von vorn. { $cause }
store-game-not-opened = Diese Partie lässt sich nicht öffnen. { $cause }
store-games-unreadable = { $count ->
    [one] Eine gespeicherte Partie ist nicht lesbar und bleibt unverändert. { $cause }
   *[other] { $count } gespeicherte Partien sind nicht lesbar und bleiben unverändert. { $cause }
}
store-cannot-save = Die Partie lässt sich nicht speichern: { $cause }. Spiel weiter, sie wird gespeichert, sobald es geht.
store-saving-again = Das Speichern geht wieder, und nichts ist verloren.
store-cannot-delete = Die Partie lässt sich nicht löschen: { $cause }.

## Links and flags

option-size = Eine Größe ist N oder RxC, etwa 5 oder 3x5, mit Seiten von 2 bis 10
option-fours = Der Prozentsatz der Vieren ist eine ganze Zahl von 0 bis 100
option-seed = Ein Seed ist eine ganze Zahl von 0 bis 4294967295
link-value = Im Link steht „{ $value }“ für „{ $key }“: { $rule }.

## Backups

backup = Alles sichern
backup-saved = Partien, Rekorde und Fortschritt stecken in einer Datei. Öffne sie im Spiel, um alles wiederherzustellen.
backup-not-made = Es wurde kein Backup erstellt. { $cause }
backup-restored = { $added ->
    [0] Das Backup ist eingespielt. Alle Partien daraus waren schon da.
    [one] Das Backup ist eingespielt. Eine Partie kam hinzu.
   *[other] Das Backup ist eingespielt. { $added } Partien kamen hinzu.
}
backup-updated = { $updated ->
    [one] Das Backup ist eingespielt. Eine Partie wurde aktualisiert.
   *[other] Das Backup ist eingespielt. { $updated } Partien wurden aktualisiert.
}
backup-added-and-updated = { $added ->
    [one] { $updated ->
        [one] Das Backup ist eingespielt. Eine Partie kam hinzu, eine wurde aktualisiert.
       *[other] Das Backup ist eingespielt. Eine Partie kam hinzu, { $updated } wurden aktualisiert.
    }
   *[other] { $updated ->
        [one] Das Backup ist eingespielt. { $added } Partien kamen hinzu, eine wurde aktualisiert.
       *[other] Das Backup ist eingespielt. { $added } Partien kamen hinzu, { $updated } wurden aktualisiert.
    }
}
backup-partly-restored = { $added ->
    [one] Das Einspielen brach nach einer Partie ab: { $cause }. Schaffe Platz, und öffne das Backup erneut.
   *[other] Das Einspielen brach nach { $added } Partien ab: { $cause }. Schaffe Platz, und öffne das Backup erneut.
}
backup-not-restored = Die Partien aus dem Backup wurden nicht eingespielt. { $cause }
backup-cut-off = Das ist nur der Anfang eines Backups. Kopiere oder lade die ganze Datei noch einmal, und öffne sie dann.
backup-damaged = Dieses Backup wurde verändert oder beschädigt. Öffne eine unveränderte Kopie, oder erstelle mit „Alles sichern“ ein neues.
backup-too-large = Die Datei überschreitet das Limit von 256 MiB für ein Backup.

## In a browser

coach-loading = Der Coach wird geladen…
reader-canvas = 2048. Die Pfeiltasten schieben die Steine, und Tab geht durch die Schaltflächen.
reader-slide = Schiebe { $direction-way }
offline-ready = Offline spielbar
offline-whole = Spiel und Coach funktionieren hier ohne Verbindung.
offline-without-engine = Spiel und Tipps funktionieren hier ohne Verbindung. Die erste Analyse oder das erste Autoplay lädt bis zu 6 MB nach.
update-short = Update
update = Neue Version laden
install = Installieren
keep-title = Partien behalten
keep-promised = Dieser Browser hat zugesagt, deine Partien zu behalten, bis du seine Daten löschst.
keep-back-up = Dieser Browser kann deine Partien löschen, wenn er Platz braucht. Ein Backup schützt sie.
keep-install = Dieser Browser kann deine Partien löschen, wenn er Platz braucht. Installiere das Spiel, oder sichere sie.
keep-week = Dieser Browser löscht deine Partien nach einer Woche ohne Besuch. Auf dem Home-Bildschirm bleiben sie erhalten.
keep-home-screen = Erstelle erst ein Backup. Tippe dann auf „Teilen“ und „Zum Home-Bildschirm“, starte das Spiel dort, und öffne das Backup.
bring-title = Partien mitnehmen
bring-steps = Partien aus dem Browser bleiben dort. Um sie mitzunehmen, öffne im Browser den Verlauf des Spiels und sichere sie. Öffne die Datei dann hier.
bring-open = Backup öffnen
bring-skip = Neu anfangen
web-coach-failed = Der Coach ließ sich nicht laden. Spiel ruhig weiter: Sobald du online bist, folgt ein neuer Versuch.
web-storage-full = Der Speicher des Browsers ist voll, und beim Schließen der Seite gingen deine letzten Züge verloren. Erstelle ein Backup, und lösche ein paar alte Partien
web-storage-forbidden = Der Browser lässt diese Seite nichts speichern. Erstelle ein Backup, bevor du gehst
web-paste-refused = Der Browser hat das Lesen der Zwischenablage verweigert. Füge per Tastatur ein, oder öffne eine Datei.
web-copy-refused = Der Browser hat das Kopieren verweigert. Der Export geht weiterhin.
web-download-refused = Der Browser hat den Download verweigert. Kopieren geht weiterhin.
web-file-unreadable = Der Browser kann das nicht lesen. Vielleicht ist es ein Ordner.

### Outside the game.

## The page while it loads

cover-loading = Wird geladen…
cover-retry = Neuer Versuch
cover-old = Das Spiel braucht WebAssembly und läuft in diesem Browser nicht. Aktualisiere ihn, oder nimm einen anderen.
cover-no-graphics = Das Spiel braucht WebGL2, das in diesem Browser fehlt oder ausgeschaltet ist. Schalte die Grafikbeschleunigung ein, aktualisiere ihn, oder nimm einen anderen.
cover-graphics = Die Grafik des Browsers fällt immer wieder aus. Was gespeichert war, ist sicher. Schließe ein paar Tabs oder Apps, und versuch es noch mal.
cover-download = Das Spiel ließ sich nicht laden. Prüfe deine Verbindung, und versuch es noch mal.
cover-crash = Das Spiel wurde nach einem Fehler beendet. Was gespeichert war, ist sicher. Versuch es noch mal, oder aktualisiere deinen Browser.

## Stores, and a desktop’s list of programs

listing-title = 2048: spielen, besser werden
listing-short = Das Zahlenpuzzle mit Offline-Coach. Ohne Werbung, ohne Berechtigungen.
listing-full =
    Schiebe die Steine, verschmilz gleiche Nachbarn und erreiche die 2048.

    Jeder Zug wird sofort gespeichert, und jede Partie bleibt in deinem Verlauf. Du kannst Züge zurücknehmen, eine Partie noch mal ansehen oder ab jedem Zug weiterspielen.

    Ein Coach gibt dir Tipps, die sich nachvollziehen lassen. Nach der Partie zeigt er, ab wo es bergab ging, und macht aus deinen verpassten Zügen Rätsel. Er funktioniert auch offline.

    • Jeden Tag eine neue Tagespartie für deine Serie
    • Bretter von 3×3 bis 8×8, in drei Modi
    • Sechs Lektionen und Rätsel aus deinen eigenen Partien
    • Teile eine Partie als kurzen Text, damit Freunde sie ansehen oder überbieten
    • Eine einzige Backup-Datei bringt deine Partien auf ein anderes Handy, einen Computer oder in den Browser
    • Fünf Designs, auch bei Farbsehschwäche geeignet, und reduzierte Bewegung
    • Spiele per Touch, Tastatur, Gamepad, TV-Fernbedienung oder TalkBack

    Das Spiel kommt ohne Werbung und Tracking aus, verlangt keine Berechtigungen und zeichnet das Bild nicht neu, während du nachdenkst. Es ist freie Software unter der MIT-Lizenz.
listing-kind = Zahlenpuzzle
listing-summary = Schiebe und verschmilz Steine bis zur 2048
listing-file-kind = 2048-Partie
