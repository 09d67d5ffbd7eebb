//! glTF 2.0, as text or GLB: the default scene, standing still, with its base colours.

use std::{collections::HashMap, sync::Arc};

use base64::Engine as _;
use glam::{Affine2, Mat3, Mat4, Vec2, Vec3};
use gltf::{
    Accessor, Document, Gltf, Node, Primitive, Semantic,
    accessor::{DataType, Dimensions},
    material::AlphaMode,
    mesh::Mode,
    texture::{MagFilter, WrappingMode},
};
use percent_encoding::percent_decode_str;

use super::{
    Builder, MAX_TRIANGLES, Part,
    atlas::{Paint, Texture},
    within_limits,
};
use crate::{
    draw::Wrap,
    files::{self, unreadable},
    import::{MAX_FILE_BYTES, upload::Reader},
    msg,
    text::Message,
};

struct Model<'a, 'folder> {
    reader: &'a mut Reader<'folder>,
    file: &'a str,
    document: &'a Document,
    buffers: Vec<Arc<[u8]>>,
    /// By index, with `None` for one that is missing.
    images: HashMap<usize, Option<Arc<[u8]>>>,
}

pub(super) fn read(reader: &mut Reader<'_>, file: &str, bytes: &[u8]) -> Result<Builder, Message> {
    let path = reader.path(file);
    let refuse = |fault| unreadable(&path, fault);
    let Gltf { document, blob } = parse(bytes).map_err(refuse)?;
    let mut model = Model { reader, file, document: &document, buffers: Vec::new(), images: HashMap::new() };
    let blob: Arc<[u8]> = blob.unwrap_or_default().into();
    for buffer in document.buffers() {
        let bytes = match buffer.source() {
            gltf::buffer::Source::Bin => blob.clone(),
            gltf::buffer::Source::Uri(uri) => {
                model.fetch(uri)?.ok_or_else(|| refuse(msg!("companion-needed", file = file_in(uri))))?
            }
        };
        model.buffers.push(bytes);
    }

    let (placed, mut builder) = (place_nodes(&document), Builder::default());
    for node in document.nodes().filter(|node| placed[node.index()].is_some()) {
        for primitive in node.mesh().iter().flat_map(gltf::Mesh::primitives) {
            let world_from_mesh = model.world_from_mesh(&node, &placed).map_err(refuse)?;
            if let Some(part) = model.part(&primitive, world_from_mesh).map_err(refuse)? {
                builder.add(Part { paint: model.paint(&primitive.material())?, ..part }).map_err(refuse)?;
            }
        }
    }
    Ok(builder)
}

fn damaged(cause: impl std::fmt::Display) -> Message {
    msg!("mesh-damaged", cause = cause)
}

/// The `gltf` crate trusts a few numbers that a damaged file can get wrong, so those are checked around it.
fn parse(bytes: &[u8]) -> Result<Gltf, Message> {
    let unchecked = if bytes.starts_with(b"glTF") {
        if bytes.get(8..).and_then(<[u8]>::first_chunk).is_none_or(|&length| u32::from_le_bytes(length) < 12) {
            return Err(msg!("mesh-bad-data"));
        }
        Gltf::from_slice_without_validation(bytes)
    } else {
        Gltf::from_slice_without_validation(files::decode_leniently(bytes).0.as_bytes())
    };
    let Gltf { document, blob } = unchecked.map_err(damaged)?;
    let mut json = document.into_json();
    // Materials and lights only refine a look that the lesson's own rule replaces.
    let is_needed = |name: &&String| {
        !["KHR_materials_", "KHR_lights_", "KHR_texture_transform"].iter().any(|known| name.starts_with(known))
    };
    if let Some(extension) = json.extensions_required.iter().find(is_needed) {
        return Err(msg!("mesh-needs-extension", name = extension));
    }
    json.extensions_required.clear();
    let mut attributes = json.meshes.iter().flat_map(|mesh| &mesh.primitives).flat_map(|part| part.attributes.values());
    let view_sizes = json.buffer_views.iter().flat_map(|view| [Some(view.byte_length), view.byte_offset]);
    let offsets = json.accessors.iter().flat_map(|accessor| {
        let sparse = accessor.sparse.as_ref();
        [accessor.byte_offset, sparse.map(|it| it.indices.byte_offset), sparse.map(|it| it.values.byte_offset)]
    });
    if attributes.any(|index| index.value() >= json.accessors.len())
        || view_sizes.chain(offsets).flatten().any(|bytes| bytes.0 > MAX_FILE_BYTES)
    {
        return Err(msg!("mesh-bad-data"));
    }
    Ok(Gltf { document: Document::from_json(json).map_err(damaged)?, blob })
}

/// Each node's place in the world, if it is in the scene. Nodes form trees, so none is visited twice.
fn place_nodes(document: &Document) -> Vec<Option<Mat4>> {
    let mut placed = vec![None; document.nodes().len()];
    let scene = document.default_scene().or_else(|| document.scenes().next());
    let mut pending: Vec<_> = scene.iter().flat_map(gltf::Scene::nodes).map(|node| (node, Mat4::IDENTITY)).collect();
    while let Some((node, world_from_parent)) = pending.pop() {
        if placed[node.index()].is_none() {
            let world_from_node = world_from_parent * Mat4::from_cols_array_2d(&node.transform().matrix());
            placed[node.index()] = Some(world_from_node);
            pending.extend(node.children().map(|child| (child, world_from_node)));
        }
    }
    placed
}

fn file_in(uri: &str) -> String {
    percent_decode_str(uri).decode_utf8_lossy().chars().take(1000).collect()
}

/// Checks that an accessor holds what it is about to be read as, and not too much of it.
fn check(accessor: &Accessor<'_>, dimensions: Dimensions, types: &[DataType]) -> Result<(), Message> {
    within_limits(accessor.count() / 3, 0)?;
    let sparse = accessor.sparse();
    let fits = |view: gltf::buffer::View<'_>| view.stride().is_none_or(|stride| stride >= accessor.size());
    let is_sound = accessor.count() > 0
        && accessor.dimensions() == dimensions
        && types.contains(&accessor.data_type())
        && accessor.view().is_none_or(fits)
        && sparse.is_none_or(|it| (1..=accessor.count()).contains(&it.count()) && fits(it.values().view()));
    if is_sound { Ok(()) } else { Err(msg!("mesh-bad-data")) }
}

impl Model<'_, '_> {
    /// The bytes in a `data:` URI, or in a file of the model's folder.
    fn fetch(&mut self, uri: &str) -> Result<Option<Arc<[u8]>>, Message> {
        if let Some((_, encoded)) = uri.strip_prefix("data:").and_then(|data| data.split_once(";base64,")) {
            let decoded = base64::engine::general_purpose::STANDARD.decode(encoded);
            let refuse = |error| unreadable(&self.reader.path(self.file), damaged(error));
            return decoded.map(|bytes| Some(bytes.into())).map_err(refuse);
        }
        self.reader.find(self.file, &file_in(uri)).map(|name| self.reader.bytes(&name, MAX_FILE_BYTES)).transpose()
    }

    fn buffer(&self, buffer: &gltf::Buffer<'_>) -> Option<&[u8]> {
        self.buffers.get(buffer.index()).map(|bytes| &**bytes)
    }

    /// A skinned mesh follows its joints and not its node. In the pose that it was bound in, they all agree.
    fn world_from_mesh(&self, node: &Node<'_>, placed: &[Option<Mat4>]) -> Result<Mat4, Message> {
        let Some(skin) = node.skin() else { return Ok(placed[node.index()].unwrap_or_default()) };
        skin.inverse_bind_matrices().iter().try_for_each(|all| check(all, Dimensions::Mat4, &[DataType::F32]))?;
        let unbind =
            skin.reader(|buffer| self.buffer(&buffer)).read_inverse_bind_matrices().and_then(|mut all| all.next());
        let joint = skin.joints().next().and_then(|joint| placed[joint.index()]).unwrap_or_default();
        Ok(joint * unbind.as_ref().map_or(Mat4::IDENTITY, Mat4::from_cols_array_2d))
    }

    /// `None` for points and lines.
    fn part(&self, primitive: &Primitive<'_>, world_from_mesh: Mat4) -> Result<Option<Part>, Message> {
        if !matches!(primitive.mode(), Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan) {
            return Ok(None);
        }
        let (set, moved_uv) = uv_source(&primitive.material());
        let (colors, fractions) = (primitive.get(&Semantic::Colors(0)), [DataType::F32, DataType::U8, DataType::U16]);
        let channels = colors.as_ref().map(Accessor::dimensions).filter(|&given| given == Dimensions::Vec4);
        for (accessor, dimensions, types) in [
            (primitive.get(&Semantic::Positions), Dimensions::Vec3, &[DataType::F32][..]),
            (primitive.get(&Semantic::Normals), Dimensions::Vec3, &[DataType::F32]),
            (primitive.get(&Semantic::TexCoords(set)), Dimensions::Vec2, &fractions),
            (colors, channels.unwrap_or(Dimensions::Vec3), &fractions),
            (primitive.indices(), Dimensions::Scalar, &[DataType::U8, DataType::U16, DataType::U32]),
        ] {
            accessor.iter().try_for_each(|accessor| check(accessor, dimensions, types))?;
        }
        let (data, cut_short) = (primitive.reader(|buffer| self.buffer(&buffer)), || msg!("mesh-bad-data"));
        let positions = data.read_positions().ok_or_else(cut_short)?;
        let positions: Vec<Vec3> = positions.map(|at| world_from_mesh.transform_point3(at.into())).collect();
        let indices: Vec<u32> = match primitive.indices() {
            Some(_) => data.read_indices().ok_or_else(cut_short)?.into_u32().collect(),
            None => (0..positions.len() as u32).collect(),
        };
        if indices.iter().any(|&index| index as usize >= positions.len()) {
            return Err(msg!("mesh-bad-index"));
        }
        let mut triangles = triangles(primitive.mode(), &indices);
        let turn = Mat3::from_mat4(world_from_mesh);
        if turn.determinant() < 0.0 {
            triangles.iter_mut().for_each(|triangle| triangle.swap(1, 2));
        }
        let turn_normal = turn.inverse_or_zero().transpose();
        let normals = data.read_normals().into_iter().flatten().map(|normal| turn_normal * Vec3::from(normal));
        let uvs = data.read_tex_coords(set).into_iter().flat_map(|uvs| uvs.into_f32());
        let uvs = uvs.map(|uv| moved_uv.transform_point2(uv.into())).collect();
        let colors = data.read_colors(0).into_iter().flat_map(|colors| colors.into_rgb_f32());
        let colors = colors.map(|linear| to_srgb(linear.into())).collect();
        let mut part = Part { positions, normals: normals.collect(), uvs, colors, triangles, paint: Paint::NONE };
        if part.normals.len() != part.positions.len() {
            part.make_flat();
        }
        // Most exporters call everything double-sided, but the back of a closed surface is seen only through a hole.
        let material = primitive.material();
        let shows_back = || cutoff(&material).is_some() || !part.is_closed();
        if material.double_sided() && part.triangles.len() <= MAX_TRIANGLES / 4 && shows_back() {
            part.add_back();
        }
        Ok(Some(part))
    }

    fn paint(&mut self, material: &gltf::Material<'_>) -> Result<Paint, Message> {
        let surface = material.pbr_metallic_roughness();
        let (color, cutoff) = (to_srgb(Vec3::from_slice(&surface.base_color_factor())), cutoff(material));
        let Some(texture) = surface.base_color_texture().map(|info| info.texture()) else {
            return Ok(Paint { color, cutoff, texture: None });
        };
        let wrap = [texture.sampler().wrap_s(), texture.sampler().wrap_t()].map(|mode| match mode {
            WrappingMode::ClampToEdge => Wrap::Clamp,
            WrappingMode::MirroredRepeat => Wrap::Mirror,
            WrappingMode::Repeat => Wrap::Repeat,
        });
        let is_nearest = texture.sampler().mag_filter() == Some(MagFilter::Nearest);
        let index = texture.source().index();
        let image = &self.document.as_json().images[index];
        let in_file = image.uri.as_deref().filter(|uri| !uri.starts_with("data:"));
        let name = in_file.map_or_else(|| format!("images[{index}]"), file_in);
        if !self.images.contains_key(&index) {
            let bytes = match image.buffer_view.and_then(|view| self.document.views().nth(view.value())) {
                Some(view) => self
                    .buffer(&view.buffer())
                    .and_then(|all| all.get(view.offset()..)?.get(..view.length()))
                    .map(Arc::from),
                None => self.fetch(image.uri.as_deref().unwrap_or_default())?,
            };
            self.reader.notices.extend(bytes.is_none().then(|| msg!("companion-missing", file = name)));
            self.images.insert(index, bytes);
        }
        Ok(Paint {
            color,
            cutoff,
            texture: self.images[&index].clone().map(|bytes| Texture { name, bytes, wrap, is_nearest }),
        })
    }
}

/// glTF's factors and vertex colours are amounts of light, while its textures are already in sRGB.
fn to_srgb(linear: Vec3) -> Vec3 {
    linear.map(|light| if light <= 0.003_130_8 { light * 12.92 } else { 1.055 * libm::powf(light, 1.0 / 2.4) - 0.055 })
}

/// The texture's alpha below which the surface is cut away.
fn cutoff(material: &gltf::Material<'_>) -> Option<f32> {
    let surface = material.pbr_metallic_roughness();
    match material.alpha_mode() {
        AlphaMode::Opaque => None,
        AlphaMode::Mask => Some(material.alpha_cutoff().unwrap_or(0.5) / surface.base_color_factor()[3].max(1e-6)),
        // Blending needs its triangles sorted. Leaves and hair look right as cut-outs, and tinted glass stays solid.
        AlphaMode::Blend => surface.base_color_texture().map(|_| 0.5),
    }
}

/// Which set of UVs the base colour uses, and how `KHR_texture_transform` moves them.
fn uv_source(material: &gltf::Material<'_>) -> (u32, Affine2) {
    let Some(info) = material.pbr_metallic_roughness().base_color_texture() else { return (0, Affine2::IDENTITY) };
    info.texture_transform().map_or((info.tex_coord(), Affine2::IDENTITY), |moved| {
        let (scale, offset) = (Vec2::from(moved.scale()), Vec2::from(moved.offset()));
        // Its angle is anticlockwise on an image whose v runs down.
        let transform = Affine2::from_scale_angle_translation(scale, -moved.rotation(), offset);
        (moved.tex_coord().unwrap_or(info.tex_coord()), transform)
    })
}

fn triangles(mode: Mode, indices: &[u32]) -> Vec<[u32; 3]> {
    let runs = indices.windows(3);
    match mode {
        Mode::TriangleStrip => {
            runs.enumerate().map(|(index, run)| [run[0], run[1 + index % 2], run[2 - index % 2]]).collect()
        }
        Mode::TriangleFan => runs.map(|run| [run[1], run[2], indices[0]]).collect(),
        _ => indices.as_chunks().0.to_vec(),
    }
}
