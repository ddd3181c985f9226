use std::rc::Rc;

use backgammon::{Session, Setup};
use game::History;
use protocol::Kind;
use yew::prelude::*;

use super::advice::use_shown_hint;
use super::exchange::{PositionIds, not_opened};
use super::links::{TABLE, editor_route, play_button};
use crate::jobs::use_job;
use crate::offers::Topic;
use crate::review::{Caption, onreview};
use crate::table::{Scene, SceneProps, TableGame};
use crate::text::{Worded, sentences};
use crate::ui::{
    GamePage, ScorePanel, StatusLine, button, controls, error, link, use_incoming_files,
};

#[derive(PartialEq, Properties)]
pub struct PositionPageProps {
    pub id: String,
}

/// A position to look at. Only `Play from here` touches the session.
#[component]
pub fn PositionPage(PositionPageProps { id }: &PositionPageProps) -> Html {
    use_incoming_files(Topic::Games(Kind::Backgammon).offerer());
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

    let props = SceneProps::watching(history.clone(), Session::sides().map(str::to_owned));
    let Scene { board, scores, between, status, headline, remark, .. } =
        Session::scene(&SceneProps { hint: hint.play, ..props });
    let ids = html! { <PositionIds session={history.state().clone()} /> };
    let position = id.parse().ok().filter(|_| setup.is_ok());
    let onanalyse = onreview(&history, Caption::default());
    let bad_link = setup.as_ref().err().map(|cause| error(&not_opened(&cause.words())));
    let notices = html! { <>{bad_link}{advice.failure()}</> };
    let scores = html! { <ScorePanel {scores} {status}>{between}</ScorePanel> };
    let status = StatusLine::new(headline, sentences([remark, hint.verdict]));
    let actions = Html::from_iter([
        StatusLine { thinking: advice.is_thinking(), ..status }.view(),
        controls(
            "",
            [
                button(t!(hint), "", onhint),
                position.as_ref().map(|it| play_button(it, None, "primary")).unwrap_or_default(),
                link(t!(back_to_your_game), "button", &TABLE),
            ],
        ),
    ]);
    html! {
        <GamePage title={t!(backgammon_position)} class="backgammon" {notices} {scores} {board} {actions}>
            {hint.card}
            {position.map(|it| controls("", [button(t!(analyse), "", Some(onanalyse)), link(t!(edit), "button", &editor_route(&it))]))}
            <div class="card stack">{ids}</div>
        </GamePage>
    }
}
