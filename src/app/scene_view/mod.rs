//! The scene on screen: dragging handles, panning and zooming, and clicking for the probe.

mod crosshair;
mod description;
mod nudging;
mod pinch;

use std::sync::Arc;

use crosshair::Crosshair;
use description::Description;
use egui::{
    CursorIcon, Id, Key, PointerButton, Pos2, Rect, Response, Role, Sense, Stroke, Ui, Vec2, emath::GuiRounding as _,
};
use pinch::Pinch;

use super::{linked, probe_card, theme, view_tools, widgets};
use crate::{
    draw::{Camera, Drag, Grip, Handle},
    render::{Framing, KNOB_RADIUS, Palette, Sheet, Viewport},
    sandbox::{Activity, GUESS, Picture, Sandbox},
    tr,
};

/// Big enough for a finger.
const KNOB_HIT_SIDE: f32 = 40.0;
const SNAP_POINTS: f32 = 8.0;
/// For how long handles pulse when a lesson opens, to show that they can be dragged.
const INVITATION_S: f64 = 2.4;

#[derive(Default)]
pub struct SceneView {
    pub sheet: Option<Sheet>,
    pub pinch: Pinch,
    /// The pane under the pointer, and the place in it.
    pub pointer: Option<(usize, glam::Vec2)>,
    /// From the pointer to the handle that it holds, so that taking hold does not make it jump.
    grab: Vec2,
    /// Where the sandbox's probe is on the screen, during a frame.
    probed: Option<Pos2>,
    /// Where the keyboard is pointing, while a pane has the focus.
    crosshair: Option<Pos2>,
    pub description: Description,
    /// The sandbox's visit, and when it began.
    visit: (u64, f64),
}

impl SceneView {
    pub fn show_ui(&mut self, ui: &mut Ui, sandbox: &mut Sandbox, picture: &Arc<Picture>) {
        let (rect, now) = (ui.max_rect(), ui.input(|input| input.time));
        if self.visit.0 != sandbox.visit() {
            *self = Self { visit: (sandbox.visit(), now), ..Self::default() };
        }
        sandbox.cameras.resize(picture.drawing.panes.len(), Camera::default());
        let toolbar = view_tools::toolbar_height(ui, sandbox);
        let sheet = Sheet::lay_out(
            ui.ctx(),
            &picture.drawing,
            Framing { rect, cameras: &sandbox.cameras, toolbar, is_thumbnail: false },
        );
        sheet.paint(&ui.painter_at(rect), ui.scope_id(), linked::lit(ui.ctx()));

        self.description.show_ui(ui, sandbox, picture);
        let last_probed = sandbox.probe.and_then(|(pane, at)| {
            let viewport = sheet.panes.get(pane)?.viewport;
            Some(viewport.to_screen(at.into())).filter(|&at| viewport.rect.contains(at))
        });
        self.probed = last_probed;
        let last_crosshair = self.crosshair.take();
        let is_pinched = self.pinch.follow(ui, &sheet, &mut sandbox.cameras);
        for index in (0..sheet.panes.len()).filter(|_| !is_pinched) {
            self.pane_ui(ui, sandbox, &sheet, index, last_crosshair);
        }
        let pointer =
            ui.ctx().pointer_hover_pos().filter(|_| ui.rect_contains_pointer(rect) && ui.ctx().dragged_id().is_none());
        let pointer = self.crosshair.or(pointer);
        self.pointer = pointer
            .filter(|_| !sandbox.is_guessing() && self.probed.is_none())
            .and_then(|at| sheet.pane_at(at).map(|pane| (pane, sheet.panes[pane].viewport.to_pane(at))));
        linked::hover(ui.ctx(), pointer.and_then(|at| sheet.ink_at(at)));

        view_tools::toolbar_ui(ui, sandbox, &sheet);
        // The probe would give away a guess's answer or a hidden value, and cannot follow a game in play.
        let is_probe_closed = sandbox.is_guessing()
            || !sandbox.hidden().is_empty()
            || (sandbox.is_game() && sandbox.is_playing())
            || ui.input(|input| input.key_pressed(Key::Escape));
        self.probed = self.probed.filter(|&at| !is_probe_closed && rect.contains(at));
        self.probed = self.probed.filter(|&at| probe_card::show_ui(ui, &sheet, at, sandbox.lesson()));
        if self.probed.is_none() || self.probed != last_probed {
            sandbox.probe = self.probed.and_then(|at| {
                // A pixel's middle stays in that pixel on its way to the pane's units and back.
                let (pane, middle) = (sheet.pane_at(at)?, at.round_to_pixel_center(ui.pixels_per_point()));
                Some((pane, sheet.panes[pane].viewport.to_pane(middle).into()))
            });
        }
        self.sheet = Some(sheet);
    }

    fn pane_ui(&mut self, ui: &Ui, sandbox: &mut Sandbox, sheet: &Sheet, index: usize, last_crosshair: Option<Pos2>) {
        let (pane, id) = (&sheet.panes[index], ui.scope_id().with(("pane", index)));
        let viewport = &pane.viewport;
        let background = ui.interact(viewport.rect, id, Sense::click_and_drag());
        widgets::name(&background, Role::Canvas, &tr!("scene"));
        let crosshair = Crosshair::show_ui(ui, &background, last_crosshair);
        if let Some(crosshair) = &crosshair {
            self.crosshair = Some(crosshair.at);
            self.probed = self.probed.map(|probed| if crosshair.has_moved() { crosshair.at } else { probed });
        }
        if let Some((handle, button)) = pane
            .handles
            .iter()
            .find_map(|handle| if let Grip::Pointer(button) = handle.grip { Some((handle, button)) } else { None })
        {
            return self.pointer_ui(ui, sandbox, &background, (handle, button), viewport);
        }
        self.probe_on_click(sandbox, &background);

        let grabs_background = pane.handles.iter().find(|handle| matches!(handle.grip, Grip::Background | Grip::View));
        if background.drag_started() {
            self.grab = Vec2::ZERO;
        }
        match grabs_background.filter(|_| background.dragged_by(PointerButton::Primary)) {
            Some(handle) => self.drag(ui, sandbox, &background, handle, viewport),
            None => sandbox.cameras[index].pan -= viewport.step_in_pane(background.drag_delta()),
        }
        if let Some(crosshair) = crosshair {
            crosshair.drag_and_zoom(ui, sandbox, index, viewport, grabs_background);
        }
        if let Some(pointer) = ui
            .ctx()
            .pointer_hover_pos()
            .filter(|_| ui.rect_contains_pointer(viewport.rect) && ui.ctx().multi_touch().is_none())
        {
            let factor = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 300.0).exp());
            sandbox.cameras[index].zoom_about(viewport, pointer, factor);
        }
        if pane.is_fixed {
            sandbox.cameras[index] = Camera::default();
        }

        // A knob goes last, so that it wins over any body that it lies on.
        let (knobs, bodies): (Vec<_>, Vec<_>) =
            pane.handles.iter().enumerate().partition(|(_, handle)| handle.grip == Grip::Knob);
        for (place, handle) in bodies.into_iter().chain(knobs) {
            // Handles can change order during a drag, as when a lamp goes behind the model.
            let nth_of_param = pane.handles[..place].iter().filter(|other| other.param == handle.param).count();
            self.handle_ui(ui, sandbox, handle, viewport, id.with((&handle.param, nth_of_param)));
        }
    }

    fn handle_ui(&mut self, ui: &Ui, sandbox: &mut Sandbox, handle: &Handle, viewport: &Viewport, id: Id) {
        let center =
            if handle.grip == Grip::Knob { viewport.knob_at(handle.at) } else { viewport.to_screen(handle.at) };
        let (size, sense) = match handle.grip {
            Grip::Knob => (Vec2::splat(KNOB_HIT_SIDE), Sense::drag()),
            Grip::Body(size) => (Vec2::from((size * viewport.scale).abs().to_array()), Sense::click_and_drag()),
            Grip::Background | Grip::View | Grip::Pointer(_) => return,
        };
        let response = ui.interact(Rect::from_center_size(center, size).intersect(viewport.rect), id, sense);
        self.probe_on_click(sandbox, &response);
        if response.drag_started() {
            self.grab = ui.input(|input| input.pointer.press_origin()).map_or(Vec2::ZERO, |pressed| center - pressed);
        }
        if response.dragged() {
            self.drag(ui, sandbox, &response, handle, viewport);
        }
        let is_held = response.hovered() || response.dragged();
        if is_held {
            ui.ctx().set_cursor_icon(if response.dragged() { CursorIcon::Grabbing } else { CursorIcon::Grab });
        }
        if let Some(value) = nudging::step(ui, &response).and_then(|step| nudging::nudged(handle, viewport, step)) {
            sandbox.drag(&handle.param, value);
        }
        widgets::focus_ring(
            ui,
            &response,
            response.rect,
            if handle.grip == Grip::Knob { KNOB_HIT_SIDE / 2.0 } else { 4.0 },
        );
        let name = match handle.param == GUESS {
            true => tr!("guess-yours"),
            false => sandbox.lesson().prose.label(&handle.param).to_owned(),
        };
        widgets::name(&response, Role::Button, &tr!("drag-handle", name = name));
        if handle.grip != Grip::Knob {
            return;
        }
        let (painter, color) = (ui.painter_at(viewport.rect), Palette::of(ui.ctx()).ink(handle.ink));
        let age = ui.input(|input| input.time) - self.visit.1;
        if is_held {
            painter.circle_stroke(center, KNOB_RADIUS + 8.0, Stroke::new(2.0, color));
            linked::hover(ui.ctx(), Some(handle.ink).filter(|_| !response.dragged()));
        } else if age < INVITATION_S && !theme::is_still(ui.ctx()) && matches!(sandbox.activity(), Activity::Step(0)) {
            ui.ctx().request_repaint();
            let ripple = (age / INVITATION_S * 2.0).fract() as f32;
            painter.circle_stroke(
                center,
                KNOB_RADIUS + 18.0 * ripple,
                Stroke::new(2.0, color.gamma_multiply(1.0 - ripple)),
            );
        }
    }

    fn drag(&self, ui: &Ui, sandbox: &mut Sandbox, response: &Response, handle: &Handle, viewport: &Viewport) {
        let Some(pointer) = response.interact_pointer_pos() else { return };
        let reach = if ui.input(|input| input.modifiers.shift) { 0.0 } else { SNAP_POINTS / viewport.scale.x };
        let to = viewport.to_pane((pointer + self.grab).min(viewport.rect.max).max(viewport.rect.min));
        sandbox.drag(
            &handle.param,
            (handle.dragged)(Drag { to, by: viewport.step_in_pane(response.drag_delta()), reach }),
        );
    }

    /// The scene draws its own cursor and has its own use for a click, so only a right click probes.
    fn pointer_ui(
        &mut self,
        ui: &Ui,
        sandbox: &mut Sandbox,
        pane: &Response,
        (handle, button): (&Handle, &str),
        viewport: &Viewport,
    ) {
        if pane.secondary_clicked() {
            self.probed = pane.interact_pointer_pos();
        }
        // While time stands still the pointer only looks, so that crossing the scene cannot drop a rewound future.
        let is_live = sandbox.is_playing() && self.probed.is_none();
        // A press is followed out of the pane, or its release would be missed.
        if let Some(pointer) = self.crosshair.or(pane.hover_pos()).or(pane.interact_pointer_pos()).filter(|_| is_live) {
            if pane.contains_pointer() {
                ui.ctx().set_cursor_icon(CursorIcon::None);
            }
            sandbox.drag(
                &handle.param,
                (handle.dragged)(Drag { to: viewport.to_pane(pointer), by: glam::Vec2::ZERO, reach: 0.0 }),
            );
            let is_down = ui.input(|input| input.pointer.primary_down() || input.pointer.primary_pressed());
            let is_down = is_down || (pane.has_focus() && ui.input(|input| input.key_down(Key::Enter)));
            sandbox.drag(button, is_down.into());
        } else if is_live {
            sandbox.drag(button, false.into());
        } else if pane.clicked() {
            self.probed = pane.interact_pointer_pos().or(self.crosshair);
        }
    }

    fn probe_on_click(&mut self, sandbox: &mut Sandbox, response: &Response) {
        if response.clicked() || response.secondary_clicked() {
            self.probed = response.interact_pointer_pos().or(self.crosshair).or(Some(response.rect.center()));
            // A game holds still to be looked at.
            sandbox.set_playing(sandbox.is_playing() && !sandbox.is_game());
        }
    }
}
