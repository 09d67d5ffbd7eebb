//! A solid or a shot as a list of draws.

use std::sync::Arc;

use eframe::egui_wgpu::Callback;
use egui::{Context, Id, Painter};
use glam::{Mat4, Vec2, Vec4};

use super::{
    geometry::{Form, Shape},
    pipelines::Stage,
};
use crate::{
    draw::{Area, Image, Ink, Method, Piece, Shot, Solid},
    render::{Palette, Viewport},
    rule::{Rule, UNIFORM_SLOTS, Values},
};

/// How far from its centre a model reaches on the screen, with its normals and perspective, before any stretch.
const MODEL_REACH: f32 = 1.35;

/// The renderer keeps only the job. A window's context holds the renderer, so keeping that too would free neither.
pub struct Call {
    pub job: Job,
    pub ctx: Context,
}

#[derive(Clone)]
pub struct Job {
    pub id: Id,
    pub pass: u64,
    pub size: [u32; 2],
    pub rule: Arc<Rule>,
    /// Those that are worth a shader of their own, where the driver cannot skip a branch.
    pub switches: Values,
    pub draws: Arc<[Draw]>,
}

#[derive(Clone)]
pub struct Draw {
    pub stage: Stage,
    pub shape: Shape,
    /// `sudut_Frame` in the stage's shader.
    pub frame: Vec<Vec4>,
    pub uniforms: [[f32; 4]; UNIFORM_SLOTS],
    /// In the order of their slots.
    pub images: Vec<Arc<Image>>,
}

impl PartialEq for Draw {
    fn eq(&self, other: &Self) -> bool {
        (self.stage, &self.shape, &self.frame, self.uniforms)
            == (other.stage, &other.shape, &other.frame, other.uniforms)
            && self.images.iter().map(|image| image.id).eq(other.images.iter().map(|image| image.id))
    }
}

impl Job {
    pub fn looks_like(&self, other: &Self) -> bool {
        self.size == other.size && self.draws == other.draws && Arc::ptr_eq(&self.rule, &other.rule)
    }
}

pub fn solid(painter: &Painter, id: Id, solid: &Solid, viewport: &Viewport) -> Option<egui::Shape> {
    // Software rasterisers pay for every sample, so the target covers only where the model can be.
    let reach = Vec2::splat(MODEL_REACH * solid.stretch.max_element().max(1.0));
    let switches = if solid.maps.is_empty() { Values::default() } else { solid.rule.switches(&solid.values) };
    callback(painter, id, viewport, Area { min: -reach, max: reach }, (&solid.rule, switches), |clip_from_pane| {
        let matrices = [
            clip_from_pane * solid.pane_from_world,
            Mat4::from_mat3(solid.world_from_model()),
            Mat4::from_mat3(solid.world_from_stretched),
        ];
        let normal_color = Palette::of(painter.ctx()).ink(Ink::Green).to_normalized_gamma_f32().into();
        let settings = Vec4::new(painter.pixels_per_point(), normal_length(solid), 0.0, 0.0);
        let draw = |stage| Draw {
            stage,
            shape: Shape { mesh: solid.mesh.clone(), form: form(solid, stage) },
            frame: [bytemuck::cast_slice(&matrices), &[normal_color, settings]].concat(),
            uniforms: solid.rule.pack_uniforms(&solid.values),
            images: solid.maps.iter().chain(solid.base_color()).cloned().collect(),
        };
        let stages = [
            Solid::is_see_through(solid.rule.interface()).then_some(Stage::BackFaces),
            Some(if solid.method == Method::Phong { Stage::LitPerPixel } else { Stage::LitPerVertex }),
            solid.has_wireframe.then_some(Stage::Wireframe),
            solid.has_normals.then_some(Stage::NormalLines),
        ];
        stages.into_iter().flatten().map(draw).collect()
    })
}

/// They shorten with the faces, or a fine model would be hidden under them.
fn normal_length(solid: &Solid) -> f32 {
    (2.6 / (solid.mesh.triangles.len() as f32).sqrt()).min(0.17)
}

fn form(solid: &Solid, stage: Stage) -> Form {
    let is_flat = solid.method == Method::Flat;
    match stage {
        Stage::NormalLines => Form::Normals { is_flat },
        _ if solid.rule.takes("along_u") || solid.rule.takes("along_v") => Form::Corners { is_flat },
        // The wireframe needs each corner to know which it is, and any such vertices will do.
        _ if is_flat || stage == Stage::Wireframe => Form::Corners { is_flat: true },
        _ => Form::Shared,
    }
}

pub fn shot(painter: &Painter, id: Id, shot: &Shot, viewport: &Viewport) -> Option<egui::Shape> {
    callback(painter, id, viewport, shot.area, (&shot.rule, Values::default()), |clip_from_pane| {
        let (matrix, space) = (clip_from_pane * shot.pane_from_space, Vec4::splat(f32::from(shot.space as u8)));
        let draw = |piece: &Piece| Draw {
            stage: Stage::Shot,
            shape: Shape { mesh: piece.mesh.clone(), form: Form::Shared },
            frame: [bytemuck::cast_slice(&[matrix]), &[space]].concat(),
            uniforms: shot.rule.pack_uniforms(&piece.values),
            images: vec![piece.image.clone()],
        };
        shot.pieces.iter().map(draw).collect()
    })
}

/// `draws` is given the matrix from the pane to the target, which covers what can be seen of `area`.
fn callback(
    painter: &Painter,
    id: Id,
    viewport: &Viewport,
    area: Area,
    (rule, switches): (&Arc<Rule>, Values),
    draws: impl FnOnce(Mat4) -> Arc<[Draw]>,
) -> Option<egui::Shape> {
    let rect = viewport.painted_part(area, painter);
    let size = [rect.width(), rect.height()].map(|side| (side * painter.pixels_per_point()).round() as u32);
    let (low, high) = (viewport.to_pane(rect.left_bottom()), viewport.to_pane(rect.right_top()));
    let clip_from_pane =
        Mat4::from_scale((2.0 / (high - low)).extend(1.0)) * Mat4::from_translation(-low.midpoint(high).extend(0.0));
    let job = Job {
        id,
        pass: painter.ctx().cumulative_pass_nr(),
        size,
        rule: rule.clone(),
        switches,
        draws: draws(clip_from_pane),
    };
    (!size.contains(&0)).then(|| Callback::new_paint_callback(rect, Call { job, ctx: painter.ctx().clone() }).into())
}
