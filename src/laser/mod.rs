//! The laser maze: its front page, the play view and the editor.

mod art;
mod board;
mod editor;
mod front;
mod legend;
mod levels;
pub(crate) mod place;
mod play;
mod progress;
mod puzzles;
mod selection;
mod served;
mod share;
mod words;

use std::rc::Rc;

use laser::{BadLink, Level};
use yew::prelude::*;

pub use editor::LevelDrafts;
pub use progress::Progress;
pub use served::ServedLevels;

use crate::library::use_persistence;
use crate::storage::{Store, use_store};
use crate::ui::{link, message_page};
use editor::{Editor, EditorLink};
use front::Front;
use place::Place;
use play::Play;
use puzzles::{Daily, FreshButton};

#[derive(PartialEq, Properties)]
pub struct LaserPageProps {
    /// What follows `#/laser/` in the address.
    #[prop_or_default]
    pub place: AttrValue,
}

#[component]
pub fn LaserPage(LaserPageProps { place }: &LaserPageProps) -> Html {
    let progress = use_store::<Progress>();
    use_persistence(progress.has_solutions());
    match Place::parse(place) {
        Ok(Place::Front) => html! { <Front {progress} /> },
        Ok(Place::Editor) => html! { <Editor /> },
        Ok(Place::Daily) => html! { <Daily {progress} /> },
        Ok(Place::BuiltIn(index)) => built_in(index, progress),
        Ok(Place::Linked(level)) => linked(Rc::new(level), progress),
        Err(BadLink) => lost(),
    }
}

fn built_in(index: usize, progress: Store<Progress>) -> Html {
    let (earlier, later) = laser::built_in().split_at(index);
    let [level, later @ ..] = later else { return lost() };
    let next = html! {
        if later.is_empty() {
            <FreshButton difficulty={laser::Difficulty::Expert} class="primary" />
        } else {
            <a class="button primary" href={Place::BuiltIn(index + 1).href()}>{t!(next_level)}</a>
        }
    };
    html! {
        <Play key={index} level={Rc::new(level.clone())} number={index + 1} {progress} {next}>
            {legend::lesson(level, earlier)}
        </Play>
    }
}

fn linked(level: Rc<Level>, progress: Store<Progress>) -> Html {
    let difficulty: laser::Difficulty = level.difficulty.parse().unwrap_or_default();
    let next = html! { <FreshButton {difficulty} class="primary" /> };
    html! {
        <Play key={level.id()} level={level.clone()} {progress} {next}><EditorLink level={&level} /></Play>
    }
}

fn lost() -> Html {
    let way_on = link(t!(all_levels), "button primary", &Place::Front.route());
    message_page(t!(no_such_level), t!(laser_bad_link), way_on)
}
