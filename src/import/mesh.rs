//! Users' models.

use std::sync::Arc;

use glam::Vec3;

use super::{MAX_FILE_BYTES, upload::Reader};
use crate::{draw::Mesh, files::unreadable, text::Message};

pub(super) fn load(reader: &mut Reader<'_>, file: &str) -> Result<Arc<Mesh>, Message> {
    let (path, bytes) = (reader.path(file), reader.bytes(file, MAX_FILE_BYTES)?);
    let options = tobj::LoadOptions { triangulate: true, ..Default::default() };
    let (models, _) = tobj::load_obj_buf(&mut &*bytes, &options, |_| Ok(Default::default()))
        .map_err(|error| unreadable(&path, error))?;
    let mesh = &models[0].mesh;
    let positions = mesh.positions.chunks(3).map(Vec3::from_slice).collect();
    Ok(Arc::new(Mesh::new(positions, mesh.indices.as_chunks().0.iter().copied())))
}
