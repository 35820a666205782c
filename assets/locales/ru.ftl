### What the game says, in Russian. A language model wrote this translation, and no native speaker has
### read it. To send a correction, see docs/languages.md.
### Тексты игры на русском языке. Этот перевод написала языковая модель, и носители языка его
### не читали. Как прислать исправление, сказано в docs/languages.md.

## Glossary
##
## tile: плитка
## top tile: старшая плитка (as a figure’s name: Плитка)
## board, cell, row, column: поле, клетка, ряд, столбец (a line of a file: строка)
## move, slide: ход, сдвигать
## merge: соединять, соединяться; слияние
## new tile: новая плитка
## chain: цепочка
## jam: затор
## game: партия (the program: игра)
## score, points; best: счёт, очки; рекорд
## help: помощь (undo: отмена; hint: совет)
## coach: тренер
## review: разбор
## turning point: ключевой момент
## skill: точность
## habit: привычка
## Daily: игра дня
## streak: серия
## par: норма
## mode: режим
## History: История
## backup: резервная копия, копия
## lesson, puzzle: урок, задача
## Left, Right, Up, Down: Влево, Вправо, Вверх, Вниз (in a sentence: ход влево)
## the player: вы, in lower case, which shows no gender

## The language itself

language-name = Русский
language-english-name = Russian
language-direction = ltr
language-fonts = Inter
language-page-font = inter
language-store-locale = ru-RU

## Shared

back = Назад
best = Рекорд
best-with-help = Рекорд с помощью
both = { $first } · { $second }
close = Закрыть
goal = Цель
more = Ещё
move-count = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
moves = Ходы
time = Время
stopwatch-minutes = { $minutes }:{ $seconds }
stopwatch-hours = { $hours }:{ $minutes }:{ $seconds }
thousands = { $thousands }К
top-tile = Плитка
delete = Удалить
done = Готово
off = Выкл.
percent = { $value }%
redo = Вернуть
score = Счёт
size = { $rows }×{ $columns }
undo = Отмена
move-name = { $name ->
    [left] Влево
    [right] Вправо
    [up] Вверх
   *[down] Вниз
}
    .way = { $name ->
        [left] влево
        [right] вправо
        [up] вверх
       *[down] вниз
    }

## Kinds of game

kind-no-help = Без помощи
kind-with-help = С помощью
kind-autoplay = Автоигра
kind-practice = Практика
kind-imported = Чужая
kind-second-try = Повторная
kind-position = С позиции
kind-late = Не в срок

## Menu

menu-title = Меню
menu-motto = Сдвиг. Слияние. 2048!
menu-best = Ваш рекорд: { $score }
menu-play = Играть
menu-continue = Продолжить
menu-new-game = Новая партия
menu-quit = Выйти
quit-title = Не сохранено
quit-warning = { $moves ->
    [one] Не удалось сохранить эту партию ({ $moves } ход) или одну из прошлых. Скопируйте её в надёжное место или освободите память и выйдите снова. Остальные есть в Истории.
    [few] Не удалось сохранить эту партию ({ $moves } хода) или одну из прошлых. Скопируйте её в надёжное место или освободите память и выйдите снова. Остальные есть в Истории.
   *[many] Не удалось сохранить эту партию ({ $moves } ходов) или одну из прошлых. Скопируйте её в надёжное место или освободите память и выйдите снова. Остальные есть в Истории.
}
quit-copy = Копировать партию
quit-stay = Остаться
options-title = Поле и режим
options-fours = { $percent ->
    [0] Все новые плитки — двойки.
   *[other] { $percent }% новых плиток — четвёрки.
}

## The daily game

daily-title = Игра дня
daily-new = Одна партия для всех
daily-in-progress = Начата: { $score }
daily-done = Сыграна: { $score }
daily-done-unknown = Сыграна
daily-streak = { $days ->
    [0] Серии пока нет
    [1] Первый день серии
    [one] { $days } день подряд
    [few] { $days } дня подряд
   *[many] { $days } дней подряд
}
daily-streak-short = { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}
daily-card = { $title }. { $state }. { $streak }. Сыграно дней из последних 7: { $played }.
daily-practise = Сыграть ещё раз
daily-deleted = Попытка уже была, а её партия удалена.
daily-played-late = Сыграна не в срок
daily-par = Норма
daily-streak-name = Серия
daily-next = Следующая
daily-at-midnight = В полночь
daily-now = Сейчас
daily-above-par = { $players ->
    [one] На { $points } выше нормы (медиана { $players } бота)
    [few] На { $points } выше нормы (медиана { $players } ботов)
   *[many] На { $points } выше нормы (медиана { $players } ботов)
}
daily-at-par = { $players ->
    [one] Ровно норма (медиана { $players } бота)
    [few] Ровно норма (медиана { $players } ботов)
   *[many] Ровно норма (медиана { $players } ботов)
}
daily-below-par = { $players ->
    [one] На { $points } ниже нормы (медиана { $players } бота)
    [few] На { $points } ниже нормы (медиана { $players } ботов)
   *[many] На { $points } ниже нормы (медиана { $players } ботов)
}
calendar-title = Календарь
calendar-longest = Лучшая серия
calendar-earlier = Предыдущий месяц
calendar-later = Следующий месяц
calendar-about = Нажмите на пропущенный день, чтобы сыграть. Партия получит метку «Не в срок» и серию не продлит.

## Choices

settings-title = Настройки
choice-and-value = { $choice }: { $value }
choice-previous = { $choice }, предыдущее значение
choice-size = Поле
choice-mode = Режим
choice-theme = Тема
choice-language = Язык
choice-text-size = Размер текста
choice-volume = Громкость
choice-rumble = Вибрация
choice-undo-and-hints = Отмена и советы
choice-ask-before-help = Спрашивать перед помощью
choice-animation = Анимация
choice-fullscreen = Полный экран
choice-pace = Темп показа
choice-clock = Часы и время плиток
choice-direction-buttons = Кнопки-стрелки
mode-classic = Классика
mode-twos = Только двойки
mode-half = 2 и 4 поровну
mode-other = { $percent }% четвёрок
follow-system = Авто
theme-name = { $id ->
    [light] Светлая
    [dark] Тёмная
    [warm] Тёплая
    [meadow] Луг
    [high-contrast] Контраст
   *[other] { $name }
}
language-without-font = { $language } (нет шрифта)
language-not-fetched = Не удалось загрузить язык: { $language }. Попробуем снова, когда появится связь.
no-such-theme = В настройках указана тема «{ $name }», но в этой версии её нет.
animation-slow = Медленно
animation-normal = Обычно
animation-fast = Быстро
pace = { $times }×

## Playing

play-won = Вы собрали { $tile }!
play-next-goal = Новая цель: { $tile }
play-left = Сохранено в Истории
play-left-remark = «Обратно» вернёт партию со счётом { $score }.
play-go-back = Обратно
play-helped = Теперь это партия с помощью
play-helped-remark = Счёт до этого хода идёт в рекорд.
consent-title = Играть с помощью?
consent-helped = С этого хода партия станет партией с помощью, а у таких партий отдельный рекорд.
consent-autoplay = Как только тренер сделает ход, партия перестанет считаться вашей.
consent-finished = Результат сохранится. Вы продолжите копию этой партии, и она будет считаться партией с помощью.
consent-never = Больше не спрашивать
consent-decline = Нет, спасибо
play-help-is-off = Отмена и советы выключены в настройках.
play-autoplay-counts = Партия больше не считается вашей.
play-guide-keys = Двигайте плитки стрелками
play-guide-touch = Двигайте плитки свайпом
play-guide-pad = Двигайте крестовиной
play-guide-merge = Теперь соедините эти две
play-guide-buttons = Двигайте плитки, нажимая стрелки
play-guide-merged = Равные соединяются
play-guide-goal = Соединяйте, пока не соберёте { $tile }.
play-passed-best = Ваш рекорд { $score } побит!
tip-tight = Стало тесно?
tip-hint = «Совет» покажет и объяснит хороший ход.
tip-review = Узнайте, где всё решилось, и найдите ход лучше
tip-daily = Попробуйте игру дня: сегодня она одна на всех
play-autoplay = Нажмите что угодно — и ход ваш
play-unsaved = Не сохраняется
play-hint = Совет
play-new = Новая
play-pause = Пауза
play-move-limit = { $limit ->
    [one] Партия достигла предела в { $limit } ход и на этом останавливается.
    [few] Партия достигла предела в { $limit } хода и на этом останавливается.
   *[many] Партия достигла предела в { $limit } ходов и на этом останавливается.
}
tools-title = Что дальше?
tools-by-ok = OK — переход к кнопкам
pause-title = Пауза
pause-resume = Продолжить
pause-autoplay = Автоигра
pause-review = Разбор партии
pause-help = Справка
over-title = Конец игры
over-won = Конец игры. Победа!
over-record = { $help ->
    [with] Рекорд с помощью!
   *[without] Новый рекорд!
}
over-someone-elses = Чужая партия
over-margin = На { $points } больше прежнего рекорда
over-first = { $help ->
    [with] Первая партия с помощью на этом поле
   *[without] Ваш первый результат на этом поле
}
over-place = { $help ->
    [with] { $place }-е место из { $games } с помощью
   *[without] { $games ->
        [one] { $place }-е место из { $games } партии
        [few] { $place }-е место из { $games } партий
       *[many] { $place }-е место из { $games } партий
    }
}
rival-more = { $rival ->
    [try-before] На { $points } больше прошлой попытки
    [first-try] На { $points } больше первой попытки
    [own] На { $points } больше, чем у вас
   *[shared] На { $points } больше, чем у соперника
}
rival-same = { $rival ->
    [try-before] Тот же счёт, что в прошлой попытке
    [first-try] Тот же счёт, что в первой попытке
    [own] Тот же счёт, что у вас
   *[shared] Тот же счёт, что у соперника
}
rival-less = { $rival ->
    [try-before] На { $points } меньше прошлой попытки
    [first-try] На { $points } меньше первой попытки
    [own] На { $points } меньше, чем у вас
   *[shared] На { $points } меньше, чем у соперника
}
over-beaten = { $rival ->
    [first-try] Лучше первой попытки!
   *[shared] Соперник позади!
}
pace-ahead = { $rival ->
    [first-try] На { $points } впереди первой попытки
   *[shared] На { $points } впереди соперника
}
pace-level = { $rival ->
    [first-try] Вровень с первой попыткой
   *[shared] Вровень с соперником
}
pace-behind = { $rival ->
    [first-try] На { $points } позади первой попытки
   *[shared] На { $points } позади соперника
}
over-again = Ещё раз
over-review = Разбор
clock-next = До { $tile }
clock-split = { $tile } за { $time }
clock-faster = На { $gap } быстрее рекорда
clock-slower = На { $gap } медленнее рекорда
details-title = Время и детали
details-best = Ваш рекорд
details-against = Рекорд { $best } ({ $gap })
details-about-best = Рекорды времени берутся из партий без помощи на этом поле и в этом режиме.
details-no-splits = Время записывается для каждой плитки от 128 и выше. В этой партии записей нет.

## The board editor

editor-title = Редактор
editor-how = Выберите клетку, затем плитку внизу.
editor-how-keys = Введите первые цифры плитки или выберите её внизу. Пробел — следующая клетка.
editor-over = Здесь нет ходов.
editor-empty = Пусто
editor-larger = Плитки побольше
editor-smaller = Плитки поменьше
editor-undo = Отмена
editor-turn = Поворот
editor-mirror = Зеркало
editor-setup = Поле
editor-rows = Ряды
editor-columns = Столбцы
editor-clear = Очистить поле
editor-current = Взять из моей партии

## How to play

help-title = Как играть
help-rules = Сдвигайте все плитки разом. Равные при встрече соединяются. Соберите плитку-цель, пока поле не заполнилось.
help-done = Понятно
help-slide = Ход
help-undo-redo = Отмена, возврат
help-swipe = Свайп где угодно
help-keys-slide = Стрелки или мышь
help-keys-undo = { $key }+Z, { $key }+Y
help-keys-hint = T
help-keys-new = N
help-keys-pause = Esc
help-pad-slide = Крестовина, левый стик
help-remote-slide = Крестовина
help-button = { $name }
help-two-buttons = { $first }, { $second }
help-pad-undo = Бамперы
help-pad-hint = Верхняя кнопка
help-pad-new = Левая кнопка
help-pad-pause = Start

## History

history-title = История
history-empty = Здесь хранятся все ваши партии и статистика ваших успехов.
history-choose-first = Сначала выберите партию в списке.
history-entry = { $score ->
    [one] Повтор: { $score } очко, старшая плитка { $tile }, { $kind }, { $when }
    [few] Повтор: { $score } очка, старшая плитка { $tile }, { $kind }, { $when }
   *[many] Повтор: { $score } очков, старшая плитка { $tile }, { $kind }, { $when }
}
history-latest = Все партии
backup-short = Копия
history-best = Лучшие
when-today = Сегодня
when-yesterday = Вчера
when-unknown = Без даты
figures-without-help = Сыгранные партии без помощи
figures-with-help = Сыгранные партии с помощью
figures-none = Доиграйте партию, и здесь появится статистика.
figures-games = Партии
figures-average = Среднее
figures-seconds = { $seconds } с
figures-minutes = { $minutes } мин
figures-hours = { $hours } ч
figures-reached = Как часто вы собираете
figures-best-times = Ваше лучшее время
figures-trend = Последние результаты, от старых к новым: { $scores }
progress-title = Ваш прогресс
progress-invitation = Ваша точность и что подтянуть
progress-work-on = Слабое место: { $habit }
progress-waiting = Тренер изучает ваши партии… { $done } из { $total }
progress-improving = Вы играете всё лучше
progress-steady = Явных перемен пока нет
progress-too-few = Мало партий для выводов
progress-about-skill = Точность — это качество ваших ходов без учёта везения. У случайных ходов она равна 0, у тренера — 100.
progress-chart = Точность в последних партиях, от старых к новым: { $figures }
progress-habit = Самая вредная привычка
progress-no-habit = Вредных привычек не видно
progress-rarer = { $lately ->
    [one] Это случается реже: { $lately } раз на 1000 ходов, а было { $earlier }.
    [few] Это случается реже: { $lately } раза на 1000 ходов, а было { $earlier }.
   *[many] Это случается реже: { $lately } раз на 1000 ходов, а было { $earlier }.
}
progress-not-rarer = { $lately ->
    [one] Явного спада пока нет: { $lately } раз на 1000 ходов, а было { $earlier }.
    [few] Явного спада пока нет: { $lately } раза на 1000 ходов, а было { $earlier }.
   *[many] Явного спада пока нет: { $lately } раз на 1000 ходов, а было { $earlier }.
}
progress-rate = { $lately ->
    [one] Это случается { $lately } раз на 1000 ходов.
    [few] Это случается { $lately } раза на 1000 ходов.
   *[many] Это случается { $lately } раз на 1000 ходов.
}
progress-lesson = Урок: { $title }
progress-positions = Где это было
progress-position = Ход { $number } в партии со счётом { $score }
delete-title = Удалить партию?
delete-warning = { $score ->
    [one] В ней { $score } очко на { $moves }-м ходу. Удаление нельзя отменить. Рекорды останутся.
    [few] В ней { $score } очка на { $moves }-м ходу. Удаление нельзя отменить. Рекорды останутся.
   *[many] В ней { $score } очков на { $moves }-м ходу. Удаление нельзя отменить. Рекорды останутся.
}
delete-keep = Оставить

## Timeline

timeline-move = Ход { $number } из { $total }
timeline-before = Перед ходом { $number }
timeline-score = Счёт { $score }
timeline-scrubber = Шкала ходов с состоянием поля
timeline-play = Пуск
timeline-back = Назад
timeline-forward = Вперёд
timeline-watch = Смотреть снова
timeline-play-on = Играть отсюда
timeline-edit = Изменить позицию
timeline-hint-in-game = На этой позиции стоит одна из ваших партий. Продолжите её, чтобы получить совет.
review-progress = Тренер разбирает партию… { $percent }%
review-count = { $points ->
    [0] Тренер не нашёл ключевых моментов
    [one] Ниже отмечен { $points } ключевой момент
    [few] Ниже отмечены { $points } ключевых момента
   *[many] Ниже отмечено { $points } ключевых моментов
}
review-lead = Трудности начались с хода { $number }.
review-lead-last = Последний ход погубил партию.
review-lead-spawn = После хода { $number } вам не повезло.
review-lead-decay = Позиция ухудшалась на ходах { $first }–{ $last }.
review-lead-luck = На ходах { $first }–{ $last } была полоса невезения.
review-skill = Точность { $skill }
review-list = Ключевые моменты
review-entry = { $role ->
    [cause] Ход { $number }: причина
    [end] Ход { $number }: последний
    [last-chance] Ход { $number }: последний шанс
   *[other] Ход { $number }
}
review-find = Найти ход лучше
review-tell = Показать ответ
review-played = Здесь вы пошли { $direction-way }.
review-ask = Вы пошли { $direction-way }. Найдите ход лучше и сделайте его на поле.
review-same = Именно { $direction-way } вы и пошли.
review-no-better = { $direction } — не тот ход.
review-try-another = Попробуйте другой.
review-found = Да! Лучше было { $best-way }.
review-good = Можно и { $direction-way }, и { $best-way }.
review-better = Лучше было { $best-way }.
review-try-again = Сыграть отсюда
review-next = К следующему
review-skip = Пропустить
review-to-end = К итогам
timeline-safe = Спокойно
timeline-danger = Опасно

## Practice

practice-title = Практика
practice-course = Курс
practice-up-next = Далее
practice-start = Начать
practice-beyond = От 2048 до 8192
practice-puzzles = Задачи
practice-misses = Ваши промахи
practice-solved = Готово { $solved } из { $total }
practice-due = Осталось: { $count }
practice-more = Своими силами
practice-about-misses = Верные ходы, упущенные в последних партиях, становятся здесь задачами — до пяти в день.
practice-tomorrow = Задачи, не решённые сегодня, вернутся завтра.
exercise-place = { $name } · { $number } из { $total }
exercise-one-answer = Лишь один первый ход гарантирует успех.
exercise-go-on = Пока верно. Дальше!
exercise-done = Отлично!
exercise-solved-with-help = Завтра задача вернётся: решите её без помощи.
exercise-failed = Не так.
exercise-failed-miss = Не так. Задача вернётся завтра.
exercise-retry = Заново
exercise-skip = Пропуск
exercise-next = Далее

## Games in and out

transfer-open = Открыть
open-about = Скопируйте сообщение друга, ссылку или поле в виде текста и вставьте сюда. Подойдёт и файл партии или резервной копии.
open-paste = Вставить из буфера
open-file = Открыть файл
transfer-export = Экспорт
transfer-copy = Копировать
transfer-paste = Вставить
transfer-copied = Файл партии в буфере обмена.
transfer-exported = Партия экспортирована.
transfer-refused = Открыть не удалось. { $cause }
transfer-no-dialog = В этой системе нет окна выбора файлов. Можно копировать и вставлять или перетащить файл сюда.
transfer-no-picker = На устройстве нет приложения для выбора файлов. Можно копировать и вставлять.
transfer-interrupted = Android закрыл игру, пока вы выбирали, куда сохранить, поэтому файл пуст. Сохраните его ещё раз.
transfer-nothing-sent = Другое приложение не передало ничего, что можно открыть.
clipboard-empty = В буфере обмена нет текста.
clipboard-failed = Система не дала игре доступ к буферу обмена. Попробуйте ещё раз.
share-failed = Система не дала отправить партию. Её можно скопировать.
transfer-share = Отправить
share-text = Отправить партию
share-points = { $score ->
    [one] { $score } очко
    [few] { $score } очка
   *[many] { $score } очков
}
share-challenge = Сможете больше?
share-picture = Отправить снимок
share-copy-picture = Копировать снимок
share-save-picture = Сохранить снимок
share-picture-about = Снимок поля со счётом
share-picture-copied = Снимок в буфере обмена.
share-picture-saved = Снимок сохранён.
transfer-shared = Скопировано. Вставьте в любой чат.
files-title = Отправка и файлы
files-share = Отправить другу

## Shared games

share-daily = Игра дня { $date }
share-streak = { $days ->
    [one] { $days } день подряд
    [few] { $days } дня подряд
   *[many] { $days } дней подряд
}
share-message =
    2048 · { $kind }
    Счёт { $score } · Старшая плитка { $tile } · { $moves } · { $help }
share-damaged = Код этой партии обрезан или изменён. Попросите прислать его снова и скопируйте целиком.
share-two = Здесь две партии или больше. Скопируйте только нужную.
share-one-damaged = { $score ->
    [one] Один из кодов обрезан или изменён. Открыт другой: { $kind }, { $score } очко, { $moves }.
    [few] Один из кодов обрезан или изменён. Открыт другой: { $kind }, { $score } очка, { $moves }.
   *[many] Один из кодов обрезан или изменён. Открыт другой: { $kind }, { $score } очков, { $moves }.
}
shared-theirs = Соперник
shared-yours = Вы
shared-not-played = Ещё не играли
shared-challenge = Наберёте больше { $points }?
shared-no-seed = { $points ->
    [one] У соперника { $points } очко.
    [few] У соперника { $points } очка.
   *[many] У соперника { $points } очков.
}
shared-ahead = Вы впереди на { $points }.
shared-behind = Вы отстаёте на { $points }.
shared-level = Счёт равный.
shared-play = Сыграть ту же партию
shared-continue = Продолжить свою
shared-watch = Смотреть
opened-title = Открыть партию?
opened-known = Эта партия уже есть в вашей Истории.
opened-keeps-yours = Ваша начатая партия останется в меню.
outcome-so-far = Пока { $moves }

## Screen readers

reader-board = Поле
reader-tile = { $tile }, ряд { $row }, столбец { $column }
reader-empty = Пусто, ряд { $row }, столбец { $column }
reader-stepper = Меняется стрелками влево и вправо.
reader-moved = Ход { $direction-way }.
reader-merged = { $points ->
    [one] Собрана плитка { $tile }, плюс { $points } очко.
    [few] Собрана плитка { $tile }, плюс { $points } очка.
   *[many] Собрана плитка { $tile }, плюс { $points } очков.
}
reader-spawn = Новая плитка { $tile }: ряд { $row }, столбец { $column }.
reader-blocked = Хода { $direction-way } нет.
reader-undone = Ход отменён.
reader-score = Счёт { $score }.
reader-hint = Совет: { $direction-way }.

### The coach's review.

## What follows from a move

odds = { $tenths ->
    [one] { $tenths } раз из 10
    [few] { $tenths } раза из 10
   *[many] { $tenths } раз из 10
}

harm-ended = Ход { $direction-way } точно закончит партию.
harm-risked-end = После хода { $direction-way } новая плитка закончит партию с вероятностью { $risk }%.
harm-jammed = { $often ->
    [usually] Ход { $direction-way } обычно ведёт к затору в ближайшие восемь ходов.
    [unlucky] Ход { $direction-way } ведёт к затору в ближайшие восемь ходов, если не повезёт ({ $odds }).
   *[always] Ход { $direction-way } ведёт к затору в ближайшие восемь ходов.
}
harm-left-corner = { $often ->
    [usually] Ход { $direction-way } уводит { $tile } из угла, и туда обычно встаёт плитка поменьше.
    [unlucky] Ход { $direction-way } уводит { $tile } из угла, и туда встаёт плитка поменьше, если не повезёт ({ $odds }).
   *[always] Ход { $direction-way } уводит { $tile } из угла, и туда встаёт плитка поменьше.
}
harm-forced-out = { $often ->
    [usually] После хода { $direction-way } обычно приходится уводить { $tile } из угла.
    [unlucky] После хода { $direction-way } приходится уводить { $tile } из угла, если не повезёт ({ $odds }).
   *[always] После хода { $direction-way } приходится уводить { $tile } из угла.
}
harm-no-corner = { $often ->
    [usually] После хода { $direction-way } плитка { $tile } обычно остаётся вне угла.
   *[always] После хода { $direction-way } плитка { $tile } остаётся вне угла.
}
harm-off-edge = { $often ->
    [usually] После хода { $direction-way } плитка { $tile } обычно отрезана от линии крупных плиток.
    [unlucky] После хода { $direction-way } плитка { $tile } отрезана от линии крупных плиток, если не повезёт ({ $odds }).
   *[always] После хода { $direction-way } плитка { $tile } отрезана от линии крупных плиток.
}
harm-top-off-edge = { $often ->
    [usually] После хода { $direction-way } плитка { $tile } обычно теряет место у края.
    [unlucky] После хода { $direction-way } плитка { $tile } теряет место у края, если не повезёт ({ $odds }).
   *[always] После хода { $direction-way } плитка { $tile } теряет место у края.
}
harm-blocked = { $often ->
    [usually] После хода { $direction-way } между { $tile } и углом обычно застревает мелкая плитка.
   *[always] После хода { $direction-way } между { $tile } и углом застревает мелкая плитка.
}
harm-unmade = { $often ->
    [usually] После хода { $direction-way } новой плитки { $tile } обычно нет ещё восемь ходов.
   *[always] После хода { $direction-way } новой плитки { $tile } нет ещё восемь ходов.
}
harm-trapped = { $often ->
    [usually] После хода { $direction-way } рядом с { $tile } обычно заперта мелкая плитка.
   *[always] После хода { $direction-way } рядом с { $tile } заперта мелкая плитка.
}
harm-parted = { $often ->
    [usually] После хода { $direction-way } плитка { $half } обычно встаёт в стороне от { $tile }.
   *[always] После хода { $direction-way } плитка { $half } встаёт в стороне от { $tile }.
}
benefit-safe = После хода { $direction-way } новая плитка не закончит партию.
benefit-safer = После хода { $direction-way } риск проиграть — всего { $risk }%.
benefit-goes-on = { $often ->
    [usually] После хода { $direction-way } партия обычно продолжается.
   *[always] После хода { $direction-way } партия продолжается.
}
benefit-keeps-corner = { $often ->
    [usually] После хода { $direction-way } плитка { $tile } обычно остаётся в углу.
   *[always] После хода { $direction-way } плитка { $tile } остаётся в углу.
}
benefit-takes-corner = { $often ->
    [usually] После хода { $direction-way } плитка { $tile } обычно попадает в угол.
   *[always] После хода { $direction-way } плитка { $tile } попадает в угол.
}
benefit-keeps-edge = { $often ->
    [usually] После хода { $direction-way } плитка { $tile } обычно остаётся у края.
   *[always] После хода { $direction-way } плитка { $tile } остаётся у края.
}
benefit-unblocked = { $often ->
    [usually] После хода { $direction-way } плитке { $tile } обычно ничто не мешает.
   *[always] После хода { $direction-way } плитке { $tile } ничто не мешает.
}
benefit-makes = { $often ->
    [usually] После хода { $direction-way } обычно получается новая плитка { $tile }.
   *[always] После хода { $direction-way } получается новая плитка { $tile }.
}
benefit-untrapped = { $often ->
    [usually] После хода { $direction-way } плитки рядом с { $tile } обычно не заперты.
   *[always] После хода { $direction-way } плитки рядом с { $tile } не заперты.
}
benefit-links = { $often ->
    [usually] После хода { $direction-way } плитка { $half } обычно встаёт рядом с { $tile }.
   *[always] После хода { $direction-way } плитка { $half } встаёт рядом с { $tile }.
}
why = Почему?
why-title = Что будет дальше
why-show = Показать, что будет
why-again = Показать снова
why-line = Ход { $direction-way }
why-bad-luck = { $is_end ->
    [yes] Не повезло: новая { $tile } заканчивает партию.
   *[no] Не повезло: { $tile } в самом неудачном месте.
}
why-over = Партия окончена.
why-step = Ход { $number } из { $total }: { $direction-way }
why-start = Начало
verdict-unjudged = Сыграно { $played-way }.
verdict-forced = Сыграно { $played-way }. Других ходов не было.
verdict-best = Сыграно { $played-way }. Тренер пошёл бы так же.
verdict-fine = Сыграно { $played-way }. Это не хуже, чем { $best-way }.
verdict-bold = Сыграно { $played-way }. Сильно, но после хода { $best-way } играть проще.
verdict-weaker = Сыграно { $played-way }. Похоже, { $best-way } чуть лучше.
verdict-mistake = Сыграно { $played-way }, и это ошибка. Лучше было { $best-way }.

## What stands out in a whole game

review-heading = { $role ->
    [cause] Где начались трудности
    [end] Ход, погубивший партию
    [last-chance] Последний шанс
   *[other] Ключевой момент
}
review-nothing = Разбирать нечего: ходов ещё не было.
habit-corner = { $times ->
    [one] Уход из угла подвёл вас { $times } раз.
    [few] Уход из угла подвёл вас { $times } раза.
   *[many] Уход из угла подвёл вас { $times } раз.
}
habit-forced = { $times ->
    [one] Вы { $times } раз позволили новой плитке решать, удержите ли вы угол.
    [few] Вы { $times } раза позволили новой плитке решать, удержите ли вы угол.
   *[many] Вы { $times } раз позволили новой плитке решать, удержите ли вы угол.
}
habit-no-corner = { $times ->
    [one] Вы { $times } раз упустили путь в угол.
    [few] Вы { $times } раза упустили путь в угол.
   *[many] Вы { $times } раз упустили путь в угол.
}
habit-edge = { $times ->
    [one] Вы { $times } раз разорвали линию крупных плиток.
    [few] Вы { $times } раза разорвали линию крупных плиток.
   *[many] Вы { $times } раз разорвали линию крупных плиток.
}
habit-chain = { $times ->
    [one] Вы { $times } раз дали цепочке плиток распасться.
    [few] Вы { $times } раза дали цепочке плиток распасться.
   *[many] Вы { $times } раз дали цепочке плиток распасться.
}
habit-risk = { $times ->
    [one] Вы { $times } раз заполнили поле, не оставив выхода.
    [few] Вы { $times } раза заполнили поле, не оставив выхода.
   *[many] Вы { $times } раз заполнили поле, не оставив выхода.
}
habit-name-corner = Уход из угла
habit-name-forced = Вынужденный уход из угла
habit-name-no-corner = Упущенный путь в угол
habit-name-edge = Разрыв линии крупных плиток
habit-name-chain = Распад цепочки
habit-name-risk = Переполнение поля
well-stayed = { $moves ->
    [one] Вы держали старшую плитку в углу { $moves } ход подряд.
    [few] Вы держали старшую плитку в углу { $moves } хода подряд.
   *[many] Вы держали старшую плитку в углу { $moves } ходов подряд.
}
well-returned = На { $number }-м ходу вы вернули { $tile } в угол.
well-escaped = На { $number }-м ходу поле забилось, но вы его расчистили.
well-built = Вы дошли до плитки { $tile }.

## Why a hint is good

hint-would-end = Ход { $direction-way } закончит партию
hint-could-end = Ход { $direction-way } может закончить партию
hint-would-leave = Ход { $direction-way } лишит вас угла
hint-one-fine = { $direction } тоже можно
hint-several-fine = Здесь несколько хороших ходов
hint-only-move = { $direction } — единственный ход
hint-no-way-out = Любой ход закончит партию
hint-gamble = { $direction }: риск проиграть { $risk }%, но ход того стоит
hint-best-chance = { $direction } безопаснее всего: риск проиграть { $risk }%
hint-safe = После хода { $direction-way } новая плитка не закончит партию
hint-avoids-jam = Ход { $direction-way } спасает от затора
hint-keeps-corner = Ход { $direction-way } оставляет { $tile } в углу
hint-guards-corner = Ход { $direction-way } не даёт вытеснить { $tile } из угла
hint-takes-corner = Ход { $direction-way } ставит { $tile } в угол
hint-leads-to-corner = Ход { $direction-way } открывает плитке { $tile } путь в угол
hint-keeps-edge = Ход { $direction-way } оставляет { $tile } у края
hint-keeps-order = Ход { $direction-way } не даёт мелким плиткам мешать { $tile }
hint-leads-to = Ход { $direction-way } ведёт к новой плитке { $tile }
hint-frees = Ход { $direction-way } не даёт запереть плитку рядом с { $tile }
hint-links = Ход { $direction-way } подводит { $half } к { $tile }
hint-merges = Ход { $direction-way } соединяет две плитки { $half }
hint-pairs = Ход { $direction-way } ставит рядом две плитки { $tile }
hint-outlook = После хода { $direction-way } играть проще всего
hint-leave-forced = Плитку { $tile } не удержать, а ход { $direction-way } вредит меньше всего
hint-leave-danger = Ход { $direction-way } уводит { $tile }: иначе можно проиграть
hint-leave-small = Ход { $direction-way } уводит { $tile }: иначе на малом поле будет затор

## Lessons

lesson-corner = Угол
lesson-corner-done = Выберите один угол и держите его всю партию.
lesson-order = По порядку
lesson-order-idea = Плитки, убывающие от угла, соединяются одна за другой. Добавляйте к самой мелкой.
lesson-order-task = Соберите 256 в углу.
lesson-room = Запас места
lesson-room-idea = Каждый ход добавляет плитку, так что клетку отыгрывает лишь ход с двумя слияниями. Стало тесно — ищите такие.
lesson-room-task = Добейтесь шести пустых клеток, сохранив угол.
lesson-room-done = Не спешите, если пустых клеток три или меньше.
lesson-recover = Снова в угол
lesson-recover-done = Сначала верните угол. Слияния подождут.
lesson-left-corner = Этот ход увёл плитку { $tile } из угла.
lesson-over = Поле заполнилось.
lesson-too-long = Есть путь короче. Нажмите «Совет».
lesson-place-corner = { $name ->
    [up-left] левый верхний угол
    [up-right] правый верхний угол
    [down-right] правый нижний угол
   *[down-left] левый нижний угол
}
    .in = { $name ->
        [up-left] в левом верхнем углу
        [up-right] в правом верхнем углу
        [down-right] в правом нижнем углу
       *[down-left] в левом нижнем углу
    }
lesson-place-edge = { $name ->
    [left] левый столбец
    [right] правый столбец
    [up] верхний ряд
   *[down] нижний ряд
}
    .in = { $name ->
        [left] в левом столбце
        [right] в правом столбце
        [up] в верхнем ряду
       *[down] в нижнем ряду
    }
lesson-place-line = { $name ->
    [left] столбец
    [right] столбец
   *[other] ряд
}
    .of = { $name ->
        [left] столбца
        [right] столбца
       *[other] ряда
    }
    .in = { $name ->
        [left] столбце
        [right] столбце
       *[other] ряду
    }
lesson-corner-idea = В центре крупная плитка всем мешает. В углу она никому не помеха, а ходы { $left-way } и { $down-way } её не сдвигают.
lesson-corner-task = Соберите 64 { $corner-in }.
lesson-edge = Полный { $line }
lesson-edge-idea = Пока { $edge-in } есть просвет, ход { $right-way } уводит крупную плитку. Полный { $line } не сдвигается.
lesson-edge-task = Сделайте ход { $right-way }, не сдвинув 128.
lesson-edge-done = Когда { $line } полон, безопасных ходов три, а не два.
lesson-order-done = Одна плитка 16 в нужном месте соединила весь { $line }.
lesson-never = Только не { $up-way }
lesson-never-idea = Ход { $up-way } уводит крупную плитку. Он неизбежен, когда каждый { $line } полон или пуст, а соединять нечего.
lesson-never-task = Сделайте шесть ходов без вынужденного хода { $up-way }.
lesson-never-done = Оставляя в { $line-in } один просвет, подумайте: что, если туда попадёт плитка?
lesson-recover-idea = Угол заняла двойка. Заполните { $line } с плиткой 128, чтобы он замер, отодвиньте { $edge } и займите угол.
lesson-recover-task = Верните 128 в { $corner }.
lesson-refill = Пополнение
lesson-refill-idea = Большое слияние опустошает { $edge }. Если рядом с 2048 встанет мелкая плитка, убрать её будет трудно.
lesson-refill-task = Поставьте 128 рядом с 2048, { $edge-in }.
lesson-refill-done = После большого слияния подведите самую крупную плитку, а потом ходите { $down-way }.
lesson-second = Второй { $line }
lesson-second-idea = После 2048 крупные плитки стоят и во втором { $line-in }. Пока в нём есть просвет, ход { $left-way } их уводит.
lesson-second-task = Превратите 64 в 128 на том же месте.
lesson-second-done = Заполните второй { $line }, прежде чем ходить вдоль него.
lesson-snake = Змейка
lesson-snake-idea = В конце каждого { $line-of } цепочка поворачивает и идёт обратно. Наращивайте хвост.
lesson-snake-task = Соберите 512 рядом с той, что уже есть.
lesson-snake-done = Теперь вся змейка соединяется в 8192.
lesson-left-place = Этот ход увёл плитку { $tile } с её места.
lesson-forced = С этой плиткой остался лишь ход { $up-way }. Три других ничего не сдвигают.

## Puzzles

puzzle-make = { $moves ->
    [one] Соберите { $tile } за { $moves } ход при любых новых плитках.
    [few] Соберите { $tile } за { $moves } хода при любых новых плитках.
   *[many] Соберите { $tile } за { $moves } ходов при любых новых плитках.
}
puzzle-survive = { $moves ->
    [one] Продержитесь { $moves } ход при любых новых плитках.
    [few] Продержитесь { $moves } хода при любых новых плитках.
   *[many] Продержитесь { $moves } ходов при любых новых плитках.
}
puzzle-ended = После хода { $direction-way } эта плитка заканчивает партию.
puzzle-doomed = После хода { $direction-way } и этой плитки даже лучшие ходы могут не спасти.
puzzle-too-slow = После хода { $direction-way } и этой плитки даже лучшие ходы могут не дать { $tile }.
puzzle-corner = { $moves ->
    [one] Загоните { $tile } в угол за { $moves } ход при любых новых плитках.
    [few] Загоните { $tile } в угол за { $moves } хода при любых новых плитках.
   *[many] Загоните { $tile } в угол за { $moves } ходов при любых новых плитках.
}
puzzle-shut-out = После хода { $direction-way } и этой плитки даже лучшие ходы могут не привести в угол.
idea-meet = Расчистите путь: ход { $direction-way } даёт сойтись двум { $half }.
idea-wait = Не спешите: ход { $direction-way } откладывает слияние, чтобы расставить плитки для { $tile }.
idea-line-up = Подготовка: ход { $direction-way } ставит рядом две плитки { $tile }.
idea-chain = Начните с мелких плиток: ход { $direction-way } запускает слияния, ведущие к { $tile }.
idea-room = Сначала место: ход { $direction-way } освобождает больше всего клеток.
idea-next-merge = Думайте на слияние вперёд: после хода { $direction-way } будет ещё одно при любой плитке.
idea-two-steps = Шаг за шагом: ход { $direction-way } ставит { $tile } туда, откуда открыт путь в угол.
idea-clear-way = Сначала расчистите путь: ход { $direction-way } двигает другие плитки, не трогая { $tile }.

## How the spawns fell

luck-very-bad = С новыми плитками вам очень не везло.
luck-bad = С новыми плитками вам слегка не везло.
luck-average = Везение с новыми плитками было примерно средним.
luck-good = С новыми плитками вам слегка везло.
luck-very-good = С новыми плитками вам очень везло.

### Files and the data folder.

## Any file

file-named = { $file }: { $cause }
file-unreadable = Не удаётся прочитать: { $cause }.
file-unwritable = Не удаётся записать: { $cause }.
file-missing = Файл не найден.
file-empty = Внутри ничего нет.
file-not-text = Это не текст в UTF-8 или UTF-16.
other-kind = { $found } Игра открывает файлы .2048, резервные копии, присланные партии, поля в виде текста и сохранения некоторых других игр 2048.
other-not-text = Это не текст, а значит, не партия и не поле.
other-too-long = Это не файл партии, а для поля текст слишком велик: больше 64 КиБ.
other-json = Это не сохранённая партия: в JSON нет ни «board» из целых чисел, ни «grid» вместе со «score».
file-too-large = Размер превышает предел в 16 МиБ.
file-too-much-text = Размер без учёта ходов превышает предел в 64 КиБ.
file-cut-off = Файл обрезан или повреждён.
file-damaged = Файл повреждён: { $cause }.
file-newer = Это формат { $format } из более новой версии игры. Чтобы открыть его, обновите игру.

## Game files

file-not-toml = В строке { $line }, «{ $text }», неверный TOML: { $cause }.
file-no-key = Это не файл партии: в нём нет таких ключей, как «seed» или «start».
file-maybe-cut-off = Ключа «moves» нет, поэтому партия откроется с начала. Если ходы были, значит, файл обрезан.
key-unknown = Неизвестный ключ «{ $key }» пропущен.
keys-unknown = Пропущено других неизвестных ключей: { $count }.
key-not-number = В «{ $key }» должно быть целое число от { $low } до { $high }, а не { $found }.
key-not-flag = В «{ $key }» должно быть true или false, а не { $found }.
key-not-origin = В «{ $key }» должно быть "played", "imported" или "branched", а не { $found }.
key-not-like = В «{ $key }» должна быть запись вида { $example }, а не { $found }.
key-needs = Есть «{ $key }», но нет «{ $needed }».
key-size-disagrees = Размеры не совпадают: «rows» и «columns» дают { $size }, а «start» — { $start }.
moves-letter = Ход { $number } записан как «{ $letter }». Ход — это одна из букв L, R, U и D.
moves-blocked = Ход { $number } ({ $letter }) невозможен: он ничего не меняет, так что такой партии быть не могло.
moves-undone-dropped = Ходы в «undone» не продолжают эту партию, поэтому вернуть их нельзя.
moves-too-many = Превышен предел в 10 миллионов ходов.

## Positions

board-size = Размер поля — { $rows }×{ $columns }, а нужно от 2 до 10 рядов и от 2 до 10 столбцов.
board-ragged = { $found ->
    [one] Ряды разной длины: в ряду { $row } — { $found } клетка, а не { $usual }.
    [few] Ряды разной длины: в ряду { $row } — { $found } клетки, а не { $usual }.
   *[many] Ряды разной длины: в ряду { $row } — { $found } клеток, а не { $usual }.
}
board-no-tile = Ряд { $row }, столбец { $column }: { $text } — не плитка. Плитка — это степень двойки от 2 до 2^30 (1073741824).
board-empty = На поле нет плиток.
score-too-high = Счёт превышает предел 2^52.
grid-missing = Не найдено поле с рядами вида «2 0 0 4».
grid-slip = Ряд { $row }, столбец { $column } (строка { $line }): «{ $text }» — не плитка и не пустая клетка.
grid-stray-separators = Поле прочитано как { $size }: лишние разделители по краю считаются пустыми клетками. Уберите их, если поле должно быть квадратным.
json-damaged = Это не сохранённая партия, или её изменили: после строки { $line } текст не читается.
json-cut-off = Конец обрезан. Скопируйте или скачайте всё заново.
board-two = Здесь два поля или больше. Оставьте нужное и попробуйте снова.
grid-joined = Прочитано как одно поле { $size }. Если полей несколько, оставьте только одно.
grid-line-skipped = Строка { $line } пропущена, поэтому размер поля — { $size }. Если это пустой ряд, запишите его нулями.
web-size = { $size ->
    [one] В «size» указано { $size }, но в «cells» не { $size } столбец по { $size }.
    [few] В «size» указано { $size }, но в «cells» не { $size } столбца по { $size }.
   *[many] В «size» указано { $size }, но в «cells» не { $size } столбцов по { $size }.
}
web-misplaced = У плитки в cells[{ $x }][{ $y }] в «position» указано другое место.

## Games from other programs

spawns-bad-opening = Начальные плитки должны быть двойками и четвёрками в разных клетках поля.
spawns-outside = После хода { $number } плитка появляется за пределами поля: ряд { $row }, столбец { $column }.
spawns-full-cell = После хода { $number } плитка появляется в занятой клетке (ряд { $row }, столбец { $column }), так что такой партии быть не могло.
spawns-no-tile = После хода { $number } нет новой двойки или четвёрки.
spawns-two-tiles = После хода { $number } больше одной новой плитки.
spawns-without-moves = Записей в «spawns» больше, чем ходов.
spawns-too-many = Превышен предел в 3 миллиона новых плиток.
verse-refused = Не удаётся открыть этот повтор из 2048verse. { $cause }
verse-letter = Символ { $number } после заголовка — «{ $letter }», а в повторах таких нет. Откройте сам сохранённый файл: редактор мог изменить текст.
verse-link = В этой ссылке на 2048verse нет позиции из 9 или 16 клеток. Чтобы получить всю партию, откройте или вставьте её повтор.
open-fun-refused = Не удаётся открыть эту партию из Open Fun 2048. { $cause }
open-fun-version = Это не версия 2 формата того приложения. Загрузите партию в нём и отправьте снова.
open-fun-size = { $count ->
    [one] На поле { $count } клетка, а это не квадрат от 2×2 до 10×10.
    [few] На поле { $count } клетки, а это не квадрат от 2×2 до 10×10.
   *[many] На поле { $count } клеток, а это не квадрат от 2×2 до 10×10.
}
open-fun-too-much-text = Один из объектов превышает предел в 64 КиБ.
open-fun-other-end = Ходы не приводят к позиции, указанной в файле как последняя: возможно, часть из них потеряна.

## The data folder

store-set-aside = { $cause } Файл сохранён как { $name }.
store-game-not-restored = Последнюю партию продолжить не удаётся. { $cause }
store-settings-not-restored = Действуют настройки по умолчанию. { $cause }
store-bests-not-restored = Рекорды восстановлены по Истории. { $cause }
store-progress-not-restored = Практика начнётся заново. { $cause }
store-game-not-opened = Эту партию не удаётся открыть. { $cause }
store-games-unreadable = { $count ->
    [one] { $count } сохранённая партия не читается и оставлена как есть. { $cause }
    [few] { $count } сохранённые партии не читаются и оставлены как есть. { $cause }
   *[many] { $count } сохранённых партий не читаются и оставлены как есть. { $cause }
}
store-cannot-save = Не удаётся сохранить партию: { $cause }. Играйте дальше — она сохранится при первой возможности.
store-saving-again = Сохранение снова работает, ничего не потеряно.
store-cannot-delete = Не удаётся удалить партию: { $cause }.

## Links and flags

option-size = размер задаётся как N или RxC, например 5 или 3x5, каждая сторона — от 2 до 10
option-fours = процент четвёрок — целое число от 0 до 100
option-seed = сид — целое число от 0 до 4294967295
link-value = В ссылке для «{ $key }» указано «{ $value }»: { $rule }.

## Backups

backup = Резервная копия
backup-saved = Ваши партии, рекорды и прогресс — в одном файле. Чтобы восстановить их, откройте его в игре.
backup-not-made = Резервная копия не создана. { $cause }
backup-restored = { $added ->
    [0] Копия восстановлена. Все партии из неё уже были здесь.
    [one] Копия восстановлена. Добавлена { $added } партия.
    [few] Копия восстановлена. Добавлены { $added } партии.
   *[many] Копия восстановлена. Добавлено { $added } партий.
}
backup-updated = { $updated ->
    [one] Копия восстановлена. Обновлена { $updated } партия.
    [few] Копия восстановлена. Обновлены { $updated } партии.
   *[many] Копия восстановлена. Обновлено { $updated } партий.
}
backup-added-and-updated = { $added ->
   *[other] { $updated ->
       *[other] Копия восстановлена. Добавлено партий: { $added }, обновлено: { $updated }.
    }
}
backup-partly-restored = { $added ->
    [one] Восстановление прервано после { $added } партии: { $cause }. Освободите место и откройте копию снова.
    [few] Восстановление прервано после { $added } партий: { $cause }. Освободите место и откройте копию снова.
   *[many] Восстановление прервано после { $added } партий: { $cause }. Освободите место и откройте копию снова.
}
backup-not-restored = Партии из резервной копии не восстановлены. { $cause }
backup-cut-off = Это лишь начало резервной копии. Скопируйте или скачайте файл целиком и откройте его.
backup-damaged = Эта резервная копия изменена или повреждена. Откройте нетронутую или создайте новую кнопкой «Резервная копия».
backup-too-large = Размер превышает предел для резервной копии: 256 МиБ.

## In a browser

coach-loading = Тренер загружается…
reader-canvas = 2048. Стрелки сдвигают плитки, Tab переключает кнопки.
reader-slide = Сдвинуть { $direction-way }
offline-ready = Работает офлайн
offline-whole = Игра и тренер работают здесь без интернета.
offline-without-engine = Игра и советы работают здесь без интернета. Первый разбор или автоигра загрузят ещё до 6 МБ.
update-short = Обновить
update = Обновить до новой версии
install = Установить
keep-title = Сберегите партии
keep-promised = Браузер обещал хранить ваши партии, пока вы не очистите его данные.
keep-back-up = Браузер может удалить ваши партии, если ему не хватит места. Резервная копия их сбережёт.
keep-install = Браузер может удалить ваши партии, если ему не хватит места. Установите игру или сделайте резервную копию.
keep-week = Браузер удаляет партии, если не заходить неделю. На экране «Домой» они сохраняются.
keep-home-screen = Сначала сделайте копию. Затем нажмите «Поделиться» и «На экран „Домой“», запустите игру оттуда и откройте копию.
bring-title = Перенесите партии
bring-steps = Партии, сыгранные в браузере, остаются там. Чтобы перенести их, откройте Историю в браузерной игре и сделайте копию. Затем откройте этот файл здесь.
bring-open = Открыть копию
bring-skip = Начать с нуля
web-coach-failed = Не удалось загрузить тренера. Играйте дальше: попробуем снова, когда появится связь.
web-storage-full = хранилище браузера заполнено, и при закрытии страницы последние ходы пропадут, поэтому сделайте резервную копию и удалите часть старых партий
web-storage-forbidden = браузер запрещает этому сайту хранить данные, поэтому перед уходом сделайте резервную копию
web-paste-refused = Браузер не дал игре прочитать буфер обмена. Вставьте с клавиатуры или откройте файл.
web-copy-refused = Браузер не разрешил копирование. Экспорт по-прежнему работает.
web-download-refused = Браузер не начал скачивание. Копирование по-прежнему работает.
web-file-unreadable = Браузер не может это прочитать. Возможно, это папка.

### Outside the game.

## The page while it loads

cover-loading = Загрузка…
cover-retry = Повторить
cover-old = В этом браузере игра не запустится: ей нужен WebAssembly. Обновите его или откройте другой.
cover-no-graphics = Игре нужен WebGL2, а в этом браузере его нет или он выключен. Включите аппаратное ускорение, обновите браузер или откройте другой.
cover-graphics = Графика в браузере постоянно сбоит. Сохранения целы. Закройте часть вкладок или приложений и попробуйте снова.
cover-download = Не удалось загрузить игру. Проверьте подключение и попробуйте снова.
cover-crash = Игра остановилась из-за ошибки. Сохранения целы. Попробуйте снова или обновите браузер.

## Stores, and a desktop’s list of programs

listing-title = 2048: играйте и учитесь
listing-short = Головоломка с плитками и тренером. Без интернета, рекламы и разрешений.
listing-full =
    Сдвигайте плитки, соединяйте равные и соберите 2048.

    Каждый ход сразу сохраняется, а каждая партия остаётся в Истории. Можно отменить ход, пересмотреть партию или продолжить её с любого места.

    Тренер даёт советы, понятные человеку. После партии он показывает, где начались трудности, и превращает упущенные ходы в задачи. Интернет ему не нужен.

    • Новая игра дня каждый день и серии дней подряд
    • Поля от 3×3 до 8×8 и три режима
    • Шесть уроков и задачи из ваших собственных партий
    • Отправьте партию другу в нескольких строках текста: пусть посмотрит или побьёт ваш счёт
    • Один файл резервной копии перенесёт партии на другой телефон, компьютер или в браузер
    • Пять тем, удобных при дальтонизме, и игра без анимации
    • Управление касанием, клавиатурой, геймпадом, пультом от телевизора или через TalkBack

    В игре нет рекламы и слежки, она не просит разрешений и ничего не перерисовывает, пока вы думаете. Это свободная программа под лицензией MIT.
listing-kind = Головоломка с плитками
listing-summary = Сдвигайте и соединяйте плитки, чтобы собрать 2048
listing-file-kind = Партия 2048
