//! Sky Angle, the game that ends the course. It owns the things on stage; other lessons' rules move them.

mod combat;
mod hud;
mod pilot;
mod rules;
mod things;
mod view;
mod waves;

use std::{borrow::Cow, sync::Arc};

use glam::{Vec2, Vec3, vec2, vec3};

use self::{
    combat::Strike,
    pilot::Controls,
    rules::{Rules, fields},
    things::{Blast, Craft, Shot, Weapon},
};
use super::FIELD;
use crate::{
    draw::Drawing,
    import::objects::{GameObject, Kind},
    rule::{Problem, Values},
    sim::{Assets, Keys, Run, Scene, Sight, TICKS_PER_SECOND},
};

/// Whoever is still holding Space when the game ends gets this long to see how it ended.
const ENDING_TICKS: u32 = 90;
const SCROLL_SPEED: f32 = 1.2;
const MISSILE_RELOAD: u32 = 25;
const BOMB_RELOAD: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Splash,
    Flying,
    Ended { is_won: bool, at: u32 },
}

#[derive(Clone, Debug, Default)]
pub struct ShootEmUp(Option<Game>);

#[derive(Clone, Debug)]
struct Game {
    objects: Arc<[GameObject]>,
    began_at: u32,
    phase: Phase,
    /// Ticks into the mission.
    clock: u32,
    /// The objects that have yet to enter, by index.
    waiting: Vec<u16>,
    player: Player,
    crafts: Vec<Craft>,
    shots: Vec<Shot>,
    blasts: Vec<Blast>,
    sky: Sky,
    tally: Tally,
    last_strike: Strike,
    last_keys: Keys,
    controls: Controls,
}

#[derive(Clone, Debug)]
struct Player {
    object: GameObject,
    /// All that the fighter lesson's rule reads and keeps.
    flight: Values,
    power: f32,
    missiles: u32,
    bombs: u32,
    /// The ticks on which these last happened.
    fired_at: Option<u32>,
    launched_at: Option<u32>,
    bombed_at: Option<u32>,
    hurt_at: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Sky {
    travelled: f32,
    offsets: Vec3,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    score: f32,
    entered: i64,
    hits: i64,
    kills: i64,
    last_kill_at: u32,
}

impl Player {
    fn new(objects: &[GameObject], assets: &Assets) -> Self {
        let find = |objects: &[GameObject]| objects.iter().find(|object| Kind::of(object) == Kind::Fighter).cloned();
        let object = find(objects).or_else(|| find(&assets.objects("mission"))).unwrap_or_default();
        let flight = assets.rules.get("fighter").map(|lent| lent.inputs.clone()).unwrap_or_default();
        let flight = flight
            .with("position", object.bounds().center())
            .with("size", object.bounds().size())
            .with("steps", vec2(object.x_step, object.y_step))
            .with("frame_delay", object.frame_delay);
        let (power, missiles, bombs) = (object.power, object.missiles as u32, object.bombs as u32);
        Self {
            object,
            flight,
            power,
            missiles,
            bombs,
            fired_at: None,
            launched_at: None,
            bombed_at: None,
            hurt_at: None,
        }
    }

    fn at(&self) -> Vec2 {
        self.flight.vec2("position")
    }

    /// Only the body counts, so that a graze of the wing feels like a miss.
    fn hit_size(&self) -> Vec2 {
        self.object.bounds().size() * vec2(0.36, 0.56)
    }
}

impl ShootEmUp {
    /// A new file or a new starting time begins a new game.
    fn game(&self, values: &Values, assets: &Assets) -> Cow<'_, Game> {
        let objects = assets.objects(values.text("data"));
        let began_at = (values.number("begin_s") * TICKS_PER_SECOND as f32) as u32;
        match &self.0 {
            Some(game) if Arc::ptr_eq(&game.objects, &objects) && game.began_at == began_at => Cow::Borrowed(game),
            _ => {
                let phase = if values.is("pilot", "YOU") && began_at == 0 { Phase::Splash } else { Phase::Flying };
                Cow::Owned(Game::new(objects, began_at, phase, assets))
            }
        }
    }
}

impl Scene for ShootEmUp {
    fn prepare(&self, values: &mut Values, assets: &Assets) {
        self.game(values, assets).publish(values);
    }

    fn tick(&mut self, run: &mut Run<'_>) -> Result<(), Problem> {
        if let Cow::Owned(game) = self.game(run.values, run.assets) {
            self.0 = Some(game);
        }
        self.0.as_mut().map_or(Ok(()), |game| game.tick(run))
    }

    /// A tick calls the rule for many things. The editor is shown one example of each, which `publish` picks.
    fn observe(&self, run: &mut Run<'_>) -> Result<(), Problem> {
        run.call_all()
    }

    fn draw(&self, sight: &Sight<'_>, drawing: &mut Drawing) -> Result<(), Problem> {
        self.game(sight.values, sight.assets).draw(sight, drawing);
        Ok(())
    }
}

impl Game {
    fn new(objects: Arc<[GameObject]>, began_at: u32, phase: Phase, assets: &Assets) -> Self {
        let is_to_come = |object: &GameObject| {
            Kind::of(object) != Kind::Fighter && (began_at == 0 || object.start_time >= began_at as f32)
        };
        Self {
            waiting: (0..)
                .zip(objects.iter())
                .filter(|(_, object)| is_to_come(object))
                .map(|(index, _)| index)
                .collect(),
            player: Player::new(&objects, assets),
            objects,
            began_at,
            phase,
            clock: began_at,
            crafts: Vec::new(),
            shots: Vec::new(),
            blasts: Vec::new(),
            sky: Sky::default(),
            tally: Tally::default(),
            last_strike: Strike::default(),
            last_keys: Keys::default(),
            controls: Controls::default(),
        }
    }

    fn object(&self, index: u16) -> &GameObject {
        &self.objects[usize::from(index)]
    }

    fn enemies(&self) -> impl Iterator<Item = &Craft> {
        self.crafts.iter().filter(|craft| craft.kind.is_enemy())
    }

    fn boss(&self) -> Option<&Craft> {
        self.crafts.iter().find(|craft| craft.kind == Kind::Boss)
    }

    /// Never, if it has not happened.
    fn ticks_since(&self, event: Option<u32>) -> u32 {
        event.map_or(u32::MAX, |at| self.clock - at)
    }

    fn publish(&self, values: &mut Values) {
        let Controls { heading, fires, launches, bombs } = self.controls;
        values.set("heading", heading);
        values.set("buttons", vec3(fires.into(), launches.into(), bombs.into()));
        values.set("position", self.player.at());
        values.set("power", self.player.power);
        values.set("score", self.tally.score);
        values.set("entered", self.tally.entered);
        values.set("hits", self.tally.hits);
        values.set("kills", self.tally.kills);
        values.set("last_kill_tick", self.tally.last_kill_at as f32);
        values.set("enemies", self.enemies().count() as i64);
        values.set("shots", self.shots.len() as i64);
        values.set("boss_power", self.boss().map_or(0.0, |boss| boss.power));
        values.set("won", matches!(self.phase, Phase::Ended { is_won: true, .. }));
        values.set("lost", matches!(self.phase, Phase::Ended { is_won: false, .. }));
        values.set("mission_tick", self.clock as f32);

        let craft = self.enemies().next();
        let example = craft.map(|craft| craft.object).or(self.waiting.first().copied());
        let example = example.map_or(&self.player.object, |index| self.object(index));
        values.set("start_time", example.start_time);
        values.set("life_time", example.life_time);
        values.set("action_limit", example.action_limit);
        values.set("action_counter", craft.map_or(0.0, |craft| craft.action_counter));
        values.set("destruct", self.player.object.destruct);
        values.set("enemy_destruct", example.destruct);
        values.set("enemy_power", craft.map_or(example.power, |craft| craft.power));
        values.set("fighter_power", self.player.power);
        self.last_strike.publish(values);
    }

    fn tick(&mut self, run: &mut Run<'_>) -> Result<(), Problem> {
        let is_start_pressed = run.keys.newly(std::mem::replace(&mut self.last_keys, run.keys)).has_any(Keys::SPACE);
        match self.phase {
            Phase::Splash if is_start_pressed || !run.values.is("pilot", "YOU") => self.phase = Phase::Flying,
            Phase::Splash => return Ok(()),
            Phase::Ended { at, .. } if is_start_pressed && self.clock - at > ENDING_TICKS => {
                let fresh = Self::new(self.objects.clone(), self.began_at, Phase::Flying, run.assets);
                *self = Self { last_keys: run.keys, ..fresh };
            }
            _ => {}
        }
        let (rules, sounds) = (&Rules::new(run.rule, run.values, run.assets), &mut run.sounds);
        self.controls =
            if self.phase == Phase::Flying { self.read_controls(run.values, run.keys) } else { Controls::default() };

        self.sky.travelled += SCROLL_SPEED;
        rules.of("scrolling").each("scroll", [&mut self.sky], fields![travelled, offsets])?;
        self.fly(rules, sounds)?;
        self.schedule(rules, sounds)?;
        self.move_crafts(rules)?;
        self.move_shots(rules)?;
        if self.phase == Phase::Flying {
            self.enemies_fire(rules, sounds)?;
            self.collide(rules, sounds)?;
            self.judge(sounds);
        }
        rules.of("sprite-animation").each(
            "advance",
            &mut self.blasts,
            fields![step_ms, frame_ms, clock_ms, advanced],
        )?;
        self.blasts.retain_mut(Blast::grow_older);
        self.clock += 1;
        sounds.sort_unstable();
        sounds.dedup();
        Ok(())
    }

    fn fly(&mut self, rules: &Rules<'_>, sounds: &mut Vec<&'static str>) -> Result<(), Problem> {
        let (fighter, controls) = (rules.of("fighter"), self.controls);
        self.player.flight.set("heading", controls.heading);
        fighter.once("fly", &mut self.player.flight)?;
        fighter.once("animate", &mut self.player.flight)?;

        let nose = self.player.at() + Vec2::Y * self.player.object.bounds().size().y / 2.0;
        if controls.fires && self.ticks_since(self.player.fired_at) >= rules.values.number("reload_ticks") as u32 {
            self.player.fired_at = Some(self.clock);
            self.shots.push(Shot::new(Weapon::Bullet, nose, Vec2::Y * 34.0));
            sounds.push("shot");
        }
        if controls.launches && self.player.missiles > 0 && self.ticks_since(self.player.launched_at) >= MISSILE_RELOAD
        {
            self.player.launched_at = Some(self.clock);
            self.player.missiles -= 1;
            self.shots.push(Shot::new(Weapon::Missile, nose, Vec2::Y * 22.0));
            sounds.push("missile");
        }
        if controls.bombs && self.player.bombs > 0 && self.ticks_since(self.player.bombed_at) >= BOMB_RELOAD {
            self.player.bombed_at = Some(self.clock);
            self.player.bombs -= 1;
            self.explode_bomb(rules.values.number("bomb_damage"));
            sounds.push("bomb");
        }
        Ok(())
    }

    fn judge(&mut self, sounds: &mut Vec<&'static str>) {
        let is_alive = self.player.power > 0.0 && self.player.at().is_finite();
        let is_sky_clear = self.waiting.is_empty() && self.enemies().next().is_none();
        if is_alive && !is_sky_clear {
            return;
        }
        self.phase = Phase::Ended { is_won: is_alive, at: self.clock };
        if is_alive {
            self.shots.retain(|shot| shot.weapon.is_friendly());
        } else {
            self.blasts.push(Blast::new(self.player.at().clamp(FIELD.min, FIELD.max), 420.0));
        }
        sounds.push(if is_alive { "win" } else { "lose" });
    }
}
