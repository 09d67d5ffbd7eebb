//! Draws a lesson file's shapes.

use glam::{Mat2, Vec2, Vec3, vec2};

use super::{Form, Shape, label_parts};
use crate::{
    draw::{Area, Drawing, Ink, Pane, Pen, Sprite, circle},
    rule::{Expression, Value, Values},
    sim::Sight,
};

const FAINT_FILL: f32 = 0.16;

/// A field's value for each copy of a shape. A single value serves them all, and a short array repeats.
pub(super) struct Each(Option<Value>);

impl Each {
    pub(super) fn of<'a>(field: impl Into<Option<&'a Expression>>, values: &Values, default: impl Into<Value>) -> Self {
        Self(field.into().map_or_else(|| Some(default.into()), |field| field.value(values)))
    }

    fn item(&self, copy: usize) -> Option<&Value> {
        let items = self.0.as_ref()?.items();
        items.get(copy.checked_rem(items.len())?)
    }

    pub(super) fn number(&self, copy: usize) -> f32 {
        self.item(copy).and_then(Value::number).unwrap_or(f32::NAN)
    }

    pub(super) fn point(&self, copy: usize) -> Vec2 {
        self.item(copy).and_then(Value::vec2).unwrap_or(Vec2::NAN)
    }

    fn color(&self, copy: usize) -> Vec3 {
        self.item(copy).and_then(Value::vec3).unwrap_or(Vec3::NAN).clamp(Vec3::ZERO, Vec3::ONE)
    }
}

/// With a `copy`, a live array shows only that copy's item.
pub(super) fn fill_label(label: &str, values: &Values, copy: Option<usize>) -> String {
    let show = |(live, decimals): (Expression, _)| {
        let live = Each(live.value(values));
        let value = copy.map_or(live.0.as_ref(), |copy| live.item(copy));
        value.map_or_else(|| "—".to_owned(), |value| value.show(decimals))
    };
    label_parts(label).flat_map(|(plain, live)| [plain.to_owned(), live.map(show).unwrap_or_default()]).collect()
}

fn points<'a>(fields: impl IntoIterator<Item = &'a Expression>, values: &Values) -> Vec<Vec2> {
    let found: Vec<Value> = fields.into_iter().filter_map(|field| field.value(values)).collect();
    found.iter().flat_map(Value::items).filter_map(Value::vec2).collect()
}

fn disc(pane: &mut Pane, rim: Vec<Vec2>, ink: Ink, opacity: f32) {
    pane.fill(rim.iter().copied(), ink, opacity);
    // A fill with many corners has a hard edge, which a line smooths.
    if opacity >= 1.0 {
        pane.line(rim, ink.pen(1.0));
    }
}

impl Shape {
    /// `label` is this shape's label in the reader's language.
    pub fn draw(&self, label: &str, sight: &Sight<'_>, drawing: &mut Drawing) {
        let values = sight.values;
        let each = |field: &Expression| Each(field.value(values));
        let copies = |field: &Expression| points([field], values).into_iter().enumerate();
        let rgb = Each::of(&self.rgb, values, Vec3::ONE);
        let ink = |copy| if self.rgb.is_some() { Ink::rgb(rgb.color(copy)) } else { self.color };
        let opacity = self.opacity.unwrap_or(1.0);
        let fill_opacity = self.opacity.unwrap_or(if self.rgb.is_some() { 1.0 } else { FAINT_FILL });
        let pen = |copy, usual_width| Pen {
            ink: ink(copy),
            width: self.width.unwrap_or(usual_width),
            is_dashed: self.dashed,
            opacity,
        };
        let name =
            |pane: &mut Pane, copy, at, toward| pane.label(at, toward, fill_label(label, values, copy), self.color);
        let sprite = |copy, image, corners| Sprite { opacity, ..Sprite::quad(image, corners).tinted(rgb.color(copy)) };
        let image = |art: &str| sight.assets.image(values.text(art)).or_else(|| sight.assets.image(art));
        let Drawing { panes, notices, paths, .. } = drawing;
        let pane = &mut panes[0];
        match &self.draw {
            Form::Arrow { from, to } => {
                let from = each(from);
                for (copy, to) in copies(to) {
                    pane.arrow(from.point(copy), to, pen(copy, 3.0), "");
                    name(pane, Some(copy), to, to - from.point(copy));
                }
            }
            Form::Line { through, toward } => {
                let points = points(through, values);
                if let [first, .., last] = points[..] {
                    name(pane, None, first.midpoint(last), Each::of(toward, values, Vec2::Y).point(0));
                }
                pane.line(points, pen(0, 1.5));
            }
            Form::Outline { through } | Form::Fill { through } => {
                let points = points(through, values);
                name(pane, None, points.iter().sum::<Vec2>() / points.len() as f32, Vec2::ZERO);
                if matches!(self.draw, Form::Fill { .. }) {
                    pane.fill(points, ink(0), fill_opacity);
                } else {
                    pane.outline(&points, pen(0, 1.5));
                }
            }
            Form::Path(name) => {
                for path in paths.iter().filter(|path| path.name == *name) {
                    pane.line(path.points.iter().copied(), pen(0, 2.5));
                    if sight.shows("ghost") {
                        pane.line(path.ahead.iter().copied(), pen(0, 2.0).dashed().faded(0.55));
                    }
                }
            }
            Form::Under(name) => {
                // A fill spreads from its first point, and from far below that sees the whole path.
                let below = pane.frame.center() - Vec2::Y * pane.frame.size().x * 50.0;
                let path = paths.iter().filter(|path| path.name == *name).flat_map(|path| path.points.iter().copied());
                pane.fill([below].into_iter().chain(path), ink(0), fill_opacity);
            }
            Form::Beads { path: name, every, still } => {
                let past = paths.iter().filter(|path| path.name == *name).flat_map(|path| path.points.iter().rev());
                let every = (*every).max(1) as usize;
                past.skip(if *still { 0 } else { values.number("tick") as usize % every })
                    .step_by(every)
                    .for_each(|&at| pane.dot(at, self.width.unwrap_or(3.5), ink(0)));
            }
            Form::Circle { center, radius } | Form::Disc { center, radius } => {
                let radius = each(radius);
                for (copy, center) in copies(center) {
                    let rim = circle(center, radius.number(copy));
                    if matches!(self.draw, Form::Disc { .. }) {
                        disc(pane, rim, ink(copy), fill_opacity);
                    } else {
                        pane.line(rim, pen(copy, 1.5));
                    }
                    name(pane, Some(copy), center + Vec2::Y * radius.number(copy), Vec2::Y);
                }
            }
            Form::Angle { center, radius, from_deg, by_deg } => {
                let (radius, from_deg, by_deg) = (each(radius), each(from_deg), each(by_deg));
                for (copy, center) in copies(center) {
                    let (start, sweep) = (from_deg.number(copy).to_radians(), by_deg.number(copy).to_radians());
                    let label = fill_label(label, values, Some(copy));
                    pane.angle(center, radius.number(copy), start, sweep, pen(copy, 2.0), label);
                }
            }
            Form::Dot { at, toward } | Form::Text { at, toward } => {
                let toward = Each::of(toward, values, Vec2::Y);
                for (copy, at) in copies(at) {
                    if matches!(self.draw, Form::Dot { .. }) {
                        pane.dot(at, self.width.unwrap_or(5.0), ink(copy));
                    }
                    name(pane, Some(copy), at, toward.point(copy));
                }
            }
            Form::Sprite { art, at, size, angle_deg, x_axis, y_axis } => {
                let Some(image) = image(art) else { return };
                let (size, heading_deg) = (each(size), Each::of(angle_deg, values, 90.0));
                let (x_axis, y_axis) = (Each::of(x_axis, values, Vec2::X), Each::of(y_axis, values, Vec2::Y));
                let proportions = vec2(1.0, image.size.y as f32 / image.size.x as f32);
                for (copy, at) in copies(at) {
                    let basis = Mat2::from_cols(x_axis.point(copy), y_axis.point(copy));
                    let corners = Area::turned(Vec2::ZERO, proportions * size.number(copy), heading_deg.number(copy));
                    pane.sprite(sprite(copy, image.clone(), corners.map(|corner| at + basis * corner)));
                }
            }
            Form::Quad { art, corners } => {
                let Some(image) = image(art) else { return };
                for (copy, &corners) in points(corners, values).as_chunks().0.iter().enumerate() {
                    pane.sprite(sprite(copy, image.clone(), corners));
                }
            }
            Form::Handle { .. } | Form::Slider { .. } | Form::Dial { .. } => {
                for (copy, handle) in self.handles(values).into_iter().enumerate() {
                    name(pane, Some(copy), handle.at, Vec2::Y);
                    pane.handle(handle);
                }
            }
            Form::Undefined(value) => {
                let undefined = value.value(values).filter(|value| !value.is_defined());
                notices.extend(undefined.map(|_| fill_label(label, values, None)));
            }
        }
    }
}
