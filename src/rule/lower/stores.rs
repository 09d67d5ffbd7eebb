//! Lowers assignments, and the watches through which a trace sees values.

use naga::{Expression, Handle, Span};

use super::{Frame, Local, Lowering, Place};
use crate::{
    msg,
    rule::{
        builder::Scalars,
        instrument::WATCH_PREFIX,
        program::{Layout, Op, Slot, Watch, WatchKind},
    },
    text::Message,
};

impl<'a> Lowering<'a> {
    pub(super) fn store(
        &mut self,
        frame: &mut Frame<'a>,
        pointer: Handle<Expression>,
        value: Handle<Expression>,
        span: Span,
    ) -> Result<(), Message> {
        let place = self.place(frame, pointer)?;
        if let Some(name) = place.variable.strip_prefix(WATCH_PREFIX) {
            if let Expression::Load { pointer } = frame.function.expressions[value]
                && let Place { variable, local: Some(local), .. } = self.place(frame, pointer)?
                && variable == name
            {
                self.depths.insert(local.first, self.nesting);
            }
            return self.watch(frame, value, WatchKind::Declared(name.into(), self.nesting), span);
        }
        if place.local.is_none() {
            if self.interface.uniforms.get(&place.variable).is_some() {
                return Err(msg!("rule-read-only", name = place.variable));
            }
            self.mark_output(&place.variable);
        }
        for (to, from) in (place.base..).zip(self.value(frame, value)?) {
            self.builder.emit(place.offset.map_or(Op::Store { to, from }, |offset| Op::Scatter {
                base: to,
                offset,
                from,
            }));
        }
        match place.local {
            // A declaration has a watch of its own, and a nameless variable is naga's.
            _ if place.variable.is_empty() || self.text_of(span).starts_with("var ") => {}
            None => self.watch(frame, value, WatchKind::Assigned(place.variable, usize::MAX), span)?,
            // A local is a named value, so all of it is reported when a part is set.
            Some(Local { first, ty }) => {
                let kind = WatchKind::Assigned(place.variable, self.depths.get(&first).copied().unwrap_or(usize::MAX));
                let registers = (first..first + self.size_of(self.inner(ty))?).collect();
                self.report(self.line_of(span), kind, registers, self.layout_of(self.inner(ty)));
            }
        }
        Ok(())
    }

    fn mark_output(&mut self, name: &str) {
        let program = &mut self.builder.program;
        let is_marked = program.outputs.iter().any(|slot| slot.name == name);
        if let Some(slot) = program.inputs.iter().find(|slot| slot.name == name && !is_marked) {
            program.outputs.push(Slot { name: slot.name.clone(), layout: slot.layout.clone(), ..*slot });
        }
    }

    pub(super) fn watch(
        &mut self,
        frame: &mut Frame<'a>,
        value: Handle<Expression>,
        kind: WatchKind,
        span: Span,
    ) -> Result<(), Message> {
        let (registers, layout) = (self.value(frame, value)?, self.layout_of(self.type_of(frame, value)));
        self.report(self.line_of(span), kind, registers, layout);
        Ok(())
    }

    /// The prelude has no line, and goes unreported.
    pub(super) fn report(&mut self, line: Option<usize>, kind: WatchKind, registers: Scalars, layout: Layout) {
        if let Some(line) = line {
            // Reporting an array is work in proportion to its size.
            self.builder.size += registers.len() as u32 / 4;
            self.builder.emit(Op::Watch(self.builder.program.watches.len()));
            self.builder.program.watches.push(Watch { line, kind, registers, layout });
        }
    }
}
