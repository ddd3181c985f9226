mod report;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use backgammon::engine::{Evaluator, Hint, Level};
use backgammon::notation::{self, ReadMatch};
use backgammon::{Board, Decision, Dice, Session, Setup, Stage, UncheckedPosition};
use fastrand::Rng;
use game::{Game, History, PerSeat, Seat};

use crate::input;

const WEIGHTS: &[u8] = include_bytes!("../../../../weights/backgammon.bin");

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print how many positions each roll can lead to, then their position IDs
    Plays {
        /// An id and the dice on each line, as "4HPwATDgc/ABMA 63", or - for standard input. An id
        /// that holds the dice needs no others
        file: PathBuf,
    },
    /// Print the GNU ID of the position whose XGID, GNU ID or OGID is found in a text
    Id {
        /// Or - for standard input
        file: PathBuf,
    },
    /// Print the score after each game of a match
    Replay {
        /// As .mat, .txt or GNU Backgammon's .sgf, or - for standard input
        file: PathBuf,
    },
    /// List a match's errors and each player's PR and luck. The last line has their total losses
    Analyse {
        /// As .mat, .txt or GNU Backgammon's .sgf, or - for standard input
        file: PathBuf,
    },
    /// Print the strongest level's play as a position ID, or both sides' cube action
    Choose {
        /// An XGID on each line, with the dice 00 for a cube decision, or - for standard input
        file: PathBuf,
    },
    /// Let the computer play a money session against itself, and print it as a .mat file
    Selfplay {
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100_000))]
        games: u32,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// From 1 (beginner) to 4 (expert)
        #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=4))]
        level: u8,
    },
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        match self {
            Self::Plays { file } => {
                for (board, dice) in input::parse_lines(&input::read(&file)?, parse_roll)? {
                    let mut words: Vec<_> =
                        board.plays(dice).iter().map(notation::position_id).collect();
                    words.insert(0, words.len().to_string());
                    writeln!(out, "{}", words.join(" "))?;
                }
            }
            Self::Id { file } => {
                let position: UncheckedPosition = input::read(&file)?.parse()?;
                position.check()?;
                writeln!(out, "{}", notation::unchecked_gnu_id(&position)?)?;
            }
            Self::Replay { file } => {
                for score in read_matches(&file)?.iter().flat_map(|read| &read.scores) {
                    writeln!(out, "{}-{}", score[Seat::First], score[Seat::Second])?;
                }
            }
            Self::Analyse { file } => {
                report::write(&read_matches(&file)?, &Evaluator::from_bytes(WEIGHTS)?, out)?;
            }
            Self::Choose { file } => {
                let evaluator = Evaluator::from_bytes(WEIGHTS)?;
                for setup in input::parse_lines(&input::read(&file)?, |id| Ok(id.parse()?))? {
                    writeln!(out, "{}", choose(&evaluator, &Session::start(&setup))?)?;
                }
            }
            Self::Selfplay { games, seed, level } => {
                let history = selfplay(games, seed, Level::ALL[usize::from(level) - 1])?;
                write!(out, "{}", notation::mat(&history, PerSeat::new("White", "Black")))?;
            }
        }
        Ok(())
    }
}

/// Says on standard error what was assumed or left out.
fn read_matches(file: &Path) -> Result<Vec<ReadMatch>> {
    let matches = notation::read_matches(&input::read(file)?, usize::MAX)?;
    matches.iter().flat_map(|read| &read.remarks).for_each(|remark| eprintln!("note: {remark}"));
    Ok(matches)
}

fn parse_roll(line: &str) -> Result<(Board, Dice)> {
    let (id, last) = line.rsplit_once(char::is_whitespace).unwrap_or((line, ""));
    let is_dice = (1..=3).contains(&last.len());
    let position: UncheckedPosition = if is_dice { id } else { line }.parse()?;
    let dice = match position.stage {
        _ if is_dice => last.parse()?,
        Stage::Move(dice) => dice,
        _ => bail!("expected a position ID and the dice, as in 4HPwATDgc/ABMA 63"),
    };
    Ok((position.board()?, dice))
}

fn choose(evaluator: &Evaluator, session: &Session) -> Result<String> {
    // A roll that cannot be played has passed by now.
    if let Some((_, passed)) = session.last_turn() {
        return Ok(notation::position_id(passed.board()));
    }
    let decision = Level::Expert.decide(evaluator, session, &mut Rng::with_seed(0), &|| false);
    if let (Some(turn), Decision::Play(play)) = (session.turn(), decision) {
        return Ok(notation::position_id(turn.finished(&play)?.board()));
    }
    let Some(Hint::Cube(advice)) = evaluator.hint(session, &|| false) else {
        bail!("there is nothing to decide");
    };
    let action = if advice.should_double() { "double" } else { "no-double" };
    Ok(format!("{action},{}", if advice.should_take() { "take" } else { "pass" }))
}

fn selfplay(games: u32, seed: u64, level: Level) -> Result<History<Session>> {
    let evaluator = Evaluator::from_bytes(WEIGHTS)?;
    let mut rng = Rng::with_seed(seed);
    let mut history = History::<Session>::new(Setup::money());
    let mut finished = 0;
    while let Some(seat) = history.status().turn().filter(|_| finished < games) {
        let decision = level.decide(&evaluator, history.state(), &mut rng, &|| false);
        history.play(history.state().event(seat, decision, &mut rng)?)?;
        finished += u32::from(history.state().is_between_games());
    }
    Ok(history)
}
