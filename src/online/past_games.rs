use protocol::{Answer, Fortune, PastGame, PlayerId, Request};
use yew::prelude::*;

use super::hooks::{placeholder, use_list};
use super::people::{game_row, list, maybe_person_link};
use super::words;
use crate::browser;
use crate::route::Route;
use crate::text::{Element, rich};
use crate::ui::{link, pager, paragraph};

#[derive(PartialEq, Properties)]
pub struct PastGamesProps {
    pub player: PlayerId,
}

#[component]
pub fn PastGames(&PastGamesProps { player }: &PastGamesProps) -> Html {
    let page = use_state(|| 0);
    let reply = use_list(Request::PastGames { player, page: *page });
    match reply.as_deref() {
        Some(Ok(Answer::PastGames(found))) if found.entries.is_empty() => {
            paragraph(t!(results_empty), "faint")
        }
        Some(Ok(Answer::PastGames(found))) => {
            let rows = found.entries.iter().map(|game| past_game_row(game, player));
            list(t!(past_games), rows.collect(), pager(&page, found.more))
        }
        other => placeholder(other.and_then(|reply| reply.as_ref().err())),
    }
}

pub fn past_game_row(
    PastGame { pairing, began, fortune, rating_change }: &PastGame,
    of: PlayerId,
) -> Html {
    let player = Element(0);
    let result = match fortune {
        Fortune::Win => t!(past_win, player),
        Fortune::Loss => t!(past_loss, player),
        Fortune::Draw => t!(past_draw, player),
    };
    let change = rating_change.map(|change| format!(" ({})", words::signed(change)));
    game_row(
        pairing.terms.kind(),
        html! { <>{rich(&result, &[maybe_person_link(words::opponent(pairing, of))])}{change}</> },
        &format!("{} · {}", words::terms(pairing.terms), browser::date(*began)),
        link(t!(review), "button", &Route::Game { id: pairing.id }),
    )
}
