//! The instruments beside the `transforms` figure: its stack of cards, its matrix and the hull in its own space.

use glam::{Affine2, Vec2, Vec3, vec2};

use crate::{
    draw::{Area, Cards, Drawing, Handle, Ink, Pane, Sprite},
    import::art,
    rule::{Problem, Value, Values},
    sim::{Assets, Scene, Sight},
    text::number,
    tr,
};

const HULL_SIZE: Vec2 = vec2(2.0, 4.0);
const COLUMN_INKS: [Ink; 3] = [Ink::Red, Ink::Green, Ink::Blue];
const MOUNT_INK: Ink = Ink::Orange;

/// In the order of the rule's `cards`.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Card {
    Scale,
    Rotate,
    Translate,
}

impl Card {
    const ALL: [Self; 3] = [Self::Scale, Self::Rotate, Self::Translate];
    const ORDERS: [(&str, [Self; 3]); 6] = [
        ("SRT", Self::ALL),
        ("STR", [Self::Scale, Self::Translate, Self::Rotate]),
        ("RST", [Self::Rotate, Self::Scale, Self::Translate]),
        ("RTS", [Self::Rotate, Self::Translate, Self::Scale]),
        ("TSR", [Self::Translate, Self::Scale, Self::Rotate]),
        ("TRS", [Self::Translate, Self::Rotate, Self::Scale]),
    ];

    /// The choice of `order` that stands for these cards.
    fn choice(order: [Self; 3]) -> Value {
        let (constant, _) = Self::ORDERS.iter().find(|(_, known)| *known == order).expect("every order is listed");
        Value::Text(constant.to_lowercase().into())
    }

    /// Its name, its setting and their colour.
    fn face(self, values: &Values) -> (String, String, Ink) {
        let shown = |param| values.get(param).map(|value| value.show(Some(2))).unwrap_or_default();
        match self {
            Self::Scale => (tr!("transforms-scale"), shown("size"), Ink::Purple),
            Self::Rotate => (tr!("transforms-rotate"), shown("angle_deg") + "°", Ink::Yellow),
            Self::Translate => (tr!("transforms-translate"), shown("offset"), Ink::Teal),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Transforms;

impl Scene for Transforms {
    fn prepare(&self, values: &mut Values, _: &Assets) {
        for (place, card) in ["first", "second", "third"].into_iter().zip(values.chosen("order", &Card::ORDERS)) {
            values.set(place, card as i64);
        }
    }

    fn draw(&self, sight: &Sight<'_>, drawing: &mut Drawing) -> Result<(), Problem> {
        let values = sight.values;
        let columns = [0, 1, 2].map(|index| values.list("hull").get(index).and_then(Value::vec3).unwrap_or(Vec3::NAN));
        if sight.shows("basis") {
            let [x_axis, y_axis, origin] = columns.map(Vec3::truncate);
            local_grid(&mut drawing.panes[0], Affine2::from_cols(x_axis, y_axis, origin));
        }
        let mut beside = Vec::new();
        beside.extend(sight.shows("local").then(|| local_pane(values)));
        beside.extend(sight.shows("stack").then(|| stack_pane(values)));
        beside.extend(sight.shows("matrix").then(|| matrix_pane(columns)));
        drawing.set_beside(0.71, beside.into_iter().map(|pane| (pane, 1.0)).collect());
        Ok(())
    }
}

/// The hull's own squared paper, wherever a matrix puts it.
fn local_grid(pane: &mut Pane, pane_from_hull: Affine2) {
    let across = (-2..=2).map(|x| [-2.0, 2.0].map(|y| vec2(x as f32, y)));
    for ends in across.flat_map(|ends| [ends, ends.map(Vec2::perp)]) {
        pane.line(ends.map(|end| pane_from_hull.transform_point2(end)), Ink::Blue.pen(1.0).faded(0.4));
    }
}

fn local_pane(values: &Values) -> Pane {
    let mut pane = Pane { title: Some(tr!("transforms-local")), ..Pane::new(Area::new([-2.2, -2.2], [2.2, 2.2])) };
    local_grid(&mut pane, Affine2::IDENTITY);
    pane.sprite(Sprite::quad(art::get("patrol-hull"), Area::turned(Vec2::ZERO, HULL_SIZE, 0.0)));
    for (axis, ink) in Vec2::AXES.into_iter().zip(COLUMN_INKS) {
        pane.arrow(Vec2::ZERO, axis, ink.pen(2.5), "");
    }
    let mount = values.vec2("mount");
    pane.label(mount, Vec2::ONE, Value::from(mount).show(Some(2)), MOUNT_INK);
    pane.handle(Handle::knob("mount", mount, MOUNT_INK, |drag| drag.snapped(0.5, 0.1)));
    pane
}

fn stack_pane(values: &Values) -> Pane {
    let order = values.chosen("order", &Card::ORDERS);
    let cards = Cards { param: "order", order, climbs: false, setting: Card::choice };
    let mut pane = Pane::page(Area::UNIT, cards.frame(), tr!("transforms-stack"));
    for card in Card::ALL {
        let (name, setting, ink) = card.face(values);
        let center = cards.draw(&mut pane, card, ink, 1.0);
        pane.aligned_text(center + vec2(-64.0, -10.0), 18.0, 0.0, name, Ink::Strong);
        pane.aligned_text(center + vec2(-64.0, 11.0), 16.0, 0.0, setting, ink);
    }
    pane
}

fn matrix_pane(columns: [Vec3; 3]) -> Pane {
    const CELL: Vec2 = vec2(62.0, 32.0);
    let mut pane = Pane::page(Area::UNIT, Area::new([-106.0, -60.0], [106.0, 82.0]), tr!("transforms-matrix"));
    let captions = [tr!("transforms-x-axis"), tr!("transforms-y-axis"), tr!("transforms-origin")];
    for (((column, caption), ink), across) in columns.into_iter().zip(captions).zip(COLUMN_INKS).zip([-1.0, 0.0, 1.0]) {
        let place = |down| vec2(across, down) * CELL;
        pane.fill(Area::around(place(-0.5), vec2(CELL.x - 5.0, CELL.y * 2.0)).corners(), ink, 0.14);
        for (entry, down, ink) in [(column.x, -1.0, ink), (column.y, 0.0, ink), (column.z, 1.0, Ink::Neutral)] {
            let text = if entry.is_finite() { number::format(entry, 2) } else { "—".to_owned() };
            // A long number shrinks to fit its cell.
            pane.text(place(down), (90.0 / text.chars().count() as f32).min(18.0), text, ink);
        }
        pane.text(place(2.1), 15.0, caption, ink);
    }
    for side in [-1.0, 1.0] {
        let bracket = [(92.0, -53.0), (100.0, -53.0), (100.0, 50.0), (92.0, 50.0)].map(|(x, y)| vec2(x * side, y));
        pane.line(bracket, Ink::Strong.pen(2.0));
    }
    pane
}
