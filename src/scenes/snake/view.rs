//! The board, the snake, and the overlays that show its array and its queue.

use std::sync::{Arc, LazyLock};

use glam::{IVec2, UVec2, Vec2, vec2, vec4};

use super::{EAST, End, Game, SOUTH};
use crate::{
    draw::{Area, Image, Ink, Pane, Sampling, Sprite, Wrap, circle},
    import::art,
    tr,
};

/// The room for the board. At 40 by 30, a cell is 10 pixels.
const SCREEN: Vec2 = vec2(400.0, 300.0);
/// The board and its surround, which holds the score, the queue and the cells' numbers.
const CABINET: Area = Area::new([-26.0, -52.0], [414.0, 312.0]);
const CABINET_INK: Ink = Ink::Rgb([0x1b, 0x23, 0x36]);
const HEADER_Y: f32 = -35.0;
/// Large enough to read on a phone.
const LETTER_HEIGHT: f32 = 16.0;
const LARGEST_LETTERING: f32 = 20.0;
pub(super) const ARRAY_PLACE: Area = Area::new([0.76, 0.0], [0.98, 0.88]);
const FLASH_TICKS: u32 = 40;
const HEAD_INK: Ink = Ink::Blue;
const BODY_INK: Ink = Ink::Green;
const NEXT_INK: Ink = Ink::Yellow;
const KEY_INK: Ink = Ink::Orange;

/// Two cells by two, mown in squares.
static LAWN: LazyLock<Arc<Image>> = LazyLock::new(|| {
    let greens = [vec4(22.0, 62.0, 48.0, 255.0), vec4(27.0, 73.0, 55.0, 255.0)];
    Image::painted("lawn", UVec2::splat(2), |at| greens[(at.x ^ at.y) as usize])
});

fn coordinates(cell: IVec2) -> String {
    format!("({}, {})", cell.x, cell.y).replace('-', "−")
}

/// A game laid out on the screen.
pub(super) struct View<'a> {
    game: &'a Game,
    cell: f32,
    board: Area,
}

impl<'a> View<'a> {
    pub(super) fn of(game: &'a Game) -> Self {
        let cell = (SCREEN / game.board.as_vec2()).min_element();
        Self { game, cell, board: Area::around(SCREEN / 2.0, game.board.as_vec2() * cell) }
    }

    pub(super) fn screen(&self) -> Pane {
        let title = tr!("snake-length", length = self.game.body.len(), cells = self.game.board.element_product());
        let mut pane = Pane::page(Area::new([0.02, 0.0], [0.98, 0.98]), CABINET, title).into_screen();
        pane.largest_lettering = LARGEST_LETTERING;
        // Four strips, so that no pixel under the lawn is filled twice.
        let (outer, inner) = (CABINET, Area::around(self.board.center(), self.board.size() - 1.0));
        let strips = [
            Area { max: vec2(outer.max.x, inner.min.y), ..outer },
            Area { min: vec2(outer.min.x, inner.max.y), ..outer },
            Area { max: vec2(inner.min.x, outer.max.y), ..outer },
            Area { min: vec2(inner.max.x, outer.min.y), ..outer },
        ];
        strips.iter().for_each(|strip| pane.fill(strip.corners(), CABINET_INK, 1.0));
        pane
    }

    pub(super) fn draw_score(&self, pane: &mut Pane, best: u32) {
        let score = tr!("snake-score", score = self.game.score, best = best);
        pane.aligned_text(vec2(0.0, HEADER_Y), LETTER_HEIGHT, 0.0, score, Ink::Strong);
    }

    fn center(&self, cell: IVec2) -> Vec2 {
        self.board.min + (cell.as_vec2() + 0.5) * self.cell
    }

    fn square(&self, cell: IVec2) -> Area {
        Area::around(self.center(cell), Vec2::splat(self.cell))
    }

    /// From 0 when something happened at this age, to 1 when its flash is over.
    fn flash(&self, age: u32) -> Option<f32> {
        Some((self.game.age - age) as f32 / FLASH_TICKS as f32).filter(|&progress| progress < 1.0)
    }

    pub(super) fn draw_board(&self, pane: &mut Pane, has_numbers: bool) {
        let (min, cells) = (self.board.min, self.game.board);
        let squares = Area { min: Vec2::ZERO, max: cells.as_vec2() / 2.0 };
        let lawn = Sprite::quad(LAWN.clone(), self.board.corners_y_down());
        pane.sprite(lawn.windowed(squares, Sampling { wrap: Wrap::Repeat, is_nearest: true }));
        pane.outline(&self.board.corners(), Ink::Teal.pen(1.5).faded(0.5));
        if !has_numbers {
            return;
        }
        let every = [(25.0, 1), (15.0, 2)].into_iter().find(|&(least, _)| self.cell >= least).map_or(5, |(_, n)| n);
        for column in (0..cells.x).step_by(every) {
            let at = vec2(self.center(EAST * column).x, min.y - 10.0);
            pane.text(at, LETTER_HEIGHT - 1.0, column.to_string(), Ink::Neutral);
        }
        for row in (0..cells.y).step_by(every) {
            let at = vec2(min.x - 4.0, self.center(SOUTH * row).y);
            pane.aligned_text(at, LETTER_HEIGHT - 1.0, 1.0, row.to_string(), Ink::Neutral);
        }
    }

    pub(super) fn draw_food(&self, pane: &mut Pane) {
        if let Some(food) = self.game.food {
            let size = (self.cell + 4.0) * (1.0 + 0.07 * libm::sinf(self.game.age as f32 / 9.0));
            pane.line(circle(self.center(food), self.cell / 2.0 + 5.0), Ink::Red.pen(1.5).faded(0.5));
            let apple = Area::around(self.center(food), Vec2::splat(size));
            pane.sprite(Sprite::quad(art::get("apple"), apple.corners_y_down()));
        }
        if let Some((cell, age)) = self.game.last_meal
            && let Some(progress) = self.flash(age)
        {
            let ripple = circle(self.center(cell), self.cell * (0.6 + 2.0 * progress.sqrt()));
            pane.line(ripple, Ink::Red.pen(2.5).faded(1.0 - progress));
        }
    }

    pub(super) fn draw_snake(&self, pane: &mut Pane, is_numbered: bool) {
        let game = self.game;
        let picture = |name, center, cells: f32| {
            Sprite::quad(art::get(name), Area::around(center, Vec2::splat(self.cell * cells)).corners_y_down())
        };
        // From the tail, so that each ring overlaps the one behind it.
        for (index, &cell) in game.body.iter().enumerate().skip(1).rev() {
            let from_tail = (game.body.len() - index) as f32;
            pane.sprite(picture("snake-ring", self.center(cell), (0.85 + 0.1 * from_tail).min(1.2)));
            if is_numbered && self.cell >= 16.0 {
                let height = self.cell * if index < 10 { 0.7 } else { 0.52 };
                pane.text(self.center(cell), height, index.to_string(), Ink::White);
            }
        }
        let (head, ahead) = (self.center(game.head()), game.heading.as_vec2() * self.cell);
        let is_bitten = game.end == Some(End::Bitten);
        let face = Area::turned(head, Vec2::splat(self.cell * 2.2), ahead.to_angle().to_degrees());
        let tint = if is_bitten { glam::vec3(1.0, 0.45, 0.4) } else { glam::Vec3::ONE };
        pane.sprite(Sprite::quad(art::get("snake-head"), face).tinted(tint));
        if is_bitten {
            pane.sprite(picture("burst", head + ahead * 0.9, 1.6));
        }
    }

    pub(super) fn draw_next(&self, pane: &mut Pane, next: Vec2) {
        if next.is_finite() {
            let square = self.square(next.round().as_ivec2());
            pane.fill(square.corners(), NEXT_INK, 0.2);
            pane.outline(&square.corners(), NEXT_INK.pen(2.0));
            let edge = vec2(square.center().x, square.min.y);
            pane.label(edge, Vec2::NEG_Y, coordinates(next.round().as_ivec2()), NEXT_INK);
        }
    }

    /// The slots stand still, and after each move the cells slide one slot along.
    pub(super) fn array_pane(&self, move_ticks: u32) -> Pane {
        const SLOTS: usize = 10;
        let (game, frame) = (self.game, Area::new([-2.6, -0.6], [1.8, SLOTS as f32 + 0.5]));
        let mut pane = Pane::page(ARRAY_PLACE, frame, "body".to_owned());
        (pane.is_fixed, pane.largest_lettering) = (true, LARGEST_LETTERING);
        let is_moving = game.moves > 0 && game.end.is_none();
        let lag = if is_moving { (1.0 - 3.0 * game.since_move as f32 / move_ticks as f32).max(0.0) } else { 0.0 };
        for (index, &cell) in game.body.iter().enumerate().take(SLOTS) {
            let (slot, ink) = (Vec2::Y * index as f32, if index == 0 { HEAD_INK } else { BODY_INK });
            pane.aligned_text(slot - Vec2::X * 1.85, 0.6, 1.0, index.to_string(), Ink::Neutral);
            pane.fill(Area::around(slot, vec2(3.2, 0.9)).corners(), ink, 0.14);
            pane.text(slot - Vec2::Y * lag * lag * 0.4, 0.62, coordinates(cell), ink);
        }
        if game.body.len() > SLOTS {
            pane.text(Vec2::Y * SLOTS as f32, 0.6, tr!("snake-more", count = game.body.len() - SLOTS), Ink::Neutral);
        }
        pane
    }

    pub(super) fn draw_queue(&self, pane: &mut Pane) {
        const SLOTS: usize = 5;
        let place = |slot: usize| vec2(SCREEN.x - 11.0 - (SLOTS - slot) as f32 * 25.0, HEADER_Y);
        let cap = |slot| Area::around(place(slot), Vec2::splat(21.0)).corners();
        let key = |pane: &mut Pane, slot, key: IVec2, ink: Ink, opacity: f32| {
            pane.fill(cap(slot), ink, 0.2 * opacity);
            let arrow = key.as_vec2() * 7.0;
            let pen = ink.pen(2.5).faded(opacity);
            pane.line([-arrow, arrow].map(|end| place(slot) + end), pen);
            pane.line([arrow.perp() * 0.8, arrow, arrow.perp() * -0.8].map(|end| place(slot) + end), pen);
        };
        pane.aligned_text(place(0) - Vec2::X * 17.0, LETTER_HEIGHT, 1.0, tr!("snake-queue"), KEY_INK);
        (0..SLOTS).for_each(|slot| pane.outline(&cap(slot), Ink::Neutral.pen(1.0).faded(0.6)));
        for (slot, &turn) in self.game.turns.iter().enumerate().take(SLOTS) {
            key(pane, slot, turn, KEY_INK, 1.0);
        }
        if let Some(press) = self.game.last_press.filter(|press| !press.is_queued)
            && let Some(progress) = self.flash(press.age)
        {
            let ([from, _, to, _], opacity) = (cap(SLOTS), 1.0 - progress * progress);
            key(pane, SLOTS, press.key, Ink::Red, opacity);
            pane.line([from, to], Ink::Red.pen(1.5).faded(opacity));
        }
    }

    pub(super) fn draw_banner(&self, pane: &mut Pane) {
        let (title, ink) = match self.game.end {
            Some(End::Bitten) => (tr!("snake-lost"), Ink::Red),
            Some(End::Won) => (tr!("snake-won"), BODY_INK),
            None => return,
        };
        // It keeps clear of the head, so that the player can see what happened.
        let is_head_high = self.center(self.game.head()).y < SCREEN.y * 0.6;
        let center = SCREEN * vec2(0.5, if is_head_high { 0.82 } else { 0.24 });
        let card = Area::around(center, vec2(360.0, 68.0)).corners();
        pane.fill(card, Ink::Black, 0.92);
        pane.outline(&card, ink.pen(2.0));
        pane.text(center - Vec2::Y * 11.0, 24.0, title, Ink::White);
        pane.text(center + Vec2::Y * 17.0, 14.0, tr!("snake-again", score = self.game.score), Ink::White);
    }
}
