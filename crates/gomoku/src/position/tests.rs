use game::History;

use super::*;
use crate::Rule;

/// Its stones crowd into a corner, so that long lines and the edges come up often.
pub fn random_game(rng: &mut Rng) -> History<Position> {
    let setup = Setup { rule: Rule::ALL[rng.usize(..2)], opening: Opening::ALL[rng.usize(..2)] };
    let mut game = History::<Position>::new(setup);
    while !game.status().is_over() {
        let legal: Vec<_> = game.state().legal_events().collect();
        let reach = legal.len().min(40);
        game.play(legal[rng.usize(..reach)]).unwrap();
    }
    game
}

fn after(text: &str) -> Position {
    History::replay(crate::read(text).unwrap().record).unwrap().state().clone()
}

/// Looks at every five cells of the board, and at the cell on either side of them.
fn has_won(position: &Position, colour: Colour) -> bool {
    let is_own = |x: isize, y: isize| {
        let cell =
            usize::try_from(x).ok().zip(usize::try_from(y).ok()).and_then(|(x, y)| Cell::at(x, y));
        cell.and_then(|cell| position.stone_at(cell)) == Some(colour)
    };
    (0..225).any(|index| {
        [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(|(right, up)| {
            let own = |steps: isize| is_own(index % 15 + steps * right, index / 15 + steps * up);
            (0..5).all(own) && (position.setup().rule == Rule::Freestyle || !own(-1) && !own(5))
        })
    })
}

#[test]
fn both_rules_agree_with_a_plain_look_at_every_line() {
    let (rng, mut overlines) = (&mut Rng::with_seed(2), [0; 2]);
    for _ in 0..300 {
        let game = random_game(rng);
        for (position, event) in game.states()[1..].iter().zip(game.events()) {
            let winner = Colour::BOTH.into_iter().find(|&colour| has_won(position, colour));
            let outcome = position.status().outcome().filter(|&it| it != Outcome::Draw);
            assert_eq!(
                outcome,
                winner.map(|it| Outcome::Win(position.seat_of(it))),
                "{:?}",
                game.record()
            );
            let mut runs = event
                .cell()
                .into_iter()
                .flat_map(|it| position.runs(it, position.next_colour().other()));
            overlines[position.setup().rule as usize] +=
                usize::from(runs.any(|run| run.length() > 5));
        }
    }
    assert!(overlines.iter().all(|&count| count > 10), "{overlines:?}");
}

#[test]
fn the_legal_events_are_those_that_the_rules_accept() {
    let rng = &mut Rng::with_seed(3);
    for position in (0..20).flat_map(|_| random_game(rng).states().to_vec()) {
        let all = GRID.cells().map(Event::Stone).chain(Event::CHOICES);
        assert!(all.filter(|event| position.after(event).is_ok()).eq(position.legal_events()));
    }
}

#[test]
fn swap2_gives_the_colours_as_they_are_chosen_and_white_moves_next() {
    use Seat::{First, Second};
    for (rest, mover, black) in [
        ("", Second, First),
        ("white", Second, First),
        ("black", First, Second),
        ("two a1", Second, First),
        ("two a1 a2", First, First),
        ("two a1 a2 white", First, Second),
        ("two a1 a2 black", Second, First),
    ] {
        let position = after(&format!("swap2 h8 i9 j10 {rest}"));
        assert_eq!(
            (position.status(), position.seat_of(Colour::Black)),
            (Status::Turn(mover), black),
            "{rest}"
        );
    }
    assert_eq!(
        after("swap2 h8 i9 j10 two a1 a2").after(&Event::AddTwo),
        Err(Refusal::NoSuchChoice)
    );
}

#[test]
fn a_turn_ends_exactly_when_the_other_seat_is_to_act() {
    let rng = &mut Rng::with_seed(4);
    for game in (0..50).map(|_| random_game(rng)) {
        for (states, event) in game.states().windows(2).zip(game.events()) {
            assert_eq!(states[1].ends_turn(event), states[0].status() != states[1].status());
        }
    }
}

#[test]
fn a_full_board_with_no_five_is_a_draw() {
    let is_black = |cell: &Cell| (cell.column() + 2 * cell.row()) % 4 < 2;
    let (black, white): (Vec<_>, Vec<_>) = GRID.cells().partition(is_black);
    let cells = (0..225).map(|index| [&black, &white][index % 2][index / 2]);
    let start = Position::start(&Setup::default());
    assert_eq!(
        cells.fold(start, |it, cell| it.after(&Event::Stone(cell)).unwrap()).status(),
        Status::Over(Outcome::Draw)
    );
}
