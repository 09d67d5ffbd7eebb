#[derive(Clone, Debug, Default)]
pub struct Blending;

impl crate::sim::Scene for Blending {}
