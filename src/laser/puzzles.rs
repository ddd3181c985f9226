//! Puzzles that the worker generates: the day's, and fresh ones.

use std::rc::Rc;

use gloo_timers::callback::Interval;
use laser::Difficulty::{self, Advanced, Beginner, Expert, Intermediate};
use laser::Level;
use worker::laser::Generate;
use yew::prelude::*;

use super::place::Place;
use super::play::Play;
use super::progress::Progress;
use crate::browser::{self, Day};
use crate::jobs::{use_answer, use_job};
use crate::storage::Store;
use crate::text::Worded;
use crate::ui::{button, choice, notice};

/// From Sunday to Saturday.
const WEEK: [Difficulty; 7] =
    [Expert, Beginner, Intermediate, Intermediate, Advanced, Advanced, Expert];

/// It asks the clock again and again, since no timer runs while a device sleeps.
#[hook]
fn use_today() -> Day {
    let today = use_state_eq(Day::today);
    use_effect_with(today.setter(), |today| {
        let today = today.clone();
        let ticks = Interval::new(1000, move || today.set(Day::today()));
        || drop(ticks)
    });
    *today
}

/// The day's puzzle, named by its date, or else why it is missing, if it will not come.
#[hook]
fn use_daily(day: Day) -> Result<Rc<Level>, Html> {
    let status =
        use_job(Some(Generate { difficulty: WEEK[day.weekday], seed: day.number.into() }), 0);
    let level = status.answer().and_then(|level| level.named(&day.name()).ok());
    level.map(Rc::new).ok_or_else(|| status.notice())
}

#[derive(PartialEq, Properties)]
pub struct DailyProps {
    pub progress: Store<Progress>,
}

#[component]
pub fn Daily(DailyProps { progress }: &DailyProps) -> Html {
    let today = use_today();
    let shown = use_state_eq(|| today);
    let daily = use_daily(*shown);
    // Midnight takes no puzzle away from somebody who is in the middle of it.
    let is_begun = daily
        .as_ref()
        .is_ok_and(|level| progress.solution(level).is_none() && progress.attempt(level).ply() > 0);
    let ontoday = shown.setter().to_callback().reform(move |()| today);
    use_effect_with(today, {
        let ontoday = ontoday.clone();
        move |_| {
            if !is_begun {
                ontoday.emit(());
            }
        }
    });
    let notice = html! {
        if *shown != today { {notice(t!(laser_new_day), t!(play_todays_puzzle), ontoday)} }
    };
    match daily {
        Ok(level) => {
            let next = html! { <a class="button primary" href={Place::Front.href()}>{t!(more_puzzles)}</a> };
            html! { <Play key={level.id()} level={level.clone()} progress={progress.clone()} {next} {notice} /> }
        }
        Err(notice) => html! { <div class="page"><h1>{t!(daily_puzzle)}</h1>{notice}</div> },
    }
}

#[component]
pub fn DailyCard(DailyProps { progress }: &DailyProps) -> Html {
    let today = use_today();
    let note = match use_daily(today) {
        Ok(level) if progress.solution(&level).is_some() => {
            t!(solved_come_back_tomorrow).to_owned()
        }
        Ok(level) => t!(laser_daily_note, difficulty = super::words::difficulty(&level.difficulty)),
        Err(_) => t!(the_same_for_everybody).to_owned(),
    };
    html! {
        <section class="card">
            <h2>{t!(daily_puzzle)}</h2>
            <p class="faint">{note}</p>
            <a class="button" href={Place::Daily.href()}>{t!(play_todays_puzzle)}</a>
        </section>
    }
}

#[component]
pub fn FreshCard() -> Html {
    let difficulty = use_state(Difficulty::default);
    let grades = Difficulty::ALL.map(|grade| (grade, grade.words()));
    html! {
        <section class="card">
            <h2>{t!(made_to_order)}</h2>
            {choice(t!(difficulty), grades, &difficulty, difficulty.setter().to_callback())}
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
    let open = Callback::from(|level| Place::Linked(level).route().go());
    let status = use_answer((*order).clone(), 0, open);
    let onpress = move |()| order.set(Some(Generate { difficulty, seed: browser::random() }));
    html! {
        <>
            {button(t!(fresh_puzzle), class, (!status.is_thinking()).then(|| onpress.into()))}
            {status.notice()}
        </>
    }
}
