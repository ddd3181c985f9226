use backgammon::engine::Level;
use backgammon::{Decision, Dice, Event, Play, Session, Setup, Stage};
use game::{Game, Rng, Seat};

use crate::storage::{self, Stored};
use crate::table::tests::*;
use crate::table::{Action, Opponent, Table};

impl RandomPlay for Session {
    fn random_decision(&self, _: Seat, rng: &mut Rng) -> Decision {
        let Some(turn) = self.turn() else {
            return match self.stage() {
                Stage::Doubled if rng.bool() => Decision::Take,
                Stage::Doubled => Decision::Drop,
                _ if self.after(&Event::Double).is_ok() && rng.u8(..12) == 0 => Decision::Double,
                _ => Decision::Roll,
            };
        };
        let goal = rng.choice(turn.board().plays(turn.dice())).unwrap();
        Decision::Play(turn.reaching(&goal).unwrap().play())
    }
}

test_the_table!(Session);

/// Rolls and plays `turns` times, as `seed` has it. Returns the dice.
fn play(table: &mut Table<Session>, turns: usize, seed: u64) -> Vec<Dice> {
    let rng = &mut Rng::with_seed(seed);
    let turn = |_| {
        decide(table, Decision::Roll, rng.u64(..), 0);
        if table.game().state().turn().is_some() {
            step(table, rng, 0);
        }
        table.game().state().last_turn().unwrap().1.dice()
    };
    (0..turns).map(turn).collect()
}

fn undo_all(table: &mut Table<Session>) {
    while table.can_undo() {
        table.reduce(Action::Undo, 0);
    }
}

fn drop_a_double(table: &mut Table<Session>) {
    decide(table, Decision::Double, 0, 0);
    decide(table, Decision::Drop, 0, 0);
}

#[test]
fn after_undo_and_a_reload_other_plays_meet_the_same_dice_in_every_game() {
    let mut table = two_people(Setup::money());
    let first = play(&mut table, 8, 1);
    drop_a_double(&mut table);
    let second = play(&mut table, 8, 2);
    assert_ne!(first, second);

    undo_all(&mut table);
    let mut table = reloaded(&table);
    assert_eq!(play(&mut table, 3, 3), first[..3]);
    drop_a_double(&mut table);
    assert_eq!(play(&mut table, 8, 4), second);
}

#[test]
fn undo_restores_the_stake_and_the_owner_of_the_cube() {
    let mut table = two_people(Setup::money());
    play(&mut table, 1, 1);
    let before = table.game().state().clone();
    decide(&mut table, Decision::Double, 0, 0);
    decide(&mut table, Decision::Take, 0, 0);
    assert_eq!(table.game().state().stakes().cube.value(), 2);
    assert_eq!(*after(table, [Action::Undo, Action::Undo]).game().state(), before);
}

#[test]
fn the_computer_waits_for_the_person_to_start_a_game() {
    let mut table = two_people(Setup::match_to(5).unwrap());
    play(&mut table, 1, 1);
    drop_a_double(&mut table);
    assert!(matches!(table.game().state().stage(), Stage::Finished(_)));
    for seat in Seat::BOTH {
        table.reduce(computer_plays(seat), 0);
        assert_eq!((table.actor(), table.computer_to_act()), (Some(seat.other()), None));
    }
}

#[test]
fn a_side_chosen_between_money_games_takes_the_score_along_and_leaves_the_result() {
    let mut table = two_people(Setup::money());
    play(&mut table, 1, 1);
    drop_a_double(&mut table);
    let (score, before) = (table.game().state().stakes().score, results(&table));
    table.reduce(computer_plays(Seat::First), 0);
    assert_eq!(table.game().state().stakes().score, score);

    decide(&mut table, Decision::Roll, 5, 0);
    let table = reloaded(&table);
    assert_eq!(table.game().state().stakes().score, score.swapped());
    assert_eq!(table.game().opponent.only_person(), Some(Seat::Second));
    assert_eq!(
        (results(&table), before.len(), table.game().is_mixed()),
        (before.clone(), 1, false)
    );
}

#[test]
fn a_side_chosen_in_a_later_game_takes_the_score_along_and_leaves_the_earlier_games() {
    for (setup, results_so_far) in [(Setup::money(), 1), (Setup::match_to(2).unwrap(), 0)] {
        let mut table = two_people(setup);
        play(&mut table, 1, 1);
        drop_a_double(&mut table);
        let (first_game, results_before) = (table.history().clone(), results(&table));
        let dice = play(&mut table, 2, 2);
        let before = table.game().state().clone();

        let table = reloaded(&after(table, [computer_plays(Seat::First)]));
        let session = table.game().state();
        assert_eq!(session.stakes().score, before.stakes().score.swapped());
        assert_eq!(
            (session.board(), session.stakes().format),
            (before.board(), before.stakes().format)
        );
        assert_eq!((results(&table), results_before.len()), (results_before, results_so_far));
        assert!(table.game().is_mixed() && table.unfiled()[0].game.history == first_game);

        let mut table = after(table, [Action::SetOpponent(Opponent::Person)]);
        assert_eq!(table.game().state().stakes().score, before.stakes().score);
        undo_all(&mut table);
        assert_eq!(play(&mut table, 2, 3), dice);
    }
}

#[test]
fn an_unconfirmed_turn_survives_a_reload_and_is_undone_a_move_at_a_time() {
    let mut table = two_people::<Session>(Setup::money());
    decide(&mut table, Decision::Roll, 1, 0);
    table.reduce(Action::Draft(table.history().clone(), Play(vec![(24, 23), (13, 8)])), 0);
    let table = after(reloaded(&table), [Action::Undo]);
    assert_eq!((table.draft(), table.game().used_undo), (Some(&Play(vec![(24, 23)])), false));
    let table = after(table, [Action::Undo, Action::Undo]);
    assert_eq!((table.draft(), table.history().ply()), (None, 0));
}

#[test]
fn a_save_of_version_1_opens_with_the_dice_that_were_seen() {
    let text = include_str!("../../../tests/fixtures/backgammon.v1.json");
    let mut table: Table<Session> = storage::decode(text).unwrap();
    let cube = table.game().state().stakes().cube;
    assert_eq!((cube.value(), cube.owner), (2, Some(Seat::First)));
    assert_eq!(table.game().opponent.computer().map(|it| it.level), Some(Level::Strong));

    undo_all(&mut table);
    decide(&mut table, Decision::Roll, 1, 0);
    assert_eq!(table.history().played(), [Event::Roll(Dice::new(1, 5).unwrap())]);
}

#[test]
fn a_score_is_never_above_the_length_of_its_match() {
    // White's last checker wins a gammon in a match to 1.
    let mut table = two_people::<Session>(
        "XGID=-A-----------o------------:0:0:1:21:0:0:0:1:10".parse().unwrap(),
    );
    decide(&mut table, Decision::Play(Play(vec![(1, 0)])), 0, 0);
    let commentary = super::Commentary { history: table.history(), names: &table.names() };
    let score = &super::commentary::scores(commentary.history.state().stakes(), commentary.names)
        [Seat::First];
    assert_eq!((score.points, score.note.as_str()), (1, "of 1"));
    assert_eq!(commentary.headline(), "White wins a gammon, 2 points, and the match 1–0.");
}
