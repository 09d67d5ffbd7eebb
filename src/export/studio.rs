//! A pretend screen and a device, on which an export draws its pictures.

use std::{collections::HashMap, future::poll_fn, sync::Arc, task::Poll};

use eframe::wgpu::Color;
use egui::{
    ColorImage, Context, ImageData, Rect, TextureId, TextureOptions, Ui, emath::GuiRounding as _, epaint::ClippedShape,
};
use glam::{UVec2, vec2};
use image::RgbaImage;

use crate::{
    draw::{Camera, Drawing},
    msg,
    render::{
        Framing, Sheet,
        headless::{Gpu, MAX_SIDE, Screen},
    },
    sandbox::Sandbox,
    text::Message,
};

/// One moment of a scene, as it is being looked at.
pub struct Still {
    pub drawing: Drawing,
    pub cameras: Vec<Camera>,
}

impl Still {
    /// A scene whose rule was stopped is refused, since parts of it would be missing.
    pub fn of(sandbox: &mut Sandbox) -> Result<Self, Message> {
        let picture = sandbox.picture(None);
        picture.seen.fault.clone().map_or(Ok(()), Err)?;
        Ok(Self { drawing: picture.drawing.clone(), cameras: sandbox.cameras.clone() })
    }

    pub fn lay_out(&self, ui: &Ui) -> Sheet {
        Sheet::lay_out(ui.ctx(), &self.drawing, Framing { cameras: &self.cameras, ..Framing::plain(ui.max_rect()) })
    }
}

pub type Texture = (Arc<ColorImage>, TextureOptions);

pub struct Studio {
    pub screen: Screen,
    gpu: Option<Gpu>,
    /// Those of the sprites. The fonts' atlas is not among them.
    pub textures: HashMap<TextureId, Texture>,
}

impl Studio {
    pub fn new(mut screen: Screen, gpu: Option<Gpu>) -> Result<Self, Message> {
        let most = gpu.as_ref().map_or(MAX_SIDE, Gpu::max_side);
        if screen.pixels.iter().any(|&side| side > most) {
            return Err(msg!("export-too-large", most = most));
        }
        screen.max_texture_side = most;
        Ok(Self { screen, gpu, textures: HashMap::new() })
    }

    pub fn ctx(&self) -> &Context {
        &self.screen.ctx
    }

    pub fn rect(&self) -> Rect {
        let size = egui::Vec2::from(self.screen.pixels.map(|side| side as f32)) / self.screen.pixels_per_point;
        Rect::from_min_size(egui::Pos2::ZERO, size)
    }

    /// Runs one frame, and returns its shapes with whatever `paint` gave.
    pub fn shapes<T>(&mut self, mut paint: impl FnMut(&mut Ui) -> T) -> (Vec<ClippedShape>, T) {
        let mut given = None;
        let mut output = self.screen.frame(Vec::new(), |ui| given = Some(paint(ui)));
        let made = output.textures_delta.set.iter().filter(|(id, _)| **id != TextureId::default());
        self.textures.extend(made.filter_map(|(id, changes)| {
            let ImageData::Color(image) = &changes.last()?.image;
            Some((*id, (image.clone(), changes.last()?.options)))
        }));
        self.textures.retain(|id, _| !output.textures_delta.free.contains(id));
        self.gpu.iter().for_each(|gpu| gpu.take_textures(&mut output));
        let shapes = std::mem::take(&mut output.shapes);
        output.drop_without_applying_deltas();
        (shapes, given.expect("a frame runs its closure"))
    }

    pub async fn photograph(&mut self, still: &Still) -> Result<RgbaImage, Message> {
        let (shapes, ()) = self.shapes(|ui| still.lay_out(ui).paint(ui.painter(), ui.scope_id(), None));
        self.pixels(shapes, Color::BLACK, [UVec2::ZERO, self.screen.pixels.into()]).await
    }

    /// Some shapes alone on a clear ground, and where the picture of them goes. Only the pixels of `area` are taken.
    pub async fn cut_out(&self, shapes: Vec<ClippedShape>, area: Rect) -> Result<Option<(Rect, RgbaImage)>, Message> {
        let scale = self.screen.pixels_per_point;
        let area = area.expand(1.0).intersect(self.rect()).round_to_pixels(scale);
        let [min, max] = [area.min, area.max].map(|at| (vec2(at.x, at.y) * scale).round().as_uvec2());
        if !min.cmplt(max).all() {
            return Ok(None);
        }
        // A canvas writes no alpha, so what is clear is found from how much of the ground shows through.
        let mut image = self.pixels(shapes.clone(), Color::BLACK, [min, max - min]).await?;
        let on_white = self.pixels(shapes, Color::WHITE, [min, max - min]).await?;
        for (pixel, on_white) in image.pixels_mut().zip(on_white.pixels()) {
            let [red, green, blue, _] = pixel.0;
            let alpha = 255 - on_white[1].saturating_sub(green);
            pixel.0 = egui::Color32::from_rgba_premultiplied(red, green, blue, alpha).to_srgba_unmultiplied();
        }
        Ok(Some((area, image)))
    }

    async fn pixels(&self, shapes: Vec<ClippedShape>, ground: Color, part: [UVec2; 2]) -> Result<RgbaImage, Message> {
        let gpu = self.gpu.as_ref().ok_or_else(|| msg!("no-graphics-driver"))?;
        let readback = gpu.start_drawing(&self.screen, shapes, ground, part);
        poll_fn(|_| readback.poll().transpose().map_or(Poll::Pending, Poll::Ready)).await
    }
}
