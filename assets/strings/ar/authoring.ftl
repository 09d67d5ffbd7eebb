## The scratchpad

scratchpad = المسودة
scratchpad-examples = ابدأ من مثال
scratchpad-hint = اكتب سطرًا فيُرسم. جرّب:
scratchpad-time = { $name } = { $seconds } s

## Writing lessons

new-made = أُنشئ درس في { $folder }. افتحه بالأمر `sudut { $folder }`، ثم عدّل ملفاته: يُعاد تحميله كلما حفظت.
new-not-empty = المجلد { $folder } موجود وليس فارغًا. اختر اسمًا آخر.
scene-needs = يحتاج المشهد `{ $scene }` إلى `{ $name }` في { $table }، من النوع نفسه الذي في الدرس المضمّن. ينشئ الأمر `sudut new FOLDER --from { $scene }` نسخة تحتويه.
check-space = مفتاح المسافة يوقف الدرس مؤقتًا، ما لم يكن `is_game` صوابًا. أضف `is_game = true` في الأعلى.
