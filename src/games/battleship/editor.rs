use battleship::{Fleet, Settings, Square};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::hull::hull;
use super::layout::{Edit, Layout};
use super::sea::{square_of, tiles};
use crate::browser;
use crate::text::{Worded, list};
use crate::ui::sound::{self, Sound};
use crate::ui::{Grid, GridCell, Point, button, use_change, use_drag};

#[derive(Clone, PartialEq, Properties)]
pub struct FleetEditorProps {
    pub settings: Settings,
    /// Decides where the ships lie until `fleet` is given.
    pub seed: u64,
    pub fleet: Option<Fleet>,
    pub onchange: Callback<Fleet>,
    /// Without it, `Ready` is disabled.
    pub onready: Option<Callback<Fleet>>,
}

/// A fleet that starts at random, to be arranged and then locked.
#[component]
pub fn FleetEditor(props: &FleetEditorProps) -> Html {
    let FleetEditorProps { settings, seed, fleet, onchange, onready } = props;
    let fleet = fleet.clone().filter(|fleet| fleet.check(settings).is_ok());
    let fleet = fleet.unwrap_or_else(|| Layout::new(settings.clone(), *seed).fleet);
    let latest = use_mut_ref(|| Layout::of(settings.clone(), fleet.clone()));
    if latest.borrow().fleet != fleet || latest.borrow().settings != *settings {
        latest.replace(Layout::of(settings.clone(), fleet));
    }
    let layout = latest.borrow().clone();
    let update = use_force_update();
    let onedit = onchange.filter_reform(move |edit| {
        let after = latest.borrow().edited(edit);
        let before = latest.replace(after.clone());
        update.force_update();
        (after.fleet != before.fleet).then_some(after.fleet)
    });
    let onedit = Callback::from(move |edit| onedit.emit(edit).unwrap_or_default());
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
        let (onedit, square_under) = (onedit.clone(), square_under.clone());
        move |(from, at)| {
            square_under(at).into_iter().for_each(|to| onedit.emit(Edit::Move(from, to)))
        }
    }));
    use_change(layout.fleet.clone(), |_, _| sound::play(Sound::Place));
    use_change(layout.grip, {
        let squares = squares.clone();
        move |_, grip| {
            grip.and_then(|grip| follow_with_focus(&squares, grip));
        }
    });

    let carried = drag.held.and_then(|(from, at)| layout.carried(from, square_under(at)?));
    let active = carried.map(|(index, _)| index).or_else(|| layout.fleet.find(layout.grip?));
    let preview = carried.map(|(index, ship)| {
        let fits = layout.fleet.with(index, ship, settings).is_ok();
        let class = if fits { "fits" } else { "clashes" };
        html! { <>{tiles(class, ship.squares())}{hull(ship, classes!("carried", class))}</> }
    });
    let cell = Callback::from({
        let (layout, onedit) = (layout.clone(), onedit.clone());
        move |cell: GridCell| {
            let square = square_of(cell);
            let ship = layout.fleet.find(square).map(|index| layout.fleet.0[index]);
            html! {
                <button
                    type="button"
                    role="gridcell"
                    class={ship.map(|_| "grippable")}
                    tabindex={cell.tabindex}
                    data-square={square.to_string()}
                    aria-label={list([square.to_string(), ship.map_or(t!(battleship_water).into(), |ship| ship.class.words())])}
                    onpointerdown={ship.map(|_| drag.grip(square))}
                    onclick={onedit.reform(move |_| Edit::Tap(square))}
                    onkeydown={ship.map(|_| nudger(onedit.clone(), square))}
                />
            }
        }
    });
    let onshuffle = onedit.reform(|()| Edit::Shuffle(browser::random()));
    let fleet = layout.fleet.clone();
    html! {
        <div class="fleet-editor">
            <Grid label={t!(your_fleet)} {size} class="sea" {cell} {squares}>
                <svg viewBox={format!("0 0 {size} {size}")} aria-hidden="true">
                    for (index, &ship) in layout.fleet.0.iter().enumerate() {
                        {hull(ship, (active == Some(index)).then_some("active").into())}
                    }
                    {preview}
                </svg>
            </Grid>
            <div class="dockside">
                <p class={if layout.refusal.is_some() { "error" } else { "faint" }} aria-live="polite">
                    {layout.remark()}
                </p>
                {button(t!(shuffle), "", Some(onshuffle))}
                {button(t!(ready), "primary", onready.as_ref().map(|onready| onready.reform(move |()| fleet.clone())))}
            </div>
        </div>
    }
}

/// Shift and an arrow key move the ship on `square`.
fn nudger(onedit: Callback<Edit>, square: Square) -> Callback<KeyboardEvent> {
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
        onedit.emit(Edit::Nudge(square, right, down));
    })
}

fn follow_with_focus(grid: &NodeRef, square: Square) -> Option<()> {
    let grid = grid.cast::<Element>()?;
    grid.query_selector(":focus-visible").ok()??;
    let cell = grid.query_selector(&format!("[data-square={square}]")).ok()??;
    cell.unchecked_into::<HtmlElement>().focus().ok()
}
