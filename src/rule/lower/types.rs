//! How naga's types lie in registers.

use naga::{ArraySize, Handle, Literal, Scalar, ScalarKind, TypeInner};

use super::{Lowering, MAX_SIZE};
use crate::{
    msg,
    rule::{
        builder::Scalars,
        program::{Layout, Register},
    },
    text::Message,
};

impl Lowering<'_> {
    /// How many registers it takes. An array too big to hold is refused here, before any are made.
    pub(super) fn size_of(&self, inner: &TypeInner) -> Result<u32, Message> {
        let size = match inner {
            TypeInner::Scalar(_) => 1,
            TypeInner::Struct { members, .. } => {
                members.iter().map(|member| self.size_of(self.inner(member.ty))).sum::<Result<u32, _>>()?
            }
            _ => {
                let (count, stride) = self.items_of(inner)?;
                count.saturating_mul(stride)
            }
        };
        if size > MAX_SIZE / 4 { Err(msg!("rule-too-big")) } else { Ok(size) }
    }

    /// How many items can be indexed in it, or in what it points to, and the size of each.
    pub(super) fn items_of(&self, inner: &TypeInner) -> Result<(u32, u32), Message> {
        match *inner {
            TypeInner::Vector { size, .. } | TypeInner::ValuePointer { size: Some(size), .. } => Ok((size as u32, 1)),
            TypeInner::Matrix { columns, rows, .. } => Ok((columns as u32, rows as u32)),
            TypeInner::Array { base, size: ArraySize::Constant(count), .. } => {
                Ok((count.get(), self.size_of(self.inner(base))?))
            }
            TypeInner::Pointer { base, .. } => self.items_of(self.inner(base)),
            _ => Err(msg!("rule-unsupported-type")),
        }
    }

    /// Where an item or a struct's member starts, and its size.
    pub(super) fn part_of(&self, inner: &TypeInner, index: u32) -> Result<(u32, u32), Message> {
        match inner {
            TypeInner::Pointer { base, .. } => self.part_of(self.inner(*base), index),
            TypeInner::Struct { members, .. } => {
                let size = |member: &naga::StructMember| self.size_of(self.inner(member.ty));
                let start = members[..index as usize].iter().map(size).sum::<Result<u32, _>>()?;
                Ok((start, size(&members[index as usize])?))
            }
            _ => self.items_of(inner).map(|(count, stride)| (index.min(count - 1) * stride, stride)),
        }
    }

    pub(super) fn layout_of(&self, inner: &TypeInner) -> Layout {
        let scalar_layout = |scalar: Scalar| match scalar.kind {
            ScalarKind::Sint | ScalarKind::AbstractInt => Layout::Signed,
            ScalarKind::Uint => Layout::Unsigned,
            ScalarKind::Bool => Layout::Flag,
            ScalarKind::Float | ScalarKind::AbstractFloat => Layout::Floats(1),
        };
        match *inner {
            TypeInner::Scalar(scalar) => scalar_layout(scalar),
            TypeInner::Vector { size, scalar: Scalar::F32 } => Layout::Floats(size as usize),
            TypeInner::Vector { size, scalar } => Layout::List(vec![scalar_layout(scalar); size as usize]),
            TypeInner::Matrix { columns, rows, .. } => {
                Layout::List(vec![Layout::Floats(rows as usize); columns as usize])
            }
            TypeInner::Array { base, size: ArraySize::Constant(count), .. } => {
                Layout::List(vec![self.layout_of(self.inner(base)); count.get() as usize])
            }
            TypeInner::Struct { ref members, .. } => {
                Layout::List(members.iter().map(|member| self.layout_of(self.inner(member.ty))).collect())
            }
            _ => Layout::List(Vec::new()),
        }
    }

    pub(super) fn zero(&mut self, ty: Handle<naga::Type>) -> Result<Scalars, Message> {
        Ok(vec![self.builder.bits(0); self.size_of(self.inner(ty))? as usize])
    }

    pub(super) fn literal(&mut self, literal: Literal) -> Result<Register, Message> {
        Ok(self.builder.bits(match literal {
            Literal::F32(number) => number.to_bits(),
            Literal::AbstractFloat(number) => (number as f32).to_bits(),
            Literal::I32(whole) => whole.cast_unsigned(),
            Literal::U32(whole) => whole,
            Literal::AbstractInt(whole) => whole as u32,
            Literal::Bool(flag) => u32::from(flag),
            _ => return Err(msg!("rule-unsupported-type")),
        }))
    }
}
