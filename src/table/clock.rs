//! The game's time, and the countdown of a turn.

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use gloo_utils::{document, window};
use yew::prelude::*;

use super::{Action, Table, TableGame};
use crate::browser::{self, Millis};
use crate::stopwatch::{Reading, Stopwatch};
use crate::storage::{self, Slot, Store, Stored, Versioned};
use crate::ui::{Timer, countdown, use_now, use_open_sheets};

/// Runs the game's stopwatch while the calling component is in view.
#[hook]
pub fn use_clock<G: TableGame>(table: &Store<Table<G>>) {
    let (name, version) = (Table::<G>::NAME, Table::<G>::VERSION);
    let (onreading, onshow) = (table.callback(Action::CatchUp), table.callback(Action::Show));
    use_effect_with(table.game().id, move |_| stored_readings(name, version, &onreading));
    use_visibility(onshow);
    use_open_sheets(table.callback(Action::Pause));
    use_stored_reading(reading_slot(name, version), table.game().id, table.game().stopwatch);
}

fn reading_slot(name: &str, version: u32) -> Slot {
    Slot::new(name, version).beside("time")
}

fn stored_readings(name: &str, version: u32, onreading: &Callback<Reading>) {
    let texts = (1..=version).filter_map(|version| reading_slot(name, version).read());
    texts
        .filter_map(|text| storage::decode(&text).ok())
        .for_each(|reading| onreading.emit(reading));
}

/// Tells `onshow` whether the calling component can be seen.
#[hook]
fn use_visibility(onshow: Callback<bool>) {
    use_effect_with((), move |()| {
        let tell = onshow.reform(|()| !document().hidden());
        tell.emit(());
        let listener = EventListener::new(&document(), "visibilitychange", move |_| tell.emit(()));
        move || {
            drop(listener);
            onshow.emit(false);
        }
    });
}

/// Stores the time every second. It goes beside the save and not in it, so that an idle tab never
/// writes over another tab's move.
#[hook]
fn use_stored_reading(slot: Slot, game: u64, stopwatch: Stopwatch) {
    use_effect_with((game, stopwatch), move |_| {
        let store = move || {
            let reading = Reading { game, elapsed: stopwatch.read(browser::now()) };
            // The save itself reports storage that fails.
            let _ = stopwatch.is_running().then(|| slot.write(&storage::encode(&reading)));
        };
        let (every_second, on_leaving) = (store.clone(), store.clone());
        let guards = (
            Interval::new(1000, every_second),
            EventListener::new(&window(), "pagehide", move |_| on_leaving()),
        );
        move || {
            store();
            drop(guards);
        }
    });
}

/// The countdown while one runs, and otherwise the game's time.
pub fn clock<G: TableGame>(table: &Store<Table<G>>) -> Html {
    let stopwatch = table.game().stopwatch;
    match table.deadline() {
        Some(deadline) => {
            let onexpire = table.callback(move |()| Action::Expire(deadline));
            html! { <TurnClock {stopwatch} {deadline} {onexpire} /> }
        }
        // Between two countdowns, the game's time would be mistaken for one.
        None if table.has_countdown() && table.game().state().countdown().is_some() => {
            Html::default()
        }
        None => html! { <Timer {stopwatch} /> },
    }
}

#[derive(PartialEq, Properties)]
struct TurnClockProps {
    stopwatch: Stopwatch,
    /// The reading of the stopwatch at which the turn passes.
    deadline: Millis,
    onexpire: Callback<()>,
}

#[component]
fn TurnClock(TurnClockProps { stopwatch, deadline, onexpire }: &TurnClockProps) -> Html {
    let left = deadline.saturating_sub(stopwatch.read(use_now()));
    let onexpire = onexpire.clone();
    use_effect_with((left == 0, *deadline), move |&(expired, _)| {
        if expired {
            onexpire.emit(());
        }
    });
    countdown(left)
}
