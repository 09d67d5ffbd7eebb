//! A rule function as the evaluator runs it: calls inlined, and every vector split into scalar registers.

use super::{Name, Value};

pub type Register = u32;

#[derive(Debug)]
pub enum Op {
    /// Arithmetic common enough to deserve a loop that the compiler can vectorise.
    Float {
        op: FloatOp,
        to: Register,
        a: Register,
        b: Register,
    },
    Map {
        map: fn(f32) -> f32,
        to: Register,
        a: Register,
    },
    /// Any other operation on one or two registers' bits.
    Zip {
        zip: fn(u32, u32) -> u32,
        to: Register,
        a: Register,
        b: Register,
    },
    Select {
        to: Register,
        condition: Register,
        yes: Register,
        no: Register,
    },
    /// Copies every lane.
    Copy {
        to: Register,
        from: Register,
    },
    /// Copies only the lanes that are running.
    Store {
        to: Register,
        from: Register,
    },
    Gather {
        to: Register,
        base: Register,
        offset: Register,
    },
    Scatter {
        base: Register,
        offset: Register,
        from: Register,
    },
    /// Reads one of the interface's maps into the four registers from `to`.
    Read {
        map: usize,
        to: Register,
        u: Register,
        v: Register,
    },
    If {
        condition: Register,
        then: Vec<Op>,
        otherwise: Vec<Op>,
    },
    Loop {
        body: Vec<Op>,
        continuing: Vec<Op>,
        cost: u32,
        line: usize,
    },
    /// What a `break` inside leaves: a `switch`.
    Breakable(Vec<Op>),
    /// What a `return` inside leaves: an inlined function.
    Call(Vec<Op>),
    Break,
    Continue,
    Return,
    /// Reports one of the program's watches, when tracing.
    Watch(usize),
}

#[derive(Clone, Copy, Debug)]
pub enum FloatOp {
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
    Sqrt,
    Abs,
    Sin,
    Cos,
    Round,
    Floor,
    Trunc,
    Less,
    LessEqual,
}

/// How a run of registers reads as a [`Value`].
#[derive(Clone, Debug)]
pub enum Layout {
    Floats(usize),
    Signed,
    Unsigned,
    Flag,
    List(Vec<Layout>),
}

impl Layout {
    pub fn read(&self, bits: &mut impl Iterator<Item = u32>) -> Value {
        let mut next = || bits.next().unwrap_or_default();
        match self {
            Self::Floats(count) => {
                let mut components = [0.0; 4];
                components[..*count].fill_with(|| f32::from_bits(next()));
                Value::from_components(&components[..*count])
            }
            Self::Signed => i64::from(next().cast_signed()).into(),
            Self::Unsigned => i64::from(next()).into(),
            Self::Flag => (next() != 0).into(),
            Self::List(items) => items.iter().map(|item| item.read(bits)).collect(),
        }
    }
}

/// Hands over a value's registers in order.
pub fn write_bits(value: &Value, out: &mut impl FnMut(u32)) {
    match value {
        Value::Flag(flag) => out(u32::from(*flag)),
        Value::Integer(whole) => out(*whole as u32),
        Value::List(items) => items.iter().for_each(|item| write_bits(item, out)),
        other => other.floats().iter().for_each(|number| out(number.to_bits())),
    }
}

/// A named run of registers that the outside fills or reads.
#[derive(Debug)]
pub struct Slot {
    pub name: Name,
    pub first: Register,
    pub count: u32,
    pub layout: Layout,
}

/// A place in the source whose value a trace reports.
#[derive(Debug)]
pub struct Watch {
    pub line: usize,
    pub kind: WatchKind,
    pub registers: Vec<Register>,
    pub layout: Layout,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WatchKind {
    /// With how many blocks and calls deep the name was declared, which tells it from another of the same name.
    Declared(Name, usize),
    Assigned(Name, usize),
    /// An index that had to be clamped.
    PastTheEnd,
    Tested,
    Returned,
}

#[derive(Debug, Default)]
pub struct Program {
    pub ops: Vec<Op>,
    /// Each register's starting bits. Constants keep theirs.
    pub registers: Vec<u32>,
    pub inputs: Vec<Slot>,
    /// The globals that it may write.
    pub outputs: Vec<Slot>,
    pub watches: Vec<Watch>,
    /// The line and cost of a turn of each loop.
    pub loops: Vec<(usize, u32)>,
}
