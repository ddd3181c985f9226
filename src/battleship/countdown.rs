use yew::prelude::*;

use crate::browser::Millis;
use crate::stopwatch::{Stopwatch, clock_text};
use crate::ui::use_now;

const URGENT_SECONDS: u64 = 5;

/// The time that is left of a turn.
pub fn countdown(left: Millis) -> Html {
    let seconds = left.div_ceil(1000);
    let class = classes!("timer", (seconds <= URGENT_SECONDS).then_some("urgent"));
    html! { <span {class} role="timer" aria-label="Time left">{clock_text(seconds)}</span> }
}

#[derive(PartialEq, Properties)]
pub struct TurnClockProps {
    pub stopwatch: Stopwatch,
    /// The reading of the stopwatch at which the turn passes.
    pub deadline: Millis,
    pub onexpire: Callback<()>,
}

#[component]
pub fn TurnClock(TurnClockProps { stopwatch, deadline, onexpire }: &TurnClockProps) -> Html {
    let left = deadline.saturating_sub(stopwatch.read(use_now()));
    let onexpire = onexpire.clone();
    use_effect_with((left == 0, *deadline), move |&(expired, _)| {
        if expired {
            onexpire.emit(());
        }
    });
    countdown(left)
}
