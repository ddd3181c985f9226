//! The engine against plain search, which knows only the rules.

use std::collections::BTreeMap;
use std::time::Duration;

use fastrand::Rng;
use game::{Game, History, Outcome, Seat, Status};
use gomoku::{Cell, Colour, Event, GRID, Opening, Position, Rule, Setup};

use crate::net::Weights;
use crate::*;

const WEIGHTS: &[u8] = include_bytes!("../../../weights/gomoku.bin");
const WINS_OF_EACH_SORT: usize = 6;

fn engine() -> Engine {
    Engine::new(&Weights::from_bytes(WEIGHTS).unwrap(), 1 << 18)
}

fn after(text: &str) -> Position {
    History::replay(gomoku::read(text).unwrap().record).unwrap().state().clone()
}

fn play(position: &Position, cell: Cell) -> Position {
    position.after(&Event::Stone(cell)).unwrap()
}

fn empty_cells(position: &Position) -> impl Iterator<Item = Cell> {
    position.legal_events().filter_map(Event::cell)
}

/// Every position of some careless games, under each rule in turn and anywhere on the board.
fn positions(games: usize, seed: u64) -> Vec<Position> {
    let (engine, rng, mut all) = (engine(), &mut Rng::with_seed(seed), Vec::new());
    for rule in Rule::ALL.into_iter().cycle().take(games) {
        let first = GRID.cell(rng.usize(..225)).unwrap();
        let mut position = play(&Position::start(&Setup { rule, opening: Opening::Free }), first);
        while !position.status().is_over() && position.stone_count() < 70 {
            let board = Board::of(&position);
            let drawn = engine.draw_move(&board, board.near_stones(), 2.0, rng);
            all.push(position.clone());
            position = play(&position, board.forced_block().or(drawn).unwrap().cell().unwrap());
        }
    }
    all
}

fn fives(position: &Position, colour: Colour) -> Vec<Cell> {
    let wins = |&cell: &Cell| {
        position.runs(cell, colour).any(|run| position.setup().rule.wins(run.length()))
    };
    empty_cells(position).filter(wins).collect()
}

/// Whether the mover wins against every legal reply, by playing what `attack` says. A reply is left
/// out only if a five follows it at once.
fn wins_by(position: &Position, attack: &mut impl FnMut(&Position) -> Option<Cell>) -> bool {
    let attacker = position.next_colour();
    if !fives(position, attacker).is_empty() {
        return true;
    }
    let Some(next) = attack(position).map(|cell| play(position, cell)) else { return false };
    let blocks = fives(&next, attacker);
    let replies = if blocks.is_empty() { empty_cells(&next).collect() } else { blocks };
    !replies.is_empty()
        && fives(&next, attacker.other()).is_empty()
        && replies.into_iter().all(|reply| wins_by(&play(&next, reply), attack))
}

#[test]
fn the_threats_are_those_that_the_rules_give() {
    for position in positions(8, 1).iter().step_by(7) {
        let (board, mover) = (Board::of(position), position.next_colour());
        for colour in Colour::BOTH {
            let found = board.points(colour, Threat::Five).into_iter().filter_map(Point::cell);
            assert_eq!(found.collect::<Vec<_>>(), fives(position, colour));
        }
        for cell in empty_cells(position).filter(|_| fives(position, mover).is_empty()) {
            let fours = match board.threat(Point::of(cell).unwrap(), mover) {
                Threat::OpenFour => 2,
                Threat::Four | Threat::FourAndOpenThree => 1,
                _ => 0,
            };
            assert_eq!(
                fours,
                fives(&play(position, cell), mover).len().min(2),
                "{cell} in {position:?}"
            );
        }
    }
}

#[test]
fn an_overline_is_a_threat_only_where_it_wins() {
    let threat = |rule: &str, cell: &str| {
        let board = Board::of(&after(&format!("{rule} c8 a1 d8 c1 e8 e1 g8 g1 h8 i1")));
        board.threat(Point::of(cell.parse().unwrap()).unwrap(), Colour::Black)
    };
    assert_eq!(
        ["freestyle", "exact"].map(|rule| threat(rule, "f8")),
        [Threat::Five, Threat::Nothing]
    );
    assert_eq!(threat("exact", "b8"), Threat::Four);
}

#[test]
fn what_is_kept_up_to_date_is_what_is_worked_out_afresh() {
    let (engine, rng) = (engine(), &mut Rng::with_seed(2));
    for position in positions(6, 2) {
        let (fresh, mut board) = (Board::of(&position), Board::of(&position));
        let mut sum = engine.net.sum(&board);
        for _ in 0..6 {
            board.place(rng.choice(board.near_stones().into_iter().collect::<Vec<_>>()).unwrap());
            sum = engine.net.sum_after(&sum, &board);
            assert_eq!(sum, engine.net.sum(&board));
        }
        (0..6).for_each(|_| board.take_back());
        let all = |board: &Board| {
            let each =
                |point| (*board.lines(point), Colour::BOTH.map(|it| board.threat(point, it)));
            (
                board.hash(),
                Colour::BOTH.map(|it| board.fours(it)),
                Point::all().map(each).collect::<Vec<_>>(),
            )
        };
        assert_eq!(all(&board), all(&fresh));
    }
}

#[test]
fn every_forced_win_that_is_announced_wins_against_every_reply() {
    let (engine, mut counts) = (engine(), BTreeMap::new());
    for position in &positions(60, 3) {
        let Some(line) = engine.forced_win(&Board::of(position), 150) else { continue };
        // Short wins are far more common, so only so many of each length are taken.
        let count = counts.entry((position.setup().rule as u8, line.len().min(7))).or_insert(0);
        if *count == WINS_OF_EACH_SORT {
            continue;
        }
        *count += 1;
        let end = line.iter().fold(position.clone(), |it, &cell| play(&it, cell));
        assert_eq!(end.status(), Status::Over(Outcome::Win(position.status().turn().unwrap())));
        let mut first = Some(line[0]);
        let mut attack = |it: &Position| {
            first.take().or_else(|| Some(engine.forced_win(&Board::of(it), 100_000)?[0]))
        };
        assert!(wins_by(position, &mut attack), "{line:?} in {position:?}");
    }
    // For each rule, lines of 1, 3, 5 and more moves.
    assert_eq!(counts.into_values().collect::<Vec<_>>(), [WINS_OF_EACH_SORT; 8]);
}

#[test]
fn every_move_that_the_review_calls_won_or_lost_is_so() {
    let (mut engine, mut counts) = (engine(), [0; 2]);
    for position in positions(8, 4).iter().step_by(7) {
        let valuation = engine
            .deepen(Board::of(position), Reach::Rough, Duration::MAX, &Duration::default)
            .unwrap();
        let mut attack = |it: &Position| {
            let (board, limits) = (Board::of(it), Limits::nodes(100_000));
            let line = engine.forced_win(&board, 3000).map(|line| line[0]);
            line.or_else(|| {
                engine
                    .best(&board, limits, &Duration::default)
                    .filter(|it| it.score > score::MOST)?
                    .point
                    .cell()
            })
        };
        let lost = valuation.moves.iter().filter(|it| it.1 == Value::Lost);
        for &(cell, _) in lost.take(1) {
            assert!(wins_by(&play(position, cell), &mut attack), "{cell} in {position:?}");
            counts[0] += 1;
        }
        let won =
            valuation.moves.iter().rfind(|it| it.1 == Value::Won && valuation.line.len() <= 7);
        if let Some(&(cell, _)) = won {
            let mut first = Some(cell);
            assert!(
                wins_by(position, &mut |it| first.take().or_else(|| attack(it))),
                "{cell} in {position:?}"
            );
            counts[1] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count >= 5), "{counts:?}");
}

#[test]
fn a_valuation_deepens_over_several_turns_and_has_every_move() {
    let (mut engine, position) = (engine(), after("h8 i9 j7 h10"));
    let readings = std::cell::Cell::new(0);
    let clock = || Duration::from_millis(readings.replace(readings.get() + 1));
    let turn = || {
        readings.set(0);
        engine.deepen(Board::of(&position), Reach::Verdict, Duration::from_millis(40), &clock)
    };
    let mut turns = std::iter::from_fn(turn).take(100).enumerate();
    let (number, valuation) = turns.find(|(_, it)| it.reach == Reach::Verdict).unwrap();
    assert!(number > 1 && valuation.moves.is_sorted_by(|one, other| one.1 >= other.1));
    assert_eq!(valuation.moves.len(), 221);
}

#[test]
fn every_level_makes_five_and_blocks_one() {
    let (mut engine, rng) = (engine(), &mut Rng::with_seed(5));
    for level in Level::ALL {
        let mut choose =
            |text| engine.choose(&after(text), level, rng, &Duration::default).unwrap().to_string();
        assert_eq!(choose("a1 c5 a2 d5 a3 e5 a4 f5"), "a5");
        assert_eq!(choose("a1 c5 a2 d5 a3 k9 a4"), "a5");
    }
}

#[test]
fn the_computer_plays_swap2_in_both_roles_and_takes_the_better_colour() {
    let (mut engine, rng) = (engine(), &mut Rng::with_seed(6));
    let mut choose = |position: &Position| {
        engine.choose(position, Level::Expert, rng, &Duration::default).unwrap()
    };
    assert_eq!(choose(&after("swap2 h8 a1 i9")), Event::Take(Colour::Black));
    assert_eq!(choose(&after("swap2 a1 h8 o15 two i9 a15")), Event::Take(Colour::White));
    let mut laid_out = Vec::new();
    for start in ["freestyle swap2", "exact swap2", "swap2 d4 f5 c9 two"].repeat(3) {
        let mut position = after(start);
        while position.stones_to_lay_out() > 0 {
            position = position.after(&choose(&position)).unwrap();
        }
        laid_out.push(position);
    }
    let mut lead = |it: &Position| {
        engine.best(&Board::of(it), Limits::nodes(20_000), &Duration::default).unwrap().score.abs()
    };
    let mean_lead = laid_out.iter().map(&mut lead).sum::<i32>() / laid_out.len() as i32;
    assert!(score::chance(mean_lead) < 0.67, "{mean_lead}");
    assert!(score::chance(lead(&after("swap2 h8 h9 i9"))) > 0.75, "a plain opening must not pass");
}

#[test]
fn a_higher_level_beats_the_beginner_with_either_colour() {
    let (mut engine, rng) = (engine(), &mut Rng::with_seed(7));
    for (rule, strong) in Rule::ALL.into_iter().flat_map(|rule| Seat::BOTH.map(|seat| (rule, seat)))
    {
        let mut position = Position::start(&Setup { rule, opening: Opening::Free });
        while let Some(seat) = position.status().turn() {
            let level = if seat == strong { Level::Expert } else { Level::Beginner };
            position = position
                .after(&engine.choose(&position, level, rng, &Duration::default).unwrap())
                .unwrap();
        }
        assert_eq!(position.status(), Status::Over(Outcome::Win(strong)));
    }
}

#[test]
fn a_hint_says_why() {
    let (mut engine, rng) = (engine(), &mut Rng::with_seed(8));
    let readings = std::cell::Cell::new(0);
    let mut merit = |text| {
        readings.set(0);
        let clock = || Duration::from_millis(readings.replace(readings.get() + 20));
        engine.advise(&after(text), rng, &clock).unwrap().merit
    };
    assert_eq!(merit("g8 a1 h8 c1 i8 e1"), Some(Merit::MakesOpenFour));
    assert_eq!(merit("g8 a1 h8 c1 i8"), Some(Merit::BlocksOpenThree));
    assert_eq!(merit("f8 e8 g8 a1 h8 c1 i9 e1 i10 g1"), Some(Merit::StartsForcedWin(3)));
    assert_eq!(merit("swap2 h8 a1 i9"), Some(Merit::BetterColour));
}

#[test]
fn weights_of_another_length_or_sort_are_refused() {
    assert_eq!(Weights::from_bytes(WEIGHTS).unwrap().to_bytes(), WEIGHTS);
    for wrong in [&WEIGHTS[1..], &WEIGHTS[..WEIGHTS.len() - 4], &[WEIGHTS, &[0]].concat()] {
        assert!(Engine::from_bytes(wrong).is_err());
    }
}
