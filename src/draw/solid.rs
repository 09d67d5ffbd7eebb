//! A lit mesh. The GPU draws it; this file finds the colour of single points of it on the CPU, with the same rule.

use std::sync::Arc;

use glam::{DVec3, Mat3, Mat4, Vec2, Vec3, Vec4, camera::rh};

use super::{
    Hit, Image, Layer, Mapped, Mesh, Site,
    maps::{explain_undefined, on_screen, read_map},
};
use crate::{
    msg,
    rule::{Event, Interface, Map, PIXEL_BUDGET, Problem, Rule, Value, Values},
};

const MOST_TRIANGLES_TRIED: usize = 4096;

/// How a mesh's own texture is read.
pub const BASE_COLOR: Map = Map::image("sudut_base_color", 4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Flat,
    Gouraud,
    Phong,
}

impl Method {
    pub const ALL: [Self; 3] = [Self::Flat, Self::Gouraud, Self::Phong];

    pub fn id(self) -> &'static str {
        ["flat", "gouraud", "phong"][self as usize]
    }
}

/// The rule gives `shade`, which sets `color`, and `alpha` if the lesson has that output. If it has
/// `stretched_normal`, the rule also gives `stretch_normal(model_normal)`.
#[derive(Clone)]
pub struct Solid {
    pub mesh: Arc<Mesh>,
    pub method: Method,
    pub rule: Arc<Rule>,
    /// Holds the rule's uniforms.
    pub values: Values,
    /// One for each of the rule's maps.
    pub maps: Vec<Arc<Image>>,
    pub stretch: Vec3,
    pub world_from_stretched: Mat3,
    /// After the divide by w, x and y are in the pane's units and z is the depth.
    pub pane_from_world: Mat4,
    pub has_wireframe: bool,
    pub has_normals: bool,
}

impl Solid {
    /// Declares the functions that a solid calls.
    pub fn narrow(interface: &mut Interface) {
        interface.budget = PIXEL_BUDGET;
        let stretch = ("stretch_normal".into(), Values::default().with("model_normal", Vec3::ZERO));
        interface.functions = Self::stretches_normals(interface).then_some(stretch).into_iter().collect();
        interface.functions.push(("shade".into(), Site::default().inputs(Vec3::ZERO)));
    }

    pub fn stretches_normals(interface: &Interface) -> bool {
        interface.globals.get("stretched_normal").is_some()
    }

    /// Then its back faces are drawn too, before the front ones, and all are blended.
    pub fn is_see_through(interface: &Interface) -> bool {
        interface.globals.get("alpha").is_some()
    }

    /// The mesh's own texture, which multiplies each pixel. A rule that has maps is left to do its own texturing.
    pub fn base_color(&self) -> Option<&Arc<Image>> {
        self.mesh.base_color.as_ref().filter(|_| self.maps.is_empty())
    }

    pub fn mapped(&self) -> Mapped<'_> {
        Mapped { rule: &self.rule, images: &self.maps }
    }

    /// For an eye this far from the model. Its field of view makes one unit at the model's centre one unit of the pane.
    pub fn pane_from_view(eye_distance: f32) -> Mat4 {
        rh::proj::directx::perspective(2.0 * libm::atanf(1.0 / eye_distance), 1.0, 0.5, 2.0 * eye_distance)
    }

    pub fn world_from_model(&self) -> Mat3 {
        self.world_from_stretched * Mat3::from_diagonal(self.stretch)
    }

    fn pane_from_model(&self) -> Mat4 {
        self.pane_from_world * Mat4::from_mat3(self.world_from_model())
    }

    /// Finds where a triangle's corners lie in the pane.
    pub fn projector(&self) -> impl Fn(usize) -> [Vec2; 3] {
        let pane_from_model = self.pane_from_model();
        move |triangle| self.mesh.corners(triangle).map(|corner| pane_from_model.project_point3(corner).truncate())
    }

    /// From the near plane to the far one in the model's space, at each crossing of `xs` and `ys`, row by row.
    fn lines_of_sight(&self, xs: &[f32], ys: &[f32]) -> impl Iterator<Item = [DVec3; 2]> {
        let model_from_pane = self.pane_from_model().as_dmat4().inverse();
        let line = move |x: f32, y: f32| {
            [0.0, 1.0].map(|depth| model_from_pane.project_point3(Vec3::new(x, y, depth).as_dvec3()))
        };
        ys.iter().flat_map(move |&y| xs.iter().map(move |&x| line(x, y)))
    }

    /// The surfaces that pass the depth test, in the order that the GPU draws them.
    fn drawn_along(&self, [from, to]: [DVec3; 2]) -> Vec<Hit> {
        let is_there = |hit: &Hit| self.texel(hit).is_none_or(|(_, texel)| texel.w >= 0.5);
        if !Self::is_see_through(self.rule.interface()) {
            return self.mesh.first_hit(from, to, is_there).into_iter().collect();
        }
        let mut hits = Vec::new();
        let keep = |hit| {
            hits.push(hit);
            1.0
        };
        self.mesh.tree.search(from, to, |triangle| self.mesh.corners(triangle), keep);
        hits.retain(is_there);
        hits.sort_by_key(|hit| (!hit.is_back, hit.triangle));
        let mut nearest = f64::INFINITY;
        hits.retain(|hit| {
            // Of two triangles that share an edge, the GPU gives a pixel on it to only one.
            let passes = hit.along < nearest - 1e-6;
            nearest = nearest.min(hit.along);
            passes
        });
        hits
    }

    /// The nearest surface at each crossing of `xs` and `ys`, row by row.
    pub fn hits_over(&self, xs: &[f32], ys: &[f32]) -> Vec<Option<Hit>> {
        self.lines_of_sight(xs, ys).map(|line| self.drawn_along(line).pop()).collect()
    }

    /// The hit at a point, or if that misses, the middle of the triangle that is nearest to it on the screen. Of a fine
    /// mesh, only an even spread of triangles is tried.
    pub fn hit_near(&self, at: Vec2) -> Hit {
        self.hits_over(&[at.x], &[at.y])[0].unwrap_or_else(|| {
            let (project, count) = (self.projector(), self.mesh.triangles.len());
            let tried = (0..count).step_by(count.div_ceil(MOST_TRIANGLES_TRIED));
            let distances = tried.map(|triangle| (triangle, project(triangle)[0].distance_squared(at)));
            let triangle = distances.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(triangle, _)| triangle);
            Hit { triangle, weights: Vec3::splat(1.0 / 3.0), ..Hit::default() }
        })
    }

    /// Where the rule runs for these hits: the whole difference between the methods. Gouraud has three sites a hit.
    /// Each is in the world, and comes with its point on the model.
    fn sites(&self, hits: &[Hit]) -> Result<Vec<(Site, Vec3)>, Problem> {
        let is_flat = self.method == Method::Flat;
        let mut corners: Vec<Site> = hits.iter().flat_map(|hit| self.mesh.sites(hit.triangle, is_flat)).collect();
        if Self::stretches_normals(self.rule.interface()) {
            let mut normals: Vec<Vec3> = corners.iter().map(|site| site.normal).collect();
            let mut stretched = vec![Vec3::ZERO; normals.len()];
            let mut columns = [("model_normal", floats(&mut normals)), ("stretched_normal", floats(&mut stretched))];
            self.rule.call_lanes("stretch_normal", &self.values, corners.len(), &mut columns)?;
            corners.iter_mut().zip(stretched).for_each(|(site, normal)| site.normal = normal);
        }
        let (world_from_model, turn) = (self.world_from_model(), self.world_from_stretched);
        let mut sites = Vec::new();
        for (&corners, hit) in corners.as_chunks().0.iter().zip(hits) {
            let placed = |site: Site| {
                let normal = turn * site.normal * if hit.is_back { -1.0 } else { 1.0 };
                let along = site.along.map(|direction| turn * direction);
                (Site { point: world_from_model * site.point, normal, along, ..site }, site.point)
            };
            match self.method {
                Method::Gouraud => sites.extend(corners.map(placed)),
                Method::Flat | Method::Phong => sites.push(placed(Site::blend(corners, hit))),
            }
        }
        Ok(sites)
    }

    /// The inputs of `shade` at a hit, or for Gouraud at each corner of its triangle.
    pub fn inputs(&self, hit: Hit) -> Result<Vec<Values>, Problem> {
        Ok(self.sites(&[hit])?.iter().map(|(site, local)| site.inputs(*local)).collect())
    }

    pub fn colors_where_hit(&self, hits: &[Option<Hit>]) -> Result<Vec<Option<Vec3>>, Problem> {
        let mut colors = self.colors(&hits.iter().flatten().copied().collect::<Vec<_>>())?.into_iter();
        Ok(hits.iter().map(|hit| hit.and_then(|_| Some(colors.next()?.truncate()))).collect())
    }

    /// What the rule gives each site, from 0 to 1.
    fn shade(&self, sites: &[(Site, Vec3)]) -> Result<Vec<Vec4>, Problem> {
        let column = |part: fn(&(Site, Vec3)) -> &[f32]| sites.iter().flat_map(part).copied().collect::<Vec<f32>>();
        let (mut colors, mut alphas) = (vec![Vec3::ZERO; sites.len()], vec![1.0; sites.len()]);
        let columns = &mut [
            ("point", &mut column(|(site, _)| site.point.as_ref())[..]),
            ("normal", &mut column(|(site, _)| site.normal.as_ref())),
            ("uv", &mut column(|(site, _)| site.uv.as_ref())),
            ("local", &mut column(|(_, local)| local.as_ref())),
            ("along_u", &mut column(|(site, _)| site.along[0].as_ref())),
            ("along_v", &mut column(|(site, _)| site.along[1].as_ref())),
            ("color", floats(&mut colors)),
            ("alpha", &mut alphas),
        ];
        self.rule.call_lanes_reading(
            &|map, uv| self.mapped().read(map, uv),
            "shade",
            &self.values,
            sites.len(),
            columns,
        )?;
        Ok(colors.iter().zip(alphas).map(|(color, alpha)| on_screen(color.extend(alpha))).collect())
    }

    /// Each hit's colour and straight alpha, from 0 to 1.
    fn colors(&self, hits: &[Hit]) -> Result<Vec<Vec4>, Problem> {
        let mut colors = self.shade(&self.sites(hits)?)?;
        if self.method == Method::Gouraud {
            let blend = |(of, hit): (&[Vec4], &Hit)| (0..3).map(|corner| of[corner] * hit.weights[corner]).sum();
            colors = colors.chunks(3).zip(hits).map(blend).collect();
        }
        let painted = |(color, hit): (Vec4, &Hit)| {
            let texel = self.texel(hit).map_or(Vec3::ONE, |(_, texel)| texel.truncate());
            color * (texel * self.vertex_color(hit).unwrap_or(Vec3::ONE)).extend(1.0)
        };
        Ok(colors.into_iter().zip(hits).map(painted).collect())
    }

    /// The blend of the corners' own colours, if the mesh has any.
    fn vertex_color(&self, hit: &Hit) -> Option<Vec3> {
        let of = |vertex: u32| Vec4::from_array(self.mesh.colors[vertex as usize].map(f32::from)).truncate() / 255.0;
        (!self.mesh.colors.is_empty()).then(|| hit.blend(self.mesh.triangles[hit.triangle].map(of)))
    }

    /// The UV at a hit, and the base colour there.
    fn texel(&self, hit: &Hit) -> Option<(Vec2, Vec4)> {
        let (image, uv) = (self.base_color()?, Site::blend(self.mesh.sites(hit.triangle, false), hit).uv);
        Some((uv, read_map(&BASE_COLOR, image, uv)))
    }

    /// What is seen of it at each of `xs` along a row, from the back.
    pub fn layers(&self, xs: &[f32], y: f32, with_working: bool) -> Result<Vec<Vec<Layer>>, Problem> {
        let layers_of = |hits: Vec<Hit>| {
            let colors = self.colors(&hits)?;
            let hidden = colors.iter().rposition(|color| color.w > 0.9999).unwrap_or(0);
            let layer = |(hit, color): (Hit, Vec4)| {
                let title = if hit.is_back {
                    msg!("probe-back-face")
                } else {
                    msg!(format!("probe-mesh-{}", self.method.id()))
                };
                let premultiplied = (color.truncate() * color.w * 255.0).extend((color.w * 255.0).round());
                let mut layer = Layer::new("mesh", title, premultiplied);
                if with_working {
                    self.explain(hit, &mut layer)?;
                }
                Ok(layer)
            };
            hits.into_iter().zip(colors).skip(hidden).map(layer).collect()
        };
        self.lines_of_sight(xs, &[y]).map(|line| layers_of(self.drawn_along(line))).collect()
    }

    fn explain(&self, hit: Hit, layer: &mut Layer) -> Result<(), Problem> {
        layer.note_triangle(&hit);
        layer.corners = (1..).zip(self.projector()(hit.triangle)).collect();
        if self.method == Method::Gouraud {
            let at_corners: Vec<Vec3> =
                self.shade(&self.sites(&[hit])?)?.iter().map(|color| color.truncate()).collect();
            let named = |(corner, &color): (u8, &Vec3)| (format!("corner_{corner}").into(), color.into());
            let corners: Values = (1..).zip(&at_corners).map(named).collect();
            let blended = hit.blend([at_corners[0], at_corners[1], at_corners[2]]);
            layer.working.push(("gouraud", msg!("probe-gouraud"), corners.with("blended", blended)));
        }
        for (site, inputs) in self.inputs(hit)?.iter().enumerate() {
            let (mut values, mut events) = (self.values.clone(), Vec::new());
            values.set_all(inputs);
            let title = msg!(format!("probe-site-{}", self.method.id()), corner = site + 1);
            if !self.maps.is_empty() {
                layer.working.push(("site", title, inputs.pick(["point", "normal", "uv"])));
                self.mapped().explain("shade", &values, layer)?;
                continue;
            }
            self.rule.call("shade", &mut values, Some(&mut events))?;
            layer.working.push(("site", title, values.pick(["point", "normal", "color"])));
            explain_undefined(values.vec3("color"), layer);
            for (index, terms) in terms_by_light(&events).into_iter().enumerate() {
                layer.working.push(("light", msg!("probe-light", light = index + 1), terms));
            }
        }
        let mut read = Values::default();
        if let Some((uv, texel)) = self.texel(&hit) {
            read = read.with("uv", uv).with("base_color", texel.truncate());
        }
        if let Some(color) = self.vertex_color(&hit) {
            read.set("vertex_color", color);
        }
        if read != Values::default() {
            layer.working.push(("map", msg!("probe-base-color"), read));
        }
        Ok(())
    }
}

fn floats(vectors: &mut [Vec3]) -> &mut [f32] {
    bytemuck::cast_slice_mut(vectors)
}

/// A light's turn is over when the rule adds it to `color`.
fn terms_by_light(events: &[Event]) -> Vec<Values> {
    let terms_in = |turn: &[Event]| {
        let mut last = Values::default();
        turn.iter()
            .filter_map(|event| Some((event.name()?, &event.value)))
            .for_each(|(name, value)| last.set(name, Value::clone(value)));
        let terms = last.pick(["l", "facing", "aligned", "ambient", "diffuse", "specular"]);
        last.get("diffuse").is_some().then(|| terms.with("sum_so_far", last.vec3("color")))
    };
    events.split_inclusive(|event| event.name() == Some("color")).filter_map(terms_in).collect()
}
