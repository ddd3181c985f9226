use std::cell::{OnceCell, RefCell};

use super::bearoff::Bearoffs;
use super::net::{Net, Term};
use super::{Chances, inputs};
use crate::{Board, OFF, Win};

/// A weights file is this, then each of the [`Nets`] as little-endian `i16`.
const MAGIC: &[u8] = b"PBG2";
const STEPS_A_UNIT: f32 = 2048.0;
/// Of a roll's plays, this many get past the screen at most, and only within this equity of its best.
const SCREENED_PLAYS: usize = 4;
const SCREEN_MARGIN: f32 = 0.1;

#[derive(Clone)]
pub struct Nets {
    pub contact: Net<512, 128>,
    pub race: Net<128, 32>,
    /// Sees only the checkers, and picks the plays that are worth the contact net's time.
    pub screen: Net<64, 32>,
}

/// Judges a board without looking ahead.
pub struct Evaluator {
    pub nets: Nets,
    bearoffs: OnceCell<Bearoffs>,
    /// Spares each evaluation an allocation.
    terms: RefCell<Vec<Term>>,
}

/// Which net judges a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Contact,
    Race,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("these are not the backgammon weights of this version")]
pub struct InvalidWeights;

impl Phase {
    /// None where the chances are known without a net.
    pub fn of(board: &Board) -> Option<Self> {
        let sides = [board.mover(), board.opponent()];
        if board.has_contact() {
            return Some(Self::Contact);
        }
        let known = sides.iter().any(|side| side.has_finished())
            || sides.iter().all(|side| side.is_home() && side[OFF] > 0);
        (!known).then_some(Self::Race)
    }
}

impl Nets {
    pub fn zeroed() -> Self {
        Self { contact: Net::zeroed(), race: Net::zeroed(), screen: Net::zeroed() }
    }

    pub fn weights_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.contact.weights_mut().chain(self.race.weights_mut()).chain(self.screen.weights_mut())
    }
}

impl Evaluator {
    pub fn new(nets: Nets) -> Self {
        Self { nets, bearoffs: OnceCell::new(), terms: RefCell::default() }
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, InvalidWeights> {
        let mut nets = Nets::zeroed();
        let length = 2 * nets.weights_mut().count();
        let body = bytes.strip_prefix(MAGIC).filter(|body| body.len() == length);
        for (weight, &stored) in nets.weights_mut().zip(body.ok_or(InvalidWeights)?.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(stored)) / STEPS_A_UNIT;
        }
        Ok(Self::new(nets))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut nets = self.nets.clone();
        let steps = nets.weights_mut().map(|weight| (*weight * STEPS_A_UNIT).round() as i16);
        MAGIC.iter().copied().chain(steps.flat_map(i16::to_le_bytes)).collect()
    }

    /// The chances of the mover, who is about to roll.
    pub fn chances(&self, board: &Board) -> Chances {
        let (mover, opponent) = (board.mover(), board.opponent());
        if opponent.has_finished() {
            return Chances::certain(board.flipped().win_at_stake()).flipped();
        }
        let mut chances = Phase::of(board).map_or_else(Chances::default, |phase| {
            let terms = &mut self.terms.borrow_mut();
            inputs::all(board, terms);
            Chances::from_array(match phase {
                Phase::Contact => self.nets.contact.evaluate(terms),
                Phase::Race => self.nets.race.evaluate(terms),
            })
        });
        if mover.is_home() && opponent.is_home() {
            chances.win = self.bearoffs.get_or_init(Bearoffs::compute).win_chance(mover, opponent);
        }
        possible(possible(chances, board).flipped(), &board.flipped()).flipped()
    }

    /// The best of `plays` by `worth`, with the chances of the side that made it.
    pub fn best(
        &self,
        plays: &[Board],
        worth: impl Fn(Chances) -> f32,
    ) -> Option<(Board, Chances)> {
        let judged = |play: &Board| {
            let chances = self.chances(&play.flipped()).flipped();
            (worth(chances), *play, chances)
        };
        let better = |one: &(f32, _, _), other: &(f32, _, _)| one.0.total_cmp(&other.0);
        let best = if plays.len() > 2 && plays.iter().any(Board::has_contact) {
            self.screened(plays, &worth).map(judged).max_by(better)
        } else {
            plays.iter().map(judged).max_by(better)
        };
        best.map(|(_, play, chances)| (play, chances))
    }

    fn screened<'a>(
        &self,
        plays: &'a [Board],
        worth: impl Fn(Chances) -> f32,
    ) -> impl Iterator<Item = &'a Board> {
        let terms = &mut self.terms.borrow_mut();
        let mut leaders = [(f32::MIN, f32::MIN, &plays[0]); SCREENED_PLAYS];
        for play in plays {
            inputs::checkers(&play.flipped(), terms);
            let chances = Chances::from_array(self.nets.screen.evaluate(terms)).flipped();
            let entry = (worth(chances), chances.equity(), play);
            if let Some(rank) = leaders.iter().position(|leader| entry.0 > leader.0) {
                leaders.copy_within(rank..SCREENED_PLAYS - 1, rank + 1);
                leaders[rank] = entry;
            }
        }
        let least = leaders[0].1 - SCREEN_MARGIN;
        leaders.into_iter().filter(move |leader| leader.1 >= least).map(|leader| leader.2)
    }
}

/// Rules out the wins that the mover can no longer get.
fn possible(mut chances: Chances, board: &Board) -> Chances {
    let most = match board.win_at_stake() {
        Win::Gammon if board.has_contact() => Win::Backgammon,
        win => win,
    };
    let limit = Chances::certain(most);
    chances.win_gammon = chances.win_gammon.min(chances.win).min(limit.win_gammon);
    chances.win_backgammon =
        chances.win_backgammon.min(chances.win_gammon).min(limit.win_backgammon);
    chances
}
