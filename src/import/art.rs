//! Sudut's own art: SVG files in `assets/art`, turned into pixels on first use.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock, OnceLock},
};

use include_dir::{Dir, include_dir};
use resvg::{tiny_skia, usvg};

use crate::draw::Image;

static SOURCES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

static IMAGES: LazyLock<HashMap<&str, OnceLock<Arc<Image>>>> =
    LazyLock::new(|| names().map(|name| (name, OnceLock::new())).collect());

pub fn names() -> impl Iterator<Item = &'static str> {
    SOURCES.files().filter_map(|file| file.path().file_stem()?.to_str())
}

pub fn find(name: &str) -> Option<Arc<Image>> {
    Some(IMAGES.get(name)?.get_or_init(|| rasterise(name)).clone())
}

/// For a name written in our own code.
pub fn get(name: &str) -> Arc<Image> {
    find(name).expect("the art is built in")
}

/// With every mipmap level, so that no lesson has to wait for its own.
pub fn make_all() {
    names().for_each(|name| get(name).levels().for_each(drop));
}

/// One picture may place another, by its file's name.
fn parse(file: &str) -> Option<usvg::Tree> {
    let mut resolvers = usvg::Resolvers::default();
    resolvers.image_href.resolve_string = Box::new(|file, _, _| parse(file).map(usvg::ImageKind::SVG));
    usvg::Tree::from_data(SOURCES.get_file(file)?.contents(), &usvg::Options::default(), &resolvers).ok()
}

fn rasterise(name: &str) -> Arc<Image> {
    let tree = parse(&format!("{name}.svg")).expect("the built-in art parses");
    let (width, height) = tree.size().to_int_size().dimensions();
    let mut pixmap = tiny_skia::Pixmap::new(width, height).expect("the built-in art has a size");
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
    let mut texels = image::RgbaImage::from_raw(width, height, pixmap.take()).expect("four bytes a pixel");
    // tiny-skia would divide the clear texels too, and they are most of a sprite.
    for texel in texels.pixels_mut().filter(|texel| ![0, u8::MAX].contains(&texel[3])) {
        let alpha = u32::from(texel[3]);
        texel.0[..3].iter_mut().for_each(|channel| *channel = ((u32::from(*channel) * 255 + alpha / 2) / alpha) as u8);
    }
    Image::new(name, (width, height).into(), texels)
}
