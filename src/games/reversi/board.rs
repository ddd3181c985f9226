use game::{PerSeat, Seat};
use reversi::{BLACK, Square, Squares, WHITE};
use yew::prelude::*;

use super::cell::{Cell, ValueLabel};
use crate::ui::{Grid, GridCell, use_steady};

#[derive(Clone, PartialEq, Properties)]
pub struct BoardProps {
    pub discs: PerSeat<Squares>,
    /// Where whoever is at this screen may move now.
    pub legal: Squares,
    /// The colour of the disc that a pick would place.
    pub turn: Seat,
    #[prop_or_default]
    pub last: Option<Square>,
    #[prop_or_default]
    pub hint: Option<Square>,
    #[prop_or_default]
    pub values: Vec<(Square, ValueLabel)>,
    /// Gets every square that is picked, legal or not.
    pub onpick: Callback<Square>,
}

/// Draws what it is given and knows no rules.
#[component]
pub fn Board(props: &BoardProps) -> Html {
    // The animation is the difference between two positions, so undo and review get it too.
    let shown = use_mut_ref(|| props.discs);
    let turned = *use_memo(props.discs, |&now| {
        let before = shown.replace(now);
        Squares(before[BLACK].0 & now[WHITE].0 | before[WHITE].0 & now[BLACK].0)
    });
    // One callback for the board's whole life lets a cell that has not changed skip its render.
    let onpick = use_steady(props.onpick.clone());

    let class = classes!("baize", (props.turn == WHITE).then_some("white-next"));
    let props = props.clone();
    let cell = move |GridCell { column, row, tabindex }| {
        let Some(square) = Square::at(column, row) else { return Html::default() };
        html! {
            <Cell
                {square}
                {tabindex}
                disc={props.discs.find(|discs| discs.contains(square))}
                turned={turned.contains(square)}
                legal={props.legal.contains(square)}
                last={props.last == Some(square)}
                hint={props.hint == Some(square)}
                worth={props.values.iter().find(|(at, _)| *at == square).map(|(_, worth)| worth.clone())}
                onpick={&onpick}
            />
        }
    };
    html! { <Grid label={t!(reversi_board)} size={8_usize} {class} {cell} /> }
}
