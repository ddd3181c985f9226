use protocol::{Answer, PlayerId, Profile, Rated, Relation, Request, Standing, level};
use yew::prelude::*;

use super::connection::use_connection;
use super::hooks::{placeholder, use_actions, use_query};
use super::lobby::{Wanted, challenge_button};
use super::past_games::PastGames;
use super::people::relation_buttons;
use super::shop::Shop;
use super::words;

use crate::route::Route;
use crate::storage::use_store;
use crate::text::Worded;
use crate::ui::{button, fold, use_title};

#[derive(PartialEq, Properties)]
pub struct ProfileProps {
    pub id: PlayerId,
}

#[component]
pub fn ProfilePage(&ProfileProps { id }: &ProfileProps) -> Html {
    use_title(t!(profile).into());
    let (connection, actions) = (use_connection(), use_actions());
    let Wanted(terms) = *use_store::<Wanted>();
    let reply = use_query(Some(Request::Profile(id)), (actions.is_waiting(), connection.deletions));
    let (Some(Ok(Answer::Profile(profile))), Some(me)) = (reply.as_deref(), connection.me()) else {
        let refusal = reply.as_deref().and_then(|reply| reply.as_ref().err());
        return html! { <div class="page narrow"><h1>{t!(profile)}</h1>{placeholder(refusal)}</div> };
    };
    let Profile { person, points, muted, standings, ratings } = profile;
    let rated: Vec<_> = standings.iter().filter(|it| it.wins + it.losses + it.draws > 0).collect();
    let mute = muted.map(|muted| {
        let toggle = actions.on(Request::Mute { player: id, muted: !muted });
        button(if muted { t!(unmute) } else { t!(mute) }, "", toggle)
    });
    let buttons = match (id == me.id, person.guest) {
        (false, _) => {
            let is_offline = me.relation_to(id) == Some(Relation::Friend { online: false });
            html! { <>{challenge_button(&actions, me, id, terms, is_offline)}{relation_buttons(&actions, me, person)}{mute}</> }
        }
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
            if id != me.id { <p class="faint">{t!(challenge_terms, terms = words::terms(terms))}</p> }
            {actions.notice()}
            if !rated.is_empty() {
                <ul class="ratings" aria-label={t!(ratings)}>
                    {for rated.iter().map(|standing| rating_card(standing, ratings))}
                </ul>
                <p class="faint">{t!(ratings_help)}</p>
            }
            <PastGames player={id} />
            if id == me.id { {fold(t!(power_ups_for_battleship), html! { <Shop /> })} }
        </div>
    }
}

fn rating_card(standing: &Standing, ratings: &[Rated]) -> Html {
    let games = || ratings.iter().filter(|rated| rated.kind == standing.kind);
    let first = games().take(1).map(|rated| rated.before);
    let history: Vec<_> = first.chain(games().map(|rated| rated.after)).collect();
    html! {
        <li class="card">
            <h2>{standing.kind.words()}</h2>
            <b>{words::rating(standing)}</b>
            {graph(&history)}
            <small>{t!(standing_record, wins = standing.wins, losses = standing.losses, draws = standing.draws)}</small>
        </li>
    }
}

/// A rating from game to game, between its lowest and its highest.
fn graph(history: &[i32]) -> Html {
    let Some((low, high)) = history.iter().min().zip(history.iter().max()) else {
        return Html::default();
    };
    let points =
        history.iter().enumerate().map(|(game, rating)| format!("{game},{} ", high - rating));
    let area = format!("0 -1 {} {}", history.len() - 1, high - low + 2);
    let label = t!(rating_graph, games = history.len() - 1, low, high);
    html! {
        <div class="rating-graph" role="img" aria-label={label}>
            <svg viewBox={area} preserveAspectRatio="none"><polyline points={points.collect::<String>()} /></svg>
            <small>{*high}</small>
            <small>{*low}</small>
        </div>
    }
}
