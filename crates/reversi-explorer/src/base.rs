use std::cmp::Reverse;
use std::rc::Rc;

use fnv::FnvHashMap;
use game::{Outcome, PerSeat, Record};
use reversi::{Position, Square, Squares, Symmetry};

use crate::distinct::distinct_games;
use crate::entry::{Entry, fingerprint};
use crate::{Collection, Filter, Names, WthorNames};

/// Several collections as one. A game that several of them have counts once.
pub struct Base {
    collections: Vec<Rc<Collection>>,
    /// For each collection, the places of the games that count in it.
    distinct: Vec<Vec<u32>>,
    wthor: Rc<WthorNames>,
}

/// A game of a base.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Found {
    pub collection: usize,
    pub index: usize,
    year: u16,
    /// What makes the game's board the one that was asked for.
    symmetry: Symmetry,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// Those with no known result too.
    pub games: u32,
    pub wins: PerSeat<u32>,
    pub draws: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Continuation {
    pub square: Square,
    /// The squares that are the same move by symmetry, and are counted with it.
    pub twins: Squares,
    pub tally: Tally,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Exploration {
    /// The most played first.
    pub moves: Vec<Continuation>,
    pub games: Vec<Found>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedGame {
    pub record: Record<Position>,
    pub end: Position,
    pub players: PerSeat<String>,
    /// Or the title of a game that has no players.
    pub event: String,
    pub year: Option<u16>,
    pub outcome: Option<Outcome>,
}

impl Base {
    pub fn new(collections: Vec<Rc<Collection>>, wthor: Rc<WthorNames>) -> Self {
        let distinct = distinct_games(&collections);
        Self { collections, distinct, wthor }
    }

    /// For each collection, how many of its games count.
    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        self.distinct.iter().map(Vec::len)
    }

    /// Whether it has games of the WTHOR base, but not their players' names.
    pub fn lacks_names(&self) -> bool {
        let is_wthor = |it: &Rc<Collection>| it.names == Names::Wthor && !it.is_empty();
        self.wthor.players.is_empty() && self.collections.iter().any(is_wthor)
    }

    /// Every game that passes the `filter`, in order.
    pub fn games(&self, filter: &Filter) -> Vec<Found> {
        let mut games = Vec::new();
        self.visit(filter, |_| true, |found, _| games.push(found));
        games
    }

    /// The games that reach `position`, in any orientation and by any order of moves.
    pub fn explore(&self, position: Position, filter: &Filter) -> Exploration {
        let (empties, wanted) = (position.board().empties().len(), fingerprint(position));
        // The games of a popular position begin in few ways, so each way is replayed only once.
        let mut symmetries = FnvHashMap::default();
        let (mut games, mut tallies) = (Vec::new(), [[Tally::default(); 64]; 8]);
        let may_reach = |entry: &Entry| entry.has_fingerprint(empties, wanted);
        self.visit(filter, may_reach, |found, entry| {
            let Some((start, next)) = entry.until(empties) else { return };
            let turned = *symmetries.entry(start).or_insert_with(|| {
                let reached = entry.position(empties)?;
                Symmetry::ALL.iter().position(|&it| reached.transformed(it) == position)
            });
            let Some(turned) = turned else { return };
            games.push(Found { symmetry: Symmetry::ALL[turned], ..found });
            next.inspect(|next| tallies[turned][next.index()].count(entry.outcome()));
        });
        let continuation = |square| {
            let (twins, mut tally) = (position.twins(square), Tally::default());
            for (symmetry, tallies) in Symmetry::ALL.iter().zip(&tallies) {
                let played = Squares::ALL.filter(|&at| twins.contains(symmetry.square(at)));
                played.for_each(|at| tally.add(tallies[at.index()]));
            }
            // The one furthest right stands for them all, as f5 does for the first move by custom.
            let is_first = twins.max_by_key(|at| (at.column(), at.row())) == Some(square);
            (is_first && tally.games > 0).then_some(Continuation { square, twins, tally })
        };
        let mut moves: Vec<_> = position.legal_moves().filter_map(continuation).collect();
        moves.sort_by_key(|it| Reverse(it.tally.games));
        Exploration { moves, games }
    }

    /// The game as it was found, so perhaps turned or mirrored. None if its bytes are damaged.
    pub fn game(&self, found: Found) -> Option<ListedGame> {
        let collection = self.collections.get(found.collection)?;
        let entry = collection.entries().get(found.index)?;
        let Record { setup, events } = entry.record()?;
        let events = events.into_iter().map(|square| found.symmetry.square(square)).collect();
        let ([players, events_names], [black, white, event]) =
            (collection.name_lists(&self.wthor), entry.names());
        let name = |names: &[String], place: usize| names.get(place).cloned().unwrap_or_default();
        Some(ListedGame {
            record: Record { setup: setup.transformed(found.symmetry), events },
            end: entry.position(0)?.transformed(found.symmetry),
            players: PerSeat::new(name(players, black), name(players, white)),
            event: name(events_names, event),
            year: Some(entry.year()).filter(|&year| year > 0),
            outcome: entry.outcome(),
        })
    }

    /// `is_wanted` is asked first, so it must be quick.
    fn visit<'a>(
        &'a self,
        filter: &Filter,
        is_wanted: impl Fn(&Entry) -> bool,
        mut visit: impl FnMut(Found, &'a Entry),
    ) {
        let mut wthor_matcher = None;
        for (collection, (games, distinct)) in
            self.collections.iter().zip(&self.distinct).enumerate()
        {
            if filter.collection.is_some_and(|only| only != collection) {
                continue;
            }
            let new_matcher = || filter.matcher(games.name_lists(&self.wthor));
            let matcher = match games.names {
                Names::Wthor => &*wthor_matcher.get_or_insert_with(new_matcher),
                Names::Own(_) => &new_matcher(),
            };
            let entries = games.entries();
            for &index in distinct {
                let (index, symmetry) = (index as usize, Symmetry::default());
                let entry = &entries[index];
                if is_wanted(entry) && matcher.matches(entry) {
                    visit(Found { collection, index, year: entry.year(), symmetry }, entry);
                }
            }
        }
    }
}

impl Found {
    /// The same game as it was played.
    #[must_use]
    pub fn unturned(self) -> Self {
        Self { symmetry: Symmetry::default(), ..self }
    }
}

impl Exploration {
    /// The `count` latest games: by year, and within a year the last in the base first.
    pub fn latest(&self, count: usize) -> Vec<Found> {
        let mut latest: Vec<Found> = Vec::new();
        for &found in self.games.iter().rev() {
            if latest.len() < count || latest.last().is_some_and(|last| last.year < found.year) {
                latest.insert(latest.partition_point(|it| it.year >= found.year), found);
                latest.truncate(count);
            }
        }
        latest
    }
}

impl Tally {
    fn count(&mut self, outcome: Option<Outcome>) {
        self.games += 1;
        match outcome {
            Some(Outcome::Win(seat)) => self.wins[seat] += 1,
            Some(Outcome::Draw) => self.draws += 1,
            None => {}
        }
    }

    fn add(&mut self, other: Self) {
        let wins = PerSeat::from_fn(|seat| self.wins[seat] + other.wins[seat]);
        *self = Self { games: self.games + other.games, wins, draws: self.draws + other.draws };
    }
}
