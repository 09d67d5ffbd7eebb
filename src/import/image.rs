//! Users' pictures.

use std::{io::Cursor, sync::Arc};

use image::{ImageDecoder as _, ImageError, ImageReader};

use super::{MAX_FILE_BYTES, upload::Reader};
use crate::{draw::Image, files::unreadable, msg, text::Message};

pub const MAX_PIXELS: u64 = 100_000_000;
/// Every GPU that we run on, WebGL2's included, takes a texture this big.
pub const MAX_TEXTURE_SIDE: u32 = 2048;

pub(super) fn load(reader: &mut Reader<'_>, file: &str) -> Result<Arc<Image>, Message> {
    let (path, bytes) = (&reader.path(file), reader.bytes(file, MAX_FILE_BYTES)?);
    let refuse = |error: ImageError| match error {
        ImageError::Unsupported(_) => unreadable(path, msg!("image-not-png")),
        other => unreadable(path, msg!("image-damaged", cause = other)),
    };
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|error| unreadable(path, error))?;
    let decoder = reader.into_decoder().map_err(refuse)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(unreadable(
            path,
            msg!("image-too-big", width = width, height = height, limit = MAX_PIXELS / 1_000_000),
        ));
    }
    let mut picture = image::DynamicImage::from_decoder(decoder).map_err(refuse)?;
    if width.max(height) > MAX_TEXTURE_SIDE {
        picture = picture.thumbnail(MAX_TEXTURE_SIDE, MAX_TEXTURE_SIDE);
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Ok(Image::new(name, (width, height).into(), picture.into_rgba8()))
}
