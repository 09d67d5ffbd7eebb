//! Sprite sheets: the JSON that Aseprite and TexturePacker write, an animated GIF or a plain image.

use std::{
    collections::HashMap,
    fmt,
    sync::{Arc, LazyLock, OnceLock},
};

use glam::{Vec2, vec2};
use include_dir::{Dir, include_dir};
use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, de};

use super::{MAX_FILE_BYTES, animation, art, upload::Reader};
use crate::{
    draw::{Area, Frame, Image, SpriteSheet, Tag},
    files, msg,
    text::Message,
};

const MAX_JSON_BYTES: u64 = 8 << 20;

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/sheets");

#[derive(Deserialize)]
struct Json {
    #[serde(deserialize_with = "array_or_hash")]
    frames: Vec<JsonFrame>,
    #[serde(default)]
    meta: Meta,
    /// TexturePacker's tags, each a list of frames by name.
    #[serde(default)]
    animations: IndexMap<String, Vec<String>>,
}

/// Unlike an untagged enum, this keeps the line of a fault, and frames that share a name.
fn array_or_hash<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<JsonFrame>, D::Error> {
    struct Frames;
    impl<'de> de::Visitor<'de> for Frames {
        type Value = Vec<JsonFrame>;

        fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
            out.write_str("[…] or {…}")
        }

        fn visit_seq<A: de::SeqAccess<'de>>(self, array: A) -> Result<Self::Value, A::Error> {
            Vec::deserialize(de::value::SeqAccessDeserializer::new(array))
        }

        fn visit_map<A: de::MapAccess<'de>>(self, mut hash: A) -> Result<Self::Value, A::Error> {
            let entries = std::iter::from_fn(|| hash.next_entry().transpose());
            let named = entries.map(|entry| entry.map(|(filename, frame)| JsonFrame { filename, ..frame }));
            named.collect::<Result<_, _>>().map(in_number_order)
        }
    }
    deserializer.deserialize_any(Frames)
}

/// A tool that rewrites JSON may shuffle a hash. Frames whose names differ only in a number are put back in its order.
fn in_number_order(mut frames: Vec<JsonFrame>) -> Vec<JsonFrame> {
    fn parts(name: &str) -> Option<([&str; 2], u64)> {
        let (numbered, after) = name.split_at(name.rfind(|letter: char| letter.is_ascii_digit())? + 1);
        let before = numbered.trim_end_matches(|letter: char| letter.is_ascii_digit());
        Some(([before, after], numbered[before.len()..].parse().ok()?))
    }
    let around = |index: usize| parts(&frames[index].filename).map(|(around, _)| around);
    if (0..frames.len()).all(|index| around(index).is_some() && around(index) == around(0)) {
        frames.sort_by_cached_key(|frame| parts(&frame.filename).map(|(_, number)| number));
    }
    frames
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct JsonFrame {
    #[serde(default)]
    filename: String,
    frame: Rectangle,
    #[serde(default)]
    rotated: bool,
    sprite_source_size: Option<Rectangle>,
    source_size: Option<Size>,
    duration: Option<f32>,
}

#[derive(Clone, Copy, Deserialize)]
struct Rectangle {
    x: f32,
    y: f32,
    w: f32,
    h: f32,
}

#[derive(Clone, Copy, Deserialize)]
struct Size {
    w: f32,
    h: f32,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct Meta {
    image: Option<String>,
    frame_tags: Vec<JsonTag>,
}

#[derive(Deserialize)]
struct JsonTag {
    name: String,
    from: usize,
    to: usize,
    /// `forward`, `reverse`, `pingpong` or `pingpong_reverse`.
    #[serde(default)]
    direction: String,
    /// Aseprite writes this count as text, and a tool that rewrites the file may make it a number.
    #[serde(default)]
    repeat: serde_json::Value,
}

/// A built-in sheet describes the art of the same name.
pub fn find(name: &str) -> Option<Arc<SpriteSheet>> {
    static SHEETS: LazyLock<HashMap<&str, OnceLock<Arc<SpriteSheet>>>> = LazyLock::new(|| {
        BUILT_IN.files().filter_map(|file| Some((file.path().file_stem()?.to_str()?, OnceLock::new()))).collect()
    });
    let build = || {
        let file = BUILT_IN.get_file(format!("{name}.json")).expect("all sheets are JSON");
        let json = serde_json::from_slice(file.contents()).expect("the built-in sheets parse");
        Arc::new(assemble(json, art::get(name)).expect("the built-in sheets have frames"))
    };
    Some(SHEETS.get(name)?.get_or_init(build).clone())
}

/// For a name written in our own code.
pub fn get(name: &str) -> Arc<SpriteSheet> {
    find(name).expect("the sheet is built in")
}

pub(super) fn load(reader: &mut Reader<'_>, file: &str) -> Result<Arc<SpriteSheet>, Message> {
    let path = &reader.path(file);
    let refuse = |fault| files::unreadable(path, fault);
    if !files::has_extension(file, "json") {
        let bytes = reader.bytes(file, MAX_FILE_BYTES)?;
        if bytes.starts_with(b"GIF8") {
            return animation::sheet(file, &bytes).map(Arc::new).map_err(refuse);
        }
        return Ok(Arc::new(SpriteSheet::cut(super::image::load(reader, file)?, 0, 1)));
    }
    let json: Json = serde_json::from_str(&reader.text(file, MAX_JSON_BYTES)?)
        .map_err(|error| refuse(msg!("sheet-not-json", cause = crate::text::cause::of_json(&error))))?;
    // Exporters often leave out the image's name, or leave a stale one.
    let same_stem = format!("{}.png", path.file_stem().unwrap_or_default().to_string_lossy());
    let named = json.meta.image.as_ref().unwrap_or(&same_stem);
    let found = reader.find(file, named).or_else(|| reader.find(file, &same_stem));
    let image = super::image::load(reader, &found.ok_or_else(|| refuse(msg!("companion-needed", file = named)))?)?;
    assemble(json, image).map(Arc::new).map_err(refuse)
}

pub(super) fn check_count(frames: usize) -> Result<(), Message> {
    match frames {
        0 => Err(msg!("sheet-empty")),
        1..=SpriteSheet::MAX_FRAMES => Ok(()),
        _ => Err(msg!("sheet-too-many", limit = SpriteSheet::MAX_FRAMES)),
    }
}

impl JsonFrame {
    /// `frame` gives the size of the picture upright, even where it is stored turned.
    fn read(&self) -> Frame {
        let (min, upright) = (vec2(self.frame.x, self.frame.y), vec2(self.frame.w, self.frame.h));
        // Aseprite's inner padding is counted in `frame`, on every side, but not in `spriteSourceSize`.
        let padding = |kept: Rectangle| (upright - vec2(kept.w, kept.h)).min_element().max(0.0) / 2.0;
        let offset = self.sprite_source_size.map_or(Vec2::ZERO, |kept| vec2(kept.x, kept.y) - padding(kept));
        Frame {
            stored: Area { min, max: min + if self.rotated { vec2(upright.y, upright.x) } else { upright } },
            is_turned: self.rotated,
            size: self.source_size.map_or(upright, |size| vec2(size.w, size.h)).max(Vec2::ONE),
            kept: Area { min: offset, max: offset + upright },
            // Aseprite's own range.
            ms: self.duration.unwrap_or(Frame::USUAL_MS).clamp(1.0, 65_535.0),
        }
    }
}

fn assemble(json: Json, image: Arc<Image>) -> Result<SpriteSheet, Message> {
    check_count(json.frames.len())?;
    let mut frames: Vec<Frame> = json.frames.iter().map(JsonFrame::read).collect();
    let is_outside = |frame: &Frame| {
        let Area { min, max } = frame.stored;
        let is_inside = min.cmpge(Vec2::ZERO) & max.cmpge(min) & max.cmple(image.size.as_vec2());
        !(is_inside.all() && frame.size.is_finite() && frame.kept.max.is_finite())
    };
    if let Some(index) = frames.iter().position(is_outside) {
        let [width, height] = image.size.to_array();
        return Err(msg!("sheet-frame-outside", frame = index, image = image.name, width = width, height = height));
    }

    let mut tags = Vec::new();
    for JsonTag { name, from, to, direction, repeat } in json.meta.frame_tags {
        if from > to || to >= frames.len() {
            return Err(msg!("sheet-bad-tag", name = name));
        }
        let (is_backwards, is_ping_pong) = (direction.ends_with("reverse"), direction.starts_with("pingpong"));
        let repeats = repeat.to_string().trim_matches('"').parse().unwrap_or(0);
        tags.push(Tag { name, frames: from..=to, is_backwards, is_ping_pong, repeats });
    }
    let by_name: HashMap<&str, usize> = json.frames.iter().map(|frame| frame.filename.as_str()).zip(0..).collect();
    for (name, listed) in json.animations {
        // When one sheet is packed onto several images, each lists frames that only the others have.
        let listed: Vec<usize> = listed.iter().filter_map(|frame| by_name.get(frame.as_str()).copied()).collect();
        let Some(mut first) = listed.first().copied() else { continue };
        if !listed.iter().copied().eq(first..first + listed.len()) {
            // A tag is a run of frames, so these are listed again, in order, at the end.
            first = frames.len();
            check_count(first + listed.len())?;
            listed.iter().for_each(|&index| frames.push(frames[index].clone()));
        }
        tags.push(Tag {
            name,
            frames: first..=first + listed.len() - 1,
            is_backwards: false,
            is_ping_pong: false,
            repeats: 0,
        });
    }
    Ok(SpriteSheet { image, frames, tags, is_plain: false })
}
