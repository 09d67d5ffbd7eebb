//! Users' images, sheets and models, on small files made here.

use std::{io::Cursor, sync::Arc};

use base64::{Engine as _, prelude::BASE64_STANDARD};
use glam::{DVec3, UVec2, Vec3, uvec2, vec2, vec3};
use image::{ImageFormat, Rgba, RgbaImage};
use serde_json::{Value as Json, json};
use sudut::{
    draw::{Item, Mesh, SpriteSheet},
    files::Folder,
    import::{Contents, Kind, Upload, models},
    sandbox::Sandbox,
};

use crate::support::{any_vec3, assert_near, choose, open, values};

const TRIANGLE: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n";

/// Opens the first of some files that were dropped together.
pub fn dropped(kind: Kind, files: &[(&str, &[u8])]) -> Result<Upload, String> {
    let contents = files.iter().map(|&(name, bytes)| (name.to_owned(), bytes.into())).collect();
    let folder = Folder::Memory { name: String::new(), files: Arc::new(contents) };
    Upload::open(kind, &folder, files[0].0).map_err(|refusal| refusal.to_string())
}

pub fn mesh_in(upload: &Upload) -> Arc<Mesh> {
    let Contents::Mesh(mesh) = &upload.contents else { panic!("not a mesh") };
    mesh.clone()
}

pub fn sheet_in(upload: &Upload) -> Arc<SpriteSheet> {
    let Contents::Sheet(sheet) = &upload.contents else { panic!("not a sheet") };
    sheet.clone()
}

fn obj(text: &str) -> Result<Arc<Mesh>, String> {
    dropped(Kind::Mesh, &[("a.obj", text.as_bytes())]).map(|upload| mesh_in(&upload))
}

fn picture(width: u32, height: u32, color: [u8; 3], format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image::RgbImage::from_pixel(width, height, image::Rgb(color)).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub fn area(mesh: &Mesh) -> f32 {
    (0..mesh.triangles.len()).map(|face| mesh.corners(face)).map(|[a, b, c]| (b - a).cross(c - a).length() / 2.0).sum()
}

fn color_of_face(mesh: &Mesh, face: usize) -> [u8; 4] {
    let image = mesh.base_color.as_ref().unwrap();
    let uv = mesh.triangles[face].map(|index| mesh.uvs[index as usize]).iter().sum::<glam::Vec2>() / 3.0;
    image.texels[(uv * image.resolution().as_vec2()).as_uvec2().into()].0
}

#[test]
fn each_image_format_opens_at_an_odd_size_whatever_it_is_called() {
    for format in [ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::WebP] {
        let upload = dropped(Kind::Image, &[("Foto ñ 1.PNG", &picture(7, 3, [200, 100, 50], format))]).unwrap();
        let Contents::Image(image) = upload.contents else { panic!() };
        assert_eq!(image.size, uvec2(7, 3));
        assert!(image.stored(UVec2::ONE).truncate().abs_diff_eq(vec3(200.0, 100.0, 50.0), 3.0), "{format:?}");
    }
}

#[test]
fn an_image_that_claims_a_huge_size_is_refused_from_its_header() {
    let mut bytes = picture(1, 1, [0; 3], ImageFormat::Bmp);
    bytes[18..26].copy_from_slice(&[20_000_u32.to_le_bytes(); 2].concat());
    assert!(dropped(Kind::Image, &[("a.bmp", &bytes)]).unwrap_err().contains("20000 × 20000"));
}

#[test]
fn every_lesson_that_takes_a_picture_says_once_that_it_was_scaled() {
    let wide = picture(4096, 2, [9; 3], ImageFormat::Png);
    for lesson in crate::support::LESSONS.iter() {
        for (name, param) in &lesson.spec.params {
            let Some(kind) = param.kind.file().filter(|kind| kind.suits("wide.png")) else { continue };
            let mut sandbox = open(&lesson.id);
            sandbox.set_file(name, dropped(kind, &[("wide.png", &wide)]).unwrap()).unwrap();
            let notices = sandbox.picture(None).drawing.notices.clone();
            assert_eq!(notices.iter().filter(|notice| notice.contains("2048 × 1")).count(), 1, "{}", lesson.id);
        }
    }
}

fn four_frames(extra: &Json) -> Result<Upload, String> {
    let frame =
        |index: u32| json!({ "filename": format!("f{index}"), "frame": { "x": index * 8, "y": 0, "w": 8, "h": 8 } });
    let mut sheet = json!({ "frames": (0..4).map(frame).collect::<Vec<_>>() });
    sheet.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    let (text, image) = (sheet.to_string(), picture(32, 8, [9; 3], ImageFormat::Png));
    dropped(Kind::Sheet, &[("WALK.JSON", text.as_bytes()), ("Walk.PNG", &image)])
}

#[test]
fn a_tag_plays_in_its_own_direction_as_often_as_it_says() {
    for (direction, repeat, expected) in [
        ("forward", Json::Null, [1, 2, 3, 1, 2, 3, 1, 2]),
        ("reverse", Json::Null, [3, 2, 1, 3, 2, 1, 3, 2]),
        ("pingpong", Json::Null, [1, 2, 3, 2, 1, 2, 3, 2]),
        ("pingpong_reverse", Json::Null, [3, 2, 1, 2, 3, 2, 1, 2]),
        ("forward", json!("2"), [1, 2, 3, 1, 2, 3, 3, 3]),
        ("reverse", json!(1), [3, 2, 1, 1, 1, 1, 1, 1]),
        ("pingpong", json!("1"), [1, 2, 3, 3, 3, 3, 3, 3]),
        ("pingpong", json!("2"), [1, 2, 3, 2, 1, 1, 1, 1]),
    ] {
        let tag = json!({ "name": "a", "from": 1, "to": 3, "direction": direction, "repeat": repeat });
        let tags = json!({ "meta": { "frameTags": [tag] } });
        let mut sandbox = open("sprite-animation");
        choose(&mut sandbox, "timing", "own");
        sandbox.set_file("sheet", four_frames(&tags).unwrap()).unwrap();
        // Opening a sheet sets this mode by itself only where a tag has a direction.
        if direction == "forward" {
            choose(&mut sandbox, "mode", "own");
        }
        sandbox.set("tag", 1.0.into()).unwrap();
        sandbox.set("step_ms", 100.0.into()).unwrap();
        let played = expected.map(|_| {
            let frame = values(&sandbox).number("frame") as u32;
            sandbox.run(1);
            frame
        });
        assert_eq!(played, expected, "{direction} {repeat}");
    }
}

#[test]
fn an_animation_plays_the_frames_that_it_lists_in_their_order() {
    let sheet = sheet_in(&four_frames(&json!({ "animations": { "hop": ["f3", "f0", "f3"] } })).unwrap());
    let lefts: Vec<f32> = sheet.tags[0].frames.clone().map(|index| sheet.frame(index).stored.min.x).collect();
    assert_eq!(lefts, [24.0, 0.0, 24.0]);
}

#[test]
fn a_hash_whose_keys_were_sorted_as_text_still_plays_in_order() {
    let at = |x: u32| json!({ "frame": { "x": x, "y": 0, "w": 8, "h": 8 } });
    let upload = four_frames(&json!({ "frames": { "p1 10.ase": at(16), "p1 8.ase": at(0), "p1 9.ase": at(8) } }));
    let lefts: Vec<f32> = sheet_in(&upload.unwrap()).frames.iter().map(|frame| frame.stored.min.x).collect();
    assert_eq!(lefts, [0.0, 8.0, 16.0]);
}

#[test]
fn inner_padding_lies_around_a_frame_and_does_not_move_it() {
    let (stored, kept) = (json!({ "x": 0, "y": 0, "w": 8, "h": 8 }), json!({ "x": 1, "y": 0, "w": 4, "h": 4 }));
    let frames = json!({ "frames": [{ "frame": stored, "spriteSourceSize": kept }] });
    let kept = sheet_in(&four_frames(&frames).unwrap()).frames[0].kept;
    assert_eq!((kept.min, kept.max), (vec2(-1.0, -2.0), vec2(7.0, 6.0)));
}

#[test]
fn a_frame_outside_its_image_is_refused() {
    let refusal = four_frames(&json!({ "frames": [{ "frame": { "x": 30, "y": 0, "w": 8, "h": 8 } }] })).unwrap_err();
    assert!(refusal.contains("frame 0") && refusal.contains("32 × 8"), "{refusal}");
}

#[test]
fn a_plain_image_is_cut_by_the_grid_that_is_set() {
    let mut sandbox = open("sprite-animation");
    let image = picture(60, 40, [9; 3], ImageFormat::Png);
    sandbox.set_file("sheet", dropped(Kind::Sheet, &[("a.png", &image)]).unwrap()).unwrap();
    for (columns, rows, frames, cell) in
        [(0, 0, 1, vec2(1.0, 1.0)), (6, 0, 24, vec2(6.0, 4.0)), (0, 2, 6, vec2(3.0, 2.0)), (5, 2, 10, vec2(5.0, 2.0))]
    {
        sandbox.set("columns", (columns as f32).into()).unwrap();
        sandbox.set("rows", (rows as f32).into()).unwrap();
        assert_eq!(values(&sandbox).number("frames"), frames as f32);
        assert!(values(&sandbox).vec2("uv_to").abs_diff_eq(cell.recip(), 1e-6));
    }
}

#[test]
fn an_animated_gif_keeps_its_frames_and_their_times() {
    let mut bytes = Vec::new();
    let frames = [(10, 40), (120, 0), (250, 300)].map(|(red, ms)| {
        let delay = image::Delay::from_numer_denom_ms(ms, 1);
        image::Frame::from_parts(RgbaImage::from_pixel(5, 3, Rgba([red, 0, 0, 255])), 0, 0, delay)
    });
    image::codecs::gif::GifEncoder::new(&mut bytes).encode_frames(frames).unwrap();
    let sheet = sheet_in(&dropped(Kind::Sheet, &[("a.gif", &bytes)]).unwrap());
    let seen = sheet.frames.iter().map(|frame| (sheet.image.stored(frame.stored.min.as_uvec2()).x, frame.ms));
    assert_eq!(seen.collect::<Vec<_>>(), [(10.0, 40.0), (250.0, 300.0)]);
}

#[test]
fn a_concave_face_keeps_its_area_and_its_front_from_any_first_corner() {
    let corners = "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\n";
    for first in 0..6 {
        let face: Vec<String> = (0..6).map(|step| ((first + step) % 6 - 6).to_string()).collect();
        let mesh = obj(&format!("{corners}f {}", face.join(" "))).unwrap();
        // Three unit squares, scaled by 1/√2 to fit.
        assert_near(area(&mesh), 1.5, 1e-5);
        assert!(mesh.face_normals.iter().all(|normal| normal.z > 0.999));
    }
}

#[test]
fn an_obj_reads_the_same_however_it_was_saved() {
    let utf16: Vec<u8> = format!("\u{feff}{TRIANGLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let clean = obj(TRIANGLE).unwrap();
    for bytes in [
        utf16,
        format!("\u{feff}{}", TRIANGLE.replace('\n', "\r\n").trim_end()).into(),
        TRIANGLE.replace('\n', "\r").replace(' ', "\t").into(),
        TRIANGLE.replace('\n', " # note\n\n").into(),
        TRIANGLE.replace("2/2 ", "2/2 \\\n").replace("vt 1 0", "vt 1").into(),
        [b"# caf\xe9\nusemtl \n", TRIANGLE.replace("v 1 0 0", "v 1 0 0 1 0 0 1").as_bytes()].concat(),
    ] {
        let mesh = mesh_in(&dropped(Kind::Mesh, &[("A.OBJ", &bytes)]).unwrap());
        assert_eq!((&mesh.positions, &mesh.uvs, &mesh.triangles), (&clean.positions, &clean.uvs, &clean.triangles));
    }
}

#[test]
fn a_bad_obj_is_refused_in_words() {
    for (text, words) in [
        (TRIANGLE.replace("v 1 0 0", "v 1,5 0 0"), "a.obj:2: `v 1,5 0 0`"),
        (TRIANGLE.replace("3/3", "4/3"), "does not have"),
        (TRIANGLE.replace("3/3", "0/3"), "does not have"),
        (TRIANGLE.replace("v 1 0 0", "v nan 0 0"), "not a number"),
        (TRIANGLE.replace("v 1 0 0", "v 0 0 0"), "no faces"),
        (String::new(), "no faces"),
        (format!("f{}\n", " 1".repeat(9000)).repeat(230), "2 million triangles"),
    ] {
        let refusal = obj(&text).unwrap_err();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn without_normals_a_gentle_bend_is_smooth_and_a_crease_is_sharp() {
    let roof = |drop: f32| obj(&format!("v 0 0 0\nv 0 1 0\nv -1 0 -{drop}\nv 1 0 -{drop}\nf 1 2 3\nf 1 4 2")).unwrap();
    let (gentle, sharp) = (roof(0.2), roof(1.0));
    assert!(gentle.vertices_in_use == 4 && gentle.vertex_normals[0].abs_diff_eq(Vec3::Z, 1e-5));
    for (triangle, &face) in sharp.triangles.iter().zip(&sharp.face_normals) {
        assert!(triangle.iter().all(|&index| sharp.vertex_normals[index as usize].abs_diff_eq(face, 1e-5)));
    }
}

#[test]
fn materials_are_found_among_flat_files_and_carried_with_the_model() {
    let model = format!("mtllib mats/my a.mtl\nusemtl wall\n{TRIANGLE}usemtl red\nf 3 2 1\n");
    let library = b"newmtl wall\nmap_Kd -s 1 1 1 C:\\art\\old wall.png\nnewmtl red\nKd 1 0 0\nKs 1\n";
    let wall = picture(2, 2, [0, 200, 0], ImageFormat::Png);
    let files = [("a.obj", model.as_bytes()), ("my a.mtl", library), ("old wall.png", &wall)];
    let upload = dropped(Kind::Mesh, &files).unwrap();
    assert_eq!([0, 1].map(|face| color_of_face(&mesh_in(&upload), face)), [[0, 200, 0, 255], [255, 0, 0, 255]]);
    assert_eq!((upload.files.len(), upload.notices.len()), (3, 0));

    let alone = dropped(Kind::Mesh, &files[..1]).unwrap();
    assert!(mesh_in(&alone).base_color.is_none() && alone.notices[0].to_string().contains("my a.mtl"));
}

#[test]
fn a_model_reads_nothing_outside_its_folder() {
    let outer = tempfile::tempdir().unwrap();
    let (inner, library) = (outer.path().join("model"), outer.path().join("a.mtl"));
    std::fs::create_dir(&inner).unwrap();
    std::fs::write(&library, "newmtl red\nKd 1 0 0").unwrap();
    for written in ["../a.mtl", "..\\a.mtl", library.to_str().unwrap()] {
        std::fs::write(inner.join("a.obj"), format!("mtllib {written}\nusemtl red\n{TRIANGLE}")).unwrap();
        let upload = Upload::open(Kind::Mesh, &Folder::Disk(inner.clone()), "a.obj").unwrap();
        assert!(upload.files.len() == 1 && mesh_in(&upload).base_color.is_none(), "{written}");
    }
}

pub const SQUARE_CORNERS: [Vec3; 4] = [Vec3::ZERO, Vec3::X, Vec3::Y, vec3(1.0, 1.0, 0.0)];

/// A unit square that faces +z, as a strip.
pub fn square() -> Json {
    json!({
        "asset": { "version": "2.0" },
        "scenes": [{ "nodes": [0] }],
        "nodes": [{ "children": [1] }, { "mesh": 0 }],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 }, "mode": 5, "material": 0 }] }],
        "materials": [{ "pbrMetallicRoughness": { "baseColorFactor": [0.5, 0, 1, 1] } }],
        "accessors": [{ "bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0] }],
        "bufferViews": [{ "buffer": 0, "byteOffset": 0, "byteLength": 48, "byteStride": 12 }],
        "buffers": [{ "uri": "data/my%20square.bin", "byteLength": 48 }],
    })
}

fn gltf(model: &Json) -> Result<Arc<Mesh>, String> {
    let text = model.to_string();
    dropped(Kind::Mesh, &[("a.gltf", text.as_bytes()), ("my square.bin", bytemuck::cast_slice(&SQUARE_CORNERS))])
        .map(|upload| mesh_in(&upload))
}

#[test]
fn gltf_nodes_compose_and_a_mirror_keeps_the_front() {
    let mut model = square();
    let half = 0.5_f32.sqrt();
    model["nodes"][0]["rotation"] = json!([0, half, 0, half]);
    model["nodes"][1]["scale"] = json!([-3, 4, 1]);
    let mesh = gltf(&model).unwrap();
    assert!(mesh.face_normals.iter().chain(&mesh.vertex_normals).all(|normal| normal.abs_diff_eq(Vec3::X, 1e-5)));
    assert!(mesh.positions.iter().all(|at| at.abs().abs_diff_eq(vec3(0.0, 0.8, 0.6), 1e-5)));
    // Half of full light is 188 in sRGB.
    assert_eq!(color_of_face(&mesh, 0), [188, 0, 255, 255]);

    model["materials"][0]["doubleSided"] = json!(true);
    assert_near(area(&gltf(&model).unwrap()), 2.0 * area(&mesh), 1e-5);
    model["extensionsRequired"] = json!(["KHR_draco_mesh_compression"]);
    assert!(gltf(&model).unwrap_err().contains("KHR_draco_mesh_compression"));
}

#[test]
fn vertex_colours_stay_with_their_corners() {
    let by_corner = |mesh: &Mesh| mesh.triangles[0].map(|index| mesh.colors[index as usize]);
    for red in ["1 0 0", "255 0 0"] {
        let mesh = obj(&format!("v 0 0 0 {red}\nv 1 0 0 0 0 0\nv 0 1 0 {red} 1\nf 1 2 3")).unwrap();
        assert_eq!(by_corner(&mesh), [[255, 0, 0, 255], [0, 0, 0, 255], [255, 0, 0, 255]]);
    }
    let one_blue = obj(&TRIANGLE.replace("v 1 0 0", "v 1 0 0 0 0 1")).unwrap();
    assert_eq!(by_corner(&one_blue), [[255; 4], [0, 0, 255, 255], [255; 4]]);
    assert!(obj(TRIANGLE).unwrap().colors.is_empty() && gltf(&square()).unwrap().colors.is_empty());

    let mut model = square();
    // Half of full light is 188 in sRGB.
    add_attribute(&mut model, "COLOR_0", "VEC4", &[0.5, 0.0, 1.0, 1.0].repeat(4));
    assert_eq!(by_corner(&gltf(&model).unwrap()), [[188, 0, 255, 255]; 3]);
}

pub fn data_uri(bytes: &[u8]) -> String {
    format!("data:application/octet-stream;base64,{}", BASE64_STANDARD.encode(bytes))
}

/// Gives the square's four corners some more floats.
fn add_attribute(model: &mut Json, name: &str, dimensions: &str, floats: &[f32]) {
    let (index, length) = (model["buffers"].as_array().unwrap().len(), size_of_val(floats));
    for (list, entry) in [
        ("buffers", json!({ "uri": data_uri(bytemuck::cast_slice(floats)), "byteLength": length })),
        ("bufferViews", json!({ "buffer": index, "byteLength": length })),
        ("accessors", json!({ "bufferView": index, "componentType": 5126, "count": 4, "type": dimensions })),
    ] {
        model[list].as_array_mut().unwrap().push(entry);
    }
    model["meshes"][0]["primitives"][0]["attributes"][name] = index.into();
}

/// The square in `shading`, with a colour at each corner. Its texture's alpha is 0.4 on the left and 1 on the right.
fn half_clear(mut material: Json) -> Sandbox {
    let (mut model, mut sandbox) = (square(), open("shading"));
    add_attribute(&mut model, "TEXCOORD_0", "VEC2", &[0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 1.0, 1.0]);
    add_attribute(&mut model, "COLOR_0", "VEC3", &[1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0]);
    let texture = RgbaImage::from_fn(2, 1, |x, _| Rgba([255, 255, 255, [102, 255][x as usize]]));
    model["images"] = json!([{ "uri": data_uri(&sudut::export::png(texture)) }]);
    (model["textures"], model["samplers"]) = (json!([{ "source": 0, "sampler": 0 }]), json!([{ "magFilter": 9728 }]));
    material["pbrMetallicRoughness"]["baseColorTexture"] = json!({ "index": 0 });
    model["materials"][0] = material;
    model["buffers"][0]["uri"] = data_uri(bytemuck::cast_slice(&SQUARE_CORNERS)).into();
    sandbox.set_file("mesh", dropped(Kind::Mesh, &[("a.gltf", model.to_string().as_bytes())]).unwrap()).unwrap();
    sandbox
}

#[test]
fn an_alpha_mode_says_where_a_surface_is_cut_away() {
    let faint = json!({ "baseColorFactor": [1, 1, 1, 0.4] });
    for (material, expected) in [
        (json!({}), [true, true]),
        (json!({ "alphaMode": "MASK" }), [false, true]),
        (json!({ "alphaMode": "MASK", "alphaCutoff": 0.3 }), [true, true]),
        (json!({ "alphaMode": "MASK", "pbrMetallicRoughness": faint }), [false, false]),
        (json!({ "alphaMode": "BLEND", "pbrMetallicRoughness": faint }), [false, true]),
    ] {
        let picture = half_clear(material.clone()).picture(None);
        let solid = |item: &Item| if let Item::Solid(solid) = item { Some(solid.clone()) } else { None };
        let hits = picture.drawing.panes[0].items.iter().find_map(solid).unwrap().hits_over(&[-0.3, 0.3], &[0.05]);
        assert_eq!([hits[0].is_some(), hits[1].is_some()], expected, "{material}");
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_gpu_draws_vertex_colours_and_cut_outs_as_the_probe_says() {
    for (method, kind) in [("gouraud", "mesh"), ("phong", "mesh"), ("phong", "background")] {
        let mut sandbox = half_clear(json!({ "alphaMode": "MASK" }));
        choose(&mut sandbox, "method", method);
        assert!(crate::pixels::compare(sandbox, kind, 1.0) > 20, "{method} {kind}");
    }
}

#[test]
fn a_gltf_with_any_number_wrong_opens_as_a_sound_mesh_or_is_refused() {
    fn numbers(value: &Json, path: &str) -> Vec<String> {
        match value {
            Json::Object(map) => map.iter().flat_map(|(key, it)| numbers(it, &format!("{path}/{key}"))).collect(),
            Json::Array(all) => all.iter().zip(0..).flat_map(|(it, at)| numbers(it, &format!("{path}/{at}"))).collect(),
            other => other.is_number().then(|| path.to_owned()).into_iter().collect(),
        }
    }
    for path in numbers(&square(), "") {
        for wrong in [0, 1, 4, 7, 5121, u64::from(u32::MAX), u64::MAX] {
            let mut model = square();
            *model.pointer_mut(&path).unwrap() = json!(wrong);
            match gltf(&model) {
                Ok(mesh) => assert!(area(&mesh).is_normal(), "{path}"),
                Err(refusal) => assert!(refusal.contains("a.gltf"), "{path}: {refusal}"),
            }
        }
    }
}

#[test]
fn a_line_meets_a_fine_ball_where_it_meets_a_true_one() {
    let (ball, mut random) = (models::build("sphere", 200).unwrap(), fastrand::Rng::with_seed(8));
    for _ in 0..500 {
        let (from, through) = (any_vec3(&mut random, 1.0).normalize() * 5.0, any_vec3(&mut random, 0.9));
        let along = (through - from).normalize();
        let miss_by = from.reject_from(along).length();
        let hit = ball.first_hit(DVec3::from(from), DVec3::from(from + along * 10.0), |_| true);
        if miss_by < 0.95 {
            let (hit, distance) = (hit.unwrap(), -from.dot(along) - (1.0 - miss_by * miss_by).sqrt());
            let [a, b, c] = ball.corners(hit.triangle);
            assert!((glam::Mat3::from_cols(a, b, c) * hit.weights).abs_diff_eq(from + along * distance, 2e-3));
        } else if miss_by > 1.0 {
            assert!(hit.is_none());
        }
    }
}
