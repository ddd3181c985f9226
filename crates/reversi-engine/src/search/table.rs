//! The transposition table. Threads share it without locks: a slot stores its key xor its entry,
//! so one that two threads wrote at once matches no key.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use reversi::{Board, Square};

use super::{Goal, INFINITY};
use crate::kernel::Kernel;

pub const MULTIPLIERS: [u64; 3] =
    [0x9e37_79b9_7f4a_7c15, 0xd6e8_feb8_6659_fd93, 0xa076_1d64_78bd_642f];
const BUSY_FLAGS: usize = 1 << 14;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Key(u64);

impl Key {
    #[inline(always)]
    pub fn of(board: Board) -> Self {
        let mixed = (board.mover ^ board.mover >> 29).wrapping_mul(MULTIPLIERS[0]);
        let mixed = (mixed ^ mixed >> 32).wrapping_mul(MULTIPLIERS[1]);
        Self(mixed ^ mixed >> 32 ^ board.opponent)
    }

    /// A place among `len`.
    #[inline(always)]
    pub fn index(self, len: usize) -> usize {
        let hash = (self.0 ^ self.0 >> 32).wrapping_mul(MULTIPLIERS[2]) >> 32;
        ((hash * len as u64) >> 32) as usize
    }
}

/// What a search to `goal` proved about a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub goal: Goal,
    pub lower: i32,
    pub upper: i32,
    pub best: Option<Square>,
}

impl Entry {
    /// The meaning of a fail-soft `score` from the window `alpha` to `beta`.
    #[inline(always)]
    pub fn new(goal: Goal, (alpha, beta): (i32, i32), score: i32, best: Option<Square>) -> Self {
        Self {
            goal,
            lower: if score > alpha { score } else { -INFINITY },
            upper: if score < beta { score } else { INFINITY },
            best: best.filter(|_| score > alpha),
        }
    }

    /// The two top bytes rank an entry's worth, and the age comes next.
    #[inline(always)]
    fn pack(self, age: u8) -> u64 {
        let [lower, upper] = [self.lower, self.upper].map(|bound| u64::from(bound as u16));
        let best = self.best.map_or(64, Square::index) as u64;
        let goal = u64::from(self.goal.depth) << 8 | u64::from(self.goal.care);
        goal << 48 | u64::from(age) << 40 | best << 32 | upper << 16 | lower
    }

    #[inline(always)]
    fn unpack(bits: u64) -> Self {
        Self {
            goal: Goal { depth: (bits >> 56) as u8, care: (bits >> 48) as u8 },
            lower: (bits as i16).into(),
            upper: ((bits >> 16) as i16).into(),
            best: Square::from_index(usize::from((bits >> 32) as u8)),
        }
    }
}

#[derive(Default)]
struct Slot {
    check: AtomicU64,
    entry: AtomicU64,
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub struct TranspositionTable {
    buckets: Vec<Bucket>,
    busy: Vec<AtomicBool>,
    age: u8,
    salt: u64,
}

impl TranspositionTable {
    pub fn new(megabytes: usize) -> Self {
        let buckets = (megabytes.max(1) << 20) / size_of::<Bucket>();
        Self {
            buckets: (0..buckets).map(|_| Bucket::default()).collect(),
            busy: (0..BUSY_FLAGS).map(|_| AtomicBool::default()).collect(),
            age: 0,
            salt: MULTIPLIERS[0],
        }
    }

    /// What is stored so far stays readable, but is the first to be replaced.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    /// Empties the table at no cost, by changing every key.
    pub fn forget(&mut self) {
        self.salt = self.salt.wrapping_add(MULTIPLIERS[0]);
        self.grow_older();
    }

    /// Whether some thread is searching this board. A wrong answer costs only time.
    #[inline(always)]
    pub fn busy(&self, key: Key) -> &AtomicBool {
        &self.busy[key.index(BUSY_FLAGS)]
    }

    #[inline(always)]
    fn slots(&self, key: Key) -> &[Slot; 4] {
        &self.buckets[key.index(self.buckets.len())].0
    }

    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, key: Key) {
        kernel.prefetch(self.slots(key));
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<Entry> {
        for slot in self.slots(key) {
            let bits = slot.entry.load(Relaxed);
            if slot.check.load(Relaxed) ^ bits == key.0 ^ self.salt {
                return Some(Entry::unpack(bits));
            }
        }
        None
    }

    #[inline(always)]
    pub fn put(&self, key: Key, mut entry: Entry) {
        let slots = self.slots(key);
        let (mut victim, mut least_worth) = (&slots[0], u64::MAX);
        for slot in slots {
            let bits = slot.entry.load(Relaxed);
            if slot.check.load(Relaxed) ^ bits == key.0 ^ self.salt {
                (victim, entry) = (slot, merge(Entry::unpack(bits), entry));
                break;
            }
            let worth = u64::from((bits >> 40) as u8 == self.age) << 16 | bits >> 48;
            if worth < least_worth {
                (victim, least_worth) = (slot, worth);
            }
        }
        let bits = entry.pack(self.age);
        victim.entry.store(bits, Relaxed);
        victim.check.store(key.0 ^ self.salt ^ bits, Relaxed);
    }
}

#[inline(always)]
fn merge(old: Entry, new: Entry) -> Entry {
    let (lower, upper) = (old.lower.max(new.lower), old.upper.min(new.upper));
    let best = new.best.or(old.best);
    if old.goal > new.goal {
        Entry { best: old.best.or(new.best), ..old }
    } else if old.goal == new.goal && lower <= upper {
        Entry { lower, upper, best, ..new }
    } else {
        Entry { best, ..new }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bounds_of_one_depth_combine_and_outlast_shallower_ones() {
        let (mut table, key) = (TranspositionTable::new(1), Key::of(Board::START));
        let (goal, best) = (Goal::estimate(6), Square::from_index(19));
        table.put(key, Entry::new(goal, (-9, -8), -5, best));
        table.put(key, Entry::new(goal, (20, 21), 7, Square::from_index(26)));
        table.put(key, Entry::new(Goal::estimate(4), (0, 99), 50, None));
        assert_eq!(table.get(key), Some(Entry { goal, lower: -5, upper: 7, best }));
        assert_eq!(table.get(Key::of(Board::START.pass())), None);
        table.forget();
        assert_eq!(table.get(key), None);
    }
}
