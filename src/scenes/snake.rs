#[derive(Clone, Debug, Default)]
pub struct Snake;

impl crate::sim::Scene for Snake {}
