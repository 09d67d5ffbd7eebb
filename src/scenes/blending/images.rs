//! The art in each form that a technique needs, and the backgrounds that it is drawn on.

use std::sync::{Arc, LazyLock};

use glam::{IVec2, UVec2, Vec3, Vec4, ivec2, vec3};

use super::{BUFFER, SPRITE_SIDE};
use crate::{draw::Image, import::art, rule::Values, tr};

const MAGENTA: Vec3 = vec3(255.0, 0.0, 255.0);
const SKY: Vec3 = vec3(176.0, 214.0, 250.0);

pub(super) static FIGHTER: LazyLock<Versions> = LazyLock::new(|| Versions::of(art::get("fighter").halved()));
pub(super) static PUFF: LazyLock<Versions> = LazyLock::new(|| Versions::of(&art::get("puff")));
static SEA: LazyLock<Arc<Image>> = LazyLock::new(|| crop(art::get("sea").halved(), ivec2(20, 90)));
static HARBOUR: LazyLock<Arc<Image>> = LazyLock::new(|| crop(&art::get("harbour"), ivec2(-16, 16)));
static CLOUDS: LazyLock<Arc<Image>> = LazyLock::new(|| crop(&art::get("clouds-near"), ivec2(223, 176)));
static WHITE: LazyLock<Arc<Image>> = LazyLock::new(|| Image::painted("white", BUFFER, |_| Vec4::splat(255.0)));
pub(super) static CHEQUERS: LazyLock<Arc<Image>> = LazyLock::new(|| {
    let grey = |at: UVec2| if (at / 16).element_sum().is_multiple_of(2) { 96.0 } else { 120.0 };
    Image::painted("chequers", BUFFER, |at| Vec3::splat(grey(at)).extend(255.0))
});

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Version {
    Mask,
    OnBlack,
    Keyed,
    WithAlpha,
    TimesAlpha,
}

impl Version {
    pub(super) const ALL: [(&str, Self); 5] = [
        ("MASK", Self::Mask),
        ("ON_BLACK", Self::OnBlack),
        ("KEYED", Self::Keyed),
        ("WITH_ALPHA", Self::WithAlpha),
        ("TIMES_ALPHA", Self::TimesAlpha),
    ];

    pub(super) fn title(self) -> String {
        match self {
            Self::Mask => tr!("blending-mask"),
            Self::OnBlack => tr!("blending-on-black"),
            Self::Keyed => tr!("blending-keyed"),
            Self::WithAlpha => tr!("blending-with-alpha"),
            Self::TimesAlpha => tr!("blending-times-alpha"),
        }
    }
}

/// One piece of art as an artist would save it for each technique.
pub(super) struct Versions {
    mask: Arc<Image>,
    /// Crisp, then softened.
    on_black: [Arc<Image>; 2],
    on_magenta: [Arc<Image>; 2],
    with_alpha: Arc<Image>,
    times_alpha: Arc<Image>,
}

impl Versions {
    fn of(art: &Image) -> Self {
        let (name, size) = (art.name.as_str(), UVec2::splat(SPRITE_SIDE));
        let with_alpha = Image::painted(name, size, |at| art.stored(at * art.resolution() / size));
        let is_solid = |texel: Vec4| texel.w >= 128.0;
        let on_paper = |paper: Vec3| {
            let crisp =
                with_alpha.mapped(name, |texel| if is_solid(texel) { texel.truncate() } else { paper }.extend(255.0));
            let soft = softened(&crisp);
            [crisp, soft]
        };
        Self {
            mask: with_alpha.mapped(name, |texel| Vec3::splat(if is_solid(texel) { 0.0 } else { 255.0 }).extend(255.0)),
            on_black: on_paper(Vec3::ZERO),
            on_magenta: on_paper(MAGENTA),
            times_alpha: Image::painted(name, size, |at| with_alpha.premultiplied(at)),
            with_alpha,
        }
    }

    pub(super) fn get(&self, version: Version, values: &Values) -> &Arc<Image> {
        let keyed = if values.is("paper", "MAGENTA") { &self.on_magenta } else { &self.on_black };
        match version {
            Version::Mask => &self.mask,
            Version::OnBlack => &self.on_black[0],
            Version::Keyed => &keyed[usize::from(values.flag("is_softened"))],
            Version::WithAlpha => &self.with_alpha,
            Version::TimesAlpha => &self.times_alpha,
        }
    }
}

/// Each texel mixed with its neighbours, as resizing a picture does.
fn softened(image: &Image) -> Arc<Image> {
    let last = image.resolution() - 1;
    Image::painted(&image.name, image.resolution(), |at| {
        let block = (-1..=1).flat_map(|y| (-1..=1).map(move |x| at.saturating_add_signed(ivec2(x, y)).min(last)));
        block.map(|near| image.stored(near)).sum::<Vec4>() / 9.0
    })
}

/// A back buffer's worth of art that tiles, with sky behind its gaps.
fn crop(art: &Image, corner: IVec2) -> Arc<Image> {
    Image::painted(&art.name, BUFFER, |at| {
        let texel = art.stored((at.as_ivec2() + corner).rem_euclid(art.resolution().as_ivec2()).as_uvec2());
        SKY.lerp(texel.truncate(), texel.w / 255.0).extend(255.0)
    })
}

pub(super) fn backdrop(values: &Values) -> &'static Arc<Image> {
    values.chosen("backdrop", &[("SEA", &SEA), ("HARBOUR", &HARBOUR), ("CLOUDS", &CLOUDS), ("WHITE", &WHITE)])
}
