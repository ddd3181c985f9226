//! State that a pure reducer changes and local storage keeps, in step across tabs.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use game::Data;
use yew::prelude::*;

use super::save::{Loaded, Save};
use super::{Slot, StorageError, Versioned};
use crate::browser::{self, Millis};
use crate::ui::alerts;

/// A state and its reducer. Mark what should not outlive the page `#[serde(skip)]`.
pub trait Stored: Versioned + Data {
    /// Its name in storage.
    const NAME: &'static str;
    type Action;

    /// What it holds, as a message about its save names it.
    fn subject() -> String {
        t!(subject_settings).into()
    }

    /// What a first visit starts with. `seed` is random.
    fn fresh(seed: u64) -> Self;

    fn reduce(&mut self, action: Self::Action, now: Millis);

    /// Whether `action` changes only what this tab shows. An idle tab must never save, since it
    /// could write over another tab's move.
    fn is_transient(_action: &Self::Action) -> bool {
        false
    }

    /// Whether `theirs`, which another tab saved first, lacks what this tab has just done.
    fn conflicts_with(&self, theirs: &Self) -> bool {
        self != theirs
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
    load(&mut Save::new(S::NAME, S::VERSION)).state
}

/// Changes what is saved of `S` from outside a component. Any store of it follows.
pub fn update<S: Stored, T>(change: impl FnOnce(&mut S) -> T) -> Result<T, StorageError> {
    let mut save = Save::new(S::NAME, S::VERSION);
    let mut state = load(&mut save).state.unwrap_or_else(|| S::fresh(browser::random()));
    let result = change(&mut state);
    save.write(&state)?;
    save.slots()[0].announce();
    Ok(result)
}

/// Every load goes through here, so that no save is ever set aside in silence.
fn load<S: Stored>(save: &mut Save) -> Loaded<S> {
    let loaded = save.load();
    loaded.error.inspect(|error| alerts::show(&error.message(&S::subject())));
    loaded
}

/// A handle on stored state. It dereferences to the state.
#[derive(Clone, PartialEq)]
pub struct Store<S: Stored> {
    tracked: UseReducerHandle<Tracked<S>>,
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
    let tracked = use_reducer(|| {
        let Loaded { state, is_saved, .. } = load(&mut save.borrow_mut());
        let state = state.unwrap_or_else(|| S::fresh(browser::random()));
        Tracked { state, changes: (!is_saved).into() }
    });

    // Shows and returns what another tab has saved meanwhile, if it can be read.
    let follow = {
        let (save, tracked) = (save.clone(), tracked.dispatcher());
        Callback::from(move |()| {
            let mut save = save.borrow_mut();
            let Loaded { state, is_saved, error } =
                save.is_outdated().then(|| load::<S>(&mut save))?;
            let theirs = state.filter(|_| error.is_none())?;
            tracked.dispatch((Change::Adopt { theirs: theirs.clone(), is_saved }, browser::now()));
            Some(theirs)
        })
    };

    let has_failed = use_mut_ref(|| false);
    use_effect_with(tracked.changes, {
        let (save, follow, tracked) = (save.clone(), follow.clone(), tracked.clone());
        move |&changes| {
            // Copied first, since the handle shows the other tab's state once that is followed.
            let Some(ours) = (changes > 0).then(|| tracked.state.clone()) else { return };
            match follow.emit(()) {
                None => report_write(save.borrow_mut().write(&ours), &has_failed),
                Some(theirs) if ours.conflicts_with(&theirs) => {
                    alerts::show(&StorageError::Conflict.message(""));
                }
                Some(_) => {}
            }
        }
    });

    use_effect_with((), move |()| {
        let watch = |slot: &Slot| {
            let follow = follow.clone();
            slot.watch(move || drop(follow.emit(())))
        };
        let listeners: Vec<_> = save.borrow().slots().iter().map(watch).collect();
        || drop(listeners)
    });

    Store { tracked }
}

/// Says that saving fails, until the same store is saved again.
fn report_write(written: Result<(), StorageError>, has_failed: &RefCell<bool>) {
    let message = || StorageError::Unavailable.message("");
    match (written.is_err(), has_failed.replace(written.is_err())) {
        (true, _) => alerts::show(&message()),
        (false, true) => alerts::withdraw(&message()),
        (false, false) => {}
    }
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
