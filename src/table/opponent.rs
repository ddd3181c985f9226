use game::{PerSeat, Seat};
use worker::Purpose;
use yew::prelude::*;

use super::{Action, Computer, Table, TableGame};
use crate::kept::Kept;
use crate::thought::{use_answer, use_thought};
use crate::ui::{choice, segments};

/// An instant reply could not be told from the move that it answers.
const REPLY_PACE_MS: u32 = 600;
/// Leaves time to read that one has had to pass.
const PASS_PACE_MS: u32 = 1500;

/// What a page shows of the computer's work.
pub struct Assistance<Event> {
    pub thinking: bool,
    pub hint: Option<Event>,
    pub onhint: Callback<()>,
    /// Says that the worker failed, if it did.
    pub notice: Option<Html>,
}

/// Lets the computer play its turns, and give hints on a person's.
#[hook]
pub fn use_computer<G: TableGame>(table: &Kept<Table<G>>) -> Assistance<G::Event> {
    let (history, state) = (table.history(), table.history().state());

    let seed = table.seed();
    let job = table
        .computer_to_move()
        .map(|Computer { level, .. }| G::choose(history, Purpose::Play { level, seed }));
    let moves_again = history.previous().is_some_and(|before| before.status() == state.status());
    let onreply = Callback::from({
        let (table, state) = (table.clone(), state.clone());
        move |event: Option<G::Event>| {
            if let Some(event) = event {
                table.dispatch(Action::Reply(state.clone(), event));
            }
        }
    });
    let reply = use_answer(job, if moves_again { PASS_PACE_MS } else { REPLY_PACE_MS }, onreply);

    let here = (seed, state.clone());
    let asked_at = use_state(|| None);
    let wanted = table.person_to_move() && asked_at.as_ref() == Some(&here);
    let hint = use_thought(wanted.then(|| G::choose(history, Purpose::Hint)), 0);

    Assistance {
        thinking: reply.is_thinking() || hint.is_thinking(),
        hint: hint.answer().and_then(|event| Option::clone(event)),
        onhint: Callback::from(move |()| asked_at.set(Some(here.clone()))),
        notice: reply.failure().or_else(|| hint.failure()),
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
