close = إغلاق
cancel = إلغاء
more = المزيد
save-file = حفظ في ملف
choose-file = اختر ملفًا…
own-file = من ملفاتك…
scene-name = اسم المشهد

## Presenting

present = عرض
present-help = ملء الشاشة لجهاز العرض (F5)
present-stop = إنهاء العرض (Esc)
present-back = السابق (Page Up)
present-on = التالي (Page Down)
present-words = النص
present-rule = القاعدة
present-panel = اللوحة
pen = القلم
pen-sheet = ارسم هنا
pen-wipe = مسح الرسم
hide = إخفاء…
hide-parts = غطِّ
hide-values = أظهر علامة استفهام بدل
hide-more = قيم ليست في هذه الصفحة…
hide-rule = القاعدة كلها
hide-formula = الصيغة { $number }
reveal = اكشف
reveal-formula = اكشف الصيغة
reveal-rule = اكشف القاعدة

## Playlists

playlist = قائمة العرض
playlist-close = إغلاق لوحة قائمة العرض
playlist-new = جديدة
playlist-edit = تعديل
playlist-title = عنوان قائمة العرض
playlist-untitled = بلا عنوان
playlist-label = { $title } (المشاهد: { $count })
playlist-empty = افتح أي درس، واضبط المشهد كما تريد أن يراه الصف، ثم أضفه. تُحفظ قوائمك أثناء العمل، وتجدها في «فتح».
playlist-add = أضف هذا المشهد
playlist-caption = تعليق يظهر على جهاز العرض
playlist-update = تحديث
playlist-update-help = ضع ما على الشاشة الآن مكان المشهد المحفوظ
playlist-updated = حُدّث المشهد.
playlist-earlier = تقديم
playlist-later = تأخير
playlist-remove = إزالة هذا المشهد
playlist-present = عرض الكل
playlist-scene-misfits = المشهد { $number } في قائمة العرض لا يناسب الدرس بعد تغييره. حدّثه أو أزله. { $cause }
playlist-other-version = في قائمة العرض هذه نسخة من «{ $lesson }» غير التي كانت في معرضك. لاستبدالها أفلِت مجلد الدرس هنا.
shelf-gone = لم يعد ذلك موجودًا.

## Sharing

share = مشاركة
share-title = شارك هذا المشهد
share-link = برابط
share-copy = نسخ الرابط
share-copied = نُسخ الرابط.
share-code = رمز QR للرابط. اضغط لتغيير حجمه
share-address = عنوان تطبيق الويب الخاص بك، إن وُجد
share-address-help = مع العنوان يُفتح الرابط في المتصفح. ومن دونه الصقه في Sudut.
share-file = بملف
share-save = حفظ المشهد
share-pack = حفظ الدرس كله
shared-scene = مشهد مشارَك · العودة إلى مشهدي
shared-scene-help = تعديلاتك على هذا الدرس لم تُمسّ. إن عدّلت هذه القاعدة حُفظت في «نسخ أخرى».
export = تصدير…
export-title = تصدير
link-damaged = هذا الرابط مبتور أو معدَّل، فلا يمكن فتحه. اطلبه من جديد وانسخه كاملًا.
link-newer = هذا الرابط من إصدار أحدث من Sudut. حدّث نسختك لتفتحه.
link-too-long = تسجيل هذا المشهد أو قاعدته أطول من أن يحمله رابط. احفظه في ملف، أو أعد المشهد لحذف التسجيل.
link-needs-file = يستعمل هذا المشهد ملفك { $name }، ولا يمكن للرابط حمله. احفظه في ملف.
link-needs-lesson = هذا الدرس ليس مضمّنًا في Sudut، فلا يمكن للرابط حمله. احفظه في ملف.
recording-too-long = يتسع المشهد المحفوظ لساعة لعب على الأكثر. أعد المشهد أولًا.
state-damaged = المشهد المحفوظ تالف.
state-lacks-file = يحتاج المشهد المحفوظ إلى الملف { $name }، وهو ليس معه.

## Opening

open = فتح…
open-title = فتح
open-file = ملف
open-file-help = مشهد أو قائمة عرض أو واجب أو حزمة دروس (.sudut)، أو صورة أو لوح رسمات أو نموذج من عندك. ويمكنك أيضًا إفلاته على النافذة.
open-link = رابط
open-link-hint = الصق رابطًا
open-link-go = افتح الرابط
open-starter = درس من تأليفك
open-starter-help = فكّ ضغط درس البداية، وعدّل ملفاته الثلاثة في أي محرر نصوص. ثم أفلِت المجلد هنا لتجربته وفحصه.
open-starter-save = احفظ درس البداية
open-kept = قوائم عرضك
open-delete = حذف هذه القائمة
open-delete-sure = حذف نهائي
open-packs = حزم دروسك
open-remove-pack = إزالة هذه الحزمة
open-remove-pack-sure = إزالة من المعرض
pack-label = { $title } (الدروس: { $count })
pack-kept = أُضيفت إلى معرضك. يمكنك إزالتها من «فتح».
pack-not-kept = لن تكون هذه الدروس في المعرض في المرة القادمة. { $cause }
pack-not-opened = حزمة دروس غائبة عن المعرض. افتح ملفها من جديد، أو أزلها من «فتح». { $cause }
files-that-open = الملفات التي يفتحها Sudut
loading = جارٍ فتح { $name }…
replaying = جارٍ إعادة التسجيل…
file-saved = حُفظ { $name }.
no-dialog = لم يُفتح أي ملف. إن لم تظهر نافذة لاختيار الملفات، فأفلت الملف على النافذة، أو ثبّت `zenity`.
no-dialog-save = لم يُحفظ { $name }. إن لم تظهر نافذة لاختيار الملفات، فاحفظه في التنزيلات، أو ثبّت `zenity`.
no-dialog-save-anyway = احفظ في التنزيلات
no-dialog-saved = حُفظ باسم { $path }. لاختيار مكان الحفظ، ثبّت `zenity`.
file-unknown = لا يفتح Sudut ملفات مثل { $name }.
file-part-of-lesson = الملف { $name } جزء من درس فقط. أفلِت المجلد كله، أو اختر كل ملفاته معًا.
file-belongs-elsewhere = لا يستعمل هذا الدرس { $name }. جرّبه في درس «{ $lesson }».
file-in-challenge = للتحدي ملفاته الخاصة. انتقل إلى خطوة لتستعمل ملفاتك.
cannot-watch = لن يُعاد تحميل الملفات المحفوظة تلقائيًا: { $cause }
more-faults = و{ $count } غيرها.
document-newer = إنه من إصدار أحدث من Sudut. حدّث نسختك لتفتحه.
document-damaged = إنه تالف أو مبتور قرب السطر { $line }.
document-foreign = ليس من ملفات Sudut.
document-too-big = تتسع قائمة العرض على الأكثر لـ { $scenes } مشهد و{ $lessons } درس.
document-no-scene = ليس في { $path } مشهد رقمه { $number }.
link-has-own-page = للرابط أو المشهد المحفوظ صفحته، فلا يمكن استعمال --step أو --bug أو --challenge معه.
not-sudut-name = يجب أن ينتهي { $path } بالامتداد `.sudut`.
