//! Each reason is held against the true fleets and the actions that were played.

use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;
use game::{Game, PerSeat, Seat};

use super::*;
use crate::engine::Level;
use crate::{
    Battle, Class, Decision, Event, Fleet, Impact, Options, PerPower, Refusal, Settings, Setup,
    Ship,
};

/// One sea, without the help of a [`Chart`].
struct Truth {
    fleet: Fleet,
    shot: Squares,
    scanned: Squares,
}

impl Truth {
    fn hits(&self) -> Squares {
        self.shot & self.fleet.squares()
    }

    fn water(&self) -> Squares {
        (self.shot | self.scanned) - self.fleet.squares()
    }

    fn afloat(&self) -> impl Iterator<Item = &Ship> {
        self.fleet.0.iter().filter(|ship| !self.shot.covers(ship.squares()))
    }

    fn unsunk(&self) -> Squares {
        self.afloat().map(|ship| ship.squares()).collect()
    }
}

/// The squares that the wrecks take, for each way in which they can all lie.
fn layouts(chart: &Chart) -> Vec<Squares> {
    let mut layouts = vec![Squares::NONE];
    for wreck in &chart.wrecks {
        let pairs = wreck
            .possible
            .iter()
            .flat_map(|ship| layouts.iter().map(|&taken| (taken, ship.squares())));
        layouts = pairs
            .filter(|&(taken, ship)| !taken.meets(ship))
            .map(|(taken, ship)| taken | ship)
            .collect();
    }
    layouts
}

fn expected(
    view: &View,
    chart: &Chart,
    own: &Truth,
    enemy: &Truth,
    action: Action,
) -> Option<Merit> {
    let Action { power, at } = action;
    let (area, is_missile) = (view.settings.area(power, at)?, power == Some(Power::Missile));
    let is_shot = (power.is_none() || is_missile) && !(enemy.shot | enemy.water()).contains(at);
    let is_known = ((enemy.shot | enemy.scanned) & enemy.fleet.squares()).contains(at);
    let burning: Vec<_> = (enemy.hits() - chart.wreckage()).collect();
    assert!(burning.iter().all(|&hit| enemy.unsunk().contains(hit)));
    let apart = |a: Square, b: Square| (a.column().abs_diff(b.column()), a.row().abs_diff(b.row()));
    let touch = |a, b| matches!(apart(a, b), (0, 1) | (1, 0));
    let extends = |&far: &Square| {
        matches!(apart(at, far), (0, 2) | (2, 0))
            && burning.iter().any(|&near| touch(at, near) && touch(near, far))
    };
    let (protected, untried) = ((area & own.fleet.squares()) - own.shot, area - enemy.shot);

    let class = enemy.afloat().map(|ship| ship.class).max_by_key(|class| class.length())?;
    let free = view.settings.sea() - enemy.water() - chart.sunk();
    let ships = free.flat_map(|at| [false, true].map(|down| Ship { class, at, down }.squares()));
    let ways = ships.filter(|&ship| ship.contains(at) && free.covers(ship)).count();
    let searches = matches!(power, Some(Power::Scan | Power::Bomb));
    [
        (is_missile && is_known && !chart.wreckage().contains(at)).then_some(Merit::FinishesShip),
        (is_shot && is_known).then_some(Merit::FoundByScan),
        (is_shot && burning.iter().any(extends)).then_some(Merit::InLineWithHits),
        (is_shot && burning.iter().any(|&hit| touch(at, hit))).then_some(Merit::NextToHit),
        (power == Some(Power::Shield) && !protected.is_empty())
            .then_some(Merit::Protects(protected.len())),
        (searches && !untried.is_empty()).then_some(Merit::CoversUntried(untried.len())),
        (power.is_none() && is_shot && ways > 0).then_some(Merit::FitsLargestShip(ways)),
    ]
    .into_iter()
    .find_map(|merit| merit)
}

fn random_action(rng: &mut Rng) -> Action {
    let at = Square::new(rng.u8(..9), rng.u8(..9)).unwrap();
    Action { power: rng.choice(Power::ALL).filter(|_| rng.u8(..3) == 0), at }
}

/// Calls `check` before each action of some random battles on a sea so small that ships touch.
fn each_turn(mut check: impl FnMut(&Battle, Seat, &PerSeat<Truth>, &mut Rng)) {
    let rng = &mut Rng::with_seed(1);
    let settings =
        Settings::try_from(Options { size: 8, ..(*Settings::standard()).clone() }).unwrap();
    for _ in 0..30 {
        let mut seas = PerSeat::from_fn(|_| Truth {
            fleet: Fleet::random(&settings, rng),
            shot: Squares::NONE,
            scanned: Squares::NONE,
        });
        let arsenals = PerSeat::from_fn(|_| PerPower([3, 1, 3, 9]));
        let mut battle = Battle::start(&Setup { settings: settings.clone(), arsenals });
        for (seat, sea) in seas.iter() {
            battle = battle.after(&Event::Place(seat, sea.fleet.clone())).unwrap();
        }
        while let Some(seat) = battle.status().turn() {
            let action = random_action(rng);
            let Ok(next) = battle.after(&Event::Act(action)) else { continue };
            check(&battle, seat, &seas, rng);
            let (enemy, log) = (&mut seas[seat.other()], next.view(None).log);
            let shots = log.last().unwrap().deed.shots().iter();
            enemy.shot |=
                shots.filter(|shot| shot.1 != Impact::Shielded).map(|shot| shot.0).collect();
            if action.power == Some(Power::Scan) {
                enemy.scanned |= settings.area(action.power, action.at).unwrap();
            }
            battle = next;
        }
    }
}

fn decide(battle: &Battle, seat: Seat, decision: Decision) -> Result<Battle, Refusal> {
    battle.after(&battle.event(seat, decision)?)
}

#[test]
fn every_kind_of_reason_is_met_and_is_true() {
    let mut met = HashSet::new();
    each_turn(|battle, seat, seas, rng| {
        let (view, enemy) = (battle.view(Some(seat)), &seas[seat.other()]);
        let chart = view.chart(seat.other());
        for action in [(); 6].map(|()| random_action(rng)) {
            let (merit, legal) =
                (merit(&view, action), decide(battle, seat, Decision::Act(action)).ok());
            let expected = legal.and_then(|_| expected(&view, &chart, &seas[seat], enemy, action));
            assert_eq!(merit, expected, "{action:?} {view:?}");
            assert!(merit != Some(Merit::FinishesShip) || enemy.unsunk().contains(action.at));
            met.extend(merit.as_ref().map(discriminant));
        }
        for idle in [Some(seat.other()), None] {
            assert_eq!(merit(&battle.view(idle), random_action(rng)), None);
        }
    });
    assert_eq!(met.len(), 7);
}

#[test]
fn a_square_is_charted_as_sunk_if_every_layout_of_the_wrecks_takes_it() {
    each_turn(|battle, seat, seas, _| {
        let (chart, enemy) = (battle.view(Some(seat)).chart(seat.other()), &seas[seat.other()]);
        let layouts = layouts(&chart);
        assert!(layouts.contains(&(enemy.fleet.squares() - enemy.unsunk())));
        let proven = enemy.hits().filter(|&hit| layouts.iter().all(|taken| taken.contains(hit)));
        assert_eq!(chart.sunk(), proven.collect());
    });
}

#[test]
fn two_wrecks_in_doubt_can_prove_their_squares_together() {
    let square = |name: &str| name.parse::<Square>().unwrap();
    let options = Options { fleet: vec![Class::Destroyer; 3], ..(*Settings::classic()).clone() };
    let setup = Setup { settings: options.try_into().unwrap(), arsenals: PerSeat::default() };
    let ship = |at| Ship { class: Class::Destroyer, at: square(at), down: false };
    let placed =
        Seat::BOTH.map(|seat| Event::Place(seat, Fleet(["A1", "A2", "A9"].map(ship).into())));
    let block = ["A1", "B2", "B1", "A2"].map(square);
    let shots = block.map(|at| [Event::Act(Action { power: None, at }), Event::Timeout]);
    let events = placed.iter().chain(shots.as_flattened());
    let battle = events.fold(Battle::start(&setup), |battle, event| battle.after(event).unwrap());
    let chart = battle.view(None).chart(Seat::Second);
    assert!(chart.wrecks.iter().all(|wreck| wreck.certain().len() == 1));
    assert_eq!(chart.sunk(), block.into_iter().collect());
}

#[test]
fn no_level_chooses_an_action_that_is_refused() {
    let mut tempted = 0;
    each_turn(|battle, seat, _, rng| {
        let view = battle.view(Some(seat));
        let has_missile = view.own.as_ref().unwrap().arsenal[Power::Missile] > 0;
        if has_missile && !view.chart(seat.other()).sunk().is_empty() {
            let decision = rng.choice(Level::ALL).unwrap().decide(&view, rng).unwrap();
            decide(battle, seat, decision).unwrap();
            tempted += 1;
        }
    });
    assert!(tempted > 100, "{tempted}");
}
