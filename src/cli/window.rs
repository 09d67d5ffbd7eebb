//! Opens the desktop window.

use std::path::PathBuf;

use super::state::{self, State};
use crate::{
    app::App,
    import::art,
    lesson::{self, Source},
    msg, render,
    sandbox::{Sandbox, progress::Store},
    sound::Speaker,
    text::Message,
    tr,
};

/// `SUDUT_HOME` moves it, for a shared computer or a USB stick.
fn progress_folder() -> Option<PathBuf> {
    std::env::var_os("SUDUT_HOME").map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join("sudut")))
}

pub fn open(subject: Option<&str>, state: &State) -> Result<(), Message> {
    let is_folder = subject.is_some_and(|name| Source::named(name).is_err());
    let chosen = subject.map(state::sources).transpose()?.unwrap_or_default();
    let first = if let [only] = &chosen[..] { Some(only.id()) } else { None };
    let lessons = lesson::load_all(if is_folder { chosen } else { Source::built_in().collect() })?;
    let first = first.and_then(|id| lessons.iter().find(|lesson| lesson.id == id).cloned());
    let prepare = |sandbox| state.reach(sandbox, |_| Ok::<(), Message>(()));
    // Bad options are refused here, before a window flashes up.
    let prepared = match &first {
        _ if *state == State::default() => None,
        Some(lesson) => Some(prepare(Sandbox::new(lesson.clone()))?),
        None => return Err(msg!("options-need-lesson")),
    };

    let viewport = egui::ViewportBuilder::default()
        .with_inner_size([1440.0, 810.0])
        .with_min_inner_size([800.0, 520.0])
        .with_app_id("sudut")
        .with_icon(icon());
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let create: eframe::AppCreator<'_> = Box::new(move |context| {
        context.wgpu_render_state.iter().for_each(render::install);
        let ctx = context.egui_ctx.clone();
        let store =
            progress_folder().map(|folder| Store::open(folder, move || ctx.request_repaint())).unwrap_or_default();
        let mut app = App::new(&context.egui_ctx, lessons, store);
        app.speaker = Speaker::open();
        match (prepared, first) {
            (Some(unedited), _) => app.show(prepare(app.with_saved_edits(unedited.lesson())).unwrap_or(unedited)),
            (None, Some(lesson)) => app.resume(&lesson),
            (None, None) => {}
        }
        Ok(Box::new(app))
    });
    eframe::run_native(&tr!("product"), options, create).map_err(|error| match error {
        eframe::Error::Wgpu(_) => msg!("no-graphics-driver"),
        _ => msg!("no-display"),
    })
}

fn icon() -> egui::IconData {
    let logo = art::get("logo");
    egui::IconData { rgba: logo.texels.to_vec(), width: logo.size.x, height: logo.size.y }
}
