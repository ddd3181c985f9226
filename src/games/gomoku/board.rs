use gomoku::{Cell, Colour, Event, Line, Position, SIZE};
use yew::prelude::*;

use super::aim::{Aim, use_aim};
use super::piece;
use crate::text::case;
use crate::ui::{Grid, GridCell, ONCE, button, square_marks, winning_line};

/// What a review writes on the board.
#[derive(Clone, Default, PartialEq)]
pub struct Notes {
    /// Each move's value, the best first, and for the best few also as a figure to be drawn.
    pub values: Vec<(Cell, String, Option<String>)>,
    /// Stones that are to come, in their order.
    pub line: Vec<Cell>,
}

#[derive(Clone, PartialEq, Properties)]
pub struct BoardProps {
    pub position: Position,
    /// Whoever is at this screen may act now.
    pub playable: bool,
    pub last: Option<Cell>,
    pub hint: Option<Event>,
    pub notes: Notes,
    /// Gets what is tried, legal or not.
    pub ondecide: Callback<Event>,
}

#[component]
pub fn Board(props: &BoardProps) -> Html {
    let BoardProps { position, playable, hint, ondecide, .. } = props;
    let may_place = *playable && position.choices().is_empty();
    let Aim { cell: aimed, onpress, onclick, buttons } =
        use_aim(position, may_place, ondecide.reform(Event::Stone));
    let cell = {
        let props = props.clone();
        move |GridCell { column, row, tabindex }| {
            let crossing = |cell| Crossing { cell, may_place, is_aimed: aimed == Some(cell) };
            let cell = Cell::at(column, SIZE - 1 - row);
            cell.map(|cell| crossing(cell).view(&props, tabindex, &onclick)).unwrap_or_default()
        }
    };
    let choice = |&choice: &Event| {
        let class = classes!(ONCE, (*hint == Some(choice)).then_some("primary hint"));
        button(&t!(gomoku_choice, choice), class, Some(ondecide.reform(move |()| choice)))
    };
    let choices =
        (*playable && !may_place).then(|| position.choices().iter().map(choice).collect());
    let class =
        classes!("crossings", (position.next_colour() == Colour::White).then_some("white-next"));
    html! {
        <div class="square-board gomoku-board" onpointerdown={onpress}>
            <Grid label={t!(gomoku_board)} size={SIZE} {class} rows_ascend=true {cell}>
                {aimed.map(crosshair)}
                if let Some(Line { from, to }) = position.winning_line() { {winning_line([from, to].map(place_of), SIZE)} }
            </Grid>
            if let Some(buttons) = buttons.or(choices) {
                <div class={classes!("board-buttons", (!may_place).then_some("choices"))}>{buttons}</div>
            }
        </div>
    }
}

/// Its column, and its row from the top.
pub fn place_of(cell: Cell) -> (usize, usize) {
    (cell.column(), SIZE - 1 - cell.row())
}

struct Crossing {
    cell: Cell,
    may_place: bool,
    is_aimed: bool,
}

impl Crossing {
    fn view(
        self,
        props: &BoardProps,
        tabindex: &'static str,
        onclick: &Callback<(Cell, MouseEvent)>,
    ) -> Html {
        let (cell, BoardProps { position, notes, .. }) = (self.cell, props);
        let stone = position.stone_at(cell);
        let content = match stone {
            Some(colour) => t!(gomoku_stone, square = cell, colour = case(colour)),
            None => t!(square_empty, square = cell),
        };
        let (last, hint) = (props.last == Some(cell), props.hint == Some(Event::Stone(cell)));
        let (mut label, mut class) =
            square_marks(content, self.may_place && stone.is_none(), last, hint);
        let mut drawn = stone.map(|colour| html! { <i class={piece(colour)} /> });
        if let Some(rank) = notes.values.iter().position(|it| it.0 == cell) {
            let (_, value, figure) = &notes.values[rank];
            label = t!(gomoku_square_with_value, label, value);
            let class = classes!("chance", (rank == 0).then_some("best"));
            drawn = figure.as_ref().map(|figure| html! { <span {class}>{figure}</span> });
        }
        if let Some(index) = notes.line.iter().position(|&it| it == cell) {
            label = t!(gomoku_square_in_line, label, number = index + 1);
            let colour = Colour::after(position.stone_count() + index);
            drawn =
                Some(html! { <span class={classes!("coming", piece(colour))}>{index + 1}</span> });
        }
        if self.is_aimed {
            label = t!(gomoku_aimed, label);
            class.push("aimed");
        }
        html! {
            <button
                type="button"
                role="gridcell"
                {class}
                {tabindex}
                data-square={cell.to_string()}
                aria-label={label}
                onclick={onclick.reform(move |click| (cell, click))}
            >
                {drawn}
            </button>
        }
    }
}

/// A finger hides the crossing, but not its row and column.
fn crosshair(cell: Cell) -> Html {
    let (column, row) = place_of(cell);
    html! {
        <svg class="crosshair" viewBox={format!("0 0 {SIZE} {SIZE}")} aria-hidden="true">
            <path d={format!("M{column}.5 0V{row}m0 1V{SIZE}M0 {row}.5H{column}m1 0H{SIZE}")} />
        </svg>
    }
}
