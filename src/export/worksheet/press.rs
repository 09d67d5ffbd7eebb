//! A lesson's prose, formulas, tables and pictures as HTML.

use std::sync::Arc;

use crate::{
    draw::{Ink, Item, Table},
    export::{
        Options,
        markup::{data_url, escaped, hex, short},
        studio::{Still, Studio},
        svg::{self, FORMULA_MARGIN},
    },
    lesson::{Lesson, Moment},
    render::{Palette, headless::Gpu},
    rule::Values,
    sandbox::Sandbox,
    text::{
        Message, direction,
        markdown::{Block, Span, SpanKind},
        math,
    },
    tr,
};

/// Enough for what is not vector to print sharply.
const PIXELS_PER_POINT: f32 = 2.0;
/// In pixels. The first goes across the page, and the second beside the words.
const WIDE: [u32; 2] = [1800, 720];
const NARROW: [u32; 2] = [960, 660];
/// A scene of several panes needs more points to lay itself out in, even where it is printed small.
const CROWDED: [u32; 2] = [1440, 900];
/// The size that formulas are set at, and what that is beside the text.
const EM: f32 = 18.0;
const EM_IN_TEXT: f32 = 1.12;

/// An element. `opening` is its name and then any attributes.
pub fn tag(opening: &str, inner: &str) -> String {
    let name = opening.split(' ').next().unwrap_or(opening);
    let line_end = if ["b", "code", "span", "pre"].contains(&name) { "" } else { "\n" };
    format!("<{opening}>{inner}</{name}>{line_end}")
}

fn inked(name: &str, ink: Option<Ink>, text: &str) -> String {
    let style = ink.map(|ink| format!(r#" style="color:{}""#, hex(Palette::LIGHT.ink(ink))));
    tag(&format!("{name}{}", style.unwrap_or_default()), &escaped(text))
}

pub fn table(table: &Table) -> String {
    let header: String = table.header.iter().map(|(title, ink)| inked("th", Some(*ink), title)).collect();
    let row = |cells: &Vec<String>| tag("tr", &cells.iter().map(|cell| inked("td", None, cell)).collect::<String>());
    let rows: String = table.rows.iter().map(row).collect();
    tag("table", &(tag("caption", &escaped(&table.title)) + &tag("tr", &header) + &rows))
}

pub struct Press {
    pub lesson: Arc<Lesson>,
    studio: Studio,
}

impl Press {
    pub fn new(lesson: Arc<Lesson>, gpu: Option<Gpu>) -> Result<Self, Message> {
        let mut screen = Options { size: WIDE, theme: egui::Theme::Light, ..Options::default() }.screen();
        screen.pixels_per_point = PIXELS_PER_POINT;
        Ok(Self { lesson, studio: Studio::new(screen, gpu)? })
    }

    /// The scene, less what only a pointer can use. With `may_be_wide`, a crowded scene goes across the page.
    pub async fn figure(&mut self, sandbox: &mut Sandbox, title: &str, may_be_wide: bool) -> Result<String, Message> {
        let (mut drawing, invitation) = (sandbox.picture(None).drawing.clone(), tr!("guess-drag-me"));
        for pane in &mut drawing.panes {
            pane.items.retain(|item| match item {
                Item::Label { text, .. } => *text != invitation,
                other => !matches!(other, Item::Handle(_)),
            });
        }
        let (class, pixels) = match (drawing.panes.len() > 1, may_be_wide) {
            (true, true) => ("wide", WIDE),
            (true, false) => ("beside", CROWDED),
            (false, _) => ("beside", NARROW),
        };
        self.studio.screen.pixels = pixels;
        let svg = svg::of_scene(&mut self.studio, &Still { drawing, cameras: Vec::new() }, title).await?;
        let (alt, url) = (escaped(&tr!("worksheet-picture", title = title)), data_url("image/svg+xml", svg.as_bytes()));
        Ok(format!("<img class={class} alt=\"{alt}\" src=\"{url}\">\n"))
    }

    pub async fn blocks(&mut self, blocks: &[Block], values: &Values) -> Result<String, Message> {
        let mut html = String::new();
        for block in blocks {
            html += &match block {
                Block::Paragraph(spans) | Block::Task(spans) => tag("p dir=auto", &self.spans(spans, values).await?),
                Block::Bullet(spans) => tag("ul dir=auto", &tag("li", &self.spans(spans, values).await?)),
                Block::Formula(template) => tag("p class=formula", &self.formula(template, values).await?),
                Block::Code(code) => tag("pre", &escaped(code.trim_end())),
            };
        }
        Ok(html)
    }

    async fn spans(&mut self, spans: &[Span], values: &Values) -> Result<String, Message> {
        let mut html = String::new();
        for span in &direction::with_marks(spans) {
            let names_itself = matches!(span.kind, SpanKind::Code | SpanKind::Live).then_some(&span.text);
            let ink = span.quantity.as_ref().or(names_itself).and_then(|name| self.lesson.ink_of(name));
            html += &match span.kind {
                SpanKind::Plain if ink.is_none() => escaped(&span.text),
                SpanKind::Code => inked("code", ink, &span.text),
                SpanKind::Live => {
                    let value = Moment { lesson: &self.lesson, values }.value(&span.text);
                    inked("b class=value", ink, &value.map_or_else(|| "—".to_owned(), |value| value.show(None)))
                }
                SpanKind::Math => self.formula(&format!(r"\textstyle {}", span.text), values).await?,
                _ => inked("b", ink, &span.text),
            };
        }
        Ok(html)
    }

    async fn formula(&mut self, template: &str, values: &Values) -> Result<String, Message> {
        let tex = math::fill(template, &Moment { lesson: &self.lesson, values });
        self.studio.screen.pixels = WIDE;
        let (svg, set) = svg::of_formula(&mut self.studio, &tex, EM).await?;
        let in_ems = |points: f32| short(points / EM * EM_IN_TEXT);
        let width = in_ems(set.size().x + 2.0 * FORMULA_MARGIN);
        let drop = in_ems(set.baseline() - set.size().y - FORMULA_MARGIN);
        let (alt, url) = (escaped(&tex), data_url("image/svg+xml", svg.as_bytes()));
        Ok(format!(r#"<img class=math alt="{alt}" style="width:{width}em;vertical-align:{drop}em" src="{url}">"#))
    }
}
