//! Game objects as data: TOML, or the classic tutorial's 36 values an object. `docs/objects.md` describes both.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock},
};

use glam::{Vec2, vec2};
use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::upload::Reader;
use crate::{
    draw::Area,
    files::{MAX_TEXT_BYTES, fault_on_line, has_extension},
    msg,
    text::{Message, line_at, number},
};

pub const MAX_OBJECTS: usize = 1000;
pub const VALUES_PER_OBJECT: usize = 36;
/// Positions and counts past this are mistakes, and would overflow the maths.
const LARGEST: f32 = 1e7;

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/objects");

/// In the order of the text file. Times are in ticks.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct GameObject {
    #[serde(rename = "type")]
    pub kind: u32,
    pub quad: [Vec2; 4],
    pub frame: f32,
    pub frame_delay: f32,
    pub frame_counter: f32,
    pub frame_count: f32,
    pub x_step: f32,
    pub y_step: f32,
    pub right_turn: f32,
    pub left_turn: f32,
    pub power: f32,
    pub destruct: f32,
    pub movement: String,
    pub move_index: u32,
    pub action: char,
    pub action_limit: f32,
    pub action_counter: f32,
    pub inside_screen: f32,
    pub inside_type: f32,
    pub fire_flag: f32,
    pub bullets: f32,
    pub missile_flag: f32,
    pub missiles: f32,
    pub bomb_flag: f32,
    pub bombs: f32,
    pub score: f32,
    pub start_time: f32,
    pub life_time: f32,
    // TOML's shorthands: a quad by its middle and size, and a squadron as copies that are each later and further on.
    position: Option<Vec2>,
    size: Vec2,
    copies: Option<usize>,
    every: f32,
    shift: Vec2,
}

/// What an object's type number stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Fighter,
    Dart,
    Wasp,
    Gunboat,
    Carrier,
    Boss,
    Repair,
    Ammo,
}

impl Kind {
    /// A type from some other game flies as a dart.
    pub fn of(object: &GameObject) -> Self {
        use Kind::*;
        *[Fighter, Dart, Wasp, Gunboat, Carrier, Boss, Repair, Ammo].get(object.kind as usize).unwrap_or(&Dart)
    }

    pub fn is_enemy(self) -> bool {
        !matches!(self, Self::Fighter | Self::Repair | Self::Ammo)
    }

    pub fn art(self) -> &'static str {
        match self {
            Self::Fighter => "fighter",
            Self::Dart => "dart",
            Self::Wasp => "wasp",
            Self::Gunboat => "gunboat",
            Self::Carrier => "carrier",
            Self::Boss => "boss",
            Self::Repair => "repair",
            Self::Ammo => "ammo",
        }
    }
}

/// Four characters of a movement: a letter, and how many ticks it lasts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Go {
        heading_deg: f32,
        ticks: u32,
    },
    /// 1 is anticlockwise, −1 clockwise and 0 straight on.
    Turn {
        way: f32,
        ticks: u32,
    },
    Wait {
        ticks: u32,
    },
    JumpTo(u32),
}

impl GameObject {
    pub fn bounds(&self) -> Area {
        Area::holding(self.quad)
    }

    /// `None` past the end, and for a move in some other notation, which is kept but not acted on.
    pub fn move_at(&self, index: u32) -> Option<Move> {
        let (letter, digits) = self.movement.get(index as usize * 4..)?.get(..4)?.split_at_checked(1)?;
        let ticks = digits.parse().ok()?;
        Some(match letter {
            "A" => Move::Turn { way: 1.0, ticks },
            "B" => Move::Turn { way: -1.0, ticks },
            "F" => Move::Turn { way: 0.0, ticks },
            "W" => Move::Wait { ticks },
            "J" => Move::JumpTo(ticks),
            _ => Move::Go { heading_deg: "REUQLZDC".find(letter)? as f32 * 45.0, ticks },
        })
    }
}

pub fn find(name: &str) -> Option<Arc<[GameObject]>> {
    static FILES: LazyLock<HashMap<&str, Arc<[GameObject]>>> = LazyLock::new(|| {
        let parse = |text| from_toml(text).expect("the built-in objects parse").into();
        BUILT_IN
            .files()
            .filter_map(|file| Some((file.path().file_stem()?.to_str()?, parse(file.contents_utf8()?))))
            .collect()
    });
    FILES.get(name).cloned()
}

pub(super) fn load(reader: &mut Reader<'_>, file: &str) -> Result<Arc<[GameObject]>, Message> {
    let (path, text) = (reader.path(file), reader.text(file, MAX_TEXT_BYTES)?);
    let objects = if has_extension(file, "toml") { from_toml(&text) } else { from_text(&text) };
    let objects =
        objects.and_then(|objects| if objects.is_empty() { Err((1, msg!("objects-none"))) } else { Ok(objects) });
    objects.map(Into::into).map_err(|(line, fault)| fault_on_line(&path, line, &fault))
}

/// A line, and what is wrong on it.
type Fault = (usize, Message);

fn from_toml(text: &str) -> Result<Vec<GameObject>, Fault> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct File {
        #[serde(default)]
        object: Vec<toml::Spanned<GameObject>>,
    }
    let file: File = toml::from_str(text).map_err(|error| {
        let line = line_at(text, error.span().map_or(0, |span| span.start));
        let field = text.lines().nth(line - 1).and_then(|line| line.split('=').next()).unwrap_or_default().trim();
        (line, msg!("object-field", field = field, fault = error.message()))
    })?;
    let mut objects = Vec::new();
    for entry in file.object {
        let (line, mut object) = (line_at(text, entry.span().start), entry.into_inner());
        if let Some(position) = object.position {
            object.quad = Area::around(position, object.size).corners();
        }
        let (copies, every, shift) = (object.copies.unwrap_or(1), object.every, object.shift);
        if copies > MAX_OBJECTS - objects.len() {
            return Err((line, msg!("objects-too-many", limit = MAX_OBJECTS)));
        }
        if let Some(field) = object.unusable_field() {
            let within = text.lines().skip(line).position(|later| later.trim_start().starts_with(field));
            return Err((within.map_or(line, |lines| line + lines + 1), msg!("object-out-of-range", field = field)));
        }
        objects.extend((0..copies).map(|copy| GameObject {
            quad: object.quad.map(|corner| corner + shift * copy as f32),
            start_time: object.start_time + every * copy as f32,
            ..object.clone()
        }));
    }
    Ok(objects)
}

impl GameObject {
    /// TOML can spell infinity and NaN.
    fn unusable_field(&self) -> Option<&'static str> {
        let largest = |vector: Vec2| vector.abs().element_sum();
        let fields = [
            ("position", largest(self.position.unwrap_or_default())),
            ("size", largest(self.size)),
            ("quad", self.quad.map(largest).iter().sum()),
            ("shift", largest(self.shift)),
            ("every", self.every),
            ("frame_delay", self.frame_delay),
            ("frame_counter", self.frame_counter),
            ("frame", self.frame),
            ("x_step", self.x_step),
            ("y_step", self.y_step),
            ("right_turn", self.right_turn),
            ("left_turn", self.left_turn),
            ("action_limit", self.action_limit),
            ("action_counter", self.action_counter),
            ("missiles", self.missiles),
            ("bombs", self.bombs),
            ("power", self.power),
            ("destruct", self.destruct),
            ("score", self.score),
            ("start_time", self.start_time),
            ("life_time", self.life_time),
        ];
        fields.into_iter().find(|(_, number)| !(-LARGEST..=LARGEST).contains(number)).map(|(field, _)| field)
    }
}

/// The words of a text file, each with its line.
struct Words<'a, I: Iterator<Item = (usize, &'a str)>> {
    words: std::iter::Peekable<I>,
    line: usize,
}

impl<'a, I: Iterator<Item = (usize, &'a str)>> Words<'a, I> {
    fn read<T>(&mut self, field: &str, wanted: &'static str, parse: impl Fn(&str) -> Option<T>) -> Result<T, Fault> {
        let (line, word) = self.words.next().ok_or_else(|| (self.line, msg!("object-cut-short", field = field)))?;
        self.line = line;
        parse(word).ok_or_else(|| (line, msg!("object-wrong-word", field = field, wanted = msg!(wanted), word = word)))
    }

    fn number(&mut self, field: &str) -> Result<f32, Fault> {
        self.read(field, "object-wants-number", |word| number::parse(word).filter(|number| number.abs() <= LARGEST))
    }

    fn whole(&mut self, field: &str) -> Result<u32, Fault> {
        self.read(field, "object-wants-whole", |word| word.parse().ok())
    }

    fn corner(&mut self, number: u8) -> Result<Vec2, Fault> {
        Ok(vec2(self.number(&format!("x{number}"))?, self.number(&format!("y{number}"))?))
    }

    fn object(&mut self) -> Result<GameObject, Fault> {
        Ok(GameObject {
            kind: self.whole("type")?,
            quad: [self.corner(1)?, self.corner(2)?, self.corner(3)?, self.corner(4)?],
            frame: self.number("frame")?,
            frame_delay: self.number("frame_delay")?,
            frame_counter: self.number("frame_counter")?,
            frame_count: self.number("frame_count")?,
            x_step: self.number("x_step")?,
            y_step: self.number("y_step")?,
            right_turn: self.number("right_turn")?,
            left_turn: self.number("left_turn")?,
            power: self.number("power")?,
            destruct: self.number("destruct")?,
            movement: self.read("movement", "object-wants-word", |word| Some(word.to_owned()))?,
            // The move count that follows is read and dropped, since the movement's length gives it.
            move_index: self.whole("move_index").and_then(|index| self.number("move_count").map(|_| index))?,
            action: self.read("action", "object-wants-character", |word| word.parse().ok())?,
            action_limit: self.number("action_limit")?,
            action_counter: self.number("action_counter")?,
            inside_screen: self.number("inside_screen")?,
            inside_type: self.number("inside_type")?,
            fire_flag: self.number("fire_flag")?,
            bullets: self.number("bullets")?,
            missile_flag: self.number("missile_flag")?,
            missiles: self.number("missiles")?,
            bomb_flag: self.number("bomb_flag")?,
            bombs: self.number("bombs")?,
            score: self.number("score")?,
            start_time: self.number("start_time")?,
            life_time: self.number("life_time")?,
            ..GameObject::default()
        })
    }
}

fn from_text(text: &str) -> Result<Vec<GameObject>, Fault> {
    let words = (1..).zip(text.lines()).flat_map(|(line, text)| text.split_whitespace().map(move |word| (line, word)));
    let (mut words, mut objects) = (Words { words: words.peekable(), line: 1 }, Vec::new());
    while words.words.peek().is_some() {
        if objects.len() == MAX_OBJECTS {
            return Err((words.line, msg!("objects-too-many", limit = MAX_OBJECTS)));
        }
        objects.push(words.object()?);
    }
    Ok(objects)
}
