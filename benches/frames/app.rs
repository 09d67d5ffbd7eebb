//! The real app on a pretend screen.

use std::{sync::Arc, thread::sleep, time::Duration};

use eframe::wgpu::Texture;
use egui::{Event, Modifiers, PointerButton, Pos2, Vec2};
use sudut::{
    app::App,
    draw::Grip,
    lesson::Lesson,
    render::{
        Batch,
        headless::{Gpu, Screen},
    },
    sandbox::{Sandbox, progress::Store},
};

use crate::{
    LESSONS,
    measure::{Times, ms},
};

pub const SIZE: [u32; 2] = [1280, 720];
/// The last step, which has every panel open.
pub const FREE_PLAY: usize = usize::MAX;

pub struct Bench {
    screen: Screen,
    pub app: App,
    gpu: Option<(Texture, Gpu)>,
    batch: Batch,
}

/// Says so where there is none.
pub fn device() -> Option<Gpu> {
    Gpu::open().inspect_err(|_| println!("\nSkipped: there is no graphics driver.")).ok()
}

/// Where the pointer is, some way through circling a point.
pub fn circling(center: Pos2, frame: f32) -> Pos2 {
    center + Vec2::angled(frame * 0.07) * 60.0
}

impl Bench {
    pub fn on_gallery(device: Option<&Gpu>) -> Self {
        let screen = Screen::new(SIZE, 1.0);
        let gpu = device.map(|device| Gpu::beside(&device.0)).map(|gpu| (gpu.canvas(&screen), gpu));
        Self { app: App::new(&screen.ctx, LESSONS.clone(), Store::default()), screen, gpu, batch: Batch::default() }
    }

    pub fn playing(lesson: &Arc<Lesson>, step: usize, device: Option<&Gpu>) -> Self {
        let (mut bench, mut sandbox) = (Self::on_gallery(device), Sandbox::new(lesson.clone()));
        sandbox.enter_step(step);
        sandbox.set_playing(true);
        bench.app.show(sandbox);
        bench.frames(5);
        bench
    }

    pub fn sandbox(&mut self) -> &mut Sandbox {
        self.app.sandbox().expect("a lesson is open")
    }

    /// The tick, the layout and the tessellation. With a device, it also waits until the pixels are there.
    pub fn frame(&mut self, events: Vec<Event>) {
        let mut output = self.screen.frame(events, |ui| self.app.show_ui(ui));
        match &self.gpu {
            Some((canvas, gpu)) => gpu.draw_on(canvas, &self.screen, output).expect("the GPU draws"),
            None => {
                self.batch.fill(&self.screen.ctx, std::mem::take(&mut output.shapes), 1.0);
                output.drop_without_applying_deltas();
            }
        }
    }

    pub fn frames(&mut self, count: usize) -> Times {
        Times::of(count, |_| self.frame(Vec::new()))
    }

    pub fn knob(&self) -> Option<Pos2> {
        self.app.sheet()?.panes.iter().find_map(|pane| {
            Some(pane.viewport.knob_at(pane.handles.iter().rfind(|handle| handle.grip == Grip::Knob)?.at))
        })
    }

    /// Circles a handle while the scene plays. A lesson with no handle has its first slider swept instead.
    pub fn dragging(&mut self, frames: usize) -> Times {
        self.dragging_with_pauses(frames, Duration::ZERO)
    }

    /// The pause before each frame is not counted.
    pub fn dragging_with_pauses(&mut self, frames: usize, pause: Duration) -> Times {
        let (knob, lesson) = (self.knob(), self.sandbox().lesson().clone());
        let (slider, [low, high]) =
            lesson.spec.params.iter().find_map(|(name, param)| Some((name, param.range?))).expect("a slider");
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let press = |pos| Event::PointerButton { pos, button, pressed: true, modifiers };
        self.frame(knob.map(Event::PointerMoved).into_iter().collect());
        self.frame(knob.map(press).into_iter().collect());
        let mut drag = |frame: usize| {
            if knob.is_none() {
                let swing = (frame as f32 * 0.07).cos();
                self.sandbox().drag(slider, (low.midpoint(high) + swing * (high - low) * 0.2).into());
            }
            self.frame(knob.map(|knob| Event::PointerMoved(circling(knob, frame as f32))).into_iter().collect());
        };
        Times((0..frames).inspect(|_| sleep(pause)).map(|frame| ms(|| drag(frame))).collect())
    }
}
