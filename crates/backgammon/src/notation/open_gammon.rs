//! OpenGammon's OGID: `white:black:cube:dice:colour:state:score:score:length:move`.
//!
//! Only the first three fields are needed. A side lists its checkers' places as digits of base 26,
//! by Black's count, so White's bar is `0` and Black's is `p`.

use game::{PerSeat, Seat};

use super::InvalidId;
use crate::setup::match_format;
use crate::{BAR, Format, OFF, Side, Stage, Stakes, UncheckedPosition};

/// Its cube field, such as `N0N`, tells it from an XGID.
pub(super) fn is_id(word: &str) -> bool {
    let cube = word.split(':').nth(2).map(str::as_bytes);
    matches!(cube, Some([b'W' | b'B' | b'N' | b'D', b'0'..=b'9', b'A'..=b'Z']))
}

pub(super) fn parse(id: &str) -> Result<UncheckedPosition, InvalidId> {
    let fields: Vec<&str> = id.split(':').collect();
    let field = |number: usize| fields.get(number - 1).copied().unwrap_or_default();
    let count = |number: usize, digits: &str| match digits {
        "" => Ok(0),
        _ => digits.parse().map_err(|_| InvalidId::OgidField(number)),
    };
    let seat =
        |colour| Seat::BOTH.into_iter().zip(["W", "B"]).find(|it| it.1 == colour).map(|it| it.0);
    let side = |seat: Seat| {
        let number = seat as usize + 1;
        parse_side(field(number), seat).ok_or(InvalidId::OgidField(number))
    };
    let (owner, rest) = field(3).split_at(1);
    let (doublings, action) = rest.split_at(1);
    let colour = match field(5) {
        "" => Seat::First,
        colour => seat(colour).ok_or(InvalidId::OgidField(5))?,
    };
    let stage = match (field(4), field(6)) {
        (_, "D") => Stage::Doubled,
        ("", _) if action == "O" => Stage::Doubled,
        ("", _) => Stage::Roll,
        (dice, _) => Stage::Move(dice.parse()?),
    };
    // The colour is the side that acted last. In a game's first state, and from writers that give
    // no state, it is the side on roll.
    let is_movers = stage == Stage::Doubled || matches!(field(6), "" | "IW" | "IB");
    let length = field(9).split(|letter: char| !letter.is_ascii_digit()).next();
    let stakes = Stakes {
        format: match count(9, length.unwrap_or_default())? {
            0 => Format::Money { jacoby: false },
            length => match_format(length, field(9).contains('C'))?,
        },
        score: PerSeat::new(count(7, field(7))?, count(8, field(8))?),
        cube: super::cube(count(3, doublings)?, seat(owner))?,
    };
    Ok(UncheckedPosition {
        sides: PerSeat::new(side(Seat::First)?, side(Seat::Second)?),
        mover: if is_movers { colour } else { colour.other() },
        stage,
        stakes,
    })
}

fn parse_side(places: &str, seat: Seat) -> Option<Side> {
    places.chars().try_fold(Side::EMPTY, |side, digit| {
        let place = digit.to_digit(26)? as u8;
        let place = if seat == Seat::First { BAR - place } else { place };
        side.shifted(OFF, place).filter(|_| place != OFF)
    })
}
