//! Linked hover: a quantity under the pointer in one panel lights up in all of them, from the next frame.

use egui::{Context, Id};

use crate::draw::Ink;

#[derive(Clone, Copy, Default)]
struct Linked {
    lit: Option<Ink>,
    hovered: Option<Ink>,
}

fn with<R>(ctx: &Context, change: impl FnOnce(&mut Linked) -> R) -> R {
    ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
}

pub fn lit(ctx: &Context) -> Option<Ink> {
    with(ctx, |linked| linked.lit)
}

pub fn hover(ctx: &Context, ink: Option<Ink>) {
    with(ctx, |linked| linked.hovered = ink.filter(|ink| ink.is_quantity()).or(linked.hovered));
}

pub fn finish_frame(ctx: &Context) {
    if with(ctx, |linked| std::mem::replace(&mut linked.lit, linked.hovered) != linked.hovered.take()) {
        ctx.request_repaint();
    }
}
