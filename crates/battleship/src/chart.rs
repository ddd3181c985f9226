//! What a view's log tells about one sea.

use game::Seat;

use crate::{Class, Deed, Impact, Power, Settings, Ship, Shot, Squares, View};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chart {
    pub misses: Squares,
    pub hits: Squares,
    /// The last shot here met a shield.
    pub shielded: Squares,
    pub scanned: Squares,
    /// The scanned squares that hold a ship.
    pub found: Squares,
    pub wrecks: Vec<Wreck>,
}

/// A sunk ship. Ships may touch, so the shots do not always tell where it lay.
#[derive(Clone, Debug, PartialEq)]
pub struct Wreck {
    pub class: Class,
    pub possible: Vec<Ship>,
}

impl Wreck {
    /// The squares that it took for certain.
    pub fn certain(&self) -> Squares {
        self.possible.iter().map(|ship| ship.squares()).reduce(|a, b| a & b).unwrap_or_default()
    }
}

impl Chart {
    pub fn shot(&self) -> Squares {
        self.misses | self.hits
    }

    /// The squares that belong to some sunk ship however the wrecks lie.
    pub fn sunk(&self) -> Squares {
        always_taken(&self.wrecks, Squares::NONE).unwrap_or_default()
    }

    /// The squares that are known to hold no ship.
    pub(crate) fn water(&self) -> Squares {
        self.misses | (self.scanned - self.found)
    }

    /// The squares that are known to hold a ship that is certainly afloat.
    pub(crate) fn located(&self) -> Squares {
        (self.hits | self.found) - self.wreckage()
    }

    /// The classes of which a ship is still afloat.
    pub(crate) fn afloat(&self, settings: &Settings) -> impl Iterator<Item = Class> {
        settings.fleet.iter().copied().filter(|&class| {
            let sunk = self.wrecks.iter().filter(|wreck| wreck.class == class).count();
            sunk < settings.fleet.iter().filter(|&&other| other == class).count()
        })
    }

    /// The squares on which a sunk ship may lie.
    pub(crate) fn wreckage(&self) -> Squares {
        self.wrecks.iter().flat_map(|wreck| &wreck.possible).map(|ship| ship.squares()).collect()
    }

    /// Uses each wreck's certain squares to rule out places for the others, until nothing changes.
    fn narrow_wrecks(&mut self) {
        for index in (0..self.wrecks.len()).cycle().take(self.wrecks.len().pow(2)) {
            let others = self.wrecks.iter().enumerate().filter(|&(other, _)| other != index);
            let taken: Squares = others.map(|(_, wreck)| wreck.certain()).collect();
            self.wrecks[index].possible.retain(|ship| !ship.squares().meets(taken));
        }
    }
}

/// What all ways to lay `wrecks` beside `taken` have in common, or None if there is no way.
fn always_taken(wrecks: &[Wreck], taken: Squares) -> Option<Squares> {
    let Some((wreck, rest)) = wrecks.split_first() else { return Some(taken) };
    let free = wreck.possible.iter().map(|ship| ship.squares()).filter(|ship| !ship.meets(taken));
    free.filter_map(|ship| always_taken(rest, taken | ship)).reduce(|a, b| a & b)
}

impl View {
    /// The sea of `owner` as the viewer's log tells it.
    pub fn chart(&self, owner: Seat) -> Chart {
        let mut chart = Chart::default();
        for entry in self.log.iter().filter(|entry| entry.seat != owner) {
            if let Deed::Scanned { at, found } = &entry.deed {
                chart.scanned |= self.settings.area(Some(Power::Scan), *at).unwrap_or_default();
                chart.found |= found.iter().copied().collect();
            }
            // A missile's hits are all on the ship that it was aimed at.
            let mut same_ship = match entry.deed {
                Deed::Fired { power: Some(Power::Missile), at, .. } => Some(Squares::from(at)),
                _ => None,
            };
            for &Shot(square, impact) in entry.deed.shots() {
                chart.shielded = chart.shielded - square.into();
                same_ship = same_ship.map(|squares| squares | square.into());
                *match impact {
                    Impact::Miss => &mut chart.misses,
                    Impact::Hit | Impact::Sunk(_) => &mut chart.hits,
                    Impact::Shielded => &mut chart.shielded,
                } |= square.into();
                if let Impact::Sunk(class) = impact {
                    let known = same_ship.unwrap_or(square.into());
                    let berths = class.berths(&self.settings);
                    let possible = berths.filter(|&(_, squares)| {
                        squares.covers(known) && chart.hits.covers(squares)
                    });
                    chart
                        .wrecks
                        .push(Wreck { class, possible: possible.map(|(ship, _)| ship).collect() });
                }
            }
        }
        chart.narrow_wrecks();
        chart
    }
}
