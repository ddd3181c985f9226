//! Puzzles that the worker generates: the day's, and fresh ones.

use std::rc::Rc;

use js_sys::Date;
use laser::Difficulty::{self, Advanced, Beginner, Expert, Intermediate};
use laser::Level;
use worker::laser::Generate;
use yew::prelude::*;

use super::capitalised;
use super::place::Place;
use super::play::Play;
use super::progress::Progress;
use crate::browser;
use crate::jobs::{use_answer, use_job};
use crate::storage::Store;
use crate::ui::{button, choice};

/// From Sunday to Saturday.
const WEEK: [Difficulty; 7] =
    [Expert, Beginner, Intermediate, Intermediate, Advanced, Advanced, Expert];

/// The puzzle of the player's own calendar day, or else why it is missing, if it will not come.
#[hook]
fn use_daily() -> Result<Rc<Level>, Html> {
    let today = use_memo((), |()| Date::new_0());
    let (year, month, day) = (today.get_full_year(), today.get_month() + 1, today.get_date());
    let seed = (10_000 * year + 100 * month + day).into();
    let status = use_job(Some(Generate { difficulty: WEEK[today.get_day() as usize], seed }), 0);
    let name = format!("Daily puzzle {year}-{month:02}-{day:02}");
    let level = status.answer().and_then(|level| level.named(&name).ok());
    level.map(Rc::new).ok_or_else(|| status.notice())
}

#[derive(PartialEq, Properties)]
pub struct DailyProps {
    pub progress: Store<Progress>,
}

#[component]
pub fn Daily(DailyProps { progress }: &DailyProps) -> Html {
    match use_daily() {
        Ok(level) => {
            let next =
                html! { <a class="button primary" href={Place::Front.href()}>{"More puzzles"}</a> };
            html! { <Play {level} progress={progress.clone()} {next} /> }
        }
        Err(notice) => html! { <div class="sheet"><h1>{"Daily puzzle"}</h1>{notice}</div> },
    }
}

#[component]
pub fn DailyCard(DailyProps { progress }: &DailyProps) -> Html {
    let note = match use_daily() {
        Ok(level) if progress.solution(&level).is_some() => {
            "Solved. Come back tomorrow.".to_owned()
        }
        Ok(level) => format!("The same for everybody. Today: {}.", level.difficulty),
        Err(_) => "The same for everybody.".to_owned(),
    };
    html! {
        <section class="card">
            <h2>{"Daily puzzle"}</h2>
            <p class="faint">{note}</p>
            <a class="button" href={Place::Daily.href()}>{"Play today's puzzle"}</a>
        </section>
    }
}

#[component]
pub fn FreshCard() -> Html {
    let difficulty = use_state(Difficulty::default);
    let grades = Difficulty::ALL.map(|grade| (grade, capitalised(grade.name())));
    html! {
        <section class="card">
            <h2>{"Made to order"}</h2>
            {choice("Difficulty", grades, &difficulty, difficulty.setter().to_callback())}
            <FreshButton difficulty={*difficulty} />
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct FreshButtonProps {
    pub difficulty: Difficulty,
    #[prop_or_default]
    pub class: &'static str,
}

/// Leads to a new puzzle at an address that describes it, so that a reload finds it again.
#[component]
pub fn FreshButton(&FreshButtonProps { difficulty, class }: &FreshButtonProps) -> Html {
    let order = use_state(|| None);
    let open = Callback::from(|level: Level| {
        Place::Linked(level.named("Fresh puzzle").unwrap_or(level)).route().go();
    });
    let status = use_answer((*order).clone(), 0, open);
    let onpress = move |()| order.set(Some(Generate { difficulty, seed: browser::random() }));
    html! {
        <>
            {button("Fresh puzzle", class, (!status.is_thinking()).then(|| onpress.into()))}
            {status.notice()}
        </>
    }
}
