use yew::prelude::*;

use crate::games::by_kind;
use crate::library;
use crate::route::Route;
use crate::storage;
use crate::table::{FiledGame, Scene, SceneProps, Visible};
use crate::ui::{GamePage, MoveList, Replay, ScorePanel, StatusLine, use_async, use_title};

/// How many events a game has, and what draws it after so many of them, or for None after all.
struct Steps(usize, Box<dyn Fn(Option<usize>) -> Scene>);

by_kind! {
    fn steps<G>(text: String) -> Option<Steps> {
        let SceneProps { visible, names, .. } = storage::decode::<FiledGame<G>>(&text).ok()?.scene_props();
        let length = visible.ply();
        let scene = move |ply: Option<usize>| {
            let visible = ply.into_iter().fold(visible.clone(), Visible::rewound);
            G::scene(&SceneProps::watching(visible, names.clone()))
        };
        Some(Steps(length, Box::new(scene)))
    }
}

#[derive(PartialEq, Properties)]
pub struct ReplayPageProps {
    /// Its key in the library.
    pub game: String,
}

/// Steps through a game of the library, and leaves its table alone.
#[component]
pub fn ReplayPage(ReplayPageProps { game }: &ReplayPageProps) -> Html {
    let key = game.clone();
    let found = use_async(key.clone(), move || async move {
        let record = library::get(&key).await.ok()??;
        Some((record.kind, steps(record.kind, record.game)?))
    });
    let rewound = use_state(|| None);
    let back = html! { <a class="button" href={Route::MyGames.href()}>{"Back to My games"}</a> };
    let (kind, Steps(length, scene)) = match found.as_deref() {
        None => return Html::default(),
        Some(None) => return html! { <Missing>{back}</Missing> },
        Some(Some(found)) => found,
    };
    let Scene { board, scores, between, status, headline, spoken, remark, moves, ply, .. } =
        scene(*rewound);
    let scores = html! { <ScorePanel {scores} {status}>{between}</ScorePanel> };
    let onchange = rewound.setter().to_callback();
    let (length, onpick) = (*length, ply.map(|_| onchange.reform(Some)));
    html! {
        <GamePage title={format!("{} replay", kind.name())} class={kind.into_str()} {scores} {board}>
            <StatusLine {headline} {spoken} remark={remark.unwrap_or_default()} />
            <Replay {length} ply={rewound.filter(|&ply| ply < length)} {onchange} />
            <MoveList ply={ply.unwrap_or(moves.len())} {moves} {onpick} />
            {back}
        </GamePage>
    }
}

#[derive(PartialEq, Properties)]
struct MissingProps {
    children: Html,
}

#[component]
fn Missing(MissingProps { children }: &MissingProps) -> Html {
    use_title("No such game".into());
    html! {
        <div class="sheet">
            <h1>{"No such game"}</h1>
            <p>{"This game is not in this browser, or has been played on since."}</p>
            {children.clone()}
        </div>
    }
}
