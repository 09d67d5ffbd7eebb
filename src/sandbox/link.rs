//! A snapshot as a link: `BASE#1.PAYLOAD`.
//!
//! The payload is the snapshot's JSON, deflated, followed by a CRC-32 of those bytes, all in URL-safe base 64. It is
//! in the fragment, which a browser never sends to a server.

use std::io::{Read as _, Write as _};

use base64::{Engine as _, engine::general_purpose::URL_SAFE_NO_PAD};
use flate2::{Compression, Crc, read::DeflateDecoder, write::DeflateEncoder};

use super::{Sandbox, Snapshot, document::Document};
use crate::{msg, text::Message};

const FORMAT: u32 = 1;
/// For a link that is to be pasted into Sudut, where there is no web app to point at.
pub const NO_BASE: &str = "sudut:";
/// Mail programs and course sites cut longer ones, and a QR code holds little more.
pub const MAX_LENGTH: usize = 2000;
const MAX_UNPACKED_BYTES: u64 = 256 << 10;

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_be_bytes()
}

/// Refused where the link would lack something. The state can then be saved as a file.
pub fn write(sandbox: &Sandbox, base: &str) -> Result<String, Message> {
    of_scene(&Document::of_scene(sandbox, "")?, base)
}

/// The same, for what [`Document::of_scene`] has already taken.
pub fn of_scene(document: &Document, base: &str) -> Result<String, Message> {
    let scene = &document.slides[0];
    if !document.lessons.is_empty() {
        return Err(msg!("link-needs-lesson"));
    }
    if let Some(upload) = scene.uploads.first() {
        return Err(msg!("link-needs-file", name = upload.name));
    }
    let json = serde_json::to_vec(&scene.state).expect("a snapshot is plain data");
    let mut packer = DeflateEncoder::new(Vec::new(), Compression::best());
    let mut bytes = packer.write_all(&json).and_then(|()| packer.finish()).expect("memory can be written to");
    bytes.extend(checksum(&bytes));
    if json.len() as u64 > MAX_UNPACKED_BYTES {
        return Err(msg!("link-too-long"));
    }
    rebase(&format!("#{FORMAT}.{}", URL_SAFE_NO_PAD.encode(bytes)), base)
}

/// The same link, pointing at another copy of the web app.
pub fn rebase(link: &str, base: &str) -> Result<String, Message> {
    let base = base.split('#').next().map(str::trim).filter(|base| !base.is_empty()).unwrap_or(NO_BASE);
    let link = format!("{base}#{}", fragment(link));
    if link.len() <= MAX_LENGTH { Ok(link) } else { Err(msg!("link-too-long")) }
}

fn fragment(link: &str) -> &str {
    link.split_once('#').map_or("", |(_, fragment)| fragment)
}

/// Whether the text is meant as a link, whole or not.
pub fn is_link(text: &str) -> bool {
    let text = text.trim_start();
    [NO_BASE, "http://", "https://", "file://", "#"].iter().any(|start| text.starts_with(start))
        || fragment(text).starts_with(&format!("{FORMAT}."))
}

pub fn read(link: &str) -> Result<Snapshot, Message> {
    // Mail programs wrap long lines.
    let fragment: String = fragment(link).split_whitespace().collect();
    let damaged = || msg!("link-damaged");
    let (format, payload) = fragment.split_once('.').filter(|_| fragment.len() <= MAX_LENGTH).ok_or_else(damaged)?;
    match format.parse::<u32>() {
        Ok(FORMAT) => {}
        Ok(newer) if newer > FORMAT => return Err(msg!("link-newer")),
        _ => return Err(damaged()),
    }
    let bytes = URL_SAFE_NO_PAD.decode(payload).map_err(|_| damaged())?;
    let (packed, _) = bytes.split_last_chunk().filter(|(packed, sum)| checksum(packed) == **sum).ok_or_else(damaged)?;
    let mut json = Vec::new();
    DeflateDecoder::new(packed).take(MAX_UNPACKED_BYTES).read_to_end(&mut json).map_err(|_| damaged())?;
    serde_json::from_slice(&json).map_err(|_| damaged())
}
