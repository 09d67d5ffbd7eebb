//! A real window in a process of its own, watched from outside.

use std::{
    io::{BufRead as _, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use crate::{commands::BINARY, measure::memory_mb};

/// The argument that makes this program the bare window.
pub const BARE: &str = "bare-window";

/// eframe with nothing in it but a spinner, which asks for every frame.
pub fn run_bare() {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1440.0, 810.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    struct Bare;
    impl eframe::App for Bare {
        fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
            ui.spinner();
        }
    }
    let create: eframe::AppCreator<'_> = Box::new(|context| {
        sudut::cli::announce_frames(&context.egui_ctx);
        Ok(Box::new(Bare))
    });
    eframe::run_native(BARE, options, create).expect("a window opens");
}

pub struct Window {
    process: Child,
    /// When each frame began.
    frames: Receiver<Instant>,
    /// Until the second frame began, by when the first had been drawn.
    pub start_ms: f64,
    _home: tempfile::TempDir,
}

pub fn xdotool(arguments: &str) -> Option<String> {
    let output = Command::new("xdotool").args(arguments.split_whitespace()).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

impl Window {
    pub fn bare() -> Option<Self> {
        Self::open(Command::new(std::env::current_exe().ok()?).arg(BARE))
    }

    pub fn sudut(arguments: &[&str]) -> Option<Self> {
        Self::open(Command::new(BINARY).args(arguments))
    }

    fn open(command: &mut Command) -> Option<Self> {
        let (home, (sender, frames)) = (tempfile::tempdir().ok()?, mpsc::channel());
        command.env("SUDUT_FRAMES", "1").env("SUDUT_HOME", home.path()).stdout(Stdio::piped()).stderr(Stdio::null());
        let (start, mut process) = (Instant::now(), command.spawn().ok()?);
        let lines = BufReader::new(process.stdout.take()?).lines();
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|_| sender.send(Instant::now())));
        let mut window = Self { process, frames, start_ms: 0.0, _home: home };
        let next = || window.frames.recv_timeout(Duration::from_secs(60)).ok();
        window.start_ms = (next().and_then(|_| next())? - start).as_secs_f64() * 1e3;
        Some(window)
    }

    /// X11's name for it, while it can be seen.
    pub fn id(&self) -> Option<String> {
        xdotool(&format!("search --onlyvisible --pid {}", self.process.id()))
    }

    /// When each frame began while the work was done.
    pub fn frames_during(&self, work: impl FnOnce()) -> Vec<Instant> {
        self.frames.try_iter().for_each(drop);
        work();
        self.frames.try_iter().collect()
    }

    pub fn peak_mb(&self) -> f64 {
        memory_mb(self.process.id(), "VmHWM:")
    }

    /// Of all its threads so far, by Linux's count.
    pub fn cpu_ms(&self) -> f64 {
        let Ok(threads) = std::fs::read_dir(format!("/proc/{}/task", self.process.id())) else { return f64::NAN };
        let stats =
            threads.flatten().filter_map(|thread| std::fs::read_to_string(thread.path().join("schedstat")).ok());
        stats.filter_map(|stat| stat.split(' ').next()?.parse::<f64>().ok()).sum::<f64>() / 1e6
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
