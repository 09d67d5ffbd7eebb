#[derive(Clone, Debug, Default)]
pub struct ShootEmUp;

impl crate::sim::Scene for ShootEmUp {}
