//! Homework: a playlist whose challenges are tasks, a student's work on them, and the marking of a class.
//!
//! A work file holds what the student answered and no verdicts. Every reader works those out again.

mod class;
mod inbox;
mod task;
mod work;

pub use class::{Class, Marks, Row, Tally};
pub use inbox::ZIP;
pub use task::{Outcome, Standing, Task, task_key};
pub use work::{Answer, Effort, Student, Try, Work};
