product = Sudut
undefined = غير معرّف
verbatim = { $text }

## Finding your way

gallery-title = رياضيات الألعاب ورسومها
gallery-subtitle = اسحب المشهد، وغيّر الشيفرة التي تشغّله، وأرجِع الزمن، وانقر أي بكسل لتعرف سبب لونه.
all-lessons = كل الدروس
show-lessons = إظهار قائمة الدروس
hide-lessons = إخفاء قائمة الدروس
light-theme = المظهر الفاتح
dark-theme = المظهر الداكن
sound-on = تشغيل الصوت
sound-off = كتم الصوت
dismiss = تجاهل
chapter-angles = الزوايا والحركة
chapter-vectors = تطبيقات المتجهات
chapter-sprites = الرسمات
chapter-light = الضوء
chapter-games = الألعاب
chapter-mine = دروسي

## The lesson panel

tab-steps = الخطوات
tab-challenges = التحديات { $solved }/{ $all }
tab-bugs = الأخطاء
page-of-steps = الخطوة { $page } من { $pages }
page-of-challenges = التحدي { $page } من { $pages }
page-of-bugs = الخطأ { $page } من { $pages }
back = السابق
next = التالي
skip = تخطَّ
next-challenges = إلى التحديات
next-bugs = إلى الأخطاء الشائعة
next-lesson = الدرس التالي
coming-up = فيما يلي
try-it = جرّب بنفسك
controls = أدوات التحكم
red = أحمر
green = أخضر
blue = أزرق

## Challenges and bugs

guess-yours = تخمينك
guess-drag-me = اسحبني
guess-number = عدد أو عملية حسابية
guess-commit = ثبّت تخميني
guess-and-truth = قلتَ `{ $guess }`. والجواب `{ $truth }`.
check-rule = تحقق من قاعدتي
check-needs-rule = يجب أن تعمل القاعدة أولًا.
verdict-predict-passed = أصبت
verdict-predict-failed = لم تُصب هذه المرة
verdict-reach-passed = بلغتَ الهدف
verdict-reach-failed = لم تبلغ الهدف بعد
verdict-code-passed = اجتازت كل الاختبارات
verdict-code-failed = هذه حالة تخطئ فيها القاعدة
counterexample = مع { $inputs }، قيمة `{ $name }` عندك `{ $theirs }` والصواب `{ $right }`. يعرض المشهد الاثنتين.
counterexample-later = مع { $inputs }، وفي النبضة { $ticks }، قيمة `{ $name }` عندك `{ $theirs }` والصواب `{ $right }`. يعرض المشهد الاثنتين.
counterexample-stopped = مع { $inputs }، لم تستطع قاعدتك أن تكمل. { $problem }
compare-yours = قاعدتك
compare-right = الجواب الصحيح
hint = تلميح
hint-title = التلميح { $hint } من { $hints }
show-solution = أظهر الحل
solution-title = خطوات الحل
passed-with-solution = كان الحل ظاهرًا، فلا تُحتسب هذه المحاولة. أعدها مرة أخرى بنفسك.
retry = جرّب بأعداد جديدة
bug-switch = ابدأ مع الخطأ
bug-on = الخطأ مفعّل. جرّب هذا العلاج أو علاجك أنت
bug-off = الخطأ غير مفعّل
bug-fixed = لقد أصلحته

## The scene

scene = المشهد
scene-stopped = أُوقفت القاعدة لأن حلقة فيها طالت كثيرًا.
scene-undefined = في القاعدة قيمة غير معرّفة.
scene-undefined-name = قيمة { $name } غير معرّفة.
drag-handle = اسحب { $name }
game = اللعبة
game-take-keys = تولَّ التحكم
borrowed-problem = في قاعدتك من درس «{ $lesson }»: { $problem }
zoom-in = تكبير
zoom-out = تصغير
reset-view = إعادة ضبط العرض
overlay-grid = الشبكة
overlay-bounds = الحدود
overlay-vectors = المتجهات
overlay-angles = الزوايا
overlay-trail = الأثر
overlay-ghost = الطيف
overlay-normals = الأعمدة
overlay-wireframe = الهيكل
cannon-pool = المستودع: { $used } من { $size } في الجو
lighting-ball = ما تراه العين
lighting-point-hidden = النقطة في الجهة الخلفية
lighting-intensity = الشدة { $intensity }
shading-flat = المسطّح: مرة لكل وجه
shading-gouraud = غورو: مرة لكل رأس
shading-phong = فونغ: مرة لكل بكسل
shading-sites-flat = تعمل عند { $count ->
    [one] وجه واحد
    [two] وجهين
    [few] { $count } أوجه
    [many] { $count } وجهًا
    *[other] { $count } وجه
    }
shading-sites-gouraud = تعمل عند { $count ->
    [one] رأس واحد
    [two] رأسين
    [few] { $count } رؤوس
    [many] { $count } رأسًا
    *[other] { $count } رأس
    }
shading-sites-phong = تعمل عند كل بكسل
shading-sites-sampled = نقطة لكل { $count }
sprite-texture = الخامة، { $width } × { $height }
sprite-screen = الشاشة، { $width } × { $height }
sprite-buffer = مخزن الرؤوس
sprite-stage-create = يحجز معالج الرسوم { $all } بايت. وفيها ما كان هناك من قبل.
sprite-stage-lock = يحصل البرنامج على مؤشر إلى تلك البايتات، وعلى معالج الرسوم ألا يمسّها.
sprite-stage-write = ينسخ البرنامج أربعة رؤوس، حجم كل منها { $each } بايت، ثم يفك القفل. لم يُرسم شيء بعد.
sprite-layout = لكل رأس { $each } بايت، والمجموع { $all }، وتُرسم شريطَ مثلثات.
sprite-stage-release = تعود الذاكرة إلى معالج الرسوم. إن نسيت هذا تسرّب مزيد منها مع كل مرحلة تحمّلها.
image-scaled = هذه الصورة كبيرة، لذا تُعرض بقياس { $width } × { $height }.

## The timeline

timeline = الخط الزمني
play = تشغيل
pause = إيقاف مؤقت
restart = إعادة
step-back = نبضة إلى الخلف
step-forward = نبضة إلى الأمام
speed = سرعة التشغيل
tick = النبضة { $tick }

## The rule panel

rule-title = القاعدة
rule-invitation = عدّلها فيتبعها المشهد
rule-locked = لا يمكن تغيير القاعدة هنا
rule-reset = استعادة
undo = تراجع
rule-fix = أصلحه
rule-show-line = أرِني
rule-refused = رفض مشغّل الرسوميات في هذا الجهاز القاعدة، لذلك لا يظهر النموذج. في المتصفح قد يكون السبب قائمة من القوائم.
rule-older = رجعتَ إلى ما قبل تعديلك، فهذه هي القاعدة كما كانت حينها.
rule-use-latest = استعمل تعديلي من هنا
undefined-name = السطر { $line }: تصبح قيمة `{ $name }` غير معرّفة (NaN) هنا، وكذلك كل ما يُحسب منها. ابحث عن متجه صفري، أو قسمة على صفر، أو `acos` لعدد أكبر من 1.
undefined-result = السطر { $line }: يصبح الناتج غير معرّف (NaN) هنا. ابحث عن متجه صفري، أو قسمة على صفر، أو `acos` لعدد أكبر من 1.
line-value = السطر { $line } يعطي { $value }
line-skipped = لم يُنفَّذ
step-lines = سطرًا سطرًا
step-lines-next = السطر التالي
step-lines-back = السطر السابق
step-lines-stop = إنهاء التتبّع
step-lines-count = { $done } من { $all }
drag-number = اسحب العدد { $number }
drag-number-help = اسحبه جانبيًا لتغييره، أو انقر واكتب.
displaced = نسخ أخرى
displaced-help = حفظت نافذة أخرى تعديلها لهذه القاعدة. وقد بقي التعديلان.
displaced-forget = أبقِ هذه فقط
displaced-version = استعمل النسخة { $version }

## The probe

probe-title = لماذا هذا اللون؟
probe-close = إغلاق المسبار
probe-pixel = بكسل الصورة { $x }, { $y }
probe-color = RGB { $red }, { $green }, { $blue }
probe-background = الخلفية: تُمسح الشاشة بهذا اللون
probe-canvas = مخزن خلفي يبدأ بهذا اللون
probe-canvas-pixel = بكسل المخزن في هذا الموضع
probe-open-lesson = افتح «{ $title }»
probe-line = خط من المخطط
probe-dashed-line = خط متقطع من المخطط، يُعدّ هنا متصلًا
probe-shape = شكل من المخطط
probe-label = الرقعة التي خلف التسمية، بلا حروفها
probe-sprite = الرسمة «{ $name }»
probe-mesh-flat = مجسّم شبكي بتظليل مسطّح
probe-mesh-gouraud = مجسّم شبكي بتظليل غورو
probe-mesh-phong = مجسّم شبكي بتظليل فونغ
probe-triangle = المثلث، ووزن كل رأس هنا
probe-gouraud = مجموع لون كل رأس × وزنه
probe-painted = لوّنت القاعدة التكسلات هنا
probe-texel = كل تكسل يلمسه × وزنه
probe-sample = مجموعها، ويُضرب في الصبغة
probe-blend = المزج: مجموع كل لون × معامله
probe-site-flat = عملت القاعدة مرة واحدة، في وسط الوجه
probe-site-gouraud = عملت القاعدة عند الرأس { $corner }
probe-site-phong = عملت القاعدة هنا، على العمودي الممزوج
probe-undefined = اللون هنا غير معرّف، وكل معالج رسوم يرسمه بطريقته
probe-light = المصباح { $light }

## Saving

progress-not-saved = يتعذر حفظ عملك الآن. { $cause }
progress-damaged = تعذّرت قراءة تقدّمك المحفوظ، فبدأ Sudut ملفًا جديدًا. الملف القديم محفوظ باسم { $path }.
progress-newer = تقدّمك المحفوظ من إصدار أحدث من Sudut، فبدأ هذا الإصدار ملفًا جديدًا. الملف الأحدث محفوظ باسم { $path }.

## Bad input

unknown = ليس هناك { $kind } باسم `{ $name }`.
unknown-near = ليس هناك { $kind } باسم `{ $name }`. هل تقصد `{ $near }`؟
unknown-listed = ليس هناك { $kind } باسم `{ $name }`. اختر من: { $known }.
unknown-none = ليس هناك { $kind } باسم `{ $name }`، ولا بأي اسم آخر.
kind-lesson = درس
kind-command = أمر
kind-scene = مشهد
kind-param = وسيط
kind-value = قيمة
kind-choice = خيار للوسيط `{ $name }`
kind-overlay = طبقة
kind-step = خطوة
kind-bug = خطأ
kind-challenge = تحدٍّ
kind-key = مفتاح
kind-plot = رسم بياني
kind-path = مسار
kind-sweep = مسح
kind-art = رسم
not-a-number = `{ $typed }` ليس عددًا. اكتب عددًا مثل `2.5` أو `2,5`، أو عملية حسابية مثل `80*1.5`.
param-form = قيمة `{ $name }` هي { $form }، وليست `{ $given }`.
param-outside = يجب أن تكون قيمة `{ $name }` من { $low } إلى { $high }، فلا يمكن استعمال `{ $value }`.
form-number = عدد مثل `{ $example }`، فاصلته العشرية نقطة
form-whole = عدد صحيح مثل `{ $example }`
form-numbers = { $count ->
    [two] عددان
    [few] { $count } أعداد
    *[other] { $count } من الأعداد
    } مثل `{ $example }`
form-flag = `true` أو `false`
form-choice = واحد من { $choices }
option-form = يُكتب الخيار { $option } هكذا `{ $example }`، لا هكذا `{ $given }`.
options-need-lesson = تحتاج هذه الخيارات إلى درس، كما في `sudut cannon --set turn_deg=6`.
bad-size = يُكتب الخيار --size هكذا `1280x720`، وكل ضلع من { $least } إلى { $most }، لا هكذا `{ $given }`.
bad-pixel = يجب أن يكون --pixel من `0,0` إلى `{ $right },{ $bottom }`، لا `{ $given }`.
bug-needs-line = يغيّر الخطأ `{ $id }` النص `{ $find }`، وهو غير موجود في { $file }.
cannot-read = تعذّرت قراءة { $path }: { $cause }
cannot-open = تعذّرت قراءة { $path }: { $cause }.
cannot-write = تعذّرت كتابة { $path }: { $cause }.
cannot-print = تعذّرت طباعة الناتج: { $cause }.
no-such-folder = مجلده غير موجود
outside-folder = إنه خارج المجلد.
file-too-long = حجمه أكبر من { $limit } ميغابايت.
text-not-unicode = ليس نصًا بترميز Unicode. احفظه بترميز UTF-8.
image-damaged = الصورة تالفة ({ $cause }).
image-too-big = قياس الصورة { $width } × { $height }، وهو أكبر من { $limit } ميغابكسل.
sheet-empty = ليس فيه إطارات.
sheet-bad-tag = يذكر الوسم `{ $name }` إطارات ليست في اللوح.
objects-none = لا كائنات في هذا الملف.
objects-too-many = أقصى عدد للكائنات في الملف { $limit }.
object-field = `{ $field }`: { $fault }
object-out-of-range = يجب أن يكون `{ $field }` عددًا أقل من عشرة ملايين.
object-cut-short = ينتهي الملف قبل `{ $field }`. لكل كائن 36 قيمة.
object-wrong-word = المطلوب في `{ $field }` هو { $wanted }، لا `{ $word }`.
object-wants-number = عدد فاصلته العشرية نقطة
object-wants-whole = عدد صحيح من 0 فصاعدًا
object-wants-word = كلمة واحدة
object-wants-character = حرف واحد
no-display = تعذّر فتح نافذة. شغّل Sudut من سطح مكتب، أو استعمل `sudut render LESSON --out picture.png` الذي لا يحتاج إليه. في Linux يحتاج سطح المكتب إلى المكتبات libxkbcommon-x11-0 وlibxcursor1 وlibxi6.
no-graphics-driver = لم يُعثر على برنامج تشغيل للرسوم. في Debian أو Ubuntu يثبّت الأمر `sudo apt install mesa-vulkan-drivers` برنامجًا لا يحتاج إلى معالج رسوم؛ وفي غيرهما حدّث برنامج تشغيل الرسوم. يعمل `sudut run` و`sudut probe` من دونه.
gpu-lost = توقف جهاز الرسوم عن العمل، فاضطر Sudut إلى الإغلاق. تقدّمك وتعديلاتك وقوائم عرضك محفوظة: شغّله من جديد. رسالة برنامج التشغيل: { $cause }
gpu-failed = فشل برنامج تشغيل الرسوم: { $cause }

## Faults in lesson files

fault-in-file = { $file }:{ $line }: { $fault }
no-lessons = لا يوجد lesson.toml في { $folder }، ولا في المجلدات التي داخله.
several-lessons = في { $folder } عدة دروس. حدّد مجلد واحد منها.
lesson-format = هذا الدرس بالصيغة { $found }، وهذا الإصدار من Sudut يقرأ الصيغة { $known }.
bad-frame = يجب أن يكون `max` في الإطار أكبر من `min` في كل من x وy.
bad-name = لا يمكن للقاعدة استعمال الاسم `{ $name }`. استعمل حروفًا لاتينية وأرقامًا و`_`، وتجنّب كلمات WGSL.
bad-default = القيمة الافتراضية للوسيط `{ $name }` لا تناسب نوعه. تُكتب الأعداد بلا علامات اقتباس، ويحتاج النص إلى `kind = "choice"`.
bad-range = في `{ $name }`، يُكتب `range` و`limits` من الأصغر إلى الأكبر، ويكون `step` أكبر من 0.
too-many-ticks = أقصى عدد من النبضات للخطوة أو الخطأ أو التحدي { $limit }.
bad-formula = تعذّر تنضيد هذه الصيغة: { $cause }
check-passed = { $id }: سليم (الخطوات { $steps }، التحديات { $challenges }، الأخطاء { $bugs })
check-failed = فشل الفحص.
    { $faults }
check-steps = للدرس من ثلاث خطوات إلى ست، وعددها في هذا الدرس { $count }.
check-section = يحتاج `{ $id }` إلى معرّف خاص به، وإلى عنوان واحد فقط آخره `{"{"}#{ $id }{"}"}`.
check-word = يحتاج قسم الكلمات إلى السطر `- { $key }: …`.
check-title = يجب أن يبدأ النص بعنوان الدرس بعد العلامة `#`.
check-type = المطلوب هنا { $wanted }.
check-unclosed-formula = تبدو هذه صيغة تنقصها العلامة `$` أو قوس معقوف.
check-color = لا لون للاسم `{ $name }` في lesson.toml.
check-patch = يجب أن يطابق `find` القاعدة مرة واحدة فقط، وعدد مرات مطابقته { $count }.
check-harmless-bug = الخطأ `{ $id }` لا يغيّر القيمة التي يقول إنه يفسدها.
check-starts-solved = التحدي `{ $id }` محلول قبل أن يفعل المتعلم شيئًا.
check-solution-fails = هناك جواب صحيح للتحدي `{ $id }` لا يُقبل.
check-wrong-unrecognised = هناك جواب خاطئ معروف للتحدي `{ $id }` يُقبل، أو لا يمكن تمييزه من غيره.
check-does-not-compile = تعذّر تصريف نص البداية أو أحد أجوبة التحدي `{ $id }`.
check-no-new-numbers = لا يعطي `vary` التحدي `{ $id }` أعدادًا جديدة مناسبة لإعادة المحاولة.
