//! The scene that needs no Rust: its maths is the rule and its picture is the lesson file's shapes.
//!
//! Any other scene can have shapes too. They are drawn over its first pane.

use glam::{Vec2, vec2};
use serde::Deserialize;

use crate::{
    draw::{Area, Drawing, Handle, Ink, Pen, Sprite, circle},
    msg,
    rule::{Expression, Name, Value, Values},
    sim::{Scene, Sight},
    text::Message,
};

#[derive(Clone, Debug, Default)]
pub struct Figure;

impl Scene for Figure {}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shape {
    pub draw: Form,
    #[serde(default)]
    pub color: Ink,
    pub width: Option<f32>,
    pub opacity: Option<f32>,
    #[serde(default)]
    pub dashed: bool,
    /// One of the lesson's words, or else the text itself. `{expression}` or `{expression:2}` is a live value.
    #[serde(default)]
    pub label: String,
    pub overlay: Option<Name>,
    pub when: Option<Expression>,
    /// A prediction. The shape is drawn only once that has been made, and may use the value `guess`.
    pub after: Option<Name>,
}

/// Where `to`, `at` or `center` is an array, the shape is drawn once for each item.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Form {
    Arrow {
        from: Expression,
        to: Expression,
    },
    /// Joins the points. Its label goes by the middle, on the side given by `toward`.
    Line {
        through: Vec<Expression>,
        toward: Option<Expression>,
    },
    Fill {
        through: Vec<Expression>,
    },
    Path(Name),
    /// A dot on a trail at every so many ticks, so that speed shows as spacing.
    Beads {
        path: Name,
        every: u32,
    },
    Circle {
        center: Expression,
        radius: Expression,
    },
    Angle {
        center: Expression,
        radius: Expression,
        from_deg: Expression,
        by_deg: Expression,
    },
    Dot {
        at: Expression,
        toward: Option<Expression>,
    },
    Text {
        at: Expression,
        toward: Option<Expression>,
    },
    /// The art's top points along `angle_deg`.
    Sprite {
        art: Name,
        at: Expression,
        size: Expression,
        angle_deg: Option<Expression>,
    },
    /// Drags a 2D param. It snaps to `grid`, and otherwise moves by `precision`.
    Handle {
        param: Name,
        grid: f32,
        precision: f32,
    },
    /// Drags a param that is an angle in degrees.
    Dial {
        param: Name,
        center: Expression,
        radius: Expression,
    },
    /// Shows the label as a sentence over the scene while this value is undefined.
    Undefined(Expression),
}

/// Splits a label into its plain stretches, each with the expression and decimals that follow it.
pub fn label_parts(label: &str) -> impl Iterator<Item = (&str, Option<(Expression, Option<usize>)>)> {
    label.split_inclusive('}').map(|part| match part.strip_suffix('}').and_then(|part| part.split_once('{')) {
        Some((plain, live)) => {
            let (source, decimals) = live.split_once(':').map_or((live, None), |(source, n)| (source, n.parse().ok()));
            (plain, Some((Expression::new(source), decimals)))
        }
        None => (part, None),
    })
}

fn fill_label(label: &str, values: &Values) -> String {
    let show = |(live, decimals): (Expression, _)| {
        live.value(values).map_or_else(|| "—".to_owned(), |value| value.show(decimals))
    };
    label_parts(label).flat_map(|(plain, live)| [plain.to_owned(), live.map(show).unwrap_or_default()]).collect()
}

fn points(expression: &Expression, values: &Values) -> Vec<Vec2> {
    expression.value(values).map(|value| value.items().iter().filter_map(Value::vec2).collect()).unwrap_or_default()
}

impl Shape {
    /// `predicted` is the challenge whose guess is in, if there is one.
    pub fn is_shown(&self, sight: &Sight<'_>, predicted: Option<&Name>) -> bool {
        (self.after.is_none() || self.after.as_ref() == predicted)
            && self.overlay.as_ref().is_none_or(|overlay| sight.shows(overlay))
            && self.when.as_ref().is_none_or(|when| when.holds(sight.values))
    }

    pub fn path(&self) -> Option<&Name> {
        if let Form::Path(name) | Form::Beads { path: name, .. } = &self.draw { Some(name) } else { None }
    }

    /// `label` is this shape's label in the reader's language.
    pub fn draw(&self, label: &str, sight: &Sight<'_>, drawing: &mut Drawing) {
        let (values, ink) = (sight.values, self.color);
        let label = fill_label(label, values);
        let opacity = self.opacity.unwrap_or(1.0);
        let pen = |usual_width| Pen { ink, width: self.width.unwrap_or(usual_width), is_dashed: self.dashed, opacity };
        let joined =
            |through: &[Expression]| through.iter().flat_map(|point| points(point, values)).collect::<Vec<_>>();
        let side = |toward: &Option<Expression>| toward.as_ref().map_or(Vec2::Y, |toward| toward.point(values));
        let Drawing { panes, notices, paths, .. } = drawing;
        let pane = &mut panes[0];
        match &self.draw {
            Form::Arrow { from, to } => {
                let starts = points(from, values).into_iter().cycle();
                starts.zip(points(to, values)).for_each(|(from, to)| pane.arrow(from, to, pen(3.0), label.clone()));
            }
            Form::Line { through, toward } => {
                let points = joined(through);
                if let [first, .., last] = points[..] {
                    pane.label(first.midpoint(last), side(toward), label, ink);
                }
                pane.line(points, pen(1.5));
            }
            Form::Fill { through } => {
                let points = joined(through);
                pane.label(points.iter().sum::<Vec2>() / points.len() as f32, Vec2::ZERO, label, ink);
                pane.fill(points, ink, self.opacity.unwrap_or(0.16));
            }
            Form::Path(name) => {
                for path in paths.iter().filter(|path| path.name == *name) {
                    pane.line(path.points.iter().copied(), pen(2.5));
                    if sight.shows("ghost") {
                        pane.line(path.ahead.iter().copied(), pen(2.0).dashed().faded(0.55));
                    }
                }
            }
            Form::Beads { path: name, every } => {
                let past = paths.iter().filter(|path| path.name == *name).flat_map(|path| path.points.iter().rev());
                let every = (*every).max(1) as usize;
                past.skip(values.number("tick") as usize % every).step_by(every).for_each(|&at| pane.dot(at, 3.5, ink));
            }
            Form::Circle { center, radius } => {
                for center in points(center, values) {
                    pane.line(circle(center, radius.number(values)), pen(1.5));
                    pane.label(center + Vec2::Y * radius.number(values), Vec2::Y, label.clone(), ink);
                }
            }
            Form::Angle { center, radius, from_deg, by_deg } => {
                let (start, sweep) = (from_deg.number(values).to_radians(), by_deg.number(values).to_radians());
                pane.angle(center.point(values), radius.number(values), start, sweep, pen(2.0), label);
            }
            Form::Dot { at, toward } | Form::Text { at, toward } => {
                for at in points(at, values) {
                    if matches!(self.draw, Form::Dot { .. }) {
                        pane.dot(at, self.width.unwrap_or(5.0), ink);
                    }
                    pane.label(at, side(toward), label.clone(), ink);
                }
            }
            Form::Sprite { art, at, size, angle_deg } => {
                let Some(image) = sight.assets.image(art) else { return };
                let heading_deg = angle_deg.as_ref().map_or(90.0, |angle| angle.number(values));
                let size = vec2(1.0, image.size.y as f32 / image.size.x as f32) * size.number(values);
                for at in points(at, values) {
                    let corners = Area::turned(at, size, heading_deg);
                    pane.sprite(Sprite { opacity, ..Sprite::quad(image.clone(), corners) });
                }
            }
            &Form::Handle { ref param, grid, precision } => {
                pane.handle(Handle::knob(param, values.vec2(param), ink, move |drag| drag.snapped(grid, precision)));
            }
            Form::Dial { param, center, radius } => {
                let center = center.point(values);
                let at = center + Vec2::from_angle(values.number(param).to_radians()) * radius.number(values);
                pane.handle(Handle::knob(param, at, ink, move |drag| drag.snapped_degrees(center)));
            }
            Form::Undefined(value) => {
                notices.extend(value.value(values).filter(|value| !value.is_defined()).map(|_| label))
            }
        }
    }

    /// Each expression and what it must give, for checking a lesson file.
    pub fn expressions(&self) -> Vec<(&Expression, Wanted)> {
        let (points, numbers): (Vec<&Expression>, Vec<&Expression>) = match &self.draw {
            Form::Arrow { from, to } => (vec![from, to], vec![]),
            Form::Line { through, toward } => (through.iter().chain(toward).collect(), vec![]),
            Form::Fill { through } => (through.iter().collect(), vec![]),
            Form::Circle { center, radius } | Form::Dial { center, radius, .. } => (vec![center], vec![radius]),
            Form::Angle { center, radius, from_deg, by_deg } => (vec![center], vec![radius, from_deg, by_deg]),
            Form::Dot { at, toward } | Form::Text { at, toward } => ([at].into_iter().chain(toward).collect(), vec![]),
            Form::Sprite { at, size, angle_deg, .. } => (vec![at], [size].into_iter().chain(angle_deg).collect()),
            Form::Undefined(value) => return vec![(value, Wanted::Anything)],
            Form::Path(_) | Form::Beads { .. } | Form::Handle { .. } => (vec![], vec![]),
        };
        let groups = [(points, Wanted::Point), (numbers, Wanted::Number), (self.when.iter().collect(), Wanted::Flag)];
        groups
            .into_iter()
            .flat_map(|(group, wanted)| group.into_iter().map(move |expression| (expression, wanted)))
            .collect()
    }
}

#[derive(Clone, Copy)]
pub enum Wanted {
    Point,
    Number,
    Flag,
    Anything,
}

impl Wanted {
    pub fn is_met_by(self, value: &Value) -> bool {
        match self {
            Self::Point => value.items().iter().all(|item| item.vec2().is_some()),
            Self::Number => value.number().is_some(),
            Self::Flag => value.flag().is_some(),
            Self::Anything => true,
        }
    }

    pub fn in_words(self) -> Message {
        match self {
            Self::Point => msg!("type-vector", size = 2),
            Self::Number => msg!("type-number"),
            Self::Flag | Self::Anything => msg!("type-flag"),
        }
    }
}
