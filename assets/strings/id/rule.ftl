problem-at-line = Baris { $line }: { $problem }

## Limits

rule-too-long = Aturan ini lebih dari { $limit } KB. Aturan semestinya hanya beberapa baris.
rule-too-tangled = Ini terlalu panjang atau terlalu bertingkat untuk diikuti. Pecahlah dengan beberapa baris `let`.
rule-too-big = Aturan ini terlalu besar untuk dijalankan. Pakai larik yang lebih kecil, atau kurangi pemanggilan di dalam pemanggilan.
rule-over-budget = Perulangan ini dihentikan setelah { $budget } langkah. Pastikan perulangannya bisa berakhir, atau kurangi putarannya.
rule-unsupported = Aturan tidak bisa memakai `{ $name }`. Yang tersedia adalah bilangan, vektor, matriks, larik, dan fungsi matematika umum.
rule-unsupported-type = Aturan tidak bisa menyimpan nilai jenis ini. Pakai bilangan, vektor, matriks, atau larik berukuran tetap.

## Characters and punctuation

rule-blank = Isi bagian yang kosong ini: klik lalu ketik.
rule-unclosed = `{ $bracket }` ini tidak pernah ditutup. Tambahkan `{ $closer }` di tempat seharusnya berakhir.
rule-unopened = `{ $bracket }` ini tidak menutup apa pun. Hapus, atau tambahkan pasangannya sebelumnya.
rule-curly-quote = Tanda petik lengkung ini mungkin berasal dari pengolah kata. Aturan tidak mengenal teks, jadi hapus tanda petiknya.
rule-quote = Aturan tidak mengenal teks, hanya bilangan dan nama. Hapus tanda petiknya.
rule-degree-sign = Kode tidak mengenal tanda derajat. Untuk mengubah 45 derajat menjadi radian, tulis `radians(45.0)`.
rule-not-radians = `{ $name }` dalam derajat, padahal `{ $function }` memakai radian. Tulis `{ $fix }`.
rule-no-direction = Ini mengubah setiap komponen `{ $name }` dengan bilangan yang sama, jadi arahnya diagonal. Kalikan bilangan itu dengan sebuah arah, atau ubah satu komponen saja, seperti `{ $name }.x`.
rule-odd-space = Ini tampak seperti spasi, tetapi spasi khusus, mungkin hasil tempelan. Ketik spasi biasa.
rule-odd-character = Aturan tidak bisa memakai karakter `{ $character }`. Hapuslah.
rule-lookalike = Aturan tidak mengerti `{ $typed }`. Ketik `{ $plain }` sebagai gantinya.
rule-semicolon = Baris ini perlu `;` di ujungnya.
rule-wrong-ending = Baris ini berakhir dengan `{ $typed }`, padahal perlu titik koma. Ganti dengan `;`.
rule-decimal-comma = Dalam kode, desimal ditulis dengan titik, seperti `1.5`. Dua bilangan menjadi vektor dengan `vec2(1.0, 5.0)`.
rule-missing-operator = Ada yang kurang di antara `{ $before }` dan `{ $after }`. Tambahkan titik koma, koma, atau tanda seperti `*`.
rule-missing-value = Ada nilai yang kurang setelah `{ $before }`. Tambahkan bilangan atau nama.
rule-unexpected = `{ $found }` tidak boleh muncul setelah `{ $before }`. Bandingkan baris ini dengan baris di sekitarnya.
rule-outside-function = Ini berada di luar semua fungsi. Pindahkan ke antara `{"{"}` dan `{"}"}` sebuah fungsi.
rule-bad-number = Ini bukan bilangan yang bisa dibaca WGSL. Tulis seperti `2`, `0.5`, atau `1e-3`, dan pakai `*` untuk mengalikan.

## Habits from other languages

rule-ternary = WGSL tidak punya `a ? b : c`. Tulis `select(c, b, a)`, atau pakai `if` dan `else`.
rule-power = WGSL tidak punya tanda pangkat. Tulis `x * x`, atau `pow(x, 2.0)`.
rule-namespace = WGSL tidak memerlukan `{ $prefix }` di depan. Cukup tulis `{ $name }`.
rule-c-declaration = Dalam WGSL, variabel diawali `var` atau `let`, bukan `{ $typed }`. Tulis `{ $declaration }`.
rule-spelled = Dalam WGSL, `{ $typed }` ditulis `{ $plain }`.
rule-braces = Baris yang dikendalikan `{ $keyword }` harus berada di antara `{"{"}` dan `{"}"}`, meskipun hanya satu.
rule-assign-in-condition = Satu `=` menyimpan nilai. Untuk menanyakan apakah dua hal sama, tulis `==`.
rule-increment = `{ $operator }` hanya berlaku untuk bilangan bulat. Tulis `{ $fix }`.
rule-print = Aturan tidak bisa mencetak. Beri nilainya nama, seperti `let check = speed;`, maka nilainya tampil di ujung baris itu.
rule-for = Perulangan berhitung ditulis `for (var i = 0; i < 3; i++) {"{"} … {"}"}`, dengan `var`, tanda kurung, dan dua `;`.
rule-do = WGSL tidak punya `do`. Tulis `while syarat {"{"} … {"}"}`.
rule-else-if = Untuk menguji syarat lain, tulis `else if`.
rule-function-form = Fungsi diawali seperti ini: `fn twice(x: f32) -> f32 {"{"}`. Tiap masukan punya nama, lalu tipenya.
rule-cast = Untuk mengubah tipe bilangan, tulis `f32(n)` atau `i32(x)`.
rule-space-in-name = Nama tidak boleh mengandung spasi. Sambungkan kata-katanya, seperti `my_speed`.
rule-split-name = Nama tidak boleh mengandung spasi. Tulis `{ $name }`.
rule-let-needs-value = `let` langsung diberi nilai, seperti `let x = 1.0;`. Untuk nilai yang diisi kemudian, pakai `var x = 0.0;`.
rule-one-name-a-line = Tiap nama memerlukan `let` atau `var` sendiri, diakhiri `;`.
rule-list = Vektor ditulis `vec2(1.0, 2.0)`, dan larik ditulis `array(1.0, 2.0)`.
rule-bare-vector = Tanda kurung saja tidak membuat vektor. Tulis `{ $name }` di depannya.
rule-prefix-increment = Untuk menambah satu, tulis `i += 1`. Dalam WGSL, `++` dan `--` hanya boleh setelah nama.
rule-compare-each = Tiap perbandingan memerlukan kedua ruasnya, seperti `0.0 < x && x < 5.0`.
rule-remainder = Sisa pembagian ditulis `a % b`.
rule-new = WGSL tidak punya `new`. Hapus saja.
rule-method = Dalam WGSL, fungsi tidak ditulis setelah titik. Letakkan nilainya di dalam kurung, seperti `length(v)`.
rule-call-brackets = Fungsi memerlukan kurung biasa: `{ $name }(x)`.
rule-implied-product = Untuk mengalikan, tulis `{ $product }`.
rule-stray-semicolon = `;` ini mengakhiri `if` atau perulangan terlalu cepat. Hapuslah.
rule-not-power = `^` bukan pangkat: tanda ini membandingkan bit bilangan bulat, jadi `2^3` bernilai 1. Tulis `pow(2.0, 3.0)`.
rule-whole-division = `{ $a }/{ $b }` bernilai { $result }, karena pembagian bilangan bulat membuang sisanya. Tulis `{ $fix }`.

## Names

rule-unknown = Belum ada yang bernama `{ $name }`. Untuk membuatnya, tulis `let { $name } = …;` pada baris sebelumnya.
rule-unknown-variable = Belum ada yang bernama `{ $name }`. Untuk membuatnya, tulis `var` di depannya saat pertama kali dipakai.
rule-unknown-type = Tidak ada tipe bernama `{ $name }`. Bilangan bertipe `f32`, dan vektor bertipe `vec2f` atau `vec3f`.
rule-unknown-function = Tidak ada fungsi bernama `{ $name }`. Mulailah mengetik nama untuk melihat yang tersedia.
rule-unknown-near = Tidak ada yang bernama `{ $name }`. Apakah maksudmu `{ $near }`?
rule-out-of-scope = `{ $name }` tidak ada di sini. Nama hanya bisa dipakai setelah `let` atau `var`-nya, dan di dalam kurung kurawal yang sama.
rule-input-not-taken = Untuk memakai `{ $name }`, tambahkan `{ $name }: { $wgsl_type }` di dalam kurung pada baris `fn` fungsi ini.
rule-reserved = Kata `{ $name }` sudah dipakai WGSL sendiri. Pilih nama lain, misalnya `my_{ $name }`.
rule-name-taken = Nama `{ $name }` sudah dipakai. Pilih nama lain.
rule-shadows = `{ $name }` milik adegan, dan baris ini akan membuat satu lagi yang tidak terlihat oleh adegan. Untuk mengubahnya, cukup tulis `{ $name } = …;`.
rule-twice = `{ $name }` sudah dibuat. Pilih nama lain. Untuk mengubah `var`, cukup tulis `{ $name } = …;`.
rule-assign-let = `{ $name }` tidak bisa diubah, karena berupa `let` atau masukan. Pakai `var` untuk nilai yang berubah.
rule-assign-swizzle = Isi komponen satu per satu, seperti `v.x = 1.0;`, atau isi seluruh vektornya.
rule-read-only = `{ $name }` adalah setelan yang bisa dibaca aturan, tetapi tidak bisa diubahnya. Pakai kendalinya, atau salin ke sebuah `var`.
rule-needs-value = `{ $name }` memerlukan nilai awal, seperti `var { $name } = 0.0;`.
rule-top-level-var = `var` tempatnya di dalam fungsi. Di luar sini, pakai `const`.
rule-const = Ini harus diketahui sebelum aturan berjalan, jadi tidak boleh memakai masukan atau variabel. Ganti `const` dengan `let`.

## Functions

rule-missing-function = Adegan memanggil fungsi bernama `{ $name }`, dan aturan ini tidak memilikinya.
rule-unknown-input = Adegan tidak punya masukan bernama `{ $name }`. Coba: { $known }.
rule-input-type = Adegan memberikan masukan ini sebagai `{ $name }: { $wgsl_type }`. Tulislah seperti itu.
rule-recursion = Dalam WGSL, tidak ada yang boleh memanggil atau memakai dirinya sendiri. Pakai perulangan.
rule-not-a-function = Di sini `{ $name }` adalah salah satu nilaimu, jadi tidak bisa dipanggil. Ganti nama nilainya, atau tulis `*` untuk mengalikan.
rule-argument-count = Banyaknya nilai yang diberikan kepada `{ $name }` salah. { $help }
rule-argument-type = Jenis nilai yang diberikan kepada `{ $name }` salah. { $help }
rule-no-result = `{ $name }` tidak mengembalikan apa pun, jadi tidak ada nilai untuk dipakai. Panggil pada baris tersendiri.
rule-unused-result = `{ $name }` mengembalikan jawaban dan tidak mengubah apa pun. Simpan jawabannya, seperti `x = { $name }(…);`.
rule-return = Yang dikembalikan fungsi ini harus sesuai dengan tipe setelah `->` pada baris pertamanya, di setiap jalur.
rule-return-nothing = Fungsi ini tidak mengembalikan apa pun. Untuk mengembalikan nilai, tulis tipenya setelah masukan, seperti `fn twice(x: f32) -> f32`.
rule-default-case = `switch` memerlukan kasus `default`, meskipun kosong.
rule-break = `break` dan `continue` hanya berlaku di dalam perulangan.

## Kinds of value

rule-wrong-type = Ini memerlukan { $wanted }, tetapi diberi { $got }. `length(v)` atau `v.x` membuat bilangan dari vektor, `vec2(x, y)` membuat vektor, dan `f32(n)` membuat desimal.
rule-operands = Ini mencoba menggabungkan { $left } dengan { $right }, dan WGSL tidak bisa. Samakan jenisnya.
rule-whole-with-float = Ini mencampur bilangan bulat dengan desimal. Bilangan tanpa titik adalah bilangan bulat, jadi tulis `2.0` untuk `2`, di sini atau di tempat namanya dibuat. `f32(n)` mengubahnya.
rule-condition = Syarat harus bernilai benar atau salah. Bandingkan dua hal, seperti `speed > 0.0`.
rule-components = Nilai di dalam kurung ini tidak pas. `vec2` menerima dua bilangan dan `vec3` menerima tiga.
rule-no-component = Nilai ini tidak punya komponen bernama `{ $name }`. `vec2` punya `x` dan `y`, `vec3` juga punya `z`, dan panjang keduanya adalah `length(v)`.
rule-past-the-end = Ini meminta bagian yang tidak ada. `vec2` hanya punya `x` dan `y`, dan larik dihitung mulai dari 0.
rule-read-past-the-end = Tidak ada unsur { $index } dalam larik ini, jadi yang terakhir dipakai. Larik berisi 3 punya unsur 0, 1, dan 2.
rule-index-type = Letak dalam larik berupa bilangan bulat. Ubahlah dengan `i32(x)`.
rule-divide-by-zero = Ini membagi dengan nol, yang tidak ada hasilnya.
rule-not-a-number = Hasilnya tak terdefinisi, atau terlalu besar untuk disimpan sebagai bilangan.
rule-mismatch = Nilai-nilai ini tidak cocok. Periksa mana yang bilangan, mana yang vektor, dan mana yang benar atau salah.
type-number = bilangan
type-whole = bilangan bulat
type-flag = nilai benar atau salah
type-vector = vektor berisi { $size } bilangan
type-whole-vector = vektor berisi { $size } bilangan bulat
type-matrix = matriks
type-array = larik
type-other = nilai jenis lain

## Help on hover

help-fn = `fn nama(masukan) {"{"} … {"}"}` adalah fungsi: beberapa baris yang diberi nama. Adegan memanggilnya.
help-let = `let nama = nilai;` memberi nama pada nilai. Nilainya tidak bisa diubah lagi.
help-var = `var nama = nilai;` membuat variabel, yang boleh diubah oleh baris berikutnya.
help-const = `const NAMA = nilai;` menamai nilai yang sama pada setiap tik.
help-if = `if syarat {"{"} … {"}"}` menjalankan baris di dalam kurung kurawal hanya jika syaratnya benar.
help-else = `else {"{"} … {"}"}` berjalan jika `if` sebelumnya tidak berjalan.
help-for = `for (var i = 0; i < 4; i++) {"{"} … {"}"}` mengulang baris-barisnya sambil menghitung dengan `i`.
help-while = `while syarat {"{"} … {"}"}` mengulang baris-barisnya selama syaratnya benar.
help-loop = `loop {"{"} … {"}"}` mengulang sampai bertemu `break`.
help-break = `break;` langsung keluar dari perulangan.
help-continue = `continue;` melompat ke putaran berikutnya.
help-return = `return nilai;` mengakhiri fungsi dan mengembalikan jawabannya.
help-switch = `switch n {"{"} case 0 {"{"} … {"}"} default {"{"} … {"}"} {"}"}` memilih satu kasus menurut bilangan bulat.
help-f32 = `f32` adalah bilangan desimal, teliti sampai sekitar 7 angka. `f32(n)` membuatnya dari bilangan bulat.
help-i32 = `i32` adalah bilangan bulat. `i32(x)` membuang desimal `x`.
help-u32 = `u32` adalah bilangan bulat yang tidak pernah negatif.
help-bool = `bool` bernilai `true` atau `false`.
help-vec2 = `vec2(x, y)` membuat vektor 2D.
help-vec3 = `vec3(x, y, z)` membuat vektor 3D, atau warna dari merah, hijau, dan biru.
help-vec4 = `vec4(x, y, z, w)` membuat vektor berisi empat bilangan, atau warna dengan alfa.
help-vec2f = `vec2f` adalah tipe vektor 2D. Komponennya `.x` dan `.y`.
help-vec3f = `vec3f` adalah tipe vektor 3D. Komponennya `.x`, `.y`, dan `.z`.
help-vec4f = `vec4f` adalah tipe vektor berisi empat bilangan.
help-array = `array(a, b, c)` membuat larik dengan panjang tetap. `list[0]` adalah unsur pertamanya.
help-abs = `abs(x)` adalah nilai mutlak: `x` tanpa tandanya.
help-acos = `acos(x)` adalah sudut dalam radian, dari 0 sampai π, yang kosinusnya `x`. Tak terdefinisi di luar −1 sampai 1.
help-acosh = `acosh(x)` adalah invers `cosh`.
help-all = `all(flags)` benar jika semua komponennya benar.
help-any = `any(flags)` benar jika sedikitnya satu komponennya benar.
help-asin = `asin(x)` adalah sudut dalam radian yang sinusnya `x`. Tak terdefinisi di luar −1 sampai 1.
help-asinh = `asinh(x)` adalah invers `sinh`.
help-atan = `atan(slope)` adalah sudut suatu gradien, dalam radian. Untuk sudut vektor, pakai `atan2`.
help-atan2 = `atan2(y, x)` adalah sudut titik (x, y) dalam radian, dari −π sampai π. Perhatikan bahwa `y` ditulis lebih dulu.
help-atanh = `atanh(x)` adalah invers `tanh`.
help-ceil = `ceil(x)` membulatkan ke atas.
help-clamp = `clamp(x, low, high)` menjaga `x` di antara `low` dan `high`.
help-cos = `cos(angle)` adalah jarak ke timur dari satu langkah satuan pada sudut itu. Sudutnya dalam radian.
help-cosh = `cosh(x)` adalah kosinus hiperbolik.
help-cross = `cross(a, b)` adalah vektor 3D yang tegak lurus terhadap keduanya. Untuk vektor 2D, pakai `cross2`.
help-degrees = `degrees(angle)` mengubah radian menjadi derajat.
help-determinant = `determinant(m)` adalah faktor pengali luas atau volume oleh matriks.
help-distance = `distance(a, b)` adalah jarak antara dua titik.
help-dot = `dot(a, b)` mengalikan dua vektor komponen demi komponen, lalu menjumlahkan hasilnya.
help-exp = `exp(x)` adalah e pangkat `x`.
help-exp2 = `exp2(x)` adalah 2 pangkat `x`.
help-faceForward = `faceForward(n, ray, reference)` membalik `n`, kecuali jika sinarnya berlawanan arah dengan acuan.
help-floor = `floor(x)` membulatkan ke bawah.
help-fma = `fma(a, b, c)` adalah `a * b + c`.
help-fract = `fract(x)` adalah kelebihan `x` dari bilangan bulat di bawahnya.
help-inverseSqrt = `inverseSqrt(x)` adalah 1 dibagi akar kuadrat `x`.
help-length = `length(v)` adalah panjang vektor.
help-log = `log(x)` adalah logaritma natural.
help-log2 = `log2(x)` adalah logaritma berbasis 2.
help-max = `max(a, b)` adalah yang lebih besar dari keduanya.
help-min = `min(a, b)` adalah yang lebih kecil dari keduanya.
help-mix = `mix(a, b, t)` bergerak dari `a` ke `b` saat `t` bergerak dari 0 ke 1.
help-normalize = `normalize(v)` searah dengan `v` dan panjangnya 1. Tak terdefinisi untuk vektor nol.
help-pow = `pow(x, n)` adalah `x` pangkat `n`.
help-radians = `radians(angle)` mengubah derajat menjadi radian.
help-reflect = `reflect(ray, n)` memantulkan sinar pada permukaan yang normal satuannya `n`.
help-refract = `refract(ray, n, ratio)` membiaskan sinar satuan saat memasuki permukaan.
help-round = `round(x)` adalah bilangan bulat terdekat. Setengah dibulatkan ke yang genap.
help-saturate = `saturate(x)` menjaga `x` di antara 0 dan 1.
help-select = `select(no, yes, condition)` bernilai `yes` jika syaratnya benar, dan `no` jika tidak.
help-sign = `sign(x)` bernilai −1, 0, atau 1.
help-sin = `sin(angle)` adalah jarak ke utara dari satu langkah satuan pada sudut itu. Sudutnya dalam radian.
help-sinh = `sinh(x)` adalah sinus hiperbolik.
help-smoothstep = `smoothstep(low, high, x)` bergerak mulus dari 0 ke 1 saat `x` bergerak dari `low` ke `high`.
help-sqrt = `sqrt(x)` adalah akar kuadrat. Tak terdefinisi di bawah 0.
help-step = `step(edge, x)` bernilai 0 di bawah batas, dan 1 mulai dari batas itu.
help-tan = `tan(angle)` adalah gradien pada suatu sudut dalam radian.
help-tanh = `tanh(x)` adalah tangen hiperbolik.
help-transpose = `transpose(m)` menukar baris dan kolom matriks.
help-trunc = `trunc(x)` membuang desimalnya.
help-PI = `PI` adalah setengah putaran dalam radian, sekitar 3.14159.
help-TAU = `TAU` adalah satu putaran penuh dalam radian, sekitar 6.28319.
help-cross2 = `cross2(a, b)` adalah `a.x * b.y - a.y * b.x`. Nilainya positif jika `b` ada di kiri `a`.
help-direction = `direction(angle)` adalah vektor satuan pada suatu sudut dalam radian.
help-rotated = `rotated(v, angle)` adalah `v` yang diputar berlawanan arah jarum jam sebesar sudut dalam radian.
help-heading_deg = `heading_deg(v)` adalah sudut `v` dari timur dalam derajat, lebih dari −180 sampai 180.
