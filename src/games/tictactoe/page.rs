use game::Seat;

use tictactoe::{Position, Setup, X};
use yew::prelude::*;

use super::sizes::Sizes;
use crate::storage::use_store;
use crate::table::{Action, Panel, Table, TableGame, count_groups, use_table};
use crate::ui::{CLOSES, button, use_async};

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
        (scene.scores[seat].points, scene.scores[seat].note) =
            (tally.wins[seat], t!(tictactoe_won).into());
    }
    scene.between = html! { <small>{t!(tictactoe_drawn, draws = tally.draws)}</small> };

    // Only a game that was begun uses up a side's first move.
    let first = match table.history().ply() {
        _ if table.chosen_opponent().is_link() => X,
        0 => setup.first(),
        _ => setup.first().other(),
    };
    let onsetup = table.onsetup().reform(move |setup: Setup| setup.with_first(first));
    let panel = Panel {
        onnew: onsetup.reform(move |()| setup),

        top: html! {
            if apart > 0 {
                <p class="faint aside">{t!(tictactoe_counted_apart, apart)}</p>
            }
        },
        settings: html! { <Sizes {setup} onchange={onsetup} /> },
        menu: button(
            t!(clear_the_tally),
            ["entry", CLOSES],
            Some(table.callback(|()| Action::ClearTally)),
        ),
        how_to_play: html! {
            <p>{t!(tictactoe_rules)}</p>
        },
        ..Panel::default()
    };
    table.page(scene, panel)
}
