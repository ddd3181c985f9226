//! What other programs write.

use game::Outcome;

use super::*;
use crate::{BLACK, WHITE};

/// The board after f5 d6 c3, with White to move.
const ROWS: [&str; 8] = [
    "--------", "--------", "--X-----", "---XX---", "---OXX--", "---O----", "--------", "--------",
];

fn board(turn: char) -> String {
    format!("{} {turn}", ROWS.concat())
}

/// Each row, with a space before each square, as `line` makes a line of it and its number.
fn drawn(line: impl Fn(usize, String) -> String) -> String {
    let spaced = |row: &str| row.chars().map(|symbol| format!(" {symbol}")).collect();
    (1..).zip(ROWS).map(|(number, row)| line(number, spaced(row)) + "\n").collect()
}

fn file(bytes: &[u8]) -> Result<Contents, ReadError> {
    read_file(bytes.to_vec(), |bytes| String::from_utf8_lossy(&bytes).into(), &mut |_| ())
}

fn reading(text: impl AsRef<[u8]>) -> Reading<ReadGame> {
    let Ok(Contents::Games(reading)) = file(text.as_ref()) else {
        panic!("{:?}", file(text.as_ref()))
    };
    reading
}

fn remarks(text: &str) -> Vec<String> {
    reading(text).remarks.iter().map(Remark::to_string).collect()
}

#[test]
fn sgf_has_two_spellings_of_squares_and_its_first_variation_is_the_game() {
    for text in [
        "(;FF[4]GM[2]SZ[8];B[dc];W[cc];B[bc];W[bb];B[fe];W[ac];B[aa];W[ca];B[];W[ec])",
        "(;GM[2]AB[e4][d5]AW[d4][e5]PL[B]\nB[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];B[PA];W[e3];)",
        "(\n;GM[2] C[a :) \\] \\\\] ;B[dc]LB[aa:1] [bb:2](;W[cc];B[bc](;W[bb];B[fe];W[ac];B[aa];W[ca];\
         B[tt];W[ec])(;W[ec]))(;W[ce]))",
    ] {
        assert_eq!(transcripts(text), [GAME], "{text}");
    }
    let set_up = "(;GM[2]AB[cc][dd:ed][ee:fe]AW[de:df];W[dc])";
    assert_eq!(transcripts(set_up), [board('O') + " d3"]);
    assert!(error("(;GM[2];B[fe]\n;W[aa])").starts_with("line 2: move 2: a1"));
}

#[test]
fn tags_give_the_players_the_year_and_the_result_of_a_resigned_game() {
    for text in [
        "(;GM[2]PB[Ann]PW[Bo]DT[2024-05-01]RE[W+R];B[fe])",
        "(;GM[Othello]PB[Ann]PW[Bo]DT[2024.05.01_12:00]RE[-64.000:r]B[F5];)",
        "[Black \"Ann\"]\n[White \"Bo\"]\n[Date \"2024.??.??\"]\n[Result \"20-44\"]\n1. F5",
    ] {
        let game = read(text).unwrap().remove(0);
        assert_eq!(game.about.players, PerSeat::new("Ann".into(), "Bo".into()), "{text}");
        assert_eq!((game.about.year, game.outcome()), (Some(2024), Some(Outcome::Win(WHITE))));
    }
    let record = read(GAME).unwrap().remove(0).record;
    let named = read(&write_named_ggf(&record, PerSeat::new("Zoë]B[a1]\\", "Bo"))).unwrap();
    assert_eq!((&named[0].record, &*named[0].about.players[BLACK]), (&record, "Zoë)B(a1)/"));
}

#[test]
fn a_game_of_another_kind_is_named_and_left_out() {
    for (other, kind) in [
        ("(;GM[Othello]BO[4 ---- -O*- -*O- ---- *]B[b1];)", "BO[4]"),
        ("(;GM[Othello]TY[s8ar20]B[f5];)", "TY[s8ar20] (anti-Reversi)"),
        ("(;GM[Othello]TY[88]B[f5];)", "TY[88]"),
        ("(;GM[1];B[pd](;W[dd])(;W[dp]))", "GM[1]"),
        ("(;GM[2]SZ[10];B[gf])", "SZ[10]"),
        ("[Variant \"Anti-Othello\"]\n\n1. f5 d6", "Anti-Othello"),
    ] {
        let text = format!("f5d6\n{other}\n[Event \"Next\"]\nc4");
        assert_eq!(transcripts(&text), ["f5d6", "c4"], "{other}");
        let cause = format!("{kind} is not Reversi on 8 by 8 squares");
        assert_eq!(remarks(&text), [format!("line 2: a game is left out: {cause}")]);
        assert_eq!(error(other), format!("line 1: {cause}"));
    }
    assert_eq!(transcripts("(;GM[Othello]TY[s8r4]B[f5];)"), ["f5"]);
    assert!(error("(;GM[Go];)\n(;GM[Othello]B[a1];)").starts_with("line 2: move 1: a1"));
}

#[test]
fn othello_quests_json_is_read_alone_and_in_numbers() {
    let game = |kind: &str, moves: &str| {
        let moves: Vec<_> = moves.split(' ').map(|it| format!(r#"{{"t":9,"m":"{it}"}}"#)).collect();
        format!(
            r#"{{"gtype":"{kind}","created":"2023-02-01T10:00:00Z","players":[{{"name":"Ann"}},
            {{"id":"bo"}}],"position":{{"moves":[{},{{"s":"LOSE:RESIGN"}}]}}}}"#,
            moves.join(",")
        )
    };
    let whole = game("reversi", "d3 c3 b3 b2 f5 a3 a1 c1 - e3");
    assert_eq!(read(&whole).unwrap()[0].title, "Ann – bo, 2023-02-01");
    assert_eq!(transcripts(&format!("{whole}\n{}", game("reversi1", "f5"))), [GAME, "f5"]);
    let fenced = format!("// Tuesday\n\n```json\n{}\n```\n", game(" Reversi", "f5"));
    assert_eq!(transcripts(&fenced), ["f5"]);
    let mixed = format!("[\n{}, {whole}]", game("shogi", "7776FU"));
    assert_eq!((transcripts(&mixed), remarks(&mixed).len()), (vec![GAME.into()], 1));
    assert!(error(&game("reversi", "f5 a1")).starts_with("game 1: move 2: a1"));
    assert!(error(&whole[..whole.len() - 9]).starts_with("line 2: the JSON is damaged"));
}

#[test]
fn edaxs_fen_starts_at_the_eighth_row() {
    let fen = "8/8/3P4/3Ppp2/3pp3/2p5/8/8 w - - 0 1";
    assert_eq!(transcripts(&format!("[FEN \"{fen}\"]\n\n1. d3 *")), [board('O') + " d3"]);
    assert_eq!(transcripts(fen), [board('O')]);
}

#[test]
fn counts_may_follow_a_board_whose_turn_stands_above_it() {
    let text = format!("White to move\n{}\nX: 5\nO: 2\nTurn: O", ROWS.join("\n"));
    assert_eq!(transcripts(&text), [board('O')]);
}

#[test]
fn a_game_may_end_in_a_resignation_or_a_short_word() {
    let resigned = read("(;GM[2];B[fe];W[resign])").unwrap().remove(0);
    assert_eq!((resigned.record.events.len(), resigned.outcome()), (1, Some(Outcome::Win(BLACK))));
    assert_eq!(transcripts("f5d6c3 ok\nf5f6 a draw"), ["f5d6c3", "f5f6"]);
}

#[test]
fn a_board_may_have_other_signs() {
    for [black, white, empty] in
        [['X', '0', '-'], ['b', 'w', '.'], ['#', 'O', '+'], ['@', 'o', '_'], ['B', 'W', '0']]
    {
        let sign = |it| {
            if it == 'X' {
                black
            } else if it == 'O' {
                white
            } else {
                empty
            }
        };
        let text = format!("{} {black}", ROWS.concat().chars().map(sign).collect::<String>());
        assert_eq!(transcripts(&text), [board('X')], "{text}");
        assert_eq!(read_positions(&text).unwrap().found[0].position.to_string(), board('X'));
    }
    let with_marked_moves = board('O').replacen("--X--", "--X*-", 1);
    assert_eq!(transcripts(&with_marked_moves), [board('O')]);
}

#[test]
fn a_console_diagram_may_have_coordinates_borders_and_notes() {
    let letters = "  A B C D E F G H\n";
    let plain = drawn(|number, row| format!("{number}{row}"));
    let notes = ["", "* to move", "", "*: discs = 5  moves = 4", "O: discs = 2", "", "", ""];
    let edax = drawn(|n, row| format!("{n}{} {n} {}", row.replace('X', "*"), notes[n - 1]));
    let notes = ["Black   Ann", "", "(*)  5 discs", "", "White   Bo", "", "     2 discs", ""];
    let zebra = drawn(|n, row| format!("{n}{}     {}", row.replace('-', " "), notes[n - 1]));
    let rule = " +-+-+-+-+-+-+-+-+\n";
    let boxed = drawn(|n, row| format!("{rule}{n}{}|", row.replace(' ', "|").replace('-', " ")));
    let upside_down: String = plain.split_inclusive('\n').rev().collect();
    for text in [
        format!("{letters}{edax}{letters}"),
        format!("{letters}\n{zebra}"),
        format!("{letters}{boxed}{rule}Black's turn"),
        format!("Black to move\n{letters}{plain}"),
        format!("{upside_down}{letters}X: 5  O: 2\nTurn: black"),
        format!("{}X", drawn(|_, row| row)),
    ] {
        assert_eq!((transcripts(&text), remarks(&text)), (vec![board('X')], vec![]), "{text}");
        assert_eq!(read_positions(&text).unwrap().found[0].position.to_string(), board('X'));
    }
    let two = format!("Black to move\n{letters}{plain}White to move\n{letters}{plain}");
    assert_eq!(transcripts(&two), [board('X'), board('O')]);
    assert!(error(&format!("{}{zebra}", letters.trim_start())).contains("do not line up"));
}

#[test]
fn a_missing_side_to_move_is_assumed_and_that_is_said() {
    let by_parity = "line 1: no side to move is given: taking white, by the number of discs";
    for text in [ROWS.concat(), drawn(|n, row| format!("{n}{row}")) + "Black: 5 White: 2"] {
        assert_eq!(
            (transcripts(&text), remarks(&text)),
            (vec![board('O')], vec![by_parity.into()])
        );
    }
    assert_eq!(
        transcripts(&format!("{0}\n{0}\nd3", ROWS.concat())),
        [board('O'), board('O') + " d3"]
    );
    let only_white = format!("OX{}", "-".repeat(62));
    assert_eq!(transcripts(&only_white), [format!("{only_white} O")]);
    assert_eq!(reading(&only_white).remarks[0].note, Note::OnlySideThatCanMove(WHITE));
}

#[test]
fn a_list_may_have_remarks_and_very_short_games() {
    let list = "f5d6c3d3c4   C-square line\nf5f6 -- a diagonal, then e6\nf5\tok\nf5f4 # f6 is better\nc4c3";
    let games = read(list).unwrap();
    assert_eq!(transcripts(list), ["f5d6c3d3c4", "f5f6", "f5", "f5f4", "c4c3"]);
    assert_eq!([&games[0].title, &games[1].title], ["C-square line", "a diagonal, then e6"]);
    for slip in ["f5 then White plays d6", "f5  d6  cx  d3 good", "1. f5 d6  2. c", "f5 d6\nf5"] {
        assert!(read(slip).is_err(), "{slip}");
    }
}

#[test]
fn a_list_of_positions_holds_nothing_else() {
    let text = format!("# f5\n{}; what f5 follows\n\n% more\n{}\n", board('X'), ROWS.concat());
    let Reading { found, remarks } = read_positions(&text).unwrap();
    let found: Vec<_> = found.iter().map(|it| (it.mover, it.line)).collect();
    assert_eq!((found, remarks.len()), (vec![(BLACK, Some(2)), (WHITE, Some(5))], 1));
    let error = read_positions(&format!("{}\nXO- X", board('X'))).unwrap_err();
    assert_eq!(error.to_string(), "line 2: a board has 64 squares, and this one has 3");
    assert_eq!(read_positions("(;GM[2];B[fe];W[df];B[cc])").unwrap().found[0].mover, WHITE);
}

fn wthor(games: u32, names: u16, body: &[u8]) -> Vec<u8> {
    let year = 1999_u16.to_le_bytes();
    [&[20, 25, 1, 31], &games.to_le_bytes()[..], &names.to_le_bytes(), &year, &[8, 0, 0, 0], body]
        .concat()
}

#[test]
fn the_wthor_base_has_games_with_numbers_and_lists_of_names() {
    let mut game = vec![7, 0, 1, 1, 2, 0, 40, 32, 56, 64, 33];
    game.resize(68, 0);
    let read = reading(wthor(1, 0, &game)).found.remove(0);
    assert_eq!(write_transcript(&read.record), "f5d6c3");
    assert_eq!((read.about.year, read.outcome()), (Some(1999), Some(Outcome::Win(BLACK))));
    assert_eq!(
        read.about.wthor,
        Some(WthorNumbers { players: PerSeat::new(257, 2), tournament: 7 })
    );

    let name = |size: usize| [&b"Zo\xeb\0left over"[..], &vec![0; size - 13]].concat();
    assert_eq!(file(&wthor(0, 1, &name(20))), Ok(Contents::Players(vec!["Zoë".into()])));
    assert_eq!(file(&wthor(0, 1, &name(26))), Ok(Contents::Tournaments(vec!["Zoë".into()])));

    assert_eq!(file(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR(;"), Err(Fault::NotText.into()));
    assert_eq!(file(&wthor(2, 0, &game)), Err(Fault::WthorSize(2).into()));
    let mut second = game.clone();
    second[10] = 90;
    let error = file(&wthor(2, 0, &[game, second].concat())).unwrap_err();
    assert!(error.to_string().starts_with("game 2: move 3: 90 is not a square"));
}
