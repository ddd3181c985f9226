//! Placing a stone by touch. A phone's crossings are smaller than a fingertip, so a tap only aims.

use gomoku::{Cell, GRID, Position};
use yew::prelude::*;

use crate::text::case;
use crate::ui::{ONCE, button};

#[derive(Clone, Copy, Debug)]
enum Way {
    Left,
    Right,
    Up,
    Down,
}

pub struct Aim {
    pub cell: Option<Cell>,
    /// For the board's `onpointerdown`, since not every browser says what made a click.
    pub onpress: Callback<PointerEvent>,
    /// For a click on a crossing.
    pub onclick: Callback<(Cell, MouseEvent)>,
    /// The buttons that move the aim and place the stone.
    pub buttons: Option<Html>,
}

/// `onplace` gets every crossing that is picked, legal or not.
#[hook]
pub fn use_aim(position: &Position, may_place: bool, onplace: Callback<Cell>) -> Aim {
    let (aimed, is_touch) = (use_state(|| None::<(Position, Cell)>), use_mut_ref(|| false));
    // An aim belongs to the position in which it was taken.
    let cell = aimed.as_ref().filter(|(seen, _)| may_place && seen == position).map(|it| it.1);
    let onaim = aimed.setter().to_callback().reform({
        let position = position.clone();
        move |cell| Some((position.clone(), cell))
    });
    let onplace = onplace.reform({
        let aimed = aimed.setter();
        move |cell| {
            aimed.set(None);
            cell
        }
    });
    let buttons = cell.map(|cell| buttons(position, cell, &onaim, &onplace));
    let onpress = Callback::from({
        let is_touch = is_touch.clone();
        move |event: PointerEvent| *is_touch.borrow_mut() = event.pointer_type() == "touch"
    });
    let position = position.clone();
    let onclick = Callback::from(move |(picked, click): (Cell, MouseEvent)| {
        // A key or a screen reader cannot miss, and its click has no `detail`.
        let may_have_missed = is_touch.take() && click.detail() > 0 && cell != Some(picked);
        match position.stone_at(picked) {
            None if may_have_missed && may_place => onaim.emit(picked),
            // The rest of the double click that placed it.
            Some(_) if click.detail() > 1 => {}
            _ => onplace.emit(picked),
        }
    });
    Aim { cell, onpress, onclick, buttons }
}

fn buttons(
    position: &Position,
    cell: Cell,
    onaim: &Callback<Cell>,
    onplace: &Callback<Cell>,
) -> Html {
    let arrow = |way: Way| {
        let (sign, step) = match way {
            Way::Left => ("←", (-1, 0)),
            Way::Right => ("→", (1, 0)),
            Way::Up => ("↑", (0, 1)),
            Way::Down => ("↓", (0, -1)),
        };
        let next = GRID.ray(cell, step).skip(1).find(|&at| position.stone_at(at).is_none());
        let onclick = next.map(|next| onaim.reform(move |_| next));
        html! { <button type="button" aria-label={t!(gomoku_aim, way = case(way))} disabled={next.is_none()} {onclick}>{sign}</button> }
    };
    let place = button(
        &t!(gomoku_place, square = cell),
        ["primary", ONCE],
        Some(onplace.reform(move |()| cell)),
    );
    html! { <>{arrow(Way::Left)}{arrow(Way::Right)}{place}{arrow(Way::Up)}{arrow(Way::Down)}</> }
}
