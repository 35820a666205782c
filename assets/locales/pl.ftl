### What the game says, in Polish. A language model wrote this translation, and no native speaker has
### read it. To send a correction, see docs/languages.md.
### Teksty gry po polsku. To tłumaczenie napisał model językowy i nie czytał go nikt, dla kogo polski jest
### językiem ojczystym. Jak zgłosić poprawkę, opisuje docs/languages.md.

## Glossary
##
## tile: kafelek. Its number alone is neuter: „twoje 128”.
## top tile: największy kafelek; Kafelek as a label
## board, cell, row, column: plansza, pole, rząd, kolumna
## move, slide: ruch, przesuwać
## merge: łączyć, połączenie
## new tile: nowy kafelek
## chain: łańcuch
## jam: zapychać się
## game: partia; gra for the program
## score, points; best: wynik, punkty or pkt; rekord
## help: pomoc; undo: cofanie; hint: porada
## coach: trener
## review: analiza
## turning point: punkt zwrotny
## skill: precyzja
## habit: nawyk
## Daily: partia dnia
## streak: seria
## par: norma
## mode: tryb
## History: Historia
## backup: kopia zapasowa
## lesson, puzzle: lekcja, zagadka; Practice: Trening
## Left, Right, Up, Down: W lewo, W prawo, W górę, W dół; in a sentence, „ruch w lewo”
## the player: ty, in lower case, and never in a form that shows the player’s gender

## The language itself

language-name = Polski
language-english-name = Polish
language-direction = ltr
language-fonts = Inter
language-page-font = none
language-store-locale = pl-PL

## Shared

back = Wstecz
best = Rekord
best-with-help = Rekord z pomocą
both = { $first } · { $second }
close = Zamknij
goal = Cel
more = Więcej
move-count = { $count ->
    [one] { $count } ruch
    [few] { $count } ruchy
   *[many] { $count } ruchów
}
moves = Ruchy
time = Czas
stopwatch-minutes = { $minutes }:{ $seconds }
stopwatch-hours = { $hours }:{ $minutes }:{ $seconds }
thousands = { $thousands }k
top-tile = Kafelek
delete = Usuń
done = Gotowe
off = Wył.
percent = { $value }%
redo = Ponów
score = Wynik
size = { $rows }×{ $columns }
undo = Cofnij
move-name = { $name ->
    [left] W lewo
    [right] W prawo
    [up] W górę
   *[down] W dół
}
    .way = { $name ->
        [left] w lewo
        [right] w prawo
        [up] w górę
       *[down] w dół
    }

## Kinds of game

kind-no-help = Bez pomocy
kind-with-help = Z pomocą
kind-autoplay = Autopilot
kind-practice = Trening
kind-imported = Nie twoja
kind-second-try = Druga próba
kind-position = Od pozycji
kind-late = Zaległa

## Menu

menu-title = Menu
menu-motto = Przesuwaj. Łącz. Zdobądź 2048.
menu-best = Twój rekord: { $score }
menu-play = Graj
menu-continue = Kontynuuj
menu-new-game = Nowa partia
menu-quit = Wyjdź
quit-title = Nie zapisano
quit-warning = { $moves ->
    [one] Nie udało się zapisać tej partii ({ $moves } ruch) lub którejś wcześniejszej. Skopiuj ją i wklej w bezpiecznym miejscu albo zwolnij trochę pamięci i wyjdź ponownie. Pozostałe są w Historii.
    [few] Nie udało się zapisać tej partii ({ $moves } ruchy) lub którejś wcześniejszej. Skopiuj ją i wklej w bezpiecznym miejscu albo zwolnij trochę pamięci i wyjdź ponownie. Pozostałe są w Historii.
   *[many] Nie udało się zapisać tej partii ({ $moves } ruchów) lub którejś wcześniejszej. Skopiuj ją i wklej w bezpiecznym miejscu albo zwolnij trochę pamięci i wyjdź ponownie. Pozostałe są w Historii.
}
quit-copy = Kopiuj partię
quit-stay = Zostań
options-title = Plansza i tryb
options-fours = { $percent ->
    [0] Każdy nowy kafelek to dwójka.
   *[other] { $percent }% nowych kafelków to czwórki.
}

## The daily game

daily-title = Partia dnia
daily-new = Ta sama dla wszystkich
daily-in-progress = W toku: { $score }
daily-done = Ukończona: { $score }
daily-done-unknown = Ukończona
daily-streak = { $days ->
    [0] Jeszcze bez serii
    [1] Pierwszy dzień serii
   *[other] { $days } dni z rzędu
}
daily-streak-short = { $days ->
    [one] { $days } dzień
    [few] { $days } dni
   *[many] { $days } dni
}
daily-card = { $title }. { $state }. { $streak }. Dni z grą: { $played } z ostatnich 7.
daily-practise = Przećwicz ponownie
daily-deleted = Twoja próba już się odbyła, a jej partię usunięto.
daily-played-late = Po terminie
daily-par = Norma
daily-streak-name = Seria
daily-next = Następna
daily-at-midnight = O północy
daily-now = Teraz
daily-above-par = { $points } powyżej normy, czyli mediany wyników { $players } symulowanych graczy
daily-at-par = Dokładnie norma, czyli mediana wyników { $players } symulowanych graczy
daily-below-par = { $points } poniżej normy, czyli mediany wyników { $players } symulowanych graczy
calendar-title = Kalendarz
calendar-longest = Najdłuższa seria
calendar-earlier = Poprzedni miesiąc
calendar-later = Następny miesiąc
calendar-about = Wybierz opuszczony dzień, aby go rozegrać. Partia będzie oznaczona jako zaległa i nie wydłuży serii.

## Choices

settings-title = Ustawienia
choice-and-value = { $choice }: { $value }
choice-previous = { $choice }, poprzednia wartość
choice-size = Plansza
choice-mode = Tryb
choice-theme = Motyw
choice-language = Język
choice-text-size = Rozmiar tekstu
choice-volume = Głośność
choice-rumble = Wibracje
choice-undo-and-hints = Cofanie i porady
choice-ask-before-help = Pytaj przed użyciem pomocy
choice-animation = Animacje
choice-fullscreen = Pełny ekran
choice-pace = Tempo odtwarzania
choice-clock = Zegar i czasy kafelków
choice-direction-buttons = Przyciski kierunków
mode-classic = Klasyczny
mode-twos = Same dwójki
mode-half = 50% czwórek
mode-other = { $percent }% czwórek
follow-system = Systemowy
theme-name = { $id ->
    [light] Jasny
    [dark] Ciemny
    [warm] Ciepły
    [meadow] Łąka
    [high-contrast] Wysoki kontrast
   *[other] { $name }
}
language-without-font = { $language } (brak czcionki)
language-not-fetched = Nie udało się pobrać języka: { $language }. Gra spróbuje ponownie, gdy będzie połączenie.
no-such-theme = Ustawienia wskazują motyw „{ $name }”, którego nie ma w tej wersji.
animation-slow = Wolne
animation-normal = Zwykłe
animation-fast = Szybkie
pace = { $times }×

## Playing

play-won = Masz { $tile }!
play-next-goal = Następny cel: { $tile }
play-left = Zapisano w Historii
play-left-remark = „Wróć” otwiera partię z wynikiem { $score }.
play-go-back = Wróć
play-helped = To już partia z pomocą
play-helped-remark = Do rekordu liczy się wynik do tej chwili.
consent-title = Grać z pomocą?
consent-helped = Od tej chwili będzie to partia z pomocą, a takie partie mają osobny rekord.
consent-autoplay = Gdy trener wykona ruch, ta partia przestanie się liczyć jako twoja.
consent-finished = Twój wynik zostaje. Dalej zagrasz w kopii tej partii, która liczy się jako partia z pomocą.
consent-never = Nie pytaj więcej
consent-decline = Nie, dziękuję
play-help-is-off = Cofanie i porady wyłączono w Ustawieniach.
play-autoplay-counts = Ta partia nie liczy się już jako twoja.
play-guide-keys = Przesuwaj kafelki strzałkami
play-guide-touch = Przesuwaj kafelki palcem
play-guide-pad = Przesuwaj krzyżakiem
play-guide-merge = Teraz zsuń te dwa ze sobą
play-guide-buttons = Naciśnij strzałkę, by przesunąć kafelki
play-guide-merged = Równe kafelki się łączą
play-guide-goal = Łącz dalej, aż zdobędziesz { $tile }.
play-passed-best = Twój rekord { $score } pobity!
tip-tight = Robi się ciasno?
tip-hint = „Porada” pokaże i wyjaśni dobry ruch.
tip-review = Zobacz punkt zwrotny tej partii i znajdź lepszy ruch
tip-daily = Zagraj partię dnia: dziś wszyscy mają tę samą
play-autoplay = Naciśnij coś, by przejąć grę
play-unsaved = Zapis nie działa
play-hint = Porada
play-new = Nowa
play-pause = Pauza
play-move-limit = Ta partia osiągnęła limit ruchów ({ $limit }), więc tu się kończy.
tools-title = Co teraz?
tools-by-ok = OK pokaże te przyciski
pause-title = Pauza
pause-resume = Wznów
pause-autoplay = Autopilot
pause-review = Bieżąca analiza
pause-help = Jak grać
over-title = Koniec gry
over-won = Koniec gry. Zwycięstwo!
over-record = { $help ->
    [with] Nowy rekord z pomocą!
   *[without] Nowy rekord!
}
over-someone-elses = Nie twoja partia
over-margin = O { $points } więcej niż stary rekord
over-first = { $help ->
    [with] Pierwsza partia z pomocą na tej planszy
   *[without] Twój pierwszy wynik na tej planszy
}
over-place = { $help ->
    [with] { $place }. wynik z { $games } partii z pomocą
   *[without] { $place }. wynik z { $games } partii
}
rival-more = { $rival ->
    [try-before] O { $points } więcej niż w poprzedniej próbie
    [first-try] O { $points } więcej niż w pierwszej próbie
    [own] O { $points } więcej niż w twojej partii
   *[shared] O { $points } więcej niż u rywala
}
rival-same = { $rival ->
    [try-before] Tyle samo co w poprzedniej próbie
    [first-try] Tyle samo co w pierwszej próbie
    [own] Tyle samo co w twojej partii
   *[shared] Tyle samo co u rywala
}
rival-less = { $rival ->
    [try-before] O { $points } mniej niż w poprzedniej próbie
    [first-try] O { $points } mniej niż w pierwszej próbie
    [own] O { $points } mniej niż w twojej partii
   *[shared] O { $points } mniej niż u rywala
}
over-beaten = { $rival ->
    [first-try] Pierwsza próba pobita!
   *[shared] Wynik rywala pobity!
}
pace-ahead = { $rival ->
    [first-try] { $points } pkt przed pierwszą próbą
   *[shared] { $points } pkt przed rywalem
}
pace-level = { $rival ->
    [first-try] Równo z pierwszą próbą
   *[shared] Równo z rywalem
}
pace-behind = { $rival ->
    [first-try] { $points } pkt za pierwszą próbą
   *[shared] { $points } pkt za rywalem
}
over-again = Jeszcze raz
over-review = Analiza
clock-next = Do { $tile }
clock-split = { $tile } w { $time }
clock-faster = O { $gap } szybciej od rekordu
clock-slower = O { $gap } wolniej od rekordu
details-title = Czasy i szczegóły
details-best = Twój rekord
details-against = Rekord { $best } ({ $gap })
details-about-best = Twoje najlepsze czasy pochodzą z partii bez pomocy, na tej planszy i w tym trybie.
details-no-splits = Partia zapisuje czas zdobycia każdego kafelka od 128 wzwyż. Ta nie ma żadnego.

## The board editor

editor-title = Edytor
editor-how = Wybierz pole, a potem kafelek poniżej.
editor-how-keys = Wpisz pierwsze cyfry kafelka lub wybierz go poniżej. Spacja to następne pole.
editor-over = Tu nie ma żadnego ruchu.
editor-empty = Puste
editor-larger = Większe kafelki
editor-smaller = Mniejsze kafelki
editor-undo = Cofnij
editor-turn = Obróć
editor-mirror = Odbij
editor-setup = Plansza
editor-rows = Rzędy
editor-columns = Kolumny
editor-clear = Wyczyść planszę
editor-current = Skopiuj bieżącą partię

## How to play

help-title = Jak grać
help-rules = Przesuwaj wszystkie kafelki naraz. Równe kafelki łączą się, gdy się spotkają. Zdobądź docelowy kafelek, zanim plansza się zapełni.
help-done = Jasne
help-slide = Ruch
help-undo-redo = Cofnij, ponów
help-swipe = Przesuń palcem
help-keys-slide = Strzałki lub mysz
help-keys-undo = { $key }+Z, { $key }+Y
help-keys-hint = T
help-keys-new = N
help-keys-pause = Esc
help-pad-slide = Krzyżak lub lewa gałka
help-remote-slide = Krzyżak
help-button = { $name }
help-two-buttons = { $first }, { $second }
help-pad-undo = Przyciski L i R
help-pad-hint = Górny przycisk
help-pad-new = Lewy przycisk
help-pad-pause = Start

## History

history-title = Historia
history-empty = Tu trafia każda twoja partia, a statystyki pokazują twoje postępy.
history-choose-first = Najpierw wybierz partię z listy.
history-entry = { $score ->
    [one] Powtórka: { $score } punkt, największy kafelek { $tile }, { $kind }, { $when }
    [few] Powtórka: { $score } punkty, największy kafelek { $tile }, { $kind }, { $when }
   *[many] Powtórka: { $score } punktów, największy kafelek { $tile }, { $kind }, { $when }
}
history-latest = Wszystkie
backup-short = Zrób kopię
history-best = Najlepsze
when-today = Dzisiaj
when-yesterday = Wczoraj
when-unknown = Bez daty
figures-without-help = Ukończone partie bez pomocy
figures-with-help = Ukończone partie z pomocą
figures-none = Ukończ partię, a pojawią się tu statystyki.
figures-games = Partie
figures-average = Średnia
figures-seconds = { $seconds } s
figures-minutes = { $minutes } min
figures-hours = { $hours } godz.
figures-reached = Jak często zdobywasz
figures-best-times = Najlepsze czasy
figures-trend = Twoje ostatnie wyniki, od najstarszego: { $scores }
progress-title = Twoje postępy
progress-invitation = Precyzja i rzeczy do poprawy
progress-work-on = Do poprawy: { $habit }
progress-waiting = Trener przegląda twoje partie… { $done } z { $total }
progress-improving = Grasz coraz lepiej
progress-steady = Na razie bez wyraźnych zmian
progress-too-few = Za mało partii, by ocenić trend
progress-about-skill = Precyzja mówi, jak dobrze wybierasz ruchy, bez względu na szczęście. Losowe ruchy dostają 0, a trener 100.
progress-chart = Twoja precyzja w ostatnich partiach, od najstarszej: { $figures }
progress-habit = Twój najgorszy nawyk
progress-no-habit = Nie widać kosztownych nawyków
progress-rarer = { $lately ->
    [one] Zdarza się coraz rzadziej: raz na 1000 ruchów, wcześniej { $earlier }.
    [few] Zdarza się coraz rzadziej: { $lately } razy na 1000 ruchów, wcześniej { $earlier }.
   *[many] Zdarza się coraz rzadziej: { $lately } razy na 1000 ruchów, wcześniej { $earlier }.
}
progress-not-rarer = { $lately ->
    [one] Na razie bez wyraźnego spadku: raz na 1000 ruchów, wcześniej { $earlier }.
    [few] Na razie bez wyraźnego spadku: { $lately } razy na 1000 ruchów, wcześniej { $earlier }.
   *[many] Na razie bez wyraźnego spadku: { $lately } razy na 1000 ruchów, wcześniej { $earlier }.
}
progress-rate = { $lately ->
    [one] Zdarza się raz na 1000 ruchów.
    [few] Zdarza się { $lately } razy na 1000 ruchów.
   *[many] Zdarza się { $lately } razy na 1000 ruchów.
}
progress-lesson = Lekcja: { $title }
progress-positions = Gdzie to się stało
progress-position = Ruch { $number } w partii na { $score } pkt
delete-title = Usunąć tę partię?
delete-warning = Ma { $score } pkt po ruchu { $moves }. Usunięcia nie da się cofnąć. Twoje rekordy zostaną.
delete-keep = Zostaw

## Timeline

timeline-move = Ruch { $number } z { $total }
timeline-before = Przed ruchem { $number }
timeline-score = Wynik { $score }
timeline-scrubber = Oś czasu ze stanem planszy
timeline-play = Odtwórz
timeline-back = Poprzedni
timeline-forward = Następny
timeline-watch = Obejrzyj ponownie
timeline-play-on = Graj od tego miejsca
timeline-edit = Edytuj tę pozycję
timeline-hint-in-game = W tej pozycji stoi jedna z twoich partii. Wróć do niej, aby poprosić o poradę.
review-progress = Trener analizuje… { $percent }%
review-count = { $points ->
    [0] Trener nie znalazł punktu zwrotnego
    [one] Poniżej widać jeden punkt zwrotny
    [few] Poniżej widać { $points } punkty zwrotne
   *[many] Poniżej widać { $points } punktów zwrotnych
}
review-lead = Kłopoty zaczęły się od ruchu { $number }.
review-lead-last = Ostatni ruch przegrał partię.
review-lead-spawn = Po ruchu { $number } dopadł cię pech.
review-lead-decay = Pozycja psuła się stopniowo od ruchu { $first } do { $last }.
review-lead-luck = Od ruchu { $first } do { $last } prześladował cię pech.
review-skill = Precyzja { $skill }
review-list = Punkty zwrotne
review-entry = { $role ->
    [cause] Ruch { $number }: przyczyna
    [end] Ruch { $number }: ostatni ruch
    [last-chance] Ruch { $number }: ostatnia szansa
   *[other] Ruch { $number }
}
review-find = Znajdź lepszy ruch
review-tell = Pokaż odpowiedź
review-played = Tu zagrano { $direction-way }.
review-ask = Zagrano { $direction-way }. Znajdź lepszy ruch i wypróbuj go na planszy.
review-same = { $direction } to twój ruch z partii.
review-no-better = Nie chodzi o ruch { $direction-way }.
review-try-another = Spróbuj innego.
review-found = Tak! Lepiej było { $best-way }.
review-good = Ruch { $direction-way } jest dobry, { $best-way } też.
review-better = Lepiej było { $best-way }.
review-try-again = Spróbuj stąd od nowa
review-next = Kolejny punkt zwrotny
review-skip = Pomiń
review-to-end = Do podsumowania
timeline-safe = Spokój
timeline-danger = Ryzyko

## Practice

practice-title = Trening
practice-course = Kurs
practice-up-next = Przed tobą
practice-start = Zacznij
practice-beyond = Od 2048 do 8192
practice-puzzles = Zagadki
practice-misses = Przeoczone ruchy
practice-solved = Ukończono { $solved } z { $total }
practice-due = Do rozwiązania: { $count }
practice-more = Na własną rękę
practice-about-misses = Niezawodne ruchy przeoczone w ostatnich partiach stają się tu zagadkami, do pięciu dziennie.
practice-tomorrow = Zagadki, których nie udało się dziś rozwiązać, wrócą jutro.
exercise-place = { $name } · { $number } z { $total }
exercise-one-answer = Tylko jeden pierwszy ruch daje pewność.
exercise-go-on = Na razie dobrze. Graj dalej.
exercise-done = Brawo!
exercise-solved-with-help = Zagadka wróci jutro. Rozwiąż ją wtedy samodzielnie.
exercise-failed = Nie tędy droga.
exercise-failed-miss = Nie tędy droga. Zagadka wróci jutro.
exercise-retry = Od nowa
exercise-skip = Pomiń
exercise-next = Dalej

## Games in and out

transfer-open = Otwórz
open-about = Skopiuj wiadomość od znajomych, link lub planszę w formie tekstu i wklej tutaj. Otworzysz też plik partii lub kopię zapasową.
open-paste = Wklej ze schowka
open-file = Otwórz plik
transfer-export = Eksportuj
transfer-copy = Kopiuj
transfer-paste = Wklej
transfer-copied = Plik partii jest w schowku.
transfer-exported = Wyeksportowano partię.
transfer-refused = Niczego nie otwarto. { $cause }
transfer-no-dialog = Ten system nie ma okna wyboru plików. Nadal możesz kopiować, wklejać lub upuścić tu plik.
transfer-no-picker = To urządzenie nie ma aplikacji do wyboru plików. Nadal możesz kopiować i wklejać.
transfer-interrupted = Android zamknął grę podczas wyboru miejsca zapisu, więc plik jest pusty. Zapisz go ponownie.
transfer-nothing-sent = Tamta aplikacja nie wysłała niczego, co da się otworzyć.
clipboard-empty = W schowku nie ma tekstu.
clipboard-failed = System nie pozwolił grze użyć schowka. Spróbuj ponownie.
share-failed = System nie pozwolił wysłać tej partii. Kopiowanie nadal działa.
transfer-share = Wyślij
share-text = Wyślij partię
share-points = { $score ->
    [one] { $score } punkt
    [few] { $score } punkty
   *[many] { $score } punktów
}
share-challenge = Pobijesz ten wynik?
share-picture = Wyślij obraz
share-copy-picture = Kopiuj obraz
share-save-picture = Zapisz obraz
share-picture-about = Obraz planszy z wynikiem
share-picture-copied = Obraz jest w schowku.
share-picture-saved = Zapisano obraz.
transfer-shared = Skopiowano. Wklej na dowolnym czacie.
files-title = Wysyłanie i pliki
files-share = Wyślij znajomym

## Shared games

share-daily = Partia dnia { $date }
share-streak = { $days ->
    [one] Seria: { $days } dzień
    [few] Seria: { $days } dni
   *[many] Seria: { $days } dni
}
share-message =
    2048 · { $kind }
    { $score } pkt · Największy kafelek { $tile } · { $moves } · { $help }
share-damaged = Kod tej udostępnionej partii jest ucięty lub zmieniony. Poproś o niego jeszcze raz i skopiuj go w całości.
share-two = Tu jest kilka udostępnionych partii. Skopiuj tylko wybraną.
share-one-damaged = Jeden z kodów jest ucięty lub zmieniony. Otwarto drugi: { $kind }, { $score } pkt, { $moves }.
shared-theirs = Partia rywala
shared-yours = Twoja
shared-not-played = Nierozegrana
shared-challenge = Pobijesz wynik { $points }?
shared-no-seed = { $points ->
    [one] Rywal ma { $points } punkt.
    [few] Rywal ma { $points } punkty.
   *[many] Rywal ma { $points } punktów.
}
shared-ahead = Masz { $points } pkt przewagi.
shared-behind = Masz { $points } pkt straty.
shared-level = Jest remis.
shared-play = Zagraj tę samą partię
shared-continue = Kontynuuj swoją
shared-watch = Obejrzyj
opened-title = Otworzyć partię?
opened-known = Ta partia jest już w twojej Historii.
opened-keeps-yours = Twoja bieżąca partia zostanie w menu.
outcome-so-far = Na razie { $moves }

## Screen readers

reader-board = Plansza
reader-tile = { $tile }, rząd { $row }, kolumna { $column }
reader-empty = Puste, rząd { $row }, kolumna { $column }
reader-stepper = Zmieniaj strzałkami w lewo i w prawo.
reader-moved = Ruch { $direction-way }.
reader-merged = { $points ->
    [one] Powstaje { $tile }, za { $points } punkt.
    [few] Powstaje { $tile }, za { $points } punkty.
   *[many] Powstaje { $tile }, za { $points } punktów.
}
reader-spawn = Nowy kafelek { $tile }, rząd { $row }, kolumna { $column }.
reader-blocked = Nic nie przesuwa się { $direction-way }.
reader-undone = Cofnięto ruch.
reader-score = Wynik { $score }.
reader-hint = Porada: { $direction-way }.

### The coach's review.

## What follows from a move

odds = { $tenths ->
    [one] { $tenths } raz na 10
    [few] { $tenths } razy na 10
   *[many] { $tenths } razy na 10
}

harm-ended = Ruch { $direction-way } na pewno kończy partię.
harm-risked-end = Po ruchu { $direction-way } ryzyko, że nowy kafelek zakończy partię, to { $risk }%.
harm-jammed = { $often ->
    [usually] Po ruchu { $direction-way } plansza zwykle zapycha się w ciągu 8 ruchów.
    [unlucky] Po ruchu { $direction-way } plansza zapycha się w ciągu 8 ruchów, jeśli masz pecha ({ $odds }).
   *[always] Po ruchu { $direction-way } plansza zapycha się w ciągu 8 ruchów.
}
harm-left-corner = { $often ->
    [usually] Ruch { $direction-way } wyciąga twoje { $tile } z rogu i zwykle wchodzi tam mniejszy kafelek.
    [unlucky] Ruch { $direction-way } wyciąga twoje { $tile } z rogu, a jeśli masz pecha, wchodzi tam mniejszy kafelek ({ $odds }).
   *[always] Ruch { $direction-way } wyciąga twoje { $tile } z rogu i wchodzi tam mniejszy kafelek.
}
harm-forced-out = { $often ->
    [usually] Po ruchu { $direction-way } twoje { $tile } zwykle musi opuścić róg.
    [unlucky] Po ruchu { $direction-way } twoje { $tile } musi opuścić róg, jeśli masz pecha ({ $odds }).
   *[always] Po ruchu { $direction-way } twoje { $tile } musi opuścić róg.
}
harm-no-corner = { $often ->
    [usually] Po ruchu { $direction-way } twoje { $tile } zwykle zostaje poza rogiem.
   *[always] Po ruchu { $direction-way } twoje { $tile } zostaje poza rogiem.
}
harm-off-edge = { $often ->
    [usually] Po ruchu { $direction-way } twoje { $tile } zwykle zostaje odcięte od linii dużych kafelków.
    [unlucky] Po ruchu { $direction-way } twoje { $tile } zostaje odcięte od linii dużych kafelków, jeśli masz pecha ({ $odds }).
   *[always] Po ruchu { $direction-way } twoje { $tile } zostaje odcięte od linii dużych kafelków.
}
harm-top-off-edge = { $often ->
    [usually] Po ruchu { $direction-way } twoje { $tile } zwykle traci miejsce przy krawędzi.
    [unlucky] Po ruchu { $direction-way } twoje { $tile } traci miejsce przy krawędzi, jeśli masz pecha ({ $odds }).
   *[always] Po ruchu { $direction-way } twoje { $tile } traci miejsce przy krawędzi.
}
harm-blocked = { $often ->
    [usually] Po ruchu { $direction-way } mały kafelek zwykle utyka między twoim { $tile } a rogiem.
   *[always] Po ruchu { $direction-way } mały kafelek utyka między twoim { $tile } a rogiem.
}
harm-unmade = { $often ->
    [usually] Po ruchu { $direction-way } zwykle przez 8 ruchów nie powstaje nowe { $tile }.
   *[always] Po ruchu { $direction-way } przez 8 ruchów nie powstaje nowe { $tile }.
}
harm-trapped = { $often ->
    [usually] Po ruchu { $direction-way } mały kafelek zwykle zostaje uwięziony obok twojego { $tile }.
   *[always] Po ruchu { $direction-way } mały kafelek zostaje uwięziony obok twojego { $tile }.
}
harm-parted = { $often ->
    [usually] Po ruchu { $direction-way } kafelek { $half } zwykle nie sąsiaduje z twoim { $tile }.
   *[always] Po ruchu { $direction-way } kafelek { $half } nie sąsiaduje z twoim { $tile }.
}
benefit-safe = Po ruchu { $direction-way } żaden nowy kafelek nie zakończy partii.
benefit-safer = Po ruchu { $direction-way } ryzyko końca to tylko { $risk }%.
benefit-goes-on = { $often ->
    [usually] Po ruchu { $direction-way } partia zwykle trwa dalej.
   *[always] Po ruchu { $direction-way } partia trwa dalej.
}
benefit-keeps-corner = { $often ->
    [usually] Po ruchu { $direction-way } twoje { $tile } zwykle zostaje w rogu.
   *[always] Po ruchu { $direction-way } twoje { $tile } zostaje w rogu.
}
benefit-takes-corner = { $often ->
    [usually] Po ruchu { $direction-way } twoje { $tile } zwykle trafia do rogu.
   *[always] Po ruchu { $direction-way } twoje { $tile } trafia do rogu.
}
benefit-keeps-edge = { $often ->
    [usually] Po ruchu { $direction-way } twoje { $tile } zwykle zostaje przy krawędzi.
   *[always] Po ruchu { $direction-way } twoje { $tile } zostaje przy krawędzi.
}
benefit-unblocked = { $often ->
    [usually] Po ruchu { $direction-way } twoje { $tile } zwykle ma wolną drogę.
   *[always] Po ruchu { $direction-way } twoje { $tile } ma wolną drogę.
}
benefit-makes = { $often ->
    [usually] Po ruchu { $direction-way } kafelki zwykle łączą się w nowe { $tile }.
   *[always] Po ruchu { $direction-way } kafelki łączą się w nowe { $tile }.
}
benefit-untrapped = { $often ->
    [usually] Po ruchu { $direction-way } kafelki obok twojego { $tile } zwykle zostają wolne.
   *[always] Po ruchu { $direction-way } kafelki obok twojego { $tile } zostają wolne.
}
benefit-links = { $often ->
    [usually] Po ruchu { $direction-way } kafelek { $half } zwykle staje obok twojego { $tile }.
   *[always] Po ruchu { $direction-way } kafelek { $half } staje obok twojego { $tile }.
}
why = Dlaczego?
why-title = Co dalej
why-show = Pokaż, co dalej
why-again = Odtwórz znowu
why-line = Po ruchu { $direction-way }
why-bad-luck = { $is_end ->
    [yes] Pech: nowy kafelek { $tile } kończy partię.
   *[no] Pech: { $tile } akurat w złym miejscu.
}
why-over = Koniec partii.
why-step = Ruch { $number } z { $total }: { $direction-way }
why-start = Początek
verdict-unjudged = Zagrano { $played-way }.
verdict-forced = Zagrano { $played-way }. To był jedyny ruch.
verdict-best = Zagrano { $played-way }. Trener zagrałby tak samo.
verdict-fine = Zagrano { $played-way }. To równie dobre jak { $best-way }.
verdict-bold = Zagrano { $played-way }. To mocny ruch, ale po ruchu { $best-way } gra się łatwiej.
verdict-weaker = Zagrano { $played-way }. Ruch { $best-way } wygląda nieco lepiej.
verdict-mistake = Zagrano { $played-way } i to był błąd. Lepiej było { $best-way }.

## What stands out in a whole game

review-heading = { $role ->
    [cause] Tu zaczęły się kłopoty
    [end] Ruch, który przegrał partię
    [last-chance] Ostatnia szansa
   *[other] Punkt zwrotny
}
review-nothing = Nie ma czego analizować: nie wykonano żadnego ruchu.
habit-corner = Wyjście z rogu zaszkodziło ci { $times } razy.
habit-forced = { $times } razy twój ruch uzależnił utrzymanie rogu od nowego kafelka.
habit-no-corner = { $times } razy umknęła ci droga do rogu.
habit-edge = { $times } razy twój ruch rozbił linię dużych kafelków.
habit-chain = { $times } razy twój ruch rozerwał łańcuch kafelków.
habit-risk = { $times } razy plansza zapełniła się i nie było wyjścia.
habit-name-corner = Wychodzenie z rogu
habit-name-forced = Wymuszone wyjścia z rogu
habit-name-no-corner = Przeoczanie drogi do rogu
habit-name-edge = Rozbijanie linii dużych kafelków
habit-name-chain = Rozrywanie łańcucha
habit-name-risk = Zapełnianie planszy
well-stayed = { $moves ->
    [one] Twój największy kafelek stał w rogu przez { $moves } ruch z rzędu.
    [few] Twój największy kafelek stał w rogu przez { $moves } ruchy z rzędu.
   *[many] Twój największy kafelek stał w rogu przez { $moves } ruchów z rzędu.
}
well-returned = W ruchu { $number } udało ci się znów wprowadzić { $tile } do rogu.
well-escaped = W ruchu { $number } plansza była pełna, ale udało ci się ją odblokować.
well-built = Udało ci się dojść do { $tile }.

## Why a hint is good

hint-would-end = Ruch { $direction-way } zakończy partię
hint-could-end = Ruch { $direction-way } może zakończyć partię
hint-would-leave = Ruchem { $direction-way } stracisz róg
hint-one-fine = { $direction } też można
hint-several-fine = Jest tu kilka dobrych ruchów
hint-only-move = { $direction } to jedyny ruch
hint-no-way-out = Każdy ruch kończy partię
hint-gamble = Ruch { $direction-way } to { $risk }% ryzyka końca partii, ale warto je podjąć
hint-best-chance = Najbezpieczniej { $direction-way }: ryzyko końca partii to { $risk }%
hint-safe = Po ruchu { $direction-way } żaden nowy kafelek nie zakończy partii
hint-avoids-jam = Ruch { $direction-way } nie daje planszy się zapchać
hint-keeps-corner = Ruch { $direction-way } trzyma twoje { $tile } w rogu
hint-guards-corner = Ruch { $direction-way } chroni twoje { $tile } przed wypchnięciem
hint-takes-corner = Ruch { $direction-way } stawia twoje { $tile } w rogu
hint-leads-to-corner = Ruch { $direction-way } otwiera twojemu { $tile } drogę do rogu
hint-keeps-edge = Ruch { $direction-way } trzyma twoje { $tile } przy krawędzi
hint-keeps-order = Po ruchu { $direction-way } małe kafelki nie blokują twojego { $tile }
hint-leads-to = Ruch { $direction-way } prowadzi do nowego { $tile }
hint-frees = Po ruchu { $direction-way } nic nie utknie obok twojego { $tile }
hint-links = Ruch { $direction-way } stawia { $half } obok twojego { $tile }
hint-merges = Ruch { $direction-way } łączy dwa kafelki { $half }
hint-pairs = Ruch { $direction-way } stawia { $tile } obok { $tile }
hint-outlook = Po ruchu { $direction-way } najłatwiej grać dalej
hint-leave-forced = Twoje { $tile } musi się ruszyć, a { $direction-way } straci najmniej
hint-leave-danger = Przesuń { $tile } { $direction-way }: jeśli zostanie, grozi koniec partii
hint-leave-small = Przesuń { $tile } { $direction-way }: inaczej mała plansza się zapcha

## Lessons

lesson-corner = Róg
lesson-corner-done = Wybierz jeden róg i trzymaj się go przez całą partię.
lesson-order = Po kolei
lesson-order-idea = Kafelki ułożone malejąco od rogu łączą się jeden po drugim. Dokładaj do najmniejszego.
lesson-order-task = Zbuduj 256 w rogu.
lesson-room = Wolne pola
lesson-room-idea = Każdy ruch dodaje kafelek, więc pole odzyskasz tylko ruchem z dwoma połączeniami. Szukaj takich, gdy robi się ciasno.
lesson-room-task = Dojdź do 6 pustych pól i utrzymaj róg.
lesson-room-done = Nie spiesz się, gdy puste są najwyżej trzy pola.
lesson-recover = Ratunek
lesson-recover-done = Najpierw odzyskaj róg. Łączenie może poczekać.
lesson-left-corner = Ten ruch wyciągnął twoje { $tile } z rogu.
lesson-over = Plansza się zapełniła.
lesson-too-long = Jest krótsza droga. Pokaże ją „Porada”.
lesson-place-corner = { $name ->
    [up-left] lewy górny
    [up-right] prawy górny
    [down-right] prawy dolny
   *[down-left] lewy dolny
}
    .genitive = { $name ->
        [up-left] lewego górnego
        [up-right] prawego górnego
        [down-right] prawego dolnego
       *[down-left] lewego dolnego
    }
    .locative = { $name ->
        [up-left] lewym górnym
        [up-right] prawym górnym
        [down-right] prawym dolnym
       *[down-left] lewym dolnym
    }
lesson-place-edge = { $name ->
    [left] lewa kolumna
    [right] prawa kolumna
    [up] górny rząd
   *[down] dolny rząd
}
    .accusative = { $name ->
        [left] lewą kolumnę
        [right] prawą kolumnę
        [up] górny rząd
       *[down] dolny rząd
    }
    .locative = { $name ->
        [left] lewej kolumnie
        [right] prawej kolumnie
        [up] górnym rzędzie
       *[down] dolnym rzędzie
    }
lesson-place-line = { $name ->
    [left] kolumna
    [right] kolumna
   *[other] rząd
}
    .gender = { $name ->
        [left] feminine
        [right] feminine
       *[other] masculine
    }
    .accusative = { $name ->
        [left] kolumnę
        [right] kolumnę
       *[other] rząd
    }
    .genitive = { $name ->
        [left] kolumny
        [right] kolumny
       *[other] rzędu
    }
    .locative = { $name ->
        [left] kolumnie
        [right] kolumnie
       *[other] rzędzie
    }
lesson-corner-idea = Duży kafelek na środku wszystkiemu zawadza. W rogu nie przeszkadza, a ruchy { $left-way } i { $down-way } nigdy go nie przesuną.
lesson-corner-task = Zbuduj 64 w { $corner-locative } rogu.
lesson-edge = { $line-gender ->
    [feminine] Pełna { $line }
   *[masculine] Pełny { $line }
}
lesson-edge-idea = { $line-gender ->
    [feminine] Dopóki { $edge } ma lukę, ruch { $right-way } wyciąga duży kafelek. Pełna { $line } się nie przesunie.
   *[masculine] Dopóki { $edge } ma lukę, ruch { $right-way } wyciąga duży kafelek. Pełny { $line } się nie przesunie.
}
lesson-edge-task = Zagraj { $right-way }, nie ruszając 128.
lesson-edge-done = { $line-gender ->
    [feminine] Gdy { $line } jest pełna, masz trzy bezpieczne ruchy, a nie dwa.
   *[masculine] Gdy { $line } jest pełny, masz trzy bezpieczne ruchy, a nie dwa.
}
lesson-order-done = { $line-gender ->
    [feminine] Jedno 16 w dobrym miejscu połączyło całą { $line-accusative }.
   *[masculine] Jedno 16 w dobrym miejscu połączyło cały { $line-accusative }.
}
lesson-never = Nigdy { $up-way }
lesson-never-idea = { $line-gender ->
    [feminine] Ruch { $up-way } wyciąga duży kafelek. Nie masz wyboru, gdy każda { $line } jest pełna lub pusta i nic się nie łączy.
   *[masculine] Ruch { $up-way } wyciąga duży kafelek. Nie masz wyboru, gdy każdy { $line } jest pełny lub pusty i nic się nie łączy.
}
lesson-never-task = Zrób sześć ruchów, nie musząc grać { $up-way }.
lesson-never-done = Zanim zostawisz jedną lukę w { $line-locative }, pomyśl, co będzie, gdy trafi tam kafelek.
lesson-recover-idea = Dwójka zajęła róg. Zapełnij { $line-accusative } ze 128, by je unieruchomić, odsuń { $edge-accusative } i wejdź do rogu.
lesson-recover-task = Sprowadź 128 do { $corner-genitive } rogu.
lesson-refill = Odbudowa
lesson-refill-idea = Duże połączenie opróżnia { $edge-accusative }. Mały kafelek, który wejdzie obok twojego 2048, trudno potem wyciągnąć.
lesson-refill-task = Ustaw 128 obok 2048, w { $edge-locative }.
lesson-refill-done = Po dużym połączeniu ustaw największy kafelek, zanim zagrasz { $down-way }.
lesson-second = Druga blokada
lesson-second-idea = { $line-gender ->
    [feminine] Po 2048 duże kafelki stoją też w drugiej { $line-locative }. Dopóki ma ona lukę, ruch { $left-way } je odciąga.
   *[masculine] Po 2048 duże kafelki stoją też w drugim { $line-locative }. Dopóki ma on lukę, ruch { $left-way } je odciąga.
}
lesson-second-task = Zamień 64 w 128 tam, gdzie stoi.
lesson-second-done = { $line-gender ->
    [feminine] Zapełnij drugą { $line-accusative }, zanim zagrasz wzdłuż niej.
   *[masculine] Zapełnij drugi { $line-accusative }, zanim zagrasz wzdłuż niego.
}
lesson-snake = Wąż
lesson-snake-idea = { $line-gender ->
    [feminine] Łańcuch zakręca na końcu każdej { $line-genitive } i biegnie z powrotem. Buduj przy jego ogonie.
   *[masculine] Łańcuch zakręca na końcu każdego { $line-genitive } i biegnie z powrotem. Buduj przy jego ogonie.
}
lesson-snake-task = Zbuduj 512 obok tego, które już masz.
lesson-snake-done = Teraz cały wąż połączy się w 8192.
lesson-left-place = Ten ruch wyciągnął twoje { $tile } z jego miejsca.
lesson-forced = Po tym kafelku zostaje tylko ruch { $up-way }. Trzy pozostałe nic nie przesuną.

## Puzzles

puzzle-make = { $moves ->
    [one] Zbuduj { $tile } w jednym ruchu, cokolwiek się pojawi.
    [few] Zbuduj { $tile } w { $moves } ruchach, cokolwiek się pojawi.
   *[many] Zbuduj { $tile } w { $moves } ruchach, cokolwiek się pojawi.
}
puzzle-survive = { $moves ->
    [one] Przetrwaj jeden ruch, cokolwiek się pojawi.
    [few] Przetrwaj { $moves } ruchy, cokolwiek się pojawi.
   *[many] Przetrwaj { $moves } ruchów, cokolwiek się pojawi.
}
puzzle-ended = Po ruchu { $direction-way } ten nowy kafelek kończy partię.
puzzle-doomed = Po ruchu { $direction-way } i tym kafelku nawet najlepsze ruchy mogą przegrać.
puzzle-too-slow = Po ruchu { $direction-way } i tym kafelku nawet najlepsze ruchy mogą nie dać { $tile }.
puzzle-corner = { $moves ->
    [one] Wprowadź { $tile } do rogu w jednym ruchu, cokolwiek się pojawi.
    [few] Wprowadź { $tile } do rogu w { $moves } ruchach, cokolwiek się pojawi.
   *[many] Wprowadź { $tile } do rogu w { $moves } ruchach, cokolwiek się pojawi.
}
puzzle-shut-out = Po ruchu { $direction-way } i tym kafelku nawet najlepsze ruchy nie gwarantują rogu.
idea-meet = Utoruj drogę: ruch { $direction-way } pozwala spotkać się obu { $half }.
idea-wait = Nie łącz od razu: ruch { $direction-way } odkłada połączenie, by ustawić kafelki pod { $tile }.
idea-line-up = Najpierw ustaw: ruch { $direction-way } stawia { $tile } obok { $tile }.
idea-chain = Zacznij od małych: ruch { $direction-way } uruchamia połączenia, które dają { $tile }.
idea-room = Zrób miejsce: ruch { $direction-way } zwalnia najwięcej pól.
idea-next-merge = Przewiduj: po ruchu { $direction-way } masz kolejne połączenie, cokolwiek się pojawi.
idea-two-steps = Krok po kroku: ruch { $direction-way } stawia { $tile } tam, skąd może się wsunąć.
idea-clear-way = Najpierw utoruj drogę: ruch { $direction-way } nie rusza { $tile }, a przesuwa resztę.

## How the spawns fell

luck-very-bad = Nowe kafelki wypadały bardzo pechowo.
luck-bad = Nowe kafelki wypadały trochę pechowo.
luck-average = Nowe kafelki wypadały mniej więcej przeciętnie.
luck-good = Nowe kafelki wypadały raczej szczęśliwie.
luck-very-good = Nowe kafelki wypadały bardzo szczęśliwie.

### Files and the data folder.

## Any file

file-named = { $file }: { $cause }
file-unreadable = Nie można odczytać pliku: { $cause }.
file-unwritable = Nie można zapisać pliku: { $cause }.
file-missing = Brak pliku.
file-empty = W środku nic nie ma.
file-not-text = To nie jest tekst w UTF-8 ani UTF-16.
other-kind = { $found } Gra otwiera pliki .2048, kopie zapasowe, udostępnione partie, plansze w formie tekstu i zapisy z niektórych innych gier 2048.
other-not-text = To nie partia ani plansza, bo to nie jest tekst.
other-too-long = To nie plik partii, a ponad 64 KiB to za dużo na planszę.
other-json = To nie zapis partii: w tym JSON-ie nie ma „board” z liczbami całkowitymi ani „grid” ze „score”.
file-too-large = Rozmiar przekracza limit 16 MiB.
file-too-much-text = Rozmiar, nie licząc ruchów, przekracza limit 64 KiB.
file-cut-off = Plik jest ucięty lub uszkodzony.
file-damaged = Plik jest uszkodzony: { $cause }.
file-newer = To format { $format }, z nowszej wersji gry. Zaktualizuj grę, aby go otworzyć.

## Game files

file-not-toml = Wiersz { $line }, „{ $text }”, to niepoprawny TOML: { $cause }.
file-no-key = To nie plik partii: nie ma klucza takiego jak „seed” czy „start”.
file-maybe-cut-off = Brak klucza „moves”, więc partia otwiera się na początku. Jeśli miała ruchy, plik został ucięty.
key-unknown = Klucz „{ $key }” jest nieznany i zostaje pominięty.
keys-unknown = Inne pominięte nieznane klucze: { $count }.
key-not-number = „{ $key }” musi być liczbą całkowitą od { $low } do { $high }, a nie { $found }.
key-not-flag = „{ $key }” musi mieć wartość true lub false, a nie { $found }.
key-not-origin = „{ $key }” musi mieć wartość "played", "imported" lub "branched", a nie { $found }.
key-not-like = „{ $key }” musi mieć postać taką jak { $example }, a nie { $found }.
key-needs = Jest „{ $key }”, ale brakuje „{ $needed }”.
key-size-disagrees = Rozmiary się nie zgadzają: „rows” i „columns” dają { $size }, a „start” ma { $start }.
moves-letter = Ruch { $number } to „{ $letter }”. Ruch zapisuje się jedną z liter L, R, U i D.
moves-blocked = Ruch { $number } ({ $letter }) jest zablokowany: niczego nie zmienia, więc tej partii nie dało się rozegrać.
moves-undone-dropped = Ruchy w „undone” nie pasują do partii, więc nie ma czego ponowić.
moves-too-many = Partia przekracza limit 10 000 000 ruchów.

## Positions

board-size = Plansza ma rozmiar { $rows }×{ $columns }, a musi mieć od 2 do 10 rzędów i od 2 do 10 kolumn.
board-ragged = { $found ->
    [one] Rzędy są nierówne: rząd { $row } ma { $found } pole, a nie { $usual }.
    [few] Rzędy są nierówne: rząd { $row } ma { $found } pola, a nie { $usual }.
   *[many] Rzędy są nierówne: rząd { $row } ma { $found } pól, a nie { $usual }.
}
board-no-tile = Rząd { $row }, kolumna { $column }: { $text } to nie kafelek. Kafelek to potęga dwójki od 2 do 2^30 (1073741824).
board-empty = Na planszy nie ma kafelków.
score-too-high = Wynik przekracza limit 2^52.
grid-missing = Nie znaleziono planszy z rzędami takimi jak „2 0 0 4”.
grid-slip = Rząd { $row }, kolumna { $column } (wiersz { $line }): „{ $text }” to ani kafelek, ani puste pole.
grid-stray-separators = Planszę odczytano jako { $size }, bo same separatory na jej brzegu liczą się jako puste pola. Usuń je, jeśli ma być kwadratowa.
json-damaged = To nie zapis partii albo został zmieniony: da się go odczytać tylko do wiersza { $line }.
json-cut-off = Brakuje końca. Skopiuj lub pobierz całość jeszcze raz.
board-two = Tekst zawiera więcej niż jedną planszę. Zostaw tę, o którą ci chodzi, i spróbuj ponownie.
grid-joined = Tekst odczytano jako jedną planszę { $size }. Jeśli miało ich być więcej, zostaw tylko jedną.
grid-line-skipped = Pominięto wiersz { $line }, więc plansza ma rozmiar { $size }. Jeśli to pusty rząd, zapisz go zerami.
web-size = „size” wynosi { $size }, ale „cells” nie ma rozmiaru { $size }×{ $size }.
web-misplaced = Kafelek w cells[{ $x }][{ $y }] podaje w „position” inne miejsce.

## Games from other programs

spawns-bad-opening = Początkowe kafelki nie są dwójkami i czwórkami na osobnych polach planszy.
spawns-outside = Po ruchu { $number } kafelek pojawia się w rzędzie { $row }, kolumnie { $column }, czyli poza planszą.
spawns-full-cell = Po ruchu { $number } kafelek pojawia się w rzędzie { $row }, kolumnie { $column }, na zajętym polu, więc tej partii nie dało się rozegrać.
spawns-no-tile = Po ruchu { $number } nie pojawia się nowa dwójka ani czwórka.
spawns-two-tiles = Po ruchu { $number } pojawia się więcej niż jeden nowy kafelek.
spawns-without-moves = Wpisów w „spawns” jest więcej niż ruchów.
spawns-too-many = Partia przekracza limit 3 000 000 nowych kafelków.
verse-refused = Nie można otworzyć tej powtórki z 2048verse. { $cause }
verse-letter = Znak { $number } po nagłówku to „{ $letter }”, a takiego nie ma w żadnej powtórce. Otwórz sam zapisany plik, bo edytor mógł zmienić tekst.
verse-link = Ten link do 2048verse nie zawiera pozycji o 9 ani 16 polach. Aby wczytać całą partię, otwórz lub wklej jej powtórkę.
open-fun-refused = Nie można otworzyć tej partii z Open Fun 2048. { $cause }
open-fun-version = Nie jest zapisana w wersji 2 formatu tamtej aplikacji. Wczytaj ją tam i udostępnij ponownie.
open-fun-size = { $count ->
    [one] Jej plansza ma { $count } pole, co nie daje kwadratu od 2×2 do 10×10.
    [few] Jej plansza ma { $count } pola, co nie daje kwadratu od 2×2 do 10×10.
   *[many] Jej plansza ma { $count } pól, co nie daje kwadratu od 2×2 do 10×10.
}
open-fun-too-much-text = Jeden z jej obiektów przekracza limit 64 KiB.
open-fun-other-end = Ruchy nie prowadzą do pozycji, którą plik podaje jako ostatnią, więc części może brakować.

## The data folder

store-set-aside = { $cause } Plik zachowano jako { $name }.
store-game-not-restored = Nie można kontynuować ostatniej partii. { $cause }
store-settings-not-restored = Gra używa ustawień domyślnych. { $cause }
store-bests-not-restored = Rekordy odtworzono z Historii. { $cause }
store-progress-not-restored = Trening zaczyna się od nowa. { $cause }
store-game-not-opened = Nie można otworzyć tej partii. { $cause }
store-games-unreadable = { $count ->
    [one] Nie można odczytać jednej zapisanej partii. Pozostaje nietknięta. { $cause }
    [few] Nie można odczytać { $count } zapisanych partii. Pozostają nietknięte. { $cause }
   *[many] Nie można odczytać { $count } zapisanych partii. Pozostają nietknięte. { $cause }
}
store-cannot-save = Nie można zapisać partii: { $cause }. Graj dalej, a zapisze się, gdy tylko będzie to możliwe.
store-saving-again = Zapis znów działa i nic nie przepadło.
store-cannot-delete = Nie można usunąć partii: { $cause }.

## Links and flags

option-size = rozmiar to N lub RxC, na przykład 5 lub 3x5, a każdy bok ma od 2 do 10 pól
option-fours = procent czwórek to liczba całkowita od 0 do 100
option-seed = ziarno to liczba całkowita od 0 do 4294967295
link-value = Link podaje „{ $value }” jako „{ $key }”: { $rule }.

## Backups

backup = Zrób kopię zapasową
backup-saved = Twoje partie, rekordy i postępy są w jednym pliku. Otwórz go w grze, aby je przywrócić.
backup-not-made = Nie utworzono kopii zapasowej. { $cause }
backup-restored = { $added ->
    [0] Przywrócono kopię zapasową. Wszystkie jej partie już tu były.
    [one] Przywrócono kopię zapasową. Dodano jedną partię.
    [few] Przywrócono kopię zapasową. Dodano { $added } partie.
   *[many] Przywrócono kopię zapasową. Dodano { $added } partii.
}
backup-updated = { $updated ->
    [one] Przywrócono kopię zapasową. Zaktualizowano jedną partię.
    [few] Przywrócono kopię zapasową. Zaktualizowano { $updated } partie.
   *[many] Przywrócono kopię zapasową. Zaktualizowano { $updated } partii.
}
backup-added-and-updated = { $added ->
    [one] { $updated ->
        [one] Przywrócono kopię zapasową. Dodano jedną partię i zaktualizowano jedną.
        [few] Przywrócono kopię zapasową. Dodano jedną partię i zaktualizowano { $updated }.
       *[many] Przywrócono kopię zapasową. Dodano jedną partię i zaktualizowano { $updated }.
    }
    [few] { $updated ->
        [one] Przywrócono kopię zapasową. Dodano { $added } partie i zaktualizowano jedną.
        [few] Przywrócono kopię zapasową. Dodano { $added } partie i zaktualizowano { $updated }.
       *[many] Przywrócono kopię zapasową. Dodano { $added } partie i zaktualizowano { $updated }.
    }
   *[many] { $updated ->
        [one] Przywrócono kopię zapasową. Dodano { $added } partii i zaktualizowano jedną.
        [few] Przywrócono kopię zapasową. Dodano { $added } partii i zaktualizowano { $updated }.
       *[many] Przywrócono kopię zapasową. Dodano { $added } partii i zaktualizowano { $updated }.
    }
}
backup-partly-restored = { $added ->
    [one] Przywracanie przerwano po jednej partii: { $cause }. Zwolnij miejsce i otwórz kopię ponownie.
    [few] Przywracanie przerwano po { $added } partiach: { $cause }. Zwolnij miejsce i otwórz kopię ponownie.
   *[many] Przywracanie przerwano po { $added } partiach: { $cause }. Zwolnij miejsce i otwórz kopię ponownie.
}
backup-not-restored = Nie przywrócono partii z kopii zapasowej. { $cause }
backup-cut-off = To tylko początek kopii zapasowej. Skopiuj lub pobierz cały plik jeszcze raz i otwórz go.
backup-damaged = Ta kopia zapasowa jest zmieniona lub uszkodzona. Otwórz niezmienioną albo utwórz nową przyciskiem „Zrób kopię zapasową”.
backup-too-large = Rozmiar przekracza limit 256 MiB dla kopii zapasowej.

## In a browser

coach-loading = Pobieranie trenera…
reader-canvas = 2048. Strzałki przesuwają kafelki, a Tab przechodzi między przyciskami.
reader-slide = Przesuń { $direction-way }
offline-ready = Działa offline
offline-whole = Gra i trener działają tu bez połączenia.
offline-without-engine = Gra i porady działają tu bez połączenia. Pierwsza analiza lub autopilot pobierze jeszcze do 6 MB.
update-short = Aktualizuj
update = Przejdź na nową wersję
install = Zainstaluj
keep-title = Zachowaj partie
keep-promised = Ta przeglądarka obiecała przechowywać twoje partie, dopóki nie wyczyścisz jej danych.
keep-back-up = Ta przeglądarka może usunąć twoje partie, gdy zabraknie jej miejsca. Ochroni je kopia zapasowa.
keep-install = Ta przeglądarka może usunąć twoje partie, gdy zabraknie jej miejsca. Zainstaluj grę lub zrób kopię zapasową.
keep-week = Ta przeglądarka usuwa twoje partie po tygodniu bez odwiedzin. Na ekranie początkowym są zachowywane.
keep-home-screen = Najpierw zrób kopię. Potem stuknij w „Udostępnij” i „Do ekranu początkowego”, uruchom stamtąd grę i otwórz kopię.
bring-title = Przenieś partie
bring-steps = Partie rozegrane w przeglądarce zostają w niej. Aby je przenieść, otwórz tam Historię gry i zrób kopię zapasową. Potem otwórz ten plik tutaj.
bring-open = Otwórz kopię
bring-skip = Zacznij od nowa
web-coach-failed = Nie udało się pobrać trenera. Graj dalej: gra spróbuje ponownie, gdy będzie połączenie.
web-storage-full = pamięć przeglądarki jest pełna i po zamknięciu strony stracisz ostatnie ruchy, więc zrób kopię zapasową i usuń kilka starych partii
web-storage-forbidden = przeglądarka nie pozwala tej stronie niczego zapisać, więc przed wyjściem zrób kopię zapasową
web-paste-refused = Przeglądarka nie pozwoliła grze odczytać schowka. Wklej za pomocą klawiatury lub otwórz plik.
web-copy-refused = Przeglądarka nie pozwoliła grze kopiować. Eksport nadal działa.
web-download-refused = Przeglądarka nie rozpoczęła pobierania. Kopiowanie nadal działa.
web-file-unreadable = Przeglądarka nie może tego odczytać. Być może to folder.

### Outside the game.

## The page while it loads

cover-loading = Wczytywanie…
cover-retry = Spróbuj ponownie
cover-old = Ta przeglądarka nie uruchomi gry, która wymaga WebAssembly. Zaktualizuj ją lub użyj innej.
cover-no-graphics = Gra wymaga WebGL2, a ta przeglądarka go nie ma lub go wyłączyła. Włącz w niej akcelerację grafiki, zaktualizuj ją lub użyj innej.
cover-graphics = Grafika przeglądarki wciąż zawodzi. Zapisane dane są bezpieczne. Zamknij kilka kart lub aplikacji i spróbuj ponownie.
cover-download = Nie udało się pobrać gry. Sprawdź połączenie i spróbuj ponownie.
cover-crash = Gra zatrzymała się z powodu błędu. Zapisane dane są bezpieczne. Spróbuj ponownie lub zaktualizuj przeglądarkę.

## Stores, and a desktop’s list of programs

listing-title = 2048: graj coraz lepiej
listing-short = Łamigłówka z kafelkami i trenerem offline. Bez reklam i bez uprawnień.
listing-full =
    Przesuwaj kafelki, łącz równe sobie i zdobądź 2048.

    Każdy ruch zapisuje się od razu, a każda partia zostaje w Historii. Możesz cofać ruchy, obejrzeć partię ponownie albo grać dalej od dowolnego ruchu.

    Trener daje porady, które łatwo zrozumieć. Po partii pokazuje, gdzie zaczęły się kłopoty, a przeoczone ruchy zamienia w zagadki. Działa bez internetu.

    • Codziennie nowa partia dnia i seria do utrzymania
    • Plansze od 3×3 do 8×8, w trzech trybach
    • Sześć lekcji oraz zagadki z twoich własnych partii
    • Udostępnij partię jako kilka linijek tekstu, by znajomi mogli ją obejrzeć lub pobić twój wynik
    • Jeden plik kopii zapasowej przeniesie partie na inny telefon, komputer lub do przeglądarki
    • Pięć motywów czytelnych także przy daltonizmie oraz ograniczenie animacji
    • Graj dotykiem, klawiaturą, padem, pilotem telewizora lub z TalkBack

    Gra nie ma reklam, nie śledzi cię, nie prosi o żadne uprawnienia i nie odświeża obrazu, gdy myślisz. To wolne oprogramowanie na licencji MIT.
listing-kind = Łamigłówka z kafelkami
listing-summary = Przesuwaj i łącz kafelki, aby zdobyć 2048
listing-file-kind = Partia 2048
