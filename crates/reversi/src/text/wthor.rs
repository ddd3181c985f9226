//! The binary files of the French federation's WTHOR base: games in `.wtb`, the players' names in
//! `WTHOR.JOU` and the tournaments' in `WTHOR.TRN`.

use game::PerSeat;

use super::draft::Draft;
use super::heading::{Heading, outcome};
use super::{Contents, Fault, MAX_GAMES, Progress, ReadGame, Reading, excerpt};
use crate::Square;

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
const PLAYER_BYTES: usize = 20;
const TOURNAMENT_BYTES: usize = 26;

/// Places in the lists of names, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WthorNumbers {
    pub players: PerSeat<u16>,
    pub tournament: u16,
}

/// None if `bytes` are no such file.
pub fn read(bytes: &[u8], progress: Progress) -> Option<Result<Contents, Fault>> {
    let (header, body) = bytes.split_first_chunk::<HEADER_BYTES>()?;
    let &[century, _, month, day, g0, g1, g2, g3, n0, n1, y0, y1, board_size, ..] = header;
    let games = u32::from_le_bytes([g0, g1, g2, g3]) as usize;
    let names = usize::from(u16::from_le_bytes([n0, n1]));
    let holds = |count: usize, size| count.checked_mul(size) == Some(body.len());
    // It starts with the day on which it was made, which no text does. Some writers leave that out.
    let is_dated = (19..=21).contains(&century) && month <= 12 && day <= 31;
    if !is_dated && (games == 0 || !holds(games, GAME_BYTES)) {
        return None;
    }
    Some(match (games, names) {
        (0, 0) => Err(Fault::NoGame),
        (0, _) if holds(names, PLAYER_BYTES) => {
            Ok(Contents::Players(read_names(body, PLAYER_BYTES)))
        }
        (0, _) if holds(names, TOURNAMENT_BYTES) => {
            Ok(Contents::Tournaments(read_names(body, TOURNAMENT_BYTES)))
        }
        (0, _) => Err(Fault::WthorSize(names)),
        _ if board_size == 10 => Err(Fault::OtherGame("10 × 10".into())),
        _ if !holds(games, GAME_BYTES) => Err(Fault::WthorSize(games)),
        _ if games > MAX_GAMES => Err(Fault::TooManyGames),
        _ => read_games(body.as_chunks().0, u16::from_le_bytes([y0, y1]), progress),
    })
}

/// Each is in Latin-1, and ends at its first zero.
fn read_names(body: &[u8], size: usize) -> Vec<String> {
    let name = |entry: &[u8]| {
        let letters = entry.iter().take_while(|&&byte| byte != 0).map(|&byte| char::from(byte));
        excerpt(&letters.collect::<String>())
    };
    body.chunks(size).map(name).collect()
}

fn read_games(
    games: &[[u8; GAME_BYTES]],
    year: u16,
    progress: Progress,
) -> Result<Contents, Fault> {
    let mut reading = Reading::default();
    for (index, game) in games.iter().enumerate() {
        progress(index as f32 / games.len() as f32);
        reading.keep(read_game(game, year).map_err(|it| Fault::InGame(index + 1, it.into()))?)?;
    }
    Ok(Contents::Games(reading))
}

fn read_game(game: &[u8; GAME_BYTES], year: u16) -> Result<ReadGame, Fault> {
    let &[t0, t1, b0, b1, w0, w1, black_discs, _, ref moves @ ..] = game;
    let mut draft = Draft::STANDARD;
    // A move is ten times its row plus its column, both from 1. Zeros fill up a short game.
    for &code in moves.iter().filter(|&&code| code != 0) {
        let [column, row] = [code % 10, code / 10].map(|it| usize::from(it).wrapping_sub(1));
        let square =
            Square::at(column, row).ok_or_else(|| draft.off_the_board(&code.to_string()))?;
        draft.play_square(square)?;
    }
    let mut heading = Heading::default();
    heading.about.year = (year > 0).then_some(year);
    heading.about.stated_outcome = Some(outcome(black_discs.cmp(&32)));
    let players = PerSeat::new([b0, b1], [w0, w1]).map(u16::from_le_bytes);
    heading.about.wthor = Some(WthorNumbers { players, tournament: u16::from_le_bytes([t0, t1]) });
    Ok(heading.game(&draft))
}
