//! Running a scene through time. Nothing here depends on the clock, so the same input always gives the same bits.

mod assets;
mod keys;
mod param;
mod paths;
mod scene;
mod snapshots;
mod timeline;
mod world;

pub use assets::{Assets, Borrowed};
pub use keys::Keys;
pub use param::{Param, ParamKind, constant_name};
pub use paths::{PathSpec, Sweep};
pub use scene::{Run, Scene, Sight};
pub use timeline::{Input, Timeline};
pub use world::{Model, Observation, World};

pub const TICKS_PER_SECOND: u32 = 60;
/// The most that can be asked for at once: an hour.
pub const MAX_TICKS: u32 = 60 * 60 * TICKS_PER_SECOND;
