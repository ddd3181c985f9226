//! One guard for every page against the slips of a finger.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Timeout;
use gloo_utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::Point;

/// A press that moves no further than this many pixels is a tap.
pub const TAP_SLOP: f64 = 10.0;
/// A second tap this soon after the first, and this near to it, is the rest of a double tap.
const DOUBLE_TAP_MS: f64 = 500.0;
const DOUBLE_TAP_PIXELS: f64 = 32.0;

/// The class of a button whose second press does something new though it looks the same.
pub const ONCE: &str = "once";

/// What lies at a place of the screen.
#[derive(PartialEq)]
struct Target {
    control: Option<Element>,
    /// Its text, with that of its row in a list. Yew reuses an element for what takes its place.
    text: Option<String>,
}

impl Target {
    fn at(Point { x, y }: Point) -> Self {
        let element = document().element_from_point(x as f32, y as f32);
        let control = element.and_then(|it| it.closest("button, a, label, summary").ok()?);
        let row = control.as_ref().and_then(|it| it.closest("li, .toast, .notice").ok()?);
        Self { text: row.as_ref().or(control.as_ref()).and_then(|it| it.text_content()), control }
    }

    fn is_once(&self) -> bool {
        self.control
            .as_ref()
            .is_some_and(|control| control.matches(&format!(".{ONCE}")) == Ok(true))
    }
}

struct Touch {
    at: Point,
    time_ms: f64,
    target: Target,
}

impl Touch {
    fn of(event: &MouseEvent) -> Self {
        let at = Point::of(event);
        Self { at, time_ms: event.time_stamp(), target: Target::at(at) }
    }

    /// Whether `next` is this tap's second half, and would land on something that it did not mean.
    fn is_doubled_by(&self, next: &Self) -> bool {
        next.time_ms - self.time_ms < DOUBLE_TAP_MS
            && self.at.distance(next.at) <= DOUBLE_TAP_PIXELS
            && (self.target.is_once() || Target::at(self.at) != self.target)
    }
}

/// While the listeners live, what has just appeared under a finger does not take that finger's
/// second tap, and a tap that slides off a control still counts for it. Keys are left alone.
pub fn guard_taps() -> [EventListener; 2] {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let press = Rc::new(RefCell::new(None));
    let onpress = EventListener::new_with_options(&window(), "pointerdown", options, {
        let press = press.clone();
        move |event| *press.borrow_mut() = Some(Touch::of(event.unchecked_ref()))
    });
    let last_tap = RefCell::new(None::<Touch>);
    let onclick = EventListener::new_with_options(&window(), "click", options, move |event| {
        // A click by a key or a script has no press, and its `detail` is 0.
        let click: &MouseEvent = event.unchecked_ref();
        let Some(tap) = press.take().filter(|_| click.detail() > 0) else {
            // Something else has been done in between, so the next tap is a first one.
            last_tap.borrow_mut().take_if(|last| last.target.control != event.target_dyn_into());
            return;
        };
        let is_second = last_tap.borrow().as_ref().is_some_and(|last| last.is_doubled_by(&tap));
        let slid_off = tap.target.control.clone().filter(|control| {
            tap.at.distance(Point::of(click)) <= TAP_SLOP
                && Target::at(tap.at) == tap.target
                && !control.contains(event.target_dyn_into().as_ref())
        });
        if is_second || slid_off.is_some() {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
        if !is_second {
            last_tap.replace(Some(Touch { time_ms: event.time_stamp(), ..tap }));
            if let Some(control) = slid_off.and_then(|it| it.dyn_into::<HtmlElement>().ok()) {
                // In a task of its own, since this listener cannot be entered while it runs.
                Timeout::new(0, move || control.click()).forget();
            }
        }
    });
    [onpress, onclick]
}
