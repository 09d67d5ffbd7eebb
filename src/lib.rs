//! Sudut teaches the maths and graphics of games with live scenes whose code can be read, changed and rewound.
//!
//! Unless a lesson says otherwise, x runs right, y runs up, angles turn anticlockwise from east, and speeds are per
//! tick. `docs/architecture.md` has a paragraph on each module, in the order in which they build on one another.

pub mod app;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod draw;
pub mod export;
pub mod files;
pub mod import;
pub mod lesson;
pub mod render;
pub mod rule;
pub mod sandbox;
pub mod scenes;
pub mod sim;
pub mod sound;
pub mod text;
#[cfg(target_arch = "wasm32")]
pub mod web;
