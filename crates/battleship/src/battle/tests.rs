//! Both fleets are `stacked`: the carrier on A1 to E1, down to the destroyer on A5 and B5.

use Power::*;
use game::Seat::{First, Second};

use super::*;
use crate::fleet::stacked;

fn battle() -> Battle {
    let setup =
        Setup { settings: Settings::standard(), arsenals: PerSeat::from_fn(|_| PerPower([9; 4])) };
    let place = |battle: Battle, seat| battle.after(&Event::Place(seat, stacked())).unwrap();
    [Second, First].into_iter().fold(Battle::start(&setup), place)
}

impl Battle {
    /// Lets the other seat's time run out if need be, acts, and words the shots.
    fn by(
        &mut self,
        seat: Seat,
        power: impl Into<Option<Power>>,
        at: &str,
    ) -> Result<String, Refusal> {
        if self.turn != seat {
            *self = self.after(&Event::Timeout)?;
        }
        *self = self.after(&Event::Act(Action { power: power.into(), at: at.parse().unwrap() }))?;
        let shots = self.log.last().unwrap().deed.shots().iter();
        Ok(shots
            .map(|Shot(square, impact)| format!("{square} {impact:?}"))
            .collect::<Vec<_>>()
            .join(", "))
    }

    fn fire(&mut self, power: impl Into<Option<Power>>, at: &str) -> String {
        self.by(First, power, at).unwrap()
    }

    fn shield(&mut self, at: &str) {
        self.by(Second, Shield, at).unwrap();
    }

    fn layers(&self, at: &str) -> usize {
        self.seas[Second].shields.iter().filter(|square| square.to_string() == at).count()
    }
}

#[test]
fn a_shot_is_a_miss_a_hit_or_a_sinking_and_is_not_repeated() {
    let mut battle = battle();
    assert_eq!(
        ["C5", "A5", "B5"].map(|at| battle.fire(None, at)),
        ["C5 Miss", "A5 Hit", "B5 Sunk(Destroyer)"]
    );
    assert_eq!(battle.by(First, None, "C5"), Err(Refusal::AlreadyShot("C5".parse().unwrap())));
    assert_eq!(battle.by(First, None, "K1"), Err(Refusal::OffSea));
}

#[test]
fn sinking_the_whole_fleet_wins_and_shows_both() {
    let mut battle = battle();
    for at in ["A1", "A2", "A3", "A4", "A5"] {
        assert_eq!(battle.view(None).revealed, None);
        battle.fire(Missile, at);
    }
    assert_eq!(battle.status(), Status::Over(Outcome::Win(First)));
    assert_eq!(battle.view(None).fleet(First), Some(&stacked()));
    assert_eq!(battle.after(&Event::Timeout), Err(Refusal::GameOver));
}

#[test]
fn a_shield_keeps_the_turn_and_its_countdown() {
    let mut battle = battle();
    battle.fire(Shield, "A1");
    assert_eq!((battle.status(), battle.turns()), (Status::Turn(First), 0));
    battle.fire(Scan, "A1");
    assert_eq!((battle.status(), battle.turns()), (Status::Turn(Second), 1));
    let told: Vec<_> = battle.view(Some(Second)).log.into_iter().map(|entry| entry.deed).collect();
    assert_eq!(told, [Deed::Used(Shield), Deed::Used(Scan)]);
}

#[test]
fn each_layer_of_a_shield_stops_one_shot_over_ship_or_water() {
    let mut battle = battle();
    battle.shield("A4");
    battle.shield("B5");
    assert_eq!(["A5"; 2].map(|at| battle.fire(None, at)), ["A5 Shielded", "A5 Hit"]);
    assert_eq!(
        ["C6"; 3].map(|at| battle.fire(None, at)),
        ["C6 Shielded", "C6 Shielded", "C6 Miss"]
    );
}

#[test]
fn a_shield_does_not_mend_a_square_already_shot() {
    let mut battle = battle();
    battle.fire(None, "A5");
    battle.shield("A4");
    assert!(matches!(battle.by(First, None, "A5"), Err(Refusal::AlreadyShot(_))));
    assert_eq!(["B5"; 2].map(|at| battle.fire(None, at)), ["B5 Shielded", "B5 Sunk(Destroyer)"]);
}

#[test]
fn every_area_may_touch_the_edge_but_not_cross_it() {
    for (power, fits, too_far) in [
        (Shield, "H8", ["I8", "H9"]),
        (Scan, "G7", ["H7", "G8"]),
        (Bomb, "I9", ["J9", "I10"]),
        (Missile, "J10", ["K10", "J11"]),
    ] {
        assert!(battle().by(First, power, fits).is_ok());
        assert_eq!(
            too_far.map(|at| battle().by(First, power, at)),
            [Err(Refusal::OffSea), Err(Refusal::OffSea)]
        );
    }
}

#[test]
fn a_scan_sees_ships_through_shields_and_shots_and_harms_nothing() {
    let mut battle = battle();
    battle.fire(None, "C3");
    battle.shield("B2");
    battle.shield("C3");
    let before = battle.seas.clone();
    battle.fire(Scan, "C2");
    let found: Vec<_> =
        battle.view(Some(First)).chart(Second).found.map(|at| at.to_string()).collect();
    assert_eq!(found, ["C2", "D2", "C3", "C4"]);
    assert_eq!(battle.seas, before);
}

#[test]
fn a_bomb_takes_one_layer_from_each_square_and_skips_those_already_shot() {
    let mut battle = battle();
    battle.fire(None, "A5");
    battle.shield("B5");
    battle.shield("B6");
    assert_eq!(battle.fire(Bomb, "A5"), "B5 Shielded, A6 Miss, B6 Shielded");
    assert_eq!(battle.fire(Bomb, "A5"), "B5 Sunk(Destroyer), B6 Shielded");
    assert_eq!(battle.fire(Bomb, "A5"), "B6 Miss");
    assert_eq!(battle.by(First, Bomb, "A5"), Err(Refusal::AreaAlreadyShot));
}

#[test]
fn a_missile_sinks_one_ship_also_from_a_square_already_hit() {
    let mut battle = battle();
    assert_eq!(battle.fire(Missile, "B3"), "A3 Hit, B3 Hit, C3 Sunk(Cruiser)");
    battle.fire(None, "C4");
    assert_eq!(battle.fire(Missile, "C4"), "A4 Hit, B4 Sunk(Submarine)");
    assert_eq!(battle.fire(Missile, "J10"), "J10 Miss");
    assert!(matches!(battle.by(First, Missile, "J10"), Err(Refusal::AlreadyShot(_))));
}

#[test]
fn a_missile_takes_one_layer_from_each_shielded_square_of_the_ship() {
    let mut battle = battle();
    battle.shield("A1");
    battle.shield("B1");
    assert_eq!(battle.fire(Missile, "A1"), "A1 Shielded, E1 Hit");
    assert_eq!(["A1", "B1", "C1", "D1", "A2"].map(|at| battle.layers(at)), [0, 1, 1, 0, 1]);
    assert_eq!(battle.fire(Missile, "E1"), "A1 Hit, D1 Hit");
    assert_eq!(battle.fire(Missile, "E1"), "B1 Hit, C1 Sunk(Carrier)");
}

#[test]
fn a_missile_does_not_tell_what_lies_wholly_below_a_shield() {
    let mut battle = battle();
    battle.shield("A4");
    assert_eq!(["A5", "A6"].map(|at| battle.fire(Missile, at)), ["A5 Shielded", "A6 Shielded"]);
}

#[test]
fn touching_ships_leave_a_wreck_in_doubt_until_the_shots_settle_it() {
    let mut battle = battle();
    let places = |battle: &Battle| battle.view(None).chart(Second).wrecks[0].possible.len();
    for at in ["A4", "B5", "A5"] {
        battle.fire(None, at);
    }
    assert_eq!(places(&battle), 2);
    battle.fire(Missile, "B4");
    assert_eq!(places(&battle), 1);
}

#[test]
fn a_missile_is_refused_only_where_the_log_proves_a_wreck() {
    let mut battle = battle();
    for at in ["A4", "B5", "A5"] {
        battle.fire(None, at);
    }
    battle = battle.after(&Event::Timeout).unwrap();
    let missile = |at: &str| Action { power: Some(Missile), at: at.parse().unwrap() };
    let refusal = |battle: &Battle, at| battle.event(First, Decision::Act(missile(at))).err();
    let sunk = refusal(&battle, "A5").unwrap();
    assert_eq!(sunk.to_string(), "The ship on A5 is sunk already.");
    // The destroyer lay on one of these, and a refusal would tell which.
    assert_eq!(["A4", "B5"].map(|at| refusal(&battle, at)), [None; 2]);

    battle.fire(Missile, "B4");
    battle = battle.after(&Event::Timeout).unwrap();
    assert_eq!(refusal(&battle, "B5"), Some(Refusal::AlreadySunk("B5".parse().unwrap())));
}

#[test]
fn a_record_with_a_missile_at_a_wreck_still_replays() {
    let mut battle = battle();
    assert_eq!(["A5"; 2].map(|at| battle.fire(Missile, at)), ["A5 Hit, B5 Sunk(Destroyer)", ""]);
    assert_eq!(battle.arsenals[First][Missile], 7);
}

#[test]
fn each_seat_is_dealt_three_power_ups_and_cannot_use_the_fourth() {
    let mut rng = Rng::with_seed(1);
    let mut missing = PerPower::default();
    for _ in 0..100 {
        let arsenals = Setup::deal(Settings::standard(), &mut rng).arsenals;
        let lacking: Vec<_> =
            Power::ALL.into_iter().filter(|&power| arsenals[First][power] == 0).collect();
        let [power] = lacking[..] else { panic!("{arsenals:?}") };
        assert_eq!(
            Battle { arsenals, ..battle() }.by(First, power, "A1"),
            Err(Refusal::NoneLeft(power))
        );
        missing[power] += 1;
    }
    assert!(missing.0.iter().all(|&times| times > 12), "{missing:?}");
    assert_eq!(Setup::deal(Settings::classic(), &mut rng).arsenals, PerSeat::default());
}

#[test]
fn nobody_acts_out_of_turn_or_places_twice() {
    let shot = Decision::Act(Action { power: None, at: Square::A1 });
    assert_eq!(battle().event(Second, shot.clone()), Err(Refusal::NotYourTurn));
    assert_eq!(battle().after(&Event::Place(First, stacked())), Err(Refusal::AlreadyPlaced));
    let start = Battle::start(&Setup::deal(Settings::classic(), &mut Rng::with_seed(1)));
    assert_eq!(start.event(First, shot), Err(Refusal::NotReady));
    assert!(start.may_act(First) && start.may_act(Second));
}
