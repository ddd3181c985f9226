use game::Seat;
use protocol::Variant;
use tictactoe::{Position, Setup};
use yew::prelude::*;

use super::sizes::Sizes;
use crate::storage::use_store;
use crate::table::{Action, Panel, Table, TableGame, count_groups, use_table};
use crate::ui::{button, use_async};

#[component]
pub fn TicTacToePage() -> Html {
    let store = use_store::<Table<Position>>();
    let table = use_table(store);
    let (setup, start) = (*table.history().setup(), table.tally_start);
    // Counted again whenever a game has reached the library.
    let groups =
        use_async((start, table.unfiled().len()), move || count_groups::<Position>(start.since));
    let groups = groups.as_deref().and_then(|groups| groups.as_deref().ok()).unwrap_or_default();
    let (tally, apart) = start.tally(groups, table.game().opponent);

    let mut scene =
        Position::scene(&table.scene_props(table.hint.answer().and_then(|cell| **cell)));
    for seat in Seat::BOTH {
        (scene.scores[seat].points, scene.scores[seat].note) = (tally.wins[seat], "won".into());
    }
    scene.between = html! { <small>{tally.draws}{" drawn"}</small> };

    // Only a game that was begun uses up a side's first move.
    let first = if table.history().ply() == 0 { setup.first() } else { setup.first().other() };
    let onsetup = table.onsetup().reform(move |setup: Setup| setup.with_first(first));
    let panel = Panel {
        onnew: onsetup.reform(move |()| setup),
        variant: Some(Variant::TicTacToe { size: setup.size(), line: setup.line() }),
        top: html! {
            if apart > 0 {
                <p class="faint aside">{format!("Counted apart, for hints, undo or a change of players: {apart}.")}</p>
            }
        },
        settings: html! { <Sizes {setup} onchange={onsetup} /> },
        players: button("Clear the tally", "", Some(table.callback(|()| Action::ClearTally))),
        how_to_play: html! {
            <p>{"Take turns to mark an empty square. The first to make a line of the set length, \
                across, down or diagonally, wins; a longer line counts too. A full board without \
                one is a draw. The first move changes sides with each game."}</p>
        },
        ..Panel::default()
    };
    table.page(scene, panel)
}
