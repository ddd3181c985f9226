//! Where a move that was sent by link arrives.

use std::pin::Pin;

use yew::prelude::*;

use crate::games::by_kind;
use crate::library::{self, Record};
use crate::route::Route;
use crate::table::{FiledGame, MoveLink, OpenRequest, Table};
use crate::ui::{link, message_page, use_async};
use crate::{browser, storage};

#[derive(PartialEq, Properties)]
pub struct LinkPageProps {
    pub code: String,
}

/// Gives way to the game's table, unless the link is damaged.
#[component]
pub fn LinkPage(LinkPageProps { code }: &LinkPageProps) -> Html {
    let sent = MoveLink::read(code);
    let opened = use_async((), move || async move {
        let sent = sent?;
        receive(sent.kind(), sent).await
    });
    if opened.as_deref() != Some(&None) {
        return Html::default();
    }
    message_page(
        t!(link_damaged_title),
        t!(link_damaged),
        link(t!(my_games), "button primary", &Route::MyGames),
    )
}

by_kind! {
    fn receive<G>(sent: MoveLink) -> Pin<Box<dyn Future<Output = Option<()>>>> {
        Box::pin(async move {
            // This also keeps the code for the other games out of the download.
            if !G::HAS_TAKE_BACKS {
                return None;
            }
            let origin = Record::origin(G::KIND, sent.id);
            let mut records = library::lines_of(&origin).await.unwrap_or_default();
            records.extend(storage::peek::<Table<G>>().iter().flat_map(Table::records));
            let stored = records.iter().filter(|record| record.origin == origin);
            let stored = stored.filter_map(|it| storage::decode::<FiledGame<G>>(&it.game).ok());
            let (arrival, game) = sent.receive(stored.collect(), browser::now())?;
            OpenRequest::ByLink(game, arrival).redirect();
            Some(())
        })
    }
}
