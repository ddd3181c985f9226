//! The computer player at each strength.

use std::time::Duration;

use fastrand::Rng;
use game::Game;
use gomoku::{Event, Phase, Position};
use serde::{Deserialize, Serialize};

use crate::{Board, Clock, Engine, Limits, Point, Threat, score};

/// The most that any level thinks. With the worker's start it stays under 1.5 s.
const LONGEST_THOUGHT: Duration = Duration::from_millis(1000);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Beginner,
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
    Master,
}

struct Skill {
    /// Of a search. Without one, a move is drawn by the net's odds.
    nodes: Option<u64>,
    /// How level the odds are made for a move that is drawn.
    temperature: f32,
    /// How often it answers an open three, and takes the open four that it is offered.
    care: f32,
}

impl Level {
    /// The weakest first.
    pub const ALL: [Self; 6] =
        [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master];

    const fn skill(self) -> Skill {
        let (nodes, temperature, care) = match self {
            Self::Beginner => (None, 3.0, 0.6),
            Self::Easy => (None, 1.9, 0.9),
            Self::Medium => (None, 0.8, 1.0),
            Self::Hard => (Some(100), 0.7, 1.0),
            Self::Expert => (Some(3000), 0.5, 1.0),
            Self::Master => (Some(u64::MAX), 0.3, 1.0),
        };
        Skill { nodes, temperature, care }
    }

    /// Every level weighs a Swap2 opening with some search.
    pub fn limits(self) -> Limits {
        Limits { nodes: self.skill().nodes.unwrap_or(100), time: LONGEST_THOUGHT }
    }
}

impl Engine {
    /// None once the game is over.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        rng: &mut Rng,
        clock: Clock,
    ) -> Option<Event> {
        position.status().turn()?;
        if !matches!(position.phase(), Phase::Playing { .. }) {
            return self.choose_in_opening(position, level.limits(), rng, clock);
        }
        let (board, skill) = (Board::of(position), level.skill());
        // What a hint has found must not make a level stronger.
        if level != Level::Master {
            self.clear();
        }
        let point = match skill.nodes {
            // The first moves are drawn, so that no two games need be alike.
            Some(_) if board.stones().len() > 2 => self.best_move(&board, level.limits(), clock),
            _ => self.move_at_a_glance(&board, &skill, rng),
        };
        point?.cell().map(Event::Stone)
    }

    /// The move of [`best`](Self::best), but at once if there is only one.
    pub fn best_move(&mut self, board: &Board, limits: Limits, clock: Clock) -> Option<Point> {
        let five = board.points(board.mover(), Threat::Five).first();
        five.or(board.forced_block()).or_else(|| {
            let best = self.best(board, limits, clock)?;
            let is_lost = best.score < 0 && score::is_proven(best.score);
            // A person may still go wrong, so it blocks and does not spend its fours.
            let blocks =
                board.defences().filter(|_| is_lost).map(|all| all & !board.fours(board.mover()));
            let block =
                blocks.and_then(|it| self.guesses(board, it).first().map(|guess| guess.point()));
            block.or(Some(best.point))
        })
    }

    /// Every level completes a five, and blocks one.
    fn move_at_a_glance(&self, board: &Board, skill: &Skill, rng: &mut Rng) -> Option<Point> {
        let (mover, is_careful) = (board.mover(), rng.f32() < skill.care);
        let open_four = board.points(mover, Threat::OpenFour).first().filter(|_| is_careful);
        let five = board.points(mover, Threat::Five).first();
        five.or(board.forced_block()).or(open_four).or_else(|| {
            let defences = board.defences().filter(|it| is_careful && !it.is_empty());
            self.draw_move(
                board,
                defences.unwrap_or_else(|| board.near_stones()),
                skill.temperature,
                rng,
            )
        })
    }
}
