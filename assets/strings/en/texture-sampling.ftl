texture-sampling-texture = Texture, { $width } × { $height }
texture-sampling-level = Level { $level }, { $width } × { $height }
texture-sampling-close-up = Under the magnifier
texture-sampling-levels = Mipmap levels
texture-sampling-gpu = Drawn by the GPU
texture-sampling-rule = Drawn by the rule
texture-sampling-sample = Sample
texture-sampling-missing = Magenta: there is no such texel
