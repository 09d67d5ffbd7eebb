#[derive(Clone, Debug, Default)]
pub struct Fighter;

impl crate::sim::Scene for Fighter {}
