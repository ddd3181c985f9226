use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::Evaluator;
use super::advice::FULL_DEPTH;
use crate::{BAR, Board, Decision, Dice, OFF, Session, Stage};

/// The most equity by which the casual level misjudges a play.
const CASUAL_NOISE: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// Simple priorities, and the pip count for the cube.
    Beginner,
    /// The net, misjudging.
    Casual,
    /// The net.
    Strong,
    /// The net, two rolls ahead.
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Casual, Self::Strong, Self::Expert];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "Beginner",
            Self::Casual => "Casual",
            Self::Strong => "Strong",
            Self::Expert => "Expert",
        }
    }

    /// What the seat on turn does. It never resigns. Once `hurry` says so, it looks no further.
    pub fn decide(
        self,
        evaluator: &Evaluator,
        session: &Session,
        rng: &mut Rng,
        hurry: &dyn Fn() -> bool,
    ) -> Decision {
        if let Some(win) = session.resignation() {
            return if evaluator.is_enough(session, win) {
                Decision::Accept
            } else {
                Decision::Refuse
            };
        }
        let advice =
            || evaluator.cube_advice(session, if self == Self::Expert { FULL_DEPTH } else { 1 });
        let board = session.board();
        let lead = board.opponent().pips() as f32 / board.mover().pips() as f32;
        match session.stage() {
            Stage::Roll if session.stakes().check_double(session.mover()).is_ok() => {
                let doubles =
                    if self == Self::Beginner { lead > 1.25 } else { advice().should_double() };
                if doubles { Decision::Double } else { Decision::Roll }
            }
            Stage::Doubled => {
                let takes =
                    if self == Self::Beginner { lead < 1.35 } else { advice().should_take() };
                if takes { Decision::Take } else { Decision::Drop }
            }
            Stage::Move(dice) => {
                let goal = self.choose(evaluator, session, dice, rng, hurry);
                let turn = session.turn().zip(goal).and_then(|(turn, goal)| turn.reaching(&goal));
                Decision::Play(turn.map(|turn| turn.play()).unwrap_or_default())
            }
            Stage::Opening | Stage::Roll | Stage::Finished(_) => Decision::Roll,
        }
    }

    fn choose(
        self,
        evaluator: &Evaluator,
        session: &Session,
        dice: Dice,
        rng: &mut Rng,
        hurry: &dyn Fn() -> bool,
    ) -> Option<Board> {
        let ranked = |depth| evaluator.ranked(session, dice, depth, hurry).into_iter();
        let scored: Vec<(f32, Board)> = match self {
            Self::Beginner => {
                let plays = session.board().plays(dice).into_iter();
                plays.map(|play| (priorities(&play) + 2.0 * rng.f32(), play)).collect()
            }
            Self::Casual => {
                ranked(0).map(|play| (play.equity + CASUAL_NOISE * rng.f32(), play.board)).collect()
            }
            Self::Strong => return ranked(0).next().map(|play| play.board),
            Self::Expert => return ranked(FULL_DEPTH).next().map(|play| play.board),
        };
        scored.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, play)| play)
    }
}

/// Entering is forced by the rules. Then: bear off, hit, make points, leave no blots, get home.
fn priorities(play: &Board) -> f32 {
    let own = play.mover();
    let outside: u8 = (7..=BAR).map(|place| own[place] * ((place - 1) / 6)).sum();
    let mut merit = 30.0 * f32::from(own[OFF]) + 12.0 * f32::from(play.opponent()[BAR]);
    if play.has_contact() {
        let blots = (own.occupied() & !own.held()).count_ones();
        merit += 4.0 * own.held().count_ones() as f32 - blots as f32 - 0.5 * f32::from(outside);
    } else {
        merit -= 3.0 * f32::from(outside);
    }
    merit
}

#[cfg(test)]
mod tests {
    use game::{Game, PerSeat, Seat};

    use super::*;
    use crate::engine::{position, shipped};
    use crate::{Event, Setup, Win};

    #[test]
    fn each_level_beats_the_one_below() {
        let (evaluator, mut rng) = (shipped(), Rng::with_seed(1));
        for levels in [
            PerSeat::new(Level::Casual, Level::Beginner),
            PerSeat::new(Level::Strong, Level::Casual),
        ] {
            let mut wins = 0;
            for _ in 0..200 {
                let mut session = Session::start(&Setup::match_to(1).unwrap());
                while let Some(seat) = session.status().turn() {
                    let decision = levels[seat].decide(&evaluator, &session, &mut rng, &|| false);
                    session =
                        session.after(&session.event(seat, decision, &mut rng).unwrap()).unwrap();
                }
                wins += u32::from(session.stakes().match_winner() == Some(Seat::First));
            }
            assert!(wins > 110, "{levels:?}: {wins} of 200");
        }
    }

    #[test]
    fn a_resignation_is_accepted_only_if_it_is_enough() {
        let evaluator = shipped();
        let sure_gammon = position("XGID=------------O-----------b-:0:0:1:00:0:0:0:0:10");
        let answer = |win| {
            let offered = sure_gammon.after(&Event::Resign(win)).unwrap();
            Level::Beginner.decide(&evaluator, &offered, &mut Rng::with_seed(1), &|| false)
        };
        assert_eq!([Win::Single, Win::Gammon].map(answer), [Decision::Refuse, Decision::Accept]);
    }

    #[test]
    fn the_expert_in_a_hurry_still_plays_well() {
        let session = position("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10");
        let decision = Level::Expert.decide(&shipped(), &session, &mut Rng::with_seed(1), &|| true);
        assert_eq!(decision, Decision::Play(crate::Play(vec![(8, 5), (6, 5)])));
    }
}
