#[derive(Clone, Debug, Default)]
pub struct ScreenSprites;

impl crate::sim::Scene for ScreenSprites {}
