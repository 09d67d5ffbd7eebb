//! Beginners' mistakes get the right place, plain words and, where it is certain, a fix.

use glam::Vec2;
use sudut::{
    lesson::format::Task,
    rule::{Problem, Rule, TICK_BUDGET, Values, lexer},
};

use crate::support::{LESSONS, compile};

fn globals() -> Values {
    Values::default().with("position", Vec2::ZERO)
}

fn whole(line: &str) -> String {
    format!("fn main(angle: f32, speed: f32) {{\n    var x = 1.0;\n    {line}\n    position.x += x;\n}}")
}

fn attempt(source: &str) -> Result<Rule, Problem> {
    compile(source, &Values::default().with("angle", 0.0).with("speed", 0.0), &globals(), TICK_BUDGET)
}

/// The line, what is underlined, and words that the message must have.
const MISTAKES: &[(&str, &str, &str)] = &[
    ("x = sing(angle);", "sing", "Did you mean `sin`?"),
    ("x = sped;", "sped", "Did you mean `speed`?"),
    ("x = lerp(x, speed, 0.5);", "lerp", "Did you mean `mix`?"),
    ("x = speed^2;", "^", "`pow(x, 2.0)`"),
    ("x = speed ^ angle;", "^", "`pow(x, 2.0)`"),
    ("x = speed ** 2.0;", "**", "`pow(x, 2.0)`"),
    ("x = speed", "speed", "needs a `;`"),
    ("let y = sin(angle)", ")", "needs a `;`"),
    ("x = speed > 1.0 ? 1.0 : 2.0;", "?", "`select(c, b, a)`"),
    ("if x = speed { x = 2.0; }", "=", "write `==`"),
    ("if (x = speed) { x = 2.0; }", "=", "write `==`"),
    ("if (x > 1.0) x = 2.0;", "if", "between `{` and `}`"),
    ("x++;", "x++", "`x += 1.0`"),
    ("float y = 1;", "float y", "`var y: f32`"),
    ("x = Math.cos(angle);", "Math.cos", "Write just `cos`"),
    ("x = position;", "x = position", "needs a number but is given a vector of 2 numbers"),
    ("let y: f32 = position;", "y", "needs a number but is given a vector of 2 numbers"),
    ("let target = 1.0;", "target", "keeps the word `target`"),
    ("x = “5”;", "“", "word processor"),
    ("x = 5.0 − speed;", "−", "Type `-`"),
    ("x = 2 speed;", "speed", "a sign such as `*`"),
    ("x = 1,5;", ",", "written with a point"),
    ("position = vec2(speed, 0,5);", ",", "written with a point"),
    ("position = vec2(1,5, 0,5);", ",", "written with a point"),
    ("x = sin(0,5);", ",", "written with a point"),
    ("position = vec2(1,2,3);", "vec2(1,2,3)", "takes two numbers"),
    ("position += (speed, angle);", "(", "Put `vec2` in front"),
    ("let v = (1.0, max(x, 2.0), 3.0) * x;", "(", "Put `vec3` in front"),
    ("x = speed:", ":", "Type `;`"),
    ("x = speed,", ",", "Type `;`"),
    ("let top_speed = 2.0; x = top speed;", "top speed", "Write `top_speed`"),
    ("var top_speed = 2.0; top speed = x;", "top speed", "Write `top_speed`"),
    ("x = sin(angle;", "(", "never closed"),
    ("x = ;", ";", "A value is missing"),
    ("x = ___;", "___", "Fill in this blank"),
    ("speed = 2.0;", "speed", "cannot change"),
    ("let position = vec2(1.0);", "position", "belongs to the scene"),
    ("x = position.z;", "z", "`x` and `y`"),
    ("x = atan2(speed);", "atan2", "wrong number of values"),
    ("var n = 0; x = n * speed;", "n * speed", "mixes a whole number"),
    ("if speed { x = 1.0; }", "if speed { x = 1.0; }", "true or false"),
    ("let v = vec2(1, 2); position += v;", "position", "write `2.0` for `2`"),
    ("var total = 0; total += speed;", "total", "write `2.0` for `2`"),
    ("var s = 4; s *= 0.5;", "s", "write `2.0` for `2`"),
    ("for (let i = 0; i < 3; i++) { x += 1.0; }", "for", "with `var`"),
    ("for (var i = 0, i < 3, i++) { x += 1.0; }", "for", "two `;`"),
    ("for i in range(3) { x += 1.0; }", "for", "A counting loop"),
    ("x = position[2];", "x = position[2];", "not there"),
    ("return speed;", "return speed;", "gives nothing back"),
    ("if speed > 1.0 { x = 2.0;", "{", "never closed"),
    ("/* a note", "/*", "`*/`"),
    ("if x !== speed { x = 2.0; }", "!==", "as `!=`"),
    ("if x => speed { x = 2.0; }", "=>", "as `>=`"),
    ("if x === speed { x = 2.0; }", "===", "as `==`"),
    ("if 0.0 < x < 5.0 { x = 2.0; }", "<", "both of its sides"),
    ("if x == 1.0 || 2.0 { x = 2.0; }", "||", "both of its sides"),
    ("if not (x > 1.0) { x = 2.0; }", "not", "as `!`"),
    ("If x > 1.0 { x = 2.0; }", "If", "as `if`"),
    ("if x > 1.0; { x = 2.0; }", ";", "too early"),
    ("if x > 1.0 { x = 2.0; }; else { x = 3.0; }", ";", "too early"),
    ("if x > 1.0 { x = 2.0; } else x = 3.0;", "else", "between `{` and `}`"),
    ("x = 1.0 if speed > 0.0 else 2.0;", "if", "`select(c, b, a)`"),
    ("let a = 1.0, b = 2.0;", ",", "of its own"),
    ("let v = [1.0, 2.0];", "=", "`vec2(1.0, 2.0)`"),
    ("Vector2 v = position;", "Vector2 v", "`var v`"),
    ("x = position.length();", "length", "`length(v)`"),
    ("console.log(x);", "console", "cannot print"),
    ("x = Mathf.Sin(angle);", "Mathf.Sin", "Write just `sin`"),
    ("x = Math.random();", "Math.", "no function called `random`"),
    ("x = (float)angle;", "(", "`f32(n)`"),
    ("x = sin angle;", "sin", "`sin(x)`"),
    ("x = 2speed;", "2speed", "`2 * speed`"),
    ("x = 4.0F;", "4.0F", "as `4.0`"),
    ("y = 5.0;", "y", "put `var` in front"),
    ("x = len(position);", "len", "Did you mean `length`?"),
    ("normalize(position);", "normalize", "Keep the answer"),
    ("const c = speed;", "speed", "use `let`"),
    ("x = array(1.0, 2.0)[speed];", "array(1.0, 2.0)[speed]", "`i32(x)`"),
    ("x = sqrt(-1.0);", "sqrt", "undefined"),
    ("x = acos(2.0);", "acos", "undefined"),
    ("x = select(x > 0.0, 1.0, 2.0);", "x > 0.0", "`select(no, yes, condition)`"),
    ("main(angle, speed);", "main", "itself"),
    ("x = 1e40;", "1e40", "too large"),
    ("x = dpdx(speed);", "dpdx", "cannot use `dpdx`"),
    ("discard;", "discard", "cannot use `discard`"),
];

#[test]
fn each_mistake_is_underlined_on_its_line_and_explained() {
    let wrong: Vec<String> = (MISTAKES.iter())
        .filter_map(|&(line, underlined, words)| {
            let source = whole(line);
            let problem = attempt(&source).expect_err(line);
            let found = &source[problem.span.clone()];
            let is_right = problem.line == 3 && found == underlined && problem.to_string().contains(words);
            (!is_right).then(|| format!("{line}\n    at `{found}`: {problem}"))
        })
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn taking_the_offered_fixes_gives_a_rule_that_compiles() {
    let mut fixed = 0;
    for (line, ..) in MISTAKES {
        let mut source = whole(line);
        if attempt(&source).unwrap_err().fix.is_some() {
            // Quotes come in pairs.
            for _ in 0..2 {
                source = attempt(&source).err().and_then(|problem| problem.mend(&source)).unwrap_or(source);
            }
            assert!(attempt(&source).is_ok(), "{source}");
            fixed += 1;
        }
    }
    assert!(fixed >= 12);
}

#[test]
fn legal_code_that_misleads_is_flagged() {
    let flagged = |line: &str| {
        attempt(&whole(line))
            .unwrap()
            .warnings()
            .iter()
            .map(|warning| whole(line)[warning.span.clone()].to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(flagged("x = 1/2 * speed;"), ["1/2"]);
    assert_eq!(flagged("x = speed * (3 / 4);"), ["3 / 4"]);
    assert_eq!(flagged("x = 2^3;"), ["^"]);
    for line in ["position += speed;", "let s = 2.0; position -= s * x;", "position = position + cos(angle) * speed;"] {
        assert_eq!(flagged(line), ["position"], "{line}");
    }
    assert_eq!(flagged("var velocity = position; velocity -= speed;"), ["velocity"]);
    let harmless = [
        "x = speed * 1/2;",
        "x = 4/2;",
        "x = 1.0/2;",
        "// 1/2",
        "position += vec2(speed);",
        "position += direction(angle) * speed;",
        "position *= speed;",
        "position.y += speed;",
        "position += 0.5;",
        "position = floor(position) + 0.5;",
        "position = position * x + speed;",
        "let corner = position + speed;",
        "var color = vec3(x); color += speed;",
        "var velocity = x; velocity += speed;",
    ];
    for harmless in harmless {
        assert!(flagged(harmless).is_empty(), "{harmless}");
    }
}

#[test]
fn no_built_in_rule_or_right_answer_gets_a_warning() {
    for lesson in LESSONS.iter() {
        assert_eq!(lesson.rule().warnings(), [], "{}", lesson.id);
        for (id, challenge) in &lesson.spec.challenges {
            let (Task::Code(code), Some(patch)) = (&challenge.task, &challenge.setup.patch) else { continue };
            for answer in &code.also_right {
                let rule = lesson.compile(&patch.with(answer, lesson.rule().source())).unwrap();
                assert_eq!(rule.warnings(), [], "{} {id}", lesson.id);
            }
        }
    }
}

#[test]
fn an_unclosed_if_is_found_with_no_indentation_to_go_by() {
    for after in ["", "\nfn other() {\n}"] {
        let source = format!("fn main(speed: f32) {{\nif true {{\n}}\nif speed > 1.0 {{\nposition.x = 1.0;\n}}{after}");
        assert_eq!(attempt(&source).unwrap_err().line, 4);
    }
    assert_eq!(attempt("fn main() {\n    if true {\n    }\n").unwrap_err().line, 1);
}

#[test]
fn an_endless_loop_is_stopped_at_its_line_and_writes_nothing() {
    for endless in [
        "loop { position.y += 1.0; }",
        "while x > 0.0 { x += 1.0; }",
        "for (var i = 0; i < 2000000000; i++) { x += 1.0; }",
    ] {
        let mut values = globals();
        let problem = attempt(&whole(endless)).unwrap().call("main", &mut values, None).unwrap_err();
        assert_eq!((problem.line, problem.message.id.as_ref(), values), (3, "rule-over-budget", globals()));
    }
}

#[test]
fn an_enormous_rule_is_refused_before_it_can_use_the_memory_or_the_stack() {
    let doubling: String =
        (1..40).map(|n| format!("fn g{n}(x: f32) -> f32 {{ return g{0}(x) + g{0}(x + 1.0); }}\n", n - 1)).collect();
    let chain: String = (1..600).map(|n| format!("fn g{n}(x: f32) -> f32 {{ return g{}(x); }}\n", n - 1)).collect();
    let with_calls =
        |call: &str, functions: &str| format!("{}\nfn g0(x: f32) -> f32 {{ return x; }}\n{functions}", whole(call));
    let cases = [
        (whole("var big: array<f32, 200000000>; big[0] = x;"), "rule-too-big"),
        (whole("var big: array<array<vec4f, 4000>, 4000>; big[0][0].x = x;"), "rule-too-big"),
        (whole("let big = array<f32, 200000000>(); x = big[i32(x)];"), "rule-too-big"),
        (
            whole("x = 2.0;")
                + &(1..30).rev().map(|n| format!("const a{n} = array(a{0}, a{0});", n - 1)).collect::<String>()
                + "const a0 = 1.0;",
            "rule-too-big",
        ),
        (with_calls("x = g39(x);", &doubling), "rule-too-big"),
        (with_calls("x = g599(x);", &chain), "rule-too-big"),
        (whole(&format!("x = x{};", " + x".repeat(5000))), "rule-too-tangled"),
        (whole(&format!("x = {}x{};", "(".repeat(150), ")".repeat(150))), "rule-too-tangled"),
        (whole(&format!("x = x{};", " + x".repeat(100_000))), "rule-too-long"),
    ];
    for (source, id) in cases {
        assert_eq!(attempt(&source).unwrap_err().message.id, id, "{}", &source[..100]);
    }
}

#[test]
fn no_slip_of_the_keyboard_panics_or_shows_the_compilers_own_words() {
    const SLIPS: &[&str] = &[
        "",
        ";",
        "(",
        ")",
        "{",
        "}",
        ",",
        "=",
        "-",
        "*",
        "1",
        "0.5",
        "x",
        "let",
        "true",
        "vec2(1.0)",
        "é",
        "\n",
        "/*",
        ".",
        "[0]",
        "&",
    ];
    let mut random = fastrand::Rng::with_seed(3);
    for lesson in LESSONS.iter() {
        let source = lesson.rule().source();
        let tokens = lexer::code(source);
        for _ in 0..120 {
            let (token, mut text) = (random.choice(&tokens).unwrap(), source.to_owned());
            let slip = if random.bool() { random.choice(SLIPS).unwrap() } else { random.choice(&tokens).unwrap().text };
            text.replace_range(token.span(), slip);
            let Err(problem) = lesson.compile(&text) else { continue };
            let said = problem.to_string();
            assert!(
                text.get(problem.span.clone()).is_some() && problem.line <= text.lines().count() + 1,
                "{said}\n{text}"
            );
            for jargon in ["Expression", "Abstract", "naga", "sudut_", "Handle", "rule-", "{$"] {
                assert!(!said.contains(jargon), "{said}\n{text}");
            }
        }
    }
}
