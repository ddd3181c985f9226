use yew::prelude::*;

use crate::games::by_kind;
use crate::library;
use crate::route::Route;
use crate::storage;
use crate::table::{FiledGame, Scene, SceneProps, Visible};
use crate::text::Worded;
use crate::ui::{
    GamePage, MoveList, Replay, ScorePanel, StatusLine, controls, link, message_page, use_async,
};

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
    let back = html! { <a class="button" href={Route::MyGames.href()}>{t!(back_to_my_games)}</a> };
    let (kind, Steps(length, scene)) = match found.as_deref() {
        None => return Html::default(),
        Some(None) => return message_page(t!(no_such_game), t!(game_not_here), back),
        Some(Some(found)) => found,
    };
    let Scene { board, scores, between, status, headline, spoken, remark, moves, ply, .. } =
        scene(*rewound);
    let scores = html! { <ScorePanel {scores} {status}>{between}</ScorePanel> };
    let onchange = rewound.setter().to_callback();
    let (length, onpick) = (*length, ply.map(|_| onchange.reform(Some)));
    let actions = html! {
        <>
            {StatusLine { spoken, ..StatusLine::new(headline, remark.unwrap_or_default()) }.view()}
            <Replay {length} ply={rewound.filter(|&ply| ply < length)} {onchange} />
            {controls("", [back, link(t!(to_the_game), "button", &Route::Table { kind: *kind })])}
        </>
    };
    let title = t!(replay_title, game = kind.words());
    html! {
        <GamePage {title} class={kind.into_str()} {scores} {board} {actions}>
            <MoveList ply={ply.unwrap_or(moves.len())} {moves} {onpick} />
        </GamePage>
    }
}
