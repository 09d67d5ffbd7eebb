//! The game's picture, back to front. Each sprite names the lesson that explains it.

use glam::{Vec2, Vec3, vec2, vec3};

use super::{
    FIELD, Game, Phase,
    combat::SHIELD_TICKS,
    things::{Craft, Shot, Weapon},
};
use crate::{
    draw::{Area, Drawing, Ink, Pane, Sprite, Wrap, circle},
    import::{art, objects::Kind, sheet},
    scenes::scrolling::sky_layers,
    sim::Sight,
    text::number,
};

const CAST: [&str; 14] = [
    "fighter-frames",
    "dart",
    "wasp",
    "gunboat",
    "carrier",
    "boss",
    "turret",
    "repair",
    "ammo",
    "shot",
    "bolt",
    "missile",
    "bomb",
    "blast",
];
const FLASH_TICKS: u32 = 4;
const BOMB_TICKS: u32 = 30;
const HURT_TINT: Vec3 = vec3(1.0, 0.45, 0.4);
/// The sea is dark in either theme, so the lines over it are always bright.
const AIM_INK: Ink = Ink::Rgb([255, 184, 92]);
const CHASE_INK: Ink = Ink::Rgb([255, 160, 214]);
/// The sun is up and to the left.
const SHADOW_OFFSET: Vec2 = vec2(40.0, -70.0);

fn shadow(sprite: &Sprite) -> Sprite {
    let mut shadow = Sprite { opacity: 0.22, ..sprite.clone().tinted(Vec3::ZERO) };
    shadow.vertices.iter_mut().for_each(|vertex| vertex.at += SHADOW_OFFSET);
    shadow
}

impl Game {
    pub(super) fn draw(&self, sight: &Sight<'_>, drawing: &mut Drawing) {
        let mut pane = Pane::new(FIELD).into_screen();
        if self.phase == Phase::Splash {
            Self::draw_splash(&mut pane);
        } else {
            self.draw_stage(&mut pane);
            self.draw_overlays(sight, &mut pane);
            self.draw_hud(&mut pane);
        }
        drawing.panes = vec![pane];
        if sight.shows("waves") {
            drawing.panes[0].place = Area::new([0.0, 0.0], [0.8, 1.0]);
            drawing.panes.push(self.waves_pane());
        }
        drawing.table = Some(self.table());
        let cast = CAST.map(|name| Sprite::quad(art::get(name), FIELD.corners()));
        drawing.in_the_wings = cast.into_iter().chain(self.sky_layers()).collect();
    }

    fn sky_layers(&self) -> [Sprite; 3] {
        let layers = sky_layers(FIELD.corners(), FIELD.size() / 1000.0, self.sky.offsets, Wrap::Repeat);
        layers.map(|layer| layer.taught_in("scrolling"))
    }

    fn draw_stage(&self, pane: &mut Pane) {
        let [sea, far, near] = self.sky_layers();
        let (afloat, aloft): (Vec<_>, Vec<_>) = self.crafts.iter().partition(|craft| craft.kind == Kind::Gunboat);
        let fighter = self.fighter_sprite();

        pane.sprite(sea);
        aloft.iter().map(|craft| self.hull(craft)).chain(fighter.clone()).for_each(|hull| pane.sprite(shadow(&hull)));
        // Clouds are thinned, so that no shot is lost against them.
        [far, near].into_iter().for_each(|clouds| pane.sprite(Sprite { opacity: 0.4, ..clouds }));
        afloat.into_iter().chain(aloft).for_each(|craft| self.draw_craft(pane, craft));
        fighter.into_iter().for_each(|fighter| pane.sprite(fighter));
        let frames = sheet::get("blast");
        for blast in &self.blasts {
            let corners = Area::around(blast.at, Vec2::splat(blast.size)).corners();
            pane.sprite(frames.sprite(blast.advanced as usize, corners).taught_in("sprite-animation"));
        }
        self.shots.iter().for_each(|shot| draw_shot(pane, shot));

        let since_bomb = self.ticks_since(self.player.bombed_at);
        if since_bomb < BOMB_TICKS {
            let progress = since_bomb as f32 / BOMB_TICKS as f32;
            let wave = circle(self.player.at(), 2400.0 * progress);
            pane.fill(wave.clone(), Ink::White, 0.35 * (1.0 - progress));
            pane.line(wave, Ink::White.pen(6.0).faded(1.0 - progress));
        }
    }

    fn hull(&self, craft: &Craft) -> Sprite {
        let facing_deg = match craft.kind {
            Kind::Dart | Kind::Gunboat => craft.angle_deg,
            Kind::Wasp => craft.guns.first().map_or(270.0, |gun| gun.barrel_deg),
            Kind::Carrier | Kind::Boss => 270.0,
            Kind::Fighter | Kind::Repair | Kind::Ammo => 90.0,
        };
        let tint = if self.ticks_since(craft.hit_at) < FLASH_TICKS { HURT_TINT } else { Vec3::ONE };
        let hull = Sprite::quad(art::get(craft.kind.art()), Area::turned(craft.at, craft.size, facing_deg));
        hull.tinted(tint).taught_in(if craft.kind.is_enemy() { "cos-sin-motion" } else { "hit-test" })
    }

    fn draw_craft(&self, pane: &mut Pane, craft: &Craft) {
        pane.sprite(self.hull(craft));
        // A wasp is its own turret.
        for gun in craft.guns.iter().filter(|_| craft.kind != Kind::Wasp) {
            let size = Vec2::splat(craft.size.y * 0.42);
            let corners = Area::turned(craft.at + gun.mount, size, gun.barrel_deg);
            pane.sprite(Sprite::quad(art::get("turret"), corners).taught_in("cannon"));
        }
    }

    fn fighter_sprite(&self) -> Option<Sprite> {
        let corners = Area::around(self.player.at(), self.player.object.bounds().size()).corners();
        let sprite = sheet::get("fighter-frames").sprite(self.player.flight.number("frame") as usize, corners);
        let is_hurt = self.ticks_since(self.player.hurt_at) < SHIELD_TICKS;
        let sprite = if is_hurt { Sprite { opacity: 0.7, ..sprite.tinted(HURT_TINT) } } else { sprite };
        (self.player.power > 0.0).then(|| sprite.taught_in("fighter"))
    }

    fn draw_overlays(&self, sight: &Sight<'_>, pane: &mut Pane) {
        if sight.shows("bounds") {
            let body = Area::around(self.player.at(), self.player.hit_size());
            // Red is lost against a glowing shot, so the small boxes are darkened first.
            let small = self.shots.iter().map(Shot::hit_box).chain([body]);
            small.for_each(|area| pane.fill(area.corners(), Ink::Black, 0.75));
            let boxes = self.crafts.iter().map(Craft::hit_box).chain(self.shots.iter().map(Shot::hit_box));
            boxes.chain([body]).for_each(|area| pane.outline(&area.corners(), Ink::Bounds.pen(1.5)));
        }
        if sight.shows("vectors") {
            let along = |angle_deg: f32| Vec2::from_angle(angle_deg.to_radians());
            for craft in &self.crafts {
                pane.arrow(craft.at, craft.at + along(craft.angle_deg) * craft.speed * 30.0, Ink::White.pen(2.0), "");
                for gun in &craft.guns {
                    let pivot = craft.at + gun.mount;
                    pane.line([pivot, pivot + gun.to_target], AIM_INK.pen(1.5).dashed());
                }
            }
            for shot in self.shots.iter().filter(|shot| shot.weapon != Weapon::Bullet) {
                pane.arrow(shot.at, shot.at + along(shot.angle_deg) * shot.speed * 15.0, Ink::White.pen(1.5), "");
                if shot.weapon.is_homing() {
                    pane.line([shot.at, shot.goal], CHASE_INK.pen(1.5).dashed());
                }
            }
        }
        if sight.shows("powers") {
            for craft in self.enemies().filter(|craft| FIELD.contains(craft.at)) {
                pane.label(craft.at + Vec2::X * craft.size / 2.0, Vec2::X, number::format(craft.power, 0), Ink::Green);
            }
        }
    }
}

fn draw_shot(pane: &mut Pane, shot: &Shot) {
    let (name, size, lesson, tint) = match shot.weapon {
        Weapon::Bullet => ("shot", vec2(40.0, 110.0), "hit-test", Vec3::ONE),
        Weapon::Bolt => ("bolt", Vec2::splat(76.0), "cannon", Vec3::ONE),
        Weapon::Missile => ("missile", vec2(42.0, 112.0), "homing-missile", Vec3::ONE),
        Weapon::Seeker => ("missile", vec2(42.0, 112.0), "homing-missile", HURT_TINT),
    };
    pane.sprite(
        Sprite::quad(art::get(name), Area::turned(shot.at, size, shot.angle_deg)).tinted(tint).taught_in(lesson),
    );
}
