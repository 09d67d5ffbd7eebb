homework = Tugas

## Setting

homework-help = Tiap tantangan menjadi soal, dengan bilangan yang berbeda untuk tiap siswa dan tanpa penyelesaian.
homework-empty = Buka pelajaran apa saja dan tambahkan tantangannya. Lalu simpan berkasnya dan berikan kepada siswa.
homework-add-challenges = Tambahkan tantangan pelajaran ini
homework-note = Catatan untuk siswa
homework-shared-rule = Soal dari pelajaran ini memakai aturan yang sama, jadi satu soal bisa membocorkan jawaban soal lain. Untuk mencegahnya, sisakan satu saja yang menampilkan aturan.
homework-no-tasks = Tugas memerlukan sedikitnya satu tantangan.
homework-mark-class = Nilai satu kelas
homework-teacher = Kamu pembuat tugas ini?
homework-edit = Sunting

## Doing

homework-welcome = Ada { $count } soal. Pekerjaanmu tersimpan otomatis di komputer ini. Setelah selesai, kamu mengumpulkan satu berkas.
homework-name = Namamu
homework-id = Nomor indukmu
homework-id-help = Periksa nomor indukmu: bilangan dalam soalmu berasal darinya.
homework-start = Mulai
homework-carry-on = Lanjutkan
homework-carry-on-as = Lanjutkan sebagai { $name } · { $id }
homework-someone-else = Bukan kamu? Isi nama dan nomor indukmu. Jika kamu sudah mulai di sini, pekerjaanmu akan kembali.
homework-left = { $whose }. Soal yang tersisa: { $count }.
homework-back-to-it = Kembali ke tugas
homework-new-id = Nomor induk lain mendapat bilangan lain
homework-new-id-help = Aturanmu ikut terbawa, tetapi tebakan dan tujuan harus dikerjakan ulang. Pekerjaan untuk { $id } tetap ada di komputer ini: masukkan lagi nomor itu untuk membukanya.
homework-use-new-id = Pakai nomor baru
homework-who = { $name } · { $id }
homework-label = { $title }: { $name } · { $id }
homework-change = Ubah nama atau nomor induk
homework-close = Tutup tugas. Tugas tersimpan di menu Buka
homework-score = { $done } dari { $all }
homework-progress = Soal yang selesai
homework-task-done = { $number } { $name }: selesai
homework-tasks = Soal dan pengumpulan
homework-next = Soal berikutnya
homework-no-rounds = Tidak ada lagi bilangan baru untuk soal ini.
homework-hand-in = Kumpulkan
homework-hand-in-help = Ini menyimpan berkas untuk dikirim kepada gurumu. Buka di komputer mana pun untuk melanjutkan.
homework-mark-instead = Nilai berkas ini saja
homework-not-kept = Tugasmu tidak bisa disimpan di komputer ini. Tekan “Kumpulkan” untuk menyimpannya sebagai berkas sebelum pergi. { $cause }

## Marking

marks-title = { $title }: nilai
marks-close = Tutup daftar nilai
marks-save = Simpan sebagai CSV
marks-add = Tambah berkas…
marks-busy = Menilai…
marks-empty = Jatuhkan pekerjaan siswa di sini
marks-empty-help = Berkas pekerjaan, foldernya, atau ZIP dari “Unduh semua pengajuan” di Moodle. Tiap jawaban diperiksa ulang di komputer ini.
marks-counts = Dinilai: { $students }. Baris yang perlu dicek: { $flagged }.
marks-against-teacher = Dinilai berdasarkan { $file }.
marks-against-most = Dinilai berdasarkan tugas yang dimiliki sebagian besar siswa. Tambahkan berkasmu sendiri agar pasti.
marks-by-task = Soal dan kesalahan umum
marks-task = { $number }. { $name }
marks-passed = Benar: { $passed } dari { $students }
marks-mistake = { $count } × { $mistake }
marks-row-help = { $feedback } Dari { $file }
marks-same-id = Nomor induk ini ada di { $count } berkas.
marks-differs-from-teacher = Salinan tugas ini berbeda dari { $file }, dan dinilai berdasarkan berkas itu.
marks-differs-from-most = Salinan tugas ini berbeda dari milik sebagian besar siswa, dan dinilai berdasarkan milik mereka.
marks-no-work = Ini tugas kosong, bukan berkas hasil “Kumpulkan”.
marks-not-homework = Berkas Sudut ini bukan tugas.
marks-bad-homework = Tugas ini tidak bisa dibuka. { $cause }
marks-no-homework = Tugas dalam berkas ini tidak bisa dibuka. Tambahkan berkas tugasmu sendiri untuk menilainya.
marks-none = Berkas pekerjaan tidak ditemukan. Berkas itu berakhiran `.sudut`, dan siswa menyimpannya dengan “Kumpulkan”.
marks-none-because = Tidak ada yang bisa dinilai. { $file }: { $cause }
answers-close = Kembali ke seluruh kelas
answers-passed = { $task }: benar
answers-wrong = { $task }: salah
answers-unanswered = { $task }: tidak dijawab
answers-numbers = Diketahui { $numbers }.
answers-guess = Tebakannya `{ $guess }`. Jawabannya `{ $truth }`.
answers-settings = Pengaturannya { $settings }.
answers-no-new-lines = Tidak ada baris baru dalam aturannya.
zip-damaged = ZIP-nya rusak, terpotong, atau dikunci dengan kata sandi.
zip-empty = tidak ada berkas pekerjaan di dalamnya.
zip-of-lesson = isinya pelajaran. Ekstrak dulu, lalu buka foldernya.
zip-too-big = isi ZIP-nya lebih dari { $limit } MB. Nilailah sedikit demi sedikit.
too-many-files = isinya lebih dari { $limit } berkas.
feedback-all-right = Semua soal benar.
feedback-later = { $task }: benar pada percobaan ke-{ $attempt }.
feedback-mistake = { $task }: salah ({ $mistake }).
feedback-wrong = { $task }: salah.
feedback-broken-rule = Aturannya tidak bisa dijalankan
feedback-unanswered = { $task }: tidak dijawab.
column-id = No. induk
column-name = Nama
column-total = Jumlah
column-out-of = Dari
column-feedback = Umpan balik
column-file = Berkas
