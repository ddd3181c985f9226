use battleship::{Chart, Impact, Ship, Shot, Square, Squares, Wreck};
use web_sys::Element;
use yew::prelude::*;

use super::hull::hull;
use crate::text::{Worded, list};
use crate::ui::{Grid, GridCell};

/// What has just happened on a sea, to be animated.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Shots(Vec<Shot>),
    Scan(Squares),
    Shield(Squares),
}

#[derive(Clone, PartialEq, Properties)]
pub struct SeaProps {
    pub label: AttrValue,
    pub size: u8,
    pub chart: Chart,
    /// The ships that the viewer can see.
    pub ships: Vec<Ship>,
    /// A square is listed once for each layer on it.
    pub shields: Vec<Square>,
    /// A new number plays the effect.
    pub effect: Option<(usize, Effect)>,
    /// Where whoever is at this screen may act now.
    pub legal: Squares,
    pub preview: Squares,
    pub hint: Squares,
    /// Gets every square that is picked, legal or not.
    pub onpick: Callback<Square>,
    /// Gets the square under the mouse or the keyboard's focus, but not under a finger.
    pub onaim: Callback<Option<Square>>,
}

/// Draws what it is given and knows no rules.
#[component]
pub fn Sea(props: &SeaProps) -> Html {
    let SeaProps { chart, size, .. } = props;
    let cell = Callback::from({
        let props = props.clone();
        move |cell| props.cell(cell)
    });
    let ship = |&ship: &Ship| {
        let sunk = chart.hits.covers(ship.squares()).then_some("sunk");
        let key = format!("{} {}", ship.class.name(), ship.at);
        html! { <g {key} class="berth">{hull(ship, sunk.into())}</g> }
    };
    let shielded: Squares = props.shields.iter().copied().collect();
    let effect = props.effect.as_ref().map(|(number, effect)| {
        html! { <g key={*number} class="effect">{animation(effect)}</g> }
    });
    html! {
        <Grid label={&props.label} size={usize::from(*size)} class="sea" {cell}>
            <svg viewBox={format!("0 0 {size} {size}")} aria-hidden="true">
                {tiles("scanned", chart.scanned)}
                <g>{for props.ships.iter().map(ship)}</g>
                {marks("found", chart.found - chart.hits, "m.5 .2l.3 .3l-.3 .3l-.3-.3z")}
                {marks("miss", chart.misses, "m.5 .5h0")}
                {marks("fire", chart.hits - props.wreckage(), "m.5 .5h0")}
                {marks("hit", chart.hits, "m.36 .36l.28 .28m0-.28l-.28 .28")}
                {marks("deflected", chart.shielded, "m.3 .28h.4v.25l-.2 .22l-.2-.22z")}
                {tiles("shield", shielded)}
                <g>{for shielded.filter(|&square| props.layers(square) > 1).map(|square| props.layer_count(square))}</g>
                {tiles("hinted", props.hint)}
                {tiles("preview", props.preview)}
                <g>{for effect}</g>
            </svg>
        </Grid>
    }
}

impl SeaProps {
    fn layers(&self, square: Square) -> usize {
        self.shields.iter().filter(|&&shield| shield == square).count()
    }

    fn layer_count(&self, square: Square) -> Html {
        let (x, y) = (format!("{}.68", square.column()), format!("{}.34", square.row()));
        html! { <text {x} {y}>{self.layers(square)}</text> }
    }

    fn wreckage(&self) -> Squares {
        let seen = self.ships.iter().map(|ship| ship.squares());
        let sunk = seen.filter(|&ship| self.chart.hits.covers(ship));
        sunk.chain(self.chart.wrecks.iter().map(Wreck::certain)).collect()
    }

    fn describe(&self, square: Square) -> String {
        let chart = &self.chart;
        let ship = self.ships.iter().find(|ship| ship.squares().contains(square));
        let layers = self.layers(square);

        let state = [
            (self.wreckage(), t!(battleship_sunk)),
            (chart.hits, t!(battleship_hit)),
            (chart.misses, t!(battleship_miss)),
            (chart.shielded, t!(battleship_deflected)),
            (chart.found, t!(battleship_ship_found)),
            (chart.scanned, t!(battleship_scanned_empty)),
        ];
        let state = state.iter().find(|(squares, _)| squares.contains(square));
        let words = [
            Some(square.to_string()),
            ship.map(|ship| ship.class.words()),
            Some(state.map_or(t!(battleship_not_shot), |(_, word)| word).into()),
            (layers > 0).then(|| t!(battleship_shield_of, layers)),
            self.legal.contains(square).then(|| t!(legal_move).into()),
            self.hint.contains(square).then(|| t!(mark_hint).into()),
        ];
        list(words.into_iter().flatten())
    }

    fn cell(&self, cell: GridCell) -> Html {
        let square = square_of(cell);
        let hover = |aim| {
            let onaim = self.onaim.clone();
            move |event: PointerEvent| {
                if event.pointer_type() != "touch" {
                    onaim.emit(aim);
                }
            }
        };
        let onaim = self.onaim.clone();
        let onfocus = move |event: FocusEvent| {
            if event.target_unchecked_into::<Element>().matches(":focus-visible") == Ok(true) {
                onaim.emit(Some(square));
            }
        };
        html! {
            <button
                type="button"
                role="gridcell"
                class={self.legal.contains(square).then_some("legal")}
                tabindex={cell.tabindex}
                data-square={square.to_string()}
                aria-label={self.describe(square)}
                onclick={self.onpick.reform(move |_| square)}
                onpointerover={hover(Some(square))}
                onpointerout={hover(None)}
                {onfocus}
            />
        }
    }
}

pub fn square_of(cell: GridCell) -> Square {
    Square::new(cell.column as u8, cell.row as u8).unwrap_or(Square::A1)
}

/// One path that draws `shape` from the top left corner of each of `squares`.
fn marks(class: &'static str, squares: Squares, shape: &str) -> Html {
    let mark = |square: Square| format!("M{} {}{shape}", square.column(), square.row());
    html! { <path {class} d={squares.map(mark).collect::<String>()} /> }
}

pub fn tiles(class: &'static str, squares: Squares) -> Html {
    marks(class, squares, "m.05 .05h.9v.9h-.9z")
}

fn animation(effect: &Effect) -> Html {
    let burst = |(order, &Shot(square, impact)): (usize, &Shot)| {
        let class = match impact {
            Impact::Miss => "splash",
            Impact::Hit => "blast",
            Impact::Sunk(_) => "blast sinking",
            Impact::Shielded => "ricochet",
        };
        let (cx, cy) = (format!("{}.5", square.column()), format!("{}.5", square.row()));
        html! { <circle {class} {cx} {cy} r="0.5" style={format!("--order:{order}")} /> }
    };
    match effect {
        Effect::Shots(shots) => shots.iter().enumerate().map(burst).collect(),
        Effect::Scan(area) => tiles("sweep", *area),
        Effect::Shield(area) => tiles("raised", *area),
    }
}
