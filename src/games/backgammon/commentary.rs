//! A backgammon session in words and numbers, for every page that shows one.

use backgammon::{Event, Finish, Format, Session, Stage, Turn, Win};
use game::{Game, History, Outcome, PerSeat, Seat, Status};
use yew::prelude::*;

use super::CHECKER;
use crate::ui::Score;

pub struct Commentary<'a> {
    pub history: &'a History<Session>,
    pub names: &'a PerSeat<String>,
}

impl Commentary<'_> {
    pub fn scores(&self) -> PerSeat<Score> {
        let stakes = self.history.state().stakes();
        PerSeat::from_fn(|seat| Score {
            name: self.names[seat].clone(),
            piece: CHECKER[seat],
            points: stakes.score[seat],
            note: match stakes.format {
                Format::Match { length, .. } => format!("of {length}"),
                Format::Money { .. } => plural(stakes.score[seat]).into(),
            },
        })
    }

    /// Between two games this is the last one's result, though the session goes on.
    pub fn standing(&self) -> Status {
        match self.history.state().stage() {
            Stage::Finished(finish) => Status::Over(Outcome::Win(finish.winner)),
            _ => self.history.status(),
        }
    }

    /// What the game is worth and who owns the cube, to stand between the scores.
    pub fn stake(&self) -> Html {
        let stakes = self.history.state().stakes();
        let cube = match stakes.cube.owner {
            _ if stakes.is_crawford() => "Crawford game".to_owned(),
            Some(owner) => format!("{}'s cube", super::SIDES[owner]),
            None => "Cube centred".to_owned(),
        };
        html! { <small class="stake"><b>{"Worth "}{stakes.cube.value()}</b>{" "}{cube}</small> }
    }

    /// Who is to do what, or the result.
    pub fn headline(&self) -> String {
        let session = self.history.state();
        let (mover, other) = (&self.names[session.mover()], &self.names[session.mover().other()]);
        if let Some(win) = session.resignation() {
            let points = points(session.stakes().points(win));
            return format!("{mover} offers to resign a {} for {points}.", win.name());
        }
        match session.stage() {
            Stage::Opening => "Roll to see who starts.".into(),
            Stage::Roll => format!("{mover} to roll."),
            Stage::Doubled => {
                let value = 2 * session.stakes().cube.value();
                format!("{mover} doubles to {value}. {other} to take or drop.")
            }
            Stage::Move(dice) => format!("{mover} to play {}-{}.", dice.high(), dice.low()),
            Stage::Finished(finish) => self.result(finish),
        }
    }

    pub fn last_move(&self) -> String {
        let Some(ply) = self.history.ply().checked_sub(1) else { return String::new() };
        let entry =
            self.entry(ply).filter(|_| matches!(self.history.played()[ply], Event::Play(_)));
        entry.map(|(seat, play)| format!("{} played {play}.", self.names[seat])).unwrap_or_default()
    }

    /// What the last event did, where the board does not show it.
    pub fn remark(&self) -> Option<String> {
        let (session, before) = (self.history.state(), self.history.previous());
        let actor = before.and_then(|before| before.status().turn()).map(|seat| &self.names[seat]);
        match (self.history.played().last(), session.stage()) {
            (None | Some(Event::Roll(_)), Stage::Roll) => {
                session.last_turn().map(|(seat, turn)| {
                    let (name, dice) = (&self.names[seat], turn.dice());
                    format!(
                        "{name} has no legal move with {}-{}, so the turn passes.",
                        dice.high(),
                        dice.low()
                    )
                })
            }
            (Some(Event::Take), _) => Some(format!("{} takes, and owns the cube.", actor?)),
            (Some(Event::Drop), _) => Some(format!("{} dropped the double.", actor?)),
            (Some(Event::Accept), _) => Some(format!("{} accepted the resignation.", actor?)),
            (Some(Event::Refuse), _) => Some(format!("{} refuses the resignation.", actor?)),
            _ => None,
        }
    }

    /// The latest game's turns, each with the class of its maker's checker.
    pub fn moves(&self) -> Vec<(String, &'static str)> {
        let (states, end) = (self.history.states(), self.history.ply());
        let start = (0..end).rfind(|&ply| states[ply].is_between_games()).unwrap_or(0);
        let entries = (start..end).filter_map(|ply| self.entry(ply));
        entries.map(|(seat, text)| (text, CHECKER[seat])).collect()
    }

    /// The event at `ply` in short. A roll is told with its play.
    pub(super) fn entry(&self, ply: usize) -> Option<(Seat, String)> {
        let [before, after] = self.history.states().get(ply..)?.first_chunk()?;
        let text = match &self.history.events()[ply] {
            Event::Roll(_) if after.turn().is_some() => return None,
            Event::Roll(_) | Event::Play(_) => {
                return after.last_turn().map(|(seat, turn)| (seat, written(turn)));
            }
            Event::Double => format!("doubles to {}", 2 * before.stakes().cube.value()),
            Event::Take => "takes".into(),
            Event::Drop => "drops".into(),
            Event::Resign(win) => format!("resigns a {}", win.name()),
            Event::Accept => "accepts".into(),
            Event::Refuse => "refuses".into(),
        };
        Some((before.status().turn()?, text))
    }

    fn result(&self, Finish { winner, win, points: won, .. }: Finish) -> String {
        let (name, stakes) = (&self.names[winner], self.history.state().stakes());
        let game = match win {
            Win::Gammon | Win::Backgammon => {
                format!("a {}, {}", win.name(), points(won))
            }
            _ => points(won),
        };
        if stakes.match_winner().is_none() {
            return format!("{name} wins {game}.");
        }
        let (own, other) = (stakes.score[winner], stakes.score[winner.other()]);
        format!("{name} wins {game}, and the match {own}–{other}.")
    }
}

fn written(turn: &Turn) -> String {
    match turn.hops() {
        [] => format!("{}: no move", turn.dice()),
        _ => format!("{}: {turn}", turn.dice()),
    }
}

fn plural(points: u32) -> &'static str {
    if points == 1 { "point" } else { "points" }
}

fn points(count: u32) -> String {
    format!("{count} {}", plural(count))
}
