use std::rc::Rc;

use laser::Level;
use yew::prelude::*;

use super::place::Place;
use super::progress::Progress;
use super::served::use_served;
use super::words::{difficulty, title};
use crate::storage::Store;

/// One level in a list.
#[derive(Clone, PartialEq)]
pub struct Listed {
    pub level: Rc<Level>,
    pub place: Place,
}

#[derive(PartialEq, Properties)]
pub struct LevelListProps {
    pub heading: AttrValue,
    pub levels: Vec<Listed>,
    pub progress: Store<Progress>,
}

#[component]
pub fn LevelList(LevelListProps { heading, levels, progress }: &LevelListProps) -> Html {
    let served = use_served();
    let tally = |listed: &Listed| served.as_ref()?.levels.tally(&listed.level.id());
    let is_solved = |listed: &Listed| {
        progress.solution(&listed.level).is_some()
            || tally(listed).is_some_and(|tally| tally.solved)
    };
    let solvers = |listed: &Listed| tally(listed).map_or(0, |tally| tally.solvers as usize);
    let solved = levels.iter().filter(|listed| is_solved(listed)).count();
    html! {
        <section class="maze-levels">
            <h2>{heading}<small>{" "}{t!(laser_solved_of, solved, count = levels.len())}</small></h2>
            <ul>{for levels.iter().map(|listed| entry(listed, is_solved(listed), solvers(listed)))}</ul>
        </section>
    }
}

fn entry(Listed { level, place }: &Listed, solved: bool, solvers: usize) -> Html {
    let number = if let Place::BuiltIn(index) = place { Some(index + 1) } else { None };
    html! {
        <li>
            <a href={place.href()} class={classes!(solved.then_some("solved"))}>
                <i aria-hidden="true">if solved { {"✓"} } else if let Some(number) = number { {number} }</i>
                <b>{title(level)}</b>
                <small>
                    {difficulty(&level.difficulty)}
                    if solvers > 0 { {" · "}{t!(laser_solvers, solvers)} }
                    <span class="visually-hidden">{", "}{t!(laser_is_solved, solved)}</span>
                </small>
            </a>
        </li>
    }
}
