use yew::prelude::*;

use super::use_now;
use crate::browser::Millis;
use crate::stopwatch::{Stopwatch, clock_text};

const URGENT_SECONDS: u64 = 5;

#[derive(PartialEq, Properties)]
pub struct TimerProps {
    pub stopwatch: Stopwatch,
}

#[component]
pub fn Timer(TimerProps { stopwatch }: &TimerProps) -> Html {
    let seconds = stopwatch.read(use_now()) / 1000;
    html! { <span class="timer" role="timer" aria-label={t!(game_time)}>{clock_text(seconds)}</span> }
}

/// The time that is left of a turn.
pub fn countdown(left: Millis) -> Html {
    let seconds = left.div_ceil(1000);
    let class = classes!("timer", (seconds <= URGENT_SECONDS).then_some("urgent"));
    html! { <span {class} role="timer" aria-label={t!(time_left)}>{clock_text(seconds)}</span> }
}
