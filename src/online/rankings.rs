use protocol::{Answer, Kind, PAGE_LENGTH, Ranked, Ranking, Request, level};
use yew::prelude::*;

use super::hooks::{placeholder, use_list};
use super::people::person_link;
use super::words;
use crate::text::Worded;
use crate::ui::{choice, pager, use_title};

#[component]
pub fn RankingsPage() -> Html {
    use_title(t!(rankings).into());
    let (chosen, page) = (use_state(|| Ranking::Rating(Kind::Reversi)), use_state(|| 0));
    let reply = use_list(Request::Ranking { ranking: *chosen, page: *page });
    let list = match reply.as_deref() {
        Some(Ok(Answer::Ranking(found))) if found.entries.is_empty() => html! {
            <p class="faint">{t!(rankings_empty)}</p>
        },
        Some(Ok(Answer::Ranking(found))) => html! {
            <>{table(*chosen, &found.entries, *page * PAGE_LENGTH)}{pager(&page, found.more)}</>
        },
        other => placeholder(other.and_then(|reply| reply.as_ref().err())),
    };
    let ratings = Kind::ALL.map(|kind| (Ranking::Rating(kind), kind.words()));
    let rankings = ratings.into_iter().chain([(Ranking::Points, t!(high_scores).to_owned())]);
    let onchoose = Callback::from({
        let chosen = chosen.setter();
        move |ranking| {
            chosen.set(ranking);
            page.set(0);
        }
    });
    html! {
        <div class="page narrow">
            <h1>{t!(rankings)}</h1>
            <div class="card stack">{choice(t!(show), rankings, &*chosen, onchoose)}{list}</div>
        </div>
    }
}

fn table(ranking: Ranking, entries: &[Ranked], above: u32) -> Html {
    let headings = match ranking {
        Ranking::Rating(_) => [t!(rating), t!(won_lost_drawn)],
        Ranking::Points => [t!(points), t!(level)],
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
            <thead><tr><th>{t!(rank)}</th><th>{t!(player)}</th> for heading in headings { <th>{heading}</th> }</tr></thead>
            <tbody>{for (above + 1..).zip(entries).map(row)}</tbody>
        </table>
    }
}
