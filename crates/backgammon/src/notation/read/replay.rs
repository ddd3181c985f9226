//! Plays a sheet through the rules, game by game.

use game::{Game, History, PerSeat, Seat};

use super::sheet::{Act, Entry, Sheet, WrittenGame, WrittenResult};
use super::written_play::WrittenPlay;
use super::{Fault, GAMES_A_PART, ReadError, ReadMatch, Remark};
use crate::setup::match_format;
use crate::{
    Dice, Event, Exception, Format, Refusal, Session, Setup, Stage, Stakes, UncheckedPosition,
};

/// Few files say whether the Jacoby rule held, and one site writes a money game as a match to 16.
/// So the results decide both.
pub fn replay(sheet: &Sheet) -> Result<Vec<ReadMatch>, ReadError> {
    let misfits = |parts: &[ReadMatch]| {
        let remarks = parts.iter().flat_map(|part| &part.remarks);
        remarks.filter(|it| matches!(it, Remark::OtherPoints { .. } | Remark::NewPart(_))).count()
    };
    let format = match sheet.heading.length.unwrap_or(0) {
        0 => Format::Money { jacoby: sheet.heading.jacoby.unwrap_or(false) },
        length => match_format(length, false).map_err(Fault::from)?,
    };
    let parts = replay_as(sheet, format)?;
    if sheet.heading.jacoby.is_none() && misfits(&parts) > 0 {
        let mut with_jacoby = replay_as(sheet, Format::Money { jacoby: true })?;
        if misfits(&with_jacoby) < misfits(&parts) {
            with_jacoby[0].remarks.push(Remark::Jacoby);
            return Ok(with_jacoby);
        }
    }
    Ok(parts)
}

fn replay_as(sheet: &Sheet, format: Format) -> Result<Vec<ReadMatch>, ReadError> {
    let Some(first) = sheet.games.first() else { return Ok(Vec::new()) };
    let setup =
        opening(format, first, PerSeat::default()).map_err(|it| it.in_game(first.number))?;
    let mut replay = Replay { sheet, format, earlier: Vec::new(), part: part(sheet, first, setup) };
    replay.part.remarks = sheet.remarks.clone();
    replay.part.remarks.extend(sheet.heading.length.is_none().then_some(Remark::NoLength));
    for (index, game) in sheet.games.iter().enumerate() {
        replay.game(game, sheet.games.get(index + 1).and_then(|next| next.score))?;
    }
    replay.earlier.push(replay.part);
    Ok(replay.earlier)
}

fn part(sheet: &Sheet, game: &WrittenGame, setup: Setup) -> ReadMatch {
    ReadMatch {
        history: History::new(setup),
        names: game.names.clone(),
        title: sheet.heading.title.join(", "),
        date: sheet.heading.date.clone(),
        scores: Vec::new(),
        remarks: Vec::new(),
    }
}

/// The start of `game`, where no game leads up to it.
fn opening(mut format: Format, game: &WrittenGame, score: PerSeat<u32>) -> Result<Setup, Fault> {
    let score = game.score.unwrap_or(score);
    if let Format::Match { length, crawford } = &mut format {
        let at_match_point = score.iter().filter(|it| *it.1 == u32::from(*length) - 1).count();
        let has_no_double = || game.entries.iter().all(|entry| entry.act != Act::Double);
        *crawford = at_match_point == 1 && game.is_crawford.unwrap_or_else(has_no_double);
    }
    Ok(Setup::at_score(format, score)?)
}

struct Replay<'a> {
    sheet: &'a Sheet<'a>,
    format: Format,
    earlier: Vec<ReadMatch>,
    part: ReadMatch,
}

impl Replay<'_> {
    fn state(&self) -> &Session {
        self.part.history.state()
    }

    fn play(&mut self, event: Event) -> Result<(), Fault> {
        Ok(self.part.history.play(event)?)
    }

    fn begin_part(&mut self, game: &WrittenGame, setup: Setup, why: Remark) {
        let ended = std::mem::replace(&mut self.part, part(self.sheet, game, setup));
        if ended.history.ply() == 0 && ended.scores.is_empty() {
            self.part.remarks = ended.remarks;
        } else {
            self.earlier.push(ended);
            self.part.remarks.push(why);
        }
    }

    fn game(
        &mut self,
        game: &WrittenGame,
        next_score: Option<PerSeat<u32>>,
    ) -> Result<(), ReadError> {
        let (state, number) = (self.state(), game.number);
        let (score, is_empty) =
            (state.stakes().score, game.entries.is_empty() && game.result.is_none());
        if is_empty && state.status().is_over() {
            return Ok(());
        }
        let follows = state.is_between_games()
            && !state.status().is_over()
            && game.score.is_none_or(|written| written == score);
        if !follows || self.part.scores.len() == GAMES_A_PART {
            let setup = opening(self.format, game, score).map_err(|it| it.in_game(number))?;
            let why = if follows { Remark::LongSession(number) } else { Remark::NewPart(number) };
            self.begin_part(game, setup, why);
        }
        let mut is_begun = false;
        for (index, entry) in game.entries.iter().enumerate() {
            let is_last = index + 1 == game.entries.len();
            let made = match entry.act {
                _ if is_begun && self.state().is_between_games() => Err(Fault::GameOver),
                _ => self.entry(game, entry, is_last),
            };
            made.map_err(|fault| fault.at(number, entry.turn, entry.text))?;
            is_begun = true;
            if self.state().turn().is_some() && !is_last {
                self.part.remarks.push(Remark::Unrecorded { game: number, turn: entry.turn });
                break;
            }
        }
        self.settle(game, is_begun, next_score).map_err(|fault| fault.in_game(number))?;
        self.part.scores.push(self.state().stakes().capped_score());
        Ok(())
    }

    fn entry(&mut self, game: &WrittenGame, entry: &Entry, is_last: bool) -> Result<(), Fault> {
        let after_beaver =
            self.part.history.played().last() == Some(&Event::Exception(Exception::Beaver));
        let event = match (&entry.act, self.state().stage()) {
            (&Act::Set(sides, cube), _) => {
                let (mover, stakes) =
                    (entry.seat.unwrap_or(Seat::First), self.state().stakes_in_play());
                let position = UncheckedPosition {
                    sides,
                    mover,
                    stage: Stage::Roll,
                    stakes: Stakes { cube, ..stakes },
                };
                self.begin_part(game, position.check()?, Remark::SetPosition(game.number));
                return Ok(());
            }
            (Act::Roll(dice, play), _) => {
                return self.roll(entry.seat, *dice, play.as_ref(), is_last);
            }
            (Act::Double, _) if after_beaver => return Err(Fault::Raccoon),
            // A beaver needs no answer here, and the result tells of one that was dropped.
            (Act::Take | Act::Drop, _) if after_beaver => return Ok(()),
            (Act::Double, Stage::Doubled) => Event::Exception(Exception::Beaver),
            (Act::Double, _) => {
                self.pass_turn_to(entry.seat)?;
                self.double()
            }
            (Act::Take, _) => Event::Take,
            (Act::Drop, _) => Event::Drop,
        };
        self.play(event)
    }

    fn double(&mut self) -> Event {
        match self.state().after(&Event::Double) {
            Err(Refusal::DeadCube) => Event::Exception(Exception::Double),
            Err(Refusal::Crawford) if self.sheet.heading.lacks_crawford => {
                self.part.remarks.push(Remark::NoCrawford);
                Event::Exception(Exception::Double)
            }
            _ => Event::Double,
        }
    }

    /// Some writers leave out the turns of a player who is closed out, and so has no roll to play.
    fn pass_turn_to(&mut self, seat: Option<Seat>) -> Result<(), Fault> {
        let state = self.state();
        if state.stage() != Stage::Roll || seat.is_none_or(|seat| seat == state.mover()) {
            return Ok(());
        }
        let is_closed_out = Dice::all().all(|(dice, _)| state.board().plays(dice).is_empty());
        let any_roll = Dice::all().next().filter(|_| is_closed_out);
        self.play(Event::Roll(any_roll.ok_or(Fault::OutOfTurn)?.0))
    }

    /// Leaves the roll unplayed if its play is neither recorded nor forced.
    fn roll(
        &mut self,
        seat: Option<Seat>,
        dice: Dice,
        written: Option<&WrittenPlay>,
        is_last: bool,
    ) -> Result<(), Fault> {
        self.pass_turn_to(seat)?;
        let before = self.state().clone();
        // The order of an opening roll's dice says who starts, and writers do not keep it.
        let is_makers = before.maker(&Event::Roll(dice)) == seat.or(Some(Seat::First));
        let dice = if before.is_between_games() && !is_makers { dice.swapped() } else { dice };
        self.play(Event::Roll(dice))?;
        // A player who rolls and then gives up leaves the dice with nothing after them.
        let written = written.filter(|written| !is_last || !written.play.0.is_empty());
        let made = match (self.state().turn(), written) {
            (Some(turn), Some(written)) => Some(written.made(&turn).map_err(Refusal::from)?),
            (Some(turn), None) => match turn.board().plays(dice)[..] {
                [forced] => turn.reaching(&forced),
                _ => None,
            },
            (None, Some(written)) => {
                written.made(&crate::Turn::new(*before.board(), dice)).map_err(Refusal::from)?;
                None
            }
            (None, None) => None,
        };
        made.map_or(Ok(()), |turn| self.play(Event::Play(turn.play())))
    }

    /// Ends a game that the rules have not ended, as the file or the next game's score says.
    fn settle(
        &mut self,
        game: &WrittenGame,
        is_begun: bool,
        next_score: Option<PerSeat<u32>>,
    ) -> Result<(), Fault> {
        let (state, number) = (self.state().clone(), game.number);
        let written = game.result.filter(|result| result.points > 0);
        if let (Stage::Finished(finish), true) = (state.stage(), is_begun) {
            let (counted, ends_match) = (finish.points, state.status().is_over());
            let other = written.map(|it| it.points).filter(|&it| it != counted && !ends_match);
            let remark = |written| Remark::OtherPoints { game: number, written, counted };
            self.part.remarks.extend(other.map(remark));
            return Ok(());
        }
        let stakes = state.stakes_in_play();
        let (winner, points) = match (written, next_score.and_then(|it| gain(stakes.score, it))) {
            (Some(_), Some(gained)) => gained,
            (Some(written), None) => award(written, &stakes)?,
            (None, Some(gained)) => {
                self.part.remarks.push(Remark::ResultFromScore(number));
                gained
            }
            (None, None) => {
                self.part.remarks.push(Remark::NoResult(number));
                return Ok(());
            }
        };
        // Where more than enough is written, or only enough, the least that wins the match will do.
        let needed = stakes.away(winner).filter(|&away| away <= points);
        let is_single_enough = needed.is_some_and(|away| away <= stakes.cube.value());
        let win = stakes.win_for(points).or(is_single_enough.then_some(crate::Win::Single));
        let resignation = win.map(Event::Resign).filter(|_| state.mover() != winner);
        match resignation.filter(|event| state.after(event).is_ok()) {
            Some(event) => self.play(event).and_then(|()| self.play(Event::Accept)),
            None => {
                let (loser, points) = (winner.other(), points.try_into().unwrap_or(u16::MAX));
                self.play(Event::Exception(Exception::Concession { loser, points }))
            }
        }
    }
}

/// Who alone has more points `after` than `before`, and how many more.
fn gain(before: PerSeat<u32>, after: PerSeat<u32>) -> Option<(Seat, u32)> {
    let has_gained =
        |&seat: &Seat| after[seat] > before[seat] && after[seat.other()] == before[seat.other()];
    Seat::BOTH.into_iter().find(has_gained).map(|seat| (seat, after[seat] - before[seat]))
}

fn award(result: WrittenResult, stakes: &Stakes) -> Result<(Seat, u32), Fault> {
    let WrittenResult { winner, points, ends_match } = result;
    let needed = |seat| stakes.away(seat).filter(|_| ends_match);
    let winner = match (winner, Seat::BOTH.map(|seat| needed(seat).is_some_and(|it| it <= points)))
    {
        (Some(winner), _) => winner,
        (None, [true, false]) => Seat::First,
        (None, [false, true]) => Seat::Second,
        (None, _) => return Err(Fault::UnknownWinner),
    };
    Ok((winner, points.max(needed(winner).unwrap_or(0))))
}
