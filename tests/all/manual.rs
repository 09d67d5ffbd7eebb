//! The manual is true: its commands run, its rules compile and its links lead somewhere.
//!
//! Only on Linux can a display be taken away. Elsewhere the commands would open windows.
#![cfg(target_os = "linux")]

use std::{
    fs,
    path::{Path, PathBuf},
};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::{
    command_line::{printed, sudut},
    homework_marks::zip_of,
    import::{SQUARE_CORNERS, data_uri, square},
};

#[derive(Default)]
struct Page {
    path: PathBuf,
    /// Each with its language.
    blocks: Vec<(String, String)>,
    headings: Vec<String>,
    links: Vec<String>,
}

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

impl Page {
    fn read(path: PathBuf) -> Self {
        let (markdown, mut text) = (fs::read_to_string(&path).unwrap(), String::new());
        let (mut page, mut language) = (Self { path, ..Self::default() }, String::new());
        for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Heading { .. }) => text.clear(),
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))) => {
                    (language, text) = (name.to_string(), String::new());
                }
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.to_string());
                }
                Event::Text(words) | Event::Code(words) => text += &words,
                Event::End(TagEnd::Heading(_)) => page.headings.push(text.clone()),
                Event::End(TagEnd::CodeBlock) => page.blocks.push((std::mem::take(&mut language), text.clone())),
                _ => {}
            }
        }
        page
    }

    fn all() -> Vec<Self> {
        let paths = [project().to_owned(), project().join("docs")].into_iter().flat_map(|it| it.read_dir().unwrap());
        let paths = paths.map(|entry| entry.unwrap().path());
        paths.filter(|path| path.extension().is_some_and(|it| it == "md")).map(Self::read).collect()
    }

    fn code(&self, wanted: &str) -> impl Iterator<Item = &str> {
        self.blocks.iter().filter(move |(language, _)| language == wanted).map(|(_, code)| code.as_str())
    }

    /// The arguments of each `sudut` command.
    fn commands(&self) -> Vec<String> {
        let shell = self.code("sh").collect::<String>().replace("\\\n", " ");
        let commands = shell.lines().filter_map(|line| line.split(" #").next()).flat_map(|line| line.split("&&"));
        let arguments = commands.filter_map(|command| command.trim().strip_prefix("sudut"));
        arguments.map(str::to_owned).collect()
    }

    /// As GitHub makes them from the headings.
    fn has_anchor(&self, anchor: &str) -> bool {
        let is_dropped = |letter: char| !letter.is_alphanumeric() && !" -_".contains(letter);
        self.headings.iter().any(|heading| heading.to_lowercase().replace(is_dropped, "").replace(' ', "-") == anchor)
    }
}

fn glb() -> Vec<u8> {
    let mut model = square();
    model["buffers"][0]["uri"] = data_uri(bytemuck::cast_slice(&SQUARE_CORNERS)).into();
    let mut json = model.to_string().into_bytes();
    json.resize(json.len().next_multiple_of(4), b' ');
    let [version, whole, chunk] = [2, json.len() as u32 + 20, json.len() as u32].map(u32::to_le_bytes);
    [&[*b"glTF", version, whole, chunk, *b"JSON"].concat()[..], &json].concat()
}

/// The files that the manual supposes its reader to have.
fn readers_folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for name in ["ship.png", "walk.png", "photo.jpg"] {
        image::RgbImage::from_pixel(48, 16, image::Rgb([200, 120, 40])).save(folder.path().join(name)).unwrap();
    }
    let stored = |name: &str| fs::read(project().join("tests/stored").join(name)).unwrap();
    for (name, bytes) in [
        ("truck.glb", glb()),
        ("sum.wgsl", b"let a = vec2(4, 1);\nlet b = a + direction(t);".to_vec()),
        ("week-3.sudut", stored("homework-1.sudut")),
        ("submissions.zip", zip_of(&[("sari.sudut", stored("work-1.sudut"))])),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    fs::create_dir(folder.path().join("docs")).unwrap();
    folder
}

/// Runs each page's commands in order, since one may need what another made, and counts them.
fn run_commands(with_drawing: bool) -> usize {
    let mut count = 0;
    for page in Page::all() {
        let folder = readers_folder();
        for line in page.commands() {
            let arguments = line.split('>').next().unwrap();
            let words: Vec<&str> = arguments.split_whitespace().collect();
            if !with_drawing && words.iter().any(|word| ["render", "worksheet"].contains(word)) {
                continue;
            }
            let mut command = sudut(folder.path(), arguments);
            command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
            let output = command.env("LC_ALL", "C").env_remove("LANGUAGE").output().unwrap();
            let said = String::from_utf8_lossy(&output.stderr);
            let is_made = |name: &&str| fs::metadata(folder.path().join(name)).is_ok_and(|file| file.len() > 0);
            let out = words.iter().position(|&word| word == "--out").map(|index| &words[index + 1]);
            let has_worked = output.status.success() && out.map_or(!output.stdout.is_empty(), is_made);
            // The window checks all that it is given before it looks for a display. Each language names this library.
            let lacks_only_a_display = said.contains("libxkbcommon");
            assert!(has_worked || lacks_only_a_display, "{}: sudut{line}: {said}", page.path.display());
            count += 1;
        }
    }
    count
}

#[test]
fn every_command_that_draws_nothing_runs() {
    assert!(run_commands(false) >= 10);
}

#[test]
#[ignore = "needs a graphics driver"]
fn every_command_runs() {
    assert!(run_commands(true) >= 20);
}

#[test]
fn every_rule_compiles_and_runs() {
    let (folder, pages) = (tempfile::tempdir().unwrap(), Page::all());
    let rules: Vec<&str> = pages.iter().flat_map(|page| page.code("wgsl")).collect();
    assert!(rules.len() >= 2);
    for rule in rules {
        let lesson = if rule.contains("fn fly") { "first-rule" } else { "scratchpad" };
        fs::write(folder.path().join("example.wgsl"), rule).unwrap();
        printed(folder.path(), &format!("run {lesson} --code example.wgsl --ticks 2"));
    }
}

#[test]
fn every_link_leads_somewhere_and_the_readme_lists_every_page() {
    let readme = Page::read(project().join("README.md"));
    for page in Page::all() {
        let (folder, name) = (page.path.parent().unwrap(), page.path.file_name().unwrap().display());
        assert!(folder == project() || readme.links.contains(&format!("docs/{name}")), "the README lacks {name}");
        for link in page.links.iter().filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.path.clone() } else { folder.join(file) };
            assert!(target.exists() && (anchor.is_empty() || Page::read(target).has_anchor(anchor)), "{name}: {link}");
        }
    }
}
