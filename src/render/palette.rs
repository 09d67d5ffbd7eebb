//! Every colour in the product, by role.

use egui::Color32;

use crate::draw::Ink;

pub struct Palette {
    pub scene: Color32,
    pub panel: Color32,
    /// A box sunk into a panel: a formula, a plot, a field.
    pub well: Color32,
    /// A button or a track.
    pub raised: Color32,
    pub border: Color32,
    pub strong: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub faint: Color32,
    /// The outline by which a field or a switch is found.
    pub edge: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    /// The accent as a background for ordinary text.
    pub accent_wash: Color32,
    /// The accent as text or a thin line.
    pub accent_ink: Color32,
    pub good: Color32,
    pub warning: Color32,
    pub bad: Color32,
    pub keyword: Color32,
    /// How much heavier a scene's lines and labels are than at a desk.
    pub weight: f32,
    /// In the order of [`Ink::QUANTITIES`]. They differ in lightness too, which colour blindness leaves.
    quantities: [Color32; 8],
    /// The same for lines and shapes. They need less contrast than text, and so can be bright enough to show on art.
    vivid: Option<[Color32; 8]>,
}

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

impl Palette {
    pub const DARK: Self = Self {
        scene: rgb(0x0f131a),
        panel: rgb(0x171c27),
        well: rgb(0x0f131a),
        raised: rgb(0x252c3d),
        border: rgb(0x293043),
        strong: rgb(0xf1f4fa),
        text: rgb(0xd3d9e6),
        muted: rgb(0x919bb3),
        faint: rgb(0x3a4359),
        edge: rgb(0x5f6a86),
        accent: rgb(0x3766ee),
        on_accent: rgb(0xffffff),
        accent_wash: rgb(0x212d52),
        accent_ink: rgb(0x7d9dff),
        good: rgb(0x4fd693),
        warning: rgb(0xf5b93f),
        bad: rgb(0xff6b6b),
        keyword: rgb(0x93a6ff),
        weight: 1.0,
        quantities: [
            rgb(0x67b8de),
            rgb(0xffb106),
            rgb(0xffed51),
            rgb(0x8ed885),
            rgb(0xa686ff),
            rgb(0xff7aad),
            rgb(0x4ae9ec),
            rgb(0xff5852),
        ],
        vivid: None,
    };

    pub const LIGHT: Self = Self {
        scene: rgb(0xf7f8fb),
        panel: rgb(0xffffff),
        well: rgb(0xf3f5f9),
        raised: rgb(0xe6eaf2),
        border: rgb(0xdbe0ea),
        strong: rgb(0x121826),
        text: rgb(0x283044),
        muted: rgb(0x59647d),
        faint: rgb(0xb6bed0),
        edge: rgb(0x8a94ab),
        accent: rgb(0x2f5be0),
        on_accent: rgb(0xffffff),
        accent_wash: rgb(0xe4ebff),
        accent_ink: rgb(0x2850cc),
        good: rgb(0x11774a),
        warning: rgb(0x925c00),
        bad: rgb(0xc92a2a),
        keyword: rgb(0x3f46b8),
        weight: 1.0,
        quantities: [
            rgb(0x0b6bc4),
            rgb(0xaf4f00),
            rgb(0x675000),
            rgb(0x017b02),
            rgb(0x6b15e0),
            rgb(0xca0690),
            rgb(0x045c5e),
            rgb(0x9d2738),
        ],
        vivid: Some([
            rgb(0x198ff4),
            rgb(0xf36100),
            rgb(0xab8929),
            rgb(0x279453),
            rgb(0x8f4dff),
            rgb(0xf32fa7),
            rgb(0x0f999d),
            rgb(0xe02f3a),
        ]),
    };

    /// A projector washes out dark backgrounds and pale greys.
    pub const PROJECTOR: Self = Self {
        scene: rgb(0xffffff),
        well: rgb(0xf0f2f7),
        raised: rgb(0xdde2ec),
        border: rgb(0x8d97ad),
        strong: rgb(0x000000),
        text: rgb(0x0c111d),
        muted: rgb(0x333c52),
        faint: rgb(0x8d97ad),
        accent: rgb(0x1c44c2),
        accent_ink: rgb(0x1838a3),
        good: rgb(0x085c37),
        warning: rgb(0x734700),
        bad: rgb(0xb01212),
        keyword: rgb(0x292f96),
        weight: 1.35,
        quantities: [
            rgb(0x0139b6),
            rgb(0xa15506),
            rgb(0x684c00),
            rgb(0x097847),
            rgb(0x8100ed),
            rgb(0x980872),
            rgb(0x004341),
            rgb(0x7a0013),
        ],

        ..Self::LIGHT
    };

    pub fn of(ctx: &egui::Context) -> &'static Self {
        match ctx.theme() {
            egui::Theme::Dark => &Self::DARK,
            egui::Theme::Light => ctx.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or(&Self::LIGHT),
        }
    }

    /// Makes this the palette of the light theme.
    pub fn use_as_light(&'static self, ctx: &egui::Context) {
        ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, self));
    }

    /// For a pane that may be filled with dark art, whatever the theme.
    pub fn over(&self, is_dark: bool) -> &Self {
        if is_dark { &Self::DARK } else { self }
    }

    /// An ink as a scene's line or shape.
    pub fn mark(&self, ink: Ink) -> Color32 {
        self.vivid.zip(ink.quantity()).map_or_else(|| self.ink(ink), |(vivid, index)| vivid[index])
    }

    pub fn ink(&self, ink: Ink) -> Color32 {
        match ink {
            Ink::Neutral => self.muted,
            Ink::Strong => self.strong,
            Ink::Faint => self.faint,
            Ink::Black => Self::DARK.scene,
            Ink::White => self.on_accent,
            Ink::Bounds => self.bad,
            Ink::Rgb([red, green, blue]) => Color32::from_rgb(red, green, blue),
            other => other.quantity().map_or(self.muted, |index| self.quantities[index]),
        }
    }
}
