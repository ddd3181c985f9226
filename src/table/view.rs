use game::{PerSeat, Seat, Status};
use yew::prelude::*;

use super::{Action, Computer, Table, TableGame};
use crate::kept::Kept;
use crate::ui::sound::{self, Sound};
use crate::ui::{Controls, choice, segments, use_change};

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

/// Chooses between two people and the computer, and the computer's level and side.
pub fn opponent_picker<Level: Copy + PartialEq + 'static>(
    current: Option<Computer<Level>>,
    sides: PerSeat<&'static str>,
    levels: impl IntoIterator<Item = (Level, String)>,
    usual_level: Level,
    onchange: Callback<Option<Computer<Level>>>,
) -> Html {
    let computer = current.unwrap_or(Computer { seat: Seat::Second, level: usual_level });
    let opponents = [(None, "Two players".to_owned()), (Some(computer), "Computer".to_owned())];
    let seats = Seat::BOTH.map(|seat| (seat.other(), sides[seat].to_owned()));
    let onlevel = onchange.reform(move |level| Some(Computer { level, ..computer }));
    let onseat = onchange.reform(move |seat| Some(Computer { seat, ..computer }));
    html! {
        <div class="card fields">
            {segments("Opponent", opponents, &current, onchange)}
            if current.is_some() {
                {choice("Level", levels, &computer.level, onlevel)}
                {choice("You play", seats, &computer.seat, onseat)}
            }
        </div>
    }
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
