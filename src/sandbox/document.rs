//! A `.sudut` file: scenes in order, and the lessons and users' files that they need.
//!
//! A saved scene is a playlist of one, and a pack is lessons with no scenes. It is JSON, with pictures and models in
//! base 64.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use base64::{Engine as _, engine::general_purpose::STANDARD};
use serde::{Deserialize, Serialize};

use super::{Replay, Sandbox, Snapshot, snapshot::is_default};
use crate::{
    files::{self, Files, Folder},
    import::{Kind, Upload},
    lesson::{self, Lesson, Source},
    msg,
    text::Message,
    tr,
};

const FORMAT: u32 = 1;
pub const EXTENSION: &str = "sudut";
pub const MAX_BYTES: u64 = 400 << 20;
const MAX_SLIDES: usize = 1000;
const MAX_LESSONS: usize = 200;

#[derive(Clone, Default)]
pub struct Document {
    pub title: String,
    pub slides: Vec<Slide>,
    /// Those that are not built in.
    pub lessons: Vec<Arc<Lesson>>,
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

#[derive(Serialize, Deserialize)]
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
    Path::new(file).extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
}

impl Document {
    pub fn pack(title: &str, lessons: Vec<Arc<Lesson>>) -> Self {
        Self { title: title.to_owned(), lessons, ..Self::default() }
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
        let (state, lesson) = (sandbox.snapshot()?, sandbox.lesson());
        if self.slides.len() >= MAX_SLIDES {
            return Err(msg!("document-too-big", scenes = MAX_SLIDES, lessons = MAX_LESSONS));
        }
        if !lesson.source.is_built_in() {
            self.lessons.retain(|known| known.id != lesson.id);
            self.lessons.push(lesson.clone());
        }
        Ok(Slide { name: name.to_owned(), caption: String::new(), uploads: sandbox.uploads_for(&state), state })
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
        files::name_from(&self.title, EXTENSION)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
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
        let stored = Stored {
            format: FORMAT,
            title: self.title.clone(),
            scenes,
            lessons: self.lessons.iter().map(|lesson| (lesson.id.clone(), store(&lesson.files))).collect(),
            uploads: uploads.collect(),
        };
        serde_json::to_vec_pretty(&stored).expect("a document is plain data")
    }

    pub fn open(folder: &Folder, name: &str) -> Result<Self, Message> {
        Self::from_bytes(&folder.path_of(name), &folder.read(name, MAX_BYTES)?)
    }

    /// `path` is only for messages.
    pub fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Self, Message> {
        parse(&files::decode_text(path, bytes)?).and_then(Self::unpack).map_err(|cause| files::unreadable(path, cause))
    }

    fn unpack(stored: Stored) -> Result<Self, Message> {
        if stored.scenes.len().max(stored.uploads.len()) > MAX_SLIDES || stored.lessons.len() > MAX_LESSONS {
            return Err(msg!("document-too-big", scenes = MAX_SLIDES, lessons = MAX_LESSONS));
        }
        let upload = |StoredUpload { name, kind, files }| {
            Upload::open(kind, &folder(String::new(), files)?, &name).map(Arc::new)
        };
        let uploads = stored.uploads.into_iter().map(upload).collect::<Result<Vec<_>, _>>()?;
        let slide = |StoredSlide { name, caption, state, uploads: places }| {
            let uploads = places.iter().map(|&place| uploads.get(place).cloned()).collect::<Option<_>>();
            Ok(Slide { name, caption, state, uploads: uploads.ok_or_else(|| msg!("state-damaged"))? })
        };
        let sources = stored.lessons.into_iter().map(|(id, files)| folder(id, files).map(Source));
        Ok(Self {
            title: stored.title,
            slides: stored.scenes.into_iter().map(slide).collect::<Result<_, Message>>()?,
            lessons: lesson::load_all(sources.collect::<Result<Vec<_>, _>>()?)?,
        })
    }
}

/// What a list of documents shows of one, read without opening its lessons or pictures.
#[derive(Clone, Debug, Deserialize)]
pub struct Heading {
    format: u32,
    #[serde(default)]
    title: String,
    #[serde(default)]
    scenes: Vec<serde::de::IgnoredAny>,
}

impl Heading {
    pub fn label(&self) -> String {
        let title = if self.title.is_empty() { tr!("playlist-untitled") } else { self.title.clone() };
        tr!("playlist-label", title = title, count = self.scenes.len())
    }
}

fn parse(text: &str) -> Result<Stored, Message> {
    match serde_json::from_str(text) {
        Ok(stored @ Stored { format: FORMAT, .. }) => Ok(stored),
        // A newer format probably has fields that we do not know, and the version is the better thing to say.
        _ if serde_json::from_str(text).is_ok_and(|Heading { format, .. }| format > FORMAT) => {
            Err(msg!("document-newer"))
        }
        Err(error) if text.trim_start().starts_with('{') => Err(msg!("document-damaged", line = error.line())),
        _ => Err(msg!("document-foreign")),
    }
}
