//! What lies on a line through a point, as one number, and what a stone there would make of it.

use std::sync::LazyLock;

use gomoku::{Colour, Rule};

/// A line of five reaches this far from any of its stones.
pub const REACH: isize = 4;
/// Where the numbers of the halves with 0 to 4 cells before the edge begin. Each cell is a digit
/// in base 3, the nearest the lowest.
const FIRST_HALF: [u32; 6] = [0, 1, 4, 13, 40, 121];
const HALF_BITS: u32 = 7;
/// How many ways there are to see a half as one colour does.
const HALF_VIEWS: usize = 31;

/// The four cells on each side of a point, and the fifth ones where overlines do not win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineKey(u32);

/// What a stone would make on one line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    #[default]
    Nothing,
    /// One more stone can make a four.
    Three,
    /// One more stone can make an open four.
    OpenThree,
    /// One cell would make five.
    Four,
    /// Two cells would.
    OpenFour,
    Five,
}

/// Each colour's shape for every key.
pub type Shapes = [[Shape; 2]; LineKey::COUNT];

/// One side of a line as a colour sees it: the cells before the edge or an opposing stone.
#[derive(Clone, Copy)]
struct HalfView {
    length: u32,
    /// A bit for each own stone, the nearest the lowest.
    own: u32,
}

impl LineKey {
    /// Of the keys without their fifth cells.
    pub const NEAR_COUNT: usize = 1 << (2 * HALF_BITS);
    /// A power of two, so that a remainder can stand in for a check of the bounds.
    pub(crate) const COUNT: usize = 16 * Self::NEAR_COUNT;
    /// How many lines a colour can tell apart, if it is all one which end comes first.
    pub const VIEWS: usize = HALF_VIEWS * (HALF_VIEWS + 1) / 2;

    /// An empty line with so many cells, up to four, before the edge.
    pub(crate) const fn empty(behind: usize, ahead: usize) -> Self {
        Self(FIRST_HALF[behind] | FIRST_HALF[ahead] << HALF_BITS)
    }

    pub(crate) fn all_near() -> impl Iterator<Item = Self> {
        (0..Self::NEAR_COUNT as u32).map(Self)
    }

    /// With a stone so many steps ahead of the point. A `count` of -1 takes it away.
    #[inline(always)]
    pub(crate) const fn with(self, colour: Colour, steps: isize, count: i32) -> Self {
        const AHEAD: i32 = 1 << HALF_BITS;
        const FIFTH: i32 = 1 << (2 * HALF_BITS);
        const PLACES: [i32; 11] =
            [FIFTH, 27, 9, 3, 1, 0, AHEAD, 3 * AHEAD, 9 * AHEAD, 27 * AHEAD, 4 * FIFTH];
        let place = PLACES[(steps + 5) as usize];
        Self(self.0.wrapping_add_signed(count * (colour as i32 + 1) * place))
    }

    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    #[inline(always)]
    pub const fn near_index(self) -> usize {
        self.0 as usize % Self::NEAR_COUNT
    }

    /// The line as `colour` sees it, below [`VIEWS`](Self::VIEWS).
    pub fn view(self, colour: Colour) -> usize {
        let [one, other] = self.halves(colour).map(HalfView::index);
        let (low, high) = (one.min(other), one.max(other));
        high * (high + 1) / 2 + low
    }

    /// Whether a five could run through both the point and a stone of `colour`.
    pub(crate) fn is_shared(self, colour: Colour) -> bool {
        let [one, other] = self.halves(colour);
        one.length + other.length >= REACH as u32 && one.own | other.own != 0
    }

    fn halves(self, colour: Colour) -> [HalfView; 2] {
        [0, HALF_BITS].map(|shift| HalfView::of((self.0 >> shift) % (1 << HALF_BITS), colour))
    }
}

impl HalfView {
    fn of(half: u32, colour: Colour) -> Self {
        let cells = FIRST_HALF[1..5].partition_point(|&first| first <= half);
        let (mut digits, mut view) = (half - FIRST_HALF[cells], Self { length: 0, own: 0 });
        while view.length < cells as u32 && digits % 3 != colour.other() as u32 + 1 {
            view.own |= u32::from(digits % 3 != 0) << view.length;
            (view.length, digits) = (view.length + 1, digits / 3);
        }
        view
    }

    const fn index(self) -> usize {
        ((1 << self.length) - 1 + self.own) as usize
    }
}

/// The cells of a line as bits, with the point itself at [`Stretch::CENTRE`].
#[derive(Clone, Copy)]
struct Stretch {
    own: u32,
    empty: u32,
    rule: Rule,
}

impl Stretch {
    const CENTRE: u32 = 5;

    /// `fifths` says which of the fifth cells hold an own stone.
    fn new([behind, ahead]: [HalfView; 2], fifths: [bool; 2], rule: Rule) -> Self {
        let join = |behind: u32, ahead: u32| {
            behind.reverse_bits() >> (u32::BITS - Self::CENTRE) | ahead << (Self::CENTRE + 1)
        };
        let [own_behind, own_ahead] = [(behind, fifths[0]), (ahead, fifths[1])]
            .map(|(it, fifth)| it.own | u32::from(fifth) << REACH);
        let own = join(own_behind, own_ahead) | 1 << Self::CENTRE;
        Self { own, empty: join((1 << behind.length) - 1, (1 << ahead.length) - 1) & !own, rule }
    }

    fn with_one_more(self) -> impl Iterator<Item = Self> {
        let cells =
            (0..2 * Self::CENTRE).map(|cell| 1 << cell).filter(move |bit| self.empty & bit != 0);
        cells.map(move |bit| Self { own: self.own | bit, empty: self.empty ^ bit, ..self })
    }

    fn is_five(self) -> bool {
        let behind = (self.own << (u32::BITS - Self::CENTRE)).leading_ones();
        self.rule.wins((behind + (self.own >> Self::CENTRE).trailing_ones()) as usize)
    }

    fn ways_to_five(self) -> usize {
        self.with_one_more().filter(|it| it.is_five()).count()
    }

    fn shape(self) -> Shape {
        let ways_after_one_more = || self.with_one_more().map(Self::ways_to_five).max();
        match self.ways_to_five() {
            _ if self.is_five() => Shape::Five,
            2.. => Shape::OpenFour,
            1 => Shape::Four,
            0 => match ways_after_one_more() {
                Some(2..) => Shape::OpenThree,
                Some(1) => Shape::Three,
                _ => Shape::Nothing,
            },
        }
    }
}

pub fn shapes(rule: Rule) -> &'static Shapes {
    static FREESTYLE: LazyLock<Box<Shapes>> = LazyLock::new(|| all_shapes(Rule::Freestyle));
    static EXACTLY_FIVE: LazyLock<Box<Shapes>> = LazyLock::new(|| all_shapes(Rule::ExactlyFive));
    match rule {
        Rule::Freestyle => &FREESTYLE,
        Rule::ExactlyFive => &EXACTLY_FIVE,
    }
}

fn all_shapes(rule: Rule) -> Box<Shapes> {
    let mut known = [[[None; 4]; HALF_VIEWS]; HALF_VIEWS];
    let mut shape = |key: LineKey, colour: Colour| {
        let (halves, far) = (key.halves(colour), key.0 >> (2 * HALF_BITS));
        let fifths = [far % 4, far / 4].map(|digit| digit == colour as u32 + 1);
        let which = usize::from(fifths[0]) + 2 * usize::from(fifths[1]);
        let known = &mut known[halves[0].index()][halves[1].index()][which];
        *known.get_or_insert_with(|| Stretch::new(halves, fifths, rule).shape())
    };
    let keys = (0..LineKey::COUNT as u32).map(LineKey);
    let all: Box<[_]> = keys.map(|key| Colour::BOTH.map(|colour| shape(key, colour))).collect();
    all.try_into().expect("there is a shape for every key")
}
