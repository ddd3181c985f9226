//! The largest mistakes of a game.

use game::{Game, History, Seat};
use serde::{Deserialize, Serialize};

use super::{Effort, Evaluator, position_to_analyse};
use crate::{Decision, Session};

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
            let position = position_to_analyse(&states[ply])?;
            let better_than_played = |effort, least: f32| {
                let analysis = self.analyse(&position, effort);
                let loss = analysis.assess(&states[ply], &events[ply])?.loss;
                (loss > least).then(|| Some((analysis.best(&states[ply])?, loss)))?
            };
            // A quick look clears most decisions.
            better_than_played(Effort::Quick, NOTICEABLE / 2.0)?;
            let (better, loss) = better_than_played(Effort::Full, NOTICEABLE)?;
            Some(Mistake { ply, seat, better, loss })
        };
        let mut mistakes: Vec<_> = this_game.filter_map(mistake).collect();
        mistakes.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        mistakes.truncate(MOST_LISTED);
        mistakes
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
