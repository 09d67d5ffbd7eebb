//! Users' pictures.

use std::{io::Cursor, sync::Arc};

use glam::{UVec2, uvec2};
use image::{DynamicImage, ImageDecoder as _, ImageError, ImageReader, metadata::Orientation};

use super::{MAX_FILE_BYTES, upload::Reader};
use crate::{draw::Image, files::unreadable, msg, text::Message};

pub const MAX_PIXELS: u64 = 110_000_000;
/// Every GPU that we run on, WebGL2's included, takes a texture this big.
pub const MAX_TEXTURE_SIDE: u32 = 2048;

pub(super) fn load(reader: &mut Reader<'_>, file: &str) -> Result<Arc<Image>, Message> {
    let (path, bytes) = (reader.path(file), reader.bytes(file, MAX_FILE_BYTES)?);
    let (mut picture, orientation) = decode(&bytes).map_err(|fault| unreadable(&path, fault))?;
    let stored = uvec2(picture.width(), picture.height());
    if stored.max_element() > MAX_TEXTURE_SIDE {
        picture = picture.thumbnail(MAX_TEXTURE_SIDE, MAX_TEXTURE_SIDE);
    }
    // Turned only after it is shrunk, when there is less to turn.
    picture.apply_orientation(orientation);
    let is_on_its_side = orientation.to_exif() >= 5;
    let size = if is_on_its_side { uvec2(stored.y, stored.x) } else { stored };
    Ok(Image::new(path.file_name().unwrap_or_default().to_string_lossy(), size, picture.into_rgba8()))
}

/// The picture as it is stored, and how to stand it upright. Its format is told by its bytes and not by its name.
pub(super) fn decode(bytes: &[u8]) -> Result<(DynamicImage, Orientation), Message> {
    let format = image::guess_format(bytes).map_err(fault)?;
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(fault)?;
    check_size(decoder.dimensions().into())?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok((DynamicImage::from_decoder(decoder).map_err(fault)?, orientation))
}

pub(super) fn check_size(size: UVec2) -> Result<(), Message> {
    match size.as_u64vec2().element_product() {
        0 => Err(msg!("image-empty")),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(msg!("image-too-big", width = size.x, height = size.y, limit = MAX_PIXELS / 1_000_000)),
    }
}

pub(super) fn fault(error: ImageError) -> Message {
    match error {
        ImageError::Unsupported(_) => msg!("image-unknown-format"),
        other => msg!("image-damaged", cause = other.to_string().trim_end_matches(['.', '\n'])),
    }
}
