use yew::prelude::*;

use super::use_title;

#[derive(PartialEq, Properties)]
pub struct GamePageProps {
    pub title: AttrValue,
    /// Names the game for its style sheet, which may set `--board-ratio`.
    pub class: Classes,
    #[prop_or_default]
    pub notices: Html,
    /// The players at the board's two ends, or a heading above it.
    pub scores: Html,
    pub board: Html,
    /// The status and the next actions.
    pub actions: Html,
    /// The rest, which a small screen may have to scroll to.
    #[prop_or_default]
    pub children: Html,
}

/// The layout of a game. On any screen the board shrinks until all but `children` is in view.
#[component]
pub fn GamePage(props: &GamePageProps) -> Html {
    use_title(props.title.clone());
    html! {
        <div class={classes!("game-page", props.class.clone())}>
            <div class="game-view">
                <h1 class="visually-hidden">{&props.title}</h1>
                {props.scores.clone()}
                <div class="game-board">{props.board.clone()}</div>
                <div class="game-actions">
                    <div class="notices">{props.notices.clone()}</div>
                    {props.actions.clone()}
                </div>
            </div>
            <div class="game-panel">{props.children.clone()}</div>
        </div>
    }
}

/// Stands above a board that has no players. `way_out` is a link.
pub fn game_heading(title: &str, note: &str, way_out: Html) -> Html {
    html! { <div class="game-heading"><h2>{title}</h2><small>{note}</small>{way_out}</div> }
}

#[derive(Clone, Default, PartialEq)]
pub struct StatusLine {
    /// Whose turn it is, or the result.
    pub headline: String,
    /// The last move, which sighted players see on the board.
    pub spoken: String,
    /// Something to take note of, such as a pass or a hint.
    pub remark: String,
    /// Why something was refused.
    pub refusal: Option<String>,
    pub thinking: bool,
    pub is_result: bool,
    /// Whether the remark is praise or blame, if it is either.
    pub is_praise: Option<bool>,
}

impl StatusLine {
    pub fn new(headline: impl Into<String>, remark: impl Into<String>) -> Self {
        Self { headline: headline.into(), remark: remark.into(), ..Self::default() }
    }

    /// The one live region of a game's page.
    pub fn view(self) -> Html {
        let class = classes!(
            "status",
            self.thinking.then_some("thinking"),
            self.is_result.then_some("result"),
            self.is_praise.map(|is_praise| if is_praise { "praise" } else { "blame" })
        );
        html! {
            <p {class} role="status">
                <span class="visually-hidden">{self.spoken + " "}</span>
                <strong>{self.headline}</strong>
                <span class="remark">{format!(" {} ", self.remark)}<b>{self.refusal}</b></span>
            </p>
        }
    }
}

/// A section that stays out of the way until it is opened.
pub fn fold(summary: &str, content: Html) -> Html {
    html! { <details class="fold"><summary>{summary}</summary><div>{content}</div></details> }
}
