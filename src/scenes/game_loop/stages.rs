//! One frame in slow motion: each stage in turn, and what it does to the back buffer and the screen.

use glam::{Vec2, Vec3, vec2, vec3};

use super::{board, draw_buggy, updated};
use crate::{
    draw::{Area, Canvas, Ink, Pane, Sampling, Sprite},
    import::art,
    rule::{Problem, Values},
    sim::{Run, Sight},
    text::number,
    tr,
};

const BUFFER: Vec2 = vec2(400.0, 250.0);
const HORIZON: f32 = 190.0;
const BUGGY_LENGTH: f32 = 100.0;
const CLEAR_COLOR: Vec3 = vec3(0.11, 0.15, 0.31);
/// A buffer that is never cleared forgets its oldest things, so that drawing it stays cheap.
const MOST_THINGS: usize = 36;
const CARD: Vec2 = vec2(176.0, 60.0);
const CARD_PITCH: f32 = 232.0;
const WIDTH: f32 = 3.0 * CARD_PITCH + CARD.x;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Clear,
    Update,
    Draw,
    Present,
}

impl Stage {
    const ALL: [(&str, Self); 4] =
        [("CLEAR", Self::Clear), ("UPDATE", Self::Update), ("DRAW", Self::Draw), ("PRESENT", Self::Present)];

    /// The rule's plan. A number that names no stage is a rest.
    fn planned(values: &Values) -> [Option<Self>; 4] {
        values.vec4("stages").to_array().map(|code| values.decode(code, &Self::ALL))
    }

    fn name(self) -> String {
        match self {
            Self::Clear => tr!("game-loop-clear"),
            Self::Update => tr!("game-loop-update"),
            Self::Draw => tr!("game-loop-draw"),
            Self::Present => tr!("game-loop-present"),
        }
    }

    fn ink(self) -> Ink {
        match self {
            Self::Clear => Ink::Purple,
            Self::Update => Ink::Blue,
            Self::Draw => Ink::Pink,
            Self::Present => Ink::Teal,
        }
    }
}

/// A buffer is kept as the things drawn since it was cleared. Its pixels would be too much to keep for rewinding.
#[derive(Clone, Copy, Debug)]
enum Thing {
    Sky,
    Ground,
    Buggy(f32),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Stages {
    /// Which of the plan's stages is running, for how many ticks, and how many of its jobs are done.
    slot: usize,
    ticks: usize,
    jobs_done: usize,
    x: f32,
    frames: i64,
    back: Vec<Thing>,
    front: Vec<Thing>,
}

fn buggies(buffer: &[Thing]) -> impl Iterator<Item = f32> {
    buffer.iter().filter_map(|thing| if let &Thing::Buggy(x) = thing { Some(x) } else { None })
}

impl Stages {
    fn screen(&self, values: &Values) -> &[Thing] {
        if values.flag("single_buffer") { &self.back } else { &self.front }
    }

    pub(super) fn publish(&self, values: &mut Values) {
        let screen = self.screen(values);
        values.set("frames", self.frames);
        values.set("screen_buggies", buggies(screen).count() as i64);
        values.set("screen_x", buggies(screen).last().unwrap_or_default());
    }

    /// The `x` and `elapsed` that the next update is given.
    pub(super) fn next_frame(&self, values: &Values) -> (f32, f32) {
        (self.x, values.number("fps").recip())
    }

    pub(super) fn tick(&mut self, run: &mut Run<'_>) -> Result<(), Problem> {
        run.call("plan_frame")?;
        let (plan, stage_ticks) = (Stage::planned(run.values), run.values.number("stage_ticks").max(1.0) as usize);
        if self.ticks >= stage_ticks {
            (self.slot, self.ticks, self.jobs_done) = ((self.slot + 1) % plan.len(), 0, 0);
        }
        // Drawing is spread over its stage, so that a half-drawn frame can be seen.
        let things = [Thing::Sky, Thing::Ground, Thing::Buggy(self.x)];
        let jobs = if plan[self.slot] == Some(Stage::Draw) { things.len() } else { 1 };
        if self.jobs_done <= self.ticks * jobs / stage_ticks {
            match plan[self.slot] {
                Some(Stage::Clear) => self.back.clear(),
                Some(Stage::Update) => self.x = updated(run, self.x, self.next_frame(run.values).1)?,
                Some(Stage::Draw) => {
                    self.back.push(things[self.jobs_done]);
                    self.back.drain(..self.back.len().saturating_sub(MOST_THINGS));
                }
                Some(Stage::Present) => {
                    self.front.clone_from(&self.back);
                    self.frames += 1;
                }
                None => {}
            }
            self.jobs_done += 1;
        }
        self.ticks += 1;
        Ok(())
    }

    pub(super) fn pane(&self, sight: &Sight<'_>) -> Pane {
        let (values, mut pane) = (sight.values, board(Area::new([-20.0, -50.0], [WIDTH + 20.0, 450.0])));
        self.draw_plan(&mut pane, values);

        let stage = Stage::planned(values)[self.slot];
        let writing = stage.filter(|stage| matches!(stage, Stage::Clear | Stage::Draw));
        let at = |left: f32| Area { min: vec2(left, 150.0), max: vec2(left, 150.0) + BUFFER };
        let (back, front) = (at(0.0), at(WIDTH - BUFFER.x));
        if values.flag("single_buffer") {
            pane.outline(&back.corners(), Ink::Faint.pen(2.0).dashed());
            pane.text(back.center(), 22.0, tr!("game-loop-no-back-buffer"), Ink::Neutral);
            draw_buffer(&mut pane, front, &self.back, tr!("game-loop-screen"), writing);
        } else {
            let presenting = stage.filter(|&stage| stage == Stage::Present);
            draw_buffer(&mut pane, back, &self.back, tr!("game-loop-back-buffer"), writing);
            draw_buffer(&mut pane, front, &self.front, tr!("game-loop-screen"), presenting);
            let (pen, y) = (presenting.map_or(Ink::Faint.pen(2.5), |stage| stage.ink().pen(5.0)), back.center().y);
            pane.arrow(vec2(back.max.x + 12.0, y), vec2(front.min.x - 12.0, y), pen, "");
        }
        if sight.shows("position") {
            let area = if values.flag("single_buffer") { front } else { back };
            let foot = vec2(area.min.x + across(self.x), area.max.y);
            pane.line([foot - Vec2::Y * 140.0, foot + Vec2::Y * 10.0], Ink::Blue.pen(2.0).dashed());
            pane.text(foot + Vec2::Y * 28.0, 22.0, format!("x = {}", number::format(self.x, 1)), Ink::Blue);
        }
        pane
    }

    /// The stages as cards in a loop. The one that is running fills up.
    fn draw_plan(&self, pane: &mut Pane, values: &Values) {
        let card_at = |slot: usize| Area::around(vec2(CARD.x / 2.0 + CARD_PITCH * slot as f32, 50.0), CARD);
        let link = Ink::Neutral.pen(2.0);
        for (slot, stage) in Stage::planned(values).into_iter().enumerate() {
            let (card, ink, is_running) = (card_at(slot), stage.map_or(Ink::Neutral, Stage::ink), slot == self.slot);
            pane.fill(card.corners(), ink, 0.1);
            if is_running {
                pane.fill(card.filled_to(self.ticks as f32 / values.number("stage_ticks")).corners(), ink, 0.3);
            }
            pane.outline(&card.corners(), if is_running { ink.pen(3.5) } else { ink.pen(1.5).faded(0.5) });
            let name = stage.map_or_else(|| "—".to_owned(), Stage::name);
            pane.text(card.center(), 26.0, name, if is_running { Ink::Strong } else { ink });
            if slot > 0 {
                pane.arrow(vec2(card_at(slot - 1).max.x + 8.0, 50.0), vec2(card.min.x - 8.0, 50.0), link, "");
            }
        }
        let (first, last) = (card_at(0).center().x, card_at(3).center().x);
        pane.line([vec2(last, 14.0), vec2(last, -14.0), vec2(first, -14.0)], link);
        pane.arrow(vec2(first, -14.0), vec2(first, 15.0), link, "");
        pane.text(vec2(WIDTH / 2.0, -32.0), 20.0, tr!("game-loop-frames-shown", count = self.frames), Ink::Neutral);
    }
}

/// The buggy comes back on the left once it reaches the right.
fn across(x: f32) -> f32 {
    BUGGY_LENGTH / 2.0 + x.rem_euclid(BUFFER.x - BUGGY_LENGTH)
}

/// `busy` is the stage that is writing to it.
fn draw_buffer(pane: &mut Pane, area: Area, things: &[Thing], title: String, busy: Option<Stage>) {
    pane.text(vec2(area.center().x, area.min.y - 24.0), 22.0, title, Ink::Strong);
    pane.canvas(Canvas { clear: CLEAR_COLOR, ..Canvas::new(area, glam::UVec2::ONE, Vec::new()) });
    let band = |top: f32, bottom: f32| {
        let window = Area::new([0.0, top / BUFFER.y], [1.0, bottom / BUFFER.y]);
        let place = Area { min: area.min + window.min * BUFFER, max: area.min + window.max * BUFFER };
        Sprite::quad(art::get("night-road"), place.corners_y_down()).windowed(window, Sampling::default())
    };
    for thing in things {
        match *thing {
            Thing::Sky => pane.sprite(band(0.0, HORIZON)),
            Thing::Ground => pane.sprite(band(HORIZON, BUFFER.y)),
            Thing::Buggy(x) => draw_buggy(pane, area.min + vec2(across(x), HORIZON + 2.0), BUGGY_LENGTH),
        }
    }
    pane.outline(&area.corners(), busy.map_or(Ink::Faint.pen(2.0), |stage| stage.ink().pen(4.0)));
}
