use protocol::Seated;
use yew::prelude::*;

use crate::online::people::{maybe_person_link, row};
use crate::online::state::Snapshot;
use crate::online::words;
use crate::ui::{countdown, use_now};

#[derive(PartialEq, Properties)]
pub struct ClockProps {
    /// Milliseconds, when the snapshot came.
    pub left: u64,
    pub snapshot: Snapshot,
}

/// The server keeps the time. This only counts on from its last word, while it is in touch.
#[component]
pub fn Clock(ClockProps { left, snapshot }: &ClockProps) -> Html {
    let (now, last_in_touch) = (use_now(), use_mut_ref(|| 0));
    if snapshot.current {
        last_in_touch.replace(now);
    }
    countdown(left.saturating_sub(last_in_touch.borrow().saturating_sub(snapshot.received)))
}

#[derive(PartialEq, Properties)]
pub struct PlayersProps {
    pub snapshot: Snapshot,
}

#[component]
pub fn Players(PlayersProps { snapshot }: &PlayersProps) -> Html {
    let view = &snapshot.view;
    let player = |(seat, seated): (_, &Option<Seated>)| {
        let Seated { person, rating, rating_change, points, grace_ms } = seated.as_ref()?;
        let mut detail = match rating_change {
            Some(change) => format!("Rating {} ({})", rating + change, words::signed(*change)),
            None => format!("Rating {rating}"),
        };
        if *points > 0 {
            detail += &format!(" · earned {points} points");
        }
        let title = html! { <>{maybe_person_link(person.as_ref())} if view.seat == Some(seat) { {" (you)"} }</> };
        let absence = grace_ms.map(|left| {
            html! { <span class="error">{"Away, loses in "}<Clock {left} snapshot={snapshot.clone()} /></span> }
        });
        Some(row(title, &detail, absence.unwrap_or_default()))
    };
    html! {
        <section class="card" aria-label="Players">
            <p class="faint">{words::terms(view.terms)} if view.seat.is_none() { {". You are watching."} }</p>
            <ul class="roll">{for view.seats.iter().filter_map(player)}</ul>
        </section>
    }
}
