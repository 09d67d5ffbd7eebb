//! Emits scalar operations, and builds WGSL's operators out of them.

use std::collections::HashMap;

use naga::{BinaryOperator, ScalarKind, UnaryOperator};

use super::program::{FloatOp, Op, Program, Register};

/// A value's scalars: a vector's components, a matrix column by column, an array item by item.
pub type Scalars = Vec<Register>;

#[derive(Default)]
pub struct Builder {
    /// Its `ops` are the block being built.
    pub program: Program,
    /// How many ops have been emitted, in all blocks.
    pub size: u32,
    constants: HashMap<u32, Register>,
}

macro_rules! float_ops {
    ($($method:ident $op:ident),*) => {$(
        pub fn $method(&mut self, a: Register, b: Register) -> Register {
            self.result(|to| Op::Float { op: FloatOp::$op, to, a, b })
        }
    )*};
}

impl Builder {
    pub fn emit(&mut self, op: Op) {
        self.size += 1;
        self.program.ops.push(op);
    }

    /// The first of `count` new registers, which start as zero.
    pub fn allocate(&mut self, count: u32) -> Register {
        let first = self.program.registers.len();
        self.program.registers.resize(first + count as usize, 0);
        first as Register
    }

    pub fn result(&mut self, op: impl FnOnce(Register) -> Op) -> Register {
        let to = self.allocate(1);
        self.emit(op(to));
        to
    }

    pub fn bits(&mut self, bits: u32) -> Register {
        *self.constants.entry(bits).or_insert_with(|| {
            self.program.registers.push(bits);
            self.program.registers.len() as Register - 1
        })
    }

    pub fn number(&mut self, number: f32) -> Register {
        self.bits(number.to_bits())
    }

    float_ops!(add Add, subtract Subtract, multiply Multiply, divide Divide, min Min, max Max);
    float_ops!(less Less, less_equal LessEqual);

    pub fn float(&mut self, op: FloatOp, a: Register) -> Register {
        self.result(|to| Op::Float { op, to, a, b: a })
    }

    pub fn sqrt(&mut self, a: Register) -> Register {
        self.float(FloatOp::Sqrt, a)
    }

    pub fn map(&mut self, a: Register, map: fn(f32) -> f32) -> Register {
        self.result(|to| Op::Map { map, to, a })
    }

    pub fn zip(&mut self, a: Register, b: Register, zip: fn(u32, u32) -> u32) -> Register {
        self.result(|to| Op::Zip { zip, to, a, b })
    }

    pub fn select(&mut self, condition: Register, yes: Register, no: Register) -> Register {
        self.result(|to| Op::Select { to, condition, yes, no })
    }

    /// Applies `operation` component by component. A lone scalar pairs with every component.
    pub fn each<const N: usize>(
        &mut self,
        operands: [&[Register]; N],
        mut operation: impl FnMut(&mut Self, [Register; N]) -> Register,
    ) -> Scalars {
        let count = operands.iter().map(|operand| operand.len()).max().unwrap_or(0);
        (0..count).map(|index| operation(self, operands.map(|operand| operand[index % operand.len()]))).collect()
    }

    pub fn dot(&mut self, kind: ScalarKind, a: &[Register], b: &[Register]) -> Register {
        let products = self.each([a, b], |this, [a, b]| this.binary(BinaryOperator::Multiply, kind, a, b));
        let sum = products.into_iter().reduce(|a, b| self.binary(BinaryOperator::Add, kind, a, b));
        sum.expect("a vector has components")
    }

    /// Multiplies column-major matrices that share the dimension `inner`. A vector is a single row or column.
    pub fn matrix_product(&mut self, left: &[Register], right: &[Register], inner: usize) -> Scalars {
        let rows = left.len() / inner;
        let mut product = Vec::new();
        for column in right.chunks(inner) {
            for row in 0..rows {
                let row: Scalars = left[row..].iter().step_by(rows).copied().collect();
                product.push(self.dot(ScalarKind::Float, &row, column));
            }
        }
        product
    }

    pub fn unary(&mut self, op: UnaryOperator, kind: ScalarKind, a: Register) -> Register {
        match (op, kind) {
            (UnaryOperator::Negate, ScalarKind::Float) => {
                let minus_one = self.number(-1.0);
                self.multiply(a, minus_one)
            }
            (UnaryOperator::Negate, _) => self.zip(a, a, |a, _| a.wrapping_neg()),
            (UnaryOperator::LogicalNot, _) => self.zip(a, a, |a, _| a ^ 1),
            (UnaryOperator::BitwiseNot, _) => self.zip(a, a, |a, _| !a),
        }
    }

    pub fn binary(&mut self, op: BinaryOperator, kind: ScalarKind, a: Register, b: Register) -> Register {
        use BinaryOperator as B;
        use ScalarKind::{Float, Sint};
        // Whole numbers wrap, and dividing one by zero gives it back, as WGSL lays down.
        let zip: fn(u32, u32) -> u32 = match (op, kind) {
            (B::Greater, _) => return self.binary(B::Less, kind, b, a),
            (B::GreaterEqual, _) => return self.binary(B::LessEqual, kind, b, a),
            (B::Add, Float) => return self.add(a, b),
            (B::Subtract, Float) => return self.subtract(a, b),
            (B::Multiply, Float) => return self.multiply(a, b),
            (B::Divide, Float) => return self.divide(a, b),
            (B::Less, Float) => return self.less(a, b),
            (B::LessEqual, Float) => return self.less_equal(a, b),
            (B::Modulo, Float) => |a, b| libm::fmodf(f32::from_bits(a), f32::from_bits(b)).to_bits(),
            (B::Equal, Float) => |a, b| u32::from(f32::from_bits(a) == f32::from_bits(b)),
            (B::NotEqual, Float) => |a, b| u32::from(f32::from_bits(a) != f32::from_bits(b)),
            (B::Divide, Sint) => |a, b| a.cast_signed().checked_div(b.cast_signed()).map_or(a, i32::cast_unsigned),
            (B::Modulo, Sint) => |a, b| a.cast_signed().checked_rem(b.cast_signed()).map_or(0, i32::cast_unsigned),
            (B::Less, Sint) => |a, b| u32::from(a.cast_signed() < b.cast_signed()),
            (B::LessEqual, Sint) => |a, b| u32::from(a.cast_signed() <= b.cast_signed()),
            (B::ShiftRight, Sint) => |a, b| a.cast_signed().wrapping_shr(b).cast_unsigned(),
            (B::Add, _) => u32::wrapping_add,
            (B::Subtract, _) => u32::wrapping_sub,
            (B::Multiply, _) => u32::wrapping_mul,
            (B::Divide, _) => |a, b| a.checked_div(b).unwrap_or(a),
            (B::Modulo, _) => |a, b| a.checked_rem(b).unwrap_or(0),
            (B::Equal, _) => |a, b| u32::from(a == b),
            (B::NotEqual, _) => |a, b| u32::from(a != b),
            (B::Less, _) => |a, b| u32::from(a < b),
            (B::LessEqual, _) => |a, b| u32::from(a <= b),
            (B::And | B::LogicalAnd, _) => |a, b| a & b,
            (B::InclusiveOr | B::LogicalOr, _) => |a, b| a | b,
            (B::ExclusiveOr, _) => |a, b| a ^ b,
            (B::ShiftLeft, _) => u32::wrapping_shl,
            (B::ShiftRight, _) => u32::wrapping_shr,
        };
        self.zip(a, b, zip)
    }

    pub fn convert(&mut self, from: ScalarKind, to: ScalarKind, a: Register) -> Register {
        use ScalarKind::{Bool, Float, Sint, Uint};
        let zip: fn(u32, u32) -> u32 = match (from, to) {
            (Float, Sint) => |a, _| (f32::from_bits(a) as i32).cast_unsigned(),
            (Float, Uint) => |a, _| f32::from_bits(a) as u32,
            (Float, Bool) => |a, _| u32::from(f32::from_bits(a) != 0.0),
            (Sint, Float) => |a, _| (a.cast_signed() as f32).to_bits(),
            (Uint | Bool, Float) => |a, _| (a as f32).to_bits(),
            (Sint | Uint, Bool) => |a, _| u32::from(a != 0),
            _ => return a,
        };
        self.zip(a, a, zip)
    }
}
