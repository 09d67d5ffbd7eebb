//! The scene that needs no Rust: its maths is the rule and its picture is the lesson file's shapes.
//!
//! Any other scene can have shapes too. They are drawn over its first pane.

mod handles;
mod marks;

use serde::Deserialize;

use crate::{
    draw::Ink,
    msg,
    rule::{Expression, Name, Value},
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
    /// Red, green and blue from 0 to 1, where the colour is itself the value. It tints a sprite.
    pub rgb: Option<Expression>,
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

/// Where `to`, `at` or `center` is an array, the shape is drawn once for each item. Its other arrays keep in step.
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
    Outline {
        through: Vec<Expression>,
    },
    Fill {
        through: Vec<Expression>,
    },
    Path(Name),
    /// Fills all that lies below a path which runs across the picture.
    Under(Name),
    /// A dot on a trail at every so many ticks, so that speed shows as spacing.
    Beads {
        path: Name,
        every: u32,
        /// For a sweep, whose points do not pass with the ticks.
        #[serde(default)]
        still: bool,
    },
    Circle {
        center: Expression,
        radius: Expression,
    },
    Disc {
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
    /// The art's top points along `angle_deg`, measured between `x_axis` and `y_axis` if it has them.
    Sprite {
        art: Name,
        at: Expression,
        size: Expression,
        angle_deg: Option<Expression>,
        x_axis: Option<Expression>,
        y_axis: Option<Expression>,
    },
    /// Art stretched over each four corners, anticlockwise from its bottom-left.
    Quad {
        art: Name,
        corners: Vec<Expression>,
    },
    /// Drags a 2D param, or each point of a list. It snaps to `grid`, and otherwise moves by `precision`.
    Handle {
        param: Name,
        grid: f32,
        precision: f32,
        /// The knob is at `origin + param * scale`.
        origin: Option<Expression>,
        scale: Option<Expression>,
    },
    /// Drags a number along a line, whose ends stand for those of `range`, or else for 0 and 1.
    Slider {
        param: Name,
        from: Expression,
        to: Expression,
        range: Option<[f32; 2]>,
        precision: f32,
        /// Whether it can be dragged past the ends.
        #[serde(default)]
        overshoots: bool,
    },
    /// Drags a param that is an angle in degrees.
    Dial {
        param: Name,
        center: Expression,
        radius: Expression,
        /// Where its 0° points.
        from_deg: Option<Expression>,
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

impl Shape {
    /// `predicted` is the challenge whose guess is in, if there is one.
    pub fn is_shown(&self, sight: &Sight<'_>, predicted: Option<&Name>) -> bool {
        (self.after.is_none() || self.after.as_ref() == predicted)
            && self.overlay.as_ref().is_none_or(|overlay| sight.shows(overlay))
            && self.when.as_ref().is_none_or(|when| when.holds(sight.values))
    }

    pub fn path(&self) -> Option<&Name> {
        if let Form::Path(name) | Form::Under(name) | Form::Beads { path: name, .. } = &self.draw {
            Some(name)
        } else {
            None
        }
    }

    /// Built-in art, a file in the lesson's folder, or an image param.
    pub fn art(&self) -> Option<&Name> {
        if let Form::Sprite { art, .. } | Form::Quad { art, .. } = &self.draw { Some(art) } else { None }
    }

    /// Each expression and what it must give, for checking a lesson file.
    pub fn expressions(&self) -> Vec<(&Expression, Wanted)> {
        let (points, numbers): (Vec<&Expression>, Vec<&Expression>) = match &self.draw {
            Form::Arrow { from, to } => (vec![from, to], vec![]),
            Form::Line { through, toward } => (through.iter().chain(toward).collect(), vec![]),
            Form::Outline { through } | Form::Fill { through } | Form::Quad { corners: through, .. } => {
                (through.iter().collect(), vec![])
            }
            Form::Circle { center, radius } | Form::Disc { center, radius } => (vec![center], vec![radius]),
            Form::Dial { center, radius, from_deg, .. } => {
                (vec![center], [radius].into_iter().chain(from_deg).collect())
            }
            Form::Handle { origin, scale, .. } => (origin.iter().collect(), scale.iter().collect()),
            Form::Slider { from, to, .. } => (vec![from, to], vec![]),
            Form::Angle { center, radius, from_deg, by_deg } => (vec![center], vec![radius, from_deg, by_deg]),
            Form::Dot { at, toward } | Form::Text { at, toward } => ([at].into_iter().chain(toward).collect(), vec![]),
            Form::Sprite { at, size, angle_deg, x_axis, y_axis, .. } => {
                ([at].into_iter().chain(x_axis).chain(y_axis).collect(), [size].into_iter().chain(angle_deg).collect())
            }
            Form::Undefined(value) => return vec![(value, Wanted::Anything)],
            Form::Path(_) | Form::Under(_) | Form::Beads { .. } => (vec![], vec![]),
        };
        let groups = [
            (points, Wanted::Point),
            (numbers, Wanted::Number),
            (self.rgb.iter().collect(), Wanted::Color),
            (self.when.iter().collect(), Wanted::Flag),
        ];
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
    Color,
    Flag,
    Anything,
}

impl Wanted {
    pub fn is_met_by(self, value: &Value) -> bool {
        match self {
            Self::Point => value.items().iter().all(|item| item.vec2().is_some()),
            Self::Number => value.items().iter().all(|item| item.number().is_some()),
            Self::Color => value.items().iter().all(|item| item.vec3().is_some()),
            Self::Flag => value.flag().is_some(),
            Self::Anything => true,
        }
    }

    pub fn in_words(self) -> Message {
        match self {
            Self::Point => msg!("type-vector", size = 2),
            Self::Color => msg!("type-vector", size = 3),
            Self::Number => msg!("type-number"),
            Self::Flag | Self::Anything => msg!("type-flag"),
        }
    }
}
