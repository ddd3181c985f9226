use std::rc::Rc;

use game::{History, PerSeat, Seat};
use yew::prelude::*;

use super::analyser::Analyses;
use super::bookmark::{Bookmark, use_bookmark};
use super::graph::graph;
use super::judgement::Judgement;
use super::report::Report;
use super::study::{Action, Study};
use super::{
    Caption, Grade, ReviewGame, Stage, Wanted, panels, retry_view, use_analyser, variations,
};
use crate::browser;
use crate::table::{Scene, SceneProps};
use crate::text::sentences;
use crate::ui::{
    GamePage, ScorePanel, StatusLine, menu, notice, stepped_board, steps, use_change, use_step_keys,
};

#[derive(PartialEq, Properties)]
pub struct ReviewPageProps<G: ReviewGame> {
    pub game: Rc<History<G>>,
    pub caption: Rc<Caption>,
}

#[component]
pub fn ReviewPage<G: ReviewGame>(ReviewPageProps { game, caption }: &ReviewPageProps<G>) -> Html {
    let study = use_reducer(|| {
        let mut game = History::clone(game);
        game.go_to(caption.ply.unwrap_or(usize::MAX));
        let mut study = Study::new(&game);
        Bookmark::stored().into_iter().for_each(|it| study.act(Action::Return(it)));
        study
    });
    let act = study.dispatcher().to_callback();
    let (retried_side, has_remarks) =
        (use_state(|| caption.side), use_state(|| !caption.remarks.is_empty()));
    let analyser = use_analyser(wanted(&study));
    variations::use_kept(game, caption, study.tree.variations(), act.reform(Action::Add));
    use_bookmark(&study, act.reform(Action::Return));
    use_step_keys(act.reform(Action::Step));
    // What is pressed in the panel of a phone changes the board, which is above it.
    use_change((study.retry.is_some(), study.at), |_, _| browser::show_board());

    let (analyses, tree) = (&*analyser.analyses.borrow(), &study.tree);
    let (line, names) = (Rc::new(study.line()), caption.shown_names::<G>());
    let judgements: Vec<_> =
        (1..=tree.game_end()).filter_map(|id| Judgement::of(tree, id, analyses)).collect();
    let is_complete = game.states().iter().all(|state| analyses.has_reached(state, Stage::Verdict));
    let report = Report {
        judgements: &judgements,
        is_complete,
        names: &names,
        outcome: game.status().outcome(),
    };
    let person = study.retry.as_ref().map(|retry| retry.seat).or(caption.side);
    use_missed_wins(&judgements, person.filter(|_| is_complete));

    let Scene { board, scores, status, headline, remark, .. } =
        scene(&study, &line, &names, analyses, &act);
    let analysis = analyses.of(line.state()).map(Rc::as_ref);
    let lead = line.state().lead(analysis).filter(|_| study.retry.is_none()).map(|lead| {
        html! { <><small>{t!(lead_of, side = G::sides()[Seat::First])}</small><b class="lead">{lead.text}</b></> }
    });
    let scores = html! { <ScorePanel {scores} {status} beside_near={lead.unwrap_or_default()} /> };
    let ondismiss = has_remarks.setter().to_callback().reform(|()| false);
    let remarks = has_remarks.then(|| notice(&caption.remarks, t!(dismiss), ondismiss));
    let notices = html! { <>{remarks}{analyser.failure()}</> };

    let refusal = study.refusal.clone();
    let actions = if let Some(retry) = &study.retry {
        let status = StatusLine { refusal, ..retry_view::status(retry) };
        html! { <>{status.view()}{retry_view::buttons(retry, study.at, &act)}</> }
    } else {
        let last = Judgement::of(tree, study.at, analyses);
        let verdict = last.as_ref().filter(|_| refusal.is_none());
        let is_notable = |it: &&Judgement<G>| it.verdict.grade != Grade::Inaccurate;
        let status = StatusLine {
            is_praise: verdict.filter(is_notable).map(|it| !it.is_mistake()),
            thinking: line.previous().is_some_and(|it| !analyses.has_reached(it, Stage::Verdict)),
            ..StatusLine::new(
                headline,
                sentences([verdict.map(Judgement::words_with_reason), remark]),
            )
        };
        let is_last = tree.next(study.at).is_none();
        html! {
            <>
                <p class="values-note">{line.state().values_note(analysis)}</p>
                {StatusLine { refusal, ..status }.view()}
                {panels::better_line(&study, last.as_ref(), &act)}
                {steps(study.at == 0, is_last, &act.reform(Action::Step), menu(G::review_menu(&line, &names)))}
            </>
        }
    };
    let point = |(ply, state): (usize, &G)| {
        let grade = judgements.iter().find(|it| it.ply + 1 == ply).map(|it| it.verdict.grade);
        (state.lead(analyses.of(state).map(Rc::as_ref)), grade)
    };
    let points: Vec<_> = game.states().iter().enumerate().map(point).collect();
    let shows_game = study.retry.is_none() && !game.events().is_empty();
    let retried = retried_side.or(report.loser()).unwrap_or(Seat::First);
    let (title, class) = (t!(review_title, game = G::KIND), classes!(G::KIND.into_str(), "review"));
    html! {
        <GamePage {title} {class} {notices} {scores} board={stepped_board(board)} {actions}>
            <div class="overview">
                if shows_game { {graph(&points, study.ply_in_game(), G::sides(), act.reform(Action::Show))} }
                if study.retry.is_none() { {panels::variations(&study, &act)} }
                if shows_game {
                    <section class="card stack report" aria-label={t!(report)}>
                        if !caption.title.is_empty() { <h2>{&caption.title}</h2> }
                        {report.table()}
                        {report.retry_offer(retried, retried_side.setter().to_callback().reform(Some), &act)}
                        {report.key_moves(&act)}
                    </section>
                }
            </div>
            if shows_game { {panels::moves(&study, &judgements, &act)} }
            <div class="review-tools">{G::review_tools(&line, person)}</div>
        </GamePage>
    }
}

/// First what the board shows. Then the game from its end, since those positions are quick, and
/// what they leave in the engine's memory helps the others. Last, the board for as long as it stays.
fn wanted<G: ReviewGame>(study: &Study<G>) -> Vec<Wanted<G>> {
    let (tree, at) = (&study.tree, study.at);
    let around = tree.parent(at).into_iter().chain([at]);
    let judged = around.chain((0..=tree.game_end()).rev()).map(|id| (id, Stage::Verdict));
    let deepened = study.retry.is_none().then_some((at, Stage::Final));
    let wanted = [(at, Stage::Rough)].into_iter().chain(judged).chain(deepened);
    wanted.map(|(id, stage)| (tree.node(id).state.clone(), stage)).collect()
}

/// A retry shows no values, which would give its answer away.
fn scene<G: ReviewGame>(
    study: &Study<G>,
    line: &Rc<History<G>>,
    names: &PerSeat<String>,
    analyses: &Analyses<G>,
    act: &Callback<Action<G>>,
) -> Scene {
    let revealed = study.retry.as_ref().filter(|it| it.revealed && it.is_asking());
    let props = SceneProps {
        actor: study.actor(),
        draft: study.draft.clone(),
        hint: revealed.and_then(|it| G::decision(G::best_line(&it.mistake()?.analysis).first()?)),
        ondecide: act.reform(|decision| Action::Decide { decision, seed: browser::random() }),
        ondraft: act.reform(Action::Draft),
        onrefusal: act.reform(Action::Refuse),
        ..SceneProps::watching(line.clone(), names.clone())
    };
    G::valued_scene(
        &props,
        analyses.of(line.state()).filter(|_| study.retry.is_none()).map(Rc::as_ref),
    )
}

#[hook]
fn use_missed_wins<G: ReviewGame>(judgements: &[Judgement<G>], person: Option<Seat>) {
    let missed = judgements.iter().filter(|it| Some(it.seat) == person && it.verdict.misses_a_win);
    use_effect_with(missed.map(|it| it.state.clone()).collect::<Vec<_>>(), |missed| {
        if !missed.is_empty() {
            G::remember_missed_wins(missed.clone());
        }
    });
}
