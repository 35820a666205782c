### What the game says, in French. A language model wrote this translation, and no native speaker has
### read it. To send a correction, see docs/languages.md.
### Ce que dit le jeu, en français. Un modèle de langage a écrit cette traduction, et aucun locuteur natif
### ne l’a relue. Pour envoyer une correction, voir docs/languages.md.

## Glossary
##
## tile: tuile (masculine when its number names it, as in “ton 128”)
## top tile: tuile max (in a sentence, plus grosse tuile)
## board, cell, row, column: grille, case, ligne, colonne
## move, slide: coup, glisser
## merge: fusionner, fusion
## new tile: nouvelle tuile
## chain: chaîne
## jam: se bloquer
## game: partie (the program is le jeu)
## score, points; best: score, points; record
## help: aide (undo is annuler, and a hint is un indice)
## coach: coach
## review: analyse
## turning point: tournant
## skill: maîtrise
## habit: habitude
## Daily: défi du jour (for short, Défi)
## streak: série
## par: repère
## mode: mode
## History: Historique
## backup: sauvegarde (to save is enregistrer)
## lesson, puzzle: leçon, énigme (Practice is Exercices)
## Left, Right, Up, Down: Gauche, Droite, Haut, Bas (as verbs, aller à gauche, aller à droite, monter, descendre)
## the player: tu, with no word that depends on the player’s gender

## The language itself

language-name = Français
language-english-name = French
language-direction = ltr
language-fonts = Inter
language-page-font = none
language-store-locale = fr-FR

## Shared

back = Retour
best = Record
best-with-help = Record avec aide
both = { $first } · { $second }
close = Fermer
goal = Objectif
more = Plus
move-count = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
moves = Coups
time = Temps
stopwatch-minutes = { $minutes }:{ $seconds }
stopwatch-hours = { $hours }:{ $minutes }:{ $seconds }
thousands = { $thousands }k
top-tile = Tuile max
delete = Supprimer
done = Terminé
off = Sans
percent = { $value } %
redo = Rétablir
score = Score
size = { $rows }×{ $columns }
undo = Annuler
move-name = { $name ->
    [left] Gauche
    [right] Droite
    [up] Haut
   *[down] Bas
}
    .way = { $name ->
        [left] à gauche
        [right] à droite
        [up] vers le haut
       *[down] vers le bas
    }
    .verb = { $name ->
        [left] aller à gauche
        [right] aller à droite
        [up] monter
       *[down] descendre
    }
    .subject = { $name ->
        [left] Aller à gauche
        [right] Aller à droite
        [up] Monter
       *[down] Descendre
    }
    .if = { $name ->
        [left] Si tu vas à gauche
        [right] Si tu vas à droite
        [up] Si tu montes
       *[down] Si tu descends
    }

## Kinds of game

kind-no-help = Sans aide
kind-with-help = Avec aide
kind-autoplay = Jeu auto
kind-practice = Entraînement
kind-imported = Pas à toi
kind-second-try = Second essai
kind-position = Départ libre
kind-late = En retard

## Menu

menu-title = Menu
menu-motto = Glisse. Fusionne. Vise 2048.
menu-best = Ton record : { $score }
menu-play = Jouer
menu-continue = Continuer
menu-new-game = Nouvelle partie
menu-quit = Quitter
quit-title = Non enregistrée
quit-warning = { $moves ->
    [one] Cette partie de { $moves } coup, ou une précédente, n’a pas pu être enregistrée. Copie-la et colle-la en lieu sûr, ou libère de la place et quitte à nouveau. Les autres sont dans l’Historique.
   *[other] Cette partie de { $moves } coups, ou une précédente, n’a pas pu être enregistrée. Copie-la et colle-la en lieu sûr, ou libère de la place et quitte à nouveau. Les autres sont dans l’Historique.
}
quit-copy = Copier la partie
quit-stay = Rester
options-title = Grille et mode
options-fours = { $percent ->
    [0] Chaque nouvelle tuile est un 2.
   *[other] { $percent } % des nouvelles tuiles sont des 4.
}

## The daily game

daily-title = Défi
daily-new = La même partie pour tous
daily-in-progress = En cours : { $score }
daily-done = Terminé : { $score }
daily-done-unknown = Terminé
daily-streak = { $days ->
    [0] Pas encore de série
    [one] Jour { $days } de ta série
   *[other] { $days } jours de suite
}
daily-streak-short = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
daily-card = { $played ->
    [one] { $title }. { $state }. { $streak }. { $played } jour joué sur les 7 derniers.
   *[other] { $title }. { $state }. { $streak }. { $played } jours joués sur les 7 derniers.
}
daily-practise = S’entraîner encore
daily-deleted = Tu as déjà fait ton essai, et la partie a été supprimée.
daily-played-late = Joué en retard
daily-par = Repère
daily-streak-name = Série
daily-next = Défi suivant
daily-at-midnight = À minuit
daily-now = Disponible
daily-above-par = { $players ->
    [one] { $points } de plus que le repère, score médian de { $players } joueur simulé
   *[other] { $points } de plus que le repère, score médian de { $players } joueurs simulés
}
daily-at-par = { $players ->
    [one] Pile le repère, score médian de { $players } joueur simulé
   *[other] Pile le repère, score médian de { $players } joueurs simulés
}
daily-below-par = { $players ->
    [one] { $points } de moins que le repère, score médian de { $players } joueur simulé
   *[other] { $points } de moins que le repère, score médian de { $players } joueurs simulés
}
calendar-title = Calendrier
calendar-longest = Meilleure série
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-about = Choisis un jour manqué pour le jouer. Il sera noté en retard et ne comptera pas dans ta série.

## Choices

settings-title = Réglages
choice-and-value = { $choice } : { $value }
choice-previous = { $choice }, valeur précédente
choice-size = Grille
choice-mode = Mode
choice-theme = Thème
choice-language = Langue
choice-text-size = Taille du texte
choice-volume = Volume
choice-rumble = Vibrations
choice-undo-and-hints = Annulation, indices
choice-ask-before-help = Confirmer la première aide
choice-animation = Animation
choice-fullscreen = Plein écran
choice-pace = Vitesse de lecture
choice-clock = Chrono et temps par tuile
choice-direction-buttons = Boutons fléchés
mode-classic = Classique
mode-twos = Que des 2
mode-half = 50 % de 4
mode-other = { $percent } % de 4
follow-system = Système
theme-name = { $id ->
    [light] Clair
    [dark] Sombre
    [warm] Chaud
    [meadow] Prairie
    [high-contrast] Contrasté
   *[other] { $name }
}
language-without-font = { $language } (sans police)
language-not-fetched = La langue « { $language } » n’a pas pu être téléchargée. Le jeu réessaiera au retour de la connexion.
no-such-theme = Les réglages demandent le thème « { $name } », absent de cette version.
animation-slow = Lente
animation-normal = Normale
animation-fast = Rapide
pace = ×{ $times }

## Playing

play-won = Tu as atteint { $tile } !
play-next-goal = Objectif suivant : { $tile }
play-left = Gardée dans l’Historique
play-left-remark = { $score ->
    [one] « Revenir » rouvre ta partie à { $score } point.
   *[other] « Revenir » rouvre ta partie à { $score } points.
}
play-go-back = Revenir
play-helped = C’est désormais une partie avec aide
play-helped-remark = Le score acquis compte pour ton record.
consent-title = Jouer avec aide ?
consent-helped = À partir d’ici, cette partie compterait parmi tes parties avec aide, qui ont leur propre record.
consent-autoplay = Dès que le coach a joué un coup, cette partie ne compte plus comme la tienne.
consent-finished = Ton résultat reste acquis. Tu continuerais sur une copie, qui compte comme une partie avec aide.
consent-never = Ne plus demander
consent-decline = Non, merci
play-help-is-off = Annulation et indices sont désactivés dans les Réglages.
play-autoplay-counts = Cette partie n’est plus la tienne.
play-guide-keys = Joue avec les touches fléchées
play-guide-touch = Balaie pour bouger les tuiles
play-guide-pad = Joue avec la croix
play-guide-merge = Maintenant, réunis ces deux-là
play-guide-buttons = Appuie sur une flèche pour jouer
play-guide-merged = Les tuiles égales fusionnent
play-guide-goal = Fusionne encore, jusqu’à { $tile }.
play-passed-best = Tu as battu ton record de { $score } !
tip-tight = Tu manques de place ?
tip-hint = « Indice » montre un bon coup et l’explique.
tip-review = Vois où la partie a basculé, et trouve un meilleur coup
tip-daily = Tente le défi du jour : la même partie pour tous
play-autoplay = Appuie pour prendre la main
play-unsaved = Non enregistrée
play-hint = Indice
play-new = Nouvelle
play-pause = Pause
play-move-limit = { $limit ->
    [one] Cette partie a atteint la limite de { $limit } coup et s’arrête ici.
   *[other] Cette partie a atteint la limite de { $limit } coups et s’arrête ici.
}
tools-title = Que faire ?
tools-by-ok = Appuie sur OK pour ces boutons
pause-title = Pause
pause-resume = Reprendre
pause-autoplay = Jeu auto
pause-review = Analyser jusqu’ici
pause-help = Guide
over-title = Partie finie
over-won = Partie finie, et gagnée !
over-record = { $help ->
    [with] Nouveau record avec aide !
   *[without] Nouveau record !
}
over-someone-elses = Pas ta partie
over-margin = { $points } de plus que ton ancien record
over-first = { $help ->
    [with] Ta première partie avec aide sur cette grille
   *[without] Ton premier résultat sur cette grille
}
over-place = { $help ->
    [with] { $games ->
        [one] N° { $place } sur { $games } partie avec aide
       *[other] N° { $place } de tes { $games } parties avec aide
    }
   *[without] { $games ->
        [one] N° { $place } sur { $games } partie
       *[other] N° { $place } de tes { $games } parties
    }
}
rival-more = { $rival ->
    [try-before] { $points } de plus qu’à l’essai précédent
    [first-try] { $points } de plus qu’au premier essai
    [own] { $points } de plus que ta partie
   *[shared] { $points } de plus que sa partie
}
rival-same = { $rival ->
    [try-before] Même score qu’à l’essai précédent
    [first-try] Même score qu’au premier essai
    [own] Même score que ta partie
   *[shared] Même score que sa partie
}
rival-less = { $rival ->
    [try-before] { $points } de moins qu’à l’essai précédent
    [first-try] { $points } de moins qu’au premier essai
    [own] { $points } de moins que ta partie
   *[shared] { $points } de moins que sa partie
}
over-beaten = { $rival ->
    [first-try] Premier essai battu !
   *[shared] Tu as battu son score !
}
pace-ahead = { $rival ->
    [first-try] { $points } d’avance sur ton premier essai
   *[shared] { $points } d’avance sur sa partie
}
pace-level = { $rival ->
    [first-try] À égalité avec ton premier essai
   *[shared] À égalité avec sa partie
}
pace-behind = { $rival ->
    [first-try] { $points } de retard sur ton premier essai
   *[shared] { $points } de retard sur sa partie
}
over-again = Rejouer
over-review = Analyse
clock-next = Vers { $tile }
clock-split = { $tile } en { $time }
clock-faster = { $gap } d’avance sur ton record
clock-slower = { $gap } de retard sur ton record
details-title = Temps et détails
details-best = Ton record
details-against = Record { $best } ({ $gap })
details-about-best = Tes meilleurs temps viennent des parties sans aide, sur cette grille et dans ce mode.
details-no-splits = Une partie note le temps mis pour chaque tuile à partir de 128. Celle-ci n’en a aucun.

## The board editor

editor-title = Éditeur
editor-how = Choisis une case, puis sa tuile en bas.
editor-how-keys = Tape les premiers chiffres d’une tuile, ou choisis-la en bas. Espace : case suivante.
editor-over = Aucun coup n’est possible ici.
editor-empty = Vide
editor-larger = Grosses tuiles
editor-smaller = Petites tuiles
editor-undo = Annuler
editor-turn = Tourner
editor-mirror = Inverser
editor-setup = Grille
editor-rows = Lignes
editor-columns = Colonnes
editor-clear = Vider la grille
editor-current = Copier ma partie en cours

## How to play

help-title = Comment jouer
help-rules = Fais glisser toutes les tuiles à la fois. Deux tuiles égales fusionnent en se heurtant. Atteins l’objectif avant de remplir la grille.
help-done = Compris
help-slide = Glisser
help-undo-redo = Annuler, rétablir
help-swipe = Balaie l’écran
help-keys-slide = Flèches ou souris
help-keys-undo = { $key }+Z, { $key }+Y
help-keys-hint = T
help-keys-new = N
help-keys-pause = Échap
help-pad-slide = Croix ou stick gauche
help-remote-slide = Flèches
help-button = { $name }
help-two-buttons = { $first }, { $second }
help-pad-undo = Boutons de tranche
help-pad-hint = Bouton du haut
help-pad-new = Bouton de gauche
help-pad-pause = Start

## History

history-title = Historique
history-empty = Toutes tes parties sont gardées ici, avec des statistiques qui montrent tes progrès.
history-choose-first = Choisis d’abord une partie dans la liste.
history-entry = { $score ->
    [one] Revoir : { $score } point, tuile max { $tile }, { $kind }, { $when }
   *[other] Revoir : { $score } points, tuile max { $tile }, { $kind }, { $when }
}
history-latest = Toutes
backup-short = Sauvegarde
history-best = Meilleures
when-today = Aujourd’hui
when-yesterday = Hier
when-unknown = Sans date
figures-without-help = Tes parties finies, sans aide
figures-with-help = Tes parties finies, avec aide
figures-none = Termine une partie pour voir tes statistiques ici.
figures-games = Parties
figures-average = Moyenne
figures-seconds = { $seconds } s
figures-minutes = { $minutes } min
figures-hours = { $hours } h
figures-reached = Tes taux de réussite
figures-best-times = Tes meilleurs temps
figures-trend = Tes derniers scores, du plus ancien au plus récent : { $scores }
progress-title = Tes progrès
progress-invitation = Ta maîtrise, et quoi travailler
progress-work-on = À corriger : { $habit }
progress-waiting = Le coach étudie tes parties… { $done } sur { $total }
progress-improving = Tu progresses
progress-steady = Pas encore d’évolution nette
progress-too-few = Trop peu de parties pour juger
progress-about-skill = La maîtrise mesure la qualité de tes coups, chance mise à part. Jouer au hasard donne 0, et le coach obtient 100.
progress-chart = Ta maîtrise dans tes dernières parties, de la plus ancienne à la plus récente : { $figures }
progress-habit = Ta pire habitude
progress-no-habit = Aucune mauvaise habitude ne ressort
progress-rarer = { $lately ->
   *[other] C’est plus rare : { $lately } fois sur 1 000 coups, contre { $earlier } avant.
}
progress-not-rarer = { $lately ->
   *[other] Pas encore de baisse nette : { $lately } fois sur 1 000 coups, contre { $earlier } avant.
}
progress-rate = { $lately ->
   *[other] Cela arrive { $lately } fois sur 1 000 coups.
}
progress-lesson = Leçon : { $title }
progress-positions = Où c’est arrivé
progress-position = { $score ->
    [one] Coup { $number }, partie à { $score } point
   *[other] Coup { $number }, partie à { $score } points
}
delete-title = Supprimer la partie ?
delete-warning = { $score ->
    [one] Elle compte { $score } point au coup { $moves }. La suppression est définitive. Tes records sont conservés.
   *[other] Elle compte { $score } points au coup { $moves }. La suppression est définitive. Tes records sont conservés.
}
delete-keep = Garder

## Timeline

timeline-move = Coup { $number } sur { $total }
timeline-before = Avant le coup { $number }
timeline-score = Score { $score }
timeline-scrubber = Fil de la partie, avec l’état de la grille
timeline-play = Lecture
timeline-back = Précédent
timeline-forward = Suivant
timeline-watch = Revoir la partie
timeline-play-on = Reprendre d’ici
timeline-edit = Modifier la position
timeline-hint-in-game = Une de tes parties en est à cette position. Continue-la pour demander un indice.
review-progress = Le coach analyse… { $percent } %
review-count = { $points ->
    [0] Le coach n’a trouvé aucun tournant
    [one] { $points } tournant est marqué ci-dessous
   *[other] { $points } tournants sont marqués ci-dessous
}
review-lead = Les ennuis ont commencé au coup { $number }.
review-lead-last = Le dernier coup a coûté la partie.
review-lead-spawn = La malchance a frappé après le coup { $number }.
review-lead-decay = La grille s’est dégradée du coup { $first } au coup { $last }.
review-lead-luck = La malchance s’est acharnée du coup { $first } au coup { $last }.
review-skill = Maîtrise { $skill }
review-list = Tournants
review-entry = { $role ->
    [cause] Coup { $number } : la cause
    [end] Coup { $number } : le dernier coup
    [last-chance] Coup { $number } : la dernière chance
   *[other] Coup { $number }
}
review-find = Trouver un meilleur coup
review-tell = Voir la réponse
review-played = Ici, tu as joué { $direction-way }.
review-ask = Tu as joué { $direction-way }. Trouve un meilleur coup et essaie-le sur la grille.
review-same = { $direction-subject }, c’est ce que tu as joué.
review-no-better = { $direction-subject } n’est pas la solution.
review-try-another = Essaie encore.
review-found = Oui ! Mieux valait { $best-verb }.
review-good = { $direction-subject } convient, { $best-verb } aussi.
review-better = Mieux valait { $best-verb }.
review-try-again = Réessayer d’ici
review-next = Tournant suivant
review-skip = Passer celui-ci
review-to-end = Voir le bilan
timeline-safe = Sûr
timeline-danger = Danger

## Practice

practice-title = Exercices
practice-course = Le cours
practice-up-next = À suivre
practice-start = Démarrer
practice-beyond = De 2048 à 8192
practice-puzzles = Énigmes
practice-misses = Tes coups manqués
practice-solved = Fait : { $solved } sur { $total }
practice-due = { $count } à résoudre
practice-more = En autonomie
practice-about-misses = Les coups sûrs manqués dans tes dernières parties deviennent ici des énigmes, jusqu’à cinq par jour.
practice-tomorrow = Les coups que tu n’as pas trouvés aujourd’hui reviendront demain.
exercise-place = { $name } · { $number } sur { $total }
exercise-one-answer = Un seul premier coup garantit la réussite.
exercise-go-on = Bien jusqu’ici. Continue.
exercise-done = Bravo !
exercise-solved-with-help = L’énigme revient demain, à résoudre sans aide.
exercise-failed = Pas comme ça.
exercise-failed-miss = Pas comme ça. L’énigme revient demain.
exercise-retry = Réessayer
exercise-skip = Passer
exercise-next = Suivant

## Games in and out

transfer-open = Ouvrir
open-about = Copie le message d’un ami, un lien ou une grille en texte, et colle-le ici. Tu peux aussi ouvrir un fichier de partie ou une sauvegarde.
open-paste = Coller le texte copié
open-file = Ouvrir un fichier
transfer-export = Exporter
transfer-copy = Copier
transfer-paste = Coller
transfer-copied = La partie est dans le presse-papiers.
transfer-exported = La partie a été exportée.
transfer-refused = Rien n’a été ouvert. { $cause }
transfer-no-dialog = Ce bureau n’a pas de sélecteur de fichiers. Tu peux toujours copier, coller, ou déposer un fichier ici.
transfer-no-picker = Cet appareil n’a pas d’appli pour choisir un fichier. Tu peux toujours copier et coller.
transfer-interrupted = Android a fermé le jeu pendant que tu choisissais où enregistrer : le fichier est vide. Enregistre-le à nouveau.
transfer-nothing-sent = L’autre appli n’a rien envoyé qui puisse être ouvert.
clipboard-empty = Le presse-papiers ne contient pas de texte.
clipboard-failed = Le système a refusé au jeu l’accès au presse-papiers. Réessaie.
share-failed = Le système a refusé de partager cette partie. Tu peux toujours la copier.
transfer-share = Partager
share-text = Partager la partie
share-points = { $score ->
    [one] { $score } point
   *[other] { $score } points
}
share-challenge = Feras-tu mieux ?
share-picture = Partager l’image
share-copy-picture = Copier l’image
share-save-picture = Enregistrer
share-picture-about = Une image de la grille et du score
share-picture-copied = L’image est dans le presse-papiers.
share-picture-saved = L’image a été enregistrée.
transfer-shared = Copié. Colle-le dans une discussion.
files-title = Partage et fichiers
files-share = Partager avec un ami

## Shared games

share-daily = Défi du { $date }
share-streak = { $days ->
    [one] Série de { $days } jour
   *[other] Série de { $days } jours
}
share-message =
    2048 · { $kind }
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    } · Tuile max { $tile } · { $moves } · { $help }
share-damaged = Le code de cette partie partagée est tronqué ou modifié. Redemande-le et copie-le en entier.
share-two = Il y a là au moins deux parties partagées. Copie celle que tu veux.
share-one-damaged = { $score ->
    [one] Un des codes est tronqué ou modifié. L’autre a été ouvert : { $kind }, { $score } point, { $moves }.
   *[other] Un des codes est tronqué ou modifié. L’autre a été ouvert : { $kind }, { $score } points, { $moves }.
}
shared-theirs = Sa partie
shared-yours = La tienne
shared-not-played = Pas encore jouée
shared-challenge = Feras-tu mieux que { $points } ?
shared-no-seed = { $points ->
    [one] Son score : { $points } point.
   *[other] Son score : { $points } points.
}
shared-ahead = { $points ->
    [one] Tu as { $points } point d’avance.
   *[other] Tu as { $points } points d’avance.
}
shared-behind = { $points ->
    [one] Tu as { $points } point de retard.
   *[other] Tu as { $points } points de retard.
}
shared-level = Vous êtes à égalité.
shared-play = Jouer la même partie
shared-continue = Continuer ma partie
shared-watch = Regarder
opened-title = Ouvrir la partie ?
opened-known = Cette partie est déjà dans ton Historique.
opened-keeps-yours = Ta partie en cours reste dans le menu.
outcome-so-far = { $moves } jusqu’ici

## Screen readers

reader-board = Grille
reader-tile = { $tile }, ligne { $row }, colonne { $column }
reader-empty = Vide, ligne { $row }, colonne { $column }
reader-stepper = Gauche et droite changent la valeur.
reader-moved = Coup { $direction-way }.
reader-merged = { $points ->
    [one] Fusion en { $tile }, pour { $points } point.
   *[other] Fusion en { $tile }, pour { $points } points.
}
reader-spawn = Nouveau { $tile }, ligne { $row }, colonne { $column }.
reader-blocked = Rien ne peut glisser { $direction-way }.
reader-undone = Coup annulé.
reader-score = Score { $score }.
reader-hint = Indice : { $direction-way }.

### The coach's review.

## What follows from a move

odds = { $tenths ->
   *[other] { $tenths } fois sur 10
}

harm-ended = { $direction-subject } termine forcément la partie.
harm-risked-end = { $direction-if }, la tuile suivante a { $risk } % de risque de terminer la partie.
harm-jammed = { $often ->
    [usually] { $direction-if }, la grille se bloque en général d’ici huit coups.
    [unlucky] { $direction-if }, la malchance peut bloquer la grille d’ici huit coups ({ $odds }).
   *[always] { $direction-if }, la grille se bloque d’ici huit coups.
}
harm-left-corner = { $often ->
    [usually] { $direction-subject } sort ton { $tile } de son coin, et une tuile plus petite prend en général sa place.
    [unlucky] { $direction-subject } sort ton { $tile } de son coin, où la malchance peut amener une tuile plus petite ({ $odds }).
   *[always] { $direction-subject } sort ton { $tile } de son coin, et une tuile plus petite prend sa place.
}
harm-forced-out = { $often ->
    [usually] { $direction-if }, ton { $tile } est en général chassé de son coin.
    [unlucky] { $direction-if }, la malchance peut chasser ton { $tile } de son coin ({ $odds }).
   *[always] { $direction-if }, ton { $tile } est chassé de son coin.
}
harm-no-corner = { $often ->
    [usually] { $direction-if }, ton { $tile } reste en général hors du coin.
   *[always] { $direction-if }, ton { $tile } reste hors du coin.
}
harm-off-edge = { $often ->
    [usually] { $direction-if }, ton { $tile } est en général coupé de ta rangée de grosses tuiles.
    [unlucky] { $direction-if }, la malchance peut couper ton { $tile } de ta rangée de grosses tuiles ({ $odds }).
   *[always] { $direction-if }, ton { $tile } est coupé de ta rangée de grosses tuiles.
}
harm-top-off-edge = { $often ->
    [usually] { $direction-if }, ton { $tile } perd en général sa place au bord.
    [unlucky] { $direction-if }, ton { $tile } peut par malchance perdre sa place au bord ({ $odds }).
   *[always] { $direction-if }, ton { $tile } perd sa place au bord.
}
harm-blocked = { $often ->
    [usually] { $direction-if }, une petite tuile se coince en général entre ton { $tile } et le coin.
   *[always] { $direction-if }, une petite tuile se coince entre ton { $tile } et le coin.
}
harm-unmade = { $often ->
    [usually] { $direction-if }, tu n’as en général aucun nouveau { $tile } d’ici huit coups.
   *[always] { $direction-if }, tu n’as aucun nouveau { $tile } d’ici huit coups.
}
harm-trapped = { $often ->
    [usually] { $direction-if }, une petite tuile finit en général enfermée à côté de ton { $tile }.
   *[always] { $direction-if }, une petite tuile finit enfermée à côté de ton { $tile }.
}
harm-parted = { $often ->
    [usually] { $direction-if }, un { $half } finit en général séparé de ton { $tile }.
   *[always] { $direction-if }, un { $half } finit séparé de ton { $tile }.
}
benefit-safe = { $direction-if }, aucune nouvelle tuile n’est fatale.
benefit-safer = { $direction-if }, le risque de perdre tombe à { $risk } %.
benefit-goes-on = { $often ->
    [usually] { $direction-if }, la partie continue en général.
   *[always] { $direction-if }, la partie continue.
}
benefit-keeps-corner = { $often ->
    [usually] { $direction-if }, ton { $tile } reste en général dans son coin.
   *[always] { $direction-if }, ton { $tile } reste dans son coin.
}
benefit-takes-corner = { $often ->
    [usually] { $direction-if }, ton { $tile } atteint en général un coin.
   *[always] { $direction-if }, ton { $tile } atteint un coin.
}
benefit-keeps-edge = { $often ->
    [usually] { $direction-if }, ton { $tile } reste en général au bord.
   *[always] { $direction-if }, ton { $tile } reste au bord.
}
benefit-unblocked = { $often ->
    [usually] { $direction-if }, ton { $tile } a en général la voie libre.
   *[always] { $direction-if }, ton { $tile } a la voie libre.
}
benefit-makes = { $often ->
    [usually] { $direction-if }, tes tuiles forment en général un nouveau { $tile }.
   *[always] { $direction-if }, tes tuiles forment un nouveau { $tile }.
}
benefit-untrapped = { $often ->
    [usually] { $direction-if }, les voisines de ton { $tile } restent en général libres.
   *[always] { $direction-if }, les voisines de ton { $tile } restent libres.
}
benefit-links = { $often ->
    [usually] { $direction-if }, un { $half } finit en général à côté de ton { $tile }.
   *[always] { $direction-if }, un { $half } finit à côté de ton { $tile }.
}
why = Pourquoi ?
why-title = La suite
why-show = Voir la suite
why-again = Revoir
why-line = Coup { $direction-way }
why-bad-luck = { $is_end ->
    [yes] Malchance : un nouveau { $tile } termine la partie.
   *[no] Malchance : un { $tile } pile au mauvais endroit.
}
why-over = La partie est finie.
why-step = Coup { $number } sur { $total } : { $direction }
why-start = Au départ
verdict-unjudged = Coup joué : { $played-way }.
verdict-forced = Coup joué : { $played-way }. C’était le seul possible.
verdict-best = Coup joué : { $played-way }. Le coach ferait pareil.
verdict-fine = Coup joué : { $played-way }. { $best-subject } vaut autant.
verdict-bold = Coup joué : { $played-way }. C’est fort, mais { $best-verb } facilite la suite.
verdict-weaker = Coup joué : { $played-way }. { $best-subject } semble un peu mieux.
verdict-mistake = Coup joué : { $played-way }. Erreur : mieux valait { $best-verb }.

## What stands out in a whole game

review-heading = { $role ->
    [cause] Le début des ennuis
    [end] Le coup qui a coûté la partie
    [last-chance] La dernière chance
   *[other] Un tournant
}
review-nothing = Rien à analyser : aucun coup n’a été joué.
habit-corner = Quitter ton coin t’a coûté cher { $times } fois.
habit-forced = Tu as laissé { $times } fois une nouvelle tuile décider du sort de ton coin.
habit-no-corner = Tu as manqué { $times } fois l’accès à un coin.
habit-edge = Tu as cassé { $times } fois ta rangée de grosses tuiles.
habit-chain = Tu as laissé { $times } fois ta chaîne se défaire.
habit-risk = Tu as laissé { $times } fois la grille se remplir sans issue.
habit-name-corner = Quitter ton coin
habit-name-forced = Te faire chasser de ton coin
habit-name-no-corner = Manquer l’accès à un coin
habit-name-edge = Casser ta rangée de grosses tuiles
habit-name-chain = Laisser ta chaîne se défaire
habit-name-risk = Laisser la grille se remplir
well-stayed = { $moves ->
    [one] Tu as gardé ta plus grosse tuile dans un coin pendant { $moves } coup.
   *[other] Tu as gardé ta plus grosse tuile dans un coin { $moves } coups de suite.
}
well-returned = Au coup { $number }, tu as ramené ton { $tile } dans un coin.
well-escaped = Ta grille était pleine au coup { $number }, et tu l’as dégagée.
well-built = Tu as construit un { $tile }.

## Why a hint is good

hint-would-end = { $direction-subject } terminerait la partie
hint-could-end = { $direction-subject } pourrait terminer la partie
hint-would-leave = { $direction-subject } te coûterait le coin
hint-one-fine = { $direction-subject } convient aussi
hint-several-fine = Plusieurs coups conviennent ici
hint-only-move = { $direction-subject } est le seul coup
hint-no-way-out = Tout coup termine la partie
hint-gamble = { $direction-subject } peut terminer la partie ({ $risk } %), mais vaut ce risque
hint-best-chance = { $direction-subject } est le plus sûr : { $risk } % de risque de perdre
hint-safe = { $direction-if }, aucune nouvelle tuile n’est fatale
hint-avoids-jam = { $direction-subject } évite de bloquer la grille
hint-keeps-corner = { $direction-subject } garde ton { $tile } dans son coin
hint-guards-corner = { $direction-subject } évite que ton { $tile } soit chassé
hint-takes-corner = { $direction-subject } met ton { $tile } dans un coin
hint-leads-to-corner = { $direction-subject } ouvre à ton { $tile } l’accès à un coin
hint-keeps-edge = { $direction-subject } garde ton { $tile } au bord
hint-keeps-order = { $direction-subject } évite que de petites tuiles gênent ton { $tile }
hint-leads-to = { $direction-subject } mène à un nouveau { $tile }
hint-frees = { $direction-subject } n’enferme aucune tuile contre ton { $tile }
hint-links = { $direction-subject } amène un { $half } à côté de ton { $tile }
hint-merges = { $direction-subject } fusionne deux { $half }
hint-pairs = { $direction-subject } rapproche deux { $tile }
hint-outlook = { $direction-subject } laisse la grille la plus facile à jouer
hint-leave-forced = Ton { $tile } doit bouger, et { $direction-verb } lui nuit le moins
hint-leave-danger = { $direction-subject } déplace ton { $tile } : rester peut terminer la partie
hint-leave-small = { $direction-subject } déplace ton { $tile } : rester bloque une petite grille

## Lessons

lesson-corner = Le coin
lesson-corner-done = Choisis un coin, et garde-le toute la partie.
lesson-order = Dans l’ordre
lesson-order-idea = Des tuiles qui décroissent depuis le coin fusionnent en cascade. Nourris la plus petite.
lesson-order-task = Fais un 256 dans le coin.
lesson-room = De la place
lesson-room-idea = Chaque coup ajoute une tuile : il faut deux fusions d’un coup pour regagner une case. Quand la place manque, cherche-les.
lesson-room-task = Obtiens six cases vides en gardant le coin.
lesson-room-done = Ralentis s’il reste trois cases vides ou moins.
lesson-recover = Rattrapage
lesson-recover-done = Reprends d’abord le coin. Les fusions attendront.
lesson-left-corner = Ce coup a sorti ton { $tile } de son coin.
lesson-over = La grille est pleine.
lesson-too-long = Il y a plus court. « Indice » te le montre.
lesson-place-corner = { $name ->
    [up-left] en haut à gauche
    [up-right] en haut à droite
    [down-right] en bas à droite
   *[down-left] en bas à gauche
}
lesson-place-edge = { $name ->
    [left] colonne de gauche
    [right] colonne de droite
    [up] ligne du haut
   *[down] ligne du bas
}
lesson-place-line = { $name ->
    [left] colonne
    [right] colonne
   *[other] ligne
}
lesson-corner-idea = Au centre, une grosse tuile gêne tout. Dans un coin, elle ne gêne plus, et les coups { $left-way } et { $down-way } ne la déplacent jamais.
lesson-corner-task = Fais un 64 dans le coin { $corner }.
lesson-edge = Une { $line } pleine
lesson-edge-idea = Tant que la { $edge } a un trou, { $right-verb } déloge ta grosse tuile. Une { $line } pleine ne glisse pas.
lesson-edge-task = Joue { $right-way } sans déplacer le 128.
lesson-edge-done = Avec la { $line } pleine, tu as trois coups sûrs au lieu de deux.
lesson-order-done = Un seul 16 bien placé a fusionné toute la { $line }.
lesson-never = Jamais { $up-way }
lesson-never-idea = { $up-subject } déloge ta grosse tuile. Ce coup est forcé quand chaque { $line } est pleine ou vide, et que rien ne peut fusionner.
lesson-never-task = Joue six coups sans devoir { $up-verb }.
lesson-never-done = Avant de laisser un seul trou dans une { $line }, imagine qu’une tuile y tombe.
lesson-recover-idea = Un 2 a pris le coin. Remplis la { $line } du 128 pour la figer, décale la { $edge }, puis prends la place.
lesson-recover-task = Ramène le 128 { $corner }.
lesson-refill = Regarnir
lesson-refill-idea = Une grosse fusion vide la { $edge }. Si une petite tuile se glisse à côté de ton 2048, elle est dure à déloger.
lesson-refill-task = Mets un 128 à côté du 2048, dans la { $edge }.
lesson-refill-done = Après une grosse fusion, aligne ta plus grosse tuile avant de jouer { $down-way }.
lesson-second = Double verrou
lesson-second-idea = Après 2048, la deuxième { $line } a aussi de grosses tuiles. Tant qu’elle a un trou, { $left-verb } les déloge.
lesson-second-task = Change le 64 en 128 sans le déplacer.
lesson-second-done = Remplis la deuxième { $line } avant de jouer dans son axe.
lesson-snake = Le serpent
lesson-snake-idea = La chaîne tourne au bout de chaque { $line } et repart en sens inverse. Prolonge-la par la fin.
lesson-snake-task = Fais un 512 à côté de celui que tu as.
lesson-snake-done = De là, tout le serpent fusionne en un 8192.
lesson-left-place = Ce coup a délogé ton { $tile }.
lesson-forced = Cette nouvelle tuile t’oblige à { $up-verb }. Les trois autres coups ne déplacent rien.

## Puzzles

puzzle-make = { $moves ->
    [one] Fais un { $tile } en { $moves } coup, quoi qu’il arrive.
   *[other] Fais un { $tile } en { $moves } coups, quoi qu’il arrive.
}
puzzle-survive = { $moves ->
    [one] Survis pendant { $moves } coup, quoi qu’il arrive.
   *[other] Survis pendant { $moves } coups, quoi qu’il arrive.
}
puzzle-ended = { $direction-if }, cette tuile termine la partie.
puzzle-doomed = { $direction-if } et que cette tuile sort, plus rien ne garantit ta survie.
puzzle-too-slow = { $direction-if } et que cette tuile sort, plus rien ne garantit le { $tile }.
puzzle-corner = { $moves ->
    [one] Mets ton { $tile } dans un coin en { $moves } coup, quoi qu’il arrive.
   *[other] Mets ton { $tile } dans un coin en { $moves } coups, quoi qu’il arrive.
}
puzzle-shut-out = { $direction-if } et que cette tuile sort, plus rien ne garantit le coin.
idea-meet = Dégage la voie : { $direction-verb } réunit les deux { $half }.
idea-wait = Patience : { $direction-verb } renonce à une fusion pour placer les tuiles en vue du { $tile }.
idea-line-up = Aligne d’abord : { $direction-verb } met deux { $tile } côte à côte.
idea-chain = Pars des petites : { $direction-verb } lance les fusions qui mènent au { $tile }.
idea-room = De la place d’abord : { $direction-verb } libère le plus de cases.
idea-next-merge = Prévois la fusion suivante : { $direction-verb } en garantit une, quelle que soit la tuile.
idea-two-steps = Par étapes : { $direction-verb } prépare l’entrée du { $tile } dans le coin.
idea-clear-way = Dégage d’abord la voie : { $direction-verb } laisse le { $tile } en place et bouge le reste.

## How the spawns fell

luck-very-bad = Tu as eu beaucoup de malchance avec les nouvelles tuiles.
luck-bad = Tu as eu un peu de malchance avec les nouvelles tuiles.
luck-average = Tu as eu une chance moyenne avec les nouvelles tuiles.
luck-good = Tu as eu un peu de chance avec les nouvelles tuiles.
luck-very-good = Tu as eu beaucoup de chance avec les nouvelles tuiles.

### Files and the data folder.

## Any file

file-named = { $file } : { $cause }
file-unreadable = Lecture impossible : { $cause }.
file-unwritable = Écriture impossible : { $cause }.
file-missing = Le fichier est introuvable.
file-empty = Le contenu est vide.
file-not-text = Ce n’est pas du texte en UTF-8 ou UTF-16.
other-kind = { $found } Le jeu ouvre les fichiers .2048, les sauvegardes, les parties partagées, les grilles en texte et les parties de certains autres jeux 2048.
other-not-text = Ce n’est ni une partie ni une grille, car ce n’est pas du texte.
other-too-long = Ce n’est pas un fichier de partie et, à plus de 64 Kio, c’est trop long pour une grille.
other-json = Ce n’est pas une partie enregistrée : son JSON n’a ni « board » de nombres entiers, ni « grid » avec un « score ».
file-too-large = Le fichier dépasse la limite de 16 Mio.
file-too-much-text = Sans compter ses coups, le fichier dépasse la limite de 64 Kio.
file-cut-off = Le fichier a été tronqué ou endommagé.
file-damaged = Le fichier est endommagé : { $cause }.
file-newer = Le fichier est au format { $format }, d’une version plus récente. Mets le jeu à jour pour l’ouvrir.

## Game files

file-not-toml = La ligne { $line }, « { $text } », n’est pas du TOML valide : { $cause }.
file-no-key = Ce n’est pas un fichier de partie : il n’a aucune clé comme « seed » ou « start ».
file-maybe-cut-off = Le fichier n’a pas de « moves » : la partie s’ouvre donc à son début. S’il avait des coups, il a été tronqué.
key-unknown = La clé « { $key } » est inconnue, donc ignorée.
keys-unknown = Autres clés inconnues ignorées : { $count }.
key-not-number = « { $key } » doit être un nombre entier de { $low } à { $high }, et non { $found }.
key-not-flag = « { $key } » doit valoir true ou false, et non { $found }.
key-not-origin = « { $key } » doit valoir "played", "imported" ou "branched", et non { $found }.
key-not-like = « { $key } » doit s’écrire comme { $example }, et non { $found }.
key-needs = Le fichier a « { $key } », mais pas « { $needed } ».
key-size-disagrees = Les tailles diffèrent : « rows » et « columns » donnent { $size }, mais « start » fait { $start }.
moves-letter = Le coup { $number } est « { $letter } ». Un coup s’écrit avec l’une des lettres L, R, U et D.
moves-blocked = Le coup { $number } ({ $letter }) est impossible : il ne change rien, donc cette partie n’a pas pu être jouée.
moves-undone-dropped = Les coups de « undone » ne font pas suite à la partie : il n’y a donc rien à rétablir.
moves-too-many = La partie dépasse la limite de 10 000 000 de coups.

## Positions

board-size = La grille fait { $rows }×{ $columns }, mais elle doit avoir de 2 à 10 lignes et de 2 à 10 colonnes.
board-ragged = { $found ->
    [one] Les lignes sont inégales : la ligne { $row } a { $found } case au lieu de { $usual }.
   *[other] Les lignes sont inégales : la ligne { $row } a { $found } cases au lieu de { $usual }.
}
board-no-tile = Ligne { $row }, colonne { $column } : { $text } n’est pas une tuile. Une tuile est une puissance de deux, de 2 à 2^30 (1073741824).
board-empty = La grille n’a aucune tuile.
score-too-high = Le score dépasse la limite de 2^52.
grid-missing = Aucune grille trouvée, avec des lignes comme « 2 0 0 4 ».
grid-slip = Ligne { $row }, colonne { $column } (ligne { $line } du texte) : « { $text } » n’est ni une tuile ni une case vide.
grid-stray-separators = La grille est lue en { $size }, car les séparateurs seuls sur son bord comptent comme des cases vides. Retire-les si elle doit être carrée.
json-damaged = Ce n’est pas une partie enregistrée, ou elle a été modifiée : lecture impossible après la ligne { $line }.
json-cut-off = Il manque la fin. Copie ou télécharge à nouveau le tout.
board-two = Il y a là au moins deux grilles. Garde celle que tu veux et réessaie.
grid-joined = Le texte est lu comme une seule grille de { $size }. S’il en contient plusieurs, n’en garde qu’une.
grid-line-skipped = La ligne { $line } du texte est ignorée : la grille fait donc { $size }. Si c’est une ligne de cases vides, écris-la avec des zéros.
web-size = { $size ->
    [one] La clé « size » vaut { $size }, mais « cells » n’a pas { $size } colonne de { $size }.
   *[other] La clé « size » vaut { $size }, mais « cells » n’a pas { $size } colonnes de { $size }.
}
web-misplaced = La tuile en cells[{ $x }][{ $y }] indique un autre endroit dans « position ».

## Games from other programs

spawns-bad-opening = Les tuiles de départ ne sont pas des 2 et des 4 sur des cases distinctes de la grille.
spawns-outside = Après le coup { $number }, une tuile apparaît ligne { $row }, colonne { $column }, hors de la grille.
spawns-full-cell = Après le coup { $number }, une tuile apparaît ligne { $row }, colonne { $column }, sur une case occupée : cette partie n’a donc pas pu être jouée.
spawns-no-tile = Le coup { $number } n’est pas suivi d’un nouveau 2 ou 4.
spawns-two-tiles = Le coup { $number } est suivi de plusieurs nouvelles tuiles.
spawns-without-moves = Il y a plus de « spawns » que de coups.
spawns-too-many = La partie dépasse la limite de 3 000 000 de nouvelles tuiles.
verse-refused = Impossible d’ouvrir ce replay de 2048verse. { $cause }
verse-letter = Le caractère { $number } après l’en-tête est « { $letter } », qui n’existe dans aucun replay. Ouvre le fichier d’origine, car un éditeur a pu modifier le texte.
verse-link = Ce lien vers 2048verse ne contient aucune position de 9 ou 16 cases. Pour une partie entière, ouvre ou colle son replay.
open-fun-refused = Impossible d’ouvrir cette partie d’Open Fun 2048. { $cause }
open-fun-version = Elle n’est pas dans la version 2 du format de cette appli. Charge-la dans l’appli, puis partage-la à nouveau.
open-fun-size = { $count ->
    [one] Sa grille a { $count } case, ce qui ne forme aucun carré de 2×2 à 10×10.
   *[other] Sa grille a { $count } cases, ce qui ne forme aucun carré de 2×2 à 10×10.
}
open-fun-too-much-text = Un de ses objets dépasse la limite de 64 Kio.
open-fun-other-end = Les coups ne mènent pas à la grille finale indiquée par le fichier : il en manque peut-être.

## The data folder

store-set-aside = { $cause } Le fichier est conservé sous le nom { $name }.
store-game-not-restored = Impossible de continuer ta dernière partie. { $cause }
store-settings-not-restored = Les réglages par défaut sont utilisés. { $cause }
store-bests-not-restored = Les records ont été recalculés d’après l’Historique. { $cause }
store-progress-not-restored = Les exercices repartent de zéro. { $cause }
store-game-not-opened = Impossible d’ouvrir cette partie. { $cause }
store-games-unreadable = { $count ->
    [one] { $count } partie enregistrée est illisible, et laissée telle quelle. { $cause }
   *[other] { $count } parties enregistrées sont illisibles, et laissées telles quelles. { $cause }
}
store-cannot-save = Impossible d’enregistrer la partie : { $cause }. Continue à jouer, elle sera enregistrée dès que possible.
store-saving-again = L’enregistrement fonctionne à nouveau, et rien n’a été perdu.
store-cannot-delete = Impossible de supprimer la partie : { $cause }.

## Links and flags

option-size = une taille s’écrit N ou LxC, comme 5 ou 3x5, avec des côtés de 2 à 10
option-fours = le pourcentage de 4 est un nombre entier de 0 à 100
option-seed = une graine est un nombre entier de 0 à 4294967295
link-value = Le lien donne « { $value } » pour « { $key } » : { $rule }.

## Backups

backup = Tout sauvegarder
backup-saved = Tes parties, records et progrès sont dans un seul fichier. Ouvre-le dans le jeu pour les restaurer.
backup-not-made = Aucune sauvegarde n’a été faite. { $cause }
backup-restored = { $added ->
    [0] Sauvegarde restaurée. Toutes ses parties étaient déjà là.
    [one] Sauvegarde restaurée : { $added } partie ajoutée.
   *[other] Sauvegarde restaurée : { $added } parties ajoutées.
}
backup-updated = { $updated ->
    [one] Sauvegarde restaurée : { $updated } partie mise à jour.
   *[other] Sauvegarde restaurée : { $updated } parties mises à jour.
}
backup-added-and-updated = { $added ->
    [one] { $updated ->
        [one] Sauvegarde restaurée : { $added } partie ajoutée et { $updated } mise à jour.
       *[other] Sauvegarde restaurée : { $added } partie ajoutée et { $updated } mises à jour.
    }
   *[other] { $updated ->
        [one] Sauvegarde restaurée : { $added } parties ajoutées et { $updated } mise à jour.
       *[other] Sauvegarde restaurée : { $added } parties ajoutées et { $updated } mises à jour.
    }
}
backup-partly-restored = { $added ->
    [one] La restauration s’est arrêtée après { $added } partie : { $cause }. Libère de la place et rouvre la sauvegarde.
   *[other] La restauration s’est arrêtée après { $added } parties : { $cause }. Libère de la place et rouvre la sauvegarde.
}
backup-not-restored = Les parties de la sauvegarde n’ont pas été restaurées. { $cause }
backup-cut-off = Ce n’est que le début d’une sauvegarde. Copie ou télécharge à nouveau le fichier entier, puis ouvre-le.
backup-damaged = Cette sauvegarde a été modifiée ou endommagée. Ouvre une copie intacte, ou refais-en une avec « Tout sauvegarder ».
backup-too-large = Le fichier dépasse la limite de 256 Mio pour une sauvegarde.

## In a browser

coach-loading = Téléchargement du coach…
reader-canvas = 2048. Les flèches font glisser les tuiles, et Tab parcourt les boutons.
reader-slide = Glisser { $direction-way }
offline-ready = Prêt hors ligne
offline-whole = Le jeu et son coach fonctionnent ici sans connexion.
offline-without-engine = Le jeu et les indices fonctionnent ici sans connexion. La première analyse ou le premier jeu auto télécharge jusqu’à 6 Mo de plus.
update-short = Actualiser
update = Passer à la nouvelle version
install = Installer
keep-title = Garde tes parties
keep-promised = Ce navigateur a promis de garder tes parties, tant que tu n’effaces pas ses données.
keep-back-up = Ce navigateur peut supprimer tes parties s’il manque de place. Une sauvegarde les met à l’abri.
keep-install = Ce navigateur peut supprimer tes parties s’il manque de place. Installe le jeu ou fais une sauvegarde pour les garder.
keep-week = Ce navigateur supprime tes parties après une semaine sans visite. Sur l’écran d’accueil, elles sont conservées.
keep-home-screen = Fais d’abord une sauvegarde. Touche ensuite Partager et « Sur l’écran d’accueil », lance le jeu de là, et ouvre la sauvegarde.
bring-title = Récupère tes parties
bring-steps = Les parties jouées dans le navigateur y restent. Pour les récupérer, va dans l’Historique du jeu dans le navigateur et fais une sauvegarde. Ouvre ensuite ce fichier ici.
bring-open = Ouvrir une sauvegarde
bring-skip = Partir de zéro
web-coach-failed = Le coach n’a pas pu être téléchargé. Continue à jouer : le jeu réessaiera au retour de la connexion.
web-storage-full = le stockage du navigateur est plein et fermer la page te ferait perdre tes derniers coups, alors fais une sauvegarde et supprime d’anciennes parties
web-storage-forbidden = le navigateur interdit tout stockage à ce site, alors fais une sauvegarde avant de partir
web-paste-refused = Le navigateur n’a pas laissé le jeu lire le presse-papiers. Colle avec le clavier, ou ouvre un fichier.
web-copy-refused = Le navigateur a refusé la copie. Tu peux toujours exporter.
web-download-refused = Le navigateur a refusé le téléchargement. Tu peux toujours copier.
web-file-unreadable = Le navigateur ne peut pas le lire. C’est peut-être un dossier.

### Outside the game.

## The page while it loads

cover-loading = Chargement…
cover-retry = Réessayer
cover-old = Ce navigateur ne peut pas lancer le jeu, qui a besoin de WebAssembly. Mets-le à jour ou utilises-en un autre.
cover-no-graphics = Le jeu a besoin de WebGL2, absent ou désactivé dans ce navigateur. Active son accélération graphique, mets-le à jour ou utilises-en un autre.
cover-graphics = L’affichage du navigateur plante sans cesse. Ce qui a été enregistré est à l’abri. Ferme des onglets ou des applis, puis réessaie.
cover-download = Le jeu n’a pas pu être téléchargé. Vérifie ta connexion, puis réessaie.
cover-crash = Le jeu s’est arrêté après une erreur. Ce qui a été enregistré est à l’abri. Réessaie, ou mets ton navigateur à jour.

## Stores, and a desktop’s list of programs

listing-title = 2048 : joue et progresse
listing-short = Le jeu de tuiles à glisser, avec un coach hors ligne. Ni pub ni autorisations.
listing-full =
    Fais glisser les tuiles, fusionne les voisines égales et atteins 2048.

    Chaque coup est enregistré aussitôt, et chaque partie reste dans ton Historique. Tu peux annuler, revoir une partie ou la reprendre à n’importe quel coup.

    Un coach te donne des indices à la portée d’un humain. Après la partie, il te montre où les ennuis ont commencé et change tes coups manqués en énigmes. Il fonctionne sans connexion.

    • Un nouveau défi chaque jour, et une série à prolonger
    • Des grilles de 3×3 à 8×8, dans trois modes
    • Six leçons, et des énigmes tirées de tes propres parties
    • Partage une partie en quelques lignes de texte, pour qu’un ami la regarde ou tente de faire mieux
    • Un seul fichier de sauvegarde emporte tes parties sur un autre téléphone, un ordinateur ou un navigateur
    • Cinq thèmes adaptés au daltonisme, et des animations désactivables
    • Joue au doigt, au clavier, à la manette, à la télécommande de la télé ou avec TalkBack

    Le jeu est sans publicité ni pistage, ne demande aucune autorisation et ne redessine pas l’écran pendant que tu réfléchis. C’est un logiciel libre sous licence MIT.
listing-kind = Jeu de tuiles à glisser
listing-summary = Glisse et fusionne les tuiles pour atteindre 2048
listing-file-kind = Partie de 2048
