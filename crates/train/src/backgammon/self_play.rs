//! One game without a cube, and the target that it gives each of its positions.

use backgammon::engine::{Chances, Evaluator, Phase};
use backgammon::{Board, Dice};
use fastrand::Rng;

use super::learner::Sample;
use super::starts::start;

/// How often the better of two random plays is made, to show the nets what people will show them.
const EXPLORATION: f32 = 0.06;
/// Where both sides are stuck for longer, the position's own value ends the game.
const MOST_TURNS: usize = 400;

#[derive(Clone, Copy, clap::Args)]
pub struct Targets {
    /// Average each target over all 21 rolls, which takes the luck out of it
    #[arg(long)]
    pub look_ahead: bool,
    /// The λ of TD(λ): how much of a target comes from beyond the next position
    #[arg(long, default_value_t = 0.7)]
    lambda: f32,
}

#[derive(Default)]
pub struct Samples {
    pub judged: Vec<(Phase, Sample)>,
    /// Good plays and random ones, with the other nets' judgement.
    pub for_screen: Vec<Sample>,
}

struct Step {
    phase: Phase,
    board: Board,
    /// The mover's chances after the best play: of the roll that came, or averaged over all.
    expected: Chances,
    /// Those after the play that was made, if it was the best.
    reached: Option<Chances>,
}

pub fn self_play(evaluator: &Evaluator, targets: Targets, rng: &mut Rng) -> Samples {
    let (mut samples, mut steps, mut board) = (Samples::default(), Vec::new(), start(rng));
    while let Some(phase) = Phase::of(&board).filter(|_| steps.len() < MOST_TURNS) {
        let dice = Dice::roll(rng);
        let plays = plays(&board, dice);
        let (best, chances) = best_of(evaluator, &plays);
        let mut expected = chances;
        if targets.look_ahead {
            expected = Dice::all().fold(Chances::default(), |mean, (dice, share)| {
                mean.plus(share, best_of(evaluator, &self::plays(&board, dice)).1)
            });
        }
        let random: [Board; 2] = std::array::from_fn(|_| plays[rng.usize(..plays.len())]);
        if phase == Phase::Contact {
            let boards = [best, random[0], random[1]].map(|play| play.flipped());
            samples
                .for_screen
                .extend(boards.map(|board| Sample { board, target: evaluator.chances(&board) }));
        }
        let played = if rng.f32() < EXPLORATION { best_of(evaluator, &random).0 } else { best };
        steps.push(Step { phase, board, expected, reached: (played == best).then_some(chances) });
        board = played.flipped();
    }
    // A target is what was expected, and part of what the next position turned out to be off by.
    let mut later = evaluator.chances(&board);
    for Step { phase, board, expected, reached } in steps.into_iter().rev() {
        let off_by = reached.map_or_else(Chances::default, |it| later.flipped().plus(-1.0, it));
        later = expected.plus(targets.lambda, off_by);
        let target = Chances::from_array(later.to_array().map(|chance| chance.clamp(0.0, 1.0)));
        samples.judged.push((phase, Sample { board, target }));
    }
    samples
}

/// With the board as it is for a roll that cannot be played.
fn plays(board: &Board, dice: Dice) -> Vec<Board> {
    let plays = board.plays(dice);
    if plays.is_empty() { vec![*board] } else { plays }
}

fn best_of(evaluator: &Evaluator, plays: &[Board]) -> (Board, Chances) {
    evaluator.best(plays, Chances::equity).expect("there is a play, and the nets give numbers")
}
