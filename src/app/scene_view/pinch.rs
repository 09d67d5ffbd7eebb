//! Two fingers on the scene, which zoom and pan the pane that they came down on.

use egui::Ui;

use crate::{draw::Camera, render::Sheet};

#[derive(Default)]
pub struct Pinch {
    pane: Option<usize>,
    /// Fingers on the on-screen keys are no gesture.
    pub is_barred: bool,
}

impl Pinch {
    /// Says whether it has the scene to itself, which it does until the last finger is lifted.
    pub fn follow(&mut self, ui: &Ui, sheet: &Sheet, cameras: &mut [Camera]) -> bool {
        let (gesture, has_fingers) = ui.input(|input| (input.multi_touch(), input.any_touches()));
        if let Some(gesture) = gesture.filter(|_| !self.is_barred) {
            let is_covered = ui.ctx().layer_id_at(gesture.start_pos).is_some_and(|layer| layer != ui.layer_id());
            self.pane = self.pane.or(sheet.pane_at(gesture.start_pos).filter(|_| !is_covered));
            if let Some((camera, pane)) = self.pane.and_then(|index| cameras.get_mut(index).zip(sheet.panes.get(index)))
                && !pane.is_fixed
            {
                let (before, zoom) = (gesture.center_pos - gesture.translation_delta, camera.zoom);
                camera.zoom_about(&pane.viewport, before, gesture.zoom_delta);
                camera.pan -= pane.viewport.step_in_pane(gesture.translation_delta) * zoom / camera.zoom;
                ui.ctx().request_repaint();
            }
        }
        let is_on = self.pane.is_some();
        self.pane = self.pane.filter(|_| has_fingers);
        is_on
    }
}
