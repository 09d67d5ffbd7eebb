//! A kill during a save, a full disk, a read-only profile and a lost graphics device.

use std::{
    any::Any,
    fs,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use sudut::{
    files::{Disk, Storage},
    msg,
    render::{Loss, headless::Gpu},
    sandbox::{
        progress::{Change, Store},
        shelf::Shelf,
    },
    text::Message,
};

use crate::support::{Window, lesson, open, replace};

/// The shell's limit on a file's size stops the write part-way. That kills the process, unless the signal is ignored,
/// when the write fails as it does on a full disk.
#[cfg(unix)]
#[test]
fn a_kill_or_a_full_disk_part_way_through_a_save_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pack.sudut");
    fs::write(&path, "last week's").unwrap();
    for (signal, is_killed) in [("trap '' XFSZ", false), (":", true)] {
        let output = std::process::Command::new("sh")
            .args(["-c", &format!("{signal}; ulimit -f 1; exec \"$0\" pack tests/stored/lesson-1 --out \"$1\"")])
            .args([crate::command_line::binary(), path.clone().into()])
            .output()
            .unwrap();
        assert_eq!(output.status.code(), (!is_killed).then_some(1));
        assert_eq!(fs::read_to_string(&path).unwrap(), "last week's");
        if !is_killed {
            assert!(String::from_utf8_lossy(&output.stderr).contains("pack.sudut"));
            assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        }
    }
}

struct Fillable(Disk, AtomicBool);

impl Storage for Fillable {
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Message> {
        if self.1.load(Ordering::SeqCst) { Err(msg!("verbatim", text = "No room.")) } else { self.0.write(name, bytes) }
    }

    fn lock(&self) -> Result<Box<dyn Any>, Message> {
        self.0.lock()
    }

    fn names(&self) -> Vec<String> {
        self.0.names()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Message> {
        self.0.read(name)
    }

    fn remove(&self, name: &str) -> Result<(), Message> {
        self.0.remove(name)
    }

    fn place_of(&self, name: &str) -> String {
        self.0.place_of(name)
    }
}

#[test]
fn a_playlist_that_cannot_be_kept_says_so_stays_open_and_is_kept_later() {
    let home = tempfile::tempdir().unwrap();
    let storage = Arc::new(Fillable(Disk(home.path().to_owned()), AtomicBool::new(true)));
    let (mut store, shelf) = (Store::default(), Shelf(Some(storage.clone())));
    store.shelf = shelf.clone();
    let mut window = Window::with_store([1440.0, 900.0], store);
    window.click("Playlist");
    window.show(open("unit-circle"));
    window.click("Add this scene");
    window.0.run_steps(70);
    assert!(window.says("No room."));
    window.click("New");
    assert!(window.says("1 The unit circle") && shelf.list().is_empty());
    storage.1.store(false, Ordering::SeqCst);
    drop(window);
    assert_eq!(shelf.list().len(), 1);
}

#[test]
fn a_profile_that_cannot_be_written_to_is_still_read() {
    let home = tempfile::tempdir().unwrap();
    Store::open(home.path().to_owned(), || {})
        .change(Change::Solved { lesson: "cannon".into(), challenge: "x".into() });
    // Permissions do not stop root, but a folder in the lock's place does.
    fs::remove_file(home.path().join("progress.lock")).unwrap();
    fs::create_dir(home.path().join("progress.lock")).unwrap();
    let store = Store::open(home.path().to_owned(), || {});
    assert!(store.progress().of(&lesson("cannon")).solved.contains("x"));
    assert_eq!(store.troubles[0].id, "progress-not-saved");
}

/// egui's renderer panics on a lost device, so the window ends by unwinding.
#[test]
fn a_window_that_ends_in_a_panic_keeps_the_last_edit_and_the_playlist() {
    let home = tempfile::tempdir().unwrap();
    let store = || Store::open(home.path().to_owned(), || {});
    let ending = std::panic::catch_unwind(|| {
        let mut window = Window::with_store([1440.0, 900.0], store());
        window.click("Playlist");
        window.show(open("unit-circle"));
        replace(window.sandbox(), ";", "; // mine");
        window.click("Add this scene");
        std::panic::resume_unwind(Box::new("lost"));
    });
    assert_eq!(ending.unwrap_err().downcast_ref(), Some(&"lost"));
    assert!(store().progress().of(&lesson("unit-circle")).edits.values().any(|text| text.contains("// mine")));
    assert_eq!(store().shelf.list().len(), 1);
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_lost_device_is_heard_of() {
    let (gpu, loss) = (Gpu::open().unwrap(), Loss::default());
    loss.listen_to(&gpu.0.device);
    assert!(loss.cause().is_none());
    gpu.0.device.destroy();
    gpu.0.device.poll(eframe::wgpu::PollType::Poll).ok();
    assert!(loss.cause().is_some());
}
