use battleship::{Fleet, Misplaced, Settings, Ship, Square};
use fastrand::Rng;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::hull::hull;
use super::sea::{square_of, tiles};
use crate::browser;
use crate::ui::sound::{self, Sound};
use crate::ui::{Grid, GridCell, Point, button, use_change, use_drag};

const HELP: &str = "Drag a ship to move it, and tap it to turn it.";

#[derive(PartialEq, Properties)]
pub struct FleetEditorProps {
    pub settings: Settings,
    /// Without it, `Ready` is disabled.
    pub onready: Option<Callback<Fleet>>,
}

/// A fleet that starts at random, to be arranged and then locked.
#[component]
pub fn FleetEditor(FleetEditorProps { settings, onready }: &FleetEditorProps) -> Html {
    // Other ships, or another sea, need a fleet of their own.
    let key = format!("{} {:?}", settings.size, settings.fleet);
    html! { <><Editor {key} settings={settings.clone()} onready={onready.clone()} /></> }
}

#[component]
fn Editor(FleetEditorProps { settings, onready }: &FleetEditorProps) -> Html {
    let dock = use_reducer(|| Dock::new(settings.clone(), browser::random()));
    let squares = use_node_ref();
    let size = usize::from(settings.size);
    let square_under = {
        let squares = squares.clone();
        move |at: Point| {
            let (column, row) = at.square(&squares, size)?;
            Square::new(column as u8, row as u8)
        }
    };
    let drag = use_drag(Callback::from({
        let (dock, square_under) = (dock.dispatcher(), square_under.clone());
        move |(from, at)| {
            square_under(at).into_iter().for_each(|to| dock.dispatch(Edit::Move(from, to)))
        }
    }));
    use_change(dock.fleet.clone(), |_, _| sound::play(Sound::Place));
    use_change(dock.grip, {
        let squares = squares.clone();
        move |_, grip| {
            grip.and_then(|grip| follow_with_focus(&squares, grip));
        }
    });

    let carried = drag.held.and_then(|(from, at)| dock.carried(from, square_under(at)?));
    let active = carried.map(|(index, _)| index).or_else(|| dock.fleet.find(dock.grip?));
    let preview = carried.map(|(index, ship)| {
        let fits = dock.fleet.with(index, ship, settings).is_ok();
        let class = if fits { "fits" } else { "clashes" };
        html! { <>{tiles(class, ship.squares())}{hull(ship, classes!("carried", class))}</> }
    });
    let cell = Callback::from({
        let dock = dock.clone();
        move |cell: GridCell| {
            let square = square_of(cell);
            let ship = dock.fleet.find(square).map(|index| dock.fleet.0[index]);
            html! {
                <button
                    type="button"
                    role="gridcell"
                    class={ship.map(|_| "grippable")}
                    tabindex={cell.tabindex}
                    data-square={square.to_string()}
                    aria-label={format!("{square}, {}", ship.map_or("water", |ship| ship.class.name()))}
                    onpointerdown={ship.map(|_| drag.grip(square))}
                    onclick={dock.dispatcher().to_callback().reform(move |_| Edit::Tap(square))}
                    onkeydown={ship.map(|_| nudger(dock.dispatcher(), square))}
                />
            }
        }
    });
    let onshuffle = dock.dispatcher().to_callback().reform(|()| Edit::Shuffle(browser::random()));
    let fleet = dock.fleet.clone();
    html! {
        <div class="fleet-editor">
            <Grid label="Your fleet" {size} class="sea" {cell} {squares}>
                <svg viewBox={format!("0 0 {size} {size}")} aria-hidden="true">
                    for (index, &ship) in dock.fleet.0.iter().enumerate() {
                        {hull(ship, (active == Some(index)).then_some("active").into())}
                    }
                    {preview}
                </svg>
            </Grid>
            <div class="dockside">
                <p class={if dock.refusal.is_some() { "error" } else { "faint" }} aria-live="polite">
                    {dock.remark()}
                </p>
                {button("Shuffle", "", Some(onshuffle))}
                {button("Ready", "primary", onready.as_ref().map(|onready| onready.reform(move |()| fleet.clone())))}
            </div>
        </div>
    }
}

/// Shift and an arrow key move the ship on `square`.
fn nudger(dock: UseReducerDispatcher<Dock>, square: Square) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        let (right, down) = match event.key().as_str() {
            _ if !event.shift_key() => return,
            "ArrowLeft" => (-1, 0),
            "ArrowRight" => (1, 0),
            "ArrowUp" => (0, -1),
            "ArrowDown" => (0, 1),
            _ => return,
        };
        event.prevent_default();
        event.stop_propagation();
        dock.dispatch(Edit::Nudge(square, right, down));
    })
}

fn follow_with_focus(grid: &NodeRef, square: Square) -> Option<()> {
    let grid = grid.cast::<Element>()?;
    grid.query_selector(":focus-visible").ok()??;
    let cell = grid.query_selector(&format!("[data-square={square}]")).ok()??;
    cell.unchecked_into::<HtmlElement>().focus().ok()
}

#[derive(Clone, Debug, PartialEq)]
struct Dock {
    settings: Settings,
    fleet: Fleet,
    /// The square by which a ship was last handled.
    grip: Option<Square>,
    refusal: Option<Misplaced>,
}

enum Edit {
    Shuffle(u64),
    /// Turns a ship, or on water brings there the one that was last handled.
    Tap(Square),
    Move(Square, Square),
    /// Moves a ship to the next place in a direction where it fits.
    Nudge(Square, i8, i8),
}

impl Dock {
    fn new(settings: Settings, seed: u64) -> Self {
        let fleet = Fleet::random(&settings, &mut Rng::with_seed(seed));
        Self { settings, fleet, grip: None, refusal: None }
    }

    /// The index of the ship on `from`, and that ship with the same part of it on `to`.
    fn carried(&self, from: Square, to: Square) -> Option<(usize, Ship)> {
        let index = self.fleet.find(from)?;
        let ship = self.fleet.0[index];
        let part = from.column() - ship.at.column() + from.row() - ship.at.row();
        Some((index, ship.held_at(part, to, &self.settings)))
    }

    fn moved(&self, from: Square, to: Square) -> Result<(Fleet, Square), Misplaced> {
        let (index, ship) = self.carried(from, to).ok_or(Misplaced::WrongShips)?;
        Ok((self.fleet.with(index, ship, &self.settings)?, to))
    }

    fn edited(&self, edit: Edit) -> Self {
        let (handled, outcome) = match edit {
            Edit::Shuffle(seed) => return Self::new(self.settings.clone(), seed),
            Edit::Tap(square) if self.fleet.find(square).is_some() => {
                (square, self.fleet.turned(square, &self.settings).map(|fleet| (fleet, square)))
            }
            Edit::Tap(to) => match self.grip {
                Some(from) => (from, self.moved(from, to)),
                None => return self.clone(),
            },
            Edit::Move(from, to) => (from, self.moved(from, to)),
            Edit::Nudge(from, right, down) => {
                let ahead = std::iter::successors(Some(from), |square| square.offset(right, down));
                let ahead = ahead.take_while(|&square| self.settings.sea().contains(square));
                let mut moves = ahead.filter_map(|to| self.moved(from, to).ok());
                match moves.find(|(fleet, _)| *fleet != self.fleet) {
                    Some(moved) => (from, Ok(moved)),
                    None => return self.clone(),
                }
            }
        };
        match outcome {
            Ok((fleet, grip)) => Self { fleet, grip: Some(grip), refusal: None, ..self.clone() },
            Err(refusal) => Self { grip: Some(handled), refusal: Some(refusal), ..self.clone() },
        }
    }

    fn remark(&self) -> String {
        let handled = self.grip.and_then(|grip| Some(self.fleet.0[self.fleet.find(grip)?]));
        match (self.refusal, handled) {
            (Some(refusal), _) => refusal.to_string(),
            (None, Some(Ship { class, at, down })) => {
                format!(
                    "The {} lies {} from {at}.",
                    class.name(),
                    if down { "down" } else { "across" }
                )
            }
            (None, None) => HELP.into(),
        }
    }
}

impl Reducible for Dock {
    type Action = Edit;

    fn reduce(self: std::rc::Rc<Self>, edit: Edit) -> std::rc::Rc<Self> {
        self.edited(edit).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(name: &str) -> Square {
        name.parse().unwrap()
    }

    /// The ships lie across from column A, in the rows 1 to 5.
    fn stacked() -> Dock {
        let mut dock = Dock::new(Settings::standard(), 1);
        for (row, ship) in (0..).zip(&mut dock.fleet.0) {
            (ship.at, ship.down) = (Square::new(0, row).unwrap(), false);
        }
        dock
    }

    #[test]
    fn a_ship_is_carried_by_the_square_that_was_gripped() {
        let moved = stacked().edited(Edit::Move(square("C1"), square("F8")));
        assert_eq!(moved.remark(), "The carrier lies across from D8.");
        let refused = stacked().edited(Edit::Move(square("C1"), square("C2")));
        assert_eq!(refused.remark(), "The carrier would overlap the battleship.");
        assert_eq!(refused.fleet, stacked().fleet);
    }

    #[test]
    fn a_nudge_jumps_over_other_ships_and_stops_at_the_edge() {
        let nudged = stacked().edited(Edit::Nudge(square("A1"), 0, 1));
        assert_eq!(nudged.remark(), "The carrier lies across from A6.");
        assert_eq!(stacked().edited(Edit::Nudge(square("C1"), -1, 0)), stacked());
    }

    #[test]
    fn two_taps_move_a_ship_without_dragging() {
        let tapped = stacked().edited(Edit::Tap(square("A5"))).edited(Edit::Tap(square("J1")));
        assert_eq!(tapped.remark(), "The destroyer lies down from J1.");
    }
}
