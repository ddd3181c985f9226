//! A selection falls back on its default, so only a test can find a misspelt key in one.

use battleship::{Class, Power};

use protocol::{Cause, Kind};

use super::*;

fn assert_named<T: Worded>(values: impl IntoIterator<Item = T>, name: impl Fn(&T) -> String) {
    for value in values {
        assert_eq!(value.words().to_lowercase(), name(&value).to_lowercase());
    }
}

#[test]
fn the_catalogue_names_each_game_level_and_piece_as_its_crate_does() {
    assert_named(Kind::ALL, |it| it.name().into());
    assert_named(reversi_engine::Level::all(), |it| format!("{} · {}", it.number(), it.name()));
    assert_named(tictactoe::Level::ALL, |it| it.name().into());
    assert_named(backgammon::engine::Level::ALL, |it| it.name().into());
    assert_named(battleship::engine::Level::ALL, |it| it.name().into());
    assert_named(Power::ALL, |it| it.name().into());
    assert_named(battleship::Settings::standard().fleet.clone(), |it: &Class| it.name().into());
    assert_named(laser::Kind::ALL, |it| it.name().into());
    assert_named(laser::Difficulty::ALL, |it| it.name().into());
    for win in backgammon::Win::ALL {
        assert_eq!(
            t!(backgammon_resign_offer, win = case(win)),
            format!("Resign a {}", win.name())
        );
    }
    for (number, level) in (1..).zip(laser::built_in()) {
        assert_eq!(t!(laser_built_in_level, number), level.name);
    }
}

#[test]
fn the_page_words_a_refusal_as_the_server_does() {
    let blocked = backgammon::Refusal::Move(backgammon::IllegalMove::Held(19));
    let overlap = battleship::Misplaced::Overlap(Class::Cruiser, Class::Destroyer);
    let mut causes = vec![Cause::TooManyGames, Cause::Rules(blocked.into())];
    causes.push(Cause::Rules(battleship::Refusal::from(overlap).into()));
    for power in Power::ALL {
        causes.push(Cause::TooFewPoints { power, points: 3 });
        causes.push(Cause::Rules(battleship::Refusal::NoneLeft(power).into()));
    }
    assert_named(causes, ToString::to_string);
}

#[test]
fn the_page_words_a_fault_in_a_text_as_the_command_line_does() {
    let games = ["f5 a1", "f5 pass", "f5 {", "(;GM[Othello]W[F5];)", "(;GM[Chess];)", "hello"];
    assert_named(games.map(|text| reversi::read(text).unwrap_err()), ToString::to_string);
    let ids = [
        "x:0:1:52:0:0:0:0",
        "0:x:1:52:0:0:0:0",
        "0:0:x:52:0:0:0:0",
        "0:0:1:52:x:0:0:0",
        "0:0:1:52:0:0:x:0",
        "0:0:1:52:0:0:0:x",
    ];
    let error = |fields| {
        format!("XGID=-b----E-C---eE---c-e----B-:{fields}:10").parse::<backgammon::Setup>()
    };
    assert_named(ids.map(|fields| error(fields).unwrap_err()), ToString::to_string);
}
