### What the game says, in Indonesian. A language model wrote this translation, and no native speaker has
### read it. To send a correction, see docs/languages.md.
### Teks game ini dalam bahasa Indonesia. Terjemahan ini ditulis oleh model bahasa dan belum pernah
### dibaca penutur asli. Untuk mengirim koreksi, lihat docs/languages.md.

## Glossary
##
## tile: ubin
## top tile: ubin terbesar
## board, cell, row, column: papan, petak, baris, kolom
## move, slide: langkah, geser
## merge: gabung, bergabung, penggabungan
## new tile: ubin baru
## chain: rantai
## jam: macet
## game: permainan (one play), game (this program, and the button Game baru)
## score, points; best: skor, poin; rekor
## help: bantuan (undo: urungkan; hint: petunjuk)
## coach: pelatih
## review: ulasan, mengulas
## turning point: titik balik
## skill: keahlian
## habit: kebiasaan
## Daily: Harian
## streak: runtunan, hari beruntun
## par: patokan
## mode: mode
## History: Riwayat
## backup: cadangan
## lesson, puzzle: pelajaran, teka-teki (Practice: Latihan)
## Left, Right, Up, Down: Kiri, Kanan, Atas, Bawah (in a sentence: geser ke kiri, setelah ke kiri)
## the player: kamu, -mu

## The language itself

language-name = Bahasa Indonesia
language-english-name = Indonesian
language-direction = ltr
language-fonts = Inter
language-page-font = none
language-store-locale = id

## Shared

back = Kembali
best = Rekor
best-with-help = Rekor dibantu
both = { $first } · { $second }
close = Tutup
goal = Target
more = Lainnya
move-count = { $count } langkah
moves = Langkah
time = Waktu
stopwatch-minutes = { $minutes }:{ $seconds }
stopwatch-hours = { $hours }:{ $minutes }:{ $seconds }
thousands = { $thousands }rb
top-tile = Terbesar
delete = Hapus
done = Selesai
off = Mati
percent = { $value }%
redo = Ulangi
score = Skor
size = { $rows }×{ $columns }
undo = Urungkan
move-name = { $name ->
    [left] Kiri
    [right] Kanan
    [up] Atas
   *[down] Bawah
}
    .way = { $name ->
        [left] ke kiri
        [right] ke kanan
        [up] ke atas
       *[down] ke bawah
    }
    .start = { $name ->
        [left] Ke kiri
        [right] Ke kanan
        [up] Ke atas
       *[down] Ke bawah
    }

## Kinds of game

kind-no-help = Tanpa bantuan
kind-with-help = Dibantu
kind-autoplay = Otomatis
kind-practice = Latihan
kind-imported = Bukan milikmu
kind-second-try = Kali kedua
kind-position = Dari posisi
kind-late = Terlambat

## Menu

menu-title = Menu
menu-motto = Geser. Gabung. Raih 2048.
menu-best = Rekormu { $score }
menu-play = Main
menu-continue = Lanjutkan
menu-new-game = Game baru
menu-quit = Keluar
quit-title = Belum tersimpan
quit-warning = Permainan { $moves } langkah ini, atau salah satu sebelumnya, gagal disimpan. Salin dan tempel di tempat aman, atau kosongkan sedikit ruang lalu keluar lagi. Yang lain ada di Riwayat.
quit-copy = Salin permainan
quit-stay = Batal
options-title = Papan dan mode
options-fours = { $percent ->
    [0] Semua ubin baru bernilai 2.
   *[other] { $percent }% ubin baru bernilai 4.
}

## The daily game

daily-title = Harian
daily-new = Sama untuk semua orang
daily-in-progress = Berjalan: { $score }
daily-done = Selesai: { $score }
daily-done-unknown = Selesai
daily-streak = { $days ->
    [0] Belum ada runtunan
    [1] Hari pertama runtunanmu
   *[other] { $days } hari beruntun
}
daily-streak-short = { $days } hari
daily-card = { $title }. { $state }. { $streak }. Dimainkan { $played } hari dalam 7 hari terakhir.
daily-practise = Ulangi untuk latihan
daily-deleted = Kesempatanmu sudah dipakai, dan permainannya telah dihapus.
daily-played-late = Main terlambat
daily-par = Patokan
daily-streak-name = Runtunan
daily-next = Berikutnya
daily-at-midnight = Besok
daily-now = Sekarang
daily-above-par = { $points } di atas patokan (skor tengah dari { $players } pemain simulasi)
daily-at-par = Pas dengan patokan (skor tengah dari { $players } pemain simulasi)
daily-below-par = { $points } di bawah patokan (skor tengah dari { $players } pemain simulasi)
calendar-title = Kalender
calendar-longest = Rekor runtunan
calendar-earlier = Bulan sebelumnya
calendar-later = Bulan berikutnya
calendar-about = Tekan hari yang terlewat untuk memainkannya. Hari itu ditandai terlambat dan tidak menambah runtunanmu.

## Choices

settings-title = Pengaturan
choice-and-value = { $choice }: { $value }
choice-previous = { $choice }, sebelumnya
choice-size = Papan
choice-mode = Mode
choice-theme = Tema
choice-language = Bahasa
choice-text-size = Ukuran teks
choice-volume = Volume
choice-rumble = Getaran
choice-undo-and-hints = Urungkan & petunjuk
choice-ask-before-help = Tanya sebelum dibantu
choice-animation = Animasi
choice-fullscreen = Layar penuh
choice-pace = Kecepatan putar
choice-clock = Jam dan waktu ubin
choice-direction-buttons = Tombol arah
mode-classic = Klasik
mode-twos = Hanya 2
mode-half = Banyak 4
mode-other = { $percent }% ubin 4
follow-system = Sistem
theme-name = { $id ->
    [light] Terang
    [dark] Gelap
    [warm] Hangat
    [meadow] Rumput
    [high-contrast] Kontras tinggi
   *[other] { $name }
}
language-without-font = { $language } (tanpa font)
language-not-fetched = { $language } gagal diunduh. Akan dicoba lagi saat ada koneksi.
no-such-theme = Pengaturan meminta tema “{ $name }”, yang tidak ada di versi ini.
animation-slow = Lambat
animation-normal = Normal
animation-fast = Cepat
pace = { $times }×

## Playing

play-won = Kamu meraih { $tile }!
play-next-goal = Target baru: { $tile }
play-left = Disimpan di Riwayat
play-left-remark = “Kembali” membuka permainan { $score } poin tadi.
play-go-back = Kembali
play-helped = Kini berstatus “Dibantu”
play-helped-remark = Skor sampai sini tetap masuk rekor.
consent-title = Pakai bantuan?
consent-helped = Mulai dari sini, permainan ini dihitung sebagai permainan dengan bantuan, yang punya rekor sendiri.
consent-autoplay = Begitu pelatih melangkah, permainan ini tak lagi dihitung sebagai milikmu.
consent-finished = Hasilmu tetap berlaku. Kamu akan lanjut di salinannya, yang dihitung sebagai permainan dengan bantuan.
consent-never = Jangan tanya lagi
consent-decline = Tidak usah
play-help-is-off = Urungkan dan petunjuk dimatikan di Pengaturan.
play-autoplay-counts = Permainan ini tak lagi dihitung milikmu.
play-guide-keys = Geser dengan tombol panah
play-guide-touch = Usap untuk menggeser ubin
play-guide-pad = Geser dengan D-pad
play-guide-merge = Sekarang satukan dua ubin ini
play-guide-buttons = Tekan panah untuk menggeser ubin
play-guide-merged = Ubin kembar bergabung
play-guide-goal = Terus gabungkan sampai jadi { $tile }.
play-passed-best = Kamu melampaui rekormu, { $score }!
tip-tight = Mulai sesak?
tip-hint = Petunjuk memberi langkah bagus dan alasannya.
tip-review = Lihat titik baliknya, lalu cari langkah yang lebih baik
tip-daily = Coba Harian: permainan hari ini, sama untuk semua
play-autoplay = Tekan apa saja untuk ambil alih
play-unsaved = Tidak tersimpan
play-hint = Petunjuk
play-new = Baru
play-pause = Jeda
play-move-limit = Permainan ini mencapai batas { $limit } langkah, jadi berhenti di sini.
tools-title = Pilihan
tools-by-ok = Tekan OK untuk tombol-tombol ini
pause-title = Dijeda
pause-resume = Lanjutkan
pause-autoplay = Otomatis
pause-review = Ulas sejauh ini
pause-help = Panduan
over-title = Tamat
over-won = Tamat, dan kamu menang!
over-record = { $help ->
    [with] Rekor baru (dibantu)!
   *[without] Rekor baru!
}
over-someone-elses = Bukan permainanmu
over-margin = { $points } di atas rekor lamamu
over-first = { $help ->
    [with] Hasil pertamamu dengan bantuan di papan ini
   *[without] Hasil pertamamu di papan ini
}
over-place = { $help ->
    [with] No. { $place } dari { $games } permainanmu yang dibantu
   *[without] No. { $place } dari { $games } permainanmu
}
rival-more = { $rival ->
    [try-before] { $points } di atas percobaan sebelumnya
    [first-try] { $points } di atas percobaan pertamamu
    [own] { $points } di atas skormu sendiri
   *[shared] { $points } di atas skor temanmu
}
rival-same = { $rival ->
    [try-before] Seri dengan percobaan sebelumnya
    [first-try] Seri dengan percobaan pertamamu
    [own] Sama dengan skormu sendiri
   *[shared] Sama dengan skor temanmu
}
rival-less = { $rival ->
    [try-before] { $points } di bawah percobaan sebelumnya
    [first-try] { $points } di bawah percobaan pertamamu
    [own] { $points } di bawah skormu sendiri
   *[shared] { $points } di bawah skor temanmu
}
over-beaten = { $rival ->
    [first-try] Skor pertamamu terlampaui!
   *[shared] Kamu ungguli temanmu!
}
pace-ahead = { $rival ->
    [first-try] Unggul { $points } dari percobaan pertama
   *[shared] Unggul { $points } dari temanmu
}
pace-level = { $rival ->
    [first-try] Seri dengan percobaan pertama
   *[shared] Seri dengan temanmu
}
pace-behind = { $rival ->
    [first-try] { $points } di bawah percobaan pertama
   *[shared] Tertinggal { $points } dari temanmu
}
over-again = Main lagi
over-review = Ulasan
clock-next = Ke { $tile }
clock-split = { $tile } dalam { $time }
clock-faster = { $gap } lebih cepat dari rekormu
clock-slower = { $gap } lebih lambat dari rekormu
details-title = Waktu dan rincian
details-best = Rekormu
details-against = Rekor { $best } ({ $gap })
details-about-best = Waktu terbaikmu diambil dari permainan tanpa bantuan, di papan dan mode ini.
details-no-splits = Waktu mencapai tiap ubin dicatat mulai dari 128. Permainan ini tak punya catatannya.

## The board editor

editor-title = Editor
editor-how = Pilih petak, lalu pilih ubinnya di bawah.
editor-how-keys = Ketik angka awal ubin, atau pilih di bawah. Tekan Spasi untuk ke petak berikutnya.
editor-over = Tak ada langkah yang mungkin.
editor-empty = Kosong
editor-larger = Ubin lebih besar
editor-smaller = Ubin lebih kecil
editor-undo = Urungkan
editor-turn = Putar
editor-mirror = Balik
editor-setup = Papan
editor-rows = Baris
editor-columns = Kolom
editor-clear = Kosongkan papan
editor-current = Salin permainan saat ini

## How to play

help-title = Cara bermain
help-rules = Geser semua ubin sekaligus. Ubin kembar bergabung saat bertemu. Raih ubin target sebelum papan penuh.
help-done = Mengerti
help-slide = Geser
help-undo-redo = Urungkan, ulangi
help-swipe = Usap di mana saja
help-keys-slide = Tombol panah, atau seret
help-keys-undo = { $key }+Z, { $key }+Y
help-keys-hint = T
help-keys-new = N
help-keys-pause = Esc
help-pad-slide = D-pad atau stik kiri
help-remote-slide = D-pad
help-button = { $name }
help-two-buttons = { $first }, { $second }
help-pad-undo = Tombol bahu
help-pad-hint = Tombol atas
help-pad-new = Tombol kiri
help-pad-pause = Start

## History

history-title = Riwayat
history-empty = Semua permainanmu disimpan di sini, beserta statistik yang menunjukkan kemajuanmu.
history-choose-first = Pilih dulu permainan dari daftar.
history-entry = Putar ulang: { $score } poin, ubin terbesar { $tile }, { $kind }, { $when }
history-latest = Semua
backup-short = Cadangkan
history-best = Terbaik
when-today = Hari ini
when-yesterday = Kemarin
when-unknown = Tanpa tanggal
figures-without-help = Permainan selesai, tanpa bantuan
figures-with-help = Permainan selesai, dengan bantuan
figures-none = Selesaikan permainan, dan statistikmu muncul di sini.
figures-games = Permainan
figures-average = Rata-rata
figures-seconds = { $seconds } dtk
figures-minutes = { $minutes } mnt
figures-hours = { $hours } jam
figures-reached = Seberapa sering diraih
figures-best-times = Waktu terbaikmu
figures-trend = Skor-skor terakhirmu, dari yang terlama: { $scores }
progress-title = Kemajuanmu
progress-invitation = Keahlianmu dan yang perlu dilatih
progress-work-on = Perbaiki: { $habit }
progress-waiting = Pelatih memeriksa permainanmu… { $done } dari { $total }
progress-improving = Kamu makin mahir
progress-steady = Belum jelas berubah
progress-too-few = Data belum cukup untuk tren
progress-about-skill = Keahlian menilai pilihan langkahmu, terlepas dari keberuntungan. Langkah acak mendapat 0, dan pelatih mendapat 100.
progress-chart = Keahlianmu di beberapa permainan terakhir, dari yang terlama: { $figures }
progress-habit = Kebiasaan terburukmu
progress-no-habit = Tak tampak kebiasaan buruk
progress-rarer = Makin jarang: { $lately } kali per 1.000 langkah, turun dari { $earlier }.
progress-not-rarer = Belum jelas berkurang: { $lately } kali per 1.000 langkah, sebelumnya { $earlier }.
progress-rate = Terjadi { $lately } kali per 1.000 langkah.
progress-lesson = Pelajaran: { $title }
progress-positions = Tempat terjadinya
progress-position = Langkah { $number }, permainan { $score } poin
delete-title = Hapus permainan ini?
delete-warning = Skornya { $score } poin di langkah { $moves }. Penghapusan tak bisa diurungkan. Rekormu tetap ada.
delete-keep = Biarkan

## Timeline

timeline-move = Langkah { $number }/{ $total }
timeline-before = Sebelum langkah { $number }
timeline-score = Skor { $score }
timeline-scrubber = Linimasa, dengan kondisi papan
timeline-play = Putar
timeline-back = Mundur
timeline-forward = Maju
timeline-watch = Tonton lagi
timeline-play-on = Lanjut main dari sini
timeline-edit = Edit posisi ini
timeline-hint-in-game = Salah satu permainanmu sedang di posisi ini. Lanjutkan permainan itu untuk minta petunjuk.
review-progress = Pelatih sedang mengulas… { $percent }%
review-count = { $points ->
    [0] Pelatih tak menemukan titik balik
   *[other] { $points } titik balik ditandai di bawah
}
review-lead = Masalah bermula di langkah { $number }.
review-lead-last = Kamu kalah karena langkah terakhir.
review-lead-spawn = Kamu sial setelah langkah { $number }.
review-lead-decay = Papan kian memburuk di langkah { $first } sampai { $last }.
review-lead-luck = Kamu sial bertubi-tubi di langkah { $first } sampai { $last }.
review-skill = Keahlian { $skill }
review-list = Titik balik
review-entry = { $role ->
    [cause] Langkah { $number }: penyebabnya
    [end] Langkah { $number }: yang terakhir
    [last-chance] Langkah { $number }: peluang terakhir
   *[other] Langkah { $number }
}
review-find = Cari langkah lebih baik
review-tell = Lihat jawaban
review-played = Di sini kamu geser { $direction-way }.
review-ask = Kamu geser { $direction-way }. Cari yang lebih baik, lalu coba di papan.
review-same = { $direction-start } adalah langkahmu tadi.
review-no-better = Jawabannya bukan { $direction-way }.
review-try-another = Coba yang lain.
review-found = Ya! Lebih baik { $best-way }.
review-good = { $direction-start } bisa, { $best-way } juga bisa.
review-better = Lebih baik { $best-way }.
review-try-again = Coba lagi dari sini
review-next = Titik balik berikutnya
review-skip = Lewati ini
review-to-end = Ke ringkasan
timeline-safe = Aman
timeline-danger = Bahaya

## Practice

practice-title = Latihan
practice-course = Pelajaran
practice-up-next = Berikutnya
practice-start = Mulai
practice-beyond = Dari 2048 ke 8192
practice-puzzles = Teka-teki
practice-misses = Langkah terlewat
practice-solved = { $solved } dari { $total } selesai
practice-due = { $count } menunggu
practice-more = Latihan mandiri
practice-about-misses = Langkah pasti yang terlewat di beberapa permainan terakhirmu menjadi teka-teki di sini, hingga lima sehari.
practice-tomorrow = Langkah terlewat yang belum terpecahkan hari ini muncul lagi besok.
exercise-place = { $name } · { $number } dari { $total }
exercise-one-answer = Hanya satu langkah awal yang pasti berhasil.
exercise-go-on = Sejauh ini benar. Lanjut.
exercise-done = Bagus!
exercise-solved-with-help = Besok muncul lagi, untuk kamu pecahkan sendiri.
exercise-failed = Bukan begitu.
exercise-failed-miss = Bukan begitu. Besok muncul lagi.
exercise-retry = Coba lagi
exercise-skip = Lewati
exercise-next = Lanjut

## Games in and out

transfer-open = Buka
open-about = Salin pesan teman, tautan, atau papan yang diketik, lalu tempel di sini. File permainan atau cadangan juga bisa dibuka.
open-paste = Tempel salinan
open-file = Buka file
transfer-export = Ekspor
transfer-copy = Salin
transfer-paste = Tempel
transfer-copied = File permainan disalin ke papan klip.
transfer-exported = Permainan sudah diekspor.
transfer-refused = Tidak ada yang dibuka. { $cause }
transfer-no-dialog = Desktop ini tidak punya dialog file. Salin dan Tempel tetap berfungsi, begitu juga menyeret file ke sini.
transfer-no-picker = Perangkat ini tidak punya aplikasi pemilih file. Salin dan Tempel tetap berfungsi.
transfer-interrupted = Android menutup game saat kamu memilih tempat menyimpan, jadi file itu kosong. Simpan lagi.
transfer-nothing-sent = Aplikasi itu tidak mengirim apa pun yang bisa dibuka.
clipboard-empty = Tidak ada teks di papan klip.
clipboard-failed = Sistem tidak mengizinkan game memakai papan klip. Coba lagi.
share-failed = Sistem menolak membagikan permainan ini. Salin tetap berfungsi.
transfer-share = Bagikan
share-text = Bagikan permainan
share-points = { $score } poin
share-challenge = Bisa kalahkan ini?
share-picture = Bagikan gambar
share-copy-picture = Salin gambar
share-save-picture = Simpan gambar
share-picture-about = Gambar papan dan skornya
share-picture-copied = Gambar disalin ke papan klip.
share-picture-saved = Gambar sudah disimpan.
transfer-shared = Tersalin. Tempel di obrolan mana saja.
files-title = Berbagi dan file
files-share = Bagikan ke teman

## Shared games

share-daily = Harian { $date }
share-streak = { $days } hari beruntun
share-message =
    2048 · { $kind }
    { $score } poin · Ubin terbesar { $tile } · { $moves } · { $help }
share-damaged = Kode permainan yang dibagikan ini terpotong atau berubah. Minta lagi, lalu salin seluruhnya.
share-two = Isinya dua permainan atau lebih. Salin satu yang kamu mau.
share-one-damaged = Satu kode di dalamnya terpotong atau berubah. Yang satu lagi dibuka: { $kind }, { $score } poin, { $moves }.
shared-theirs = Temanmu
shared-yours = Kamu
shared-not-played = Belum dimainkan
shared-challenge = Bisa kalahkan { $points }?
shared-no-seed = Temanmu meraih { $points } poin.
shared-ahead = Kamu unggul { $points } poin.
shared-behind = Kamu tertinggal { $points } poin.
shared-level = Kalian seri.
shared-play = Mainkan yang sama
shared-continue = Lanjutkan punyamu
shared-watch = Tonton
opened-title = Buka permainan ini?
opened-known = Permainan ini sudah ada di Riwayat.
opened-keeps-yours = Permainanmu yang berjalan tetap ada di menu.
outcome-so-far = Sudah { $moves }

## Screen readers

reader-board = Papan
reader-tile = { $tile }, baris { $row }, kolom { $column }
reader-empty = Kosong, baris { $row }, kolom { $column }
reader-stepper = Ubah dengan tombol kiri dan kanan.
reader-moved = Digeser { $direction-way }.
reader-merged = Membentuk { $tile }, dapat { $points } poin.
reader-spawn = Ubin baru { $tile } di baris { $row }, kolom { $column }.
reader-blocked = Tidak ada yang bergeser { $direction-way }.
reader-undone = Langkah diurungkan.
reader-score = Skor { $score }.
reader-hint = Petunjuk: { $direction-way }.

### The coach's review.

## What follows from a move

odds = { $tenths } dari 10 kali

harm-ended = Geser { $direction-way } pasti membuatmu kalah.
harm-risked-end = Setelah { $direction-way }, ubin baru berisiko { $risk }% mengakhiri permainan.
harm-jammed = { $often ->
    [usually] Setelah { $direction-way }, papan biasanya macet dalam delapan langkah.
    [unlucky] Setelah { $direction-way }, papan macet dalam delapan langkah jika sial ({ $odds }).
   *[always] Setelah { $direction-way }, papan macet dalam delapan langkah.
}
harm-left-corner = { $often ->
    [usually] Geser { $direction-way } menarik { $tile } dari sudut, dan ubin lebih kecil biasanya merebut tempatnya.
    [unlucky] Geser { $direction-way } menarik { $tile } dari sudut, dan ubin lebih kecil merebut tempatnya jika sial ({ $odds }).
   *[always] Geser { $direction-way } menarik { $tile } dari sudut, dan ubin lebih kecil merebut tempatnya.
}
harm-forced-out = { $often ->
    [usually] Setelah { $direction-way }, { $tile } biasanya terpaksa keluar dari sudut.
    [unlucky] Setelah { $direction-way }, { $tile } terpaksa keluar dari sudut jika sial ({ $odds }).
   *[always] Setelah { $direction-way }, { $tile } terpaksa keluar dari sudut.
}
harm-no-corner = { $often ->
    [usually] Setelah { $direction-way }, { $tile } biasanya tetap di luar sudut.
   *[always] Setelah { $direction-way }, { $tile } tetap di luar sudut.
}
harm-off-edge = { $often ->
    [usually] Setelah { $direction-way }, { $tile } biasanya terputus dari deretan ubin besarmu.
    [unlucky] Setelah { $direction-way }, { $tile } terputus dari deretan ubin besarmu jika sial ({ $odds }).
   *[always] Setelah { $direction-way }, { $tile } terputus dari deretan ubin besarmu.
}
harm-top-off-edge = { $often ->
    [usually] Setelah { $direction-way }, { $tile } biasanya kehilangan tempatnya di tepi.
    [unlucky] Setelah { $direction-way }, { $tile } kehilangan tempatnya di tepi jika sial ({ $odds }).
   *[always] Setelah { $direction-way }, { $tile } kehilangan tempatnya di tepi.
}
harm-blocked = { $often ->
    [usually] Setelah { $direction-way }, ubin kecil biasanya terjepit di antara { $tile } dan sudut.
   *[always] Setelah { $direction-way }, ubin kecil terjepit di antara { $tile } dan sudut.
}
harm-unmade = { $often ->
    [usually] Setelah { $direction-way }, biasanya tak ada { $tile } baru selama delapan langkah.
   *[always] Setelah { $direction-way }, tak ada { $tile } baru selama delapan langkah.
}
harm-trapped = { $often ->
    [usually] Setelah { $direction-way }, ubin kecil biasanya terkurung di sebelah { $tile }.
   *[always] Setelah { $direction-way }, ubin kecil terkurung di sebelah { $tile }.
}
harm-parted = { $often ->
    [usually] Setelah { $direction-way }, ubin { $half } biasanya terpisah dari { $tile }.
   *[always] Setelah { $direction-way }, ubin { $half } terpisah dari { $tile }.
}
benefit-safe = Setelah { $direction-way }, ubin baru tak bisa membuatmu kalah.
benefit-safer = Setelah { $direction-way }, risiko kalah hanya { $risk }%.
benefit-goes-on = { $often ->
    [usually] Setelah { $direction-way }, permainan biasanya berlanjut.
   *[always] Setelah { $direction-way }, permainan berlanjut.
}
benefit-keeps-corner = { $often ->
    [usually] Setelah { $direction-way }, { $tile } biasanya tetap di sudut.
   *[always] Setelah { $direction-way }, { $tile } tetap di sudut.
}
benefit-takes-corner = { $often ->
    [usually] Setelah { $direction-way }, { $tile } biasanya masuk ke sudut.
   *[always] Setelah { $direction-way }, { $tile } masuk ke sudut.
}
benefit-keeps-edge = { $often ->
    [usually] Setelah { $direction-way }, { $tile } biasanya tetap di tepi.
   *[always] Setelah { $direction-way }, { $tile } tetap di tepi.
}
benefit-unblocked = { $often ->
    [usually] Setelah { $direction-way }, { $tile } biasanya tidak terhalang.
   *[always] Setelah { $direction-way }, { $tile } tidak terhalang.
}
benefit-makes = { $often ->
    [usually] Setelah { $direction-way }, ubinmu biasanya bergabung jadi { $tile } baru.
   *[always] Setelah { $direction-way }, ubinmu bergabung jadi { $tile } baru.
}
benefit-untrapped = { $often ->
    [usually] Setelah { $direction-way }, ubin di sebelah { $tile } biasanya tetap bebas.
   *[always] Setelah { $direction-way }, ubin di sebelah { $tile } tetap bebas.
}
benefit-links = { $often ->
    [usually] Setelah { $direction-way }, ubin { $half } biasanya sampai di sebelah { $tile }.
   *[always] Setelah { $direction-way }, ubin { $half } sampai di sebelah { $tile }.
}
why = Kenapa?
why-title = Kelanjutannya
why-show = Lihat kelanjutannya
why-again = Putar lagi
why-line = Setelah { $direction-way }
why-bad-luck = { $is_end ->
    [yes] Lagi sial: { $tile } baru mengakhiri permainan.
   *[no] Lagi sial: { $tile } muncul pas di tempat yang salah.
}
why-over = Permainan tamat.
why-step = Langkah { $number }/{ $total }: { $direction }
why-start = Awal
verdict-unjudged = Berikutnya { $played-way }.
verdict-forced = Berikutnya { $played-way }. Hanya itu yang bisa.
verdict-best = Berikutnya { $played-way }, sama dengan pilihan pelatih.
verdict-fine = Berikutnya { $played-way }. Sama baiknya dengan { $best-way }.
verdict-bold = Berikutnya { $played-way }. Kuat, tapi { $best-way } lebih mudah dilanjutkan.
verdict-weaker = Berikutnya { $played-way }. { $best-start } tampak sedikit lebih baik.
verdict-mistake = Berikutnya { $played-way }, dan itu keliru. Lebih baik { $best-way }.

## What stands out in a whole game

review-heading = { $role ->
    [cause] Awal mula masalah
    [end] Langkah penyebab kekalahan
    [last-chance] Peluang terakhir
   *[other] Titik balik
}
review-nothing = Tak ada yang bisa diulas: belum ada langkah.
habit-corner = { $times } kali kamu rugi karena keluar dari sudut.
habit-forced = { $times } kali kamu membiarkan ubin baru menentukan nasib sudutmu.
habit-no-corner = { $times } kali kamu melewatkan jalan ke sudut.
habit-edge = { $times } kali kamu memutus deretan ubin besarmu.
habit-chain = { $times } kali kamu membiarkan rantai ubinmu putus.
habit-risk = { $times } kali kamu membiarkan papan penuh tanpa jalan keluar.
habit-name-corner = Keluar dari sudut
habit-name-forced = Terpaksa keluar dari sudut
habit-name-no-corner = Melewatkan jalan ke sudut
habit-name-edge = Memutus deretan ubin besar
habit-name-chain = Membiarkan rantai putus
habit-name-risk = Membiarkan papan penuh
well-stayed = Ubin terbesarmu bertahan di sudut { $moves } langkah berturut-turut.
well-returned = Di langkah { $number } kamu mengembalikan { $tile } ke sudut.
well-escaped = Papanmu penuh di langkah { $number }, tapi kamu berhasil lolos.
well-built = Kamu berhasil meraih { $tile }.

## Why a hint is good

hint-would-end = Geser { $direction-way } akan membuatmu kalah
hint-could-end = Geser { $direction-way } bisa membuatmu kalah
hint-would-leave = Geser { $direction-way } membuat sudutmu lepas
hint-one-fine = { $direction-start } juga bagus
hint-several-fine = Ada beberapa langkah bagus
hint-only-move = Hanya bisa { $direction-way }
hint-no-way-out = Semua langkah berujung kalah
hint-gamble = Geser { $direction-way } berisiko kalah { $risk }%, tapi layak dicoba
hint-best-chance = Geser { $direction-way } paling aman, dengan risiko kalah { $risk }%
hint-safe = Setelah { $direction-way }, ubin baru tak bisa membuatmu kalah
hint-avoids-jam = Geser { $direction-way } mencegah papan macet
hint-keeps-corner = Geser { $direction-way } menahan { $tile } di sudut
hint-guards-corner = Geser { $direction-way } mencegah { $tile } terdesak keluar
hint-takes-corner = Geser { $direction-way } menaruh { $tile } di sudut
hint-leads-to-corner = Geser { $direction-way } membuka jalan { $tile } ke sudut
hint-keeps-edge = Geser { $direction-way } menahan { $tile } di tepi
hint-keeps-order = Geser { $direction-way } mencegah ubin kecil menghalangi { $tile }
hint-leads-to = Geser { $direction-way } berbuah { $tile } baru
hint-frees = Geser { $direction-way } mencegah ubin terkurung oleh { $tile }
hint-links = Geser { $direction-way } membawa { $half } ke sebelah { $tile }
hint-merges = { $direction-start } menggabungkan dua { $half }
hint-pairs = Geser { $direction-way } mendekatkan dua { $tile }
hint-outlook = Geser { $direction-way } memberi posisi termudah
hint-leave-forced = { $tile } harus pindah, dan { $direction-way } paling kecil ruginya
hint-leave-danger = { $direction-start } memindahkan { $tile }: jika bertahan, bisa kalah
hint-leave-small = { $direction-start } memindahkan { $tile }: jika bertahan, papan kecil macet

## Lessons

lesson-corner = Sudut
lesson-corner-done = Pilih satu sudut, dan pertahankan sampai akhir.
lesson-order = Berurutan
lesson-order-idea = Ubin yang berurutan mengecil dari sudut bergabung satu per satu. Isi dari ujung kecilnya.
lesson-order-task = Buat 256 di sudut.
lesson-room = Jaga ruang
lesson-room-idea = Tiap langkah menambah ubin, jadi petak kosong hanya bertambah lewat dua penggabungan sekaligus. Saat sesak, carilah itu.
lesson-room-task = Capai enam petak kosong, dan jaga sudutnya.
lesson-room-done = Pelan-pelan saat petak kosong tinggal tiga atau kurang.
lesson-recover = Pemulihan
lesson-recover-done = Rebut sudut dulu. Gabung ubinnya nanti saja.
lesson-left-corner = Langkah itu menarik { $tile } keluar dari sudut.
lesson-over = Papannya penuh.
lesson-too-long = Ada cara lebih singkat. Lihat Petunjuk.
lesson-place-corner = { $name ->
    [up-left] kiri atas
    [up-right] kanan atas
    [down-right] kanan bawah
   *[down-left] kiri bawah
}
lesson-place-edge = { $name ->
    [left] kolom kiri
    [right] kolom kanan
    [up] baris atas
   *[down] baris bawah
}
lesson-place-line = { $name ->
    [left] kolom
    [right] kolom
   *[other] baris
}
    .start = { $name ->
        [left] Kolom
        [right] Kolom
       *[other] Baris
    }
lesson-corner-idea = Ubin besar di tengah menghalangi semuanya. Di sudut ia tak mengganggu, dan tetap diam saat kamu geser { $left-way } atau { $down-way }.
lesson-corner-task = Buat 64 di sudut { $corner }.
lesson-edge = { $line-start } penuh
lesson-edge-idea = Selama { $edge } bercelah, geser { $right-way } menyeret ubin besarmu keluar. { $line-start } penuh tak bisa bergeser.
lesson-edge-task = Geser { $right-way } tanpa memindahkan 128.
lesson-edge-done = Dengan { $line } penuh, langkah amanmu ada tiga, bukan dua.
lesson-order-done = Satu 16 di tempat yang pas menyatukan seisi { $line }.
lesson-never = Jangan { $up-way }
lesson-never-idea = Geser { $up-way } menarik ubin besarmu keluar. Itu tak terelakkan jika tiap { $line } penuh atau kosong, dan tak ada yang bisa digabung.
lesson-never-task = Main enam langkah tanpa terpaksa { $up-way }.
lesson-never-done = Sebelum menyisakan satu celah di { $line }, pikirkan akibatnya jika ubin muncul di situ.
lesson-recover-idea = Ubin 2 merebut sudut. Penuhi { $line } tempat 128 agar terkunci, geser { $edge } menjauh, lalu masuklah.
lesson-recover-task = Kembalikan 128 ke sudut { $corner }.
lesson-refill = Isi ulang
lesson-refill-idea = Penggabungan besar mengosongkan { $edge }. Ubin kecil yang masuk ke sebelah 2048 sulit dikeluarkan lagi.
lesson-refill-task = Taruh 128 di sebelah 2048, di { $edge }.
lesson-refill-done = Usai penggabungan besar, sejajarkan ubin terbesarmu sebelum geser { $down-way }.
lesson-second = Kunci ganda
lesson-second-idea = Setelah 2048, { $line } kedua juga berisi ubin besar. Selama ada celah, geser { $left-way } akan menyeretnya.
lesson-second-task = Ubah 64 menjadi 128 di tempatnya.
lesson-second-done = Penuhi { $line } kedua sebelum menggeser searah dengannya.
lesson-snake = Ular
lesson-snake-idea = Rantai berbelok di ujung tiap { $line }, lalu berbalik arah. Susun dari ekornya.
lesson-snake-task = Buat 512 di sebelah 512 yang sudah ada.
lesson-snake-done = Dari sini, seluruh ular bergabung menjadi 8192.
lesson-left-place = Langkah itu menarik { $tile } dari tempatnya.
lesson-forced = Ubin baru itu memaksamu { $up-way }. Tiga langkah lain tak menggeser apa pun.

## Puzzles

puzzle-make = Buat { $tile } dalam { $moves } langkah, apa pun ubin barunya.
puzzle-survive = Bertahanlah { $moves } langkah, apa pun ubin barunya.
puzzle-ended = Setelah { $direction-way }, ubin baru ini membuatmu kalah.
puzzle-doomed = Setelah { $direction-way } dan ubin baru itu, langkah terbaik pun bisa kalah.
puzzle-too-slow = Setelah { $direction-way } dan ubin baru itu, langkah terbaik pun bisa gagal meraih { $tile }.
puzzle-corner = Bawa { $tile } ke sudut dalam { $moves } langkah, apa pun ubin barunya.
puzzle-shut-out = Setelah { $direction-way } dan ubin baru itu, langkah terbaik pun bisa gagal ke sudut.
idea-meet = Buka jalan: geser { $direction-way } agar dua { $half } bertemu.
idea-wait = Tunda dulu: geser { $direction-way } melewatkan satu penggabungan demi menata ubin untuk { $tile }.
idea-line-up = Sejajarkan dulu: geser { $direction-way } menjejerkan dua ubin { $tile }.
idea-chain = Mulai dari ujung kecil: geser { $direction-way } memicu penggabungan hingga jadi { $tile }.
idea-room = Buat ruang dulu: { $direction-way } mengosongkan petak terbanyak.
idea-next-merge = Pikirkan penggabungan berikutnya: setelah { $direction-way } ada lagi, apa pun ubin barunya.
idea-two-steps = Bertahap saja: geser { $direction-way } membawa { $tile } ke posisi yang siap masuk.
idea-clear-way = Buka jalan dulu: geser { $direction-way } menahan { $tile } dan memindahkan yang lain.

## How the spawns fell

luck-very-bad = Kamu sangat sial soal ubin baru.
luck-bad = Kamu agak sial soal ubin baru.
luck-average = Keberuntunganmu soal ubin baru biasa saja.
luck-good = Kamu agak beruntung soal ubin baru.
luck-very-good = Kamu sangat beruntung soal ubin baru.

### Files and the data folder.

## Any file

file-named = { $file }: { $cause }
file-unreadable = Tidak bisa dibaca: { $cause }.
file-unwritable = Tidak bisa ditulis: { $cause }.
file-missing = File tidak ditemukan.
file-empty = Isinya kosong.
file-not-text = Isinya bukan teks UTF-8 atau UTF-16.
other-kind = { $found } Game ini bisa membuka file .2048, cadangan, permainan yang dibagikan, papan yang diketik, dan simpanan dari beberapa game 2048 lain.
other-not-text = Ini bukan permainan atau papan, karena isinya bukan teks.
other-too-long = Ini bukan file permainan, dan terlalu panjang untuk papan karena melebihi 64 KiB.
other-json = Ini bukan permainan tersimpan: JSON-nya tidak memuat “board” berisi bilangan bulat, ataupun “grid” beserta “score”.
file-too-large = Ukurannya melebihi batas 16 MiB.
file-too-much-text = Di luar daftar langkahnya, ukurannya melebihi batas 64 KiB.
file-cut-off = File ini terpotong atau rusak.
file-damaged = File ini rusak: { $cause }.
file-newer = File ini berformat { $format }, dari versi game yang lebih baru. Perbarui game untuk membukanya.

## Game files

file-not-toml = Baris { $line }, “{ $text }”, bukan TOML yang valid: { $cause }.
file-no-key = Ini bukan file permainan: tidak ada kunci seperti “seed” atau “start”.
file-maybe-cut-off = Tidak ada “moves”, jadi permainan dibuka dari awal. Jika tadinya ada langkah, berarti file ini terpotong.
key-unknown = Kunci “{ $key }” tidak dikenal dan diabaikan.
keys-unknown = Kunci tak dikenal lain yang diabaikan: { $count }.
key-not-number = “{ $key }” harus bilangan bulat dari { $low } sampai { $high }, bukan { $found }.
key-not-flag = “{ $key }” harus true atau false, bukan { $found }.
key-not-origin = “{ $key }” harus "played", "imported", atau "branched", bukan { $found }.
key-not-like = “{ $key }” harus ditulis seperti { $example }, bukan { $found }.
key-needs = Ada “{ $key }”, tetapi tidak ada “{ $needed }”.
key-size-disagrees = Ukurannya tidak cocok: “rows” dan “columns” menyatakan { $size }, tetapi “start” berukuran { $start }.
moves-letter = Langkah { $number } tertulis “{ $letter }”. Langkah harus berupa huruf L, R, U, atau D.
moves-blocked = Langkah { $number } ({ $letter }) terhalang: tidak mengubah apa pun, jadi permainan ini tidak mungkin pernah dimainkan.
moves-undone-dropped = Langkah dalam "undone" tidak cocok dengan permainannya, jadi tidak ada yang bisa diulangi.
moves-too-many = Isinya melebihi batas 10.000.000 langkah.

## Positions

board-size = Papannya { $rows }×{ $columns }, padahal harus 2 sampai 10 baris dan 2 sampai 10 kolom.
board-ragged = Panjang baris tidak sama: baris { $row } berisi { $found } petak, bukan { $usual }.
board-no-tile = Baris { $row }, kolom { $column }: { $text } bukan ubin. Ubin adalah hasil perpangkatan 2, dari 2 sampai 2^30 (1073741824).
board-empty = Tidak ada ubin di papan.
score-too-high = Skornya melebihi batas 2^52.
grid-missing = Tidak ditemukan papan dengan baris seperti “2 0 0 4”.
grid-slip = Baris { $row }, kolom { $column } (baris teks { $line }): “{ $text }” bukan ubin ataupun petak kosong.
grid-stray-separators = Papan dibaca sebagai { $size }, karena pemisah tanpa isi di tepinya dihitung sebagai petak kosong. Hapus pemisah itu jika papannya seharusnya persegi.
json-damaged = Ini bukan permainan tersimpan, atau sudah diubah: tidak bisa dibaca setelah baris { $line }.
json-cut-off = Isinya terpotong sebelum akhir. Salin atau unduh lagi seluruhnya.
board-two = Isinya dua papan atau lebih. Sisakan satu yang kamu mau, lalu coba lagi.
grid-joined = Ini dibaca sebagai satu papan { $size }. Jika maksudnya lebih dari satu, sisakan satu saja.
grid-line-skipped = Baris teks { $line } dilewati, jadi papannya { $size }. Jika itu baris papan yang kosong, tulis dengan angka nol.
web-size = Nilai “size” adalah { $size }, tetapi “cells” bukan { $size } kolom berisi { $size } petak.
web-misplaced = Ubin di cells[{ $x }][{ $y }] menyebut tempat lain sebagai “position”.

## Games from other programs

spawns-bad-opening = Ubin awalnya bukan 2 dan 4 di petak papan yang berbeda.
spawns-outside = Setelah langkah { $number }, ubin muncul di baris { $row }, kolom { $column }, yang ada di luar papan.
spawns-full-cell = Setelah langkah { $number }, ubin muncul di baris { $row }, kolom { $column }, yang sudah terisi, jadi permainan ini tidak mungkin pernah dimainkan.
spawns-no-tile = Langkah { $number } tidak diikuti ubin baru 2 atau 4.
spawns-two-tiles = Langkah { $number } diikuti lebih dari satu ubin baru.
spawns-without-moves = Jumlah “spawns” melebihi jumlah langkahnya.
spawns-too-many = Isinya melebihi batas 3.000.000 ubin baru.
verse-refused = Rekaman 2048verse ini tidak bisa dibuka. { $cause }
verse-letter = Karakter ke-{ $number } setelah header adalah “{ $letter }”, yang tidak ada di rekaman mana pun. Buka langsung file aslinya, karena editor teks mungkin telah mengubahnya.
verse-link = Tautan 2048verse ini tidak memuat posisi 9 atau 16 petak. Untuk permainan utuh, buka atau tempel rekamannya.
open-fun-refused = Permainan dari Open Fun 2048 ini tidak bisa dibuka. { $cause }
open-fun-version = Formatnya bukan versi 2 dari format aplikasi itu. Muat di sana, lalu bagikan lagi.
open-fun-size = Papannya berisi { $count } petak, yang tidak membentuk persegi dari 2×2 sampai 10×10.
open-fun-too-much-text = Salah satu objeknya melebihi batas 64 KiB.
open-fun-other-end = Langkah-langkahnya tidak berakhir di papan terakhir menurut file, jadi mungkin ada yang hilang.

## The data folder

store-set-aside = { $cause } File itu disimpan sebagai { $name }.
store-game-not-restored = Permainan terakhirmu tidak bisa dilanjutkan. { $cause }
store-settings-not-restored = Pengaturan bawaan sedang dipakai. { $cause }
store-bests-not-restored = Rekor disusun ulang dari Riwayat. { $cause }
store-progress-not-restored = Latihan dimulai dari awal. { $cause }
store-game-not-opened = Permainan itu tidak bisa dibuka. { $cause }
store-games-unreadable = { $count } permainan tersimpan tidak bisa dibaca dan dibiarkan apa adanya. { $cause }
store-cannot-save = Permainan tidak bisa disimpan: { $cause }. Main saja terus, nanti disimpan begitu memungkinkan.
store-saving-again = Penyimpanan berfungsi lagi, dan tidak ada yang hilang.
store-cannot-delete = Permainan tidak bisa dihapus: { $cause }.

## Links and flags

option-size = ukuran ditulis N atau baris x kolom, seperti 5 atau 3x5, dengan tiap sisi dari 2 sampai 10
option-fours = persentase ubin 4 harus bilangan bulat dari 0 sampai 100
option-seed = seed harus bilangan bulat dari 0 sampai 4294967295
link-value = Tautan ini memuat “{ $value }” untuk “{ $key }”: { $rule }.

## Backups

backup = Cadangkan semua
backup-saved = Permainan, rekor, dan kemajuanmu ada dalam satu file. Buka file itu di game untuk memulihkannya.
backup-not-made = Cadangan tidak dibuat. { $cause }
backup-restored = { $added ->
    [0] Cadangan dipulihkan. Semua permainannya sudah ada di sini.
   *[other] Cadangan dipulihkan. { $added } permainan ditambahkan.
}
backup-updated = Cadangan dipulihkan. { $updated } permainan diperbarui.
backup-added-and-updated = Cadangan dipulihkan. { $added } permainan ditambahkan dan { $updated } diperbarui.
backup-partly-restored = Pemulihan berhenti setelah { $added } permainan: { $cause }. Kosongkan ruang, lalu buka lagi cadangannya.
backup-not-restored = Permainan dalam cadangan tidak dipulihkan. { $cause }
backup-cut-off = Ini hanya bagian awal cadangan. Salin atau unduh lagi seluruh file, lalu buka file itu.
backup-damaged = Cadangan ini sudah diubah atau rusak. Buka salinan yang masih asli, atau buat yang baru dengan “Cadangkan semua”.
backup-too-large = Ukurannya melebihi batas 256 MiB untuk cadangan.

## In a browser

coach-loading = Mengunduh pelatih…
reader-canvas = 2048. Tombol panah menggeser ubin, dan Tab berpindah antartombol.
reader-slide = Geser { $direction-way }
offline-ready = Siap offline
offline-whole = Game dan pelatihnya bisa dipakai di sini tanpa koneksi.
offline-without-engine = Game dan petunjuk bisa dipakai di sini tanpa koneksi. Ulasan atau main otomatis pertamamu mengunduh hingga 6 MB lagi.
update-short = Perbarui
update = Perbarui ke versi baru
install = Instal
keep-title = Amankan permainanmu
keep-promised = Browser ini berjanji menyimpan permainanmu sampai kamu menghapus datanya.
keep-back-up = Browser ini bisa menghapus permainanmu saat butuh ruang. Cadangkan agar tetap aman.
keep-install = Browser ini bisa menghapus permainanmu saat butuh ruang. Instal game atau cadangkan agar tetap aman.
keep-week = Browser ini menghapus permainanmu jika seminggu tidak dikunjungi. Di Layar Utama, semuanya tetap tersimpan.
keep-home-screen = Cadangkan dulu. Lalu ketuk Bagikan dan “Tambah ke Layar Utama”, jalankan game dari sana, dan buka cadangannya.
bring-title = Bawa permainanmu
bring-steps = Permainanmu di browser tetap tersimpan di sana. Untuk membawanya, buka Riwayat di game versi browser dan cadangkan. Lalu buka file itu di sini.
bring-open = Buka cadangan
bring-skip = Mulai dari awal
web-coach-failed = Pelatih gagal diunduh. Main saja terus: akan dicoba lagi saat ada koneksi.
web-storage-full = penyimpanan browser penuh, dan langkah terbarumu akan hilang jika halaman ditutup, jadi cadangkan lalu hapus beberapa permainan lama
web-storage-forbidden = browser melarang situs ini menyimpan apa pun, jadi cadangkan sebelum kamu pergi
web-paste-refused = Browser tidak mengizinkan game membaca papan klip. Tempel dengan keyboard, atau buka file.
web-copy-refused = Browser tidak mengizinkan game menyalin. Ekspor tetap berfungsi.
web-download-refused = Browser menolak memulai unduhan. Salin tetap berfungsi.
web-file-unreadable = Browser tidak bisa membacanya. Mungkin itu folder.

### Outside the game.

## The page while it loads

cover-loading = Memuat…
cover-retry = Coba lagi
cover-old = Browser ini tidak bisa menjalankan game ini, yang butuh WebAssembly. Perbarui browser, atau pakai yang lain.
cover-no-graphics = Game ini butuh WebGL2, yang dimatikan atau tidak ada di browser ini. Aktifkan akselerasi grafisnya, perbarui browser, atau pakai yang lain.
cover-graphics = Grafis browser terus bermasalah. Yang sudah tersimpan tetap aman. Tutup beberapa tab atau aplikasi, lalu coba lagi.
cover-download = Game gagal diunduh. Periksa koneksimu, lalu coba lagi.
cover-crash = Game berhenti karena kesalahan. Yang sudah tersimpan tetap aman. Coba lagi, atau perbarui browsermu.

## Stores, and a desktop’s list of programs

listing-title = 2048: main dan makin jago
listing-short = Game geser ubin dengan pelatih offline. Tanpa iklan, tanpa minta izin akses.
listing-full =
    Geser ubin, gabungkan angka kembar yang bersebelahan, dan raih 2048.

    Tiap langkah langsung tersimpan, dan semua permainan ada di Riwayat. Kamu bisa mengurungkan langkah, menonton ulang permainan, atau lanjut main dari langkah mana pun.

    Pelatih memberi petunjuk yang bisa diikuti manusia. Seusai permainan, ia menunjukkan awal mula masalahnya dan mengubah langkah yang kamu lewatkan menjadi teka-teki. Pelatih bekerja tanpa koneksi.

    • Permainan harian baru setiap hari, lengkap dengan runtunan
    • Papan dari 3×3 sampai 8×8, dalam tiga mode
    • Enam pelajaran, dan teka-teki dari permainanmu sendiri
    • Bagikan permainan lewat beberapa baris teks, untuk ditonton atau dikalahkan temanmu
    • Satu file cadangan membawa permainanmu ke ponsel lain, komputer, atau browser
    • Lima tema yang ramah bagi pemain buta warna, dan opsi kurangi gerakan
    • Main dengan sentuhan, keyboard, gamepad, remote TV, atau TalkBack

    Game ini tanpa iklan dan tanpa pelacakan, tidak meminta izin apa pun, dan tidak menggambar ulang layar selagi kamu berpikir. Ini perangkat lunak bebas berlisensi MIT.
listing-kind = Teka-teki geser ubin
listing-summary = Geser dan gabungkan ubin untuk meraih 2048
listing-file-kind = Permainan 2048
