//! Wavefront OBJ, with its vertex colours and its materials' colours and textures.

use std::cell::RefCell;

use earcut::Earcut;
use glam::{Vec3, vec2};
use tobj::LoadError;

use super::{
    Builder, Part,
    atlas::{Paint, Texture},
    within_limits,
};
use crate::{
    draw::Wrap,
    files::{self, unreadable},
    import::{MAX_FILE_BYTES, upload::Reader},
    msg,
    text::{Message, line_at},
};

/// Cutting a face into triangles can take the square of this many steps.
const MAX_CORNERS: usize = 10_000;

pub(super) fn read(reader: &mut Reader<'_>, file: &str, bytes: &[u8]) -> Result<Builder, Message> {
    let path = reader.path(file);
    let text = tidy(bytes);
    check_size(&text).map_err(|fault| unreadable(&path, fault))?;

    let options = tobj::LoadOptions { single_index: true, ignore_points: true, ignore_lines: true, triangulate: false };
    let (libraries, mut unread) = (RefCell::new(&mut *reader), text.as_bytes());
    let loaded = tobj::load_obj_buf(&mut unread, &options, |written| {
        Ok(materials(&mut libraries.borrow_mut(), file, &written.to_string_lossy()).unwrap_or_default())
    });
    let (models, materials) = loaded.map_err(|error| match error {
        LoadError::FaceVertexOutOfBounds | LoadError::FaceTexCoordOutOfBounds | LoadError::FaceNormalOutOfBounds => {
            unreadable(&path, msg!("mesh-bad-index"))
        }
        _ => {
            let read = text[..text.len() - unread.len()].trim_end();
            let statement: String = read.lines().next_back().unwrap_or_default().chars().take(60).collect();
            files::fault_on_line(&path, line_at(&text, read.len()), &msg!("mesh-bad-line", text = statement))
        }
    })?;
    drop(text);

    let (materials, mut builder) = (materials.unwrap_or_default(), Builder::default());
    for tobj::Model { mesh, .. } in models.into_iter().filter(|model| !model.mesh.indices.is_empty()) {
        let positions: Vec<Vec3> = bytemuck::pod_collect_to_vec(&mesh.positions);
        if !positions.iter().all(|position| position.is_finite()) {
            return Err(unreadable(&path, msg!("mesh-not-finite")));
        }
        let paint = mesh.material_id.map_or(Ok(Paint::NONE), |index| paint(reader, &materials[index]))?;
        let part = Part {
            triangles: triangles(&mesh, &positions),
            positions,
            normals: bytemuck::pod_collect_to_vec(&mesh.normals),
            // OBJ's v runs up the image.
            uvs: mesh.texcoords.as_chunks().0.iter().map(|&[u, v]| vec2(u, 1.0 - v)).collect(),
            // Scanners write both a texture and vertex colours, each of them the whole colour.
            colors: if paint.texture.is_some() { Vec::new() } else { colors(&mesh) },
            paint,
        };
        builder.add(part).map_err(|fault| unreadable(&path, fault))?;
    }
    Ok(builder)
}

/// The statements of an OBJ or MTL file that we use, each on its own line and in the form that `tobj` wants. It takes
/// fewer forms than exporters write: no trailing comment, continued line, tab, short colour or nameless material.
fn tidy(bytes: &[u8]) -> String {
    // Only comments and names are ever outside ASCII, so text in some old code page is still read.
    let (text, _) = files::decode_leniently(bytes);
    let (mut tidied, mut continued) = (String::with_capacity(text.len()), String::new());
    let has_colors = text.lines().any(|line| line.trim_ascii_start().strip_prefix("v").is_some_and(has_color));
    for line in text.lines() {
        let line = line.trim_ascii();
        if let Some(start) = line.strip_suffix('\\').filter(|_| !line.contains('#')) {
            continued.extend([start, " "]);
        } else if continued.is_empty() {
            push_statement(&mut tidied, line, has_colors);
        } else {
            push_statement(&mut tidied, &(std::mem::take(&mut continued) + line), has_colors);
        }
        tidied.push('\n');
    }
    tidied
}

/// Whether three more numbers follow a vertex's position.
fn has_color(values: &str) -> bool {
    let words = values.split_ascii_whitespace();
    words.clone().nth(5).is_some() && words.take(6).all(|word| word.parse::<f32>().is_ok())
}

fn push_statement(tidied: &mut String, line: &str, has_colors: bool) {
    let (keyword, rest) = line.split_once([' ', '\t']).unwrap_or((line, ""));
    let values = rest.split_once('#').map_or(rest, |(values, _)| values);
    let mut words = values.split_ascii_whitespace();
    match keyword {
        "f" | "vn" => tidied.extend([keyword, " ", values]),
        "v" => {
            let is_colored = has_colors && has_color(values);
            tidied.push('v');
            words.take(if is_colored { 6 } else { 3 }).for_each(|word| tidied.extend([" ", word]));
            // `tobj` wants a colour on every vertex or on none.
            tidied.extend(
                (has_colors && !is_colored && values.split_ascii_whitespace().count() >= 3).then_some(" 1 1 1"),
            );
        }
        "vt" => tidied.extend(["vt ", values, " 0"]),
        "Kd" => {
            let red = words.next().unwrap_or("1");
            tidied.extend(["Kd ", red, " ", words.next().unwrap_or(red), " ", words.next().unwrap_or(red)]);
        }
        "usemtl" | "newmtl" => tidied.extend([keyword, " _", rest.trim()]),
        "mtllib" | "map_Kd" if !rest.is_empty() => tidied.extend([keyword, " ", rest.trim()]),
        _ => {}
    }
}

/// Counts first, so that a model which is too big is refused before any of it is built.
fn check_size(tidied: &str) -> Result<(), Message> {
    let (mut triangles, mut vertices) = (0, 0);
    for line in tidied.lines() {
        if let Some(corners) = line.strip_prefix("f ").map(|face| face.split_ascii_whitespace().count()) {
            if corners > MAX_CORNERS {
                return Err(msg!("mesh-too-many-corners", limit = MAX_CORNERS));
            }
            triangles += corners.saturating_sub(2);
        }
        vertices += usize::from(line.starts_with("v "));
        within_limits(triangles, vertices)?;
    }
    Ok(())
}

type Library = (Vec<tobj::Material>, std::collections::HashMap<String, usize>);

/// A model is still worth showing without its colours, so a fault here is only a notice.
fn materials(reader: &mut Reader<'_>, file: &str, written: &str) -> Option<Library> {
    let library = reader.find_or_notice(file, written)?;
    let loaded = reader.bytes(&library, files::MAX_TEXT_BYTES).ok();
    let Some((mut materials, names)) = loaded.and_then(|bytes| tobj::load_mtl_buf(&mut tidy(&bytes).as_bytes()).ok())
    else {
        reader.notices.push(msg!("mesh-bad-materials", file = library));
        return None;
    };
    for material in &mut materials {
        let written = material.diffuse_texture.take();
        material.diffuse_texture =
            written.and_then(|written| reader.find_or_notice(&library, without_options(&written)));
    }
    Some((materials, names))
}

/// `-s 2 2 1 -clamp on my wall.png` names `my wall.png`.
fn without_options(mut statement: &str) -> &str {
    let mut follows_option = false;
    while let Some((word, rest)) = statement.split_once([' ', '\t']) {
        let is_value = word.parse::<f32>().is_ok() || matches!(word, "on" | "off");
        if !(word.starts_with('-') || follows_option && is_value) {
            break;
        }
        (statement, follows_option) = (rest.trim_start(), true);
    }
    statement
}

fn paint(reader: &mut Reader<'_>, material: &tobj::Material) -> Result<Paint, Message> {
    Ok(match &material.diffuse_texture {
        // Exporters leave a grey or black `Kd` beside a texture, and do not mean it as a tint.
        Some(name) => {
            let (bytes, wrap) = (reader.bytes(name, MAX_FILE_BYTES)?, [Wrap::Repeat; 2]);
            Paint { texture: Some(Texture { name: name.clone(), bytes, wrap, is_nearest: false }), ..Paint::NONE }
        }
        None => Paint { color: material.diffuse.map_or(Vec3::ONE, Vec3::from_array), ..Paint::NONE },
    })
}

/// Most files give them from 0 to 1, and some from 0 to 255.
fn colors(mesh: &tobj::Mesh) -> Vec<Vec3> {
    let white = if mesh.vertex_color.iter().any(|&channel| channel > 2.0) { 255.0 } else { 1.0 };
    mesh.vertex_color.as_chunks().0.iter().map(|&color| Vec3::from_array(color) / white).collect()
}

fn triangles(mesh: &tobj::Mesh, positions: &[Vec3]) -> Vec<[u32; 3]> {
    if mesh.face_arities.is_empty() {
        return mesh.indices.as_chunks().0.to_vec();
    }
    let (mut triangles, mut rest) = (Vec::new(), &mesh.indices[..]);
    let (mut earcut, mut cut) = (Earcut::<f32>::new(), Vec::<u32>::new());
    for &arity in &mesh.face_arities {
        let face = rest.split_off(..arity as usize).unwrap_or_default();
        let Some(&first) = face.first() else { continue };
        let at = |index: u32| positions[index as usize] - positions[first as usize];
        let area = |[a, b, c]: [u32; 3]| (at(b) - at(a)).cross(at(c) - at(a));
        let fan = || face[1..].windows(2).map(|edge| [first, edge[0], edge[1]]);
        let normal = fan().map(area).sum::<Vec3>().normalize_or(Vec3::Z);
        if fan().all(|triangle| area(triangle).dot(normal) > 0.0) {
            triangles.extend(fan());
            continue;
        }
        // A fan would spill out of this face, so it is laid flat and cut by its ears.
        let (right, up) = normal.any_orthonormal_pair();
        earcut.earcut(face.iter().map(|&index| [at(index).dot(right), at(index).dot(up)]), &[], &mut cut);
        // A twisted face can cross itself when it is laid flat, and the lost triangles would leave a hole.
        let is_twisted = || face.iter().any(|&index| at(index).dot(normal).abs() > 0.05 * at(index).length());
        if cut.len() / 3 + 2 < face.len() && is_twisted() {
            triangles.extend(fan());
            continue;
        }
        triangles.extend(cut.as_chunks::<3>().0.iter().map(|corners| {
            let [a, b, c] = corners.map(|corner| face[corner as usize]);
            if area([a, b, c]).dot(normal) < 0.0 { [a, c, b] } else { [a, b, c] }
        }));
    }
    triangles
}
