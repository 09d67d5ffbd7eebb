//! Turns each recipe of `assets/sounds.toml` into samples.

use std::{collections::HashMap, f32::consts::TAU, sync::LazyLock};

use serde::Deserialize;

pub const RATE: u32 = 44_100;
/// A tone that started at full strength would click.
const ATTACK_S: f32 = 0.004;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Wave {
    Sine,
    Square,
    Noise,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tone {
    wave: Wave,
    /// The pitch at its start and its end. For noise, the pitch above which it is muffled.
    hz: [f32; 2],
    seconds: f32,
    volume: f32,
    #[serde(default)]
    delay: f32,
}

pub fn samples(sound: &str) -> Option<&'static [f32]> {
    static SOUNDS: LazyLock<HashMap<String, Vec<f32>>> = LazyLock::new(|| {
        let recipes: HashMap<String, Vec<Tone>> =
            toml::from_str(include_str!("../../assets/sounds.toml")).expect("the recipes parse");
        recipes.into_iter().map(|(name, tones)| (name, synthesise(&tones))).collect()
    });
    SOUNDS.get(sound).map(Vec::as_slice)
}

fn synthesise(tones: &[Tone]) -> Vec<f32> {
    let count = |seconds: f32| (seconds * RATE as f32) as usize;
    let mut samples = vec![0.0; tones.iter().map(|tone| count(tone.delay) + count(tone.seconds)).max().unwrap_or(0)];
    let mut random = fastrand::Rng::with_seed(1);
    for tone in tones {
        let (mut phase, mut muffled) = (0.0_f32, 0.0);
        for (index, sample) in samples[count(tone.delay)..][..count(tone.seconds)].iter_mut().enumerate() {
            let (time, [from_hz, to_hz]) = (index as f32 / RATE as f32, tone.hz);
            let progress = time / tone.seconds;
            // The ear hears pitch by ratio, so the slide is geometric.
            let cycles = from_hz * (to_hz / from_hz).powf(progress) / RATE as f32;
            phase = (phase + cycles).fract();
            muffled += (random.f32() * 4.0 - 2.0 - muffled) * (cycles * TAU).min(1.0);
            let wave = match tone.wave {
                Wave::Sine => (phase * TAU).sin(),
                Wave::Square => ((phase * TAU).sin() * 4.0).tanh(),
                Wave::Noise => muffled,
            };
            *sample += wave * tone.volume * (time / ATTACK_S).min(1.0) * (1.0 - progress).powi(2);
        }
    }
    samples
}
