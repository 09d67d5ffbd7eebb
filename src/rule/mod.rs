//! Rules: the few lines of WGSL that a lesson teaches, compiled and run on the CPU or handed to the GPU.

pub mod bare;
mod builder;
mod built_ins;
mod compile;
mod explain;
mod expression;
mod gpu;
mod habits;
mod instrument;
mod interface;
mod kernels;
pub mod lexer;
mod lower;
mod machine;
mod map;
mod mistakes;
mod problem;
mod program;
mod registers;
mod selects;
mod sum;
mod trace;
mod type_words;
mod value;
pub mod vocabulary;
mod warnings;

use std::sync::Arc;

pub use expression::Expression;
pub use gpu::UNIFORM_SLOTS;
pub use interface::{Interface, PIXEL_BUDGET, TICK_BUDGET};
use machine::{Exhausted, Machine};
pub use map::{MAP_SLOTS, Map, MapReader};
pub use mistakes::MAX_SOURCE_BYTES;
pub use problem::Problem;
pub use program::WatchKind;
use program::{Program, Slot};
pub use sum::work_out;
pub use trace::{Event, first_past_the_end, first_undefined, name_locals};
pub use value::{Name, Value, Values};

use crate::msg;

/// A wide block chooses each operation less often, but pays for all of its lanes even when few are in use.
const NARROW_BLOCK: usize = 16;
const WIDE_BLOCK: usize = 128;

#[derive(Debug)]
pub struct Rule {
    source: String,
    interface: Arc<Interface>,
    functions: Vec<compile::Function>,
    warnings: Vec<Problem>,
    /// For bare lines: where each line of the compiled text was typed.
    typed_lines: Vec<usize>,
}

impl Rule {
    pub fn compile(source: &str, interface: &Arc<Interface>) -> Result<Self, Problem> {
        let (compile::Compiled { functions, warnings }, typed_lines) = if interface.is_bare {
            bare::compile(source, interface)?
        } else {
            (compile::compile(source, interface)?, Vec::new())
        };
        Ok(Self { source: source.to_owned(), interface: interface.clone(), functions, warnings, typed_lines })
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    pub fn interface(&self) -> &Arc<Interface> {
        &self.interface
    }

    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }

    /// Whether any of the functions that the scene calls has this input as an argument.
    pub fn takes(&self, input: &str) -> bool {
        self.functions.iter().flat_map(|function| &function.arguments).any(|argument| argument == input)
    }

    /// Whether a trace reports on this line whenever it runs.
    pub fn watches_line(&self, line: usize) -> bool {
        self.functions
            .iter()
            .flat_map(|function| &function.program.watches)
            .any(|watch| watch.line == line && watch.kind != WatchKind::PastTheEnd)
    }

    /// Runs one of the interface's functions once. It reads its inputs from `values` and writes its globals there.
    pub fn call(&self, function: &str, values: &mut Values, trace: Option<&mut Vec<Event>>) -> Result<(), Problem> {
        self.call_reading(map::NO_MAPS, function, values, trace)
    }

    /// [`Self::call`], for a rule that has maps.
    pub fn call_reading(
        &self,
        maps: MapReader<'_>,
        function: &str,
        values: &mut Values,
        trace: Option<&mut Vec<Event>>,
    ) -> Result<(), Problem> {
        let program = self.program(function)?;
        let mut machine = Machine::new(program, trace);
        machine.maps = maps;
        self.run_once(&mut machine, program, values)
    }

    /// [`Self::call`], tracing only the last time that each line ran. That is enough for [`name_locals`].
    pub fn call_briefly(&self, function: &str, values: &mut Values, trace: &mut Vec<Event>) -> Result<(), Problem> {
        let program = self.program(function)?;
        if program.loops.is_empty() {
            return self.call(function, values, Some(trace));
        }
        let mut machine = Machine::new(program, None);
        machine.log = Some(trace::Log::new(&program.watches));
        let outcome = self.run_once(&mut machine, program, values);
        trace.extend(machine.log.into_iter().flat_map(|log| log.last_events(&program.watches)));
        outcome
    }

    fn run_once(&self, machine: &mut Machine<'_, 1>, program: &Program, values: &mut Values) -> Result<(), Problem> {
        for slot in &program.inputs {
            values.get(&slot.name).into_iter().for_each(|value| machine.fill(slot, value));
        }
        machine.run(1, self.interface.budget).map_err(|exhausted| self.over_budget(&exhausted))?;
        for slot in &program.outputs {
            values.set(&slot.name, machine.first_lane(slot));
        }
        Ok(())
    }

    /// Runs a function once for each of `lanes` things. A column holds a float or a float vector for every lane, and
    /// is updated if the function writes that name; anything else is read from `shared`.
    pub fn call_lanes(
        &self,
        function: &str,
        shared: &Values,
        lanes: usize,
        columns: &mut [(&str, &mut [f32])],
    ) -> Result<(), Problem> {
        self.call_lanes_reading(map::NO_MAPS, function, shared, lanes, columns)
    }

    /// [`Self::call_lanes`], for a rule that has maps.
    pub fn call_lanes_reading(
        &self,
        maps: MapReader<'_>,
        function: &str,
        shared: &Values,
        lanes: usize,
        columns: &mut [(&str, &mut [f32])],
    ) -> Result<(), Problem> {
        let run =
            if lanes > 2 * NARROW_BLOCK { Self::run_blocks::<WIDE_BLOCK> } else { Self::run_blocks::<NARROW_BLOCK> };
        run(self, maps, function, shared, lanes, columns)
    }

    fn run_blocks<'a, const BLOCK: usize>(
        &'a self,
        maps: MapReader<'_>,
        function: &str,
        shared: &Values,
        lanes: usize,
        columns: &mut [(&str, &mut [f32])],
    ) -> Result<(), Problem> {
        let program = self.program(function)?;
        let mut machine = Machine::<BLOCK>::new(program, None);
        machine.maps = maps;
        let with_column = |slot: &'a Slot| Some((slot, columns.iter().position(|(name, _)| *name == slot.name)?));
        let loaded: Vec<_> = program.inputs.iter().filter_map(with_column).collect();
        let unloaded: Vec<_> = program.outputs.iter().filter_map(with_column).collect();
        let with_value = |slot: &'a Slot| Some((slot, shared.get(&slot.name).filter(|_| with_column(slot).is_none())?));
        program.inputs.iter().filter_map(with_value).for_each(|(slot, value)| machine.fill(slot, value));
        // What one block writes must not reach the next. Every other shared value lasts.
        let refilled: Vec<_> = program.outputs.iter().filter_map(with_value).collect();

        for start in (0..lanes).step_by(BLOCK) {
            let count = BLOCK.min(lanes - start);
            let part = |slot: &Slot| start * slot.count as usize..(start + count) * slot.count as usize;
            refilled.iter().for_each(|(slot, value)| machine.fill(slot, value));
            loaded.iter().for_each(|&(slot, column)| machine.registers.load(slot, &columns[column].1[part(slot)]));
            machine.run(count, self.interface.budget).map_err(|exhausted| self.over_budget(&exhausted))?;
            unloaded
                .iter()
                .for_each(|&(slot, column)| machine.registers.unload(slot, &mut columns[column].1[part(slot)]));
        }
        Ok(())
    }

    fn program(&self, name: &str) -> Result<&Program, Problem> {
        let function = self.functions.iter().find(|function| function.name == name);
        let missing = || Problem::on_line(&self.source, 1, msg!("rule-missing-function", name = name));
        function.map(|function| &function.program).ok_or_else(missing)
    }

    fn over_budget(&self, Exhausted(line): &Exhausted) -> Problem {
        let line = bare::typed_line(&self.typed_lines, *line);
        Problem::on_line(&self.source, line, msg!("rule-over-budget", budget = self.interface.budget))
    }
}
