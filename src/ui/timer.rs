use yew::prelude::*;

use super::use_now;
use crate::stopwatch::{Stopwatch, clock_text};

#[derive(PartialEq, Properties)]
pub struct TimerProps {
    pub stopwatch: Stopwatch,
}

#[component]
pub fn Timer(TimerProps { stopwatch }: &TimerProps) -> Html {
    let seconds = stopwatch.read(use_now()) / 1000;
    html! { <span class="timer" role="timer" aria-label="Game time">{clock_text(seconds)}</span> }
}
