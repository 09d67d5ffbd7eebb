//! Lowers expressions.

use naga::{AddressSpace, BinaryOperator, Expression, Handle, RelationalFunction, ScalarKind, TypeInner};

use super::{Frame, Local, Lowering, Operand, Place};
use crate::{
    msg,
    rule::{
        builder::Scalars,
        program::{Layout, Op, Register, WatchKind},
    },
    text::Message,
};

impl<'a> Lowering<'a> {
    /// Literals, arguments and variables have no `Emit` of their own, so they are lowered when first used.
    pub(super) fn operand(&mut self, frame: &mut Frame<'a>, handle: Handle<Expression>) -> Result<Operand, Message> {
        match &frame.operands[handle.index()] {
            Some(operand) => Ok(operand.clone()),
            None => self.expression(frame, handle),
        }
    }

    pub(super) fn value(&mut self, frame: &mut Frame<'a>, handle: Handle<Expression>) -> Result<Scalars, Message> {
        match self.operand(frame, handle)? {
            Operand::Value(scalars) => Ok(scalars),
            Operand::Place(_) => Err(msg!("rule-unsupported-type")),
        }
    }

    pub(super) fn place(&mut self, frame: &mut Frame<'a>, handle: Handle<Expression>) -> Result<Place, Message> {
        match self.operand(frame, handle)? {
            Operand::Place(place) => Ok(place),
            Operand::Value(_) => Err(msg!("rule-unsupported-type")),
        }
    }

    pub(super) fn expression(&mut self, frame: &mut Frame<'a>, handle: Handle<Expression>) -> Result<Operand, Message> {
        let function = frame.function;
        Ok(match function.expressions[handle] {
            Expression::FunctionArgument(index) => frame.arguments[index as usize].clone(),
            Expression::GlobalVariable(global) => Operand::Place(self.global(global)?),
            Expression::LocalVariable(local) => {
                let (naga::LocalVariable { name, ty, .. }, first) =
                    (&function.local_variables[local], frame.locals[local.index()]);
                let variable = name.as_deref().unwrap_or_default().into();
                Operand::Place(Place { variable, base: first, offset: None, local: Some(Local { first, ty: *ty }) })
            }
            Expression::AccessIndex { base, index } => {
                let (start, size) = self.part_of(self.type_of(frame, base), index)?;
                match self.operand(frame, base)? {
                    Operand::Value(scalars) => Operand::Value(scalars[start as usize..][..size as usize].to_vec()),
                    Operand::Place(place) => Operand::Place(Place { base: place.base + start, ..place }),
                }
            }
            Expression::Access { base, index } => self.indexed(frame, base, index)?,
            _ => {
                self.size_of(self.type_of(frame, handle))?;
                Operand::Value(self.computed(frame, handle)?)
            }
        })
    }

    fn computed(&mut self, frame: &mut Frame<'a>, handle: Handle<Expression>) -> Result<Scalars, Message> {
        let expressions = &frame.function.expressions;
        Ok(match expressions[handle] {
            Expression::Literal(literal) => vec![self.literal(literal)?],
            Expression::Constant(constant) => self.constant(self.checked.module.constants[constant].init)?,
            Expression::ZeroValue(ty) => self.zero(ty)?,
            Expression::Compose { ref components, .. } => {
                components.iter().map(|&part| self.value(frame, part)).collect::<Result<Vec<_>, _>>()?.concat()
            }
            Expression::Splat { size, value } => self.value(frame, value)?.repeat(size as usize),
            Expression::Swizzle { size, vector, pattern } => {
                let vector = self.value(frame, vector)?;
                pattern[..size as usize].iter().map(|&component| vector[component as usize]).collect()
            }
            Expression::Load { pointer } => {
                let place = self.place(frame, pointer)?;
                self.load(place.base, place.offset, self.size_of(self.type_of(frame, handle))?)
            }
            Expression::Unary { op, expr } => {
                let (kind, operand) = (self.kind_of(frame, expr), self.value(frame, expr)?);
                self.builder.each([&operand], |builder, [a]| builder.unary(op, kind, a))
            }
            Expression::Binary { op, left, right } => {
                let (a, b) = (self.value(frame, left)?, self.value(frame, right)?);
                match (op, self.type_of(frame, left), self.type_of(frame, right)) {
                    (BinaryOperator::Multiply, TypeInner::Matrix { columns: inner, .. }, TypeInner::Vector { .. })
                    | (
                        BinaryOperator::Multiply,
                        TypeInner::Vector { .. } | TypeInner::Matrix { .. },
                        TypeInner::Matrix { rows: inner, .. },
                    ) => self.builder.matrix_product(&a, &b, *inner as usize),
                    _ => {
                        let kind = self.kind_of(frame, left);
                        self.builder.each([&a, &b], |builder, [a, b]| builder.binary(op, kind, a, b))
                    }
                }
            }
            Expression::Select { condition, accept, reject } => {
                let (condition, yes, no) =
                    (self.value(frame, condition)?, self.value(frame, accept)?, self.value(frame, reject)?);
                self.builder
                    .each([&condition, &yes, &no], |builder, [condition, yes, no]| builder.select(condition, yes, no))
            }
            Expression::Relational { fun: fun @ (RelationalFunction::All | RelationalFunction::Any), argument } => {
                let op =
                    if fun == RelationalFunction::All { BinaryOperator::LogicalAnd } else { BinaryOperator::LogicalOr };
                let flags = self.value(frame, argument)?.into_iter();
                flags.reduce(|a, b| self.builder.binary(op, ScalarKind::Bool, a, b)).into_iter().collect()
            }
            Expression::Math { fun, arg, arg1, arg2, .. } => {
                let mut optional =
                    |argument: Option<_>| argument.map_or(Ok(Vec::new()), |given| self.value(frame, given));
                let (a, b, c) = (optional(Some(arg))?, optional(arg1)?, optional(arg2)?);
                let rows =
                    if let TypeInner::Matrix { rows, .. } = self.type_of(frame, arg) { *rows as usize } else { 1 };
                let result = self.builder.built_in(fun, self.kind_of(frame, arg), rows, [&a, &b, &c]);
                result.ok_or_else(|| self.unsupported(expressions.get_span(handle)))?
            }
            Expression::As { expr, convert: None, .. } => self.value(frame, expr)?,
            Expression::As { expr, kind, .. } => {
                let (from, operand) = (self.kind_of(frame, expr), self.value(frame, expr)?);
                self.builder.each([&operand], |builder, [a]| builder.convert(from, kind, a))
            }
            _ => return Err(self.unsupported(expressions.get_span(handle))),
        })
    }

    fn kind_of(&self, frame: &Frame<'a>, handle: Handle<Expression>) -> ScalarKind {
        self.type_of(frame, handle).scalar_kind().unwrap_or(ScalarKind::Float)
    }

    /// An index past either end gives the last item, as wgpu's bounds checks do.
    fn indexed(
        &mut self,
        frame: &mut Frame<'a>,
        base: Handle<Expression>,
        index: Handle<Expression>,
    ) -> Result<Operand, Message> {
        let (count, stride) = self.items_of(self.type_of(frame, base))?;
        let (index, last, step) =
            (self.value(frame, index)?[0], self.builder.bits(count - 1), self.builder.bits(stride));
        let condition = self.builder.zip(index, last, |index, last| u32::from(index > last));
        let then = self.nested(|this| {
            this.report(Some(this.line), WatchKind::PastTheEnd, vec![index], Layout::Signed);
            Ok(())
        })?;
        self.builder.emit(Op::If { condition, then, otherwise: Vec::new() });
        let clamped = self.builder.zip(index, last, u32::min);
        let offset = self.builder.zip(clamped, step, u32::wrapping_mul);
        Ok(match self.operand(frame, base)? {
            Operand::Place(place) => {
                let offset = place.offset.map_or(offset, |outer| self.builder.zip(outer, offset, u32::wrapping_add));
                Operand::Place(Place { offset: Some(offset), ..place })
            }
            Operand::Value(scalars) => {
                let first = self.builder.allocate(scalars.len() as u32);
                (first..).zip(scalars).for_each(|(to, from)| self.builder.emit(Op::Copy { to, from }));
                Operand::Value(self.load(first, Some(offset), stride))
            }
        })
    }

    /// Copies, since the variable may change while the value is still in use.
    fn load(&mut self, base: Register, offset: Option<Register>, count: u32) -> Scalars {
        let read = |from, to| offset.map_or(Op::Copy { to, from }, |offset| Op::Gather { to, base: from, offset });
        (base..base + count).map(|from| self.builder.result(|to| read(from, to))).collect()
    }

    fn constant(&mut self, handle: Handle<Expression>) -> Result<Scalars, Message> {
        let module = self.checked.module;
        Ok(match module.global_expressions[handle] {
            Expression::Literal(literal) => vec![self.literal(literal)?],
            Expression::Constant(constant) => self.constant(module.constants[constant].init)?,
            Expression::ZeroValue(ty) => self.zero(ty)?,
            Expression::Splat { size, value } => self.constant(value)?.repeat(size as usize),
            Expression::Compose { ref components, .. } => {
                components.iter().map(|&part| self.constant(part)).collect::<Result<Vec<_>, _>>()?.concat()
            }
            _ => return Err(self.unsupported(module.global_expressions.get_span(handle))),
        })
    }

    fn global(&mut self, handle: Handle<naga::GlobalVariable>) -> Result<Place, Message> {
        let global = &self.checked.module.global_variables[handle];
        let name = global.name.as_deref().unwrap_or_default();
        if global.space != AddressSpace::Private {
            return Err(msg!("rule-unsupported", name = name));
        }
        let is_the_scenes = self.interface.names().any(|declared| declared == name);
        if !self.globals.contains_key(&handle) {
            let first = self.builder.allocate(self.size_of(self.inner(global.ty))?);
            self.globals.insert(handle, first);
            if is_the_scenes {
                let slot = self.slot(name, first, global.ty)?;
                self.builder.program.inputs.push(slot);
            } else {
                let start = if let Some(init) = global.init { self.constant(init)? } else { self.zero(global.ty)? };
                self.prologue.extend((first..).zip(start).map(|(to, from)| Op::Copy { to, from }));
            }
        }
        Ok(Place { variable: name.into(), base: self.globals[&handle], offset: None, local: None })
    }
}
