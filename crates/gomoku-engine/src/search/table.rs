//! The transposition table.

use crate::point::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    pub best: Option<Point>,
    /// As it is seen from this position.
    pub score: i16,
    pub depth: f32,
    pub bound: Bound,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    hash: u64,
    entry: Entry,
    search: u8,
}

pub struct Table {
    /// The first of a pair keeps the deepest entry of this search, and the second the latest.
    pairs: Vec<[Slot; 2]>,
    search: u8,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let pairs = (bytes / size_of::<[Slot; 2]>()).max(1);
        Self { pairs: vec![[Slot::default(); 2]; pairs], search: 0 }
    }

    pub fn clear(&mut self) {
        self.pairs.fill([Slot::default(); 2]);
    }

    /// Lets what is stored give way to what comes.
    pub fn begin_search(&mut self) {
        self.search = self.search.wrapping_add(1);
    }

    #[inline(always)]
    pub fn get(&self, hash: u64) -> Option<Entry> {
        self.pairs[self.index(hash)].iter().find(|slot| slot.hash == hash).map(|slot| slot.entry)
    }

    pub fn store(&mut self, hash: u64, entry: Entry) {
        let (index, search) = (self.index(hash), self.search);
        let [deepest, latest] = &mut self.pairs[index];
        let gives_way =
            deepest.hash == hash || deepest.search != search || deepest.entry.depth <= entry.depth;
        *if gives_way { deepest } else { latest } = Slot { hash, entry, search };
    }

    #[inline(always)]
    fn index(&self, hash: u64) -> usize {
        (((hash >> 32) * self.pairs.len() as u64) >> 32) as usize
    }
}
