//! Long work in small steps, with no thread and no waiting, so that a window or a browser's page stays alive.
//!
//! The work is written as a plain `async` function. A job polls it by hand, and dropping the job cancels it.

use std::{
    cell::Cell,
    future::poll_fn,
    pin::Pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

use crate::text::Message;

pub struct Job<T = Vec<u8>> {
    work: Pin<Box<dyn Future<Output = Result<T, Message>>>>,
    pace: Rc<Pace>,
}

pub enum Step<T> {
    /// The next step can be taken at once.
    Working,
    /// The GPU has yet to answer.
    Waiting,
    /// The job must not be stepped again.
    Done(Result<T, Message>),
}

/// How the work tells its job where it has got to.
#[derive(Default)]
pub(super) struct Pace {
    progress: Cell<f32>,
    is_pausing: Cell<bool>,
}

impl Pace {
    /// Ends a step, with `done` things finished out of `all`.
    pub(super) async fn pause(&self, done: usize, all: usize) {
        self.progress.set(done as f32 / all.max(1) as f32);
        self.is_pausing.set(true);
        poll_fn(|_| if self.is_pausing.get() { Poll::Pending } else { Poll::Ready(()) }).await;
    }
}

impl<T> Job<T> {
    pub(super) fn new(work: impl AsyncFnOnce(&Pace) -> Result<T, Message> + 'static) -> Self {
        let pace = Rc::new(Pace::default());
        let shared = pace.clone();
        Self { work: Box::pin(async move { work(&shared).await }), pace }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.pace.progress.get()
    }

    pub fn step(&mut self) -> Step<T> {
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(outcome) => Step::Done(outcome),
            Poll::Pending if self.pace.is_pausing.take() => Step::Working,
            Poll::Pending => Step::Waiting,
        }
    }

    /// Steps to the end, and tells `watch` the progress on the way.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn finish(mut self, mut watch: impl FnMut(f32)) -> Result<T, Message> {
        loop {
            match self.step() {
                Step::Working => watch(self.progress()),
                Step::Waiting => std::thread::sleep(std::time::Duration::from_millis(1)),
                Step::Done(outcome) => return outcome,
            }
        }
    }
}
