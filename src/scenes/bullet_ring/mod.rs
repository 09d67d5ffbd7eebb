//! Volleys of up to 100,000 bullets from one point. The rule moves each one, a lane a bullet; this keeps the list.

mod view;

use std::{ops::Range, sync::Arc};

use glam::Vec2;

use crate::{
    draw::Drawing,
    rule::{Interface, Problem, Rule, Value, Values},
    sim::{Assets, Run, Scene, Sight},
};

const MOST_BULLETS: usize = 100_000;
/// The rule runs for every bullet on every tick, so one run must be short.
const BULLET_BUDGET: u32 = 600;
/// A volley of up to this many is flown again when its aim changes, so the picture follows the hand even when paused.
/// A larger one would take too long, and is steered from where it is.
const MOST_REFLOWN: usize = 500;
const LISTED_ANGLES: usize = 100;
/// The params that decide where a volley goes.
const AIM: [&str; 6] = ["count", "spacing", "unit", "speed", "lag", "numbers"];

#[derive(Clone, Debug, Default)]
pub struct BulletRing {
    /// Shared with snapshots and drawings until the next tick.
    positions: Arc<Vec<Vec2>>,
    /// The aim and the rule of the last tick.
    flown_with: Option<(Values, Arc<Rule>)>,
}

fn count(values: &Values) -> usize {
    (values.number("count") as usize).clamp(1, MOST_BULLETS)
}

/// The bullet whose numbers are shown.
fn watched(values: &Values) -> usize {
    (values.number("watched") as usize).min(count(values) - 1)
}

fn numbered(bullets: Range<usize>) -> Vec<f32> {
    (bullets.start as i32..bullets.end as i32).map(|i| i as f32).collect()
}

/// One tick of the bullets from number `first` on.
fn fly(rule: &Rule, values: &Values, first: usize, positions: &mut [Vec2]) -> Result<(), Problem> {
    let mut numbers = numbered(first..first + positions.len());
    let lanes = positions.len();
    rule.call_lanes("fly", values, lanes, &mut [("i", &mut numbers), ("position", bytemuck::cast_slice_mut(positions))])
}

/// Flies some bullets from the centre for `ticks`, and shows `passing` where they are after each.
fn launch(
    rule: &Rule,
    values: &Values,
    bullets: Range<usize>,
    ticks: u32,
    mut passing: impl FnMut(&[Vec2]),
) -> Result<Vec<Vec2>, Problem> {
    let (mut then, mut positions) = (values.clone(), vec![Vec2::ZERO; bullets.len()]);
    let fired_at = values.number("tick") - values.number("age");
    for age in (0..ticks).map(|age| age as f32) {
        then.set("age", age);
        then.set("tick", fired_at + age);
        fly(rule, &then, bullets.start, &mut positions)?;
        passing(&positions);
    }
    Ok(positions)
}

/// From 0 up to 360. An angle that only an `f32`'s rounding keeps from a whole turn counts as 0.
fn within_a_turn_deg(angle: f32) -> f32 {
    let degrees = f64::from(angle).to_degrees();
    let rounding = degrees.abs() * 2.0 * f64::from(f32::EPSILON);
    let is_whole_turn = (degrees - (degrees / 360.0).round() * 360.0).abs() <= rounding;
    if is_whole_turn { 0.0 } else { degrees.rem_euclid(360.0) as f32 % 360.0 }
}

fn angles_deg(rule: &Rule, values: &Values) -> Result<Value, Problem> {
    let lanes = count(values).min(LISTED_ANGLES);
    let (mut numbers, mut angles) = (numbered(0..lanes), vec![0.0; lanes]);
    rule.call_lanes("fly", values, lanes, &mut [("i", &mut numbers), ("angle", &mut angles)])?;
    Ok(angles.into_iter().map(within_a_turn_deg).collect())
}

impl BulletRing {
    /// Where some of the bullets are now, if that is not where the last tick left them.
    fn moved(&self, rule: &Arc<Rule>, values: &Values, bullets: Range<usize>) -> Result<Option<Vec<Vec2>>, Problem> {
        let age = values.number("age") as u32;
        let is_same = |(aim, flown_by): &(Values, Arc<Rule>)| *aim == values.pick(AIM) && Arc::ptr_eq(flown_by, rule);
        let ticks = match count(values) {
            _ if age == 0 => 0,
            _ if self.flown_with.as_ref().is_some_and(is_same) => return Ok(None),
            ..=MOST_REFLOWN => age,
            count if count == self.positions.len() => return Ok(None),
            _ => 0,
        };
        launch(rule, values, bullets, ticks, |_| {}).map(Some)
    }
}

impl Scene for BulletRing {
    fn narrow(&self, interface: &mut Interface) {
        interface.budget = BULLET_BUDGET;
    }

    fn prepare(&self, values: &mut Values, _: &Assets) {
        values.set("i", watched(values) as f32);
    }

    fn tick(&mut self, run: &mut Run<'_>) -> Result<(), Problem> {
        let (count, values) = (count(run.values), &mut *run.values);
        // A large volley whose count has changed is fired afresh.
        if count > MOST_REFLOWN && count != self.positions.len() {
            values.set("age", 0.0);
        }
        if let Some(positions) = self.moved(run.rule, values, 0..count)? {
            self.positions = Arc::new(positions);
        }
        self.flown_with = Some((values.pick(AIM), run.rule.clone()));
        fly(run.rule, values, 0, Arc::make_mut(&mut self.positions).as_mut_slice())?;
        let age = values.number("age") + 1.0;
        values.set("age", if age < values.number("life") { age } else { 0.0 });
        Ok(())
    }

    fn observe(&self, run: &mut Run<'_>) -> Result<(), Problem> {
        let i = watched(run.values);
        let position = self.moved(run.rule, run.values, i..i + 1)?.map_or_else(|| self.positions[i], |only| only[0]);
        let angles = angles_deg(run.rule, run.values)?;
        run.values.set("angles_deg", angles);
        run.values.set("position", position);
        run.call("fly")?;
        run.values.set("angle_deg", within_a_turn_deg(run.values.number("angle")));
        run.values.set("next_position", run.values.vec2("position"));
        run.values.set("position", position);
        Ok(())
    }

    fn bytes(&self) -> usize {
        size_of_val(self.positions.as_slice())
    }

    fn draw(&self, sight: &Sight<'_>, drawing: &mut Drawing) -> Result<(), Problem> {
        let moved = self.moved(sight.rule, sight.values, 0..count(sight.values))?;
        view::draw(moved.map_or_else(|| self.positions.clone(), Arc::new), sight, drawing)
    }
}
