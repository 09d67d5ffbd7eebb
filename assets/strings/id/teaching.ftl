close = Tutup
cancel = Batal
more = Lainnya
save-file = Simpan sebagai berkas
choose-file = Pilih berkas…
own-file = Milikmu…
scene-name = Nama adegan

## Presenting

present = Presentasi
present-help = Layar penuh untuk proyektor (F5)
present-stop = Akhiri presentasi (Esc)
present-back = Kembali (Page Up)
present-on = Lanjut (Page Down)
present-words = Teks
present-rule = Aturan
present-panel = Panel
pen = Pena
pen-sheet = Gambar di sini
pen-wipe = Hapus coretan
hide = Sembunyikan…
hide-parts = Tutupi
hide-values = Tampilkan tanda tanya untuk
hide-more = Nilai yang tidak ada di halaman ini…
hide-rule = Seluruh aturan
hide-formula = Rumus { $number }
reveal = Ungkap
reveal-formula = Ungkap rumusnya
reveal-rule = Ungkap aturannya

## Playlists

playlist = Daftar putar
playlist-close = Tutup panel daftar putar
playlist-new = Baru
playlist-edit = Sunting
playlist-title = Judul daftar putar
playlist-untitled = Tanpa judul
playlist-label = { $title } ({ $count } adegan)
playlist-empty = Buka pelajaran apa saja, atur adegannya seperti yang perlu dilihat kelas, lalu tambahkan. Daftar putarmu tersimpan otomatis, di menu Buka.
playlist-add = Tambahkan adegan ini
playlist-caption = Keterangan untuk proyektor
playlist-update = Perbarui
playlist-update-help = Ganti adegan tersimpan dengan yang kini ada di layar
playlist-updated = Adegan sudah diperbarui.
playlist-earlier = Naikkan
playlist-later = Turunkan
playlist-remove = Hapus adegan ini
playlist-present = Tayangkan semua
playlist-scene-misfits = Adegan { $number } di daftar putar tidak cocok dengan pelajaran yang diubah. Perbarui atau hapus adegan itu. { $cause }
playlist-other-version = Daftar putar ini memuat versi “{ $lesson }” yang berbeda dari yang tadi ada di galerimu. Untuk menggantinya, jatuhkan folder pelajarannya di sini.
shelf-gone = Itu sudah tidak ada.

## Sharing

share = Bagikan
share-title = Bagikan adegan ini
share-link = Sebagai tautan
share-copy = Salin tautan
share-copied = Tautan sudah disalin.
share-code = Kode QR tautan. Tekan untuk mengubah ukurannya
share-address = Alamat aplikasi webmu, jika ada
share-address-help = Dengan alamat, tautan terbuka di peramban. Tanpa alamat, tempelkan tautan ke Sudut.
share-file = Sebagai berkas
share-save = Simpan adegan
share-pack = Simpan seluruh pelajaran
shared-scene = Adegan kiriman · kembali ke milikku
shared-scene-help = Suntinganmu sendiri pada pelajaran ini tidak berubah. Jika kamu menyunting aturan ini, hasilnya disimpan di “Versi lain”.
export = Ekspor…
export-title = Ekspor
link-damaged = Tautan ini terpotong atau sudah diubah, jadi tidak bisa dibuka. Minta lagi, dan salin seluruhnya.
link-newer = Tautan ini dari Sudut yang lebih baru. Perbarui Sudut untuk membukanya.
link-too-long = Rekaman atau aturan adegan ini terlalu panjang untuk tautan. Simpan sebagai berkas, atau ulangi adegan untuk membuang rekamannya.
link-needs-file = Adegan ini memakai berkasmu sendiri, { $name }, yang tidak bisa dibawa tautan. Simpan sebagai berkas.
link-needs-lesson = Pelajaran ini bukan bawaan Sudut, jadi tidak bisa dibawa tautan. Simpan sebagai berkas.
recording-too-long = Adegan tersimpan memuat paling lama satu jam permainan. Ulangi adegannya dulu.
state-damaged = Adegan yang tersimpan rusak.
state-lacks-file = Adegan yang tersimpan memerlukan berkas { $name }, tetapi tidak membawanya.

## Opening

open = Buka…
open-title = Buka
open-file = Berkas
open-file-help = Adegan, daftar putar, tugas, atau paket pelajaran (.sudut), atau gambar, lembar sprite, atau modelmu sendiri. Kamu juga bisa menjatuhkannya ke jendela.
open-link = Tautan
open-link-hint = Tempelkan tautan
open-link-go = Buka tautan
open-starter = Pelajaran buatanmu
open-starter-help = Ekstrak pelajaran awal, lalu sunting ketiga berkasnya di penyunting teks apa saja. Jatuhkan foldernya di sini untuk dicoba dan diperiksa.
open-starter-save = Simpan pelajaran awal
open-kept = Daftar putarmu
open-delete = Hapus daftar putar ini
open-delete-sure = Hapus selamanya
open-packs = Paket pelajaranmu
open-remove-pack = Hapus paket ini
open-remove-pack-sure = Hapus dari galeri
pack-label = { $title } ({ $count } pelajaran)
pack-kept = Ditambahkan ke galerimu. Kamu bisa menghapusnya di Buka.
pack-not-kept = Pelajaran ini tidak akan ada di galeri lain kali. { $cause }
pack-not-opened = Satu paket pelajaran hilang dari galeri. Buka lagi berkasnya, atau hapus di Buka. { $cause }
files-that-open = Berkas yang bisa dibuka Sudut
loading = Membuka { $name }…
replaying = Memutar ulang rekaman…
file-saved = { $name } sudah disimpan.
no-dialog = Tidak ada berkas yang dibuka. Jika dialog berkas tidak muncul, jatuhkan berkasnya ke jendela, atau pasang `zenity`.
no-dialog-save = { $name } tidak disimpan. Jika dialog berkas tidak muncul, simpan di Unduhan, atau pasang `zenity`.
no-dialog-save-anyway = Simpan di Unduhan
no-dialog-saved = Disimpan sebagai { $path }. Untuk memilih tempat menyimpan, pasang `zenity`.
file-unknown = Sudut tidak membuka berkas seperti { $name }.
file-part-of-lesson = { $name } hanya sebagian dari pelajaran. Jatuhkan seluruh foldernya, atau pilih semua berkasnya sekaligus.
file-belongs-elsewhere = Pelajaran ini tidak memakai { $name }. Cobalah di “{ $lesson }”.
file-in-challenge = Tantangan memakai berkasnya sendiri. Buka sebuah langkah untuk memakai berkasmu.
cannot-watch = Berkas yang disimpan tidak akan dimuat ulang otomatis: { $cause }
more-faults = Dan { $count } lagi.
document-newer = berkas ini dari Sudut yang lebih baru. Perbarui Sudut untuk membukanya.
document-damaged = berkasnya rusak atau terpotong, di sekitar baris { $line }.
document-foreign = ini bukan berkas Sudut.
document-too-big = Daftar putar memuat paling banyak { $scenes } adegan dan { $lessons } pelajaran.
document-no-scene = { $path } tidak punya adegan { $number }.
link-has-own-page = Tautan atau adegan tersimpan sudah berada di suatu halaman, jadi --step, --bug, dan --challenge tidak bisa dipakai bersamanya.
not-sudut-name = { $path } harus berakhiran `.sudut`.
