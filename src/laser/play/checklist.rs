//! What is still missing.

use laser::{Checklist, Kind, Level, Squares};
use yew::prelude::*;

use crate::laser::counted;

pub fn view(level: &Level, checklist: &Checklist) -> Html {
    html! {
        <ul class="card maze-checklist" aria-label="Checklist">
            for (done, text) in items(level, checklist) {
                <li class={classes!(done.then_some("done"))}>
                    <i aria-hidden="true">if done { {"✓"} }</i>{text}
                </li>
            }
        </ul>
    }
}

/// The open items, to be spoken.
pub fn summary(level: &Level, checklist: &Checklist) -> String {
    let open = items(level, checklist).into_iter().filter(|(done, _)| !done);
    open.map(|(_, text)| text + ". ").collect()
}

fn items(
    level: &Level,
    Checklist { unplaced, untouched, lit, dark }: &Checklist,
) -> Vec<(bool, String)> {
    let item = |done, yes: &str, no| (done, if done { yes.to_owned() } else { no });
    let list = |squares: Squares| squares.map(|at| at.to_string()).collect::<Vec<_>>().join(", ");
    let mut items = vec![
        item(
            unplaced.is_empty(),
            "The tray is empty",
            counted(unplaced.len(), "piece") + " in the tray",
        ),
        item(
            untouched.is_empty(),
            "Every piece on the board is touched",
            format!("Untouched: {}", list(*untouched)),
        ),
        (*lit == level.targets, format!("Targets lit: {lit} of exactly {}", level.targets)),
    ];
    if level.kinds().any(|kind| kind == Kind::MarkedTarget) {
        let done = dark.is_empty() && !unplaced.contains(&Kind::MarkedTarget);
        items.push(item(
            done,
            "Every starred target is lit",
            "A starred target is not lit".to_owned(),
        ));
    }
    items
}
