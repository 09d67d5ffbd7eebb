//! What a scene and its rule agree on. Each value here stands for its type.

use std::fmt::Write as _;

use super::{Map, Name, Values};

const PRELUDE: &str = include_str!("prelude.wgsl");

/// The steps that one call may take. Loops pay for each turn by their size.
pub const TICK_BUDGET: u32 = 25_000;
/// A rule that runs for every pixel gets far fewer.
pub const PIXEL_BUDGET: u32 = 4_000;

#[derive(Clone, Debug)]
pub struct Interface {
    /// The functions that the scene calls, each with the inputs it may take as arguments.
    pub functions: Vec<(Name, Values)>,
    /// State and outputs: the rule reads and writes these.
    pub globals: Values,
    /// Settings that any function reads without taking them as arguments.
    pub uniforms: Values,
    pub constants: Values,
    /// Pictures that any function reads by calling them.
    pub maps: &'static [Map],
    pub budget: u32,
    /// Whether the rule is [bare lines](super::bare), with no `fn` around them.
    pub is_bare: bool,
}

impl Default for Interface {
    fn default() -> Self {
        let none = Values::default;
        Self {
            functions: Vec::new(),
            globals: none(),
            uniforms: none(),
            constants: none(),
            maps: &[],
            budget: TICK_BUDGET,
            is_bare: false,
        }
    }
}

impl Interface {
    /// Makes a rule a whole WGSL module. Declarations go last, so positions in the rule's own text hold.
    pub(super) fn complete(&self, rule: &str) -> String {
        self.complete_but_for_maps(rule) + &self.maps.iter().map(Map::declaration).collect::<String>()
    }

    pub(super) fn complete_but_for_maps(&self, rule: &str) -> String {
        let mut module = format!("{rule}\n{PRELUDE}");
        for (name, value) in self.globals.iter().chain(self.uniforms.iter()) {
            if let Some(wgsl_type) = value.wgsl_type() {
                let _ = writeln!(module, "var<private> {name}: {wgsl_type};");
            }
        }
        for (name, value) in self.constants.iter() {
            let _ = writeln!(module, "const {name} = {};", value.integer().unwrap_or_default());
        }
        module
    }

    /// The names that a rule may use without declaring them.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let maps = self.maps.iter().map(|map| map.name);
        self.globals.names().chain(self.uniforms.names()).chain(self.constants.names()).chain(maps)
    }
}
