//! The largest mistakes of a game.

use game::{Game, History, Seat};
use serde::{Deserialize, Serialize};

use super::Evaluator;
use super::advice::FULL_DEPTH;
use super::search::Search;
use crate::{Decision, Event, Session, Stage};

/// A smaller loss is within the engine's own doubt.
const NOTICEABLE: f32 = 0.03;
const MOST_LISTED: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// How many events came before it.
    pub ply: usize,
    pub seat: Seat,
    pub better: Decision,
    /// In equity.
    pub loss: f32,
}

impl Evaluator {
    /// The largest mistakes that `seats` made in the latest game, the worst first.
    pub fn mistakes(&self, history: &History<Session>, seats: &[Seat]) -> Vec<Mistake> {
        let (states, events) = (history.states(), history.played());
        let this_game = (0..events.len()).rev().take_while(|&ply| !states[ply].is_between_games());
        let mistake = |ply: usize| {
            let seat = states[ply].status().turn().filter(|seat| seats.contains(seat))?;
            // A quick look clears most decisions.
            self.second_guess(&states[ply], &events[ply], 1)
                .filter(|(_, loss)| *loss > NOTICEABLE / 2.0)?;
            let (better, loss) = self.second_guess(&states[ply], &events[ply], FULL_DEPTH)?;
            (loss > NOTICEABLE).then_some(Mistake { ply, seat, better, loss })
        };
        let mut mistakes: Vec<_> = this_game.filter_map(mistake).collect();
        mistakes.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        mistakes.truncate(MOST_LISTED);
        mistakes
    }

    /// The best alternative to `event`, and how much better it is.
    fn second_guess(&self, session: &Session, event: &Event, depth: u8) -> Option<(Decision, f32)> {
        let cube = || self.cube_advice(session, depth);
        match (session.stage(), event) {
            (Stage::Move(dice), Event::Play(play)) => {
                let (turn, search) = (session.turn()?, Search::new(self, *session.stakes()));
                let made = *turn.finished(play).ok()?.board();
                let best = self.ranked(session, dice, depth, &|| false).first()?.board;
                let equity = |board| search.candidate(session, board, depth).equity;
                let loss = if best == made { 0.0 } else { equity(best) - equity(made) };
                Some((Decision::Play(turn.reaching(&best)?.play()), loss))
            }
            (Stage::Roll, Event::Roll(_)) => {
                session.stakes().check_double(session.mover()).ok()?;
                Some((Decision::Double, cube().gain()?))
            }
            (_, Event::Double) => Some((Decision::Roll, -cube().gain()?)),
            (_, Event::Take) => Some((Decision::Drop, cube().double_taken? - 1.0)),
            (_, Event::Drop) => Some((Decision::Take, 1.0 - cube().double_taken?)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Play;
    use crate::engine::shipped;

    #[test]
    fn the_worst_mistake_comes_first_and_good_plays_are_left_out() {
        let history: History<Session> = serde_json::from_str(
            r#"{"setup":"money","undone":0,"events":[{"roll":31},{"play":[[13,9]]},{"roll":42},
            {"play":[[8,4],[6,4]]},"double","drop"]}"#,
        )
        .unwrap();
        let found = |seats: &[Seat]| -> Vec<_> {
            shipped()
                .mistakes(&history, seats)
                .into_iter()
                .map(|mistake| (mistake.ply, mistake.better))
                .collect()
        };
        let point = Decision::Play(Play(vec![(8, 5), (6, 5)]));
        assert_eq!(found(&Seat::BOTH), [(5, Decision::Take), (4, Decision::Roll), (1, point)]);
        assert_eq!(found(&[Seat::Second]), [(5, Decision::Take)]);
    }
}
