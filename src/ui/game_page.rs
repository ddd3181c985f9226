use yew::prelude::*;

use super::use_title;

#[derive(PartialEq, Properties)]
pub struct GamePageProps {
    pub title: AttrValue,
    /// Names the game for its style sheet, which may set `--board-ratio`.
    pub class: &'static str,
    #[prop_or_default]
    pub notices: Html,
    /// Above the board on a phone, beside it on a wide screen.
    pub scores: Html,
    pub board: Html,
    /// The status, the controls and the rest, in order of importance.
    pub children: Html,
}

/// The layout of a game: the board as large as fits, and a panel beside or below it.
#[component]
pub fn GamePage(props: &GamePageProps) -> Html {
    use_title(props.title.clone());
    html! {
        <div class={classes!("game-page", props.class)}>
            <h1 class="visually-hidden">{&props.title}</h1>
            <div class="notices">{props.notices.clone()}</div>
            <div class="game-scores">{props.scores.clone()}</div>
            <div class="game-board">{props.board.clone()}</div>
            <div class="game-panel">{props.children.clone()}</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct StatusLineProps {
    /// Whose turn it is, or the result.
    pub headline: AttrValue,
    /// The last move, which sighted players see on the board.
    #[prop_or_default]
    pub spoken: AttrValue,
    /// Something to take note of: a pass, a hint, or why a move was refused.
    #[prop_or_default]
    pub remark: AttrValue,
    #[prop_or_default]
    pub thinking: bool,
}

/// The one live region of a game's page.
#[component]
pub fn StatusLine(props: &StatusLineProps) -> Html {
    html! {
        <p class={classes!("status", props.thinking.then_some("thinking"))} role="status">
            <span class="visually-hidden">{&props.spoken}{" "}</span>
            <strong>{&props.headline}</strong>
            <span class="remark">{" "}{&props.remark}</span>
        </p>
    }
}

/// A section that stays out of the way until it is opened.
pub fn fold(summary: &str, content: Html) -> Html {
    html! { <details class="fold"><summary>{summary}</summary><div>{content}</div></details> }
}

/// The remarks that apply, as one text.
pub fn remarks<const N: usize>(sentences: [Option<String>; N]) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
