use protocol::{AccountForm, Role, Turn};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser;
use crate::online::connection::{Connection, use_connection};
use crate::online::own_games::GamesButton;
use crate::route::Route;
use crate::text::Worded;
use crate::ui::{CLOSES, alerts, button, paragraph, sheet};

/// The account's corner of the page frame.
#[component]
pub fn Masthead() -> Html {
    let connection = use_connection();
    let content = match connection.me().filter(|me| me.role > Role::Guest) {
        None => html! { <a href={Route::LogIn.href()}>{t!(log_in)}</a> },
        Some(me) => html! {
            <>
                <a class="who" href={Route::Player { id: me.id }.href()}><bdi>{&me.name}</bdi></a>
                {log_out_button(&connection)}
            </>
        },
    };
    create_portal(
        html! { <div class="masthead-tools"><GamesButton />{content}</div> },
        browser::element("account"),
    )
}

/// It asks first if a game is at stake. One of days a move is not.
fn log_out_button(connection: &Connection) -> Html {
    let games = connection.unfinished();
    let costs = [
        (games.iter().any(|game| game.is_live_and_running()), t!(log_out_forfeits)),
        (games.iter().any(|game| game.own.turn == Turn::Nobodys), t!(log_out_calls_off)),
    ];
    let costs: Vec<_> = costs
        .into_iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, cost)| paragraph(cost, ""))
        .collect();
    let connection = connection.clone();
    let log_out = Some(Callback::from(move |()| {
        let connection = connection.clone();
        spawn_local(async move {
            if let Err(refusal) = connection.submit(&AccountForm::LogOut).await {
                alerts::show(&t!(still_logged_in, cause = refusal.words()));
            }
        });
    }));
    if costs.is_empty() {
        return button(t!(log_out), "", log_out);
    }
    let question = html! { <>{for costs}{button(t!(log_out_anyway), CLOSES, log_out)}</> };
    sheet(t!(log_out).into(), "", t!(log_out_question), question)
}
