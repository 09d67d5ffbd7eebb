//! Holds each of a lesson's translations against its original, for `sudut check`.

use std::collections::BTreeSet;

use super::{Lesson, Prose, SPEC_FILE, prose::file_of};
use crate::{
    msg,
    scenes::figure::label_parts,
    text::{
        Message, fonts,
        markdown::{Block, Section, SpanKind},
        math,
    },
};

pub fn check(lesson: &Lesson) -> Vec<Message> {
    let source = &lesson.source;
    let mut faults = Vec::new();
    let mut original: Option<(String, Prose)> = None;
    for file in lesson.prose.languages().map(file_of) {
        let text = source.read(&file).unwrap_or_default();
        faults.extend(fonts::missing_glyphs(&text).iter().map(|(line, fault)| source.fault(&file, *line, fault)));
        // The lesson's own copy has had its gaps filled from the original.
        let prose = Prose::parse(&text);
        let Some((original_file, original)) = &original else {
            original = Some((file, prose));
            continue;
        };
        let mut comparison = Comparison { original, original_file, translation: &prose, faults: Vec::new() };
        comparison.sections();
        comparison.words(&source.read(SPEC_FILE).unwrap_or_default());
        faults.extend(comparison.faults.iter().map(|(near, fault)| source.fault_near(&file, near, fault)));
    }
    faults
}

struct Comparison<'a> {
    original: &'a Prose,
    original_file: &'a str,
    translation: &'a Prose,
    /// Each with some text to find its line by.
    faults: Vec<(String, Message)>,
}

impl Comparison<'_> {
    fn sections(&mut self) {
        for section in &self.original.sections {
            let name = format!("{{#{}}}", section.id);
            match self.translation.find(&section.id) {
                None => self.absent("translation-missing", "", &name),
                Some(_) if section.id == "words" => {}
                Some(translated) => self.parts(&name, &name, &parts_of(section), &parts_of(translated)),
            }
        }
        for (index, section) in self.translation.sections.iter().enumerate() {
            let is_repeated = self.translation.sections[..index].iter().any(|earlier| earlier.id == section.id);
            if self.original.find(&section.id).is_none() || is_repeated {
                self.absent("translation-surplus", &section.title, &format!("{{#{}}}", section.id));
            }
        }
    }

    /// A translation may also give words for a label or a choice that the original shows as `spec` has it.
    fn words(&mut self, spec: &str) {
        for key in self.original.keys().filter(|key| self.translation.word(key).is_none()) {
            self.absent("translation-missing", "{#words}", key);
        }
        for key in self.translation.keys() {
            let line = format!("- {key}:");
            let is_in_spec = spec.contains(&format!("\"{}\"", key.rsplit('/').next().unwrap_or(key)));
            if self.original.word(key).is_some() || is_in_spec || spec.contains(&format!("\"{key}\"")) {
                let [wanted, given] = [self.original, self.translation].map(|prose| blanks_of(prose.label(key)));
                self.parts(&line, key, &wanted, &given);
            } else {
                self.absent("translation-surplus", &line, key);
            }
        }
    }

    fn absent(&mut self, fault: &'static str, near: &str, name: &str) {
        self.faults.push((near.to_owned(), msg!(fault, name = name, original = self.original_file)));
    }

    fn parts(&mut self, near: &str, name: &str, wanted: &BTreeSet<String>, given: &BTreeSet<String>) {
        let lacking = wanted.difference(given).map(|part| ("translation-lacks-part", part));
        let added = given.difference(wanted).map(|part| ("translation-adds-part", part));
        let faults = lacking.chain(added).map(|(fault, part)| (near.to_owned(), msg!(fault, name = name, part = part)));
        self.faults.extend(faults);
    }
}

fn blanks_of(label: &str) -> BTreeSet<String> {
    label_parts(label).filter_map(|(_, live)| Some(format!("{{{}}}", live?.0.source()))).collect()
}

/// What must come through translation, in any order, each much as it is typed.
fn parts_of(section: &Section) -> BTreeSet<String> {
    let mut parts = BTreeSet::new();
    let numbers = |template: &str| -> Vec<String> {
        math::live_numbers(template).iter().map(|expression| format!(r"\val{{{expression}}}")).collect()
    };
    let formulas = section.blocks.iter().filter(|block| matches!(block, Block::Formula(_))).count();
    parts.extend((1..=formulas).map(|number| format!("$$…$$ ({number})")));
    for block in &section.blocks {
        match block {
            Block::Formula(template) => parts.extend(numbers(template)),
            Block::Task(_) => parts.extend(["> …".to_owned()]),
            Block::Code(code) => {
                parts.extend(code.lines().filter_map(|line| Some(line.split("//").next()?.trim().to_owned())))
            }
            Block::Paragraph(_) | Block::Bullet(_) => {}
        }
        for span in block.spans() {
            parts.extend(span.term.iter().map(|term| format!("(?{term})")));
            parts.extend(span.quantity.iter().map(|name| format!("(#{name})")));
            match span.kind {
                SpanKind::Live => parts.extend([format!("={}", span.text)]),
                SpanKind::Math => parts.extend(numbers(&span.text)),
                SpanKind::Plain | SpanKind::Strong | SpanKind::Code => {}
            }
        }
    }
    parts
}
