### What the game says, in Ukrainian. A language model wrote this translation, and no native speaker has
### read it. To send a correction, see docs/languages.md.
### Тексти гри українською мовою. Цей переклад написала мовна модель, і носії мови його
### не читали. Як надіслати виправлення, описано в docs/languages.md.

## Glossary
##
## tile: плитка
## top tile: найбільша плитка (as a figure’s name: Плитка)
## board, cell, row, column: поле, клітинка, ряд, стовпець (a line of a file: рядок)
## move, slide: хід, зсувати
## merge: з’єднувати, з’єднуватися; злиття
## new tile: нова плитка
## chain: ланцюжок
## jam: затор
## game: партія (the program: гра)
## score, points; best: рахунок, очки; рекорд
## help: допомога (undo: скасування; hint: порада)
## coach: тренер
## review: аналіз
## turning point: ключовий момент
## skill: точність
## habit: звичка
## Daily: гра дня
## streak: серія
## par: норма
## mode: режим
## History: Історія
## backup: резервна копія, копія
## lesson, puzzle: урок, задача
## Left, Right, Up, Down: Ліворуч, Праворуч, Угору, Униз (.way follows a vowel: ходу вгору; .alt a consonant: хід угору)
## the player: ви, in lower case, which shows no gender

## The language itself

language-name = Українська
language-english-name = Ukrainian
language-direction = ltr
language-fonts = Inter
language-page-font = inter
language-store-locale = uk

## Shared

back = Назад
best = Рекорд
best-with-help = Рекорд із допомогою
both = { $first } · { $second }
close = Закрити
goal = Мета
more = Ще
move-count = { $count ->
    [one] { $count } хід
    [few] { $count } ходи
   *[many] { $count } ходів
}
moves = Ходи
time = Час
stopwatch-minutes = { $minutes }:{ $seconds }
stopwatch-hours = { $hours }:{ $minutes }:{ $seconds }
thousands = { $thousands }К
top-tile = Плитка
delete = Видалити
done = Готово
off = Вимк.
percent = { $value }%
redo = Повторити
score = Рахунок
size = { $rows }×{ $columns }
undo = Скасувати
move-name = { $name ->
    [left] Ліворуч
    [right] Праворуч
    [up] Угору
   *[down] Униз
}
    .way = { $name ->
        [left] ліворуч
        [right] праворуч
        [up] вгору
       *[down] вниз
    }
    .alt = { $name ->
        [left] ліворуч
        [right] праворуч
        [up] угору
       *[down] униз
    }

## Kinds of game

kind-no-help = Без допомоги
kind-with-help = З допомогою
kind-autoplay = Автогра
kind-practice = Практика
kind-imported = Чужа
kind-second-try = Друга спроба
kind-position = З позиції
kind-late = Невчасно

## Menu

menu-title = Меню
menu-motto = Зсувайте. З’єднуйте. 2048!
menu-best = Ваш рекорд: { $score }
menu-play = Грати
menu-continue = Продовжити
menu-new-game = Нова партія
menu-quit = Вийти
quit-title = Не збережено
quit-warning = { $moves ->
    [one] Не вдалося зберегти цю партію ({ $moves } хід) або одну з попередніх. Скопіюйте її в надійне місце або звільніть пам’ять і вийдіть знову. Решта є в Історії.
    [few] Не вдалося зберегти цю партію ({ $moves } ходи) або одну з попередніх. Скопіюйте її в надійне місце або звільніть пам’ять і вийдіть знову. Решта є в Історії.
   *[many] Не вдалося зберегти цю партію ({ $moves } ходів) або одну з попередніх. Скопіюйте її в надійне місце або звільніть пам’ять і вийдіть знову. Решта є в Історії.
}
quit-copy = Копіювати партію
quit-stay = Лишитися
options-title = Поле й режим
options-fours = { $percent ->
    [0] Усі нові плитки — двійки.
   *[other] { $percent }% нових плиток — четвірки.
}

## The daily game

daily-title = Гра дня
daily-new = Одна партія для всіх
daily-in-progress = Триває: { $score }
daily-done = Зіграно: { $score }
daily-done-unknown = Зіграно
daily-streak = { $days ->
    [0] Серії ще немає
    [1] Перший день серії
    [one] { $days } день поспіль
    [few] { $days } дні поспіль
   *[many] { $days } днів поспіль
}
daily-streak-short = { $days ->
    [one] { $days } день
    [few] { $days } дні
   *[many] { $days } днів
}
daily-card = { $title }. { $state }. { $streak }. Зіграно днів з останніх 7: { $played }.
daily-practise = Зіграти ще раз
daily-deleted = Спробу вже використано, а її партію видалено.
daily-played-late = Зіграно невчасно
daily-par = Норма
daily-streak-name = Серія
daily-next = Наступна
daily-at-midnight = Опівночі
daily-now = Зараз
daily-above-par = { $players ->
    [one] На { $points } більше за норму (медіана { $players } бота)
    [few] На { $points } більше за норму (медіана { $players } ботів)
   *[many] На { $points } більше за норму (медіана { $players } ботів)
}
daily-at-par = { $players ->
    [one] Точно норма (медіана { $players } бота)
    [few] Точно норма (медіана { $players } ботів)
   *[many] Точно норма (медіана { $players } ботів)
}
daily-below-par = { $players ->
    [one] На { $points } менше за норму (медіана { $players } бота)
    [few] На { $points } менше за норму (медіана { $players } ботів)
   *[many] На { $points } менше за норму (медіана { $players } ботів)
}
calendar-title = Календар
calendar-longest = Найдовша серія
calendar-earlier = Попередній місяць
calendar-later = Наступний місяць
calendar-about = Натисніть пропущений день, щоб зіграти. Партія матиме позначку «Невчасно» й не подовжить серії.

## Choices

settings-title = Параметри
choice-and-value = { $choice }: { $value }
choice-previous = { $choice }, попереднє значення
choice-size = Поле
choice-mode = Режим
choice-theme = Тема
choice-language = Мова
choice-text-size = Розмір тексту
choice-volume = Гучність
choice-rumble = Вібрація
choice-undo-and-hints = Скасування й поради
choice-ask-before-help = Питати перед допомогою
choice-animation = Анімація
choice-fullscreen = На весь екран
choice-pace = Темп показу
choice-clock = Годинник і час плиток
choice-direction-buttons = Кнопки-стрілки
mode-classic = Класика
mode-twos = Лише двійки
mode-half = 2 і 4 порівну
mode-other = { $percent }% четвірок
follow-system = Авто
theme-name = { $id ->
    [light] Світла
    [dark] Темна
    [warm] Тепла
    [meadow] Левада
    [high-contrast] Контраст
   *[other] { $name }
}
language-without-font = { $language } (немає шрифту)
language-not-fetched = Не вдалося завантажити мову: { $language }. Спробуємо знову, коли буде зв’язок.
no-such-theme = У параметрах указано тему «{ $name }», якої в цій версії немає.
animation-slow = Повільна
animation-normal = Звичайна
animation-fast = Швидка
pace = { $times }×

## Playing

play-won = Ви склали { $tile }!
play-next-goal = Нова мета: { $tile }
play-left = Збережено в Історії
play-left-remark = «Назад» поверне партію з рахунком { $score }.
play-go-back = Назад
play-helped = Тепер це партія з допомогою
play-helped-remark = Набране досі йде в рекорд.
consent-title = Грати з допомогою?
consent-helped = Від цього ходу партія стане партією з допомогою, а такі партії мають окремий рекорд.
consent-autoplay = Щойно тренер зробить хід, партія більше не вважатиметься вашою.
consent-finished = Результат збережеться. Ви гратимете далі в копії цієї партії, і то буде партія з допомогою.
consent-never = Більше не питати
consent-decline = Ні, дякую
play-help-is-off = Скасування й поради вимкнено в параметрах.
play-autoplay-counts = Партія вже не вважається вашою.
play-guide-keys = Зсувайте плитки стрілками
play-guide-touch = Зсувайте плитки свайпом
play-guide-pad = Зсувайте хрестовиною
play-guide-merge = Тепер з’єднайте ці дві
play-guide-buttons = Тисніть стрілки, щоб зсувати плитки
play-guide-merged = Однакові з’єднуються
play-guide-goal = З’єднуйте, доки не складете { $tile }.
play-passed-best = Ваш рекорд { $score } побито!
tip-tight = Стає тісно?
tip-hint = «Порада» покаже й пояснить добрий хід.
tip-review = Дізнайтеся, де все вирішилося, і знайдіть кращий хід
tip-daily = Спробуйте гру дня: сьогодні вона одна для всіх
play-autoplay = Натисніть будь-що — і хід ваш
play-unsaved = Не зберігається
play-hint = Порада
play-new = Нова
play-pause = Пауза
play-move-limit = { $limit ->
    [one] Партія сягнула межі в { $limit } хід, тож на цьому зупиняється.
    [few] Партія сягнула межі в { $limit } ходи, тож на цьому зупиняється.
   *[many] Партія сягнула межі в { $limit } ходів, тож на цьому зупиняється.
}
tools-title = Що далі?
tools-by-ok = OK — перехід до кнопок
pause-title = Пауза
pause-resume = Продовжити
pause-autoplay = Автогра
pause-review = Аналіз партії
pause-help = Довідка
over-title = Кінець гри
over-won = Кінець гри. Перемога!
over-record = { $help ->
    [with] Рекорд із допомогою!
   *[without] Новий рекорд!
}
over-someone-elses = Чужа партія
over-margin = На { $points } більше за старий рекорд
over-first = { $help ->
    [with] Перша партія з допомогою на цьому полі
   *[without] Ваш перший результат на цьому полі
}
over-place = { $help ->
    [with] Місце { $place } серед { $games } з допомогою
   *[without] { $games ->
        [one] Місце { $place } серед { $games } партії
        [few] Місце { $place } серед { $games } партій
       *[many] Місце { $place } серед { $games } партій
    }
}
rival-more = { $rival ->
    [try-before] На { $points } більше за минулу спробу
    [first-try] На { $points } більше за першу спробу
    [own] На { $points } більше, ніж у вас
   *[shared] На { $points } більше, ніж у суперника
}
rival-same = { $rival ->
    [try-before] Стільки ж, як у минулій спробі
    [first-try] Стільки ж, як у першій спробі
    [own] Стільки ж, як у вас
   *[shared] Стільки ж, як у суперника
}
rival-less = { $rival ->
    [try-before] На { $points } менше за минулу спробу
    [first-try] На { $points } менше за першу спробу
    [own] На { $points } менше, ніж у вас
   *[shared] На { $points } менше, ніж у суперника
}
over-beaten = { $rival ->
    [first-try] Краще за першу спробу!
   *[shared] Суперник позаду!
}
pace-ahead = { $rival ->
    [first-try] На { $points } попереду першої спроби
   *[shared] На { $points } попереду суперника
}
pace-level = { $rival ->
    [first-try] Нарівні з першою спробою
   *[shared] Нарівні із суперником
}
pace-behind = { $rival ->
    [first-try] На { $points } позаду першої спроби
   *[shared] На { $points } позаду суперника
}
over-again = Ще раз
over-review = Аналіз
clock-next = До { $tile }
clock-split = { $tile } за { $time }
clock-faster = На { $gap } швидше за рекорд
clock-slower = На { $gap } повільніше за рекорд
details-title = Час і подробиці
details-best = Ваш рекорд
details-against = Рекорд { $best } ({ $gap })
details-about-best = Рекорди часу взято з партій без допомоги на цьому полі й у цьому режимі.
details-no-splits = Гра записує час до кожної плитки від 128. У цій партії таких записів немає.

## The board editor

editor-title = Редактор
editor-how = Виберіть клітинку, а тоді плитку внизу.
editor-how-keys = Введіть перші цифри плитки або виберіть її внизу. Пробіл — наступна клітинка.
editor-over = Тут немає ходів.
editor-empty = Порожньо
editor-larger = Більші плитки
editor-smaller = Менші плитки
editor-undo = Скасувати
editor-turn = Поворот
editor-mirror = Дзеркало
editor-setup = Поле
editor-rows = Ряди
editor-columns = Стовпці
editor-clear = Очистити поле
editor-current = Узяти з моєї партії

## How to play

help-title = Як грати
help-rules = Зсувайте всі плитки разом. Однакові з’єднуються, коли стикаються. Досягніть мети, доки поле не заповнилося.
help-done = Зрозуміло
help-slide = Хід
help-undo-redo = Скасувати, вернути
help-swipe = Свайп будь-де
help-keys-slide = Стрілки або миша
help-keys-undo = { $key }+Z, { $key }+Y
help-keys-hint = T
help-keys-new = N
help-keys-pause = Esc
help-pad-slide = Хрестовина, лівий стік
help-remote-slide = Хрестовина
help-button = { $name }
help-two-buttons = { $first }, { $second }
help-pad-undo = Бампери
help-pad-hint = Верхня кнопка
help-pad-new = Ліва кнопка
help-pad-pause = Start

## History

history-title = Історія
history-empty = Тут зберігаються всі ваші партії та статистика, що показує ваш поступ.
history-choose-first = Спершу виберіть партію зі списку.
history-entry = { $score ->
    [one] Повтор: { $score } очко, найбільша плитка { $tile }, { $kind }, { $when }
    [few] Повтор: { $score } очки, найбільша плитка { $tile }, { $kind }, { $when }
   *[many] Повтор: { $score } очок, найбільша плитка { $tile }, { $kind }, { $when }
}
history-latest = Усі партії
backup-short = Копія
history-best = Найкращі
when-today = Сьогодні
when-yesterday = Учора
when-unknown = Без дати
figures-without-help = Завершені партії без допомоги
figures-with-help = Завершені партії з допомогою
figures-none = Дограйте партію, і тут з’явиться статистика.
figures-games = Партії
figures-average = Середнє
figures-seconds = { $seconds } с
figures-minutes = { $minutes } хв
figures-hours = { $hours } год
figures-reached = Як часто ви складаєте
figures-best-times = Ваш найкращий час
figures-trend = Останні результати, від найдавнішого: { $scores }
progress-title = Ваш поступ
progress-invitation = Ваша точність і що покращити
progress-work-on = Слабке місце: { $habit }
progress-waiting = Тренер вивчає ваші партії… { $done } із { $total }
progress-improving = Ви граєте дедалі краще
progress-steady = Помітних змін ще немає
progress-too-few = Замало партій для висновків
progress-about-skill = Точність — це якість ваших ходів без впливу удачі. Випадкові ходи дають 0, а ходи тренера — 100.
progress-chart = Точність в останніх партіях, від найдавнішої: { $figures }
progress-habit = Найшкідливіша звичка
progress-no-habit = Шкідливих звичок не видно
progress-rarer = { $lately ->
    [one] Це трапляється рідше: { $lately } раз на 1000 ходів, а було { $earlier }.
    [few] Це трапляється рідше: { $lately } рази на 1000 ходів, а було { $earlier }.
   *[many] Це трапляється рідше: { $lately } разів на 1000 ходів, а було { $earlier }.
}
progress-not-rarer = { $lately ->
    [one] Помітного спаду ще немає: { $lately } раз на 1000 ходів, а було { $earlier }.
    [few] Помітного спаду ще немає: { $lately } рази на 1000 ходів, а було { $earlier }.
   *[many] Помітного спаду ще немає: { $lately } разів на 1000 ходів, а було { $earlier }.
}
progress-rate = { $lately ->
    [one] Це трапляється { $lately } раз на 1000 ходів.
    [few] Це трапляється { $lately } рази на 1000 ходів.
   *[many] Це трапляється { $lately } разів на 1000 ходів.
}
progress-lesson = Урок: { $title }
progress-positions = Де це сталося
progress-position = Хід { $number } у партії з рахунком { $score }
delete-title = Видалити партію?
delete-warning = { $score ->
    [one] У ній { $score } очко на ході { $moves }. Це не можна скасувати. Рекорди залишаться.
    [few] У ній { $score } очки на ході { $moves }. Це не можна скасувати. Рекорди залишаться.
   *[many] У ній { $score } очок на ході { $moves }. Це не можна скасувати. Рекорди залишаться.
}
delete-keep = Лишити

## Timeline

timeline-move = Хід { $number } із { $total }
timeline-before = Перед ходом { $number }
timeline-score = Рахунок { $score }
timeline-scrubber = Шкала ходів зі станом поля
timeline-play = Пуск
timeline-back = Назад
timeline-forward = Уперед
timeline-watch = Дивитися знову
timeline-play-on = Грати звідси
timeline-edit = Змінити позицію
timeline-hint-in-game = На цій позиції стоїть одна з ваших партій. Продовжте її, щоб дістати пораду.
review-progress = Тренер аналізує партію… { $percent }%
review-count = { $points ->
    [0] Тренер не знайшов ключових моментів
    [one] Нижче позначено { $points } ключовий момент
    [few] Нижче позначено { $points } ключові моменти
   *[many] Нижче позначено { $points } ключових моментів
}
review-lead = Труднощі почалися з ходу { $number }.
review-lead-last = Останній хід занапастив партію.
review-lead-spawn = Після ходу { $number } вам не пощастило.
review-lead-decay = Позиція гіршала на ходах { $first }–{ $last }.
review-lead-luck = Упродовж ходів { $first }–{ $last } вам не щастило.
review-skill = Точність { $skill }
review-list = Ключові моменти
review-entry = { $role ->
    [cause] Хід { $number }: причина
    [end] Хід { $number }: останній
    [last-chance] Хід { $number }: останній шанс
   *[other] Хід { $number }
}
review-find = Знайти кращий хід
review-tell = Показати відповідь
review-played = Тут ви пішли { $direction-way }.
review-ask = Ви пішли { $direction-way }. Знайдіть кращий хід і зробіть його на полі.
review-same = Саме { $direction-way } ви й пішли.
review-no-better = { $direction } — не той хід.
review-try-another = Спробуйте інший.
review-found = Так! Краще було { $best-way }.
review-good = Можна і { $direction-way }, і { $best-way }.
review-better = Краще було { $best-way }.
review-try-again = Переграти звідси
review-next = Наступний момент
review-skip = Пропустити
review-to-end = До підсумків
timeline-safe = Безпека
timeline-danger = Загроза

## Practice

practice-title = Практика
practice-course = Курс
practice-up-next = Далі
practice-start = Почати
practice-beyond = Від 2048 до 8192
practice-puzzles = Задачі
practice-misses = Ваші промахи
practice-solved = Готово { $solved } із { $total }
practice-due = Лишилося: { $count }
practice-more = Самостійно
practice-about-misses = Надійні ходи, які ви проґавили в останніх партіях, стають тут задачами — до п’яти на день.
practice-tomorrow = Задачі, не розв’язані сьогодні, повернуться завтра.
exercise-place = { $name } · { $number } із { $total }
exercise-one-answer = Лише один перший хід гарантує успіх.
exercise-go-on = Поки правильно. Далі!
exercise-done = Чудово!
exercise-solved-with-help = Завтра задача повернеться: розв’яжіть її самі.
exercise-failed = Не так.
exercise-failed-miss = Не так. Задача повернеться завтра.
exercise-retry = Знову
exercise-skip = Оминути
exercise-next = Далі

## Games in and out

transfer-open = Відкрити
open-about = Скопіюйте повідомлення друга, посилання чи набране текстом поле і вставте сюди. Можна відкрити й файл партії або резервну копію.
open-paste = Вставити скопійоване
open-file = Відкрити файл
transfer-export = Експорт
transfer-copy = Копіювати
transfer-paste = Вставити
transfer-copied = Файл партії в буфері обміну.
transfer-exported = Партію експортовано.
transfer-refused = Відкрити не вдалося. { $cause }
transfer-no-dialog = У цій системі немає вікна вибору файлів. Можна копіювати і вставляти або перетягти файл сюди.
transfer-no-picker = На пристрої немає застосунку для вибору файлів. Можна копіювати і вставляти.
transfer-interrupted = Android закрив гру, поки ви вибирали, куди зберегти, тож файл порожній. Збережіть його ще раз.
transfer-nothing-sent = Інший застосунок не надіслав нічого, що можна відкрити.
clipboard-empty = У буфері обміну немає тексту.
clipboard-failed = Система не дала грі доступу до буфера обміну. Спробуйте ще раз.
share-failed = Система не дала надіслати партію. Її можна скопіювати.
transfer-share = Надіслати
share-text = Надіслати партію
share-points = { $score ->
    [one] { $score } очко
    [few] { $score } очки
   *[many] { $score } очок
}
share-challenge = Зможете більше?
share-picture = Надіслати знімок
share-copy-picture = Копіювати знімок
share-save-picture = Зберегти знімок
share-picture-about = Знімок поля з рахунком
share-picture-copied = Знімок у буфері обміну.
share-picture-saved = Знімок збережено.
transfer-shared = Скопійовано. Вставте в будь-який чат.
files-title = Обмін і файли
files-share = Надіслати другові

## Shared games

share-daily = Гра дня { $date }
share-streak = { $days ->
    [one] { $days } день поспіль
    [few] { $days } дні поспіль
   *[many] { $days } днів поспіль
}
share-message =
    2048 · { $kind }
    Рахунок { $score } · Найбільша плитка { $tile } · { $moves } · { $help }
share-damaged = Код цієї партії обрізано або змінено. Попросіть надіслати його ще раз і скопіюйте повністю.
share-two = Тут дві партії або більше. Скопіюйте лише потрібну.
share-one-damaged = { $score ->
    [one] Один із кодів обрізано або змінено. Відкрито інший: { $kind }, { $score } очко, { $moves }.
    [few] Один із кодів обрізано або змінено. Відкрито інший: { $kind }, { $score } очки, { $moves }.
   *[many] Один із кодів обрізано або змінено. Відкрито інший: { $kind }, { $score } очок, { $moves }.
}
shared-theirs = Суперник
shared-yours = Ви
shared-not-played = Ще не зіграно
shared-challenge = Наберете понад { $points }?
shared-no-seed = { $points ->
    [one] Суперник має { $points } очко.
    [few] Суперник має { $points } очки.
   *[many] Суперник має { $points } очок.
}
shared-ahead = Ви попереду на { $points }.
shared-behind = Ви відстаєте на { $points }.
shared-level = Рахунок рівний.
shared-play = Зіграти цю ж партію
shared-continue = Продовжити свою
shared-watch = Дивитися
opened-title = Відкрити партію?
opened-known = Ця партія вже є у вашій Історії.
opened-keeps-yours = Ваша розпочата партія лишиться в меню.
outcome-so-far = Наразі { $moves }

## Screen readers

reader-board = Поле
reader-tile = { $tile }, ряд { $row }, стовпець { $column }
reader-empty = Порожньо, ряд { $row }, стовпець { $column }
reader-stepper = Змінюйте стрілками ліворуч і праворуч.
reader-moved = Хід { $direction-alt }.
reader-merged = { $points ->
    [one] Складено плитку { $tile }, плюс { $points } очко.
    [few] Складено плитку { $tile }, плюс { $points } очки.
   *[many] Складено плитку { $tile }, плюс { $points } очок.
}
reader-spawn = Нова плитка { $tile }: ряд { $row }, стовпець { $column }.
reader-blocked = Ходу { $direction-way } немає.
reader-undone = Хід скасовано.
reader-score = Рахунок { $score }.
reader-hint = Порада: { $direction-way }.

### The coach's review.

## What follows from a move

odds = { $tenths ->
    [one] { $tenths } раз із 10
    [few] { $tenths } рази з 10
   *[many] { $tenths } разів із 10
}

harm-ended = Хід { $direction-alt } неминуче завершує партію.
harm-risked-end = Після ходу { $direction-way } нова плитка завершить партію з імовірністю { $risk }%.
harm-jammed = { $often ->
    [usually] Хід { $direction-alt } зазвичай веде до затору в межах восьми ходів.
    [unlucky] Хід { $direction-alt } веде до затору в межах восьми ходів, якщо не пощастить ({ $odds }).
   *[always] Хід { $direction-alt } веде до затору в межах восьми ходів.
}
harm-left-corner = { $often ->
    [usually] Хід { $direction-alt } витягує { $tile } з кута, і туди зазвичай стає менша плитка.
    [unlucky] Хід { $direction-alt } витягує { $tile } з кута, і туди стає менша плитка, якщо не пощастить ({ $odds }).
   *[always] Хід { $direction-alt } витягує { $tile } з кута, і туди стає менша плитка.
}
harm-forced-out = { $often ->
    [usually] Після ходу { $direction-way } плитка { $tile } зазвичай мусить покинути кут.
    [unlucky] Після ходу { $direction-way } плитка { $tile } мусить покинути кут, якщо не пощастить ({ $odds }).
   *[always] Після ходу { $direction-way } плитка { $tile } мусить покинути кут.
}
harm-no-corner = { $often ->
    [usually] Після ходу { $direction-way } плитка { $tile } зазвичай лишається поза кутом.
   *[always] Після ходу { $direction-way } плитка { $tile } лишається поза кутом.
}
harm-off-edge = { $often ->
    [usually] Після ходу { $direction-way } плитка { $tile } зазвичай відрізана від лінії великих плиток.
    [unlucky] Після ходу { $direction-way } плитка { $tile } відрізана від лінії великих плиток, якщо не пощастить ({ $odds }).
   *[always] Після ходу { $direction-way } плитка { $tile } відрізана від лінії великих плиток.
}
harm-top-off-edge = { $often ->
    [usually] Після ходу { $direction-way } плитка { $tile } зазвичай втрачає місце скраю.
    [unlucky] Після ходу { $direction-way } плитка { $tile } втрачає місце скраю, якщо не пощастить ({ $odds }).
   *[always] Після ходу { $direction-way } плитка { $tile } втрачає місце скраю.
}
harm-blocked = { $often ->
    [usually] Після ходу { $direction-way } між { $tile } і кутом зазвичай застрягає мала плитка.
   *[always] Після ходу { $direction-way } між { $tile } і кутом застрягає мала плитка.
}
harm-unmade = { $often ->
    [usually] Після ходу { $direction-way } нової плитки { $tile } зазвичай немає ще вісім ходів.
   *[always] Після ходу { $direction-way } нової плитки { $tile } немає ще вісім ходів.
}
harm-trapped = { $often ->
    [usually] Після ходу { $direction-way } мала плитка зазвичай замкнена біля { $tile }.
   *[always] Після ходу { $direction-way } мала плитка замкнена біля { $tile }.
}
harm-parted = { $often ->
    [usually] Після ходу { $direction-way } плитка { $half } зазвичай стає осторонь від { $tile }.
   *[always] Після ходу { $direction-way } плитка { $half } стає осторонь від { $tile }.
}
benefit-safe = Після ходу { $direction-way } нова плитка не завершить партії.
benefit-safer = Після ходу { $direction-way } ризик програти — лише { $risk }%.
benefit-goes-on = { $often ->
    [usually] Після ходу { $direction-way } партія зазвичай триває.
   *[always] Після ходу { $direction-way } партія триває.
}
benefit-keeps-corner = { $often ->
    [usually] Після ходу { $direction-way } плитка { $tile } зазвичай лишається в куті.
   *[always] Після ходу { $direction-way } плитка { $tile } лишається в куті.
}
benefit-takes-corner = { $often ->
    [usually] Після ходу { $direction-way } плитка { $tile } зазвичай стає в кут.
   *[always] Після ходу { $direction-way } плитка { $tile } стає в кут.
}
benefit-keeps-edge = { $often ->
    [usually] Після ходу { $direction-way } плитка { $tile } зазвичай лишається скраю.
   *[always] Після ходу { $direction-way } плитка { $tile } лишається скраю.
}
benefit-unblocked = { $often ->
    [usually] Після ходу { $direction-way } плитці { $tile } зазвичай ніщо не заважає.
   *[always] Після ходу { $direction-way } плитці { $tile } ніщо не заважає.
}
benefit-makes = { $often ->
    [usually] Після ходу { $direction-way } зазвичай складається нова плитка { $tile }.
   *[always] Після ходу { $direction-way } складається нова плитка { $tile }.
}
benefit-untrapped = { $often ->
    [usually] Після ходу { $direction-way } плитки біля { $tile } зазвичай лишаються вільні.
   *[always] Після ходу { $direction-way } плитки біля { $tile } лишаються вільні.
}
benefit-links = { $often ->
    [usually] Після ходу { $direction-way } плитка { $half } зазвичай стає біля { $tile }.
   *[always] Після ходу { $direction-way } плитка { $half } стає біля { $tile }.
}
why = Чому?
why-title = Що буде далі
why-show = Показати, що буде
why-again = Показати знову
why-line = Хід { $direction-alt }
why-bad-luck = { $is_end ->
    [yes] Не пощастило: нова { $tile } завершує партію.
   *[no] Не пощастило: { $tile } саме там, де не треба.
}
why-over = Партію завершено.
why-step = Хід { $number } із { $total }: { $direction-way }
why-start = Початок
verdict-unjudged = Зіграно { $played-way }.
verdict-forced = Зіграно { $played-way }. Інших ходів не було.
verdict-best = Зіграно { $played-way }. Тренер пішов би так само.
verdict-fine = Зіграно { $played-way }. Це не гірше, ніж { $best-alt }.
verdict-bold = Зіграно { $played-way }. Сильно, та після ходу { $best-way } грати легше.
verdict-weaker = Зіграно { $played-way }. Схоже, { $best-way } трохи краще.
verdict-mistake = Зіграно { $played-way }, і це помилка. Краще було { $best-way }.

## What stands out in a whole game

review-heading = { $role ->
    [cause] Де почалися труднощі
    [end] Хід, що занапастив партію
    [last-chance] Останній шанс
   *[other] Ключовий момент
}
review-nothing = Немає чого аналізувати: ходів ще не було.
habit-corner = { $times ->
    [one] Вихід із кута зашкодив вам { $times } раз.
    [few] Вихід із кута зашкодив вам { $times } рази.
   *[many] Вихід із кута зашкодив вам { $times } разів.
}
habit-forced = { $times ->
    [one] Ви { $times } раз дали новій плитці вирішувати, чи втримаєте кут.
    [few] Ви { $times } рази дали новій плитці вирішувати, чи втримаєте кут.
   *[many] Ви { $times } разів дали новій плитці вирішувати, чи втримаєте кут.
}
habit-no-corner = { $times ->
    [one] Ви { $times } раз проґавили шлях у кут.
    [few] Ви { $times } рази проґавили шлях у кут.
   *[many] Ви { $times } разів проґавили шлях у кут.
}
habit-edge = { $times ->
    [one] Ви { $times } раз розірвали лінію великих плиток.
    [few] Ви { $times } рази розірвали лінію великих плиток.
   *[many] Ви { $times } разів розірвали лінію великих плиток.
}
habit-chain = { $times ->
    [one] Ви { $times } раз дали ланцюжку плиток розпастися.
    [few] Ви { $times } рази дали ланцюжку плиток розпастися.
   *[many] Ви { $times } разів дали ланцюжку плиток розпастися.
}
habit-risk = { $times ->
    [one] Ви { $times } раз заповнили поле, не лишивши виходу.
    [few] Ви { $times } рази заповнили поле, не лишивши виходу.
   *[many] Ви { $times } разів заповнили поле, не лишивши виходу.
}
habit-name-corner = Вихід із кута
habit-name-forced = Вимушений вихід із кута
habit-name-no-corner = Проґавлений шлях у кут
habit-name-edge = Розрив лінії великих плиток
habit-name-chain = Розпад ланцюжка
habit-name-risk = Переповнення поля
well-stayed = { $moves ->
    [one] Ви тримали найбільшу плитку в куті { $moves } хід поспіль.
    [few] Ви тримали найбільшу плитку в куті { $moves } ходи поспіль.
   *[many] Ви тримали найбільшу плитку в куті { $moves } ходів поспіль.
}
well-returned = На ході { $number } ви повернули { $tile } в кут.
well-escaped = На ході { $number } поле було повне, та ви його розчистили.
well-built = Ви дійшли до плитки { $tile }.

## Why a hint is good

hint-would-end = Хід { $direction-alt } завершить партію
hint-could-end = Хід { $direction-alt } може завершити партію
hint-would-leave = Хід { $direction-alt } позбавить вас кута
hint-one-fine = { $direction } теж можна
hint-several-fine = Тут є кілька добрих ходів
hint-only-move = { $direction } — єдиний хід
hint-no-way-out = Будь-який хід завершить партію
hint-gamble = { $direction }: ризик програти { $risk }%, але хід того вартий
hint-best-chance = { $direction } найбезпечніше: ризик програти { $risk }%
hint-safe = Після ходу { $direction-way } нова плитка не завершить партії
hint-avoids-jam = Хід { $direction-alt } рятує від затору
hint-keeps-corner = Хід { $direction-alt } лишає { $tile } в куті
hint-guards-corner = Хід { $direction-alt } не дає витіснити { $tile } з кута
hint-takes-corner = Хід { $direction-alt } ставить { $tile } в кут
hint-leads-to-corner = Хід { $direction-alt } відкриває плитці { $tile } шлях у кут
hint-keeps-edge = Хід { $direction-alt } лишає { $tile } скраю
hint-keeps-order = Хід { $direction-alt } не дає малим плиткам заважати { $tile }
hint-leads-to = Хід { $direction-alt } веде до нової плитки { $tile }
hint-frees = Хід { $direction-alt } не дає замкнути плитку біля { $tile }
hint-links = Хід { $direction-alt } підводить { $half } до { $tile }
hint-merges = Хід { $direction-alt } з’єднує дві плитки { $half }
hint-pairs = Хід { $direction-alt } ставить поруч дві плитки { $tile }
hint-outlook = Після ходу { $direction-way } грати найлегше
hint-leave-forced = Плитку { $tile } не втримати, а хід { $direction-alt } шкодить найменше
hint-leave-danger = Хід { $direction-alt } зрушує { $tile }: інакше можна програти
hint-leave-small = Хід { $direction-alt } зрушує { $tile }: інакше на малому полі затор

## Lessons

lesson-corner = Кут
lesson-corner-done = Виберіть один кут і тримайте його всю партію.
lesson-order = За порядком
lesson-order-idea = Плитки, що меншають від кута, з’єднуються одна за одною. Додавайте до найменшої.
lesson-order-task = Складіть 256 у куті.
lesson-room = Запас місця
lesson-room-idea = Кожен хід додає плитку, тож клітинку повертає лише хід із двома злиттями. Коли стає тісно, шукайте саме такі.
lesson-room-task = Досягніть шести вільних клітинок, зберігши кут.
lesson-room-done = Не кваптеся, коли вільних клітинок три чи менше.
lesson-recover = Знову в кут
lesson-recover-done = Спершу поверніть собі кут. Злиття зачекають.
lesson-left-corner = Цей хід витяг плитку { $tile } з кута.
lesson-over = Поле заповнилося.
lesson-too-long = Є коротший шлях. Натисніть «Порада».
lesson-place-corner = { $name ->
    [up-left] лівий верхній кут
    [up-right] правий верхній кут
    [down-right] правий нижній кут
   *[down-left] лівий нижній кут
}
    .in = { $name ->
        [up-left] лівому верхньому куті
        [up-right] правому верхньому куті
        [down-right] правому нижньому куті
       *[down-left] лівому нижньому куті
    }
lesson-place-edge = { $name ->
    [left] лівий стовпець
    [right] правий стовпець
    [up] верхній ряд
   *[down] нижній ряд
}
    .in = { $name ->
        [left] лівому стовпці
        [right] правому стовпці
        [up] верхньому ряду
       *[down] нижньому ряду
    }
lesson-place-line = { $name ->
    [left] стовпець
    [right] стовпець
   *[other] ряд
}
    .of = { $name ->
        [left] стовпця
        [right] стовпця
       *[other] ряду
    }
    .in = { $name ->
        [left] стовпці
        [right] стовпці
       *[other] ряду
    }
lesson-corner-idea = Велика плитка посередині всім заважає. У куті вона не на заваді, а ходи { $left-way } та { $down-way } її не зрушують.
lesson-corner-task = Складіть 64 в { $corner-in }.
lesson-edge = Повний { $line }
lesson-edge-idea = Поки { $edge } має прогалину, хід { $right-alt } витягує велику плитку. Повний { $line } не зсувається.
lesson-edge-task = Зробіть хід { $right-alt }, не зрушивши 128.
lesson-edge-done = Коли { $line } повний, безпечних ходів три, а не два.
lesson-order-done = Одна плитка 16 на своєму місці з’єднала весь { $line }.
lesson-never = Аби не { $up-way }
lesson-never-idea = Хід { $up-alt } витягує велику плитку. Він неминучий, коли кожен { $line } повний або порожній, а злиттів немає.
lesson-never-task = Зробіть шість ходів без вимушеного ходу { $up-way }.
lesson-never-done = Лишаючи в { $line-in } одну прогалину, подумайте: що, як туди стане плитка?
lesson-recover-idea = Кут зайняла двійка. Заповніть { $line } із плиткою 128, щоб він завмер, відсуньте { $edge } і займіть кут.
lesson-recover-task = Поверніть 128 у { $corner }.
lesson-refill = Поповнення
lesson-refill-idea = Велике злиття спорожнює { $edge }. Якщо біля 2048 стане мала плитка, прибрати її буде важко.
lesson-refill-task = Поставте 128 біля 2048, у { $edge-in }.
lesson-refill-done = Після великого злиття підведіть найбільшу плитку, а вже тоді йдіть { $down-alt }.
lesson-second = Другий { $line }
lesson-second-idea = Після 2048 великі плитки стоять і в другому { $line-in }. Поки в ньому є прогалина, хід { $left-alt } їх відтягує.
lesson-second-task = Перетворіть 64 на 128 на тому самому місці.
lesson-second-done = Заповніть другий { $line }, перш ніж ходити вздовж нього.
lesson-snake = Змійка
lesson-snake-idea = У кінці кожного { $line-of } ланцюжок завертає і йде назад. Нарощуйте його з хвоста.
lesson-snake-task = Складіть 512 поруч із тією, що вже є.
lesson-snake-done = Тепер уся змійка з’єднується у 8192.
lesson-left-place = Цей хід зрушив плитку { $tile } з її місця.
lesson-forced = Ця плитка лишає тільки хід { $up-alt }. Інші три нічого не зсувають.

## Puzzles

puzzle-make = { $moves ->
    [one] Складіть { $tile } за { $moves } хід, хоч які плитки випадуть.
    [few] Складіть { $tile } за { $moves } ходи, хоч які плитки випадуть.
   *[many] Складіть { $tile } за { $moves } ходів, хоч які плитки випадуть.
}
puzzle-survive = { $moves ->
    [one] Протримайтеся { $moves } хід, хоч які плитки випадуть.
    [few] Протримайтеся { $moves } ходи, хоч які плитки випадуть.
   *[many] Протримайтеся { $moves } ходів, хоч які плитки випадуть.
}
puzzle-ended = Після ходу { $direction-way } ця плитка завершує партію.
puzzle-doomed = Хід { $direction-alt }, ця плитка — і навіть найкращі ходи можуть не врятувати.
puzzle-too-slow = Хід { $direction-alt }, ця плитка — і навіть найкращі ходи можуть не дати { $tile }.
puzzle-corner = { $moves ->
    [one] Заведіть { $tile } в кут за { $moves } хід, хоч які плитки випадуть.
    [few] Заведіть { $tile } в кут за { $moves } ходи, хоч які плитки випадуть.
   *[many] Заведіть { $tile } в кут за { $moves } ходів, хоч які плитки випадуть.
}
puzzle-shut-out = Хід { $direction-alt }, ця плитка — і навіть найкращі ходи можуть не привести в кут.
idea-meet = Звільніть шлях: хід { $direction-alt } дає зійтися двом { $half }.
idea-wait = Не кваптеся: хід { $direction-alt } відкладає злиття, щоб розставити плитки для { $tile }.
idea-line-up = Підготовка: хід { $direction-alt } ставить поруч дві плитки { $tile }.
idea-chain = Почніть із малих плиток: хід { $direction-alt } запускає злиття, що ведуть до { $tile }.
idea-room = Спершу місце: хід { $direction-alt } звільняє найбільше клітинок.
idea-next-merge = Думайте на злиття вперед: після ходу { $direction-way } буде ще одне, хоч що випаде.
idea-two-steps = Крок за кроком: хід { $direction-alt } ставить { $tile } туди, звідки є шлях у кут.
idea-clear-way = Спершу звільніть шлях: хід { $direction-alt } зсуває інші плитки, не чіпаючи { $tile }.

## How the spawns fell

luck-very-bad = З новими плитками вам дуже не щастило.
luck-bad = З новими плитками вам трохи не щастило.
luck-average = Удача з новими плитками була приблизно середня.
luck-good = З новими плитками вам трохи щастило.
luck-very-good = З новими плитками вам дуже щастило.

### Files and the data folder.

## Any file

file-named = { $file }: { $cause }
file-unreadable = Не вдається прочитати: { $cause }.
file-unwritable = Не вдається записати: { $cause }.
file-missing = Файл не знайдено.
file-empty = Усередині нічого немає.
file-not-text = Це не текст у UTF-8 чи UTF-16.
other-kind = { $found } Гра відкриває файли .2048, резервні копії, надіслані партії, набрані текстом поля та збереження з деяких інших ігор 2048.
other-not-text = Це не текст, а отже, не партія і не поле.
other-too-long = Це не файл партії, а для поля текст задовгий: понад 64 КіБ.
other-json = Це не збережена партія: у JSON немає ні «board» із цілих чисел, ні «grid» разом зі «score».
file-too-large = Розмір перевищує межу в 16 МіБ.
file-too-much-text = Розмір без ходів перевищує межу в 64 КіБ.
file-cut-off = Файл обрізано або пошкоджено.
file-damaged = Файл пошкоджено: { $cause }.
file-newer = Це формат { $format } з новішої версії гри. Оновіть гру, щоб відкрити його.

## Game files

file-not-toml = Рядок { $line }, «{ $text }», містить помилку TOML: { $cause }.
file-no-key = Це не файл партії: у ньому немає таких ключів, як «seed» чи «start».
file-maybe-cut-off = Ключа «moves» немає, тож партія відкриється з початку. Якщо ходи були, то файл обрізано.
key-unknown = Невідомий ключ «{ $key }» пропущено.
keys-unknown = Пропущено інших невідомих ключів: { $count }.
key-not-number = У «{ $key }» має бути ціле число від { $low } до { $high }, а не { $found }.
key-not-flag = У «{ $key }» має бути true або false, а не { $found }.
key-not-origin = У «{ $key }» має бути "played", "imported" або "branched", а не { $found }.
key-not-like = У «{ $key }» має бути запис на зразок { $example }, а не { $found }.
key-needs = Є «{ $key }», але немає «{ $needed }».
key-size-disagrees = Розміри не збігаються: «rows» і «columns» дають { $size }, а «start» — { $start }.
moves-letter = Хід { $number } записано як «{ $letter }». Хід — це одна з літер L, R, U і D.
moves-blocked = Хід { $number } ({ $letter }) неможливий: він нічого не змінює, тож такої партії не могло бути.
moves-undone-dropped = Ходи в «undone» не продовжують цієї партії, тож вернути їх не можна.
moves-too-many = Перевищено межу в 10 мільйонів ходів.

## Positions

board-size = Поле має розмір { $rows }×{ $columns }, а потрібно від 2 до 10 рядів і від 2 до 10 стовпців.
board-ragged = { $found ->
    [one] Ряди різної довжини: ряд { $row } має { $found } клітинку, а не { $usual }.
    [few] Ряди різної довжини: ряд { $row } має { $found } клітинки, а не { $usual }.
   *[many] Ряди різної довжини: ряд { $row } має { $found } клітинок, а не { $usual }.
}
board-no-tile = Ряд { $row }, стовпець { $column }: { $text } — не плитка. Плитка — це степінь двійки від 2 до 2^30 (1073741824).
board-empty = На полі немає плиток.
score-too-high = Рахунок перевищує межу 2^52.
grid-missing = Не знайдено поля з рядами на зразок «2 0 0 4».
grid-slip = Ряд { $row }, стовпець { $column } (рядок { $line }): «{ $text }» — ні плитка, ні порожня клітинка.
grid-stray-separators = Поле прочитано як { $size }, бо зайві роздільники скраю вважаються порожніми клітинками. Приберіть їх, якщо поле має бути квадратним.
json-damaged = Це не збережена партія, або її змінено: після рядка { $line } текст неможливо прочитати.
json-cut-off = Кінець обрізано. Скопіюйте або завантажте все ще раз.
board-two = Тут два поля або більше. Лишіть потрібне і спробуйте знову.
grid-joined = Прочитано як одне поле { $size }. Якщо полів кілька, лишіть тільки одне.
grid-line-skipped = Рядок { $line } пропущено, тож поле має розмір { $size }. Якщо це порожній ряд, запишіть його нулями.
web-size = { $size ->
    [one] У «size» вказано { $size }, але в «cells» не { $size } стовпець по { $size }.
    [few] У «size» вказано { $size }, але в «cells» не { $size } стовпці по { $size }.
   *[many] У «size» вказано { $size }, але в «cells» не { $size } стовпців по { $size }.
}
web-misplaced = Плитка в cells[{ $x }][{ $y }] має в «position» інше місце.

## Games from other programs

spawns-bad-opening = Початкові плитки мають бути двійками й четвірками в різних клітинках поля.
spawns-outside = Після ходу { $number } плитка з’являється поза полем: ряд { $row }, стовпець { $column }.
spawns-full-cell = Після ходу { $number } плитка з’являється в зайнятій клітинці (ряд { $row }, стовпець { $column }), тож такої партії не могло бути.
spawns-no-tile = Після ходу { $number } немає нової двійки чи четвірки.
spawns-two-tiles = Після ходу { $number } є більш ніж одна нова плитка.
spawns-without-moves = Записів у «spawns» більше, ніж ходів.
spawns-too-many = Перевищено межу в 3 мільйони нових плиток.
verse-refused = Не вдається відкрити цей повтор із 2048verse. { $cause }
verse-letter = Символ { $number } після заголовка — «{ $letter }», а в повторах таких не буває. Відкрийте сам збережений файл, бо редактор міг змінити текст.
verse-link = У цьому посиланні на 2048verse немає позиції з 9 чи 16 клітинок. Щоб отримати всю партію, відкрийте або вставте її повтор.
open-fun-refused = Не вдається відкрити цю партію з Open Fun 2048. { $cause }
open-fun-version = Це не версія 2 формату того застосунку. Відкрийте партію в ньому й надішліть ще раз.
open-fun-size = { $count ->
    [one] Поле має { $count } клітинку, а це не квадрат від 2×2 до 10×10.
    [few] Поле має { $count } клітинки, а це не квадрат від 2×2 до 10×10.
   *[many] Поле має { $count } клітинок, а це не квадрат від 2×2 до 10×10.
}
open-fun-too-much-text = Один з об’єктів перевищує межу в 64 КіБ.
open-fun-other-end = Ходи не ведуть до позиції, яку файл називає останньою, тож деяких може бракувати.

## The data folder

store-set-aside = { $cause } Файл збережено як { $name }.
store-game-not-restored = Останню партію не вдається продовжити. { $cause }
store-settings-not-restored = Діють стандартні параметри. { $cause }
store-bests-not-restored = Рекорди відновлено з Історії. { $cause }
store-progress-not-restored = Практика почнеться спочатку. { $cause }
store-game-not-opened = Цю партію не вдається відкрити. { $cause }
store-games-unreadable = { $count ->
    [one] { $count } збережену партію не вдається прочитати, її залишено без змін. { $cause }
    [few] { $count } збережені партії не вдається прочитати, їх залишено без змін. { $cause }
   *[many] { $count } збережених партій не вдається прочитати, їх залишено без змін. { $cause }
}
store-cannot-save = Не вдається зберегти партію: { $cause }. Грайте далі — вона збережеться за першої нагоди.
store-saving-again = Збереження знову працює, нічого не втрачено.
store-cannot-delete = Не вдається видалити партію: { $cause }.

## Links and flags

option-size = розмір задають як N або RxC, наприклад 5 чи 3x5, кожна сторона — від 2 до 10
option-fours = відсоток четвірок — ціле число від 0 до 100
option-seed = сід — ціле число від 0 до 4294967295
link-value = У посиланні для «{ $key }» вказано «{ $value }»: { $rule }.

## Backups

backup = Резервна копія
backup-saved = Ваші партії, рекорди й поступ — в одному файлі. Відкрийте його у грі, щоб відновити їх.
backup-not-made = Резервну копію не створено. { $cause }
backup-restored = { $added ->
    [0] Копію відновлено. Усі партії з неї вже були тут.
    [one] Копію відновлено. Додано { $added } партію.
    [few] Копію відновлено. Додано { $added } партії.
   *[many] Копію відновлено. Додано { $added } партій.
}
backup-updated = { $updated ->
    [one] Копію відновлено. Оновлено { $updated } партію.
    [few] Копію відновлено. Оновлено { $updated } партії.
   *[many] Копію відновлено. Оновлено { $updated } партій.
}
backup-added-and-updated = { $added ->
   *[other] { $updated ->
       *[other] Копію відновлено. Додано партій: { $added }, оновлено: { $updated }.
    }
}
backup-partly-restored = { $added ->
    [one] Відновлення зупинилося після { $added } партії: { $cause }. Звільніть місце й відкрийте копію знову.
    [few] Відновлення зупинилося після { $added } партій: { $cause }. Звільніть місце й відкрийте копію знову.
   *[many] Відновлення зупинилося після { $added } партій: { $cause }. Звільніть місце й відкрийте копію знову.
}
backup-not-restored = Партії з резервної копії не відновлено. { $cause }
backup-cut-off = Це лише початок резервної копії. Скопіюйте або завантажте весь файл ще раз і відкрийте його.
backup-damaged = Цю резервну копію змінено або пошкоджено. Відкрийте неушкоджену або створіть нову кнопкою «Резервна копія».
backup-too-large = Розмір перевищує межу для резервної копії: 256 МіБ.

## In a browser

coach-loading = Тренер завантажується…
reader-canvas = 2048. Стрілки зсувають плитки, а Tab перемикає кнопки.
reader-slide = Зсунути { $direction-way }
offline-ready = Працює офлайн
offline-whole = Гра і тренер працюють тут без інтернету.
offline-without-engine = Гра й поради працюють тут без інтернету. Перший аналіз або автогра завантажить ще до 6 МБ.
update-short = Оновити
update = Оновити до нової версії
install = Установити
keep-title = Збережіть партії
keep-promised = Браузер пообіцяв зберігати ваші партії, доки ви не очистите його дані.
keep-back-up = Браузер може видалити ваші партії, коли йому забракне місця. Резервна копія їх убереже.
keep-install = Браузер може видалити ваші партії, коли йому забракне місця. Установіть гру або зробіть резервну копію.
keep-week = Браузер видаляє партії, якщо не заходити тиждень. На початковому екрані вони зберігаються.
keep-home-screen = Спершу зробіть копію. Тоді торкніть «Поширити» й «На початковий екран», запустіть гру звідти та відкрийте копію.
bring-title = Перенесіть партії
bring-steps = Партії, зіграні в браузері, лишаються там. Щоб перенести їх, відкрийте Історію в браузерній грі та зробіть копію. Тоді відкрийте той файл тут.
bring-open = Відкрити копію
bring-skip = Почати з нуля
web-coach-failed = Не вдалося завантажити тренера. Грайте далі: спробуємо знову, коли буде зв’язок.
web-storage-full = сховище браузера заповнене, і якщо закрити сторінку, останні ходи зникнуть, тож зробіть резервну копію та видаліть кілька старих партій
web-storage-forbidden = браузер забороняє цьому сайту зберігати дані, тож перед виходом зробіть резервну копію
web-paste-refused = Браузер не дав грі прочитати буфер обміну. Вставте з клавіатури або відкрийте файл.
web-copy-refused = Браузер не дозволив копіювати. Експорт і далі працює.
web-download-refused = Браузер не почав завантаження. Копіювання й далі працює.
web-file-unreadable = Браузер не може це прочитати. Можливо, це папка.

### Outside the game.

## The page while it loads

cover-loading = Завантаження…
cover-retry = Повторити
cover-old = Цей браузер не може запустити гру: їй потрібен WebAssembly. Оновіть його або скористайтеся іншим.
cover-no-graphics = Грі потрібен WebGL2, а в цьому браузері його вимкнено або немає. Увімкніть апаратне прискорення, оновіть браузер або скористайтеся іншим.
cover-graphics = Графіка браузера раз у раз дає збій. Збережене не постраждало. Закрийте кілька вкладок чи застосунків і спробуйте знову.
cover-download = Не вдалося завантажити гру. Перевірте з’єднання і спробуйте знову.
cover-crash = Гра зупинилася через помилку. Збережене не постраждало. Спробуйте знову або оновіть браузер.

## Stores, and a desktop’s list of programs

listing-title = 2048: грайте й навчайтеся
listing-short = Головоломка з плитками й тренером. Без інтернету, реклами та дозволів.
listing-full =
    Зсувайте плитки, з’єднуйте однакові та складіть 2048.

    Кожен хід одразу зберігається, а кожна партія лишається в Історії. Можна скасувати хід, переглянути партію або грати далі з будь-якого місця.

    Тренер дає поради, зрозумілі людині. Після партії він показує, де почалися труднощі, і перетворює проґавлені ходи на задачі. Інтернет йому не потрібен.

    • Щодня нова гра дня та серії днів поспіль
    • Поля від 3×3 до 8×8 і три режими
    • Шість уроків і задачі з ваших власних партій
    • Надішліть партію другові кількома рядками тексту: хай подивиться або перевершить вас
    • Один файл резервної копії перенесе партії на інший телефон, комп’ютер чи в браузер
    • П’ять тем, зручних для людей із дальтонізмом, і гра без анімації
    • Керування дотиком, клавіатурою, геймпадом, пультом телевізора або через TalkBack

    У грі немає реклами та стеження, вона не просить дозволів і нічого не перемальовує, поки ви думаєте. Це вільна програма з ліцензією MIT.
listing-kind = Головоломка з плитками
listing-summary = Зсувайте та з’єднуйте плитки, щоб скласти 2048
listing-file-kind = Партія 2048
