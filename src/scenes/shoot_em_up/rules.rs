//! Runs a rule, the game's own or another lesson's, over the fields of many things at once.

use crate::{
    rule::{Problem, Rule, Values},
    sim::{Assets, Borrowed},
};

/// A name in a rule, and the part of a thing that it stands for.
pub type Field<T> = (&'static str, fn(&mut T) -> &mut [f32]);

/// `fields![speed, position = at]` gives the rule's `speed` the field `speed`, and its `position` the field `at`.
macro_rules! fields {
    (@one $name:ident) => { fields!(@one $name $name) };
    (@one $name:ident $field:ident) => {
        (stringify!($name), |thing| bytemuck::cast_slice_mut(std::slice::from_mut(&mut thing.$field)))
    };
    ($($name:ident $(= $field:ident)?),*) => { &[$(fields!(@one $name $($field)?)),*] };
}
pub(super) use fields;

/// A `bool` as a rule holds it.
pub type Flag = u32;

pub struct Rules<'a> {
    own: &'a Rule,
    pub values: &'a Values,
    assets: &'a Assets,
}

pub struct Runner<'a> {
    rule: &'a Rule,
    /// For the names that no field gives.
    shared: &'a Values,
    lender: Option<&'a Borrowed>,
}

impl<'a> Rules<'a> {
    pub fn new(own: &'a Rule, values: &'a Values, assets: &'a Assets) -> Self {
        Self { own, values, assets }
    }

    pub fn own(&self) -> Runner<'a> {
        Runner { rule: self.own, shared: self.values, lender: None }
    }

    /// A lesson file that does not borrow this lesson must have the function in its own rule.
    pub fn of(&self, lesson: &str) -> Runner<'a> {
        let lent = |lender: &'a Borrowed| Runner {
            rule: lender.rule(self.values.flag("my_rules")),
            shared: &lender.inputs,
            lender: Some(lender),
        };
        self.assets.rules.get(lesson).map_or_else(|| self.own(), |lender| lent(lender))
    }
}

impl Runner<'_> {
    pub fn once(&self, function: &str, values: &mut Values) -> Result<(), Problem> {
        self.rule.call(function, values, None).map_err(|problem| self.blame(problem))
    }

    pub fn each<'t, T: 't>(
        &self,
        function: &str,
        things: impl IntoIterator<Item = &'t mut T>,
        fields: &[Field<T>],
    ) -> Result<(), Problem> {
        let mut things: Vec<&mut T> = things.into_iter().collect();
        if things.is_empty() {
            return Ok(());
        }
        let mut gathered = vec![Vec::with_capacity(things.len() * 2); fields.len()];
        for ((_, field), column) in fields.iter().zip(&mut gathered) {
            things.iter_mut().for_each(|thing| column.extend_from_slice(field(thing)));
        }
        let mut columns: Vec<_> =
            fields.iter().zip(&mut gathered).map(|((name, _), column)| (*name, column.as_mut_slice())).collect();
        self.rule
            .call_lanes(function, self.shared, things.len(), &mut columns)
            .map_err(|problem| self.blame(problem))?;
        for ((_, field), column) in fields.iter().zip(&gathered) {
            let items = column.chunks_exact(column.len() / things.len());
            things.iter_mut().zip(items).for_each(|(thing, item)| field(thing).copy_from_slice(item));
        }
        Ok(())
    }

    fn blame(&self, problem: Problem) -> Problem {
        match self.lender {
            Some(lender) => lender.blame(&problem),
            None => problem,
        }
    }
}
