//! The computer in a Swap2 opening: it lays out level positions, and takes the better colour.

use std::time::Duration;

use fastrand::Rng;
use gomoku::{Colour, Event, Position};

use crate::{Board, Clock, Engine, Limits, Point};

/// Where a score is nearer to 0 than this, it may as well leave the choice to the opponent.
const LEVEL: i32 = 20;
const LITTLE_AHEAD: i32 = 200;
const GLANCE: Limits = Limits::nodes(100);
/// After a glance at every last stone, so many of them get a search, and then so many a longer one.
const FINALISTS: [u32; 2] = [16, 4];

impl Engine {
    /// None outside the opening.
    pub fn choose_in_opening(
        &mut self,
        position: &Position,
        limits: Limits,
        rng: &mut Rng,
        clock: Clock,
    ) -> Option<Event> {
        let board = Board::of(position);
        let point = match (position.stones_to_lay_out(), board.stones().len()) {
            (0, _) => return self.choose_colour(&board, position.choices(), limits, clock),
            (1, _) => self.most_level_stone(board, limits, clock),
            // In the middle, two black stones are too much for any white one.
            (_, 0) => rng
                .choice(Point::all().filter(|&it| (4..=5).contains(&ring(it))).collect::<Vec<_>>()),
            _ => self.white_stone(board, rng, clock),
        };
        point?.cell().map(Event::Stone)
    }

    fn choose_colour(
        &mut self,
        board: &Board,
        choices: &[Event],
        limits: Limits,
        clock: Clock,
    ) -> Option<Event> {
        let white_leads_by = self.best(board, limits, clock)?.score;
        let better = Event::Take(if white_leads_by < 0 { Colour::Black } else { Colour::White });
        let wanted = [Event::AddTwo].into_iter().filter(|_| white_leads_by.abs() < LEVEL);
        wanted.chain([better]).find(|it| choices.contains(it))
    }

    /// Of a few at random, the one that leaves Black a little ahead, for the last stone to give away.
    fn white_stone(&mut self, mut board: Board, rng: &mut Rng, clock: Clock) -> Option<Point> {
        let some = rng.choose_multiple(board.near_stones(), 8);
        some.into_iter().min_by_key(|&point| {
            let best = board.trying(point, |board| self.best(board, GLANCE, clock));
            best.map(|it| (it.score - LITTLE_AHEAD).abs())
        })
    }

    /// The opponent will take the better side, so the best stone leaves none.
    fn most_level_stone(
        &mut self,
        mut board: Board,
        limits: Limits,
        clock: Clock,
    ) -> Option<Point> {
        let points = *board.empty();
        let mut lead = |point: Point, limits: Limits| {
            board.trying(point, |board| {
                self.best(board, limits, clock).map_or(0, |it| it.score.abs())
            })
        };
        // The leads of all its searches are added up, since any one may be near 0 by chance.
        let mut leads: Vec<_> =
            points.into_iter().map(|point| (lead(point, GLANCE), point)).collect();
        let mut deadline = Duration::ZERO;
        for count in FINALISTS {
            leads.sort_by_key(|it| it.0);
            leads.truncate(count as usize);
            let shares = count * FINALISTS.len() as u32;
            for (total, point) in &mut leads {
                deadline += limits.time / shares;
                *total += lead(
                    *point,
                    Limits { nodes: GLANCE.nodes.max(limits.nodes / 4), time: deadline },
                );
            }
        }
        leads.into_iter().min_by_key(|it| it.0).map(|it| it.1)
    }
}

/// How many steps it is from the centre.
fn ring(point: Point) -> usize {
    let centre = gomoku::SIZE / 2;
    point.cell().map_or(0, |cell| cell.column().abs_diff(centre).max(cell.row().abs_diff(centre)))
}
