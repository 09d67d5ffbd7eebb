//! Chooses a frame's colours by splitting boxes of them, the one with the most error first.

use std::collections::HashMap;

use glam::DVec3;

pub type Rgb = [u8; 3];

/// One more index is needed for a clear pixel.
const MOST_COLORS: usize = 255;

pub struct Palette {
    pub colors: Vec<Rgb>,
    indices: HashMap<Rgb, u8>,
}

/// Some colours that will share an entry, each with how many pixels have it.
struct Group<'a> {
    members: &'a mut [(Rgb, u32)],
    mean: DVec3,
    /// The squared error on each channel.
    spread: DVec3,
}

fn point(color: Rgb) -> DVec3 {
    color.map(f64::from).into()
}

/// A wide flat area must not drown out a thin line, so a count's weight grows slowly.
fn weight(count: u32) -> f64 {
    f64::from(count).sqrt()
}

impl<'a> Group<'a> {
    fn new(members: &'a mut [(Rgb, u32)]) -> Self {
        let total: f64 = members.iter().map(|&(_, count)| weight(count)).sum();
        let mean = members.iter().map(|&(color, count)| point(color) * weight(count)).sum::<DVec3>() / total;
        let errors = members.iter().map(|&(color, count)| (point(color) - mean, weight(count)));
        Self { mean, spread: errors.map(|(error, weight)| error * error * weight).sum(), members }
    }

    fn split(self) -> [Self; 2] {
        let channel = self.spread.max_position();
        self.members.sort_unstable_by_key(|(color, _)| (color[channel], *color));
        let below = self.members.partition_point(|(color, _)| f64::from(color[channel]) <= self.mean[channel]);
        let (low, high) = self.members.split_at_mut(below.clamp(1, self.members.len() - 1));
        [Self::new(low), Self::new(high)]
    }

    /// A background must come out the same in every frame, or whatever moves over it would leave a trail.
    fn color(&self) -> Rgb {
        let total: u32 = self.members.iter().map(|(_, count)| count).sum();
        let common = self.members.iter().find(|&&(_, count)| count > total / 2);
        common.map_or_else(|| self.mean.round().to_array().map(|channel| channel as u8), |&(color, _)| color)
    }
}

impl Palette {
    pub fn of(pixels: impl Iterator<Item = Rgb>) -> Self {
        let mut counts = HashMap::<Rgb, u32>::new();
        let mut pixels = pixels.peekable();
        while let Some(color) = pixels.next() {
            let repeats = std::iter::from_fn(|| pixels.next_if_eq(&color)).count();
            *counts.entry(color).or_default() += 1 + repeats as u32;
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        // A hash map's order changes from run to run, and the file should not.
        counts.sort_unstable();

        let mut groups: Vec<Group<'_>> = (!counts.is_empty()).then(|| Group::new(&mut counts)).into_iter().collect();
        while groups.len() < MOST_COLORS {
            let error = |&index: &usize| groups[index].spread.element_sum();
            let mixed = (0..groups.len()).filter(|&index| groups[index].members.len() > 1);
            let Some(worst) = mixed.max_by(|a, b| error(a).total_cmp(&error(b))) else { break };
            let halves = groups.swap_remove(worst).split();
            groups.extend(halves);
        }
        let indices = groups
            .iter()
            .zip(0..=u8::MAX)
            .flat_map(|(group, index)| group.members.iter().map(move |&(color, _)| (color, index)));
        Self { indices: indices.collect(), colors: groups.iter().map(Group::color).collect() }
    }

    /// Looks up the colours that the palette was made from. It remembers the last, since most pixels repeat it.
    pub fn indexer(&self) -> impl FnMut(Rgb) -> u8 {
        let mut last = None;
        move |color| match last {
            Some((known, index)) if known == color => index,
            _ => last.insert((color, self.indices[&color])).1,
        }
    }
}
