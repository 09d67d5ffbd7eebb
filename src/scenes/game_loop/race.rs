//! Three machines run the same `update` for the same time, each at its own frame rate.

use glam::{Vec2, vec2};

use super::{board, draw_buggy, updated};
use crate::{
    draw::{Area, Ink, Pane},
    rule::{Problem, Values},
    sim::{Run, Sight, TICKS_PER_SECOND},
    text::number,
    tr,
};

const RACE_SECONDS: f64 = 1.0;
const STALL_AT_SECONDS: f64 = 0.3;
/// Sums of frame times fall a hair either side of the true time.
const SLACK_SECONDS: f64 = 1e-6;
const TRACK_WIDTH: f32 = 720.0;
const LANE_HEIGHT: f32 = 128.0;
const BUGGY_LENGTH: f32 = 104.0;

/// The names of a machine's frame rate and of its distance, and its colour.
const LANES: [(&str, &str, Ink); 3] =
    [("slow_fps", "slow_x", Ink::Orange), ("middle_fps", "middle_x", Ink::Blue), ("fast_fps", "fast_x", Ink::Green)];
/// The one that stalls, and whose run of the rule is shown.
const MIDDLE: usize = 1;

#[derive(Clone, Debug, Default)]
struct Machine {
    /// Where each frame so far left the buggy.
    stops: Vec<f32>,
    last_frame_seconds: f64,
    has_stalled: bool,
}

impl Machine {
    fn x(&self) -> f32 {
        self.stops.last().copied().unwrap_or_default()
    }

    fn is_due_to_stall(&self) -> bool {
        !self.has_stalled && self.last_frame_seconds + SLACK_SECONDS >= STALL_AT_SECONDS
    }

    fn frame_seconds(&self, lane: usize, values: &Values) -> f64 {
        let stall = if lane == MIDDLE && self.is_due_to_stall() { values.number("stall") } else { 0.0 };
        f64::from(values.number(LANES[lane].0)).recip().max(stall.into())
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Race {
    seconds: f64,
    machines: [Machine; 3],
}

impl Race {
    pub(super) fn publish(&self, values: &mut Values) {
        values.set("seconds", self.seconds as f32);
        LANES.iter().zip(&self.machines).for_each(|((_, name, _), machine)| values.set(name, machine.x()));
        let stops = &self.machines[MIDDLE].stops;
        let strides = stops.iter().zip([&0.0].into_iter().chain(stops)).map(|(to, from)| to - from);
        values.set("longest_stride", strides.fold(0.0, f32::max));
    }

    /// The `x` and `elapsed` that the middle machine's next update is given.
    pub(super) fn next_frame(&self, values: &Values) -> (f32, f32) {
        let machine = &self.machines[MIDDLE];
        (machine.x(), machine.frame_seconds(MIDDLE, values) as f32)
    }

    pub(super) fn tick(&mut self, run: &mut Run<'_>) -> Result<(), Problem> {
        let ticks_a_second = f64::from(TICKS_PER_SECOND) * f64::from(run.values.number("slow_motion"));
        self.seconds = (self.seconds + ticks_a_second.recip()).min(RACE_SECONDS);
        for (lane, machine) in self.machines.iter_mut().enumerate() {
            loop {
                let elapsed = machine.frame_seconds(lane, run.values);
                if machine.last_frame_seconds + elapsed > self.seconds + SLACK_SECONDS {
                    break;
                }
                machine.stops.push(updated(run, machine.x(), elapsed as f32)?);
                machine.has_stalled |= machine.is_due_to_stall();
                machine.last_frame_seconds += elapsed;
            }
        }
        Ok(())
    }

    pub(super) fn pane(&self, sight: &Sight<'_>) -> Pane {
        let (values, bottom) = (sight.values, 3.0 * LANE_HEIGHT);
        let (left, right) = (-BUGGY_LENGTH - 6.0, TRACK_WIDTH + 40.0);
        let frame = Area::new([left - 16.0, -56.0], [right + 16.0, bottom + 40.0]);
        let (mut pane, track) = (Pane { is_cropped: true, ..board(frame) }, values.number("track"));
        let scale = TRACK_WIDTH / track;

        let clock = Area::new([0.0, -38.0], [right, -22.0]);
        pane.fill(clock.corners(), Ink::Yellow, 0.14);
        pane.fill(clock.filled_to((self.seconds / RACE_SECONDS) as f32).corners(), Ink::Yellow, 0.85);
        let seconds = tr!("game-loop-seconds", seconds = format!("{:.2}", self.seconds));
        pane.aligned_text(vec2(left, -30.0), 24.0, 0.0, seconds, Ink::Yellow);

        let step = number::round_step(track / 8.0);
        for distance in (0..=(track / step) as u8).map(|mark| f32::from(mark) * step) {
            pane.line([40.0, bottom].map(|y| vec2(distance * scale, y)), Ink::Faint.pen(1.0).faded(0.7));
            pane.text(vec2(distance * scale, bottom + 18.0), 19.0, number::format(distance, 0), Ink::Neutral);
        }
        for (lane, (machine, (fps, _, ink))) in self.machines.iter().zip(LANES).enumerate() {
            let top = lane as f32 * LANE_HEIGHT;
            let road = Area::new([left, top + 96.0], [right, top + 120.0]);
            pane.fill(road.corners(), ink, 0.14);
            pane.line([road.min, vec2(right, road.min.y)], ink.pen(2.0));
            if sight.shows("frames") {
                for stop in &machine.stops {
                    pane.line([road.min.y, road.max.y].map(|y| vec2(stop * scale, y)), ink.pen(1.2));
                }
            }
            let rate = tr!("game-loop-rate", fps = number::format(values.number(fps), 0));
            pane.aligned_text(vec2(left, top + 14.0), 22.0, 0.0, rate, ink);
            let tally = tr!("game-loop-tally", count = machine.stops.len(), x = number::format(machine.x(), 1));
            pane.aligned_text(vec2(right, top + 14.0), 22.0, 1.0, tally, ink);
            // Its nose marks `x`.
            let nose = vec2(machine.x() * scale, road.min.y);
            draw_buggy(&mut pane, nose - Vec2::X * BUGGY_LENGTH * 0.47, BUGGY_LENGTH);
            pane.dot(nose, 4.0, ink);
        }
        pane
    }
}
