texture-sampling-texture = Tekstur, { $width } × { $height }
texture-sampling-level = Tingkat { $level }, { $width } × { $height }
texture-sampling-close-up = Di bawah kaca pembesar
texture-sampling-levels = Tingkat mipmap
texture-sampling-gpu = Digambar GPU
texture-sampling-rule = Digambar aturan
texture-sampling-sample = Sampel
texture-sampling-missing = Magenta: teksel itu tidak ada
