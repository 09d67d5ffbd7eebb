//! Public sample files, against the answers that come with them. They lie beside the checkout, if anywhere.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use glam::{UVec2, Vec3};
use image::{GenericImageView as _, RgbaImage, imageops};
use serde_json::{Map, Value as Json};
use sudut::{
    draw::{Image, box_around},
    files::Folder,
    import::{Contents, Kind, Upload},
};

use crate::import::{area, mesh_in, sheet_in};

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/samples").join(name)
}

fn files(set: &str, extension: &str) -> Vec<String> {
    let names = fs::read_dir(folder(set)).into_iter().flatten().map(|entry| entry.unwrap().file_name());
    names.map(|name| name.into_string().unwrap()).filter(|name| name.ends_with(extension)).collect()
}

fn expected(set: &str) -> Map<String, Json> {
    fs::read(folder(set).join("expected.json")).map_or(Map::new(), |bytes| serde_json::from_slice(&bytes).unwrap())
}

fn open(kind: Kind, set: &str, name: &str) -> Upload {
    Upload::open(kind, &Folder::Disk(folder(set)), name).unwrap_or_else(|refusal| panic!("{refusal}"))
}

fn image(set: &str, name: &str) -> Arc<Image> {
    let Contents::Image(image) = open(Kind::Image, set, name).contents else { panic!("not an image") };
    image
}

fn mean_difference(a: &RgbaImage, b: &RgbaImage) -> f64 {
    assert_eq!(a.dimensions(), b.dimensions());
    a.iter().zip(b.iter()).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / a.len() as f64
}

#[test]
#[ignore = "reads ../shared/samples"]
fn every_png_opens_and_an_interlaced_one_matches_its_plain_twin() {
    for name in files("pngsuite", ".png") {
        let twin = if name.starts_with('s') || name.starts_with("bas") {
            format!("{}n{}", &name[..3], &name[4..])
        } else {
            name.clone()
        };
        assert_eq!(image("pngsuite", &name).texels, image("pngsuite", &twin).texels, "{name}");
    }
}

#[test]
#[ignore = "reads ../shared/samples"]
fn every_bmp_in_full_colour_shows_the_same_picture() {
    for name in files("bmpsuite", ".bmp") {
        let (got, reference) = (image("bmpsuite", &name), image("bmpsuite", "rgb24.bmp"));
        if got.size == reference.size && (name.starts_with("rgb") || name.starts_with("pal8")) {
            assert!(mean_difference(&got.texels, &reference.texels) < 12.0, "{name}");
        }
    }
}

#[test]
#[ignore = "reads ../shared/samples"]
fn photos_stand_upright() {
    for (name, facts) in expected("jpeg-exif") {
        let got = image("jpeg-exif", &name);
        assert_eq!(got.size, serde_json::from_value::<UVec2>(facts["upright_size"].clone()).unwrap(), "{name}");
        if name.starts_with("Portrait") {
            assert!(mean_difference(&got.texels, &image("jpeg-exif", "Portrait_1.jpg").texels) < 4.0, "{name}");
            continue;
        }
        let stored = &image("jpeg-exif", "exif-orientation-fn.jpg").texels;
        let upright = match facts["orientation"].as_u64() {
            Some(2) => imageops::flip_horizontal(stored),
            Some(3) => imageops::rotate180(stored),
            Some(4) => imageops::flip_vertical(stored),
            Some(5) => imageops::flip_horizontal(&imageops::rotate90(stored)),
            Some(6) => imageops::rotate90(stored),
            Some(7) => imageops::flip_horizontal(&imageops::rotate270(stored)),
            Some(8) => imageops::rotate270(stored),
            _ => stored.clone(),
        };
        assert!(mean_difference(&got.texels, &upright) < 1.0, "{name}");
    }
}

#[test]
#[ignore = "reads ../shared/samples"]
fn gifs_give_the_frames_and_times_of_their_suite() {
    for name in files("gif", ".gif") {
        let sheet = sheet_in(&open(Kind::Sheet, "gif", &name));
        let conf = fs::read_to_string(folder("gif").join(name.replace(".gif", ".conf"))).unwrap();
        let answers: Vec<&str> = conf.split("\n[frame").skip(1).collect();
        assert_eq!(sheet.frames.len(), answers.len(), "{name}");
        for (frame, answer) in sheet.frames.iter().zip(answers) {
            let field = |key: &str| answer.lines().find_map(|line| line.strip_prefix(key));
            let (min, size) = (frame.stored.min.as_uvec2(), frame.size.as_uvec2());
            let got = sheet.image.texels.view(min.x, min.y, size.x, size.y).to_image();
            let pixels = fs::read(folder("gif").join(field("pixels = ").unwrap())).unwrap();
            // A clear pixel's colour means nothing.
            let seen = |bytes: &[u8]| bytes.chunks(4).map(|it| (it[3] > 0).then(|| it.to_vec())).collect::<Vec<_>>();
            assert_eq!(seen(&got), seen(&pixels), "{name}");
            assert_eq!(
                frame.ms,
                field("delay = ").map_or(100.0, |delay| delay.parse::<f32>().unwrap() * 10.0),
                "{name}"
            );
        }
    }
}

#[test]
#[ignore = "reads ../shared/samples"]
fn sheets_have_their_frames_times_and_tags() {
    for set in ["aseprite", "texturepacker"] {
        for (name, facts) in expected(set) {
            let sheet = sheet_in(&open(Kind::Sheet, set, &name));
            assert_eq!(facts["png"], sheet.image.name);
            assert_eq!(facts["frames"], sheet.frames.len(), "{name}");
            assert_eq!(facts["rotated"], sheet.frames.iter().filter(|frame| frame.is_turned).count(), "{name}");
            if set == "aseprite" {
                assert_eq!(facts["total_ms"], sheet.frames.iter().map(|frame| frame.ms as u32).sum::<u32>(), "{name}");
                let tags = sheet.tags.iter().map(|tag| {
                    let way = 2 * usize::from(tag.is_ping_pong) + usize::from(tag.is_backwards);
                    let direction = ["forward", "reverse", "pingpong", "pingpong_reverse"][way];
                    format!("{} {}-{} {direction}", tag.name, tag.frames.start(), tag.frames.end())
                });
                assert_eq!(facts["tags"], tags.collect::<Json>(), "{name}");
            }
        }
    }
}

#[test]
#[ignore = "reads ../shared/samples"]
fn objs_have_their_triangles_and_proportions() {
    for (name, facts) in expected("obj") {
        let mesh = mesh_in(&open(Kind::Mesh, "obj", &name));
        // The given count stops at a line's `\`. This file's 13 faces have 92 corners in all.
        let triangles = if name == "wallhole.obj" { Json::from(92 - 2 * 13) } else { facts["triangles"].clone() };
        assert_eq!(triangles, mesh.triangles.len(), "{name}");
        let [min, max] = ["min", "max"].map(|key| serde_json::from_value::<Vec3>(facts[key].clone()).unwrap());
        let [low, high] = box_around(mesh.positions.iter().copied());
        assert!(low.abs_diff_eq(-high, 1e-5) && high.normalize().abs_diff_eq((max - min).normalize(), 1e-4), "{name}");
        if name == "concave_polygon.obj" {
            // A ring, whose hole is 0.8 or more of its width. A fan would cover the whole disc.
            assert!(area(&mesh) < 0.4 * std::f32::consts::PI && mesh.face_normals.iter().all(|normal| normal.x > 0.99));
        }
    }
}

#[test]
#[ignore = "reads ../shared/samples"]
fn gltfs_have_their_triangles_and_textures() {
    for (name, facts) in expected("gltf") {
        let upload = open(Kind::Mesh, "gltf", &name);
        let (mesh, once) = (mesh_in(&upload), facts["triangles_per_mesh_once"].as_u64().unwrap() as usize);
        // A mesh may be placed twice, or have a back.
        assert!(mesh.triangles.len() == once || facts["meshes"] != 1 && mesh.triangles.len() > once, "{name}");
        let is_textured = mesh.base_color.as_ref().is_some_and(|image| image.size.y > 16);
        assert_eq!((is_textured, upload.notices.len()), (facts["images"] != 0, 0), "{name}");
    }
}
