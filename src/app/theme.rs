//! Dresses egui's own parts (fields, menus, tooltips, scroll bars) in our palette.

use egui::{
    Color32, Context, CornerRadius, Frame, Margin, Shadow, Stroke, Style, TextStyle, Theme, style::ScrollAnimation,
    vec2,
};

use super::widgets;
use crate::{
    render::{Palette, typeset, zoom_for, zoom_to_show},
    sandbox::progress::Progress,
};

/// Text is enlarged by enlarging everything, but never so far that a side of the window has fewer points than this.
const LEAST_SIDE: f32 = 320.0;

/// The least room in points that presenting leaves, which still has every panel side by side.
const PROJECTED: egui::Vec2 = vec2(800.0, 540.0);

/// How much larger a lesson's words must be set, on a screen too small to enlarge everything by the size chosen.
pub fn prose_scale(ctx: &Context) -> f32 {
    ctx.data(|data| data.get_temp(prose_scale_id())).unwrap_or(1.0)
}

fn prose_scale_id() -> egui::Id {
    egui::Id::unique("prose scale")
}

const ANIMATION_S: f32 = 0.1;

pub fn install(ctx: &Context) {
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    typeset::install_fonts(ctx);
    ctx.style_mut_of(Theme::Dark, |style| dress(style, &Palette::DARK));
    ctx.style_mut_of(Theme::Light, |style| dress(style, &Palette::LIGHT));
}

/// How the window was last set up, so that it is changed only when there is a new reason to.
#[derive(Default)]
pub struct Dress {
    /// While presenting: the theme to go back to.
    before_presenting: Option<egui::ThemePreference>,
}

impl Dress {
    pub fn fit(&mut self, ctx: &Context, progress: &Progress, is_presenting: bool, is_still: bool) {
        if is_presenting != self.before_presenting.is_some() {
            let palette = if is_presenting { &Palette::PROJECTOR } else { &Palette::LIGHT };
            palette.use_as_light(ctx);
            ctx.style_mut_of(Theme::Light, |style| dress(style, palette));
            ctx.send_viewport_cmd(egui::ViewportCommand::Fullscreen(is_presenting));
            match self.before_presenting.take() {
                Some(theme) => ctx.set_theme(theme),
                None => self.before_presenting = Some(ctx.options(|options| options.theme_preference)),
            }
            ctx.request_discard("the theme changed");
        }
        let is_dark = if is_presenting { Some(false) } else { progress.is_dark };
        if let Some(theme) = is_dark.map(Theme::from_dark_mode).filter(|&theme| theme != ctx.theme()) {
            ctx.set_theme(theme);
            ctx.request_discard("the theme changed");
        }

        let animation_time = if is_still { 0.0 } else { ANIMATION_S };
        if ctx.global_style().animation_time != animation_time {
            let scrolling = if is_still { ScrollAnimation::none() } else { ScrollAnimation::default() };
            ctx.all_styles_mut(|style| (style.animation_time, style.scroll_animation) = (animation_time, scrolling));
        }
        fit_sizes(ctx, f32::from(progress.text_size.percent()) / 100.0, is_presenting);
    }
}

fn fit_sizes(ctx: &Context, text_scale: f32, is_presenting: bool) {
    let size = (ctx.content_rect().size() * ctx.zoom_factor()).round();
    let projected = if is_presenting { zoom_to_show(PROJECTED, size) } else { 0.0 };
    let wanted = (zoom_for(size) * text_scale).max(projected);
    // In twentieths, so that rounding in the window's size cannot make it waver.
    let zoom = wanted.min(((size.min_elem() / LEAST_SIDE * 20.0).floor() / 20.0).max(1.0));
    ctx.set_zoom_factor(zoom);
    ctx.data_mut(|data| data.insert_temp(prose_scale_id(), wanted / zoom));

    let target = widgets::least_target(ctx);
    if ctx.global_style().spacing.interact_size.y != target {
        ctx.all_styles_mut(|style| style.spacing.interact_size.y = target);
        ctx.request_discard("the size of the controls changed");
    }
}

/// Whether the user has asked for reduced motion.
pub fn is_still(ctx: &Context) -> bool {
    ctx.global_style().animation_time == 0.0
}

/// It has no fill, since the whole window is cleared to the panels' colour.
pub fn panel_frame(horizontal: i8, vertical: i8) -> Frame {
    Frame::NONE.inner_margin(Margin::symmetric(horizontal, vertical))
}

fn dress(style: &mut Style, palette: &Palette) {
    for (text_style, size) in [(TextStyle::Small, 11.0), (TextStyle::Body, 11.0), (TextStyle::Button, 13.0)] {
        style.text_styles.insert(text_style, typeset::regular(size));
    }
    style.text_styles.insert(TextStyle::Monospace, typeset::mono(12.5));
    style.drag_value_text_style = TextStyle::Monospace;
    style.spacing.item_spacing = vec2(8.0, 8.0);
    style.spacing.button_padding = vec2(6.0, 3.0);
    style.spacing.interact_size = vec2(40.0, 24.0);
    style.spacing.menu_margin = Margin::same(10);
    style.spacing.scroll.dormant_handle_opacity = 0.45;
    style.spacing.scroll.floating_width = 4.0;
    style.interaction.tooltip_delay = 0.35;

    let visuals = &mut style.visuals;
    visuals.disabled_alpha = 0.65;
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.panel;
    visuals.window_stroke = Stroke::new(1.0, palette.faint);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.popup_shadow = Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(60) };
    visuals.extreme_bg_color = palette.well;
    visuals.selection.bg_fill = palette.accent.gamma_multiply(0.35);
    visuals.selection.stroke = Stroke::new(1.0, palette.strong);
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.accent_ink);
    // A blinking cursor would keep the window repainting at rest.
    visuals.text_cursor.blink = false;

    let widgets = &mut visuals.widgets;
    let states = [
        (&mut widgets.noninteractive, palette.panel, palette.border, palette.muted),
        (&mut widgets.inactive, palette.well, palette.edge, palette.text),
        (&mut widgets.hovered, palette.raised, palette.muted, palette.strong),
        (&mut widgets.active, palette.raised, palette.accent_ink, palette.strong),
        (&mut widgets.open, palette.raised, palette.faint, palette.strong),
    ];
    for (state, fill, outline, text) in states {
        (state.bg_fill, state.weak_bg_fill) = (fill, fill);
        (state.bg_stroke, state.fg_stroke) = (Stroke::new(1.0, outline), Stroke::new(1.0, text));
        (state.corner_radius, state.expansion) = (CornerRadius::same(5), 0.0);
    }
}
