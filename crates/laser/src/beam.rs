use crate::piece::Meeting;
use crate::{Board, Heading, Square, Squares};

/// Light on its way from one square to the next, or off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ray {
    pub from: Square,
    pub heading: Heading,
    /// It ends on the face of the next square's piece.
    pub absorbed: bool,
}

/// Where the light goes on a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Beam {
    /// Nearest to the laser first, and each once however the light loops.
    pub rays: Vec<Ray>,
    /// The laser counts as touched.
    pub touched: Squares,
    pub lit: Squares,
}

impl Beam {
    pub fn trace(board: &Board) -> Self {
        let mut beam = Self::default();
        let Some((start, laser)) = board.laser() else { return beam };
        beam.touched.set(start, true);
        beam.send(start, laser.facing());
        let mut followed = 0;
        while let Some(&Ray { from, heading, .. }) = beam.rays.get(followed) {
            if let Some(square) = from.toward(heading) {
                let meeting = board[square].map_or(Meeting::Misses, |piece| piece.meet(heading));
                if meeting.touches() {
                    beam.touched.set(square, true);
                }
                if meeting == Meeting::Lights {
                    beam.lit.set(square, true);
                }
                beam.rays[followed].absorbed = matches!(meeting, Meeting::Stops | Meeting::Lights);
                for onward in meeting.onward(heading).into_iter().flatten() {
                    beam.send(square, onward);
                }
            }
            followed += 1;
        }
        beam
    }

    /// The laser's square and each square that the light reaches, in that order and with repeats.
    pub fn path(&self) -> impl Iterator<Item = Square> {
        let start = self.rays.first().map(|ray| ray.from);
        start.into_iter().chain(self.rays.iter().filter_map(|ray| ray.from.toward(ray.heading)))
    }

    fn send(&mut self, from: Square, heading: Heading) {
        if !self.rays.iter().any(|ray| (ray.from, ray.heading) == (from, heading)) {
            self.rays.push(Ray { from, heading, absorbed: false });
        }
    }
}
