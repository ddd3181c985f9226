//! Going through a game with the computer as coach.

mod graph;
mod judgement;
mod page;
mod panels;
mod retry;
mod study;

use game::History;
use yew::prelude::*;

use super::ReaderPage;
use crate::text::Worded;
use page::ReviewPage;

#[derive(PartialEq, Properties)]
pub struct ReviewLinkPageProps {
    pub game: String,
}

/// The review of the game in a link, or what is wrong with the link.
#[component]
pub fn ReviewLinkPage(ReviewLinkPageProps { game: link }: &ReviewLinkPageProps) -> Html {
    let games = reversi::read(link).map_err(|error| error.fault.words());
    let history = games.and_then(|games| match &games[..] {
        [only] => History::replay(only.record.clone()).map_err(|error| error.refusal.words()),
        _ => Err(t!(review_link_has_several).into()),
    });
    let key = link.as_str();
    match history {
        Ok(game) => html! { <ReviewPage {key} {game} /> },
        Err(cause) => html! { <ReaderPage {key} refused={(link.clone(), cause)} /> },
    }
}
