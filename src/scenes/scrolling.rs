#[derive(Clone, Debug, Default)]
pub struct Scrolling;

impl crate::sim::Scene for Scrolling {}
