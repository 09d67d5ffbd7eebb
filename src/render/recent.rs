//! What the GPU holds for as long as it is being drawn.

use std::{collections::HashMap, hash::Hash};

/// How many of egui's passes something outlives its last use.
const KEPT_PASSES: u64 = 4;

pub struct Recent<K, V>(HashMap<K, (V, u64)>);

impl<K, V> Default for Recent<K, V> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<K: Eq + Hash, V> Recent<K, V> {
    pub fn get(&self, key: &K) -> Option<&V> {
        self.0.get(key).map(|(value, _)| value)
    }

    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.0.values().map(|(value, _)| value)
    }

    /// `renew` is given the old value, if there is one, and makes this pass's. Whatever has gone stale is dropped.
    pub fn renew(&mut self, key: K, pass: u64, renew: impl FnOnce(Option<V>) -> V) -> &V {
        let old = self.0.remove(&key).map(|(old, _)| old);
        self.0.retain(|_, (_, last_used)| *last_used + KEPT_PASSES >= pass);
        &self.0.entry(key).or_insert((renew(old), pass)).0
    }
}
