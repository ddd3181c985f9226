//! The lines that a player is learning, and how well each is known.

use std::fmt;
use std::rc::Rc;

use game::{History, Record, Seat};
use reversi::{BLACK, Position, Square, WHITE, opening_name};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::browser::Millis;
use crate::route::Route;
use crate::storage::{Stored, Versioned, use_store};
use crate::table::TableGame;
use crate::ui::{ONCE, button, controls, link};

/// A line is known after so many runs in a row without a slip.
pub const RUNS_TO_KNOW: u8 = 3;

/// Moves from the start, of which the person plays those of one side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    pub side: Seat,
    pub moves: Vec<Square>,
}

impl Drill {
    /// None unless the moves are legal, and the side has one of them to play.
    pub fn history(&self) -> Option<History<Position>> {
        let line = History::<Position>::replay(Record {
            setup: Position::START,
            events: self.moves.clone(),
        })
        .ok()?;
        line.states()[..line.ply()].iter().any(|it| it.turn() == self.side).then_some(line)
    }

    /// From an address, as [`Display`](fmt::Display) writes it.
    pub fn parse(text: &str) -> Option<Self> {
        let (side, moves) = text.split_once('-')?;
        let side = [("black", BLACK), ("white", WHITE)].into_iter().find(|it| it.0 == side)?.1;
        Some(Self { side, moves: reversi::read(moves).ok()?.pop()?.record.events })
    }

    pub fn route(&self) -> Route {
        Route::ReversiDrill { drill: self.to_string() }
    }

    pub fn name(&self) -> String {
        let opening = self.history().and_then(|line| opening_name(line.states()));
        let name = opening.map_or(t!(unnamed_line).into(), |name| t!(reversi_opening, name));
        t!(drill_name, name, side = Position::sides()[self.side])
    }
}

impl fmt::Display for Drill {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if self.side == BLACK { "black-" } else { "white-" })?;
        self.moves.iter().try_for_each(|square| square.fmt(out))
    }
}

/// Each with its clean runs in a row.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drills(Vec<(Drill, u8)>);

pub enum Action {
    Ran { drill: Drill, is_clean: bool },
    Remove(Drill),
}

impl Versioned for Drills {}

impl Stored for Drills {
    const NAME: &'static str = "reversi-drills";
    type Action = Action;

    fn subject() -> String {
        t!(subject_drills).into()
    }

    fn fresh(_: u64) -> Self {
        Self::default()
    }

    fn reduce(&mut self, action: Action, _: Millis) {
        match action {
            Action::Ran { drill, is_clean } => {
                let runs = if is_clean { self.clean_runs(&drill) + 1 } else { 0 };
                match self.0.iter_mut().find(|it| it.0 == drill) {
                    Some(known) => known.1 = runs,
                    None => self.0.push((drill, runs)),
                }
            }
            Action::Remove(drill) => self.0.retain(|it| it.0 != drill),
        }
    }
}

impl Drills {
    pub fn clean_runs(&self, drill: &Drill) -> u8 {
        self.0.iter().find(|it| it.0 == *drill).map_or(0, |it| it.1.min(RUNS_TO_KNOW))
    }

    /// Returns how many of `theirs` were new.
    pub fn merge(&mut self, mut theirs: Self) -> usize {
        theirs.0.retain(|(drill, _)| self.0.iter().all(|ours| ours.0 != *drill));
        let new = theirs.0.len();
        self.0.append(&mut theirs.0);
        new
    }
}

pub fn standing(runs: u8) -> String {
    if runs < RUNS_TO_KNOW {
        t!(drill_runs, runs, needed = RUNS_TO_KNOW)
    } else {
        t!(drill_known).into()
    }
}

#[derive(PartialEq, Properties)]
pub struct DrillListProps {
    /// What is on the explorer's board.
    pub line: Rc<History<Position>>,
}

#[component]
pub fn DrillList(DrillListProps { line }: &DrillListProps) -> Html {
    let drills = use_store::<Drills>();
    let offered = Seat::BOTH.map(|side| Drill { side, moves: line.played().to_vec() });
    let offered =
        offered.iter().filter(|it| *line.setup() == Position::START && it.history().is_some());
    let offers: Vec<_> = offered
        .map(|it| link(&t!(drill_as, side = Position::sides()[it.side]), "button", &it.route()))
        .collect();
    let row = |(drill, runs): &(Drill, u8)| {
        let (moves, removed) =
            (drill.moves.iter().map(|it| format!("{it} ")).collect::<String>(), drill.clone());
        html! {
            <li>
                <span>{link(&drill.name(), "", &drill.route())}<small class="faint">{moves}{"· "}{standing(*runs)}</small></span>
                {button(t!(remove), ONCE, Some(drills.callback(move |()| Action::Remove(removed.clone()))))}
            </li>
        }
    };
    html! {
        if !offers.is_empty() || !drills.0.is_empty() {
            <section class="card stack" aria-label={t!(drills)}>
                if !offers.is_empty() { {controls("", offers)} }
                if !drills.0.is_empty() { <ul class="rows-with-buttons">{for drills.0.iter().map(row)}</ul> }
            </section>
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_starts_the_count_of_clean_runs_again() {
        let (drill, mut drills) = (Drill::parse("white-f5d6").unwrap(), Drills::default());
        let counts = [true, true, false, true, true, true, true].map(|is_clean| {
            drills.reduce(Action::Ran { drill: drill.clone(), is_clean }, 0);
            drills.clean_runs(&drill)
        });
        assert_eq!((counts, drill.to_string()), ([1, 2, 0, 1, 2, 3, 3], "white-f5d6".into()));
        assert_eq!(Drill::parse("white-f5").unwrap().history(), None);
    }
}
