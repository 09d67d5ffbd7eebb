//! Sprite sheets: the JSON that Aseprite and TexturePacker write, or a plain strip of square frames.

use std::{
    collections::HashMap,
    path::Path,
    sync::{Arc, LazyLock, OnceLock},
};

use glam::{Vec2, vec2};
use include_dir::{Dir, include_dir};
use indexmap::IndexMap;
use serde::Deserialize;

use super::{art, upload::Reader};
use crate::{
    draw::{Area, Frame, Image, SpriteSheet},
    files, msg,
    text::Message,
};

const USUAL_MS: f32 = 100.0;

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/sheets");

#[derive(Deserialize)]
struct Json {
    frames: Frames,
    #[serde(default)]
    meta: Meta,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "frames, each with a `frame` of x, y, w and h")]
enum Frames {
    Array(Vec<JsonFrame>),
    Hash(IndexMap<String, JsonFrame>),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct JsonFrame {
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
    image: String,
    frame_tags: Vec<Tag>,
}

#[derive(Deserialize)]
struct Tag {
    name: String,
    from: usize,
    to: usize,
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
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json")) {
        return Ok(Arc::new(strip(super::image::load(reader, file)?)));
    }
    let json: Json = serde_json::from_str(&reader.text(file)?).map_err(|error| files::unreadable(path, error))?;
    // Only the file's name is used, so a sheet cannot reach outside its folder. Exporters often leave a stale one.
    let named = json
        .meta
        .image
        .rsplit(['/', '\\'])
        .next()
        .map(|name| Path::new(file).with_file_name(name))
        .filter(|named| reader.folder.has(&named.to_string_lossy()));
    let image =
        super::image::load(reader, &named.unwrap_or_else(|| Path::new(file).with_extension("png")).to_string_lossy())?;
    assemble(json, image).map(Arc::new).map_err(|fault| files::unreadable(path, fault))
}

/// Frames as wide as the image is high, or one frame if they would not fit exactly.
fn strip(image: Arc<Image>) -> SpriteSheet {
    let count = if image.size.x.is_multiple_of(image.size.y) { image.size.x / image.size.y } else { 1 };
    let size = image.size.as_vec2() / vec2(count as f32, 1.0);
    let frame = |index: u32| {
        let min = Vec2::X * size * index as f32;
        Frame {
            stored: Area { min, max: min + size },
            is_turned: false,
            size,
            kept: Area { min: Vec2::ZERO, max: size },
            ms: USUAL_MS,
        }
    };
    SpriteSheet { frames: (0..count).map(frame).collect(), tags: Vec::new(), image }
}

fn assemble(json: Json, image: Arc<Image>) -> Result<SpriteSheet, Message> {
    let listed = match json.frames {
        Frames::Array(frames) => frames,
        Frames::Hash(frames) => frames.into_values().collect(),
    };
    let frame = |given: JsonFrame| {
        let (min, upright) = (vec2(given.frame.x, given.frame.y), vec2(given.frame.w, given.frame.h));
        let offset = given.sprite_source_size.map_or(Vec2::ZERO, |kept| vec2(kept.x, kept.y));
        Frame {
            stored: Area { min, max: min + if given.rotated { vec2(upright.y, upright.x) } else { upright } },
            is_turned: given.rotated,
            size: given.source_size.map_or(upright, |size| vec2(size.w, size.h)).max(Vec2::ONE),
            kept: Area { min: offset, max: offset + upright },
            ms: given.duration.unwrap_or(USUAL_MS).max(1.0),
        }
    };
    let frames: Vec<Frame> = listed.into_iter().map(frame).collect();
    if frames.is_empty() {
        return Err(msg!("sheet-empty"));
    }
    if let Some(tag) = json.meta.frame_tags.iter().find(|tag| tag.from > tag.to || tag.to >= frames.len()) {
        return Err(msg!("sheet-bad-tag", name = tag.name));
    }
    Ok(SpriteSheet {
        image,
        frames,
        tags: json.meta.frame_tags.into_iter().map(|tag| (tag.name, tag.from..=tag.to)).collect(),
    })
}
