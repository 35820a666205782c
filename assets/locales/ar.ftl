### What the game says, in Arabic. A language model wrote this translation, and no native speaker has
### read it. To send a correction, see docs/languages.md.
### نصوص اللعبة بالعربية. كتب هذه الترجمة نموذج لغوي، ولم يقرأها أحد من أهل اللغة.
### لإرسال تصحيح، راجع docs/languages.md.

## Glossary
##
## tile: مربع، كما في «المربع 128»
## top tile: أكبر مربع
## board, cell, row, column: لوحة، خانة، صف، عمود
## move, slide: حركة، سحب، كما في «السحب يسارًا»
## merge: دمج
## new tile: مربع جديد
## chain: سلسلة
## jam: انسداد
## game: جولة، أما البرنامج فهو «اللعبة»
## score, points; best: النتيجة، نقاط؛ الأفضل، الرقم القياسي
## help: مساعدة (تراجع أو تلميح)
## coach: المدرب
## review: مراجعة
## turning point: نقطة تحول
## skill: المهارة
## habit: عادة
## Daily: التحدي اليومي
## streak: المواظبة
## par: المعيار
## mode: النمط
## History: السجل
## backup: نسخة احتياطية
## lesson, puzzle: درس، لغز
## Left, Right, Up, Down: يسار، يمين، أعلى، أسفل؛ وفي الجمل: يسارًا، يمينًا، للأعلى، للأسفل
## the player: أنت (masculine singular, as is usual in games)

## The language itself

language-name = العربية
language-english-name = Arabic
language-direction = rtl
language-fonts = Noto Sans Arabic UI, Noto Sans Arabic, Segoe UI, SF Arabic, Geeza Pro, Noto Naskh Arabic UI, Noto Naskh Arabic, DejaVu Sans
language-page-font = arabic
language-store-locale = ar

## Shared

back = رجوع
best = الأفضل
best-with-help = الأفضل بمساعدة
both = { $first } · { $second }
close = إغلاق
goal = الهدف
more = المزيد
move-count = { $count ->
    [zero] { $count } حركة
    [one] حركة واحدة
    [two] حركتان
    [few] { $count } حركات
    [many] { $count } حركة
   *[other] { $count } حركة
}
moves = الحركات
time = الوقت
stopwatch-minutes = { $minutes }:{ $seconds }
stopwatch-hours = { $hours }:{ $minutes }:{ $seconds }
thousands = { $thousands } ألف
top-tile = أكبر مربع
delete = حذف
done = تم
off = إيقاف
percent = { $value }%
redo = إعادة
score = النتيجة
size = { $rows }×{ $columns }
undo = تراجع
move-name = { $name ->
    [left] يسار
    [right] يمين
    [up] أعلى
   *[down] أسفل
}
    .way = { $name ->
        [left] يسارًا
        [right] يمينًا
        [up] للأعلى
       *[down] للأسفل
    }

## Kinds of game

kind-no-help = بلا مساعدة
kind-with-help = بمساعدة
kind-autoplay = لعب تلقائي
kind-practice = تدريب
kind-imported = لغيرك
kind-second-try = محاولة ثانية
kind-position = من وضعية
kind-late = متأخرة

## Menu

menu-title = القائمة
menu-motto = اسحب. ادمج. اصنع 2048.
menu-best = أفضل نتيجة لك: { $score }
menu-play = العب
menu-continue = متابعة
menu-new-game = جولة جديدة
menu-quit = خروج
quit-title = لم يتم الحفظ
quit-warning = { $moves ->
    [zero] تعذر حفظ هذه الجولة ({ $moves } حركة) أو جولة قبلها. انسخها والصقها في مكان آمن، أو أفرغ بعض المساحة ثم اخرج من جديد. بقية الجولات في السجل.
    [one] تعذر حفظ هذه الجولة (حركة واحدة) أو جولة قبلها. انسخها والصقها في مكان آمن، أو أفرغ بعض المساحة ثم اخرج من جديد. بقية الجولات في السجل.
    [two] تعذر حفظ هذه الجولة (حركتان) أو جولة قبلها. انسخها والصقها في مكان آمن، أو أفرغ بعض المساحة ثم اخرج من جديد. بقية الجولات في السجل.
    [few] تعذر حفظ هذه الجولة ({ $moves } حركات) أو جولة قبلها. انسخها والصقها في مكان آمن، أو أفرغ بعض المساحة ثم اخرج من جديد. بقية الجولات في السجل.
    [many] تعذر حفظ هذه الجولة ({ $moves } حركة) أو جولة قبلها. انسخها والصقها في مكان آمن، أو أفرغ بعض المساحة ثم اخرج من جديد. بقية الجولات في السجل.
   *[other] تعذر حفظ هذه الجولة ({ $moves } حركة) أو جولة قبلها. انسخها والصقها في مكان آمن، أو أفرغ بعض المساحة ثم اخرج من جديد. بقية الجولات في السجل.
}
quit-copy = نسخ الجولة
quit-stay = البقاء
options-title = اللوحة والنمط
options-fours = { $percent ->
    [0] كل مربع جديد قيمته 2.
   *[other] { $percent }% من المربعات الجديدة قيمتها 4.
}

## The daily game

daily-title = تحدٍّ يومي
daily-new = الجولة نفسها للجميع
daily-in-progress = قيد اللعب: { $score }
daily-done = اكتمل: { $score }
daily-done-unknown = اكتمل
daily-streak = { $days ->
    [zero] لم تبدأ المواظبة بعد
    [one] أول أيام مواظبتك
    [two] يومان على التوالي
    [few] { $days } أيام على التوالي
    [many] { $days } يومًا على التوالي
   *[other] { $days } يوم على التوالي
}
daily-streak-short = { $days ->
    [zero] { $days } يوم
    [one] يوم واحد
    [two] يومان
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
}
daily-card = { $title }. { $state }. { $streak }. أيام اللعب: { $played } من آخر 7 أيام.
daily-practise = تدرّب مجددًا
daily-deleted = استنفدت محاولتك، وقد حُذفت جولتها.
daily-played-late = لُعب متأخرًا
daily-par = المعيار
daily-streak-name = المواظبة
daily-next = التحدي التالي
daily-at-midnight = منتصف الليل
daily-now = الآن
daily-above-par = { $players ->
    [zero] أعلى بفارق { $points } من المعيار، وهو النتيجة الوسطى بين { $players } لاعب افتراضي
    [one] أعلى بفارق { $points } من المعيار، وهو النتيجة الوسطى بين لاعب افتراضي واحد
    [two] أعلى بفارق { $points } من المعيار، وهو النتيجة الوسطى بين لاعبَين افتراضيين
    [few] أعلى بفارق { $points } من المعيار، وهو النتيجة الوسطى بين { $players } لاعبين افتراضيين
    [many] أعلى بفارق { $points } من المعيار، وهو النتيجة الوسطى بين { $players } لاعبًا افتراضيًا
   *[other] أعلى بفارق { $points } من المعيار، وهو النتيجة الوسطى بين { $players } لاعب افتراضي
}
daily-at-par = { $players ->
    [zero] عند المعيار تمامًا، وهو النتيجة الوسطى بين { $players } لاعب افتراضي
    [one] عند المعيار تمامًا، وهو النتيجة الوسطى بين لاعب افتراضي واحد
    [two] عند المعيار تمامًا، وهو النتيجة الوسطى بين لاعبَين افتراضيين
    [few] عند المعيار تمامًا، وهو النتيجة الوسطى بين { $players } لاعبين افتراضيين
    [many] عند المعيار تمامًا، وهو النتيجة الوسطى بين { $players } لاعبًا افتراضيًا
   *[other] عند المعيار تمامًا، وهو النتيجة الوسطى بين { $players } لاعب افتراضي
}
daily-below-par = { $players ->
    [zero] أقل بفارق { $points } من المعيار، وهو النتيجة الوسطى بين { $players } لاعب افتراضي
    [one] أقل بفارق { $points } من المعيار، وهو النتيجة الوسطى بين لاعب افتراضي واحد
    [two] أقل بفارق { $points } من المعيار، وهو النتيجة الوسطى بين لاعبَين افتراضيين
    [few] أقل بفارق { $points } من المعيار، وهو النتيجة الوسطى بين { $players } لاعبين افتراضيين
    [many] أقل بفارق { $points } من المعيار، وهو النتيجة الوسطى بين { $players } لاعبًا افتراضيًا
   *[other] أقل بفارق { $points } من المعيار، وهو النتيجة الوسطى بين { $players } لاعب افتراضي
}
calendar-title = التقويم
calendar-longest = أطول مواظبة
calendar-earlier = الشهر السابق
calendar-later = الشهر التالي
calendar-about = اضغط على يوم فاتك لتلعبه. تُسجَّل جولته متأخرة، ولا تُحسب في مواظبتك.

## Choices

settings-title = الإعدادات
choice-and-value = { $choice }: { $value }
choice-previous = { $choice }، السابق
choice-size = اللوحة
choice-mode = النمط
choice-theme = المظهر
choice-language = اللغة
choice-text-size = حجم النص
choice-volume = الصوت
choice-rumble = الاهتزاز
choice-undo-and-hints = التراجع والتلميح
choice-ask-before-help = السؤال قبل أول مساعدة
choice-animation = التحريك
choice-fullscreen = ملء الشاشة
choice-pace = سرعة العرض
choice-clock = الساعة وأوقات المربعات
choice-direction-buttons = أزرار الاتجاهات
mode-classic = كلاسيكي
mode-twos = رقم 2 فقط
mode-half = مناصفة
mode-other = رقم 4 بنسبة { $percent }%
follow-system = النظام
theme-name = { $id ->
    [light] فاتح
    [dark] داكن
    [warm] دافئ
    [meadow] مروج
    [high-contrast] تباين عالٍ
   *[other] { $name }
}
language-without-font = { $language } (الخط غير متوفر)
language-not-fetched = تعذر تنزيل اللغة: { $language }. ستُعاد المحاولة عند توفر الاتصال.
no-such-theme = تطلب الإعدادات المظهر «{ $name }»، وهو غير موجود في هذا الإصدار.
animation-slow = بطيء
animation-normal = عادي
animation-fast = سريع
pace = { $times }×

## Playing

play-won = وصلت إلى { $tile }!
play-next-goal = الهدف التالي: { $tile }
play-left = حُفظت في السجل
play-left-remark = زر «عودة» يعيدك إلى جولتك بنتيجة { $score }.
play-go-back = عودة
play-helped = صارت هذه جولة بمساعدة
play-helped-remark = نتيجتك حتى هنا تُحسب لرقمك القياسي.
consent-title = أتريد اللعب بمساعدة؟
consent-helped = من الآن ستُحسب هذه الجولة ضمن جولاتك بمساعدة، ولها رقمها القياسي الخاص.
consent-autoplay = بعد أول حركة يلعبها المدرب، لن تُحسب هذه الجولة لك.
consent-finished = نتيجتك محفوظة. ستتابع اللعب في نسخة من هذه الجولة، تُحسب جولة بمساعدة.
consent-never = لا تسألني مجددًا
consent-decline = لا، شكرًا
play-help-is-off = التراجع والتلميح معطلان في الإعدادات.
play-autoplay-counts = لم تعد هذه الجولة تُحسب لك.
play-guide-keys = اسحب بمفاتيح الأسهم
play-guide-touch = اسحب بإصبعك لتحريك المربعات
play-guide-pad = اسحب بأزرار الاتجاهات
play-guide-merge = والآن اجمع هذين المربعين
play-guide-buttons = اضغط على سهم لسحب المربعات
play-guide-merged = المربعات المتساوية تندمج
play-guide-goal = واصل الدمج حتى تصل إلى { $tile }.
play-passed-best = تجاوزت رقمك القياسي { $score }!
tip-tight = ضاقت اللوحة؟
tip-hint = التلميح يريك حركة جيدة ويشرح السبب.
tip-review = اعرف نقطة التحول، وجرّب حركة أفضل
tip-daily = جرّب التحدي اليومي: الجولة نفسها للجميع اليوم
play-autoplay = اضغط أي شيء لتتولى اللعب
play-unsaved = الحفظ متوقف
play-hint = تلميح
play-new = جديدة
play-pause = إيقاف
play-move-limit = بلغت الجولة الحد الأقصى للحركات ({ $limit })، لذا يتوقف اللعب هنا.
tools-title = ماذا الآن؟
tools-by-ok = اضغط OK لإظهار هذه الأزرار
pause-title = إيقاف مؤقت
pause-resume = استئناف
pause-autoplay = لعب تلقائي
pause-review = مراجعة ما مضى
pause-help = تعليمات
over-title = انتهت الجولة
over-won = انتهت الجولة بفوزك!
over-record = { $help ->
    [with] رقم قياسي بمساعدة!
   *[without] رقم قياسي!
}
over-someone-elses = ليست جولتك
over-margin = تجاوزت رقمك السابق بفارق { $points }
over-first = { $help ->
    [with] أول جولة لك بمساعدة على هذه اللوحة
   *[without] أول نتيجة لك على هذه اللوحة
}
over-place = { $help ->
    [with] المركز { $place } من { $games } بين جولاتك بمساعدة
   *[without] المركز { $place } من { $games } بين جولاتك
}
rival-more = { $rival ->
    [try-before] أعلى من المحاولة السابقة بفارق { $points }
    [first-try] أعلى من محاولتك الأولى بفارق { $points }
    [own] أعلى من جولتك بفارق { $points }
   *[shared] أعلى من جولة صديقك بفارق { $points }
}
rival-same = { $rival ->
    [try-before] نفس نتيجة المحاولة السابقة
    [first-try] نفس نتيجة محاولتك الأولى
    [own] نفس نتيجة جولتك
   *[shared] نفس نتيجة جولة صديقك
}
rival-less = { $rival ->
    [try-before] أقل من المحاولة السابقة بفارق { $points }
    [first-try] أقل من محاولتك الأولى بفارق { $points }
    [own] أقل من جولتك بفارق { $points }
   *[shared] أقل من جولة صديقك بفارق { $points }
}
over-beaten = { $rival ->
    [first-try] تفوقت على محاولتك الأولى!
   *[shared] تفوقت على صديقك!
}
pace-ahead = { $rival ->
    [first-try] تسبق محاولتك الأولى بفارق { $points }
   *[shared] تسبق صديقك بفارق { $points }
}
pace-level = { $rival ->
    [first-try] تعادل مع محاولتك الأولى
   *[shared] تعادل مع صديقك
}
pace-behind = { $rival ->
    [first-try] خلف محاولتك الأولى بفارق { $points }
   *[shared] خلف صديقك بفارق { $points }
}
over-again = العب مجددًا
over-review = مراجعة
clock-next = حتى { $tile }
clock-split = { $tile } خلال { $time }
clock-faster = أسرع من أفضل وقت بفارق { $gap }
clock-slower = أبطأ من أفضل وقت بفارق { $gap }
details-title = الأوقات والتفاصيل
details-best = أفضل ما حققت
details-against = الأفضل { $best } ({ $gap })
details-about-best = أفضل أوقاتك مأخوذة من جولاتك بلا مساعدة، على هذه اللوحة وبهذا النمط.
details-no-splits = تسجل كل جولة وقت الوصول إلى كل مربع من 128 فصاعدًا. لا أوقات في هذه الجولة.

## The board editor

editor-title = المحرر
editor-how = اختر خانة، ثم اختر مربعها من الأسفل.
editor-how-keys = اكتب أول أرقام المربع، أو اختره من الأسفل. مفتاح المسافة ينقلك إلى الخانة التالية.
editor-over = لا حركة ممكنة هنا.
editor-empty = فارغة
editor-larger = مربعات أكبر
editor-smaller = مربعات أصغر
editor-undo = تراجع
editor-turn = تدوير
editor-mirror = عكس
editor-setup = اللوحة
editor-rows = الصفوف
editor-columns = الأعمدة
editor-clear = إفراغ اللوحة
editor-current = نسخ جولتي الحالية

## How to play

help-title = طريقة اللعب
help-rules = اسحب المربعات كلها معًا. تندمج المربعات المتساوية حين تلتقي. اصنع المربع الهدف قبل أن تمتلئ اللوحة.
help-done = فهمت
help-slide = السحب
help-undo-redo = تراجع، إعادة
help-swipe = اسحب في أي مكان
help-keys-slide = الأسهم، أو الفأرة
help-keys-undo = { $key } مع Z، { $key } مع Y
help-keys-hint = T
help-keys-new = N
help-keys-pause = Esc
help-pad-slide = الاتجاهات أو العصا اليسرى
help-remote-slide = أزرار الاتجاهات
help-button = { $name }
help-two-buttons = { $first } و { $second }
help-pad-undo = زرا الكتف
help-pad-hint = الزر العلوي
help-pad-new = الزر الأيسر
help-pad-pause = Start

## History

history-title = السجل
history-empty = تُحفظ هنا كل جولة تلعبها، مع إحصاءات تبين تقدمك.
history-choose-first = اختر جولة من السجل أولًا.
history-entry = { $score ->
    [zero] إعادة العرض: { $score } نقطة، أكبر مربع { $tile }، { $kind }، { $when }
    [one] إعادة العرض: نقطة واحدة، أكبر مربع { $tile }، { $kind }، { $when }
    [two] إعادة العرض: نقطتان، أكبر مربع { $tile }، { $kind }، { $when }
    [few] إعادة العرض: { $score } نقاط، أكبر مربع { $tile }، { $kind }، { $when }
    [many] إعادة العرض: { $score } نقطة، أكبر مربع { $tile }، { $kind }، { $when }
   *[other] إعادة العرض: { $score } نقطة، أكبر مربع { $tile }، { $kind }، { $when }
}
history-latest = كل الجولات
backup-short = نسخ احتياطي
history-best = أفضل الجولات
when-today = اليوم
when-yesterday = أمس
when-unknown = بلا تاريخ
figures-without-help = جولاتك المنتهية بلا مساعدة
figures-with-help = جولاتك المنتهية بمساعدة
figures-none = أكمل جولة لتظهر إحصاءاتك هنا.
figures-games = الجولات
figures-average = المتوسط
figures-seconds = { $seconds } ث
figures-minutes = { $minutes } د
figures-hours = { $hours } س
figures-reached = نسبة وصولك إلى
figures-best-times = أفضل أوقاتك
figures-trend = آخر نتائجك، بدءًا بالأقدم: { $scores }
progress-title = تقدمك
progress-invitation = مهارتك، وما يحتاج إلى تحسين
progress-work-on = انتبه إلى: { $habit }
progress-waiting = المدرب يراجع جولاتك… { $done } من { $total }
progress-improving = مستواك يتحسن
progress-steady = لا تغيير واضح بعد
progress-too-few = الجولات لا تكفي للحكم بعد
progress-about-skill = المهارة هي حسن اختيارك للحركات، مهما كان حظك. الحركات العشوائية تنال 0، والمدرب ينال 100.
progress-chart = مهارتك في آخر جولاتك، بدءًا بالأقدم: { $figures }
progress-habit = أكثر عاداتك ضررًا
progress-no-habit = لا تبرز عادة ضارة
progress-rarer = { $lately ->
    [zero] صارت أقل تكرارًا: { $lately } مرة في كل 1,000 حركة، مقابل { $earlier } سابقًا.
    [one] صارت أقل تكرارًا: مرة واحدة في كل 1,000 حركة، مقابل { $earlier } سابقًا.
    [two] صارت أقل تكرارًا: مرتين في كل 1,000 حركة، مقابل { $earlier } سابقًا.
    [few] صارت أقل تكرارًا: { $lately } مرات في كل 1,000 حركة، مقابل { $earlier } سابقًا.
    [many] صارت أقل تكرارًا: { $lately } مرة في كل 1,000 حركة، مقابل { $earlier } سابقًا.
   *[other] صارت أقل تكرارًا: { $lately } مرة في كل 1,000 حركة، مقابل { $earlier } سابقًا.
}
progress-not-rarer = { $lately ->
    [zero] لم تقلّ بوضوح بعد: { $lately } مرة في كل 1,000 حركة، مقابل { $earlier } سابقًا.
    [one] لم تقلّ بوضوح بعد: مرة واحدة في كل 1,000 حركة، مقابل { $earlier } سابقًا.
    [two] لم تقلّ بوضوح بعد: مرتين في كل 1,000 حركة، مقابل { $earlier } سابقًا.
    [few] لم تقلّ بوضوح بعد: { $lately } مرات في كل 1,000 حركة، مقابل { $earlier } سابقًا.
    [many] لم تقلّ بوضوح بعد: { $lately } مرة في كل 1,000 حركة، مقابل { $earlier } سابقًا.
   *[other] لم تقلّ بوضوح بعد: { $lately } مرة في كل 1,000 حركة، مقابل { $earlier } سابقًا.
}
progress-rate = { $lately ->
    [zero] تحدث { $lately } مرة في كل 1,000 حركة.
    [one] تحدث مرة واحدة في كل 1,000 حركة.
    [two] تحدث مرتين في كل 1,000 حركة.
    [few] تحدث { $lately } مرات في كل 1,000 حركة.
    [many] تحدث { $lately } مرة في كل 1,000 حركة.
   *[other] تحدث { $lately } مرة في كل 1,000 حركة.
}
progress-lesson = الدرس: { $title }
progress-positions = أين حدثت
progress-position = الحركة { $number } من جولتك بنتيجة { $score }
delete-title = حذف هذه الجولة؟
delete-warning = { $score ->
    [zero] فيها { $score } نقطة عند الحركة { $moves }. لا يمكن التراجع عن الحذف. تبقى أفضل نتائجك محفوظة.
    [one] فيها نقطة واحدة عند الحركة { $moves }. لا يمكن التراجع عن الحذف. تبقى أفضل نتائجك محفوظة.
    [two] فيها نقطتان عند الحركة { $moves }. لا يمكن التراجع عن الحذف. تبقى أفضل نتائجك محفوظة.
    [few] فيها { $score } نقاط عند الحركة { $moves }. لا يمكن التراجع عن الحذف. تبقى أفضل نتائجك محفوظة.
    [many] فيها { $score } نقطة عند الحركة { $moves }. لا يمكن التراجع عن الحذف. تبقى أفضل نتائجك محفوظة.
   *[other] فيها { $score } نقطة عند الحركة { $moves }. لا يمكن التراجع عن الحذف. تبقى أفضل نتائجك محفوظة.
}
delete-keep = إبقاء

## Timeline

timeline-move = الحركة { $number } من { $total }
timeline-before = قبل الحركة { $number }
timeline-score = النتيجة { $score }
timeline-scrubber = الخط الزمني، مع حالة اللوحة
timeline-play = تشغيل
timeline-back = السابقة
timeline-forward = التالية
timeline-watch = شاهدها مجددًا
timeline-play-on = تابع اللعب من هنا
timeline-edit = تحرير هذه الوضعية
timeline-hint-in-game = إحدى جولاتك متوقفة عند هذه الوضعية. تابع تلك الجولة لتطلب تلميحًا.
review-progress = المدرب يراجع… { $percent }%
review-count = { $points ->
    [zero] لم يجد المدرب أي نقطة تحول
    [one] نقطة تحول واحدة موضحة أدناه
    [two] نقطتا تحول موضحتان أدناه
    [few] { $points } نقاط تحول موضحة أدناه
    [many] { $points } نقطة تحول موضحة أدناه
   *[other] { $points } نقطة تحول موضحة أدناه
}
review-lead = بدأ التعثر عند الحركة { $number }.
review-lead-last = ضاعت الجولة بالحركة الأخيرة.
review-lead-spawn = خانك الحظ بعد الحركة { $number }.
review-lead-decay = ساء الوضع تدريجيًا من الحركة { $first } إلى { $last }.
review-lead-luck = لازمك سوء الحظ من الحركة { $first } إلى { $last }.
review-skill = المهارة { $skill }
review-list = نقاط التحول
review-entry = { $role ->
    [cause] الحركة { $number }: السبب
    [end] الحركة { $number }: آخر حركة
    [last-chance] الحركة { $number }: آخر فرصة
   *[other] الحركة { $number }
}
review-find = ابحث عن حركة أفضل
review-tell = أظهر الإجابة
review-played = سحبتَ هنا { $direction-way }.
review-ask = سحبتَ { $direction-way }. ابحث عن حركة أفضل، وجرّبها على اللوحة.
review-same = السحب { $direction-way } هو ما لعبته.
review-no-better = السحب { $direction-way } ليس الإجابة.
review-try-another = جرّب غيره.
review-found = نعم! كان السحب { $best-way } أفضل.
review-good = السحب { $direction-way } ينجح، وكذلك { $best-way }.
review-better = كان السحب { $best-way } أفضل.
review-try-again = حاول مجددًا من هنا
review-next = نقطة التحول التالية
review-skip = تخطي
review-to-end = إلى الملخص
timeline-safe = أمان
timeline-danger = خطر

## Practice

practice-title = التدريب
practice-course = الدروس
practice-up-next = التالي
practice-start = ابدأ
practice-beyond = من 2048 إلى 8192
practice-puzzles = الألغاز
practice-misses = حركات فاتتك
practice-solved = أنجزت { $solved } من { $total }
practice-due = { $count } بانتظار الحل
practice-more = تدريب حر
practice-about-misses = الحركات المضمونة التي فاتتك في آخر جولاتك تصبح ألغازًا هنا، حتى خمسة في اليوم.
practice-tomorrow = ما لم تحله اليوم من الحركات الفائتة يعود غدًا.
exercise-place = { $name } · { $number } من { $total }
exercise-one-answer = حركة أولى واحدة فقط مضمونة.
exercise-go-on = صحيح حتى الآن. تابع.
exercise-done = أحسنت!
exercise-solved-with-help = سيعود غدًا لتحله بنفسك.
exercise-failed = ليس هكذا.
exercise-failed-miss = ليس هكذا. سيعود اللغز غدًا.
exercise-retry = من جديد
exercise-skip = تخطي
exercise-next = التالي

## Games in and out

transfer-open = فتح
open-about = انسخ رسالة صديق أو رابطًا أو لوحة مكتوبة، ثم الصق هنا. يمكنك أيضًا فتح ملف جولة أو نسخة احتياطية.
open-paste = لصق ما نسخته
open-file = فتح ملف
transfer-export = تصدير
transfer-copy = نسخ
transfer-paste = لصق
transfer-copied = نُسخ ملف الجولة إلى الحافظة.
transfer-exported = تم تصدير الجولة.
transfer-refused = لم يُفتح شيء. { $cause }
transfer-no-dialog = لا يوفر سطح المكتب هذا نافذة لاختيار الملفات. ما زال بإمكانك النسخ واللصق، أو إفلات ملف هنا.
transfer-no-picker = ليس في هذا الجهاز تطبيق لاختيار الملفات. ما زال بإمكانك النسخ واللصق.
transfer-interrupted = أغلق Android اللعبة أثناء اختيارك مكان الحفظ، فبقي الملف فارغًا. احفظه من جديد.
transfer-nothing-sent = لم يرسل التطبيق الآخر شيئًا يمكن فتحه.
clipboard-empty = لا نص في الحافظة.
clipboard-failed = لم يسمح النظام للعبة باستخدام الحافظة. حاول مجددًا.
share-failed = لم يسمح النظام بمشاركة هذه الجولة. ما زال بإمكانك النسخ.
transfer-share = مشاركة
share-text = مشاركة الجولة
share-points = { $score ->
    [zero] { $score } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $score } نقاط
    [many] { $score } نقطة
   *[other] { $score } نقطة
}
share-challenge = هل تتفوق عليها؟
share-picture = مشاركة الصورة
share-copy-picture = نسخ الصورة
share-save-picture = حفظ الصورة
share-picture-about = صورة للوحة والنتيجة
share-picture-copied = نُسخت الصورة إلى الحافظة.
share-picture-saved = تم حفظ الصورة.
transfer-shared = تم النسخ. الصقها في أي محادثة.
files-title = المشاركة والملفات
files-share = مشاركة مع صديق

## Shared games

share-daily = التحدي اليومي { $date }
share-streak = { $days ->
    [zero] مواظبة { $days } يوم
    [one] مواظبة يوم واحد
    [two] مواظبة يومين
    [few] مواظبة { $days } أيام
    [many] مواظبة { $days } يومًا
   *[other] مواظبة { $days } يوم
}
share-message = { $score ->
    [zero]
        2048 · { $kind }
        { $score } نقطة · أكبر مربع { $tile } · { $moves } · { $help }
    [one]
        2048 · { $kind }
        نقطة واحدة · أكبر مربع { $tile } · { $moves } · { $help }
    [two]
        2048 · { $kind }
        نقطتان · أكبر مربع { $tile } · { $moves } · { $help }
    [few]
        2048 · { $kind }
        { $score } نقاط · أكبر مربع { $tile } · { $moves } · { $help }
    [many]
        2048 · { $kind }
        { $score } نقطة · أكبر مربع { $tile } · { $moves } · { $help }
   *[other]
        2048 · { $kind }
        { $score } نقطة · أكبر مربع { $tile } · { $moves } · { $help }
}
share-damaged = رمز هذه الجولة المشتركة ناقص أو معدَّل. اطلبه من جديد، وانسخه كاملًا.
share-two = فيه جولتان مشتركتان أو أكثر. انسخ الجولة التي تريدها.
share-one-damaged = { $score ->
    [zero] فيه رمز ناقص أو معدَّل. وقد فُتح الآخر: { $kind }، { $score } نقطة، { $moves }.
    [one] فيه رمز ناقص أو معدَّل. وقد فُتح الآخر: { $kind }، نقطة واحدة، { $moves }.
    [two] فيه رمز ناقص أو معدَّل. وقد فُتح الآخر: { $kind }، نقطتان، { $moves }.
    [few] فيه رمز ناقص أو معدَّل. وقد فُتح الآخر: { $kind }، { $score } نقاط، { $moves }.
    [many] فيه رمز ناقص أو معدَّل. وقد فُتح الآخر: { $kind }، { $score } نقطة، { $moves }.
   *[other] فيه رمز ناقص أو معدَّل. وقد فُتح الآخر: { $kind }، { $score } نقطة، { $moves }.
}
shared-theirs = جولة صديقك
shared-yours = جولتك
shared-not-played = لم تُلعب بعد
shared-challenge = هل تستطيع تجاوز { $points }؟
shared-no-seed = { $points ->
    [zero] لدى صديقك { $points } نقطة.
    [one] لدى صديقك نقطة واحدة.
    [two] لدى صديقك نقطتان.
    [few] لدى صديقك { $points } نقاط.
    [many] لدى صديقك { $points } نقطة.
   *[other] لدى صديقك { $points } نقطة.
}
shared-ahead = أنت متقدم بفارق { $points }.
shared-behind = أنت متأخر بفارق { $points }.
shared-level = أنتما متعادلان.
shared-play = العب الجولة نفسها
shared-continue = تابع جولتك
shared-watch = مشاهدة
opened-title = فتح هذه الجولة؟
opened-known = هذه الجولة موجودة في سجلك بالفعل.
opened-keeps-yours = تبقى جولتك الحالية في القائمة.
outcome-so-far = { $moves } حتى الآن

## Screen readers

reader-board = اللوحة
reader-tile = { $tile }، الصف { $row }، العمود { $column }
reader-empty = فارغة، الصف { $row }، العمود { $column }
reader-stepper = غيّر القيمة باليمين واليسار.
reader-moved = تم السحب { $direction-way }.
reader-merged = { $points ->
    [zero] صنعت { $tile }، وكسبت { $points } نقطة.
    [one] صنعت { $tile }، وكسبت نقطة واحدة.
    [two] صنعت { $tile }، وكسبت نقطتين.
    [few] صنعت { $tile }، وكسبت { $points } نقاط.
    [many] صنعت { $tile }، وكسبت { $points } نقطة.
   *[other] صنعت { $tile }، وكسبت { $points } نقطة.
}
reader-spawn = مربع { $tile } جديد في الصف { $row }، العمود { $column }.
reader-blocked = لا شيء يتحرك { $direction-way }.
reader-undone = تم التراجع عن الحركة.
reader-score = النتيجة { $score }.
reader-hint = تلميح: اسحب { $direction-way }.

### The coach's review.

## What follows from a move

odds = { $tenths ->
    [zero] { $tenths } مرة من 10
    [one] مرة واحدة من 10
    [two] مرتين من 10
    [few] { $tenths } مرات من 10
    [many] { $tenths } مرة من 10
   *[other] { $tenths } مرة من 10
}

harm-ended = السحب { $direction-way } ينهي الجولة حتمًا.
harm-risked-end = بعد السحب { $direction-way }، قد ينهي المربع التالي الجولة باحتمال { $risk }%.
harm-jammed = { $often ->
    [usually] بعد السحب { $direction-way }، تنسد اللوحة غالبًا خلال ثماني حركات.
    [unlucky] بعد السحب { $direction-way }، تنسد اللوحة خلال ثماني حركات إن ساء الحظ ({ $odds }).
   *[always] بعد السحب { $direction-way }، تنسد اللوحة خلال ثماني حركات.
}
harm-left-corner = { $often ->
    [usually] السحب { $direction-way } يُخرج المربع { $tile } من زاويته، وغالبًا يأخذ مكانه مربع أصغر.
    [unlucky] السحب { $direction-way } يُخرج المربع { $tile } من زاويته، ويأخذ مكانه مربع أصغر إن ساء الحظ ({ $odds }).
   *[always] السحب { $direction-way } يُخرج المربع { $tile } من زاويته، ويأخذ مكانه مربع أصغر.
}
harm-forced-out = { $often ->
    [usually] بعد السحب { $direction-way }، تضطر غالبًا إلى إخراج المربع { $tile } من زاويته.
    [unlucky] بعد السحب { $direction-way }، تضطر إلى إخراج المربع { $tile } من زاويته إن ساء الحظ ({ $odds }).
   *[always] بعد السحب { $direction-way }، تضطر إلى إخراج المربع { $tile } من زاويته.
}
harm-no-corner = { $often ->
    [usually] بعد السحب { $direction-way }، يبقى المربع { $tile } غالبًا خارج الزاوية.
   *[always] بعد السحب { $direction-way }، يبقى المربع { $tile } خارج الزاوية.
}
harm-off-edge = { $often ->
    [usually] بعد السحب { $direction-way }، ينفصل المربع { $tile } غالبًا عن خط مربعاتك الكبيرة.
    [unlucky] بعد السحب { $direction-way }، ينفصل المربع { $tile } عن خط مربعاتك الكبيرة إن ساء الحظ ({ $odds }).
   *[always] بعد السحب { $direction-way }، ينفصل المربع { $tile } عن خط مربعاتك الكبيرة.
}
harm-top-off-edge = { $often ->
    [usually] بعد السحب { $direction-way }، يفقد المربع { $tile } غالبًا مكانه على الحافة.
    [unlucky] بعد السحب { $direction-way }، يفقد المربع { $tile } مكانه على الحافة إن ساء الحظ ({ $odds }).
   *[always] بعد السحب { $direction-way }، يفقد المربع { $tile } مكانه على الحافة.
}
harm-blocked = { $often ->
    [usually] بعد السحب { $direction-way }، يَعلق غالبًا مربع صغير بين المربع { $tile } والزاوية.
   *[always] بعد السحب { $direction-way }، يَعلق مربع صغير بين المربع { $tile } والزاوية.
}
harm-unmade = { $often ->
    [usually] بعد السحب { $direction-way }، لا تحصل غالبًا على مربع { $tile } جديد خلال ثماني حركات.
   *[always] بعد السحب { $direction-way }، لا تحصل على مربع { $tile } جديد خلال ثماني حركات.
}
harm-trapped = { $often ->
    [usually] بعد السحب { $direction-way }، ينحصر غالبًا مربع صغير بجوار المربع { $tile }.
   *[always] بعد السحب { $direction-way }، ينحصر مربع صغير بجوار المربع { $tile }.
}
harm-parted = { $often ->
    [usually] بعد السحب { $direction-way }، يستقر غالبًا مربع { $half } بعيدًا عن المربع { $tile }.
   *[always] بعد السحب { $direction-way }، يستقر مربع { $half } بعيدًا عن المربع { $tile }.
}
benefit-safe = بعد السحب { $direction-way }، لا يمكن لأي مربع جديد إنهاء الجولة.
benefit-safer = بعد السحب { $direction-way }، احتمال انتهاء الجولة { $risk }% فقط.
benefit-goes-on = { $often ->
    [usually] بعد السحب { $direction-way }، تستمر الجولة غالبًا.
   *[always] بعد السحب { $direction-way }، تستمر الجولة.
}
benefit-keeps-corner = { $often ->
    [usually] بعد السحب { $direction-way }، يبقى المربع { $tile } غالبًا في زاويته.
   *[always] بعد السحب { $direction-way }، يبقى المربع { $tile } في زاويته.
}
benefit-takes-corner = { $often ->
    [usually] بعد السحب { $direction-way }، يصل المربع { $tile } غالبًا إلى زاوية.
   *[always] بعد السحب { $direction-way }، يصل المربع { $tile } إلى زاوية.
}
benefit-keeps-edge = { $often ->
    [usually] بعد السحب { $direction-way }، يبقى المربع { $tile } غالبًا على حافته.
   *[always] بعد السحب { $direction-way }، يبقى المربع { $tile } على حافته.
}
benefit-unblocked = { $often ->
    [usually] بعد السحب { $direction-way }، يخلو الطريق غالبًا أمام المربع { $tile }.
   *[always] بعد السحب { $direction-way }، يخلو الطريق أمام المربع { $tile }.
}
benefit-makes = { $often ->
    [usually] بعد السحب { $direction-way }، تندمج مربعاتك غالبًا في مربع { $tile } جديد.
   *[always] بعد السحب { $direction-way }، تندمج مربعاتك في مربع { $tile } جديد.
}
benefit-untrapped = { $often ->
    [usually] بعد السحب { $direction-way }، تبقى المربعات بجوار { $tile } حرة غالبًا.
   *[always] بعد السحب { $direction-way }، تبقى المربعات بجوار { $tile } حرة.
}
benefit-links = { $often ->
    [usually] بعد السحب { $direction-way }، يستقر غالبًا مربع { $half } بجوار المربع { $tile }.
   *[always] بعد السحب { $direction-way }، يستقر مربع { $half } بجوار المربع { $tile }.
}
why = لماذا؟
why-title = ما يحدث بعدها
why-show = أظهر ما يحدث بعدها
why-again = إعادة العرض
why-line = بعد السحب { $direction-way }
why-bad-luck = { $is_end ->
    [yes] حظ سيئ: مربع { $tile } جديد ينهي الجولة.
   *[no] حظ سيئ: مربع { $tile } في المكان الخطأ تمامًا.
}
why-over = انتهت الجولة.
why-step = الحركة { $number } من { $total }: { $direction-way }
why-start = البداية
verdict-unjudged = الحركة التالية كانت { $played-way }.
verdict-forced = الحركة التالية كانت { $played-way }، ولا بديل لها.
verdict-best = الحركة التالية كانت { $played-way }، وهي اختيار المدرب أيضًا.
verdict-fine = الحركة التالية كانت { $played-way }، وتضاهي السحب { $best-way }.
verdict-bold = الحركة التالية كانت { $played-way }. قوية، لكن اللعب أسهل بعد السحب { $best-way }.
verdict-weaker = الحركة التالية كانت { $played-way }. يبدو السحب { $best-way } أفضل قليلًا.
verdict-mistake = الحركة التالية كانت { $played-way }، وهي خطأ. كان السحب { $best-way } أفضل.

## What stands out in a whole game

review-heading = { $role ->
    [cause] هنا بدأ التعثر
    [end] الحركة التي أضاعت الجولة
    [last-chance] آخر فرصة
   *[other] نقطة تحول
}
review-nothing = لا شيء للمراجعة: لم تُلعب أي حركة.
habit-corner = { $times ->
    [zero] أضرّ بك ترك زاويتك { $times } مرة.
    [one] أضرّ بك ترك زاويتك مرة واحدة.
    [two] أضرّ بك ترك زاويتك مرتين.
    [few] أضرّ بك ترك زاويتك { $times } مرات.
    [many] أضرّ بك ترك زاويتك { $times } مرة.
   *[other] أضرّ بك ترك زاويتك { $times } مرة.
}
habit-forced = { $times ->
    [zero] تركت مصير زاويتك لمربع جديد { $times } مرة.
    [one] تركت مصير زاويتك لمربع جديد مرة واحدة.
    [two] تركت مصير زاويتك لمربع جديد مرتين.
    [few] تركت مصير زاويتك لمربع جديد { $times } مرات.
    [many] تركت مصير زاويتك لمربع جديد { $times } مرة.
   *[other] تركت مصير زاويتك لمربع جديد { $times } مرة.
}
habit-no-corner = { $times ->
    [zero] فاتك الطريق إلى الزاوية { $times } مرة.
    [one] فاتك الطريق إلى الزاوية مرة واحدة.
    [two] فاتك الطريق إلى الزاوية مرتين.
    [few] فاتك الطريق إلى الزاوية { $times } مرات.
    [many] فاتك الطريق إلى الزاوية { $times } مرة.
   *[other] فاتك الطريق إلى الزاوية { $times } مرة.
}
habit-edge = { $times ->
    [zero] كسرت خط مربعاتك الكبيرة { $times } مرة.
    [one] كسرت خط مربعاتك الكبيرة مرة واحدة.
    [two] كسرت خط مربعاتك الكبيرة مرتين.
    [few] كسرت خط مربعاتك الكبيرة { $times } مرات.
    [many] كسرت خط مربعاتك الكبيرة { $times } مرة.
   *[other] كسرت خط مربعاتك الكبيرة { $times } مرة.
}
habit-chain = { $times ->
    [zero] تركت سلسلة مربعاتك تتفكك { $times } مرة.
    [one] تركت سلسلة مربعاتك تتفكك مرة واحدة.
    [two] تركت سلسلة مربعاتك تتفكك مرتين.
    [few] تركت سلسلة مربعاتك تتفكك { $times } مرات.
    [many] تركت سلسلة مربعاتك تتفكك { $times } مرة.
   *[other] تركت سلسلة مربعاتك تتفكك { $times } مرة.
}
habit-risk = { $times ->
    [zero] تركت اللوحة تمتلئ بلا مخرج { $times } مرة.
    [one] تركت اللوحة تمتلئ بلا مخرج مرة واحدة.
    [two] تركت اللوحة تمتلئ بلا مخرج مرتين.
    [few] تركت اللوحة تمتلئ بلا مخرج { $times } مرات.
    [many] تركت اللوحة تمتلئ بلا مخرج { $times } مرة.
   *[other] تركت اللوحة تمتلئ بلا مخرج { $times } مرة.
}
habit-name-corner = ترك الزاوية
habit-name-forced = الاضطرار إلى ترك الزاوية
habit-name-no-corner = تفويت الطريق إلى الزاوية
habit-name-edge = كسر خط المربعات الكبيرة
habit-name-chain = ترك السلسلة تتفكك
habit-name-risk = ترك اللوحة تمتلئ
well-stayed = { $moves ->
    [zero] أبقيت أكبر مربع في زاوية طوال { $moves } حركة دون انقطاع.
    [one] أبقيت أكبر مربع في زاوية طوال حركة واحدة دون انقطاع.
    [two] أبقيت أكبر مربع في زاوية طوال حركتين دون انقطاع.
    [few] أبقيت أكبر مربع في زاوية طوال { $moves } حركات دون انقطاع.
    [many] أبقيت أكبر مربع في زاوية طوال { $moves } حركة دون انقطاع.
   *[other] أبقيت أكبر مربع في زاوية طوال { $moves } حركة دون انقطاع.
}
well-returned = في الحركة { $number } أعدت المربع { $tile } إلى زاوية.
well-escaped = امتلأت لوحتك عند الحركة { $number }، ونجحت في إنقاذها.
well-built = واصلت البناء حتى { $tile }.

## Why a hint is good

hint-would-end = السحب { $direction-way } سينهي الجولة
hint-could-end = السحب { $direction-way } قد ينهي الجولة
hint-would-leave = السحب { $direction-way } سيفقدك الزاوية
hint-one-fine = السحب { $direction-way } جيد أيضًا
hint-several-fine = توجد هنا عدة حركات جيدة
hint-only-move = السحب { $direction-way } هو الحركة الوحيدة
hint-no-way-out = كل الحركات تنهي الجولة
hint-gamble = السحب { $direction-way } قد ينهي الجولة باحتمال { $risk }%، لكنه يستحق المجازفة
hint-best-chance = السحب { $direction-way } هو الأسلم، واحتمال أن ينهي الجولة { $risk }%
hint-safe = لن ينهي الجولة أي مربع جديد بعد السحب { $direction-way }
hint-avoids-jam = السحب { $direction-way } يمنع انسداد اللوحة
hint-keeps-corner = السحب { $direction-way } يُبقي المربع { $tile } في زاويته
hint-guards-corner = السحب { $direction-way } يحمي المربع { $tile } من الخروج قسرًا
hint-takes-corner = السحب { $direction-way } يضع المربع { $tile } في زاوية
hint-leads-to-corner = السحب { $direction-way } يفتح للمربع { $tile } طريقًا إلى زاوية
hint-keeps-edge = السحب { $direction-way } يُبقي المربع { $tile } على حافته
hint-keeps-order = السحب { $direction-way } يُبعد المربعات الصغيرة عن طريق { $tile }
hint-leads-to = السحب { $direction-way } يمهد لمربع { $tile } جديد
hint-frees = السحب { $direction-way } يمنع حصر أي مربع بجوار { $tile }
hint-links = السحب { $direction-way } يأتي بمربع { $half } إلى جوار { $tile }
hint-merges = السحب { $direction-way } يدمج مربعَي { $half }
hint-pairs = السحب { $direction-way } يجمع مربعَي { $tile } معًا
hint-outlook = السحب { $direction-way } يترك أسهل لوحة لمتابعة اللعب
hint-leave-forced = لا يمكن تثبيت المربع { $tile }، والسحب { $direction-way } هو الأقل ضررًا
hint-leave-danger = السحب { $direction-way } يحرك المربع { $tile }: بقاؤه قد ينهي الجولة
hint-leave-small = السحب { $direction-way } يحرك المربع { $tile }: بقاؤه يسد اللوحة الصغيرة

## Lessons

lesson-corner = الزاوية
lesson-corner-done = اختر زاوية واحدة، وحافظ عليها طوال الجولة.
lesson-order = بالترتيب
lesson-order-idea = المربعات المرتبة تنازليًا من الزاوية تندمج واحدًا تلو الآخر. أضف إلى الطرف الأصغر.
lesson-order-task = اصنع مربع 256 في الزاوية.
lesson-room = اترك متسعًا
lesson-room-idea = كل حركة تضيف مربعًا، فلا تستعيد خانة إلا بحركة فيها دمجان. ابحث عن هذه الحركات حين تضيق اللوحة.
lesson-room-task = اجعل ست خانات فارغة، وحافظ على الزاوية.
lesson-room-done = تمهل حين تبقى ثلاث خانات فارغة أو أقل.
lesson-recover = الإنقاذ
lesson-recover-done = استرجع الزاوية أولًا، فالدمج يمكن تأجيله.
lesson-left-corner = هذه الحركة أخرجت المربع { $tile } من زاويته.
lesson-over = امتلأت اللوحة.
lesson-too-long = هناك طريق أقصر. التلميح يدلك عليه.
lesson-place-corner = { $name ->
    [up-left] العلوية اليسرى
    [up-right] العلوية اليمنى
    [down-right] السفلية اليمنى
   *[down-left] السفلية اليسرى
}
lesson-place-edge = { $name ->
    [left] العمود الأيسر
    [right] العمود الأيمن
    [up] الصف العلوي
   *[down] الصف السفلي
}
lesson-place-line = { $name ->
    [left] عمود
    [right] عمود
   *[other] صف
}
    .the = { $name ->
        [left] العمود
        [right] العمود
       *[other] الصف
    }
lesson-corner-idea = المربع الكبير في الوسط يعيق كل شيء. أما في الزاوية فلا يعيق شيئًا، ولا يحركه السحب { $left-way } ولا { $down-way }.
lesson-corner-task = اصنع مربع 64 في الزاوية { $corner }.
lesson-edge = { $line } ممتلئ
lesson-edge-idea = ما دام في { $edge } فراغ، فالسحب { $right-way } يُخرج مربعك الكبير. أما { $line-the } الممتلئ فلا يتحرك.
lesson-edge-task = اسحب { $right-way } دون تحريك المربع 128.
lesson-edge-done = حين يمتلئ { $line-the }، تصبح لديك ثلاث حركات آمنة بدل اثنتين.
lesson-order-done = مربع 16 واحد في مكانه الصحيح دمج { $line-the } كله.
lesson-never = لا تسحب { $up-way }
lesson-never-idea = السحب { $up-way } يُخرج مربعك الكبير. وتضطر إليه حين يكون كل { $line } ممتلئًا أو فارغًا، ولا مجال لأي دمج.
lesson-never-task = العب ست حركات دون أن تضطر إلى السحب { $up-way }.
lesson-never-done = قبل أن تترك فراغًا واحدًا في { $line }، اسأل نفسك: ماذا لو ظهر فيه مربع؟
lesson-recover-idea = احتل مربع 2 الزاوية. املأ { $line } المربع 128 ليثبت، ثم أزح { $edge } بعيدًا، وادخل الزاوية.
lesson-recover-task = أعد المربع 128 إلى الزاوية { $corner }.
lesson-refill = إعادة الملء
lesson-refill-idea = الدمج الكبير يُفرغ { $edge }. وإن تسلل مربع صغير إلى جوار المربع 2048 صعب إخراجه.
lesson-refill-task = ضع مربع 128 بجوار 2048، في { $edge }.
lesson-refill-done = بعد دمج كبير، هيئ موضع أكبر مربعاتك قبل أن تسحب { $down-way }.
lesson-second = ثبّت اثنين
lesson-second-idea = بعد 2048 يضم { $line-the } الثاني مربعات كبيرة أيضًا. وما دام فيه فراغ، فالسحب { $left-way } يجرها بعيدًا.
lesson-second-task = حوّل المربع 64 إلى 128 وهو في مكانه.
lesson-second-done = املأ { $line-the } الثاني قبل أن تسحب على امتداده.
lesson-snake = الأفعى
lesson-snake-idea = تنعطف السلسلة عند نهاية كل { $line }، وتعود في الاتجاه المعاكس. واصل البناء عند ذيلها.
lesson-snake-task = اصنع مربع 512 آخر بجوار الأول.
lesson-snake-done = من هنا تندمج الأفعى كلها في مربع 8192.
lesson-left-place = هذه الحركة أخرجت المربع { $tile } من مكانه.
lesson-forced = لم يترك المربع الجديد إلا السحب { $up-way }. الحركات الثلاث الأخرى لا تحرك شيئًا.

## Puzzles

puzzle-make = { $moves ->
    [zero] اصنع { $tile } في { $moves } حركة، مهما ظهر من مربعات.
    [one] اصنع { $tile } في حركة واحدة، مهما ظهر من مربعات.
    [two] اصنع { $tile } في حركتين، مهما ظهر من مربعات.
    [few] اصنع { $tile } في { $moves } حركات، مهما ظهر من مربعات.
    [many] اصنع { $tile } في { $moves } حركة، مهما ظهر من مربعات.
   *[other] اصنع { $tile } في { $moves } حركة، مهما ظهر من مربعات.
}
puzzle-survive = { $moves ->
    [zero] اصمد لمدة { $moves } حركة، مهما ظهر من مربعات.
    [one] اصمد لمدة حركة واحدة، مهما ظهر من مربعات.
    [two] اصمد لمدة حركتين، مهما ظهر من مربعات.
    [few] اصمد لمدة { $moves } حركات، مهما ظهر من مربعات.
    [many] اصمد لمدة { $moves } حركة، مهما ظهر من مربعات.
   *[other] اصمد لمدة { $moves } حركة، مهما ظهر من مربعات.
}
puzzle-ended = بعد السحب { $direction-way }، ينهي هذا المربع الجديد الجولة.
puzzle-doomed = بعد السحب { $direction-way } وهذا المربع الجديد، قد تخسر حتى بأفضل الحركات.
puzzle-too-slow = بعد السحب { $direction-way } وهذا المربع الجديد، قد لا تبلغ { $tile } حتى بأفضل الحركات.
puzzle-corner = { $moves ->
    [zero] أوصل المربع { $tile } إلى زاوية في { $moves } حركة، مهما ظهر من مربعات.
    [one] أوصل المربع { $tile } إلى زاوية في حركة واحدة، مهما ظهر من مربعات.
    [two] أوصل المربع { $tile } إلى زاوية في حركتين، مهما ظهر من مربعات.
    [few] أوصل المربع { $tile } إلى زاوية في { $moves } حركات، مهما ظهر من مربعات.
    [many] أوصل المربع { $tile } إلى زاوية في { $moves } حركة، مهما ظهر من مربعات.
   *[other] أوصل المربع { $tile } إلى زاوية في { $moves } حركة، مهما ظهر من مربعات.
}
puzzle-shut-out = بعد السحب { $direction-way } وهذا المربع الجديد، قد لا تبلغ الزاوية حتى بأفضل الحركات.
idea-meet = أفسح الطريق: السحب { $direction-way } يتيح التقاء مربعَي { $half }.
idea-wait = أجّل الدمج: السحب { $direction-way } يفوّت دمجًا، ليرتب المربعات لصنع { $tile }.
idea-line-up = رتّب أولًا: السحب { $direction-way } يضع مربعَي { $tile } جنبًا إلى جنب.
idea-chain = ابدأ من الطرف الأصغر: السحب { $direction-way } يطلق دمجًا متتابعًا يوصل إلى { $tile }.
idea-room = أفسح مكانًا أولًا: السحب { $direction-way } يُفرغ أكبر عدد من الخانات.
idea-next-merge = فكر في الدمج التالي: بعد السحب { $direction-way } يتاح دمج آخر، مهما كان المربع الجديد.
idea-two-steps = خطوة بخطوة: السحب { $direction-way } ينقل المربع { $tile } إلى حيث يمكنه الدخول.
idea-clear-way = أفسح الطريق أولًا: السحب { $direction-way } يُبقي المربع { $tile } ثابتًا، ويحرك البقية.

## How the spawns fell

luck-very-bad = كان حظك مع المربعات الجديدة سيئًا جدًا.
luck-bad = كان حظك مع المربعات الجديدة سيئًا بعض الشيء.
luck-average = كان حظك مع المربعات الجديدة قريبًا من المعتاد.
luck-good = كان حظك مع المربعات الجديدة جيدًا بعض الشيء.
luck-very-good = كان حظك مع المربعات الجديدة جيدًا جدًا.

### Files and the data folder.

## Any file

file-named = { $file }: { $cause }
file-unreadable = تعذرت قراءته: { $cause }.
file-unwritable = تعذرت الكتابة فيه: { $cause }.
file-missing = الملف مفقود.
file-empty = إنه فارغ.
file-not-text = ليس نصًا بترميز UTF-8 أو UTF-16.
other-kind = { $found } تفتح اللعبة الملفات ذات الامتداد 2048، والنسخ الاحتياطية، والجولات المشتركة، واللوحات المكتوبة، وملفات الحفظ من بعض ألعاب 2048 الأخرى.
other-not-text = ليس جولة ولا لوحة، لأنه ليس نصًا.
other-too-long = ليس ملف جولة، وهو أطول من أن يكون لوحة، إذ يتجاوز 64 كيبيبايت.
other-json = ليس جولة محفوظة: بيانات JSON فيه لا تحوي «board» من أعداد صحيحة، ولا «grid» مع «score».
file-too-large = حجمه يتجاوز الحد الأقصى، وهو 16 ميبيبايت.
file-too-much-text = حجمه دون الحركات يتجاوز الحد الأقصى، وهو 64 كيبيبايت.
file-cut-off = الملف ناقص أو تالف.
file-damaged = الملف تالف: { $cause }.
file-newer = إنه بالصيغة { $format }، من إصدار أحدث من اللعبة. حدّث اللعبة لفتحه.

## Game files

file-not-toml = السطر { $line }، «{ $text }»، ليس بصيغة TOML صحيحة: { $cause }.
file-no-key = ليس ملف جولة: ليس فيه مفتاح مثل «seed» أو «start».
file-maybe-cut-off = ليس فيه «moves»، لذا تُفتح الجولة من بدايتها. إن كانت فيها حركات، فالملف ناقص.
key-unknown = المفتاح «{ $key }» غير معروف، وتم تجاهله.
keys-unknown = عدد المفاتيح الأخرى غير المعروفة التي تم تجاهلها: { $count }.
key-not-number = يجب أن تكون قيمة «{ $key }» عددًا صحيحًا من { $low } إلى { $high }، وليس { $found }.
key-not-flag = يجب أن تكون قيمة «{ $key }» إما true أو false، وليس { $found }.
key-not-origin = يجب أن تكون قيمة «{ $key }» إما "played" أو "imported" أو "branched"، وليس { $found }.
key-not-like = يجب أن تُكتب قيمة «{ $key }» على غرار { $example }، وليس { $found }.
key-needs = فيه «{ $key }» وينقصه «{ $needed }».
key-size-disagrees = الحجمان مختلفان: الحجم بحسب «rows» مع «columns» هو { $size }، وبحسب «start» هو { $start }.
moves-letter = الحركة { $number } هي «{ $letter }». يجب أن تكون الحركة أحد الأحرف L أو R أو U أو D.
moves-blocked = الحركة { $number } ({ $letter }) غير ممكنة: فهي لا تغير شيئًا، لذا يستحيل أن تكون هذه الجولة قد لُعبت.
moves-undone-dropped = الحركات في "undone" لا تتفق مع الجولة، فليس هناك ما يُعاد.
moves-too-many = يتجاوز الحد الأقصى، وهو 10,000,000 حركة.

## Positions

board-size = عدد صفوف اللوحة { $rows } وعدد أعمدتها { $columns }، ويجب أن يكون كل منهما من 2 إلى 10.
board-ragged = { $found ->
    [zero] الصفوف غير متساوية: الصف { $row } فيه { $found } خانة بدلًا من { $usual }.
    [one] الصفوف غير متساوية: الصف { $row } فيه خانة واحدة بدلًا من { $usual }.
    [two] الصفوف غير متساوية: الصف { $row } فيه خانتان بدلًا من { $usual }.
    [few] الصفوف غير متساوية: الصف { $row } فيه { $found } خانات بدلًا من { $usual }.
    [many] الصفوف غير متساوية: الصف { $row } فيه { $found } خانة بدلًا من { $usual }.
   *[other] الصفوف غير متساوية: الصف { $row } فيه { $found } خانة بدلًا من { $usual }.
}
board-no-tile = الصف { $row }، العمود { $column }: القيمة { $text } ليست مربعًا. قيمة المربع إحدى قوى العدد 2، من 2 إلى 2 أس 30 (أي 1073741824).
board-empty = لا مربعات على اللوحة.
score-too-high = النتيجة تتجاوز الحد الأقصى، وهو 2 أس 52.
grid-missing = لم يُعثر على لوحة بصفوف مثل «2 0 0 4».
grid-slip = الصف { $row }، العمود { $column } (السطر { $line }): «{ $text }» ليس مربعًا ولا خانة فارغة.
grid-stray-separators = قُرئت اللوحة بحجم { $size }، لأن الفواصل المنفردة عند حافتها تُحسب خانات فارغة. احذفها إن كنت تقصد لوحة مربعة.
json-damaged = ليس جولة محفوظة، أو أنه عُدّل: تتعذر قراءته بعد السطر { $line }.
json-cut-off = إنه مقطوع قبل نهايته. انسخه أو نزّله كاملًا من جديد.
board-two = فيه لوحتان أو أكثر. اترك فيه اللوحة التي تريدها فقط، وحاول مجددًا.
grid-joined = قُرئ على أنه لوحة واحدة بحجم { $size }. إن كان فيه أكثر من لوحة، فاترك واحدة فقط.
grid-line-skipped = تم تخطي السطر { $line }، فصار حجم اللوحة { $size }. إن كان ذلك السطر صفًا فارغًا، فاكتبه بالأصفار.
web-size = قيمة «size» فيه { $size }، لكن «cells» ليست أعمدة عددها { $size } وطول كل منها { $size }.
web-misplaced = المربع عند الفهرس { $x } ثم { $y } في «cells» يذكر مكانًا آخر في «position».

## Games from other programs

spawns-bad-opening = مربعات البداية فيه ليست من القيمتين 2 أو 4 في خانات مختلفة من اللوحة.
spawns-outside = بعد الحركة { $number } يظهر مربع في الصف { $row }، العمود { $column }، أي خارج اللوحة.
spawns-full-cell = بعد الحركة { $number } يظهر مربع في الصف { $row }، العمود { $column }، وهي خانة مشغولة، لذا يستحيل أن تكون هذه الجولة قد لُعبت.
spawns-no-tile = الحركة { $number } لا يتبعها مربع جديد قيمته 2 أو 4.
spawns-two-tiles = الحركة { $number } يتبعها أكثر من مربع جديد.
spawns-without-moves = عدد «spawns» فيه أكبر من عدد الحركات.
spawns-too-many = يتجاوز الحد الأقصى، وهو 3,000,000 مربع جديد.
verse-refused = تعذر فتح هذا التسجيل من 2048verse. { $cause }
verse-letter = الحرف رقم { $number } بعد الترويسة هو «{ $letter }»، وهو لا يرد في أي تسجيل. افتح الملف المحفوظ نفسه، فربما غيّره محرر نصوص.
verse-link = هذا الرابط إلى 2048verse لا يحوي وضعية من 9 خانات أو 16 خانة. لفتح جولة كاملة، افتح تسجيلها أو الصقه.
open-fun-refused = تعذر فتح هذه الجولة من Open Fun 2048. { $cause }
open-fun-version = ليست بالإصدار 2 من صيغة ذلك التطبيق. افتحها فيه، ثم شاركها من جديد.
open-fun-size = { $count ->
    [zero] في لوحتها { $count } خانة، وهذا لا يشكل لوحة مربعة من 2×2 إلى 10×10.
    [one] في لوحتها خانة واحدة، وهذا لا يشكل لوحة مربعة من 2×2 إلى 10×10.
    [two] في لوحتها خانتان، وهذا لا يشكل لوحة مربعة من 2×2 إلى 10×10.
    [few] في لوحتها { $count } خانات، وهذا لا يشكل لوحة مربعة من 2×2 إلى 10×10.
    [many] في لوحتها { $count } خانة، وهذا لا يشكل لوحة مربعة من 2×2 إلى 10×10.
   *[other] في لوحتها { $count } خانة، وهذا لا يشكل لوحة مربعة من 2×2 إلى 10×10.
}
open-fun-too-much-text = أحد عناصرها يتجاوز الحد الأقصى، وهو 64 كيبيبايت.
open-fun-other-end = لا تنتهي الحركات إلى اللوحة التي يذكر الملف أنها الأخيرة، فربما فُقد بعضها.

## The data folder

store-set-aside = { $cause } تم الاحتفاظ به باسم { $name }.
store-game-not-restored = تتعذر متابعة جولتك الأخيرة. { $cause }
store-settings-not-restored = تُستخدم الآن الإعدادات الافتراضية. { $cause }
store-bests-not-restored = أُعيد حساب أفضل النتائج من السجل. { $cause }
store-progress-not-restored = سيبدأ التدريب من جديد. { $cause }
store-game-not-opened = تعذر فتح تلك الجولة. { $cause }
store-games-unreadable = { $count ->
    [zero] تعذرت قراءة { $count } جولة محفوظة، وتُركت كما هي. { $cause }
    [one] تعذرت قراءة جولة محفوظة واحدة، وتُركت كما هي. { $cause }
    [two] تعذرت قراءة جولتين محفوظتين، وتُركتا كما هما. { $cause }
    [few] تعذرت قراءة { $count } جولات محفوظة، وتُركت كما هي. { $cause }
    [many] تعذرت قراءة { $count } جولة محفوظة، وتُركت كما هي. { $cause }
   *[other] تعذرت قراءة { $count } جولة محفوظة، وتُركت كما هي. { $cause }
}
store-cannot-save = تعذر حفظ الجولة: { $cause }. تابع اللعب، وستُحفظ حالما يتيسر ذلك.
store-saving-again = عاد الحفظ إلى العمل، ولم يُفقد شيء.
store-cannot-delete = تعذر حذف الجولة: { $cause }.

## Links and flags

option-size = يُكتب الحجم N أو RxC، مثل 5 أو 3x5، وطول كل ضلع من 2 إلى 10
option-fours = النسبة المئوية لمربعات 4 عدد صحيح من 0 إلى 100
option-seed = البذرة عدد صحيح من 0 إلى 4294967295
link-value = في الرابط القيمة «{ $value }» للمفتاح «{ $key }»: { $rule }.

## Backups

backup = نسخ احتياطي شامل
backup-saved = جولاتك وأرقامك القياسية وتقدمك في ملف واحد. افتحه في اللعبة لاستعادتها.
backup-not-made = لم تُنشأ نسخة احتياطية. { $cause }
backup-restored = { $added ->
    [zero] تمت استعادة النسخة الاحتياطية. كل جولاتها موجودة هنا من قبل.
    [one] تمت استعادة النسخة الاحتياطية، وإضافة جولة واحدة.
    [two] تمت استعادة النسخة الاحتياطية، وإضافة جولتين.
    [few] تمت استعادة النسخة الاحتياطية، وإضافة { $added } جولات.
    [many] تمت استعادة النسخة الاحتياطية، وإضافة { $added } جولة.
   *[other] تمت استعادة النسخة الاحتياطية، وإضافة { $added } جولة.
}
backup-updated = { $updated ->
    [zero] تمت استعادة النسخة الاحتياطية، وتحديث { $updated } جولة.
    [one] تمت استعادة النسخة الاحتياطية، وتحديث جولة واحدة.
    [two] تمت استعادة النسخة الاحتياطية، وتحديث جولتين.
    [few] تمت استعادة النسخة الاحتياطية، وتحديث { $updated } جولات.
    [many] تمت استعادة النسخة الاحتياطية، وتحديث { $updated } جولة.
   *[other] تمت استعادة النسخة الاحتياطية، وتحديث { $updated } جولة.
}
backup-added-and-updated = { $added ->
   *[other] { $updated ->
       *[other] تمت استعادة النسخة الاحتياطية. الجولات المضافة: { $added }، والمحدَّثة: { $updated }.
    }
}
backup-partly-restored = { $added ->
    [zero] توقفت الاستعادة بعد { $added } جولة: { $cause }. أفرغ بعض المساحة، وافتح النسخة الاحتياطية من جديد.
    [one] توقفت الاستعادة بعد جولة واحدة: { $cause }. أفرغ بعض المساحة، وافتح النسخة الاحتياطية من جديد.
    [two] توقفت الاستعادة بعد جولتين: { $cause }. أفرغ بعض المساحة، وافتح النسخة الاحتياطية من جديد.
    [few] توقفت الاستعادة بعد { $added } جولات: { $cause }. أفرغ بعض المساحة، وافتح النسخة الاحتياطية من جديد.
    [many] توقفت الاستعادة بعد { $added } جولة: { $cause }. أفرغ بعض المساحة، وافتح النسخة الاحتياطية من جديد.
   *[other] توقفت الاستعادة بعد { $added } جولة: { $cause }. أفرغ بعض المساحة، وافتح النسخة الاحتياطية من جديد.
}
backup-not-restored = لم تتم استعادة جولات النسخة الاحتياطية. { $cause }
backup-cut-off = هذا هو الجزء الأول فقط من نسخة احتياطية. انسخ الملف أو نزّله كاملًا من جديد، ثم افتحه.
backup-damaged = هذه نسخة احتياطية معدَّلة أو تالفة. افتح نسخة سليمة، أو أنشئ واحدة جديدة بزر «نسخ احتياطي شامل».
backup-too-large = حجمه يتجاوز الحد الأقصى للنسخة الاحتياطية، وهو 256 ميبيبايت.

## In a browser

coach-loading = جارٍ تنزيل المدرب…
reader-canvas = لعبة 2048. مفاتيح الأسهم تسحب المربعات، ومفتاح Tab يتنقل بين الأزرار.
reader-slide = اسحب { $direction-way }
offline-ready = جاهزة بلا اتصال
offline-whole = تعمل اللعبة ومدربها هنا بلا اتصال.
offline-without-engine = تعمل اللعبة والتلميحات هنا بلا اتصال. عند أول مراجعة أو لعب تلقائي، يُنزَّل ما يصل إلى 6 ميغابايت إضافية.
update-short = تحديث
update = التحديث إلى الإصدار الجديد
install = تثبيت
keep-title = حافظ على جولاتك
keep-promised = تعهد هذا المتصفح بالاحتفاظ بجولاتك إلى أن تمسح بياناته.
keep-back-up = قد يحذف هذا المتصفح جولاتك إن احتاج إلى مساحة. النسخة الاحتياطية تحميها.
keep-install = قد يحذف هذا المتصفح جولاتك إن احتاج إلى مساحة. ثبّت اللعبة أو أنشئ نسخة احتياطية لتحافظ عليها.
keep-week = يحذف هذا المتصفح جولاتك بعد أسبوع بلا زيارة. أما على الشاشة الرئيسية فتبقى محفوظة.
keep-home-screen = أنشئ نسخة احتياطية أولًا. ثم اضغط «مشاركة» ثم «إضافة إلى الشاشة الرئيسية»، وشغّل اللعبة من هناك، وافتح النسخة.
bring-title = انقل جولاتك
bring-steps = الجولات التي لعبتها في المتصفح تبقى فيه. لنقلها، افتح سجل اللعبة في المتصفح وأنشئ نسخة احتياطية، ثم افتح ذلك الملف هنا.
bring-open = فتح نسخة احتياطية
bring-skip = ابدأ من جديد
web-coach-failed = تعذر تنزيل المدرب. تابع اللعب، وستُعاد المحاولة عند توفر الاتصال.
web-storage-full = مساحة تخزين المتصفح ممتلئة، وإغلاق الصفحة يُضيع آخر حركاتك، فأنشئ نسخة احتياطية واحذف بعض الجولات القديمة
web-storage-forbidden = المتصفح يمنع هذا الموقع من تخزين أي شيء، فأنشئ نسخة احتياطية قبل أن تغادر
web-paste-refused = لم يسمح المتصفح للعبة بقراءة الحافظة. الصق بلوحة المفاتيح، أو افتح ملفًا.
web-copy-refused = لم يسمح المتصفح للعبة بالنسخ. ما زال بإمكانك التصدير.
web-download-refused = لم يسمح المتصفح ببدء التنزيل. ما زال بإمكانك النسخ.
web-file-unreadable = لا يستطيع المتصفح قراءته. قد يكون مجلدًا.

### Outside the game.

## The page while it loads

cover-loading = جارٍ التحميل…
cover-retry = حاول مجددًا
cover-old = لا يستطيع هذا المتصفح تشغيل اللعبة، فهي تحتاج إلى WebAssembly. حدّثه أو استخدم متصفحًا آخر.
cover-no-graphics = تحتاج اللعبة إلى WebGL2، وهو معطل أو غير متوفر في هذا المتصفح. فعّل تسريع الرسومات فيه، أو حدّثه، أو استخدم متصفحًا آخر.
cover-graphics = رسومات المتصفح تتعطل باستمرار. ما حُفظ في أمان. أغلق بعض علامات التبويب أو التطبيقات، وحاول مجددًا.
cover-download = تعذر تنزيل اللعبة. تحقق من اتصالك، وحاول مجددًا.
cover-crash = توقفت اللعبة بسبب خطأ. ما حُفظ في أمان. حاول مجددًا، أو حدّث متصفحك.

## Stores, and a desktop’s list of programs

listing-title = 2048: العب وطوّر مهارتك
listing-short = لعبة دمج المربعات، مع مدرب يعمل بلا اتصال. بلا إعلانات ولا أذونات.
listing-full =
    اسحب المربعات، وادمج المتجاورة المتساوية منها، حتى تصل إلى 2048.

    تُحفظ كل حركة فور لعبها، وتبقى كل جولة في سجلك. يمكنك التراجع، أو مشاهدة الجولة من جديد، أو متابعة اللعب من أي حركة.

    يقدم لك المدرب تلميحات يسهل فهمها واتباعها. وبعد الجولة يريك أين بدأ التعثر، ويحوّل الحركات التي فاتتك إلى ألغاز. وهو يعمل بلا اتصال.

    • تحدٍّ جديد كل يوم، مع عدّاد لأيام مواظبتك
    • لوحات من 3×3 إلى 8×8، بثلاثة أنماط
    • ستة دروس، وألغاز من جولاتك أنت
    • شارك جولتك في بضعة أسطر، ليشاهدها صديقك أو يحاول التفوق عليها
    • ملف احتياطي واحد ينقل جولاتك إلى هاتف آخر أو حاسوب أو متصفح
    • خمسة مظاهر تناسب المصابين بعمى الألوان، وخيار لتقليل التحريك
    • العب باللمس أو لوحة المفاتيح أو يد التحكم أو جهاز تحكم التلفاز أو TalkBack

    اللعبة بلا إعلانات ولا تتبّع، ولا تطلب أي أذونات، ولا تعيد رسم الشاشة وأنت تفكر. وهي برنامج حر برخصة MIT.
listing-kind = لعبة دمج المربعات
listing-summary = اسحب المربعات وادمجها لتصل إلى 2048
listing-file-kind = جولة 2048
