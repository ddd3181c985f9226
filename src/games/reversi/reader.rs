use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use worker::reversi::{Listing, Read};
use yew::prelude::*;

use super::links::tool_links;
use super::opener::{MAX_MEGABYTES, not_opened, open_listing, use_game_opener};
use crate::jobs::use_job;
use crate::route;
use crate::ui::{TextField, button, file_button, offer_text, use_title};

const GAMES_A_PAGE: usize = 100;

#[derive(PartialEq, Properties)]
pub struct ReaderPageProps {
    /// A link that could not be opened, and why.
    #[prop_or_default]
    pub refused: Option<(String, String)>,
}

/// A box for games as text, and the list of a text that holds several.
#[component]
pub fn ReaderPage(ReaderPageProps { refused }: &ReaderPageProps) -> Html {
    use_title("Open a Reversi game".into());
    let opener = use_game_opener();
    let listed = use_job(route::history_state().filter(|_| refused.is_none()).map(Read), 0);
    let node = use_node_ref();
    let onopen = Callback::from({
        let (node, open) = (node.clone(), opener.open.clone());
        move |()| {
            let text = node.cast::<HtmlTextAreaElement>().map(|text| text.value());
            offer_text(text.unwrap_or_default(), &open);
        }
    });
    let link_refusal = refused.as_ref().map(|(_, cause)| {
        html! { <p class="error" role="alert">{not_opened(cause)}</p> }
    });
    html! {
        <div class="sheet reader">
            <h1>{"Open a Reversi game"}</h1>
            {tool_links()}
            <div class="notices">{opener.notice.or(link_refusal)}{listed.failure()}</div>
            <label class="field">
                <span>{"Game to review"}</span>
                <textarea
                    ref={node}
                    rows="5"
                    spellcheck="false"
                    placeholder="f5 d6 c3 d3 c4 …"
                    defaultvalue={refused.as_ref().map(|(link, _)| link.clone())}
                />
            </label>
            <div class="controls">
                {button("Open", "primary", Some(onopen))}
                {file_button("Choose a file", MAX_MEGABYTES, opener.open)}
            </div>
            <p class="faint">{"A transcript, PGN, GGF, or a board of 64 squares with the side to \
                move; one game or many, up to 8 MB. You can also paste with Ctrl+V or drop a file \
                on any page with a Reversi board. Nothing leaves this browser."}</p>
            <div>{for listed.answer().map(|games| html! { <GameList games={games.clone()} /> })}</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct GameListProps {
    games: Rc<Result<Vec<Listing>, String>>,
}

#[component]
fn GameList(GameListProps { games }: &GameListProps) -> Html {
    let search = use_state(String::new);
    let shown = use_state(|| GAMES_A_PAGE);
    let games = games.as_deref().unwrap_or_default();
    let wanted = search.trim().to_lowercase();
    let found: Vec<_> =
        (1..).zip(games).filter(|(_, game)| game.title.to_lowercase().contains(&wanted)).collect();
    let row = |&(number, game): &(usize, &Listing)| {
        let title =
            if game.title.is_empty() { format!("Game {number}") } else { game.title.clone() };
        let listing = game.clone();
        html! {
            <tr>
                <td>{number}</td>
                <td>{button(&title, "link", Some(Callback::from(move |()| open_listing(&listing))))}</td>
                <td>{&game.discs}</td>
            </tr>
        }
    };
    html! {
        <section class="card stack" aria-label="Games">
            <h2>{games.len()}{" games"}</h2>
            <TextField label="Find a player or an event" kind="search" value={(*search).clone()} oninput={search.setter().to_callback()} />
            <table>
                <tr>for title in ["No.", "Game", "Discs"] { <th scope="col">{title}</th> }</tr>
                {for found.iter().take(*shown).map(row)}
            </table>
            if found.len() > *shown {
                {button("Show more", "", Some(Callback::from(move |()| shown.set(2 * *shown))))}
            }
        </section>
    }
}
