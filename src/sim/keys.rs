//! Which keys are held during a tick.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{
    msg,
    text::{Message, unknown},
};

/// A bit for each of `NAMES`. Links and files hold these bits, so a new key goes at the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keys(u32);

impl Keys {
    /// Left, right, up and down.
    pub const ARROWS: [Self; 4] = [Self(1), Self(2), Self(4), Self(8)];
    pub const SPACE: Self = Self(16);
    const NAMES: &str = "Left Right Up Down Space A B C D E F G H I J K L M N O P Q R S T U V W X Y Z";

    pub fn named(name: &str) -> Result<Self, Message> {
        let bit = Self::NAMES.split(' ').position(|known| known.eq_ignore_ascii_case(name));
        bit.map(|bit| Self(1 << bit)).ok_or_else(|| unknown(msg!("kind-key"), name, Self::NAMES.split(' ')))
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// A capital letter's key.
    pub const fn letter(letter: u8) -> Self {
        Self(1 << (5 + letter - b'A'))
    }

    pub fn has_any(self, of: Self) -> bool {
        self.0 & of.0 != 0
    }

    /// Those that were not down before.
    pub fn newly(self, before: Self) -> Self {
        Self(self.0 & !before.0)
    }

    /// −1, 0 or 1 on each axis, from the keys that stand for left, right, up and down.
    pub fn axes(self, directions: [Self; 4]) -> Vec2 {
        let [left, right, up, down] = directions.map(|keys| f32::from(self.has_any(keys)));
        Vec2::new(right - left, up - down)
    }

    /// The unit vector that the arrow keys point along, or zero.
    pub fn arrows(self) -> Vec2 {
        self.axes(Self::ARROWS).normalize_or_zero()
    }
}
