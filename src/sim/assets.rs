//! What a scene is handed besides its own rule: files, and other lessons' rules.

use std::{collections::HashMap, sync::Arc};

use crate::{
    draw::{Image, Mesh, SpriteSheet},
    import::{self, Contents, Upload, objects::GameObject},
    msg,
    rule::{Name, Problem, Rule, Values},
};

/// The user's own files are kept by their names. Any other name is a built-in one.
#[derive(Clone, Debug, Default)]
pub struct Assets {
    pub uploads: HashMap<Name, Arc<Upload>>,
    /// By lesson.
    pub rules: HashMap<Name, Arc<Borrowed>>,
}

impl Assets {
    fn own(&self, name: &str) -> Option<&Contents> {
        self.uploads.get(name).map(|upload| &upload.contents)
    }

    pub fn image(&self, name: &str) -> Option<Arc<Image>> {
        if let Some(Contents::Image(image)) = self.own(name) { Some(image.clone()) } else { import::art::find(name) }
    }

    pub fn sheet(&self, name: &str) -> Option<Arc<SpriteSheet>> {
        if let Some(Contents::Sheet(sheet)) = self.own(name) { Some(sheet.clone()) } else { import::sheet::find(name) }
    }

    pub fn mesh(&self, name: &str) -> Option<Arc<Mesh>> {
        if let Some(Contents::Mesh(mesh)) = self.own(name) { Some(mesh.clone()) } else { import::models::find(name) }
    }

    pub fn objects(&self, name: &str) -> Arc<[GameObject]> {
        match self.own(name) {
            Some(Contents::Objects(objects)) => objects.clone(),
            _ => import::objects::find(name).unwrap_or_default(),
        }
    }
}

/// Another lesson's rule, for a game to run.
#[derive(Clone, Debug)]
pub struct Borrowed {
    pub title: crate::text::Translated<String>,
    pub own: Arc<Rule>,
    /// The learner's version from that lesson's free play.
    pub edited: Option<Arc<Rule>>,
    /// Everything that the rule may read, as that lesson starts.
    pub inputs: Values,
}

impl Borrowed {
    pub fn rule(&self, wants_edited: bool) -> &Rule {
        self.edited.as_ref().filter(|_| wants_edited).unwrap_or(&self.own)
    }

    /// The line is in another lesson's text, so it is named and not underlined.
    pub fn blame(&self, problem: &Problem) -> Problem {
        Problem::elsewhere(msg!("borrowed-problem", lesson = *self.title, problem = problem))
    }
}
