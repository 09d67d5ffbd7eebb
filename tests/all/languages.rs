//! Indonesian and Arabic: switching, reading order, typing, and the checks on a translation.

use std::{fs, io, path::Path};

use egui::{Key, accesskit::Role, vec2};
use egui_kittest::kittest::Queryable as _;
use sudut::{
    files::Folder,
    lesson::{Lesson, Source},
    msg,
    sandbox::progress::Store,
    text::{Language, direction, flow::Paragraph, markdown, math, number, strings},
    tr,
};

use crate::{
    command_line::{json_in, printed, refusal, sudut},
    support::{Window, at_challenge, at_step, lesson, open, replace},
};

#[test]
fn a_locale_names_its_language() {
    let languages = ["id_ID.UTF-8", "ar-EG", "EN", "in-ID", "is-IS", "C", ""].map(Language::of_locale);
    let [en, id, ar] = Language::ALL.map(Some);
    assert_eq!(languages, [id, ar, en, id, None, None, None]);
}

#[test]
fn a_message_and_those_inside_it_are_worded_when_shown() {
    let refused = msg!("cannot-open", path = "a.png", cause = io::Error::from(io::ErrorKind::PermissionDenied));
    let message = msg!("progress-not-saved", cause = refused);
    assert!(message.to_string().ends_with("Cannot read a.png: you do not have permission."));
    assert!(Language::Id.during(|| message.to_string()).ends_with("membaca a.png: kamu tidak punya izin."));
}

#[test]
fn an_arabic_count_picks_its_plural() {
    let faces = [1, 2, 6, 20, 100].map(|count| Language::Ar.during(|| tr!("shading-sites-flat", count = count)));
    let counted = faces.each_ref().map(|words| words.trim_start_matches("تعمل عند "));
    assert_eq!(counted, ["وجه واحد", "وجهين", "6 أوجه", "20 وجهًا", "100 وجه"]);
}

#[test]
fn the_built_in_strings_agree_and_the_check_finds_each_way_not_to() {
    assert_eq!(strings::check().iter().map(ToString::to_string).collect::<Vec<_>>(), [""; 0]);
    let english = [("a.ftl", "one = { $n } things\ntwo = Two\nthree = Three\n"), ("b.ftl", "four = Four\n")];
    let translated = [("a.ftl", "one = { $m } benda\nthree = 三\nfive = Lima\nsix = { oops\n")];
    let faults: Vec<String> =
        strings::compare(&english, Language::Id, &translated).iter().map(ToString::to_string).collect();
    for wanted in ["1: `one` lacks `$n`", "`one` has `$m`", "`two` is in", "U+4E09", "3: `five`", "4: This is not"] {
        assert!(faults.iter().any(|fault| fault.contains(wanted)), "{wanted}: {faults:#?}");
    }
    assert!(faults.iter().all(|fault| !fault.contains("four")));
}

#[test]
fn every_lesson_and_every_string_is_in_every_language() {
    for language in [Language::Id, Language::Ar] {
        assert_eq!(sudut::text::strings::untranslated_files(language), [""; 0]);
    }
    for lesson in crate::support::LESSONS.iter() {
        assert_eq!(lesson.prose.languages().count(), 3, "{} needs en.md, id.md and ar.md", lesson.id);
    }
}

#[test]
fn a_number_is_read_in_any_digits_and_never_guessed() {
    let good = [("2,5", 2.5), ("٢٫٥", 2.5), ("-۱۲", -12.0), ("0,707", 0.707), ("١،٥°", 1.5), ("1٫414", 1.414)];
    for (typed, wanted) in good {
        assert_eq!(number::read(typed), Ok(wanted), "{typed}");
    }
    for typed in ["1,000", "-12,500", "١٬٠٠٠", "1,000,000", "1.000,5", "1 000", ","] {
        assert!(number::read(typed).is_err(), "{typed}");
    }
    assert!(number::read("1,250").unwrap_err().to_string().contains("`1250` or `1.25`"));
    assert!(Language::Id.during(|| number::read("1.000").is_err() && number::read("1.414") == Ok(1.414)));
    assert_eq!(Language::Id.during(|| number::read("1,414")), Ok(1.414));
}

/// One row as the eye meets it from the left, with each Arabic word as `@`. Backticks mark code.
fn from_the_left(marked: &str) -> String {
    let (mut text, mut span_ends, mut literal) = (String::new(), Vec::new(), Vec::new());
    for (index, span) in marked.split('`').enumerate() {
        literal.extend((index % 2 == 1).then_some(text.len()..text.len() + span.len()));
        text += span;
        span_ends.push(text.len());
    }
    let paragraph = Paragraph { text: &text, span_ends: &span_ends, literal: &literal, from_right: true };
    let pieces = paragraph.flow(f32::INFINITY, |_, _| 1.0).pieces;
    let shown = pieces.iter().map(|piece| piece.shown(&text));
    shown.map(|piece| if direction::has_right_to_left(&piece) { "@".into() } else { piece }).collect()
}

#[test]
fn maths_and_code_stay_whole_in_an_arabic_sentence() {
    for (sentence, seen) in [
        ("الشاشة 640 × 480.", ".640 × 480 @"),
        ("بين −2.5° و1", "1@ −2.5° @"),
        ("المتجه (3, −4) هنا", "@ (3, −4) @"),
        ("الزاوية `−45`°.", ".−45° @"),
        ("أضف `let a = f(b);` هنا", "@ let a = f(b); @"),
        ("اكتب `x`. `acos` دالة", "@ acos .x @"),
        ("طول `a` `5`", "5 a @"),
        ("العرض (F5)", "(F5) @"),
        ("الطول (نحو 5) هنا", "@ (5 @) @"),
        ("السطر 3: `x` خطأ", "@ x :3 @"),
        ("العدد ١٢ هنا", "@ ١٢ @"),
    ] {
        assert_eq!(from_the_left(sentence), seen, "{sentence}");
    }
}

#[test]
fn a_browser_is_told_the_same_order() {
    let sections = markdown::parse("# x\n`a` بين −1 و`=angle`°.");
    let marked = markdown::plain_text(&direction::with_marks(sections[0].blocks[0].spans()));
    assert_eq!(marked.replace('\u{2066}', "<").replace('\u{2069}', ">"), "\u{200f}<a> بين <−1> و<angle°>.");
}

#[test]
fn arabic_in_a_formula_is_kept_as_whole_phrases_with_room_for_them() {
    let formula = math::layout_measured(r"\frac{\text{طول الظل 2}}{x} = \text{ جتا}", |_| 5.0).unwrap();
    let phrases = formula.parts.iter().filter_map(|(part, _)| match part {
        math::Part::Words { text, .. } => Some(text.as_str()),
        _ => None,
    });
    assert_eq!(phrases.collect::<Vec<_>>(), ["طول الظل 2", "جتا"]);
    assert!(formula.width > 10.0);
}

#[test]
fn switching_language_keeps_the_state_and_is_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let reopen = || Window::with_store([1440.0, 1000.0], Store::open(folder.path().to_owned(), || ()));
    let mut sandbox = at_step("vector-angle", "free-play");
    replace(&mut sandbox, "a.x * b.x", "b.x * a.x");
    sandbox.set("a", glam::Vec2::ZERO.into()).unwrap();
    Language::En.during(|| {
        let mut window = reopen();
        window.show(sandbox);
        let before = window.sandbox().snapshot().unwrap();
        assert!(window.sandbox().picture(None).drawing.notices[0].contains("undefined"));
        window.click("Language");
        window.click("العربية");
        assert!(window.says("لعب حر") && window.says("جرّب بنفسك") && !window.says("Try it"));
        assert!(window.sandbox().picture(None).drawing.notices[0].contains("غير معرّفة"));
        assert_eq!(window.sandbox().snapshot().unwrap(), before);
    });
    assert!(Language::En.during(|| reopen().says("رياضيات الألعاب")));
}

#[test]
fn terms_and_search_follow_the_language() {
    let (cannon, angle) = (lesson("cannon"), lesson("vector-angle"));
    assert_eq!(Language::Id.during(|| &cannon.term("dot-product").unwrap().definition.title), "Perkalian titik");
    Language::Ar.during(|| {
        assert_eq!(angle.search("ضرب قياسى"), Some(sudut::lesson::Found::Teaches("الضرب القياسي")));
        assert!(angle.search("المركبات").is_some() && angle.search("مصفوفة").is_none());
    });
}

#[test]
fn an_arabic_name_is_typed_walked_through_and_deleted() {
    let mut window = Window::with_store([1440.0, 1000.0], Store::default());
    let label = tr!("search-lessons");
    let field = window.rect(Role::TextInput, &label);
    let typed = |window: &Window| window.0.get_by_role_and_label(Role::TextInput, &label).value().unwrap_or_default();
    window.click_at(field.center());
    window.type_text("علاء محمّد");
    window.press(Key::Backspace);
    assert_eq!(typed(&window), "علاء محمّ");
    // The name starts on the right.
    window.click_at(field.right_center() - vec2(5.0, 0.0));
    window.press(Key::ArrowLeft);
    window.type_text("ب");
    window.press(Key::Delete);
    assert_eq!(typed(&window), "عباء محمّ");
    window.press(Key::End);
    (0..9).for_each(|_| window.press(Key::Backspace));
    assert_eq!(typed(&window), "");
}

#[test]
fn an_arabic_comment_is_edited_a_letter_at_a_time() {
    let mut window = Window::showing(open("vector-angle"));
    let before = window.sandbox().draft().text.clone();
    window.0.get_by_role(Role::MultilineTextInput).focus();
    window.settle();
    window.type_text(" // لا زاوية 45 هنا");
    (0..4).for_each(|_| window.press(Key::Backspace));
    assert_eq!(window.sandbox().draft().text, before + " // لا زاوية 45");
    assert!(window.sandbox().draft().problem.is_none());
}

#[test]
fn a_field_and_a_guess_take_arabic_digits_and_a_decimal_comma() {
    let mut window = Window::showing(open("cannon"));
    for (typed, wanted) in [("١٢٫٥", 12.5), ("7,25", 7.25), ("1,000", 7.25)] {
        window.click_at(window.rect(Role::SpinButton, "Turn step").center());
        window.type_text(typed);
        window.press(Key::Enter);
        assert_eq!(window.values().number("turn_deg"), wanted);
    }
    assert!(window.says("could be read two ways"));
    window.show(at_challenge("vector-angle", "work-it-out"));
    window.click_at(window.rect(Role::TextInput, "your guess").center());
    window.type_text("-٣,٥");
    assert_eq!(window.sandbox().attempt().unwrap().guess, Some((-3.5).into()));
}

fn copy_of_vector_angle(prose: &[&str]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in ["lesson.toml", "rule.wgsl"].iter().chain(prose) {
        let original = Path::new(env!("CARGO_MANIFEST_DIR")).join("lessons/vector-angle").join(file);
        fs::copy(original, folder.path().join(file)).unwrap();
    }
    folder
}

#[test]
fn commands_are_in_english_unless_asked() {
    let folder = std::env::temp_dir();
    let in_locale = sudut(&folder, "list").env("LC_ALL", "id_ID.UTF-8").env("LANGUAGE", "id").output().unwrap();
    assert!(String::from_utf8(in_locale.stdout).unwrap().contains("Vector angle"));
    assert!(printed(&folder, "--lang id list").contains("Sudut antara dua vektor"));
    assert!(refusal(sudut(&folder, "run canon --lang=ar")).contains("ليس هناك درس"));
    let lessons = json_in(&folder, "list --json");
    let angle = lessons.as_array().unwrap().iter().find(|lesson| lesson["id"] == "vector-angle").unwrap();
    assert_eq!(angle["languages"], serde_json::json!(["en", "id", "ar"]));
}

#[test]
fn a_lesson_needs_only_one_language_and_a_pack_carries_all_that_it_has() {
    let folder = copy_of_vector_angle(&["ar.md"]);
    assert!(printed(folder.path(), "check .").contains(": ok"));
    let folder = copy_of_vector_angle(&["id.md", "ar.md"]);
    printed(folder.path(), "pack . --out pack.sudut");
    let pack = fs::read(folder.path().join("pack.sudut")).unwrap();
    let pack = sudut::sandbox::document::Document::from_bytes(Path::new("pack.sudut"), &pack).unwrap();
    let titles = Language::ALL.map(|language| language.during(|| pack.lessons[0].title()));
    assert_eq!(titles, ["Sudut antara dua vektor", "Sudut antara dua vektor", "الزاوية بين متجهين"]);
    assert!(refusal(sudut(copy_of_vector_angle(&[]).path(), "check .")).contains("has none of them"));
}

#[test]
fn the_check_finds_what_a_translation_lost_or_gained() {
    for (old, new, wanted) in [
        ("{#the-sum}", "{#the-total}", "`{#the-sum}` is in en.md"),
        ("{#the-sum}", "{#the-total}", "`{#the-total}` is here twice, or is not in en.md"),
        ("`=signed_angle_deg`", "90", "lacks `=signed_angle_deg`"),
        (r"\val{shadow}", "2", r"lacks `\val{shadow}`"),
        ("[proyeksi](?projection)", "proyeksi", "lacks `(?projection)`"),
        ("(#cross)", "(#dot)", "has `(#dot)`"),
        ("- left:", "- lift:", "`left` is in en.md"),
        ("bayangan {shadow}", "bayangan", "lacks `{shadow}`"),
        ("Main bebas", "Main 🎮", "U+1F3AE"),
        (r"\theta", r"\teta", "cannot be typeset"),
    ] {
        let folder = copy_of_vector_angle(&["en.md", "id.md"]);
        let path = folder.path().join("id.md");
        fs::write(&path, fs::read_to_string(&path).unwrap().replace(old, new)).unwrap();
        let said = refusal(sudut(folder.path(), "check ."));
        assert!(said.lines().any(|line| line.contains("id.md:") && line.contains(wanted)), "{wanted}: {said}");
    }
}

#[test]
fn a_slip_in_toml_is_put_in_the_authors_language() {
    for (line, wanted) in [
        ("order = 1\norder = 2", "parser-twice"),
        ("chapter = angles", "parser-needs-quotes"),
        ("chapter =", "parser-needs-quotes"),
        ("chapter = \"angles", "parser-open-quote"),
        ("overlays = [\"a\" \"b\"]", "parser-needs-comma"),
        ("[steps", "parser-open-bracket"),
        ("chapter", "parser-needs-equals"),
        ("order = \"one\"", "object-wants-whole"),
        ("overlays = 3", "parser-wants-list"),
    ] {
        let folder = copy_of_vector_angle(&["id.md"]);
        fs::write(folder.path().join("lesson.toml"), format!("format = 1\n{line}\n")).unwrap();
        let said = refusal(sudut(folder.path(), "check . --lang id"));
        assert!(said.contains(&Language::Id.during(|| tr!(wanted))), "{line}: {said}");
    }
}

#[test]
fn a_field_and_a_guess_take_a_sum() {
    let good = [
        ("80*1.5", 120.0),
        ("1/2", 0.5),
        ("PI/2", std::f32::consts::FRAC_PI_2),
        ("2 × π", std::f32::consts::TAU),
        ("−(1,5 + ٢) ÷ 7", -0.5),
        ("5--3", 8.0),
        ("30° + 15°", 45.0),
        ("10 * cos(60°)", 5.0),
        ("pow(2,3) + sqrt(16)", 12.0),
    ];
    for (typed, wanted) in good {
        crate::support::assert_near(sudut::rule::work_out(typed).expect(typed), wanted, 1e-5);
    }
    for typed in ["", "80*", "1/0", "2^3", "1//2", "1 000", "1,000*2", "speed", "vec2(1, 2)", "true", "1); let a = (2"]
    {
        assert!(sudut::rule::work_out(typed).is_err(), "{typed}");
    }

    let mut window = Window::showing(open("cannon"));
    window.click_at(window.rect(Role::SpinButton, "Turn step").center());
    window.type_text("360/16");
    window.press(Key::Enter);
    assert_eq!(window.values().number("turn_deg"), 22.5);
    window.show(at_challenge("vector-angle", "work-it-out"));
    window.click_at(window.rect(Role::TextInput, "your guess").center());
    window.type_text("81*");
    assert!(!window.says("is not a number"));
    window.type_text("1.5");
    assert!(window.says("= 121.5") && window.sandbox().attempt().unwrap().guess == Some(121.5.into()));
}

#[test]
fn no_lesson_calls_a_mark_yellow_since_the_light_theme_shows_it_as_brown() {
    for lesson in crate::support::LESSONS.iter() {
        for (file, yellow) in [("en.md", "yellow"), ("id.md", "kuning"), ("ar.md", "أصفر"), ("ar.md", "صفراء")]
        {
            let prose = lesson.source.read(file).unwrap().to_lowercase();
            assert!(!prose.contains(yellow), "{}/{file}: point at it with [words](#name)", lesson.id);
        }
    }
}

#[test]
fn a_gallery_card_grows_to_hold_a_long_summary() {
    let height = |summary: &str| {
        let folder = copy_of_vector_angle(&["en.md"]);
        let prose = folder.path().join("en.md");
        let text = fs::read_to_string(&prose).unwrap();
        fs::write(prose, text.replacen(&lesson("vector-angle").summary(), summary, 1)).unwrap();
        let lesson = Lesson::load(Source(Folder::Disk(folder.path().into()))).unwrap();
        let title = lesson.title().to_owned();
        let harness = egui_kittest::Harness::builder().with_size([1280.0, 720.0]);
        let app = |ctx: &egui::Context| sudut::app::App::new(ctx, vec![lesson], Default::default());
        let mut window = Window(harness.build_eframe(|context| app(&context.egui_ctx)));
        window.settle();
        window.rect(Role::Link, &title).height()
    };
    assert_eq!(height("Short."), height("Short too."));
    assert!(height(&"A summary that goes on. ".repeat(12)) >= height("Short.") + 19.0);
}
