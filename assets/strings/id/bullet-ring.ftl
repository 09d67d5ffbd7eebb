probe-swarm = Sprite “{ $name }”, dalam kelompok berisi { $count }
probe-swarm-member = Yang mana, dan di bagian mana gambarnya
bullet-ring-close-up = Peluru { $bullet }, piksel demi piksel
bullet-ring-aimed = dibidik
bullet-ring-flown = disimpan
