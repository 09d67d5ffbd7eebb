//! Walks every lesson.

use sudut::{
    lesson::{self, Lesson, Moment},
    rule::{Value, Values},
    sandbox::{Sandbox, progress::Store},
    sim::{Keys, Param, ParamKind},
    text::{markdown::Block, math},
};

use crate::support::{LESSONS, Window, between};

/// A lesson's every step, bug and challenge.
fn pages(lesson: &std::sync::Arc<Lesson>) -> Vec<(String, Sandbox)> {
    let entered = |id: &str, enter: &dyn Fn(&mut Sandbox)| {
        let mut sandbox = Sandbox::new(lesson.clone());
        enter(&mut sandbox);
        (id.to_owned(), sandbox)
    };
    let steps =
        lesson.spec.steps.keys().enumerate().map(|(index, id)| entered(id, &|sandbox| sandbox.enter_step(index)));
    let bugs =
        lesson.spec.bugs.keys().enumerate().map(|(index, id)| entered(id, &|sandbox| sandbox.enter_bug(index, true)));
    let challenges = lesson
        .spec
        .challenges
        .keys()
        .enumerate()
        .map(|(index, id)| entered(id, &|sandbox| sandbox.enter_challenge(index, 0)));
    steps.chain(bugs).chain(challenges).collect()
}

/// The lowest and highest that a param's control offers.
fn extremes(param: &Param) -> Vec<Value> {
    let filled = |number: f32| Value::from_components(&vec![number; param.default.components().len()]);
    match (&param.default, param.range) {
        (Value::Text(_), _) => param.choices.iter().cloned().map(Value::Text).collect(),
        (Value::Flag(_), _) => vec![false.into(), true.into()],
        (Value::List(_), _) => Vec::new(),
        (_, Some(range)) => range.map(filled).to_vec(),
        _ if param.kind == ParamKind::Color => vec![filled(0.0), filled(1.0)],
        _ => param.limits.map_or(vec![-1e9, 0.0, 1e9], Vec::from).into_iter().map(filled).collect(),
    }
}

#[test]
fn every_page_of_every_lesson_draws_with_its_labels_apart() {
    let mut window = Window::with_store([1024.0, 640.0], Store::default());
    for lesson in LESSONS.iter() {
        for (id, mut sandbox) in pages(lesson) {
            // Every hint, and then the solution.
            (0..4).for_each(|_| sandbox.take_hint());
            window.show(sandbox);
            let place = format!("{} {id}", lesson.id);
            assert!(window.says(&lesson.prose.section(&id).title), "{place}");
            let picture = window.sandbox().picture(None);
            assert!(
                picture.seen.fault.is_none() && picture.drawing.panes.iter().all(|pane| !pane.items.is_empty()),
                "{place}"
            );
            let boxes: Vec<_> = window.0.state().sheet().unwrap().text_boxes().collect();
            for (index, rect) in boxes.iter().enumerate() {
                assert!(
                    boxes[..index].iter().all(|other| !other.shrink(0.5).intersects(*rect)),
                    "{place}: text overlaps at {rect}"
                );
            }
        }
    }
}

#[test]
fn every_lesson_is_complete_and_passes_its_own_check() {
    for lesson in LESSONS.iter() {
        assert_eq!(lesson::check(lesson).iter().map(ToString::to_string).collect::<Vec<_>>(), [""; 0]);
        let kinds: std::collections::HashSet<_> =
            lesson.spec.challenges.values().map(|challenge| challenge.task.kind()).collect();
        assert!(
            lesson.spec.challenges.len() >= 3 && kinds.len() > 1,
            "{} needs three challenges, of two kinds",
            lesson.id
        );
        assert!(!lesson.spec.bugs.is_empty(), "{} needs a classic bug", lesson.id);
    }
}

#[test]
fn rewinding_and_replaying_gives_the_same_state_bit_for_bit() {
    // Debug text tells every two floats apart, and takes in the scene's own state.
    let state = |sandbox: &Sandbox| format!("{:?} {:?}", sandbox.timeline().world().values, sandbox.readouts());
    for lesson in LESSONS.iter() {
        let (mut random, mut sandbox) = (fastrand::Rng::with_seed(5), Sandbox::new(lesson.clone()));
        sandbox.enter_step(usize::MAX);
        sandbox.restart();
        let sliders: Vec<_> =
            lesson.spec.params.iter().filter_map(|(name, param)| Some((name, param.range?, param.step?))).collect();
        assert!(!sliders.is_empty(), "{} needs a param with a `range` and a `step`", lesson.id);
        let mut states = Vec::new();
        for tick in 0..200 {
            if random.u8(..20) == 0 {
                let (name, [low, high], step) = *random.choice(&sliders).unwrap();
                sandbox
                    .set(name, ((between(&mut random, low, high) / step).round() * step).clamp(low, high).into())
                    .unwrap();
                sandbox.hold(Keys::named(random.choice(["Left", "Up", "Right", "Space"]).unwrap()).unwrap());
            }
            if tick == 90 {
                sandbox.edit(sandbox.draft().text.replacen(";\n", " * 1.01;\n", 1));
                assert!(sandbox.is_edited() && sandbox.draft().problem.is_none(), "{}", lesson.id);
            }
            states.push(state(&sandbox));
            sandbox.run(1);
        }
        assert!(states[0] != states[199], "nothing in {} changed", lesson.id);
        for tick in [0, 199, 60, 59, 61, 90, 89, 120, 7] {
            sandbox.seek(tick);
            assert_eq!(state(&sandbox), states[tick as usize], "{} at {tick}", lesson.id);
        }
        for expected in &states[8..] {
            sandbox.run(1);
            assert_eq!(&state(&sandbox), expected, "{}", lesson.id);
        }
    }
}

#[test]
fn every_param_at_both_ends_stays_finite_or_says_undefined() {
    let mut window = Window::with_store([1024.0, 640.0], Store::default());
    for lesson in LESSONS.iter() {
        for (name, value) in lesson
            .spec
            .params
            .iter()
            .flat_map(|(name, param)| extremes(param).into_iter().map(move |value| (name, value)))
        {
            let place = format!("{} {name} = {value:?}", lesson.id);
            let mut sandbox = Sandbox::new(lesson.clone());
            lesson.spec.overlays.iter().for_each(|overlay| sandbox.switch_overlay(overlay, true).unwrap());
            sandbox.set(name, value).unwrap_or_else(|fault| panic!("{place}: {fault}"));
            sandbox.run(3);
            let picture = sandbox.picture(None);
            let is_finite = picture.seen.values.iter().all(|(_, value)| value.is_defined());
            assert!(is_finite || picture.drawing.notices.iter().any(|notice| notice.contains("undefined")), "{place}");
            assert!(!formulas(lesson, &picture.seen.values).contains("NaN"), "{place}");
            window.0.state_mut().show(sandbox);
            window.0.step();
            assert!(!window.says("NaN,") && !window.says("gives NaN") && !window.says("inf"), "{place}");
        }
    }
}

fn formulas(lesson: &Lesson, values: &Values) -> String {
    let blocks = lesson.prose.sections.iter().flat_map(|section| &section.blocks);
    blocks
        .filter_map(|block| {
            if let Block::Formula(template) = block {
                Some(math::fill(template, &Moment { lesson, values }))
            } else {
                None
            }
        })
        .collect()
}
