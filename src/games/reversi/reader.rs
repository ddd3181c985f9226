use std::rc::Rc;

use protocol::Kind;
use reversi::ReadError;
use web_sys::HtmlTextAreaElement;
use worker::reversi::{Listing, Read};
use yew::prelude::*;

use super::links::tool_links;
use super::opener::{MAX_MEGABYTES, not_opened, open_listing, use_game_opener};
use crate::jobs::use_job;
use crate::route;
use crate::text::Worded;
use crate::ui::{TextField, button, error, file_button, offer_text, use_title};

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
    use_title(t!(open_a_reversi_game).into());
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
    let link_refusal = refused.as_ref().map(|(_, cause)| error(&not_opened(cause)));
    html! {
        <div class="page reader">
            <h1>{t!(open_a_reversi_game)}</h1>
            <nav class="tool-links" aria-label={Kind::Reversi.words()}>{tool_links("")}</nav>
            <div class="notices">{opener.notice.or(link_refusal)}{listed.failure()}</div>
            <label class="field">
                <span>{t!(game_to_review)}</span>
                <textarea
                    ref={node}
                    rows="5"
                    spellcheck="false"
                    placeholder="f5 d6 c3 d3 c4 …"
                    defaultvalue={refused.as_ref().map(|(link, _)| link.clone())}
                />
            </label>
            <div class="controls">
                {button(t!(open), "primary", Some(onopen))}
                {file_button(t!(choose_a_file), MAX_MEGABYTES, opener.open)}
            </div>
            <p class="faint">{t!(reversi_reader_help)}</p>
            <div>{for listed.answer().map(|games| html! { <GameList games={games.clone()} /> })}</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct GameListProps {
    games: Rc<Result<Vec<Listing>, ReadError>>,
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
            if game.title.is_empty() { t!(game_number, number) } else { game.title.clone() };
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
        <section class="card stack" aria-label={t!(games)}>
            <h2>{t!(games_found, count = games.len())}</h2>
            <TextField label={t!(reversi_search_games)} kind="search" value={(*search).clone()} oninput={search.setter().to_callback()} />
            <table>
                <tr>for title in [t!(number_column), t!(game), t!(discs)] { <th scope="col">{title}</th> }</tr>
                {for found.iter().take(*shown).map(row)}
            </table>
            if found.len() > *shown {
                {button(t!(show_more), "", Some(Callback::from(move |()| shown.set(2 * *shown))))}
            }
        </section>
    }
}
