//! What holds at the table of every game, and helpers for each game's own tests.

use game::{History, Outcome, Rng, Seat};

use super::reducer::Decided;
pub use super::walk::no_walk_loses_a_game_or_shows_a_secret;
use super::{Action, Computer, Group, OpenRequest, Opponent, Table, TableGame};
use crate::browser::Millis;
pub use crate::learn::every_lesson_is_done_by_its_answer;
use crate::stopwatch::Reading;
use crate::storage::{self, Stored};

/// A table that is in view, with two people and a game that nobody has moved in.
pub fn two_people<G: TableGame>(setup: G::Setup) -> Table<G> {
    let actions = [begin(setup, 1), Action::SetOpponent(Opponent::Person), Action::Show(true)];
    after(Table::fresh(0), actions)
}

pub fn begin<G: TableGame>(setup: G::Setup, id: u64) -> Action<G> {
    Action::Begin { history: History::new(setup).into(), id }
}

pub fn computer_plays<G: TableGame>(seat: Seat) -> Action<G> {
    Action::SetOpponent(Opponent::Computer(Computer { seat, level: G::usual_level() }))
}

pub fn after<G: TableGame>(
    mut table: Table<G>,
    actions: impl IntoIterator<Item = Action<G>>,
) -> Table<G> {
    actions.into_iter().for_each(|action| table.reduce(action, 0));
    table
}

pub fn decided<G: TableGame>(table: &Table<G>, decision: G::Decision, seed: u64) -> Decided<G> {
    Decided { seen: table.history().clone(), decision, seed }
}

pub fn decide<G: TableGame>(table: &mut Table<G>, decision: G::Decision, seed: u64, now: Millis) {
    table.reduce(Action::Decide(decided(table, decision, seed)), now);
}

pub fn reloaded<G: TableGame>(table: &Table<G>) -> Table<G> {
    storage::decode(&storage::encode(table)).unwrap()
}

/// A game that tests can play at random.
pub trait RandomPlay: TableGame {
    /// A legal decision for `seat`, which may act.
    fn random_decision(&self, seat: Seat, rng: &mut Rng) -> Self::Decision;
}

/// Lets whoever is next make one decision.
pub fn step<G: RandomPlay>(table: &mut Table<G>, rng: &mut Rng, now: Millis) {
    if let Some(seat) = table.awaited() {
        table.reduce(Action::Uncover(seat), now);
    }
    let computer = table.computer_to_act().map(|computer| computer.seat);
    let Some(seat) = table.actor().or(computer) else { return };
    let made = decided(table, table.game().state().random_decision(seat, rng), rng.u64(..));
    table.reduce(if computer.is_some() { Action::Reply(made) } else { Action::Decide(made) }, now);
    assert_eq!(table.refusal(), None);
}

fn under_way<G: RandomPlay>(steps: usize) -> Table<G> {
    let rng = &mut Rng::with_seed(1);
    let mut table = two_people(G::first_setup(rng));
    (0..steps).for_each(|_| step(&mut table, rng, 0));
    table
}

pub fn a_change_of_players_marks_a_game_only_once_a_person_has_moved<G: RandomPlay>() {
    let changed = |steps| after(under_way::<G>(steps), [computer_plays(Seat::Second)]);
    assert!(!changed(0).game().is_mixed());
    let mixed = reloaded(&changed(3));
    assert_eq!(mixed.game().former_opponents, [Opponent::Person]);
    assert_eq!(mixed.game().opponent.only_person(), Some(Seat::First));
    let next = after(mixed, [begin(G::first_setup(&mut Rng::with_seed(2)), 2)]);
    assert!(!next.game().is_mixed() && next.game().opponent.computer().is_some());
}

pub fn the_computer_is_remembered_while_two_people_play<G: RandomPlay>() {
    let computer = Computer { seat: Seat::First, level: G::levels()[0] };
    let choices = [
        Action::SetOpponent(Opponent::Computer(computer)),
        Action::Start { opponent: Opponent::Person, id: 2 },
    ];
    let table = reloaded(&after(under_way::<G>(3), choices));
    assert_eq!((table.chosen_opponent(), table.chosen_computer()), (Opponent::Person, computer));
    assert_eq!((table.history().ply(), table.can_restore()), (0, true));
}

pub fn hints_and_undo_are_noted_beside_the_record<G: RandomPlay>() {
    let noted = |actions: Vec<_>| {
        let game = reloaded(&after(under_way::<G>(4), actions)).game().clone();
        (game.used_hints, game.used_undo)
    };
    assert_eq!(noted(vec![]), (false, false));
    assert_eq!(noted(vec![Action::UseHint]), (true, false));
    assert_eq!(noted(vec![Action::Undo, Action::Redo]), (false, !G::HAS_SECRETS));
}

pub fn a_decision_sent_twice_is_played_once<G: RandomPlay>() {
    let mut table = under_way::<G>(2);
    let seat = table.awaited().or(table.actor()).unwrap();
    let decision = table.game().state().random_decision(seat, &mut Rng::with_seed(3));
    let twice = [1, 2].map(|seed| Action::Decide(decided(&table, decision.clone(), seed)));
    table.reduce(Action::Uncover(seat), 0);
    let table = after(table, twice);
    assert_eq!((table.history().ply(), table.refusal()), (3, None));
}

pub fn time_runs_from_the_first_move_and_only_in_view<G: RandomPlay>() {
    assert_eq!(under_way::<G>(0).game().stopwatch.read(9000), 0);
    let table = under_way::<G>(3);
    let mut table = after(table.clone(), table.awaited().map(Action::Uncover));
    table.reduce(Action::Show(false), 400);
    table.reduce(Action::Show(true), 9000);
    table.awaited().into_iter().for_each(|seat| table.reduce(Action::Uncover(seat), 9000));
    assert_eq!(table.game().stopwatch.read(9050), 450);

    table.reduce(Action::Pause(true), 9050);
    assert_eq!(table.game().stopwatch.read(60_000), 450);
    table.reduce(Action::Pause(false), 9050);

    table.reduce(Action::CatchUp(Reading { game: 7, elapsed: 900 }), 9050);
    assert_eq!(table.game().stopwatch.read(9050), 450);
    table.reduce(Action::CatchUp(Reading { game: table.game().id, elapsed: 900 }), 9050);
    assert_eq!(table.game().stopwatch.read(9050), 900);
}

pub fn what_an_older_tab_plays_is_taken_in_and_ours_comes_back<G: RandomPlay>() {
    let (shorter, longer) = (under_way::<G>(2), under_way::<G>(4));
    let taken_in = |ours: &Table<G>, theirs: &Table<G>| {
        let mut table = ours.clone();
        table.take_in(theirs.clone());
        table
    };
    assert_eq!(taken_in(&longer, &shorter), longer);
    let continued = taken_in(&shorter, &longer);
    assert_eq!((continued.history(), continued.can_restore()), (longer.history(), false));

    let rng = &mut Rng::with_seed(5);
    let mut other = after(shorter, [begin(G::first_setup(rng), 2)]);
    step(&mut other, rng, 0);
    let both = taken_in(&longer, &other);
    assert_eq!(both.history(), other.history());
    assert_eq!(after(both, [Action::Restore]).history(), longer.history());
}

pub fn a_game_is_filed_once_a_person_has_moved_in_it_and_resumes_as_it_was<G: RandomPlay>() {
    let rng = &mut Rng::with_seed(2);
    let played = under_way::<G>(3);
    let mut table =
        after(played.clone(), [begin(G::first_setup(rng), 2), computer_plays(Seat::First)]);
    if table.computer_to_act().is_some() {
        step(&mut table, rng, 0);
    }
    let table =
        reloaded(&after(table, [begin(G::first_setup(rng), 3), begin(G::first_setup(rng), 4)]));
    let [record] = &table.records()[..] else { panic!("{:?}", table.records()) };
    let resume = Action::Open(OpenRequest::Resume(storage::decode(&record.game).unwrap()), 0);
    assert_eq!(reloaded(&after(table, [resume])).game(), reloaded(&played).game());
}

/// The result of each game that the table would file, and whether it counts apart.
pub fn results<G: TableGame>(table: &Table<G>) -> Vec<(Outcome, bool)> {
    let groups = table.unfiled().iter().filter_map(|filed| filed.record().group);
    let groups = groups.map(|text| serde_json::from_str::<Group<G::Level>>(&text).unwrap());
    groups.map(|group| (group.outcome, group.apart)).collect()
}

/// Runs the tests above on one game.
macro_rules! test_the_table {
    ($game:ty) => {
        $crate::table::tests::test_the_table!($game:
            a_change_of_players_marks_a_game_only_once_a_person_has_moved
            hints_and_undo_are_noted_beside_the_record
            a_decision_sent_twice_is_played_once
            time_runs_from_the_first_move_and_only_in_view
            what_an_older_tab_plays_is_taken_in_and_ours_comes_back
            a_game_is_filed_once_a_person_has_moved_in_it_and_resumes_as_it_was
            no_walk_loses_a_game_or_shows_a_secret
            the_computer_is_remembered_while_two_people_play
            every_lesson_is_done_by_its_answer
        );
    };
    ($game:ty: $($test:ident)*) => {
        $(
            #[test]
            fn $test() {
                $crate::table::tests::$test::<$game>();
            }
        )*
    };
}

pub(crate) use test_the_table;
