//! The lessons as one course: their order, terms, search and engine cards.

use std::collections::HashSet;

use egui::{Key, accesskit::Role};
use sudut::{
    sandbox::progress::{Change, Store},
    text::markdown::Block,
};

use crate::support::{LESSONS, Window, lesson, open};

#[test]
fn no_lesson_leans_on_a_lesson_or_a_term_that_comes_later() {
    let count = format!("Each of the {} has", LESSONS.len());
    assert!(include_str!("../../README.md").contains(&count), "README.md should say: {count}");
    let (mut earlier, mut taught) = (HashSet::new(), HashSet::new());
    for lesson in LESSONS.iter() {
        let roots = &lesson.spec.builds_on;
        assert!(roots.iter().all(|id| earlier.contains(id.as_str())), "{} builds on {roots:?}", lesson.id);
        assert_eq!(roots.is_empty(), earlier.is_empty(), "{}: all but the first lesson need `builds_on`", lesson.id);
        earlier.insert(lesson.id.as_str());
        lesson.prose.terms().for_each(|(id, _)| assert!(taught.insert(id), "`{id}` is defined twice"));
        let spans = lesson.prose.sections.iter().flat_map(|section| &section.blocks).flat_map(Block::spans);
        for term in spans.filter_map(|span| span.term.as_deref()) {
            assert!(taught.contains(term), "{} uses `{term}` before it is taught", lesson.id);
        }
    }
}

#[test]
fn each_chapter_is_one_run_of_lessons() {
    let mut met = HashSet::new();
    for run in LESSONS.chunk_by(|a, b| a.spec.chapter == b.spec.chapter) {
        assert!(met.insert(&run[0].spec.chapter), "the `order` of a lesson near {} splits its chapter", run[0].id);
    }
}

#[test]
fn every_lesson_ends_with_its_calls_in_three_engines_and_their_traps() {
    for lesson in LESSONS.iter() {
        assert_eq!(
            lesson.spec.engines.keys().collect::<Vec<_>>(),
            ["godot", "unity", "glm"],
            "[engines] in {}",
            lesson.id
        );
        assert!(lesson.prose.section("engine").blocks.len() >= 2, "{} needs two traps under {{#engine}}", lesson.id);
    }
    let mut window = Window::showing(open("vector-angle"));
    window.click("Your engine");
    assert!(window.says(".dot(") && !window.says("Vector2.Dot("));
    window.click("Unity");
    assert!(window.says("Vector2.Dot("));
    window.click("Next lesson");
    assert_eq!(window.sandbox().lesson().id, "rotation");
}

#[test]
fn a_search_for_a_concept_leads_to_the_lesson_that_teaches_it() {
    for (query, id) in
        [("dot product", "vector-angle"), ("UV", "sprite-uv"), ("Mipmap", "texture-sampling"), ("snake", "snake")]
    {
        let mut window = Window::with_store([1440.0, 810.0], Store::default());
        window.fill_in("Search: dot product, UV, gravity…", query);
        assert!(!window.says("A fighter made of data") || id == "sprite-uv" || id == "snake");
        window.press(Key::Enter);
        assert_eq!(window.sandbox().lesson().id, id);
    }
    let mut window = Window::with_store([1440.0, 810.0], Store::default());
    window.fill_in("Search: dot product, UV, gravity…", "zebra");
    assert!(window.says("No lesson mentions “zebra”"));
}

#[test]
fn the_gallery_counts_what_is_done_and_offers_what_comes_next() {
    let mut store = Store::default();
    let first = lesson("first-rule");
    store.change(Change::Step { lesson: first.id.clone(), step: "any".to_owned() });
    for challenge in first.spec.challenges.keys() {
        store.change(Change::Solved { lesson: first.id.clone(), challenge: challenge.to_string() });
    }
    let mut window = Window::with_store([1440.0, 810.0], store);
    assert!(window.says(&format!("1 of {} lessons done", LESSONS.len())));
    window.click("Up next");
    assert_eq!(window.sandbox().lesson().id, "vector-basics");
    assert!(window.says("BUILDS ON"));
}

#[test]
fn a_term_is_defined_on_hover_with_the_lesson_that_it_is_from() {
    let cannon = lesson("cannon");
    let borrowed_term = |id: &str| {
        let mut spans = cannon.prose.section(id).blocks.iter().flat_map(Block::spans);
        spans.find_map(|span| Some((span, cannon.term(span.term.as_ref()?).filter(|term| term.lesson.0 != "cannon")?)))
    };
    let (step, (span, term)) = cannon.spec.steps.keys().find_map(|id| Some((id, borrowed_term(id)?))).unwrap();
    let mut window = Window::showing(crate::support::at_step("cannon", step));
    let origin = format!("From “{}”", term.lesson.1);
    assert!(!window.says(&origin));
    window.0.hover_at(window.rect(Role::Term, &span.text).center());
    window.0.run_steps(40);
    assert!(window.says(&origin));
}
