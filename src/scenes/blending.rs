//! Each blend pass laid out as a sum of pictures: its source, the back buffer before it, and the back buffer after.

use std::sync::{Arc, LazyLock};

use glam::{IVec2, UVec2, Vec2, Vec3, Vec4, ivec2, uvec2, vec2, vec3};

use crate::{
    draw::{Area, Canvas, Drag, Drawing, Factor, Grip, Handle, Image, Ink, Pane, Pass, Sampling, Sprite},
    import::art,
    rule::{Problem, Rule, Value, Values},
    sim::{Assets, Run, Scene, Sight},
    tr,
};

/// The back buffer, in pixels. A tile of the layout is as many units.
const BUFFER: UVec2 = uvec2(288, 208);
/// Sprites are drawn one texel to a pixel, so that no filter changes a colour before the blend.
const SPRITE_SIDE: u32 = 192;
const PITCH: Vec2 = vec2(352.0, 288.0);
const MAGNIFICATION: u32 = 8;
const TEXT_HEIGHT: f32 = 20.0;
const SOURCE_INK: Ink = Ink::Orange;
const DESTINATION_INK: Ink = Ink::Blue;
const RESULT_INK: Ink = Ink::Green;
const PROBE_INK: Ink = Ink::Yellow;
const COLUMN_INKS: [Ink; 3] = [SOURCE_INK, DESTINATION_INK, RESULT_INK];
const MAGENTA: Vec3 = vec3(255.0, 0.0, 255.0);
const SKY: Vec3 = vec3(176.0, 214.0, 250.0);

static FIGHTER: LazyLock<Versions> = LazyLock::new(|| Versions::of(art::get("fighter").halved()));
static PUFF: LazyLock<Versions> = LazyLock::new(|| Versions::of(&art::get("puff")));
static SEA: LazyLock<Arc<Image>> = LazyLock::new(|| crop(art::get("sea").halved(), ivec2(20, 90)));
static HARBOUR: LazyLock<Arc<Image>> = LazyLock::new(|| crop(&art::get("harbour"), ivec2(-16, 16)));
static CLOUDS: LazyLock<Arc<Image>> = LazyLock::new(|| crop(&art::get("clouds-near"), ivec2(223, 176)));
static WHITE: LazyLock<Arc<Image>> = LazyLock::new(|| Image::painted("white", BUFFER, |_| Vec4::splat(255.0)));
static CHEQUERS: LazyLock<Arc<Image>> = LazyLock::new(|| {
    let grey = |at: UVec2| if (at / 16).element_sum().is_multiple_of(2) { 96.0 } else { 120.0 };
    Image::painted("chequers", BUFFER, |at| Vec3::splat(grey(at)).extend(255.0))
});

#[derive(Clone, Debug, Default)]
pub struct Blending;

impl Scene for Blending {
    fn prepare(&self, values: &mut Values, _assets: &Assets) {
        values.set("texel", Vec4::ZERO);
        values.set("behind", Vec3::ZERO);
        values.set("pixel", Vec3::ZERO);
    }

    fn tick(&mut self, run: &mut Run<'_>) -> Result<(), Problem> {
        run.call("plan")?;
        let stages = stages(run.values, run.rule)?;
        let behind = backdrop(run.values).stored(probe(run.values).as_uvec2()).truncate();
        let last = stages.iter().rfind(|stage| stage.is_drawn);
        run.values.set("behind", behind);
        run.values.set("texel", last.and_then(|stage| stage.texel).unwrap_or(Vec4::ZERO));
        run.values.set("pixel", last.map_or(behind, |stage| stage.after));

        // Beside a sprite, the rule's working is the probe's pixel's and not that of the two hidden colours.
        let probed = last.and_then(|stage| stage.inputs.clone()).filter(|_| !run.values.is("technique", "PAIR"));
        let probed = probed.unwrap_or_default();
        let params = run.values.pick(probed.names());
        run.values.set_all(&probed);
        let outcome = run.call("blend");
        run.values.set_all(&params);
        outcome
    }

    fn draw(&self, sight: &Sight<'_>, drawing: &mut Drawing) -> Result<(), Problem> {
        if sight.values.is("technique", "PAIR") {
            drawing.panes = vec![pair_pane(sight)];
            return Ok(());
        }
        let stages = stages(sight.values, sight.rule)?;
        let (count, room) = (sight.values.number("queued") as usize, sight.values.list("queue").len());
        if count == 0 {
            drawing.notices.push(tr!("blending-no-pass"));
        } else if count > room {
            drawing.notices.push(tr!("blending-too-many", count = count, room = room));
        } else if stages.len() < count {
            drawing.notices.push(tr!("blending-bad-pass"));
        }
        drawing.panes = vec![passes_pane(sight, &stages)];
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Version {
    Mask,
    OnBlack,
    Keyed,
    WithAlpha,
    TimesAlpha,
}

impl Version {
    const ALL: [(&str, Self); 5] = [
        ("MASK", Self::Mask),
        ("ON_BLACK", Self::OnBlack),
        ("KEYED", Self::Keyed),
        ("WITH_ALPHA", Self::WithAlpha),
        ("TIMES_ALPHA", Self::TimesAlpha),
    ];

    fn title(self) -> String {
        match self {
            Self::Mask => tr!("blending-mask"),
            Self::OnBlack => tr!("blending-on-black"),
            Self::Keyed => tr!("blending-keyed"),
            Self::WithAlpha => tr!("blending-with-alpha"),
            Self::TimesAlpha => tr!("blending-times-alpha"),
        }
    }
}

/// One piece of art as an artist would save it for each technique.
struct Versions {
    mask: Arc<Image>,
    /// Crisp, then softened.
    on_black: [Arc<Image>; 2],
    on_magenta: [Arc<Image>; 2],
    with_alpha: Arc<Image>,
    times_alpha: Arc<Image>,
}

impl Versions {
    fn of(art: &Image) -> Self {
        let (name, size) = (art.name.as_str(), UVec2::splat(SPRITE_SIDE));
        let with_alpha = Image::painted(name, size, |at| art.stored(at * art.resolution() / size));
        let is_solid = |texel: Vec4| texel.w >= 128.0;
        let on_paper = |paper: Vec3| {
            let crisp =
                with_alpha.mapped(name, |texel| if is_solid(texel) { texel.truncate() } else { paper }.extend(255.0));
            let soft = softened(&crisp);
            [crisp, soft]
        };
        Self {
            mask: with_alpha.mapped(name, |texel| Vec3::splat(if is_solid(texel) { 0.0 } else { 255.0 }).extend(255.0)),
            on_black: on_paper(Vec3::ZERO),
            on_magenta: on_paper(MAGENTA),
            times_alpha: Image::painted(name, size, |at| with_alpha.premultiplied(at)),
            with_alpha,
        }
    }

    fn get(&self, version: Version, values: &Values) -> &Arc<Image> {
        let keyed = if values.is("paper", "MAGENTA") { &self.on_magenta } else { &self.on_black };
        match version {
            Version::Mask => &self.mask,
            Version::OnBlack => &self.on_black[0],
            Version::Keyed => &keyed[usize::from(values.flag("is_softened"))],
            Version::WithAlpha => &self.with_alpha,
            Version::TimesAlpha => &self.times_alpha,
        }
    }
}

/// Each texel mixed with its neighbours, as resizing a picture does.
fn softened(image: &Image) -> Arc<Image> {
    let last = image.resolution() - 1;
    Image::painted(&image.name, image.resolution(), |at| {
        let block = (-1..=1).flat_map(|y| (-1..=1).map(move |x| at.saturating_add_signed(ivec2(x, y)).min(last)));
        block.map(|near| image.stored(near)).sum::<Vec4>() / 9.0
    })
}

/// A back buffer's worth of art that tiles, with sky behind its gaps.
fn crop(art: &Image, corner: IVec2) -> Arc<Image> {
    Image::painted(&art.name, BUFFER, |at| {
        let texel = art.stored((at.as_ivec2() + corner).rem_euclid(art.resolution().as_ivec2()).as_uvec2());
        SKY.lerp(texel.truncate(), texel.w / 255.0).extend(255.0)
    })
}

fn backdrop(values: &Values) -> &'static Arc<Image> {
    values.chosen("backdrop", &[("SEA", &SEA), ("HARBOUR", &HARBOUR), ("CLOUDS", &CLOUDS), ("WHITE", &WHITE)])
}

/// The back buffer's pixel that is followed through the passes.
fn probe(values: &Values) -> Vec2 {
    values.vec2("probe").floor().clamp(Vec2::ZERO, (BUFFER - 1).as_vec2())
}

fn sprite_area(values: &Values) -> Area {
    Area::around(values.vec2("position").round(), Vec2::splat(SPRITE_SIDE as f32))
}

fn pass(image: &Arc<Image>, area: Area, factors: [Factor; 2]) -> Pass {
    let sampling = Sampling { is_nearest: true, ..Sampling::default() };
    Pass::new(Sprite { sampling, ..Sprite::quad(image.clone(), area.corners_y_down()) }, factors)
}

fn whole_buffer() -> Area {
    Area { min: Vec2::ZERO, max: BUFFER.as_vec2() }
}

fn covering(image: &Arc<Image>) -> Pass {
    pass(image, whole_buffer(), Factor::OPAQUE)
}

/// A pass that the rule asked for, and what it does to the probe's pixel.
struct Stage {
    version: Version,
    pass: Pass,
    is_drawn: bool,
    /// None where the sprite does not cover the probe.
    texel: Option<Vec4>,
    is_dropped: bool,
    /// What the rule's `blend` is given, if the texel is blended at all.
    inputs: Option<Values>,
    before: Vec3,
    after: Vec3,
}

fn stages(values: &Values, rule: &Rule) -> Result<Vec<Stage>, Problem> {
    let versions: &Versions = if values.is("art", "PUFF") { &PUFF } else { &FIGHTER };
    let (area, probe) = (sprite_area(values), probe(values));
    let key = Some(values.vec3("dropped")).filter(|key| key.min_element() >= 0.0);
    let mut pixel = backdrop(values).stored(probe.as_uvec2()).truncate();
    let mut stages = Vec::new();
    for codes in values.list("queue").iter().take(values.number("queued") as usize).filter_map(Value::vec3) {
        let factor = |code| values.decode(code, &Factor::ALL);
        let (Some(version), Some(source_factor), Some(destination_factor)) =
            (values.decode(codes.x, &Version::ALL), factor(codes.y), factor(codes.z))
        else {
            continue;
        };
        let image = versions.get(version, values);
        let is_covered = probe.cmpge(area.min).all() && probe.cmplt(area.max).all();
        let texel = is_covered.then(|| image.stored((probe - area.min).as_uvec2()));
        let is_dropped = texel.zip(key).is_some_and(|(texel, key)| texel.truncate().abs_diff_eq(key, 0.5));
        let (is_drawn, before) = ((stages.len() as f32) < values.number("passes"), pixel);
        let inputs = texel.filter(|_| is_drawn && !is_dropped).map(|texel| {
            Values::default()
                .with("source", texel)
                .with("destination", before.extend(255.0))
                .with("source_factor", codes.y as i64)
                .with("destination_factor", codes.z as i64)
        });
        if let Some(inputs) = &inputs {
            let mut here = values.with_room();
            here.set_all(inputs);
            rule.call("blend", &mut here, None)?;
            pixel = here.vec3("result");
        }
        let pass = Pass { key: key.map(|key| key / 255.0), ..pass(image, area, [source_factor, destination_factor]) };
        stages.push(Stage { version, pass, is_drawn, texel, is_dropped, inputs, before, after: pixel });
    }
    Ok(stages)
}

fn tile(row: usize, column: usize) -> Area {
    let min = vec2(column as f32, row as f32) * PITCH;
    Area { min, max: min + BUFFER.as_vec2() }
}

fn page(rows: usize) -> Pane {
    // The overlay switches lie over the top of the scene.
    let frame = Area { min: vec2(-24.0, -96.0), max: tile(rows - 1, 2).max + vec2(24.0, 32.0) };
    Pane { is_y_down: true, ..Pane::new(frame) }
}

/// Outlines a row's tiles, with a title over each and a sign between each two.
fn frame_row(pane: &mut Pane, row: usize, titles: [String; 3], signs: [&str; 2]) {
    for (column, (title, ink)) in titles.into_iter().zip(COLUMN_INKS).enumerate() {
        let area = tile(row, column);
        pane.outline(&area.corners(), ink.pen(1.5));
        pane.text(vec2(area.center().x, area.min.y - 19.0), TEXT_HEIGHT, title, ink);
    }
    for (column, sign) in signs.into_iter().enumerate() {
        let height = if sign.chars().count() == 1 { 40.0 } else { TEXT_HEIGHT };
        pane.text(tile(row, column).center() + Vec2::X * PITCH / 2.0, height, sign, Ink::Strong);
    }
}

fn caption(pane: &mut Pane, area: Area, text: String) {
    pane.text(vec2(area.center().x, area.max.y + 18.0), TEXT_HEIGHT, text, Ink::Strong);
}

fn whole_numbers(color: impl Into<Value>) -> String {
    color.into().show(Some(0))
}

fn times(what: String, factor: Factor) -> String {
    let constant = Factor::ALL.iter().find(|(_, known)| *known == factor).map_or("", |(constant, _)| constant);
    let name = constant.to_lowercase().replace('_', "-");
    let factor = name.strip_prefix("one-minus-").map_or_else(|| name.clone(), |rest| format!("(1 − {rest})"));
    tr!("blending-times", what = what, factor = factor)
}

/// A flat colour, from 0 to 255.
fn swatch(area: Area, color: Vec3) -> Canvas {
    let clear = (color / 255.0).max(Vec3::ZERO).min(Vec3::ONE);
    Canvas { clear, ..Canvas::new(area, BUFFER, Vec::new()) }
}

/// The GPU's blend of the two colours, above the rule's working.
fn pair_pane(sight: &Sight<'_>) -> Pane {
    let values = sight.values;
    let (source, destination) = (values.vec4("source"), values.vec4("destination").truncate());
    let factors = ["source_factor", "destination_factor"].map(|name| values.chosen(name, &Factor::ALL));
    let texel = Image::painted(&tr!("blending-source"), UVec2::ONE, |_| source);
    let mut pane = page(2);

    // The lower part lets the chequers through, to show the alpha.
    let upper = Area { max: BUFFER.as_vec2() * vec2(1.0, 10.0 / 13.0), ..whole_buffer() };
    let shown = vec![
        covering(&CHEQUERS),
        pass(&texel, whole_buffer(), Factor::STRAIGHT_ALPHA),
        pass(&texel, upper, Factor::OPAQUE),
    ];
    pane.canvas(Canvas::new(tile(0, 0), BUFFER, shown));
    pane.canvas(swatch(tile(0, 1), destination));
    pane.canvas(Canvas { passes: vec![pass(&texel, whole_buffer(), factors)], ..swatch(tile(0, 2), destination) });
    caption(&mut pane, tile(0, 0), whole_numbers(source));
    caption(&mut pane, tile(0, 1), whole_numbers(destination));
    let titles = [tr!("blending-source"), tr!("blending-destination"), tr!("blending-by-gpu")];
    frame_row(&mut pane, 0, titles, [&tr!("blending-over"), "→"]);

    let [source_part, destination_part, result] =
        ["source_part", "destination_part", "result"].map(|name| values.vec3(name));
    let parts = [(source_part, SOURCE_INK), (destination_part, DESTINATION_INK)];
    let columns = [(source_part, &parts[..1]), (destination_part, &parts[1..]), (result, &parts[..])];
    for (column, (color, stacked)) in columns.into_iter().enumerate() {
        let area = tile(1, column);
        if sight.shows("numbers") {
            let (top, bottom) = (vec2(area.max.x, area.center().y), vec2(area.min.x, area.center().y));
            pane.canvas(swatch(Area { max: top, ..area }, color));
            draw_bars(&mut pane, Area { min: bottom, ..area }, stacked);
            caption(&mut pane, area, whole_numbers(color));
        } else {
            pane.canvas(swatch(area, color));
        }
    }
    let titles = [
        times(tr!("blending-source"), factors[0]),
        times(tr!("blending-destination"), factors[1]),
        tr!("blending-by-rule"),
    ];
    frame_row(&mut pane, 1, titles, ["+", "="]);
    pane
}

/// A bar for each channel with the parts end to end. Whatever passes 255 is lost, and is drawn faint.
fn draw_bars(pane: &mut Pane, area: Area, parts: &[(Vec3, Ink)]) {
    const UNITS_PER_LEVEL: f32 = 0.75;
    let (left, right) = (area.min.x + 36.0, area.max.x - 8.0);
    for (channel, letter) in tr!("blending-channels").split(' ').take(3).enumerate() {
        let y = area.min.y + area.size().y * (channel as f32 + 0.7) / 3.4;
        let span = |from: f32, to: f32| {
            let [from, to] = [from, to].map(|level| (left + level * UNITS_PER_LEVEL).clamp(left, right));
            Area::new([from, y - 9.0], [to, y + 9.0]).corners()
        };
        pane.text(vec2(area.min.x + 18.0, y), 17.0, letter, Ink::Neutral);
        pane.fill(span(0.0, 255.0), Ink::Neutral, 0.15);
        let mut level: f32 = 0.0;
        for &(part, ink) in parts {
            let end = level + part[channel];
            pane.fill(span(level.min(255.0), end.min(255.0)), ink, 1.0);
            pane.fill(span(level.max(255.0), end.max(255.0)), ink, 0.3);
            level = end;
        }
    }
    let full = left + 255.0 * UNITS_PER_LEVEL;
    pane.line([vec2(full, area.min.y + 7.0), vec2(full, area.max.y - 7.0)], Ink::Neutral.pen(1.5));
}

fn passes_pane(sight: &Sight<'_>, stages: &[Stage]) -> Pane {
    let values = sight.values;
    let mut buffer = vec![covering(backdrop(values))];
    if stages.is_empty() {
        let mut pane = Pane { is_y_down: true, ..Pane::new(whole_buffer()) };
        pane.canvas(Canvas::new(whole_buffer(), BUFFER, buffer));
        return pane;
    }
    let has_close_up = sight.shows("close-up");
    let mut pane = page(stages.len() + usize::from(has_close_up));
    for (row, stage) in stages.iter().enumerate() {
        let as_stored = if stage.version == Version::WithAlpha { Factor::STRAIGHT_ALPHA } else { Factor::OPAQUE };
        let source = vec![covering(&CHEQUERS), Pass::new(stage.pass.sprite.clone(), as_stored)];
        let before = buffer.clone();
        buffer.extend(stage.is_drawn.then(|| stage.pass.clone()));
        let pictures = [source, before, buffer.clone()];
        if has_close_up && row + 1 == stages.len() {
            draw_close_ups(&mut pane, row, &pictures, probe(values));
        }
        draw_stage(&mut pane, sight, row, stage, pictures);
    }

    let corner = tile(stages.len() - 1, 2).min;
    let in_buffer = move |drag: Drag| (drag.to - corner).floor().clamp(Vec2::ZERO, (BUFFER - 1).as_vec2());
    let sprite = sprite_area(values);
    pane.handle(
        Handle::knob("position", corner + sprite.center(), SOURCE_INK, in_buffer).gripped(Grip::Body(sprite.size())),
    );
    if has_close_up || sight.shows("numbers") {
        pane.handle(Handle::knob("probe", corner + probe(values) + 0.5, PROBE_INK, in_buffer));
    }
    pane
}

fn draw_stage(pane: &mut Pane, sight: &Sight<'_>, row: usize, stage: &Stage, pictures: [Vec<Pass>; 3]) {
    let sprite = sprite_area(sight.values);
    let texel = stage.texel.map(|texel| {
        if stage.is_dropped {
            format!("{} {}", whole_numbers(texel.truncate()), tr!("blending-dropped"))
        } else {
            whole_numbers(texel)
        }
    });
    let numbers = [texel, Some(whole_numbers(stage.before)), Some(whole_numbers(stage.after))];
    for (column, (passes, numbers)) in pictures.into_iter().zip(numbers).enumerate() {
        let area = tile(row, column);
        pane.canvas(Canvas::new(area, BUFFER, passes));
        if sight.shows("bounds") {
            let corners = sprite.corners().map(|corner| (area.min + corner).clamp(area.min, area.max));
            pane.outline(&corners, Ink::Bounds.pen(1.5));
        }
        if let Some(numbers) = numbers.filter(|_| sight.shows("numbers")) {
            let at = area.min + probe(sight.values) + 0.5;
            pane.dot(at, 5.5, Ink::Black);
            pane.dot(at, 3.5, PROBE_INK);
            caption(pane, area, numbers);
        }
    }
    let (source, buffer) = (stage.version.title(), tr!("blending-buffer"));
    if stage.is_drawn {
        let [source_factor, destination_factor] = stage.pass.factors;
        let after = tr!("blending-after", number = row + 1);
        frame_row(pane, row, [times(source, source_factor), times(buffer, destination_factor), after], ["+", "="]);
    } else {
        frame_row(pane, row, [source, buffer, tr!("blending-waiting", number = row + 1)], ["", "="]);
    }
}

/// Under `row`, draws its passes again into back buffers that hold only the pixels round the probe.
fn draw_close_ups(pane: &mut Pane, row: usize, pictures: &[Vec<Pass>; 3], probe: Vec2) {
    let (size, scale) = (BUFFER / MAGNIFICATION, MAGNIFICATION as f32);
    let corner = (probe - (size / 2).as_vec2()).clamp(Vec2::ZERO, (BUFFER - size).as_vec2());
    for (column, passes) in pictures.iter().enumerate() {
        let (area, mut passes) = (tile(row + 1, column), passes.clone());
        passes.iter_mut().flat_map(|pass| &mut pass.sprite.vertices).for_each(|vertex| vertex.at -= corner);
        pane.canvas(Canvas::new(area, size, passes));
        let cell = Area::around(area.min + (probe - corner + 0.5) * scale, Vec2::splat(scale + 4.0)).corners();
        pane.outline(&cell, Ink::Black.pen(4.0));
        pane.outline(&cell, PROBE_INK.pen(2.0));
    }
    let title = tr!("blending-close-up", times = MAGNIFICATION);
    frame_row(pane, row + 1, std::array::from_fn(|_| title.clone()), ["+", "="]);
}
