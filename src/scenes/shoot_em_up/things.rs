//! What can be on stage. Fields that a rule works on carry the names that the rule knows them by.

use glam::{Vec2, vec2};

use super::rules::Flag;
use crate::{
    draw::Area,
    import::objects::{GameObject, Kind},
    sim::TICKS_PER_SECOND,
};

/// An object that has entered.
#[derive(Clone, Debug)]
pub struct Craft {
    pub object: u16,
    pub kind: Kind,
    pub at: Vec2,
    pub size: Vec2,
    pub angle_deg: f32,
    pub speed: f32,
    pub power: f32,
    pub move_index: u32,
    pub move_ticks: u32,
    pub action_counter: f32,
    pub action_limit: f32,
    pub fires: Flag,
    pub volleys: u32,
    pub guns: Vec<Gun>,
    pub hit_at: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Gun {
    /// From the craft's centre.
    pub mount: Vec2,
    pub to_target: Vec2,
    pub barrel_deg: f32,
    pub aimed: Flag,
    pub shot_velocity: Vec2,
    pub turn_deg: f32,
    pub tolerance_deg: f32,
    pub bullet_speed: f32,
}

impl Craft {
    pub fn new(index: u16, object: &GameObject) -> Self {
        let (kind, size) = (Kind::of(object), object.bounds().size());
        let mounts: &[f32] = match object.action {
            'a' => &[0.0],
            'b' => &[-0.25, 0.25],
            _ => &[],
        };
        let gun = |across: &f32| Gun {
            mount: vec2(across * size.x, 0.0),
            to_target: Vec2::NEG_Y,
            barrel_deg: -90.0,
            aimed: 0,
            shot_velocity: Vec2::ZERO,
            turn_deg: 2.0,
            tolerance_deg: 6.0,
            bullet_speed: 11.0,
        };
        Self {
            object: index,
            kind,
            at: object.bounds().center(),
            size,
            angle_deg: 270.0,
            speed: 0.0,
            power: object.power,
            move_index: object.move_index,
            move_ticks: 0,
            action_counter: object.action_counter,
            action_limit: object.action_limit,
            fires: 0,
            volleys: 0,
            guns: mounts.iter().map(gun).collect(),
            hit_at: None,
        }
    }

    /// The art does not reach its quad's corners.
    pub fn hit_box(&self) -> Area {
        Area::around(self.at, self.size * if self.kind == Kind::Boss { vec2(0.95, 0.55) } else { Vec2::splat(0.8) })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weapon {
    Bullet,
    Missile,
    /// The enemy's bullet.
    Bolt,
    /// The enemy's missile.
    Seeker,
}

impl Weapon {
    pub fn is_friendly(self) -> bool {
        matches!(self, Self::Bullet | Self::Missile)
    }

    pub fn is_homing(self) -> bool {
        matches!(self, Self::Missile | Self::Seeker)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub weapon: Weapon,
    pub at: Vec2,
    pub velocity: Vec2,
    pub angle_deg: f32,
    pub speed: f32,
    pub turn_deg: f32,
    pub goal: Vec2,
    pub age: u32,
    pub is_spent: bool,
}

impl Shot {
    pub fn new(weapon: Weapon, at: Vec2, velocity: Vec2) -> Self {
        let (angle_deg, speed) = (velocity.to_angle().to_degrees(), velocity.length());
        let turn_deg = if weapon.is_friendly() { 7.0 } else { 1.3 };
        Self { weapon, at, velocity, angle_deg, speed, turn_deg, goal: at, age: 0, is_spent: false }
    }

    pub fn hit_box(&self) -> Area {
        Area::around(self.at, if self.weapon == Weapon::Bullet { vec2(36.0, 70.0) } else { Vec2::splat(30.0) })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Blast {
    pub at: Vec2,
    pub size: f32,
    pub step_ms: f32,
    pub frame_ms: f32,
    pub clock_ms: f32,
    pub advanced: f32,
    age: u32,
}

impl Blast {
    const FRAMES: f32 = 8.0;

    /// Big ones burn for longer.
    pub fn new(at: Vec2, size: f32) -> Self {
        let (step_ms, frame_ms) = (1000.0 / TICKS_PER_SECOND as f32, (20.0 + size / 6.0).min(130.0));
        Self { at, size, step_ms, frame_ms, clock_ms: 0.0, advanced: 0.0, age: 0 }
    }

    /// Says whether it is still burning. The limit on its age is for an edited rule that never advances.
    pub fn grow_older(&mut self) -> bool {
        self.age += 1;
        self.advanced < Self::FRAMES && self.age < 3 * TICKS_PER_SECOND
    }
}
