//! The computer player. It is given a [`View`] and nothing else.

mod odds;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::{Action, Chart, Decision, Deed, Fleet, Power, Secrets, Square, Squares, View, Wreck};
use odds::Odds;

/// A square this likely to hold a ship is worth a shot of its own, not a search of some area.
const PROMISING: f64 = 0.45;
/// The likeliest square is not always the best: scattered misses leave gaps that are dear to search.
const NET_BONUS: f64 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// Shoots at random, and around its hits.
    Cadet,
    /// Searches every other square, and follows a line of hits.
    Captain,
    /// Works out where the ships most probably are.
    Admiral,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Cadet, Self::Captain, Self::Admiral];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Cadet => "Cadet",
            Self::Captain => "Captain",
            Self::Admiral => "Admiral",
        }
    }

    /// None if the viewer has nothing to decide.
    pub fn decide(self, view: &View, rng: &mut Rng) -> Option<Decision> {
        let own = view.own.as_ref().filter(|_| view.may_act())?;
        if own.fleet.is_none() {
            return Some(Decision::Place(Fleet::random(&view.settings, rng)));
        }
        shield(view, own, rng).or_else(|| self.attack(view, own, rng)).map(Decision::Act)
    }

    fn attack(self, view: &View, own: &Secrets, rng: &mut Rng) -> Option<Action> {
        let chart = view.chart(own.seat.other());
        let has = |power| own.arsenal[power] > 0;
        if let Some(at) = missile_target(view, own, &chart).filter(|_| has(Power::Missile)) {
            return Some(Action { power: Some(Power::Missile), at });
        }
        let open = view.settings.sea() - chart.shot();
        let odds = (self == Self::Admiral).then(|| Odds::new(&view.settings, &chart));
        let promise = |square| {
            odds.as_ref().map_or_else(|| self.hunch(&chart, square), |odds| odds.of(square))
        };
        let best = best_of(open, promise, rng)?;
        // While searching: a scan covers the most, and a bomb more than a shot.
        let searching = promise(best) < PROMISING;
        let power = [Power::Scan, Power::Bomb].into_iter().find(|&power| searching && has(power));
        let Some(power) = power else {
            if !(self == Self::Admiral && searching && chart.wreckage().covers(chart.hits)) {
                return Some(Action { power: None, at: best });
            }
            let net = net(view, &chart, open.filter(|&square| promise(square) > 0.0).collect());
            let merit =
                |square| promise(square) * if net.contains(square) { NET_BONUS } else { 1.0 };
            return Some(Action { power: None, at: best_of(open, merit, rng)? });
        };
        let unknown = |corner| view.settings.area(Some(power), corner).unwrap_or_default() & open;
        let corners = view.settings.sea().filter(|&corner| !unknown(corner).is_empty()).collect();
        let at = best_of(corners, |corner| unknown(corner).map(promise).sum(), rng)?;
        Some(Action { power: Some(power), at })
    }

    /// A rule of thumb in place of the odds.
    fn hunch(self, chart: &Chart, square: Square) -> f64 {
        if chart.scanned.contains(square) {
            return f64::from(chart.found.contains(square));
        }
        let burning = chart.hits - chart.wrecks.iter().map(Wreck::certain).collect();
        let burns =
            |right, down| square.offset(right, down).is_some_and(|next| burning.contains(next));
        let beside = [(1, 0), (-1, 0), (0, 1), (0, -1)]
            .into_iter()
            .filter(|&(right, down)| burns(right, down));
        let in_line = beside.map(|(right, down)| burns(2 * right, 2 * down)).max();
        match (self, in_line) {
            (Self::Captain, Some(true)) => 0.8,
            (_, Some(_)) => 0.5,
            (Self::Captain, None) if (square.column() + square.row()).is_multiple_of(2) => 0.2,
            _ => 0.1,
        }
    }
}

/// The fewest of `squares` on evenly spaced diagonals through which no ship afloat can slip.
fn net(view: &View, chart: &Chart, squares: Squares) -> Squares {
    let afloat = chart.afloat(&view.settings);
    let gap = afloat.map(|class| i16::from(class.length())).min().unwrap_or(1);
    let diagonals = |(slope, offset): (i16, i16)| -> Squares {
        let line = |square: &Square| i16::from(square.column()) + slope * i16::from(square.row());
        squares.filter(|square| line(square).rem_euclid(gap) == offset).collect()
    };
    let nets = [1, -1].into_iter().flat_map(|slope| (0..gap).map(move |offset| (slope, offset)));
    nets.map(diagonals).min_by_key(ExactSizeIterator::len).unwrap_or_default()
}

/// A square of a ship that is certainly afloat. One whose missile came to nothing is not tried again.
fn missile_target(view: &View, own: &Secrets, chart: &Chart) -> Option<Square> {
    let in_vain = view.log.iter().filter(|entry| entry.seat == own.seat).filter_map(|entry| {
        match &entry.deed {
            Deed::Fired { power: Some(Power::Missile), at, shots } if shots.is_empty() => Some(*at),
            _ => None,
        }
    });
    (chart.located() - in_vain.collect()).next()
}

/// Covers what is left of the ships that have been found.
fn shield(view: &View, own: &Secrets, rng: &mut Rng) -> Option<Action> {
    let fleet = own.fleet.as_ref().filter(|_| own.arsenal[Power::Shield] > 0)?;
    let hits = view.chart(own.seat).hits;
    let found: Squares =
        fleet.0.iter().map(|ship| ship.squares()).filter(|ship| ship.meets(hits)).collect();
    let (exposed, afloat) =
        (found - hits - own.shields.iter().copied().collect(), fleet.squares() - hits);
    let power = Some(Power::Shield);
    let area = |corner| view.settings.area(power, corner).unwrap_or_default();
    // A shield is worth spending on two squares, or on the last one.
    let worthwhile = |&corner: &Square| (area(corner) & exposed).len() >= afloat.len().min(2);
    let cover =
        |corner| (3 * (area(corner) & exposed).len() + (area(corner) & afloat).len()) as f64;
    Some(Action {
        power,
        at: best_of(view.settings.sea().filter(worthwhile).collect(), cover, rng)?,
    })
}

/// Ties are broken at random, so that no fleet is safe from one game to the next.
fn best_of(squares: Squares, merit: impl Fn(Square) -> f64, rng: &mut Rng) -> Option<Square> {
    let scored = squares.map(|square| (merit(square) * (1.0 + 1e-6 * rng.f64()), square));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, square)| square)
}

#[cfg(test)]
mod tests {
    use game::{Game, Outcome, PerSeat, Seat, Status};

    use super::*;
    use crate::{Battle, Class, Options, PerPower, Settings, Setup};

    /// Every decision on the way must be legal.
    fn first_wins(setup: &Setup, levels: PerSeat<Level>, rng: &mut Rng) -> bool {
        let mut battle = Battle::start(setup);
        while let Some(seat) = battle.status().turn() {
            let decision = levels[seat].decide(&battle.view(Some(seat)), rng).unwrap();
            battle = battle.after(&battle.event(seat, decision).unwrap()).unwrap();
        }
        battle.status() == Status::Over(Outcome::Win(Seat::First))
    }

    #[test]
    fn each_level_beats_the_one_below() {
        let rng = &mut Rng::with_seed(1);
        for levels in [
            PerSeat::new(Level::Cadet, Level::Captain),
            PerSeat::new(Level::Captain, Level::Admiral),
        ] {
            let upsets = (0..100)
                .filter(|_| first_wins(&Setup::deal(Settings::classic(), rng), levels, rng))
                .count();
            assert!(upsets < 42, "{levels:?}: {upsets}");
        }
    }

    #[test]
    fn every_power_up_is_used_to_advantage() {
        let rng = &mut Rng::with_seed(1);
        for power in Power::ALL {
            let mut setup = Setup::deal(Settings::classic(), rng);
            setup.arsenals[Seat::Second][power] = 6;
            let upsets = (0..60)
                .filter(|_| first_wins(&setup, PerSeat::from_fn(|_| Level::Admiral), rng))
                .count();
            assert!(upsets < 22, "{power:?}: {upsets}");
        }
    }

    #[test]
    fn any_settings_are_played_to_the_end() {
        let rng = &mut Rng::with_seed(1);
        let mut played = 0;
        while played < 60 {
            let options = Options {
                size: rng.u8(6..12),
                fleet: (0..rng.u8(1..8))
                    .map(|_| rng.choice([Class::Carrier, Class::Destroyer]).unwrap())
                    .collect(),
                dealt: rng.u8(..5),
                uses: PerPower([0; 4].map(|_| rng.u8(..6))),
                areas: PerPower([rng.u8(1..9), rng.u8(1..9), rng.u8(1..5), 1]),
                turn_seconds: None,
            };
            let Ok(settings) = Settings::try_from(options) else { continue };
            first_wins(
                &Setup::deal(settings, rng),
                PerSeat::from_fn(|_| rng.choice(Level::ALL).unwrap()),
                rng,
            );
            played += 1;
        }
    }
}
