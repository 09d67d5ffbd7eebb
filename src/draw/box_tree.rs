//! Boxes within boxes around a mesh's triangles, so that a line of sight is tested against only a few of them.

use glam::{DVec3, Mat3, Vec3};

const TRIANGLES_PER_LEAF: usize = 6;
/// Boxes grow by this much, so that rounding cannot slip a line between two of them.
const SLACK: f32 = 1e-4;

#[derive(Debug)]
pub struct BoxTree {
    /// Low and high corners. Box 1 holds everything, and box `n` shares its triangles between `2n` and `2n + 1`.
    boxes: Vec<[Vec3; 2]>,
    /// The triangles, with each box's together.
    order: Vec<u32>,
}

/// Where a line of sight meets the mesh.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hit {
    pub triangle: usize,
    /// Corrected for perspective.
    pub weights: Vec3,
    /// How far along the line it is.
    pub along: f64,
    /// Whether the triangle is seen from behind.
    pub is_back: bool,
}

impl BoxTree {
    pub fn new(count: usize, corners: impl Fn(usize) -> [Vec3; 3]) -> Self {
        let mut middles: Vec<_> = (0..count).map(|index| (corners(index).iter().sum::<Vec3>(), index as u32)).collect();
        let mut boxes = vec![[Vec3::ZERO; 2]; 2 * count.div_ceil(TRIANGLES_PER_LEAF).next_power_of_two()];
        split(&mut boxes, 1, &mut middles, &corners);
        Self { boxes, order: middles.into_iter().map(|(_, index)| index).collect() }
    }

    /// Hands `found` the hits on the way from `from` to `to`. It answers with how far along to go on looking.
    pub fn search(
        &self,
        from: DVec3,
        to: DVec3,
        corners: impl Fn(usize) -> [Vec3; 3],
        mut found: impl FnMut(Hit) -> f64,
    ) {
        let (start, per_unit) = (from.as_vec3(), (to - from).as_vec3().recip().clamp(Vec3::MIN, Vec3::MAX));
        let entry = |node: usize| {
            let [low, high] = self.boxes[node].map(|corner| (corner - start) * per_unit);
            let (enters, leaves) = (low.min(high).max_element().max(0.0), low.max(high).min_element());
            if enters <= leaves { f64::from(enters) } else { f64::INFINITY }
        };
        let mut nearest = 1.0;
        let mut pending = Vec::with_capacity(32);
        pending.push((entry(1), 1, &self.order[..]));
        while let Some((enters, node, triangles)) = pending.pop() {
            if enters > nearest {
                continue;
            }
            if triangles.len() > TRIANGLES_PER_LEAF {
                let (first, second) = triangles.split_at(triangles.len() / 2);
                let (a, b) = ((entry(2 * node), 2 * node, first), (entry(2 * node + 1), 2 * node + 1, second));
                pending.extend(if a.0 < b.0 { [b, a] } else { [a, b] });
                continue;
            }
            for triangle in triangles.iter().map(|&index| index as usize) {
                if let Some(hit) = Hit::on(triangle, corners(triangle), from, to - from)
                    && (0.0..nearest).contains(&hit.along)
                {
                    nearest = found(hit);
                }
            }
        }
    }
}

/// The low and high corners of the box around some points.
pub fn box_around(points: impl IntoIterator<Item = Vec3>) -> [Vec3; 2] {
    points.into_iter().fold([Vec3::MAX, Vec3::MIN], |[low, high], point| [low.min(point), high.max(point)])
}

fn split(boxes: &mut [[Vec3; 2]], node: usize, middles: &mut [(Vec3, u32)], corners: &impl Fn(usize) -> [Vec3; 3]) {
    if middles.len() <= TRIANGLES_PER_LEAF {
        let [low, high] = box_around(middles.iter().flat_map(|&(_, index)| corners(index as usize)));
        boxes[node] = [low - SLACK, high + SLACK];
        return;
    }
    // A few dozen of the triangles are enough to tell which way they spread most.
    let [low, high] = box_around(middles.iter().step_by(middles.len().div_ceil(32)).map(|&(middle, _)| middle));
    let (axis, half) = ((high - low).max_position(), middles.len() / 2);
    middles.select_nth_unstable_by(half, |a, b| a.0[axis].total_cmp(&b.0[axis]));
    let (first, second) = middles.split_at_mut(half);
    split(boxes, 2 * node, first, corners);
    split(boxes, 2 * node + 1, second, corners);
    boxes[node] = box_around(boxes[2 * node].into_iter().chain(boxes[2 * node + 1]));
}

impl Hit {
    /// Where a triangle is met, counting in `step`s from `from`. It works in `f64`, since the triangles of a fine mesh
    /// are tiny beside their distance from the eye.
    pub fn on(triangle: usize, corners: [Vec3; 3], from: DVec3, step: DVec3) -> Option<Self> {
        let [a, b, c] = corners.map(|corner| corner.as_dvec3() - from);
        // A corner's weight is the share of the volume that lies between the line and the edge opposite it.
        let volumes = DVec3::new(c.cross(b).dot(step), a.cross(c).dot(step), b.cross(a).dot(step));
        let whole = volumes.element_sum();
        let weights = (volumes / whole).as_vec3();
        (weights.is_finite() && weights.min_element() >= -1e-6).then(|| Self {
            triangle,
            weights,
            along: c.cross(b).dot(a) / whole,
            is_back: whole < 0.0,
        })
    }

    pub fn blend(&self, [a, b, c]: [Vec3; 3]) -> Vec3 {
        Mat3::from_cols(a, b, c) * self.weights
    }
}
