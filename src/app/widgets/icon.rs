//! Icons, drawn as strokes so that they are sharp at any size and need no font.

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Logo,
    Play,
    Pause,
    StepBack,
    StepForward,
    Restart,
    Plus,
    Minus,
    Fit,
    Close,
    Tick,
    Up,
    Down,
    Left,
    Right,
    More,
    Pen,
    Bin,
    Search,
    Sidebar,
    Theme,
    Globe,
    Sound,
    Muted,
    Settings,
    Layers,
}

impl Icon {
    /// Points the way that the reader has come.
    pub fn back() -> Self {
        super::direction::either(Self::Left, Self::Right)
    }

    pub fn on() -> Self {
        super::direction::either(Self::Right, Self::Left)
    }

    /// Icons are laid out from −6 to 6 and scaled by `scale`.
    pub fn paint(self, painter: &Painter, center: Pos2, scale: f32, color: Color32) {
        let stroke = Stroke::new(1.6 * scale, color);
        let place =
            |points: &[[f32; 2]]| points.iter().map(|&point| center + Vec2::from(point) * scale).collect::<Vec<_>>();
        let line = |points: &[[f32; 2]]| _ = painter.line(place(points), stroke);
        let solid = |points: &[[f32; 2]]| _ = painter.add(Shape::convex_polygon(place(points), color, Stroke::NONE));
        let arc = |about: Vec2, radius: f32, from: f32, to: f32| -> Vec<[f32; 2]> {
            (0..=20)
                .map(|step| {
                    (about + Vec2::angled((from + (to - from) * step as f32 / 20.0).to_radians()) * radius).into()
                })
                .collect()
        };
        match self {
            Self::Logo => {
                line(&[[3.0, -6.0], [-6.0, 5.0], [7.0, 5.0]]);
                line(&arc(vec2(-6.0, 5.0), 8.0, -50.0, 0.0));
            }
            Self::Play => solid(&[[-4.0, -6.0], [6.0, 0.0], [-4.0, 6.0]]),
            Self::Pause => {
                [-4.5, 1.5].into_iter().for_each(|x| solid(&[[x, -5.5], [x + 3.0, -5.5], [x + 3.0, 5.5], [x, 5.5]]))
            }
            Self::StepBack | Self::StepForward => {
                let way = if self == Self::StepBack { -1.0 } else { 1.0 };
                solid(&[[-4.0 * way, -4.5 * way], [3.0 * way, 0.0], [-4.0 * way, 4.5 * way]]);
                line(&[[4.0 * way, -4.5], [4.0 * way, 4.5]]);
            }
            Self::Restart => {
                line(&arc(Vec2::ZERO, 5.2, -135.0, 170.0));
                solid(&[[-6.4, -6.6], [-1.2, -1.8], [-6.4, -1.2]]);
            }
            Self::Plus => [[[-5.0, 0.0], [5.0, 0.0]], [[0.0, -5.0], [0.0, 5.0]]].iter().for_each(|bar| line(bar)),
            Self::Minus => line(&[[-5.0, 0.0], [5.0, 0.0]]),
            Self::Fit => {
                for [x, y] in [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]] {
                    line(&[[5.5 * x, 2.0 * y], [5.5 * x, 5.5 * y], [2.0 * x, 5.5 * y]]);
                }
            }
            Self::Close => [[[-4.5, -4.5], [4.5, 4.5]], [[-4.5, 4.5], [4.5, -4.5]]].iter().for_each(|bar| line(bar)),
            Self::Tick => line(&[[-5.0, 0.5], [-1.5, 4.0], [5.0, -4.0]]),
            Self::Up => line(&[[-4.5, 2.5], [0.0, -2.5], [4.5, 2.5]]),
            Self::Down => line(&[[-4.5, -2.5], [0.0, 2.5], [4.5, -2.5]]),
            Self::Left => line(&[[2.5, -4.5], [-2.5, 0.0], [2.5, 4.5]]),
            Self::Right => line(&[[-2.5, -4.5], [2.5, 0.0], [-2.5, 4.5]]),
            Self::More => [-5.0, 0.0, 5.0]
                .into_iter()
                .for_each(|x| _ = painter.circle_filled(center + vec2(x, 0.0) * scale, 1.5 * scale, color)),
            Self::Pen => {
                solid(&[[3.0, -6.5], [6.5, -3.0], [-1.0, 4.5], [-4.5, 1.0]]);
                solid(&[[-5.2, 2.2], [-2.2, 5.2], [-6.5, 6.5]]);
            }
            Self::Bin => {
                line(&[[-5.5, -3.5], [5.5, -3.5]]);
                line(&[[-2.0, -6.0], [2.0, -6.0]]);
                line(&[[-4.0, -3.5], [-3.2, 6.0], [3.2, 6.0], [4.0, -3.5]]);
            }
            Self::Globe => {
                let outline = arc(Vec2::ZERO, 6.5, 0.0, 360.0);
                let meridians: Vec<[f32; 2]> = outline.iter().map(|&[x, y]| [0.42 * x, y]).collect();
                for points in [&outline[..], &meridians, &[[-6.5, 0.0], [6.5, 0.0]]] {
                    painter.line(place(points), Stroke::new(1.2 * scale, color));
                }
            }
            Self::Search => {
                painter.circle_stroke(center - Vec2::splat(scale), 4.5 * scale, stroke);
                line(&[[2.4, 2.4], [6.0, 6.0]]);
            }
            Self::Sidebar => [-4.5, 0.0, 4.5].into_iter().for_each(|y| line(&[[-6.0, y], [6.0, y]])),
            Self::Sound | Self::Muted => {
                solid(&[[-7.0, -2.0], [-2.0, -2.0], [-2.0, 2.0], [-7.0, 2.0]]);
                solid(&[[-5.0, 0.0], [0.0, -5.5], [0.0, 5.5]]);
                if self == Self::Sound {
                    [3.5, 7.0].into_iter().for_each(|radius| line(&arc(Vec2::ZERO, radius, -45.0, 45.0)));
                } else {
                    [2.5, -2.5].into_iter().for_each(|y| line(&[[2.5, y], [7.5, -y]]));
                }
            }
            Self::Settings => {
                painter.circle_stroke(center, 4.2 * scale, Stroke::new(2.2 * scale, color));
                for tooth in (0..8).map(|eighth| Vec2::angled((eighth as f32 * 45.0).to_radians()) * scale) {
                    painter.line_segment([center + tooth * 4.5, center + tooth * 7.2], Stroke::new(2.6 * scale, color));
                }
            }
            Self::Layers => {
                solid(&[[0.0, -6.5], [7.0, -2.5], [0.0, 1.5], [-7.0, -2.5]]);
                line(&[[-6.5, 1.8], [0.0, 5.6], [6.5, 1.8]]);
            }
            Self::Theme => {
                painter.circle_stroke(center, 6.0 * scale, stroke);
                solid(&arc(Vec2::ZERO, 6.0, -90.0, 90.0));
            }
        }
    }
}
