//! Snake. The rule judges each key, move and meeting; this keeps the body, the queue of turns and the food.

mod view;

use std::{
    borrow::Cow,
    collections::{HashSet, VecDeque},
};

use glam::{IVec2, Vec2, ivec2, vec2};

use self::view::{ARRAY_PLACE, View};
use crate::{
    draw::Drawing,
    rule::{Problem, Values},
    sim::{Assets, Keys, Run, Scene, Sight, TICKS_PER_SECOND},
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
        let mut pane = view.screen();
        view.draw_board(&mut pane, sight.shows("grid"));
        view.draw_food(&mut pane);
        view.draw_snake(&mut pane, sight.shows("array"));
        if sight.shows("next") && game.end.is_none() {
            view.draw_next(&mut pane, sight.values.vec2("next_head"));
        }
        view.draw_score(&mut pane, self.best);
        if sight.shows("queue") {
            view.draw_queue(&mut pane);
        }
        view.draw_banner(&mut pane);
        drawing.panes = vec![pane];
        if sight.shows("array") {
            drawing.panes[0].place.max.x = ARRAY_PLACE.min.x;
            drawing.panes.push(view.array_pane(move_ticks(sight.values)));
        }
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
