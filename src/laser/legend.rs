//! What each piece does.

use laser::{Kind, Level};
use yew::prelude::*;

use super::{art, capitalised};

fn explanation(kind: Kind) -> &'static str {
    match kind {
        Kind::Laser => "The beam starts here, along the arrow.",
        Kind::Target => {
            "A beam into the round face lights it. The bright slope is a mirror, and the black \
             side is blind."
        }
        Kind::MarkedTarget => "A target that must be among those lit.",
        Kind::Splitter => "Lets the beam through, and reflects it too.",
        Kind::DoubleMirror => "Reflects the beam on both sides.",
        Kind::Checkpoint => "The beam must pass through its gate. Its black sides are blind.",
        Kind::Blocker => "Only takes up a square. The beam passes over it.",
    }
}

pub fn legend(kinds: impl IntoIterator<Item = Kind>) -> Html {
    html! {
        <ul class="maze-legend">
            for kind in kinds {
                <li>
                    {art::sample(kind)}
                    <p><b>{capitalised(kind.name())}</b>{" "}{explanation(kind)}</p>
                </li>
            }
        </ul>
    }
}

/// Introduces the pieces of `level` that no `earlier` level has.
pub fn lesson(level: &Level, earlier: &[Level]) -> Html {
    let has = |level: &Level, kind| level.kinds().any(|own| own == kind);
    let new: Vec<_> = (Kind::ALL.into_iter())
        .filter(|&kind| has(level, kind) && !earlier.iter().any(|level| has(level, kind)))
        .collect();
    html! {
        if !new.is_empty() {
            <section class="card stack"><h2>{"New in this level"}</h2>{legend(new)}</section>
        }
    }
}

pub fn rules() -> Html {
    html! {
        <>
            <p>{"Place every piece of the tray, and turn the pieces until the beam touches each \
                one and lights exactly the number of targets asked for. A blind side stops the \
                beam and is no touch. Grey pieces are given: they never move, and with a lock they \
                do not turn either."}</p>
            <p>{"Drag a piece, or tap it and then a square. Tap a piece on the board to turn it. \
                On the keyboard, the arrows move, Enter taps, Delete takes a piece back, and L, T, \
                M (starred), S, D or C puts one down."}</p>
        </>
    }
}
