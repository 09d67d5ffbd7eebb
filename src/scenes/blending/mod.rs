//! Transparency, pass by pass. The rule plans the passes and works out one pixel of each.

mod images;
mod view;

use std::sync::Arc;

use glam::{UVec2, Vec2, Vec3, Vec4, uvec2};

use self::images::{FIGHTER, PUFF, Version, Versions, backdrop};
use self::view::{pair_pane, passes_pane};
use crate::{
    draw::{Area, Drawing, Factor, Image, Pass, Sampling, Sprite},
    rule::{Problem, Rule, Value, Values},
    sim::{Assets, Run, Scene, Sight},
    tr,
};

/// The back buffer, in pixels. A tile of the layout is as many units.
const BUFFER: UVec2 = uvec2(288, 208);
/// Sprites are drawn one texel to a pixel, so that no filter changes a colour before the blend.
const SPRITE_SIDE: u32 = 192;

#[derive(Clone, Debug, Default)]
pub struct Blending;

impl Scene for Blending {
    fn prepare(&self, values: &mut Values, _assets: &Assets) {
        values.set("texel", Vec4::ZERO);
        values.set("behind", Vec3::ZERO);
        values.set("pixel", Vec3::ZERO);
    }

    fn tick(&mut self, run: &mut Run<'_>) -> Result<(), Problem> {
        run.call("plan")?;
        if run.values.is("technique", "PAIR") {
            return run.call("blend");
        }
        let stages = stages(run.values, run.rule)?;
        let behind = backdrop(run.values).stored(probe(run.values).as_uvec2()).truncate();
        let last = stages.iter().rfind(|stage| stage.is_drawn);
        run.values.set("behind", behind);
        run.values.set("texel", last.and_then(|stage| stage.texel).unwrap_or(Vec4::ZERO));
        run.values.set("pixel", last.map_or(behind, |stage| stage.after));

        // Beside a sprite, the rule's working is the probe's pixel's and not that of the two hidden colours.
        let probed = last.and_then(|stage| stage.inputs.clone()).unwrap_or_default();
        let params = run.values.pick(probed.names());
        run.values.set_all(&probed);
        let outcome = run.call("blend");
        run.values.set_all(&params);
        outcome
    }

    fn draw(&self, sight: &Sight<'_>, drawing: &mut Drawing) -> Result<(), Problem> {
        if sight.values.is("technique", "PAIR") {
            drawing.panes = vec![pair_pane(sight)];
            return Ok(());
        }
        let stages = stages(sight.values, sight.rule)?;
        let (count, room) = (sight.values.number("queued") as usize, sight.values.list("queue").len());
        if count == 0 {
            drawing.notices.push(tr!("blending-no-pass"));
        } else if count > room {
            drawing.notices.push(tr!("blending-too-many", count = count, room = room));
        } else if stages.len() < count {
            drawing.notices.push(tr!("blending-bad-pass"));
        }
        drawing.panes = vec![passes_pane(sight, &stages)];
        Ok(())
    }
}

/// The back buffer's pixel that is followed through the passes.
fn probe(values: &Values) -> Vec2 {
    values.vec2("probe").floor().clamp(Vec2::ZERO, (BUFFER - 1).as_vec2())
}

fn sprite_area(values: &Values) -> Area {
    Area::around(values.vec2("position").round(), Vec2::splat(SPRITE_SIDE as f32))
}

fn pass(image: &Arc<Image>, area: Area, factors: [Factor; 2]) -> Pass {
    let sampling = Sampling { is_nearest: true, ..Sampling::default() };
    Pass::new(Sprite { sampling, ..Sprite::quad(image.clone(), area.corners_y_down()) }, factors)
}

/// A pass that the rule asked for, and what it does to the probe's pixel.
struct Stage {
    version: Version,
    pass: Pass,
    is_drawn: bool,
    /// None where the sprite does not cover the probe.
    texel: Option<Vec4>,
    is_dropped: bool,
    /// What the rule's `blend` is given, if the texel is blended at all.
    inputs: Option<Values>,
    before: Vec3,
    after: Vec3,
}

fn stages(values: &Values, rule: &Rule) -> Result<Vec<Stage>, Problem> {
    let versions: &Versions = if values.is("art", "PUFF") { &PUFF } else { &FIGHTER };
    let (area, probe) = (sprite_area(values), probe(values));
    let key = Some(values.vec3("dropped")).filter(|key| key.min_element() >= 0.0);
    let mut pixel = backdrop(values).stored(probe.as_uvec2()).truncate();
    let mut stages = Vec::new();
    for codes in values.list("queue").iter().take(values.number("queued") as usize).filter_map(Value::vec3) {
        let factor = |code| values.decode(code, &Factor::ALL);
        let (Some(version), Some(source_factor), Some(destination_factor)) =
            (values.decode(codes.x, &Version::ALL), factor(codes.y), factor(codes.z))
        else {
            continue;
        };
        let image = versions.get(version, values);
        let is_covered = probe.cmpge(area.min).all() && probe.cmplt(area.max).all();
        let texel = is_covered.then(|| image.stored((probe - area.min).as_uvec2()));
        let is_dropped = texel.zip(key).is_some_and(|(texel, key)| texel.truncate().abs_diff_eq(key, 0.5));
        let (is_drawn, before) = ((stages.len() as f32) < values.number("passes"), pixel);
        let inputs = texel.filter(|_| is_drawn && !is_dropped).map(|texel| {
            Values::default()
                .with("source", texel)
                .with("destination", before.extend(255.0))
                .with("source_factor", codes.y as i64)
                .with("destination_factor", codes.z as i64)
        });
        if let Some(inputs) = &inputs {
            let mut here = values.with_room();
            here.set_all(inputs);
            rule.call("blend", &mut here, None)?;
            pixel = here.vec3("result");
        }
        let pass = Pass { key: key.map(|key| key / 255.0), ..pass(image, area, [source_factor, destination_factor]) };
        stages.push(Stage { version, pass, is_drawn, texel, is_dropped, inputs, before, after: pixel });
    }
    Ok(stages)
}
