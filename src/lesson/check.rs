//! `sudut check`: proves that a lesson's names, words, challenges and bugs hold together.

use std::{cell::RefCell, collections::BTreeSet};

use super::{
    Lesson, SPEC_FILE, Source,
    format::{Challenge, Code, ENGINES, Patch, Task},
    marking::{Puzzle, Verdict},
    source::RULE_FILE,
};
use crate::{
    draw::{Drawing, Pane},
    import::art,
    msg,
    rule::{Expression, Name, Values, lexer},
    scenes::figure::{Form, Wanted, label_parts},
    sim::{Keys, ParamKind, Sight},
    text::{
        Message, has_message,
        markdown::{Block, SpanKind},
        math::{self, Quantities},
        unknown,
    },
};

const RETRIES_PROVED: u64 = 5;

/// Every fault, each with its file and line.
pub fn check(lesson: &Lesson) -> Vec<Message> {
    let checker = Checker { lesson, values: every_value(lesson), faults: RefCell::default() };
    for language in lesson.prose.languages() {
        language.during(|| {
            checker.expressions();
            checker.names();
            checker.sections();
            checker.prose();
        });
    }
    checker.faults.borrow_mut().extend(super::translation::check(lesson));
    for warning in lesson.rule().warnings() {
        checker.report(RULE_FILE, &lesson.rule().source()[warning.span.clone()], &warning.message);
    }
    // A proof that rests on a broken name or patch would only fail for that reason again.
    if checker.faults.borrow().is_empty() {
        checker.bugs();
        lesson.spec.challenges.iter().for_each(|(id, challenge)| checker.challenge(id, challenge));
    }
    checker.faults.into_inner()
}

/// A `let` inside a branch exists only while that branch runs, so every setup contributes its values.
fn every_value(lesson: &Lesson) -> Values {
    let mut values = Values::default().with("t", 0.0).with("guess", 0.0);
    for setup in lesson.spec.setups() {
        values.set_all(&lesson.world([&setup.set], lesson.rule()).observe(lesson.model()).values);
    }
    values
}

struct Checker<'a> {
    lesson: &'a Lesson,
    values: Values,
    faults: RefCell<Vec<Message>>,
}

impl Checker<'_> {
    fn report(&self, file: &str, near: &str, fault: &Message) {
        let fault = self.lesson.source.fault_near(file, near, fault);
        if !self.faults.borrow().contains(&fault) {
            self.faults.borrow_mut().push(fault);
        }
    }

    fn prose_file(&self) -> String {
        super::prose::file_of(self.lesson.prose.language())
    }

    fn expression(&self, file: &str, expression: &Expression) {
        if let Err(fault) = expression.try_value(&self.values) {
            self.report(file, expression.source(), &fault);
        }
    }

    fn expressions(&self) {
        let spec = &self.lesson.spec;
        let mut all: Vec<&Expression> = spec.y_down.iter().chain(&spec.restart_when).chain(&spec.is_game).collect();
        all.extend(spec.each_tick.values().chain(spec.values.values()));
        all.extend(spec.params.values().filter_map(|param| param.when.as_ref()));
        all.extend(spec.sweeps.values().flat_map(|sweep| sweep.set.values().chain([&sweep.from, &sweep.to])));
        let typed = spec
            .shapes
            .iter()
            .flat_map(|shape| shape.expressions())
            .chain(spec.paths.values().map(|path| (&path.point, Wanted::Point)));
        for (expression, wanted) in typed {
            if expression.value(&self.values).is_some_and(|value| !wanted.is_met_by(&value)) {
                self.report(SPEC_FILE, expression.source(), &msg!("check-type", wanted = wanted.in_words()));
            }
            all.push(expression);
        }
        all.extend(spec.plots.values().filter_map(|plot| plot.at.as_ref()));
        all.extend(spec.bugs.values().map(|bug| &bug.spoils));
        for challenge in spec.challenges.values() {
            match &challenge.task {
                Task::Predict(predict) => {
                    all.extend(predict.wrong.values().chain(&predict.arrow_from).chain([&predict.answer]))
                }
                Task::Reach(reach) => {
                    all.extend(reach.solution.values().chain([&reach.goal]));
                    all.extend(reach.wrong.values().flat_map(|miss| miss.example.values().chain([&miss.when])));
                }
                Task::Code(code) => {
                    code.compare.iter().for_each(|name| self.expression(SPEC_FILE, &Expression::new(name)))
                }
            }
        }
        all.into_iter().for_each(|expression| self.expression(SPEC_FILE, expression));
        let live_labels = spec.shapes.iter().flat_map(|shape| label_parts(self.lesson.prose.label(&shape.label)));
        live_labels.filter_map(|(_, live)| live).for_each(|(expression, _)| self.expression(SPEC_FILE, &expression));
    }

    fn known<'a>(
        &self,
        kind: &'static str,
        used: impl IntoIterator<Item = &'a Name>,
        known: impl IntoIterator<Item = &'a Name>,
    ) {
        let known: Vec<&str> = known.into_iter().map(Name::as_str).collect();
        for name in used.into_iter().filter(|name| !known.contains(&name.as_str())) {
            self.report(SPEC_FILE, name, &unknown(msg!(kind), name, known.iter().copied()));
        }
    }

    fn names(&self) {
        let spec = &self.lesson.spec;
        for setup in self.lesson.spec.setups() {
            self.known("kind-overlay", &setup.overlays, &spec.overlays);
            self.known("kind-param", &setup.controls, spec.params.keys());
            self.known("kind-plot", &setup.plots, spec.plots.keys());
            setup.patch.iter().for_each(|patch| self.patch(patch));
        }
        // A colour's name is a value, or else something that the prose points at.
        let blocks = self.lesson.prose.sections.iter().flat_map(|section| &section.blocks);
        let linked = blocks.flat_map(Block::spans).filter_map(|span| span.quantity.as_deref());
        let in_rule = lexer::tokens(self.lesson.rule().source()).filter(lexer::Token::is_word).map(|token| token.text);
        let nameable: BTreeSet<Name> =
            self.values.names().chain(linked).chain(in_rule).map(Name::from).chain(self.scene_paths()).collect();
        let colored = spec.colors.values().flatten().filter(|name| Expression::new(name).value(&self.values).is_none());
        self.known("kind-value", colored, &nameable);
        let own_files = self.lesson.model().assets.uploads.keys().cloned();
        let art: Vec<Name> = art::names().map(Name::from).chain(own_files).collect();
        for shape in &spec.shapes {
            self.known("kind-overlay", &shape.overlay, &spec.overlays);
            self.known("kind-challenge", &shape.after, spec.challenges.keys());
            match &shape.draw {
                Form::Path(path) | Form::Beads { path, .. } => self.known("kind-path", [path], spec.paths.keys()),
                Form::Handle { param, .. } | Form::Dial { param, .. } | Form::Slider { param, .. } => {
                    self.known("kind-param", [param], spec.params.keys())
                }
                _ => {}
            }
            match shape.art().and_then(|name| spec.params.get(name)).filter(|param| param.kind == ParamKind::Image) {
                Some(param) => self.known("kind-art", &param.choices, &art),
                None => self.known("kind-art", shape.art(), &art),
            }
        }
        if spec.is_game.is_none() && self.lesson.model().buttons.iter().any(|(_, key)| *key == Keys::SPACE) {
            self.report(SPEC_FILE, "[buttons]", &msg!("check-space"));
        }
        let built_in: Vec<Name> = Source::built_in().map(|source| source.id().into()).collect();
        self.known("kind-lesson", &spec.builds_on, &built_in);
        let paths = [spec.paths.keys().cloned().collect(), self.scene_paths()].concat();
        self.known("kind-path", spec.plots.values().flat_map(|plot| plot.lines.keys()), &paths);
        self.known("kind-sweep", spec.paths.values().filter_map(|path| path.sweep.as_ref()), spec.sweeps.keys());
        let varied = spec.challenges.values().flat_map(|challenge| challenge.vary.keys());
        self.known(
            "kind-param",
            varied.chain(spec.sweeps.values().flat_map(|sweep| sweep.set.keys())),
            spec.params.keys(),
        );
    }

    /// The paths that a scene written in Rust adds to its drawing.
    fn scene_paths(&self) -> Vec<Name> {
        let (start, model, spec) = (self.lesson.start(), self.lesson.model(), &self.lesson.spec);
        let values = start.observe(model).values;
        let sight = Sight { values: &values, rule: &start.rule, assets: &model.assets, overlays: &[], pointer: None };
        let mut drawing = Drawing { panes: vec![Pane::new(spec.frame)], ..Drawing::default() };
        if let Err(problem) = start.scene.draw(&sight, &mut drawing) {
            self.report(SPEC_FILE, "calls", &problem.into());
        }
        drawing.paths.into_iter().map(|path| path.name).collect()
    }

    fn patch(&self, patch: &Patch) {
        let count = patch.places(self.lesson.rule().source()).len();
        if count != 1 {
            self.report(SPEC_FILE, patch.find.lines().next().unwrap_or_default(), &msg!("check-patch", count = count));
        }
    }

    fn sections(&self) {
        let (spec, prose) = (&self.lesson.spec, &self.lesson.prose);
        if !(3..=6).contains(&spec.steps.len()) && !self.lesson.is_scratchpad() {
            self.report(SPEC_FILE, "[steps", &msg!("check-steps", count = spec.steps.len()));
        }
        let mut sections: Vec<String> = spec.steps.keys().chain(spec.bugs.keys()).map(ToString::to_string).collect();
        sections.extend((!spec.engines.is_empty()).then(|| ENGINES.to_owned()));
        for (id, challenge) in &spec.challenges {
            sections.extend(["", "/hint-1", "/solution", "/explanation"].map(|part| format!("{id}{part}")));
            sections.extend(challenge.task.wrong_answers().iter().map(|wrong| format!("{id}/{wrong}")));
        }
        for id in &sections {
            let (needed, written) = (
                sections.iter().filter(|other| *other == id).count(),
                prose.sections.iter().filter(|section| section.id == *id).count(),
            );
            if (needed, written) != (1, 1) {
                self.report(
                    SPEC_FILE,
                    &self.table_of(id.split('/').next().unwrap_or(id)),
                    &msg!("check-section", id = id),
                );
            }
        }
        let own_overlays =
            spec.overlays.iter().filter(|id| !has_message(&format!("overlay-{id}"))).map(|id| format!("overlay/{id}"));
        let words = spec
            .params
            .iter()
            .filter(|(_, param)| !param.is_inherited)
            .map(|(name, _)| name.to_string())
            .chain(own_overlays)
            .chain(spec.plots.keys().map(|id| format!("plot/{id}")));
        let is_key = |label: &String| {
            label.contains('-') && label.chars().all(|character| character.is_ascii_lowercase() || character == '-')
        };
        let words = words.chain(spec.shapes.iter().map(|shape| shape.label.clone()).filter(is_key));
        if prose.opening().title.is_empty() || !prose.opening().id.is_empty() {
            self.report(&self.prose_file(), "", &msg!("check-title"));
        }
        for key in words.filter(|key| prose.word(key).is_none()) {
            self.report(&self.prose_file(), "{#words}", &msg!("check-word", key = key));
        }
    }

    /// How the table of a step, a bug or a challenge starts in `lesson.toml`.
    fn table_of(&self, id: &str) -> String {
        let spec = &self.lesson.spec;
        let kinds = [
            ("steps", spec.steps.contains_key(id)),
            ("bugs", spec.bugs.contains_key(id)),
            ("challenges", spec.challenges.contains_key(id)),
        ];
        kinds
            .into_iter()
            .find(|(_, has_it)| *has_it)
            .map_or_else(|| format!("[{id}"), |(kind, _)| format!("{kind}.{id}"))
    }

    fn prose(&self) {
        let typeset = |template: &str| {
            if let Err(fault) = math::layout(&math::fill(template, self)) {
                self.report(&self.prose_file(), template, &fault);
            }
        };
        for block in self.lesson.prose.sections.iter().flat_map(|section| &section.blocks) {
            if let Block::Formula(template) = block {
                typeset(template);
            }
            for span in block.spans() {
                match span.kind {
                    SpanKind::Math => typeset(&span.text),
                    SpanKind::Live => self.expression(&self.prose_file(), &Expression::new(&span.text)),
                    // TeX that Markdown did not take for a formula.
                    SpanKind::Plain if span.text.contains('\\') => {
                        self.report(&self.prose_file(), &span.text, &msg!("check-unclosed-formula"))
                    }
                    _ => {}
                }
                if let Some(term) = span.term.as_ref().filter(|term| self.lesson.term(term).is_none()) {
                    self.report(&self.prose_file(), &format!("(?{term})"), &msg!("check-term", id = term));
                }
                if let Some(name) = span.quantity.as_ref().filter(|name| self.lesson.ink_of(name).is_none()) {
                    self.report(&self.prose_file(), &format!("(#{name})"), &msg!("check-color", name = name));
                }
            }
        }
    }

    fn bugs(&self) {
        let own_rule = self.lesson.rule();
        for (id, bug) in &self.lesson.spec.bugs {
            bug.patch.iter().for_each(|patch| self.patch(patch));
            let rule = bug
                .patch
                .as_ref()
                .map_or(Ok(own_rule.clone()), |patch| self.lesson.compile(&patch.applied_to(own_rule.source())));
            match rule {
                Ok(rule) if bug.shows_with(self.lesson, &bug.set, &rule) => {}
                Ok(_) => self.report(SPEC_FILE, &format!("bugs.{id}"), &msg!("check-harmless-bug", id = id)),
                Err(problem) => self.report(SPEC_FILE, &format!("bugs.{id}"), &problem.message),
            }
        }
    }

    fn challenge(&self, id: &str, challenge: &Challenge) {
        let rounds: Vec<Values> = (0..=RETRIES_PROVED).map(|round| challenge.numbers(self.lesson, round)).collect();
        let puzzle = Puzzle { lesson: self.lesson, challenge, numbers: &rounds[0] };
        let flaw = if let Task::Code(code) = &challenge.task { code_flaw(puzzle, code) } else { puzzle.flaw() };
        let is_stale = rounds.windows(2).any(|pair| pair[0] == pair[1]);
        if let Some(flaw) = flaw.or(is_stale.then_some("check-no-new-numbers")) {
            self.report(SPEC_FILE, &format!("challenges.{id}"), &msg!(flaw, id = id));
        }
    }
}

fn code_flaw(puzzle: Puzzle<'_>, code: &Code) -> Option<&'static str> {
    let Some(patch) = &puzzle.challenge.setup.patch else { return Some("check-starts-solved") };
    let judge = |text: &String| puzzle.patched(text).map(|rule| puzzle.judge_rule(code, &rule));
    let start = judge(&patch.replace).or_else(|| judge(patch.meanwhile.as_ref()?));
    let right: Option<Vec<Verdict>> = code.also_right.iter().chain([&patch.find]).map(judge).collect();
    let wrong: Option<Vec<Verdict>> = code.wrong.values().map(judge).collect();
    let (Some(start), Some(right), Some(wrong)) = (start, right, wrong) else { return Some("check-does-not-compile") };
    puzzle.flaw_among(start == Verdict::Passed, &right, &wrong)
}

/// Filling in a formula checks each of its live numbers.
impl Quantities for Checker<'_> {
    fn numbers(&self, expression: &str) -> Option<Vec<f32>> {
        self.expression(&self.prose_file(), &Expression::new(expression));
        Some(vec![1.0])
    }

    fn color(&self, _: &str) -> Option<u8> {
        None
    }
}
