//! The next steps that the end of a game offers.

use game::{Outcome, Seat};
use yew::prelude::*;

use super::{Group, Table, TableGame};
use crate::library;
use crate::route::Route;
use crate::ui::{CopyField, button, controls, sheet, use_async};

/// How many games are looked through, and how many of them at one level decide.
const LATEST_GAMES: usize = 20;
const DECIDING_GAMES: usize = 3;

pub struct Ending {
    /// The label of a button that starts a game at another level, and what it does.
    pub other_level: Option<(String, Callback<()>)>,
    pub review: Html,
    /// The result in words, and where a friend can see the game or play one.
    pub share: (String, Route),
}

impl Ending {
    pub fn view(self) -> Html {
        let other_level =
            self.other_level.map(|(label, onpress)| button(&label, "", Some(onpress)));
        let (title, (result, route)) = (t!(share), self.share);
        let text = format!("{result} {}", route.link());
        let field = html! { <CopyField label={t!(share_text)} {text} sendable=true /> };
        controls(
            "next-steps",
            [other_level.unwrap_or_default(), self.review, sheet(title.into(), "", title, field)],
        )
    }
}

/// The level that recent results suggest, if the game on `table` has a result and that is another.
#[hook]
pub fn use_suggested_level<G: TableGame>(table: &Table<G>) -> Option<G::Level> {
    let is_filed = table.has_result() && table.unfiled().is_empty();
    let level = table.game().opponent.computer().filter(|_| is_filed).map(|it| it.level);
    let key = (level, table.game().last_move);
    let found = use_async(key, move || async move {
        let level = level?;
        let groups = library::latest_groups(G::KIND, LATEST_GAMES).await.ok()?;
        let groups: Vec<_> = groups.iter().filter_map(|it| serde_json::from_str(it).ok()).collect();
        Some((key, suggested(&G::levels(), level, &groups)?))
    });
    found.and_then(|found| *found).filter(|(of, _)| *of == key).map(|(_, level)| level)
}

/// Up after a win and down after a loss, if the last few games at `level` point the same way.
/// `latest` has the newest game first. A win that had help counts for nothing.
fn suggested<L: Copy + PartialEq>(levels: &[L], level: L, latest: &[Group<L>]) -> Option<L> {
    let at_level = latest.iter().filter(|group| group.level == Some(level)).take(DECIDING_GAMES);
    let scores = at_level.map(|group| match group.outcome {
        Outcome::Win(Seat::First) => isize::from(!group.apart),
        Outcome::Win(Seat::Second) => -1,
        Outcome::Draw => 0,
    });
    let step = scores.clone().next().filter(|last| last * scores.sum::<isize>() > 0)?;
    levels.get(levels.iter().position(|&it| it == level)?.checked_add_signed(step)?).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `W` is a win, `w` one with help, `L` a loss, and `x` a loss at another level.
    fn after(level: u8, newest_first: &str) -> Option<u8> {
        let group = |letter: char| Group {
            level: Some(if letter == 'x' { 9 } else { level }),
            by_link: false,
            apart: letter == 'w',
            outcome: Outcome::Win(if "Ww".contains(letter) { Seat::First } else { Seat::Second }),
        };
        suggested(&[1, 2, 3], level, &newest_first.chars().map(group).collect::<Vec<_>>())
    }

    #[test]
    fn a_level_is_suggested_only_when_recent_games_agree() {
        assert_eq!(["W", "WLW", "WxxWLLL"].map(|games| after(2, games)), [Some(3); 3]);
        assert_eq!(["L", "LWL", "Lww"].map(|games| after(2, games)), [Some(1); 3]);
        assert_eq!(["", "w", "WL", "WLL", "LWW"].map(|games| after(2, games)), [None; 5]);
        assert_eq!((after(3, "W"), after(1, "L")), (None, None));
    }
}
