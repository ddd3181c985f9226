use std::rc::Rc;

use laser::{Difficulty, Kind, Level};
use yew::prelude::*;

use super::editor::LevelDrafts;
use super::levels::{LevelList, Listed};
use super::place::Place;
use super::progress::Progress;
use super::puzzles::{DailyCard, FreshCard};
use super::served::use_served;
use super::words::title;
use super::{art, legend};
use crate::storage::{Store, use_store};
use crate::text::Worded;
use crate::ui::{controls, fold, link, use_title};

#[derive(PartialEq, Properties)]
pub struct FrontProps {
    pub progress: Store<Progress>,
}

#[component]
pub fn Front(FrontProps { progress }: &FrontProps) -> Html {
    use_title(t!(laser_maze).into());
    let linked =
        |level: Level| Listed { level: Rc::new(level.clone()), place: Place::Linked(level) };
    let own: Vec<_> = use_store::<LevelDrafts>().levels().map(linked).collect();
    let published = use_served().map(|served| served.levels.published.clone()).unwrap_or_default();
    let published: Vec<_> = published.into_iter().map(|it| linked(it.level)).collect();
    let unsolved = || laser::built_in().iter().find(|level| progress.solution(level).is_none());
    let next = progress.unfinished().or_else(unsolved);
    html! {
        <div class="page maze-front">
            <header>
                {art::logo()}
                <h1>{t!(laser_maze)}</h1>
                <p>{t!(laser_introduction)}</p>
                {controls("", [
                    next.map(|level| link(&t!(laser_play_level, level = title(level)), "button primary", &Place::of(level).route())).unwrap_or_default(),
                    link(t!(learn), "button", &Place::BuiltIn(0).route()),
                ])}
            </header>
            <div class="maze-offers">
                <DailyCard progress={progress.clone()} />
                <FreshCard />
                <section class="card">
                    <h2>{t!(your_own)}</h2>
                    <p class="faint">{t!(laser_editor_offer)}</p>
                    <a class="button" href={Place::Editor.href()}>{t!(open_the_editor)}</a>
                </section>
            </div>
            <section class="card stack"><h2>{t!(the_pieces)}</h2>{legend::legend(Kind::ALL)}</section>
            {fold(t!(how_to_play), legend::rules())}
            for difficulty in Difficulty::ALL {
                <LevelList
                    heading={difficulty.words()}
                    levels={graded(difficulty)}
                    progress={progress.clone()}
                />
            }
            if !published.is_empty() {
                <LevelList heading={t!(from_this_server)} levels={published} progress={progress.clone()} />
            }
            if !own.is_empty() {
                <LevelList heading={t!(made_by_you)} levels={own} progress={progress.clone()} />
            }
        </div>
    }
}

fn graded(difficulty: Difficulty) -> Vec<Listed> {
    (laser::built_in().iter().enumerate())
        .filter(|(_, level)| level.difficulty == difficulty.name())
        .map(|(index, level)| Listed {
            level: Rc::new(level.clone()),
            place: Place::BuiltIn(index),
        })
        .collect()
}
