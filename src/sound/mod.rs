//! Sound effects, synthesised from `assets/sounds.toml`. With no audio device, nothing is heard and nothing fails.

#[cfg(any(target_os = "windows", target_os = "macos"))]
#[path = "cpal_output.rs"]
mod output;
#[cfg(target_os = "linux")]
#[path = "pulse_output.rs"]
mod output;
#[cfg(not(any(target_os = "linux", target_os = "windows", target_os = "macos")))]
mod output {
    pub fn open(_: super::SharedMixer) -> Option<()> {
        None
    }
}
mod synth;

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

pub use synth::{RATE, samples};

const MOST_VOICES: usize = 12;
/// The device is let go after this much silence, so that a paused window uses no CPU.
const IDLE: Duration = Duration::from_secs(3);

/// Adds up the sounds that are playing.
#[derive(Default)]
pub struct Mixer {
    /// Each sound, and how many of its samples have been played.
    voices: Vec<(&'static [f32], f32)>,
}

type SharedMixer = Arc<Mutex<Mixer>>;

impl Mixer {
    pub fn start(&mut self, sound: &str) {
        self.voices.drain(..self.voices.len().saturating_sub(MOST_VOICES - 1));
        self.voices.extend(samples(sound).map(|samples| (samples, 0.0)));
    }

    /// The next sample, for a device that plays `rate` of them a second.
    pub fn next_sample(&mut self, rate: u32) -> f32 {
        let mut sum = 0.0;
        self.voices.retain_mut(|(samples, played)| {
            let sample = samples.get(*played as usize);
            sum += sample.unwrap_or(&0.0);
            *played += RATE as f32 / rate as f32;
            sample.is_some()
        });
        // Many at once are squeezed rather than clipped.
        libm::tanhf(sum)
    }
}

/// The default is silent.
#[derive(Default)]
pub struct Speaker(Option<mpsc::Sender<&'static str>>);

impl Speaker {
    /// The device is opened on its own thread, when there is first something to play.
    pub fn open() -> Self {
        let (sender, sounds) = mpsc::channel::<&'static str>();
        thread::spawn(move || {
            while let Ok(first) = sounds.recv() {
                let mixer = SharedMixer::default();
                let _stream = output::open(mixer.clone());
                let mut next = Ok(first);
                while let Ok(sound) = next {
                    mixer.lock().unwrap_or_else(PoisonError::into_inner).start(sound);
                    next = sounds.recv_timeout(IDLE);
                }
                if next == Err(RecvTimeoutError::Disconnected) {
                    break;
                }
            }
        });
        Self(Some(sender))
    }

    /// A speaker whose sounds come out of a channel, by name.
    pub fn recording() -> (Self, mpsc::Receiver<&'static str>) {
        let (sender, sounds) = mpsc::channel();
        (Self(Some(sender)), sounds)
    }

    pub fn play(&self, sound: &'static str) {
        if let Some(sender) = &self.0 {
            sender.send(sound).ok();
        }
    }
}
