//! A backgammon session in words and numbers, for every page that shows one.

use backgammon::{Event, Exception, Finish, Format, Session, Stage, Stakes, Turn};
use game::{Game, History, Outcome, PerSeat, Seat, Status};
use yew::prelude::*;

use super::CHECKER;
use crate::table::TableGame;
use crate::text::case;
use crate::ui::Score;

pub struct Commentary<'a> {
    pub history: &'a History<Session>,
    pub names: &'a PerSeat<String>,
}

impl Commentary<'_> {
    /// Between two games this is the last one's result, though the session goes on.
    pub fn standing(&self) -> Status {
        match self.history.state().stage() {
            Stage::Finished(finish) => Status::Over(Outcome::Win(finish.winner)),
            _ => self.history.status(),
        }
    }

    /// Who is to do what, or the result.
    pub fn headline(&self) -> String {
        let session = self.history.state();
        let (mover, other) = (&self.names[session.mover()], &self.names[session.mover().other()]);
        if let Some(win) = session.resignation() {
            let points = session.stakes().points(win);
            return t!(backgammon_offers_to_resign, player = mover, win = case(win), points);
        }
        match session.stage() {
            Stage::Opening => t!(backgammon_opening_roll).into(),
            Stage::Roll => t!(backgammon_to_roll, player = mover),
            Stage::Doubled => {
                let value = 2 * session.stakes().cube.value();
                t!(backgammon_doubled, player = mover, value, other)
            }
            Stage::Move(dice) => {
                t!(backgammon_to_play, player = mover, high = dice.high(), low = dice.low())
            }
            Stage::Finished(finish) => self.result(finish),
        }
    }

    pub fn last_move(&self) -> String {
        let Some(ply) = self.history.ply().checked_sub(1) else { return String::new() };
        let entry =
            self.entry(ply).filter(|_| matches!(self.history.played()[ply], Event::Play(_)));
        entry
            .map(|(seat, play)| t!(played, player = self.names[seat], choice = play))
            .unwrap_or_default()
    }

    /// What the last event did, where the board does not show it.
    pub fn remark(&self) -> Option<String> {
        let (session, before) = (self.history.state(), self.history.previous());
        let actor = before.and_then(|before| before.status().turn()).map(|seat| &self.names[seat]);
        match (self.history.played().last(), session.stage()) {
            (None | Some(Event::Roll(_)), Stage::Roll) => {
                session.last_turn().map(|(seat, turn)| {
                    let (name, dice) = (&self.names[seat], turn.dice());
                    t!(backgammon_cannot_move, player = name, high = dice.high(), low = dice.low())
                })
            }
            (Some(Event::Take), _) => Some(t!(backgammon_took, player = actor?)),
            (Some(Event::Drop), _) => Some(t!(backgammon_dropped, player = actor?)),
            (Some(Event::Accept), _) => Some(t!(backgammon_accepted, player = actor?)),
            (Some(Event::Refuse), _) => Some(t!(backgammon_refused, player = actor?)),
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
        let event = &self.history.events()[ply];
        before.maker(event).zip(entry(before, event, after))
    }

    fn result(&self, Finish { winner, win, points, .. }: Finish) -> String {
        let (player, stakes, win) = (&self.names[winner], self.history.state().stakes(), case(win));
        if stakes.match_winner().is_none() {
            return t!(backgammon_wins_game, player, win, points);
        }
        let [own, other] = [winner, winner.other()].map(|seat| stakes.capped_score()[seat]);
        t!(backgammon_wins_match, player, win, points, own, other)
    }
}

pub fn scores(stakes: &Stakes, names: &PerSeat<String>) -> PerSeat<Score> {
    PerSeat::from_fn(|seat| Score {
        name: names[seat].clone(),
        piece: CHECKER[seat],
        points: stakes.capped_score()[seat],
        note: match stakes.format {
            Format::Match { length, .. } => t!(backgammon_of_length, length),
            Format::Money { .. } => t!(backgammon_points_note, points = stakes.score[seat]),
        },
    })
}

/// What the game is worth and who owns the cube, to stand between the scores.
pub fn stake(stakes: &Stakes) -> Html {
    let cube = match stakes.cube.owner {
        _ if stakes.is_crawford() => t!(crawford_game).to_owned(),
        Some(owner) => t!(backgammon_cube_of, side = Session::sides()[owner]),
        None if stakes.format == (Format::Money { jacoby: true }) => {
            t!(backgammon_cube_centred_jacoby).to_owned()
        }
        None => t!(cube_centred).to_owned(),
    };
    let worth = t!(backgammon_worth, value = stakes.cube.value());
    html! { <small class="stake"><b>{worth}</b>{" "}{cube}</small> }
}

/// `event` in short. None for a roll that waits for its play.
pub fn entry(before: &Session, event: &Event, after: &Session) -> Option<String> {
    let cube = before.stakes().cube.value();
    Some(match event {
        Event::Roll(_) if after.turn().is_some() => return None,
        Event::Roll(_) | Event::Play(_) => written(after.last_turn()?.1),
        Event::Double | Event::Exception(Exception::Double) => {
            t!(backgammon_entry_double, value = 2 * cube)
        }
        Event::Take => t!(backgammon_entry_take).into(),
        Event::Drop => t!(backgammon_entry_drop).into(),
        Event::Resign(win) => t!(backgammon_entry_resign, win = case(win)),
        Event::Accept => t!(backgammon_entry_accept).into(),
        Event::Refuse => t!(backgammon_entry_refuse).into(),
        Event::Exception(Exception::Beaver) => t!(backgammon_entry_beaver, value = 4 * cube),
        Event::Exception(Exception::Concession { points, .. }) => {
            t!(backgammon_entry_concede, points)
        }
    })
}

fn written(turn: &Turn) -> String {
    match turn.hops() {
        [] => t!(backgammon_entry_no_move, dice = turn.dice()),
        _ => format!("{}: {turn}", turn.dice()),
    }
}
