//! A picture held in memory.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicU64, Ordering},
};

use glam::{UVec2, UVec4, Vec4};

/// Up to this size a picture is taken for pixel art, and its texels are kept square.
pub const PIXEL_ART_SIDE: u32 = 64;

#[derive(Debug)]
pub struct Image {
    /// Never reused, so a renderer can keep its texture by it.
    pub id: u64,
    pub name: String,
    /// The size it was drawn or saved at. `texels` may be finer or coarser.
    pub size: UVec2,
    /// Row by row from the top-left, with straight alpha.
    pub texels: image::RgbaImage,
    halved: OnceLock<Arc<Image>>,
}

impl Image {
    pub fn new(name: impl Into<String>, size: UVec2, texels: image::RgbaImage) -> Arc<Self> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        Arc::new(Self { id, name: name.into(), size, texels, halved: OnceLock::new() })
    }

    pub fn resolution(&self) -> UVec2 {
        self.texels.dimensions().into()
    }

    /// A new image with each texel changed, from 0 to 255.
    pub fn mapped(&self, name: &str, change: impl Fn(Vec4) -> Vec4) -> Arc<Self> {
        Self::painted(name, self.resolution(), |at| change(self.stored(at)))
    }

    /// An image whose texels are worked out one by one, from 0 to 255.
    pub fn painted(name: &str, size: UVec2, texel: impl Fn(UVec2) -> Vec4) -> Arc<Self> {
        let paint = |x, y| image::Rgba(texel(UVec2::new(x, y)).to_array().map(|channel| (channel + 0.5) as u8));
        Self::new(name, size, image::RgbaImage::from_fn(size.x, size.y, paint))
    }

    /// A texel from 0 to 255.
    pub fn stored(&self, at: UVec2) -> Vec4 {
        Vec4::from_array(self.texels.get_pixel(at.x, at.y).0.map(f32::from))
    }

    /// A texel from 0 to 255 with its colour multiplied by its alpha, as the GPU holds it.
    pub fn premultiplied(&self, at: UVec2) -> Vec4 {
        UVec4::from_array(premultiply(self.texels.get_pixel(at.x, at.y).0)).as_vec4()
    }

    /// This image, then each mipmap level down to a single texel. A level is made only when it is reached.
    pub fn levels(self: &Arc<Self>) -> impl Iterator<Item = &Arc<Self>> {
        let mut level = self;
        let smaller = std::iter::from_fn(move || {
            level = (level.resolution() != UVec2::ONE).then(|| level.halved())?;
            Some(level)
        });
        std::iter::once(self).chain(smaller)
    }

    /// The next mipmap level. Drawn small, the full picture would shimmer.
    pub fn halved(&self) -> &Arc<Self> {
        self.halved.get_or_init(|| {
            let resolution = (self.resolution() / 2).max(UVec2::ONE);
            let (width, all) = (self.texels.width() as usize, self.texels.as_chunks::<4>().0);
            let mut texels = image::RgbaImage::new(resolution.x, resolution.y);
            // Where a side is one texel long, that texel is the first of its pair and also the last.
            for (row, pair) in
                texels.as_chunks_mut::<4>().0.chunks_mut(resolution.x as usize).zip(all.chunks(2 * width))
            {
                let (upper, lower) = (pair[..width].chunks(2), pair[pair.len() - width..].chunks(2));
                for (texel, (upper, lower)) in row.iter_mut().zip(upper.zip(lower)) {
                    *texel = average([upper[0], upper[upper.len() - 1], lower[0], lower[lower.len() - 1]]);
                }
            }
            Self::new(self.name.clone(), self.size, texels)
        })
    }
}

fn premultiply(texel: [u8; 4]) -> [u32; 4] {
    let [red, green, blue, alpha] = texel.map(u32::from);
    let dimmed = |channel: u32| (channel * alpha + 127) / 255;
    [dimmed(red), dimmed(green), dimmed(blue), alpha]
}

/// Each counts by its alpha, so that a clear texel's colour cannot seep in.
fn average(block: [[u8; 4]; 4]) -> [u8; 4] {
    if block == [block[0]; 4] && (block[0][3] == u8::MAX || block[0] == [0; 4]) {
        return block[0];
    }
    let sum = block.into_iter().map(|texel| UVec4::from_array(premultiply(texel))).sum::<UVec4>().as_vec4();
    let straight = (sum.truncate() / sum.w.max(1.0) * 255.0).extend(sum.w / 4.0);
    (straight + 0.5).to_array().map(|channel| channel as u8)
}
