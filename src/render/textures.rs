//! egui's textures for the images that sprites are drawn with.

use egui::{ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions, TextureWrapMode};

use super::recent::Recent;
use crate::draw::{Image, Sampling, Sprite, Wrap};

/// How long a texture outlives its last use.
const KEPT_PASSES: u64 = 120;
/// The size at which a sprite will appear is not known, so each of the likely mipmap levels is made ready.
const READY_LEVELS: usize = 4;
/// How many texels a frame makes ready before it stops.
const READIED_TEXELS: u32 = 30_000;

#[derive(Clone, Default)]
struct Textures(Recent<(u64, Sampling), TextureHandle, KEPT_PASSES>);

impl Textures {
    /// They are taken out of the context meanwhile, since making a texture locks it.
    fn with<T>(ctx: &Context, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut textures = ctx.data_mut(|data| std::mem::take(data.get_temp_mut_or_default::<Self>(Id::NULL)));
        let result = work(&mut textures);
        ctx.data_mut(|data| data.insert_temp(Id::NULL, textures));
        result
    }

    fn has(&self, image: &Image, sampling: Sampling) -> bool {
        self.0.get(&(image.id, sampling)).is_some()
    }

    fn get(&mut self, ctx: &Context, image: &Image, sampling: Sampling) -> TextureId {
        let load = || {
            let size = image.resolution().to_array().map(|side| side as usize);
            let pixels = ColorImage::from_rgba_unmultiplied(size, &image.texels);
            ctx.load_texture(&image.name, pixels, options_of(sampling))
        };
        self.0.renew((image.id, sampling), ctx.cumulative_pass_nr(), |old| old.unwrap_or_else(load)).id()
    }
}

pub fn of(ctx: &Context, sprite: &Sprite) -> TextureId {
    Textures::with(ctx, |textures| textures.get(ctx, &sprite.image, sprite.sampling))
}

/// Keeps the textures that these sprites have, and makes a few more of those that they lack.
pub fn make_ready(ctx: &Context, sprites: &[Sprite]) {
    Textures::with(ctx, |textures| {
        let mut texels = 0;
        for sprite in sprites {
            for level in sprite.image.levels().take(READY_LEVELS) {
                if !textures.has(level, sprite.sampling) {
                    if texels >= READIED_TEXELS {
                        return;
                    }
                    texels += level.resolution().element_product();
                }
                textures.get(ctx, level, sprite.sampling);
            }
        }
    });
}

fn options_of(sampling: Sampling) -> TextureOptions {
    let filter = if sampling.is_nearest { TextureOptions::NEAREST } else { TextureOptions::LINEAR };
    let wrap_mode = match sampling.wrap {
        Wrap::Clamp => TextureWrapMode::ClampToEdge,
        Wrap::Repeat => TextureWrapMode::Repeat,
        Wrap::Mirror => TextureWrapMode::MirroredRepeat,
    };
    TextureOptions { wrap_mode, ..filter }
}

/// The reverse of [`options_of`], for egui's own textures too.
pub fn sampling_of(options: TextureOptions) -> Sampling {
    let wrap = match options.wrap_mode {
        TextureWrapMode::ClampToEdge => Wrap::Clamp,
        TextureWrapMode::Repeat => Wrap::Repeat,
        TextureWrapMode::MirroredRepeat => Wrap::Mirror,
    };
    Sampling { wrap, is_nearest: options.magnification == egui::TextureFilter::Nearest }
}
