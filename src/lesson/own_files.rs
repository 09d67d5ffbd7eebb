//! The pictures, sheets and models that a lesson keeps in its own folder.

use std::{collections::HashMap, path::Path, sync::Arc};

use super::{SPEC_FILE, Source, format::Spec};
use crate::{
    import::{Kind, Upload},
    rule::{Name, Value},
    text::Message,
};

/// No built-in name has an extension, so any name that has one is a file.
pub fn open(spec: &Spec, source: &Source) -> Result<HashMap<Name, Arc<Upload>>, Message> {
    let mut named: Vec<(&Name, Kind)> =
        spec.shapes.iter().filter_map(|shape| Some((shape.art()?, Kind::Image))).collect();
    for (param, kind) in spec.params.values().filter_map(|param| Some((param, param.kind.file()?))) {
        let default = if let Value::Text(default) = &param.default { Some(default) } else { None };
        named.extend(param.choices.iter().chain(default).map(|name| (name, kind)));
    }
    let mut opened = HashMap::new();
    for (name, kind) in named.into_iter().filter(|(name, _)| Path::new(name.as_str()).extension().is_some()) {
        if !opened.contains_key(name) {
            let upload =
                Upload::open(kind, &source.0, name).map_err(|fault| source.fault_near(SPEC_FILE, name, &fault))?;
            opened.insert(name.clone(), Arc::new(upload));
        }
    }
    Ok(opened)
}
