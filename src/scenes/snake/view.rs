//! The board, the snake, and the overlays that show its array and its queue.

use glam::{IVec2, Vec2, vec2};

use super::{EAST, End, Game, SOUTH};
use crate::{
    draw::{Area, Ink, Pane, Sprite, circle},
    import::art,
    tr,
};

/// The room for the board. At 40 by 30, a cell is 10 pixels.
const SCREEN: Vec2 = vec2(400.0, 300.0);
const FLASH_TICKS: u32 = 40;
const HEAD_INK: Ink = Ink::Blue;
const BODY_INK: Ink = Ink::Green;
const NEXT_INK: Ink = Ink::Yellow;
const KEY_INK: Ink = Ink::Orange;

fn coordinates(cell: IVec2) -> String {
    format!("({}, {})", cell.x, cell.y).replace('-', "−")
}

/// A game laid out on the screen.
pub(super) struct View<'a> {
    game: &'a Game,
    cell: f32,
    /// All that the board could fill. The score and the array stand round it.
    pub(super) area: Area,
    board: Area,
}

impl<'a> View<'a> {
    pub(super) const ARRAY_WIDTH: f32 = 84.0;

    pub(super) fn of(game: &'a Game) -> Self {
        let cell = (SCREEN / game.board.as_vec2()).min_element();
        let area = Area { min: Vec2::ZERO, max: SCREEN };
        Self { game, cell, area, board: Area::around(area.center(), game.board.as_vec2() * cell) }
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
        let (Area { min, max }, cells) = (self.board, self.game.board);
        pane.fill(self.board.corners(), BODY_INK, 0.05);
        let pen = Ink::Faint.pen(1.0).faded(if has_numbers { 0.7 } else { 0.25 });
        for x in (1..cells.x).map(|column| min.x + column as f32 * self.cell) {
            pane.line([vec2(x, min.y), vec2(x, max.y)], pen);
        }
        for y in (1..cells.y).map(|row| min.y + row as f32 * self.cell) {
            pane.line([vec2(min.x, y), vec2(max.x, y)], pen);
        }
        pane.outline(&self.board.corners(), Ink::Neutral.pen(1.5));
        if has_numbers {
            let every = if self.cell < 20.0 { 5 } else { 1 };
            for column in (0..cells.x).step_by(every) {
                pane.text(vec2(self.center(EAST * column).x, min.y - 8.0), 12.0, column.to_string(), Ink::Neutral);
            }
            for row in (0..cells.y).step_by(every) {
                pane.aligned_text(
                    vec2(min.x - 4.0, self.center(SOUTH * row).y),
                    12.0,
                    1.0,
                    row.to_string(),
                    Ink::Neutral,
                );
            }
        }
    }

    pub(super) fn draw_food(&self, pane: &mut Pane) {
        if let Some(food) = self.game.food {
            let size = self.cell * (1.15 + 0.08 * libm::sinf(self.game.age as f32 / 9.0));
            pane.fill(circle(self.center(food), self.cell / 2.0 + 5.0), Ink::Red, 0.12);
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
        for (index, &cell) in game.body.iter().enumerate().skip(1) {
            let ring = circle(self.center(cell), self.cell * 0.43);
            pane.fill(ring.iter().copied(), BODY_INK, 0.3 - 0.22 * index as f32 / game.body.len() as f32);
            pane.line(ring, BODY_INK.pen((self.cell / 7.0).clamp(2.0, 3.0)));
            if is_numbered && self.cell >= 16.0 {
                pane.text(self.center(cell), self.cell * 0.42, index.to_string(), Ink::Strong);
            }
        }
        let (head, ahead) = (self.center(game.head()), game.heading.as_vec2() * self.cell);
        let is_bitten = game.end == Some(End::Bitten);
        pane.fill(circle(head, self.cell * 0.56), if is_bitten { Ink::Red } else { HEAD_INK }, 1.0);
        for eye in [-0.24, 0.24].map(|side| head + ahead * 0.16 + ahead.perp() * side) {
            pane.fill(circle(eye, self.cell * 0.18), Ink::White, 1.0);
            pane.fill(circle(eye + ahead * 0.06, self.cell * 0.1), Ink::Black, 1.0);
        }
        if is_bitten {
            let bite = Area::around(head + ahead * 0.9, Vec2::splat(self.cell * 1.6));
            pane.sprite(Sprite::quad(art::get("burst"), bite.corners_y_down()));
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
    pub(super) fn draw_array(&self, pane: &mut Pane, move_ticks: u32) {
        const SLOTS: usize = 12;
        let (game, left, height) = (self.game, self.area.max.x + 12.0, SCREEN.y / (SLOTS + 1) as f32);
        let place = |slot: f32| vec2(left + 52.0, self.area.min.y + (slot + 0.5) * height);
        let is_moving = game.moves > 0 && game.end.is_none();
        let lag = if is_moving { (1.0 - 3.0 * game.since_move as f32 / move_ticks as f32).max(0.0) } else { 0.0 };
        pane.text(place(-1.0), 14.0, "body", BODY_INK);
        for (index, &cell) in game.body.iter().enumerate().take(SLOTS) {
            let (slot, ink) = (place(index as f32), if index == 0 { HEAD_INK } else { BODY_INK });
            pane.aligned_text(vec2(left + 15.0, slot.y), 12.0, 1.0, index.to_string(), Ink::Neutral);
            pane.fill(Area::around(slot, vec2(62.0, height - 2.0)).corners(), ink, 0.16);
            pane.text(place(index as f32 - lag * lag * 0.4), 13.0, coordinates(cell), ink);
        }
        if game.body.len() > SLOTS {
            pane.text(place(SLOTS as f32), 12.0, tr!("snake-more", count = game.body.len() - SLOTS), Ink::Neutral);
        }
    }

    pub(super) fn draw_queue(&self, pane: &mut Pane) {
        const SLOTS: usize = 5;
        let place = |slot: usize| vec2(self.area.max.x - 11.0 - (SLOTS - slot) as f32 * 25.0, self.area.min.y - 28.0);
        let cap = |slot| Area::around(place(slot), Vec2::splat(21.0)).corners();
        let key = |pane: &mut Pane, slot, key: IVec2, ink: Ink, opacity: f32| {
            pane.fill(cap(slot), ink, 0.2 * opacity);
            let arrow = key.as_vec2() * 7.0;
            let pen = ink.pen(2.5).faded(opacity);
            pane.line([-arrow, arrow].map(|end| place(slot) + end), pen);
            pane.line([arrow.perp() * 0.8, arrow, arrow.perp() * -0.8].map(|end| place(slot) + end), pen);
        };
        pane.aligned_text(place(0) - Vec2::X * 17.0, 13.0, 1.0, tr!("snake-queue"), KEY_INK);
        (0..SLOTS).for_each(|slot| pane.outline(&cap(slot), Ink::Faint.pen(1.5)));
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
        let card = Area::around(center, vec2(280.0, 68.0)).corners();
        pane.fill(card, Ink::Black, 0.92);
        pane.outline(&card, ink.pen(2.0));
        pane.text(center - Vec2::Y * 11.0, 24.0, title, Ink::White);
        pane.text(center + Vec2::Y * 17.0, 12.0, tr!("snake-again", score = self.game.score), Ink::White);
    }
}
