//! Opens the desktop window.

use std::{
    io::Write as _,
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    desk::Desktop,
    head_start::Lessons,
    state::{self, Start, State},
};
use crate::{
    app::App,
    files::Folder,
    import::art,
    lesson::{self, Lesson, Source},
    msg,
    render::{self, Loss},
    sandbox::{
        Sandbox,
        document::{self, Document},
        homework::Class,
        link,
        progress::Store,
    },
    sound::Speaker,
    text::{Language, Message},
    tr,
};

/// `SUDUT_HOME` moves it, for a shared computer or a USB stick.
fn progress_folder() -> Option<PathBuf> {
    std::env::var_os("SUDUT_HOME").map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join("sudut")))
}

/// With `SUDUT_FRAMES` set, prints each frame's number as it begins, so that the window can be timed from outside.
pub fn announce_frames(ctx: &egui::Context) {
    if std::env::var_os("SUDUT_FRAMES").is_some() {
        let announce = |ui: &mut egui::Ui| {
            if ui.ctx().current_pass_index() == 0 {
                writeln!(std::io::stdout(), "{}", ui.ctx().cumulative_frame_nr()).ok();
            }
        };
        ctx.on_begin_pass("frames", Arc::new(announce));
    }
}

/// What the window opens on.
enum Opening {
    Gallery,
    Lesson(Arc<Lesson>),
    /// A lesson that the options have set up.
    Prepared(Box<Sandbox>),
    Shared(Box<Sandbox>),
    Document(Document),
    Marks(Box<Class>),
}

/// Bad input is refused here, before a window flashes up.
fn prepare(subject: Option<&str>, state: &State) -> Result<(Lessons, Opening), Message> {
    let is_plain = *state == State::default();
    let is_folder = subject.is_some_and(|name| Source::named(name).is_err() && Path::new(name).is_dir());
    let in_folder = subject.filter(|_| is_folder).map(|name| lesson::load_all(state::sources(name)?)).transpose()?;
    let opening = match subject.filter(|_| in_folder.as_ref().is_none_or(|lessons| lessons.len() == 1)) {
        None if is_plain => Opening::Gallery,
        None => return Err(msg!("options-need-lesson")),
        Some(name) if is_plain && document::is_named(name) && !link::is_link(name) => {
            Opening::Document(state::read_document(name)?)
        }
        Some(name) if is_plain && Class::takes(name) && Path::new(name).is_file() => {
            let (mut class, (folder, name)) = (Box::<Class>::default(), Folder::around(Path::new(name)));
            class.add(folder, name);
            Opening::Marks(class)
        }
        Some(name) => match state.open(name)? {
            Start::Fresh(sandbox) if is_plain => Opening::Lesson(sandbox.lesson().clone()),
            start @ Start::Fresh(_) => Opening::Prepared(Box::new(state.reach(start)?)),
            start @ Start::Saved(_) => Opening::Shared(Box::new(state.reach(start)?)),
        },
    };
    let first = match &opening {
        Opening::Lesson(lesson) => Some(lesson.clone()),
        Opening::Prepared(sandbox) | Opening::Shared(sandbox) => Some(sandbox.lesson().clone()),
        Opening::Gallery | Opening::Document(_) | Opening::Marks(_) => None,
    };
    Ok((Lessons::start(in_folder, first), opening))
}

pub fn open(
    subject: Option<&str>,
    state: &State,
    is_presenting: bool,
    language: Option<Language>,
) -> Result<(), Message> {
    language.unwrap_or_else(Language::of_system).set();
    let (lessons, opening) = prepare(subject, state)?;
    let viewport = egui::ViewportBuilder::default()
        .with_inner_size([1440.0, 810.0])
        .with_min_inner_size([800.0, 520.0])
        .with_app_id("sudut")
        .with_icon(icon());
    let options = eframe::NativeOptions {
        viewport,
        dithering: false,
        wgpu_options: render::configuration(),
        ..Default::default()
    };
    let loss = Loss::default();
    let listener = loss.clone();
    let create: eframe::AppCreator<'_> = Box::new(move |context| {
        if let Some(state) = &context.wgpu_render_state {
            listener.listen_to(&state.device);
        }
        render::install_in(context);
        announce_frames(&context.egui_ctx);
        let ctx = context.egui_ctx.clone();
        let store =
            progress_folder().map(|folder| Store::open(folder, move || ctx.request_repaint())).unwrap_or_default();
        let mut app = App::new(&context.egui_ctx, lessons.wait(), store);
        // `--lang` comes before a saved choice, and does not replace it.
        language.into_iter().for_each(Language::set);
        app.speaker = Speaker::open();
        app.desk = Box::new(Desktop::default());
        app.gpu.clone_from(&context.wgpu_render_state);
        app.present(is_presenting);
        match opening {
            Opening::Gallery => {}
            Opening::Lesson(lesson) => app.resume(&lesson),
            Opening::Prepared(sandbox) if !app.has_saved_edits(sandbox.lesson()) => app.show(*sandbox),
            Opening::Prepared(unedited) => {
                let edited = Start::Fresh(app.with_saved_edits(unedited.lesson()));
                app.show(state.reach(edited).unwrap_or(*unedited));
            }
            Opening::Marks(class) => app.show_marks(*class).unwrap_or_else(|trouble| app.report(trouble)),
            Opening::Shared(sandbox) => app.show_shared(*sandbox),
            Opening::Document(document) => app.open_and_keep(document).unwrap_or_else(|trouble| app.report(trouble)),
        }
        Ok(Box::new(app))
    });
    run(options, create, &loss)?.map_err(|error| match error {
        eframe::Error::Wgpu(_) => msg!("no-graphics-driver"),
        _ => msg!("no-display"),
    })
}

/// egui's renderer panics when its device is lost. Unwinding saves the user's work, and then they are told why.
fn run(options: eframe::NativeOptions, create: eframe::AppCreator<'_>, loss: &Loss) -> Result<eframe::Result, Message> {
    let (usual_hook, heard) = (panic::take_hook(), loss.clone());
    panic::set_hook(Box::new(move |panic| {
        if heard.cause().is_none() {
            usual_hook(panic);
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(|| eframe::run_native(&tr!("product"), options, create))).map_err(|panic| {
        let lost = msg!("gpu-lost", cause = loss.cause().unwrap_or_else(|| panic::resume_unwind(panic)));
        rfd::MessageDialog::new().set_title(tr!("product")).set_description(lost.to_string()).show();
        lost
    })
}

fn icon() -> egui::IconData {
    let logo = art::get("logo");
    egui::IconData { rgba: logo.texels.to_vec(), width: logo.size.x, height: logo.size.y }
}
