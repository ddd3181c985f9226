//! One game as it is stored. A change to anything here is a change of the stored format.

use bytemuck::{Pod, Zeroable};
use game::{Game, Outcome, Record};
use reversi::{BLACK, Position, ReadGame, Square, Squares, Symmetry, WHITE};

const OUTCOMES: [Option<Outcome>; 4] =
    [None, Some(Outcome::Win(BLACK)), Some(Outcome::Draw), Some(Outcome::Win(WHITE))];

/// It holds only bytes, so it needs no alignment, and its numbers are little-endian.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Entry {
    /// Black's first discs, White's, and 1 if White starts.
    setup: [u8; 17],
    /// Each square's index plus one, and zeros after the last move.
    moves: [u8; 64],
    /// For each number of empty squares, the [`fingerprint`] of the position that has so many, or 0.
    fingerprints: [u8; 64],
    outcome: u8,
    year: [u8; 2],
    /// The places of Black's name, White's and the event's in their lists.
    names: [[u8; 4]; 3],
    /// The same for the same moves, however the board is turned.
    id: [u8; 8],
}

fn mix(bits: u64) -> u64 {
    (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// The same however the board is turned.
fn hash(position: Position) -> u64 {
    let images = Symmetry::ALL.map(|it| it.board(position.board()));
    let (mover, opponent) =
        images.iter().fold((!0, !0), |least, it| least.min((it.mover, it.opponent)));
    mix(mix(mover) ^ opponent)
}

/// One byte of a position, which is the same however the board is turned, and never 0.
pub fn fingerprint(position: Position) -> u8 {
    shortened(hash(position))
}

fn shortened(hash: u64) -> u8 {
    (hash >> 56).max(1) as u8
}

impl Entry {
    pub fn new(game: &ReadGame, names: [u32; 3]) -> Self {
        let (Record { setup, events }, mut entry) = (&game.record, Self::zeroed());
        entry.setup[..8].copy_from_slice(&setup.discs(BLACK).0.to_le_bytes());
        entry.setup[8..16].copy_from_slice(&setup.discs(WHITE).0.to_le_bytes());
        entry.setup[16] = (setup.turn() == WHITE).into();
        for (stored, square) in entry.moves.iter_mut().zip(events) {
            *stored = square.index() as u8 + 1;
        }
        let (mut moves, mut id) = (events.iter(), 0);
        for position in std::iter::successors(Some(*setup), |it| it.after(moves.next()?).ok()) {
            let hash = hash(position);
            id = mix(id ^ hash);
            if let Some(stored) = entry.fingerprints.get_mut(position.board().empties().len()) {
                *stored = shortened(hash);
            }
        }
        entry.outcome = OUTCOMES.iter().position(|&it| it == game.outcome()).unwrap_or(0) as u8;
        entry.year = game.about.year.unwrap_or(0).to_le_bytes();
        entry.names = names.map(u32::to_le_bytes);
        Self { id: id.to_le_bytes(), ..entry }
    }

    pub fn has_fingerprint(&self, empties: usize, fingerprint: u8) -> bool {
        self.fingerprints.get(empties) == Some(&fingerprint)
    }

    /// The bytes of the setup and of the moves that leave so many squares empty, and the next move.
    pub fn until(&self, empties: usize) -> Option<(&[u8], Option<Square>)> {
        let [black, white] = self.first_discs();
        let ply = (black.0 | white.0).count_zeros().checked_sub(empties as u32)? as usize;
        let start = bytemuck::bytes_of(self).get(..self.setup.len() + ply)?;
        Some((start, self.moves.get(ply).copied().and_then(square)))
    }

    /// None only if the stored bytes are damaged.
    pub fn record(&self) -> Option<Record<Position>> {
        let ([black, white], turn) = (self.first_discs(), self.setup[16]);
        let setup = Position::new(black, white, if turn == 0 { BLACK } else { WHITE }).ok()?;
        Some(Record { setup, events: self.moves.iter().copied().map_while(square).collect() })
    }

    /// The position with so many empty squares, or the last one if the game has none such.
    pub fn position(&self, empties: usize) -> Option<Position> {
        let Record { setup, events } = self.record()?;
        let moves = setup.board().empties().len().saturating_sub(empties);
        events.iter().take(moves).try_fold(setup, |position, at| position.after(at).ok())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        *OUTCOMES.get(usize::from(self.outcome))?
    }

    /// 0 if it is not known.
    pub fn year(&self) -> u16 {
        u16::from_le_bytes(self.year)
    }

    pub fn names(&self) -> [usize; 3] {
        self.names.map(|place| u32::from_le_bytes(place) as usize)
    }

    pub fn id(&self) -> u64 {
        u64::from_le_bytes(self.id)
    }

    fn first_discs(&self) -> [Squares; 2] {
        let discs = self.setup.as_chunks().0;
        [Squares(u64::from_le_bytes(discs[0])), Squares(u64::from_le_bytes(discs[1]))]
    }
}

fn square(stored: u8) -> Option<Square> {
    Square::from_index(usize::from(stored).checked_sub(1)?)
}
