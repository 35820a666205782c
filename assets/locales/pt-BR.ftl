### What the game says, in Brazilian Portuguese. A language model wrote this translation, and no native speaker has
### read it. To send a correction, see docs/languages.md.
### O que o jogo diz, em português do Brasil. Um modelo de linguagem escreveu esta tradução, e nenhum falante
### nativo a leu. Para enviar uma correção, veja docs/languages.md.

## Glossary
##
## tile: peça; by its number it is masculine, as in “seu 128” and “um 2”
## top tile: maior peça
## board, cell, row, column: tabuleiro, casa, linha, coluna
## move, slide: jogada, deslizar
## merge: juntar, junção
## new tile: peça nova
## chain: corrente
## jam: travar
## game: partida; the program is o jogo
## score, points; best: pontuação, pontos; recorde
## help: ajuda (undo: desfazer; hint: dica)
## coach: treinador
## review: análise
## turning point: momento-chave
## skill: habilidade
## habit: hábito
## Daily: desafio diário; Diário as a title
## streak: sequência
## par: marca
## mode: modo
## History: Histórico
## backup: backup
## lesson, puzzle: lição, enigma
## Left, Right, Up, Down: Esquerda, Direita, Cima, Baixo; in a sentence ir à esquerda, ir à direita, subir, descer
## the player: você

## The language itself

language-name = Português (Brasil)
language-english-name = Portuguese
language-direction = ltr
language-fonts = Inter
language-page-font = none
language-store-locale = pt-BR

## Shared

back = Voltar
best = Recorde
best-with-help = Recorde (ajuda)
both = { $first } · { $second }
close = Fechar
goal = Meta
more = Mais
move-count = { $count ->
    [0] { $count } jogadas
    [one] { $count } jogada
   *[other] { $count } jogadas
}
moves = Jogadas
time = Tempo
stopwatch-minutes = { $minutes }:{ $seconds }
stopwatch-hours = { $hours }:{ $minutes }:{ $seconds }
thousands = { $thousands }k
top-tile = Maior peça
delete = Excluir
done = Pronto
off = Não
percent = { $value }%
redo = Refazer
score = Pontos
size = { $rows }×{ $columns }
undo = Desfazer
move-name = { $name ->
    [left] Esquerda
    [right] Direita
    [up] Cima
   *[down] Baixo
}
    .way = { $name ->
        [left] para a esquerda
        [right] para a direita
        [up] para cima
       *[down] para baixo
    }
    .title = { $name ->
        [left] Para a esquerda
        [right] Para a direita
        [up] Para cima
       *[down] Para baixo
    }
    .verb = { $name ->
        [left] ir à esquerda
        [right] ir à direita
        [up] subir
       *[down] descer
    }
    .subject = { $name ->
        [left] Ir à esquerda
        [right] Ir à direita
        [up] Subir
       *[down] Descer
    }

## Kinds of game

kind-no-help = Sem ajuda
kind-with-help = Com ajuda
kind-autoplay = Automático
kind-practice = Treino
kind-imported = Não é sua
kind-second-try = Nova tentativa
kind-position = De uma posição
kind-late = Atrasado

## Menu

menu-title = Menu
menu-motto = Deslize. Junte. Chegue a 2048.
menu-best = Seu recorde: { $score }
menu-play = Jogar
menu-continue = Continuar
menu-new-game = Nova partida
menu-quit = Sair
quit-title = Não foi salva
quit-warning = { $moves ->
    [one] Não foi possível salvar esta partida de { $moves } jogada, ou uma anterior. Copie e cole em um lugar seguro, ou libere espaço e saia de novo. As outras estão no Histórico.
   *[other] Não foi possível salvar esta partida de { $moves } jogadas, ou uma anterior. Copie e cole em um lugar seguro, ou libere espaço e saia de novo. As outras estão no Histórico.
}
quit-copy = Copiar a partida
quit-stay = Ficar
options-title = Tabuleiro e modo
options-fours = { $percent ->
    [0] Toda peça nova é um 2.
   *[other] { $percent }% das peças novas são 4.
}

## The daily game

daily-title = Desafio
daily-new = A mesma partida para todos
daily-in-progress = Jogando: { $score }
daily-done = Feito: { $score }
daily-done-unknown = Feito
daily-streak = { $days ->
    [0] Ainda sem sequência
    [1] Dia 1 da sua sequência
   *[other] { $days } dias seguidos
}
daily-streak-short = { $days ->
    [0] { $days } dias
    [one] { $days } dia
   *[other] { $days } dias
}
daily-card = { $title }. { $state }. { $streak }. Você jogou em { $played } dos últimos 7 dias.
daily-practise = Treinar de novo
daily-deleted = Você já usou sua tentativa, e a partida foi excluída.
daily-played-late = Com atraso
daily-par = Marca
daily-streak-name = Sequência
daily-next = Próximo
daily-at-midnight = Meia-noite
daily-now = Agora
daily-above-par = { $players ->
    [one] { $points } acima da marca, a mediana de { $players } jogador simulado
   *[other] { $points } acima da marca, a mediana de { $players } jogadores simulados
}
daily-at-par = { $players ->
    [one] Exatamente a marca, a mediana de { $players } jogador simulado
   *[other] Exatamente a marca, a mediana de { $players } jogadores simulados
}
daily-below-par = { $players ->
    [one] { $points } abaixo da marca, a mediana de { $players } jogador simulado
   *[other] { $points } abaixo da marca, a mediana de { $players } jogadores simulados
}
calendar-title = Calendário
calendar-longest = Maior sequência
calendar-earlier = Mês anterior
calendar-later = Mês seguinte
calendar-about = Escolha um dia que você pulou para jogá-lo. Ele fica como atrasado e não conta para a sequência.

## Choices

settings-title = Ajustes
choice-and-value = { $choice }: { $value }
choice-previous = { $choice }, anterior
choice-size = Tabuleiro
choice-mode = Modo
choice-theme = Tema
choice-language = Idioma
choice-text-size = Tamanho do texto
choice-volume = Volume
choice-rumble = Vibração
choice-undo-and-hints = Desfazer e dicas
choice-ask-before-help = Perguntar antes de ajudar
choice-animation = Animação
choice-fullscreen = Tela cheia
choice-pace = Ritmo do replay
choice-clock = Relógio e parciais
choice-direction-buttons = Botões de direção
mode-classic = Clássico
mode-twos = Só peças 2
mode-half = 50% peças 4
mode-other = 4 em { $percent }%
follow-system = Sistema
theme-name = { $id ->
    [light] Claro
    [dark] Escuro
    [warm] Quente
    [meadow] Campo
    [high-contrast] Alto contraste
   *[other] { $name }
}
language-without-font = { $language } (sem fonte)
language-not-fetched = Não foi possível baixar o idioma { $language }. O jogo tenta de novo quando houver conexão.
no-such-theme = Os ajustes pedem o tema “{ $name }”, que não existe nesta versão.
animation-slow = Lenta
animation-normal = Normal
animation-fast = Rápida
pace = { $times }×

## Playing

play-won = Você fez { $tile }!
play-next-goal = Próxima meta: { $tile }
play-left = Salva no Histórico
play-left-remark = “Retomar” volta à sua partida de { $score }.
play-go-back = Retomar
play-helped = Agora é uma partida com ajuda
play-helped-remark = Os pontos até aqui valem para o recorde.
consent-title = Jogar com ajuda?
consent-helped = Daqui em diante, esta partida contaria entre as suas partidas com ajuda, que têm um recorde à parte.
consent-autoplay = Assim que o treinador fizer uma jogada, a partida deixa de contar como sua.
consent-finished = Seu resultado fica valendo. Você seguiria em uma cópia desta partida, que conta como partida com ajuda.
consent-never = Não perguntar mais
consent-decline = Agora não
play-help-is-off = Você desativou “Desfazer e dicas” em Ajustes.
play-autoplay-counts = Esta partida não conta mais como sua.
play-guide-keys = Deslize com as setas
play-guide-touch = Deslize as peças com o dedo
play-guide-pad = Deslize com o direcional
play-guide-merge = Agora junte estas duas
play-guide-buttons = Aperte uma seta para deslizar
play-guide-merged = Peças iguais se juntam
play-guide-goal = Continue juntando até fazer { $tile }.
play-passed-best = Você bateu seu recorde de { $score }!
tip-tight = Ficou apertado?
tip-hint = “Dica” mostra uma boa jogada e diz por quê.
tip-review = Veja onde a partida virou e ache uma jogada melhor
tip-daily = Tente o desafio diário: a mesma partida para todos
play-autoplay = Aperte algo para assumir
play-unsaved = Não está salvando
play-hint = Dica
play-new = Nova
play-pause = Pausar
play-move-limit = Esta partida atingiu o limite de jogadas ({ $limit }), então termina aqui.
tools-title = E agora?
tools-by-ok = Aperte OK para usar os botões
pause-title = Em pausa
pause-resume = Continuar
pause-autoplay = Automático
pause-review = Analisar até aqui
pause-help = Guia
over-title = Fim de jogo
over-won = Acabou, e você venceu!
over-record = { $help ->
    [with] Recorde com ajuda!
   *[without] Novo recorde!
}
over-someone-elses = Não é sua partida
over-margin = { $points } acima do recorde anterior
over-first = { $help ->
    [with] Sua primeira partida com ajuda neste tabuleiro
   *[without] Seu primeiro resultado neste tabuleiro
}
over-place = { $help ->
    [with] { $games ->
        [one] { $place }º lugar em { $games } partida com ajuda
       *[other] { $place }º lugar entre { $games } partidas com ajuda
    }
   *[without] { $games ->
        [one] { $place }º lugar em { $games } partida
       *[other] { $place }º lugar entre { $games } partidas
    }
}
rival-more = { $rival ->
    [try-before] { $points } a mais que na tentativa anterior
    [first-try] { $points } a mais que na primeira tentativa
    [own] { $points } a mais que na sua partida
   *[shared] { $points } a mais que seu rival
}
rival-same = { $rival ->
    [try-before] Empate com a tentativa anterior
    [first-try] Empate com a primeira tentativa
    [own] Empate com a sua própria partida
   *[shared] Empate com seu rival
}
rival-less = { $rival ->
    [try-before] { $points } a menos que na tentativa anterior
    [first-try] { $points } a menos que na primeira tentativa
    [own] { $points } a menos que na sua partida
   *[shared] { $points } a menos que seu rival
}
over-beaten = { $rival ->
    [first-try] Superou a 1ª tentativa!
   *[shared] Superou seu rival!
}
pace-ahead = { $rival ->
    [first-try] { $points } à frente da 1ª tentativa
   *[shared] { $points } à frente do seu rival
}
pace-level = { $rival ->
    [first-try] Empate com a 1ª tentativa
   *[shared] Empate com seu rival
}
pace-behind = { $rival ->
    [first-try] { $points } atrás da 1ª tentativa
   *[shared] { $points } atrás do seu rival
}
over-again = De novo
over-review = Analisar
clock-next = Até { $tile }
clock-split = { $tile } em { $time }
clock-faster = { $gap } mais rápido que seu recorde
clock-slower = { $gap } mais lento que seu recorde
details-title = Tempos e detalhes
details-best = Seu recorde
details-against = Recorde { $best } ({ $gap })
details-about-best = Seus melhores tempos são os de partidas sem ajuda, neste tabuleiro e modo.
details-no-splits = Cada partida registra o tempo até cada peça a partir do 128. Esta não tem nenhum.

## The board editor

editor-title = Editor
editor-how = Escolha uma casa e, abaixo, a peça dela.
editor-how-keys = Digite os primeiros dígitos de uma peça ou escolha abaixo. Espaço vai para a próxima casa.
editor-over = Não há jogada possível aqui.
editor-empty = Vazia
editor-larger = Peças maiores
editor-smaller = Peças menores
editor-undo = Desfazer
editor-turn = Girar
editor-mirror = Espelhar
editor-setup = Tabuleiro
editor-rows = Linhas
editor-columns = Colunas
editor-clear = Limpar o tabuleiro
editor-current = Copiar a partida atual

## How to play

help-title = Como jogar
help-rules = Deslize todas as peças de uma vez. As iguais se juntam ao se encontrar. Chegue à meta antes que o tabuleiro encha.
help-done = Entendi
help-slide = Deslizar
help-undo-redo = Desfazer, refazer
help-swipe = Passe o dedo na tela
help-keys-slide = Setas ou arrastar
help-keys-undo = { $key }+Z, { $key }+Y
help-keys-hint = T
help-keys-new = N
help-keys-pause = Esc
help-pad-slide = Direcional ou analógico esquerdo
help-remote-slide = Direcional
help-button = { $name }
help-two-buttons = { $first }, { $second }
help-pad-undo = Botões L e R
help-pad-hint = Botão de cima
help-pad-new = Botão esquerdo
help-pad-pause = Start

## History

history-title = Histórico
history-empty = Todas as suas partidas ficam aqui, com estatísticas que mostram sua evolução.
history-choose-first = Primeiro escolha uma partida na lista.
history-entry = { $score ->
    [0] Replay: { $score } pontos, maior peça { $tile }, { $kind }, { $when }
    [one] Replay: { $score } ponto, maior peça { $tile }, { $kind }, { $when }
   *[other] Replay: { $score } pontos, maior peça { $tile }, { $kind }, { $when }
}
history-latest = Todas
backup-short = Backup
history-best = As melhores
when-today = Hoje
when-yesterday = Ontem
when-unknown = Sem data
figures-without-help = Partidas concluídas sem ajuda
figures-with-help = Partidas concluídas com ajuda
figures-none = Termine uma partida para ver suas estatísticas aqui.
figures-games = Partidas
figures-average = Média
figures-seconds = { $seconds } s
figures-minutes = { $minutes } min
figures-hours = { $hours } h
figures-reached = Partidas que chegam a
figures-best-times = Seus melhores tempos
figures-trend = Suas últimas pontuações, a partir da mais antiga: { $scores }
progress-title = Seu progresso
progress-invitation = Sua habilidade e o que melhorar
progress-work-on = A corrigir: { $habit }
progress-waiting = O treinador está vendo suas partidas… { $done } de { $total }
progress-improving = Você está melhorando
progress-steady = Ainda sem mudança clara
progress-too-few = Poucas partidas para comparar
progress-about-skill = A habilidade mede se você escolheu bem as jogadas, sem contar a sorte. Jogar ao acaso dá 0, e o treinador tira 100.
progress-chart = Sua habilidade nas últimas partidas, a partir da mais antiga: { $figures }
progress-habit = Seu pior hábito
progress-no-habit = Nenhum mau hábito se destaca
progress-rarer = { $lately ->
    [0] Está mais raro: nenhuma vez em 1.000 jogadas, contra { $earlier } antes.
    [one] Está mais raro: { $lately } vez em 1.000 jogadas, contra { $earlier } antes.
   *[other] Está mais raro: { $lately } vezes em 1.000 jogadas, contra { $earlier } antes.
}
progress-not-rarer = { $lately ->
    [0] Ainda sem queda clara: nenhuma vez em 1.000 jogadas, contra { $earlier } antes.
    [one] Ainda sem queda clara: { $lately } vez em 1.000 jogadas, contra { $earlier } antes.
   *[other] Ainda sem queda clara: { $lately } vezes em 1.000 jogadas, contra { $earlier } antes.
}
progress-rate = { $lately ->
    [0] Acontece { $lately } vezes em 1.000 jogadas.
    [one] Acontece { $lately } vez em 1.000 jogadas.
   *[other] Acontece { $lately } vezes em 1.000 jogadas.
}
progress-lesson = Lição: { $title }
progress-positions = Onde aconteceu
progress-position = Jogada { $number } da sua partida de { $score }
delete-title = Excluir a partida?
delete-warning = { $score ->
    [0] Ela tem { $score } pontos na jogada { $moves }. Não dá para desfazer a exclusão. Seus recordes ficam.
    [one] Ela tem { $score } ponto na jogada { $moves }. Não dá para desfazer a exclusão. Seus recordes ficam.
   *[other] Ela tem { $score } pontos na jogada { $moves }. Não dá para desfazer a exclusão. Seus recordes ficam.
}
delete-keep = Manter

## Timeline

timeline-move = Jogada { $number } de { $total }
timeline-before = Antes da jogada { $number }
timeline-score = Pontos: { $score }
timeline-scrubber = Linha do tempo, com a situação do tabuleiro
timeline-play = Assistir
timeline-back = Anterior
timeline-forward = Próxima
timeline-watch = Assistir de novo
timeline-play-on = Continuar daqui
timeline-edit = Editar esta posição
timeline-hint-in-game = Uma das suas partidas está nesta posição. Continue essa partida para pedir uma dica.
review-progress = O treinador está analisando… { $percent }%
review-count = { $points ->
    [0] O treinador não viu momentos-chave
    [one] Há um momento-chave marcado abaixo
   *[other] Há { $points } momentos-chave marcados abaixo
}
review-lead = Começou a dar errado na jogada { $number }.
review-lead-last = A última jogada custou a partida.
review-lead-spawn = O azar veio após a jogada { $number }.
review-lead-decay = O tabuleiro piorou da jogada { $first } à { $last }.
review-lead-luck = Você teve uma maré de azar da jogada { $first } à { $last }.
review-skill = Habilidade: { $skill }
review-list = Momentos-chave
review-entry = { $role ->
    [cause] Jogada { $number }: a causa
    [end] Jogada { $number }: a última
    [last-chance] Jogada { $number }: a última chance
   *[other] Jogada { $number }
}
review-find = Achar uma jogada melhor
review-tell = Ver a resposta
review-played = Aqui você jogou { $direction-way }.
review-ask = Você jogou { $direction-way }. Ache uma jogada melhor e teste no tabuleiro.
review-same = { $direction-subject } foi o que você fez.
review-no-better = { $direction-subject } não é a resposta.
review-try-another = Tente outra.
review-found = Isso! Era melhor { $best-verb }.
review-good = { $direction-subject } funciona, e { $best-verb } também.
review-better = Era melhor { $best-verb }.
review-try-again = Tentar de novo daqui
review-next = Próximo momento
review-skip = Pular este
review-to-end = Ir para o resumo
timeline-safe = Seguro
timeline-danger = Perigo

## Practice

practice-title = Treino
practice-course = O curso
practice-up-next = A seguir
practice-start = Começar
practice-beyond = De 2048 a 8192
practice-puzzles = Enigmas
practice-misses = Jogadas perdidas
practice-solved = Feito: { $solved } de { $total }
practice-due = { $count } para resolver
practice-more = Por sua conta
practice-about-misses = As jogadas certeiras que você perdeu nas últimas partidas viram enigmas aqui, até cinco por dia.
practice-tomorrow = As jogadas que você não resolveu hoje voltam amanhã.
exercise-place = { $name } · { $number } de { $total }
exercise-one-answer = Só uma jogada inicial garante isso.
exercise-go-on = Certo até aqui. Continue.
exercise-done = Muito bem!
exercise-solved-with-help = Ele volta amanhã, para você resolver sem ajuda.
exercise-failed = Assim não.
exercise-failed-miss = Assim não. Ele volta amanhã.
exercise-retry = Repetir
exercise-skip = Pular
exercise-next = Próximo

## Games in and out

transfer-open = Abrir
open-about = Copie a mensagem de um amigo, um link ou um tabuleiro digitado e cole aqui. Também dá para abrir um arquivo de partida ou backup.
open-paste = Colar o que copiei
open-file = Abrir arquivo
transfer-export = Exportar
transfer-copy = Copiar
transfer-paste = Colar
transfer-copied = O arquivo da partida foi copiado.
transfer-exported = A partida foi exportada.
transfer-refused = Nada foi aberto. { $cause }
transfer-no-dialog = Este sistema não tem seletor de arquivos. Ainda dá para copiar e colar, ou soltar um arquivo aqui.
transfer-no-picker = Este aparelho não tem app para escolher arquivos. Ainda dá para copiar e colar.
transfer-interrupted = O Android fechou o jogo enquanto você escolhia onde salvar, e o arquivo ficou vazio. Salve de novo.
transfer-nothing-sent = O outro app não enviou nada que dê para abrir.
clipboard-empty = Não há texto na área de transferência.
clipboard-failed = O sistema não deixou o jogo usar a área de transferência. Tente de novo.
share-failed = O sistema não permitiu enviar esta partida. Ainda dá para copiar.
transfer-share = Enviar
share-text = Enviar a partida
share-points = { $score ->
    [0] { $score } pontos
    [one] { $score } ponto
   *[other] { $score } pontos
}
share-challenge = Consegue superar?
share-picture = Enviar imagem
share-copy-picture = Copiar imagem
share-save-picture = Salvar imagem
share-picture-about = Uma imagem do tabuleiro e da pontuação
share-picture-copied = A imagem foi copiada.
share-picture-saved = A imagem foi salva.
transfer-shared = Copiado. Cole em qualquer conversa.
files-title = Envio e arquivos
files-share = Enviar a um amigo

## Shared games

share-daily = Desafio diário { $date }
share-streak = { $days ->
    [one] Sequência de { $days } dia
   *[other] Sequência de { $days } dias
}
share-message =
    2048 · { $kind }
    { $score ->
        [0] { $score } pontos · Maior peça { $tile } · { $moves } · { $help }
        [one] { $score } ponto · Maior peça { $tile } · { $moves } · { $help }
       *[other] { $score } pontos · Maior peça { $tile } · { $moves } · { $help }
    }
share-damaged = O código desta partida compartilhada está cortado ou alterado. Peça de novo e copie tudo.
share-two = Há duas ou mais partidas compartilhadas. Copie a que você quer.
share-one-damaged = { $score ->
    [0] Um código está cortado ou alterado. O outro foi aberto: { $kind }, { $score } pontos, { $moves }.
    [one] Um código está cortado ou alterado. O outro foi aberto: { $kind }, { $score } ponto, { $moves }.
   *[other] Um código está cortado ou alterado. O outro foi aberto: { $kind }, { $score } pontos, { $moves }.
}
shared-theirs = Seu rival
shared-yours = Você
shared-not-played = Ainda não jogou
shared-challenge = Consegue superar { $points }?
shared-no-seed = { $points ->
    [0] Seu rival tem { $points } pontos.
    [one] Seu rival tem { $points } ponto.
   *[other] Seu rival tem { $points } pontos.
}
shared-ahead = Você está ganhando por { $points }.
shared-behind = Você está perdendo por { $points }.
shared-level = Está empatado.
shared-play = Jogar a mesma partida
shared-continue = Continuar a sua
shared-watch = Assistir
opened-title = Abrir a partida?
opened-known = Esta partida já está no seu Histórico.
opened-keeps-yours = Sua partida em andamento continua no menu.
outcome-so-far = { $moves } até agora

## Screen readers

reader-board = Tabuleiro
reader-tile = { $tile }, linha { $row }, coluna { $column }
reader-empty = Vazia, linha { $row }, coluna { $column }
reader-stepper = Use esquerda e direita para mudar.
reader-moved = Deslizou { $direction-way }.
reader-merged = { $points ->
    [one] Formou um { $tile } e ganhou { $points } ponto.
   *[other] Formou um { $tile } e ganhou { $points } pontos.
}
reader-spawn = Novo { $tile } na linha { $row }, coluna { $column }.
reader-blocked = Nada se move { $direction-way }.
reader-undone = Jogada desfeita.
reader-score = Pontos: { $score }.
reader-hint = Dica: { $direction-way }.

### The coach's review.

## What follows from a move

odds = { $tenths ->
    [one] { $tenths } vez em 10
   *[other] { $tenths } vezes em 10
}

harm-ended = { $direction-subject } encerra a partida com certeza.
harm-risked-end = Após { $direction-verb }, a peça nova tem { $risk }% de chance de encerrar a partida.
harm-jammed = { $often ->
    [usually] Após { $direction-verb }, o tabuleiro costuma travar em até oito jogadas.
    [unlucky] Após { $direction-verb }, se der azar ({ $odds }), o tabuleiro trava em até oito jogadas.
   *[always] Após { $direction-verb }, o tabuleiro trava em até oito jogadas.
}
harm-left-corner = { $often ->
    [usually] { $direction-subject } tira seu { $tile } do canto, e uma peça menor costuma tomar o lugar.
    [unlucky] { $direction-subject } tira seu { $tile } do canto e, se der azar ({ $odds }), uma peça menor toma o lugar.
   *[always] { $direction-subject } tira seu { $tile } do canto, e uma peça menor toma o lugar.
}
harm-forced-out = { $often ->
    [usually] Após { $direction-verb }, seu { $tile } costuma ser forçado a sair do canto.
    [unlucky] Após { $direction-verb }, se der azar ({ $odds }), seu { $tile } é forçado a sair do canto.
   *[always] Após { $direction-verb }, seu { $tile } é forçado a sair do canto.
}
harm-no-corner = { $often ->
    [usually] Após { $direction-verb }, seu { $tile } costuma ficar fora do canto.
   *[always] Após { $direction-verb }, seu { $tile } fica fora do canto.
}
harm-off-edge = { $often ->
    [usually] Após { $direction-verb }, seu { $tile } costuma ficar isolado da fileira de peças grandes.
    [unlucky] Após { $direction-verb }, se der azar ({ $odds }), seu { $tile } fica isolado da fileira de peças grandes.
   *[always] Após { $direction-verb }, seu { $tile } fica isolado da fileira de peças grandes.
}
harm-top-off-edge = { $often ->
    [usually] Após { $direction-verb }, seu { $tile } costuma perder o lugar na borda.
    [unlucky] Após { $direction-verb }, se der azar ({ $odds }), seu { $tile } perde o lugar na borda.
   *[always] Após { $direction-verb }, seu { $tile } perde o lugar na borda.
}
harm-blocked = { $often ->
    [usually] Após { $direction-verb }, uma peça pequena costuma ficar presa entre seu { $tile } e o canto.
   *[always] Após { $direction-verb }, uma peça pequena fica presa entre seu { $tile } e o canto.
}
harm-unmade = { $often ->
    [usually] Após { $direction-verb }, você não costuma fazer um novo { $tile } nas próximas oito jogadas.
   *[always] Após { $direction-verb }, você não faz um novo { $tile } nas próximas oito jogadas.
}
harm-trapped = { $often ->
    [usually] Após { $direction-verb }, uma peça pequena costuma ficar cercada ao lado do seu { $tile }.
   *[always] Após { $direction-verb }, uma peça pequena fica cercada ao lado do seu { $tile }.
}
harm-parted = { $often ->
    [usually] Após { $direction-verb }, um { $half } costuma ficar separado do seu { $tile }.
   *[always] Após { $direction-verb }, um { $half } fica separado do seu { $tile }.
}
benefit-safe = Após { $direction-verb }, nenhuma peça nova pode encerrar a partida.
benefit-safer = Após { $direction-verb }, o risco de perder é de só { $risk }%.
benefit-goes-on = { $often ->
    [usually] Após { $direction-verb }, a partida costuma seguir.
   *[always] Após { $direction-verb }, a partida segue.
}
benefit-keeps-corner = { $often ->
    [usually] Após { $direction-verb }, seu { $tile } costuma ficar no canto.
   *[always] Após { $direction-verb }, seu { $tile } fica no canto.
}
benefit-takes-corner = { $often ->
    [usually] Após { $direction-verb }, seu { $tile } costuma chegar a um canto.
   *[always] Após { $direction-verb }, seu { $tile } chega a um canto.
}
benefit-keeps-edge = { $often ->
    [usually] Após { $direction-verb }, seu { $tile } costuma ficar na borda.
   *[always] Após { $direction-verb }, seu { $tile } fica na borda.
}
benefit-unblocked = { $often ->
    [usually] Após { $direction-verb }, seu { $tile } costuma ter o caminho livre.
   *[always] Após { $direction-verb }, seu { $tile } tem o caminho livre.
}
benefit-makes = { $often ->
    [usually] Após { $direction-verb }, suas peças costumam formar um novo { $tile }.
   *[always] Após { $direction-verb }, suas peças formam um novo { $tile }.
}
benefit-untrapped = { $often ->
    [usually] Após { $direction-verb }, as peças ao lado do seu { $tile } costumam ficar livres.
   *[always] Após { $direction-verb }, as peças ao lado do seu { $tile } ficam livres.
}
benefit-links = { $often ->
    [usually] Após { $direction-verb }, um { $half } costuma ficar ao lado do seu { $tile }.
   *[always] Após { $direction-verb }, um { $half } fica ao lado do seu { $tile }.
}
why = Por quê?
why-title = O que vem depois
why-show = Ver o que vem depois
why-again = Ver de novo
why-line = { $direction-title }
why-bad-luck = { $is_end ->
    [yes] Azar: um novo { $tile } encerra a partida.
   *[no] Azar: um { $tile } bem no lugar errado.
}
why-over = A partida acabou.
why-step = Jogada { $number } de { $total }: { $direction-way }
why-start = O início
verdict-unjudged = A jogada foi { $played-verb }.
verdict-forced = A jogada foi { $played-verb }, a única possível.
verdict-best = A jogada foi { $played-verb }, como faria o treinador.
verdict-fine = A jogada foi { $played-verb }, tão boa quanto { $best-verb }.
verdict-bold = A jogada foi { $played-verb }. É forte, mas é mais fácil seguir após { $best-verb }.
verdict-weaker = A jogada foi { $played-verb }. { $best-subject } parece um pouco melhor.
verdict-mistake = A jogada foi { $played-verb }: um erro. Era melhor { $best-verb }.

## What stands out in a whole game

review-heading = { $role ->
    [cause] Onde começou a dar errado
    [end] A jogada que custou a partida
    [last-chance] A última chance
   *[other] Um momento-chave
}
review-nothing = Não há o que analisar: nenhuma jogada foi feita.
habit-corner = { $times ->
    [one] Sair do canto custou caro { $times } vez.
   *[other] Sair do canto custou caro { $times } vezes.
}
habit-forced = { $times ->
    [one] Você deixou seu canto depender de uma peça nova { $times } vez.
   *[other] Você deixou seu canto depender de uma peça nova { $times } vezes.
}
habit-no-corner = { $times ->
    [one] { $times } vez você não viu como chegar a um canto.
   *[other] { $times } vezes você não viu como chegar a um canto.
}
habit-edge = { $times ->
    [one] Você quebrou a fileira de peças grandes { $times } vez.
   *[other] Você quebrou a fileira de peças grandes { $times } vezes.
}
habit-chain = { $times ->
    [one] Você deixou sua corrente de peças se desfazer { $times } vez.
   *[other] Você deixou sua corrente de peças se desfazer { $times } vezes.
}
habit-risk = { $times ->
    [one] Você deixou o tabuleiro encher, sem saída, { $times } vez.
   *[other] Você deixou o tabuleiro encher, sem saída, { $times } vezes.
}
habit-name-corner = Sair do canto
habit-name-forced = Ter que sair do canto
habit-name-no-corner = Não ver como chegar a um canto
habit-name-edge = Quebrar a fileira de peças grandes
habit-name-chain = Deixar a corrente se desfazer
habit-name-risk = Deixar o tabuleiro encher
well-stayed = { $moves ->
    [one] Você manteve a maior peça em um canto por { $moves } jogada.
   *[other] Você manteve a maior peça em um canto por { $moves } jogadas seguidas.
}
well-returned = Na jogada { $number }, você levou seu { $tile } de volta a um canto.
well-escaped = Na jogada { $number }, o tabuleiro estava cheio, e você abriu espaço.
well-built = Você chegou até o { $tile }.

## Why a hint is good

hint-would-end = { $direction-subject } encerraria a partida
hint-could-end = { $direction-subject } poderia encerrar a partida
hint-would-leave = { $direction-subject } faria perder o canto
hint-one-fine = { $direction-subject } também serve
hint-several-fine = Várias jogadas servem aqui
hint-only-move = { $direction-subject } é a única jogada
hint-no-way-out = Toda jogada encerra a partida
hint-gamble = { $direction-subject } pode encerrar a partida ({ $risk }%), mas vale o risco
hint-best-chance = O mais seguro é { $direction-verb }, com { $risk }% de risco de perder
hint-safe = Após { $direction-verb }, nenhuma peça nova encerra a partida
hint-avoids-jam = { $direction-subject } evita que o tabuleiro trave
hint-keeps-corner = { $direction-subject } mantém seu { $tile } no canto
hint-guards-corner = { $direction-subject } evita que seu { $tile } tenha que sair
hint-takes-corner = { $direction-subject } leva seu { $tile } a um canto
hint-leads-to-corner = { $direction-subject } abre caminho para seu { $tile } até um canto
hint-keeps-edge = { $direction-subject } mantém seu { $tile } na borda
hint-keeps-order = { $direction-subject } evita peças pequenas no caminho do seu { $tile }
hint-leads-to = { $direction-subject } leva a um novo { $tile }
hint-frees = { $direction-subject } não deixa peça cercada ao lado do seu { $tile }
hint-links = { $direction-subject } põe um { $half } ao lado do seu { $tile }
hint-merges = { $direction-subject } junta duas peças de { $half }
hint-pairs = { $direction-subject } aproxima duas peças de { $tile }
hint-outlook = { $direction-subject } deixa o tabuleiro mais fácil de jogar
hint-leave-forced = Seu { $tile } não pode ficar, e { $direction-verb } é o mal menor
hint-leave-danger = { $direction-subject } move seu { $tile }: ficar pode encerrar a partida
hint-leave-small = { $direction-subject } move seu { $tile }: ficar trava um tabuleiro pequeno

## Lessons

lesson-corner = O canto
lesson-corner-done = Escolha um canto e fique nele a partida inteira.
lesson-order = Em ordem
lesson-order-idea = Peças que vão diminuindo a partir do canto se juntam uma após a outra. Alimente a ponta menor.
lesson-order-task = Faça um 256 no canto.
lesson-room = Deixe espaço
lesson-room-idea = Cada jogada traz uma peça, então só uma jogada com duas junções recupera uma casa. No aperto, procure por elas.
lesson-room-task = Deixe seis casas vazias sem perder o canto.
lesson-room-done = Vá com calma se restarem três casas vazias ou menos.
lesson-recover = O resgate
lesson-recover-done = Primeiro recupere o canto. Juntar pode esperar.
lesson-left-corner = Essa jogada tirou seu { $tile } do canto.
lesson-over = O tabuleiro encheu.
lesson-too-long = Há um caminho mais curto. Peça uma dica.
lesson-place-corner = { $name ->
    [up-left] superior esquerdo
    [up-right] superior direito
    [down-right] inferior direito
   *[down-left] inferior esquerdo
}
lesson-place-edge = { $name ->
    [left] coluna da esquerda
    [right] coluna da direita
    [up] linha de cima
   *[down] linha de baixo
}
lesson-place-line = { $name ->
    [left] coluna
    [right] coluna
   *[other] linha
}
lesson-corner-idea = No meio, uma peça grande atrapalha tudo. No canto, ela fica fora do caminho, e { $left-verb } ou { $down-verb } nunca a move.
lesson-corner-task = Faça um 64 no canto { $corner }.
lesson-edge = Uma { $line } cheia
lesson-edge-idea = Enquanto a { $edge } tiver um buraco, { $right-verb } desloca sua peça grande. Uma { $line } cheia não desliza.
lesson-edge-task = Deslize { $right-way } sem mover o 128.
lesson-edge-done = Com a { $line } cheia, você tem três jogadas seguras, e não duas.
lesson-order-done = Um 16 no lugar certo juntou a { $line } inteira.
lesson-never = Nunca { $up-verb }
lesson-never-idea = { $up-subject } tira sua peça grande do lugar. Só resta isso quando cada { $line } está cheia ou vazia e nada pode se juntar.
lesson-never-task = Faça seis jogadas sem ter que { $up-verb }.
lesson-never-done = Antes de deixar um só buraco em uma { $line }, pense no que acontece se uma peça cair ali.
lesson-recover-idea = Um 2 tomou o canto. Encha a { $line } do 128 para fixá-lo, deslize a { $edge } para abrir espaço e entre.
lesson-recover-task = Leve o 128 de volta ao canto { $corner }.
lesson-refill = Reposição
lesson-refill-idea = Uma grande junção esvazia a { $edge }. Se uma peça pequena entra ao lado do seu 2048, é difícil tirá-la.
lesson-refill-task = Ponha um 128 ao lado do 2048, na { $edge }.
lesson-refill-done = Após uma grande junção, alinhe sua maior peça antes de { $down-verb }.
lesson-second = Fixe duas
lesson-second-idea = Depois do 2048, a segunda { $line } também tem peças grandes. Enquanto ela tiver um buraco, { $left-verb } as arrasta.
lesson-second-task = Transforme o 64 em 128 onde ele está.
lesson-second-done = Encha a segunda { $line } antes de deslizar ao longo dela.
lesson-snake = A cobra
lesson-snake-idea = A corrente vira no fim de cada { $line } e volta no sentido contrário. Construa pela cauda.
lesson-snake-task = Faça um 512 ao lado do que você já tem.
lesson-snake-done = A partir daqui, a cobra inteira se junta em um 8192.
lesson-left-place = Essa jogada tirou seu { $tile } do lugar.
lesson-forced = Com essa peça nova, só resta { $up-verb }. As outras três jogadas não movem nada.

## Puzzles

puzzle-make = { $moves ->
    [one] Faça um { $tile } em { $moves } jogada, venha a peça que vier.
   *[other] Faça um { $tile } em { $moves } jogadas, venha a peça que vier.
}
puzzle-survive = { $moves ->
    [one] Sobreviva por { $moves } jogada, venha a peça que vier.
   *[other] Sobreviva por { $moves } jogadas, venha a peça que vier.
}
puzzle-ended = Após { $direction-verb }, esta peça nova encerra a partida.
puzzle-doomed = Após { $direction-verb }, com essa peça nova, você pode perder mesmo sem errar.
puzzle-too-slow = Após { $direction-verb }, com essa peça nova, nem as melhores jogadas garantem o { $tile }.
puzzle-corner = { $moves ->
    [one] Leve seu { $tile } a um canto em { $moves } jogada, venha a peça que vier.
   *[other] Leve seu { $tile } a um canto em { $moves } jogadas, venha a peça que vier.
}
puzzle-shut-out = Após { $direction-verb }, com essa peça nova, nem as melhores jogadas garantem o canto.
idea-meet = Abra caminho: { $direction-verb } deixa os dois { $half } se encontrarem.
idea-wait = Espere para juntar: { $direction-verb } adia uma junção e arruma as peças para o { $tile }.
idea-line-up = Alinhe antes: { $direction-verb } põe dois { $tile } lado a lado.
idea-chain = Comece pela ponta menor: { $direction-verb } dispara as junções que levam ao { $tile }.
idea-room = Abra espaço antes: { $direction-verb } é o que libera mais casas.
idea-next-merge = Pense na próxima junção: após { $direction-verb } há outra, venha a peça que vier.
idea-two-steps = Vá por partes: { $direction-verb } deixa o { $tile } pronto para entrar.
idea-clear-way = Abra caminho antes: { $direction-verb } deixa o { $tile } parado e move as outras peças.

## How the spawns fell

luck-very-bad = Você teve muito azar com as peças novas.
luck-bad = Você teve um pouco de azar com as peças novas.
luck-average = Sua sorte com as peças novas ficou perto da média.
luck-good = Você teve um pouco de sorte com as peças novas.
luck-very-good = Você teve muita sorte com as peças novas.

### Files and the data folder.

## Any file

file-named = { $file }: { $cause }
file-unreadable = Não é possível ler: { $cause }.
file-unwritable = Não é possível gravar: { $cause }.
file-missing = O arquivo não foi encontrado.
file-empty = Está vazio.
file-not-text = Não é texto em UTF-8 nem em UTF-16.
other-kind = { $found } O jogo abre arquivos .2048, backups, partidas compartilhadas, tabuleiros digitados e partidas salvas de alguns outros jogos 2048.
other-not-text = Não é uma partida nem um tabuleiro, pois não é texto.
other-too-long = Não é um arquivo de partida e, com mais de 64 KiB, é longo demais para ser um tabuleiro.
other-json = Não é uma partida salva: o JSON não tem um “board” de números inteiros nem um “grid” com “score”.
file-too-large = Passa do limite de 16 MiB.
file-too-much-text = Sem contar as jogadas, passa do limite de 64 KiB.
file-cut-off = O arquivo está cortado ou danificado.
file-damaged = O arquivo está danificado: { $cause }.
file-newer = Está no formato { $format }, de uma versão mais nova do jogo. Atualize o jogo para abrir.

## Game files

file-not-toml = A linha { $line }, “{ $text }”, não é TOML válido: { $cause }.
file-no-key = Não é um arquivo de partida: não tem nenhuma chave como “seed” ou “start”.
file-maybe-cut-off = Não tem “moves”, então a partida abre no início. Se havia jogadas, o arquivo foi cortado.
key-unknown = A chave “{ $key }” é desconhecida e foi ignorada.
keys-unknown = Outras chaves desconhecidas ignoradas: { $count }.
key-not-number = “{ $key }” deve ser um número inteiro de { $low } a { $high }, e não { $found }.
key-not-flag = “{ $key }” deve ser true ou false, e não { $found }.
key-not-origin = “{ $key }” deve ser "played", "imported" ou "branched", e não { $found }.
key-not-like = “{ $key }” deve seguir o modelo { $example }, e não { $found }.
key-needs = Tem “{ $key }”, mas não tem “{ $needed }”.
key-size-disagrees = Os tamanhos não batem: “rows” e “columns” dão { $size }, mas “start” é { $start }.
moves-letter = A jogada { $number } é “{ $letter }”. Cada jogada deve ser uma das letras L, R, U ou D.
moves-blocked = A jogada { $number } ({ $letter }) está bloqueada: ela não muda nada, então esta partida não pode ter sido jogada.
moves-undone-dropped = As jogadas em "undone" não batem com a partida, então não há o que refazer.
moves-too-many = Passa do limite de 10 milhões de jogadas.

## Positions

board-size = O tabuleiro é { $rows }×{ $columns }, mas deve ter de 2 a 10 linhas e de 2 a 10 colunas.
board-ragged = { $found ->
    [one] As linhas são desiguais: a linha { $row } tem { $found } casa, e não { $usual }.
   *[other] As linhas são desiguais: a linha { $row } tem { $found } casas, e não { $usual }.
}
board-no-tile = Linha { $row }, coluna { $column }: { $text } não é uma peça. Uma peça é uma potência de dois, de 2 a 2^30 (1073741824).
board-empty = O tabuleiro não tem peças.
score-too-high = A pontuação passa do limite de 2^52.
grid-missing = Não foi encontrado um tabuleiro com linhas como “2 0 0 4”.
grid-slip = Linha { $row }, coluna { $column } (linha { $line } do texto): “{ $text }” não é uma peça nem uma casa vazia.
grid-stray-separators = O tabuleiro foi lido como { $size }, pois separadores soltos na borda contam como casas vazias. Remova-os se ele deve ser quadrado.
json-damaged = Não é uma partida salva, ou foi alterada: não dá para ler além da linha { $line }.
json-cut-off = Está cortado antes do fim. Copie ou baixe tudo de novo.
board-two = Há dois ou mais tabuleiros. Deixe só o que você quer e tente de novo.
grid-joined = Foi lido como um só tabuleiro { $size }. Se era para ser mais de um, deixe apenas um deles.
grid-line-skipped = A linha { $line } do texto foi ignorada, então o tabuleiro é { $size }. Se for uma linha de casas vazias, escreva-a com zeros.
web-size = { $size ->
    [one] O “size” é { $size }, mas “cells” não tem { $size } coluna de { $size }.
   *[other] O “size” é { $size }, mas “cells” não tem { $size } colunas de { $size }.
}
web-misplaced = A peça em cells[{ $x }][{ $y }] indica outro lugar em “position”.

## Games from other programs

spawns-bad-opening = As peças iniciais não são 2 ou 4 em casas diferentes do tabuleiro.
spawns-outside = Após a jogada { $number }, surge uma peça na linha { $row }, coluna { $column }, que fica fora do tabuleiro.
spawns-full-cell = Após a jogada { $number }, surge uma peça na linha { $row }, coluna { $column }, que está ocupada, então esta partida não pode ter sido jogada.
spawns-no-tile = Após a jogada { $number }, não surge um novo 2 ou 4.
spawns-two-tiles = Após a jogada { $number }, surge mais de uma peça nova.
spawns-without-moves = Tem mais “spawns” do que jogadas.
spawns-too-many = Passa do limite de 3 milhões de peças novas.
verse-refused = Não é possível abrir este replay do 2048verse. { $cause }
verse-letter = O caractere { $number } após o cabeçalho é “{ $letter }”, que nenhum replay tem. Abra o próprio arquivo salvo, pois um editor pode tê-lo alterado.
verse-link = Este link do 2048verse não traz uma posição de 9 nem de 16 casas. Para uma partida inteira, abra ou cole o replay.
open-fun-refused = Não é possível abrir esta partida do Open Fun 2048. { $cause }
open-fun-version = Ela não está na versão 2 do formato daquele app. Carregue-a lá e compartilhe de novo.
open-fun-size = { $count ->
    [one] O tabuleiro tem { $count } casa, que não forma um quadrado de 2×2 a 10×10.
   *[other] O tabuleiro tem { $count } casas, que não formam um quadrado de 2×2 a 10×10.
}
open-fun-too-much-text = Um dos objetos passa do limite de 64 KiB.
open-fun-other-end = As jogadas não terminam no tabuleiro que o arquivo indica como último, então algumas podem estar faltando.

## The data folder

store-set-aside = { $cause } O arquivo foi guardado como { $name }.
store-game-not-restored = Não é possível continuar sua última partida. { $cause }
store-settings-not-restored = Os ajustes padrão estão em uso. { $cause }
store-bests-not-restored = Os recordes foram recalculados a partir do Histórico. { $cause }
store-progress-not-restored = O treino recomeça do zero. { $cause }
store-game-not-opened = Não é possível abrir essa partida. { $cause }
store-games-unreadable = { $count ->
    [one] { $count } partida salva não pode ser lida e fica como está. { $cause }
   *[other] { $count } partidas salvas não podem ser lidas e ficam como estão. { $cause }
}
store-cannot-save = Não é possível salvar a partida: { $cause }. Continue jogando: ela será salva assim que der.
store-saving-again = O jogo voltou a salvar, e nada foi perdido.
store-cannot-delete = Não é possível excluir a partida: { $cause }.

## Links and flags

option-size = o tamanho é N ou LxC, como 5 ou 3x5, com cada lado de 2 a 10
option-fours = a porcentagem de peças 4 é um número inteiro de 0 a 100
option-seed = a semente é um número inteiro de 0 a 4294967295
link-value = O link tem “{ $value }” em “{ $key }”: { $rule }.

## Backups

backup = Fazer backup de tudo
backup-saved = Suas partidas, recordes e progresso estão em um só arquivo. Abra-o no jogo para restaurar tudo.
backup-not-made = O backup não foi feito. { $cause }
backup-restored = { $added ->
    [0] Backup restaurado. Todas as partidas dele já estavam aqui.
    [one] Backup restaurado: { $added } partida adicionada.
   *[other] Backup restaurado: { $added } partidas adicionadas.
}
backup-updated = { $updated ->
    [one] Backup restaurado: { $updated } partida atualizada.
   *[other] Backup restaurado: { $updated } partidas atualizadas.
}
backup-added-and-updated = { $added ->
    [one] { $updated ->
        [one] Backup restaurado: { $added } partida adicionada e { $updated } atualizada.
       *[other] Backup restaurado: { $added } partida adicionada e { $updated } atualizadas.
    }
   *[other] { $updated ->
        [one] Backup restaurado: { $added } partidas adicionadas e { $updated } atualizada.
       *[other] Backup restaurado: { $added } partidas adicionadas e { $updated } atualizadas.
    }
}
backup-partly-restored = { $added ->
    [0] A restauração parou sem adicionar partidas: { $cause }. Libere espaço e abra o backup de novo.
    [one] A restauração parou após { $added } partida: { $cause }. Libere espaço e abra o backup de novo.
   *[other] A restauração parou após { $added } partidas: { $cause }. Libere espaço e abra o backup de novo.
}
backup-not-restored = As partidas do backup não foram restauradas. { $cause }
backup-cut-off = É só a primeira parte de um backup. Copie ou baixe o arquivo inteiro de novo e abra-o.
backup-damaged = É um backup alterado ou danificado. Abra uma cópia intacta ou crie outro com “Fazer backup de tudo”.
backup-too-large = Passa do limite de 256 MiB para um backup.

## In a browser

coach-loading = Baixando o treinador…
reader-canvas = 2048. As setas deslizam as peças, e Tab percorre os botões.
reader-slide = Deslizar { $direction-way }
offline-ready = Funciona offline
offline-whole = O jogo e o treinador funcionam aqui sem conexão.
offline-without-engine = O jogo e as dicas funcionam aqui sem conexão. Sua primeira análise ou jogo automático baixa até 6 MB a mais.
update-short = Atualizar
update = Atualizar para a nova versão
install = Instalar
keep-title = Guarde suas partidas
keep-promised = Este navegador prometeu guardar suas partidas até você limpar os dados dele.
keep-back-up = Este navegador pode excluir suas partidas se precisar de espaço. Com um backup, elas ficam a salvo.
keep-install = Este navegador pode excluir suas partidas se precisar de espaço. Para guardá-las, instale o jogo ou faça backup.
keep-week = Este navegador exclui suas partidas após uma semana sem visitas. Na Tela de Início, elas ficam guardadas.
keep-home-screen = Primeiro faça backup. Depois toque em Compartilhar e “Adicionar à Tela de Início”, inicie o jogo por lá e abra o backup.
bring-title = Traga suas partidas
bring-steps = As partidas que você jogou no navegador ficam lá. Para trazê-las, vá ao Histórico do jogo no navegador e faça backup. Depois abra esse arquivo aqui.
bring-open = Abrir um backup
bring-skip = Começar do zero
web-coach-failed = Não foi possível baixar o treinador. Continue jogando: o jogo tenta de novo quando houver conexão.
web-storage-full = o armazenamento do navegador está cheio e, se fechar a página, você perde as últimas jogadas, então faça backup e exclua algumas partidas antigas
web-storage-forbidden = o navegador não deixa este site guardar nada, então faça backup antes de sair
web-paste-refused = O navegador não deixou o jogo ler a área de transferência. Cole pelo teclado ou abra um arquivo.
web-copy-refused = O navegador não deixou o jogo copiar. Ainda dá para exportar.
web-download-refused = O navegador não iniciou o download. Ainda dá para copiar.
web-file-unreadable = O navegador não consegue ler o arquivo. Talvez seja uma pasta.

### Outside the game.

## The page while it loads

cover-loading = Carregando…
cover-retry = Tentar de novo
cover-old = Este navegador não roda o jogo, que precisa de WebAssembly. Atualize-o ou use outro.
cover-no-graphics = O jogo precisa de WebGL2, que este navegador não tem ou desativou. Ative a aceleração gráfica, atualize-o ou use outro.
cover-graphics = Os gráficos do navegador continuam falhando. O que foi salvo está seguro. Feche algumas abas ou apps e tente de novo.
cover-download = Não foi possível baixar o jogo. Verifique sua conexão e tente de novo.
cover-crash = O jogo parou após um erro. O que foi salvo está seguro. Tente de novo ou atualize o navegador.

## Stores, and a desktop’s list of programs

listing-title = 2048: jogue e melhore
listing-short = O jogo de deslizar peças, com treinador offline. Sem anúncios nem permissões.
listing-full =
    Deslize as peças, junte as vizinhas iguais e chegue a 2048.

    Cada jogada é salva na hora, e todas as partidas ficam no seu Histórico. Você pode desfazer, rever uma partida ou continuar de qualquer jogada.

    Um treinador dá dicas fáceis de acompanhar. Depois da partida, ele mostra onde começou a dar errado e transforma as jogadas que você perdeu em enigmas. Funciona sem conexão.

    • Um desafio novo todo dia, com sequência de dias jogados
    • Tabuleiros de 3×3 a 8×8, em três modos
    • Seis lições, e enigmas tirados das suas próprias partidas
    • Compartilhe uma partida em poucas linhas de texto, para um amigo assistir ou superar
    • Um só arquivo de backup leva suas partidas para outro celular, computador ou navegador
    • Cinco temas que funcionam para quem tem daltonismo, e opção de movimento reduzido
    • Jogue por toque, teclado, gamepad, controle remoto da TV ou TalkBack

    O jogo não tem anúncios nem rastreamento, não pede permissões e não redesenha a tela enquanto você pensa. É software livre sob a licença MIT.
listing-kind = Jogo de deslizar peças
listing-summary = Deslize e junte peças para chegar a 2048
listing-file-kind = Partida de 2048
