## The Export dialog.

export-format-png = PNG
export-format-svg = SVG
export-format-gif = GIF
export-format-csv = CSV
export-format-worksheet = ورقة عمل
export-format-key = نموذج الإجابة
export-about-png = صورة للمشهد كما هو الآن.
export-about-svg = المشهد أشكالًا تبقى واضحة بأي حجم. وتُدرج الرسمات والمجسّمات صورًا.
export-about-gif = صورة متحركة بالسرعة الحقيقية. تعيد ما فعلته، ثم تترك الزمن يمضي.
export-about-csv = صف لكل نبضة وعمود لكل قيمة، لجداول البيانات.
export-about-worksheet = الأفكار الأساسية والتحديات، مع فراغ للإجابة. افتحها في متصفح لتطبعها على ورق A4.
export-about-key = إجابات ورقة العمل وخطوات حلها والأخطاء الشائعة.
export-size = القياس بالبكسل
export-width = العرض
export-height = الارتفاع
export-colors = الألوان
export-dark = داكن
export-light = فاتح
export-projector = جهاز العرض
export-ticks = النبضات: { $seconds } ث
export-first-tick = النبضة الأولى
export-last-tick = النبضة الأخيرة
export-to = إلى
export-frame-rate = { $rate } إطار/ث
export-preview = معاينة
export-more-columns = أعمدة أخرى: { $count }
export-save = حفظ { $name }
export-progress = جارٍ التصدير

## Refusals.

export-beyond = يجب أن تكون قيمة { $name } من { $least } إلى { $most }.
export-too-large = لا يستطيع جهاز الرسوم هذا رسم صورة يزيد ضلعها على { $most } بكسل.
export-ticks-backwards = النبضة الأولى، { $first }، تأتي بعد الأخيرة، { $last }.
export-gif-too-large = تجاوز ملف GIF حجم { $limit } ميغابايت عند النبضة { $tick }. قلّل النبضات أو صغّر القياس.
export-picture-name = يجب أن ينتهي { $path } بالامتداد `.png` أو `.svg` أو `.gif`.
export-window-name = يرسم الخيار --window صورة PNG، فيجب أن ينتهي { $path } بالامتداد `.png`.
export-worksheet-name = ورقة العمل صفحة ويب، فيجب أن ينتهي { $path } بالامتداد `.html`.

## The printed worksheet and its key.

worksheet-kind = ورقة عمل
worksheet-key-kind = نموذج الإجابة
worksheet-title = { $lesson }: { $kind }
worksheet-name = الاسم
worksheet-class = الصف
worksheet-date = التاريخ
worksheet-ideas = الأفكار الأساسية
worksheet-questions = الأسئلة
worksheet-picture = مشهد «{ $title }»
worksheet-answer = الإجابة
worksheet-draw-arrow = ارسم سهمك على الصورة، واكتب مركّبتيه x وy في الأسفل.
worksheet-find-settings = أوجد إعدادات تحقق هذا، واكتبها في الأسفل.
worksheet-write-code = اكتب الشيفرة المصحّحة في المربع.
worksheet-withheld = العلامة «…» مكان شيفرة يطلبها سؤال آخر.
worksheet-within = تُقبل أي إجابة لا يتجاوز فرقها { $tolerance }.
worksheet-one-answer = قد تصح إعدادات أخرى أيضًا.
worksheet-or = أو
worksheet-mistakes = أخطاء شائعة
