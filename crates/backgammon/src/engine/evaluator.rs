use std::cell::OnceCell;

use super::bearoff::Bearoffs;
use super::net::Net;
use super::{Chances, inputs};
use crate::{Board, OFF, Win};

/// A weights file is this, then the contact net and the race net as little-endian `i16`.
const MAGIC: &[u8] = b"PBG1";
const STEPS_A_UNIT: f32 = 2048.0;

/// Judges a board without looking ahead.
pub struct Evaluator {
    /// By [`Phase`].
    pub nets: [Net; 2],
    bearoffs: OnceCell<Bearoffs>,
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

impl Evaluator {
    pub fn new(nets: [Net; 2]) -> Self {
        Self { nets, bearoffs: OnceCell::new() }
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, InvalidWeights> {
        let body = bytes.strip_prefix(MAGIC).filter(|body| body.len() == 4 * Net::WEIGHTS);
        let (stored, _) = body.ok_or(InvalidWeights)?.as_chunks();
        let mut nets = [Net::zeroed(), Net::zeroed()];
        for (weight, &stored) in nets.iter_mut().flat_map(Net::rows_mut).flatten().zip(stored) {
            *weight = f32::from(i16::from_le_bytes(stored)) / STEPS_A_UNIT;
        }
        Ok(Self::new(nets))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut nets = self.nets.clone();
        let weights = nets.iter_mut().flat_map(Net::rows_mut).flatten();
        let stored =
            weights.flat_map(|weight| ((*weight * STEPS_A_UNIT).round() as i16).to_le_bytes());
        MAGIC.iter().copied().chain(stored).collect()
    }

    /// The chances of the mover, who is about to roll.
    pub fn chances(&self, board: &Board) -> Chances {
        let (mover, opponent) = (board.mover(), board.opponent());
        if opponent.has_finished() {
            return Chances::certain(board.flipped().win_at_stake()).flipped();
        }
        let mut chances = Phase::of(board).map_or_else(Chances::default, |phase| {
            Chances::from_array(self.nets[phase as usize].evaluate(&inputs::encode(board)))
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
        let judged = plays.iter().map(|play| {
            let chances = self.chances(&play.flipped()).flipped();
            (worth(chances), play, chances)
        });
        judged.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, &play, chances)| (play, chances))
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
