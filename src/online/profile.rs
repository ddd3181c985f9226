use protocol::{Answer, Fortune, PastGame, PlayerId, Profile, Request, Standing, level};
use yew::prelude::*;

use super::connection::use_connection;
use super::hooks::{placeholder, use_actions, use_query};
use super::people::{list, maybe_person_link, relation_buttons, row};
use super::shop::Shop;
use super::words;
use crate::browser;
use crate::route::Route;
use crate::text::{Element, Worded, rich};
use crate::ui::{button, pager, use_title};

#[derive(PartialEq, Properties)]
pub struct ProfileProps {
    pub id: PlayerId,
}

#[component]
pub fn ProfilePage(&ProfileProps { id }: &ProfileProps) -> Html {
    use_title(t!(profile).into());
    let (connection, actions) = (use_connection(), use_actions());
    let reply = use_query(Some(Request::Profile(id)), actions.is_waiting());
    let (Some(Ok(Answer::Profile(profile))), Some(me)) = (reply.as_deref(), connection.me()) else {
        let refusal = reply.as_deref().and_then(|reply| reply.as_ref().err());
        return html! { <div class="page narrow"><h1>{t!(profile)}</h1>{placeholder(refusal)}</div> };
    };
    let Profile { person, points, muted, standings } = profile;
    let mute = muted.map(|muted| {
        let toggle = actions.on(Request::Mute { player: id, muted: !muted });
        button(if muted { t!(unmute) } else { t!(mute) }, "", toggle)
    });
    let buttons = match (id == me.id, person.guest) {
        (false, _) => html! { <>{relation_buttons(&actions, me, person)}{mute}</> },
        (true, true) => {
            html! { <a class="button primary" href={Route::Register.href()}>{t!(register_to_keep)}</a> }
        }
        (true, false) => {
            html! { <a class="button" href={Route::Account.href()}>{t!(account_settings)}</a> }
        }
    };
    html! {
        <div class="page narrow">
            <header class="heading">
                <div>
                    <h1><bdi>{&person.name}</bdi></h1>
                    <p class="faint">
                        if person.guest { {t!(guest)}{" · "} }
                        {t!(profile_level, level = level(*points), points)}
                    </p>
                </div>
                <div class="buttons">{buttons}</div>
            </header>
            {actions.notice()}
            if !standings.is_empty() { {results(standings)} }
            <PastGames {id} />
            if id == me.id { <Shop /> }
        </div>
    }
}

fn results(standings: &[Standing]) -> Html {
    html! {
        <section class="card stack" aria-label={t!(results)}>
            <table>
                <thead><tr><th>{t!(game)}</th><th>{t!(rating)}</th><th>{t!(won_lost_drawn)}</th></tr></thead>
                <tbody>
                    for standing in standings {
                        <tr>
                            <td>{standing.kind.words()}</td>
                            <td>{words::rating(standing)}</td>
                            <td>{words::record(standing)}</td>
                        </tr>
                    }
                </tbody>
            </table>
            <p class="faint">{t!(ratings_help)}</p>
        </section>
    }
}

#[component]
fn PastGames(&ProfileProps { id }: &ProfileProps) -> Html {
    let page = use_state(|| 0);
    let reply = use_query(Some(Request::PastGames { player: id, page: *page }), ());
    let Some(Ok(Answer::PastGames(found))) = reply.as_deref() else {
        return placeholder(reply.as_deref().and_then(|reply| reply.as_ref().err()));
    };
    let past = |PastGame { pairing, began, fortune, rating_change }: &PastGame| {
        let player = Element(0);
        let result = match fortune {
            Fortune::Win => t!(past_win, player),
            Fortune::Loss => t!(past_loss, player),
            Fortune::Draw => t!(past_draw, player),
        };
        let change = rating_change.map(|change| format!(" ({})", words::signed(change)));
        row(
            html! { <>{rich(&result, &[maybe_person_link(words::opponent(pairing, id))])}{change}</> },
            &format!("{} · {}", words::terms(pairing.terms), browser::date(*began)),
            html! { <a class="button" href={Route::Game { id: pairing.id }.href()}>{t!(replay)}</a> },
        )
    };
    html! {
        <>
            {list(t!(past_games), found.entries.iter().map(past).collect(), t!(results_empty))}
            {pager(&page, found.more)}
        </>
    }
}
