//! GNU Backgammon's position ID and match ID: bit fields, lowest first, in Base64.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use game::{PerSeat, Seat};

use super::InvalidId;
use crate::setup::match_format;
use crate::{BAR, Board, Cube, Dice, Format, InvalidSetup, Session, Setup, Side, Stage, Stakes};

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
    let player = |seat| u32::from(seat == Seat::First);
    let Stakes { format, score, cube } = *session.stakes();
    let doubled = session.stage() == Stage::Doubled;
    let [first_die, second_die] = match session.stage() {
        Stage::Move(dice) => dice.faces().map(u32::from),
        _ => [0, 0],
    };
    let fields = [
        cube.doublings.into(),
        cube.owner.map_or(CENTRED, player),
        player(session.mover()),
        session.stakes().is_crawford().into(),
        PLAYING,
        player(session.mover()) ^ u32::from(doubled),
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
    format!("{}:{}", position_id(session.board()), encode(bits, MATCH_BYTES))
}

pub(super) fn parse(position_id: &str, match_id: Option<&str>) -> Result<Setup, InvalidId> {
    let board = board_from_position_id(position_id)?;
    let mut bits =
        decode(match_id.unwrap_or(DEFAULT_MATCH_ID), MATCH_BYTES).ok_or(InvalidId::MatchId)?;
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
    ] = MATCH_FIELDS.map(|width| {
        let field = bits as u32 & ((1 << width) - 1);
        bits >>= width;
        field
    });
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
        cube: Cube { doublings: cube as u8, owner: (owner < 2).then(|| seat(owner)) },
    };
    Ok(Setup::position(board, seat(mover), stage, stakes)?)
}

fn encode(bits: u128, bytes: usize) -> String {
    STANDARD_NO_PAD.encode(&bits.to_le_bytes()[..bytes])
}

fn decode(id: &str, bytes: usize) -> Option<u128> {
    let mut buffer = [0; 16];
    (STANDARD_NO_PAD.decode_slice(id, &mut buffer) == Ok(bytes))
        .then_some(u128::from_le_bytes(buffer))
}
