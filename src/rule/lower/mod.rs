//! Turns one function of naga's IR into a [`Program`]. This file has the statements.

mod expressions;
mod stores;
mod types;

use std::collections::HashMap;

use naga::{BinaryOperator, Expression, Handle, ScalarKind, Span, Statement, SwitchValue, TypeInner};

use super::{
    Interface, Name,
    builder::{Builder, Scalars},
    instrument::WATCH_PREFIX,
    program::{Op, Program, Register, Slot, WatchKind},
};
use crate::{msg, text::Message};

/// Limits the ops and the registers of one function with all its calls inlined.
const MAX_SIZE: u32 = 16_384;
const MAX_NESTING: usize = 96;
/// The steps that reading a map costs: it fetches four texels and mixes them.
const MAP_COST: u32 = 40;

/// What could not be lowered, and on which line.
pub type Refusal = (Message, usize);

/// A validated module, with the text it came from. The rule's own part of that text ends on `last_line`.
pub struct Checked<'a> {
    pub module: &'a naga::Module,
    pub info: &'a naga::valid::ModuleInfo,
    pub text: &'a str,
    pub last_line: usize,
}

#[derive(Clone)]
enum Operand {
    Value(Scalars),
    Place(Place),
}

/// Part of a variable. `offset` holds what each lane adds to `base`, where an index is only known at run time.
#[derive(Clone)]
struct Place {
    variable: Name,
    base: Register,
    offset: Option<Register>,
    /// `None` for a global.
    local: Option<Local>,
}

#[derive(Clone, Copy)]
struct Local {
    first: Register,
    ty: Handle<naga::Type>,
}

/// One inlined call.
struct Frame<'a> {
    function: &'a naga::Function,
    info: &'a naga::valid::FunctionInfo,
    arguments: Vec<Operand>,
    locals: Vec<Register>,
    operands: Vec<Option<Operand>>,
    result: Register,
}

struct Lowering<'a> {
    checked: &'a Checked<'a>,
    interface: &'a Interface,
    builder: Builder,
    globals: HashMap<Handle<naga::GlobalVariable>, Register>,
    /// Sets up the globals that the rule declared for itself.
    prologue: Vec<Op>,
    newlines: Vec<usize>,
    line: usize,
    nesting: usize,
    /// How deep each `var` was declared, by its first register.
    depths: HashMap<Register, usize>,
}

pub fn lower(checked: &Checked<'_>, interface: &Interface, entry: Handle<naga::Function>) -> Result<Program, Refusal> {
    let mut lowering = Lowering {
        checked,
        interface,
        builder: Builder::default(),
        globals: HashMap::new(),
        prologue: Vec::new(),
        newlines: checked.text.match_indices('\n').map(|(at, _)| at).collect(),
        line: 1,
        nesting: 0,
        depths: HashMap::new(),
    };
    lowering.entry(entry).map_err(|message| (message, lowering.line))?;
    let mut program = lowering.builder.program;
    program.ops.splice(..0, lowering.prologue);
    Ok(program)
}

impl<'a> Lowering<'a> {
    fn entry(&mut self, entry: Handle<naga::Function>) -> Result<(), Message> {
        let mut arguments = Vec::new();
        for argument in &self.checked.module.functions[entry].arguments {
            let count = self.size_of(self.inner(argument.ty))?;
            let first = self.builder.allocate(count);
            let slot = self.slot(argument.name.as_deref().unwrap_or_default(), first, argument.ty)?;
            self.builder.program.inputs.push(slot);
            arguments.push(Operand::Value((first..first + count).collect()));
        }
        self.call(entry, arguments).map(drop)
    }

    fn slot(&self, name: &str, first: Register, ty: Handle<naga::Type>) -> Result<Slot, Message> {
        let inner = self.inner(ty);
        Ok(Slot { name: name.into(), first, count: self.size_of(inner)?, layout: self.layout_of(inner) })
    }

    fn call(&mut self, handle: Handle<naga::Function>, arguments: Vec<Operand>) -> Result<Scalars, Message> {
        let function = &self.checked.module.functions[handle];
        let count = function.result.as_ref().map_or(Ok(0), |result| self.size_of(self.inner(result.ty)))?;
        let result = self.builder.allocate(count);
        let operands = vec![None; function.expressions.len()];
        let mut frame =
            Frame { function, info: &self.checked.info[handle], arguments, locals: Vec::new(), operands, result };
        for (handle, local) in function.local_variables.iter() {
            self.line = self.line_of(function.local_variables.get_span(handle)).unwrap_or(self.line);
            let start = match local.init {
                Some(init) => self.value(&mut frame, init)?,
                None => self.zero(local.ty)?,
            };
            frame.locals.push(self.builder.allocate(start.len() as u32));
            if !local.name.as_ref().is_some_and(|name| name.starts_with(WATCH_PREFIX)) {
                let first = frame.locals[frame.locals.len() - 1];
                (first..).zip(start).for_each(|(to, from)| self.builder.emit(Op::Copy { to, from }));
            }
            self.check_size()?;
        }
        let body = self.block(&mut frame, &function.body)?;
        self.builder.emit(Op::Call(body));
        Ok((result..result + count).collect())
    }

    /// `None` unless the function is one of the scene's maps.
    fn read_map(&mut self, function: Handle<naga::Function>, arguments: &[Operand]) -> Option<Scalars> {
        let name = self.checked.module.functions[function].name.as_deref()?;
        let map = self.interface.maps.iter().position(|map| map.name == name)?;
        let [Operand::Value(at)] = arguments else { return None };
        let to = self.builder.allocate(4);
        self.builder.size += MAP_COST;
        self.builder.emit(Op::Read { map, to, u: at[0], v: at[at.len() - 1] });
        Some((to..).take(self.interface.maps[map].gives).collect())
    }

    fn check_size(&self) -> Result<(), Message> {
        let is_too_big = self.builder.size > MAX_SIZE.min(self.interface.budget)
            || self.builder.program.registers.len() > MAX_SIZE as usize
            || self.nesting > MAX_NESTING;
        if is_too_big { Err(msg!("rule-too-big")) } else { Ok(()) }
    }

    /// The ops that `build` emits, kept apart from the block around them.
    fn nested(&mut self, build: impl FnOnce(&mut Self) -> Result<(), Message>) -> Result<Vec<Op>, Message> {
        let outer = std::mem::take(&mut self.builder.program.ops);
        self.nesting += 1;
        self.check_size()?;
        build(self)?;
        self.nesting -= 1;
        Ok(std::mem::replace(&mut self.builder.program.ops, outer))
    }

    fn block(&mut self, frame: &mut Frame<'a>, block: &naga::Block) -> Result<Vec<Op>, Message> {
        self.nested(|this| this.statements(frame, block))
    }

    fn statements(&mut self, frame: &mut Frame<'a>, block: &naga::Block) -> Result<(), Message> {
        for (statement, &span) in block.span_iter() {
            self.line = self.line_of(span).unwrap_or(self.line);
            self.statement(frame, statement, span)?;
            self.check_size()?;
        }
        Ok(())
    }

    /// `None` outside the rule's own text.
    fn line_of(&self, span: Span) -> Option<usize> {
        let start = span.to_range()?.start;
        Some(1 + self.newlines.partition_point(|&newline| newline < start))
            .filter(|&line| line <= self.checked.last_line)
    }

    fn statement(&mut self, frame: &mut Frame<'a>, statement: &Statement, span: Span) -> Result<(), Message> {
        match statement {
            Statement::Emit(range) => {
                for handle in range.clone() {
                    frame.operands[handle.index()] = Some(self.expression(frame, handle)?);
                    self.check_size()?;
                }
            }
            Statement::Block(block) => {
                let ops = self.block(frame, block)?;
                self.builder.program.ops.extend(ops);
            }
            Statement::If { condition, accept, reject } => {
                if !is_short_circuit(frame.function, accept) {
                    self.watch(frame, *condition, WatchKind::Tested, span)?;
                }
                let condition = self.value(frame, *condition)?[0];
                let (then, otherwise) = (self.block(frame, accept)?, self.block(frame, reject)?);
                self.builder.emit(Op::If { condition, then, otherwise });
            }
            Statement::Switch { selector, cases } => {
                self.watch(frame, *selector, WatchKind::Tested, span)?;
                let selector = self.value(frame, *selector)?[0];
                let body = self.nested(|this| this.cases(frame, selector, cases))?;
                self.builder.emit(Op::Breakable(body));
            }
            Statement::Loop { body, continuing, break_if } => {
                let (line, size_before) = (self.line, self.builder.size);
                let body = self.block(frame, body)?;
                let continuing = self.nested(|this| {
                    this.statements(frame, continuing)?;
                    if let Some(condition) = *break_if {
                        let condition = this.value(frame, condition)?[0];
                        this.builder.emit(Op::If { condition, then: vec![Op::Break], otherwise: Vec::new() });
                    }
                    Ok(())
                })?;
                let cost = self.builder.size - size_before + 1;
                self.builder.program.loops.push((line, cost));
                self.builder.emit(Op::Loop { body, continuing, cost, line });
            }
            Statement::Break => self.builder.emit(Op::Break),
            Statement::Continue => self.builder.emit(Op::Continue),
            Statement::Return { value } => {
                if let Some(value) = *value {
                    self.watch(frame, value, WatchKind::Returned, span)?;
                    let scalars = self.value(frame, value)?;
                    (frame.result..).zip(scalars).for_each(|(to, from)| self.builder.emit(Op::Store { to, from }));
                }
                self.builder.emit(Op::Return);
            }
            Statement::Store { pointer, value } => self.store(frame, *pointer, *value, span)?,
            Statement::Call { function, arguments, result } => {
                let arguments: Vec<_> =
                    arguments.iter().map(|&argument| self.operand(frame, argument)).collect::<Result<_, _>>()?;
                let returned = match self.read_map(*function, &arguments) {
                    Some(read) => read,
                    None => self.call(*function, arguments)?,
                };
                if let Some(result) = result {
                    frame.operands[result.index()] = Some(Operand::Value(returned));
                }
            }
            _ => return Err(self.unsupported(span)),
        }
        Ok(())
    }

    /// A chain of `if`s. Cases that share a body come as empty ones that fall through to it.
    fn cases(&mut self, frame: &mut Frame<'a>, selector: Register, cases: &[naga::SwitchCase]) -> Result<(), Message> {
        let mut default = None;
        for group in cases.split_inclusive(|case| !case.fall_through) {
            let body = &group[group.len() - 1].body;
            if group.iter().any(|case| case.value == SwitchValue::Default) {
                default = Some(body);
                continue;
            }
            let mut condition = self.builder.bits(0);
            for case in group {
                let label = self.builder.bits(match case.value {
                    SwitchValue::I32(label) => label.cast_unsigned(),
                    SwitchValue::U32(label) => label,
                    SwitchValue::Default => 0,
                });
                let matches = self.builder.binary(BinaryOperator::Equal, ScalarKind::Uint, selector, label);
                condition = self.builder.binary(BinaryOperator::LogicalOr, ScalarKind::Bool, condition, matches);
            }
            let mut then = self.block(frame, body)?;
            then.push(Op::Break);
            self.builder.emit(Op::If { condition, then, otherwise: Vec::new() });
        }
        default.map_or(Ok(()), |body| self.statements(frame, body))
    }

    fn text_of(&self, span: Span) -> &str {
        span.to_range().and_then(|range| self.checked.text.get(range)).unwrap_or_default()
    }

    fn unsupported(&self, span: Span) -> Message {
        msg!("rule-unsupported", name = self.text_of(span).split(['(', ';']).next().unwrap_or_default())
    }

    fn inner(&self, ty: Handle<naga::Type>) -> &'a TypeInner {
        &self.checked.module.types[ty].inner
    }

    fn type_of(&self, frame: &Frame<'a>, expression: Handle<Expression>) -> &'a TypeInner {
        frame.info[expression].ty.inner_with(&self.checked.module.types)
    }
}

/// naga writes `a && b` as an `if` that stores to a nameless variable. The learner wrote no such branch.
fn is_short_circuit(function: &naga::Function, accept: &naga::Block) -> bool {
    let Some(Statement::Store { pointer, .. }) = accept.last() else { return false };
    let Expression::LocalVariable(local) = function.expressions[*pointer] else { return false };
    function.local_variables[local].name.is_none()
}
