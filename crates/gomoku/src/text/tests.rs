use game::{History, Rng};

use super::*;
use crate::position::tests::random_game;

const PSQ: &str = "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,120\r\n1,15,3\r\nRED.zip\r\npbrain-blue.exe\r\n-1\r\n1,Freestyle15_1\r\n";

fn stones(text: &str) -> String {
    write_stones(&read(text).unwrap().record)
}

fn error(text: &str) -> String {
    read(text).unwrap_err().to_string()
}

#[test]
fn moves_are_read_however_people_write_them() {
    for text in [
        "h8i9a1",
        "H8 I9 A1",
        "\u{feff}h8, i9,\u{a0}a1\r\n",
        "1. h8 i9 2. a1 1-0",
        "1) h8\r2) i9\r3) a1",
        "1.h8 2.i9 3.a1",
        "`h8-i9-a1`",
        "https://example.org/#/gomoku/review/h8i9a1",
        PSQ,
    ] {
        assert_eq!(stones(text), "h8i9a1", "{text}");
    }
}

#[test]
fn a_file_of_piskvork_gives_its_players_and_its_rule() {
    let names = |text: &str| read(text).unwrap().names;
    assert_eq!(names(PSQ), PerSeat::new("RED".into(), "blue".into()));
    assert_eq!(names(&PSQ.replace("11:11, 0", "11:11, 1")), names(PSQ).swapped());
    let standard = read(&PSQ.replace("Freestyle15_1", "Standard1")).unwrap();
    assert_eq!(
        (standard.record.setup.rule, standard.is_exactly_five_inferred),
        (Rule::ExactlyFive, false)
    );
}

#[test]
fn a_game_that_goes_on_after_an_overline_is_of_exactly_five() {
    let overline = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1";
    assert_eq!(read(overline).unwrap().record.setup.rule, Rule::Freestyle);
    let longer = read(&format!("{overline} k9")).unwrap();
    assert_eq!(
        (longer.record.setup.rule, longer.is_exactly_five_inferred),
        (Rule::ExactlyFive, true)
    );
    assert_eq!(
        error(&format!("freestyle {overline} k9")),
        "move 12: The game is over, so k9 cannot be played."
    );
}

#[test]
fn what_is_refused_is_told_its_place_and_cause() {
    for (text, cause) in [
        (" \n", "there are no moves in it"),
        ("h8\nhello", "line 2: hello is not a move"),
        ("h8 9 j10", "line 1: 9 is not a move"),
        ("h8i9h8", "move 3: h8 is already taken."),
        ("h8p3", "move 2: p3 is not on the board, which runs from a1 to o15."),
        ("swap2 h8i9j10k11", "move 4: A colour has to be chosen first."),
        ("Renju h8", "it is a game of Renju, which has other rules"),
        (&PSQ.replace("15x15", "20x20"), "its board is 20x20, and only 15x15 is played"),
        (&PSQ.replace("9,7,120", "9;7"), "line 3: 9;7 is not a move"),
        (&PSQ.replace("1,15,3", "1,16,3"), "line 4: 1,16,3 is not a move"),
        (&PSQ[..PSQ.find("15,3").unwrap()], "line 4: 1, is not a move"),
        (&PSQ.replace("Freestyle15_1", "Renju"), "it is a game of Renju, which has other rules"),
        (&PSQ.repeat(2), "it holds more than one game"),
        (&" ".repeat(MAX_TEXT_BYTES + 1), "it is larger than the limit of 256 KB"),
    ] {
        assert_eq!(error(text), cause);
    }
}

#[test]
fn a_link_holds_the_whole_record_at_every_move() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..60 {
        let mut game: History<Position> = random_game(rng);
        for ply in (0..8).chain([game.ply()]) {
            game.go_to(ply);
            assert_eq!(read(&write_link(&game.record())).unwrap().record, game.record());
        }
    }
    let record = read("Exact, Swap2: h8 i9 j10 two a1 a2 black a3").unwrap().record;
    assert_eq!(write_link(&record), "exact-swap2-h8i9j10-two-a1a2-black-a3");
}
