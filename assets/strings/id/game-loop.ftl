game-loop-clear = Bersihkan
game-loop-update = Perbarui
game-loop-draw = Gambar
game-loop-present = Tampilkan
game-loop-back-buffer = Bufer belakang: tersembunyi
game-loop-no-back-buffer = Tanpa bufer belakang
game-loop-screen = Layar: yang dilihat pemain
game-loop-frames-shown = Frame yang ditampilkan: { $count }
game-loop-seconds = { $seconds } s
game-loop-rate = { $fps } frame per detik
game-loop-tally = frame { $count }, x = { $x }
