//! The game loop two ways: one frame taken apart into its stages, and a race between three frame rates.

mod race;
mod stages;

use glam::{Vec2, vec2};

use self::{race::Race, stages::Stages};
use crate::{
    draw::{Area, Drawing, Pane, Sprite},
    import::art,
    rule::{Problem, Values},
    sim::{Assets, Run, Scene, Sight},
};

#[derive(Clone, Debug, Default)]
pub struct GameLoop {
    stages: Stages,
    race: Race,
}

fn is_race(values: &Values) -> bool {
    values.is("view", "RACE")
}

impl Scene for GameLoop {
    fn prepare(&self, values: &mut Values, _: &Assets) {
        self.stages.publish(values);
        self.race.publish(values);
        let (x, elapsed) = if is_race(values) { self.race.next_frame(values) } else { self.stages.next_frame(values) };
        values.set("x", x);
        values.set("elapsed", elapsed);
    }

    fn tick(&mut self, run: &mut Run<'_>) -> Result<(), Problem> {
        if is_race(run.values) { self.race.tick(run) } else { self.stages.tick(run) }
    }

    fn observe(&self, run: &mut Run<'_>) -> Result<(), Problem> {
        let x = run.values.number("x");
        run.call_all()?;
        // `x` is state, so it is shown as it stands.
        run.values.set("x", x);
        Ok(())
    }

    fn draw(&self, sight: &Sight<'_>, drawing: &mut Drawing) -> Result<(), Problem> {
        drawing.panes = vec![if is_race(sight.values) { self.race.pane(sight) } else { self.stages.pane(sight) }];
        Ok(())
    }
}

/// Where the rule's `update` takes a buggy at `x`, in a frame that lasted `elapsed` seconds.
fn updated(run: &mut Run<'_>, x: f32, elapsed: f32) -> Result<f32, Problem> {
    run.values.set("x", x);
    run.values.set("elapsed", elapsed);
    run.call("update")?;
    Ok(run.values.number("x"))
}

fn board(frame: Area) -> Pane {
    Pane { is_y_down: true, is_fixed: true, ..Pane::new(frame) }
}

/// `ground` is the point under its middle, in a pane whose y runs down. Its wheels have rolled from x = 0.
fn draw_buggy(pane: &mut Pane, ground: Vec2, length: f32) {
    let (body, wheel) = (vec2(1.0, 0.6) * length, 0.26 * length);
    let corners = Area::around(ground - Vec2::Y * body.y / 2.0, body).corners_y_down();
    pane.sprite(Sprite::quad(art::get("buggy"), corners));
    for axle in [-0.28, 0.28].map(|along| ground + vec2(along * length, -wheel / 2.0)) {
        let corners = Area::turned(axle, Vec2::splat(wheel), (ground.x / (wheel / 2.0)).to_degrees());
        pane.sprite(Sprite::quad(art::get("buggy-wheel"), corners));
    }
}
