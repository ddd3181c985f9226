use std::rc::Rc;

use laser::{Difficulty, Kind, Level};
use yew::prelude::*;

use super::editor::LevelDrafts;
use super::levels::{LevelList, Listed};
use super::place::Place;
use super::progress::Progress;
use super::puzzles::{DailyCard, FreshCard};
use super::served::use_served;
use super::{art, capitalised, legend, title};
use crate::storage::{Store, use_store};
use crate::ui::{fold, use_title};

#[derive(PartialEq, Properties)]
pub struct FrontProps {
    pub progress: Store<Progress>,
}

#[component]
pub fn Front(FrontProps { progress }: &FrontProps) -> Html {
    use_title("Laser maze".into());
    let linked =
        |level: Level| Listed { level: Rc::new(level.clone()), place: Place::Linked(level) };
    let own: Vec<_> = use_store::<LevelDrafts>().levels().map(linked).collect();
    let published = use_served().map(|served| served.levels.published.clone()).unwrap_or_default();
    let published: Vec<_> = published.into_iter().map(|it| linked(it.level)).collect();
    let unsolved = || laser::built_in().iter().find(|level| progress.solution(level).is_none());
    html! {
        <div class="sheet maze-front">
            <header>
                {art::logo()}
                <h1>{"Laser maze"}</h1>
                <p>{"Place and turn mirrors until the beam touches every piece and lights its \
                    targets. Each of these puzzles has exactly one solution."}</p>
                if let Some(level) = progress.unfinished().or_else(unsolved) {
                    <a class="button primary" href={Place::of(level).href()}>{format!("Play “{}”", title(level))}</a>
                }
            </header>
            <div class="maze-offers">
                <DailyCard progress={progress.clone()} />
                <FreshCard />
                <section class="card">
                    <h2>{"Your own"}</h2>
                    <p class="faint">{"Build a level, and share it as a link."}</p>
                    <a class="button" href={Place::Editor.href()}>{"Open the editor"}</a>
                </section>
            </div>
            <section class="card stack"><h2>{"The pieces"}</h2>{legend::legend(Kind::ALL)}</section>
            {fold("How to play", legend::rules())}
            for difficulty in Difficulty::ALL {
                <LevelList
                    heading={capitalised(difficulty.name())}
                    levels={graded(difficulty)}
                    progress={progress.clone()}
                />
            }
            if !published.is_empty() {
                <LevelList heading="From this server" levels={published} progress={progress.clone()} />
            }
            if !own.is_empty() {
                <LevelList heading="Made by you" levels={own} progress={progress.clone()} />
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
