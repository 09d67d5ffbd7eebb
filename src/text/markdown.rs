//! A lesson's Markdown, as sections of styled blocks.
//!
//! Beyond plain Markdown: `[words](#name)` takes the colour of a quantity, `` `=expression` `` is a live value,
//! `[words](?id)` names a term, `$...$` and `$$...$$` are maths, and a quotation is the one thing to do in a step.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

#[derive(Clone, Debug, Default)]
pub struct Section {
    /// From `{#id}` after the heading.
    pub id: String,
    pub title: String,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
pub enum Block {
    Paragraph(Vec<Span>),
    Bullet(Vec<Span>),
    Task(Vec<Span>),
    Formula(String),
    Code(String),
}

#[derive(Clone, Debug, Default)]
pub struct Span {
    pub text: String,
    pub kind: SpanKind,
    pub quantity: Option<String>,
    /// The id of the term that it names.
    pub term: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SpanKind {
    #[default]
    Plain,
    Strong,
    Code,
    Live,
    Math,
}

impl SpanKind {
    /// Whether it runs from the left in every language.
    pub fn is_literal(self) -> bool {
        matches!(self, Self::Code | Self::Live | Self::Math)
    }
}

impl Block {
    pub fn spans(&self) -> &[Span] {
        match self {
            Self::Paragraph(spans) | Self::Bullet(spans) | Self::Task(spans) => spans,
            Self::Formula(_) | Self::Code(_) => &[],
        }
    }
}

pub fn plain_text(spans: &[Span]) -> String {
    spans.iter().map(|span| span.text.as_str()).collect()
}

/// A sentence in which only backticks mean anything. Messages quote the learner's code, which must stay as typed.
pub fn quoting_code(sentence: &str) -> Vec<Span> {
    let kinds = [SpanKind::Plain, SpanKind::Code].into_iter().cycle();
    sentence.split('`').zip(kinds).map(|(text, kind)| Span { text: text.to_owned(), kind, ..Span::default() }).collect()
}

pub fn parse(markdown: &str) -> Vec<Section> {
    let mut reader = Reader::default();
    for event in Parser::new_ext(markdown, Options::ENABLE_MATH | Options::ENABLE_HEADING_ATTRIBUTES) {
        reader.read(event);
    }
    reader.sections
}

#[derive(Default)]
struct Reader {
    sections: Vec<Section>,
    spans: Vec<Span>,
    style: Span,
    in_quote: bool,
    in_list: bool,
}

impl Reader {
    fn read(&mut self, event: Event<'_>) {
        match event {
            Event::Start(Tag::Heading { id, .. }) => {
                self.sections.push(Section { id: id.as_deref().unwrap_or_default().to_owned(), ..Section::default() });
            }
            Event::End(TagEnd::Heading(_)) => {
                let title = plain_text(&std::mem::take(&mut self.spans));
                self.sections.last_mut().expect("a heading starts before it ends").title = title;
            }
            Event::Start(Tag::BlockQuote(_)) => self.in_quote = true,
            Event::End(TagEnd::BlockQuote(_)) => self.in_quote = false,
            Event::Start(Tag::List(_)) => self.in_list = true,
            Event::End(TagEnd::List(_)) => self.in_list = false,
            Event::Start(Tag::Strong | Tag::Emphasis) => self.style.kind = SpanKind::Strong,
            Event::Start(Tag::Link { dest_url, .. }) => {
                self.style.quantity = dest_url.strip_prefix('#').map(Into::into);
                self.style.term = dest_url.strip_prefix('?').map(Into::into);
            }
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => self.style.kind = SpanKind::Plain,
            Event::End(TagEnd::Link) => (self.style.quantity, self.style.term) = (None, None),
            Event::End(TagEnd::Paragraph | TagEnd::Item) => self.end_paragraph(),
            Event::End(TagEnd::CodeBlock) => {
                let code = plain_text(&std::mem::take(&mut self.spans));
                self.push_block(Block::Code(code.trim_end().to_owned()));
            }
            Event::Text(text) | Event::InlineHtml(text) => self.push_span(&text, self.style.kind),
            Event::SoftBreak | Event::HardBreak => self.push_span(" ", SpanKind::Plain),
            Event::Code(code) => match code.strip_prefix('=').filter(|rest| rest.starts_with(char::is_alphabetic)) {
                Some(expression) => self.push_span(expression, SpanKind::Live),
                None => self.push_span(&code, SpanKind::Code),
            },
            Event::InlineMath(tex) => self.push_span(&tex, SpanKind::Math),
            Event::DisplayMath(tex) => {
                self.end_paragraph();
                self.push_block(Block::Formula(tex.trim().to_owned()));
            }
            _ => {}
        }
    }

    fn push_span(&mut self, text: &str, kind: SpanKind) {
        self.spans.push(Span { text: text.to_owned(), kind, ..self.style.clone() });
    }

    fn end_paragraph(&mut self) {
        let spans = std::mem::take(&mut self.spans);
        if spans.iter().all(|span| span.text.trim().is_empty()) {
            return;
        }
        self.push_block(match (self.in_quote, self.in_list) {
            (true, _) => Block::Task(spans),
            (_, true) => Block::Bullet(spans),
            _ => Block::Paragraph(spans),
        });
    }

    fn push_block(&mut self, block: Block) {
        if let Some(section) = self.sections.last_mut() {
            section.blocks.push(block);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bold_and_a_link_each_last_to_their_own_end() {
        let sections = parse("# A\n**[a](#x) b** [*c* d](#y)");
        let spans = sections[0].blocks[0].spans().iter().filter(|span| span.text != " ");
        let styles: Vec<_> = spans.map(|span| (span.kind == SpanKind::Strong, span.quantity.as_deref())).collect();
        assert_eq!(styles, [(true, Some("x")), (true, None), (true, Some("y")), (false, Some("y"))]);
    }
}
