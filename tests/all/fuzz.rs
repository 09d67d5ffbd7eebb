//! Seeded mutations of good input, fed to each parser that we wrote. None may panic, and each refusal has words.
//!
//! `SUDUT_FUZZ_SECONDS=600 cargo test fuzz -- --nocapture` runs each for that long, and `SUDUT_SEED` picks other
//! cases. A failure prints its input.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
    sync::Arc,
    time::Instant,
};

use fastrand::Rng;
use sudut::{
    files::{Files, Folder},
    import::{Kind, Upload},
    lesson::{self, Lesson, Source},
    sandbox::{Sandbox, Snapshot, document::Document, link},
    text::{Message, has_message},
};

use crate::{
    sharing::played,
    support::{LESSONS, lesson, open},
};

const ODD_NUMBERS: [&str; 14] =
    ["0", "-1", "1", "0.0", "-0.0", "1e9", "-1e38", "1e-40", "4294967295", "2147483647", "65536", "0,5", "nan", "inf"];
const ODD_TEXT: [&str; 16] = ["", "\"", "[", "]", "{", "}", "(", ")", "\n", "é", "سطر", "\\", "$", "`", "[]", "\"\""];

/// Words, numbers and single marks, with the spaces between them.
fn pieces(text: &str) -> Vec<&str> {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || !byte.is_ascii() || b"_.".contains(byte);
    text.as_bytes().chunk_by(|a, b| is_word(a) && is_word(b)).map(|piece| str::from_utf8(piece).unwrap()).collect()
}

/// Most changes swap like for like, so that many cases get past the syntax to what lies behind it.
fn mutated(text: &str, random: &mut Rng) -> String {
    let (original, mut changed) = (pieces(text), pieces(text));
    let is_number = |piece: &str| piece.starts_with(|first: char| first.is_ascii_digit());
    let is_name = |piece: &str| piece.starts_with(char::is_alphabetic);
    for _ in 0..random.usize(1..4) {
        let any = |random: &mut Rng, from: &[&str], wanted: fn(&str) -> bool| {
            (0..40).map(|_| random.usize(..from.len())).find(|&index| wanted(from[index])).unwrap_or(0)
        };
        let place = random.usize(..changed.len());
        let end = changed.len().min(place + random.usize(1..30));
        match random.u8(..10) {
            0..4 => {
                let place = any(random, &changed, is_number);
                changed[place] = random.choice(ODD_NUMBERS).unwrap();
            }
            4..7 => {
                let place = any(random, &changed, is_name);
                changed[place] = original[any(random, &original, is_name)];
            }
            7 => changed[place] = random.choice(ODD_TEXT).unwrap(),
            8 => changed[place..end].fill(""),
            _ => drop(changed.splice(place..place, changed[place..end].to_vec())),
        }
    }
    changed.concat()
}

/// `make` gives a case and its input, and `run` uses it as far as it is accepted.
fn fuzz<Case>(
    quick_cases: usize,
    make: impl Fn(&mut Rng) -> (Case, String),
    run: impl Fn(Case, &str) -> Result<(), Message>,
) {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    let (started, seconds) = (Instant::now(), number("SUDUT_FUZZ_SECONDS"));
    let (mut random, mut accepted, mut refused) = (Rng::with_seed(number("SUDUT_SEED").unwrap_or(8)), 0, 0);
    let mut panics = Vec::new();
    while seconds.map_or(accepted + refused < quick_cases, |seconds| started.elapsed().as_secs() < seconds)
        && panics.len() < 8
    {
        let (case, input) = make(&mut random);
        match catch_unwind(AssertUnwindSafe(|| run(case, &input))) {
            Ok(Ok(())) => accepted += 1,
            Ok(Err(refusal)) => {
                assert!(has_message(&refusal.id), "{refusal:?}");
                refused += 1;
            }
            Err(_) => panics.push(input),
        }
    }
    println!("{accepted} accepted, {refused} refused");
    assert!(panics.is_empty(), "{}", panics.join("\n=======\n"));
    assert!(accepted > 0 && refused > 0);
}

fn in_memory<const N: usize>(files: [(&str, &str); N]) -> Folder {
    let files: Files = files.into_iter().map(|(name, text)| (name.to_owned(), text.as_bytes().into())).collect();
    Folder::Memory { name: "fuzzed".to_owned(), files: Arc::new(files) }
}

fn play(sandbox: &mut Sandbox) -> Result<(), Message> {
    sandbox.run(3);
    let picture = sandbox.picture(None);
    sandbox.describe(&picture);
    sandbox.readouts().map(drop)
}

#[test]
fn object_files() {
    let tutorial = "0 -100 -700 100 -700 100 -500 -100 -500 2 10 0 6 7 7 0 0 2000 100 U010R020 0 2 F 30 0 1 0 1 50 0 0 0 0 0 0 900\n";
    let seeds = [
        ("a.txt", tutorial),
        ("a.toml", include_str!("../../assets/objects/parade.toml")),
        ("a.toml", include_str!("../../assets/objects/mission.toml")),
    ];
    let make = |random: &mut Rng| {
        let (name, text) = random.choice(seeds).unwrap();
        ((name, random.choice(["fighter", "shoot-em-up"]).unwrap()), mutated(text, random))
    };
    fuzz(200, make, |(name, id), text| {
        let (upload, lesson) = (Upload::open(Kind::Objects, &in_memory([(name, text)]), name)?, lesson(id));
        let (param, _) = lesson.spec.params.iter().find(|(_, param)| param.kind.file() == Some(Kind::Objects)).unwrap();
        let mut sandbox = open(id);
        sandbox.set_file(param, upload)?;
        sandbox.hold(sudut::sim::Keys::SPACE);
        sandbox.run(60);
        play(&mut sandbox)
    });
}

/// The checksum stops nearly every changed link, so half the cases change the state inside it instead.
#[test]
fn links_and_documents() {
    let mut random = Rng::with_seed(1);
    let seed = |lesson| {
        let mut sandbox = played(lesson, &mut random);
        sandbox.cameras = vec![sudut::draw::Camera { zoom: 2.0, ..Default::default() }];
        (link::write(&sandbox, "").unwrap(), serde_json::to_string(&sandbox.snapshot().unwrap()).unwrap())
    };
    let seeds: Vec<_> = LESSONS.iter().map(seed).collect();
    let make = |random: &mut Rng| {
        let ((link, state), form) = (random.choice(&seeds).unwrap(), random.u8(..6));
        (
            form,
            mutated(
                [link, include_str!("../stored/playlist-1.sudut")].get(usize::from(form)).unwrap_or(&state.as_str()),
                random,
            ),
        )
    };
    fuzz(300, make, |form, text| {
        let mut replay = if form == 1 {
            let document = Document::from_bytes(Path::new("fuzzed.sudut"), text.as_bytes())?;
            document.replay(document.slides.last().unwrap_or(&Default::default()))?
        } else {
            let state: Snapshot = if form == 0 {
                link::read(text)?
            } else {
                serde_json::from_str(text).map_err(|_| sudut::msg!("link-damaged"))?
            };
            Sandbox::restore(Lesson::load(Source::named(&state.lesson)?)?, &state, &[])?
        };
        // A long replay is allowed, and the window spreads it over frames.
        if (0..100).all(|_| replay.step()) { Ok(()) } else { play(&mut replay.finish()) }
    });
}

#[test]
fn lesson_files() {
    let make = |random: &mut Rng| {
        let (lesson, file) =
            (random.choice(LESSONS.iter()).unwrap(), random.choice(["lesson.toml", "lesson.toml", "en.md"]).unwrap());
        ((lesson, file, random.u64(..)), mutated(&lesson.source.read(file).unwrap(), random))
    };
    fuzz(80, make, |(original, changed, seed), text| {
        let texts = ["lesson.toml", "rule.wgsl", "en.md"]
            .map(|file| (file, if file == changed { text.to_owned() } else { original.source.read(file).unwrap() }));
        let lesson = Lesson::load(Source(in_memory(texts.each_ref().map(|(file, text)| (*file, text.as_str())))))?;
        let (mut sandbox, mut random) = (Sandbox::cover(lesson.clone()), Rng::with_seed(seed));
        sandbox.enter_step(random.usize(..6));
        play(&mut sandbox)?;
        if let Some(index) = random.choice(0..lesson.spec.challenges.len()) {
            sandbox.enter_challenge(index, 1);
            sandbox.submit();
        }
        // Proving a whole lesson is slow.
        if random.u8(..16) == 0 { lesson::check(&lesson).pop().map_or(Ok(()), Err) } else { play(&mut sandbox) }
    });
}

#[test]
fn rules() {
    let scratchpad = Lesson::load(Source::named("scratchpad").unwrap()).unwrap();
    let sums = "let a = vec2(3.0, 1.0);\nlet k = 2.0;\nfn twice(v: vec2f) -> vec2f { return v * 2.0; }\nlet c = twice(a) * k + vec2(cos(t), sin(t));";
    let make = |random: &mut Rng| match random.choice(LESSONS.iter()).filter(|_| random.u8(..8) > 0) {
        Some(lesson) => (lesson.clone(), mutated(lesson.rule().source(), random)),
        None => (scratchpad.clone(), mutated(sums, random)),
    };
    fuzz(400, make, |lesson, text| {
        let mut sandbox = Sandbox::new(lesson);
        sandbox.edit(text.to_owned());
        if let Some(problem) = &sandbox.draft().problem {
            problem.mend(text);
            return Err(problem.message.clone());
        }
        sandbox.draft().rule.gpu_source();
        play(&mut sandbox)
    });
}
