//! Drawing over the screen, and a pointer that the back row can follow.

use egui::{Area, Context, CursorIcon, Id, LayerId, Order, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, Vec2};

use crate::{
    app::widgets::{self, Button, Icon, Look},
    render::Palette,
    tr,
};

const WIDTH: f32 = 4.0;

#[derive(Default)]
pub struct Pen {
    is_held: bool,
    strokes: Vec<Vec<Pos2>>,
}

impl Pen {
    pub fn clear(&mut self) {
        self.strokes.clear();
    }

    /// Says whether it was being held.
    pub fn put_down(&mut self) -> bool {
        std::mem::take(&mut self.is_held)
    }

    pub fn buttons_ui(&mut self, ui: &mut Ui) {
        if ui.add_enabled(!self.strokes.is_empty(), Button::icon(Icon::Bin, &tr!("pen-wipe"), Look::Quiet)).clicked() {
            self.clear();
        }
        self.is_held ^= Button::icon(Icon::Pen, &tr!("pen"), Look::Option(self.is_held)).clicked(ui);
    }

    pub fn show_ui(&mut self, ctx: &Context, stage: Rect) {
        let palette = Palette::of(ctx);
        if self.is_held {
            let sheet = Area::new(Id::unique("pen")).order(Order::Foreground).fixed_pos(stage.min).constrain(false);
            let drawn = sheet.show(ctx, |ui| ui.allocate_exact_size(stage.size(), Sense::DRAG).1).inner;
            widgets::name(&drawn, Role::Canvas, &tr!("pen-sheet"));
            if drawn.drag_started() {
                self.strokes.push(ctx.input(|input| input.pointer.press_origin()).into_iter().collect());
            }
            if let (Some(stroke), Some(at)) = (self.strokes.last_mut(), drawn.interact_pointer_pos())
                && stroke.last().is_none_or(|last| last.distance(at) > WIDTH / 2.0)
            {
                stroke.push(at);
            }
        }
        let painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::unique("ink")));
        for stroke in &self.strokes {
            painter.line(stroke.clone(), Stroke::new(WIDTH, palette.bad));
            for &end in stroke.first().into_iter().chain(stroke.last()) {
                painter.circle_filled(end, WIDTH / 2.0, palette.bad);
            }
        }
        // Where a scene draws a cursor of its own, that is the one to watch.
        let is_wanted = ctx.output(|output| output.cursor_icon) != CursorIcon::None;
        let Some(at) = ctx.pointer_hover_pos().filter(|_| is_wanted) else { return };
        ctx.set_cursor_icon(CursorIcon::None);
        painter.circle_filled(at, 22.0, palette.warning.gamma_multiply(0.2));
        if self.is_held {
            painter.circle(at, 6.0, palette.bad, Stroke::new(2.0, palette.on_accent));
        } else {
            let corners = [[0.0, 0.0], [24.0, 24.0], [9.5, 24.0], [0.0, 34.0]].map(|corner| at + Vec2::from(corner));
            painter.add(Shape::convex_polygon(corners.to_vec(), palette.strong, Stroke::new(2.0, palette.on_accent)));
        }
    }
}
