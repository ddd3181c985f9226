use std::rc::Rc;

use backgammon::{Session, Setup};
use game::{History, Seat};
use protocol::Kind;
use yew::prelude::*;

use super::SIDES;
use super::advice::use_shown_hint;
use super::exchange::{PositionIds, not_opened, use_pasted_position};
use crate::jobs::use_job;
use crate::route::Route;
use crate::table::{OpenRequest, Scene, SceneProps, TableGame};
use crate::ui::{GamePage, ScorePanel, StatusLine, button, remarks};

#[derive(PartialEq, Properties)]
pub struct PositionPageProps {
    pub id: String,
}

/// A position to look at. Only `Play from here` touches the session.
#[component]
pub fn PositionPage(PositionPageProps { id }: &PositionPageProps) -> Html {
    let not_pasted = use_pasted_position();
    let setup = id.parse::<Setup>();
    let history =
        Rc::new(History::<Session>::new(setup.clone().unwrap_or_else(|_| Setup::money())));
    let asked = use_state(|| None);
    let job = Session::advise(&history, 0);
    let onhint = job.as_ref().map(|_| {
        asked.setter().to_callback().reform({
            let id = id.clone();
            move |()| Some(id.clone())
        })
    });
    let advice = use_job(job.filter(|_| asked.as_ref() == Some(id)), 0);
    let hint =
        use_shown_hint(history.state(), advice.answer().and_then(|hint| Option::as_ref(hint)));

    let props = SceneProps::watching(history.clone(), SIDES.map(str::to_owned));
    let Scene { board, scores, between, status, headline, remark, .. } =
        Session::scene(&SceneProps { hint: hint.play, ..props });
    let ids = html! { <PositionIds session={history.state().clone()} /> };
    let person = history.status().turn().unwrap_or(Seat::First);
    let play = move |()| {
        OpenRequest::PlayOn { history: history.clone(), person, against_computer: false }.send()
    };
    let bad_link = setup.as_ref().err().map(|cause| {
        html! { <p class="error" role="alert">{not_opened(&cause.to_string())}</p> }
    });
    let notices = html! { <>{bad_link}{not_pasted}{advice.failure()}</> };
    let scores = html! { <ScorePanel {scores} {status}>{between}</ScorePanel> };
    html! {
        <GamePage title="Backgammon position" class="backgammon" {notices} {scores} {board}>
            <StatusLine {headline} remark={remarks([remark, hint.verdict])} thinking={advice.is_thinking()} />
            <div class="controls">
                {button("Hint", "", onhint)}
                {button("Play from here", "primary", setup.is_ok().then(|| play.into()))}
                <a class="button" href={Route::Table { kind: Kind::Backgammon }.href()}>{"Back to your game"}</a>
            </div>
            {hint.card}
            <div class="card stack">{ids}</div>
        </GamePage>
    }
}
