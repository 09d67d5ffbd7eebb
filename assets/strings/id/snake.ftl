snake-score = Skor { $score }   Terbaik { $best }
snake-length = Panjang { $length } dari { $cells }
snake-more = { $count } lagi
snake-queue = Antrean
snake-lost = Kamu menggigit diri sendiri
snake-won = Papan penuh. Kamu menang!
snake-again = Skor { $score }. Tekan Spasi untuk main lagi.
