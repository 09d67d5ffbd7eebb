//! What the GPU holds for as long as it is being drawn.

use std::{collections::HashMap, hash::Hash};

/// Each value outlives its last use by `KEPT_PASSES` of egui's passes.
#[derive(Clone)]
pub struct Recent<K, V, const KEPT_PASSES: u64 = 4> {
    last_used: HashMap<K, (V, u64)>,
    swept_in: u64,
}

impl<K, V, const KEPT_PASSES: u64> Default for Recent<K, V, KEPT_PASSES> {
    fn default() -> Self {
        Self { last_used: HashMap::new(), swept_in: 0 }
    }
}

impl<K: Eq + Hash, V, const KEPT_PASSES: u64> Recent<K, V, KEPT_PASSES> {
    pub fn get(&self, key: &K) -> Option<&V> {
        self.last_used.get(key).map(|(value, _)| value)
    }

    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.last_used.values().map(|(value, _)| value)
    }

    /// `renew` is given the old value, if there is one, and makes this pass's. Whatever has gone stale is dropped.
    pub fn renew(&mut self, key: K, pass: u64, renew: impl FnOnce(Option<V>) -> V) -> &V {
        let old = self.last_used.remove(&key).map(|(old, _)| old);
        if std::mem::replace(&mut self.swept_in, pass) != pass {
            self.last_used.retain(|_, (_, used_in)| *used_in + KEPT_PASSES >= pass);
        }
        &self.last_used.entry(key).or_insert((renew(old), pass)).0
    }
}
