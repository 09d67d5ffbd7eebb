//! A copy of the state, played from tick 0 through its recorded input.

use std::ops::RangeInclusive;

use super::job::Pace;
use crate::{
    msg,
    sandbox::{Replay, Sandbox},
    text::Message,
};

pub struct Reel {
    replay: Replay,
    pub ticks: RangeInclusive<u32>,
}

impl Reel {
    pub fn of(sandbox: &Sandbox, ticks: RangeInclusive<u32>) -> Result<Self, Message> {
        if ticks.is_empty() {
            return Err(msg!("export-ticks-backwards", first = ticks.start(), last = ticks.end()));
        }
        let mut snapshot = sandbox.snapshot()?;
        snapshot.tick = *ticks.end();
        snapshot.inputs.retain(|(tick, _)| tick <= ticks.end());
        let replay = Sandbox::restore(sandbox.lesson().clone(), &snapshot, &sandbox.uploads_for(&snapshot))?;
        Ok(Self { replay, ticks })
    }

    /// Moves on to a tick, a step of the job at a time.
    pub async fn wind_to(&mut self, tick: u32, pace: &Pace) -> Result<&mut Sandbox, Message> {
        while self.replay.now().timeline().tick() < tick && self.replay.step() {
            let timeline = self.replay.now().timeline();
            timeline.world().fault.clone().map_or(Ok(()), Err)?;
            pace.pause(timeline.tick() as usize, *self.ticks.end() as usize).await;
        }
        Ok(self.replay.now())
    }
}
