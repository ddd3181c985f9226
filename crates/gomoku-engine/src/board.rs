//! The stones, with the lines and threats of every point kept up to date as they come and go.

use std::sync::LazyLock;

use fastrand::Rng;
use gomoku::{Cell, Colour, Position, Rule, SIZE};

use crate::line::{self, LineKey, REACH, Shape, Shapes};
use crate::point::{PerPoint, Point, PointSet};
use crate::threat::{self, Tallies, Tally, Threat};

/// What is the same on every board.
struct Geometry {
    hashes: PerPoint<[u64; 2]>,
    /// The points that are worth a look once a stone is here.
    around: PerPoint<PointSet>,
    on_lines: PerPoint<PointSet>,
}

static GEOMETRY: LazyLock<Geometry> = LazyLock::new(|| {
    let mut rng = Rng::with_seed(5);
    let within = |square: usize, line: usize| {
        PerPoint::from_fn(|point| {
            let is_near = |other: &Point| {
                point.cell().zip(other.cell()).is_some_and(|(one, other)| {
                    let (x, y) =
                        (one.column().abs_diff(other.column()), one.row().abs_diff(other.row()));
                    x.max(y) <= if x == y || x.min(y) == 0 { line } else { square }
                })
            };
            Point::all().filter(is_near).collect()
        })
    };
    Geometry {
        hashes: PerPoint::from_fn(|_| [rng.u64(..), rng.u64(..)]),
        around: within(2, 3),
        on_lines: within(0, REACH as usize),
    }
});

#[derive(Clone, Copy)]
struct Changes {
    count: usize,
    list: [(Point, Tally); 64],
}

#[derive(Clone)]
pub struct Board {
    rule: Rule,
    geometry: &'static Geometry,
    shapes: &'static Shapes,
    line_tallies: &'static Tallies,
    lines: PerPoint<[LineKey; 4]>,
    tallies: PerPoint<Tally>,
    /// What stands for [`Threat::Nothing`] in these two means nothing.
    points_by_threat: [[PointSet; Threat::COUNT]; 2],
    counts: [[i32; Threat::COUNT]; 2],
    empty: PointSet,
    stones: Vec<Point>,
    /// What each stone did to the tallies, in its place in `stones`.
    changes: Vec<Changes>,
    hash: u64,
}

impl Board {
    pub fn new(rule: Rule) -> Self {
        let room = |point: Point, direction, sign: isize| {
            (1..=REACH)
                .take_while(|steps| point.step(direction, sign * steps).cell().is_some())
                .count()
        };
        let lines = PerPoint::from_fn(|point| {
            std::array::from_fn(|direction| match point.cell() {
                Some(_) => LineKey::empty(room(point, direction, -1), room(point, direction, 1)),
                None => LineKey::default(),
            })
        });
        Self {
            rule,
            geometry: &GEOMETRY,
            shapes: line::shapes(rule),
            line_tallies: threat::tallies(rule),
            lines,
            tallies: PerPoint::from_fn(|point| {
                point.cell().map_or(Tally::TAKEN, |_| Tally::default())
            }),
            points_by_threat: Default::default(),
            counts: Default::default(),
            empty: Point::all().collect(),
            stones: Vec::new(),
            changes: vec![Changes { count: 0, list: [Default::default(); 64] }; SIZE * SIZE],
            // The two rules must not share what is known of a position.
            hash: GEOMETRY.hashes[Point::default()][rule as usize],
        }
    }

    pub fn of(position: &Position) -> Self {
        let [black, white] = Colour::BOTH.map(|colour| position.stones_of(colour));
        Self::with_stones(position.setup().rule, black, white)
    }

    /// The colours take turns, so stones that the other has none to match are left out.
    pub fn with_stones(
        rule: Rule,
        mut black: impl Iterator<Item = Cell>,
        mut white: impl Iterator<Item = Cell>,
    ) -> Self {
        let mut board = Self::new(rule);
        while let Some(cell) =
            if board.mover() == Colour::Black { black.next() } else { white.next() }
        {
            Point::of(cell)
                .filter(|&at| board.empty.contains(at))
                .into_iter()
                .for_each(|at| board.place(at));
        }
        board
    }

    #[inline(always)]
    pub fn mover(&self) -> Colour {
        Colour::after(self.stones.len())
    }

    /// In the order in which they were placed.
    pub fn stones(&self) -> &[Point] {
        &self.stones
    }

    #[inline(always)]
    pub const fn empty(&self) -> &PointSet {
        &self.empty
    }

    pub const fn hash(&self) -> u64 {
        self.hash
    }

    #[inline(always)]
    pub fn lines(&self, point: Point) -> &[LineKey; 4] {
        &self.lines[point]
    }

    #[inline(always)]
    pub(crate) fn shape(&self, point: Point, direction: usize, colour: Colour) -> Shape {
        self.shapes[self.lines[point][direction].index()][colour as usize]
    }

    #[inline(always)]
    pub fn threat(&self, point: Point, colour: Colour) -> Threat {
        self.tallies[point].threat(colour)
    }

    /// How many points would make exactly this `threat`.
    #[inline(always)]
    pub fn count(&self, colour: Colour, threat: Threat) -> i32 {
        self.counts[colour as usize][threat as usize]
    }

    #[inline(always)]
    pub fn can_make(&self, colour: Colour, threat: Threat) -> bool {
        self.count(colour, threat) > 0
    }

    #[inline(always)]
    pub(crate) fn points(&self, colour: Colour, threat: Threat) -> PointSet {
        self.points_by_threat[colour as usize][threat as usize]
    }

    /// The points that would make a four of any sort.
    #[inline(always)]
    pub(crate) fn fours(&self, colour: Colour) -> PointSet {
        self.points(colour, Threat::Four)
            | self.points(colour, Threat::FourAndOpenThree)
            | self.points(colour, Threat::OpenFour)
    }

    #[inline(always)]
    pub(crate) fn on_lines_through(&self, point: Point) -> PointSet {
        self.geometry.on_lines[point]
    }

    /// The empty points that are not far from a stone.
    #[inline(always)]
    pub fn near_stones(&self) -> PointSet {
        let around = self.stones.iter().map(|&stone| &self.geometry.around[stone]);
        let near = around.fold(PointSet::default(), |all, &near| all | near) & self.empty;
        match self.stones[..] {
            [] => PointSet::from_iter([Point::CENTRE]),
            _ if near.is_empty() => self.empty,
            _ => near,
        }
    }

    /// Whether a stone of the mover's, `steps` from `point`, would stop the opponent's open four there.
    #[inline(always)]
    pub(crate) fn would_spoil(&self, point: Point, direction: usize, steps: isize) -> bool {
        let old = self.lines[point][direction];
        let [old, new] =
            [old, old.with(self.mover(), steps, 1)].map(|line| self.line_tallies[line.index()]);
        self.tallies[point].plus(new).minus(old).threat(self.mover().other()) < Threat::OpenFour
    }

    /// `point` must be empty.
    pub fn place(&mut self, point: Point) {
        debug_assert!(self.empty.contains(point));
        let (number, colour, tallies) = (self.stones.len(), self.mover(), self.line_tallies);
        // The changes are noted without a branch, which could not be predicted.
        let (Changes { count, list }, mut next) = (&mut self.changes[number], 1);
        list[0] = (point, Tally::TAKEN);
        for_each_neighbour(
            self.rule,
            point,
            #[inline(always)]
            |at, direction, steps| {
                let old = self.lines[at][direction];
                let new = old.with(colour, steps, 1);
                self.lines[at][direction] = new;
                let change = tallies[new.index()].minus(tallies[old.index()]);
                list[next % 64] = (at, change);
                next += usize::from(change != Tally::default());
            },
        );
        *count = next;
        self.toggle(point, Tally::plus);
        self.stones.push(point);
    }

    pub fn take_back(&mut self) {
        let Some(point) = self.stones.pop() else { return };
        let colour = self.mover();
        for_each_neighbour(
            self.rule,
            point,
            #[inline(always)]
            |at, direction, steps| {
                self.lines[at][direction] = self.lines[at][direction].with(colour, steps, -1);
            },
        );
        self.toggle(point, Tally::minus);
    }

    /// What `look` finds with a stone on `point`.
    #[inline(always)]
    pub fn trying<T>(&mut self, point: Point, look: impl FnOnce(&mut Self) -> T) -> T {
        self.place(point);
        let found = look(self);
        self.take_back();
        found
    }

    /// Does or undoes all but the lines for the mover's `stone`.
    #[inline(always)]
    fn toggle(&mut self, stone: Point, apply: impl Fn(Tally, Tally) -> Tally) {
        self.empty.toggle(stone);
        self.hash ^= self.geometry.hashes[stone][self.mover() as usize];
        let Changes { count, list } = &self.changes[self.stones.len()];
        for &(point, change) in &list[..*count] {
            let old = self.tallies[point];
            let new = apply(old, change);
            self.tallies[point] = new;
            for colour in Colour::BOTH {
                for (threat, more) in [(old.threat(colour), -1), (new.threat(colour), 1)] {
                    self.points_by_threat[colour as usize][threat as usize].toggle(point);
                    self.counts[colour as usize][threat as usize] += more;
                }
            }
        }
    }
}

/// Visits each point that has `stone` on one of its lines, with that line's direction and how many
/// steps ahead the stone is.
#[inline(always)]
fn for_each_neighbour(rule: Rule, stone: Point, mut visit: impl FnMut(Point, usize, isize)) {
    // Written out, so that the steps are constants in the machine code.
    macro_rules! at_steps {
        ($($steps:literal)*) => {
            for direction in 0..4 {
                $(visit(stone.step(direction, -$steps), direction, $steps);)*
            }
        };
    }
    at_steps!(-4 -3 -2 -1 1 2 3 4);
    if rule == Rule::ExactlyFive {
        at_steps!(-5 5);
    }
}
