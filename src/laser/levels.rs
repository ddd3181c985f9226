use std::rc::Rc;

use laser::Level;
use yew::prelude::*;

use super::place::Place;
use super::progress::Progress;
use super::{capitalised, title};
use crate::kept::Kept;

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
    pub progress: Kept<Progress>,
}

#[component]
pub fn LevelList(LevelListProps { heading, levels, progress }: &LevelListProps) -> Html {
    let is_solved = |listed: &Listed| progress.solution(&listed.level).is_some();
    let solved = levels.iter().filter(|listed| is_solved(listed)).count();
    html! {
        <section class="maze-levels">
            <h2>{heading}<small>{format!(" {solved} of {} solved", levels.len())}</small></h2>
            <ul>{for levels.iter().map(|listed| entry(listed, is_solved(listed)))}</ul>
        </section>
    }
}

fn entry(Listed { level, place }: &Listed, solved: bool) -> Html {
    let number = if let Place::BuiltIn(index) = place { Some(index + 1) } else { None };
    html! {
        <li>
            <a href={place.href()} class={classes!(solved.then_some("solved"))}>
                <i aria-hidden="true">if solved { {"✓"} } else if let Some(number) = number { {number} }</i>
                <b>{title(level)}</b>
                <small>
                    {capitalised(&level.difficulty)}
                    <span class="visually-hidden">{if solved { ", solved" } else { ", not solved" }}</span>
                </small>
            </a>
        </li>
    }
}
