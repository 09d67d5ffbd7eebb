//! A `.sudut` file: scenes in order, and the lessons and users' files that they need.
//!
//! A saved scene is a playlist of one, and a pack is lessons with no scenes. Homework is a playlist with a flag, and a
//! work file is that with a student's answers. It is JSON, with pictures and models in base 64.

mod heading;
mod outline;

use std::{collections::BTreeMap, path::Path, sync::Arc};

use base64::{Engine as _, engine::general_purpose::STANDARD};
pub use heading::Heading;
pub use outline::Outline;
use serde::{Deserialize, Serialize};

use super::{
    Page, Replay, Sandbox, Snapshot,
    homework::{Work, task_key},
    snapshot::is_default,
};
use crate::{
    files::{self, Files, Folder},
    import::{Kind, Upload},
    lesson::{
        self, Lesson, Source,
        format::{Challenge, Panel, Task},
    },
    msg,
    rule::Name,
    text::Message,
};

const FORMAT: u32 = 1;
pub const EXTENSION: &str = "sudut";
/// Of the web app as one file, with a document inside.
pub const PAGE_EXTENSION: &str = "html";
pub const MAX_BYTES: u64 = 400 << 20;
const MAX_SLIDES: usize = 1000;
const MAX_LESSONS: usize = 200;

#[derive(Clone, Default)]
pub struct Document {
    pub title: String,
    pub slides: Vec<Slide>,
    /// Those that are not built in.
    pub lessons: Vec<Arc<Lesson>>,
    pub is_homework: bool,
    pub work: Option<Work>,
}

#[derive(Clone, Default)]
pub struct Slide {
    pub name: String,
    pub caption: String,
    pub state: Snapshot,
    pub uploads: Vec<Arc<Upload>>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Stored {
    format: u32,
    title: String,
    #[serde(skip_serializing_if = "is_default")]
    homework: bool,
    #[serde(skip_serializing_if = "is_default")]
    work: Option<Work>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    scenes: Vec<StoredSlide>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    lessons: BTreeMap<String, StoredFiles>,
    /// Each is here once, however many scenes use it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    uploads: Vec<StoredUpload>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StoredSlide {
    name: String,
    #[serde(skip_serializing_if = "is_default")]
    caption: String,
    state: Snapshot,
    /// Places in the document's `uploads`.
    #[serde(skip_serializing_if = "is_default")]
    uploads: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredUpload {
    name: String,
    kind: Kind,
    files: StoredFiles,
}

type StoredFiles = BTreeMap<String, Bytes>;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Bytes {
    Text(String),
    Base64(String),
}

fn store(files: &Files) -> StoredFiles {
    let stored = |bytes| {
        str::from_utf8(bytes).map_or_else(|_| Bytes::Base64(STANDARD.encode(bytes)), |text| Bytes::Text(text.into()))
    };
    files.iter().map(|(name, bytes)| (name.clone(), stored(bytes))).collect()
}

fn folder(name: String, stored: StoredFiles) -> Result<Folder, Message> {
    let file = |(name, bytes)| match bytes {
        Bytes::Text(text) => Ok((name, text.into_bytes().into())),
        Bytes::Base64(text) => {
            STANDARD.decode(text).map(|bytes| (name, bytes.into())).map_err(|_| msg!("state-damaged"))
        }
    };
    Ok(Folder::Memory { name, files: Arc::new(stored.into_iter().map(file).collect::<Result<_, _>>()?) })
}

pub fn is_named(file: &str) -> bool {
    files::has_extension(file, EXTENSION)
}

/// Whether a file of this name may be a document, or a web page that was saved with one.
pub fn is_held_by(file: &str) -> bool {
    is_named(file) || files::has_extension(file, PAGE_EXTENSION)
}

fn load_lessons(stored: BTreeMap<String, StoredFiles>) -> Result<Vec<Arc<Lesson>>, Message> {
    let sources = stored.into_iter().map(|(id, files)| folder(id, files).map(Source));
    lesson::load_all(sources.collect::<Result<Vec<_>, _>>()?)
}

impl Slide {
    /// In homework, a challenge's page is a task.
    pub fn task_key(&self) -> Option<String> {
        let Page::Challenge(id, _) = &self.state.page else { return None };
        Some(task_key(&self.state.lesson, id))
    }

    fn of_challenge(name: &str, lesson: &str, id: &Name) -> Self {
        let state = Snapshot { lesson: lesson.to_owned(), page: Page::Challenge(id.clone(), 0), ..Snapshot::default() };
        Self { name: name.to_owned(), state, ..Self::default() }
    }
}

impl Document {
    pub fn pack(title: &str, lessons: Vec<Arc<Lesson>>) -> Self {
        Self { title: title.to_owned(), lessons, ..Self::default() }
    }

    pub fn is_pack(&self) -> bool {
        !self.is_homework && self.slides.is_empty() && !self.lessons.is_empty()
    }

    pub fn is_one_scene(&self) -> bool {
        matches!(&self.slides[..], [only] if only.caption.is_empty() && only.name == self.title)
    }

    pub fn of_scene(sandbox: &Sandbox, name: &str) -> Result<Self, Message> {
        let mut document = Self { title: name.to_owned(), ..Self::default() };
        let slide = document.capture(sandbox, name)?;
        document.slides.push(slide);
        Ok(document)
    }

    /// A slide of the sandbox as it stands, for the caller to put in its place. The document takes in its lesson.
    pub fn capture(&mut self, sandbox: &Sandbox, name: &str) -> Result<Slide, Message> {
        let state = sandbox.snapshot()?;
        self.make_room(sandbox.lesson())?;
        Ok(Slide { name: name.to_owned(), caption: String::new(), uploads: sandbox.uploads_for(&state), state })
    }

    /// Its lesson goes too, unless another slide needs it.
    pub fn remove_slide(&mut self, index: usize) {
        let id = self.slides.remove(index).state.lesson;
        if self.slides.iter().all(|slide| slide.state.lesson != id) {
            self.lessons.retain(|lesson| lesson.id != id);
        }
    }

    /// Says whether it held another version. A slide that is still named after its page follows that page's new title.
    pub fn replace_lesson(&mut self, new: &Arc<Lesson>) -> bool {
        let Some(held) = self.lessons.iter_mut().find(|held| held.id == new.id) else { return false };
        let old = std::mem::replace(held, new.clone());
        for slide in self.slides.iter_mut().filter(|slide| slide.state.lesson == new.id) {
            let (Page::Step(id) | Page::Challenge(id, _) | Page::Bug(id) | Page::BugOff(id)) = &slide.state.page else {
                continue;
            };
            if let Some((was, is)) = old.prose.find(id).zip(new.prose.find(id))
                && slide.name == was.title
            {
                slide.name.clone_from(&is.title);
            }
        }
        old.files != new.files
    }

    /// For one more slide of this lesson.
    fn make_room(&mut self, lesson: &Arc<Lesson>) -> Result<(), Message> {
        if self.slides.len() >= MAX_SLIDES {
            return Err(msg!("document-too-big", scenes = MAX_SLIDES, lessons = MAX_LESSONS));
        }
        if !lesson.source.is_built_in() {
            self.lessons.retain(|known| known.id != lesson.id);
            self.lessons.push(lesson.clone());
        }
        Ok(())
    }

    /// A slide for each of a lesson's challenges that has none yet.
    pub fn missing_challenges(&self, lesson: &Lesson) -> Vec<Slide> {
        let slide = |id: &Name| Slide::of_challenge(&lesson.prose.section(id).title, &lesson.id, id);
        let is_missing = |new: &Slide| self.slides.iter().all(|slide| slide.task_key() != new.task_key());
        lesson.spec.challenges.keys().map(slide).filter(is_missing).collect()
    }

    pub fn add_challenges(&mut self, lesson: &Arc<Lesson>) -> Result<(), Message> {
        self.missing_challenges(lesson)
            .into_iter()
            .try_for_each(|slide| self.make_room(lesson).map(|()| self.slides.push(slide)))
    }

    /// Whether one of its tasks shows this lesson's rule, and with it the part that another asks for.
    pub fn gives_rule_away(&self, lesson: &Lesson) -> bool {
        let is_set = |id: &Name| self.slides.iter().any(|slide| slide.task_key() == Some(task_key(&lesson.id, id)));
        let is_code = |challenge: &Challenge| matches!(challenge.task, Task::Code(_));
        let set = lesson.spec.challenges.iter().filter(|(id, _)| is_set(id)).map(|(_, challenge)| challenge);
        let showing: Vec<_> = set.filter(|it| is_code(it) || it.setup.panels.contains(&Panel::Rule)).collect();
        showing.len() > 1 && showing.into_iter().any(is_code)
    }

    /// Each task once, and without whatever the teacher answered while trying it.
    pub fn for_students(&self) -> Self {
        let mut slides: Vec<Slide> = Vec::new();
        for slide in &self.slides {
            match &slide.state.page {
                Page::Challenge(..) if slides.iter().any(|earlier| earlier.task_key() == slide.task_key()) => {}
                Page::Challenge(id, _) => slides.push(Slide {
                    caption: slide.caption.clone(),
                    ..Slide::of_challenge(&slide.name, &slide.state.lesson, id)
                }),
                _ => slides.push(slide.clone()),
            }
        }
        Self { slides, ..self.clone() }
    }

    pub fn outline(&self) -> Outline {
        Outline::of(self.stored())
    }

    /// One of its own lessons, or else a built-in one.
    pub fn lesson(&self, id: &str) -> Result<Arc<Lesson>, Message> {
        let own = self.lessons.iter().find(|lesson| lesson.id == id);
        own.map_or_else(|| Lesson::load(Source::named(id)?), |lesson| Ok(lesson.clone()))
    }

    pub fn replay(&self, slide: &Slide) -> Result<Replay, Message> {
        Sandbox::restore(self.lesson(&slide.state.lesson)?, &slide.state, &slide.uploads)
    }

    /// A name to offer when saving it.
    pub fn file_name(&self) -> String {
        let whose = self.work.as_ref().map_or("", |work| &work.id);
        files::name_from(&format!("{whose} {}", self.title), EXTENSION)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(&self.stored()).expect("a document is plain data")
    }

    fn stored(&self) -> Stored {
        let mut uploads: Vec<Arc<Upload>> = Vec::new();
        let mut place_of = |upload: &Arc<Upload>| {
            let Upload { name, kind, files, .. } = upload.as_ref();
            let known =
                uploads.iter().position(|known| (&known.name, &known.kind, &known.files) == (name, kind, files));
            known.unwrap_or_else(|| {
                uploads.push(upload.clone());
                uploads.len() - 1
            })
        };
        let scenes = self.slides.iter().map(|slide| StoredSlide {
            name: slide.name.clone(),
            caption: slide.caption.clone(),
            state: slide.state.clone(),
            uploads: slide.uploads.iter().map(&mut place_of).collect(),
        });
        let scenes = scenes.collect();
        let uploads = uploads.iter().map(|upload| StoredUpload {
            name: upload.name.clone(),
            kind: upload.kind,
            files: store(&upload.files),
        });
        Stored {
            format: FORMAT,
            homework: self.is_homework,
            work: self.work.clone(),
            title: self.title.clone(),
            scenes,
            lessons: self.lessons.iter().map(|lesson| (lesson.id.clone(), store(&lesson.files))).collect(),
            uploads: uploads.collect(),
        }
    }

    pub fn open(folder: &Folder, name: &str) -> Result<Self, Message> {
        Self::from_bytes(&folder.path_of(name), &folder.read(name, MAX_BYTES)?)
    }

    /// `path` is only for messages.
    pub fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Self, Message> {
        parse(&files::decode_text(path, bytes)?).and_then(Self::unpack).map_err(|cause| files::unreadable(path, cause))
    }

    fn unpack(stored: Stored) -> Result<Self, Message> {
        let upload = |StoredUpload { name, kind, files }| {
            Upload::open(kind, &folder(String::new(), files)?, &name).map(Arc::new)
        };
        let uploads = stored.uploads.into_iter().map(upload).collect::<Result<Vec<_>, _>>()?;
        let slide = |StoredSlide { name, caption, state, uploads: places }| {
            let uploads = places.iter().map(|&place| uploads.get(place).cloned()).collect::<Option<_>>();
            Ok(Slide { name, caption, state, uploads: uploads.ok_or_else(|| msg!("state-damaged"))? })
        };
        Ok(Self {
            is_homework: stored.homework,
            work: stored.work.filter(|_| stored.homework),
            title: stored.title,
            slides: stored.scenes.into_iter().map(slide).collect::<Result<_, Message>>()?,
            lessons: load_lessons(stored.lessons)?,
        })
    }
}

/// Where `assets/web/index.html` has it. The page's script holds the same tag, further up.
fn in_page(page: &str) -> Option<String> {
    let (_, element) = page.rsplit_once(r#"<script id="document""#)?;
    let (base64, _) = element.split_once('>')?.1.split_once('<')?;
    String::from_utf8(STANDARD.decode(base64).ok()?).ok()
}

fn parse(text: &str) -> Result<Stored, Message> {
    let packed = text.starts_with('<').then(|| in_page(text)).flatten();
    let text = packed.as_deref().unwrap_or(text);
    match serde_json::from_str::<Stored>(text) {
        Ok(Stored { scenes, uploads, lessons, .. })
            if scenes.len().max(uploads.len()) > MAX_SLIDES || lessons.len() > MAX_LESSONS =>
        {
            Err(msg!("document-too-big", scenes = MAX_SLIDES, lessons = MAX_LESSONS))
        }
        Ok(stored @ Stored { format: FORMAT, .. }) => Ok(stored),
        // A newer format probably has fields that we do not know, and the version is the better thing to say.
        _ if serde_json::from_str(text).is_ok_and(|Heading { format, .. }| format > FORMAT) => {
            Err(msg!("document-newer"))
        }
        Err(error) if text.trim_start().starts_with('{') => Err(msg!("document-damaged", line = error.line())),
        _ => Err(msg!("document-foreign")),
    }
}
