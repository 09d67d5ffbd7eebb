language = اللغة
number-unclear = يمكن قراءة `{ $typed }` بطريقتين. اكتب `{ $whole }` أو `{ $decimal }`.
no-prose = يحتاج الدرس إلى نصه في en.md أو id.md أو ar.md، وليس في { $folder } أي منها.

## Faults in a translation

translation-missing = `{ $name }` موجود في { $original }، وناقص هنا.
translation-surplus = `{ $name }` مكرر هنا، أو غير موجود في { $original }.
translation-lacks-part = في `{ $name }` ينقص `{ $part }`، وهو موجود في الأصل.
translation-adds-part = في `{ $name }` يوجد `{ $part }`، وهو ليس في الأصل.
translation-unreadable = هذا ليس نص Fluent صالحًا. تحقق من العلامة `=` ومن الأقواس المعقوفة.
translation-no-glyph = لا تستطيع خطوط Sudut رسم المحرف { $code }. استعمل غيره.

## What the system says. Each finishes a sentence such as "Cannot read PATH: ".

system-not-found = لا يوجد ملف أو مجلد بهذا الاسم
system-not-allowed = ليس لديك إذن
system-is-folder = إنه مجلد وليس ملفًا
system-not-folder = هناك ملف في مكان مجلد
system-exists = هذا الاسم مستعمل من قبل
system-read-only = القرص للقراءة فقط
system-full = لم تبقَ مساحة على القرص
system-bad-name = الاسم طويل جدًا أو غير مسموح به
system-busy = يستعمله برنامج آخر

## Slips in a TOML or JSON file

parser-missing-field = الحقل `{ $name }` ناقص.
parser-unknown-field = الحقل `{ $name }` غير معروف. اختر من: { $known }.
parser-unknown-choice = لا يمكن استعمال `{ $name }` هنا. اختر من: { $known }.
parser-wrong-kind = المطلوب في هذه القيمة { $wanted }.
parser-wants-text = نص بين علامتي اقتباس
parser-wants-list = قائمة بين `[` و`]`
parser-wants-table = جدول من أسماء وقيم
parser-wants-param = المطلوب هنا وسيط مثل `{"{"} default = 3, range = [0, 10] {"}"}`.
parser-wants-value = المطلوب هنا عدد، أو متجه مثل `[3, 4]`، أو `true`، أو `false`، أو نص.
parser-wants-spread = المطلوب هنا `{"{"} min, max {"}"}` ومعه `step` إن شئت، أو `{"{"} any = [...] {"}"}`.
parser-twice = هذا الاسم مذكور مرتين.
parser-needs-quotes = القيمة هنا ناقصة، أو هي نص يحتاج إلى علامتي اقتباس.
parser-open-quote = تنقص علامة اقتباس في أحد طرفي هذا النص.
parser-open-bracket = هنا قوس لم يُغلق.
parser-needs-comma = تنقص هنا فاصلة أو قوس إغلاق.
parser-extra-comma = هنا فاصلة زائدة.
parser-needs-equals = يحتاج الاسم إلى `=` وقيمة بعده.
parser-bad-number = هذا ليس عددًا. اكتب عددًا مثل `2` أو `0.5`.
parser-cut-short = ينتهي الملف قبل تمامه.
