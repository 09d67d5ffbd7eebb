//! Shared set-up.

use std::sync::{Arc, LazyLock};

use egui::{Pos2, Vec2, accesskit::Role};
use egui_kittest::{Harness, kittest::Queryable as _};
use sudut::{
    app::App,
    lesson::{self, Lesson, Source},
    rule::{Interface, Problem, Rule, Value, Values},
    sandbox::{Sandbox, progress::Store},
};

pub static LESSONS: LazyLock<Vec<Arc<Lesson>>> = LazyLock::new(|| lesson::load_all(Source::built_in()).unwrap());

pub fn lesson(id: &str) -> Arc<Lesson> {
    LESSONS.iter().find(|lesson| lesson.id == id).unwrap().clone()
}

pub fn open(id: &str) -> Sandbox {
    Sandbox::new(lesson(id))
}

pub fn at_step(id: &str, step: &str) -> Sandbox {
    let mut sandbox = open(id);
    sandbox.enter_step(sandbox.lesson().spec.steps.get_index_of(step).unwrap());
    sandbox.set_playing(false);
    sandbox
}

pub fn at_challenge(id: &str, challenge: &str) -> Sandbox {
    let mut sandbox = open(id);
    sandbox.enter_challenge(sandbox.lesson().spec.challenges.get_index_of(challenge).unwrap(), 0);
    sandbox.set_playing(false);
    sandbox
}

pub fn values(sandbox: &Sandbox) -> Values {
    sandbox.readouts().unwrap()
}

pub fn choose(sandbox: &mut Sandbox, name: &str, choice: &str) {
    sandbox.set(name, Value::Text(choice.into())).unwrap();
}

/// Edits the rule as a learner would, by changing one piece of it.
pub fn replace(sandbox: &mut Sandbox, old: &str, new: &str) {
    let text = &sandbox.draft().text;
    assert!(text.contains(old), "the rule has no `{old}`");
    sandbox.edit(text.replacen(old, new, 1));
}

/// A rule with one function, `main`.
pub fn compile(source: &str, inputs: &Values, globals: &Values, budget: u32) -> Result<Rule, Problem> {
    let functions = vec![("main".into(), inputs.clone())];
    Rule::compile(source, &Arc::new(Interface { functions, globals: globals.clone(), budget, ..Interface::default() }))
}

pub fn between(random: &mut fastrand::Rng, low: f32, high: f32) -> f32 {
    low + random.f32() * (high - low)
}

pub fn any_vec3(random: &mut fastrand::Rng, reach: f32) -> glam::Vec3 {
    glam::Vec3::from_array([(); 3].map(|()| between(random, -reach, reach)))
}

#[track_caller]
pub fn assert_near(got: f32, expected: f32, tolerance: f32) {
    assert!((got - expected).abs() <= tolerance, "{got} is not within {tolerance} of {expected}");
}

pub const PHONE: [f32; 2] = [390.0, 844.0];

/// The real app in a pretend window.
pub struct Window(pub Harness<'static, App>);

impl Window {
    pub fn with_store(size: [f32; 2], store: Store) -> Self {
        let harness = Harness::builder().with_size(size).with_step_dt(1.0 / 60.0).with_max_steps(200);
        let mut window = Self(harness.build_eframe(|context| App::new(&context.egui_ctx, LESSONS.clone(), store)));
        window.settle();
        window
    }

    pub fn showing(sandbox: Sandbox) -> Self {
        Self::sized([1440.0, 1000.0], sandbox)
    }

    pub fn sized(size: [f32; 2], sandbox: Sandbox) -> Self {
        let mut window = Self::with_store(size, Store::default());
        window.show(sandbox);
        window
    }

    pub fn show(&mut self, sandbox: Sandbox) {
        self.0.state_mut().show(sandbox);
        self.settle();
    }

    pub fn settle(&mut self) {
        self.0.run_steps(3);
    }

    pub fn sandbox(&mut self) -> &mut Sandbox {
        self.0.state_mut().sandbox().unwrap()
    }

    pub fn values(&mut self) -> Values {
        values(self.sandbox())
    }

    pub fn says(&self, words: &str) -> bool {
        self.0.query_all_by_label_contains(words).next().is_some()
    }

    pub fn rect(&self, role: Role, label: &str) -> egui::Rect {
        self.0.get_all_by_role_and_label(role, label).next().unwrap().rect()
    }

    pub fn click(&mut self, label: &str) {
        self.0.get_all_by_label(label).next().unwrap().click();
        self.settle();
    }

    /// Scrolls it into view first.
    pub fn seek_and_click(&mut self, label: &str) {
        self.0.get_all_by_label(label).next().unwrap().scroll_to_me();
        self.0.run_steps(30);
        self.click(label);
    }

    pub fn click_at(&mut self, at: Pos2) {
        self.drag(at, at);
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        let button = |pos, pressed| egui::Event::PointerButton {
            pos,
            pressed,
            button: egui::PointerButton::Primary,
            modifiers: egui::Modifiers::NONE,
        };
        let moved = egui::Event::PointerMoved;
        for event in [moved(from), button(from, true), moved(from.lerp(to, 0.5)), moved(to), button(to, false)] {
            self.0.event(event);
            self.0.step();
        }
        self.settle();
    }

    pub fn drag_by(&mut self, role: Role, label: &str, by: Vec2) {
        let from = self.rect(role, label).center();
        self.drag(from, from + by);
    }

    /// Where a point of a pane is on the screen.
    pub fn on_screen(&self, pane: usize, x: f32, y: f32) -> Pos2 {
        self.0.state().sheet().unwrap().panes[pane].viewport.to_screen(glam::vec2(x, y))
    }

    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            self.0.event(egui::Event::Text(character.to_string()));
            self.0.step();
        }
        self.settle();
    }

    pub fn press(&mut self, key: egui::Key) {
        self.0.key_press(key);
        self.settle();
    }
}
