# What the rule compiler says. Code goes between backticks. The reader may never have programmed before.

problem-at-line = Line { $line }: { $problem }

## Limits

rule-too-long = This rule is longer than { $limit } KB. A rule is meant to be a few lines.
rule-too-tangled = This is too long or too deeply nested to follow. Split it up with a few `let` lines.
rule-too-big = This rule is too big to run. Use smaller arrays, or fewer calls inside calls.
rule-over-budget = This loop was stopped after { $budget } steps. Check that it can end, or give it fewer turns.
rule-unsupported = Rules cannot use `{ $name }`. They have numbers, vectors, matrices, arrays and the everyday maths functions.
rule-unsupported-type = Rules cannot hold this kind of value. Use numbers, vectors, matrices or arrays of a fixed size.

## Characters and punctuation

rule-blank = Fill in this blank: click it and type.
rule-unclosed = This `{ $bracket }` is never closed. Add a `{ $closer }` where it should end.
rule-unopened = This `{ $bracket }` has nothing to close. Remove it, or add its partner earlier.
rule-curly-quote = This curly quote probably came from a word processor. Rules have no text, so remove the quotes.
rule-quote = Rules have no text, only numbers and names. Remove the quotes.
rule-degree-sign = Code has no degree sign. To turn 45 degrees into radians, write `radians(45.0)`.
rule-not-radians = `{ $name }` is in degrees, but `{ $function }` takes radians. Write `{ $fix }`.
rule-no-direction = This changes every part of `{ $name }` by the same number, which is a diagonal. Multiply the number by a direction, or change one part, such as `{ $name }.x`.
rule-odd-space = This looks like a space but is a special one, probably pasted in. Type an ordinary space.
rule-odd-character = Rules cannot use the character `{ $character }`. Remove it.
rule-lookalike = Rules do not understand `{ $typed }`. Type `{ $plain }` instead.
rule-semicolon = This line needs a `;` at its end.
rule-wrong-ending = This line ends with `{ $typed }` where it needs a semicolon. Type `;` instead.
rule-decimal-comma = In code a decimal is written with a point, as in `1.5`. Two numbers make a vector with `vec2(1.0, 5.0)`.
rule-missing-operator = Something is missing between `{ $before }` and `{ $after }`. Add a semicolon, a comma or a sign such as `*`.
rule-missing-value = A value is missing after `{ $before }`. Add a number or a name.
rule-unexpected = `{ $found }` cannot come after `{ $before }`. Compare this line with the ones around it.
rule-outside-function = This is outside every function. Move it between the `{"{"}` and `{"}"}` of one.
rule-bad-number = This is not a number that WGSL can read. Write one like `2`, `0.5` or `1e-3`, and use `*` to multiply.

## Habits from other languages

rule-ternary = WGSL has no `a ? b : c`. Write `select(c, b, a)`, or use `if` and `else`.
rule-power = WGSL has no sign for a power. Write `x * x`, or `pow(x, 2.0)`.
rule-namespace = WGSL does not need `{ $prefix }` in front. Write just `{ $name }`.
rule-c-declaration = In WGSL a variable starts with `var` or `let`, not with `{ $typed }`. Write `{ $declaration }`.
rule-spelled = WGSL writes `{ $typed }` as `{ $plain }`.
rule-braces = The lines that `{ $keyword }` controls must go between `{"{"}` and `{"}"}`, even if there is only one.
rule-assign-in-condition = One `=` stores a value. To ask whether two things are equal, write `==`.
rule-increment = `{ $operator }` works only on whole numbers. Write `{ $fix }`.
rule-print = Rules cannot print. Give the value a name, as in `let check = speed;`, and it shows at the end of that line.
rule-for = A counting loop is written `for (var i = 0; i < 3; i++) {"{"} … {"}"}`, with `var`, brackets and two `;`.
rule-do = WGSL has no `do`. Write `while condition {"{"} … {"}"}`.
rule-else-if = To ask another question, write `else if`.
rule-function-form = A function starts like this: `fn twice(x: f32) -> f32 {"{"}`. Each input has a name, then its type.
rule-cast = To convert a number, write `f32(n)` or `i32(x)`.
rule-space-in-name = A name cannot have a space in it. Join the words, as in `my_speed`.
rule-split-name = A name cannot have a space in it. Write `{ $name }`.
rule-let-needs-value = A `let` gets its value at once, as in `let x = 1.0;`. For one that is set later, use `var x = 0.0;`.
rule-one-name-a-line = Each name needs a `let` or `var` of its own, ended by `;`.
rule-list = A vector is written `vec2(1.0, 2.0)`, and a list `array(1.0, 2.0)`.
rule-bare-vector = Brackets alone do not make a vector. Put `{ $name }` in front of them.
rule-prefix-increment = To add one, write `i += 1`. In WGSL, `++` and `--` come only after a name.
rule-compare-each = Each comparison needs both of its sides, as in `0.0 < x && x < 5.0`.
rule-remainder = The remainder is written `a % b`.
rule-new = WGSL has no `new`. Leave it out.
rule-method = In WGSL a function is not written after a dot. Put the value between its brackets, as in `length(v)`.
rule-call-brackets = A function needs round brackets: `{ $name }(x)`.
rule-implied-product = To multiply, write `{ $product }`.
rule-stray-semicolon = This `;` ends the `if` or the loop too early. Remove it.
rule-not-power = `^` is not a power: it compares the bits of whole numbers, so `2^3` is 1. Write `pow(2.0, 3.0)`.
rule-whole-division = `{ $a }/{ $b }` is { $result }, because dividing whole numbers drops the remainder. Write `{ $fix }`.

## Names

rule-unknown = Nothing is called `{ $name }` yet. To make it, write `let { $name } = …;` on an earlier line.
rule-unknown-variable = Nothing is called `{ $name }` yet. To make it, put `var` in front the first time.
rule-unknown-type = There is no type called `{ $name }`. A number is `f32`, and a vector is `vec2f` or `vec3f`.
rule-unknown-function = There is no function called `{ $name }`. Start typing a name to see which there are.
rule-unknown-near = Nothing is called `{ $name }`. Did you mean `{ $near }`?
rule-out-of-scope = `{ $name }` does not exist here. A name can be used only after its `let` or `var`, and inside the same braces.
rule-input-not-taken = To use `{ $name }`, add `{ $name }: { $wgsl_type }` between the brackets on this function's `fn` line.
rule-reserved = WGSL keeps the word `{ $name }` for itself. Choose another name, such as `my_{ $name }`.
rule-name-taken = The name `{ $name }` is already taken. Choose another one.
rule-shadows = `{ $name }` belongs to the scene, and this would make a second one that the scene never sees. To change it, write just `{ $name } = …;`.
rule-twice = `{ $name }` was already made. Choose another name. To change a `var`, write just `{ $name } = …;`.
rule-assign-let = `{ $name }` cannot change, because it is a `let` or an input. Use a `var` for a value that changes.
rule-assign-swizzle = Set one component at a time, as in `v.x = 1.0;`, or set the whole vector.
rule-read-only = `{ $name }` is a setting that the rule can read but not change. Use its control, or copy it into a `var`.
rule-needs-value = `{ $name }` needs a starting value, as in `var { $name } = 0.0;`.
rule-top-level-var = A `var` belongs inside a function. Out here, use `const`.
rule-const = This must be known before the rule runs, so it cannot use an input or a variable. In place of `const`, use `let`.

## Functions

rule-missing-function = The scene calls a function named `{ $name }`, and the rule has none.
rule-unknown-input = The scene has no input called `{ $name }`. Try: { $known }.
rule-input-type = The scene gives this input as `{ $name }: { $wgsl_type }`. Write it that way.
rule-recursion = In WGSL nothing may call or use itself. Use a loop instead.
rule-not-a-function = Here `{ $name }` is one of your values, so it cannot be called. Rename the value, or write `*` to multiply.
rule-argument-count = `{ $name }` was given the wrong number of values. { $help }
rule-argument-type = `{ $name }` was given the wrong kind of value. { $help }
rule-no-result = `{ $name }` gives nothing back, so it has no value to use. Call it on a line of its own.
rule-unused-result = `{ $name }` gives back an answer and changes nothing. Keep the answer, as in `x = { $name }(…);`.
rule-return = What this function returns must match the type after `->` on its first line, on every path through it.
rule-return-nothing = This function gives nothing back. To return a value, put its type after the inputs, as in `fn twice(x: f32) -> f32`.
rule-default-case = A `switch` needs a `default` case, even an empty one.
rule-break = `break` and `continue` work only inside a loop.

## Kinds of value

rule-wrong-type = This needs { $wanted } but is given { $got }. `length(v)` or `v.x` makes a number from a vector, `vec2(x, y)` makes a vector, and `f32(n)` makes a decimal.
rule-operands = This tries to combine { $left } with { $right }, which WGSL cannot do. Make them the same kind.
rule-whole-with-float = This mixes a whole number with a decimal one. A number typed with no point is whole, so write `2.0` for `2`, here or where the name was made. `f32(n)` converts one.
rule-condition = A condition must be true or false. Compare two things, as in `speed > 0.0`.
rule-components = The values between these brackets do not fit. `vec2` takes two numbers and `vec3` takes three.
rule-no-component = This value has no part called `{ $name }`. A `vec2` has `x` and `y`, a `vec3` also has `z`, and the length of either is `length(v)`.
rule-past-the-end = This asks for a part that is not there. A `vec2` has only `x` and `y`, and an array counts from 0.
rule-read-past-the-end = There is no item { $index } in this list, so the last one was used. A list of 3 has items 0, 1 and 2.
rule-index-type = A place in a list is a whole number. Convert with `i32(x)`.
rule-divide-by-zero = This divides by zero, which has no answer.
rule-not-a-number = The answer to this is undefined, or too large for a number to hold.
rule-mismatch = These values do not fit together. Check which are numbers, which are vectors and which are true or false.

type-number = a number
type-whole = a whole number
type-flag = true or false
type-vector = a vector of { $size } numbers
type-whole-vector = a vector of { $size } whole numbers
type-matrix = a matrix
type-array = an array
type-other = another kind of value

## Help on hover

help-fn = `fn name(inputs) {"{"} … {"}"}` is a function: some lines with a name. The scene calls them.
help-let = `let name = value;` gives a value a name. It cannot change afterwards.
help-var = `var name = value;` makes a variable, which later lines may change.
help-const = `const NAME = value;` names a value that is the same on every tick.
help-if = `if condition {"{"} … {"}"}` runs the lines in the braces only when the condition is true.
help-else = `else {"{"} … {"}"}` runs when the `if` before it did not.
help-for = `for (var i = 0; i < 4; i++) {"{"} … {"}"}` repeats its lines, counting with `i`.
help-while = `while condition {"{"} … {"}"}` repeats its lines as long as the condition is true.
help-loop = `loop {"{"} … {"}"}` repeats until it meets a `break`.
help-break = `break;` leaves a loop at once.
help-continue = `continue;` skips to a loop's next turn.
help-return = `return value;` ends a function and gives back its answer.
help-switch = `switch n {"{"} case 0 {"{"} … {"}"} default {"{"} … {"}"} {"}"}` picks one case by a whole number.
help-f32 = `f32` is a number with decimals, good to about 7 digits. `f32(n)` makes one from a whole number.
help-i32 = `i32` is a whole number. `i32(x)` drops the decimals of `x`.
help-u32 = `u32` is a whole number that is never negative.
help-bool = `bool` is `true` or `false`.
help-vec2 = `vec2(x, y)` makes a 2D vector.
help-vec3 = `vec3(x, y, z)` makes a 3D vector, or a colour from red, green and blue.
help-vec4 = `vec4(x, y, z, w)` makes a vector of four numbers, or a colour with alpha.
help-vec2f = `vec2f` is the type of a 2D vector. Its parts are `.x` and `.y`.
help-vec3f = `vec3f` is the type of a 3D vector. Its parts are `.x`, `.y` and `.z`.
help-vec4f = `vec4f` is the type of a vector of four numbers.
help-array = `array(a, b, c)` makes a list of fixed length. `list[0]` is its first item.
help-abs = `abs(x)` is `x` without its sign.
help-acos = `acos(x)` is the angle in radians, from 0 to π, whose cosine is `x`. It is undefined outside −1 to 1.
help-acosh = `acosh(x)` undoes `cosh`.
help-all = `all(flags)` is true when every component is.
help-any = `any(flags)` is true when at least one component is.
help-asin = `asin(x)` is the angle in radians whose sine is `x`. It is undefined outside −1 to 1.
help-asinh = `asinh(x)` undoes `sinh`.
help-atan = `atan(slope)` is the angle in radians of a slope. For the angle of a vector, use `atan2`.
help-atan2 = `atan2(y, x)` is the angle in radians of the point (x, y), from −π to π. Note that `y` comes first.
help-atanh = `atanh(x)` undoes `tanh`.
help-ceil = `ceil(x)` rounds up.
help-clamp = `clamp(x, low, high)` keeps `x` between `low` and `high`.
help-cos = `cos(angle)` is how far east a unit step at that angle goes. The angle is in radians.
help-cosh = `cosh(x)` is the hyperbolic cosine.
help-cross = `cross(a, b)` is the 3D vector at right angles to both. For 2D vectors, use `cross2`.
help-degrees = `degrees(angle)` turns radians into degrees.
help-determinant = `determinant(m)` is how much a matrix scales area or volume.
help-distance = `distance(a, b)` is how far apart two points are.
help-dot = `dot(a, b)` multiplies two vectors part by part and adds up the products.
help-exp = `exp(x)` is e to the power `x`.
help-exp2 = `exp2(x)` is 2 to the power `x`.
help-faceForward = `faceForward(n, ray, reference)` flips `n` unless the ray runs against the reference.
help-floor = `floor(x)` rounds down.
help-fma = `fma(a, b, c)` is `a * b + c`.
help-fract = `fract(x)` is the part of `x` above the whole number below it.
help-inverseSqrt = `inverseSqrt(x)` is 1 over the square root of `x`.
help-length = `length(v)` is how long a vector is.
help-log = `log(x)` is the natural logarithm.
help-log2 = `log2(x)` is the logarithm to base 2.
help-max = `max(a, b)` is the larger of the two.
help-min = `min(a, b)` is the smaller of the two.
help-mix = `mix(a, b, t)` goes from `a` to `b` as `t` goes from 0 to 1.
help-normalize = `normalize(v)` points the same way as `v` with length 1. It is undefined for a zero vector.
help-pow = `pow(x, n)` is `x` to the power `n`.
help-radians = `radians(angle)` turns degrees into radians.
help-reflect = `reflect(ray, n)` bounces a ray off a surface whose unit normal is `n`.
help-refract = `refract(ray, n, ratio)` bends a unit ray as it enters a surface.
help-round = `round(x)` is the nearest whole number. A half goes to the even one.
help-saturate = `saturate(x)` keeps `x` between 0 and 1.
help-select = `select(no, yes, condition)` is `yes` when the condition is true, and `no` otherwise.
help-sign = `sign(x)` is −1, 0 or 1.
help-sin = `sin(angle)` is how far north a unit step at that angle goes. The angle is in radians.
help-sinh = `sinh(x)` is the hyperbolic sine.
help-smoothstep = `smoothstep(low, high, x)` eases from 0 to 1 as `x` goes from `low` to `high`.
help-sqrt = `sqrt(x)` is the square root. It is undefined below 0.
help-step = `step(edge, x)` is 0 below the edge and 1 from there on.
help-tan = `tan(angle)` is the slope at an angle in radians.
help-tanh = `tanh(x)` is the hyperbolic tangent.
help-transpose = `transpose(m)` swaps a matrix's rows and columns.
help-trunc = `trunc(x)` drops the decimals.
help-PI = `PI` is half a turn in radians, about 3.14159.
help-TAU = `TAU` is a whole turn in radians, about 6.28319.
help-cross2 = `cross2(a, b)` is `a.x * b.y - a.y * b.x`. It is positive when `b` lies to the left of `a`.
help-direction = `direction(angle)` is the unit vector at an angle in radians.
help-rotated = `rotated(v, angle)` is `v` turned anticlockwise by an angle in radians.
help-heading_deg = `heading_deg(v)` is the angle of `v` from east in degrees, above −180 up to 180.
