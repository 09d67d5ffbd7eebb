//! Real pictures, and the probe held against them.

use egui::Theme;
use sudut::{
    render::{
        Framing, Palette, Sheet,
        headless::{Gpu, Screen},
        probe::Probe,
        typeset,
    },
    rule::Value,
    sandbox::Sandbox,
};

use crate::{
    command_line::{json_in, printed, refusal, sudut},
    support::{LESSONS, open, replace},
};

pub struct Camera(Gpu, Screen);

pub struct Photo {
    pub image: image::RgbaImage,
    pub sheet: Sheet,
}

impl Camera {
    pub fn new(pixels_per_point: f32) -> Self {
        let screen = Screen::new([900, 600], pixels_per_point);
        typeset::install_fonts(&screen.ctx);
        screen.ctx.set_theme(Theme::Dark);
        Self(Gpu::open().unwrap(), screen)
    }

    pub fn take(&mut self, sandbox: &mut Sandbox) -> Photo {
        let (picture, mut sheet) = (sandbox.picture(None), None);
        let output = self.1.frame(Vec::new(), |ui| {
            let laid_out = Sheet::lay_out(ui.ctx(), &picture.drawing, Framing::plain(ui.max_rect()));
            sheet.insert(laid_out).paint(ui.painter(), ui.scope_id(), None);
        });
        Photo { image: self.0.draw(&self.1, output).unwrap(), sheet: sheet.unwrap() }
    }
}

impl Photo {
    /// The colour at a point of a pane, in a photo of one pixel a point.
    pub fn at(&self, pane: usize, point: glam::Vec2) -> glam::Vec3 {
        let at = self.sheet.panes[pane].viewport.to_screen(point);
        glam::Vec4::from_array(self.image.get_pixel(at.x as u32, at.y as u32).0.map(f32::from)).truncate()
    }
}

/// Checks a spread of pixels that lie inside one thing of the given kind, and returns how many it could check.
pub fn compare(mut sandbox: Sandbox, kind: &str, pixels_per_point: f32) -> usize {
    let Photo { image, sheet } = Camera::new(pixels_per_point).take(&mut sandbox);
    let probe = Probe { sheet: &sheet, palette: &Palette::DARK, pixels_per_point };

    // What a pixel is made of: its layers' kinds, and for a mesh which triangle.
    let parts = |pixel| -> Vec<_> {
        let layers = probe.explain(pixel).unwrap().layers;
        layers
            .into_iter()
            .map(|layer| (layer.kind, layer.working.first().and_then(|(_, _, found)| found.get("triangle").cloned())))
            .collect()
    };
    let (mut random, mut checked) = (fastrand::Rng::with_seed(9), 0);
    for [x, y] in std::iter::repeat_with(|| [random.i32(1..899), random.i32(1..599)]).take(700) {
        let here = parts([x, y]);
        if here[here.len() - 1].0 != kind
            || [[-1, -1], [1, -1], [-1, 1], [1, 1]].iter().any(|[dx, dy]| parts([x + dx, y + dy]) != here)
        {
            continue;
        }
        let (explained, drawn) = (probe.explain([x, y]).unwrap().rgba(), image.get_pixel(x as u32, y as u32).0);
        assert!(
            explained.iter().zip(drawn).all(|(a, b)| a.abs_diff(b) <= 2),
            "at {x},{y} the probe says {explained:?} and the picture {drawn:?}"
        );
        checked += 1;
    }
    checked
}

pub fn without_overlays(id: &str, settings: &[(&str, &str)]) -> Sandbox {
    let mut sandbox = open(id);
    let lesson = sandbox.lesson().clone();
    lesson.spec.overlays.iter().for_each(|overlay| sandbox.switch_overlay(overlay, false).unwrap());
    for (name, typed) in settings {
        sandbox.set(name, lesson.param(name).unwrap().parse(name, typed).unwrap()).unwrap();
    }
    sandbox
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_probe_matches_the_picture_in_all_three_shading_methods() {
    let scenes: [&[(&str, &str)]; 3] = [
        &[],
        &[
            ("mesh", "knot"),
            ("detail", "10"),
            ("lamps", "4"),
            ("material", "gold"),
            ("orbit", "40,-20"),
            ("specular_model", "blinn"),
        ],
        &[("mesh", "torus"), ("stretch", "1.3,0.6,1"), ("turn_deg", "50"), ("lamps", "2"), ("term", "diffuse")],
    ];
    for (method, scene) in
        ["flat", "gouraud", "phong"].into_iter().flat_map(|method| scenes.map(|scene| (method, scene)))
    {
        let mut sandbox = without_overlays("shading", scene);
        sandbox.set("method", Value::Text(method.into())).unwrap();
        assert!(compare(sandbox, "mesh", 1.0) > 30, "{method} {scene:?}");
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_probe_follows_an_edited_rule_side_by_side_on_a_dense_screen() {
    let mut sandbox = without_overlays("shading", &[("detail", "8")]);
    replace(&mut sandbox, "color += surface * ambient * shown.x;", "color += normalize(normal) * 0.3 + 0.2;");
    // A list of the scene's, used whole and under another name.
    replace(&mut sandbox, "color += lamp_color[i]", "let colors = lamp_color; color += colors[i]");
    assert!(sandbox.draft().problem.is_none() && compare(sandbox, "mesh", 1.5) > 30);
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_probe_matches_the_picture_on_sprites() {
    let scenes: [&[(&str, &str)]; 4] = [
        &[("scale", "1.7"), ("position", "60,20")],
        &[("tiles", "2.5,2"), ("tint_0", "1,0.2,0.2"), ("tint_3", "0.1,0.5,1"), ("origin", "bottom-left")],
        &[("image", "fighter"), ("position", "60,20"), ("flip", "true")],
        &[("image", "checker"), ("vertex_drag", "-90,40,0,0,120,60,30,-70")],
    ];
    for scene in scenes {
        assert!(compare(without_overlays("sprite-uv", scene), "sprite", 1.0) > 40, "{scene:?}");
    }
    assert!(compare(without_overlays("lighting", &[]), "sprite", 1.0) > 30);
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_probe_command_explains_the_render_commands_picture() {
    let folder = tempfile::tempdir().unwrap();
    let scene = "shading --set method=phong --size 2000x1200 --theme light";
    printed(folder.path(), &format!("render {scene} --out a.png"));
    let image = image::open(folder.path().join("a.png")).unwrap().into_rgba8();
    for (x, y) in [(900, 700), (1100, 750), (5, 5)] {
        let explained = json_in(folder.path(), &format!("probe {scene} --pixel {x},{y}"));
        let drawn = image.get_pixel(x, y).0;
        assert!(
            (0..4).all(|channel| explained["color"][channel].as_u64().unwrap().abs_diff(drawn[channel].into()) <= 2),
            "{explained} {drawn:?}"
        );
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn every_lesson_renders_a_picture_of_its_own_alone_and_in_the_window() {
    let folder = tempfile::tempdir().unwrap();
    let mut pictures = Vec::new();
    for (lesson, flag) in LESSONS.iter().flat_map(|lesson| [(lesson, ""), (lesson, "--window")]) {
        printed(folder.path(), &format!("render {} {flag} --size 1024x640 --out a.png", lesson.id));
        let image = image::open(folder.path().join("a.png")).unwrap().into_rgba8();
        let colors: std::collections::HashSet<_> = image.pixels().collect();
        assert!(
            image.dimensions() == (1024, 640) && colors.len() > 200 && !pictures.contains(&image),
            "{} {flag}",
            lesson.id
        );
        pictures.push(image);
    }
    assert!(
        refusal(sudut(folder.path(), "render cannon --out no/such/folder.png"))
            .contains("Cannot write no/such/folder.png")
    );
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_probe_matches_the_picture_through_blend_passes_and_layers() {
    let techniques = ["masking", "color-key", "straight", "premultiplied"];
    let blended = techniques.map(|technique| without_overlays("blending", &[("technique", technique)]));
    let layered = ["screen-sprites", "scrolling", "sprite-animation"].map(|id| without_overlays(id, &[]));
    let game = without_overlays("shoot-em-up", &[("begin_s", "125")]);
    for mut sandbox in blended.into_iter().chain(layered).chain([game]) {
        let id = sandbox.lesson().id.clone();
        sandbox.run(200);
        assert!(compare(sandbox, "sprite", 1.0) > 20, "{id}");
    }
}
