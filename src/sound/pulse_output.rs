//! Linux: PulseAudio's protocol, which PipeWire also speaks.

use std::sync::PoisonError;

use pulseaudio::{AsPlaybackSource as _, Client, PlaybackStream, protocol};

use super::{RATE, SharedMixer};

/// 40 ms. The server's own choice is two seconds, which would put a shot long after its flash.
const BUFFER_BYTES: u32 = RATE / 25 * 4;

pub fn open(mixer: SharedMixer) -> Option<(Client, PlaybackStream)> {
    let params = protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec { format: protocol::SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: protocol::ChannelMap::mono(),
        buffer_attr: protocol::stream::BufferAttr { target_length: BUFFER_BYTES, ..Default::default() },
        flags: protocol::stream::StreamFlags { adjust_latency: true, ..Default::default() },
        ..Default::default()
    };
    let fill = move |bytes: &mut [u8]| {
        let mut mixer = mixer.lock().unwrap_or_else(PoisonError::into_inner);
        bytes.chunks_exact_mut(4).for_each(|sample| sample.copy_from_slice(&mixer.next_sample(RATE).to_le_bytes()));
        bytes.len()
    };
    let client = Client::from_env(c"Sudut").ok()?;
    let stream = pollster::block_on(client.create_playback_stream(params, fill.as_playback_source())).ok()?;
    Some((client, stream))
}
