//! Who is flying: the learner, an autopilot that plays by the same controls, or a gunner who holds still and fires.

use glam::{Vec2, vec2};

use super::{FIELD, Game};
use crate::{draw::Area, import::objects::Kind, rule::Values, scenes::fighter, sim::Keys};

const MISSILE_KEY: Keys = Keys::letter(b'X');
const BOMB_KEY: Keys = Keys::letter(b'C');
/// The ticks ahead at which the autopilot looks for a collision.
const FORESIGHT: [f32; 7] = [2.0, 5.0, 8.0, 12.0, 16.0, 21.0, 27.0];
const CRUISING_Y: f32 = -520.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Controls {
    /// −1, 0 or 1 on each axis.
    pub heading: Vec2,
    pub fires: bool,
    pub launches: bool,
    pub bombs: bool,
}

impl Game {
    pub(super) fn read_controls(&self, values: &Values, keys: Keys) -> Controls {
        if values.is("pilot", "AUTOPILOT") {
            return self.autopilot();
        }
        if values.is("pilot", "GUNNER") {
            return Controls { fires: true, ..Controls::default() };
        }
        Controls {
            heading: fighter::heading(keys),
            fires: keys.has_any(Keys::SPACE),
            launches: keys.has_any(MISSILE_KEY),
            bombs: keys.has_any(BOMB_KEY),
        }
    }

    /// Tries all nine headings, and takes the safest one that brings it under its prey.
    fn autopilot(&self) -> Controls {
        let (at, step) = (self.player.at(), vec2(self.player.object.x_step, self.player.object.y_step));
        let velocity = |angle_deg: f32, speed: f32| Vec2::from_angle(angle_deg.to_radians()) * speed;
        let hostile = self.shots.iter().filter(|shot| !shot.weapon.is_friendly());
        let threats: Vec<(Area, Vec2)> = hostile
            .map(|shot| (shot.hit_box(), velocity(shot.angle_deg, shot.speed)))
            .chain(self.enemies().map(|craft| (craft.hit_box(), velocity(craft.angle_deg, craft.speed))))
            .filter(|(area, _)| area.center().distance(at) < 800.0)
            .collect();

        let in_sight = || self.crafts.iter().filter(|craft| craft.hit_box().overlaps(&FIELD));
        let pickup = in_sight().find(|craft| !craft.kind.is_enemy() && craft.at.y < 100.0).map(|craft| craft.at);
        let prey = in_sight().filter(|craft| craft.kind.is_enemy() && craft.at.y > at.y + 200.0);
        let led = prey.map(|craft| craft.at.x + velocity(craft.angle_deg, craft.speed).x * (craft.at.y - at.y) / 40.0);
        let nearest = led.min_by(|a, b| (a - at.x).abs().total_cmp(&(b - at.x).abs()));
        let goal = pickup.unwrap_or(vec2(nearest.unwrap_or(0.0), CRUISING_Y));

        let cost = |heading: Vec2| {
            let after = |ticks: f32| {
                (at + heading.normalize_or_zero() * step * ticks.min(14.0)).clamp(FIELD.min * 0.9, FIELD.max * 0.9)
            };
            let danger = FORESIGHT.map(|ticks| {
                let (center, size) = (after(ticks), self.player.hit_size() + 50.0);
                let hits = threats
                    .iter()
                    .filter(|(area, velocity)| area.overlaps(&Area::around(center - velocity * ticks, size)));
                hits.count() as f32 / ticks
            });
            danger.iter().sum::<f32>() * 5000.0 + after(3.0).distance(goal)
        };
        let headings = [0.0, -1.0, 1.0].into_iter().flat_map(|x| [0.0, -1.0, 1.0].map(|y| vec2(x, y)));
        let best = headings.map(|heading| (heading, cost(heading))).min_by(|a, b| a.1.total_cmp(&b.1));
        Controls {
            heading: best.map_or(Vec2::ZERO, |(heading, _)| heading),
            fires: nearest.is_some(),
            launches: self.clock.is_multiple_of(90)
                && in_sight().any(|craft| matches!(craft.kind, Kind::Carrier | Kind::Boss)),
            bombs: threats.len() > 20,
        }
    }
}
