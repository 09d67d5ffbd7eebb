//! Saves a scene from making the same costly thing on every frame.

use std::sync::{Arc, Mutex, PoisonError};

/// The last thing made, and what it was made from. Clones share it, so a timeline holds one and not one a snapshot.
#[derive(Clone, Debug)]
pub struct Kept<Recipe, Made>(Arc<Mutex<Option<(Recipe, Made)>>>);

impl<Recipe, Made> Default for Kept<Recipe, Made> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<Recipe: PartialEq, Made: Clone> Kept<Recipe, Made> {
    pub fn get(&self, recipe: Recipe, make: impl FnOnce() -> Made) -> Made {
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|(made_from, _)| *made_from != recipe);
        last.get_or_insert_with(|| (recipe, make())).1.clone()
    }
}
