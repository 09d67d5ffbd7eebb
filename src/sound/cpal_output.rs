//! Windows and macOS, whose shared outputs both take `f32` samples.

use std::sync::PoisonError;

use cpal::traits::{DeviceTrait as _, HostTrait as _, StreamTrait as _};

use super::SharedMixer;

pub fn open(mixer: SharedMixer) -> Option<cpal::Stream> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (channels, rate) = (usize::from(config.channels), config.sample_rate);
    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        let mut mixer = mixer.lock().unwrap_or_else(PoisonError::into_inner);
        samples.chunks_mut(channels).for_each(|frame| frame.fill(mixer.next_sample(rate)));
    };
    let stream = device.build_output_stream(config, fill, drop, None).ok()?;
    stream.play().ok().map(|()| stream)
}
