//! The commands. Each drives the same [`Sandbox`] as the window.

mod desk;
mod head_start;
mod new;
mod output;
mod pictures;
mod state;
mod window;

pub use window::announce_frames;

use std::{
    ffi::OsString,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{Args, CommandFactory as _, Parser, Subcommand};
use pictures::{Film, View};
use state::State;

use crate::{
    files::{self, Folder},
    lesson::{self, Lesson, Source},
    msg,
    sandbox::{
        Sandbox,
        document::{self, Document},
        homework::Class,
        link,
    },
    text::{self, Language, Message, nearest},
    tr,
};

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Open the window on this lesson, folder of lessons, .sudut file or link, instead of the gallery
    lesson: Option<String>,
    #[command(flatten)]
    state: State,
    /// Start full screen, for a projector
    #[arg(long)]
    present: bool,
    /// The language. Without this, commands use English and the window uses your last choice or the system's
    #[arg(long, global = true, value_parser = Language::ALL.map(Language::code), overrides_with = "lang")]
    lang: Option<String>,
}

#[derive(Args)]
struct Subject {
    /// A built-in lesson's id, a lesson's folder, a .sudut file or a link
    lesson: String,
    #[command(flatten)]
    state: State,
}

#[derive(Subcommand)]
enum Command {
    /// List the lessons
    List {
        /// Print JSON, with each lesson's params, overlays, steps, challenges and bugs
        #[arg(long)]
        json: bool,
    },
    /// Run a lesson with no window and print its values as JSON
    Run {
        #[command(flatten)]
        subject: Subject,
        /// Print a row of CSV for each tick instead
        #[arg(long)]
        csv: bool,
    },
    /// Draw a lesson to a PNG or SVG file, or to a GIF that loops over its ticks
    Render {
        /// A built-in lesson's id, a lesson's folder, a .sudut file or a link. With --window, leave it out to draw the gallery
        #[arg(required_unless_present = "window")]
        lesson: Option<String>,
        #[command(flatten)]
        state: State,
        /// The file to write
        #[arg(long, value_name = "FILE.png|svg|gif")]
        out: PathBuf,
        /// Draw the whole app, not only the scene
        #[arg(long)]
        window: bool,
        #[command(flatten)]
        view: View,
        #[command(flatten)]
        film: Film,
    },
    /// Write a lesson as a worksheet to print, with its answer key beside it
    Worksheet {
        /// A built-in lesson's id, or a lesson's folder
        lesson: String,
        /// The file to write. The key goes in FILE-key.html
        #[arg(long, value_name = "FILE.html")]
        out: PathBuf,
    },
    /// Print, as JSON, how one pixel of render's picture got its colour
    Probe {
        #[command(flatten)]
        subject: Subject,
        /// Counted from 0,0 at the top-left
        #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
        pixel: String,
        #[command(flatten)]
        view: View,
    },
    /// Print a link to a lesson's state, or save that state as a file
    Share {
        #[command(flatten)]
        subject: Subject,
        /// Where the web app is hosted. Without it, the link is one to paste into Sudut
        #[arg(long, value_name = "URL", default_value = link::NO_BASE, hide_default_value = true)]
        base: String,
        /// Save a file instead, which also carries your own pictures, models and lesson
        #[arg(long, value_name = "FILE.sudut", conflicts_with = "base")]
        out: Option<PathBuf>,
    },
    /// Make a small working lesson in a new folder, to edit into your own
    New {
        folder: PathBuf,
        /// Start from a copy of this built-in lesson instead
        #[arg(long, value_name = "LESSON")]
        from: Option<String>,
    },
    /// Pack a lesson's folder, or a folder of them, into one file for students
    Pack {
        folder: PathBuf,
        /// The file to write
        #[arg(long, value_name = "FILE.sudut")]
        out: PathBuf,
    },
    /// Mark students' work files afresh, and print a CSV table
    Grade {
        /// Work files, folders or ZIPs of them, and your own homework file to mark them against
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Write the table to this file instead
        #[arg(long, value_name = "FILE.csv")]
        out: Option<PathBuf>,
    },
    /// Check lessons, and prove their challenges and bugs
    Check {
        /// A lesson's folder, a folder of them, or a built-in lesson's id. The default is all the built-in lessons
        folder: Option<String>,
    },
}

/// Why a command stopped.
enum Failure {
    Refused(Message),
    Output(io::Error),
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Refused(message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub fn main() -> ExitCode {
    let mut out = io::BufWriter::new(io::stdout());
    let words = command_first(std::env::args_os().collect());
    let outcome = misspelt_command(&words)
        .map_or_else(|| run(Arguments::parse_from(&words), &mut out), |message| Err(message.into()));
    let message = match out.flush().map_err(Failure::from).and(outcome) {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader, such as `head`, has all that it wanted.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => msg!("cannot-print", cause = error),
        Err(Failure::Refused(message)) => message,
    };
    eprintln!("sudut: {message}");
    ExitCode::FAILURE
}

/// clap looks for a command only in the first word, so a `--lang` before it is moved behind it.
fn command_first(mut words: Vec<OsString>) -> Vec<OsString> {
    let first = words.get(1).and_then(|word| word.to_str()).unwrap_or_default();
    let length = if first == "--lang" { 2 } else { usize::from(first.starts_with("--lang=")) };
    if words.get(length + 1).is_some_and(|word| !word.as_encoded_bytes().starts_with(b"-")) {
        words[1..length + 2].rotate_left(length);
    }
    words
}

/// The first word may be a lesson, so clap cannot tell that `rnu` was meant for `run`.
fn misspelt_command(words: &[OsString]) -> Option<Message> {
    let (command, typed) = (Arguments::command(), words.get(1)?.to_str()?.to_owned());
    let near = nearest(&typed, command.get_subcommands().map(clap::Command::get_name))?;
    (near != typed && state::sources(&typed).is_err())
        .then(|| msg!("unknown-near", kind = msg!("kind-command"), name = typed, near = near))
}

fn run(arguments: Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let language = arguments.lang.as_deref().and_then(Language::of_locale);
    language.unwrap_or_default().set();
    match arguments.command {
        None => window::open(arguments.lesson.as_deref(), &arguments.state, arguments.present, language)?,
        Some(Command::List { json }) => output::list(out, &lesson::load_all(Source::built_in())?, json)?,
        Some(Command::Run { subject, csv: false }) => output::json(out, &output::object(&subject.open()?.readouts()?))?,
        Some(Command::Run { subject, csv: true }) => output::csv(out, subject.open()?)?,
        Some(Command::Render { lesson, state, out, window, view, film }) => {
            let sandbox = lesson.map(|lesson| Subject { lesson, state }.open()).transpose()?;
            pictures::render(sandbox, &view, &film, window, &out)?;
        }
        Some(Command::Worksheet { lesson, out }) => {
            pictures::worksheet(Subject { lesson, state: State::default() }.open()?, &out)?
        }
        Some(Command::Probe { subject, pixel, view }) => {
            output::json(out, &output::report(&pictures::probe(subject.open()?, &view, &pixel)?))?
        }
        Some(Command::Share { subject, base, out: None }) => {
            writeln!(out, "{}", link::write(&subject.open()?, &base)?)?
        }
        Some(Command::Share { subject, out: Some(path), .. }) => {
            let sandbox = subject.open()?;
            save(&Document::of_scene(&sandbox, sandbox.page_title())?, &path)?;
        }
        Some(Command::New { folder, from }) => writeln!(out, "{}", new::write(&folder, from.as_deref())?)?,
        Some(Command::Pack { folder, out: path }) => {
            let sources = Source::in_folder(&folder)?;
            check(out, sources.clone())?;
            save(&Document::pack(&Folder::Disk(folder).name(), lesson::load_all(sources)?), &path)?;
        }
        Some(Command::Grade { files, out: None }) => out.write_all(&grade(&files)?)?,
        Some(Command::Grade { files, out: Some(path) }) => files::write_whole(&path, &grade(&files)?)?,
        Some(Command::Check { folder }) => {
            check(out, folder.map_or_else(|| Ok(Source::built_in().collect()), |folder| state::sources(&folder))?)?
        }
    }
    Ok(())
}

impl Subject {
    fn open(&self) -> Result<Sandbox, Message> {
        self.state.reach(self.state.open(&self.lesson)?)
    }
}

fn save(document: &Document, path: &Path) -> Result<(), Message> {
    if !document::is_named(&path.to_string_lossy()) {
        return Err(msg!("not-sudut-name", path = path.display()));
    }
    files::write_whole(path, &document.to_bytes())
}

/// A file that cannot be marked gets a row. It is a failure only if none can be.
fn grade(paths: &[PathBuf]) -> Result<Vec<u8>, Message> {
    let mut class = Class::default();
    for path in paths {
        // `.` and `..` have no name to be found by.
        let (folder, name) =
            if path.is_dir() { (Folder::Disk(path.clone()), String::new()) } else { Folder::around(path) };
        class.add(folder, name);
    }
    let marks = class.finish();
    match marks.rows.first().filter(|_| marks.students() == 0) {
        Some(row) => Err(msg!("marks-none-because", file = row.file, cause = marks.feedback(row))),
        None if marks.rows.is_empty() => Err(msg!("marks-none")),
        None => Ok(crate::export::marks::csv(&marks)),
    }
}

fn check(out: &mut impl Write, sources: Vec<Source>) -> Result<(), Failure> {
    let mut faults = if sources.iter().all(Source::is_built_in) { text::strings::check() } else { Vec::new() };
    for source in sources {
        let lesson = Lesson::load(source).map_err(|fault| faults.push(fault));
        let Ok(lesson) = lesson else { continue };
        let found = lesson::check(&lesson);
        if found.is_empty() {
            let spec = &lesson.spec;
            writeln!(
                out,
                "{}",
                tr!(
                    "check-passed",
                    id = lesson.id,
                    steps = spec.steps.len(),
                    challenges = spec.challenges.len(),
                    bugs = spec.bugs.len()
                )
            )?;
        }
        faults.extend(found);
    }
    let listed: Vec<String> = faults.iter().map(Message::to_string).collect();
    if faults.is_empty() { Ok(()) } else { Err(msg!("check-failed", faults = listed.join("\n")).into()) }
}
