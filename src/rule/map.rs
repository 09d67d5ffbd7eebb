//! Maps: pictures that a rule reads by calling a function of the scene's, such as `height(uv)`.

use glam::{Vec2, Vec4};

/// How many maps a shader has room for.
pub const MAP_SLOTS: usize = 8;

/// Gives the value of the interface's map with this index at a UV, from 0 to 1.
pub type MapReader<'a> = &'a dyn Fn(usize, Vec2) -> Vec4;

/// For a rule that has no maps.
pub(super) const NO_MAPS: MapReader<'static> = &|_, _| Vec4::NAN;

#[derive(Clone, Copy, Debug)]
pub struct Map {
    pub name: &'static str,
    /// How many numbers its argument has: 1 for a ramp, and 2 for an image.
    pub takes: usize,
    /// How many of red, green, blue and alpha it gives.
    pub gives: usize,
    /// Otherwise its edge goes on for ever.
    pub repeats: bool,
    /// Whether white, rather than black, is the value at which it has no effect.
    pub is_blank_white: bool,
}

impl Map {
    /// A picture that repeats, and that does nothing where it is white.
    pub const fn image(name: &'static str, gives: usize) -> Self {
        Self { name, takes: 2, gives, repeats: true, is_blank_white: true }
    }

    fn header(&self) -> String {
        format!("fn {}(at: {}) -> {}", self.name, floats(self.takes), floats(self.gives))
    }

    /// Enough to check a call's types. The evaluator never runs the body.
    pub(super) fn declaration(&self) -> String {
        format!("{} {{ return {}(); }}\n", self.header(), floats(self.gives))
    }

    /// Whether the GPU's texture has, in each texel, the four values that are mixed around one corner of the grid.
    /// They fit where the map gives one number, and one fetch then does the work of four.
    pub fn is_packed(&self) -> bool {
        self.gives == 1
    }

    /// The function for a GPU, which reads the texture at `slot`. It mixes the four texels itself, since a sampler's
    /// weights have only about 8 bits, and the slope of a bump map would magnify that error.
    pub fn gpu_source(&self, slot: usize) -> String {
        let (header, binding, texture) = (self.header(), slot + 2, format!("sudut_map_{slot}"));
        let uv = if self.repeats { "fract(vec2f(at))" } else { "saturate(vec2f(at))" };
        let body = if self.is_packed() { read_packed(&texture, uv) } else { self.read_four(&texture, uv) };
        format!("@group(0) @binding({binding}) var {texture}: texture_2d<f32>;\n{header} {{ {body} }}\n")
    }

    fn read_four(&self, texture: &str, uv: &str) -> String {
        let channels = &"rgba"[..self.gives];
        // A CPU divides integers one at a time, so `%` would be slow in a software rasteriser.
        let inside = if self.repeats {
            "ends + size * (vec4i(ends < vec4(0)) - vec4i(ends >= size))"
        } else {
            "clamp(ends, vec4(0), size - 1)"
        };
        format!(
            "let size = vec2i(textureDimensions({texture})).xyxy;
            let position = {uv} * vec2f(size.xy) - 0.5;
            let past = fract(position);
            let ends = vec2i(floor(position)).xyxy + vec4(0, 0, 1, 1);
            let i = {inside};
            let top = mix(textureLoad({texture}, i.xy, 0), textureLoad({texture}, i.zy, 0), past.x);
            let low = mix(textureLoad({texture}, i.xw, 0), textureLoad({texture}, i.zw, 0), past.x);
            return mix(top, low, past.y).{channels};"
        )
    }
}

/// A grid has one more corner each way than it has texels.
fn read_packed(texture: &str, uv: &str) -> String {
    format!(
        "let position = {uv} * (vec2f(textureDimensions({texture})) - 1.0) + 0.5;
        let past = fract(position);
        let four = textureLoad({texture}, vec2i(position), 0);
        let rows = mix(four.xz, four.yw, past.x);
        return mix(rows.x, rows.y, past.y);"
    )
}

fn floats(count: usize) -> String {
    if count == 1 { "f32".to_owned() } else { format!("vec{count}f") }
}
