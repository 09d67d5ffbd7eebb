homework = الواجب

## Setting

homework-help = يصبح كل تحدٍّ مسألة، بأعداد خاصة بكل طالب وبلا خطوات حل.
homework-empty = افتح أي درس وأضف تحدياته. ثم احفظ الملف وأعطه لطلابك.
homework-add-challenges = أضف تحديات هذا الدرس
homework-note = ملاحظة للطلاب
homework-shared-rule = تشترك مسائل هذا الدرس في قاعدة واحدة، فقد تكشف إحداها جواب أخرى. لتجنب ذلك أبقِ مسألة واحدة فقط تعرض القاعدة.
homework-no-tasks = يحتاج الواجب إلى تحدٍّ واحد على الأقل.
homework-mark-class = تصحيح واجبات الصف
homework-teacher = هل أنت من وضع هذا الواجب؟
homework-edit = عدّله

## Doing

homework-welcome = عدد المسائل: { $count }. يُحفظ عملك على هذا الحاسوب أولًا بأول. وحين تنتهي تسلّم ملفًا واحدًا.
homework-name = اسمك
homework-id = رقمك الدراسي
homework-id-help = تأكد من رقمك: فأعداد مسائلك تُشتق منه.
homework-start = ابدأ
homework-carry-on = تابع
homework-carry-on-as = تابع باسم { $name } · { $id }
homework-someone-else = لست أنت؟ أدخل اسمك ورقمك. وإن كنت قد بدأت هنا فسيعود عملك.
homework-left = { $whose }. المسائل المتبقية: { $count }.
homework-back-to-it = عُد إلى الواجب
homework-new-id = لكل رقم دراسي أعداده
homework-new-id-help = تنتقل قواعدك معك، أما التخمينات والأهداف فعليك إعادتها. يبقى عمل الرقم { $id } على هذا الحاسوب: أدخله من جديد لتستعيده.
homework-use-new-id = استعمل الرقم الجديد
homework-who = { $name } · { $id }
homework-label = { $title }: { $name } · { $id }
homework-change = غيّر اسمك أو رقمك
homework-close = إغلاق الواجب. تجده في «فتح»
homework-score = { $done } من { $all }
homework-progress = المسائل المنجزة
homework-task-done = { $number } { $name }: أُنجزت
homework-tasks = المسائل والتسليم
homework-next = المسألة التالية
homework-no-rounds = لم تبقَ أعداد جديدة لهذه المسألة.
homework-hand-in = تسليم
homework-hand-in-help = يحفظ هذا ملفًا ترسله إلى معلمك. افتحه على أي حاسوب لتتابع.
homework-mark-instead = صحّح هذا الملف بدلًا من ذلك
homework-not-kept = يتعذر حفظ واجبك على هذا الحاسوب. اضغط «تسليم» لتحفظه في ملف قبل أن تغادر. { $cause }

## Marking

marks-title = { $title }: الدرجات
marks-close = إغلاق الدرجات
marks-save = حفظ بصيغة CSV
marks-add = إضافة ملفات…
marks-busy = جارٍ التصحيح…
marks-empty = أفلِت أعمال الطلاب هنا
marks-empty-help = ملفات الأعمال، أو مجلد يضمها، أو ملف ZIP من «تنزيل كل التسليمات» في Moodle. يُعاد فحص كل إجابة على هذا الحاسوب.
marks-counts = المصحَّح: { $students }. صفوف تحتاج إلى نظر: { $flagged }.
marks-against-teacher = صُحّح وفق { $file }.
marks-against-most = صُحّح وفق الواجب الذي عند معظم الطلاب. أضف ملفك لتتأكد.
marks-by-task = المسائل والأخطاء الشائعة
marks-task = { $number }. { $name }
marks-passed = أصاب { $passed } من { $students }
marks-mistake = { $count } × { $mistake }
marks-row-help = { $feedback } من { $file }
marks-same-id = هذا الرقم موجود في { $count ->
    [two] ملفين
    [few] { $count } ملفات
    [many] { $count } ملفًا
    *[other] { $count } ملف
    }.
marks-differs-from-teacher = تختلف هذه النسخة من الواجب عن { $file }، وقد صُحّحت وفقه.
marks-differs-from-most = تختلف هذه النسخة من الواجب عن التي عند معظم الطلاب، وقد صُحّحت وفق نسختهم.
marks-no-work = هذا واجب فارغ، وليس الملف الذي يحفظه زر «تسليم».
marks-not-homework = ملف Sudut هذا ليس واجبًا.
marks-bad-homework = تعذّر فتح هذا الواجب. { $cause }
marks-no-homework = تعذّر فتح الواجب الذي في هذا الملف. أضف ملف واجبك لتصحيحه.
marks-none = لم يُعثر على ملفات أعمال. امتدادها `.sudut`، ويحفظها الطلاب بزر «تسليم».
marks-none-because = تعذّر تصحيح أي شيء. { $file }: { $cause }
answers-close = عودة إلى الصف كله
answers-passed = { $task }: صحيحة
answers-wrong = { $task }: خاطئة
answers-unanswered = { $task }: بلا إجابة
answers-numbers = المعطيات: { $numbers }.
answers-guess = التخمين `{ $guess }`. والجواب `{ $truth }`.
answers-settings = الإعدادات: { $settings }.
answers-no-new-lines = ليس في القاعدة أي سطر جديد.
zip-damaged = ملف ZIP تالف أو مبتور أو مقفل بكلمة مرور.
zip-empty = ليس فيه أي ملف عمل.
zip-of-lesson = فيه درس. فكّ ضغطه ثم افتح المجلد.
zip-too-big = محتوى ملفات ZIP أكبر من { $limit } ميغابايت. صحّح عددًا أقل في كل مرة.
too-many-files = عدد ملفاته أكبر من { $limit }.
feedback-all-right = كل المسائل صحيحة.
feedback-later = { $task }: صحيحة في المحاولة { $attempt }.
feedback-mistake = { $task }: خاطئة ({ $mistake }).
feedback-wrong = { $task }: خاطئة.
feedback-broken-rule = القاعدة لا تعمل
feedback-unanswered = { $task }: بلا إجابة.
column-id = الرقم
column-name = الاسم
column-total = المجموع
column-out-of = من أصل
column-feedback = الملاحظات
column-file = الملف
