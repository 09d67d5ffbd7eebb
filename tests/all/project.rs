//! Rules that the source itself keeps to.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

/// A module uses only those before it.
const MODULES: [&str; 15] = [
    "text", "files", "sound", "rule", "draw", "import", "sim", "scenes", "lesson", "sandbox", "render", "export",
    "app", "cli", "web",
];

/// Each file under a folder of the project, with its text.
fn files(folder: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let (mut pending, mut found) = (vec![root.clone()], Vec::new());
    while let Some(path) = pending.pop() {
        match fs::read_dir(&path) {
            Ok(entries) => pending.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => found.push((path.strip_prefix(&root).unwrap().to_owned(), fs::read_to_string(&path).unwrap())),
        }
    }
    found
}

#[test]
fn modules_depend_one_way_and_only_the_last_few_know_of_egui() {
    for (path, text) in files("src") {
        let module = Path::new(path.iter().next().unwrap()).file_stem().unwrap();
        let Some(place) = MODULES.iter().position(|name| module == *name) else { continue };
        let grouped_imports: String =
            text.split("use crate::{").skip(1).map(|rest| rest.split("};").next().unwrap()).collect();
        for later in &MODULES[place + 1..] {
            let is_grouped =
                grouped_imports.split([',', '\n']).any(|import| import.trim().split("::").next() == Some(later));
            assert!(!is_grouped && !text.contains(&format!("crate::{later}")), "{} uses {later}", path.display());
        }
        let draws = ["render", "export", "app", "cli", "web"].contains(&MODULES[place]);
        assert!(draws || !(text.contains("egui::") || text.contains("wgpu::")), "{} uses egui or wgpu", path.display());
    }
}

#[test]
fn every_string_that_the_code_names_exists_and_every_string_is_named() {
    let strings: String = files("assets/strings/en").into_iter().map(|(_, text)| text).collect();
    let defined: BTreeSet<&str> =
        strings.lines().filter_map(|line| Some(line.split_once(" = ")?.0)).filter(|id| !id.contains(' ')).collect();
    let source: String = files("src").into_iter().map(|(_, text)| text).collect();
    let compact = source.split_whitespace().collect::<String>().replace("include_str!", "");
    for call in compact.split("msg!(\"").skip(1).chain(compact.split("tr!(\"").skip(1)) {
        let id = call.split('"').next().unwrap();
        assert!(defined.contains(id), "no string `{id}`");
    }
    for id in defined {
        // Some ids are built from a stem: `format!("tab-{}", ...)`.
        let has_stem = id.match_indices('-').any(|(dash, _)| source.contains(&format!("\"{}{{", &id[..=dash])));
        assert!(has_stem || source.contains(&format!("\"{id}\"")), "`{id}` is never used");
    }
}
