//! State that a pure reducer changes and local storage keeps, in step across tabs.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use game::Data;
use yew::prelude::*;

use super::save::{Loaded, Save};
use super::{StorageError, Versioned};
use crate::browser::{self, Millis};
use crate::ui::Notice;

/// A state and its reducer. Mark what should not outlive the page `#[serde(skip)]`.
pub trait Stored: Versioned + Data {
    /// Its name in storage.
    const NAME: &'static str;
    type Action;

    /// What a first visit starts with. `seed` is random.
    fn fresh(seed: u64) -> Self;

    fn reduce(&mut self, action: Self::Action, now: Millis);

    /// Whether `action` changes only what this tab shows. An idle tab must never save, since it
    /// could write over another tab's move.
    fn is_transient(_action: &Self::Action) -> bool {
        false
    }

    /// Becomes what another tab has saved.
    fn adopt(&mut self, theirs: Self, _now: Millis) {
        *self = theirs;
    }

    /// Takes in what a tab with an earlier version has saved since the migration.
    fn take_in(&mut self, older: Self) {
        *self = older;
    }
}

/// Stored state that is simply replaced.
pub trait Preferences: Versioned + Data + Default {
    const NAME: &'static str;
}

impl<P: Preferences> Stored for P {
    const NAME: &'static str = P::NAME;
    type Action = Self;

    fn fresh(_: u64) -> Self {
        Self::default()
    }

    fn reduce(&mut self, preferences: Self, _: Millis) {
        *self = preferences;
    }
}

/// What is saved of `S` at this moment, for code outside a component.
pub fn peek<S: Stored>() -> Option<S> {
    Save::new(S::NAME, S::VERSION).load().state
}

/// Applies `action` to what is saved of `S`, for state that no component shows at the moment.
pub fn update<S: Stored>(action: S::Action) -> Result<(), StorageError> {
    let mut save = Save::new(S::NAME, S::VERSION);
    let Loaded { state, error, .. } = save.load::<S>();
    let mut state = state.unwrap_or_else(|| S::fresh(browser::random()));
    state.reduce(action, browser::now());
    save.write(save.to_text(&state)).and(error.map_or(Ok(()), Err))
}

/// A handle on stored state. It dereferences to the state.
#[derive(Clone, PartialEq)]
pub struct Store<S: Stored> {
    tracked: UseReducerHandle<Tracked<S>>,
    error: UseStateHandle<Option<StorageError>>,
}

impl<S: Stored> Store<S> {
    pub fn dispatch(&self, action: S::Action) {
        self.tracked.dispatch((Change::Act(action), browser::now()));
    }

    /// A callback that dispatches the action which `action` makes of its input.
    pub fn callback<T: 'static>(&self, action: impl Fn(T) -> S::Action + 'static) -> Callback<T> {
        let tracked = self.tracked.dispatcher();
        Callback::from(move |input| tracked.dispatch((Change::Act(action(input)), browser::now())))
    }

    /// What the player must know about the save, if anything.
    pub fn notice(&self) -> Html {
        error_notice(&self.error)
    }
}

fn error_notice(error: &UseStateHandle<Option<StorageError>>) -> Html {
    let (Some(text), setter) = (error.map(|error| error.to_string()), error.setter()) else {
        return Html::default();
    };
    html! { <Notice {text} action="Dismiss" onaction={move |()| setter.set(None)} /> }
}

impl<S: Stored> Deref for Store<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.tracked.state
    }
}

/// Loads `S`, saves it after each action, and follows what other tabs save.
#[hook]
pub fn use_store<S: Stored>() -> Store<S> {
    let save = use_memo((), |()| RefCell::new(Save::new(S::NAME, S::VERSION)));
    let mut load_error = None;
    let tracked = use_reducer(|| {
        let Loaded { state, is_saved, error } = save.borrow_mut().load::<S>();
        load_error = error;
        let state = state.unwrap_or_else(|| S::fresh(browser::random()));
        Tracked { state, changes: (!is_saved).into() }
    });
    let error = use_state_eq(|| load_error);

    // Shows what another tab has saved. False if that cannot be read, and has been set aside.
    let reload = {
        let (save, tracked, error) = (save.clone(), tracked.dispatcher(), error.setter());
        Callback::from(move |()| {
            let Loaded { state, is_saved, error: unreadable } = save.borrow_mut().load::<S>();
            unreadable.inspect(|_| error.set(unreadable));
            let adopt =
                |theirs| tracked.dispatch((Change::Adopt { theirs, is_saved }, browser::now()));
            state.filter(|_| unreadable.is_none()).map(adopt).is_some()
        })
    };

    use_effect_with(tracked.changes, {
        let (save, reload) = (save.clone(), reload.clone());
        let (tracked, error) = (tracked.clone(), error.clone());
        move |&changes| {
            if changes == 0 {
                return;
            }
            let text = save.borrow().to_text(&tracked.state);
            if save.borrow().is_outdated() && reload.emit(()) {
                // Two tabs may have made the same change, such as the computer's reply.
                if save.borrow().slots()[0].read() != Some(text) {
                    error.set(Some(StorageError::Conflict));
                }
                return;
            }
            match save.borrow_mut().write(text) {
                Err(failure) => error.set(Some(failure)),
                Ok(()) if *error == Some(StorageError::Unavailable) => error.set(None),
                Ok(()) => {}
            }
        }
    });

    use_effect_with((), move |()| {
        let watch = |slot: &super::Slot| {
            let (save, reload) = (save.clone(), reload.clone());
            slot.watch(move || {
                if save.borrow().is_outdated() {
                    reload.emit(());
                }
            })
        };
        let listeners: Vec<_> = save.borrow().slots().iter().map(watch).collect();
        || drop(listeners)
    });

    Store { tracked, error }
}

#[derive(Clone, PartialEq)]
struct Tracked<S> {
    state: S,
    /// Counts the changes that this tab has to save.
    changes: u32,
}

enum Change<S: Stored> {
    Act(S::Action),
    Adopt { theirs: S, is_saved: bool },
}

impl<S: Stored> Reducible for Tracked<S> {
    type Action = (Change<S>, Millis);

    fn reduce(self: Rc<Self>, (change, now): Self::Action) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        match change {
            Change::Act(action) => {
                next.changes += u32::from(!S::is_transient(&action));
                next.state.reduce(action, now);
            }
            Change::Adopt { theirs, is_saved } => {
                next.changes += u32::from(!is_saved);
                next.state.adopt(theirs, now);
            }
        }
        Rc::new(next)
    }
}
