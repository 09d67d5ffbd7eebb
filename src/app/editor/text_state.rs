//! The cursor and undo history that egui keeps for the rule's field, in bytes rather than characters.

use std::ops::Range;

use egui::{
    Context, Id, TextBuffer as _, TextEdit,
    text::{CCursor, CCursorRange},
    text_edit::TextEditState,
};

#[derive(Clone, Copy)]
pub struct TextState(pub Id);

impl TextState {
    fn change<R>(self, ctx: &Context, change: impl FnOnce(&mut TextEditState) -> R) -> R {
        let mut state = TextEdit::load_state(ctx, self.0).unwrap_or_default();
        let result = change(&mut state);
        state.store(ctx, self.0);
        result
    }

    /// `None` while the field has no focus.
    pub fn selection(self, ctx: &Context, text: &str) -> Option<Range<usize>> {
        let range = TextEdit::load_state(ctx, self.0)?.cursor.char_range()?;
        let [start, end] = range.sorted_cursors().map(|cursor| text.byte_index_from_char_index(cursor.index).0);
        ctx.memory(|memory| memory.has_focus(self.0)).then_some(start..end)
    }

    /// `None` while the field has no focus, or some of it is selected.
    pub fn cursor(self, ctx: &Context, text: &str) -> Option<usize> {
        self.selection(ctx, text).filter(Range::is_empty).map(|selection| selection.start)
    }

    pub fn select(self, ctx: &Context, text: &str, bytes: Range<usize>) {
        let [start, end] = [bytes.start, bytes.end].map(|byte| CCursor::new(text[..byte].chars().count()));
        self.change(ctx, |state| state.cursor.set_char_range(Some(CCursorRange::two(start, end))));
        ctx.memory_mut(|memory| memory.request_focus(self.0));
    }

    /// Types `new` over `bytes`.
    pub fn replace(self, ctx: &Context, text: &mut String, bytes: Range<usize>, new: &str) {
        let end = bytes.start + new.len();
        text.replace_range(bytes, new);
        self.select(ctx, text, end..end);
    }

    /// Makes an undo point, before a change that does not come from typing.
    pub fn remember(self, ctx: &Context, text: &str) {
        self.change(ctx, |state| {
            let mut undoer = state.undoer();
            undoer.add_undo(&(state.cursor.char_range().unwrap_or_default(), text.to_owned()));
            state.set_undoer(undoer);
        });
    }

    /// The last different text. egui also counts a move of the cursor as something to undo, and those are passed over.
    fn earlier(state: &mut TextEditState, text: &str) -> Option<String> {
        let mut undoer = state.undoer();
        let mut current = (state.cursor.char_range().unwrap_or_default(), text.to_owned());
        while current.1 == text {
            current = undoer.undo(&current)?.clone();
        }
        state.set_undoer(undoer);
        state.cursor.set_char_range(Some(current.0));
        Some(current.1)
    }

    pub fn can_undo(self, ctx: &Context, text: &str) -> bool {
        TextEdit::load_state(ctx, self.0).is_some_and(|state| {
            let undoer = state.undoer();
            undoer.has_undo(&(state.cursor.char_range().unwrap_or_default(), text.to_owned()))
        })
    }

    pub fn undo(self, ctx: &Context, text: &str) -> Option<String> {
        self.change(ctx, |state| Self::earlier(state, text))
    }
}
