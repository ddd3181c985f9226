use game::{History, Record};
use protocol::Variant;
use reversi::Position;
use serde::{Deserialize, Serialize};
use worker::reversi::{BalancedOpening, ValueMoves};
use yew::prelude::*;

use super::cell::ValueLabel;
use super::commentary::Commentary;
use super::links::{review_button, tool_links};
use super::opener::use_game_opener;
use super::table::{ReversiTable, scene_with_values};
use crate::browser;
use crate::jobs::{use_answer, use_job};
use crate::storage::{Preferences, Store, Versioned, use_store};
use crate::table::{Action, Panel, use_table};
use crate::ui::switch;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Options {
    show_values: bool,
    random_opening: bool,
}

impl Versioned for Options {}

impl Preferences for Options {
    const NAME: &'static str = "reversi-options";
}

#[component]
pub fn ReversiPage() -> Html {
    let store = use_context::<ReversiTable>().expect("App provides the Reversi table");
    let table = use_table(store);
    let options = use_store::<Options>();
    let opener = use_game_opener();
    let (onnew, opening_failure) = use_new_game(&table, options.random_opening);

    let wants_values = options.show_values && table.actor().is_some();
    let values = use_job(wants_values.then(|| ValueMoves(*table.game().state())), 0);
    // To see every move's value is to be given a hint.
    let onhint = table.callback(|()| Action::UseHint);
    use_effect_with(values.answer().is_some() && !table.game().used_hints, move |&is_new| {
        is_new.then(|| onhint.emit(()));
    });

    let props = table.scene_props(table.hint.answer().and_then(|square| **square));
    let labels = values.answer().map(|moves| ValueLabel::of_each(moves)).unwrap_or_default();
    let opening = Commentary { history: &props.visible, names: &props.names }.opening();
    let failure = opening_failure.or_else(|| values.failure());
    let panel = Panel {
        onnew,
        variant: Some(Variant::Reversi),
        notices: html! { <>{opener.notice}{failure}</> },
        thinking: values.is_thinking(),
        top: review_button(&table).unwrap_or_default(),
        bottom: html! { <>{opening}{tool_links()}{switches(&options)}</> },
        how_to_play: how_to_play(),
        ..Panel::default()
    };
    table.page(scene_with_values(&props, labels), panel)
}

/// What `New game` does, and a notice if the worker could not supply an opening.
#[hook]
fn use_new_game(table: &ReversiTable, random_opening: bool) -> (Callback<()>, Option<Html>) {
    let seed = use_state(|| None);
    let onopening = Callback::from({
        let (table, seed) = (table.clone(), seed.setter());
        move |events| {
            seed.set(None);
            if let Ok(history) = History::replay(Record { setup: Position::START, events }) {
                table.dispatch(Action::begin(history));
            }
        }
    });
    // The board is cleared at once, and the opening arrives unless somebody has moved meanwhile.
    let job = seed.filter(|_| table.history().events().is_empty());
    let opening = use_answer(job.map(|seed| BalancedOpening { seed }), 0, onopening);
    let onnew = table.callback(move |()| {
        seed.set(random_opening.then(browser::random));
        Action::begin(History::new(Position::START))
    });
    (onnew, opening.failure())
}

fn switches(options: &Store<Options>) -> Html {
    let current = **options;
    let onvalues = options.callback(move |show_values| Options { show_values, ..current });
    let onopening = options.callback(move |random_opening| Options { random_opening, ..current });
    html! {
        <div class="card">
            {switch("Show the value of every move", current.show_values, onvalues)}
            if current.show_values {
                <p class="faint">{"The mover's final lead in discs. A framed whole number is exact."}</p>
            }
            {switch("Start from a random balanced opening", current.random_opening, onopening)}
        </div>
    }
}

fn how_to_play() -> Html {
    html! {
        <>
            <p>{"Place a disc so that a straight line of your opponent's discs lies between it and \
                another of yours. Every disc enclosed in this way turns to your colour. The dots \
                show where you can move."}</p>
            <p>{"A player with no move passes. When neither can move, the one with more discs \
                wins. Corners can never be turned, so they are worth fighting for."}</p>
            <p>{"With a keyboard: Tab to the board, move with the arrow keys, and press Enter."}</p>
        </>
    }
}
