//! Lines, discs, boxes and pictures as SVG elements.

use egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, epaint::ColorMode};
use image::RgbaImage;

use crate::export::{
    markup::{data_url, hex, short},
    png,
};

/// The attributes that give a `fill` or a `stroke` a colour.
pub fn paint(what: &str, color: Color32) -> String {
    match color.a() {
        0 => format!(r#"{what}="none""#),
        255 => format!(r#"{what}="{}""#, hex(color)),
        alpha => format!(r#"{what}="{}" {what}-opacity="{:.3}""#, hex(color), f32::from(alpha) / 255.0),
    }
}

fn style(fill: Color32, stroke: Stroke) -> String {
    if stroke.is_empty() {
        return paint("fill", fill);
    }
    format!(r#"{} {} stroke-width="{}""#, paint("fill", fill), paint("stroke", stroke.color), short(stroke.width))
}

pub fn place(rect: Rect) -> String {
    let [x, y, width, height] = [rect.left(), rect.top(), rect.width(), rect.height()];
    format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
}

/// Path data that joins the points.
pub fn through(points: impl IntoIterator<Item = Pos2>) -> String {
    let pairs: Vec<String> = points.into_iter().map(|at| format!("{},{}", short(at.x), short(at.y))).collect();
    format!("M{}", pairs.join(" "))
}

pub fn ground(rect: Rect, color: Color32) -> String {
    format!("<rect {} {}/>", place(rect), paint("fill", color))
}

pub fn picture(rect: Rect, image: RgbaImage, attributes: &str) -> String {
    let url = data_url("image/png", &png(image));
    format!(r#"<image {} preserveAspectRatio="none"{attributes} xlink:href="{url}"/>"#, place(rect))
}

/// egui cuts a dashed line into pieces, and they go back into one path.
pub fn dashes(dashes: impl Iterator<Item = Shape>, stroke: Stroke) -> String {
    let ends = dashes.filter_map(|dash| if let Shape::LineSegment { points, .. } = dash { Some(points) } else { None });
    format!(r#"<path d="{}" {}/>"#, ends.map(through).collect::<String>(), style(Color32::TRANSPARENT, stroke))
}

pub fn element(shape: &Shape) -> Option<String> {
    match shape {
        Shape::Circle(circle) => {
            let [x, y, radius] = [circle.center.x, circle.center.y, circle.radius].map(short);
            Some(format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {}/>"#, style(circle.fill, circle.stroke)))
        }
        Shape::Path(path) => {
            let ColorMode::Solid(color) = path.stroke.color else { return None };
            let (points, end) = (through(path.points.iter().copied()), if path.closed { "z" } else { "" });
            Some(format!(r#"<path d="{points}{end}" {}/>"#, style(path.fill, Stroke::new(path.stroke.width, color))))
        }
        Shape::Rect(shape) => {
            let inset = if shape.stroke_kind == StrokeKind::Inside { shape.stroke.width / 2.0 } else { 0.0 };
            let (rect, radius) = (shape.rect.shrink(inset), shape.corner_radius.nw);
            let [x, y, width, height] = [rect.left(), rect.top(), rect.width(), rect.height()].map(short);
            let style = style(shape.fill, shape.stroke);
            Some(format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {style}/>"#))
        }
        _ => None,
    }
}
