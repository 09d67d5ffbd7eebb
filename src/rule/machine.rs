//! Runs a program on a block of lanes at once, as a GPU does.
//!
//! Arithmetic is done for every lane. A mask says which lanes are really running, and only those store results, so
//! the two sides of an `if` run one after the other.

use std::array;

use super::{
    Event, MapReader, Value, kernels,
    map::NO_MAPS,
    program::{FloatOp, Op, Program, Register, Slot, write_bits},
    registers::Registers,
    trace::Log,
};

/// One bit a lane.
type Mask = u128;

/// The loop on this line ran out of budget.
pub struct Exhausted(pub usize);

/// The lanes that left a block early, by how they left.
#[derive(Default)]
struct Exits {
    broke: Mask,
    continued: Mask,
    returned: Mask,
}

pub struct Machine<'a, const LANES: usize> {
    program: &'a Program,
    pub registers: Registers<LANES>,
    /// How many lanes are in use. The last block of a batch is seldom full.
    lanes: usize,
    fuel: u32,
    /// Takes the first lane's events.
    trace: Option<&'a mut Vec<Event>>,
    /// Takes them instead of the trace, where only each line's last is wanted.
    pub log: Option<Log>,
    pub maps: MapReader<'a>,
}

impl<'a, const LANES: usize> Machine<'a, LANES> {
    pub fn new(program: &'a Program, trace: Option<&'a mut Vec<Event>>) -> Self {
        Self {
            program,
            registers: Registers::new(&program.registers),
            lanes: 0,
            fuel: 0,
            trace,
            log: None,
            maps: NO_MAPS,
        }
    }

    /// Gives every lane the same value.
    pub fn fill(&mut self, slot: &Slot, value: &Value) {
        let mut unfilled = slot.first..slot.first + slot.count;
        write_bits(value, &mut |bits| unfilled.next().into_iter().for_each(|to| self.registers.set_all(to, bits)));
    }

    pub fn first_lane(&self, slot: &Slot) -> Value {
        slot.layout.read(&mut self.registers.of(slot).iter().map(|register| register[0]))
    }

    pub fn run(&mut self, lanes: usize, budget: u32) -> Result<(), Exhausted> {
        (self.lanes, self.fuel) = (lanes, budget);
        self.block(&self.program.ops, Mask::MAX >> (Mask::BITS as usize - lanes), &mut Exits::default()).map(drop)
    }

    /// Returns the lanes that reach the end of the block.
    fn block(&mut self, ops: &[Op], mut running: Mask, exits: &mut Exits) -> Result<Mask, Exhausted> {
        for op in ops {
            if running == 0 {
                break;
            }
            let is_running = |lane: usize| running >> lane & 1 == 1;
            match *op {
                Op::Float { op, to, a, b } => self.arithmetic(op, to, a, b),
                Op::Map { map, to, a } => {
                    self.registers.zip_first(self.lanes, [to, a, a], |a, _| map(f32::from_bits(a)).to_bits())
                }
                Op::Zip { zip, to, a, b } => self.registers.zip_first(self.lanes, [to, a, b], zip),
                Op::Select { to, condition, yes, no } if let Some(flag) = self.registers.uniform(condition) => {
                    self.registers.copy(to, if flag == 0 { no } else { yes });
                }
                Op::Select { to, condition, yes, no } => {
                    let (condition, yes, no) = (self.get(condition), self.get(yes), self.get(no));
                    self.put(to, array::from_fn(|lane| if condition[lane] == 0 { no[lane] } else { yes[lane] }));
                }
                Op::Copy { to, from } => self.registers.copy(to, from),
                Op::Store { to, from } if running.count_ones() as usize == self.lanes => self.registers.copy(to, from),
                Op::Store { to, from } => {
                    let (old, new) = (self.get(to), self.get(from));
                    self.put(to, array::from_fn(|lane| if is_running(lane) { new[lane] } else { old[lane] }));
                }
                Op::Gather { to, base, offset } => {
                    self.put(to, array::from_fn(|lane| self.get(base + self.get(offset)[lane])[lane]));
                }
                Op::Scatter { base, offset, from } => {
                    for lane in (0..LANES).filter(|&lane| is_running(lane)) {
                        let to = base + self.get(offset)[lane];
                        self.registers.get_mut(to)[lane] = self.get(from)[lane];
                    }
                }
                Op::Read { map, to, u, v } => {
                    for lane in (0..LANES).filter(|&lane| is_running(lane)) {
                        let uv = [u, v].map(|register| f32::from_bits(self.get(register)[lane]));
                        for (register, channel) in (to..).zip((self.maps)(map, uv.into()).to_array()) {
                            self.registers.get_mut(register)[lane] = channel.to_bits();
                        }
                    }
                }
                Op::If { condition, ref then, ref otherwise } => {
                    let holds = self.lanes_where(condition);
                    running =
                        self.block(then, running & holds, exits)? | self.block(otherwise, running & !holds, exits)?;
                }
                Op::Loop { ref body, ref continuing, cost, line } => {
                    let mut inner = Exits::default();
                    while running != 0 {
                        self.fuel = self.fuel.checked_sub(cost).ok_or(Exhausted(line))?;
                        running = self.block(body, running, &mut inner)? | std::mem::take(&mut inner.continued);
                        running = self.block(continuing, running, &mut inner)?;
                    }
                    exits.returned |= inner.returned;
                    running = inner.broke;
                }
                Op::Breakable(ref body) => {
                    let outer = std::mem::take(&mut exits.broke);
                    running = self.block(body, running, exits)? | std::mem::replace(&mut exits.broke, outer);
                }
                Op::Call(ref body) => {
                    self.block(body, running, &mut Exits::default())?;
                }
                Op::Break => exits.broke |= std::mem::take(&mut running),
                Op::Continue => exits.continued |= std::mem::take(&mut running),
                Op::Return => exits.returned |= std::mem::take(&mut running),
                Op::Watch(_) if LANES > 1 => {}
                Op::Watch(index) => {
                    let watch = &self.program.watches[index];
                    let bits = watch.registers.iter().map(|&register| self.registers.get(register)[0]);
                    if let Some(log) = &mut self.log {
                        log.note(index, bits);
                    } else if let Some(trace) = &mut self.trace {
                        trace.push(Event::of(watch, bits));
                    }
                }
            }
        }
        Ok(running)
    }

    fn arithmetic(&mut self, op: FloatOp, to: Register, a: Register, b: Register) {
        macro_rules! each_lane {
            (|$a:ident, $b:pat_param| $bits:expr) => {
                self.registers.zip_all(to, a, b, |a, b| {
                    let ($a, $b) = (f32::from_bits(a), f32::from_bits(b));
                    $bits
                })
            };
        }
        match op {
            FloatOp::Add => each_lane!(|a, b| (a + b).to_bits()),
            FloatOp::Subtract => each_lane!(|a, b| (a - b).to_bits()),
            FloatOp::Multiply => each_lane!(|a, b| (a * b).to_bits()),
            FloatOp::Divide => each_lane!(|a, b| (a / b).to_bits()),
            // NaN passes through, so that an undefined value is never quietly turned into a plausible one.
            FloatOp::Min => each_lane!(|a, b| if a < b || a.is_nan() { a } else { b }.to_bits()),
            FloatOp::Max => each_lane!(|a, b| if a > b || a.is_nan() { a } else { b }.to_bits()),
            FloatOp::Sqrt => each_lane!(|a, _| a.sqrt().to_bits()),
            FloatOp::Abs => each_lane!(|a, _| a.abs().to_bits()),
            FloatOp::Sin => self.wave(to, a, kernels::sin, libm::sinf),
            FloatOp::Cos => self.wave(to, a, kernels::cos, libm::cosf),
            FloatOp::Round => each_lane!(|a, _| kernels::round(a).to_bits()),
            FloatOp::Floor => each_lane!(|a, _| kernels::floor(a).to_bits()),
            FloatOp::Trunc => each_lane!(|a, _| kernels::trunc(a).to_bits()),
            FloatOp::Less => each_lane!(|a, b| u32::from(a < b)),
            FloatOp::LessEqual => each_lane!(|a, b| u32::from(a <= b)),
        }
    }

    /// Which way a lane goes depends on its own angle alone, so its answer is the same in any company.
    fn wave(&mut self, to: Register, a: Register, fast: impl Fn(f32) -> f32, for_any_angle: fn(f32) -> f32) {
        let is_huge = |angle: f32| angle.abs() > kernels::LARGEST_ANGLE;
        if self.registers.any(a, |angle| is_huge(f32::from_bits(angle))) {
            let careful = |angle| if is_huge(angle) { for_any_angle(angle) } else { fast(angle) };
            self.registers.zip_first(self.lanes, [to, a, a], |angle, _| careful(f32::from_bits(angle)).to_bits());
        } else {
            self.registers.zip_all(to, a, a, |angle, _| fast(f32::from_bits(angle)).to_bits());
        }
    }

    fn lanes_where(&self, condition: Register) -> Mask {
        match self.registers.uniform(condition) {
            Some(0) => 0,
            Some(_) => Mask::MAX,
            None => self.get(condition).iter().rev().fold(0, |mask, &flag| mask << 1 | Mask::from(flag != 0)),
        }
    }

    fn get(&self, register: Register) -> &[u32; LANES] {
        self.registers.get(register)
    }

    fn put(&mut self, register: Register, lanes: [u32; LANES]) {
        *self.registers.get_mut(register) = lanes;
    }
}
