//! A battle in words and numbers, as far as one view tells it.

use battleship::{Deed, Entry, Impact, Power, Shot, Square, View};
use game::{Outcome, PerSeat, Seat, Status};

use super::ENSIGN;
use crate::ui::Score;

pub struct Commentary<'a> {
    pub view: &'a View,
    pub names: &'a PerSeat<String>,
}

impl Commentary<'_> {
    pub fn scores(&self) -> PerSeat<Score> {
        PerSeat::from_fn(|seat| Score {
            name: self.names[seat].clone(),
            piece: ENSIGN[seat],
            points: self.afloat(seat) as u32,
            note: "afloat".into(),
        })
    }

    /// Who is to do what, or the result.
    pub fn headline(&self) -> String {
        let view = self.view;
        match view.status {
            Status::Turn(unready) if view.is_placing() => match view.seat() {
                Some(seat) if view.may_act() => format!("{}, place your fleet.", self.names[seat]),
                _ => format!("Waiting for {}'s fleet.", self.names[unready]),
            },
            Status::Turn(seat) => format!("{} to fire.", self.names[seat]),
            Status::Over(Outcome::Win(seat)) => {
                let turns = view.log.iter().filter(|entry| entry.seat == seat);
                let turns = turns.filter(|entry| entry.deed.ends_turn()).count();
                format!("{} wins in {turns} turns.", self.names[seat])
            }
            Status::Over(Outcome::Draw) => "It is a draw.".into(),
        }
    }

    /// What the seat that acted last has done in its turn. A sinking just before that is told too,
    /// since a quick reply leaves no time to read of it.
    pub fn remark(&self) -> Option<String> {
        let sentence = |turn: &[Entry]| {
            let deeds: Vec<_> = turn.iter().map(|entry| told(&entry.deed)).collect();
            format!("{} {}.", self.names[turn[0].seat], deeds.join(", then "))
        };
        let mut turns = self.view.log.chunk_by(|a, b| a.seat == b.seat).rev();
        let latest = sentence(turns.next()?);
        let sinkings = turns.next().into_iter().flatten().flat_map(|Entry { seat, deed }| {
            deed.shots().iter().filter_map(|shot| match shot.1 {
                Impact::Sunk(class) => {
                    Some(format!("{} sank the {}. ", self.names[*seat], class.name()))
                }
                _ => None,
            })
        });
        Some(sinkings.chain([latest]).collect())
    }

    /// The log, each entry with the class of its maker's flag.
    pub fn moves(&self) -> Vec<(String, &'static str)> {
        let line = |Entry { seat, deed }: &Entry| {
            (format!("{} {}", self.names[*seat], told(deed)), ENSIGN[*seat])
        };
        self.view.log.iter().map(line).collect()
    }

    fn afloat(&self, owner: Seat) -> usize {
        self.view.settings.fleet.len().saturating_sub(self.view.chart(owner).wrecks.len())
    }
}

fn told(deed: &Deed) -> String {
    match deed {
        Deed::Fired { power: None, at, shots } => format!("fired at {at}: {}", results(*at, shots)),
        Deed::Fired { power: Some(power), at, shots } => {
            format!("used a {} at {at}: {}", power.name(), results(*at, shots))
        }
        Deed::Shielded { at } => format!("used a {} at {at}", Power::Shield.name()),
        Deed::Scanned { at, found } => {
            let squares: Vec<_> = found.iter().map(ToString::to_string).collect();
            let found = if found.is_empty() {
                "no ships".into()
            } else {
                format!("ships on {}", squares.join(" "))
            };
            format!("used a {} at {at}: {found}", Power::Scan.name())
        }
        Deed::Used(power) => format!("used a {}", power.name()),
        Deed::TimedOut => "ran out of time, so the turn passes".into(),
    }
}

fn results(aim: Square, shots: &[Shot]) -> String {
    let result = |&Shot(square, impact): &Shot| {
        let impact = match impact {
            Impact::Miss => "miss".to_owned(),
            Impact::Hit => "hit".to_owned(),
            Impact::Shielded => "shielded".to_owned(),
            Impact::Sunk(class) => format!("sunk the {}", class.name()),
        };
        if shots.len() == 1 && square == aim { impact } else { format!("{square} {impact}") }
    };
    match shots {
        [] => "no damage".into(),
        _ => shots.iter().map(result).collect::<Vec<_>>().join(", "),
    }
}
