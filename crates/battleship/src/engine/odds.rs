//! The chance that each square holds a ship, given a chart.
//!
//! Every way in which ships could explain the known hits and sightings is tried. Each is weighted by
//! the room that it leaves for the other ships, which are taken to lie independently.

use crate::square::SQUARES;
use crate::{Chart, Settings, Square, Squares};

/// Bounds the time of a move. Only a chart with many unfinished ships on it gets this far.
const MOST_STEPS: u32 = 4_000;

pub struct Odds {
    weights: [f64; SQUARES],
    total: f64,
}

struct Search {
    /// For each ship, sunk or afloat, where it could lie.
    berths: Vec<Vec<Squares>>,
    occupied: Squares,
    steps: u32,
    odds: Odds,
}

impl Odds {
    pub fn new(settings: &Settings, chart: &Chart) -> Self {
        let water = chart.water();
        let mut wrecks: Vec<_> = chart.wrecks.iter().collect();
        let berths = settings.fleet.iter().map(|&class| {
            match wrecks.iter().position(|wreck| wreck.class == class) {
                Some(index) => {
                    wrecks.swap_remove(index).possible.iter().map(|ship| ship.squares()).collect()
                }
                None => {
                    let berths = class.berths(settings).map(|(_, squares)| squares);
                    berths
                        .filter(|&squares| !squares.meets(water) && !chart.hits.covers(squares))
                        .collect()
                }
            }
        });
        let odds = Self { weights: [0.0; SQUARES], total: 0.0 };
        let mut search =
            Search { berths: berths.collect(), occupied: chart.hits | chart.found, steps: 0, odds };
        search.explain(Squares::NONE, 0);
        search.odds
    }

    pub fn of(&self, square: Square) -> f64 {
        self.weights[square.index()] / self.total.max(f64::MIN_POSITIVE)
    }

    fn add(&mut self, squares: Squares, weight: f64) {
        squares.for_each(|square| self.weights[square.index()] += weight);
    }
}

impl Search {
    /// `taken` are the squares of the ships whose bits are set in `placed`.
    fn explain(&mut self, taken: Squares, placed: u8) {
        self.steps += 1;
        let Some(square) = (self.occupied - taken).next() else { return self.weigh(taken, placed) };
        for ship in (0..self.berths.len()).filter(|ship| placed >> ship & 1 == 0) {
            for index in 0..self.berths[ship].len() {
                let berth = self.berths[ship][index];
                if berth.contains(square) && !berth.meets(taken) && self.steps < MOST_STEPS {
                    self.explain(taken | berth, placed | 1 << ship);
                }
            }
        }
    }

    fn weigh(&mut self, taken: Squares, placed: u8) {
        let free = self.berths.iter().enumerate().filter(|(ship, _)| placed >> ship & 1 == 0);
        let free = free.map(|(_, berths)| berths.iter().filter(|berth| !berth.meets(taken)));
        let weight: f64 = free.clone().map(|berths| berths.count() as f64).product();
        if weight == 0.0 {
            return;
        }
        self.odds.total += weight;
        self.odds.add(taken, weight);
        for berths in free {
            let share = weight / berths.clone().count() as f64;
            berths.for_each(|&berth| self.odds.add(berth, share));
        }
    }
}
