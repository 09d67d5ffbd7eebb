//! Shots in flight, and what happens when two things touch.

use glam::{Vec2, Vec4};

use super::{
    FIELD, Game,
    rules::{Flag, Rules, fields},
    things::{Blast, Weapon},
};
use crate::{
    draw::Area,
    import::objects::Kind,
    rule::{Problem, Values},
};

/// A missile that has found nothing by now has run out of fuel.
const FUEL_TICKS: u32 = 240;
/// After a hit the fighter blinks, and cannot be hit again.
pub const SHIELD_TICKS: u32 = 40;
const REPAIR_POWER: f32 = 500.0;
const AMMO_MISSILES: u32 = 6;

/// One shot, and the four enemies nearest to it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Strike {
    touches: Vec4,
    powers: Vec4,
    damage: f32,
    is_spent: Flag,
}

impl Strike {
    pub fn publish(&self, values: &mut Values) {
        values.set("touches", self.touches);
        values.set("powers", self.powers);
        values.set("damage", self.damage);
    }
}

struct Pair {
    box_a: Vec2,
    size_a: Vec2,
    box_b: Vec2,
    size_b: Vec2,
    boxes_touch: Flag,
}

struct Crash {
    fighter_power: f32,
    enemy_power: f32,
    destruct: f32,
    enemy_destruct: f32,
}

fn touching(rules: &Rules<'_>, boxes: impl Iterator<Item = (Area, Area)>) -> Result<Vec<bool>, Problem> {
    let pair = |(a, b): (Area, Area)| Pair {
        box_a: a.center(),
        size_a: a.size(),
        box_b: b.center(),
        size_b: b.size(),
        boxes_touch: 0,
    };
    let mut pairs: Vec<Pair> = boxes.map(pair).collect();
    rules.of("hit-test").each("box_against_box", &mut pairs, fields![box_a, size_a, box_b, size_b, boxes_touch])?;
    Ok(pairs.iter().map(|pair| pair.boxes_touch != 0).collect())
}

impl Game {
    pub(super) fn move_shots(&mut self, rules: &Rules<'_>) -> Result<(), Problem> {
        let in_sight: Vec<Vec2> =
            self.enemies().filter(|craft| craft.hit_box().overlaps(&FIELD)).map(|craft| craft.at).collect();
        for shot in self.shots.iter_mut().filter(|shot| shot.weapon.is_homing()) {
            let nearest = in_sight.iter().copied().min_by(|a, b| a.distance(shot.at).total_cmp(&b.distance(shot.at)));
            shot.goal = if shot.weapon.is_friendly() {
                nearest.unwrap_or(shot.at + Vec2::Y * 1000.0)
            } else {
                self.player.at()
            };
        }
        let (homing, straight): (Vec<_>, Vec<_>) = self.shots.iter_mut().partition(|shot| shot.weapon.is_homing());
        rules.of("cannon").each("fly", straight, fields![bullet = at, velocity])?;
        rules.of("homing-missile").each(
            "steer",
            homing,
            fields![missile = at, missile_deg = angle_deg, goal, turn_deg, speed],
        )?;

        self.shots.retain_mut(|shot| {
            shot.age += 1;
            let is_out_of_fuel = shot.age > if shot.weapon.is_homing() { FUEL_TICKS } else { 2 * FUEL_TICKS };
            self.blasts.extend(is_out_of_fuel.then(|| Blast::new(shot.at, 90.0)));
            !is_out_of_fuel && shot.hit_box().overlaps(&FIELD)
        });
        Ok(())
    }

    pub(super) fn explode_bomb(&mut self, damage: f32) {
        let cleared = self.shots.extract_if(.., |shot| !shot.weapon.is_friendly());
        self.blasts.extend(cleared.map(|shot| Blast::new(shot.at, 70.0)));
        for craft in self.crafts.iter_mut().filter(|craft| craft.kind.is_enemy() && craft.hit_box().overlaps(&FIELD)) {
            (craft.power, craft.hit_at) = (craft.power - damage, Some(self.clock));
        }
    }

    pub(super) fn collide(&mut self, rules: &Rules<'_>, sounds: &mut Vec<&'static str>) -> Result<(), Problem> {
        self.strike_enemies(rules, sounds)?;
        let body = Area::around(self.player.at(), self.player.hit_size());
        self.take_fire(rules, body, sounds)?;
        self.ram_and_collect(rules, body, sounds)?;
        self.shots.retain(|shot| !shot.is_spent);

        for wreck in self.crafts.extract_if(.., |craft| craft.kind.is_enemy() && craft.power <= 0.0) {
            self.tally.score += self.objects[usize::from(wreck.object)].score;
            self.tally.kills += 1;
            self.tally.last_kill_at = self.clock;
            self.blasts.push(Blast::new(wreck.at, wreck.size.max_element() * 1.5));
            self.blasts.extend(wreck.guns.iter().map(|gun| Blast::new(wreck.at + gun.mount * 1.4, wreck.size.y)));
            sounds.push(if wreck.kind == Kind::Boss { "bomb" } else { "blast" });
        }
        Ok(())
    }

    fn strike_enemies(&mut self, rules: &Rules<'_>, sounds: &mut Vec<&'static str>) -> Result<(), Problem> {
        let ours: Vec<usize> = (0..self.shots.len()).filter(|&shot| self.shots[shot].weapon.is_friendly()).collect();
        let theirs: Vec<usize> = (0..self.crafts.len()).filter(|&craft| self.crafts[craft].kind.is_enemy()).collect();
        let boxes = ours.iter().flat_map(|&shot| theirs.iter().map(move |&craft| (shot, craft)));
        let touches =
            touching(rules, boxes.map(|(shot, craft)| (self.shots[shot].hit_box(), self.crafts[craft].hit_box())))?;

        let rows = ours.iter().zip(touches.chunks(theirs.len().max(1)));
        for (&shot, touches) in rows.filter(|(_, touches)| touches.contains(&true)) {
            let shot = &mut self.shots[shot];
            let mut nearest: Vec<(usize, bool)> = theirs.iter().copied().zip(touches.iter().copied()).collect();
            // A wreck from earlier in this tick takes no more shots.
            nearest.retain(|&(craft, _)| self.crafts[craft].power > 0.0);
            nearest.sort_by_key(|&(craft, touches)| (!touches, self.crafts[craft].at.distance(shot.at) as u32));
            nearest.truncate(4);

            let damage = rules.values.number(if shot.weapon.is_homing() { "missile_damage" } else { "shot_damage" });
            let mut strike = Strike { damage, ..Strike::default() };
            for (slot, &(craft, touches)) in nearest.iter().enumerate() {
                (strike.touches[slot], strike.powers[slot]) = (touches.into(), self.crafts[craft].power);
            }
            self.last_strike = strike;
            rules.own().each("strike", [&mut strike], fields![touches, powers, damage, is_spent])?;
            for (&(craft, _), power) in nearest.iter().zip(strike.powers.to_array()) {
                let craft = &mut self.crafts[craft];
                if std::mem::replace(&mut craft.power, power) != power {
                    craft.hit_at = Some(self.clock);
                }
            }
            shot.is_spent = strike.is_spent != 0;
            if shot.is_spent {
                self.tally.hits += 1;
                self.blasts
                    .push(Blast::new(shot.at + Vec2::Y * 30.0, if shot.weapon.is_homing() { 200.0 } else { 70.0 }));
                sounds.push("hit");
            }
        }
        Ok(())
    }

    fn is_shielded(&self) -> bool {
        self.ticks_since(self.player.hurt_at) < SHIELD_TICKS
    }

    fn take_fire(&mut self, rules: &Rules<'_>, body: Area, sounds: &mut Vec<&'static str>) -> Result<(), Problem> {
        let touches = touching(rules, self.shots.iter().map(|shot| (shot.hit_box(), body)))?;
        let hit = (0..self.shots.len()).find(|&shot| touches[shot] && !self.shots[shot].weapon.is_friendly());
        if let Some(shot) = hit.filter(|_| !self.is_shielded()).map(|shot| &mut self.shots[shot]) {
            shot.is_spent = true;
            self.player.power -=
                rules.values.number("bolt_damage") * if shot.weapon == Weapon::Seeker { 2.0 } else { 1.0 };
            self.player.hurt_at = Some(self.clock);
            self.blasts.push(Blast::new(shot.at, 130.0));
            sounds.push("hurt");
        }
        Ok(())
    }

    fn ram_and_collect(
        &mut self,
        rules: &Rules<'_>,
        body: Area,
        sounds: &mut Vec<&'static str>,
    ) -> Result<(), Problem> {
        let touches = touching(rules, self.crafts.iter().map(|craft| (craft.hit_box(), body)))?;
        for index in (0..touches.len()).rev().filter(|&index| touches[index]) {
            let (is_shielded, player, craft) = (self.is_shielded(), &mut self.player, &mut self.crafts[index]);
            match craft.kind {
                Kind::Repair => player.power = (player.power + REPAIR_POWER).min(player.object.power),
                Kind::Ammo => {
                    player.missiles += AMMO_MISSILES;
                    player.bombs += 1;
                }
                _ if is_shielded => continue,
                _ => {
                    let mut crash = Crash {
                        fighter_power: player.power,
                        enemy_power: craft.power,
                        destruct: player.object.destruct,
                        enemy_destruct: self.objects[usize::from(craft.object)].destruct,
                    };
                    rules.own().each(
                        "ram",
                        [&mut crash],
                        fields![fighter_power, enemy_power, destruct, enemy_destruct],
                    )?;
                    (player.power, craft.power) = (crash.fighter_power, crash.enemy_power);
                    (player.hurt_at, craft.hit_at) = (Some(self.clock), Some(self.clock));
                    sounds.push("hurt");
                    continue;
                }
            }
            self.crafts.remove(index);
            sounds.push("pickup");
        }
        Ok(())
    }
}
