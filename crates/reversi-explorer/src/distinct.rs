//! Decides in which collection a game counts, if several have it.
//!
//! Files spell names differently, so a game is known by its moves and its year.

use std::rc::Rc;

use fnv::{FnvBuildHasher, FnvHashMap};

use crate::Collection;
use crate::entry::Entry;

const NO_YEAR: u16 = 0;

/// For each collection, the places of the games that count in it. A game counts in the first that
/// has it, but one with no year gives way to the same moves with a year, wherever they are.
pub fn distinct_games(collections: &[Rc<Collection>]) -> Vec<Vec<u32>> {
    let count = collections.iter().map(|it| it.len()).sum();
    let mut owners = FnvHashMap::with_capacity_and_hasher(count, FnvBuildHasher::default());
    let all = || collections.iter().map(|it| it.entries()).enumerate();
    if all().any(|(_, entries)| entries.iter().any(|it| it.year() == NO_YEAR)) {
        for (number, entries) in all() {
            for entry in entries.iter().filter(|it| it.year() != NO_YEAR) {
                owners.entry((entry.id(), NO_YEAR)).or_insert(number);
            }
        }
    }
    let places = |(number, entries): (usize, &[Entry])| {
        let mut counts =
            |it: &Entry| *owners.entry((it.id(), it.year())).or_insert(number) == number;
        (0..).zip(entries).filter(|(_, entry)| counts(entry)).map(|it| it.0).collect()
    };
    all().map(places).collect()
}
