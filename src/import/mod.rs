//! Turns files into things that scenes draw. One file a format.

mod animation;
pub mod art;
pub mod image;
mod mesh;
pub mod models;
pub mod objects;
pub mod sheet;
mod upload;

pub use upload::{Contents, Kind, MAX_FILE_BYTES, Upload};
