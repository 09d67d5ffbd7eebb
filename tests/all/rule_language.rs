//! What rules compute, against glam and against the WGSL standard's own special cases.

use glam::{Mat3, Mat4, Vec2, Vec3, vec2};
use sudut::rule::{Expression, TICK_BUDGET, Value, Values, first_undefined, name_locals, vocabulary};

use crate::support::{any_vec3, compile};

fn evaluate(source: &str, values: &Values) -> Value {
    Expression::new(source).try_value(values).unwrap_or_else(|fault| panic!("{source}: {fault}"))
}

fn trace(body: &str) -> Vec<sudut::rule::Event> {
    let (inputs, mut events) = (Values::default().with("x", 2.0), Vec::new());
    let rule = compile(&format!("fn main(x: f32) {{\n{body}\n}}"), &inputs, &Values::default(), TICK_BUDGET).unwrap();
    rule.call("main", &mut inputs.clone(), Some(&mut events)).unwrap();
    events
}

#[test]
fn vector_and_matrix_maths_agrees_with_glam() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let [a, b, c] = [(); 3].map(|()| any_vec3(&mut random, 2.0));
        let (m, values) = (Mat3::from_cols(a, b, c), Values::default().with("a", a).with("b", b).with("c", c));
        let big = Mat4::from_cols(a.extend(1.0), b.extend(2.0), c.extend(3.0), (a * b).extend(4.0));
        let cases: [(&str, Value); 13] = [
            ("cross(a, b)", a.cross(b).into()),
            ("normalize(a)", a.normalize().into()),
            ("distance(a, b)", a.distance(b).into()),
            ("reflect(a, normalize(b))", a.reflect(b.normalize()).into()),
            ("refract(normalize(a), normalize(b), 1.3)", a.normalize().refract(b.normalize(), 1.3).into()),
            ("mix(a, b, c.x)", a.lerp(b, c.x).into()),
            ("mat3x3(a, b, c) * a", (m * a).into()),
            ("a * mat3x3(a, b, c)", (m.transpose() * a).into()),
            ("(mat3x3(a, b, c) * transpose(mat3x3(a, b, c)))[2]", (m * m.transpose()).z_axis.into()),
            ("determinant(mat4x4(vec4(a, 1), vec4(b, 2), vec4(c, 3), vec4(a * b, 4)))", big.determinant().into()),
            ("cross2(a.xy, b.xy)", a.truncate().perp_dot(b.truncate()).into()),
            ("rotated(a.xy, c.x)", Vec2::from_angle(c.x).rotate(a.truncate()).into()),
            ("heading_deg(a.xy)", a.truncate().to_angle().to_degrees().into()),
        ];
        for (source, expected) in cases {
            let (got, expected) = (evaluate(source, &values).components(), expected.components());
            assert!(
                got.len() == expected.len()
                    && got.iter().zip(&expected).all(|(got, expected)| (got - expected).abs() < 1e-3),
                "{source}: {got:?}, not {expected:?}"
            );
        }
    }
}

#[test]
fn whole_numbers_follow_the_standard_at_the_edges() {
    let values = Values::default()
        .with("zero", 0_i64)
        .with("seven", 7_i64)
        .with("least", i64::from(i32::MIN))
        .with("huge", 1e20);
    let cases = [
        ("seven / zero", 7),
        ("seven % zero", 0),
        ("-seven / 2", -3),
        ("-seven % 3", -1),
        ("least / (zero - 1)", i32::MIN),
        ("least - 1", i32::MAX),
        ("i32(huge)", i32::MAX),
        ("array(1, 2, 3)[seven]", 3),
    ];
    for (source, expected) in cases {
        assert_eq!(evaluate(source, &values), Value::Integer(expected.into()), "{source}");
    }
}

#[test]
fn an_undefined_value_is_never_turned_into_a_plausible_one() {
    let values = Values::default().with("nan", f32::NAN).with("zero", Vec2::ZERO);
    for source in [
        "min(nan, 1.0)",
        "min(1.0, nan)",
        "max(nan, 1.0)",
        "max(1.0, nan)",
        "clamp(nan, -1.0, 1.0)",
        "saturate(nan)",
        "sign(nan)",
        "heading_deg(zero)",
    ] {
        assert!(!evaluate(source, &values).is_defined(), "{source}");
    }
}

#[test]
fn every_let_is_a_named_value_even_a_constant_or_a_copy() {
    let mut values = Values::default();
    name_locals(
        &trace(
            "let five = 5.0;\nlet y = x;\nlet z = y;\nvar v = vec2(1.0, 2.0);\nv *= z;\nif x < 0.0 { let unseen = 1.0; }",
        ),
        &mut values,
    );
    assert_eq!(values, Values::default().with("five", 5.0).with("y", 2.0).with("z", 2.0).with("v", vec2(2.0, 4.0)));
}

#[test]
fn a_variable_keeps_its_named_value_when_one_part_of_it_is_set() {
    let mut values = Values::default();
    name_locals(&trace("var v = vec2(1.0, 2.0);\nv.x = 7.0;"), &mut values);
    assert_eq!(values.vec2("v"), vec2(7.0, 2.0));
}

#[test]
fn an_outer_name_keeps_its_named_value_when_an_inner_one_hides_it() {
    let mut values = Values::default();
    name_locals(
        &trace("{ let a = 0.0; }\nvar a = 1.0;\n{ var a = 2.0; a = 3.0; }\nif x > 0.0 { a += 10.0; }"),
        &mut values,
    );
    assert_eq!(values.number("a"), 11.0);
}

#[test]
fn pointers_and_long_tables_are_legal() {
    let mut values = Values::default();
    let table = format!("array({})", vec!["0.5"; 300].join(", "));
    name_locals(&trace(&format!("var a = 1.0;\nlet p = (&a);\nlet q = p;\n*q += {table}[i32(x)];")), &mut values);
    assert_eq!(values.number("a"), 1.5);
}

#[test]
fn an_index_past_the_end_is_reported() {
    let events = trace("var sum = 0.0;\nfor (var i = 0; i <= 2; i++) {\nsum += array(x, x)[i];\n}");
    let warning = sudut::rule::first_past_the_end(&events, "1\n2\n3\n4").unwrap();
    assert!(warning.to_string().starts_with("Line 4: There is no item 2"), "{warning}");
}

#[test]
fn a_trace_follows_the_branch_that_ran_and_blames_the_first_undefined_line() {
    let events = trace("if x > 1.0 && x < 3.0 {\nlet a = sqrt(-x);\nlet b = a + 1.0;\n} else {\nlet c = 1.0;\n}");
    assert_eq!(events.iter().map(|event| event.line).collect::<Vec<_>>(), [2, 3, 4]);
    assert_eq!(events[0].value, Value::Flag(true));
    assert_eq!(first_undefined(&events).map(|event| (event.line, event.name())), Some((3, Some("a"))));
}

#[test]
fn expressions_may_use_names_that_wgsl_keeps_for_itself() {
    let values = Values::default().with("target", Vec3::X).with("dot", 2.0);
    assert_eq!(evaluate("dot(target, target) * dot", &values), Value::Number(2.0));
}

#[test]
fn every_function_that_is_offered_has_help() {
    for word in vocabulary::BUILT_INS.iter().chain(vocabulary::HELPERS) {
        assert!(vocabulary::help(word).is_some_and(|help| help.to_string().contains(word)), "{word}");
    }
}
