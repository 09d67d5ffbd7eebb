//! Live plots of a lesson's paths.

use egui::{Ui, vec2};
use egui_plot::{GridMark, Line, LineStyle, PlotPoint, PlotUi, Points, VLine};
use glam::Vec2;

use crate::{
    app::{linked, widgets},
    draw::{Drawing, Ink, Path},
    lesson::{Moment, format::Plot},
    render::{
        Palette,
        typeset::{self, Run},
    },
    text::number,
};

pub const HEIGHT: f32 = 120.0;
/// What a plot's heading, key and frame take up.
const TRIM: f32 = 80.0;

fn plotted(point: &Vec2) -> [f64; 2] {
    point.as_dvec2().to_array()
}

/// Marks at round numbers, about `count` of them, or else at every `step`.
fn marks((low, high): (f64, f64), count: f64, step: Option<f32>) -> Vec<GridMark> {
    let step_size = step.map_or_else(|| f64::from(number::round_step(((high - low) / count) as f32)), f64::from);
    let multiples = (low / step_size).ceil() as i64..=(high / step_size).floor() as i64;
    multiples.take(24).map(|multiple| GridMark { value: multiple as f64 * step_size, step_size }).collect()
}

/// The height at which `count` plots fill what is left of the panel. They are never taller than they are wide.
pub fn height_to_fill(ui: &Ui, count: usize) -> f32 {
    (ui.available_height() / count as f32 - TRIM).min(ui.available_width()).max(HEIGHT).floor()
}

pub fn show_ui(ui: &mut Ui, id: &str, plot: &Plot, drawing: &Drawing, moment: Moment<'_>, height: f32) {
    let (palette, prose) = (Palette::of(ui.ctx()), &moment.lesson.prose);
    let lines: Vec<(&Path, Ink)> =
        plot.lines.iter().filter_map(|(name, &ink)| Some((drawing.path(name)?, ink))).collect();
    let title = prose.label(&format!("plot/{id}")).to_owned();
    widgets::maths_heading_ui(ui, &title);
    widgets::well(ui).inner_margin(egui::Margin { left: 4, right: 14, top: 10, bottom: 4 }).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        if plot.lines.len() > 1 {
            let key = |&(path, ink): &(&Path, Ink)| Run {
                ink: Some(ink),
                ..Run::new(
                    format!("   ●\u{a0}{}", prose.choice("line", &path.name)),
                    typeset::regular(12.0),
                    palette.ink(ink),
                )
            };
            widgets::runs_ui(ui, &lines.iter().map(key).collect::<Vec<_>>());
        }
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), egui::Sense::hover());
        if !ui.is_rect_visible(rect) {
            return;
        }
        let (low, high) = bounds(plot, &lines, moment.values.number("tick"));
        let axis = |unit: &str, mark: GridMark| format!("{}{unit}", number::format(mark.value as f32, 3));
        let chart = egui_plot::Plot::new(id)
            .height(height)
            .allow_drag(false)
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_boxed_zoom(false)
            .allow_axis_zoom_drag(false)
            .show_background(false)
            .show_crosshair(false)
            .label_formatter(|_| None)
            .grid_color(palette.faint)
            .grid_spacing(1.0..=12.0)
            .y_axis_min_width(34.0)
            .x_grid_spacer(|input| marks(input.bounds, 5.0, plot.x_step))
            .y_grid_spacer(|input| marks(input.bounds, 4.0, None))
            .custom_x_axes(vec![
                egui_plot::AxisHints::new_x().label_spacing(8.0..=9.0).formatter(|mark, _| axis(&plot.x_unit, mark)),
            ])
            .custom_y_axes(vec![
                egui_plot::AxisHints::new_y()
                    .label_spacing(8.0..=9.0)
                    .min_thickness(34.0)
                    .formatter(|mark, _| axis(&plot.y_unit, mark)),
            ]);
        let at = plot.at.as_ref().map(|at| at.number(moment.values));
        let shown = chart.show(
            &mut ui.new_child(egui::UiBuilder::new().max_rect(rect).layout(egui::Layout::default())),
            |plot_ui| {
                plot_ui.set_plot_bounds(egui_plot::PlotBounds::from_min_max(plotted(&low), plotted(&high)));
                if let Some(at) = at.filter(|at| at.is_finite()) {
                    plot_ui.vline(
                        VLine::new("", at).color(palette.muted).style(LineStyle::dashed_dense()).allow_hover(false),
                    );
                }
                lines.iter().for_each(|&(path, ink)| line_ui(plot_ui, path, ink, at));
            },
        );
        widgets::name(&shown.response, egui::Role::Figure, &title);

        let hovered = shown.response.hover_pos().and_then(|pointer| {
            let gap =
                |point: &Vec2| shown.transform.position_from_point(&PlotPoint::from(plotted(point))).distance(pointer);
            lines.iter().find(|(path, _)| path.points.iter().chain(&path.ahead).any(|point| gap(point) < 9.0))
        });
        linked::hover(ui.ctx(), hovered.map(|&(_, ink)| ink));
    });
}

/// What the lesson asks for, widened in y to hold the lines.
fn bounds(plot: &Plot, lines: &[(&Path, Ink)], tick: f32) -> (Vec2, Vec2) {
    let x = plot.x.or(plot.ticks.map(|ticks| [tick.max(ticks) - ticks, tick.max(ticks) + ticks]));
    let is_shown = |point: &&Vec2| point.is_finite() && x.is_none_or(|[left, right]| (left..=right).contains(&point.x));
    let points = lines.iter().flat_map(|(path, _)| path.points.iter().chain(&path.ahead)).filter(is_shown);
    let (low, high) = points.fold((Vec2::MAX, Vec2::MIN), |(low, high), &point| (low.min(point), high.max(point)));
    let [left, right] = x.unwrap_or(if low.x < high.x { [low.x, high.x] } else { [0.0, 1.0] });
    let [bottom, top] = plot.y.unwrap_or([-1.0, 1.0]);
    let (low, high) = (Vec2::new(left, low.y.min(bottom).max(-1e20)), Vec2::new(right, high.y.max(top).min(1e20)));
    let margin = (high - low) * Vec2::new(0.045, 0.1);
    (low - margin, high + margin)
}

fn line_ui(plot_ui: &mut PlotUi<'_>, path: &Path, ink: Ink, at: Option<f32>) {
    let (color, is_lit) = (Palette::of(plot_ui.ctx()).ink(ink), linked::lit(plot_ui.ctx()) == Some(ink));
    for (points, is_future) in [(&path.points, false), (&path.ahead, true)] {
        for run in points.split(|point| !point.is_finite()).filter(|run| run.len() > 1) {
            let line = Line::new("", run.iter().map(plotted).collect::<Vec<_>>()).allow_hover(false).width(if is_lit {
                3.5
            } else {
                2.0
            });
            plot_ui.line(if is_future {
                line.color(color.gamma_multiply(0.45)).style(LineStyle::dashed_dense())
            } else {
                line.color(color)
            });
        }
    }
    let marker = match at {
        Some(x) => path.points.windows(2).find_map(|pair| {
            let along = (x - pair[0].x) / (pair[1].x - pair[0].x);
            (-1e-3..=1.001).contains(&along).then(|| pair[0].lerp(pair[1], along))
        }),
        None => path.points.last().copied(),
    };
    if let Some(marker) = marker.filter(|marker| marker.is_finite()) {
        plot_ui.points(Points::new("", plotted(&marker)).radius(4.0).color(color).allow_hover(false));
    }
}
