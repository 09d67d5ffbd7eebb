//! What a scene is: a small state that can be cloned, a tick and a drawing.

use std::{fmt::Debug, sync::Arc};

use glam::Vec2;

use super::{Assets, Keys};
use crate::{
    draw::Drawing,
    rule::{Event, Interface, Name, Problem, Rule, Values},
};

/// Each method's default is the `figure` scene's: call the rule, and leave the drawing to the lesson's shapes.
pub trait Scene: CloneScene + Debug + Send + Sync {
    /// Restricts what the lesson file declared, where the scene can offer less.
    fn narrow(&self, _interface: &mut Interface) {}

    /// Sets the values that follow from the params and the scene's state, before the rule runs.
    fn prepare(&self, _values: &mut Values, _assets: &Assets) {}

    /// The params that follow from a file that was just chosen for `param`, such as an object's fields.
    fn settings_in_file(&self, _param: &str, _file: &str, _assets: &Assets) -> Values {
        Values::default()
    }

    fn tick(&mut self, run: &mut Run<'_>) -> Result<(), Problem> {
        run.call_all()
    }

    /// Runs the rule for the values and the trace. By default that is a tick whose effects are thrown away.
    fn observe(&self, run: &mut Run<'_>) -> Result<(), Problem> {
        self.clone_scene().tick(run)
    }

    /// The memory that a copy of it holds, where that is enough for the timeline to have to ration its snapshots.
    fn bytes(&self) -> usize {
        0
    }

    fn draw(&self, _sight: &Sight<'_>, _drawing: &mut Drawing) -> Result<(), Problem> {
        Ok(())
    }
}

pub trait CloneScene {
    fn clone_scene(&self) -> Box<dyn Scene>;
}

impl<S: Scene + Clone + 'static> CloneScene for S {
    fn clone_scene(&self) -> Box<dyn Scene> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Scene> {
    fn clone(&self) -> Self {
        self.as_ref().clone_scene()
    }
}

/// A scene's hold on its rule during a tick.
pub struct Run<'a> {
    pub values: &'a mut Values,
    pub rule: &'a Arc<Rule>,
    pub assets: &'a Assets,
    pub keys: Keys,
    pub trace: Option<&'a mut Vec<Event>>,
    /// Whether the trace is only for the named values, and so may leave out all but a loop's last turn.
    pub is_brief: bool,
    /// What this tick sounds like. Only live play is heard.
    pub sounds: Vec<&'static str>,
}

impl Run<'_> {
    pub fn call(&mut self, function: &str) -> Result<(), Problem> {
        match self.trace.as_deref_mut() {
            Some(trace) if self.is_brief => self.rule.call_briefly(function, self.values, trace),
            trace => self.rule.call(function, self.values, trace),
        }
    }

    pub fn call_all(&mut self) -> Result<(), Problem> {
        let rule = self.rule;
        rule.interface().functions.iter().try_for_each(|(name, _)| self.call(name))
    }
}

/// All that a scene is drawn from.
pub struct Sight<'a> {
    pub values: &'a Values,
    pub rule: &'a Arc<Rule>,
    pub assets: &'a Assets,
    pub overlays: &'a [Name],
    /// The pane under the pointer, and where in it.
    pub pointer: Option<(usize, Vec2)>,
}

impl Sight<'_> {
    pub fn shows(&self, overlay: &str) -> bool {
        self.overlays.iter().any(|shown| shown == overlay)
    }
}
