#[derive(Clone, Debug, Default)]
pub struct SpriteAnimation;

impl crate::sim::Scene for SpriteAnimation {}
