//! State that a pure reducer changes and local storage keeps, in step across tabs.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use game::Data;
use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use gloo_utils::window;
use yew::prelude::*;

use crate::browser::{self, Millis};
use crate::stopwatch::Stopwatch;
use crate::storage::{self, Slot, Trouble};
use crate::ui::Notice;

/// A state and its reducer. Mark what should not outlive the page `#[serde(skip)]`.
pub trait Keep: Data {
    /// Its name in storage.
    const NAME: &'static str;
    const VERSION: u32;
    type Action;

    /// What a first visit starts with.
    fn fresh(now: Millis) -> Self;

    fn reduce(&mut self, action: Self::Action, now: Millis);

    /// The stopwatch of a game that is under way. [`use_game_time`] starts and stops it.
    fn live_stopwatch(&mut self) -> Option<&mut Stopwatch> {
        None
    }
}

/// Kept state that is simply replaced.
pub trait Preferences: Data + Default {
    const NAME: &'static str;
}

impl<P: Preferences> Keep for P {
    const NAME: &'static str = P::NAME;
    const VERSION: u32 = 1;
    type Action = Self;

    fn fresh(_: Millis) -> Self {
        Self::default()
    }

    fn reduce(&mut self, preferences: Self, _: Millis) {
        *self = preferences;
    }
}

/// What is saved of `S` at this moment, for code outside a component.
pub fn peek<S: Keep>() -> Option<S> {
    storage::decode(S::VERSION, &Slot::new(S::NAME).read()?).ok()
}

/// Applies `action` to what is saved of `S`, for state that no component shows at the moment.
pub fn update<S: Keep>(action: S::Action) -> Result<(), Trouble> {
    let (mut keeper, now) = (Keeper::new(S::NAME), browser::now());
    let loaded = keeper.load::<S>();
    let trouble = loaded.as_ref().err().copied();
    let mut state = loaded.ok().flatten().unwrap_or_else(|| S::fresh(now));
    state.reduce(action, now);
    keeper.save(storage::encode(S::VERSION, &state)).and(trouble.map_or(Ok(()), Err))
}

/// A handle on kept state. It dereferences to the state.
#[derive(Clone, PartialEq)]
pub struct Kept<S: Keep> {
    timed: UseReducerHandle<Timed<S>>,
    trouble: UseStateHandle<Option<Trouble>>,
}

impl<S: Keep> Kept<S> {
    pub fn dispatch(&self, action: S::Action) {
        self.timed.dispatch((Change::Act(action), browser::now()));
    }

    /// A callback that dispatches the action which `action` makes of its input.
    pub fn callback<T: 'static>(&self, action: impl Fn(T) -> S::Action + 'static) -> Callback<T> {
        let timed = self.timed.dispatcher();
        Callback::from(move |input| timed.dispatch((Change::Act(action(input)), browser::now())))
    }

    /// What the player must know about the save, if anything.
    pub fn notice(&self) -> Html {
        let setter = self.trouble.setter();
        let Some(trouble) = *self.trouble else { return Html::default() };
        html! { <Notice text={trouble.to_string()} action="Dismiss" onaction={move |()| setter.set(None)} /> }
    }
}

impl<S: Keep> Deref for Kept<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.timed.state
    }
}

/// Loads `S`, saves it after each action, and follows what other tabs save.
#[hook]
pub fn use_kept<S: Keep>() -> Kept<S> {
    let keeper = use_memo((), |()| RefCell::new(Keeper::new(S::NAME)));
    let mut load_trouble = None;
    let timed = use_reducer(|| {
        let loaded = keeper.borrow_mut().load::<S>();
        load_trouble = loaded.as_ref().err().copied();
        let state = loaded.ok().flatten().unwrap_or_else(|| S::fresh(browser::now()));
        Timed { state, on_screen: false, actions: 0 }
    });
    let trouble = use_state_eq(|| load_trouble);

    use_effect_with(timed.actions, {
        let (keeper, timed, trouble) = (keeper.clone(), timed.clone(), trouble.clone());
        move |&actions| {
            let mut keeper = keeper.borrow_mut();
            if actions == 0 && keeper.seen.is_some() {
                return;
            }
            match keeper.news::<S>() {
                Some(theirs) => {
                    timed.dispatch((Change::Adopt(theirs), browser::now()));
                    trouble.set(Some(Trouble::Overtaken));
                }
                None => match keeper.save(storage::encode(S::VERSION, &timed.state)) {
                    Err(failure) => trouble.set(Some(failure)),
                    Ok(()) if *trouble == Some(Trouble::Unavailable) => trouble.set(None),
                    Ok(()) => {}
                },
            }
        }
    });

    let dispatcher = timed.dispatcher();
    use_effect_with((), move |()| {
        let watch = Slot::new(S::NAME).watch(move || {
            let news = keeper.borrow_mut().news();
            if let Some(theirs) = news {
                dispatcher.dispatch((Change::Adopt(theirs), browser::now()));
            }
        });
        || drop(watch)
    });

    Kept { timed, trouble }
}

/// Runs the game's stopwatch while the calling component is on screen.
///
/// The reading is stored every second, beside the save and not in it, so that an idle tab never
/// writes over another tab's move.
#[hook]
pub fn use_game_time<S: Keep>(kept: &Kept<S>, stopwatch: Stopwatch) {
    let dispatcher = kept.timed.dispatcher();
    use_effect_with((), move |()| {
        dispatcher.dispatch((Change::OnScreen(true), browser::now()));
        move || dispatcher.dispatch((Change::OnScreen(false), browser::now()))
    });
    use_effect_with(stopwatch, |&stopwatch| {
        let store = move || {
            let reading = storage::encode(READING_VERSION, &stopwatch.stopped(browser::now()));
            // The save itself reports storage that fails.
            let _ = reading_slot(&Slot::new(S::NAME)).write(&reading);
        };
        let guards = (
            Interval::new(1000, store),
            EventListener::new(&window(), "pagehide", move |_| store()),
        );
        move || {
            store();
            drop(guards);
        }
    });
}

const READING_VERSION: u32 = 1;

fn reading_slot(save: &Slot) -> Slot {
    save.beside("time")
}

#[derive(Clone, PartialEq)]
struct Timed<S> {
    state: S,
    on_screen: bool,
    /// Counts this tab's own actions, which are all that it has to save.
    actions: u32,
}

enum Change<S: Keep> {
    Act(S::Action),
    Adopt(S),
    OnScreen(bool),
}

impl<S: Keep> Reducible for Timed<S> {
    type Action = (Change<S>, Millis);

    fn reduce(self: Rc<Self>, (change, now): Self::Action) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        if let Some(stopwatch) = next.state.live_stopwatch() {
            *stopwatch = stopwatch.stopped(now);
        }
        match change {
            Change::Act(action) => {
                next.state.reduce(action, now);
                next.actions += 1;
            }
            Change::Adopt(theirs) => next.state = theirs,
            Change::OnScreen(on_screen) => next.on_screen = on_screen,
        }
        if let Some(stopwatch) = next.state.live_stopwatch().filter(|_| next.on_screen) {
            *stopwatch = stopwatch.running(now);
        }
        Rc::new(next)
    }
}

/// Writes over nothing that this tab has not read.
struct Keeper {
    slot: Slot,
    /// The save as this tab last read or wrote it.
    seen: Option<String>,
}

impl Keeper {
    fn new(name: &str) -> Self {
        Self { slot: Slot::new(name), seen: None }
    }

    fn load<S: Keep>(&mut self) -> Result<Option<S>, Trouble> {
        let Some(text) = self.slot.read() else { return Ok(None) };
        let mut state: S = storage::decode(S::VERSION, &text)?;
        self.seen = Some(text);
        if let Some((stopwatch, reading)) = state.live_stopwatch().zip(self.reading()) {
            stopwatch.catch_up(reading);
        }
        Ok(Some(state))
    }

    fn reading(&self) -> Option<Stopwatch> {
        storage::decode(READING_VERSION, &reading_slot(&self.slot).read()?).ok()
    }

    /// What another tab has saved meanwhile, if it can be read.
    fn news<S: Keep>(&mut self) -> Option<S> {
        if self.slot.read() == self.seen { None } else { self.load().ok()? }
    }

    fn save(&mut self, text: String) -> Result<(), Trouble> {
        if let Some(unreadable) = self.slot.read().filter(|found| Some(found) != self.seen.as_ref())
        {
            self.slot.set_aside(&unreadable)?;
        }
        self.slot.write(self.seen.insert(text))
    }
}
