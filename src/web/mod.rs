//! The app in a browser. Whatever only a page can do is in `assets/web`, and is reached through [`page`].

mod desk;
mod output;
mod page;
mod storage;

use std::{
    cell::RefCell,
    path::Path,
    rc::Rc,
    sync::{Arc, mpsc},
};

use eframe::{WebOptions, WebRunner};
use egui::{Context, Ui};
use wasm_bindgen::prelude::*;

use crate::{
    app::App,
    lesson::{self, Source},
    msg, render,
    sandbox::{document::Document, progress::Store},
    sound::{self, Speaker},
    text::{Language, Message},
};

/// What the page holds. It is also `window.sudut`, for scripts and tests.
#[wasm_bindgen]
pub struct Sudut {
    runner: WebRunner,
    /// It outlives a canvas, so that losing the graphics context loses no work.
    session: Rc<RefCell<Session>>,
}

struct Session {
    app: App,
    ctx: Context,
    sounds: mpsc::Receiver<&'static str>,
    /// What the address was last made to say.
    fragment: Option<String>,
    is_presenting: bool,
}

#[wasm_bindgen]
impl Sudut {
    /// `packed` is the document that a teacher put inside the page, if there is one. `language` is the one that
    /// the address asks for, which comes before the saved choice. After that come the teacher's, and the browser's.
    #[wasm_bindgen(constructor)]
    pub fn new(packed: Option<Vec<u8>>, language: &str, teachers_language: &str) -> Result<Self, JsError> {
        std::panic::set_hook(Box::new(|_| page::crash()));
        let (runner, ctx) = (WebRunner::new(), Context::default());
        Language::of_locale(teachers_language).unwrap_or_else(Language::of_system).set();
        let store = Store::without_thread(Arc::new(storage::Browser));
        let mut app = App::new(&ctx, lesson::load_all(Source::built_in())?, store);
        Language::of_locale(language).into_iter().for_each(Language::set);
        let (speaker, sounds) = Speaker::recording();
        (app.speaker, app.desk) = (speaker, Box::new(desk::Browser));
        if page::is_storage_blocked() {
            app.report(msg!("web-storage-blocked"));
        }
        if let Some(bytes) = packed {
            let opened = Document::from_bytes(Path::new(&page::title()), &bytes).and_then(|it| app.open_document(it));
            opened.unwrap_or_else(|trouble| app.report(trouble));
        }
        // A page with no fragment keeps none until the learner moves on, or Back could never leave it.
        let fragment = app.fragment();
        let session = Session { app, ctx, sounds, fragment, is_presenting: false };
        Ok(Self { runner, session: Rc::new(RefCell::new(session)) })
    }

    /// Starts drawing on a canvas that has never been drawn on.
    pub async fn show(&self, canvas: web_sys::HtmlCanvasElement) -> Result<(), JsValue> {
        let options = WebOptions { dithering: false, wgpu_options: render::configuration(), ..Default::default() };
        let shared = self.session.clone();
        let create: eframe::AppCreator<'_> = Box::new(move |context| {
            if let Some(state) = &context.wgpu_render_state {
                // The page hears of a lost context only after the frame in which everything began to fail.
                state.device.on_uncaptured_error(Arc::new(|error| assert!(page::is_context_lost(), "{error}")));
            }
            render::install_in(context);
            context.egui_ctx.add_plugin(output::Output::default());
            let session = &mut *shared.borrow_mut();
            session.app.move_to(&context.egui_ctx, context.wgpu_render_state.clone());
            session.ctx = context.egui_ctx.clone();
            Ok(Box::new(View(shared.clone())))
        });
        self.runner.start(canvas, options, create).await
    }

    #[wasm_bindgen(js_name = loseGraphics)]
    pub fn lose_graphics(&self) {
        self.runner.destroy();
        self.act(|app| app.keep_work().and(Err(msg!("web-graphics-lost"))));
    }

    /// Follows the address's fragment.
    pub fn go(&self, fragment: &str) {
        let session = &mut *self.session.borrow_mut();
        session.app.go(fragment);
        session.fragment = session.app.fragment();
        session.ctx.request_repaint();
    }

    /// The page may be about to close.
    #[wasm_bindgen(js_name = keepWork)]
    pub fn keep_work(&self) {
        self.act(App::keep_work);
    }

    #[wasm_bindgen(js_name = stopPresenting)]
    pub fn stop_presenting(&self) {
        self.act(|app| {
            app.present(false);
            Ok(())
        });
    }

    #[wasm_bindgen(js_name = takeDropped)]
    pub fn take_dropped(&self, files: js_sys::Promise) {
        desk::post_files(files, None, self.session.borrow().app.post());
    }

    /// The id of the lesson that is on the screen.
    pub fn lesson(&self) -> Option<String> {
        self.session.borrow_mut().app.sandbox().map(|sandbox| sandbox.lesson().id.clone())
    }

    /// The JSON that `sudut run` prints.
    pub fn readouts(&self) -> Result<Option<String>, JsError> {
        let values = self.session.borrow_mut().app.sandbox().map(|sandbox| sandbox.readouts()).transpose()?;
        Ok(values.as_ref().map(serde_json::to_string).transpose()?)
    }

    /// JSON with the role, name, value and box of each control in the last frame. The first call only starts the list.
    pub fn controls(&self) -> String {
        output::controls(&self.session.borrow().ctx)
    }

    fn act(&self, action: impl FnOnce(&mut App) -> Result<(), Message>) {
        let Session { app, ctx, .. } = &mut *self.session.borrow_mut();
        action(app).unwrap_or_else(|trouble| app.report(trouble));
        ctx.request_repaint();
    }
}

struct View(Rc<RefCell<Session>>);

impl eframe::App for View {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let session = &mut *self.0.borrow_mut();
        session.app.prefers_stillness = page::prefers_stillness();
        session.app.show_ui(ui);
        session.tell_page();
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        render::background(visuals)
    }
}

impl Session {
    fn tell_page(&mut self) {
        let app = &mut self.app;
        for name in self.sounds.try_iter() {
            page::play(name, sound::samples(name).unwrap_or_default(), sound::RATE);
        }
        let fragment = app.fragment();
        if fragment != self.fragment {
            self.fragment = fragment;
            self.fragment.iter().for_each(|fragment| page::visit(fragment));
        }
        if std::mem::replace(&mut self.is_presenting, app.is_presenting()) != app.is_presenting() {
            page::fill_screen(app.is_presenting());
        }
        let title = app.sandbox().map(|sandbox| sandbox.lesson().title().to_owned());
        page::mirror(Language::current().code(), title, &app.description(), app.trouble().map(Message::to_string));
    }
}
