//! Exported files, read back by programs that had no part in writing them.

use std::{
    fs,
    io::Cursor,
    path::Path,
    process::Command,
    sync::{Arc, Mutex, mpsc},
};

use base64::{Engine as _, prelude::BASE64_STANDARD};
use egui::{Theme, accesskit::Toggled};
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use image::{AnimationDecoder as _, RgbaImage, codecs::gif::GifDecoder};
use sudut::{
    app::{Desk, Post},
    export::{self, Format, Options, table},
    lesson::{Lesson, Source, format::Task},
    render::headless::Gpu,
    rule::Name,
    sandbox::Sandbox,
    sim::Keys,
};

use crate::{
    command_line::{printed, refusal, sudut},
    support::{LESSONS, Window, at_challenge, at_step, open, values},
};

const SIZE: [u32; 2] = [960, 540];

fn options() -> Options {
    Options { size: SIZE, ..Options::default() }
}

fn exported(format: Format, sandbox: &mut Sandbox, options: &Options, device: Option<&Gpu>) -> Vec<u8> {
    let gpu = device.map(|device| Gpu::beside(&device.0));
    export::start(format, sandbox, options, gpu).unwrap().finish(|_| {}).unwrap()
}

fn text(format: Format, sandbox: &mut Sandbox, options: &Options) -> String {
    String::from_utf8(exported(format, sandbox, options, None)).unwrap()
}

fn decoded(png: &[u8]) -> RgbaImage {
    image::load_from_memory(png).unwrap().into_rgba8()
}

/// The mean difference of a channel, and the share of 4 × 4 blocks whose mean colours are more than 32 levels apart.
/// Renderers smooth an edge differently, which a block forgives. A missing line or a wrong letter it does not.
fn difference(ours: &RgbaImage, theirs: &RgbaImage) -> (f32, f32) {
    assert_eq!(ours.dimensions(), theirs.dimensions());
    let (width, height) = ours.dimensions();
    let mut blocks = vec![[0; 3]; (width.div_ceil(4) * height.div_ceil(4)) as usize];
    let mut total = 0;
    for ((x, y, ours), theirs) in ours.enumerate_pixels().zip(theirs.pixels()) {
        for (channel, sum) in blocks[(y / 4 * width.div_ceil(4) + x / 4) as usize].iter_mut().enumerate() {
            *sum += i32::from(ours[channel]) - i32::from(theirs[channel]);
            total += u64::from(ours[channel].abs_diff(theirs[channel]));
        }
    }
    let wrong = blocks.iter().filter(|sums| sums.iter().any(|sum| sum.abs() > 32 * 16)).count();
    (total as f32 / (3 * width * height) as f32, wrong as f32 / blocks.len() as f32)
}

fn is_alike((mean, wrong): (f32, f32)) -> bool {
    mean <= 1.5 && wrong <= 0.0005
}

fn rasterised(svg: &[u8]) -> RgbaImage {
    let file = tempfile::NamedTempFile::with_suffix(".svg").unwrap();
    fs::write(&file, svg).unwrap();
    let output = Command::new("rsvg-convert").arg(file.path()).output().expect("librsvg2-bin is installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    decoded(&output.stdout)
}

fn svg_against_png(sandbox: &mut Sandbox, options: &Options, gpu: &Gpu) -> (f32, f32) {
    let [png, svg] = [Format::Png, Format::Svg].map(|format| exported(format, sandbox, options, Some(gpu)));
    difference(&decoded(&png), &rasterised(&svg))
}

#[test]
#[ignore = "needs a graphics driver and rsvg-convert"]
fn librsvg_draws_every_lessons_svg_as_the_png_is() {
    let (gpu, mut unlike) = (Gpu::open().unwrap(), Vec::new());
    for lesson in LESSONS.iter() {
        let states = [(Sandbox::new(lesson.clone()), Theme::Dark), (Sandbox::cover(lesson.clone()), Theme::Light)];
        for (mut sandbox, theme) in states {
            let found = svg_against_png(&mut sandbox, &Options { theme, ..options() }, &gpu);
            println!("{} {theme:?} {found:?}", lesson.id);
            unlike.extend((!is_alike(found)).then_some((&lesson.id, theme, found)));
        }
    }
    assert_eq!(unlike, []);
}

#[test]
#[ignore = "needs a graphics driver and rsvg-convert"]
fn a_sprites_tint_wrap_and_shear_survive_and_the_comparison_would_notice_if_not() {
    let (gpu, lesson) = (Gpu::open().unwrap(), crate::support::lesson("sprite-uv"));
    let plain = decoded(&exported(Format::Png, &mut open("sprite-uv"), &options(), Some(&gpu)));
    for settings in SPRITE_SETTINGS {
        let mut sandbox = open("sprite-uv");
        for (name, typed) in settings.split(' ').filter_map(|setting| setting.split_once('=')) {
            sandbox.set(name, lesson.param(name).unwrap().parse(name, typed).unwrap()).unwrap();
        }
        let found = svg_against_png(&mut sandbox, &options(), &gpu);
        assert!(is_alike(found), "{settings}: {found:?}");
        let svg = rasterised(&exported(Format::Svg, &mut sandbox, &options(), Some(&gpu)));
        assert!(!is_alike(difference(&plain, &svg)), "{settings} changes nothing");
    }
}

const SPRITE_SETTINGS: [&str; 5] = [
    "tint_0=1,0,0 tint_1=1,0,0 tint_2=1,0,0 tint_3=1,0,0",
    "tint_0=1,0,0 tint_3=0,0,1",
    "tiles=3,-2 scroll=0.3,0.1",
    "image=checker crop_from=0.25,0.25 flip=true",
    "vertex_drag=0,0,90,-40,0,0,0,0 uv_drag=0,0,0,0,-0.3,0.2,0,0",
];

/// A copy of a built-in lesson, with other words for one label.
fn labelled(folder: &Path, words: &str) -> Sandbox {
    for file in ["lesson.toml", "rule.wgsl", "en.md"] {
        let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("lessons/vector-angle").join(file));
        fs::write(folder.join(file), text.unwrap().replace("- left: left of a", &format!("- left: {words}"))).unwrap();
    }
    let mut sandbox = Sandbox::new(Lesson::load(Source::in_folder(folder).unwrap().remove(0)).unwrap());
    sandbox.switch_overlay("sides", true).unwrap();
    sandbox
}

const ARABIC: &str = "الزاوية 45 درجة بين السهمين";

#[test]
fn an_svg_is_all_vector_needs_no_font_and_keeps_words_as_words() {
    let folder = tempfile::tempdir().unwrap();
    for (words, label) in [(ARABIC, ARABIC), ("x \"y\" & a < b", "x &quot;y&quot; &amp; a &lt; b")] {
        let svg = text(Format::Svg, &mut labelled(folder.path(), words), &options());
        assert!(svg.contains(&format!("aria-label=\"{label}\"")), "{words}");
        assert!(!svg.contains("<image") && !svg.contains("<text") && !svg.contains("font"));
        let tree = resvg::usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).unwrap();
        assert_eq!([tree.size().width(), tree.size().height()], SIZE.map(|side| side as f32));
    }
}

#[test]
#[ignore = "needs a graphics driver and rsvg-convert"]
fn arabic_is_joined_and_ordered_in_an_svg_as_on_the_screen() {
    let (gpu, folder) = (Gpu::open().unwrap(), tempfile::tempdir().unwrap());
    let large = Options { size: [3000, 1640], ..options() };
    let found = svg_against_png(&mut labelled(folder.path(), ARABIC), &large, &gpu);
    // The label is a small part of the picture, so hardly a block of it may differ.
    assert!(found.1 < 0.0001, "{found:?}");
}

/// The cannon after so many ticks, with a key held for some of them.
fn played(ticks: u32) -> Sandbox {
    let mut sandbox = open("cannon");
    for tick in 1..=ticks {
        sandbox.hold(if (10..40).contains(&tick) { Keys::ARROWS[0] } else { Keys::default() });
        sandbox.run(1);
    }
    sandbox
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_gif_replays_the_input_at_true_speed_and_loops() {
    let gpu = Gpu::open().unwrap();
    for frame_rate in export::FRAME_RATES {
        let options = Options { size: [480, 270], ticks: 6..=66, frame_rate, ..options() };
        let gif = exported(Format::Gif, &mut played(45), &options, Some(&gpu));
        assert!(gif.windows(16).any(|bytes| bytes == b"NETSCAPE2.0\x03\x01\0\0\0"), "it loops for ever");
        let mut milliseconds = 0;
        for frame in GifDecoder::new(Cursor::new(gif)).unwrap().into_frames().collect_frames().unwrap() {
            let tick = 6 + (milliseconds * 60 + 500) / 1000;
            let png = decoded(&exported(Format::Png, &mut played(tick), &options, Some(&gpu)));
            let (mean, wrong) = difference(&png, frame.buffer());
            assert!(mean < 0.5 && wrong == 0.0, "tick {tick}: {mean} {wrong}");
            milliseconds += std::time::Duration::from(frame.delay()).as_millis() as u32;
        }
        assert_eq!(milliseconds, 1000);
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_gif_of_a_still_scene_is_one_long_frame() {
    let options = Options { size: [320, 180], ticks: 0..=30, ..options() };
    let gif = exported(Format::Gif, &mut open("vector-angle"), &options, Some(&Gpu::open().unwrap()));
    let frames = GifDecoder::new(Cursor::new(gif)).unwrap().into_frames().collect_frames().unwrap();
    assert_eq!(frames.iter().map(|frame| frame.delay().numer_denom_ms()).collect::<Vec<_>>(), [(500, 1)]);
}

#[test]
fn each_row_of_a_csv_is_what_a_run_to_that_tick_reads_even_past_the_recording() {
    let csv = text(Format::Csv, &mut played(45), &Options { ticks: 5..=60, ..options() });
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let header = reader.headers().unwrap().clone();
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 56);
    for (tick, row) in (5..).zip(rows) {
        for (name, cell) in table::cells(&values(&played(tick))) {
            assert_eq!(row[header.iter().position(|column| column == name).unwrap()], cell, "{name} at {tick}");
        }
    }
}

#[test]
fn a_spreadsheet_gets_text_as_text() {
    let cells = ["=1+1", " @x", "-2", "Budi", "ليلى, \"ن\""].map(table::text_cell);
    assert_eq!(table::csv([cells]), "\u{feff}'=1+1,' @x,'-2,Budi,\"ليلى, \"\"ن\"\"\"\n".as_bytes());
    assert_eq!(table::csv([["a", "b"]]), b"a,b\n");
}

/// A page's words, with those in its pictures and formulas, and with no spaces or markup.
fn words_of(html: &str) -> String {
    let pictures = html.split("data:image/svg+xml;base64,").skip(1).map(|rest| rest.split('"').next().unwrap());
    let pictures = pictures.map(|data| String::from_utf8(BASE64_STANDARD.decode(data).unwrap()).unwrap());
    let labels: String = (pictures.collect::<String>().split("aria-label=\"").skip(1))
        .map(|rest| rest.split('"').next().unwrap().to_owned() + "|")
        .collect();
    let body = html.split_once("<body>").unwrap().1;
    let prose: String = body.split('<').filter_map(|rest| Some(rest.split_once('>')?.1)).collect();
    squeezed(&(prose + &labels).replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&"))
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

#[test]
fn the_key_has_the_answer_and_the_worksheet_only_the_question() {
    let [sheet, key] = [Format::Worksheet, Format::AnswerKey]
        .map(|format| text(format, &mut at_challenge("vector-angle", "work-it-out"), &options()));
    assert!(!sheet.contains("src=\"http") && !sheet.contains("<link") && !sheet.contains("<script"));
    let (sheet, key) = (words_of(&sheet), words_of(&key));
    assert!(sheet.contains("ais(3,−2)andbis(4,3)") && sheet.contains("a.x*b.x+___"));
    // 3 × 4 − 2 × 3, the quarter turn of (4, 2), and the two pieces of code.
    for answer in ["a·b=6|", "(−2,4)", "a.y*b.y", "length(a)*length(b)"] {
        assert!(key.contains(answer) && !sheet.contains(answer), "{answer}");
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn every_lesson_prints_and_no_listing_gives_away_another_questions_code() {
    let gpu = Gpu::open().unwrap();
    for lesson in LESSONS.iter() {
        let [sheet, key] = [Format::Worksheet, Format::AnswerKey].map(|format| {
            String::from_utf8(exported(format, &mut Sandbox::new(lesson.clone()), &options(), Some(&gpu))).unwrap()
        });
        let listings = sheet.split("<pre class=listing>").skip(1).map(|rest| rest.split("</pre>").next().unwrap());
        let listings = words_of(&format!("<body>{}", listings.collect::<String>()));
        let (sheet, key) = (words_of(&sheet), words_of(&key));
        for (id, challenge) in &lesson.spec.challenges {
            let title = squeezed(&lesson.prose.section(id).title);
            assert!(sheet.contains(&title) && key.contains(&title), "{id}");
            if let (Task::Code(_), Some(patch)) = (&challenge.task, &challenge.setup.patch) {
                let answer = squeezed(&patch.find);
                assert!(key.contains(&answer), "{id}");
                assert!(!listings.contains(&answer) || squeezed(&patch.replace).contains(&answer), "{id} leaks");
            }
        }
    }
}

#[test]
fn questions_on_the_same_lines_of_code_do_not_answer_each_other() {
    let sheet = words_of(&text(Format::Worksheet, &mut open("rotation"), &options()));
    assert!(sheet.contains("letoffset=corners[i];") && sheet.contains("lety=___;"));
    assert!(!sheet.contains("corners[i]-pivot") && !sheet.contains("offset.x*sine+offset.y*cosine"));
}

#[test]
fn the_commands_write_their_files_and_refuse_the_wrong_names() {
    let folder = tempfile::tempdir().unwrap();
    printed(folder.path(), "worksheet vector-angle --out week.html");
    printed(folder.path(), "render vector-angle --out figure.SVG");
    for (arguments, cause) in [
        ("worksheet vector-angle --out a.pdf", "`.html`"),
        ("render vector-angle --window --out a.svg", "--window"),
        ("render vector-angle --out a.gif --ticks 5 --from 9", "comes after"),
        ("render vector-angle --out a.gif --fps 7", "20, 30"),
    ] {
        assert!(refusal(sudut(folder.path(), arguments)).contains(cause), "{arguments}");
    }
    let mut files: Vec<_> = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name()).collect();
    files.retain(|name| Path::new(name).extension().is_some());
    files.sort();
    assert_eq!(files, ["figure.SVG", "week-key.html", "week.html"]);
}

#[test]
fn a_links_csv_runs_from_tick_0_through_its_recorded_input() {
    let (folder, state) = (tempfile::tempdir().unwrap(), "cannon --ticks 20 --key Left@5..12 --set turn_deg=2");
    let link = printed(folder.path(), &format!("share {state}"));
    let csv = printed(folder.path(), &format!("run {link} --csv"));
    assert_eq!(csv.lines().count(), 22);
    assert_eq!(csv, printed(folder.path(), &format!("run {state} --csv")));
}

struct Tray(mpsc::Sender<(String, Vec<u8>)>);

impl Desk for Tray {
    fn save(&self, name: String, bytes: Vec<u8>, _: Post) {
        self.0.send((name, bytes)).unwrap();
    }

    fn pick(&self, _: Vec<&'static str>, _: Option<Name>, _: Post) {}
}

/// The window with its Export dialog open, and the files that it saves.
fn exporting(sandbox: Sandbox) -> (Window, mpsc::Receiver<(String, Vec<u8>)>) {
    let (mut window, (tray, saved)) = (Window::showing(sandbox), mpsc::channel());
    window.0.state_mut().desk = Box::new(Tray(tray));
    window.click("More");
    window.click("Export…");
    (window, saved)
}

fn until_saved(window: &mut Window, saved: &mpsc::Receiver<(String, Vec<u8>)>) -> (String, Vec<u8>) {
    while window.says("Exporting") {
        window.settle();
    }
    saved.try_recv().unwrap()
}

#[test]
fn the_dialog_saves_the_recording_as_csv_and_leaves_the_scene_alone() {
    let (mut window, saved) = exporting(played(45));
    window.click("CSV");
    window.click("Save cannon.csv");
    let expected = exported(Format::Csv, &mut played(45), &Options { ticks: 0..=45, ..options() }, None);
    assert_eq!(until_saved(&mut window, &saved), ("cannon.csv".to_owned(), expected));
    assert_eq!(window.values(), values(&played(45)));

    window.click("PNG");
    window.click("Save cannon.png");
    assert!(window.says("graphics driver") && saved.try_recv().is_err());
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_dialog_makes_a_gif_over_several_frames_and_can_be_cancelled() {
    let ((mut window, saved), gpu) = (exporting(played(45)), Gpu::open().unwrap());
    window.0.state_mut().gpu = Some(gpu.0.clone());
    for label in ["GIF", "640 × 360", "Light", "Save cannon.gif", "Cancel"] {
        window.click(label);
    }
    assert!(!window.says("Exporting") && saved.try_recv().is_err());
    window.click("Save cannon.gif");
    let chosen = Options { size: [640, 360], theme: Theme::Light, ticks: 0..=45, ..options() };
    assert!(until_saved(&mut window, &saved).1 == exported(Format::Gif, &mut played(45), &chosen, Some(&gpu)));
}

#[test]
fn a_figure_is_named_after_its_page_or_its_slide_and_a_worksheet_after_its_lesson() {
    let (mut window, _saved) = exporting(at_step("cannon", "which-way"));
    assert!(window.says("Save cannon-which-way.png"));
    window.click("Worksheet");
    assert!(window.says("Save cannon.html"));
    ["SVG", "Close", "More", "Playlist", "Add this scene"].into_iter().for_each(|label| window.click(label));
    window.fill_in("Name of the scene", "Left, or right?");
    ["More", "Export…"].into_iter().for_each(|label| window.click(label));
    assert!(window.says("Save cannon-Left-or-right.svg"));
}

#[test]
fn the_colours_follow_the_window_until_they_are_chosen() {
    let (mut window, _saved) = exporting(open("cannon"));
    let reopened_in = |window: &mut Window, theme: Theme| {
        window.click("Close");
        window.0.ctx.set_theme(theme);
        ["More", "Export…"].into_iter().for_each(|label| window.click(label));
        let is_on = |look: &&str| window.0.get_by_label(look).accesskit_node().toggled() == Some(Toggled::True);
        ["Dark", "Light", "Projector"].into_iter().find(is_on)
    };
    assert_eq!(reopened_in(&mut window, Theme::Light), Some("Light"));
    assert_eq!(reopened_in(&mut window, Theme::Dark), Some("Dark"));
    window.click("Projector");
    assert_eq!(reopened_in(&mut window, Theme::Dark), Some("Projector"));
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_worksheets_preview_leaves_out_what_is_on_the_screen_as_the_worksheet_does() {
    let gpu = Gpu::open().unwrap();
    let preview = |sandbox: Sandbox, format: &str| {
        let (mut window, _saved) = exporting(sandbox);
        window.click(format);
        window.0.state_mut().gpu = Some(gpu.0.clone());
        let (kept, pictures) = (Arc::new(Mutex::new(Vec::new())), window.0.ctx.tex_manager());
        window.0.ctx.add_plugin(NewPictures(kept.clone()));
        let id = loop {
            window.0.step();
            if let Some((id, _)) = pictures.read().allocated().find(|(_, meta)| meta.name == "export preview") {
                break *id;
            }
        };
        kept.lock().unwrap().iter().find(|(other, _)| *other == id).unwrap().1.clone()
    };
    assert!(preview(at_step("cannon", "fire"), "PNG") != preview(at_step("cannon", "how-far"), "PNG"));
    assert!(preview(at_step("cannon", "fire"), "Worksheet") == preview(at_step("cannon", "how-far"), "Worksheet"));
}

/// Takes a copy of each picture on its way to the screen.
struct NewPictures(Arc<Mutex<Vec<(egui::TextureId, egui::ImageData)>>>);

impl egui::Plugin for NewPictures {
    fn debug_name(&self) -> &'static str {
        "new pictures"
    }

    fn output_hook(&mut self, _: &egui::Context, output: &mut egui::FullOutput) {
        for (id, deltas) in &output.textures_delta.set {
            self.0.lock().unwrap().extend(deltas.iter().map(|delta| (*id, delta.image.clone())));
        }
    }
}
