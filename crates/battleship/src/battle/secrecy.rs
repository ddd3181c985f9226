//! Two battles that differ only in what a seat has not been told look the same to it.

use super::*;

fn random_action(settings: &Settings, rng: &mut Rng) -> Action {
    let power = rng.choice(Power::ALL).filter(|_| rng.u8(..4) == 0);
    Action { power, at: settings.corner_around(power, rng.choice(settings.sea()).unwrap()) }
}

/// The same battle with other secrets for `hider`, and the squares on which the two now differ.
fn twin(
    setup: &Setup,
    fleets: &PerSeat<Fleet>,
    hider: Seat,
    rng: &mut Rng,
) -> (PerSeat<Battle>, Squares) {
    let (mut other_setup, mut other_fleets) = (setup.clone(), fleets.clone());
    other_setup.arsenals[hider].0.iter_mut().for_each(|uses| *uses += rng.u8(..3));
    let index = rng.usize(..setup.settings.fleet.len());
    let old = fleets[hider].0[index];
    other_fleets[hider] = std::iter::repeat_with(|| Fleet::random(&setup.settings, rng).0[index])
        .find_map(|ship| fleets[hider].with(index, ship, &setup.settings).ok())
        .unwrap();
    let start = |setup, fleets: &PerSeat<Fleet>| {
        let place = |battle: Battle, (seat, fleet): (Seat, &Fleet)| {
            battle.after(&Event::Place(seat, fleet.clone())).unwrap()
        };
        fleets.iter().fold(Battle::start(setup), place)
    };
    let moved = old.squares() | other_fleets[hider].0[index].squares();
    (PerSeat::new(start(setup, fleets), start(&other_setup, &other_fleets)), moved)
}

#[test]
fn what_a_seat_has_not_been_told_leaves_no_trace_in_its_view() {
    let mut rng = Rng::with_seed(1);
    let (settings, mut shielded_secrets) = (Settings::standard(), 0);
    for _ in 0..150 {
        let hider = rng.choice(Seat::BOTH).unwrap();
        let setup = Setup::deal(settings.clone(), &mut rng);
        let fleets = PerSeat::from_fn(|_| Fleet::random(&settings, &mut rng));
        let (mut twins, moved) = twin(&setup, &fleets, hider, &mut rng);
        for _ in 0..80 {
            let Some(seat) = twins[Seat::First].status().turn() else { break };
            let action = random_action(&settings, &mut rng);
            let mut actions = PerSeat::new(action, action);
            let [one, two] = Seat::BOTH
                .map(|twin| twins[twin].seas[hider].shields.iter().copied().collect::<Squares>());
            if seat == hider
                && matches!(action.power, Some(Power::Shield | Power::Scan))
                && rng.bool()
            {
                let elsewhere = rng.choice(settings.sea()).unwrap();
                actions[Seat::Second].at = settings.corner_around(action.power, elsewhere);
            } else if seat != hider && action.power != Some(Power::Shield) {
                // Skip what would rightly tell the two apart.
                let mut reached = settings.area(action.power, action.at).unwrap();
                if action.power == Some(Power::Missile) {
                    let ships =
                        twins.iter().filter_map(|(_, twin)| twin.seas[hider].ship_at(action.at));
                    reached |= ships.map(Ship::squares).collect();
                }
                let covered =
                    if action.power == Some(Power::Scan) { Squares::NONE } else { one & two };
                if reached.meets((moved | one | two) - covered) {
                    continue;
                }
                shielded_secrets += usize::from(reached.meets(moved));
            }
            let next = PerSeat::from_fn(|twin| twins[twin].after(&Event::Act(actions[twin])));
            if seat != hider {
                assert_eq!(next[Seat::First].as_ref().err(), next[Seat::Second].as_ref().err());
            }
            if next.find(Result::is_err).is_none() {
                twins = next.map(Result::unwrap);
            }
            for viewer in
                [Some(hider.other()), None].into_iter().filter(|_| !twins[hider].status().is_over())
            {
                let [one, two] = Seat::BOTH
                    .map(|twin| serde_json::to_string(&twins[twin].view(viewer)).unwrap());
                assert_eq!(one, two);
            }
        }
    }
    assert!(shielded_secrets > 5, "only {shielded_secrets} shots met a shield over a moved ship");
}
