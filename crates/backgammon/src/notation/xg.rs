//! `XGID=board:cube:owner:turn:dice:score:score:rules:length:highest cube`.

use game::{PerSeat, Seat};

use super::InvalidId;
use crate::setup::match_format;
use crate::{BAR, Cube, Format, Session, Side, Stage, Stakes, UncheckedPosition};

pub fn xgid(session: &Session) -> String {
    unchecked_xgid(&UncheckedPosition::of(session))
}

pub fn unchecked_xgid(position: &UncheckedPosition) -> String {
    let [bottom, top] = Seat::BOTH.map(|seat| position.sides[seat]);
    let letter = |place: u8| match (bottom[place], top[BAR - place]) {
        (count @ 1.., _) if place > 0 => char::from(b'A' + count - 1),
        (_, count @ 1..) if place < BAR => char::from(b'a' + count - 1),
        _ => '-',
    };
    let board: String = (0..=BAR).map(letter).collect();
    let sign = |seat| if seat == Seat::First { 1 } else { -1 };
    let dice = match position.stage {
        Stage::Move(dice) => u8::from(dice).to_string(),
        Stage::Doubled => "D".into(),
        _ => "00".into(),
    };
    let Stakes { format, score, cube } = position.stakes;
    let (rules, length) = match format {
        Format::Money { jacoby } => (u8::from(jacoby), 0),
        Format::Match { length, crawford } => (u8::from(crawford), length),
    };
    format!(
        "XGID={board}:{}:{}:{}:{dice}:{}:{}:{rules}:{length}:{}",
        cube.doublings,
        cube.owner.map_or(0, sign),
        sign(position.mover),
        score[Seat::First],
        score[Seat::Second],
        Cube::MOST_DOUBLINGS,
    )
}

pub(super) fn parse(text: &str) -> Result<UncheckedPosition, InvalidId> {
    let fields: Vec<&str> = text.split(':').collect();
    let (&[board, cube, owner, turn, dice, first, second, rules, length]
    | &[board, cube, owner, turn, dice, first, second, rules, length, _]) = fields.as_slice()
    else {
        return Err(InvalidId::Fields(fields.len()));
    };
    let number = |text: &str, name| text.parse::<u32>().map_err(|_| InvalidId::Field(name));
    let seat = |text, name| match text {
        "1" => Ok(Seat::First),
        "-1" => Ok(Seat::Second),
        _ => Err(InvalidId::Field(name)),
    };
    let sides = parse_board(board)?;
    let mover = seat(turn, "turn")?;
    let stage = match dice {
        "00" => Stage::Roll,
        "D" => Stage::Doubled,
        "B" | "R" => return Err(InvalidId::Beaver),
        dice => Stage::Move(dice.parse()?),
    };
    let special = number(rules, "Crawford or Jacoby field")? % 2 == 1;
    let stakes = Stakes {
        format: match number(length, "match length")? {
            0 => Format::Money { jacoby: special },
            length => match_format(length, special)?,
        },
        score: PerSeat::new(number(first, "score")?, number(second, "score")?),
        cube: super::cube(
            number(cube, "cube's value")?,
            if owner == "0" { None } else { Some(seat(owner, "cube's owner")?) },
        )?,
    };
    Ok(UncheckedPosition { sides, mover, stage, stakes })
}

/// The top player's bar, the bottom player's points 1 to 24, and the bottom player's bar.
fn parse_board(text: &str) -> Result<PerSeat<Side>, InvalidId> {
    if text.chars().count() != 26 {
        return Err(InvalidId::BoardLength(text.chars().count()));
    }
    let (mut bottom, mut top) = ([0; 25], [0; 25]);
    for (place, letter) in text.chars().enumerate() {
        match (letter, place) {
            ('-', _) => {}
            ('A'..='Z', 0) | ('a'..='z', 25) => return Err(InvalidId::WrongBar),
            ('A'..='Z', _) => bottom[place - 1] = letter as u8 - b'A' + 1,
            ('a'..='z', _) => top[24 - place] = letter as u8 - b'a' + 1,
            _ => return Err(InvalidId::Letter(letter)),
        }
    }
    Ok(PerSeat::new(Side::new(bottom)?, Side::new(top)?))
}
