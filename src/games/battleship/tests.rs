use battleship::engine::Level;
use battleship::{Battle, Decision, Deed, Fleet, Options, Power, Settings, Setup, Square};
use game::{Rng, Seat};

use crate::storage::{self, Stored};
use crate::table::tests::*;
use crate::table::{Action, Table};

impl RandomPlay for Battle {
    fn random_decision(&self, seat: Seat, rng: &mut Rng) -> Decision {
        Level::Cadet.decide(&self.view(Some(seat)), rng).unwrap()
    }
}

test_the_table!(Battle);

fn act(power: Option<Power>) -> Decision {
    Decision::Act(battleship::Action { power, at: Square::A1 })
}

/// Two people with every power-up. The first has the screen, and the time is 0.
fn both_placed() -> Table<Battle> {
    let options = Options { dealt: 4, ..Options::clone(&Settings::standard()) };
    let rng = &mut Rng::with_seed(1);
    let mut table = two_people::<Battle>(Setup::deal(options.try_into().unwrap(), rng));
    for _ in Seat::BOTH {
        step(&mut table, rng, 0);
        assert_eq!(table.visible().own, None);
    }
    after(table, [Action::Uncover(Seat::First)])
}

fn time_left(table: &Table<Battle>, now: u64) -> Option<u64> {
    Some(table.deadline()? - table.game().stopwatch.read(now))
}

#[test]
fn after_a_shot_the_screen_is_covered_and_the_countdown_waits_for_the_next_person() {
    let mut table = both_placed();
    decide(&mut table, act(None), 0, 4_000);
    assert_eq!((table.visible().seat(), table.actor()), (Some(Seat::First), None));
    table.reduce(Action::Cover, 5_000);
    assert_eq!((table.visible().own, table.deadline()), (None, None));
    table.reduce(Action::Uncover(Seat::Second), 9_000);
    assert_eq!((table.actor(), time_left(&table, 9_000)), (Some(Seat::Second), Some(30_000)));
}

#[test]
fn a_shield_does_not_stop_the_countdown_which_passes_the_turn_once() {
    let mut table = both_placed();
    decide(&mut table, act(Some(Power::Shield)), 0, 20_000);
    assert_eq!(table.deadline(), Some(30_000));
    (0..2).for_each(|_| table.reduce(Action::Expire(30_000), 30_000));
    assert_eq!(table.visible().log.iter().filter(|entry| entry.deed == Deed::TimedOut).count(), 1);
    assert_eq!(table.awaited(), Some(Seat::Second));
}

#[test]
fn a_countdown_that_is_switched_off_never_passes_the_turn() {
    let mut table = both_placed();
    table.reduce(Action::SetCountdown(false), 0);
    table.reduce(Action::Expire(30_000), 30_000);
    assert_eq!((table.actor(), table.deadline()), (Some(Seat::First), None));
}

#[test]
fn a_reload_or_a_change_of_seats_covers_the_screen() {
    let against_the_computer = after(both_placed(), [computer_plays(Seat::Second)]);
    for table in [reloaded(&both_placed()), reloaded(&against_the_computer), against_the_computer] {
        assert_eq!((table.visible().own, table.awaited()), (None, Some(Seat::First)));
    }
}

#[test]
fn a_fleet_before_ready_survives_a_reload_and_is_shown_only_to_its_owner() {
    let rng = &mut Rng::with_seed(1);
    let fleet = Fleet::random(&Settings::standard(), rng);
    let table = two_people::<Battle>(Setup::deal(Settings::standard(), rng));
    let draft = Action::Draft(table.history().clone(), fleet.clone());
    let table = reloaded(&after(table, [Action::Uncover(Seat::First), draft]));
    assert_eq!(table.draft(), None);
    let table = after(table, [Action::Uncover(Seat::First)]);
    assert_eq!(table.draft(), Some(&fleet));
    assert_eq!(after(table, [computer_plays(Seat::First)]).draft(), None);
}

#[test]
fn settings_wait_for_the_next_battle_and_spare_a_fleet_that_is_being_arranged() {
    let rng = &mut Rng::with_seed(1);
    let classic = Setup::deal(Settings::classic(), rng);
    let begun = after(both_placed(), [Action::SetSetup(classic.clone())]);
    assert_eq!((begun.history(), begun.chosen_setup()), (both_placed().history(), &classic));

    let (table, fleet) = (Table::<Battle>::fresh(1), Fleet::random(&Settings::standard(), rng));
    let draft = Action::Draft(table.history().clone(), fleet.clone());
    let table = after(table, [draft, Action::SetSetup(classic.clone())]);
    assert_eq!((table.history().setup(), table.draft()), (&classic, Some(&fleet)));
}

#[test]
fn a_save_of_version_1_opens() {
    let text = include_str!("../../../tests/fixtures/battleship.v1.json");
    let table: Table<Battle> = storage::decode(text).unwrap();
    assert_eq!((table.actor(), table.visible().log.len()), (Some(Seat::First), 6));
    assert_eq!(time_left(&table, 0), Some(30_000));
}

#[test]
fn a_hint_names_the_square_whose_tap_uses_its_area() {
    let view = both_placed().visible();
    let scan = battleship::Action { power: Some(Power::Scan), at: "C3".parse().unwrap() };
    assert_eq!(view.settings.corner_around(scan.power, "D4".parse().unwrap()), scan.at);
    assert_eq!(
        super::words::advice(&view, scan),
        "Try a scan at D4. It covers 16 untried squares."
    );
}
