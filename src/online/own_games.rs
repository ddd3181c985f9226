//! The player's online games, as the lobby, the frame and My games list them.

use protocol::{Act, Answer, Kind, Me, Request, Turn};
use yew::prelude::*;

use super::attention::NotifySwitch;
use super::connection::{Connection, use_connection};
use super::hooks::{Actions, use_actions, use_query};
use super::past_games::past_game_row;
use super::people::{game_row, list, maybe_person_link};
use super::state::Unfinished;
use super::words;
use crate::browser;
use crate::route::Route;
use crate::text::{Element, rich};
use crate::ui::{CLOSES, Icon, button, link, sheet};

const FINISHED_SHOWN: usize = 5;

/// Those of `kind`, or all for None.
pub fn unfinished_rows(
    connection: &Connection,
    actions: &Actions,
    kind: Option<Kind>,
) -> Vec<Html> {
    let Some(me) = connection.me() else { return Vec::new() };
    let row = |game: &Unfinished| {
        let (id, terms) = (game.pairing.id, game.pairing.terms);
        let open = Some(Callback::from(move |()| Route::Game { id }.go()));
        let resume =
            button(t!(resume), classes!(CLOSES, game.needs_me().then_some("primary")), open);
        if game.own.turn == Turn::Nobodys {
            let call_off =
                button(t!(call_off), "", actions.on(Request::Act { game: id, act: Act::CallOff }));
            return game_row(
                terms.kind(),
                t!(your_invitation).into(),
                &words::terms(terms),
                html! { <>{call_off}{resume}</> },
            );
        }
        let opponent = maybe_person_link(words::opponent(game.pairing, me.id));
        let title = html! {
            <>
                {rich(&t!(lobby_against, player = Element(0)), &[opponent])}{" "}
                <span class={classes!("turn", game.needs_me().then_some("mine"))}>{standing(game)}</span>
            </>
        };
        game_row(terms.kind(), title, &words::terms(terms), resume)
    };
    let is_wanted = |game: &&Unfinished| kind.is_none_or(|kind| kind == game.pairing.terms.kind());
    connection.unfinished().iter().filter(is_wanted).map(row).collect()
}

fn standing(game: &Unfinished) -> String {
    let turn = match game.own.turn {
        Turn::Mine => t!(turn_mine),
        Turn::AwaitsMe => t!(turn_awaits_me),
        Turn::Theirs => t!(turn_theirs),
        Turn::AwaitsThem | Turn::Nobodys => t!(turn_awaits_them),
    };
    let left =
        game.deadline.map(|deadline| words::long_span(deadline.saturating_sub(browser::now())));
    left.map_or(turn.into(), |left| t!(turn_with_time, turn, left))
}

/// In the page frame, while there are any, or while the player waits for one.
#[component]
pub fn GamesButton() -> Html {
    let (connection, actions) = (use_connection(), use_actions());
    let mut rows = unfinished_rows(&connection, &actions, None);
    let sought = connection.me().and_then(Me::live_seek);
    rows.extend(sought.map(|terms| {
        let stop = button(t!(stop_waiting), CLOSES, actions.on(Request::WithdrawSeek(terms)));
        game_row(terms.kind(), t!(seeking_opponent).into(), &words::terms(terms), stop)
    }));
    let count = connection.unfinished().iter().filter(|game| game.needs_me()).count();
    let face = html! {
        <>
            {Icon("M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18").view()}
            <span class="visually-hidden">{t!(online_games_on_turn, count)}</span>
            if count > 0 { <b class="count" aria-hidden="true">{count}</b> }
            else if sought.is_some() { <b class="count" aria-hidden="true">{"…"}</b> }
        </>
    };
    html! {
        if !rows.is_empty() {
            {sheet(face, "own-games", t!(online_games), html! {
                <><ul class="roll">{for rows}</ul>{actions.notice()}<NotifySwitch /></>
            })}
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct OnlineGamesProps {
    pub kind: Option<Kind>,
    /// Shown if there are none.
    pub children: Html,
}

/// The part of My games that the server keeps.
#[component]
pub fn OnlineGames(OnlineGamesProps { kind, children }: &OnlineGamesProps) -> Html {
    let (connection, actions) = (use_connection(), use_actions());
    let me = connection.me().map(|me| (me.id, me.games.len()));
    let past = use_query(
        me.map(|(player, _)| Request::PastGames { player, page: 0 }),
        (me, connection.deletions),
    );
    let mut rows = unfinished_rows(&connection, &actions, *kind);
    let mut footer = html! { if !rows.is_empty() { {actions.notice()}<NotifySwitch /> } };
    if let (Some(Ok(Answer::PastGames(past))), Some((id, _))) = (past.as_deref(), me) {
        let wanted = past
            .entries
            .iter()
            .filter(|game| kind.is_none_or(|kind| kind == game.pairing.terms.kind()));
        rows.extend(wanted.take(FINISHED_SHOWN).map(|game| past_game_row(game, id)));
        if past.entries.len() > FINISHED_SHOWN {
            footer = html! { <>{link(t!(all_online_games), "button", &Route::Player { id })}{footer}</> };
        }
    }
    if rows.is_empty() { children.clone() } else { list(t!(online_games), rows, footer) }
}
