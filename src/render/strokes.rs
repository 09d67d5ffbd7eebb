//! Geometry of lines on the screen.

use egui::{Pos2, Rect};

/// The part of a segment that lies inside `rect`. It works in `f64`, since an end may be a billion points away.
pub fn clip_segment(from: Pos2, to: Pos2, rect: Rect) -> Option<[Pos2; 2]> {
    if rect.contains(from) && rect.contains(to) {
        return Some([from, to]);
    }
    let [start, end, min, max] =
        [from, to, rect.min, rect.max].map(|point| glam::dvec2(point.x.into(), point.y.into()));
    let (to_min, to_max) = ((min - start) / (end - start), (max - start) / (end - start));
    let (enters, leaves) = (to_min.min(to_max).max_element().max(0.0), to_min.max(to_max).min_element().min(1.0));
    let at = |fraction: f64| super::viewport::to_egui(start.lerp(end, fraction).as_vec2());
    (from.is_finite() && to.is_finite() && enters <= leaves).then(|| [at(enters), at(leaves)])
}

/// The stretches of a line that are defined and inside `rect`, less any points too close together to matter.
pub fn visible_runs(points: &[Pos2], rect: Rect) -> Vec<Vec<Pos2>> {
    let mut runs: Vec<Vec<Pos2>> = Vec::new();
    let mut is_joined = false;
    for (index, pair) in points.windows(2).enumerate() {
        let Some([from, to]) = clip_segment(pair[0], pair[1], rect) else {
            is_joined = false;
            continue;
        };
        if !is_joined {
            runs.push(vec![from]);
        }
        let run = runs.last_mut().expect("a run was just started");
        let least_gap = if index + 2 == points.len() { 0.1 } else { 1.5 };
        if run[run.len() - 1].distance(to) > least_gap {
            run.push(to);
        }
        is_joined = rect.contains(pair[1]);
    }
    runs.retain(|run| run.len() > 1);
    runs
}

pub fn distance_to_line(point: Pos2, line: &[Pos2]) -> f32 {
    let squared = line.windows(2).map(|pair| {
        let along = pair[1] - pair[0];
        let fraction = ((point - pair[0]).dot(along) / along.length_sq()).clamp(0.0, 1.0);
        point.distance_sq(pair[0] + along * fraction)
    });
    squared.fold(f32::INFINITY, f32::min).sqrt()
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    #[test]
    fn a_line_is_cut_where_it_leaves_the_screen_or_is_undefined() {
        let screen = Rect::from_min_max(Pos2::ZERO, pos2(100.0, 100.0));
        let line = [pos2(-1e9, 50.0), pos2(50.0, 50.0), pos2(f32::NAN, 0.0), pos2(10.0, 10.0), pos2(10.0, 300.0)];
        let rounded: Vec<Vec<Pos2>> =
            visible_runs(&line, screen).iter().map(|run| run.iter().map(|point| point.round()).collect()).collect();
        assert_eq!(rounded, [[pos2(0.0, 50.0), pos2(50.0, 50.0)], [pos2(10.0, 10.0), pos2(10.0, 100.0)]]);
    }
}
