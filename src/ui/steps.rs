//! Stepping through a line of moves, by buttons and by keys.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::window;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::{controls, is_typing, use_steady};

/// Each step's key, sign and stride.
const STEPS: [(&str, &str, isize); 4] = [
    ("Home", "«", isize::MIN),
    ("ArrowLeft", "‹", -1),
    ("ArrowRight", "›", 1),
    ("End", "»", isize::MAX),
];

/// `onstep` gets how many moves to go on, or back.
pub fn steps(is_first: bool, is_last: bool, onstep: &Callback<isize>, menu: Html) -> Html {
    let step = |(label, (key, sign, by)): (&'static str, (&'static str, &'static str, isize))| {
        let stuck = if by < 0 { is_first } else { is_last };
        html! {
            <button
                type="button"
                aria-label={label}
                aria-keyshortcuts={key}
                aria-disabled={stuck.then_some("true")}
                onclick={onstep.reform(move |_| by)}
            >
                {sign}
            </button>
        }
    };
    let labels = [t!(first_position), t!(previous_move), t!(next_move), t!(last_position)];
    controls("steps", labels.into_iter().zip(STEPS).map(step).chain([menu]))
}

#[hook]
pub fn use_step_keys(onstep: Callback<isize>) {
    let onstep = use_steady(onstep);
    use_effect_with((), |()| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            EventListener::new_with_options(&window(), "keydown", options, move |event| {
                let event: &KeyboardEvent = event.unchecked_ref();
                let target = event.target_dyn_into::<Element>();
                let has_own_keys = |it: Element| it.matches("[data-square], dialog *") == Ok(true);
                let modified = event.alt_key() || event.ctrl_key() || event.meta_key();
                let is_taken = target.is_some_and(has_own_keys) || modified || is_typing(event);
                let step = STEPS.into_iter().find(|(key, ..)| *key == event.key());
                if let Some((.., by)) = step.filter(|_| !is_taken) {
                    event.prevent_default();
                    onstep.emit(by);
                }
            });
        || drop(listener)
    });
}

/// A click on this `board` leaves the focus outside it, so that the arrow keys go on stepping.
pub fn stepped_board(board: Html) -> Html {
    let onmousedown = |event: MouseEvent| event.prevent_default();
    html! { <div class="square-board" {onmousedown}>{board}</div> }
}
