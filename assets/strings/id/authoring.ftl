## The scratchpad

scratchpad = Buku coretan
scratchpad-examples = Mulai dari contoh
scratchpad-hint = Ketik satu baris, maka baris itu digambar. Coba:
scratchpad-time = { $name } = { $seconds } s

## Writing lessons

new-made = Pelajaran dibuat di { $folder }. Buka dengan `sudut { $folder }`, lalu sunting berkasnya: pelajaran dimuat ulang tiap kali disimpan.
new-not-empty = { $folder } sudah ada dan tidak kosong. Pilih nama lain.
scene-needs = Adegan `{ $scene }` memerlukan `{ $name }` di { $table }, sejenis dengan yang ada di pelajaran bawaan. `sudut new FOLDER --from { $scene }` membuat salinan yang memilikinya.
check-space = Spasi menjeda pelajaran, kecuali jika `is_game` bernilai benar. Tambahkan `is_game = true` di bagian atas.
