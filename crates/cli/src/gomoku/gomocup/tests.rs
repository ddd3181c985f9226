use super::*;

/// The answers to `commands`, which have semicolons between them.
fn answers(commands: &str) -> Vec<String> {
    let (input, mut out) =
        (format!("INFO max_node 2000;{commands}").replace(';', "\r\n"), Vec::new());
    serve(crate::gomoku::engine().unwrap(), input.as_bytes(), &mut out).unwrap();
    String::from_utf8(out).unwrap().lines().map(String::from).collect()
}

#[test]
fn a_game_is_played_by_turns_and_taken_back() {
    let answers = answers("start 15;BEGIN;TURN 7,7;TAKEBACK 7,7;BEGIN;RESTART;TURN 0,0;END;BEGIN");
    assert_eq!(answers[..6], ["OK", "7,7", "ERROR 7,7 is taken", "OK", "7,7", "OK"]);
    assert!(answers.len() == 7 && read_cell(&answers[6]).is_ok(), "{answers:?}");
}

#[test]
fn the_rule_decides_whether_an_overline_is_played() {
    let own = "0,0,1;1,0,1;2,0,1;4,0,1;5,0,1";
    let board = format!("BOARD;{own};0,9,2;1,9,2;2,9,2;3,9,2;14,14,2;DONE");
    assert_eq!(answers(&format!("INFO rule 0;{board};INFO rule 1;{board}")), ["3,0", "4,9"]);
}

#[test]
fn swap2_is_played_in_both_roles() {
    let stones =
        |commands: &str| answers(commands)[0].split(' ').filter(|it| read_cell(it).is_ok()).count();
    assert_eq!(stones("SWAP2BOARD;DONE"), 3);
    assert_eq!(stones("SWAP2BOARD;0,0;7,7;14,14;DONE"), 1);
    let swapped = answers("SWAP2BOARD;7,7;0,0;8,8;DONE;TURN 14,0");
    assert!(swapped[0] == "SWAP" && read_cell(&swapped[1]).is_ok(), "{swapped:?}");
}

#[test]
fn what_cannot_be_played_is_told_why() {
    for (commands, answer) in [
        ("START 20", "ERROR only a board of 15 by 15 is played"),
        ("TURN 15,0", "ERROR 15,0 is not X,Y on the board"),
        ("BOARD;1,1,1;1,1,2;DONE", "ERROR 1,1 is given twice"),
        ("BOARD;1,1,1;2,2,1;DONE", "ERROR the players have not taken turns"),
        ("INFO rule 4;BEGIN", "ERROR rule 4 is not played: only 0, freestyle, and 1, exactly five"),
        ("INFO folder C:\\é;dance", "UNKNOWN DANCE"),
    ] {
        assert_eq!(answers(commands), [answer]);
    }
}
