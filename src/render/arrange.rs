//! Where a drawing's panes go. A scene places them for a laptop, so in a narrow or a low scene they are dealt into
//! rows afresh.

use egui::{Rect, Vec2, vec2};

use crate::draw::Pane;

/// The size of scene that panes' own places are chosen for.
const USUAL: Vec2 = vec2(900.0, 560.0);
/// Every way of breaking the panes into rows is tried, so there is a limit.
const MOST_PANES: usize = 8;
/// The scene's own arrangement stays unless another shows the panes this much larger.
const WORTHWHILE: f32 = 1.06;
/// A scene this many times as wide as it is high is low. It takes one row if that gains much, since two would not fit.
pub(super) const LOW: f32 = 2.2;
const WORTHWHILE_WHEN_LOW: f32 = 1.2;
const TITLE_HEIGHT: f32 = 24.0;

pub(super) fn as_placed(panes: &[Pane], rect: Rect) -> Vec<Rect> {
    let inside = |share: glam::Vec2| rect.lerp_inside(share.to_array());
    panes.iter().map(|pane| Rect::from_min_max(inside(pane.place.min), inside(pane.place.max))).collect()
}

/// `toolbar` is the height that the top row loses.
pub(super) fn to_suit(panes: &[Pane], rect: Rect, toolbar: f32) -> Vec<Rect> {
    let own = as_placed(panes, rect);
    let is_inset = |index: usize| own[..index].iter().any(|under| under.contains_rect(own[index]));
    // An inset belongs where the scene put it.
    if !(2..=MOST_PANES).contains(&panes.len()) || (0..own.len()).any(is_inset) {
        return own;
    }
    let usual = as_placed(panes, Rect::from_min_size(rect.min, USUAL));
    let sizes: Vec<Vec2> = panes.iter().zip(usual).map(|(pane, place)| shown_size(pane, place)).collect();
    // The geometric mean, so that no pane is given up for the others.
    let scale = |places: &[Rect]| {
        let places = places.iter().map(|at| at.with_min_y(at.top().max(rect.top() + toolbar)));
        let scales = panes.iter().zip(places).zip(&sizes).map(|((pane, at), size)| shown_size(pane, at).x / size.x);
        scales.product::<f32>().powf(1.0 / panes.len() as f32)
    };
    let (ways, worthwhile) =
        if rect.aspect_ratio() < LOW { (1 << (panes.len() - 1), WORTHWHILE) } else { (1, WORTHWHILE_WHEN_LOW) };
    let dealt = (0..ways).map(|breaks| in_rows(panes, &sizes, breaks, rect));
    let best = dealt.max_by(|a, b| scale(a).total_cmp(&scale(b)));
    // Panes that share a corner on a laptop would cover each other's words here.
    let collides = |index: usize| own[..index].iter().any(|other| other.shrink(1.0).intersects(own[index]));
    best.filter(|best| (0..own.len()).any(collides) || scale(best) > scale(&own) * worthwhile).unwrap_or(own)
}

fn title_height(pane: &Pane) -> f32 {
    if pane.title.is_some() { TITLE_HEIGHT } else { 0.0 }
}

/// How large a pane's frame comes out in a place.
fn shown_size(pane: &Pane, place: Rect) -> Vec2 {
    let (frame, room) = (Vec2::from(pane.frame.size().to_array()), place.size() - vec2(0.0, title_height(pane)));
    frame * (room.max(Vec2::splat(1.0)) / frame).min_elem()
}

/// Bit `n` of `breaks` ends a row after pane `n`.
fn in_rows(panes: &[Pane], sizes: &[Vec2], breaks: u32, rect: Rect) -> Vec<Rect> {
    let indices: Vec<usize> = (0..panes.len()).collect();
    let rows: Vec<&[usize]> = indices.split_inclusive(|index| breaks >> index & 1 == 1).collect();
    let width = |row: &[usize]| row.iter().map(|&index| sizes[index].x).sum::<f32>();
    let title = |row: &[usize]| row.iter().map(|&index| title_height(&panes[index])).fold(0.0, f32::max);
    // A short row may be enlarged a little more than the longest, but must not take all the height.
    let longest = rows.iter().map(|row| width(row)).fold(0.0, f32::max);
    // Panes that are all alike are there to be compared, so they stay alike.
    let most = if sizes.iter().all(|size| (*size - sizes[0]).length() < 1.0) { 1.0 } else { 1.2 };
    let height =
        |row: &[usize]| row.iter().map(|&index| sizes[index].y).fold(0.0, f32::max) * (longest / width(row)).min(most);
    let spare = (rect.height() - rows.iter().map(|row| title(row)).sum::<f32>()).max(1.0);
    let total: f32 = rows.iter().map(|row| height(row)).sum();

    let (mut places, mut corner) = (Vec::new(), rect.min);
    for row in rows {
        let row_height = title(row) + spare * height(row) / total;
        let row_width = if most > 1.0 { rect.width() } else { rect.width() * width(row) / longest };
        corner.x += (rect.width() - row_width) / 2.0;
        for &index in row {
            let place = Rect::from_min_size(corner, vec2(row_width * sizes[index].x / width(row), row_height));
            corner.x = place.right();
            places.push(place);
        }
        corner = egui::pos2(rect.left(), corner.y + row_height);
    }
    places
}
