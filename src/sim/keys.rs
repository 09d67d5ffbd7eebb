//! Which keys are held during a tick.

use glam::Vec2;

use crate::{
    msg,
    text::{Message, unknown},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys(u32);

impl Keys {
    const NAMES: &str = "Left Right Up Down Space A B C D E F G H I J K L M N O P Q R S T U V W X Y Z";

    pub fn named(name: &str) -> Result<Self, Message> {
        let bit = Self::NAMES.split(' ').position(|known| known.eq_ignore_ascii_case(name));
        bit.map(|bit| Self(1 << bit)).ok_or_else(|| unknown(msg!("kind-key"), name, Self::NAMES.split(' ')))
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The unit vector that the arrow keys point along, or zero.
    pub fn arrows(self) -> Vec2 {
        let [left, right, up, down] = [0, 1, 2, 3].map(|bit| (self.0 >> bit & 1) as f32);
        Vec2::new(right - left, up - down).normalize_or_zero()
    }
}
