use game::Seat;
use reversi::{BLACK, Square, WHITE};
use yew::prelude::*;

/// A number written on a square: what a move there is worth.
#[derive(Clone, Debug, PartialEq)]
pub struct Worth {
    pub text: String,
    pub exact: bool,
    pub best: bool,
}

#[derive(PartialEq, Properties)]
pub struct CellProps {
    pub square: Square,
    pub disc: Option<Seat>,
    /// The disc had the other colour a moment ago.
    pub turned: bool,
    pub legal: bool,
    pub last: bool,
    pub hint: bool,
    pub worth: Option<Worth>,
    pub tabindex: &'static str,
    pub onpick: Callback<Square>,
}

pub fn disc_class(seat: Seat) -> &'static str {
    if seat == BLACK { "disc black" } else { "disc white" }
}

#[component]
pub fn Cell(props: &CellProps) -> Html {
    let square = props.square;
    let class = classes!(
        props.legal.then_some("legal"),
        props.last.then_some("last"),
        props.hint.then_some("hint"),
    );
    html! {
        <button
            type="button"
            role="gridcell"
            {class}
            tabindex={props.tabindex}
            data-square={square.to_string()}
            aria-label={label(props)}
            onclick={props.onpick.reform(move |_| square)}
        >
            if let Some(seat) = props.disc {
                <i class={classes!(disc_class(seat), props.turned.then_some("turned"))} />
            } else if let Some(Worth { text, exact, best }) = &props.worth {
                <span class={classes!("worth", exact.then_some("exact"), best.then_some("best"))}>{text}</span>
            }
        </button>
    }
}

fn label(props: &CellProps) -> String {
    let content = match props.disc {
        Some(BLACK) => "black",
        Some(WHITE) => "white",
        None => "empty",
    };
    let mut label = format!("{}, {content}", props.square);
    for (applies, words) in
        [(props.legal, ", legal move"), (props.last, ", last move"), (props.hint, ", hint")]
    {
        if applies {
            label += words;
        }
    }
    if let Some(Worth { text, exact, .. }) = &props.worth {
        label += &format!(", {} {text}", if *exact { "exactly" } else { "about" });
    }
    label
}
