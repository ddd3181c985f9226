use game::Status;
use yew::prelude::*;

use super::{Action, Table, TableGame};
use crate::kept::Kept;
use crate::ui::sound::{self, Sound};
use crate::ui::{Controls, PlayerNames, use_change};

#[derive(PartialEq, Properties)]
pub struct TableControlsProps<G: TableGame> {
    pub table: Kept<Table<G>>,
    pub onnew: Callback<()>,
    pub onhint: Callback<()>,
}

#[component]
pub fn TableControls<G: TableGame>(props: &TableControlsProps<G>) -> Html {
    let table = &props.table;
    html! {
        <Controls
            over={table.history().status().is_over()}
            onnew={&props.onnew}
            onundo={table.undo_target().map(|_| table.callback(|()| Action::Undo))}
            onredo={table.redo_target().map(|_| table.callback(|()| Action::Redo))}
            onhint={table.person_to_move().then(|| props.onhint.clone())}
            onrestore={table.can_restore().then(|| table.callback(|()| Action::Restore))}
        />
    }
}

pub fn player_names<G: TableGame>(table: &Kept<Table<G>>) -> Html {
    let onrename = table.callback(|(seat, name)| Action::Rename(seat, name));
    html! { <PlayerNames sides={G::SIDES} names={table.typed_names().clone()} {onrename} /> }
}

/// Sounds a move whenever `ply` grows, and the end of the game.
#[hook]
pub fn use_move_sounds(ply: usize, status: Status) {
    use_change((ply, status), |&(ply_before, before), &(ply, status)| match status {
        _ if ply <= ply_before => {}
        Status::Over(_) => sound::play(Sound::End),
        _ if ply == ply_before + 1 && status == before => sound::play(Sound::Pass),
        Status::Turn(_) => sound::play(Sound::Place),
    });
}
