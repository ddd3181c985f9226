use std::mem;
use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

pub trait Played {
    /// An untouched board is not worth more than the game before it.
    fn is_untouched(&self) -> bool;
}

/// The current game, to which it dereferences, and the one that it replaced.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replaceable<S> {
    current: S,
    replaced: Option<S>,
}

impl<S: Played> Replaceable<S> {
    pub fn new(current: S) -> Self {
        Self { current, replaced: None }
    }

    pub fn replace(&mut self, next: S) {
        let old = mem::replace(&mut self.current, next);
        if !old.is_untouched() {
            self.replaced = Some(old);
        }
    }

    pub fn can_restore(&self) -> bool {
        self.replaced.is_some()
    }

    pub fn restore(&mut self) {
        if let Some(replaced) = self.replaced.take() {
            self.replace(replaced);
        }
    }
}

impl<S> Deref for Replaceable<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.current
    }
}

impl<S> DerefMut for Replaceable<S> {
    fn deref_mut(&mut self) -> &mut S {
        &mut self.current
    }
}
