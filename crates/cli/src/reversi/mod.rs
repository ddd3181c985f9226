use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use game::{History, Record};
use reversi::{BLACK, Board, Position, WHITE};

use crate::input;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Count the leaves of the game tree; a pass is a ply
    Perft { depth: u32 },
    /// Print the discs on each game's last board, black first
    Replay {
        /// The games, or - for standard input
        file: PathBuf,
    },
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        match self {
            Self::Perft { depth } => writeln!(out, "{}", Board::START.perft(depth))?,
            Self::Replay { file } => {
                for end in input::parse_lines(&input::read(&file)?, last_position)? {
                    writeln!(out, "{}-{}", end.discs(BLACK).len(), end.discs(WHITE).len())?;
                }
            }
        }
        Ok(())
    }
}

fn last_position(transcript: &str) -> Result<Position> {
    let names = transcript.as_bytes().chunks(2).map(String::from_utf8_lossy);
    let events = names.map(|name| name.parse()).collect::<Result<_, _>>()?;
    Ok(*History::<Position>::replay(Record { setup: Position::START, events })?.state())
}
