//! Every test that uses the library from outside, in one binary so that it links once.
//!
//! Tests that need a graphics driver are ignored by default. `cargo test -- --include-ignored` runs them too.

mod access;
mod authoring;
mod basics;
mod bullets;
mod challenges;
mod command_line;
mod course;
mod desk;
mod driving;
mod editor;
mod export;
mod faults;
mod figures;
mod fuzz;
mod games;
mod gpu_rules;
mod homework;
mod homework_marks;
mod homework_window;
mod import;
mod languages;
mod lesson_files;
mod lesson_maths;
mod manual;
mod maps;
mod monkey;
mod pixels;
mod presenting;
mod progress;
mod project;
mod random_rules;
mod registry;
mod rule_errors;
mod rule_language;
mod samples;
mod scratchpad;
mod sharing;
mod small_screens;
mod sprites;
mod support;
mod timeline;
mod touch;
mod triangles;
mod window;
