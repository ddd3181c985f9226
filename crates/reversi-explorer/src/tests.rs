use std::rc::Rc;

use fastrand::Rng;
use game::{History, Outcome};
use reversi::{BLACK, Contents, Position, ReadGame, Symmetry, write_transcript};

use crate::*;

fn base(texts: &[&str]) -> Base {
    let collection = |text: &&str| Rc::new(Collection::of(&reversi::read(text).unwrap()));
    Base::new(texts.iter().map(collection).collect(), Rc::default())
}

fn after(moves: &str) -> Position {
    reversi::read(moves).unwrap()[0].end
}

/// Few choices in the opening, so that games share positions and transpose.
fn narrow_game(rng: &mut Rng) -> History<Position> {
    let mut game = History::<Position>::new(Position::START);
    let length = rng.usize(2..90);
    while let Some(square) =
        rng.choice(game.state().legal_moves().take(4)).filter(|_| game.ply() < length)
    {
        game.play(square).unwrap();
    }
    game
}

#[test]
fn the_counts_are_those_of_a_plain_search() {
    let mut rng = Rng::with_seed(1);
    let games: Vec<_> = (0..600).map(|_| narrow_game(&mut rng)).collect();
    let text: String =
        games.iter().map(|it| format!("Game: {}\n", write_transcript(&it.record()))).collect();
    let base = base(&[&text]);
    let is_same =
        |one: Position, other| Symmetry::ALL.iter().any(|&it| one.transformed(it) == other);
    let mut shared = 0;
    for (round, game) in games.iter().enumerate().take(200) {
        let ply = rng.usize(..=game.ply().min(if round % 4 == 0 { 60 } else { 6 }));
        let position = game.states()[ply].transformed(rng.choice(Symmetry::ALL).unwrap());
        let reaches = |game: &&History<Position>, ply: usize, wanted| {
            game.states().get(ply).is_some_and(|&it| is_same(it, wanted))
        };
        let through: Vec<_> = games.iter().filter(|it| reaches(it, ply, position)).collect();
        let Exploration { moves, games: found } = base.explore(position, &Filter::default());
        assert_eq!(found.len(), through.len());
        for Continuation { square, tally, .. } in &moves {
            let next = game::Game::after(&position, square).unwrap();
            let on: Vec<_> = through.iter().filter(|it| reaches(it, ply + 1, next)).collect();
            let won = on.iter().filter(|it| it.status().outcome() == Some(Outcome::Win(BLACK)));
            assert_eq!((tally.games as usize, tally.wins[BLACK] as usize), (on.len(), won.count()));
        }
        let going_on = through.iter().filter(|it| it.ply() > ply).count();
        assert_eq!(moves.iter().map(|it| it.tally.games as usize).sum::<usize>(), going_on);
        let shown = History::replay(base.game(found[0]).unwrap().record).unwrap();
        assert_eq!(shown.states()[ply], position, "a game is turned as the board is");
        shared += usize::from(found.len() > 1);
    }
    assert!(shared > 100, "{shared}");
}

#[test]
fn the_four_first_moves_count_as_f5() {
    let found = base(&["d3c3", "c4e3", "f5"]).explore(Position::START, &Filter::default());
    let [Continuation { square, twins, tally }] = found.moves[..] else { panic!("{found:?}") };
    assert_eq!((square.to_string(), twins.len(), tally.games), ("f5".into(), 4, 3));
}

#[test]
fn a_game_of_an_earlier_file_counts_once_and_one_that_was_played_twice_counts_twice() {
    let base = base(&["f5d6\n\nf5d6", "f5d6\n\nf5f6", "f5f6"]);
    assert_eq!(base.sizes().collect::<Vec<_>>(), [2, 1, 0]);
    assert_eq!(base.explore(after("f5"), &Filter::default()).games.len(), 3);
}

#[test]
fn a_game_is_the_same_in_any_format_and_orientation_but_not_in_another_year() {
    let pgn = |year| format!("[Black \"A. Ek\"]\n[Date \"{year}\"]\nf5 d6 c3");
    let sgf = "(;GM[2]PB[Ek Ann]DT[2020];B[c4];W[e3];B[f6])";
    let base = base(&["e6f4c3", &pgn(2020), sgf, &pgn(2021), "f5d6c3"]);
    assert_eq!(base.sizes().collect::<Vec<_>>(), [0, 1, 0, 1, 0]);
}

#[test]
fn games_are_found_by_player_event_and_year_and_the_latest_come_first() {
    let game = |black, year| format!("(;GM[2]PB[{black}]PW[Bo Ek]EV[Cup]DT[{year}];B[fe])");
    let base =
        base(&[&[game("Zoë Ny", 2020), game("Ann", 1999), game("Ann", 2024)].concat(), "f5d6"]);
    let years = |words: &str, first_year, last_year, collection| {
        let filter = Filter { words: words.into(), first_year, last_year, collection };
        let latest = base.explore(after("f5"), &filter).latest(3);
        latest.into_iter().map(|it| base.game(it).unwrap().year.unwrap_or(0)).collect::<Vec<_>>()
    };
    assert_eq!(years("", None, None, None), [2024, 2020, 1999]);
    assert_eq!(years("ny, ZOË cup", None, None, None), [2020]);
    assert_eq!([years("zoe", None, None, None), years("zoe bö", None, None, None)], [[2020]; 2]);
    assert_eq!(years("ann bo", Some(2000), None, None), [2024]);
    assert_eq!(years("", None, Some(2020), None), [2020, 1999]);
    assert_eq!(years("", None, None, Some(1)), [0]);
}

#[test]
fn wthor_games_take_their_names_from_its_lists() {
    let mut file =
        vec![20, 25, 1, 1, 1, 0, 0, 0, 0, 0, 208, 7, 8, 0, 0, 0, 0, 0, 1, 0, 0, 0, 20, 20, 56];
    file.resize(84, 0);
    let Ok(Contents::Games(read)) = reversi::read_file(file, |_| String::new(), &mut |_| ()) else {
        panic!()
    };
    let collections = vec![Rc::new(Collection::of(&read.found))];
    assert!(Base::new(collections.clone(), Rc::default()).lacks_names());
    let names =
        WthorNames { players: vec!["Bo".into(), "Ann".into()], tournaments: vec!["Cup".into()] };
    let base = Base::new(collections, names.into());
    let game =
        base.game(base.games(&Filter { words: "ann".into(), ..Filter::default() })[0]).unwrap();
    assert_eq!((&*game.players[BLACK], &*game.event, game.year), ("Ann", "Cup", Some(2000)));
}

#[test]
fn stored_bytes_stay_readable_and_damaged_ones_do_no_harm() {
    let stored = include_bytes!("../../../tests/fixtures/reversi-collection.v1.bin");
    let games: Vec<ReadGame> =
        reversi::read("(;GM[2]PB[Ann]PW[Bo]DT[2020]RE[B+R];B[fe];W[df])").unwrap();
    let collection = Collection::of(&games);
    assert_eq!(collection.bytes, stored);
    let mut rng = Rng::with_seed(1);
    for _ in 0..3000 {
        let mut damaged = collection.clone();
        damaged.bytes[rng.usize(..stored.len())] = rng.u8(..);
        let base = Base::new(vec![damaged.into()], Rc::default());
        for found in base.explore(after("f5"), &Filter::default()).games {
            assert!(base.game(found).is_none_or(|game| History::replay(game.record).is_ok()));
        }
    }
}
