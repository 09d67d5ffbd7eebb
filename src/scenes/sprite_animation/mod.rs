//! Plays a sprite sheet. The rule keeps the clock and picks the frame; this tells it what the sheet's tags ask for.

mod view;

use std::{ops::RangeInclusive, sync::Arc};

use self::view::{bar_pane, sheet_pane, stage_pane};
use crate::{
    draw::{Drawing, PIXEL_ART_SIDE, Sampling, SpriteSheet, Tag},
    rule::{Problem, Value, Values},
    sim::{Assets, Run, Scene, Sight},
    text::number,
    tr,
};

#[derive(Clone, Debug, Default)]
pub struct SpriteAnimation {
    /// Time that went into the rule's clock, and neither stayed there nor paid for a frame.
    lost_ms: f32,
}

/// A sheet as the params play it.
struct Clip {
    sheet: Arc<SpriteSheet>,
    /// The index of the tag that plays, if one does.
    tag: Option<usize>,
    /// A time for every frame, in place of the sheet's own.
    each_ms: Option<f32>,
}

impl Clip {
    fn new(values: &Values, assets: &Assets) -> Option<Self> {
        let mut sheet = assets.sheet(values.text("sheet"))?;
        let [columns, rows] = ["columns", "rows"].map(|count| values.number(count) as u32);
        if sheet.is_plain && (columns, rows) != (0, 0) {
            sheet = Arc::new(SpriteSheet::cut(sheet.image.clone(), columns, rows));
        }
        let tag = (values.number("tag") as usize).checked_sub(1).filter(|&index| index < sheet.tags.len());
        Some(Self { sheet, tag, each_ms: values.is("timing", "EVEN").then(|| values.number("each_ms")) })
    }

    fn all(&self) -> RangeInclusive<usize> {
        0..=self.sheet.frames.len() - 1
    }

    fn played(&self) -> RangeInclusive<usize> {
        self.tag.map_or(self.all(), |index| self.sheet.tags[index].frames.clone())
    }

    /// The tag, if it is the one to say how it plays.
    fn directing(&self, values: &Values) -> Option<&Tag> {
        self.tag.filter(|_| values.is("mode", "OWN")).map(|index| &self.sheet.tags[index])
    }

    fn ms(&self, frame: usize) -> f32 {
        self.each_ms.unwrap_or(self.sheet.frame(frame).ms)
    }

    fn total_ms(&self, frames: RangeInclusive<usize>) -> f32 {
        frames.map(|frame| self.ms(frame)).sum()
    }

    /// The rule's `advance` knows one frame's time. Where times differ, a longer step could pass two frames and charge
    /// both at the first one's.
    fn longest_step_ms(&self) -> f32 {
        let times = || self.played().map(|frame| self.ms(frame));
        let shortest = times().fold(f32::INFINITY, f32::min);
        if times().all(|ms| ms == shortest) { f32::INFINITY } else { shortest }
    }

    fn pick(&self, run: &mut Run<'_>) -> Result<(), Problem> {
        let mut directions = Values::default();
        if let Some(tag) = self.directing(run.values) {
            if tag.is_ping_pong {
                directions.set("mode", constant(run.values, "PING_PONG"));
            }
            if let Some(last) = tag.last_step() {
                directions.set("advanced", run.values.number("advanced").min(last as f32));
            }
        }
        // The rule sees what the tag asks for, while the param and the state keep their own values.
        let own = run.values.pick(directions.names());
        run.values.set_all(&directions);
        let outcome = run.call("pick");
        run.values.set_all(&own);
        outcome?;
        run.values.set("frame_ms", self.ms(run.values.number("frame") as usize));
        Ok(())
    }

    fn sampling(&self) -> Sampling {
        Sampling { is_nearest: self.sheet.frame(0).size.max_element() <= PIXEL_ART_SIDE as f32, ..Sampling::default() }
    }
}

fn constant(values: &Values, name: &str) -> i64 {
    values.get(name).and_then(Value::integer).unwrap_or_default()
}

impl Scene for SpriteAnimation {
    fn settings_in_file(&self, _: &str, file: &str, assets: &Assets) -> Values {
        let is_directed = |tag: &Tag| tag.is_backwards || tag.is_ping_pong;
        match assets.sheet(file).filter(|_| assets.uploads.contains_key(file)) {
            Some(sheet) if sheet.tags.iter().any(is_directed) => {
                Values::default().with("mode", Value::Text("own".into()))
            }
            _ => Values::default(),
        }
    }

    fn prepare(&self, values: &mut Values, assets: &Assets) {
        let Some(clip) = Clip::new(values, assets) else { return };
        let played = clip.played();
        values.set("frames", clip.sheet.frames.len() as i64);
        values.set("total_ms", clip.total_ms(clip.all()));
        values.set("first", *played.start() as f32);
        values.set("frame_ms", clip.ms(*played.start()));
        values.set("count", played.count() as f32);
        values.set("backwards", clip.directing(values).is_some_and(|tag| tag.is_backwards));
        values.set("is_plain", clip.sheet.is_plain);
        values.set("player", 0_i64);
        values.set("lost_ms", self.lost_ms);
    }

    fn tick(&mut self, run: &mut Run<'_>) -> Result<(), Problem> {
        let Some(clip) = Clip::new(run.values, run.assets) else { return Ok(()) };
        let step_ms = run.values.number("step_ms");
        let pieces = (step_ms / clip.longest_step_ms()).ceil().max(1.0);
        run.values.set("step_ms", step_ms / pieces);
        let outcome = (0..pieces as usize).try_for_each(|_| self.advance(&clip, run));
        run.values.set("step_ms", step_ms);
        outcome
    }

    fn observe(&self, run: &mut Run<'_>) -> Result<(), Problem> {
        let Some(clip) = Clip::new(run.values, run.assets) else { return Ok(()) };
        clip.pick(run)?;
        let window = clip.sheet.uv_window(run.values.number("frame") as usize);
        run.values.set("uv_from", window.min);
        run.values.set("uv_to", window.max);
        run.call("dress")?;
        run.call("advance")
    }

    fn draw(&self, sight: &Sight<'_>, drawing: &mut Drawing) -> Result<(), Problem> {
        let Some(clip) = Clip::new(sight.values, sight.assets) else { return Ok(()) };
        let (picked, tag) = (sight.values.number("frame"), sight.values.number("tag"));
        let frame = (0.0..clip.sheet.frames.len() as f32).contains(&picked).then_some(picked as usize);
        if frame.is_none() {
            drawing.notices.push(tr!("sprite-animation-no-frame", frame = number::format(picked, 0)));
        }
        if tag > 0.0 && clip.tag.is_none() {
            drawing.notices.push(tr!("sprite-animation-no-tag", number = tag));
        }
        drawing.panes =
            vec![sheet_pane(&clip, frame, sight), stage_pane(&clip, frame, sight)?, bar_pane(&clip, frame, sight)];
        Ok(())
    }
}

impl SpriteAnimation {
    fn advance(&mut self, clip: &Clip, run: &mut Run<'_>) -> Result<(), Problem> {
        clip.pick(run)?;
        let [clock_ms, step_ms, frame_ms, advanced] =
            ["clock_ms", "step_ms", "frame_ms", "advanced"].map(|name| run.values.number(name));
        run.call("advance")?;
        let spent_ms = (run.values.number("advanced") - advanced) * frame_ms;
        self.lost_ms += clock_ms + step_ms - spent_ms - run.values.number("clock_ms");
        Ok(())
    }
}
