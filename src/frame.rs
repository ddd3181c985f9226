use protocol::Kind;
use yew::prelude::*;

use crate::route::Route;
use crate::storage::use_store;
use crate::ui::Icon;
use crate::ui::sound::SoundSettings;
use crate::{browser, games};

#[derive(PartialEq, Properties)]
pub struct FrameProps {
    pub route: Route,
}

/// The masthead that every page has.
#[component]
pub fn Frame(FrameProps { route }: &FrameProps) -> Html {
    let here = match route.clone().page() {
        Route::ReversiArchive => Route::MyGames.href(),
        other => other.href(),
    };
    let tables = Kind::ALL.map(|kind| (Route::Table { kind }, kind.name(), games::icon(kind)));
    let others = [(Route::Laser, "Laser", Icon::LASER), (Route::Lobby, "Online", Icon::ONLINE)];
    let link = |(section, name, icon): (Route, &'static str, Icon)| {
        let current = here.starts_with(&section.href()).then_some("page");
        html! { <a href={section.href()} aria-current={current}>{icon.view()}<span>{name}</span></a> }
    };
    let masthead = html! {
        <>
            <a class="brand" href={Route::Home.href()}>
                <img src={browser::asset("icon.svg")} alt="" />{"Parlour"}
            </a>
            <nav aria-label="Games">{for tables.into_iter().chain(others).map(link)}</nav>
            <div class="masthead-tools">{link((Route::MyGames, "My games", Icon::MY_GAMES))}<MuteButton /></div>
        </>
    };
    create_portal(masthead, browser::element("frame"))
}

#[component]
fn MuteButton() -> Html {
    let settings = use_store::<SoundSettings>();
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
