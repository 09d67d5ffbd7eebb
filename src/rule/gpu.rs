//! The same rule as text for a GPU, under the same budget.

use std::fmt::Write as _;

use super::{Rule, Value, Values, instrument};

/// How many `vec4f` of uniforms a shader has room for. Each number or vector takes one.
pub const UNIFORM_SLOTS: usize = 32;

impl Rule {
    /// WGSL for a shader to build on. The shader declares `sudut_uniforms: array<vec4f, UNIFORM_SLOTS>`, calls
    /// `sudut_begin()`, and then calls `sudut_NAME` with all of a function's inputs, whichever of them the rule takes.
    /// `sudut_fuel` is negative once the budget has run out.
    pub fn gpu_source(&self) -> String {
        let loops = || self.functions.iter().flat_map(|function| &function.program.loops);
        let cost_of_line = |line| loops().filter(|(at, _)| *at == line).map(|(_, cost)| *cost).max().unwrap_or(1);
        let mut wgsl = self.interface.complete(&instrument::with_fuel(&self.source, cost_of_line));

        let _ = writeln!(
            wgsl,
            "var<private> sudut_fuel: i32;\nfn sudut_begin() {{\nsudut_fuel = {};",
            self.interface.budget
        );
        for (slot, (place, value)) in leaves(&self.interface.uniforms).enumerate() {
            let components = &"xyzw"[..value.components().len()];
            let wgsl_type = value.wgsl_type().unwrap_or_default();
            let _ = writeln!(wgsl, "{place} = {wgsl_type}(sudut_uniforms[{slot}].{components});");
        }
        wgsl += "}\n";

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
        for (slot, (_, value)) in slots.iter_mut().zip(leaves(&current)) {
            slot.iter_mut().zip(value.components()).for_each(|(packed, component)| *packed = component);
        }
        slots
    }
}

/// Each number or vector, with the WGSL that names it.
fn leaves(uniforms: &Values) -> impl Iterator<Item = (String, &Value)> {
    uniforms.iter().flat_map(|(name, value)| {
        let place =
            move |index| if matches!(value, Value::List(_)) { format!("{name}[{index}]") } else { name.to_owned() };
        value.items().iter().enumerate().map(move |(index, item)| (place(index), item))
    })
}
