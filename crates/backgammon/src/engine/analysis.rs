//! All that a review needs of one position: every choice with its value, and every roll's luck.

use game::{Game, PerSeat, Seat};
use serde::{Deserialize, Serialize};

use super::advice::{Candidate, FULL_DEPTH, best_first};
use super::search::Search;
use super::{Chances, CubeAdvice, Evaluator};
use crate::notation::{board_from_position_id, position_id};
use crate::{Board, Dice, Format, Session, Setup, Stage, Turn, UncheckedPosition};

/// Before each further roll of lookahead: how many plays go on, and within what equity of the best.
/// They are wider than a player's, since the play that was made should be among them.
const FILTERS: [(usize, f32); FULL_DEPTH as usize] = [(40, 0.6), (8, 0.14)];
/// A play that was looked into less never ranks above those that were looked into more.
const LEAST_GAP: f32 = 0.001;
/// A double that looks worse than this at one roll ahead is not looked into further.
const FAR_FROM_A_DOUBLE: f32 = -0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effort {
    /// One roll ahead.
    Quick,
    /// Two rolls ahead, wherever the decision is close.
    Full,
}

/// Equities count the cube, and are scaled so that a single game at its present value is 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// The first seat's chance of winning this game, with the best decision.
    pub game_chance: f32,
    /// The same for the match, in a match.
    pub match_chance: Option<f32>,
    pub choices: Choices,
    /// If a roll comes next: what each of the 36 gains its roller, against the mean of all.
    luck: Vec<f32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Choices {
    /// Every legal play, the best first.
    Plays(Vec<ValuedPlay>),
    Cube(CubeAdvice),
    /// An opening roll comes next.
    None,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ValuedPlay {
    /// The position ID after it. Unlike a list of moves, it is the same for each way there.
    board: String,
    pub equity: f32,
    pub win: f32,
    pub win_gammon: f32,
    /// How many rolls it was looked into.
    pub depth: u8,
}

/// The position whose analysis serves `session`, or None after a match. A double and its answer
/// share one, and so do the games of a money session, where the score changes nothing.
pub fn position_to_analyse(session: &Session) -> Option<Setup> {
    let mut position = UncheckedPosition::of(session);
    position.stakes = session.stakes_in_play();
    if matches!(position.stakes.format, Format::Money { .. }) {
        position.stakes.score = PerSeat::default();
    }
    match position.stage {
        Stage::Opening | Stage::Finished(_) => {
            Setup::at_score(position.stakes.format, position.stakes.score).ok()
        }
        Stage::Doubled => UncheckedPosition { stage: Stage::Roll, ..position }.check().ok(),
        Stage::Roll | Stage::Move(_) => position.check().ok(),
    }
}

impl ValuedPlay {
    /// The finished turn, in the `session` that was analysed.
    pub fn turn(&self, session: &Session) -> Option<Turn> {
        session.turn()?.reaching(&board_from_position_id(&self.board).ok()?)
    }
}

impl Analysis {
    pub fn plays(&self) -> &[ValuedPlay] {
        if let Choices::Plays(plays) = &self.choices { plays } else { &[] }
    }

    /// Where the play that leads to `board` stands in [`plays`](Self::plays).
    pub fn rank_of(&self, board: &Board) -> Option<usize> {
        let id = position_id(board);
        self.plays().iter().position(|play| play.board == id)
    }

    pub fn luck_of(&self, dice: Dice) -> f32 {
        self.luck.get(index(dice)).copied().unwrap_or_default()
    }
}

impl Evaluator {
    pub fn analyse(&self, position: &Setup, effort: Effort) -> Analysis {
        let session = Session::start(position);
        let (search, mover) = (Search::new(self, *session.stakes()), session.mover());
        let depth = if effort == Effort::Full { FULL_DEPTH } else { 1 };
        let (win, equity, choices, luck) = match session.stage() {
            Stage::Move(dice) => {
                let plays = search.valued_plays(&session, dice, depth);
                let (win, equity) = plays.first().map_or((0.5, 0.0), |it| (it.win, it.equity));
                (win, equity, Choices::Plays(plays), Vec::new())
            }
            Stage::Roll | Stage::Doubled => {
                let advice = Some(self.cube_advice(&session, 1))
                    .filter(|quick| depth == 1 || quick.is_far_from_a_double())
                    .unwrap_or_else(|| self.cube_advice(&session, depth));
                let equity = advice.no_double + advice.gain().unwrap_or(0.0).max(0.0);
                (advice.chances.win, equity, Choices::Cube(advice), search.luck(&session))
            }
            Stage::Opening | Stage::Finished(_) => {
                let (equity, luck) = search.opening_luck(&session);
                (0.5, equity, Choices::None, luck)
            }
        };
        let first_seats = |chance: f32| if mover == Seat::First { chance } else { 1.0 - chance };
        let match_chance = search.worth.match_chance(mover, equity).map(first_seats);
        Analysis { game_chance: first_seats(win), match_chance, choices, luck }
    }
}

impl CubeAdvice {
    /// A double that is too good is never far, since the answer to it must be judged too.
    fn is_far_from_a_double(&self) -> bool {
        self.gain().is_none_or(|gain| gain < FAR_FROM_A_DOUBLE && self.should_take())
    }
}

impl Search<'_> {
    fn valued_plays(&self, session: &Session, dice: Dice, depth: u8) -> Vec<ValuedPlay> {
        let plays = session.board().plays(dice).into_iter();
        let mut leading = best_first(plays.map(|play| self.candidate(session, play, 0)).collect());
        let (mut behind, mut reached) = (Vec::<ValuedPlay>::new(), 0);
        for (depth, &(most, margin)) in (1..=depth).zip(&FILTERS) {
            let is_close = |play: &&Candidate| play.equity >= leading[0].equity - margin;
            let close = leading.iter().take(most).take_while(is_close).count();
            if close < 2 && depth > 1 {
                break;
            }
            let deeper = leading[..close].iter().map(|it| self.candidate(session, it.board, depth));
            let deeper = best_first(deeper.collect());
            // Looking further moves all of a roll's equities much alike, so the rest move along.
            let sum = |plays: &[Candidate]| plays.iter().map(|play| play.equity).sum::<f32>();
            let shift = (sum(&deeper) - sum(&leading[..close])) / close as f32;
            behind.extend(leading[close..].iter().map(|play| valued(play, reached)));
            for play in &mut behind {
                play.equity = (play.equity + shift).min(deeper[0].equity - LEAST_GAP);
            }
            (leading, reached) = (deeper, depth);
        }
        let mut plays: Vec<_> =
            leading.iter().map(|play| valued(play, reached)).chain(behind).collect();
        if let [_best, rest @ ..] = &mut plays[..] {
            rest.sort_by(|one, other| other.equity.total_cmp(&one.equity));
        }
        plays
    }

    fn equity_after(&self, seat: Seat, session: &Session, dice: Dice) -> f32 {
        let outlook = self.rolled(seat, session.board(), dice, &[session.stakes().cube], 1);
        self.worth.equity(seat, outlook.worths[0])
    }

    fn luck(&self, session: &Session) -> Vec<f32> {
        let mut equities = [0.0; 36];
        for (dice, _) in Dice::all() {
            let equity = self.equity_after(session.mover(), session, dice);
            (equities[index(dice)], equities[index(dice.swapped())]) = (equity, equity);
        }
        let mean = equities.iter().sum::<f32>() / 36.0;
        equities.iter().map(|equity| equity - mean).collect()
    }

    /// The first seat's equity before an opening roll, and each roll's luck for its starter.
    fn opening_luck(&self, session: &Session) -> (f32, Vec<f32>) {
        let rolls = Dice::all().map(|(dice, _)| dice).filter(|dice| !dice.is_double());
        let equities = |dice| (dice, Seat::BOTH.map(|seat| self.equity_after(seat, session, dice)));
        let rolls: Vec<_> = rolls.map(equities).collect();
        let mean = rolls.iter().map(|(_, [first, second])| first - second).sum::<f32>() / 30.0;
        let mut luck = vec![0.0; 36];
        for (dice, [first, second]) in rolls {
            (luck[index(dice)], luck[index(dice.swapped())]) = (first - mean, second + mean);
        }
        (mean, luck)
    }
}

fn valued(&Candidate { board, chances, equity }: &Candidate, depth: u8) -> ValuedPlay {
    let Chances { win, win_gammon, .. } = chances;
    ValuedPlay { board: position_id(&board), equity, win, win_gammon, depth }
}

fn index(dice: Dice) -> usize {
    let [first, second] = dice.faces();
    usize::from(6 * (first - 1) + second - 1)
}
