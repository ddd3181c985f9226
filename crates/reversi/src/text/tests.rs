use fastrand::Rng;
use game::{Game, History};

use super::fault::WORDS;
use super::*;

mod other_programs;

/// Black has to pass after the eighth move.
const GAME: &str = "d3c3b3b2f5a3a1c1e3";
const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";

fn transcripts(text: &str) -> Vec<String> {
    let games = read(text).unwrap_or_else(|error| panic!("{error} in {text}"));
    games.iter().map(|game| write_transcript(&game.record)).collect()
}

fn error(text: &str) -> String {
    read(text).unwrap_err().to_string()
}

fn random_game(rng: &mut Rng) -> History<Position> {
    let mut play_on = |setup, moves| {
        let mut game = History::<Position>::new(setup);
        while game.ply() < moves
            && let Some(square) = rng.choice(game.state().legal_moves())
        {
            game.play(square).unwrap();
        }
        game
    };
    let [skipped, moves] = [play_on(Position::START, 60), play_on(Position::START, 60)];
    let start = skipped.states()[rng.usize(..skipped.states().len())];
    match rng.u8(..3) {
        0 => moves,
        1 => History::new(start),
        _ => {
            let played = skipped.states().iter().take_while(|&&state| state != start).count();
            History::replay(Record { setup: start, events: skipped.events()[played..].to_vec() })
                .unwrap()
        }
    }
}

fn write_pgn(record: &Record<Position>) -> String {
    let mut text = format!("[Event \"Table a1\"]\n[FEN \"{}\"]\n", record.setup);
    for (number, pair) in (1..).zip(record.events.chunks(2)) {
        let names: Vec<_> = pair.iter().map(|square| square.to_string().to_uppercase()).collect();
        text += &format!("{number}. {}\n", names.join(" "));
    }
    text
}

const WRITERS: [fn(&Record<Position>) -> String; 3] = [write_transcript, write_ggf, write_pgn];

#[test]
fn every_format_round_trips_alone_and_in_a_file_of_many() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let games: Vec<_> = (0..rng.usize(1..4)).map(|_| random_game(&mut rng)).collect();
        for write in WRITERS {
            let text: String = games.iter().map(|game| write(&game.record()) + "\n").collect();
            let found = read(&text).unwrap_or_else(|error| panic!("{error} in {text}"));
            let found: Vec<_> = found.into_iter().map(|game| (game.record, game.end)).collect();
            let wanted: Vec<_> = games.iter().map(|game| (game.record(), *game.state())).collect();
            assert_eq!(found, wanted, "{text}");
        }
    }
}

#[test]
fn a_link_round_trips_and_needs_no_escapes() {
    let mut rng = Rng::with_seed(1);
    for record in (0..300).map(|_| random_game(&mut rng).record()) {
        let link = write_link(&record);
        assert!(link.chars().all(|letter| letter.is_ascii_alphanumeric() || "-~".contains(letter)));
        for text in [format!("https://example.org/parlour/#/reversi/{link}"), link] {
            let games: Vec<_> = read(&text).unwrap().into_iter().map(|game| game.record).collect();
            assert_eq!(games, std::slice::from_ref(&record), "{text}");
        }
    }
}

#[test]
fn a_transcript_may_be_typed_in_any_usual_way() {
    for text in [
        "D3c3B3b2F5a3A1c1e3",
        "D3C3B3B2F5A3A1C1PAE3",
        "d3c3b3b2f5a3a1c1--e3",
        "d3, c3, b3, b2, f5, a3, a1, c1, pass, e3.",
        "d3-c3-b3-b2-f5-a3-a1-c1-e3",
        "1.d3 c3 2.b3 b2! 3.f5 a3?! 4.a1 c1 5.-- e3 *",
        "1 d3\n2 c3\n3 b3\n4 b2\n5 f5\n6 a3\n7 a1\n8 c1\n9 pass\n10 e3",
        "d3 c3\r\rb3 b2\r\rf5 a3\r\ra1 c1\r\re3",
        "\u{feff}\r\nClub night -- table a1\r\n--------\r\n\r\nd3c3b3b2\r\nf5a3a1c1e3\r\n\r\nSent from my phone",
        "Game 7: d3c3b3b2f5a3a1c1e3 (unfinished) 5-8 resigned",
        "d3 c3 {not e3,\nsurely} b3 (3. c4 (3. f5) e3) b2 f5 a3 a1 c1 e3",
        "Black: d3\nWhite: c3\nb3 b2 f5 a3 a1 c1 e3",
        "[\"d3\",\"c3\",\"b3\",\"b2\",\"f5\",\"a3\",\"a1\",\"c1\",\"e3\"]",
        "ｄ３ｃ３ｂ３ｂ２ｆ５ａ３ａ１ｃ１ｅ３",
        "https://example.org/v2/#/reversi/d3c3b3b2f5a3a1c1e3",
        "1 (;GM[Othello]C[see c4\\]]\nB[d3//1.2]W[c3/-0.5]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]W[e3];)",
    ] {
        assert_eq!(transcripts(text), [GAME], "{text}");
    }
}

#[test]
fn a_board_may_be_one_word_eight_groups_or_eight_rows() {
    let board = Position::START.after(&"f5".parse().unwrap()).unwrap().to_string();
    let rows: Vec<_> = (0..8).map(|row| &board[8 * row..][..8]).collect();
    let spaced = |row: &str| row.replace('-', ". ").replace('X', "* ").replace('O', "O ");
    let drawn: String =
        (1..).zip(&rows).map(|(n, row)| format!("{n} {}{n}\n", spaced(row))).collect();
    for text in [
        format!("{board} d6"),
        format!("Puzzle: {}\nd6", board.to_lowercase().replace(' ', "")),
        format!("{} O; d6", rows.join(" ")),
        format!("{}\nTo move: white\nd6", rows.join("\n")),
        format!("{}\n\nO\nd6", rows.join("\n")),
        format!("  a b c d e f g h\n{drawn}  a b c d e f g h\nWhite to move\n1. d6"),
    ] {
        assert_eq!(transcripts(&text), [format!("{board} d6")], "{text}");
    }
    assert_eq!(transcripts(&format!("{board}; D6:+0; C3:-2;")), [board.as_str()]);
    assert!(error(&format!("{} Z", &board[..64])).contains("side to move"));
    assert!(error(&board[1..]).contains("this one has 63"));
    assert!(error(&format!("-{board}")).contains("this one has 65"));
    assert!(error(&board.replacen('X', "Q", 1)).contains("'Q'"));
    assert!(error(&format!("{}\nO", rows[1..].join("\n"))).contains("this one has 56"));
}

#[test]
fn games_are_told_apart_and_keep_their_titles() {
    assert_eq!(transcripts(&format!("{WIPE_OUT}\t13-0\nf5\nd6")), [WIPE_OUT, "f5d6"]);
    assert_eq!(transcripts("f5d6c3\nf5f6e6\n\nf5"), ["f5d6c3", "f5f6e6", "f5"]);
    let text = "Monday\nf5d6\n[Event \"Cup\"]\n[Black \"Ann\"] [White \"Bo\"]\n[Date \"????\"]\n1. C4\nLast: e6f4";
    let titles: Vec<_> = read(text).unwrap().into_iter().map(|game| game.title).collect();
    assert_eq!(titles, ["Monday", "Ann – Bo, Cup", "Last"]);
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (text, message) in [
        ("f5d6a1", "line 1: move 3: a1 would turn no disc"),
        ("Title\nf5 d6\ni9", "line 3: move 3: i9 is not a square"),
        ("f5 d6 c33", "move 3: c33 is not a square"),
        ("f5\nd6\nf5", "line 3: move 3: f5 is already taken"),
        ("f5d6c3\nf5f6e6f4a1", "line 2: move 5: a1"),
        ("f5 pass d6", "move 2: a pass is written"),
        ("f5 d6 oops c3", "\"oops\" stands among"),
        ("f5 d6\noops\nc3", "\"oops\" stands among"),
        ("f5d6c", "\"c\" stands among"),
        ("f5d6b", "\"b\" stands among"),
        ("f5 d6 {c3", "closing }"),
        ("d3c3b3d2e1d6d7e3f4a1", "move 10: The game is over"),
        ("(;GM[Othello]\nB[f5]B[d6];)", "line 2: move 2: d6 is given to black"),
        ("(;GM[Othello]B[f5]", "closing ;)"),
        ("(;GM[Othello]BO[10 --];)", "BO[10] is not Reversi"),
        ("(;GM[Chess];)", "GM[Chess] is not Reversi"),
        ("[FEN \"8/8/8/3Pp3/3pP3/8/8 w\"]\nf5", "FEN"),
        ("Dear diary", "no game"),
        ("", "no game"),
    ] {
        assert!(error(text).contains(message), "{text}: {}", error(text));
    }
    assert!(error(&" ".repeat(MAX_TEXT_BYTES + 1)).contains("128 MB"));
    assert!(error(&"f5\n\n".repeat(MAX_GAMES + 1)).contains("500000"));
}

#[test]
fn mangled_text_gives_legal_games_or_an_error() {
    let scraps = [
        "(;", ";)", "[", "]", "\"]", "{", "}", "(", "\n", " ", "-", "--", "X", "●", "é", "PA",
        "f5", "9", "\\",
    ];
    let mut rng = Rng::with_seed(2);
    let (mut accepted, mut refused) = (0, 0);
    for round in 0..20_000 {
        let mut text: Vec<_> =
            WRITERS[round % 3](&random_game(&mut rng).record()).chars().collect();
        for _ in 0..rng.usize(1..6) {
            let start = rng.usize(..=text.len());
            let end = text.len().min(start + rng.usize(..4).pow(3));
            text.splice(start..end, scraps[rng.usize(..scraps.len())].chars());
        }
        let Ok(games) = read(&String::from_iter(text)) else {
            refused += 1;
            continue;
        };
        for game in games {
            assert_eq!(History::replay(game.record).unwrap().state(), &game.end);
            accepted += 1;
        }
    }
    assert!(accepted > 1000 && refused > 1000, "{accepted} and {refused}");
}

#[test]
fn every_fault_survives_being_sent() {
    let texts = [
        "",
        "f5 f5",
        "f5 d6 z9",
        "f5 pass d6",
        "f5 what d6",
        "f5 {",
        "f5 (d6",
        "(;B[F5]",
        "(;B[F5",
        "(;W[F5];)",
        "(;B[F5]B[D6];)",
        "(;GM[Go];)",
        "(;BO[8 XO- X];)",
        "(;BO[8 é];)",
        "[FEN \"X\"]",
    ];
    let whole = [Fault::TooLarge, Fault::TooManyGames].map(|fault| ReadError { line: None, fault });
    let mut words = Vec::new();
    for error in texts.map(|text| read(text).expect_err(text)).into_iter().chain(whole) {
        if let Fault::WrongColour(.., word) | Fault::Unclosed(word) = error.fault {
            words.push(word);
        }
        let sent = serde_json::to_string(&error).unwrap();
        assert_eq!(serde_json::from_str::<ReadError>(&sent).unwrap(), error);
    }
    assert!(WORDS.iter().all(|word| words.contains(word)), "{words:?}");
    assert!(serde_json::from_str::<Fault>(r#"{"unclosed":">"}"#).is_err());
}
