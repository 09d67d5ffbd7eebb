//! The same rule as text for a GPU, under the same budget.

use std::fmt::Write as _;

use super::{Rule, Value, Values, instrument, selects};

/// How many `vec4f` of uniforms a shader has room for. Each number or vector takes one.
pub const UNIFORM_SLOTS: usize = 32;

impl Rule {
    /// WGSL for a shader to build on. The shader declares `sudut_uniforms: array<vec4f, UNIFORM_SLOTS>`, calls
    /// `sudut_begin()`, and then calls `sudut_NAME` with all of a function's inputs, whichever of them the rule takes.
    /// `sudut_fuel` is negative once the budget has run out. The maps' textures are bound in order from binding 2.
    pub fn gpu_source(&self) -> String {
        self.gpu_source_fixing(&Values::default())
    }

    /// The flags and choices among the uniforms, which a rule branches on.
    pub fn switches(&self, values: &Values) -> Values {
        let is_switch = |(_, value): &(&str, &Value)| matches!(value, Value::Flag(_) | Value::Integer(_));
        values.pick(self.interface.uniforms.iter().filter(is_switch).map(|(name, _)| name))
    }

    /// [`Self::gpu_source`] with some [switches](Self::switches) written in, so that a driver can drop what they turn off.
    pub fn gpu_source_fixing(&self, switches: &Values) -> String {
        let loops = || self.functions.iter().flat_map(|function| &function.program.loops);
        let cost_of_line = |line| loops().filter(|(at, _)| *at == line).map(|(_, cost)| *cost).max().unwrap_or(1);
        let mut rule = instrument::with_fuel(&selects::spelled_out(&self.source, &self.interface), cost_of_line);

        let (mut begin, mut item_functions, mut slot) =
            (format!("sudut_fuel = {};\n", self.interface.budget), String::new(), 0);
        for (name, value) in self.interface.uniforms.iter() {
            let items = value.items();
            let (item_type, components) =
                (items[0].wgsl_type().unwrap_or_default(), &"xyzw"[..items[0].components().len()]);
            let read = |index: &str| format!("{item_type}(sudut_uniforms[{slot} + {index}].{components})");
            if matches!(value, Value::List(_)) {
                // A driver is slow to compile an index into a private array, so items are read where they lie.
                rule = instrument::with_item_calls(&rule, name);
                let item = read(&format!("min(index, {}u)", items.len() - 1));
                let _ =
                    writeln!(item_functions, "fn sudut_item_{name}(index: u32) -> {item_type} {{ return {item}; }}");
                begin.extend((0..items.len()).map(|index| format!("{name}[{index}] = sudut_item_{name}({index}u);\n")));
            } else if let Some(fixed) = switches.get(name).and_then(|fixed| fixed.components().first().copied()) {
                let _ = writeln!(begin, "{name} = {item_type}({fixed}f);");
            } else {
                let _ = writeln!(begin, "{name} = {};", read("0"));
            }
            slot += items.len();
        }
        let mut wgsl = self.interface.complete_but_for_maps(&rule);
        wgsl.extend(self.interface.maps.iter().enumerate().map(|(slot, map)| map.gpu_source(slot)));
        let _ = writeln!(wgsl, "var<private> sudut_fuel: i32;\nfn sudut_begin() {{\n{begin}}}\n{item_functions}");

        for (function, (name, inputs)) in self.functions.iter().zip(&self.interface.functions) {
            let offered =
                inputs.iter().filter_map(|(name, value)| Some(format!("sudut_in_{name}: {}", value.wgsl_type()?)));
            let taken = function.arguments.iter().map(|name| format!("sudut_in_{name}"));
            let (offered, taken) = (offered.collect::<Vec<_>>().join(", "), taken.collect::<Vec<_>>().join(", "));
            let _ = writeln!(wgsl, "fn sudut_{name}({offered}) {{ {name}({taken}); }}");
        }
        wgsl
    }

    /// The uniforms' current values, laid out as [`Self::gpu_source`] reads them.
    pub fn pack_uniforms(&self, values: &Values) -> [[f32; 4]; UNIFORM_SLOTS] {
        let current = values.pick(self.interface.uniforms.names());
        let mut slots = [[0.0; 4]; UNIFORM_SLOTS];
        for (slot, value) in slots.iter_mut().zip(current.iter().flat_map(|(_, value)| value.items())) {
            slot.iter_mut().zip(value.components()).for_each(|(packed, component)| *packed = component);
        }
        slots
    }
}
