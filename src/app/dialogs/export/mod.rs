//! Exporting the scene as a picture, an animation, a table or a worksheet.

mod preview;

use eframe::egui_wgpu::RenderState;
use egui::{Align, Sense, Theme, Ui, vec2};
use preview::Preview;
use web_time::{Duration, Instant};

use crate::{
    app::{
        requests::{self, Request},
        widgets::{self, Button, Look, direction},
    },
    export::{self, FRAME_RATES, Format, Job, LEAST_SIDE, Options, Step, USUAL_TICKS},
    files,
    render::{
        Palette,
        headless::{Gpu, MAX_SIDE},
        typeset,
    },
    sandbox::{Page, Sandbox, document::Slide},
    sim::{MAX_TICKS, TICKS_PER_SECOND},
    text::{Message, number},
    tr,
};

const SIZES: [[u32; 2]; 4] = [[640, 360], [1280, 720], [1920, 1080], [3840, 2160]];
const OPTIONS_WIDTH: f32 = 224.0;
/// How much of each frame a job may take.
const SLICE: Duration = Duration::from_millis(10);

/// The choices are kept from one opening to the next.
#[derive(Default)]
pub struct Export {
    format: Format,
    options: Options,
    /// Whether the ticks have been fitted to the recording since it opened.
    is_open: bool,
    /// Until then the colours follow the window's.
    are_colors_chosen: bool,
    preview: Preview,
    job: Option<Job>,
    trouble: Option<Message>,
}

/// Steps a job for its share of this frame. Once it is done, the job is gone and this is what came of it.
fn advance<T>(ui: &Ui, slot: &mut Option<Job<T>>) -> Option<Result<T, Message>> {
    let (job, start) = (slot.as_mut()?, Instant::now());
    ui.ctx().request_repaint();
    loop {
        match job.step() {
            Step::Working if start.elapsed() < SLICE => {}
            Step::Working | Step::Waiting => return None,
            Step::Done(outcome) => return slot.take().map(|_| outcome),
        }
    }
}

/// Each figure from a lesson has a name of its own, from its slide or its page.
fn file_name(format: Format, sandbox: &Sandbox, slide: Option<&Slide>) -> String {
    let (lesson, page) = (&sandbox.lesson().id, sandbox.page());
    let scene = match slide.filter(|slide| slide.state.page == page) {
        _ if format.is_paper() => return format.file_name(lesson),
        Some(slide) => slide.name.clone(),
        None if page == Page::Defaults => return format.file_name(lesson),
        None => sandbox.section_id().to_string(),
    };
    files::name_from(&format!("{lesson} {scene}"), format.id())
}

/// A row of options, of which one is picked.
fn pick_ui<T: PartialEq>(ui: &mut Ui, picked: &mut T, width: f32, options: impl IntoIterator<Item = (T, String)>) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for (option, label) in options {
            if Button::new(&label, Look::Option(option == *picked)).at_least(width).clicked(ui) {
                *picked = option;
            }
        }
    });
}

impl Export {
    /// Closing it cancels any export that is under way.
    pub fn close(&mut self) {
        let Self { format, options, are_colors_chosen, .. } = std::mem::take(self);
        *self = Self { format, options, are_colors_chosen, ..Self::default() };
    }

    /// `slide` is the one that the scene came from.
    pub fn show_ui(&mut self, ui: &mut Ui, sandbox: &mut Sandbox, slide: Option<&Slide>, gpu: Option<&RenderState>) {
        let palette = Palette::of(ui.ctx());
        if !std::mem::replace(&mut self.is_open, true) {
            let (first, last) = sandbox.timeline().span().into_inner();
            self.options.ticks = if last > 0 { first..=last } else { 0..=USUAL_TICKS };
            if !self.are_colors_chosen {
                self.options.theme = ui.ctx().theme();
            }
        }
        let name = file_name(self.format, sandbox, slide);
        match advance(ui, &mut self.job) {
            Some(Ok(bytes)) => requests::send(ui.ctx(), Request::Save { name: name.clone(), bytes }),
            Some(Err(trouble)) => self.trouble = Some(trouble),
            None => {}
        }

        ui.spacing_mut().item_spacing.y = 9.0;
        let before = (self.format, self.options.clone());
        ui.add_enabled_ui(self.job.is_none(), |ui| {
            let formats = Format::ALL.map(|format| (format, tr!(format!("export-format-{}", format.id()))));
            pick_ui(ui, &mut self.format, (ui.available_width() / 6.0 - 4.0).floor(), formats);
            widgets::sentence_ui(ui, &tr!(format!("export-about-{}", self.format.id())), palette.muted);
            let is_narrow = ui.available_width() < 2.2 * OPTIONS_WIDTH;
            let layout = if is_narrow { direction::downwards() } else { direction::from_start(Align::Min) };
            ui.with_layout(layout, |ui| {
                direction::column(ui, |ui| {
                    ui.set_width(OPTIONS_WIDTH);
                    self.options_ui(ui, sandbox);
                });
                self.preview.show_ui(ui, sandbox, self.format, &self.options, gpu);
            });
        });
        if before != (self.format, self.options.clone()) {
            self.trouble = None;
        }
        if let Some(trouble) = &self.trouble {
            widgets::sentence_ui(ui, &trouble.to_string(), palette.bad);
        }
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), widgets::target(ui, 30.0)),
            direction::from_end(Align::Center),
            |ui| {
                if let Some(progress) = self.job.as_ref().map(Job::progress) {
                    self.job.take_if(|_| Button::new(&tr!("cancel"), Look::Plain).clicked(ui));
                    widgets::progress_ui(ui, &tr!("export-progress"), Some(progress));
                } else if Button::new(&tr!("export-save", name = name), Look::Primary).clicked(ui) {
                    (self.job, self.trouble) =
                        match export::start(self.format, sandbox, &self.options, gpu.map(Gpu::beside)) {
                            Ok(job) => (Some(job), None),
                            Err(trouble) => (None, Some(trouble)),
                        };
                }
            },
        );
    }

    fn options_ui(&mut self, ui: &mut Ui, sandbox: &Sandbox) {
        let (palette, half) = (Palette::of(ui.ctx()), OPTIONS_WIDTH / 2.0 - 2.0);
        let times = |[width, height]: [u32; 2]| format!("{width} × {height}");
        if matches!(self.format, Format::Png | Format::Svg | Format::Gif) {
            widgets::heading_ui(ui, &tr!("export-size"));
            pick_ui(ui, &mut self.options.size, half, SIZES.map(|size| (size, times(size))));
            let names = [tr!("export-width"), tr!("export-height")];
            self.options.size = self.pair_ui(ui, names, "×", self.options.size, [LEAST_SIDE, MAX_SIDE]);
            widgets::heading_ui(ui, &tr!("export-colors"));
            let looks = [
                ((Theme::Dark, false), tr!("export-dark")),
                ((Theme::Light, false), tr!("export-light")),
                ((Theme::Light, true), tr!("export-projector")),
            ];
            let mut look = (self.options.theme, self.options.is_projected);
            pick_ui(ui, &mut look, OPTIONS_WIDTH / 3.0 - 8.0, looks);
            self.are_colors_chosen |= look != (self.options.theme, self.options.is_projected);
            (self.options.theme, self.options.is_projected) = look;
        }
        if matches!(self.format, Format::Gif | Format::Csv) {
            let ticks = [*self.options.ticks.start(), *self.options.ticks.end()];
            let seconds = number::format(ticks[1].saturating_sub(ticks[0]) as f32 / TICKS_PER_SECOND as f32, 1);
            widgets::heading_ui(ui, &tr!("export-ticks", seconds = seconds));
            let names = [tr!("export-first-tick"), tr!("export-last-tick")];
            let [first, last] = self.pair_ui(ui, names, &tr!("export-to"), ticks, [0, MAX_TICKS]);
            self.options.ticks = first..=last;
        }
        if self.format == Format::Gif {
            let rates = FRAME_RATES.map(|rate| (rate, tr!("export-frame-rate", rate = rate)));
            pick_ui(ui, &mut self.options.frame_rate, half, rates);
        }
        if self.format.is_paper() {
            let lesson = sandbox.lesson();
            widgets::heading_ui(ui, &tr!("worksheet-questions"));
            for (number, id) in (1..).zip(lesson.spec.challenges.keys()) {
                let title = &lesson.prose.section(id).title;
                widgets::text_ui(ui, &format!("{number}. {title}"), typeset::regular(13.0), palette.text);
            }
        }
    }

    /// Two whole numbers side by side. One that is typed beyond `limits` is refused.
    fn pair_ui(
        &mut self,
        ui: &mut Ui,
        names: [String; 2],
        between: &str,
        mut pair: [u32; 2],
        limits: [u32; 2],
    ) -> [u32; 2] {
        let [least, most] = limits;
        // A size is read as 1280 × 720 in any language, and time runs as it does on the timeline.
        let row = vec2(OPTIONS_WIDTH, widgets::target(ui, 24.0));
        ui.allocate_ui_with_layout(row, egui::Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for (index, (name, whole)) in names.iter().zip(&mut pair).enumerate() {
                if index == 1 {
                    let (gap, _) = ui.allocate_exact_size(vec2(32.0, 24.0), Sense::hover());
                    let (font, color) = (typeset::regular(13.0), Palette::of(ui.ctx()).muted);
                    widgets::paint_text(ui, gap.center(), egui::Align2::CENTER_CENTER, between, font, color);
                }
                match widgets::number_ui(ui, name, *whole as f32, 1.0, "", OPTIONS_WIDTH / 2.0 - 16.0) {
                    Some(Ok(typed)) if (least as f32..=most as f32).contains(&typed) => *whole = typed.round() as u32,
                    Some(Ok(_)) => {
                        self.trouble = Some(crate::msg!("export-beyond", name = name, least = least, most = most))
                    }
                    Some(Err(trouble)) => self.trouble = Some(trouble),
                    None => {}
                }
            }
        });
        pair
    }
}
