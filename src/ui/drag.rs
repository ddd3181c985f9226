use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use gloo_utils::window;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::taps::TAP_SLOP;
use super::use_steady;

/// A place in the viewport, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn of(event: &MouseEvent) -> Self {
        Self { x: event.client_x().into(), y: event.client_y().into() }
    }

    pub fn distance(self, other: Self) -> f64 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// This place as fractions of the width and height of `node`, which it may lie outside.
    pub fn within(self, node: &NodeRef) -> Option<(f64, f64)> {
        let area = node.cast::<Element>()?.get_bounding_client_rect();
        Some(((self.x - area.left()) / area.width(), (self.y - area.top()) / area.height()))
    }

    /// The column and row under this place, if `node` is a grid of `size` by `size`.
    pub fn square(self, node: &NodeRef, size: usize) -> Option<(usize, usize)> {
        let (x, y) = self.within(node)?;
        let line = |part: f64| (0.0..1.0).contains(&part).then_some((part * size as f64) as usize);
        line(x).zip(line(y))
    }
}

/// Dragging with a mouse, a finger or a pen. What can be dragged needs `touch-action: none`.
#[derive(Clone, PartialEq)]
pub struct Drag<T> {
    /// What is being dragged, and where the pointer is.
    pub held: Option<(T, Point)>,
    press: Callback<(T, Point)>,
}

impl<T: Clone + 'static> Drag<T> {
    /// The `onpointerdown` of something that can be dragged.
    pub fn grip(&self, item: T) -> Callback<PointerEvent> {
        let press = self.press.clone();
        Callback::from(move |event: PointerEvent| {
            if event.is_primary() && event.button() == 0 {
                press.emit((item.clone(), Point::of(&event)));
            }
        })
    }
}

#[hook]
pub fn use_drag<T: Clone + PartialEq + 'static>(ondrop: Callback<(T, Point)>) -> Drag<T> {
    let held = use_state_eq(|| None);
    let ondrop = use_steady(ondrop);
    let listeners = use_mut_ref(|| None);
    // It listens from within the press: a quick tap can be over before an effect has run.
    let press = Callback::from({
        let held = held.setter();
        move |(item, origin): (T, Point)| {
            let onmove = held.to_callback().reform({
                let item = item.clone();
                move |at| Some((item.clone(), at))
            });
            let (held, ondrop, own) = (held.clone(), ondrop.clone(), Rc::downgrade(&listeners));
            let onend = Callback::from(move |dropped: Option<Point>| {
                held.set(None);
                dropped.inspect(|&at| ondrop.emit((item.clone(), at)));
                own.upgrade().inspect(|listeners| drop(listeners.take()));
            });
            listeners.replace(Some(follow(origin, onmove, onend)));
        }
    });
    Drag { held: (*held).clone(), press }
}

/// Follows the pointer from a press at `origin`. `onend` gets where a drag, if any, was dropped.
fn follow(
    origin: Point,
    onmove: Callback<Point>,
    onend: Callback<Option<Point>>,
) -> [EventListener; 3] {
    let dragging = Rc::new(std::cell::Cell::new(false));
    ["pointermove", "pointerup", "pointercancel"].map(|kind| {
        let (dragging, onmove, onend) = (dragging.clone(), onmove.clone(), onend.clone());
        EventListener::new(&window(), kind, move |event| {
            let at = Point::of(event.unchecked_ref());
            if at.distance(origin) > TAP_SLOP {
                dragging.set(true);
            }
            match kind {
                "pointermove" if dragging.get() => onmove.emit(at),
                "pointermove" => {}
                "pointerup" if dragging.get() => {
                    swallow_click();
                    onend.emit(Some(at));
                }
                _ => onend.emit(None),
            }
        })
    })
}

/// The browser follows a drag that ends where it began with a click.
fn swallow_click() {
    let options = EventListenerOptions::run_in_capture_phase();
    let listener =
        EventListener::new_with_options(&window(), "click", options, Event::stop_propagation);
    Timeout::new(0, || drop(listener)).forget();
}
