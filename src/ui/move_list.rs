use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct MoveListProps {
    /// Each move's text, and the class of the piece that goes with it.
    pub moves: Vec<(String, &'static str)>,
    /// How many of them are on the board.
    pub ply: usize,
    /// Gets the ply after the move that was picked.
    #[prop_or_default]
    pub onpick: Option<Callback<usize>>,
}

#[component]
pub fn MoveList(MoveListProps { moves, ply, onpick }: &MoveListProps) -> Html {
    let list = use_node_ref();
    use_effect_with(*ply, {
        let list = list.clone();
        move |_| list.cast().iter().for_each(scroll_to_current)
    });
    let item = |(after, (text, piece)): (usize, &(String, &'static str))| {
        let current = (after == *ply).then_some("step");
        let onclick = onpick.as_ref().map(|onpick| onpick.reform(move |_| after));
        // Yew matches items without keys from the end, so each new move would rewrite them all.
        html! {
            <li key={after} class={(after > *ply).then_some("undone")}>
                <button type="button" tabindex="-1" aria-current={current} {onclick}>
                    <small>{after}</small><i class={*piece} />{text}
                </button>
            </li>
        }
    };
    html! {
        <ol ref={list} class="card move-list" aria-label={t!(moves)}  tabindex="0">
            {for (1..).zip(moves).map(item)}
        </ol>
    }
}

/// `scrollIntoView` would move the whole page away from the board.
fn scroll_to_current(list: &Element) {
    if let Ok(Some(current)) = list.query_selector("[aria-current]") {
        let top = current.unchecked_into::<HtmlElement>().offset_top();
        list.set_scroll_top(top - list.client_height() / 2);
    }
}
