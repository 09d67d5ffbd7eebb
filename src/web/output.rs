//! The parts of egui's output that eframe would drop or mishandle in a browser.

use egui::{
    Context, FullOutput, OutputCommand, Plugin,
    accesskit::{Affine, Node},
};
use serde_json::{Value as Json, json};

use super::page;

#[derive(Default)]
pub struct Output {
    controls: Vec<Json>,
}

impl Plugin for Output {
    fn debug_name(&self) -> &'static str {
        "web output"
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        // eframe says nothing when the clipboard is refused, as it is inside a course page.
        for command in output.platform_output.commands.extract_if(.., |it| matches!(it, OutputCommand::CopyText(_))) {
            if let OutputCommand::CopyText(text) = command {
                page::copy(&text);
            }
        }
        if let Some(tree) = &output.platform_output.accesskit_update {
            self.controls = tree.nodes.iter().filter_map(|(_, node)| describe(node, ctx.zoom_factor())).collect();
        }
    }
}

/// The box is in CSS pixels.
fn describe(node: &Node, zoom: f32) -> Option<Json> {
    let rect = Affine::scale(zoom.into()).transform_rect_bbox(node.bounds()?);
    Some(json!({
        "role": format!("{:?}", node.role()),
        "name": node.label().or(node.value())?,
        "value": node.value(),
        "box": { "x": rect.x0, "y": rect.y0, "width": rect.width(), "height": rect.height() },
    }))
}

pub fn controls(ctx: &Context) -> String {
    ctx.enable_accesskit();
    ctx.request_repaint();
    Json::from(ctx.with_plugin(|output: &mut Output| output.controls.clone()).unwrap_or_default()).to_string()
}
