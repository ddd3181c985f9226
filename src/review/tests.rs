use backgammon::notation::read_link;
use backgammon::{Decision, Play, Session};
use game::{History, Rng, Seat};
use reversi::{BLACK, Position, Square, WHITE};
use reversi_engine::{MoveValue, Reach, Valuation, Value};

use super::analyser::Analyses;
use super::bookmark::Bookmark;
use super::judgement::{Judgement, Summary};
use super::retry::{Retry, RetryAction};
use super::study::{Action, Study};
use super::{ReviewGame, Stage};

fn study(moves: &str) -> Study<Position> {
    let game = History::replay(reversi::read(moves).unwrap().remove(0).record).unwrap();
    Study::new(game.into(), None, None)
}

fn play(study: &mut Study<Position>, moves: &str) {
    for name in moves.split(' ') {
        study.act(Action::Decide { decision: name.parse().unwrap(), seed: 0 });
    }
}

fn text(line: &[Square]) -> String {
    line.iter().map(Square::to_string).collect()
}

fn variations(study: &Study<Position>) -> Vec<String> {
    let mut lines: Vec<_> = study.tree.variations().iter().map(|line| text(line)).collect();
    lines.sort();
    lines
}

/// The first legal move is level, and each after it is 5 discs worse than the one before.
fn valuation(position: Position, depth: u8, reach: Reach) -> Valuation {
    let valued = |(rank, square): (i16, _)| MoveValue {
        square,
        value: Value::Estimate { tenths: -50 * rank },
    };
    let moves = (0..).zip(position.legal_moves()).map(valued).collect();
    Valuation { moves, line: position.legal_moves().take(1).collect(), depth, care: 0, reach }
}

fn judgements(study: &Study<Position>) -> Vec<Judgement<Position>> {
    let mut analyses = Analyses::default();
    for &position in study.tree.line(0).states() {
        analyses.add(position.to_string().into(), Some(valuation(position, 12, Reach::Verdict)));
    }
    (1..=study.tree.game_end()).filter_map(|id| Judgement::of(&study.tree, id, &analyses)).collect()
}

#[test]
fn variations_branch_from_the_game_and_from_each_other() {
    let mut study = study("f5 d6 c3");
    play(&mut study, "d3");
    study.act(Action::Step(-3));
    play(&mut study, "f6 e6 f4");
    study.act(Action::Step(-1));
    play(&mut study, "d6 a1");
    assert_eq!(variations(&study), ["f5d6c3d3", "f5f6e6d6", "f5f6e6f4"]);
    assert_eq!((study.ply_in_game(), study.refusal.is_some()), (1, true));
    study.act(Action::Step(isize::MIN));
    study.act(Action::Step(isize::MAX));
    assert_eq!(text(study.line().played()), "f5d6c3");
}

#[test]
fn deleting_takes_one_branch_and_can_be_undone() {
    let mut study = study("f5 d6");
    study.act(Action::Delete);
    study.act(Action::Show(1));
    play(&mut study, "f6 e6 f4");
    study.act(Action::Step(-1));
    play(&mut study, "d6 c5");
    study.act(Action::Delete);
    assert_eq!(
        (variations(&study), text(study.line().played())),
        (vec!["f5f6e6f4".into()], "f5f6e6".into())
    );
    study.act(Action::Add(study.before_deleting.clone().unwrap()));
    assert_eq!(variations(&study), ["f5f6e6d6c5", "f5f6e6f4"]);
}

#[test]
fn whatever_is_done_the_game_stays_and_the_variations_come_back_from_their_lines() {
    let (mut rng, fresh) = (Rng::with_seed(1), study("f5 d6 c3 d3 c4"));
    let mut study = fresh.clone();
    for _ in 0..1500 {
        let decision = rng.choice(study.line().state().legal_moves());
        study.act(match (rng.u8(..10), decision) {
            (0, _) => Action::Delete,
            (1..5, _) | (_, None) => Action::Step(rng.isize(-3..3)),
            (_, Some(decision)) => Action::Decide { decision, seed: 0 },
        });
    }
    let mut reopened = fresh;
    reopened.act(Action::Add(study.tree.variations()));
    assert_eq!(text(study.tree.line(0).events()), "f5d6c3d3c4");
    assert_eq!(reopened.tree.variations(), study.tree.variations());
    assert!(study.tree.variations().len() > 10);
}

#[test]
fn a_retry_outlasts_the_arrow_keys_and_scores_first_tries() {
    let mut study = study("f5 d6 c3 f4 f6");
    let mistakes = Summary::of(BLACK, &judgements(&study)).mistakes();
    assert_eq!(mistakes.iter().map(|it| it.ply).collect::<Vec<_>>(), [0, 4]);
    study.act(Action::StartRetry(Retry::new(BLACK, mistakes)));
    play(&mut study, "e6");
    for by in [1, -1, -1, isize::MIN] {
        study.act(Action::Step(by));
    }
    play(&mut study, "d3 c3");
    assert!(study.retry.as_ref().unwrap().is_solved());
    study.act(Action::Retry(RetryAction::Leave(0)));
    study.act(Action::Retry(RetryAction::Leave(0)));
    let best = study.line().state().legal_moves().next().unwrap();
    play(&mut study, &best.to_string());
    study.act(Action::Retry(RetryAction::Leave(1)));
    let retry = study.retry.as_ref().unwrap();
    assert_eq!((retry.mistake(), retry.score(), variations(&study).len()), (None, 1, 0));
}

#[test]
fn a_summary_names_the_worst_move_and_the_last_chance() {
    let judgements = judgements(&study("e6 d6 c3 f4"));
    let (black, white) = (Summary::of(BLACK, &judgements), Summary::of(WHITE, &judgements));
    assert_eq!(black.worst().map(|it| (it.name.as_str(), it.verdict.loss)), Some(("e6", 15.0)));
    assert_eq!(
        (Position::error_rate(&black.findings()), black.turning_point().map(|it| it.ply)),
        (Some(7.5), Some(0))
    );
    assert_eq!(white.turning_point().map(|it| it.ply), Some(3));
}

#[test]
fn a_shallower_search_never_replaces_a_deeper_one() {
    let (start, mut analyses) = (Position::START, Analyses::<Position>::default());
    let key = start.analysis_key().unwrap();
    let mut add =
        |depth, reach| analyses.add(key.as_str().into(), Some(valuation(start, depth, reach)));
    assert_eq!(
        [add(14, Reach::Verdict), add(6, Reach::Rough), add(16, Reach::Verdict)],
        [true, false, true]
    );
    assert!(
        analyses.has_reached(&key, Stage::Verdict) && !analyses.has_reached(&key, Stage::Final)
    );
}

#[test]
fn a_bookmark_brings_back_a_variation_or_a_retry_with_its_score() {
    let fresh = study("f5 d6 c3 f4 f6");
    let reopened = |study: &Study<Position>| {
        let (text, mut reopened) =
            (serde_json::to_string(&Bookmark::of(study)).unwrap(), fresh.clone());
        reopened.act(Action::Return(serde_json::from_str(&text).unwrap()));
        reopened
    };
    let mut study = fresh.clone();
    study.act(Action::Show(1));
    play(&mut study, "f6 e6");
    assert_eq!(text(reopened(&study).line().played()), "f5f6e6");
    let mistakes = Summary::of(BLACK, &judgements(&study)).mistakes();
    study.act(Action::StartRetry(Retry::new(BLACK, mistakes)));
    play(&mut study, "d3");
    study.act(Action::Retry(RetryAction::Leave(0)));
    assert_eq!((reopened(&study).retry, reopened(&study).at), (study.retry, 4));
}

/// White plays 3-1, Black 4-2, White doubles and Black drops. The next game begins with 6-5.
fn match_study() -> Study<Session> {
    Study::new(read_link("7~31ifgf42iegeDP65yn").unwrap().into(), None, None)
}

#[test]
fn steps_pass_over_a_roll_unless_not_doubling_was_an_error() {
    let stops = |study: &mut Study<Session>| {
        study.act(Action::Step(isize::MIN));
        let mut stops = vec![study.at];
        while study.after_steps(1) != study.at {
            study.act(Action::Step(1));
            stops.push(study.at);
        }
        stops
    };
    let mut study = match_study();
    assert_eq!((study.at, stops(&mut study)), (1, vec![1, 3, 4, 5, 6, 7, 8]));
    study.act(Action::KnowErrors(vec![(2, Seat::Second), (4, Seat::First)]));
    assert_eq!((stops(&mut study), study.next_error()), (vec![1, 2, 3, 4, 5, 6, 7, 8], Some(2)));
    study.act(Action::TakeSide(Seat::First));
    assert_eq!(study.next_error(), Some(4));
    let places = [1, 2, 3, 5, 8].map(|id| study.tree.node(id).place);
    assert_eq!(
        places.map(|it| (it.round.unwrap(), it.number)),
        [(1, 1), (1, 1), (1, 2), (1, 3), (2, 1)]
    );
}

#[test]
fn the_games_own_play_in_another_order_and_its_roll_make_no_variation() {
    let mut study = match_study();
    for decision in [Decision::Play(Play(vec![(6, 5), (8, 5)])), Decision::Roll] {
        study.act(Action::Decide { decision, seed: 0 });
    }
    assert_eq!((study.at, study.tree.variations().len()), (3, 0));
}
