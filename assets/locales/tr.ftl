### What the game says, in Turkish. A language model wrote this translation, and no native speaker has
### read it. To send a correction, see docs/languages.md.
### Oyunun Türkçe metinleri. Bu çeviriyi bir dil modeli yazdı ve ana dili Türkçe olan hiç kimse
### okumadı. Düzeltme göndermek için docs/languages.md dosyasına bak.

## Glossary
##
## tile: taş
## top tile: en büyük taş
## board, cell, row, column: tahta, kare, satır, sütun
## move, slide: hamle, kaydırmak
## merge: birleşmek, birleşme
## new tile: yeni taş
## chain: zincir
## jam: tıkanmak
## game: oyun
## score, points; best: skor, puan; rekor
## help: yardım (undo: geri al; hint: ipucu)
## coach: koç
## review: analiz
## turning point: dönüm noktası
## skill: beceri
## habit: alışkanlık
## Daily: Günlük, günlük oyun
## streak: seri
## par: baraj
## mode: mod
## History: Geçmiş
## backup: yedek
## lesson, puzzle: ders, bulmaca (Practice: Alıştırma)
## Left, Right, Up, Down: Sol, Sağ, Yukarı, Aşağı (in a sentence: sola kaydırmak, sola kaydırınca)
## the player: sen
## No suffix follows a variable. It goes on a noun (128 taşını), or comes with an attribute.

## The language itself

language-name = Türkçe
language-english-name = Turkish
language-direction = ltr
language-fonts = Inter
language-page-font = none
language-store-locale = tr-TR

## Shared

back = Geri
best = Rekor
best-with-help = Yardımlı rekor
both = { $first } · { $second }
close = Kapat
goal = Hedef
more = Diğer
move-count = { $count } hamle
moves = Hamle
time = Süre
stopwatch-minutes = { $minutes }:{ $seconds }
stopwatch-hours = { $hours }:{ $minutes }:{ $seconds }
thousands = { $thousands } B
top-tile = En büyük
delete = Sil
done = Tamam
off = Kapalı
percent = %{ $value }
redo = Yinele
score = Skor
size = { $rows }×{ $columns }
undo = Geri al
move-name = { $name ->
    [left] Sol
    [right] Sağ
    [up] Yukarı
   *[down] Aşağı
}
    .way = { $name ->
        [left] sola
        [right] sağa
        [up] yukarı
       *[down] aşağı
    }
    .start = { $name ->
        [left] Sola
        [right] Sağa
        [up] Yukarı
       *[down] Aşağı
    }

## Kinds of game

kind-no-help = Yardımsız
kind-with-help = Yardımlı
kind-autoplay = Otomatik
kind-practice = Alıştırma
kind-imported = Başkasının
kind-second-try = İkinci deneme
kind-position = Hazır konumdan
kind-late = Gecikmeli

## Menu

menu-title = Menü
menu-motto = Kaydır. Birleştir. 2048’e ulaş.
menu-best = Rekorun: { $score }
menu-play = Oyna
menu-continue = Devam et
menu-new-game = Yeni oyun
menu-quit = Çık
quit-title = Kaydedilmedi
quit-warning = { $moves } hamlelik bu oyun ya da öncekilerden biri kaydedilemedi. Kopyalayıp güvenli bir yere yapıştır veya biraz yer açıp çıkmayı yeniden dene. Diğer oyunların Geçmiş’te.
quit-copy = Oyunu kopyala
quit-stay = Kal
options-title = Tahta ve mod
options-fours = { $percent ->
    [0] Her yeni taş 2 gelir.
   *[other] Yeni taşlar %{ $percent } ihtimalle 4 gelir.
}

## The daily game

daily-title = Günlük
daily-new = Herkese aynı oyun
daily-in-progress = Sürüyor: { $score }
daily-done = Bitti: { $score }
daily-done-unknown = Bitti
daily-streak = { $days ->
    [0] Henüz seri yok
    [1] Serinin 1. günü
   *[other] Üst üste { $days } gün
}
daily-streak-short = { $days } gün
daily-card = { $title }. { $state }. { $streak }. Son 7 günde { $played } gün oynadın.
daily-practise = Alıştırma için oyna
daily-deleted = Hakkını kullandın ve o oyun silindi.
daily-played-late = Geç oynandı
daily-par = Baraj
daily-streak-name = Seri
daily-next = Sıradaki
daily-at-midnight = Gece yarısı
daily-now = Şimdi
daily-above-par = Barajın { $points } üstünde ({ $players } sanal oyuncunun ortanca skoru)
daily-at-par = Tam barajda ({ $players } sanal oyuncunun ortanca skoru)
daily-below-par = Barajın { $points } altında ({ $players } sanal oyuncunun ortanca skoru)
calendar-title = Takvim
calendar-longest = En uzun seri
calendar-earlier = Önceki ay
calendar-later = Sonraki ay
calendar-about = Kaçırdığın bir günü oynamak için üstüne bas. Gecikmeli sayılır ve serine eklenmez.

## Choices

settings-title = Ayarlar
choice-and-value = { $choice }: { $value }
choice-previous = { $choice }, önceki
choice-size = Tahta
choice-mode = Mod
choice-theme = Tema
choice-language = Dil
choice-text-size = Yazı boyutu
choice-volume = Ses
choice-rumble = Titreşim
choice-undo-and-hints = Geri alma ve ipucu
choice-ask-before-help = Yardım almadan önce sor
choice-animation = Animasyon
choice-fullscreen = Tam ekran
choice-pace = Oynatma hızı
choice-clock = Saat ve taş süreleri
choice-direction-buttons = Yön düğmeleri
mode-classic = Klasik
mode-twos = Sadece 2
mode-half = Yarısı 4
mode-other = Dörtler %{ $percent }
follow-system = Sistem
theme-name = { $id ->
    [light] Açık
    [dark] Koyu
    [warm] Sıcak
    [meadow] Çayır
    [high-contrast] Yüksek kontrast
   *[other] { $name }
}
language-without-font = { $language } (yazı tipi yok)
language-not-fetched = { $language } indirilemedi. Bağlantı gelince yeniden denenecek.
no-such-theme = Ayarlarda seçili olan “{ $name }” teması bu sürümde yok.
animation-slow = Yavaş
animation-normal = Normal
animation-fast = Hızlı
pace = { $times }×

## Playing

play-won = { $tile } yaptın!
play-next-goal = Yeni hedef: { $tile }
play-left = Geçmiş’e kaydedildi
play-left-remark = “Geri dön”, { $score } puanlık oyununu açar.
play-go-back = Geri dön
play-helped = Bu oyun artık yardımlı
play-helped-remark = Buraya kadarki skor rekora sayılır.
consent-title = Yardım alınsın mı?
consent-helped = Bu oyun buradan sonra yardımlı oyunlarından sayılır. Onların rekoru ayrı tutulur.
consent-autoplay = Koç bir hamle yaptıktan sonra bu oyun artık senin sayılmaz.
consent-finished = Sonucun değişmez. Bu oyunun bir kopyasında devam edersin ve kopya, yardımlı oyun sayılır.
consent-never = Bir daha sorma
consent-decline = Hayır, sağ ol
play-help-is-off = Geri alma ve ipucu Ayarlar’da kapalı.
play-autoplay-counts = Bu oyun artık senin sayılmıyor.
play-guide-keys = Ok tuşlarıyla kaydır
play-guide-touch = Taşları parmağınla kaydır
play-guide-pad = Yön tuşlarıyla kaydır
play-guide-merge = Şimdi bu ikisini birleştir
play-guide-buttons = Taşları kaydırmak için bir oka bas
play-guide-merged = Aynı taşlar birleşir
play-guide-goal = { $tile } yapana kadar birleştir.
play-passed-best = { $score } puanlık rekorunu geçtin!
tip-tight = Yer mi daralıyor?
tip-hint = İpucu iyi hamleyi ve nedenini gösterir.
tip-review = Oyunun dönüm noktasını gör, daha iyi hamleyi bul
tip-daily = Günlük oyunu dene: bugün herkese aynı oyun
play-autoplay = Devralmak için bir yere bas
play-unsaved = Kaydedilmiyor
play-hint = İpucu
play-new = Yeni
play-pause = Duraklat
play-move-limit = Bu oyun { $limit } hamle sınırına ulaştığı için burada duruyor.
tools-title = Sırada ne var?
tools-by-ok = Bu düğmeler için OK tuşuna bas
pause-title = Duraklatıldı
pause-resume = Devam et
pause-autoplay = Otomatik
pause-review = Ara analiz
pause-help = Kılavuz
over-title = Oyun bitti
over-won = Oyun bitti, kazandın!
over-record = { $help ->
    [with] Yeni yardımlı rekor!
   *[without] Yeni rekor!
}
over-someone-elses = Başkasının oyunu
over-margin = Eski rekorundan { $points } puan fazla
over-first = { $help ->
    [with] Bu tahtadaki ilk yardımlı oyunun
   *[without] Bu tahtadaki ilk sonucun
}
over-place = { $help ->
    [with] { $games } yardımlı oyunun içinde { $place }. sırada
   *[without] { $games } oyunun içinde { $place }. sırada
}
rival-more = { $rival ->
    [try-before] Önceki denemeden { $points } puan fazla
    [first-try] İlk denemenden { $points } puan fazla
    [own] Kendi oyunundan { $points } puan fazla
   *[shared] Rakibinden { $points } puan fazla
}
rival-same = { $rival ->
    [try-before] Önceki denemeyle aynı skor
    [first-try] İlk denemenle aynı skor
    [own] Kendi oyununla aynı skor
   *[shared] Rakibinle aynı skor
}
rival-less = { $rival ->
    [try-before] Önceki denemeden { $points } puan az
    [first-try] İlk denemenden { $points } puan az
    [own] Kendi oyunundan { $points } puan az
   *[shared] Rakibinden { $points } puan az
}
over-beaten = { $rival ->
    [first-try] İlk denemeni geçtin!
   *[shared] Rakibini geçtin!
}
pace-ahead = { $rival ->
    [first-try] İlk denemenin { $points } puan önünde
   *[shared] Rakibinin { $points } puan önünde
}
pace-level = { $rival ->
    [first-try] İlk denemenle başa baş
   *[shared] Rakibinle başa baş
}
pace-behind = { $rival ->
    [first-try] İlk denemenin { $points } puan gerisinde
   *[shared] Rakibinin { $points } puan gerisinde
}
over-again = Yine oyna
over-review = Analiz
clock-next = { $tile } için
clock-split = { $tile } süresi: { $time }
clock-faster = Rekorundan { $gap } daha hızlı
clock-slower = Rekorundan { $gap } daha yavaş
details-title = Süreler ve ayrıntılar
details-best = Rekorun
details-against = Rekor { $best } ({ $gap })
details-about-best = En iyi sürelerin, bu tahta ve moddaki yardımsız oyunlarından alınır.
details-no-splits = 128 ve üstü her taşa ulaşma süresi kaydedilir. Bu oyunda böyle bir süre yok.

## The board editor

editor-title = Editör
editor-how = Bir kare seç, sonra aşağıdan taşını seç.
editor-how-keys = Taşın ilk rakamlarını yaz ya da aşağıdan seç. Boşluk tuşu sonraki kareye geçer.
editor-over = Burada yapılacak hamle yok.
editor-empty = Boş
editor-larger = Büyük taşlar
editor-smaller = Küçük taşlar
editor-undo = Geri al
editor-turn = Döndür
editor-mirror = Yansıt
editor-setup = Tahta
editor-rows = Satır
editor-columns = Sütun
editor-clear = Tahtayı boşalt
editor-current = Süren oyunumu kopyala

## How to play

help-title = Nasıl oynanır?
help-rules = Tüm taşları aynı anda kaydır. Aynı taşlar buluşunca birleşir. Tahta dolmadan hedef taşa ulaş.
help-done = Anladım
help-slide = Kaydır
help-undo-redo = Geri al, yinele
help-swipe = Parmağını kaydır
help-keys-slide = Ok tuşları, sürükleme
help-keys-undo = { $key }+Z, { $key }+Y
help-keys-hint = T
help-keys-new = N
help-keys-pause = Esc
help-pad-slide = Yön tuşları, sol çubuk
help-remote-slide = Yön tuşları
help-button = { $name }
help-two-buttons = { $first }, { $second }
help-pad-undo = Omuz tuşları
help-pad-hint = Üstteki tuş
help-pad-new = Soldaki tuş
help-pad-pause = Start

## History

history-title = Geçmiş
history-empty = Oynadığın her oyun, gelişimini gösteren istatistiklerle birlikte burada saklanır.
history-choose-first = Önce listeden bir oyun seç.
history-entry = Tekrarı izle: { $score } puan, en büyük taş { $tile }, { $kind }, { $when }
history-latest = Tüm oyunlar
backup-short = Yedekle
history-best = En iyiler
when-today = Bugün
when-yesterday = Dün
when-unknown = Tarihsiz
figures-without-help = Biten yardımsız oyunların
figures-with-help = Biten yardımlı oyunların
figures-none = Bir oyun bitirince istatistiklerin burada görünür.
figures-games = Oyun
figures-average = Ortalama
figures-seconds = { $seconds } sn
figures-minutes = { $minutes } dk
figures-hours = { $hours } sa
figures-reached = Taşlara ulaşma oranın
figures-best-times = En iyi sürelerin
figures-trend = Son skorların, eskiden yeniye: { $scores }
progress-title = Gelişimin
progress-invitation = Beceri düzeyin ve eksiklerin
progress-work-on = Dikkat et: { $habit }
progress-waiting = Koç oyunlarına bakıyor… { $done }/{ $total }
progress-improving = Gelişiyorsun
progress-steady = Henüz net değişim yok
progress-too-few = Gidişat için oyun sayısı az
progress-about-skill = Beceri, şanstan bağımsız olarak hamle seçimindeki başarını ölçer. Rastgele hamleler 0, koç 100 alır.
progress-chart = Son oyunlarındaki beceri düzeyin, eskiden yeniye: { $figures }
progress-habit = En zararlı alışkanlığın
progress-no-habit = Belirgin bir kötü alışkanlık yok
progress-rarer = Seyrekleşiyor: 1.000 hamlede { $lately } kez, önceden { $earlier } kez.
progress-not-rarer = Henüz net bir azalma yok: 1.000 hamlede { $lately } kez, önceden { $earlier } kez.
progress-rate = 1.000 hamlede { $lately } kez oluyor.
progress-lesson = Ders: { $title }
progress-positions = Nerelerde oldu?
progress-position = { $score } puanlık oyun, { $number }. hamle
delete-title = Bu oyun silinsin mi?
delete-warning = { $moves }. hamlede { $score } puanı var. Silme işlemi geri alınamaz. Rekorların korunur.
delete-keep = Kalsın

## Timeline

timeline-move = Hamle { $number }/{ $total }
timeline-before = { $number }. hamleden önce
timeline-score = Skor { $score }
timeline-scrubber = Tahtanın durumunu gösteren zaman çizelgesi
timeline-play = Oynat
timeline-back = Önceki
timeline-forward = Sonraki
timeline-watch = Tekrar izle
timeline-play-on = Buradan devam et
timeline-edit = Bu konumu düzenle
timeline-hint-in-game = Oyunlarından biri şu an bu konumda. İpucu istemek için o oyuna devam et.
review-progress = Koç analiz ediyor… %{ $percent }
review-count = { $points ->
    [0] Koç dönüm noktası bulamadı
   *[other] Aşağıda { $points } dönüm noktası işaretli
}
review-lead = İşler { $number }. hamlede bozulmaya başladı.
review-lead-last = Son hamle oyunu kaybettirdi.
review-lead-spawn = { $number }. hamleden sonra şansın ters gitti.
review-lead-decay = Tahta { $first }–{ $last }. hamlelerde giderek bozuldu.
review-lead-luck = { $first }–{ $last }. hamlelerde şanssızlık üst üste geldi.
review-skill = Beceri { $skill }
review-list = Dönüm noktaları
review-entry = { $role ->
    [cause] { $number }. hamle: asıl neden
    [end] { $number }. hamle: son hamle
    [last-chance] { $number }. hamle: son şans
   *[other] { $number }. hamle
}
review-find = Daha iyi hamleyi bul
review-tell = Cevabı göster
review-played = Burada { $direction-way } kaydırdın.
review-ask = { $direction-start } kaydırdın. Daha iyi bir hamle bul ve tahtada dene.
review-same = Zaten { $direction-way } kaydırmıştın.
review-no-better = Cevap { $direction-way } kaydırmak değil.
review-try-another = Başka bir yön dene.
review-found = Evet! { $best } daha iyiydi.
review-good = { $direction-start } kaydırmak da olur, { $best-way } da.
review-better = { $best } daha iyiydi.
review-try-again = Buradan yine dene
review-next = Sonraki nokta
review-skip = Bunu atla
review-to-end = Özete geç
timeline-safe = Güvenli
timeline-danger = Tehlike

## Practice

practice-title = Alıştırma
practice-course = Dersler
practice-up-next = Sıradaki
practice-start = Başla
practice-beyond = 2048’den 8192’ye
practice-puzzles = Bulmacalar
practice-misses = Kaçan hamleler
practice-solved = { $solved }/{ $total } tamam
practice-due = Çözülecek: { $count }
practice-more = Kendi başına
practice-about-misses = Son oyunlarında kaçırdığın garanti hamleler burada bulmacaya dönüşür; günde en çok beş tane.
practice-tomorrow = Kaçan hamlelerden bugün çözemediklerin yarın yine gelir.
exercise-place = { $name } · { $number }/{ $total }
exercise-one-answer = Yalnızca bir ilk hamle kesin sonuç verir.
exercise-go-on = Şimdilik doğru. Devam et.
exercise-done = Tebrikler!
exercise-solved-with-help = Kendi başına çözmen için yarın yine gelecek.
exercise-failed = Öyle olmaz.
exercise-failed-miss = Öyle olmaz. Yarın yine gelecek.
exercise-retry = Baştan
exercise-skip = Atla
exercise-next = Sonraki

## Games in and out

transfer-open = Aç
open-about = Arkadaşının mesajını, bir bağlantıyı ya da tahta metnini kopyalayıp buraya yapıştır. Oyun dosyası ve yedek de açılır.
open-paste = Kopyaladığımı yapıştır
open-file = Dosya aç
transfer-export = Dışa aktar
transfer-copy = Kopyala
transfer-paste = Yapıştır
transfer-copied = Oyun dosyası panoya kopyalandı.
transfer-exported = Oyun dışa aktarıldı.
transfer-refused = Hiçbir şey açılmadı. { $cause }
transfer-no-dialog = Bu masaüstünde dosya seçme penceresi yok. Kopyalayıp yapıştırabilir ya da dosyayı buraya bırakabilirsin.
transfer-no-picker = Bu cihazda dosya seçecek bir uygulama yok. Yine de kopyalayıp yapıştırabilirsin.
transfer-interrupted = Sen kayıt yerini seçerken Android oyunu kapattı, bu yüzden o dosya boş. Yeniden kaydet.
transfer-nothing-sent = Diğer uygulama açılabilecek bir şey göndermedi.
clipboard-empty = Panoda metin yok.
clipboard-failed = Sistem, oyunun panoyu kullanmasına izin vermedi. Yeniden dene.
share-failed = Sistem bu oyunu paylaşmadı. Yine de kopyalayabilirsin.
transfer-share = Paylaş
share-text = Oyunu paylaş
share-points = { $score } puan
share-challenge = Geçebilir misin?
share-picture = Resmi paylaş
share-copy-picture = Resmi kopyala
share-save-picture = Resmi kaydet
share-picture-about = Tahtayı ve skoru gösteren bir resim
share-picture-copied = Resim panoya kopyalandı.
share-picture-saved = Resim kaydedildi.
transfer-shared = Kopyalandı. Bir sohbete yapıştır.
files-title = Paylaşım ve dosyalar
files-share = Arkadaşınla paylaş

## Shared games

share-daily = Günlük { $date }
share-streak = { $days } günlük seri
share-message =
    2048 · { $kind }
    { $score } puan · En büyük taş { $tile } · { $moves } · { $help }
share-damaged = Paylaşılan oyunun kodu eksik ya da değişmiş. Yeniden iste ve tamamını kopyala.
share-two = İçinde birden fazla paylaşılan oyun var. Hangisini istiyorsan onu kopyala.
share-one-damaged = İçindeki kodlardan biri eksik ya da değişmiş. Diğeri açıldı: { $kind }, { $score } puan, { $moves }.
shared-theirs = Rakibin
shared-yours = Sen
shared-not-played = Henüz oynamadın
shared-challenge = { $points } puanı geçebilir misin?
shared-no-seed = Rakibinin { $points } puanı var.
shared-ahead = { $points } puan öndesin.
shared-behind = { $points } puan geridesin.
shared-level = Başa başsınız.
shared-play = Aynı oyunu oyna
shared-continue = Oyununa devam et
shared-watch = İzle
opened-title = Bu oyun açılsın mı?
opened-known = Bu oyun zaten Geçmiş’te var.
opened-keeps-yours = Süren oyunun menüde kalır.
outcome-so-far = Şimdilik { $moves }

## Screen readers

reader-board = Tahta
reader-tile = { $tile }, satır { $row }, sütun { $column }
reader-empty = Boş, satır { $row }, sütun { $column }
reader-stepper = Sol ve sağ tuşlarıyla değişir.
reader-moved = { $direction-start } kaydırıldı.
reader-merged = { $tile } yaptın, { $points } puan kazandın.
reader-spawn = Yeni taş { $tile }, satır { $row }, sütun { $column }.
reader-blocked = Hiçbir taş { $direction-way } kaymıyor.
reader-undone = Hamle geri alındı.
reader-score = Skor { $score }.
reader-hint = İpucu: { $direction-way } kaydır.

### The coach's review.

## What follows from a move

odds = 10’da { $tenths } ihtimal

harm-ended = { $direction-start } kaydırınca oyun kesin biter.
harm-risked-end = { $direction-start } kaydırınca gelen taş %{ $risk } ihtimalle oyunu bitirir.
harm-jammed = { $often ->
    [usually] { $direction-start } kaydırınca tahta genelde sekiz hamle içinde tıkanır.
    [unlucky] { $direction-start } kaydırınca tahta, şanssızsan sekiz hamle içinde tıkanır ({ $odds }).
   *[always] { $direction-start } kaydırınca tahta sekiz hamle içinde tıkanır.
}
harm-left-corner = { $often ->
    [usually] { $direction-start } kaydırınca { $tile } köşeden çıkar ve yerini genelde daha küçük bir taş alır.
    [unlucky] { $direction-start } kaydırınca { $tile } köşeden çıkar ve şanssızsan yerini daha küçük bir taş alır ({ $odds }).
   *[always] { $direction-start } kaydırınca { $tile } köşeden çıkar ve yerini daha küçük bir taş alır.
}
harm-forced-out = { $often ->
    [usually] { $direction-start } kaydırınca { $tile } genelde köşeden çıkmak zorunda kalır.
    [unlucky] { $direction-start } kaydırınca { $tile }, şanssızsan köşeden çıkmak zorunda kalır ({ $odds }).
   *[always] { $direction-start } kaydırınca { $tile } köşeden çıkmak zorunda kalır.
}
harm-no-corner = { $often ->
    [usually] { $direction-start } kaydırınca { $tile } genelde köşenin dışında kalır.
   *[always] { $direction-start } kaydırınca { $tile } köşenin dışında kalır.
}
harm-off-edge = { $often ->
    [usually] { $direction-start } kaydırınca { $tile } genelde büyük taşların hattından kopar.
    [unlucky] { $direction-start } kaydırınca { $tile }, şanssızsan büyük taşların hattından kopar ({ $odds }).
   *[always] { $direction-start } kaydırınca { $tile }, büyük taşların hattından kopar.
}
harm-top-off-edge = { $often ->
    [usually] { $direction-start } kaydırınca { $tile } genelde kenardaki yerini kaybeder.
    [unlucky] { $direction-start } kaydırınca { $tile }, şanssızsan kenardaki yerini kaybeder ({ $odds }).
   *[always] { $direction-start } kaydırınca { $tile } kenardaki yerini kaybeder.
}
harm-blocked = { $often ->
    [usually] { $direction-start } kaydırınca { $tile } ile köşe arasına genelde küçük bir taş sıkışır.
   *[always] { $direction-start } kaydırınca { $tile } ile köşe arasına küçük bir taş sıkışır.
}
harm-unmade = { $often ->
    [usually] { $direction-start } kaydırınca genelde sekiz hamle boyunca yeni bir { $tile } oluşmaz.
   *[always] { $direction-start } kaydırınca sekiz hamle boyunca yeni bir { $tile } oluşmaz.
}
harm-trapped = { $often ->
    [usually] { $direction-start } kaydırınca { $tile } taşının yanında genelde küçük bir taş hapsolur.
   *[always] { $direction-start } kaydırınca { $tile } taşının yanında küçük bir taş hapsolur.
}
harm-parted = { $often ->
    [usually] { $direction-start } kaydırınca bir { $half } ile { $tile } genelde ayrı düşer.
   *[always] { $direction-start } kaydırınca bir { $half } ile { $tile } ayrı düşer.
}
benefit-safe = { $direction-start } kaydırınca hiçbir yeni taş oyunu bitiremez.
benefit-safer = { $direction-start } kaydırınca oyunun bitme riski yalnızca %{ $risk }.
benefit-goes-on = { $often ->
    [usually] { $direction-start } kaydırınca oyun genelde sürer.
   *[always] { $direction-start } kaydırınca oyun sürer.
}
benefit-keeps-corner = { $often ->
    [usually] { $direction-start } kaydırınca { $tile } genelde köşede kalır.
   *[always] { $direction-start } kaydırınca { $tile } köşede kalır.
}
benefit-takes-corner = { $often ->
    [usually] { $direction-start } kaydırınca { $tile } genelde bir köşeye yerleşir.
   *[always] { $direction-start } kaydırınca { $tile } bir köşeye yerleşir.
}
benefit-keeps-edge = { $often ->
    [usually] { $direction-start } kaydırınca { $tile } genelde kenarda kalır.
   *[always] { $direction-start } kaydırınca { $tile } kenarda kalır.
}
benefit-unblocked = { $often ->
    [usually] { $direction-start } kaydırınca { $tile } taşının önü genelde açık kalır.
   *[always] { $direction-start } kaydırınca { $tile } taşının önü açık kalır.
}
benefit-makes = { $often ->
    [usually] { $direction-start } kaydırınca taşlar genelde birleşip yeni bir { $tile } olur.
   *[always] { $direction-start } kaydırınca taşlar birleşip yeni bir { $tile } olur.
}
benefit-untrapped = { $often ->
    [usually] { $direction-start } kaydırınca { $tile } taşının komşuları genelde serbest kalır.
   *[always] { $direction-start } kaydırınca { $tile } taşının komşuları serbest kalır.
}
benefit-links = { $often ->
    [usually] { $direction-start } kaydırınca { $tile } taşının yanına genelde bir { $half } gelir.
   *[always] { $direction-start } kaydırınca { $tile } taşının yanına bir { $half } gelir.
}
why = Neden?
why-title = Sonra ne olur?
why-show = Sonrasını göster
why-again = Yeniden oynat
why-line = { $direction-start } kayınca
why-bad-luck = { $is_end ->
    [yes] Şanssızlık: yeni gelen { $tile } oyunu bitiriyor.
   *[no] Şanssızlık: en olmadık yere bir { $tile } geldi.
}
why-over = Oyun bitti.
why-step = Hamle { $number }/{ $total }: { $direction }
why-start = Başlangıç
verdict-unjudged = Sonra { $played-way } kaydırıldı.
verdict-forced = Sonra { $played-way } kaydırıldı. Tek hamle buydu.
verdict-best = Sonra { $played-way } kaydırıldı. Koç da böyle oynardı.
verdict-fine = Sonra { $played-way } kaydırıldı. { $best } kadar iyi.
verdict-bold = Sonra { $played-way } kaydırıldı. Güçlü, ama { $best-way } kaydırınca devamı daha kolay.
verdict-weaker = Sonra { $played-way } kaydırıldı. { $best } biraz daha iyi gibi.
verdict-mistake = Sonra { $played-way } kaydırıldı; bu hataydı. { $best } daha iyiydi.

## What stands out in a whole game

review-heading = { $role ->
    [cause] İşlerin bozulduğu an
    [end] Oyunu kaybettiren hamle
    [last-chance] Son şans
   *[other] Bir dönüm noktası
}
review-nothing = Analiz edecek bir şey yok: hiç hamle yapılmamış.
habit-corner = Köşeden çıkmak sana { $times } kez zarar verdi.
habit-forced = { $times } kez köşenin kaderini yeni gelen taşa bıraktın.
habit-no-corner = { $times } kez köşeye giden yolu kaçırdın.
habit-edge = { $times } kez büyük taşlarının hattını bozdun.
habit-chain = { $times } kez taş zincirinin dağılmasına yol açtın.
habit-risk = { $times } kez tahtayı çıkış kalmayana dek doldurdun.
habit-name-corner = Köşeden çıkmak
habit-name-forced = Köşeden çıkmak zorunda kalmak
habit-name-no-corner = Köşeye giden yolu kaçırmak
habit-name-edge = Büyük taşların hattını bozmak
habit-name-chain = Zinciri dağıtmak
habit-name-risk = Tahtayı doldurmak
well-stayed = En büyük taşını üst üste { $moves } hamle köşede tuttun.
well-returned = { $number }. hamlede { $tile } taşını yeniden köşeye getirdin.
well-escaped = { $number }. hamlede tahta doluydu ama yer açmayı başardın.
well-built = { $tile } taşına kadar çıktın.

## Why a hint is good

hint-would-end = { $direction-start } kaydırırsan oyun biter
hint-could-end = { $direction-start } kaydırırsan oyun bitebilir
hint-would-leave = { $direction-start } kaydırırsan köşe elden gider
hint-one-fine = { $direction } da olur
hint-several-fine = Burada birkaç iyi hamle var
hint-only-move = Tek hamle { $direction-way } kaydırmak
hint-no-way-out = Her hamle oyunu bitiriyor
hint-gamble = { $direction-start } kaydırınca oyun %{ $risk } ihtimalle biter ama riske değer
hint-best-chance = En güvenlisi { $direction-way } kaydırmak: oyunun bitme riski %{ $risk }
hint-safe = { $direction-start } kaydırınca hiçbir yeni taş oyunu bitiremez
hint-avoids-jam = { $direction-start } kaydırmak tıkanmayı önler
hint-keeps-corner = { $direction-start } kaydırınca { $tile } köşede kalır
hint-guards-corner = { $direction-start } kaydırınca { $tile } köşede güvende olur
hint-takes-corner = { $direction-start } kaydırınca { $tile } köşeye geçer
hint-leads-to-corner = { $direction-start } kaydırınca { $tile } için köşe yolu açılır
hint-keeps-edge = { $direction-start } kaydırınca { $tile } kenarda kalır
hint-keeps-order = { $direction-start } kaydırınca küçükler { $tile } taşının önünü kesmez
hint-leads-to = { $direction-start } kaydırmak yeni bir { $tile } getirir
hint-frees = { $direction-start } kaydırınca { $tile } hiçbir taşı hapsetmez
hint-links = { $direction-start } kaydırınca { $half } ile { $tile } yan yana gelir
hint-merges = { $direction-start } kaydırınca iki { $half } birleşir
hint-pairs = { $direction-start } kaydırınca iki { $tile } yan yana gelir
hint-outlook = En rahat konum için { $direction-way } kaydır
hint-leave-forced = { $tile } yerinde kalamaz; en az zararlısı { $direction-way } kaydırmak
hint-leave-danger = { $direction-start } kaydır: { $tile } yerinde kalırsa oyun bitebilir
hint-leave-small = { $direction-start } kaydır: { $tile } yerinde kalırsa küçük tahta tıkanır

## Lessons

lesson-corner = Köşe
lesson-corner-done = Bir köşe seç ve oyun boyunca onu koru.
lesson-order = Sırayla
lesson-order-idea = Köşeden başlayıp küçülerek dizilen taşlar art arda birleşir. Küçük ucu besle.
lesson-order-task = Köşede bir 256 yap.
lesson-room = Yer bırak
lesson-room-idea = Her hamle bir taş ekler; kare kazanmak için tek hamlede iki birleşme gerekir. Yer daralınca böyle hamleler ara.
lesson-room-task = Köşeyi koruyarak altı boş kareye ulaş.
lesson-room-done = Üç ya da daha az boş kare kalınca yavaşla.
lesson-recover = Toparlanma
lesson-recover-done = Önce köşeyi kurtar. Birleşmeler bekleyebilir.
lesson-left-corner = Bu hamle { $tile } taşını köşesinden çıkardı.
lesson-over = Tahta doldu.
lesson-too-long = Daha kısa bir yol var. İpucuna bak.
lesson-place-corner = { $name ->
    [up-left] sol üst
    [up-right] sağ üst
    [down-right] sağ alt
   *[down-left] sol alt
}
lesson-place-edge = { $name ->
    [left] sol sütun
    [right] sağ sütun
    [up] üst satır
   *[down] alt satır
}
    .accusative = { $name ->
        [left] sol sütunu
        [right] sağ sütunu
        [up] üst satırı
       *[down] alt satırı
    }
    .locative = { $name ->
        [left] sol sütunda
        [right] sağ sütunda
        [up] üst satırda
       *[down] alt satırda
    }
lesson-place-line = { $name ->
    [left] sütun
    [right] sütun
   *[other] satır
}
    .accusative = { $name ->
        [left] sütunu
        [right] sütunu
       *[other] satırı
    }
    .locative = { $name ->
        [left] sütunda
        [right] sütunda
       *[other] satırda
    }
lesson-corner-idea = Ortadaki büyük taş her şeye engel olur. Köşede ise ayak altında kalmaz; { $left-way } ve { $down-way } kaydırınca da hiç kıpırdamaz.
lesson-corner-task = 64’ü { $corner } köşede yap.
lesson-edge = Dolu { $line }
lesson-edge-idea = Eğer { $edge-locative } boşluk varsa { $right-way } kaydırmak büyük taşını köşeden çeker. Dolu { $line } kaymaz.
lesson-edge-task = 128’i oynatmadan { $right-way } kaydır.
lesson-edge-done = Dolu bir { $line } sana iki değil, üç güvenli hamle verir.
lesson-order-done = Doğru yerdeki tek bir 16 bütün { $line-accusative } birleştirdi.
lesson-never = { $up-start } asla
lesson-never-idea = { $up-start } kaydırmak büyük taşını köşeden çeker. Her { $line } ya dolu ya boşsa ve hiçbir şey birleşemiyorsa buna mecbur kalırsın.
lesson-never-task = { $up-start } kaydırmaya mecbur kalmadan altı hamle yap.
lesson-never-done = Bir { $line-locative } tek boşluk bırakmadan önce düşün: Ya oraya taş gelirse?
lesson-recover-idea = Köşeyi bir 2 kaptı. 128’in olduğu { $line-accusative } doldurup sabitle, { $edge-accusative } kaydırıp köşeyi aç ve içeri gir.
lesson-recover-task = 128’i { $corner } köşeye geri getir.
lesson-refill = Yine doldur
lesson-refill-idea = Büyük bir birleşme { $edge-accusative } boşaltır. 2048’in yanına giren küçük bir taşı oradan çıkarmak zordur.
lesson-refill-task = 128’i { $edge-locative } 2048’in yanına getir.
lesson-refill-done = Büyük birleşmeden sonra önce en büyük taşını hizala, sonra { $down-way } kaydır.
lesson-second = Çifte kilit
lesson-second-idea = 2048’den sonra ikinci { $line-locative } da büyük taşlar olur. Orada boşluk varsa { $left-way } kaydırmak onları sürükler.
lesson-second-task = 64’ü olduğu yerde 128 yap.
lesson-second-done = İkinci { $line } boyunca kaydırmadan önce onu doldur.
lesson-snake = Yılan
lesson-snake-idea = Zincir her { $line } sonunda kıvrılır ve ters yönde sürer. Onu kuyruğundan büyüt.
lesson-snake-task = Elindeki 512’nin yanında bir 512 daha yap.
lesson-snake-done = Buradan sonra bütün yılan birleşip 8192 olur.
lesson-left-place = Bu hamle { $tile } taşını yerinden çıkardı.
lesson-forced = Bu yeni taşla yalnızca { $up-way } kaydırabilirsin. Diğer üç hamle taş oynatmaz.

## Puzzles

puzzle-make = Hangi taş gelirse gelsin, { $moves } hamlede { $tile } yap.
puzzle-survive = Hangi taş gelirse gelsin, { $moves } hamle dayan.
puzzle-ended = { $direction-start } kaydırınca bu yeni taş oyunu bitirir.
puzzle-doomed = { $direction-start } kaydırınca bu taş gelirse en iyi hamleler bile yetmeyebilir.
puzzle-too-slow = { $direction-start } kaydırınca bu taş gelirse en iyi hamlelerle bile { $tile } olmayabilir.
puzzle-corner = Hangi taş gelirse gelsin, { $tile } taşını { $moves } hamlede bir köşeye getir.
puzzle-shut-out = { $direction-start } kaydırınca bu taş gelirse en iyi hamlelerle bile köşe kaçabilir.
idea-meet = Yolu aç: { $direction-way } kaydırınca iki { $half } buluşabilir.
idea-wait = Birleşmeyi beklet: { $direction-way } kaydırmak bir birleşmeyi atlayıp taşları { $tile } için dizer.
idea-line-up = Önce hizala: { $direction-way } kaydırınca iki { $tile } yan yana gelir.
idea-chain = Küçük uçtan başla: { $direction-way } kaydırmak { $tile } taşına giden birleşmeleri başlatır.
idea-room = Önce yer aç: en çok kare { $direction-way } kaydırınca boşalır.
idea-next-merge = Bir birleşme ötesini düşün: { $direction-way } kaydırınca, ne gelirse gelsin bir tane daha var.
idea-two-steps = Adım adım git: { $direction-way } kaydırınca { $tile }, köşeye kayabileceği yere gelir.
idea-clear-way = Önce yolu aç: { $direction-way } kaydırınca { $tile } yerinde kalır, diğerleri kayar.

## How the spawns fell

luck-very-bad = Yeni taşlarda çok şanssızdın.
luck-bad = Yeni taşlarda biraz şanssızdın.
luck-average = Yeni taşlarda şansın ortalamaya yakındı.
luck-good = Yeni taşlarda biraz şanslıydın.
luck-very-good = Yeni taşlarda çok şanslıydın.

### Files and the data folder.

## Any file

file-named = { $file }: { $cause }
file-unreadable = Okunamıyor: { $cause }.
file-unwritable = Yazılamıyor: { $cause }.
file-missing = Dosya bulunamadı.
file-empty = İçi boş.
file-not-text = UTF-8 ya da UTF-16 biçiminde bir metin değil.
other-kind = { $found } Oyun; .2048 dosyalarını, yedekleri, paylaşılan oyunları, yazıyla girilmiş tahtaları ve başka bazı 2048 oyunlarının kayıtlarını açar.
other-not-text = Metin olmadığı için bir oyun ya da tahta olamaz.
other-too-long = Bir oyun dosyası değil; 64 KiB sınırını aştığı için tahta da olamaz.
other-json = Kayıtlı bir oyun değil: JSON verisinde ne tam sayılardan oluşan bir “board” ne de “score” ile birlikte bir “grid” var.
file-too-large = 16 MiB sınırını aşıyor.
file-too-much-text = Hamleler dışındaki kısmı 64 KiB sınırını aşıyor.
file-cut-off = Dosya yarım kalmış ya da bozulmuş.
file-damaged = Dosya bozuk: { $cause }.
file-newer = Oyunun daha yeni bir sürümüne ait { $format } numaralı biçimde. Açmak için oyunu güncelle.

## Game files

file-not-toml = Satır { $line }, “{ $text }”, geçerli TOML değil: { $cause }.
file-no-key = Bir oyun dosyası değil: içinde “seed” ya da “start” gibi bir anahtar yok.
file-maybe-cut-off = İçinde “moves” olmadığı için oyun baştan açılıyor. Hamleleri vardıysa dosya yarım kalmış demektir.
key-unknown = “{ $key }” anahtarı tanınmadığı için yok sayılıyor.
keys-unknown = Tanınmayıp yok sayılan diğer anahtarlar: { $count }.
key-not-number = “{ $key }”, { $low } ile { $high } arasında bir tam sayı olmalı; { $found } olamaz.
key-not-flag = “{ $key }”, true ya da false olmalı; { $found } olamaz.
key-not-origin = “{ $key }” değeri "played", "imported" ya da "branched" olmalı; { $found } olamaz.
key-not-like = “{ $key }”, { $example } gibi yazılmalı; { $found } olamaz.
key-needs = İçinde “{ $key }” var ama “{ $needed }” yok.
key-size-disagrees = Boyutlar uyuşmuyor: “rows” ve “columns” { $size } veriyor, “start” ise { $start }.
moves-letter = { $number }. hamle “{ $letter }” olarak yazılmış. Hamle L, R, U ve D harflerinden biri olmalı.
moves-blocked = { $number }. hamle ({ $letter }) yapılamıyor: hiçbir şeyi değiştirmediği için bu oyun oynanmış olamaz.
moves-undone-dropped = "undone" içindeki hamleler oyunla uyuşmuyor, bu yüzden yinelenecek bir şey yok.
moves-too-many = 10.000.000 hamle sınırını aşıyor.

## Positions

board-size = Tahta { $rows }×{ $columns } boyutunda, ama satır ve sütun sayıları 2 ile 10 arasında olmalı.
board-ragged = Satırlar eşit değil: { $row }. satırda { $usual } yerine { $found } kare var.
board-no-tile = Satır { $row }, sütun { $column }: { $text } bir taş değil. Taşlar, 2 ile 2^30 (1073741824) arasındaki ikinin kuvvetleridir.
board-empty = Tahtada hiç taş yok.
score-too-high = Skor 2^52 sınırını aşıyor.
grid-missing = “2 0 0 4” gibi satırlardan oluşan bir tahta bulunamadı.
grid-slip = Satır { $row }, sütun { $column } (metnin { $line }. satırı): “{ $text }” ne bir taş ne de boş bir kare.
grid-stray-separators = Kenardaki fazladan ayırıcılar boş kare sayıldığı için tahta { $size } olarak okundu. Satır ve sütun sayısı eşit olacaksa onları sil.
json-damaged = Kayıtlı bir oyun değil ya da değiştirilmiş: { $line }. satırdan sonrası okunamıyor.
json-cut-off = Sonu eksik. Tamamını yeniden kopyala ya da indir.
board-two = İçinde birden fazla tahta var. Yalnızca istediğini bırakıp yeniden dene.
grid-joined = { $size } boyutunda tek bir tahta olarak okundu. Aslında birden fazlaysa yalnızca birini bırak.
grid-line-skipped = Metnin { $line }. satırı atlandığı için tahta { $size } oldu. O satır tahtanın boş bir satırıysa sıfırlarla yaz.
web-size = “size” değeri { $size }, ama “cells” { $size } karelik { $size } sütundan oluşmuyor.
web-misplaced = Şu taşın “position” değeri başka bir yeri gösteriyor: cells[{ $x }][{ $y }].

## Games from other programs

spawns-bad-opening = Başlangıç taşları, tahtanın ayrı karelerinde duran 2 ve 4’lerden oluşmuyor.
spawns-outside = { $number }. hamleden sonra { $row }. satır, { $column }. sütuna bir taş geliyor; orası tahtanın dışında.
spawns-full-cell = { $number }. hamleden sonra { $row }. satır, { $column }. sütuna bir taş geliyor; orası dolu olduğu için bu oyun oynanmış olamaz.
spawns-no-tile = { $number }. hamleden sonra yeni bir 2 ya da 4 gelmiyor.
spawns-two-tiles = { $number }. hamleden sonra birden fazla yeni taş geliyor.
spawns-without-moves = İçinde hamle sayısından fazla “spawns” var.
spawns-too-many = 3.000.000 yeni taş sınırını aşıyor.
verse-refused = Bu 2048verse kaydı açılamıyor. { $cause }
verse-letter = Başlıktan sonraki { $number }. karakter “{ $letter }”; bu hiçbir kayıtta bulunmaz. Bir metin düzenleyici değiştirmiş olabilir, kaydedilen dosyanın kendisini aç.
verse-link = Bu 2048verse bağlantısında 9 ya da 16 karelik bir konum yok. Oyunun tamamı için kaydını aç ya da yapıştır.
open-fun-refused = Bu Open Fun 2048 oyunu açılamıyor. { $cause }
open-fun-version = O uygulamanın dosya biçiminin 2. sürümünde değil. Orada açıp yeniden paylaş.
open-fun-size = Tahtasında { $count } kare var; bunlarla 2×2 ile 10×10 arasında, kenarları eşit bir tahta oluşmuyor.
open-fun-too-much-text = İçindeki nesnelerden biri 64 KiB sınırını aşıyor.
open-fun-other-end = Hamleler, dosyada son konum olarak verilen tahtayla bitmiyor; bazıları eksik olabilir.

## The data folder

store-set-aside = { $cause } Dosya { $name } adıyla saklandı.
store-game-not-restored = Son oyununa devam edilemiyor. { $cause }
store-settings-not-restored = Varsayılan ayarlar kullanılıyor. { $cause }
store-bests-not-restored = Rekorlar Geçmiş’ten yeniden oluşturuldu. { $cause }
store-progress-not-restored = Alıştırma baştan başlıyor. { $cause }
store-game-not-opened = Bu oyun açılamıyor. { $cause }
store-games-unreadable = Kayıtlı { $count } oyun okunamadı ve olduğu gibi bırakıldı. { $cause }
store-cannot-save = Oyun kaydedilemiyor: { $cause }. Oynamaya devam et, ilk fırsatta kaydedilecek.
store-saving-again = Kayıt yeniden çalışıyor, hiçbir şey kaybolmadı.
store-cannot-delete = Oyun silinemiyor: { $cause }.

## Links and flags

option-size = boyut, 5 ya da 3x5 gibi, N veya satır x sütun biçiminde yazılır ve her kenar 2 ile 10 arasında olur
option-fours = dörtlerin yüzdesi 0 ile 100 arasında bir tam sayı olmalı
option-seed = tohum değeri 0 ile 4294967295 arasında bir tam sayı olmalı
link-value = Bağlantıda “{ $key }” için “{ $value }” verilmiş: { $rule }.

## Backups

backup = Her şeyi yedekle
backup-saved = Oyunların, rekorların ve gelişimin tek bir dosyada. Geri yüklemek için dosyayı oyunda aç.
backup-not-made = Yedek alınamadı. { $cause }
backup-restored = { $added ->
    [0] Yedek geri yüklendi. İçindeki tüm oyunlar zaten buradaydı.
   *[other] Yedek geri yüklendi. { $added } oyun eklendi.
}
backup-updated = Yedek geri yüklendi. { $updated } oyun güncellendi.
backup-added-and-updated = Yedek geri yüklendi. { $added } oyun eklendi, { $updated } oyun güncellendi.
backup-partly-restored = Geri yükleme { $added } oyundan sonra durdu: { $cause }. Yer açtıktan sonra yedeği yeniden aç.
backup-not-restored = Yedekteki oyunlar geri yüklenmedi. { $cause }
backup-cut-off = Bu, bir yedeğin yalnızca baş kısmı. Dosyanın tamamını yeniden kopyala ya da indir ve onu aç.
backup-damaged = Bu yedek değiştirilmiş ya da bozulmuş. Değişmemiş bir kopyasını aç veya “Her şeyi yedekle” ile yenisini al.
backup-too-large = Yedekler için geçerli 256 MiB sınırını aşıyor.

## In a browser

coach-loading = Koç indiriliyor…
reader-canvas = 2048. Ok tuşları taşları kaydırır, Tab tuşu düğmeler arasında gezinir.
reader-slide = { $direction-start } kaydır
offline-ready = Çevrimdışı hazır
offline-whole = Oyun ve koç burada bağlantı olmadan çalışır.
offline-without-engine = Oyun ve ipuçları burada bağlantı olmadan çalışır. İlk analizde ya da otomatik oyunda en fazla 6 MB daha indirilir.
update-short = Güncelle
update = Yeni sürüme güncelle
install = Yükle
keep-title = Oyunlarını koru
keep-promised = Bu tarayıcı, sen verilerini temizleyene kadar oyunlarını saklayacağına söz verdi.
keep-back-up = Bu tarayıcı yer gerekince oyunlarını silebilir. Yedek alırsan güvende olurlar.
keep-install = Bu tarayıcı yer gerekince oyunlarını silebilir. Korumak için oyunu yükle ya da yedek al.
keep-week = Bir hafta uğramazsan bu tarayıcı oyunlarını siler. Ana Ekran’da ise saklanırlar.
keep-home-screen = Önce yedek al. Sonra Paylaş’a ve “Ana Ekrana Ekle”ye dokun, oyunu oradan başlat ve yedeği aç.
bring-title = Oyunlarını taşı
bring-steps = Tarayıcıda oynadığın oyunlar orada kalır. Taşımak için tarayıcıdaki oyunda Geçmiş’e gidip yedek al. Sonra o dosyayı burada aç.
bring-open = Yedek aç
bring-skip = Sıfırdan başla
web-coach-failed = Koç indirilemedi. Oynamaya devam et: bağlantı gelince yeniden denenecek.
web-storage-full = tarayıcının depolama alanı dolu ve sayfayı kapatırsan son hamlelerin kaybolur; yedek alıp bazı eski oyunları sil
web-storage-forbidden = tarayıcı bu sitenin veri saklamasına izin vermiyor; ayrılmadan önce yedek al
web-paste-refused = Tarayıcı, oyunun panoyu okumasına izin vermedi. Klavyeyle yapıştır ya da bir dosya aç.
web-copy-refused = Tarayıcı kopyalamaya izin vermedi. Yine de dışa aktarabilirsin.
web-download-refused = Tarayıcı indirmeyi başlatmadı. Yine de kopyalayabilirsin.
web-file-unreadable = Tarayıcı bunu okuyamıyor. Bir klasör olabilir.

### Outside the game.

## The page while it loads

cover-loading = Yükleniyor…
cover-retry = Yeniden dene
cover-old = Oyun WebAssembly gerektiriyor ve bu tarayıcıda çalışmıyor. Tarayıcını güncelle ya da başka bir tarayıcı kullan.
cover-no-graphics = Oyun WebGL2 gerektiriyor, ama bu tarayıcıda WebGL2 kapalı ya da yok. Grafik hızlandırmayı aç, tarayıcını güncelle veya başka bir tarayıcı kullan.
cover-graphics = Tarayıcının grafikleri sürekli hata veriyor. Kayıtların güvende. Birkaç sekme ya da uygulama kapatıp yeniden dene.
cover-download = Oyun indirilemedi. Bağlantını kontrol edip yeniden dene.
cover-crash = Oyun bir hata yüzünden durdu. Kayıtların güvende. Yeniden dene ya da tarayıcını güncelle.

## Stores, and a desktop’s list of programs

listing-title = 2048: oyna, ustalaş
listing-short = Çevrimdışı koçuyla taş kaydırma oyunu. Reklam yok, izin istemez.
listing-full =
    Taşları kaydır, aynı sayıları birleştir ve 2048’e ulaş.

    Her hamlen anında kaydedilir, her oyunun Geçmiş’te saklanır. Hamleni geri alabilir, bir oyunu tekrar izleyebilir ya da istediğin hamleden devam edebilirsin.

    Koç, bir insanın uygulayabileceği ipuçları verir. Oyundan sonra işlerin nerede bozulmaya başladığını gösterir ve kaçırdığın hamleleri bulmacaya dönüştürür. Bağlantı olmadan çalışır.

    • Her gün yeni bir günlük oyun ve sürdüreceğin bir seri
    • 3×3’ten 8×8’e tahtalar ve üç mod
    • Altı ders ve kendi oyunlarından bulmacalar
    • Oyununu birkaç satırlık metinle paylaş; arkadaşın izlesin ya da seni geçmeyi denesin
    • Tek bir yedek dosyasıyla oyunlarını başka bir telefona, bilgisayara ya da tarayıcıya taşı
    • Renk körü oyunculara uygun beş tema ve hareketi azaltma seçeneği
    • Dokunarak, klavyeyle, oyun koluyla, televizyon kumandasıyla ya da TalkBack ile oyna

    Oyunda reklam ve takip yoktur; hiçbir izin istemez, sen düşünürken ekranı yeniden çizmez. MIT lisanslı özgür bir yazılımdır.
listing-kind = Taş kaydırma bulmacası
listing-summary = Taşları kaydırıp birleştirerek 2048’e ulaş
listing-file-kind = 2048 oyunu
