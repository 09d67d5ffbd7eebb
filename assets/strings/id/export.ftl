## The Export dialog.

export-format-png = PNG
export-format-svg = SVG
export-format-gif = GIF
export-format-csv = CSV
export-format-worksheet = Lembar kerja
export-format-key = Kunci jawaban
export-about-png = Gambar adegan seperti saat ini.
export-about-svg = Adegan sebagai bangun yang tetap tajam pada ukuran apa pun. Sprite dan 3D disertakan sebagai gambar.
export-about-gif = Animasi berulang dengan laju asli. Isinya memutar ulang tindakanmu, lalu membiarkan waktu berjalan.
export-about-csv = Satu baris per tik dan satu kolom per nilai, untuk lembar sebar.
export-about-worksheet = Gagasan pokok dan tantangannya, dengan ruang untuk menjawab. Buka di peramban untuk mencetaknya di kertas A4.
export-about-key = Jawaban lembar kerja, penyelesaiannya, dan kesalahan umum.
export-size = Ukuran dalam piksel
export-width = Lebar
export-height = Tinggi
export-colors = Warna
export-dark = Gelap
export-light = Terang
export-projector = Proyektor
export-ticks = Tik: { $seconds } detik
export-first-tick = Tik pertama
export-last-tick = Tik terakhir
export-to = s.d.
export-frame-rate = { $rate } frame/s
export-preview = Pratinjau
export-more-columns = Kolom lainnya: { $count }
export-save = Simpan { $name }
export-progress = Mengekspor

## Refusals.

export-beyond = { $name } harus dari { $least } sampai { $most }.
export-too-large = Perangkat grafis ini tidak bisa menggambar dengan sisi lebih dari { $most } piksel.
export-ticks-backwards = Tik pertama, { $first }, berada setelah tik terakhir, { $last }.
export-gif-too-large = GIF sudah melewati { $limit } MB pada tik { $tick }. Kurangi tik atau perkecil ukurannya.
export-picture-name = { $path } harus berakhiran `.png`, `.svg`, atau `.gif`.
export-window-name = --window menggambar PNG, jadi { $path } harus berakhiran `.png`.
export-worksheet-name = Lembar kerja berupa halaman web, jadi { $path } harus berakhiran `.html`.

## The printed worksheet and its key.

worksheet-kind = Lembar kerja
worksheet-key-kind = Kunci jawaban
worksheet-title = { $lesson }: { $kind }
worksheet-name = Nama
worksheet-class = Kelas
worksheet-date = Tanggal
worksheet-ideas = Gagasan pokok
worksheet-questions = Soal
worksheet-picture = Adegan untuk “{ $title }”
worksheet-answer = Jawaban
worksheet-draw-arrow = Gambarlah panahmu pada gambar, lalu tulis x dan y-nya di bawah.
worksheet-find-settings = Tentukan setelan yang menghasilkan ini, lalu tulis di bawah.
worksheet-write-code = Tulis kode yang sudah diperbaiki di dalam kotak.
worksheet-withheld = Tanda “…” menggantikan kode yang ditanyakan pada soal lain.
worksheet-within = Terima jawaban dengan selisih paling besar { $tolerance }.
worksheet-one-answer = Setelan lain mungkin juga benar.
worksheet-or = atau
worksheet-mistakes = Kesalahan umum
