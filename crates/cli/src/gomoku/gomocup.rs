//! The Gomocup protocol, by which Piskvork and c-gomoku-cli run an engine.

use std::io::{BufRead, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use game::{Game, Status};
use gomoku::{Cell, Colour, Event, GRID, Opening, Position, Rule, SIZE, Setup};
use gomoku_engine::{Board, Engine, Limits};

/// Of the time that is left for the game, a move takes this share at most.
const MOVES_TO_COME: u32 = 15;

struct Session {
    engine: Engine,
    rng: Rng,
    rule: Rule,
    /// A rule that was asked for and is not played.
    unknown_rule: Option<u64>,
    own: Vec<Cell>,
    opposing: Vec<Cell>,
    turn_time: Duration,
    time_left: Duration,
    nodes: u64,
}

pub fn serve(engine: Engine, input: impl BufRead, out: &mut impl Write) -> Result<()> {
    let mut session = Session {
        engine,
        rng: Rng::with_seed(std::process::id().into()),
        rule: Rule::Freestyle,
        unknown_rule: None,
        own: Vec::new(),
        opposing: Vec::new(),
        turn_time: Duration::from_secs(5),
        time_left: Duration::MAX,
        nodes: u64::MAX,
    };
    let lines = input.split(b'\n').map_while(Result::ok);
    let mut lines = lines.map(|line| crate::input::decode(line).trim().to_ascii_uppercase());
    while let Some(line) = lines.next().filter(|line| line != "END") {
        let (command, argument) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let mut until_done = || -> Vec<_> {
            lines
                .by_ref()
                .take_while(|line| line != "DONE")
                .filter(|line| !line.is_empty())
                .collect()
        };
        let answer = match (command, argument.trim()) {
            ("", _) => continue,
            ("INFO", setting) => {
                session.set(setting);
                continue;
            }
            ("START", size) => session.start(size, size),
            ("RECTSTART", size) => {
                let (width, height) = size.split_once(',').unwrap_or((size, ""));
                session.start(width, height)
            }
            ("RESTART", _) => Ok(session.restart()),
            ("BEGIN", _) => session.reply(),
            ("TURN", cell) => session.turn(cell),
            ("BOARD", _) => session.board(&until_done()),
            ("SWAP2BOARD", _) => session.swap2(&until_done()),
            ("TAKEBACK", cell) => session.take_back(cell),
            ("ABOUT", _) => {
                Ok(format!(r#"name="Parlour", version="{}""#, env!("CARGO_PKG_VERSION")))
            }
            _ => Ok(format!("UNKNOWN {command}")),
        };
        writeln!(out, "{}", answer.unwrap_or_else(|error| format!("ERROR {error}")))?;
        out.flush()?;
    }
    Ok(())
}

impl Session {
    /// The protocol allows no answer, so a setting that it does not know is passed over.
    fn set(&mut self, setting: &str) {
        let (key, value) = setting.split_once(char::is_whitespace).unwrap_or_default();
        let Ok(value) = value.trim().parse::<i64>().map(|it| it.max(0).unsigned_abs()) else {
            return;
        };
        match (key, value) {
            ("TIMEOUT_TURN", _) => self.turn_time = Duration::from_millis(value),
            ("TIMEOUT_MATCH", 0) => self.time_left = Duration::MAX,
            ("TIMEOUT_MATCH" | "TIME_LEFT", _) => self.time_left = Duration::from_millis(value),
            ("MAX_NODE", 0) => self.nodes = u64::MAX,
            ("MAX_NODE", _) => self.nodes = value,
            ("RULE", 0 | 1) => (self.rule, self.unknown_rule) = (Rule::ALL[value as usize], None),
            ("RULE", _) => self.unknown_rule = Some(value),
            _ => {}
        }
    }

    fn start(&mut self, width: &str, height: &str) -> Result<String> {
        let fits = [width, height].iter().all(|side| side.trim().parse() == Ok(SIZE));
        ensure!(fits, "only a board of {SIZE} by {SIZE} is played");
        Ok(self.restart())
    }

    fn restart(&mut self) -> String {
        (self.own, self.opposing) = Default::default();
        self.engine.clear();
        "OK".into()
    }

    fn turn(&mut self, cell: &str) -> Result<String> {
        let cell = read_cell(cell)?;
        ensure!(
            !self.own.contains(&cell) && !self.opposing.contains(&cell),
            "{} is taken",
            write_cell(cell)
        );
        self.opposing.push(cell);
        self.reply()
    }

    fn board(&mut self, lines: &[String]) -> Result<String> {
        let (mut own, mut opposing) = (Vec::new(), Vec::new());
        for line in lines {
            let (place, owner) = line.rsplit_once(',').unwrap_or_default();
            let cell = read_cell(place)
                .with_context(|| format!("{line} is not X,Y,OWNER on the board"))?;
            ensure!(!own.contains(&cell) && !opposing.contains(&cell), "{place} is given twice");
            match owner.trim() {
                "1" => own.push(cell),
                "2" => opposing.push(cell),
                _ => bail!("the owner of {place} is neither 1 nor 2"),
            }
        }
        (self.own, self.opposing) = (own, opposing);
        self.reply()
    }

    fn take_back(&mut self, place: &str) -> Result<String> {
        let cell = read_cell(place)?;
        ensure!(self.own.contains(&cell) || self.opposing.contains(&cell), "{place} is empty");
        [&mut self.own, &mut self.opposing]
            .into_iter()
            .for_each(|stones| stones.retain(|&it| it != cell));
        Ok("OK".into())
    }

    fn reply(&mut self) -> Result<String> {
        let (start, limits) = (Instant::now(), self.limits()?);
        let [black, white] = match self.opposing.len().checked_sub(self.own.len()) {
            Some(0) => [&self.own, &self.opposing],
            Some(1) => [&self.opposing, &self.own],
            _ => bail!("the players have not taken turns"),
        };
        let board = Board::with_stones(self.rule, black.iter().copied(), white.iter().copied());
        let point = self.engine.best_move(&board, limits, &|| start.elapsed());
        let cell = point.and_then(|point| point.cell()).context("the board is full")?;
        self.own.push(cell);
        Ok(write_cell(cell))
    }

    /// Answers no, three or five stones with `SWAP` or with all the stones of its turn.
    fn swap2(&mut self, lines: &[String]) -> Result<String> {
        ensure!([0, 3, 5].contains(&lines.len()), "an opening has no, three or five stones");
        let (start, limits) = (Instant::now(), self.limits()?);
        let mut position = Position::start(&Setup { rule: self.rule, opening: Opening::Swap2 });
        for line in lines {
            if position.stone_count() == 3 {
                position = position.after(&Event::AddTwo)?;
            }
            position = position.after(&Event::Stone(read_cell(line)?))?;
        }
        let (turn, mut placed) = (position.status(), Vec::new());
        // A choice and the stone after it each take a search.
        let mut limits = Limits { time: limits.time / 2, ..limits };
        while position.status() == turn {
            let clock = || start.elapsed();
            let event = self
                .engine
                .choose_in_opening(&position, limits, &mut self.rng, &clock)
                .or_else(|| {
                    self.engine
                        .best_move(&Board::of(&position), limits, &clock)?
                        .cell()
                        .map(Event::Stone)
                });
            let event = event.context("there is no move")?;
            position = position.after(&event)?;
            placed.extend(event.cell().map(write_cell));
            limits.time *= if event.cell().is_none() { 2 } else { 1 };
        }
        // Until a colour is chosen it counts as Black, since the next stone to be played is White's.
        let colour = match turn {
            Status::Turn(seat) if position.choices().is_empty() => position.colour_of(seat),
            _ => Colour::Black,
        };
        [self.own, self.opposing] =
            [colour, colour.other()].map(|it| position.stones_of(it).collect());
        Ok(if placed.is_empty() { "SWAP".into() } else { placed.join(" ") })
    }

    /// It keeps a little time back for the pipe.
    fn limits(&self) -> Result<Limits> {
        if let Some(rule) = self.unknown_rule {
            bail!("rule {rule} is not played: only 0, freestyle, and 1, exactly five");
        }
        let time = self.turn_time.min(self.time_left / MOVES_TO_COME);
        Ok(Limits { nodes: self.nodes, time: time - (time / 20).min(Duration::from_millis(50)) })
    }
}

fn read_cell(text: &str) -> Result<Cell> {
    let cell = || {
        let (x, y) = text.split_once(',')?;
        Cell::at(x.trim().parse().ok()?, y.trim().parse().ok()?)
            .filter(|&it| GRID.index(it).is_some())
    };
    cell().with_context(|| format!("{text} is not X,Y on the board"))
}

fn write_cell(cell: Cell) -> String {
    format!("{},{}", cell.column(), cell.row())
}

#[cfg(test)]
mod tests;
