//! WGSL's numeric built-in functions, by their definitions. `libm` gives the same bits on every platform.

use naga::{BinaryOperator, MathFunction, ScalarKind};

use super::{
    builder::{Builder, Scalars},
    program::{FloatOp, Register},
};

/// The built-ins of one float that the machine runs on many lanes at a time.
fn vectorised(function: MathFunction) -> Option<FloatOp> {
    use MathFunction as M;
    Some(match function {
        M::Sqrt => FloatOp::Sqrt,
        M::Abs => FloatOp::Abs,
        M::Sin => FloatOp::Sin,
        M::Cos => FloatOp::Cos,
        M::Round => FloatOp::Round,
        M::Floor => FloatOp::Floor,
        M::Trunc => FloatOp::Trunc,
        _ => return None,
    })
}

/// The other built-ins that take one float to another.
fn elementary(function: MathFunction) -> Option<fn(f32) -> f32> {
    use MathFunction as M;
    Some(match function {
        M::Cosh => libm::coshf,
        M::Sinh => libm::sinhf,
        M::Tan => libm::tanf,
        M::Tanh => libm::tanhf,
        M::Acos => libm::acosf,
        M::Asin => libm::asinf,
        M::Atan => libm::atanf,
        M::Asinh => libm::asinhf,
        M::Acosh => libm::acoshf,
        M::Atanh => libm::atanhf,
        M::Degrees => f32::to_degrees,
        M::Ceil => libm::ceilf,
        M::Exp => libm::expf,
        M::Exp2 => libm::exp2f,
        M::Log => libm::logf,
        M::Log2 => libm::log2f,
        M::InverseSqrt => |x| 1.0 / x.sqrt(),
        M::Saturate => |x| x.clamp(0.0, 1.0),
        M::Sign => |x| if x == 0.0 { 0.0 } else { x.signum() },
        _ => return None,
    })
}

impl Builder {
    /// `None` for a built-in that rules do not have. `rows` is the first argument's, if it is a matrix.
    pub fn built_in(
        &mut self,
        function: MathFunction,
        kind: ScalarKind,
        rows: usize,
        [a, b, c]: [&[Register]; 3],
    ) -> Option<Scalars> {
        use MathFunction as M;
        if let (ScalarKind::Float, Some(op)) = (kind, vectorised(function)) {
            return Some(self.each([a], |this, [a]| this.float(op, a)));
        }
        if let (ScalarKind::Float, Some(map)) = (kind, elementary(function)) {
            return Some(self.each([a], |this, [a]| this.map(a, map)));
        }
        Some(match function {
            M::Abs if kind == ScalarKind::Uint => a.to_vec(),
            M::Abs => self.each([a], |this, [a]| this.zip(a, a, |a, _| a.cast_signed().unsigned_abs())),
            M::Sign => self.each([a], |this, [a]| this.zip(a, a, |a, _| a.cast_signed().signum().cast_unsigned())),
            M::Min => self.each([a, b], |this, [a, b]| this.smaller(kind, a, b)),
            M::Max => self.each([a, b], |this, [a, b]| this.larger(kind, a, b)),
            M::Clamp => self.each([a, b, c], |this, [x, low, high]| {
                let raised = this.larger(kind, x, low);
                this.smaller(kind, raised, high)
            }),
            M::Radians => {
                let one_degree = self.number(1_f32.to_radians());
                self.scaled(a, one_degree)
            }
            M::Fract => {
                let whole = self.each([a], |this, [a]| this.float(FloatOp::Floor, a));
                self.difference(a, &whole)
            }
            M::Pow => self.each([a, b], |this, [a, b]| {
                this.zip(a, b, |a, b| libm::powf(f32::from_bits(a), f32::from_bits(b)).to_bits())
            }),
            M::Atan2 => self.each([a, b], |this, [y, x]| {
                this.zip(y, x, |y, x| libm::atan2f(f32::from_bits(y), f32::from_bits(x)).to_bits())
            }),
            M::Step => self.each([a, b], |this, [edge, x]| {
                let reached = this.less_equal(edge, x);
                this.convert(ScalarKind::Bool, ScalarKind::Float, reached)
            }),
            M::SmoothStep => self.each([a, b, c], |this, [low, high, x]| {
                let (gone, whole) = (this.subtract(x, low), this.subtract(high, low));
                let fraction = this.divide(gone, whole);
                this.map(fraction, |t| t.clamp(0.0, 1.0).powi(2) * (3.0 - 2.0 * t.clamp(0.0, 1.0)))
            }),
            M::Mix => self.each([a, b, c], |this, [from, to, t]| {
                let one = this.number(1.0);
                let rest = this.subtract(one, t);
                this.dot(ScalarKind::Float, &[from, to], &[rest, t])
            }),
            M::Fma => self.each([a, b, c], |this, [a, b, c]| {
                let product = this.multiply(a, b);
                this.add(product, c)
            }),
            M::Dot => vec![self.dot(kind, a, b)],
            M::Length => vec![self.length(a)],
            M::Distance => {
                let between = self.difference(a, b);
                vec![self.length(&between)]
            }
            M::Normalize => {
                let length = self.length(a);
                self.each([a], |this, [a]| this.divide(a, length))
            }
            M::Cross => [(1, 2), (2, 0), (0, 1)].map(|(i, j)| self.determinant(&[a[i], a[j], b[i], b[j]], 2)).to_vec(),
            M::Reflect => {
                let along = self.dot(kind, a, b);
                let twice = self.add(along, along);
                let bounce = self.scaled(b, twice);
                self.difference(a, &bounce)
            }
            M::Refract => self.refract(a, b, c[0]),
            M::FaceForward => {
                let (along, zero) = (self.dot(kind, b, c), self.number(0.0));
                let faces = self.less(along, zero);
                self.each([a], |this, [a]| {
                    let flipped = this.subtract(zero, a);
                    this.select(faces, a, flipped)
                })
            }
            M::Transpose => (0..rows).flat_map(|row| a[row..].iter().step_by(rows).copied()).collect(),
            M::Determinant => vec![self.determinant(a, rows)],
            _ => return None,
        })
    }

    fn smaller(&mut self, kind: ScalarKind, a: Register, b: Register) -> Register {
        if kind == ScalarKind::Float {
            return self.min(a, b);
        }
        let is_less = self.binary(BinaryOperator::Less, kind, a, b);
        self.select(is_less, a, b)
    }

    fn larger(&mut self, kind: ScalarKind, a: Register, b: Register) -> Register {
        if kind == ScalarKind::Float {
            return self.max(a, b);
        }
        let is_less = self.binary(BinaryOperator::Less, kind, a, b);
        self.select(is_less, b, a)
    }

    fn length(&mut self, vector: &[Register]) -> Register {
        let squared = self.dot(ScalarKind::Float, vector, vector);
        self.sqrt(squared)
    }

    fn difference(&mut self, a: &[Register], b: &[Register]) -> Scalars {
        self.each([a, b], |this, [a, b]| this.subtract(a, b))
    }

    fn scaled(&mut self, vector: &[Register], factor: Register) -> Scalars {
        self.each([vector], |this, [component]| this.multiply(component, factor))
    }

    /// Snell's law, with a zero vector where the ray is wholly reflected.
    fn refract(&mut self, ray: &[Register], normal: &[Register], ratio: Register) -> Scalars {
        let (zero, one) = (self.number(0.0), self.number(1.0));
        let cos_in = self.dot(ScalarKind::Float, ray, normal);
        let sin_in_squared = self.map(cos_in, |cos| 1.0 - cos * cos);
        let ratio_squared = self.multiply(ratio, ratio);
        let sin_out_squared = self.multiply(ratio_squared, sin_in_squared);
        let cos_out_squared = self.subtract(one, sin_out_squared);
        let (cos_out, bent_in) = (self.sqrt(cos_out_squared), self.multiply(ratio, cos_in));
        let bend = self.add(bent_in, cos_out);
        let (onward, inward) = (self.scaled(ray, ratio), self.scaled(normal, bend));
        let (refracted, is_trapped) = (self.difference(&onward, &inward), self.less(cos_out_squared, zero));
        self.each([&refracted], |this, [component]| this.select(is_trapped, zero, component))
    }

    /// Expands along the first column.
    fn determinant(&mut self, matrix: &[Register], size: usize) -> Register {
        if size == 1 {
            return matrix[0];
        }
        let mut sum = self.number(0.0);
        for row in 0..size {
            let minor: Scalars =
                (size..size * size).filter(|index| index % size != row).map(|index| matrix[index]).collect();
            let cofactor = self.determinant(&minor, size - 1);
            let term = self.multiply(matrix[row], cofactor);
            sum = if row % 2 == 0 { self.add(sum, term) } else { self.subtract(sum, term) };
        }
        sum
    }
}
