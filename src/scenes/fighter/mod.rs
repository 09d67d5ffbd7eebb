//! A fighter that is nothing but a row of data, with things to ram. The rule flies, animates, tests hits and counts.

mod panels;

use std::collections::BTreeMap;

use glam::{Vec2, Vec3, vec2, vec3};

use self::panels::{COLUMN, file_pane, frames_pane, table};
use crate::scenes::FIELD;
use crate::{
    draw::{Area, Drag, Drawing, Grip, Handle, Ink, Pane, Sprite, circle},
    import::{
        art,
        objects::{GameObject, Kind, VALUES_PER_OBJECT},
        sheet,
    },
    rule::{Name, Problem, Values},
    sim::{Assets, Keys, Run, Scene, Sight},
    text::number,
    tr,
};

const BLAST_TICKS: u32 = 32;
const HURT_TICKS: u32 = 14;
const MUZZLE: Vec2 = vec2(FIELD.min.x, -600.0);
const RELOAD_TICKS: u32 = 20;
/// An edited rule can count any number of objects past the end of the file.
const MOST_PHANTOMS: usize = 6;

/// −1, 0 or 1 on each axis, with y up, from the arrows, E S D F or I J K L.
pub(super) fn heading(keys: Keys) -> Vec2 {
    let (left_hand, right_hand) = (b"SFED".map(Keys::letter), b"JLIK".map(Keys::letter));
    keys.axes(std::array::from_fn(|way| Keys::ARROWS[way].and(left_hand[way]).and(right_hand[way])))
}

/// The keys that a bug or a challenge holds down by itself.
fn scripted_heading(values: &Values) -> Vec2 {
    let scripts = [("NONE", Vec2::ZERO), ("UP", Vec2::Y), ("RIGHT", Vec2::X), ("UP_RIGHT", Vec2::ONE)];
    values.chosen("script", &scripts)
}

/// What ramming has done to one of the file's objects.
#[derive(Clone, Copy, Debug)]
struct Damage {
    power: f32,
    died_at: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub struct Fighter {
    /// The file that `damage` is about.
    file: Name,
    damage: BTreeMap<usize, Damage>,
    hurt_at: Option<u32>,
    died_at: Option<u32>,
    shot: Option<Vec2>,
    next_shot_at: u32,
    hits: i64,
    misses: i64,
}

/// An object other than the fighter, as it stands now.
struct Enemy<'a> {
    slot: usize,
    object: &'a GameObject,
    damage: Damage,
    is_phantom: bool,
}

fn quad(values: &Values) -> Area {
    Area::around(values.vec2("position"), values.vec2("size"))
}

fn now(values: &Values) -> u32 {
    values.number("tick") as u32
}

/// What the rule's count of objects loads. A read past the end fails, and leaves the last object's values in place.
fn loaded<'a>(file: &'a [GameObject], values: &Values) -> impl Iterator<Item = &'a GameObject> + use<'a> {
    file.iter().chain(std::iter::repeat_n(file.last(), MOST_PHANTOMS).flatten()).take(values.number("objects") as usize)
}

impl Scene for Fighter {
    fn prepare(&self, values: &mut Values, assets: &Assets) {
        values.set("heading", Vec2::ZERO);
        values.set("steps", vec2(values.number("x_step"), values.number("y_step")));
        values.set("in_file", (assets.objects(values.text("data")).len() * VALUES_PER_OBJECT) as i64);
        values.set("enemy", Vec2::ZERO);
        values.set("enemy_size", Vec2::ZERO);
        values.set("enemy_destruct", 0.0);
        values.set("shot", self.shot.unwrap_or(MUZZLE));
        values.set("hits", self.hits);
        values.set("misses", self.misses);
    }

    fn settings_in_file(&self, _: &str, file: &str, assets: &Assets) -> Values {
        let objects = assets.objects(file);
        let fields = |fighter: &GameObject| {
            Values::default()
                .with("position", fighter.bounds().center())
                .with("size", fighter.bounds().size())
                .with("frame", fighter.frame)
                .with("frame_delay", fighter.frame_delay)
                .with("frame_counter", fighter.frame_counter)
                .with("x_step", fighter.x_step)
                .with("y_step", fighter.y_step)
                .with("power", fighter.power)
                .with("destruct", fighter.destruct)
        };
        objects.iter().find(|object| Kind::of(object) == Kind::Fighter).map(fields).unwrap_or_default()
    }

    fn tick(&mut self, run: &mut Run<'_>) -> Result<(), Problem> {
        if self.file != run.values.text("data") {
            self.file = run.values.text("data").into();
            self.damage.clear();
        }
        let held = heading(run.keys);
        run.values.set("heading", if held == Vec2::ZERO { scripted_heading(run.values) } else { held });
        run.call("load")?;
        run.call("live")?;
        if !run.values.flag("alive") {
            run.sounds.extend(self.died_at.is_none().then_some("blast"));
            self.died_at.get_or_insert(now(run.values));
            self.shot = None;
            return Ok(());
        }
        self.died_at = None;
        run.call("fly")?;
        run.call("animate")?;
        self.ram(run)?;
        self.fly_shot(run)
    }

    fn draw(&self, sight: &Sight<'_>, drawing: &mut Drawing) -> Result<(), Problem> {
        let values = sight.values;
        let file = sight.assets.objects(values.text("data"));
        let pane = &mut drawing.panes[0];
        draw_sea(pane);
        self.enemies(&file, values).for_each(|enemy| enemy.draw(pane, sight));
        self.draw_fighter(pane, sight);
        if values.flag("under_fire") {
            self.draw_shots(pane, sight)?;
        }

        if sight.shows("file") {
            drawing.panes[0].place.min.x = COLUMN;
            drawing.panes.push(file_pane(&file, values));
        }
        if sight.shows("frames") {
            drawing.panes[0].place.max.x = 1.0 - COLUMN;
            drawing.panes.push(frames_pane(values));
        }
        if !values.flag("alive") {
            drawing.notices.push(tr!("fighter-dead"));
        }
        if file.iter().all(|object| Kind::of(object) != Kind::Fighter) {
            drawing.notices.push(tr!("fighter-not-in-file"));
        }
        drawing.table = Some(table(values));
        Ok(())
    }
}

impl Fighter {
    fn enemies<'a>(&self, file: &'a [GameObject], values: &Values) -> impl Iterator<Item = Enemy<'a>> {
        let damage = Some(&self.damage).filter(|_| self.file == values.text("data"));
        let enemy = move |(slot, object): (usize, &'a GameObject)| {
            let unhurt = Damage { power: object.power, died_at: None };
            let damage = damage.and_then(|damage| damage.get(&slot)).copied().unwrap_or(unhurt);
            Enemy { slot, object, damage, is_phantom: slot >= file.len() }
        };
        let all = loaded(file, values).enumerate().map(enemy);
        all.filter(|enemy| Kind::of(enemy.object) != Kind::Fighter && enemy.object.bounds().overlaps(&FIELD))
    }

    fn ram(&mut self, run: &mut Run<'_>) -> Result<(), Problem> {
        let (file, tick) = (run.assets.objects(run.values.text("data")), now(run.values));
        let living: Vec<_> = self.enemies(&file, run.values).filter(|enemy| enemy.damage.died_at.is_none()).collect();
        for Enemy { slot, object, damage, .. } in living {
            let power_before = run.values.number("power");
            run.values.set("enemy", object.bounds().center());
            run.values.set("enemy_size", object.bounds().size());
            run.values.set("enemy_destruct", object.destruct);
            run.values.set("enemy_power", damage.power);
            run.call("ram")?;
            if run.values.number("power") < power_before {
                self.hurt_at = Some(tick);
            }
            let power = run.values.number("enemy_power");
            if power != damage.power {
                // One rule says what "alive" means for every object.
                let mut its_values = run.values.clone().with("power", power);
                run.rule.call("live", &mut its_values, None)?;
                let is_alive = its_values.flag("alive");
                self.damage.insert(slot, Damage { power, died_at: (!is_alive).then_some(tick) });
                run.sounds.push(if is_alive { "hit" } else { "blast" });
            }
        }
        Ok(())
    }

    fn fly_shot(&mut self, run: &mut Run<'_>) -> Result<(), Problem> {
        let tick = now(run.values);
        if !run.values.flag("under_fire") || tick < self.next_shot_at {
            self.shot = None;
            return Ok(());
        }
        run.sounds.extend(self.shot.is_none().then_some("shot"));
        let shot = self.shot.take().unwrap_or(MUZZLE) + Vec2::X * run.values.number("shot_speed");
        run.values.set("shot", shot);
        run.call("hit_test")?;
        if run.values.flag("is_hit") {
            self.hits += 1;
            self.hurt_at = Some(tick);
            run.sounds.push("hit");
        } else if shot.x > FIELD.max.x {
            self.misses += 1;
        } else {
            self.shot = Some(shot);
            return Ok(());
        }
        self.next_shot_at = tick + RELOAD_TICKS;
        Ok(())
    }

    fn draw_fighter(&self, pane: &mut Pane, sight: &Sight<'_>) {
        let (values, area) = (sight.values, quad(sight.values));
        let sprite = sheet::get("fighter-frames").sprite(values.number("frame") as usize, area.corners());
        if values.flag("alive") {
            pane.sprite(flame(area, values.number("tick")));
            let age = self.hurt_at.map_or(HURT_TICKS, |tick| now(values).saturating_sub(tick).min(HURT_TICKS));
            pane.sprite(sprite.tinted(Vec3::ONE - vec3(0.0, 0.6, 0.65) * (1.0 - age as f32 / HURT_TICKS as f32)));
        } else {
            draw_wreck(pane, sprite, area, self.died_at.map_or(0, |tick| now(values).saturating_sub(tick)));
        }
        if sight.shows("bounds") {
            pane.outline(&area.corners(), Ink::Bounds.pen(1.5));
            let resize = move |drag: Drag| {
                let half = Drag { to: drag.to - area.center(), ..drag }.snapped(50.0, 5.0);
                (half * 2.0).clamp(Vec2::splat(10.0), FIELD.size())
            };
            pane.handle(Handle::knob("size", area.max, Ink::Orange, resize));
        }
        if sight.shows("power") {
            let text = tr!("fighter-power", power = number::format(values.number("power"), 0));
            pane.label(vec2(area.min.x, area.center().y), Vec2::NEG_X, text, Ink::Green);
        }
        let room = (FIELD.max - area.size() / 2.0).max(Vec2::ZERO);
        let carry = move |drag: Drag| drag.snapped(100.0, 1.0).clamp(-room, room);
        pane.handle(Handle::knob("position", area.center(), Ink::Blue, carry).gripped(Grip::Body(area.size())));
    }

    /// The gun, its shot, and a bead at each place where the shot is tested. The rule says which of them hit.
    fn draw_shots(&self, pane: &mut Pane, sight: &Sight<'_>) -> Result<(), Problem> {
        let (speed, mut trial) = (sight.values.number("shot_speed"), sight.values.clone());
        pane.line([MUZZLE, vec2(FIELD.max.x, MUZZLE.y)], Ink::Pink.pen(1.0).faded(0.4));
        for tick in 1..=(FIELD.size().x / speed) as u32 {
            let at = MUZZLE + Vec2::X * speed * tick as f32;
            trial.set("shot", at);
            sight.rule.call("hit_test", &mut trial, None)?;
            if trial.flag("is_hit") {
                pane.dot(at, 7.0, Ink::White);
                pane.dot(at, 5.0, Ink::Pink);
            } else {
                pane.dot(at, 3.0, Ink::Pink);
            }
        }
        pane.sprite(Sprite::quad(art::get("turret"), Area::turned(MUZZLE, Vec2::splat(150.0), 0.0)));
        if let Some(shot) = self.shot {
            pane.sprite(Sprite::quad(art::get("bullet"), Area::around(shot, Vec2::splat(60.0)).corners()));
        }
        Ok(())
    }
}

/// The flickering exhaust of a fighter that fills `area`.
pub(super) fn flame(area: Area, tick: f32) -> Sprite {
    let length = area.size().y * (0.3 + 0.06 * libm::sinf(tick * 0.9));
    let nozzle = vec2(area.center().x, area.min.y + area.size().y * 0.09);
    let flame = Area::around(nozzle - Vec2::Y * length / 2.0, vec2(area.size().x * 0.26, length));
    Sprite::quad(art::get("flame"), flame.corners())
}

/// It is see-through, so that the grid and the labels suit either theme.
fn draw_sea(pane: &mut Pane) {
    const WATER: Ink = Ink::Rgb([0x1e, 0x8c, 0xe6]);
    pane.fill(FIELD.corners(), WATER, 0.2);
    pane.outline(&FIELD.corners(), WATER.pen(2.0));
    let islands = [(-830.0, -230.0, 240.0, 90.0), (720.0, -420.0, 220.0, 270.0), (380.0, 640.0, 260.0, 0.0)];
    for (x, y, side, heading_deg) in islands {
        pane.sprite(Sprite::quad(art::get("island"), Area::turned(vec2(x, y), Vec2::splat(side), heading_deg)));
    }
}

fn picture(object: &GameObject, corners: [Vec2; 4]) -> Sprite {
    Sprite::quad(art::get(Kind::of(object).art()), corners)
}

fn draw_wreck(pane: &mut Pane, sprite: Sprite, area: Area, age: u32) {
    pane.sprite(Sprite { opacity: 0.25, ..sprite.tinted(Vec3::splat(0.6)) });
    if age < BLAST_TICKS {
        let (blast, reach) = (sheet::get("blast"), Vec2::splat(area.size().max_element() * 1.5));
        let frame = blast.frames.len() * age as usize / BLAST_TICKS as usize;
        pane.sprite(blast.sprite(frame, Area::around(area.center(), reach).corners()));
    }
}

impl Enemy<'_> {
    fn draw(&self, pane: &mut Pane, sight: &Sight<'_>) {
        let area = self.object.bounds();
        let sprite = picture(self.object, Area::turned(area.center(), area.size(), -90.0));
        if let Some(tick) = self.damage.died_at {
            return draw_wreck(pane, sprite, area, now(sight.values).saturating_sub(tick));
        }
        pane.sprite(sprite);
        if self.is_phantom {
            pane.line(circle(area.center(), area.size().length() * 0.5), Ink::Red.pen(2.0).dashed());
            return pane.label(vec2(area.max.x, area.center().y), Vec2::X, tr!("fighter-two-here"), Ink::Red);
        }
        if sight.shows("bounds") {
            pane.outline(&area.corners(), Ink::Bounds.pen(1.2));
        }
        if sight.shows("power") {
            let bar = Area::new([area.min.x, area.max.y + 14.0], [area.max.x, area.max.y + 30.0]);
            pane.fill(bar.corners(), Ink::Neutral, 0.3);
            pane.fill(bar.filled_to(self.damage.power / self.object.power).corners(), Ink::Green, 1.0);
            let [power, destruct] = [self.damage.power, self.object.destruct].map(|amount| number::format(amount, 0));
            pane.label(vec2(area.center().x, bar.max.y), Vec2::Y, tr!("fighter-power", power = power), Ink::Green);
            let text = tr!("fighter-destruct", destruct = destruct);
            pane.label(vec2(area.center().x, area.min.y), Vec2::NEG_Y, text, Ink::Red);
        }
    }
}
