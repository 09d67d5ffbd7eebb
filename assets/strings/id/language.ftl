language = Bahasa
number-unclear = `{ $typed }` bisa dibaca dengan dua cara. Tulis `{ $whole }` atau `{ $decimal }`.
no-prose = Pelajaran memerlukan teks dalam en.md, id.md, atau ar.md, dan { $folder } tidak punya satu pun.

## Faults in a translation

translation-missing = `{ $name }` ada di { $original }, tetapi tidak ada di sini.
translation-surplus = `{ $name }` muncul dua kali di sini, atau tidak ada di { $original }.
translation-lacks-part = `{ $name }` tidak memuat `{ $part }`, yang ada dalam aslinya.
translation-adds-part = `{ $name }` memuat `{ $part }`, yang tidak ada dalam aslinya.
translation-unreadable = Ini bukan teks Fluent. Periksa tanda `=` dan kurung kurawalnya.
translation-no-glyph = Fon Sudut tidak bisa menggambar karakter { $code }. Pakai karakter lain.

## What the system says. Each finishes a sentence such as "Cannot read PATH: ".

system-not-found = berkas atau folder itu tidak ada
system-not-allowed = kamu tidak punya izin
system-is-folder = itu folder, bukan berkas
system-not-folder = ada berkas di tempat yang seharusnya folder
system-exists = nama itu sudah dipakai
system-read-only = disknya hanya bisa dibaca
system-full = tidak ada ruang tersisa di disk
system-bad-name = namanya terlalu panjang, atau tidak diizinkan
system-busy = program lain sedang memakainya

## Slips in a TOML or JSON file

parser-missing-field = Kolom `{ $name }` tidak ada.
parser-unknown-field = Kolom `{ $name }` tidak dikenal. Pilih dari: { $known }.
parser-unknown-choice = `{ $name }` tidak bisa dipakai di sini. Pilih dari: { $known }.
parser-wrong-kind = Nilai ini seharusnya { $wanted }.
parser-wants-text = teks di antara tanda petik
parser-wants-list = daftar di antara `[` dan `]`
parser-wants-table = tabel berisi nama dan nilai
parser-wants-param = Ini seharusnya parameter seperti `{"{"} default = 3, range = [0, 10] {"}"}`.
parser-wants-value = Ini seharusnya bilangan, vektor seperti `[3, 4]`, `true`, `false`, atau teks.
parser-wants-spread = Ini seharusnya `{"{"} min, max {"}"}` dengan `step` jika perlu, atau `{"{"} any = [...] {"}"}`.
parser-twice = Nama ini diberikan dua kali.
parser-needs-quotes = Nilai di sini tidak ada, atau berupa teks yang perlu tanda petik.
parser-open-quote = Salah satu ujung teks ini kekurangan tanda petik.
parser-open-bracket = Ada kurung di sini yang tidak ditutup.
parser-needs-comma = Di sini kurang koma atau kurung tutup.
parser-extra-comma = Di sini kelebihan satu koma.
parser-needs-equals = Nama harus diikuti `=` dan sebuah nilai.
parser-bad-number = Ini bukan bilangan. Tulis seperti `2` atau `0.5`.
parser-cut-short = Berkas berakhir terlalu cepat.
