//! An SVG file as it grows: its elements, and the definitions that they share.

use egui::Rect;
use indexmap::IndexSet;

use super::flat;
use crate::export::markup::{escaped, short};

pub struct Document {
    rect: Rect,
    /// Each is a tag's name and all that follows its id.
    definitions: IndexSet<(&'static str, String)>,
    body: String,
    /// The open group's, if there is one.
    clip: Option<Rect>,
}

impl Document {
    pub fn new(rect: Rect) -> Self {
        Self { rect, definitions: IndexSet::new(), body: String::new(), clip: None }
    }

    /// Returns a link to it. The same thing defined twice is written once.
    pub fn define(&mut self, tag: &'static str, rest: String) -> String {
        format!("#d{}", self.definitions.insert_full((tag, rest)).0)
    }

    /// Returns the attribute that clips to an element.
    pub fn define_clip(&mut self, element: &str) -> String {
        format!(r#"clip-path="url({})""#, self.define("clipPath", format!(">{element}</clipPath>")))
    }

    pub fn add(&mut self, element: &str) {
        self.body.push_str(element);
        self.body.push('\n');
    }

    /// For all that is added from now on.
    pub fn clip_to(&mut self, rect: Rect) {
        let clip = (!rect.contains_rect(self.rect.shrink(0.01))).then_some(rect);
        if clip == self.clip {
            return;
        }
        if std::mem::replace(&mut self.clip, clip).is_some() {
            self.add("</g>");
        }
        if let Some(rect) = clip {
            let attribute = self.define_clip(&format!(r#"<rect {} shape-rendering="crispEdges"/>"#, flat::place(rect)));
            self.add(&format!("<g {attribute}>"));
        }
    }

    pub fn finish(mut self, size: [f32; 2], title: &str) -> String {
        self.clip_to(self.rect);
        let ([width, height], [across, down]) = (size.map(short), [self.rect.width(), self.rect.height()]);
        let defined = |(index, (tag, rest)): (usize, &(&str, String))| format!("<{tag} id=\"d{index}\"{rest}\n");
        let definitions: String = self.definitions.iter().enumerate().map(defined).collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{width}\" \
             height=\"{height}\" viewBox=\"0 0 {across} {down}\" stroke-linejoin=\"round\">\n\
             <title>{}</title>\n<defs>\n{definitions}</defs>\n{}</svg>\n",
            escaped(title),
            self.body
        )
    }
}
