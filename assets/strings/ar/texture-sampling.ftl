texture-sampling-texture = الخامة، { $width } × { $height }
texture-sampling-level = المستوى { $level }، { $width } × { $height }
texture-sampling-close-up = تحت العدسة
texture-sampling-levels = مستويات الخرائط المصغّرة
texture-sampling-gpu = رسم معالج الرسوم
texture-sampling-rule = رسم القاعدة
texture-sampling-sample = العيّنة
texture-sampling-missing = الأرجواني: هذا التكسل غير موجود
