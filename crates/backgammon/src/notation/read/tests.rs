use fastrand::Rng;
use game::{Game, History, PerSeat, Seat};

use super::*;
use crate::notation::{MatCaveats, mat, read_link, write_link};
use crate::{Event, Exception, IllegalMove, Refusal, Setup, Stage, Win};

const OPENING: &str = "  1) 31: 8/5 6/5                 64: 24/18 13/9\n";

fn game(number: u32, score: [u32; 2], rows: &str) -> String {
    format!("\n Game {number}\n Ann : {}                       Bo : {}\n{rows}", score[0], score[1])
}

fn one_game(length: u32, rows: &str) -> String {
    format!("{length} point match\n{}", game(1, [0, 0], rows))
}

fn only(text: &str) -> ReadMatch {
    let [read] = read_matches(text, 1000).unwrap().try_into().unwrap();
    read
}

fn scores(text: &str) -> String {
    let scores = read_matches(text, 1000).unwrap().into_iter().flat_map(|read| read.scores);
    scores
        .map(|it| format!("{}-{}", it[Seat::First], it[Seat::Second]))
        .collect::<Vec<_>>()
        .join(" ")
}

fn error(text: &str) -> String {
    read_matches(text, 1000).unwrap_err().to_string()
}

/// With all that a match from elsewhere can hold, and often stopped in the middle of a game.
fn random_session(rng: &mut Rng) -> History<Session> {
    let setups = [
        r#""money""#,
        r#"{"match":7}"#,
        r#"{"match":2}"#,
        r#"{"money_at":{"score":[3,0],"jacoby":true}}"#,
        r#"{"match_at":{"score":[4,1],"length":5,"crawford":true}}"#,
    ];
    let mut history =
        History::<Session>::new(serde_json::from_str(rng.choice(setups).unwrap()).unwrap());
    for _ in 0..rng.usize(2..700) {
        let session = history.state().clone();
        let loser = rng.choice(Seat::BOTH).unwrap();
        let event = match (session.stage(), rng.u8(..200)) {
            _ if session.resignation().is_some() => Event::Accept,
            (Stage::Move(dice), _) => {
                let goal = rng.choice(session.board().plays(dice)).unwrap();
                Event::Play(session.turn().unwrap().reaching(&goal).unwrap().play())
            }
            (Stage::Doubled, ..40) => Event::Drop,
            (Stage::Doubled, 40..60) => Event::Exception(Exception::Beaver),
            (Stage::Doubled, _) => Event::Take,
            (Stage::Roll, ..6) if session.after(&Event::Double) == Err(Refusal::DeadCube) => {
                Event::Exception(Exception::Double)
            }
            (Stage::Roll, ..6) => Event::Double,
            (Stage::Roll, 6) => Event::Resign(rng.choice(Win::ALL).unwrap()),
            (_, 7) => Event::Exception(Exception::Concession { loser, points: rng.u16(1..6) }),
            _ => Event::Roll(session.roll(rng)),
        };
        let _ = history.play(event);
    }
    history
}

#[test]
fn a_session_survives_its_file_and_its_link() {
    let (mut rng, names) = (Rng::with_seed(1), PerSeat::new("Zoë van 't Hof", "Game 2"));
    // A file has neither the order of the dice, nor a roll without its play, nor how a game was given up.
    let course = |history: &History<Session>| {
        let states = history.states()[1..]
            .iter()
            .filter(|it| it.turn().is_none() && it.resignation().is_none());
        let parts = |it: &Session| {
            (PerSeat::from_fn(|seat| *it.side(seat)), it.stakes().cube, it.stakes().capped_score())
        };
        states.map(parts).collect::<Vec<_>>()
    };
    for _ in 0..150 {
        let history = random_session(&mut rng);
        assert_eq!(read_link(&write_link(&history.record())).as_ref(), Ok(&history));
        let text = mat(&history, names);
        let read = only(&text);
        assert_eq!(
            (course(&read.history), read.names),
            (course(&history), names.map(String::from)),
            "{text}"
        );
        assert_eq!(mat(&read.history, names), text);
    }
}

#[test]
fn a_play_is_the_same_however_it_is_written() {
    let after = |first: &str, second: &str| {
        let rows = format!("  1) 21: 24/23 13/11     61: 24/18 8/7\n  2) {first}     {second}");
        let read = only(&one_game(5, &rows));
        (*read.history.state().board(), read.remarks)
    };
    let usual = after("61: 13/7* 8/7", "22: 25/23 6/4 6/4 13/11");
    for (first, second) in [
        ("16: 8/7 13/7", "22: bar/23 6/4(2) 13/11"),
        ("6-1: 13-7*, 8-7", "22: 13/11 6/4 (2) Bar/23"),
        ("61:13/7 8/7", "22: b/23 6/4*(2) 13/11"),
    ] {
        assert_eq!(after(first, second), usual, "{first} {second}");
    }
    let hits = ["61: 13/7*/6", "61: 13/6*", "61: 13/7 7/6"]
        .map(|play| after(play, "").0.mover()[crate::BAR]);
    assert_eq!(hits, [1; 3]);
}

#[test]
fn a_file_is_the_same_however_it_was_saved_or_copied() {
    let rows = "  1)                             31: 8/5 6/5\n  2)  Doubles => 2                Takes\n      Wins 2 points\n";
    let text = format!(
        "; [Site \"Club\"]\n; [EventDate \"2026.1.2\"]\n{}{}",
        one_game(5, rows),
        game(2, [2, 0], OPENING)
    );
    let clean = only(&text);
    assert_eq!((clean.title.as_str(), clean.date.as_deref()), ("Club", Some("2026-01-02")));
    let collapsed: Vec<_> =
        text.lines().map(|it| it.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    for copy in [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{feff}{text}"),
        text.replace("        ", "\t"),
        text.replace(' ', "\u{a0}").replace("[Site\u{a0}", "[Site "),
        text.replace('\n', "\n> "),
        collapsed.join("\n"),
    ] {
        assert_eq!(only(&copy), clean, "{copy}");
    }
    let remarks = only(&format!("Hello!\n{text}\nBest wishes")).remarks;
    assert!(remarks.contains(&Remark::PassedOver { first: 1, count: 2 }));
    assert_eq!(scores(&format!("{text}\n{text}")), "2-0 2-0 2-0 2-0");
}

#[test]
fn a_play_against_the_rules_names_its_game_turn_and_cause() {
    let second_game = |row: &str| {
        let first = one_game(5, &format!("{OPENING}      Wins 1 point\n"));
        read_matches(&(first + &game(2, [1, 0], &format!("{OPENING}  2) {row}"))), 9).unwrap_err()
    };
    let held = second_game("52: 24/19 13/11");
    assert_eq!(
        held.to_string(),
        "game 2, turn 2, \"52: 24/19 13/11\": The 19-point is held by two or more opposing checkers."
    );
    assert!(matches!(
        second_game("52: 13/8").fault,
        Fault::Rules(Refusal::Move(IllegalMove::Unfinished(_)))
    ));
    assert!(matches!(second_game("52: Cannot Move    31: 8/5 6/5").fault, Fault::Rules(_)));
    assert_eq!(second_game("                              52: 13/8 13/11").fault, Fault::OutOfTurn);
    assert_eq!(second_game("72: 13/6 13/11").fault, Fault::Unreadable);
    assert_eq!(second_game("52: 13/8 13/x").fault, Fault::Unreadable);
    assert_eq!(second_game("Doubles => 2    Drops\n  3) 52: 13/8 13/11").fault, Fault::GameOver);
}

#[test]
fn a_game_may_end_in_any_way_and_each_gap_is_told() {
    let read = |rows: &str, next: [u32; 2]| {
        let text = one_game(9, &format!("{OPENING}{rows}")) + &game(2, next, "");
        let remarks = read_matches(&text, 9).unwrap().into_iter().flat_map(|it| it.remarks);
        (
            scores(&text)[..3].to_owned(),
            remarks.filter(|it| *it != Remark::NoResult(2)).collect::<Vec<_>>(),
        )
    };
    let right = " ".repeat(34);
    assert_eq!(
        read(&format!("  2) 52: ????\n{right}Wins 2 point"), [0, 2]),
        ("0-2".into(), vec![])
    );
    assert_eq!(read("  2) 52:\n      Wins 7 points", [7, 0]), ("7-0".into(), vec![]));
    assert_eq!(
        read("  2) 52: 13/6    2)  Losses 1 point    Wins 1 point", [0, 1]),
        ("0-1".into(), vec![])
    );
    assert_eq!(read("", [0, 1]), ("0-1".into(), vec![Remark::ResultFromScore(1)]));
    assert_eq!(read("", [0, 0]), ("0-0".into(), vec![Remark::NoResult(1), Remark::NewPart(2)]));
    assert_eq!(
        read("  2) 52: ????     31: 8/5 6/5\n      Wins 1 point", [1, 0]),
        ("1-0".into(), vec![Remark::Unrecorded { game: 1, turn: 2 }])
    );
    assert_eq!(
        read("  2) Doubles => 2    Drops\n      Wins 2 points", [2, 0]),
        (
            "1-0".into(),
            vec![Remark::OtherPoints { game: 1, written: 2, counted: 1 }, Remark::NewPart(2)]
        )
    );
    assert_eq!(scores(&one_game(9, &format!("{OPENING}{right}Wins 1 point and the match"))), "0-9");
}

#[test]
fn the_cube_of_other_places_is_read() {
    let doubled = format!("{OPENING}  2) Doubles => 2    Takes\n");
    let crawford = format!("3 point match\n{}", game(1, [0, 0], "   Wins 2 points"))
        + &game(2, [2, 0], &doubled);
    assert!(error(&crawford).contains("no doubling in the Crawford game"));
    assert!(
        only(&format!("; [Crawford \"Off\"]\n{crawford}")).remarks.contains(&Remark::NoCrawford)
    );
    let beavered = format!("{OPENING}  2) Doubles => 2    Beavers => 4\n  3) Takes\n");
    assert_eq!(only(&one_game(0, &beavered)).history.state().stakes().cube.value(), 4);
    assert!(error(&one_game(0, &beavered.replace("Takes", "Raccoons => 8"))).contains("raccoons"));
}

#[test]
fn the_jacoby_rule_is_found_from_the_results_and_told_for_an_export() {
    let mut rng = Rng::with_seed(2);
    let mut sessions = std::iter::repeat_with(|| random_session(&mut rng));
    let is_borne_off_gammon = |it: &Session| {
        matches!(it.stage(), Stage::Finished(end) if end.ending == crate::Ending::BorneOff && end.win > Win::Single)
            && it.stakes().cube.owner.is_none()
    };
    let mut with_gammon = |jacoby| {
        let format = crate::Format::Money { jacoby };
        sessions
            .find(|it| it.setup().format() == format && it.states().iter().any(is_borne_off_gammon))
            .unwrap()
    };
    let (plain, jacoby) = (with_gammon(false), with_gammon(true));
    assert!(MatCaveats::of(&plain).needs_jacoby_off);
    let read = only(
        &mat(&jacoby, PerSeat::new("A", "B"))
            .replace("Jacoby", "Other")
            .replace(" 0 point", " 25 point"),
    );
    assert_eq!(
        (read.history.state().stakes(), read.remarks.last()),
        (jacoby.state().stakes(), Some(&Remark::Jacoby))
    );
}

#[test]
fn an_sgf_gives_the_same_match_as_its_mat() {
    let sgf = "(;FF[4]GM[6]MI[length:5][game:0][ws:0][bs:0]PW[Ann]PB[Bo]RU[Crawford]RE[W+2R]
        ;W[31hefe]A[0][hefe E 0.5]C[good \\] one];B[64aglp](;W[double];B[take];PL[W]DI[52])(;W[21mk]))";
    let rows = format!("{OPENING}  2) Doubles => 2    Takes\n  3) 52:\n      Wins 2 points");
    assert_eq!(only(sgf), only(&one_game(5, &rows)));
    assert!(error(&sgf.replace("aglp", "aglq")).starts_with("game 1, turn 1, \"64aglq\": "));
    assert_eq!(error(&sgf[..99]), "game 1: the SGF is cut short or damaged");
    assert_eq!(
        error(&sgf.replace("[Crawford", "[Nackgammon")),
        "it is not plain backgammon, but Nackgammon"
    );

    let set = only(
        "(;GM[6]MI[length:5][game:0][ws:1][bs:2];PL[B]DI[43];AE[a:y]AW[a][y]AB[s][x];CV[2];CP[w];PL[B]DI[21])",
    );
    let position: Setup = "XGID=-A-----------------a----aA:1:1:-1:00:1:2:0:5:10".parse().unwrap();
    assert_eq!((set.history.setup(), set.history.ply()), (&position, 1));
}

#[test]
fn a_long_session_comes_in_parts_and_too_long_a_one_is_refused() {
    let games = (0..250).map(|won| game(won + 1, [won, 0], "      Wins 1 point\n"));
    let text = format!("0 point match\n{}", games.collect::<String>());
    let parts = read_matches(&text, 250).unwrap();
    assert_eq!(parts.iter().map(|part| part.scores.len()).collect::<Vec<_>>(), [100, 100, 50]);
    assert_eq!(read_matches(&text, 249), Err(Fault::TooManyGames(249).into()));
    assert_eq!(error("f5 d6 c3"), "there is no backgammon match in it");
}
