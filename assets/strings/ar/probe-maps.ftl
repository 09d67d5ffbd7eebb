## The probe, on things that have maps

probe-map = ما أعطته الخريطة «{ $name }»
probe-without-white = لو كانت تلك الخريطة بيضاء كلها
probe-without-black = لو كانت تلك الخريطة سوداء كلها
probe-rule-values = ما صنعته القاعدة منها
probe-base-color = خامة النموذج نفسه أو ألوان رؤوسه، وتُضرب في اللون
probe-back-face = مجسّم شبكي يُرى من الداخل
probe-shot = مثلث وضعته القاعدة ولوّنته
probe-placed = أين وضعت القاعدة كل رأس
probe-blended = ممزوج من الرؤوس لهذا البكسل
probe-dimmed = لا ترى الكاميرا هذا، فيعتّمه المخطط
