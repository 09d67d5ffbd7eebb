## The probe, on things that have maps

probe-map = Hasil dari peta “{ $name }”
probe-without-white = Jika peta itu putih semua
probe-without-black = Jika peta itu hitam semua
probe-rule-values = Hasil olahan aturan
probe-base-color = Tekstur atau warna verteks model itu sendiri, yang mengalikan warnanya
probe-back-face = Mesh, dilihat dari dalam
probe-shot = Segitiga yang ditempatkan dan diwarnai aturan
probe-placed = Letak tiap titik sudut menurut aturan
probe-blended = Dicampur dari titik-titik sudut, untuk piksel ini
probe-dimmed = Kamera tidak bisa melihat ini, jadi diagram meredupkannya
