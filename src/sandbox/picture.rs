//! Turns the current moment into values and a drawing. It is kept until something changes.

use std::sync::Arc;

use glam::{Vec2, vec2};

use super::Sandbox;
use crate::{
    draw::{Area, Drawing, Item, Pane, Path},
    rule::{Name, Problem, Values},
    sim::{Observation, Sight, Timeline, World},
    text::Language,
    tr,
};

#[derive(Clone)]
pub struct Picture {
    pub seen: Observation,
    pub drawing: Drawing,
    pointer: Option<(usize, Vec2)>,
    language: Language,
}

impl Picture {
    fn suits(&self, pointer: Option<(usize, Vec2)>) -> bool {
        self.language == Language::current() && (self.pointer == pointer || !self.drawing.follows_pointer)
    }
}

impl Sandbox {
    /// `pointer` is the pane under the pointer and the place in it.
    pub fn picture(&mut self, pointer: Option<(usize, Vec2)>) -> Arc<Picture> {
        if let Some(picture) = self.picture.as_ref().filter(|picture| picture.suits(pointer)) {
            return picture.clone();
        }
        let (trails, rival_trails) = (self.timeline.trails(), self.rival.as_mut().map(Timeline::trails));
        let mut picture = self.picture_of(&self.timeline, trails, pointer);
        self.draw_attempt(&picture.seen.values, &mut picture.drawing);
        if let (Some(rival), Some(trails)) = (&self.rival, rival_trails) {
            side_by_side(&mut picture.drawing, self.picture_of(rival, trails, None).drawing);
        }
        if self.lesson.is_scratchpad() {
            self.color_names(&picture.seen.values);
        }
        self.cover_up(&mut picture);
        self.picture.insert(Arc::new(picture)).clone()
    }

    pub fn is_current(&self, picture: &Arc<Picture>, pointer: Option<(usize, Vec2)>) -> bool {
        self.picture.as_ref().is_some_and(|current| Arc::ptr_eq(current, picture) && current.suits(pointer))
    }

    fn picture_of(
        &self,
        timeline: &Timeline,
        trails: Vec<(Vec<Vec2>, Vec<Vec2>)>,
        pointer: Option<(usize, Vec2)>,
    ) -> Picture {
        let world = timeline.world();
        let mut seen = world.observe(&timeline.model);
        if let Some((_, guess)) = self.prediction() {
            seen.values.set("guess", guess.clone());
        }
        let followed = self.lesson.spec.paths.iter().filter(|(_, path)| path.sweep.is_none());
        let mut paths: Vec<Path> = followed
            .zip(trails)
            .map(|((name, _), (points, ahead))| Path { name: name.clone(), points, ahead })
            .collect();
        paths.extend(self.swept_paths(world, &seen.values));
        let (mut drawing, fault) = self.draw(world, &seen.values, paths, pointer);
        seen.fault = seen.fault.or(fault);
        // Things drop out of the picture when their values are undefined, so the scene always says why.
        if seen.fault.is_some() {
            drawing.notices.push(tr!("scene-stopped"));
        } else if let Some(event) = seen.undefined.as_ref().filter(|_| drawing.notices.is_empty()) {
            drawing.notices.push(
                event.name().map_or_else(|| tr!("scene-undefined"), |name| tr!("scene-undefined-name", name = name)),
            );
        }
        let files = self.lesson.spec.params.iter().filter(|(_, param)| param.kind.takes_files());
        let uploads = files.filter_map(|(name, _)| timeline.model.assets.uploads.get(seen.values.text(name)));
        drawing.notices.extend(uploads.flat_map(|upload| &upload.notices).map(ToString::to_string));
        Picture { seen, drawing, pointer, language: Language::current() }
    }

    /// Runs everything that a frame would, to find out whether a new rule stays within its budget.
    pub(super) fn try_out(&self, world: &World) -> Result<(), Problem> {
        let seen = world.observe(&self.timeline.model);
        seen.fault.or_else(|| self.draw(world, &seen.values, Vec::new(), None).1).map_or(Ok(()), Err)
    }

    fn draw(
        &self,
        world: &World,
        values: &Values,
        paths: Vec<Path>,
        pointer: Option<(usize, Vec2)>,
    ) -> (Drawing, Option<Problem>) {
        let spec = &self.lesson.spec;
        let sight =
            Sight { values, rule: &world.rule, assets: &self.timeline.model.assets, overlays: &self.overlays, pointer };
        let pane = Pane {
            has_grid: sight.shows("grid"),
            is_y_down: spec.y_down.as_ref().is_some_and(|is_down| is_down.holds(values)),
            ..Pane::new(self.setup.frame.unwrap_or(spec.frame))
        };
        let mut drawing = Drawing { panes: vec![pane], paths, ..Drawing::default() };
        let fault = world.scene.draw(&sight, &mut drawing).err();
        for shape in spec.shapes.iter().filter(|shape| shape.is_shown(&sight, self.prediction().map(|(id, _)| id))) {
            shape.draw(self.lesson.prose.label(&shape.label), &sight, &mut drawing);
        }
        (drawing, fault)
    }

    /// A sweep runs the rule dozens of times, so only those that can be seen are run.
    fn swept_paths(&self, world: &World, values: &Values) -> Vec<Path> {
        let spec = &self.lesson.spec;
        let is_wanted = |name: &Name| {
            let mut plots = self.setup.plots.iter().filter_map(|id| spec.plots.get(id));
            let mut shapes =
                spec.shapes.iter().filter(|shape| shape.overlay.as_ref().is_none_or(|id| self.is_overlay_on(id)));
            plots.any(|plot| plot.lines.contains_key(name)) || shapes.any(|shape| shape.path() == Some(name))
        };
        let mut paths = Vec::new();
        for (id, sweep) in &spec.sweeps {
            let wanted = spec.paths.iter().filter(|(name, path)| path.sweep.as_ref() == Some(id) && is_wanted(name));
            let (names, points): (Vec<_>, Vec<_>) = wanted.map(|(name, path)| (name.clone(), &path.point)).unzip();
            if !names.is_empty() {
                let runs = sweep.run(world, &self.timeline.model, values, &points);
                paths.extend(names.into_iter().zip(runs).map(|(name, points)| Path {
                    name,
                    points,
                    ahead: Vec::new(),
                }));
            }
        }
        paths
    }
}

/// A scene that is already split into columns gets a row each instead.
fn side_by_side(theirs: &mut Drawing, mut right: Drawing) {
    let half = if theirs.panes.iter().all(|pane| pane.is_fixed || pane.place == Area::UNIT) {
        vec2(0.5, 1.0)
    } else {
        vec2(1.0, 0.5)
    };
    for (drawing, offset, title) in
        [(&mut *theirs, Vec2::ZERO, tr!("compare-yours")), (&mut right, 1.0 - half, tr!("compare-right"))]
    {
        for pane in &mut drawing.panes {
            pane.place = Area { min: offset + pane.place.min * half, max: offset + pane.place.max * half };
        }
        drawing.panes[0].title = Some(title);
    }
    right.panes.iter_mut().for_each(|pane| pane.items.retain(|item| !matches!(item, Item::Handle(_))));
    theirs.panes.append(&mut right.panes);
}
