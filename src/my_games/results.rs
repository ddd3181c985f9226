use std::pin::Pin;

use game::Seat;
use protocol::Kind;
use yew::prelude::*;

use crate::games::by_kind;
use crate::storage;
use crate::table::{Group, Table, Tally, count_groups};
use crate::text::Worded;
use crate::ui::use_async;

/// The results against one opponent.
struct Line {
    opponent: String,
    /// Those that count, and those that are counted apart.
    tallies: [Tally; 2],
}

by_kind! {
    fn lines<G>() -> Pin<Box<dyn Future<Output = Vec<Line>>>> {
        Box::pin(async {
            let groups = count_groups::<G>(0).await.unwrap_or_default();
            let line = |(wanted, by_link): (Option<G::Level>, bool)| {
                let mut tallies = [Tally::default(); 2];
                for &(Group { apart, outcome, .. }, games) in groups.iter().filter(|it| (it.0.level, it.0.by_link) == (wanted, by_link)) {
                    tallies[usize::from(apart)].add(outcome, games);
                }
                let people = || if by_link { t!(results_by_link).into() } else { t!(results_two_players, side = G::sides()[Seat::First]) };
                Line { opponent: wanted.map_or_else(people, |level| level.words()), tallies }
            };
            let table = storage::peek::<Table<G>>().filter(|_| G::HAS_TALLY);
            let balance = table.map(|table| Line {
                opponent: t!(results_earlier_games).into(),
                tallies: [table.tally_start.balance, Tally::default()],
            });
            let computers = G::levels().into_iter().map(|level| (Some(level), false));
            computers.chain([(None, false), (None, true)]).map(line).chain(balance).collect()
        })
    }
}

#[derive(PartialEq, Properties)]
pub struct ResultsProps {
    /// None for every game.
    pub kind: Option<Kind>,
    pub open: bool,
    /// Changes whenever the library has.
    pub revision: (Option<u32>, u32),
}

/// They are counted only while they are shown, since that takes time with very many games.
#[component]
pub fn Results(&ResultsProps { kind, open, revision }: &ResultsProps) -> Html {
    let is_open = use_state(|| open);
    let wanted = *is_open;
    let counted = use_async((kind, revision, wanted), move || async move {
        let mut counted = Vec::new();
        for each in Kind::ALL.into_iter().filter(|&each| wanted && kind.is_none_or(|it| it == each))
        {
            let mut lines = lines(each).await;
            lines.retain(|line| line.tallies != [Tally::default(); 2]);
            counted.extend((!lines.is_empty()).then_some((each, lines)));
        }
        wanted.then_some(counted)
    });
    let ontoggle = move |event: Event| {
        is_open.set(event.target_unchecked_into::<web_sys::Element>().has_attribute("open"))
    };
    html! {
        <details class="fold results" {open} {ontoggle}>
            <summary>{t!(results)}</summary>
            <div>
                {match counted.as_deref().and_then(Option::as_deref) {
                    None => html! { <p class="faint">{t!(counting)}</p> },
                    Some([]) => html! { <p class="faint">{t!(results_empty)}</p> },
                    Some(counted) => html! {
                        <>
                            for (kind, lines) in counted { {table(*kind, lines)} }
                            <p class="faint">{t!(results_apart_help)}</p>
                        </>
                    },
                }}
            </div>
        </details>
    }
}

fn table(kind: Kind, lines: &[Line]) -> Html {
    let counts = |Tally { wins, draws }| {
        [wins[Seat::First], draws, wins[Seat::Second]].map(|it| it.to_string())
    };
    html! {
        <table aria-label={t!(results_by_level, game = kind.words())}>
            <tr>for title in [&kind.words(), t!(won), t!(drawn), t!(lost), t!(apart)] { <th scope="col">{title}</th> }</tr>
            for Line { opponent, tallies: [counted, apart] } in lines {
                <tr>
                    <th scope="row">{opponent}</th>
                    for count in counts(*counted) { <td>{count}</td> }
                    <td>if *apart != Tally::default() { {counts(*apart).join("–")} }</td>
                </tr>
            }
        </table>
    }
}
