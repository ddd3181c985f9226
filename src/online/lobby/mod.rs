//! The lobby: who is here, which games are open, and the chat.

mod lists;
mod start;

use protocol::{Me, Name, Place, Request, Role, Room, level};
use yew::prelude::*;

use start::{Start, Wanted};

use super::chat::Chat;
use super::connection::use_connection;
use super::hooks::{placeholder, use_actions, use_look};
use crate::route::Route;
use crate::storage::use_store;
use crate::ui::{TextField, on_submit, use_title};

#[component]
pub fn LobbyPage() -> Html {
    use_title("Lobby".into());
    let (connection, actions) = (use_connection(), use_actions());
    let refusal = use_look(Place::Lobby);
    let wanted = use_store::<Wanted>();
    let Some((me, lobby)) = connection.me().zip(connection.lobby.as_deref()) else {
        return html! { <div class="sheet"><h1>{"Lobby"}</h1>{placeholder(refusal.as_ref())}</div> };
    };
    let lists = lists::Lists { me, lobby, actions: &actions, terms: wanted.0 };
    html! {
        <div class="sheet">
            <header class="heading">
                <div>
                    <h1>{"Lobby"}</h1>
                    <p class="faint"><bdi>{&me.name}</bdi>{format!(" · level {} · {} points", level(me.points), me.points)}</p>
                </div>
                <div class="buttons">
                    <a class="button" href={Route::Player { id: me.id }.href()}>{"Your profile"}</a>
                    <a class="button" href={Route::Rankings.href()}>{"Rankings"}</a>
                </div>
            </header>
            <div class="toasts">{actions.notice()}</div>
            <div class="halves">
                <div class="stack">
                    {lists.own_games()}
                    <Start terms={wanted.0} onchange={wanted.callback(Wanted)} />
                    {lists.open_games()}
                    {lists.running_games()}
                </div>
                <div class="stack">
                    if me.role == Role::Guest { <GuestName me={me.clone()} /> }
                    {lists.contacts()}
                    {lists.online()}
                    <Chat room={Room::Lobby} />
                </div>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct GuestNameProps {
    me: Me,
}

#[component]
fn GuestName(GuestNameProps { me }: &GuestNameProps) -> Html {
    let actions = use_actions();
    let (typed, invalid) = (use_state(|| me.name.clone()), use_state(|| None));
    let onsubmit = on_submit({
        let (typed, invalid, actions) = (typed.clone(), invalid.setter(), actions.clone());
        move || {
            let name = typed.parse::<Name>();
            invalid.set(name.as_ref().err().map(ToString::to_string));
            name.into_iter().for_each(|name| actions.send(Request::Rename(name), Callback::noop()));
        }
    });
    html! {
        <form class="card stack" {onsubmit}>
            <div class="field-row">
                <TextField label="Your name" value={(*typed).clone()} oninput={typed.setter().to_callback()} />
                <button type="submit">{"Rename"}</button>
            </div>
            if let Some(why) = Option::clone(&invalid).or(actions.refusal()) { <p class="error" role="alert">{why}</p> }
            <p class="faint">
                {"You are a guest. "}<a href={Route::Register.href()}>{"Register"}</a>
                {" to keep your games and enter the rankings."}
            </p>
        </form>
    }
}
