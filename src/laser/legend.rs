//! What each piece does.

use laser::{Kind, Level};
use yew::prelude::*;

use super::art;
use crate::text::Worded;

fn explanation(kind: Kind) -> &'static str {
    match kind {
        Kind::Laser => t!(laser_laser_help),
        Kind::Target => {
            t!(laser_target_help)
        }
        Kind::MarkedTarget => t!(laser_starred_target_help),
        Kind::Splitter => t!(laser_splitter_help),
        Kind::DoubleMirror => t!(laser_double_mirror_help),
        Kind::Checkpoint => t!(laser_checkpoint_help),
        Kind::Blocker => t!(laser_blocker_help),
    }
}

pub fn legend(kinds: impl IntoIterator<Item = Kind>) -> Html {
    html! {
        <ul class="maze-legend">
            for kind in kinds {
                <li>
                    {art::sample(kind)}
                    <p><b>{kind.words()}</b>{" "}{explanation(kind)}</p>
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
            <section class="card stack"><h2>{t!(new_in_this_level)}</h2>{legend(new)}</section>
        }
    }
}

pub fn rules() -> Html {
    html! {
        <>
            <p>{t!(laser_rules)}</p>
            <p>{t!(laser_rules_keys)}</p>
        </>
    }
}
