product = Sudut
undefined = tak terdefinisi
verbatim = { $text }

## Finding your way

gallery-title = Matematika dan grafika dalam gim
gallery-subtitle = Seret adegannya, ubah kode yang menjalankannya, putar balik waktu, dan klik piksel mana pun untuk tahu asal warnanya.
all-lessons = Semua pelajaran
show-lessons = Tampilkan daftar pelajaran
hide-lessons = Sembunyikan daftar pelajaran
light-theme = Tema terang
dark-theme = Tema gelap
sound-on = Nyalakan suara
sound-off = Bisukan
dismiss = Abaikan
chapter-angles = Sudut dan gerak
chapter-vectors = Penerapan vektor
chapter-sprites = Sprite
chapter-light = Cahaya
chapter-games = Gim
chapter-mine = Pelajaranku

## The lesson panel

tab-steps = Langkah
tab-challenges = Tantangan { $solved }/{ $all }
tab-bugs = Bug
page-of-steps = Langkah { $page } dari { $pages }
page-of-challenges = Tantangan { $page } dari { $pages }
page-of-bugs = Bug { $page } dari { $pages }
back = Kembali
next = Lanjut
skip = Lewati
next-challenges = Lanjut ke tantangan
next-bugs = Lanjut ke bug klasik
next-lesson = Pelajaran berikutnya
coming-up = Berikutnya
try-it = Cobalah
controls = Kendali
red = Merah
green = Hijau
blue = Biru

## Challenges and bugs

guess-yours = tebakanmu
guess-drag-me = seret aku
guess-number = Bilangan/hitungan
guess-commit = Kunci tebakanku
guess-and-truth = Tebakanmu `{ $guess }`. Jawabannya `{ $truth }`.
check-rule = Periksa aturanku
check-needs-rule = Aturannya harus bisa berjalan dulu.
verdict-predict-passed = Tebakanmu tepat
verdict-predict-failed = Belum tepat
verdict-reach-passed = Tujuan tercapai
verdict-reach-failed = Belum tercapai
verdict-code-passed = Lulus semua pengujian
verdict-code-failed = Ini kasus yang hasilnya salah
counterexample = Dengan { $inputs }, `{ $name }` milikmu bernilai `{ $theirs }`, padahal seharusnya `{ $right }`. Adegan menampilkan keduanya.
counterexample-later = Dengan { $inputs }, pada tik { $ticks } `{ $name }` milikmu bernilai `{ $theirs }`, padahal seharusnya `{ $right }`. Adegan menampilkan keduanya.
counterexample-stopped = Dengan { $inputs }, aturanmu tidak bisa selesai. { $problem }
compare-yours = Aturanmu
compare-right = Jawaban yang benar
hint = Petunjuk
hint-title = Petunjuk { $hint } dari { $hints }
show-solution = Lihat penyelesaian
solution-title = Penyelesaian
passed-with-solution = Penyelesaiannya tadi terlihat, jadi yang ini belum dihitung. Kerjakan sekali lagi sendiri.
retry = Coba dengan bilangan baru
bug-switch = Mulai dengan bug
bug-on = Bug aktif. Coba perbaikan ini, atau caramu sendiri
bug-off = Bug nonaktif
bug-fixed = Kamu berhasil memperbaikinya

## The scene

scene = Adegan
scene-stopped = Aturan dihentikan karena perulangan di dalamnya berjalan terlalu lama.
scene-undefined = Ada nilai dalam aturan yang tak terdefinisi.
scene-undefined-name = { $name } tak terdefinisi.
drag-handle = Seret { $name }
game = Gim
game-take-keys = Ambil kendali
borrowed-problem = Dalam aturanmu dari “{ $lesson }”: { $problem }
zoom-in = Perbesar
zoom-out = Perkecil
reset-view = Atur ulang tampilan
overlay-grid = Kisi
overlay-bounds = Batas
overlay-vectors = Vektor
overlay-angles = Sudut
overlay-trail = Jejak
overlay-ghost = Bayang
overlay-normals = Normal
overlay-wireframe = Kerangka
cannon-pool = Pool: { $used } dari { $size } sedang melayang
lighting-ball = Yang dilihat mata
lighting-point-hidden = titiknya ada di belakang
lighting-intensity = intensitas { $intensity }
shading-flat = Datar: sekali per sisi
shading-gouraud = Gouraud: sekali per verteks
shading-phong = Phong: sekali per piksel
shading-sites-flat = Berjalan di { $count } sisi
shading-sites-gouraud = Berjalan di { $count } verteks
shading-sites-phong = Berjalan di setiap piksel
shading-sites-sampled = 1 titik untuk { $count }
sprite-texture = Tekstur, { $width } × { $height }
sprite-screen = Layar, { $width } × { $height }
sprite-buffer = Bufer verteks
sprite-stage-create = GPU menyisihkan { $all } bita. Isinya masih apa pun yang ada di sana sebelumnya.
sprite-stage-lock = Program mendapat penunjuk ke bita-bita itu, dan GPU tidak boleh menyentuhnya.
sprite-stage-write = Program menyalin empat verteks, masing-masing { $each } bita, lalu membuka kuncinya. Belum ada yang digambar.
sprite-layout = { $each } bita per verteks, seluruhnya { $all }, digambar sebagai strip segitiga.
sprite-stage-release = Memorinya kembali ke GPU. Jika ini terlupa, tiap level yang dimuat membocorkan sedikit memori lagi.
image-scaled = Gambar ini besar, jadi ditampilkan pada { $width } × { $height }.

## The timeline

timeline = Linimasa
play = Jalankan
pause = Jeda
restart = Ulangi
step-back = Mundur satu tik
step-forward = Maju satu tik
speed = Laju pemutaran
tick = tik { $tick }

## The rule panel

rule-title = Aturan
rule-invitation = Ubahlah, dan adegan mengikuti
rule-locked = Aturan tidak bisa diubah di sini
rule-reset = Atur ulang
undo = Urungkan
rule-fix = Perbaiki
rule-show-line = Tunjukkan
rule-refused = Driver grafis perangkat ini menolak aturan ini, jadi modelnya tidak tampak. Di peramban, larik berisi larik bisa menjadi penyebabnya.
rule-older = Kamu mundur ke sebelum suntinganmu, jadi inilah aturan pada saat itu.
rule-use-latest = Pakai suntinganku dari sini
undefined-name = Baris { $line }: `{ $name }` menjadi tak terdefinisi (NaN) di sini, begitu pula semua yang dihitung darinya. Cari vektor nol, pembagian dengan nol, atau `acos` dari nilai lebih dari 1.
undefined-result = Baris { $line }: hasilnya menjadi tak terdefinisi (NaN) di sini. Cari vektor nol, pembagian dengan nol, atau `acos` dari nilai lebih dari 1.
line-value = Baris { $line } menghasilkan { $value }
line-skipped = tidak dijalankan
step-lines = Baris demi baris
step-lines-next = Baris berikutnya
step-lines-back = Baris sebelumnya
step-lines-stop = Berhenti menelusuri
step-lines-count = { $done } dari { $all }
drag-number = Seret bilangan { $number }
drag-number-help = Seret ke samping untuk mengubahnya, atau klik lalu ketik.
displaced = Versi lain
displaced-help = Jendela lain menyimpan suntingannya sendiri atas aturan ini. Keduanya tetap disimpan.
displaced-forget = Simpan yang ini saja
displaced-version = Pakai versi { $version }

## The probe

probe-title = Mengapa warna ini?
probe-close = Tutup pemeriksa piksel
probe-pixel = Piksel gambar { $x }, { $y }
probe-color = RGB { $red }, { $green }, { $blue }
probe-background = Latar: layar dibersihkan dengan warna ini
probe-canvas = Bufer belakang, yang mula-mula berwarna ini
probe-canvas-pixel = Pikselnya sendiri di sini
probe-open-lesson = Buka “{ $title }”
probe-line = Garis pada diagram
probe-dashed-line = Garis putus-putus pada diagram, di sini dianggap utuh
probe-shape = Bangun pada diagram
probe-label = Alas di belakang label, tanpa hurufnya
probe-sprite = Sprite “{ $name }”
probe-mesh-flat = Mesh dengan shading datar
probe-mesh-gouraud = Mesh dengan shading Gouraud
probe-mesh-phong = Mesh dengan shading Phong
probe-triangle = Segitiganya, dan bobot tiap titik sudut di sini
probe-gouraud = Warna tiap titik sudut × bobotnya, dijumlahkan
probe-painted = Aturan mewarnai teksel di sini
probe-texel = Tiap teksel yang tersentuh × bobotnya
probe-sample = Jumlahnya, yang dikalikan dengan rona
probe-blend = Pencampuran: masing-masing × faktornya, dijumlahkan
probe-site-flat = Aturan berjalan sekali, di tengah sisi
probe-site-gouraud = Aturan berjalan di titik sudut { $corner }
probe-site-phong = Aturan berjalan di sini, dengan normal campuran
probe-undefined = Warna di sini tak terdefinisi, dan tiap GPU menggambarnya dengan caranya sendiri
probe-light = Lampu { $light }

## Saving

progress-not-saved = Pekerjaanmu tidak bisa disimpan saat ini. { $cause }
progress-damaged = Kemajuanmu yang tersimpan tidak terbaca, jadi Sudut memulai berkas baru. Berkas lama disimpan sebagai { $path }.
progress-newer = Kemajuanmu yang tersimpan berasal dari Sudut yang lebih baru, jadi versi ini memulai berkas baru. Berkas yang lebih baru disimpan sebagai { $path }.

## Bad input

unknown = Tidak ada { $kind } bernama `{ $name }`.
unknown-near = Tidak ada { $kind } bernama `{ $name }`. Apakah maksudmu `{ $near }`?
unknown-listed = Tidak ada { $kind } bernama `{ $name }`. Pilih dari: { $known }.
unknown-none = Tidak ada { $kind } bernama `{ $name }`, maupun yang lain.
kind-lesson = pelajaran
kind-command = perintah
kind-scene = adegan
kind-param = parameter
kind-value = nilai
kind-choice = pilihan untuk `{ $name }`
kind-overlay = lapisan
kind-step = langkah
kind-bug = bug
kind-challenge = tantangan
kind-key = tombol
kind-plot = grafik
kind-path = lintasan
kind-sweep = sapuan
kind-art = gambar
not-a-number = `{ $typed }` bukan bilangan. Tulis seperti `2,5` atau `2.5`, atau hitungan seperti `80*1.5`.
param-form = `{ $name }` menerima { $form }, bukan `{ $given }`.
param-outside = `{ $name }` harus dari { $low } sampai { $high }, jadi `{ $value }` tidak bisa dipakai.
form-number = bilangan seperti `{ $example }`, dengan titik untuk desimal
form-whole = bilangan bulat seperti `{ $example }`
form-numbers = { $count } bilangan seperti `{ $example }`
form-flag = `true` atau `false`
form-choice = salah satu dari { $choices }
option-form = { $option } ditulis seperti `{ $example }`, bukan `{ $given }`.
options-need-lesson = Opsi ini memerlukan pelajaran, seperti `sudut cannon --set turn_deg=6`.
bad-size = --size ditulis seperti `1280x720`, dengan tiap sisi dari { $least } sampai { $most }, bukan `{ $given }`.
bad-pixel = --pixel harus dari `0,0` sampai `{ $right },{ $bottom }`, bukan `{ $given }`.
bug-needs-line = Bug `{ $id }` mengubah `{ $find }`, yang tidak ada dalam { $file }.
cannot-read = Tidak bisa membaca { $path }: { $cause }
cannot-open = Tidak bisa membaca { $path }: { $cause }.
cannot-write = Tidak bisa menulis { $path }: { $cause }.
cannot-print = Tidak bisa mencetak hasilnya: { $cause }.
no-such-folder = foldernya tidak ada
outside-folder = letaknya di luar folder.
file-too-long = ukurannya lebih dari { $limit } MB.
text-not-unicode = isinya bukan teks Unicode. Simpan sebagai UTF-8.
image-damaged = gambarnya rusak ({ $cause }).
image-too-big = ukurannya { $width } × { $height }, lebih dari { $limit } megapiksel.
sheet-empty = tidak ada frame di dalamnya.
sheet-bad-tag = tag `{ $name }` menyebut frame yang tidak ada di lembar itu.
objects-none = Tidak ada objek dalam berkas ini.
objects-too-many = Satu berkas memuat paling banyak { $limit } objek.
object-field = `{ $field }`: { $fault }
object-out-of-range = `{ $field }` harus berupa bilangan, dan kurang dari sepuluh juta.
object-cut-short = Berkas berakhir sebelum `{ $field }`. Tiap objek memiliki 36 nilai.
object-wrong-word = `{ $field }` seharusnya { $wanted }, bukan `{ $word }`.
object-wants-number = bilangan, dengan titik untuk desimal
object-wants-whole = bilangan bulat mulai dari 0
object-wants-word = satu kata
object-wants-character = satu karakter
no-display = Tidak bisa membuka jendela. Jalankan Sudut dari desktop, atau pakai `sudut render LESSON --out picture.png`, yang tidak memerlukannya. Di Linux, desktop memerlukan pustaka libxkbcommon-x11-0, libxcursor1, dan libxi6.
no-graphics-driver = Pengandar grafis tidak ditemukan. Di Debian atau Ubuntu, `sudo apt install mesa-vulkan-drivers` memasang pengandar yang tidak memerlukan GPU; di sistem lain, perbarui pengandar grafismu. `sudut run` dan `sudut probe` tetap berjalan tanpanya.
gpu-lost = Perangkat grafis berhenti bekerja, jadi Sudut harus ditutup. Kemajuan, suntingan, dan daftar putarmu sudah tersimpan: jalankan lagi. Pesan dari pengandar: { $cause }
gpu-failed = Pengandar grafis gagal: { $cause }

## Faults in lesson files

fault-in-file = { $file }:{ $line }: { $fault }
no-lessons = Tidak ada lesson.toml di { $folder }, maupun di folder-folder di dalamnya.
several-lessons = { $folder } berisi beberapa pelajaran. Sebutkan folder salah satunya.
lesson-format = Pelajaran ini berformat { $found }, sedangkan Sudut ini membaca format { $known }.
bad-frame = `max` suatu bingkai harus lebih besar daripada `min`, pada x maupun y.
bad-name = Aturan tidak bisa memakai nama `{ $name }`. Pakai huruf, angka, dan `_`, dan hindari kata yang sudah dipakai WGSL.
bad-default = Nilai bawaan `{ $name }` tidak cocok dengan jenisnya. Bilangan ditulis tanpa tanda petik, dan teks memerlukan `kind = "choice"`.
bad-range = Dalam `{ $name }`, `range` dan `limits` ditulis dari kecil ke besar, dan `step` lebih dari 0.
too-many-ticks = Langkah, bug, atau tantangan boleh berjalan paling lama { $limit } tik.
bad-formula = Rumus ini tidak bisa ditata: { $cause }
check-passed = { $id }: ok (langkah { $steps }, tantangan { $challenges }, bug { $bugs })
check-failed = Pemeriksaan gagal.
    { $faults }
check-steps = Pelajaran memiliki tiga sampai enam langkah, sedangkan yang ini { $count }.
check-section = `{ $id }` memerlukan id sendiri, dan tepat satu judul yang diakhiri `{"{"}#{ $id }{"}"}`.
check-word = Bagian kata memerlukan baris `- { $key }: …`.
check-title = Teks harus diawali judul pelajaran, seperti `# Melompat`.
check-type = Ini harus berupa { $wanted }.
check-unclosed-formula = Ini tampak seperti rumus yang kekurangan `$` atau kurung kurawal.
check-color = `{ $name }` tidak punya warna di lesson.toml.
check-patch = `find` harus cocok dengan aturan tepat sekali, tetapi cocok { $count } kali.
check-harmless-bug = Bug `{ $id }` tidak mengubah nilai yang katanya dirusak.
check-starts-solved = Tantangan `{ $id }` sudah terpecahkan sebelum pelajar berbuat apa-apa.
check-solution-fails = Ada jawaban benar untuk tantangan `{ $id }` yang tidak lulus.
check-wrong-unrecognised = Ada jawaban salah yang dikenal untuk tantangan `{ $id }` yang lulus, atau tidak bisa dibedakan dari yang lain.
check-does-not-compile = Teks awal atau salah satu jawaban tantangan `{ $id }` tidak bisa dikompilasi.
check-no-new-numbers = `vary` tidak memberi tantangan `{ $id }` bilangan baru yang layak untuk percobaan ulang.
