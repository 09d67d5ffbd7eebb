problem-at-line = السطر { $line }: { $problem }

## Limits

rule-too-long = هذه القاعدة أطول من { $limit } كيلوبايت. والمفترض أن تكون بضعة أسطر.
rule-too-tangled = هذا أطول أو أكثر تداخلًا من أن يُتتبَّع. قسّمه ببضعة أسطر `let`.
rule-too-big = هذه القاعدة أكبر من أن تُشغَّل. استعمل قوائم أصغر، أو قلّل الاستدعاءات المتداخلة.
rule-over-budget = أُوقفت هذه الحلقة بعد { $budget } خطوة. تأكد أنها تنتهي، أو قلّل دوراتها.
rule-unsupported = لا يمكن للقواعد استعمال `{ $name }`. المتاح هو الأعداد والمتجهات والمصفوفات والقوائم والدوال الرياضية المعتادة.
rule-unsupported-type = لا تحفظ القواعد قيمة من هذا النوع. استعمل أعدادًا أو متجهات أو مصفوفات أو قوائم ثابتة الطول.

## Characters and punctuation

rule-blank = املأ هذا الفراغ: انقره واكتب.
rule-unclosed = القوس `{ $bracket }` لم يُغلق. أضف `{ $closer }` حيث ينبغي أن ينتهي.
rule-unopened = القوس `{ $bracket }` لا يغلق شيئًا. احذفه، أو أضف قرينه قبله.
rule-curly-quote = علامة الاقتباس المنحنية هذه جاءت غالبًا من معالج نصوص. لا نصوص في القواعد، فاحذف علامات الاقتباس.
rule-quote = لا نصوص في القواعد، بل أعداد وأسماء فقط. احذف علامات الاقتباس.
rule-degree-sign = لا علامة للدرجة في الشيفرة. لتحويل 45 درجة إلى راديان اكتب `radians(45.0)`.
rule-not-radians = قيمة `{ $name }` بالدرجات، لكن `{ $function }` تأخذ الزاوية بالراديان. اكتب `{ $fix }`.
rule-no-direction = هذا يغيّر كل مركّبات `{ $name }` بالعدد نفسه، فيكون الاتجاه قطريًا. اضرب العدد في اتجاه، أو غيّر مركّبة واحدة مثل `{ $name }.x`.
rule-odd-space = تبدو هذه مسافة لكنها مسافة خاصة، أُلصقت غالبًا. اكتب مسافة عادية.
rule-odd-character = لا يمكن للقواعد استعمال المحرف `{ $character }`. احذفه.
rule-lookalike = لا تفهم القواعد `{ $typed }`. اكتب `{ $plain }` بدلًا منه.
rule-semicolon = يحتاج هذا السطر إلى `;` في آخره.
rule-wrong-ending = ينتهي هذا السطر بـ`{ $typed }` وهو يحتاج إلى فاصلة منقوطة. اكتب `;` بدلًا منها.
rule-decimal-comma = في الشيفرة تُكتب الفاصلة العشرية نقطة، كما في `1.5`. ولتصنع متجهًا من عددين اكتب `vec2(1.0, 5.0)`.
rule-missing-operator = ينقص شيء بين `{ $before }` و`{ $after }`. أضف فاصلة منقوطة أو فاصلة أو علامة مثل `*`.
rule-missing-value = تنقص قيمة بعد `{ $before }`. أضف عددًا أو اسمًا.
rule-unexpected = لا يأتي `{ $found }` بعد `{ $before }`. قارن هذا السطر بما حوله.
rule-outside-function = هذا خارج كل الدوال. انقله إلى ما بين `{"{"}` و`{"}"}` في إحداها.
rule-bad-number = هذا ليس عددًا تقرؤه WGSL. اكتب عددًا مثل `2` أو `0.5` أو `1e-3`، واستعمل `*` للضرب.

## Habits from other languages

rule-ternary = ليس في WGSL الصيغة `a ? b : c`. اكتب `select(c, b, a)`، أو استعمل `if` و`else`.
rule-power = ليس في WGSL علامة للأس. اكتب `x * x` أو `pow(x, 2.0)`.
rule-namespace = لا تحتاج WGSL إلى البادئة `{ $prefix }`. اكتب `{ $name }` فقط.
rule-c-declaration = في WGSL يبدأ المتغير بالكلمة `var` أو `let`، لا بالكلمة `{ $typed }`. اكتب `{ $declaration }`.
rule-spelled = في WGSL يُكتب `{ $typed }` هكذا: `{ $plain }`.
rule-braces = يجب وضع الأسطر التابعة للكلمة `{ $keyword }` بين `{"{"}` و`{"}"}`، ولو كانت سطرًا واحدًا.
rule-assign-in-condition = العلامة `=` وحدها تخزّن قيمة. لتسأل هل يتساوى شيئان اكتب `==`.
rule-increment = تعمل `{ $operator }` مع الأعداد الصحيحة فقط. اكتب `{ $fix }`.
rule-print = القواعد لا تطبع. أعطِ القيمة اسمًا، كما في `let check = speed;`، فتظهر في آخر ذلك السطر.
rule-for = تُكتب حلقة العدّ هكذا `for (var i = 0; i < 3; i++) {"{"} … {"}"}`، وفيها `var` وقوسان وعلامتا `;`.
rule-do = ليس في WGSL الكلمة `do`. اكتب `while condition {"{"} … {"}"}`.
rule-else-if = لاختبار شرط آخر اكتب `else if`.
rule-function-form = تبدأ الدالة هكذا: `fn twice(x: f32) -> f32 {"{"}`. لكل مُدخَل اسم يليه نوعه.
rule-cast = لتحويل عدد اكتب `f32(n)` أو `i32(x)`.
rule-space-in-name = لا يجوز أن يحوي الاسم مسافة. صِل الكلمتين، كما في `my_speed`.
rule-split-name = لا يجوز أن يحوي الاسم مسافة. اكتب `{ $name }`.
rule-let-needs-value = تأخذ `let` قيمتها فورًا، كما في `let x = 1.0;`. ولقيمة تُحدَّد لاحقًا استعمل `var x = 0.0;`.
rule-one-name-a-line = يحتاج كل اسم إلى `let` أو `var` خاصة به، وفي آخرها `;`.
rule-list = يُكتب المتجه `vec2(1.0, 2.0)`، والقائمة `array(1.0, 2.0)`.
rule-bare-vector = القوسان وحدهما لا يصنعان متجهًا. اكتب `{ $name }` قبلهما.
rule-prefix-increment = لإضافة واحد اكتب `i += 1`. في WGSL لا تأتي `++` و`--` إلا بعد اسم.
rule-compare-each = تحتاج كل مقارنة إلى طرفيها، كما في `0.0 < x && x < 5.0`.
rule-remainder = يُكتب باقي القسمة `a % b`.
rule-new = ليس في WGSL الكلمة `new`. احذفها.
rule-method = في WGSL لا تُكتب الدالة بعد نقطة. ضع القيمة بين قوسيها، كما في `length(v)`.
rule-call-brackets = تحتاج الدالة إلى قوسين: `{ $name }(x)`.
rule-implied-product = للضرب اكتب `{ $product }`.
rule-stray-semicolon = العلامة `;` هنا تنهي `if` أو الحلقة قبل أوانها. احذفها.
rule-not-power = العلامة `^` ليست أسًّا: إنها تقارن بتّات الأعداد الصحيحة، فناتج `2^3` هو 1. اكتب `pow(2.0, 3.0)`.
rule-whole-division = ناتج `{ $a }/{ $b }` هو { $result }، لأن قسمة الأعداد الصحيحة تهمل الباقي. اكتب `{ $fix }`.

## Names

rule-unknown = لا شيء اسمه `{ $name }` بعد. لإنشائه اكتب `let { $name } = …;` في سطر سابق.
rule-unknown-variable = لا شيء اسمه `{ $name }` بعد. لإنشائه ضع `var` قبله في أول مرة.
rule-unknown-type = لا يوجد نوع اسمه `{ $name }`. نوع العدد `f32`، ونوع المتجه `vec2f` أو `vec3f`.
rule-unknown-function = لا توجد دالة اسمها `{ $name }`. ابدأ بكتابة اسم لترى الدوال المتاحة.
rule-unknown-near = لا شيء اسمه `{ $name }`. هل تقصد `{ $near }`؟
rule-out-of-scope = الاسم `{ $name }` غير موجود هنا. لا يُستعمل الاسم إلا بعد `let` أو `var` التي أنشأته، وداخل القوسين المعقوفين نفسيهما.
rule-input-not-taken = لاستعمال `{ $name }` أضف `{ $name }: { $wgsl_type }` بين القوسين في سطر `fn` لهذه الدالة.
rule-reserved = الكلمة `{ $name }` محجوزة في WGSL. اختر اسمًا آخر، مثل `my_{ $name }`.
rule-name-taken = الاسم `{ $name }` مستعمل من قبل. اختر غيره.
rule-shadows = الاسم `{ $name }` يخص المشهد، وهذا سينشئ اسمًا ثانيًا لا يراه المشهد. لتغييره اكتب `{ $name } = …;` فقط.
rule-twice = أُنشئ `{ $name }` من قبل. اختر اسمًا آخر. ولتغيير `var` اكتب `{ $name } = …;` فقط.
rule-assign-let = لا يمكن تغيير `{ $name }`، لأنه `let` أو مُدخَل. استعمل `var` للقيمة التي تتغير.
rule-assign-swizzle = غيّر مركّبة واحدة في كل مرة، كما في `v.x = 1.0;`، أو غيّر المتجه كله.
rule-read-only = `{ $name }` إعداد تقرؤه القاعدة ولا تغيّره. استعمل أداة التحكم به، أو انسخه إلى `var`.
rule-needs-value = يحتاج `{ $name }` إلى قيمة ابتدائية، كما في `var { $name } = 0.0;`.
rule-top-level-var = مكان `var` داخل دالة. أما هنا فاستعمل `const`.
rule-const = يجب أن تُعرف هذه القيمة قبل تشغيل القاعدة، فلا يمكنها استعمال مُدخَل أو متغير. استعمل `let` بدل `const`.

## Functions

rule-missing-function = يستدعي المشهد دالة اسمها `{ $name }`، وهي ليست في القاعدة.
rule-unknown-input = ليس للمشهد مُدخَل اسمه `{ $name }`. جرّب: { $known }.
rule-input-type = يعطي المشهد هذا المُدخَل بالشكل `{ $name }: { $wgsl_type }`. اكتبه هكذا.
rule-recursion = في WGSL لا يجوز لشيء أن يستدعي نفسه أو يستعملها. استعمل حلقة بدلًا من ذلك.
rule-not-a-function = `{ $name }` هنا إحدى قيمك، فلا يمكن استدعاؤها. غيّر اسم القيمة، أو اكتب `*` للضرب.
rule-argument-count = أُعطيت `{ $name }` عددًا خاطئًا من القيم. { $help }
rule-argument-type = أُعطيت `{ $name }` قيمة من نوع خاطئ. { $help }
rule-no-result = لا تعيد `{ $name }` شيئًا، فلا قيمة لها تُستعمل. استدعِها في سطر مستقل.
rule-unused-result = تعيد `{ $name }` ناتجًا ولا تغيّر شيئًا. احتفظ بالناتج، كما في `x = { $name }(…);`.
rule-return = يجب أن يطابق ما تعيده هذه الدالة النوعَ الذي بعد `->` في سطرها الأول، في كل مساراتها.
rule-return-nothing = هذه الدالة لا تعيد شيئًا. لتعيد قيمة اكتب نوعها بعد المُدخَلات، كما في `fn twice(x: f32) -> f32`.
rule-default-case = تحتاج `switch` إلى الحالة `default`، ولو فارغة.
rule-break = لا تعمل `break` و`continue` إلا داخل حلقة.

## Kinds of value

rule-wrong-type = المطلوب هنا { $wanted } والمُعطى { $got }. تحصل على عدد من متجه بكتابة `length(v)` أو `v.x`، وعلى متجه بكتابة `vec2(x, y)`، وعلى عدد عشري بكتابة `f32(n)`.
rule-operands = هذه عملية بين { $left } و{ $right }، وهذا غير ممكن في WGSL. اجعلهما من نوع واحد.
rule-whole-with-float = هنا خلط بين عدد صحيح وعدد عشري. العدد المكتوب بلا نقطة صحيح، فاكتب `2.0` بدل `2`، هنا أو حيث أُنشئ الاسم. وللتحويل اكتب `f32(n)`.
rule-condition = يجب أن يكون الشرط صوابًا أو خطأ. قارن بين شيئين، كما في `speed > 0.0`.
rule-components = القيم بين هذين القوسين لا تناسب. تأخذ `vec2` عددين وتأخذ `vec3` ثلاثة.
rule-no-component = ليس لهذه القيمة مركّبة اسمها `{ $name }`. في `vec2` المركّبتان `x` و`y`، وفي `vec3` أيضًا `z`، وطول أي منهما `length(v)`.
rule-past-the-end = هذا يطلب جزءًا غير موجود. ليس في `vec2` إلا `x` و`y`، وعدّ القائمة يبدأ من 0.
rule-read-past-the-end = ليس في هذه القائمة العنصر { $index }، فاستُعمل الأخير. القائمة التي طولها 3 عناصرها 0 و1 و2.
rule-index-type = الموضع في القائمة عدد صحيح. حوّله بكتابة `i32(x)`.
rule-divide-by-zero = هذه قسمة على صفر، ولا ناتج لها.
rule-not-a-number = ناتج هذا غير معرّف، أو أكبر من أن يتسع له عدد.
rule-mismatch = هذه القيم لا تتوافق. تحقق أيها عدد، وأيها متجه، وأيها صواب أو خطأ.
type-number = عدد
type-whole = عدد صحيح
type-flag = قيمة منطقية
type-vector = متجه من { $size ->
    [two] عددين
    *[other] { $size } أعداد
    }
type-whole-vector = متجه من { $size ->
    [two] عددين صحيحين
    *[other] { $size } أعداد صحيحة
    }
type-matrix = مصفوفة
type-array = قائمة
type-other = قيمة من نوع آخر

## Help on hover

help-fn = `fn name(inputs) {"{"} … {"}"}` دالة: أسطر لها اسم، يستدعيها المشهد.
help-let = `let name = value;` تعطي القيمة اسمًا. ولا تتغير بعد ذلك.
help-var = `var name = value;` تنشئ متغيرًا يمكن للأسطر التالية تغييره.
help-const = `const NAME = value;` تسمّي قيمة ثابتة في كل النبضات.
help-if = `if condition {"{"} … {"}"}` تنفّذ ما بين القوسين فقط حين يتحقق الشرط.
help-else = `else {"{"} … {"}"}` تُنفَّذ حين لا تُنفَّذ `if` التي قبلها.
help-for = `for (var i = 0; i < 4; i++) {"{"} … {"}"}` تكرر أسطرها، وتعدّ بالمتغير `i`.
help-while = `while condition {"{"} … {"}"}` تكرر أسطرها ما دام الشرط متحققًا.
help-loop = `loop {"{"} … {"}"}` تكرر حتى تصل إلى `break`.
help-break = `break;` تخرج من الحلقة فورًا.
help-continue = `continue;` تقفز إلى الدورة التالية من الحلقة.
help-return = `return value;` تنهي الدالة وتعيد ناتجها.
help-switch = `switch n {"{"} case 0 {"{"} … {"}"} default {"{"} … {"}"} {"}"}` تختار حالة واحدة بحسب عدد صحيح.
help-f32 = `f32` عدد عشري، دقته نحو 7 أرقام. وتصنعه `f32(n)` من عدد صحيح.
help-i32 = `i32` عدد صحيح. وتحذف `i32(x)` الجزء العشري من `x`.
help-u32 = `u32` عدد صحيح غير سالب.
help-bool = `bool` إما `true` وإما `false`.
help-vec2 = `vec2(x, y)` تصنع متجهًا في بُعدين.
help-vec3 = `vec3(x, y, z)` تصنع متجهًا في ثلاثة أبعاد، أو لونًا من الأحمر والأخضر والأزرق.
help-vec4 = `vec4(x, y, z, w)` تصنع متجهًا من أربعة أعداد، أو لونًا مع ألفا.
help-vec2f = `vec2f` نوع المتجه في بُعدين. مركّبتاه `.x` و`.y`.
help-vec3f = `vec3f` نوع المتجه في ثلاثة أبعاد. مركّباته `.x` و`.y` و`.z`.
help-vec4f = `vec4f` نوع المتجه المكوّن من أربعة أعداد.
help-array = `array(a, b, c)` تصنع قائمة ثابتة الطول. وأول عناصرها `list[0]`.
help-abs = `abs(x)` القيمة المطلقة، أي `x` بلا إشارته.
help-acos = `acos(x)` الزاوية بالراديان، من 0 إلى π، التي جيب تمامها `x`. وهي غير معرّفة خارج الفترة من −1 إلى 1.
help-acosh = `acosh(x)` الدالة العكسية للدالة `cosh`.
help-all = `all(flags)` صواب حين تكون كل المركّبات صوابًا.
help-any = `any(flags)` صواب حين تكون مركّبة واحدة على الأقل صوابًا.
help-asin = `asin(x)` الزاوية بالراديان التي جيبها `x`. وهي غير معرّفة خارج الفترة من −1 إلى 1.
help-asinh = `asinh(x)` الدالة العكسية للدالة `sinh`.
help-atan = `atan(slope)` زاوية الميل بالراديان. ولزاوية متجه استعمل `atan2`.
help-atan2 = `atan2(y, x)` زاوية النقطة (x, y) بالراديان، من −π إلى π. لاحظ أن `y` يأتي أولًا.
help-atanh = `atanh(x)` الدالة العكسية للدالة `tanh`.
help-ceil = `ceil(x)` تقرّب إلى الأعلى.
help-clamp = `clamp(x, low, high)` تحصر `x` بين `low` و`high`.
help-cos = `cos(angle)` جيب التمام (جتا): كم تقطع شرقًا خطوة طولها 1 بتلك الزاوية. والزاوية بالراديان.
help-cosh = `cosh(x)` جيب التمام الزائدي.
help-cross = `cross(a, b)` المتجه العمودي على كليهما في ثلاثة أبعاد. وفي بُعدين استعمل `cross2`.
help-degrees = `degrees(angle)` تحوّل الراديان إلى درجات.
help-determinant = `determinant(m)` المحدِّد: كم مرة تكبّر المصفوفة المساحة أو الحجم.
help-distance = `distance(a, b)` المسافة بين نقطتين.
help-dot = `dot(a, b)` تضرب متجهين مركّبةً في مركّبة ثم تجمع النواتج.
help-exp = `exp(x)` العدد e مرفوعًا للأس `x`.
help-exp2 = `exp2(x)` العدد 2 مرفوعًا للأس `x`.
help-faceForward = `faceForward(n, ray, reference)` تعكس `n` إلا إذا كان الشعاع معاكسًا للمرجع.
help-floor = `floor(x)` تقرّب إلى الأسفل.
help-fma = `fma(a, b, c)` تساوي `a * b + c`.
help-fract = `fract(x)` ما يزيد به `x` على العدد الصحيح الذي تحته.
help-inverseSqrt = `inverseSqrt(x)` مقلوب الجذر التربيعي للعدد `x`.
help-length = `length(v)` طول المتجه.
help-log = `log(x)` اللوغاريتم الطبيعي.
help-log2 = `log2(x)` اللوغاريتم للأساس 2.
help-max = `max(a, b)` أكبر العددين.
help-min = `min(a, b)` أصغر العددين.
help-mix = `mix(a, b, t)` تنتقل من `a` إلى `b` حين ينتقل `t` من 0 إلى 1.
help-normalize = `normalize(v)` متجه له اتجاه `v` وطوله 1. وهو غير معرّف للمتجه الصفري.
help-pow = `pow(x, n)` العدد `x` مرفوعًا للأس `n`.
help-radians = `radians(angle)` تحوّل الدرجات إلى راديان.
help-reflect = `reflect(ray, n)` تعكس شعاعًا عن سطح متجه الوحدة العمودي عليه `n`.
help-refract = `refract(ray, n, ratio)` تكسر شعاعًا طوله 1 عند دخوله سطحًا.
help-round = `round(x)` أقرب عدد صحيح. ويُقرَّب النصف إلى العدد الزوجي.
help-saturate = `saturate(x)` تحصر `x` بين 0 و1.
help-select = `select(no, yes, condition)` تعطي `yes` إذا تحقق الشرط، وإلا أعطت `no`.
help-sign = `sign(x)` تعطي −1 أو 0 أو 1.
help-sin = `sin(angle)` الجيب (جا): كم تقطع شمالًا خطوة طولها 1 بتلك الزاوية. والزاوية بالراديان.
help-sinh = `sinh(x)` الجيب الزائدي.
help-smoothstep = `smoothstep(low, high, x)` تنتقل بنعومة من 0 إلى 1 حين ينتقل `x` من `low` إلى `high`.
help-sqrt = `sqrt(x)` الجذر التربيعي. وهو غير معرّف تحت 0.
help-step = `step(edge, x)` تعطي 0 تحت الحد، و1 ابتداءً منه.
help-tan = `tan(angle)` الظل (ظا): الميل عند زاوية بالراديان.
help-tanh = `tanh(x)` الظل الزائدي.
help-transpose = `transpose(m)` تبدّل صفوف المصفوفة بأعمدتها.
help-trunc = `trunc(x)` تحذف الجزء العشري.
help-PI = `PI` نصف دورة بالراديان، نحو 3.14159.
help-TAU = `TAU` دورة كاملة بالراديان، نحو 6.28319.
help-cross2 = `cross2(a, b)` تساوي `a.x * b.y - a.y * b.x`. وهي موجبة حين يقع `b` على يسار `a`.
help-direction = `direction(angle)` متجه الوحدة عند زاوية بالراديان.
help-rotated = `rotated(v, angle)` المتجه `v` بعد تدويره عكس عقارب الساعة بزاوية بالراديان.
help-heading_deg = `heading_deg(v)` زاوية `v` من الشرق بالدرجات، أكبر من −180 وحتى 180.
