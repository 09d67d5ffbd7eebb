//! A title screen of four sprites in a real back buffer: a splash, a HUD, a button and a cursor.

use std::collections::VecDeque;

use glam::{Vec2, Vec4, vec2};

use crate::{
    draw::{Area, Canvas, Cards, Drawing, Factor, Grip, Handle, Ink, Pane, Pass, Sampling, Sprite, circle},
    import::art,
    rule::{Problem, Values},
    sim::{Assets, Run, Scene, Sight},
    text::number,
    tr,
};

const SCREEN: Area = Area::new([0.0, 0.0], [640.0, 480.0]);
const HUD: Area = Area::new([0.0, 416.0], [640.0, 480.0]);
const BUTTON_SIZE: Vec2 = vec2(192.0, 64.0);
const CURSOR_SIZE: Vec2 = Vec2::splat(20.0);
const STALE_CURSORS: usize = 900;
/// Drawn over itself this often, a see-through sprite has stopped changing.
const STALE_FRAMES: usize = 6;
const RIPPLE_TICKS: u32 = 24;
const MOUSE_INK: Ink = Ink::Orange;
const UV_INK: Ink = Ink::Yellow;
const ORDER_INK: Ink = Ink::Purple;

/// The hand that moves the mouse until the learner does: a tick, a place from the button's centre, and whether it
/// presses from then on. It clicks once, then presses and slides off, then presses outside and slides on.
const TOUR: [(u32, Vec2, bool); 15] = [
    (0, vec2(-220.0, -250.0), false),
    (50, vec2(190.0, -190.0), false),
    (100, vec2(50.0, 6.0), false),
    (120, vec2(50.0, 6.0), true),
    (145, vec2(50.0, 6.0), false),
    (165, vec2(50.0, 6.0), false),
    (215, vec2(-240.0, -110.0), false),
    (260, vec2(-50.0, 8.0), false),
    (275, vec2(-50.0, 8.0), true),
    (295, vec2(-50.0, 8.0), true),
    (335, vec2(-190.0, -60.0), false),
    (365, vec2(-190.0, -60.0), true),
    (410, vec2(-10.0, -6.0), false),
    (480, vec2(230.0, -320.0), false),
    (540, vec2(-220.0, -250.0), false),
];

/// In the order of the `order` param's components.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Layer {
    Splash,
    Hud,
    Button,
    Cursor,
}

impl Layer {
    const ALL: [Self; 4] = [Self::Splash, Self::Hud, Self::Button, Self::Cursor];

    /// From the first drawn to the last.
    fn in_order(values: &Values) -> [Self; 4] {
        let (order, mut layers) = (values.vec4("order"), Self::ALL);
        layers.sort_by(|&a, &b| order[a as usize].total_cmp(&order[b as usize]));
        layers
    }

    fn name(self) -> String {
        match self {
            Self::Splash => tr!("screen-sprites-splash"),
            Self::Hud => tr!("screen-sprites-hud"),
            Self::Button => tr!("screen-sprites-button"),
            Self::Cursor => tr!("screen-sprites-cursor"),
        }
    }

    fn is_shown(self, values: &Values) -> bool {
        self != Self::Splash || values.flag("has_splash")
    }

    fn area(self, values: &Values) -> Area {
        match self {
            Self::Splash => SCREEN,
            Self::Hud => HUD,
            Self::Button => placed(values.vec2("button_at"), values.vec2("button_size")),
            Self::Cursor => placed(values.vec2("cursor_at"), CURSOR_SIZE),
        }
    }

    fn sprite(self, area: Area, values: &Values) -> Sprite {
        let whole = |name| Sprite::quad(art::get(name), area.corners_y_down());
        match self {
            Self::Splash => whole("splash"),
            Self::Hud => whole("hud"),
            Self::Button => whole("button").windowed(button_window(values), Sampling::default()),
            Self::Cursor => whole("cursor"),
        }
    }

    fn pass(self, area: Area, values: &Values) -> Pass {
        let is_opaque = self == Self::Splash || (self == Self::Cursor && !values.flag("has_alpha"));
        Pass::new(self.sprite(area, values), if is_opaque { Factor::OPAQUE } else { Factor::STRAIGHT_ALPHA })
    }
}

fn placed(corner: Vec2, size: Vec2) -> Area {
    Area { min: corner, max: corner + size }
}

fn button_window(values: &Values) -> Area {
    Area::new([0.0, values.number("v_top")], [1.0, values.number("v_bottom")])
}

fn toured(tick: u32, button: Vec2) -> (Vec2, bool) {
    let tick = tick % TOUR[TOUR.len() - 1].0;
    let leg = TOUR.partition_point(|&(start, ..)| start <= tick);
    let ((start, from, is_down), (end, to, _)) = (TOUR[leg - 1], TOUR[leg]);
    let time = (tick - start) as f32 / (end - start) as f32;
    let eased = time * time * (3.0 - 2.0 * time);
    let bow = (to - from).perp() * eased * (1.0 - eased) * -0.5;
    (on_screen(button + from.lerp(to, eased) + bow), is_down)
}

fn on_screen(point: Vec2) -> Vec2 {
    point.floor().clamp(SCREEN.min, SCREEN.max - 1.0)
}

#[derive(Clone, Debug, Default)]
pub struct ScreenSprites {
    clicks: i64,
    /// Where, and how many ticks ago.
    last_click: Option<(Vec2, u32)>,
    /// What earlier frames left in the back buffer. Its pixels would be too much to keep for rewinding.
    stale_cursors: VecDeque<Vec2>,
    stale_frames: usize,
}

impl Scene for ScreenSprites {
    fn prepare(&self, values: &mut Values, _: &Assets) {
        let size = BUTTON_SIZE * values.number("button_scale");
        // The pointer starts off the screen, and is on it from the moment that the learner moves it.
        let (mouse, is_held) = match values.vec2("pointer") {
            pointer if pointer.min_element() >= 0.0 => (pointer, values.flag("is_down")),
            _ => toured(values.number("tick") as u32, values.vec2("button_at") + size / 2.0),
        };
        values.set("button_size", size);
        values.set("mouse", mouse);
        values.set("is_held", is_held);
        values.set("clicks", self.clicks);
        values.set("old_cursors", if is_wiped(values) { 0 } else { self.stale_cursors.len() as i64 });
    }

    fn tick(&mut self, run: &mut Run<'_>) -> Result<(), Problem> {
        run.call_all()?;
        self.last_click = self.last_click.map(|(at, age)| (at, age + 1)).filter(|&(_, age)| age < RIPPLE_TICKS);
        if run.values.flag("is_clicked") {
            self.clicks += 1;
            self.last_click = Some((run.values.vec2("mouse"), 0));
            run.sounds.push("click");
        }
        if is_wiped(run.values) {
            self.stale_cursors.clear();
            self.stale_frames = 0;
            return Ok(());
        }
        self.stale_frames = (self.stale_frames + 1).min(STALE_FRAMES);
        let cursor = run.values.vec2("cursor_at");
        if cursor.is_finite() && self.stale_cursors.back() != Some(&cursor) {
            if self.stale_cursors.len() == STALE_CURSORS {
                self.stale_cursors.pop_front();
            }
            self.stale_cursors.push_back(cursor);
        }
        Ok(())
    }

    fn observe(&self, run: &mut Run<'_>) -> Result<(), Problem> {
        run.call_all()
    }

    fn draw(&self, sight: &Sight<'_>, drawing: &mut Drawing) -> Result<(), Problem> {
        let (values, passes) = (sight.values, self.passes(sight.values));
        let mut beside = Vec::new();
        beside.extend(sight.shows("layers").then(|| (layers_pane(values), 1.4)));
        beside.extend(sight.shows("texture").then(|| (texture_pane(values), 1.0)));
        beside.extend(sight.shows("close-up").then(|| (close_up_pane(values, &passes), 1.0)));

        drawing.panes = vec![self.screen_pane(sight, passes)];
        drawing.set_beside(0.72, beside);
        Ok(())
    }
}

/// An opaque splash covers the last frame just as well as clearing does.
fn is_wiped(values: &Values) -> bool {
    values.flag("is_cleared") || values.flag("has_splash")
}

impl ScreenSprites {
    fn passes(&self, values: &Values) -> Vec<Pass> {
        let layers = Layer::in_order(values).into_iter().filter(|layer| layer.is_shown(values));
        let pass = |layer: Layer| layer.pass(layer.area(values), values);
        let mut passes = Vec::new();
        if !is_wiped(values) {
            passes.extend(self.stale_cursors.iter().map(|&at| Layer::Cursor.pass(placed(at, CURSOR_SIZE), values)));
            for _ in 0..self.stale_frames {
                passes.extend(layers.clone().filter(|&layer| layer != Layer::Cursor).map(pass));
            }
        }
        passes.extend(layers.map(pass));
        passes.retain(|pass| pass.sprite.vertices.iter().all(|vertex| vertex.at.is_finite() && vertex.uv.is_finite()));
        passes
    }

    fn screen_pane(&self, sight: &Sight<'_>, passes: Vec<Pass>) -> Pane {
        let (values, mouse) = (sight.values, sight.values.vec2("mouse"));
        let frame = Area::around(SCREEN.center(), SCREEN.size() + 24.0);
        let mut pane = Pane::page(Area::UNIT, frame, tr!("screen-sprites-screen", clicks = self.clicks));
        pane.canvas(Canvas::new(SCREEN, SCREEN.size().as_uvec2(), passes));
        pane.outline(&SCREEN.corners(), Ink::Faint.pen(1.5));
        if sight.shows("bounds") {
            for layer in [Layer::Button, Layer::Cursor] {
                pane.outline(&layer.area(values).corners(), Ink::Bounds.pen(1.5));
            }
        }
        if values.flag("is_held") {
            pane.line(circle(mouse, 9.0), MOUSE_INK.pen(3.0));
        }
        if let Some((at, age)) = self.last_click {
            let progress = age as f32 / RIPPLE_TICKS as f32;
            pane.line(circle(at, 10.0 + 40.0 * progress.sqrt()), Ink::White.pen(3.0).faded(1.0 - progress));
        }
        let follow = Handle::knob("pointer", mouse, MOUSE_INK, |drag| on_screen(drag.to));
        pane.handle(follow.gripped(Grip::Pointer("is_down")));
        pane
    }
}

/// A stack of cards, with the last one drawn on top.
fn layers_pane(values: &Values) -> Pane {
    let places = |stack: [Layer; 4]| {
        let mut order = Vec4::ZERO;
        stack.into_iter().zip(1u8..).for_each(|(layer, place)| order[layer as usize] = f32::from(place));
        order.into()
    };
    let cards = Cards { param: "order", order: Layer::in_order(values), climbs: true, setting: places };
    let mut pane = Pane::page(Area::UNIT, cards.frame(), tr!("screen-sprites-layers"));
    for layer in Layer::ALL {
        let opacity = if layer.is_shown(values) { 1.0 } else { 0.3 };
        let center = cards.draw(&mut pane, layer, ORDER_INK, opacity);
        let size = layer.area(values).size();
        let thumbnail = Area::around(center - Vec2::X * 36.0, size * (vec2(66.0, 40.0) / size).min_element());
        pane.sprite(Sprite { opacity, ..layer.sprite(thumbnail, values) });
        pane.aligned_text(center + Vec2::X * 8.0, 17.0, 0.0, layer.name(), Ink::Strong);
    }
    pane
}

fn texture_pane(values: &Values) -> Pane {
    let mut pane = Pane::page(Area::UNIT, Area::new([-0.42, -0.1], [1.08, 1.1]), tr!("screen-sprites-texture"));
    let window = button_window(values);
    pane.sprite(Sprite { opacity: 0.4, ..Sprite::quad(art::get("button"), Area::UNIT.corners_y_down()) });
    pane.sprite(Layer::Button.sprite(window, values));
    pane.outline(&window.corners(), UV_INK.pen(2.5));
    for v in [window.min.y, window.max.y] {
        pane.aligned_text(vec2(-0.05, v), 0.12, 1.0, number::format(v, 2), UV_INK);
    }
    pane
}

/// The same passes again, into a back buffer of only the pixels round the mouse.
fn close_up_pane(values: &Values, passes: &[Pass]) -> Pane {
    let area = Area::new([-12.0, -12.0], [24.0, 24.0]);
    let frame = Area::around(area.center(), area.size() + 4.0);
    let (mut pane, mouse) = (Pane::page(Area::UNIT, frame, tr!("screen-sprites-close-up")), values.vec2("mouse"));
    pane.canvas(Canvas::close_up(area, mouse + area.min, area.size().as_uvec2(), passes));
    pane.outline(&area.corners(), Ink::Faint.pen(1.5));
    pane.outline(&placed(values.vec2("cursor_at") - mouse, CURSOR_SIZE).corners(), Ink::Bounds.pen(1.5));
    // The dark edge keeps the ring clear of the sunset and of the red cursor.
    pane.line(circle(Vec2::splat(0.5), 1.6), Ink::Black.pen(6.0));
    pane.line(circle(Vec2::splat(0.5), 1.6), MOUSE_INK.pen(2.5));
    pane
}
