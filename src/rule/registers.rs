//! A machine's registers, each with a value for every lane.
//!
//! Much of a rule works on the settings alone, and gives the same in every lane. Such a register is marked, so that
//! the work is done once, and done for nothing in the next block.

use super::program::{Register, Slot};

type Lanes<const LANES: usize> = [u32; LANES];

pub struct Registers<const LANES: usize> {
    lanes: Vec<Lanes<LANES>>,
    /// Those that are known to be the same in every lane. It is empty where there is only one.
    are_uniform: Vec<bool>,
}

impl<const LANES: usize> Registers<LANES> {
    pub fn new(start: &[u32]) -> Self {
        let are_uniform = vec![true; if LANES == 1 { 0 } else { start.len() }];
        Self { lanes: start.iter().map(|&bits| [bits; LANES]).collect(), are_uniform }
    }

    pub fn get(&self, register: Register) -> &Lanes<LANES> {
        &self.lanes[register as usize]
    }

    pub fn get_mut(&mut self, register: Register) -> &mut Lanes<LANES> {
        self.mark(register, false);
        &mut self.lanes[register as usize]
    }

    pub fn of(&self, slot: &Slot) -> &[Lanes<LANES>] {
        &self.lanes[slot.first as usize..][..slot.count as usize]
    }

    /// What every lane holds, if they are known to agree.
    pub fn uniform(&self, register: Register) -> Option<u32> {
        (LANES == 1 || self.are_uniform[register as usize]).then(|| self.get(register)[0])
    }

    pub fn any(&self, register: Register, test: impl Fn(u32) -> bool) -> bool {
        self.uniform(register).map_or_else(|| any(self.get(register), &test), &test)
    }

    pub fn set_all(&mut self, register: Register, bits: u32) {
        if LANES == 1 || self.uniform(register) != Some(bits) {
            self.lanes[register as usize] = [bits; LANES];
            self.mark(register, true);
        }
    }

    pub fn copy(&mut self, to: Register, from: Register) {
        if let Some(bits) = self.uniform(from) {
            self.set_all(to, bits);
        } else if let Ok([result, from]) = self.lanes.get_disjoint_mut([to as usize, from as usize]) {
            // A plain copy would be a call out of WebAssembly, which costs more than the copying.
            zip_all(result, from, from, |bits, same| bits & same);
            self.mark(to, false);
        }
    }

    /// For an operation that is simple enough to be vectorised.
    #[inline(always)]
    pub fn zip_all(&mut self, to: Register, a: Register, b: Register, operation: impl Fn(u32, u32) -> u32) {
        match self.uniform(a).zip(self.uniform(b)) {
            Some((a, b)) => self.set_all(to, operation(a, b)),
            None => self.apart(to, a, b, |result, a, b| zip_all(result, a, b, operation)),
        }
    }

    /// For an operation that costs a call, and so is worth leaving out of the lanes that are not in use.
    pub fn zip_first(&mut self, lanes: usize, [to, a, b]: [Register; 3], operation: impl Fn(u32, u32) -> u32) {
        match self.uniform(a).zip(self.uniform(b)) {
            Some((a, b)) => self.set_all(to, operation(a, b)),
            None => self.apart(to, a, b, |result, a, b| {
                (0..lanes.min(LANES)).for_each(|lane| result[lane] = operation(a[lane], b[lane]));
            }),
        }
    }

    /// Gives each lane an item of its own, from a run of floats or float vectors.
    pub fn load(&mut self, slot: &Slot, items: &[f32]) {
        (slot.first..slot.first + slot.count).for_each(|register| self.mark(register, false));
        let bits: &[u32] = bytemuck::cast_slice(items);
        match (&mut self.lanes[slot.first as usize..][..slot.count as usize], bits.as_chunks().0.first_chunk()) {
            ([x], _) => x[..bits.len()].copy_from_slice(bits),
            ([x, y], Some(pairs)) => unpair(pairs, x, y),
            (registers, _) => {
                for (lane, item) in bits.chunks_exact(registers.len()).enumerate() {
                    registers.iter_mut().zip(item).for_each(|(register, &part)| register[lane] = part);
                }
            }
        }
    }

    /// The reverse of [`Self::load`].
    pub fn unload(&self, slot: &Slot, items: &mut [f32]) {
        let (registers, bits): (_, &mut [u32]) = (self.of(slot), bytemuck::cast_slice_mut(items));
        if let ([x, y], Some(pairs)) = (registers, bits.as_chunks_mut().0.first_chunk_mut()) {
            return pair(x, y, pairs);
        }
        for (lane, item) in bits.chunks_exact_mut(registers.len()).enumerate() {
            registers.iter().zip(item).for_each(|(register, part)| *part = register[lane]);
        }
    }

    fn mark(&mut self, register: Register, is_uniform: bool) {
        if LANES > 1 {
            self.are_uniform[register as usize] = is_uniform;
        }
    }

    fn apart(
        &mut self,
        to: Register,
        a: Register,
        b: Register,
        work: impl FnOnce(&mut Lanes<LANES>, &Lanes<LANES>, &Lanes<LANES>),
    ) {
        self.mark(to, false);
        // A result's register is made after its operands', so it always lies above them.
        let (operands, results) = self.lanes.split_at_mut(to as usize);
        work(&mut results[0], &operands[a as usize], &operands[b as usize]);
    }
}

// A build for size vectorises a loop only if it knows how many turns it takes, and that what it writes lies apart from
// what it reads. A function of its own says both.

#[inline(never)]
fn zip_all<const LANES: usize>(
    result: &mut Lanes<LANES>,
    a: &Lanes<LANES>,
    b: &Lanes<LANES>,
    operation: impl Fn(u32, u32) -> u32,
) {
    for lane in 0..LANES {
        result[lane] = operation(a[lane], b[lane]);
    }
}

#[inline(never)]
fn any<const LANES: usize>(lanes: &Lanes<LANES>, test: impl Fn(u32) -> bool) -> bool {
    lanes.iter().fold(0, |found, &bits| found | u32::from(test(bits))) != 0
}

#[inline(never)]
fn unpair<const LANES: usize>(pairs: &[[u32; 2]; LANES], x: &mut Lanes<LANES>, y: &mut Lanes<LANES>) {
    for lane in 0..LANES {
        (x[lane], y[lane]) = (pairs[lane][0], pairs[lane][1]);
    }
}

#[inline(never)]
fn pair<const LANES: usize>(x: &Lanes<LANES>, y: &Lanes<LANES>, pairs: &mut [[u32; 2]; LANES]) {
    for lane in 0..LANES {
        (pairs[lane][0], pairs[lane][1]) = (x[lane], y[lane]);
    }
}
