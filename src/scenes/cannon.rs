//! A cannon that turns towards a fighter and fires. The rule aims and moves bullets; this keeps the pool and the art.

use glam::{Vec2, vec2};

use super::{FIELD, fighter::flame};
use crate::{
    draw::{Area, Drawing, Grip, Handle, Ink, Pane, Sprite},
    import::art,
    rule::{Problem, Values},
    sim::{Assets, Run, Scene, Sight, TICKS_PER_SECOND},
    tr,
};

/// Relative to the pivot, with the barrel pointing north. The barrel's far end is a param.
const BARREL_REAR: Vec2 = vec2(-55.0, -50.0);
const BODY: Area = Area::new([-90.0, -130.0], [90.0, 45.0]);
const ROCK: Area = Area::new([-210.0, -280.0], [210.0, -112.0]);
const BURST_TICKS: u32 = 20;
const FLASH_TICKS: u32 = 6;

#[derive(Clone, Copy, Debug)]
struct Bullet {
    slot: usize,
    position: Vec2,
    velocity: Vec2,
}

#[derive(Clone, Debug, Default)]
pub struct Cannon {
    in_flight: Vec<Bullet>,
    ticks_since_shot: Option<u32>,
    /// Where on the fighter the last bullet struck, and how many ticks ago.
    last_hit: Option<(Vec2, u32)>,
    shots: i64,
    hits: i64,
}

fn fighter_box(values: &Values) -> Area {
    Area::around(values.vec2("target"), Vec2::splat(values.number("fighter_size")))
}

fn bullet_box(bullet: &Bullet, values: &Values) -> Area {
    Area::around(bullet.position, Vec2::splat(values.number("bullet_size")))
}

impl Scene for Cannon {
    fn prepare(&self, values: &mut Values, _: &Assets) {
        let pivot = values.vec2("pivot");
        let muzzle =
            pivot + Vec2::from_angle(values.number("barrel_deg").to_radians()) * values.number("barrel_length");
        let oldest = self.in_flight.first();
        values.set("to_target", values.vec2("target") - pivot);
        values.set("muzzle", muzzle);
        values.set("bullet", oldest.map_or(muzzle, |bullet| bullet.position));
        values.set("velocity", oldest.map_or(Vec2::ZERO, |bullet| bullet.velocity));
        values.set("bullets", self.in_flight.len() as i64);
        values.set("shots", self.shots);
        values.set("hits", self.hits);
    }

    fn tick(&mut self, run: &mut Run<'_>) -> Result<(), Problem> {
        self.ticks_since_shot = self.ticks_since_shot.map(|ticks| ticks + 1);
        self.last_hit = self.last_hit.map(|(at, age)| (at, age + 1)).filter(|&(_, age)| age < BURST_TICKS);
        fly_fighter(run.values);
        let hits_before = self.hits;
        self.fly_bullets(run)?;
        run.sounds.extend((self.hits > hits_before).then_some("hit"));
        run.call("aim")?;
        let barrel_deg = run.values.number("barrel_deg");
        if barrel_deg > 180.0 || barrel_deg <= -180.0 {
            run.values.set("barrel_deg", 180.0 - (180.0 - barrel_deg).rem_euclid(360.0));
        }
        if run.values.flag("aimed") {
            self.fire(run);
        }
        Ok(())
    }

    fn observe(&self, run: &mut Run<'_>) -> Result<(), Problem> {
        run.call("aim")?;
        if self.in_flight.is_empty() { Ok(()) } else { run.call("fly") }
    }

    fn draw(&self, sight: &Sight<'_>, drawing: &mut Drawing) -> Result<(), Problem> {
        let (values, pane) = (sight.values, &mut drawing.panes[0]);
        let (pivot, fighter) = (values.vec2("pivot"), fighter_box(values));
        pane.outline(&FIELD.corners(), Ink::Faint.pen(1.5).dashed());
        draw_scenery(pane, pivot);

        let turn = Vec2::from_angle((values.number("barrel_deg") - 90.0).to_radians());
        let barrel = Area { min: BARREL_REAR, max: vec2(-BARREL_REAR.x, values.number("barrel_length")) };
        let barrel = barrel.corners().map(|corner| pivot + turn.rotate(corner));
        let body = BODY.corners().map(|corner| pivot + corner);
        for bullet in &self.in_flight {
            // The art's core is half its width, and the rest is glow.
            let glow = Area::around(bullet.position, bullet_box(bullet, values).size() * 2.0);
            pane.sprite(Sprite::quad(art::get("bullet"), glow.corners()));
        }
        if let Some(age) = self.ticks_since_shot.filter(|&age| age < FLASH_TICKS) {
            burst(pane, values.vec2("muzzle"), 130.0, age as f32 / FLASH_TICKS as f32);
        }
        pane.sprite(Sprite::quad(art::get("cannon-barrel"), barrel));
        pane.sprite(Sprite::quad(art::get("cannon-body"), body));
        self.draw_fighter(pane, values);

        if sight.shows("bounds") {
            let bullets = self.in_flight.iter().map(|bullet| bullet_box(bullet, values).corners());
            [barrel, body, fighter.corners()]
                .into_iter()
                .chain(bullets)
                .for_each(|quad| pane.outline(&quad, Ink::Bounds.pen(1.2)));
        }
        let fly_to = Handle::knob("target", fighter.center(), Ink::Orange, |drag| {
            drag.snapped(100.0, 1.0).clamp(FIELD.min, FIELD.max)
        });
        pane.handle(fly_to.clone().gripped(Grip::Body(fighter.size())));
        pane.handle(fly_to);
        if sight.shows("pool") {
            drawing.panes.push(self.pool_pane(values.number("pool_size") as usize));
        }
        Ok(())
    }
}

fn fly_fighter(values: &mut Values) {
    let step = values.vec2("keys") * values.number("fighter_step");
    if step != Vec2::ZERO {
        let room = (FIELD.max - fighter_box(values).size() / 2.0).max(Vec2::ZERO);
        let target = (values.vec2("target") + step).clamp(-room, room);
        values.set("target", target);
        values.set("to_target", target - values.vec2("pivot"));
    }
}

fn draw_scenery(pane: &mut Pane, pivot: Vec2) {
    for (x, y, width) in [(-560.0, 230.0, 250.0), (-210.0, 590.0, 180.0), (620.0, 560.0, 210.0), (680.0, -190.0, 170.0)]
    {
        let cloud = Area::around(vec2(x, y), vec2(width, width / 2.0));
        pane.sprite(Sprite { opacity: 0.3, ..Sprite::quad(art::get("cloud"), cloud.corners()) });
    }
    pane.sprite(Sprite::quad(art::get("platform"), ROCK.corners().map(|corner| pivot + corner)));
}

fn burst(pane: &mut Pane, at: Vec2, size: f32, progress: f32) {
    let area = Area::around(at, Vec2::splat(size * (0.55 + 0.45 * progress.sqrt())));
    pane.sprite(Sprite { opacity: 1.0 - progress * progress, ..Sprite::quad(art::get("burst"), area.corners()) });
}

impl Cannon {
    fn fly_bullets(&mut self, run: &Run<'_>) -> Result<(), Problem> {
        if self.in_flight.is_empty() {
            return Ok(());
        }
        let (mut positions, mut velocities): (Vec<Vec2>, Vec<Vec2>) =
            self.in_flight.iter().map(|bullet| (bullet.position, bullet.velocity)).unzip();
        let mut columns = [
            ("bullet", bytemuck::cast_slice_mut(&mut positions)),
            ("velocity", bytemuck::cast_slice_mut(&mut velocities)),
        ];
        run.rule.call_lanes("fly", run.values, self.in_flight.len(), &mut columns)?;

        let (fighter, mut positions) = (fighter_box(run.values), positions.into_iter());
        self.in_flight.retain_mut(|bullet| {
            bullet.position = positions.next().unwrap_or(Vec2::NAN);
            let area = bullet_box(bullet, run.values);
            if area.overlaps(&fighter) {
                self.last_hit = Some(((bullet.position - fighter.center()) * 0.45, 0));
                self.hits += 1;
            }
            area.overlaps(&FIELD) && !area.overlaps(&fighter)
        });
        Ok(())
    }

    fn is_in_use(&self, slot: usize) -> bool {
        self.in_flight.iter().any(|bullet| bullet.slot == slot)
    }

    fn fire(&mut self, run: &mut Run<'_>) {
        let values = &*run.values;
        let reload_ticks = (values.number("reload_s") * TICKS_PER_SECOND as f32).round() as u32;
        let is_loaded = self.ticks_since_shot.is_none_or(|ticks| ticks >= reload_ticks);
        if is_loaded && let Some(slot) = (0..values.number("pool_size") as usize).find(|&slot| !self.is_in_use(slot)) {
            self.in_flight.push(Bullet {
                slot,
                position: values.vec2("muzzle"),
                velocity: values.vec2("shot_velocity"),
            });
            self.ticks_since_shot = Some(0);
            self.shots += 1;
            run.sounds.push("cannon");
        }
    }

    fn draw_fighter(&self, pane: &mut Pane, values: &Values) {
        let (area, tick) = (fighter_box(values), values.number("tick"));
        // It narrows as it rolls, gently in level flight and hard in a turn.
        let roll = if values.vec2("keys").x == 0.0 { 0.04 * (1.0 - libm::cosf(tick / 11.0)) } else { 0.25 };
        let drawn = Area::around(area.center(), area.size() * vec2(1.0 - roll, 1.0));
        pane.sprite(flame(drawn, tick));

        let hurt = self.last_hit.map_or(0.0, |(_, age)| 1.0 - age as f32 / BURST_TICKS as f32);
        let mut sprite = Sprite::quad(art::get("fighter"), drawn.corners());
        sprite.vertices.iter_mut().for_each(|vertex| vertex.tint -= glam::vec3(0.0, 0.6, 0.65) * hurt);
        pane.sprite(sprite);
        if let Some((at, _)) = self.last_hit {
            burst(pane, area.center() + at, 170.0, 1.0 - hurt);
        }
    }

    fn pool_pane(&self, slots: usize) -> Pane {
        const PER_ROW: usize = 15;
        let rows = slots.div_ceil(PER_ROW).max(1);
        let mut pane = Pane {
            place: Area::new([0.68, 0.82], [0.985, 0.98]),
            is_y_down: true,
            is_fixed: true,
            title: Some(tr!("cannon-pool", used = self.in_flight.len(), size = slots)),
            ..Pane::new(Area::new([-1.2, -0.8], [PER_ROW as f32 + 0.2, rows as f32]))
        };
        for slot in 0..slots {
            let center = vec2((slot % PER_ROW) as f32, (slot / PER_ROW) as f32);
            if self.is_in_use(slot) {
                pane.sprite(Sprite::quad(art::get("bullet"), Area::around(center, Vec2::splat(1.5)).corners()));
            } else {
                pane.fill(Area::around(center, Vec2::splat(0.6)).corners(), Ink::Neutral, 0.35);
            }
        }
        pane
    }
}
