//! What a table says of a game that has just ended.

use std::rc::Rc;

use backgammon::engine::Mistake;
use backgammon::{Decision, Session, Stage};
use game::{History, PerSeat, Seat};
use worker::backgammon::FindMistakes;
use yew::prelude::*;

use super::Commentary;
use crate::jobs::use_job;

/// The loser's costliest decision in words, if the loser is one of the `people`.
#[hook]
pub fn use_costliest(
    history: &Rc<History<Session>>,
    names: &PerSeat<String>,
    people: Vec<Seat>,
) -> Option<String> {
    let loser = match history.state().stage() {
        Stage::Finished(finish) => Some(finish.winner.other()).filter(|it| people.contains(it)),
        _ => None,
    };
    let job =
        use_job(loser.map(|seat| FindMistakes { history: history.clone(), seats: vec![seat] }), 0);
    let Mistake { ply, seat, better, .. } = job.answer()?.first()?;
    let made = Commentary { history, names }.entry(*ply).filter(|_| *better != Decision::Double);
    let made = made.map_or(t!(backgammon_no_double).to_owned(), |(_, made)| made);
    Some(t!(backgammon_costliest, player = names[*seat], made))
}
