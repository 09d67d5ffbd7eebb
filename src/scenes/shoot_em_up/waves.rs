//! The enemy's side of a tick: entering on time, following the file's moves, aiming and firing.

use glam::{Vec2, vec2};

use super::{
    FIELD, Game,
    rules::{Flag, Rules, fields},
    things::{Craft, Shot, Weapon},
};
use crate::{
    draw::Area,
    import::objects::{GameObject, Kind, Move},
    rule::Problem,
};

/// A craft may wait or loop round out of sight, but beyond this it has gone.
const WINGS: Area = Area::new([-1500.0, -1150.0], [1500.0, 1500.0]);
const MOST_SHOTS: usize = 400;

struct Cue {
    start_time: f32,
    life_time: f32,
    is_on_stage: Flag,
}

impl Craft {
    /// Sets the heading and speed. With no moves left, or none that we can read, it keeps going.
    fn follow_moves(&mut self, object: &GameObject) {
        if let Some(Move::JumpTo(index)) = object.move_at(self.move_index) {
            self.move_index = index;
        }
        let current = object.move_at(self.move_index);
        let ticks = match current {
            Some(Move::Go { heading_deg, ticks }) => {
                self.angle_deg = heading_deg;
                ticks
            }
            Some(Move::Turn { way, ticks }) => {
                self.angle_deg += way * if way > 0.0 { object.left_turn } else { object.right_turn };
                ticks
            }
            Some(Move::Wait { ticks }) => ticks,
            Some(Move::JumpTo(_)) | None => u32::MAX,
        };
        let step = Vec2::from_angle(self.angle_deg.to_radians()) * vec2(object.x_step, object.y_step);
        self.speed = if matches!(current, Some(Move::Wait { .. })) { 0.0 } else { step.length() };
        self.move_ticks += 1;
        if self.move_ticks >= ticks {
            (self.move_index, self.move_ticks) = (self.move_index + 1, 0);
        }
    }

    fn volley(&mut self, action: char) -> Vec<Shot> {
        self.volleys += 1;
        let nose = self.at - Vec2::Y * self.size.y * 0.4;
        let fan = |weapon, count: i16, spacing_deg: f32, speed: f32| {
            (0..count).map(move |index| {
                let angle_deg = 270.0 + (f32::from(index) - f32::from(count - 1) / 2.0) * spacing_deg;
                Shot::new(weapon, nose, Vec2::from_angle(angle_deg.to_radians()) * speed)
            })
        };
        let aimed = self.guns.iter().filter(|gun| gun.aimed != 0).map(|gun| {
            let muzzle = self.at + gun.mount + Vec2::from_angle(gun.barrel_deg.to_radians()) * 60.0;
            Shot::new(Weapon::Bolt, muzzle, gun.shot_velocity)
        });
        let mut shots: Vec<Shot> = aimed.collect();
        match (action, self.volleys % 8) {
            ('s', _) => shots.extend(fan(Weapon::Bolt, 1, 0.0, 13.0)),
            ('m', _) | ('b', 0) => shots.extend(fan(Weapon::Seeker, 2, 110.0, 8.0)),
            ('b', 2 | 5) => shots.extend(fan(Weapon::Bolt, 11, 15.0, 7.0)),
            ('b', 3) => shots.extend(fan(Weapon::Bolt, 12, 15.0, 7.0)),
            _ => {}
        }
        shots
    }
}

impl Game {
    pub(super) fn schedule(&mut self, rules: &Rules<'_>, sounds: &mut Vec<&'static str>) -> Result<(), Problem> {
        let cue = |index| {
            let object = self.object(index);
            Cue { start_time: object.start_time, life_time: object.life_time, is_on_stage: 0 }
        };
        let indices = self.crafts.iter().map(|craft| craft.object).chain(self.waiting.iter().copied());
        let mut cues: Vec<Cue> = indices.map(cue).collect();
        rules.own().each("schedule", &mut cues, fields![start_time, life_time, is_on_stage])?;

        let mut on_stage = cues.iter().map(|cue| cue.is_on_stage != 0);
        self.crafts.retain(|craft| on_stage.next() == Some(true) && craft.hit_box().overlaps(&WINGS));
        for index in self.waiting.extract_if(.., |_| on_stage.next() == Some(true)) {
            let craft = Craft::new(index, &self.objects[usize::from(index)]);
            sounds.extend((craft.kind == Kind::Boss).then_some("alarm"));
            self.crafts.push(craft);
            self.tally.entered += 1;
        }
        Ok(())
    }

    pub(super) fn move_crafts(&mut self, rules: &Rules<'_>) -> Result<(), Problem> {
        for craft in &mut self.crafts {
            craft.follow_moves(&self.objects[usize::from(craft.object)]);
        }
        rules.of("cos-sin-motion").each("advance", &mut self.crafts, fields![position = at, angle_deg, speed])
    }

    pub(super) fn enemies_fire(&mut self, rules: &Rules<'_>, sounds: &mut Vec<&'static str>) -> Result<(), Problem> {
        let target = self.player.at();
        for craft in &mut self.crafts {
            craft.guns.iter_mut().for_each(|gun| gun.to_target = target - craft.at - gun.mount);
        }
        rules.of("cannon").each(
            "aim",
            self.crafts.iter_mut().flat_map(|craft| &mut craft.guns),
            fields![to_target, barrel_deg, aimed, shot_velocity, turn_deg, tolerance_deg, bullet_speed],
        )?;

        // Nothing shoots from out of sight.
        let is_armed = |craft: &&mut Craft| craft.action_limit > 0.0 && FIELD.contains(craft.at);
        rules.own().each(
            "trigger",
            self.crafts.iter_mut().filter(is_armed),
            fields![action_counter, action_limit, fires],
        )?;
        for craft in &mut self.crafts {
            if std::mem::take(&mut craft.fires) != 0 && self.shots.len() < MOST_SHOTS {
                let shots = craft.volley(self.objects[usize::from(craft.object)].action);
                sounds.extend(shots.last().map(|shot| if shot.weapon.is_homing() { "missile" } else { "cannon" }));
                self.shots.extend(shots);
            }
        }
        Ok(())
    }
}
