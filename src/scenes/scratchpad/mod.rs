//! A blank page that draws whatever its lines define.
//!
//! It has no params and no state. Every value follows from the text and the time, so the text is all there is to save.

mod readings;
mod text;
mod vectors;

use indexmap::IndexMap;
use text::TIME;
pub use text::{reads_time, rewritten};

use crate::{
    draw::{Drawing, Ink},
    rule::{Event, Interface, Name, Problem, Rule, Value, Values, bare, name_locals},
    sim::{Run, Scene, Sight, TICKS_PER_SECOND},
};

/// Neighbours are far apart in hue.
const INKS: [Ink; 8] = [Ink::Blue, Ink::Orange, Ink::Green, Ink::Pink, Ink::Yellow, Ink::Purple, Ink::Teal, Ink::Red];

#[derive(Clone, Debug, Default)]
pub struct Scratchpad;

/// Something that the text defines, as it is now.
struct Thing<'a> {
    definition: text::Definition<'a>,
    value: &'a Value,
    ink: Ink,
}

impl Thing<'_> {
    fn name(&self) -> &str {
        self.definition.name
    }

    fn label(&self) -> String {
        format!("{} = {}", self.name(), self.value.show(None))
    }

    /// Whether it is just the numbers that were typed. A `var` that has changed since is not.
    fn can_be_dragged(&self) -> bool {
        self.definition.constant().is_some_and(|(typed, _)| typed.components() == self.value.components())
    }

    /// A 2D vector, or a list of them.
    fn is_on_the_plane(&self) -> bool {
        self.value.items().iter().all(|item| item.vec2().is_some())
    }
}

fn things<'a>(text: &'a str, values: &'a Values) -> Vec<Thing<'a>> {
    let thing = |definition: text::Definition<'a>| {
        Some(Thing { value: values.get(definition.name)?, definition, ink: Ink::Strong })
    };
    let mut things: Vec<Thing<'a>> = text::definitions(text).into_iter().filter_map(thing).collect();
    // When there are too few colours to go round, arrows need them more than readings do.
    let mut spare = INKS.len().saturating_sub(things.iter().filter(|thing| thing.is_on_the_plane()).count());
    let gets_one =
        |thing: &&mut Thing<'a>| thing.is_on_the_plane() || spare.checked_sub(1).map(|left| spare = left).is_some();
    things.iter_mut().filter(gets_one).zip(INKS).for_each(|(thing, ink)| thing.ink = ink);
    things
}

/// The colour of each name that has one.
pub fn colors(text: &str, values: &Values) -> IndexMap<Ink, Vec<Name>> {
    let colored = things(text, values).into_iter().filter(|thing| thing.ink.is_quantity());
    colored.map(|thing| (thing.ink, vec![thing.name().into()])).collect()
}

fn seconds(tick: f32) -> f32 {
    tick / TICKS_PER_SECOND as f32
}

fn run_at(rule: &Rule, tick: f32, trace: Option<&mut Vec<Event>>) -> Result<(), Problem> {
    rule.call(bare::FUNCTION, &mut Values::default().with(TIME, seconds(tick)), trace)
}

/// The named values at any moment, past or future.
fn values_at(rule: &Rule, tick: f32) -> Result<Values, Problem> {
    let (mut trace, mut values) = (Vec::new(), Values::default());
    run_at(rule, tick, Some(&mut trace))?;
    name_locals(&trace, &mut values);
    Ok(values)
}

impl Scene for Scratchpad {
    fn narrow(&self, interface: &mut Interface) {
        interface.is_bare = true;
        interface.functions = vec![(bare::FUNCTION.into(), Values::default())];
        interface.uniforms = Values::default().with(TIME, 0.0);
    }

    /// One tick hands nothing on to the next.
    fn tick(&mut self, _: &mut Run<'_>) -> Result<(), Problem> {
        Ok(())
    }

    fn observe(&self, run: &mut Run<'_>) -> Result<(), Problem> {
        let tick = run.values.number("tick");
        if !text::defines_time(run.rule.source()) {
            run.values.set(TIME, seconds(tick));
        }
        run_at(run.rule, tick, run.trace.as_deref_mut())
    }

    fn draw(&self, sight: &Sight<'_>, drawing: &mut Drawing) -> Result<(), Problem> {
        let (text, values) = (sight.rule.source(), sight.values);
        let (on_the_plane, numbers): (Vec<_>, Vec<_>) =
            things(text, values).into_iter().partition(Thing::is_on_the_plane);
        readings::draw(&numbers, values.get(TIME).filter(|_| reads_time(text)), drawing);
        vectors::draw(&on_the_plane, sight, &mut drawing.panes[0])
    }
}
