//! Users' models. Each format gives its parts to a [`Builder`], which joins them into one mesh of the usual size.

mod atlas;
mod gltf;
mod normals;
mod obj;
mod part;

use std::{ops::Range, sync::Arc};

use atlas::Paint;
use glam::{Vec2, Vec3};
use part::Part;

use super::{MAX_FILE_BYTES, upload::Reader};
use crate::{
    draw::{Mesh, box_around},
    files::{has_extension, unreadable},
    msg,
    text::Message,
};

/// A model this fine takes about 430 MB on the GPU.
pub const MAX_TRIANGLES: usize = 2_000_000;
pub const MAX_VERTICES: usize = 3_000_000;
pub const MAX_MATERIALS: usize = 512;

#[derive(Default)]
struct Builder {
    positions: Vec<Vec3>,
    /// Zero where the file gives none.
    normals: Vec<Vec3>,
    uvs: Vec<Vec2>,
    has_uvs: bool,
    colors: Vec<[u8; 4]>,
    triangles: Vec<[u32; 3]>,
    /// Each paint, with the runs of vertices that wear it.
    paints: Vec<(Paint, Vec<Range<usize>>)>,
}

pub(super) fn load(reader: &mut Reader<'_>, file: &str) -> Result<Arc<Mesh>, Message> {
    let (path, bytes) = (reader.path(file), reader.bytes(file, MAX_FILE_BYTES)?);
    let builder = if has_extension(file, "obj") {
        obj::read(reader, file, &bytes)?
    } else if has_extension(file, "gltf") || has_extension(file, "glb") {
        gltf::read(reader, file, &bytes)?
    } else {
        return Err(unreadable(&path, msg!("mesh-unknown-format")));
    };
    builder.finish(&mut reader.notices).map(Arc::new).map_err(|fault| unreadable(&path, fault))
}

fn within_limits(triangles: usize, vertices: usize) -> Result<(), Message> {
    if triangles > MAX_TRIANGLES || vertices > MAX_VERTICES {
        return Err(msg!("mesh-too-big", triangles = MAX_TRIANGLES / 1_000_000, vertices = MAX_VERTICES / 1_000_000));
    }
    Ok(())
}

impl Builder {
    fn add(&mut self, mut part: Part) -> Result<(), Message> {
        let (first, count) = (self.positions.len(), part.positions.len());
        within_limits(self.triangles.len() + part.triangles.len(), first + count)?;
        if part.triangles.as_flattened().iter().any(|&index| index as usize >= count) {
            return Err(msg!("mesh-bad-index"));
        }
        if !part.positions.iter().all(|position| position.is_finite()) {
            return Err(msg!("mesh-not-finite"));
        }
        if part.normals.len() == count {
            self.normals.extend(part.normals.iter().map(|normal| normal.normalize_or_zero()));
        }
        if part.uvs.len() == count {
            self.uvs.extend(part.uvs.iter().map(|&uv| if uv.is_finite() { uv } else { Vec2::ZERO }));
            self.has_uvs = true;
        } else {
            part.paint.texture = None;
        }
        if part.colors.len() == count {
            self.colors.extend(
                part.colors
                    .iter()
                    .map(|color| color.extend(1.0).to_array().map(|channel| (channel * 255.0 + 0.5) as u8)),
            );
        }
        self.positions.extend(part.positions);
        self.colors.resize(first + count, Mesh::NO_COLOR);
        self.normals.resize(first + count, Vec3::ZERO);
        self.uvs.resize(first + count, Vec2::ZERO);
        self.triangles.extend(part.triangles.iter().map(|triangle| triangle.map(|index| index + first as u32)));

        let run = first..first + count;
        match self.paints.iter().position(|(paint, _)| *paint == part.paint) {
            Some(index) => self.paints[index].1.push(run),
            None if self.paints.len() < MAX_MATERIALS => self.paints.push((part.paint, vec![run])),
            None => return Err(msg!("mesh-too-many-materials", limit = MAX_MATERIALS)),
        }
        Ok(())
    }

    fn finish(mut self, notices: &mut Vec<Message>) -> Result<Mesh, Message> {
        self.fit();
        let base_color = atlas::paint(&self.paints, &mut self.uvs, notices);
        if self.normals.contains(&Vec3::ZERO) {
            normals::fill_in(&mut self);
            within_limits(self.triangles.len(), self.positions.len())?;
        }
        let uvs = if self.has_uvs || base_color.is_some() { self.uvs } else { Vec::new() };
        let colors = if self.colors.iter().any(|&color| color != Mesh::NO_COLOR) { self.colors } else { Vec::new() };
        let mesh =
            Mesh { uvs, base_color, colors, ..Mesh::with_normals(self.positions, &self.normals, self.triangles) };
        if mesh.triangles.is_empty() { Err(msg!("mesh-empty")) } else { Ok(mesh) }
    }

    /// Centres the model, and scales it to just fit in a ball of radius 1.
    fn fit(&mut self) {
        let used = || self.triangles.as_flattened().iter().map(|&index| self.positions[index as usize]);
        let [low, high] = box_around(used());
        let centre = low.as_dvec3().midpoint(high.as_dvec3());
        let radius = used().map(|position| position.as_dvec3().distance_squared(centre)).fold(0.0, f64::max).sqrt();
        for position in &mut self.positions {
            *position = ((position.as_dvec3() - centre) / radius).as_vec3();
        }
    }
}
