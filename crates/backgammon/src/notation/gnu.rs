//! GNU Backgammon's position ID and match ID: bit fields, lowest first, in Base64.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use game::{PerSeat, Seat};

use super::InvalidId;
use crate::setup::match_format;
use crate::{
    BAR, Board, Dice, Format, InvalidBoard, InvalidSetup, Session, Side, Stage, Stakes,
    UncheckedPosition,
};

const POSITION_BYTES: usize = 10;
const MATCH_BYTES: usize = 9;
/// The widths of the fields of a match ID.
const MATCH_FIELDS: [u32; 14] = [4, 2, 1, 1, 3, 1, 1, 2, 3, 3, 15, 15, 15, 1];
const CENTRED: u32 = 3;
const PLAYING: u32 = 1;
/// Money play without the Jacoby rule, and the first seat to roll.
const DEFAULT_MATCH_ID: &str = "cAkAAAAAAAAE";

/// For each place of each side, a one for every checker and then a zero.
pub fn position_id(board: &Board) -> String {
    let mut bits = 0;
    for side in [board.mover(), board.opponent()] {
        for place in (1..=BAR).rev() {
            bits = bits << (side[place] + 1) | ((1 << side[place]) - 1);
        }
    }
    encode(bits, POSITION_BYTES)
}

pub fn board_from_position_id(id: &str) -> Result<Board, InvalidId> {
    let mut bits = decode(id, POSITION_BYTES).ok_or(InvalidId::PositionId)?;
    let mut next_side = || {
        let counts = std::array::from_fn(|_| {
            let count = bits.trailing_ones();
            bits >>= count + 1;
            count as u8
        });
        Side::new(counts).map_err(|_| InvalidId::Overfull)
    };
    let (opponent, mover) = (next_side()?, next_side()?);
    if bits != 0 {
        return Err(InvalidId::Overfull);
    }
    Ok(Board::new(mover, opponent)?)
}

pub fn gnu_id(session: &Session) -> String {
    format!("{}:{}", position_id(session.board()), match_id(&UncheckedPosition::of(session)))
}

/// Unlike a [`Session`], this keeps a roll that cannot be played.
pub fn unchecked_gnu_id(position: &UncheckedPosition) -> Result<String, InvalidBoard> {
    Ok(format!("{}:{}", position_id(&position.board()?), match_id(position)))
}

fn match_id(&UncheckedPosition { mover, stage, stakes, .. }: &UncheckedPosition) -> String {
    let player = |seat| u32::from(seat == Seat::First);
    let Stakes { format, score, cube } = stakes;
    let doubled = stage == Stage::Doubled;
    let [first_die, second_die] = match stage {
        Stage::Move(dice) => dice.faces().map(u32::from),
        _ => [0, 0],
    };
    let fields = [
        cube.doublings.into(),
        cube.owner.map_or(CENTRED, player),
        player(mover),
        stakes.is_crawford().into(),
        PLAYING,
        player(mover) ^ u32::from(doubled),
        doubled.into(),
        0,
        first_die,
        second_die,
        if let Format::Match { length, .. } = format { length.into() } else { 0 },
        score[Seat::Second],
        score[Seat::First],
        (format != Format::Money { jacoby: true }).into(),
    ];
    let packed = fields.into_iter().zip(MATCH_FIELDS).rev();
    let bits = packed
        .fold(0, |bits, (field, width)| bits << width | u128::from(field.min((1 << width) - 1)));
    encode(bits, MATCH_BYTES)
}

/// Tells a match ID from a word of twelve letters, whose length and scores would be huge.
pub(super) fn is_match_id(word: &str) -> bool {
    match_fields(word)
        .is_some_and(|[.., length, second, first, _]| length < 128 && first.max(second) < 4096)
}

fn match_fields(id: &str) -> Option<[u32; 14]> {
    let mut bits = decode(id, MATCH_BYTES)?;
    Some(MATCH_FIELDS.map(|width| {
        let field = bits as u32 & ((1 << width) - 1);
        bits >>= width;
        field
    }))
}

pub(super) fn parse(board: Board, match_id: Option<&str>) -> Result<UncheckedPosition, InvalidId> {
    let [
        cube,
        owner,
        mover,
        crawford,
        state,
        _,
        doubled,
        _,
        first_die,
        second_die,
        length,
        second,
        first,
        no_jacoby,
    ] = match_fields(match_id.unwrap_or(DEFAULT_MATCH_ID)).ok_or(InvalidId::MatchId)?;
    if state > PLAYING {
        return Err(InvalidSetup::GameOver.into());
    }
    let seat = |player| if player == 1 { Seat::First } else { Seat::Second };
    let stage = match (doubled, first_die, second_die) {
        (0, 0, 0) => Stage::Roll,
        (0, ..) => Stage::Move(Dice::new(first_die as u8, second_die as u8)?),
        _ => Stage::Doubled,
    };
    let stakes = Stakes {
        format: match length {
            0 => Format::Money { jacoby: no_jacoby == 0 },
            _ => match_format(length, crawford == 1)?,
        },
        score: PerSeat::new(first, second),
        cube: super::cube(cube, (owner < 2).then(|| seat(owner)))?,
    };
    let mover = seat(mover);
    let sides =
        PerSeat::from_fn(|seat| *if seat == mover { board.mover() } else { board.opponent() });
    Ok(UncheckedPosition { sides, mover, stage, stakes })
}

fn encode(bits: u128, bytes: usize) -> String {
    STANDARD_NO_PAD.encode(&bits.to_le_bytes()[..bytes])
}

fn decode(id: &str, bytes: usize) -> Option<u128> {
    let mut buffer = [0; 16];
    (STANDARD_NO_PAD.decode_slice(id, &mut buffer) == Ok(bytes))
        .then_some(u128::from_le_bytes(buffer))
}
