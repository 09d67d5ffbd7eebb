//! The worlds that a timeline replays from: one a second, thinned out where they would take too much memory.

use std::{cmp::Reverse, collections::VecDeque};

use super::{TICKS_PER_SECOND, World};

/// With 100,000 bullets, this is a snapshot every five seconds for ten minutes, and some to spare.
const BUDGET_BYTES: usize = 100 << 20;
/// The gap between snapshots once they have first been thinned.
const THINNED_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// Snapshots this near to the present are the last to go, since most rewinds are short.
const NEAR_TICKS: u32 = 4 * TICKS_PER_SECOND;

/// In order of time, and never empty.
pub struct Snapshots(VecDeque<World>);

impl Snapshots {
    pub fn new(start: &World) -> Self {
        Self([start.clone()].into())
    }

    pub fn start(&self) -> u32 {
        self.0[0].tick
    }

    pub fn latest_by(&self, tick: u32) -> &World {
        &self.0[self.count_by(tick) - 1]
    }

    /// Keeps the present if it falls on a second. A replay offers it again, which fills the gaps that it crosses.
    pub fn offer(&mut self, present: &World) {
        if !present.tick.is_multiple_of(TICKS_PER_SECOND) || self.latest_by(present.tick).tick == present.tick {
            return;
        }
        self.0.insert(self.count_by(present.tick), present.clone());
        let mut bytes: usize = self.0.iter().map(|snapshot| snapshot.scene.bytes()).sum();
        while bytes > BUDGET_BYTES
            && let Some(dropped) = self.least_useful(present.tick).and_then(|index| self.0.remove(index))
        {
            bytes -= dropped.scene.bytes();
        }
    }

    pub fn worlds_mut(&mut self) -> impl Iterator<Item = &mut World> {
        self.0.iter_mut()
    }

    pub fn drop_after(&mut self, tick: u32) {
        self.0.truncate(self.count_by(tick));
    }

    /// Drops those that no tick from this one on is replayed from.
    pub fn forget_before(&mut self, tick: u32) {
        while self.0.get(1).is_some_and(|second| second.tick <= tick) {
            self.0.pop_front();
        }
    }

    fn count_by(&self, tick: u32) -> usize {
        self.0.partition_point(|snapshot| snapshot.tick <= tick)
    }

    /// First go those between the fifth seconds, then every other one of the rest, and so on, so the gaps stay even.
    fn least_useful(&self, now: u32) -> Option<usize> {
        (1..self.0.len()).filter(|&index| self.0[index].scene.bytes() > 0).min_by_key(|&index| {
            let tick = self.0[index].tick;
            let distance = tick.abs_diff(now);
            let rank = tick.is_multiple_of(THINNED_TICKS).then(|| (tick / THINNED_TICKS).trailing_zeros());
            (distance <= NEAR_TICKS, rank, Reverse(distance))
        })
    }
}
