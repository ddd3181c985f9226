use yew::prelude::*;

use crate::browser;
use crate::kept::use_kept;
use crate::route::Route;
use crate::ui::Icon;
use crate::ui::sound::SoundSettings;

const SECTIONS: &[(Route, &str, Icon)] = &[
    (Route::Reversi, "Reversi", Icon::REVERSI),
    (Route::Backgammon, "Backgammon", Icon::BACKGAMMON),
    (Route::Battleship, "Battleship", Icon::BATTLESHIP),
    (Route::TicTacToe, "Tic-tac-toe", Icon::TICTACTOE),
    (Route::Laser, "Laser", Icon::LASER),
    (Route::Lobby, "Online", Icon::ONLINE),
];

#[derive(PartialEq, Properties)]
pub struct FrameProps {
    pub route: Route,
}

/// The masthead that every page has.
#[component]
pub fn Frame(FrameProps { route }: &FrameProps) -> Html {
    let here = if *route == Route::Home { Route::Reversi } else { route.clone() }.href();
    let link = |(section, name, icon): &(Route, &str, Icon)| {
        let current = here.starts_with(&section.href()).then_some("page");
        html! { <a href={section.href()} aria-current={current}>{icon.view()}{*name}</a> }
    };
    let masthead = html! {
        <>
            <a class="brand" href={Route::Home.href()}>
                <img src={browser::asset("icon.svg")} alt="" />{"Parlour"}
            </a>
            <nav aria-label="Games">{for SECTIONS.iter().map(link)}</nav>
            <div class="masthead-tools"><MuteButton /></div>
        </>
    };
    create_portal(masthead, browser::element("frame"))
}

#[component]
fn MuteButton() -> Html {
    let settings = use_kept::<SoundSettings>();
    let muted = settings.muted;
    html! {
        <button
            type="button"
            aria-label="Mute sounds"
            title="Mute sounds"
            aria-pressed={muted.to_string()}
            onclick={settings.callback(move |_| SoundSettings { muted: !muted })}
        >
            {if muted { Icon::MUTED } else { Icon::SOUND }.view()}
        </button>
    }
}
