#[derive(Clone, Debug, Default)]
pub struct TextureSampling;

impl crate::sim::Scene for TextureSampling {}
