//! Snake. The rule judges each key, move and meeting; this keeps the body, the queue of turns and the food.

use std::{
    borrow::Cow,
    collections::{HashSet, VecDeque},
};

use glam::{IVec2, Vec2, ivec2, vec2};

use crate::{
    draw::{Area, Drawing, Ink, Item, Pane, Sprite, circle},
    import::art,
    rule::{Problem, Values},
    sim::{Assets, Keys, Run, Scene, Sight, TICKS_PER_SECOND},
    tr,
};

const WEST: IVec2 = IVec2::NEG_X;
const EAST: IVec2 = IVec2::X;
const NORTH: IVec2 = IVec2::NEG_Y;
const SOUTH: IVec2 = IVec2::Y;
/// In the order of [`Keys::ARROWS`].
const ARROWS: [IVec2; 4] = [WEST, EAST, NORTH, SOUTH];
const START_LENGTH: i32 = 10;
const LONGEST_QUEUE: usize = 64;
/// An edited rule can send the head anywhere.
const FURTHEST_CELL: f32 = 1e6;

/// Key presses by the tick of the game on which they come.
type Script = &'static [(u32, IVec2)];
const SCRIPTS: [(&str, Script); 6] = [
    ("NOBODY", &[]),
    ("ZIGZAG", &[(58, NORTH), (64, WEST), (166, NORTH), (172, EAST)]),
    ("U_TURN", &[(58, NORTH), (64, WEST)]),
    ("NORTH", &[(58, NORTH)]),
    ("UP_DOWN", &[(58, NORTH), (64, SOUTH)]),
    ("MASH", &[(20, WEST), (56, EAST), (58, SOUTH), (60, SOUTH), (62, NORTH), (64, WEST)]),
];
const SCRIPT_TICKS: u32 = 216;

/// The room for the board. At 40 by 30, a cell is 10 pixels.
const SCREEN: Vec2 = vec2(400.0, 300.0);
const FLASH_TICKS: u32 = 40;
const HEAD_INK: Ink = Ink::Blue;
const BODY_INK: Ink = Ink::Green;
const NEXT_INK: Ink = Ink::Yellow;
const KEY_INK: Ink = Ink::Orange;

#[derive(Clone, Debug, Default)]
pub struct Snake {
    /// There is none before the first tick, since a game follows from the params.
    game: Option<Game>,
    held: Keys,
    best: u32,
    /// A script stops once somebody takes over.
    is_steered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum End {
    Bitten,
    Won,
}

#[derive(Clone, Copy, Debug)]
struct Press {
    key: IVec2,
    last_turn: IVec2,
    heading: IVec2,
    is_queued: bool,
    age: u32,
}

#[derive(Clone, Debug)]
struct Game {
    board: IVec2,
    seed: u64,
    random: fastrand::Rng,
    /// The head comes first.
    body: VecDeque<IVec2>,
    heading: IVec2,
    turns: VecDeque<IVec2>,
    food: Option<IVec2>,
    end: Option<End>,
    score: u32,
    moves: u32,
    age: u32,
    since_move: u32,
    last_press: Option<Press>,
    /// Where, and at what age.
    last_meal: Option<(IVec2, u32)>,
}

fn move_ticks(values: &Values) -> u32 {
    ((values.number("move_ms") * TICKS_PER_SECOND as f32 / 1000.0).round() as u32).max(1)
}

impl Snake {
    /// The game in progress, or a new one if the board or the seed has changed.
    fn game(&self, values: &Values) -> Cow<'_, Game> {
        let board = vec2(values.number("columns"), values.number("rows")).as_ivec2().max(ivec2(2, 1));
        let seed = values.number("seed") as u64;
        match &self.game {
            Some(game) if (game.board, game.seed) == (board, seed) => Cow::Borrowed(game),
            _ => Cow::Owned(Game::new(board, seed, fastrand::Rng::with_seed(seed))),
        }
    }
}

impl Scene for Snake {
    fn prepare(&self, values: &mut Values, _: &Assets) {
        let game = self.game(values);
        let (key, last_turn) = game.last_press.map_or((EAST, EAST), |press| (press.key, press.last_turn));
        for (name, cell) in [
            ("board", game.board),
            ("start", game.board / 2),
            ("head", game.head()),
            ("heading", game.heading),
            ("next_heading", game.next_heading()),
            ("segment", game.body.get(1).copied().unwrap_or(game.head())),
            ("food", game.food.unwrap_or(IVec2::NEG_ONE)),
            ("key", key),
            ("last_turn", last_turn),
        ] {
            values.set(name, cell.as_vec2());
        }
        values.set("length", game.body.len() as i64);
        values.set("queued", game.turns.len() as i64);
        values.set("score", i64::from(game.score));
        values.set("moves", i64::from(game.moves));
        values.set("move_ticks", i64::from(move_ticks(values)));
        values.set("alive", game.end != Some(End::Bitten));
        values.set("won", game.end == Some(End::Won));
    }

    fn tick(&mut self, run: &mut Run<'_>) -> Result<(), Problem> {
        if let Cow::Owned(game) = self.game(run.values) {
            self.game = Some(game);
        }
        let pressed = run.keys.newly(std::mem::replace(&mut self.held, run.keys));
        let Some(game) = &mut self.game else { return Ok(()) };
        game.age += 1;
        if game.end.is_some() {
            if pressed.has_any(Keys::SPACE) {
                *game = Game::new(game.board, game.seed, game.random.fork());
            }
            return Ok(());
        }

        for (_, key) in Keys::ARROWS.into_iter().zip(ARROWS).filter(|&(arrow, _)| pressed.has_any(arrow)) {
            self.is_steered = true;
            game.press(key, run)?;
        }
        let beat = if run.values.is("script", "ZIGZAG") { game.age % SCRIPT_TICKS } else { game.age };
        let scripted = run.values.chosen("script", &SCRIPTS).iter().find(|&&(tick, _)| tick == beat);
        if let Some(&(_, key)) = scripted.filter(|_| !self.is_steered) {
            game.press(key, run)?;
        }

        game.since_move += 1;
        if game.since_move >= move_ticks(run.values) {
            game.since_move = 0;
            game.advance(run)?;
            self.best = self.best.max(game.score);
        }
        Ok(())
    }

    fn observe(&self, run: &mut Run<'_>) -> Result<(), Problem> {
        run.call("advance")?;
        run.call("meet")?;
        // The latest key is shown as it was judged, which may have been before a turn.
        let game = self.game(run.values);
        run.values.set("heading", game.last_press.map_or(game.heading, |press| press.heading).as_vec2());
        let judged = run.call("press");
        run.values.set("heading", game.heading.as_vec2());
        judged
    }

    fn draw(&self, sight: &Sight<'_>, drawing: &mut Drawing) -> Result<(), Problem> {
        let game = self.game(sight.values);
        let view = View::of(&game);
        let right = if sight.shows("array") { View::ARRAY_WIDTH + 22.0 } else { 14.0 };
        let frame = Area { min: view.area.min - vec2(22.0, 42.0), max: view.area.max + vec2(right, 32.0) };
        let title = tr!("snake-length", length = game.body.len(), cells = game.board.element_product());
        let mut pane = Pane::page(Area::UNIT, frame, title);
        view.draw_board(&mut pane, sight.shows("grid"));
        view.draw_food(&mut pane);
        view.draw_snake(&mut pane, sight.shows("array"));
        if sight.shows("next") && game.end.is_none() {
            view.draw_next(&mut pane, sight.values.vec2("next_head"));
        }
        if sight.shows("array") {
            view.draw_array(&mut pane, move_ticks(sight.values));
        }
        let corner = view.area.min - Vec2::Y * 28.0;
        write(&mut pane, corner, 14.0, 0.0, tr!("snake-score", score = game.score, best = self.best), Ink::Strong);
        if sight.shows("queue") {
            view.draw_queue(&mut pane);
        }
        view.draw_banner(&mut pane);
        drawing.panes = vec![pane];
        Ok(())
    }
}

impl Game {
    fn new(board: IVec2, seed: u64, random: fastrand::Rng) -> Self {
        let mut game = Self {
            board,
            seed,
            random,
            body: (0..START_LENGTH.min(board.x / 2)).map(|behind| board / 2 + WEST * behind).collect(),
            heading: EAST,
            turns: VecDeque::new(),
            food: None,
            end: None,
            score: 0,
            moves: 0,
            age: 0,
            since_move: 0,
            last_press: None,
            last_meal: None,
        };
        game.place_food();
        game
    }

    fn head(&self) -> IVec2 {
        self.body[0]
    }

    fn next_heading(&self) -> IVec2 {
        self.turns.front().copied().unwrap_or(self.heading)
    }

    /// Choosing among the free cells takes one try, however full the board is.
    fn place_food(&mut self) {
        let taken: HashSet<IVec2> = self.body.iter().copied().collect();
        let cells = (0..self.board.element_product()).map(|index| ivec2(index % self.board.x, index / self.board.x));
        let free: Vec<IVec2> = cells.filter(|cell| !taken.contains(cell)).collect();
        // Drawn as a u32, so that a seed gives the same game on 32-bit and 64-bit machines.
        self.food = (!free.is_empty()).then(|| free[self.random.u32(..free.len() as u32) as usize]);
    }

    fn press(&mut self, key: IVec2, run: &mut Run<'_>) -> Result<(), Problem> {
        let last_turn = self.turns.back().copied().unwrap_or(self.heading);
        run.values.set("key", key.as_vec2());
        run.values.set("last_turn", last_turn.as_vec2());
        run.call("press")?;
        let is_queued = run.values.flag("is_queued") && self.turns.len() < LONGEST_QUEUE;
        self.last_press = Some(Press { key, last_turn, heading: self.heading, is_queued, age: self.age });
        if is_queued && run.values.flag("has_queue") {
            self.turns.push_back(key);
        } else if is_queued {
            self.turns.clear();
            self.heading = key;
        }
        Ok(())
    }

    fn advance(&mut self, run: &mut Run<'_>) -> Result<(), Problem> {
        self.heading = self.turns.pop_front().unwrap_or(self.heading);
        run.values.set("next_heading", self.heading.as_vec2());
        run.call("advance")?;
        let next = run.values.vec2("next_head");
        if !next.is_finite() {
            return Ok(());
        }
        let next = next.round().clamp(Vec2::splat(-FURTHEST_CELL), Vec2::splat(FURTHEST_CELL)).as_ivec2();
        let grows = run.values.flag("grows") && self.body.len() < self.board.element_product() as usize;
        // Unless it grows, the tail leaves its cell just as the head arrives.
        let staying = self.body.len() - usize::from(!grows);
        for segment in self.body.iter().take(staying) {
            run.values.set("segment", segment.as_vec2());
            run.call("meet")?;
            if run.values.flag("bites") {
                self.end = Some(End::Bitten);
                run.sounds.push("lose");
                return Ok(());
            }
        }
        self.body.truncate(staying);
        self.body.push_front(next);
        self.moves += 1;
        if grows {
            self.score += 1;
            self.last_meal = Some((next, self.age));
            self.place_food();
            self.end = self.food.is_none().then_some(End::Won);
            run.sounds.push(if self.end.is_some() { "win" } else { "pickup" });
        }
        Ok(())
    }
}

fn write(pane: &mut Pane, at: Vec2, height: f32, align: f32, text: String, ink: Ink) {
    pane.items.push(Item::Text { at, height, align, text, ink });
}

fn coordinates(cell: IVec2) -> String {
    format!("({}, {})", cell.x, cell.y).replace('-', "−")
}

/// A game laid out on the screen.
struct View<'a> {
    game: &'a Game,
    cell: f32,
    /// All that the board could fill. The score and the array stand round it.
    area: Area,
    board: Area,
}

impl<'a> View<'a> {
    const ARRAY_WIDTH: f32 = 84.0;

    fn of(game: &'a Game) -> Self {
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

    fn draw_board(&self, pane: &mut Pane, has_numbers: bool) {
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
            let every = if self.cell < 16.0 { 5 } else { 1 };
            for column in (0..cells.x).step_by(every) {
                pane.text(vec2(self.center(EAST * column).x, min.y - 7.0), 9.0, column.to_string(), Ink::Neutral);
            }
            for row in (0..cells.y).step_by(every) {
                write(pane, vec2(min.x - 4.0, self.center(SOUTH * row).y), 9.0, 1.0, row.to_string(), Ink::Neutral);
            }
        }
    }

    fn draw_food(&self, pane: &mut Pane) {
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

    fn draw_snake(&self, pane: &mut Pane, is_numbered: bool) {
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

    fn draw_next(&self, pane: &mut Pane, next: Vec2) {
        if next.is_finite() {
            let square = self.square(next.round().as_ivec2());
            pane.fill(square.corners(), NEXT_INK, 0.2);
            pane.outline(&square.corners(), NEXT_INK.pen(2.0));
            let edge = vec2(square.center().x, square.min.y);
            pane.label(edge, Vec2::NEG_Y, coordinates(next.round().as_ivec2()), NEXT_INK);
        }
    }

    /// The slots stand still, and after each move the cells slide one slot along.
    fn draw_array(&self, pane: &mut Pane, move_ticks: u32) {
        const SLOTS: usize = 14;
        let (game, left, height) = (self.game, self.area.max.x + 12.0, SCREEN.y / (SLOTS + 1) as f32);
        let place = |slot: f32| vec2(left + 52.0, self.area.min.y + (slot + 0.5) * height);
        let is_moving = game.moves > 0 && game.end.is_none();
        let lag = if is_moving { (1.0 - 3.0 * game.since_move as f32 / move_ticks as f32).max(0.0) } else { 0.0 };
        pane.text(place(-1.5), 12.0, "body", BODY_INK);
        for (index, &cell) in game.body.iter().enumerate().take(SLOTS) {
            let (slot, ink) = (place(index as f32), if index == 0 { HEAD_INK } else { BODY_INK });
            write(pane, vec2(left + 15.0, slot.y), 10.0, 1.0, index.to_string(), Ink::Neutral);
            pane.fill(Area::around(slot, vec2(62.0, height - 2.0)).corners(), ink, 0.16);
            pane.text(place(index as f32 - lag * lag * 0.4), 11.0, coordinates(cell), ink);
        }
        if game.body.len() > SLOTS {
            pane.text(place(SLOTS as f32), 10.0, tr!("snake-more", count = game.body.len() - SLOTS), Ink::Neutral);
        }
    }

    fn draw_queue(&self, pane: &mut Pane) {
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
        write(pane, place(0) - Vec2::X * 17.0, 11.0, 1.0, tr!("snake-queue"), KEY_INK);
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

    fn draw_banner(&self, pane: &mut Pane) {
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
