screen-sprites-screen = Layar, 640 × 480. Klik: { $clicks }
screen-sprites-layers = Urutan gambar
screen-sprites-texture = Tekstur tombol
screen-sprites-close-up = Diperbesar
screen-sprites-splash = Sampul
screen-sprites-hud = HUD
screen-sprites-button = Tombol
screen-sprites-cursor = Kursor
