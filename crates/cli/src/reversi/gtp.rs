//! `parlour reversi gtp`: the Go Text Protocol as Othello engines speak it.

use std::io::{BufRead, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use fastrand::Rng;
use game::{Game, Seat};
use reversi::{BLACK, Position, Square, WHITE};
use reversi_engine::{Effort, Engine, Level};

use super::WEIGHTS;
use super::time_control::TimeControl;

const COMMANDS: [&str; 18] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "undo",
    "showboard",
    "final_score",
    "list_games",
    "set_game",
    "time_settings",
    "time_left",
];

#[derive(clap::Args, Default)]
pub struct Options {
    /// Play as this level of the page, from 1 to 10
    #[arg(long, value_parser = super::parse_level)]
    level: Option<Level>,
    /// Think for at most this long; without --level, at full strength
    #[arg(long, value_name = "MS")]
    move_ms: Option<u64>,
    /// Makes a level's games repeatable
    #[arg(long)]
    seed: Option<u64>,
}

/// The rules pass by themselves, while a controller may or may not mention a pass.
#[derive(Clone, Copy)]
struct State {
    position: Position,
    unspoken_pass: Option<Seat>,
}

impl State {
    const START: Self = Self { position: Position::START, unspoken_pass: None };

    fn may_pass(self, seat: Seat) -> bool {
        self.unspoken_pass == Some(seat) || self.position.status().is_over()
    }

    fn after(self, seat: Seat, square: Option<Square>) -> Result<Self> {
        if square.is_none() && self.may_pass(seat) {
            return Ok(Self { unspoken_pass: None, ..self });
        }
        ensure!(seat == self.position.turn(), "it is the other side's turn");
        let position =
            self.position.after(&square.context("a side that can move may not pass")?)?;
        Ok(Self { position, unspoken_pass: position.passer_since(self.position) })
    }
}

struct Session {
    engine: Engine,
    options: Options,
    rng: Rng,
    state: State,
    earlier: Vec<State>,
    time: TimeControl,
}

pub fn run(options: Options, input: impl BufRead, out: &mut impl Write) -> Result<()> {
    let rng = Rng::with_seed(options.seed.unwrap_or_else(super::fresh_seed));
    let engine = Engine::new(WEIGHTS)?;
    let (state, earlier, time) = (State::START, Vec::new(), TimeControl::default());
    let mut session = Session { engine, options, rng, state, earlier, time };
    for line in input.split(b'\n') {
        let line = String::from_utf8_lossy(&line?).to_lowercase();
        let words: Vec<_> = line.split('#').take(1).flat_map(str::split_whitespace).collect();
        let (id, command) = match words.as_slice() {
            [] => continue,
            [id, command @ ..] if id.parse::<u64>().is_ok() => (*id, command),
            command => ("", command),
        };
        match session.answer(command) {
            Ok(answer) => writeln!(out, "={id} {answer}\n")?,
            Err(error) => writeln!(out, "?{id} {error:#}\n")?,
        }
        out.flush()?;
        if command == ["quit"] {
            break;
        }
    }
    Ok(())
}

impl Session {
    fn answer(&mut self, command: &[&str]) -> Result<String> {
        match *command {
            ["protocol_version"] => return Ok("2".into()),
            ["name"] => return Ok("Parlour".into()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").into()),
            ["known_command", name] => return Ok(COMMANDS.contains(&name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["genmove", colour] => return self.generate(parse_colour(colour)?),
            ["showboard"] => return Ok(diagram(self.state.position)),
            ["final_score"] => return final_score(self.state.position),
            ["list_games"] => return Ok("Othello".into()),
            ["quit"] | ["set_game", "othello" | "reversi"] => {}
            ["set_game", _, ..] => bail!("unsupported game"),
            ["time_settings", main, period, moves] => {
                self.time = TimeControl::new(seconds(main)?, seconds(period)?, count(moves)?);
            }
            ["time_left", colour, time, moves] => {
                self.time.set_left(parse_colour(colour)?, seconds(time)?, count(moves)?);
            }
            ["komi", komi] => ensure!(komi.parse() == Ok(0.0), "Reversi has no komi"),
            ["boardsize", size] if size != "8" => bail!("unacceptable size"),
            ["boardsize", _] | ["clear_board"] => {
                (self.state, self.earlier) = (State::START, Vec::new());
                self.time.restart();
            }
            ["play", colour, "pass"] => self.play(parse_colour(colour)?, None)?,
            ["play", colour, square] => self.play(parse_colour(colour)?, Some(square.parse()?))?,
            ["undo"] => self.state = self.earlier.pop().context("cannot undo")?,
            [name, ..] if COMMANDS.contains(&name) => bail!("syntax error"),
            _ => bail!("unknown command"),
        }
        Ok(String::new())
    }

    fn play(&mut self, seat: Seat, square: Option<Square>) -> Result<()> {
        let next = self.state.after(seat, square).context("illegal move")?;
        self.earlier.push(std::mem::replace(&mut self.state, next));
        Ok(())
    }

    fn generate(&mut self, seat: Seat) -> Result<String> {
        let start = Instant::now();
        let square = if seat == self.state.position.turn() { self.choose() } else { None };
        self.play(seat, square)?;
        self.time.spend(seat, start.elapsed());
        Ok(square.map_or("pass".into(), |square| square.to_string().to_uppercase()))
    }

    fn choose(&mut self) -> Option<Square> {
        let (position, start) = (self.state.position, Instant::now());
        let asked = self.options.move_ms.map(Duration::from_millis);
        let limit = asked.into_iter().chain(self.time.for_a_move(position)).min();
        match (self.options.level, limit) {
            (None, Some(time)) if asked.is_some() && position.legal_moves().len() > 1 => {
                let best =
                    self.engine.best_move(position, Effort::timed(time), &|| start.elapsed());
                best.map(|best| best.square)
            }
            (level, limit) => {
                let level = level.unwrap_or(Level::STRONGEST);
                self.engine.choose(position, level, &mut self.rng, &super::hurried_clock(limit))
            }
        }
    }
}

fn parse_colour(word: &str) -> Result<Seat> {
    match word {
        "b" | "black" => Ok(BLACK),
        "w" | "white" => Ok(WHITE),
        _ => Err(anyhow!("syntax error: {word} is neither black nor white")),
    }
}

fn seconds(word: &str) -> Result<Duration> {
    let seconds = word.parse::<f64>().ok().filter(|it| *it < f64::from(u32::MAX));
    // A controller may report a clock that has run out as less than nothing.
    Ok(Duration::from_secs_f64(seconds.context("syntax error")?.max(0.0)))
}

fn count(word: &str) -> Result<u32> {
    word.parse().ok().context("syntax error")
}

fn diagram(position: Position) -> String {
    let squares: Vec<_> = position.to_string().chars().map(|disc| format!(" {disc}")).collect();
    let rows =
        (1..=8).zip(squares.chunks(8)).map(|(number, row)| format!("\n{number}{}", row.concat()));
    format!("\n  a b c d e f g h{}", rows.collect::<String>())
}

fn final_score(position: Position) -> Result<String> {
    ensure!(position.status().is_over(), "cannot score");
    let [black, white] = [BLACK, WHITE].map(|seat| position.discs(seat).len());
    Ok(match black.cmp(&white) {
        std::cmp::Ordering::Greater => format!("B+{}", 64 - 2 * white),
        std::cmp::Ordering::Less => format!("W+{}", 64 - 2 * black),
        std::cmp::Ordering::Equal => "0".into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The answers to `commands`, which follow these moves by black and white in turn.
    fn answers(moves: &str, commands: &[&str]) -> Vec<String> {
        let plays = moves.split_whitespace().zip(["b", "w"].iter().cycle());
        let plays: String =
            plays.map(|(square, colour)| format!("play {colour} {square}\n")).collect();
        let options = Options { level: Some(Level::WEAKEST), ..Options::default() };
        let mut out = Vec::new();
        run(options, (plays.clone() + &commands.join("\r\n")).as_bytes(), &mut out).unwrap();
        let out = String::from_utf8(out).unwrap();
        out.split_terminator("\n\n").skip(plays.lines().count()).map(|a| a.trim().into()).collect()
    }

    #[test]
    fn a_pass_may_be_sent_asked_for_or_left_out() {
        let black_must_pass = "d3 c3 b3 b2 f5 a3 a1 c1";
        assert_eq!(answers(black_must_pass, &["play black PASS", "play white e3"]), ["=", "="]);
        assert_eq!(answers(black_must_pass, &["genmove black", "play white e3"]), ["= pass", "="]);
        assert_eq!(answers(black_must_pass, &["play white e3"]), ["="]);
    }

    #[test]
    fn a_refused_command_changes_nothing() {
        let refused = [
            "play b a1",
            "play w d3",
            "play b pass",
            "play b z9",
            "genmove w",
            "undo",
            "play",
            "boardsize 19",
            "fly",
            "set_game Go",
            "time_settings 1 NaN 1",
            "time_left red 1 0",
        ];
        for command in refused {
            let answers = answers("", &[command, "7 play black f5 # fine"]);
            assert!(answers[0].starts_with("? "), "{command}");
            assert_eq!(answers[1], "=7");
        }
    }

    #[test]
    fn quarry_chooses_the_game_and_sets_the_clock() {
        let commands =
            ["list_games", "set_game Othello", "time_settings 300 0 0", "time_left black 0 0"];
        assert_eq!(answers("", &commands), ["= Othello", "=", "=", "="]);
        assert_eq!(answers("f5", &["time_left w 0 0", "genmove w"])[1].len(), "= D6".len());
    }

    #[test]
    fn the_board_that_it_shows_is_read_back() {
        let shown = answers("f5 d6 c3", &["showboard"]).remove(0);
        assert_eq!(reversi::read(&shown).unwrap()[0].end, reversi::read("f5d6c3").unwrap()[0].end);
    }

    #[test]
    fn empty_squares_count_for_the_winner() {
        let commands = ["final_score", "undo", "final_score", "quit", "name"];
        assert_eq!(
            answers("d3 c3 b3 d2 e1 d6 d7 e3 f4", &commands),
            ["= B+64", "=", "? cannot score", "="]
        );
    }
}
