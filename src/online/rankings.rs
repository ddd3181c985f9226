use protocol::{Answer, Kind, PAGE_LENGTH, Ranked, Ranking, Request, level};
use yew::prelude::*;

use super::hooks::{placeholder, use_query};
use super::people::person_link;
use super::words;
use crate::ui::{choice, pager, use_title};

#[component]
pub fn RankingsPage() -> Html {
    use_title("Rankings".into());
    let (chosen, page) = (use_state(|| Ranking::Rating(Kind::Reversi)), use_state(|| 0));
    let reply = use_query(Some(Request::Ranking { ranking: *chosen, page: *page }), ());
    let list = match reply.as_deref() {
        Some(Ok(Answer::Ranking(found))) if found.entries.is_empty() => html! {
            <p class="faint">{"Nobody is here yet. Register and play a rated game to be the first."}</p>
        },
        Some(Ok(Answer::Ranking(found))) => html! {
            <>{table(*chosen, &found.entries, *page * PAGE_LENGTH)}{pager(&page, found.more)}</>
        },
        other => placeholder(other.and_then(|reply| reply.as_ref().err())),
    };
    let ratings = Kind::ALL.map(|kind| (Ranking::Rating(kind), kind.name().to_owned()));
    let rankings = ratings.into_iter().chain([(Ranking::Points, "High scores".to_owned())]);
    let onchoose = Callback::from({
        let chosen = chosen.setter();
        move |ranking| {
            chosen.set(ranking);
            page.set(0);
        }
    });
    html! {
        <div class="sheet narrow">
            <h1>{"Rankings"}</h1>
            <div class="card stack">{choice("Show", rankings, &*chosen, onchoose)}{list}</div>
        </div>
    }
}

fn table(ranking: Ranking, entries: &[Ranked], above: u32) -> Html {
    let headings = match ranking {
        Ranking::Rating(_) => ["Rating", "Won–lost–drawn"],
        Ranking::Points => ["Points", "Level"],
    };
    let row = |(rank, Ranked { person, score, standing }): (u32, &Ranked)| {
        let cells = match standing {
            Some(standing) => [words::rating(standing), words::record(standing)],
            None => [score.to_string(), level(score.unsigned_abs()).to_string()],
        };
        html! { <tr><td>{rank}</td><td>{person_link(person)}</td> for cell in cells { <td>{cell}</td> }</tr> }
    };
    html! {
        <table>
            <thead><tr><th>{"Rank"}</th><th>{"Player"}</th> for heading in headings { <th>{heading}</th> }</tr></thead>
            <tbody>{for (above + 1..).zip(entries).map(row)}</tbody>
        </table>
    }
}
