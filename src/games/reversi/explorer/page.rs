use std::rc::Rc;

use game::History;
use reversi::{Position, Square};
use reversi_explorer::{Exploration, Filter, Found};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::adding::use_adding;
use super::drills::DrillList;
use super::filters::Filters;
use super::sources::{FileList, OWN, Sources, use_sources};
use super::{explorer_route, moves};
use crate::games::reversi::commentary::Commentary;
use crate::games::reversi::files::{game_list, review_listed};
use crate::games::reversi::links::tool_links;
use crate::games::reversi::review::scene_with_valuation;
use crate::library::use_persistence;
use crate::opener::not_opened;
use crate::review::{Caption, ReviewGame, Stage, Wanted, use_analyser};
use crate::review::{play_on_button, review_route};
use crate::route::{Route, use_following_address};
use crate::table::{Scene, SceneProps, TableGame};
use crate::text::{Worded, sentences};
use crate::ui::{
    GamePage, StatusLine, controls, error, game_heading, link, menu, stepped_board, steps,
    use_history_state, use_step_keys,
};

const GAMES_A_PAGE: usize = 10;

/// The line on the board. What was stepped back over stays, to step through again.
#[derive(Clone, PartialEq)]
struct Line {
    history: Rc<History<Position>>,
    refusal: Option<String>,
    /// What is wrong with the address.
    bad_link: Option<String>,
}

impl Line {
    fn at(address: &str) -> Self {
        let read = (!address.is_empty()).then(|| Position::read_link(address)).transpose();
        let history = read.clone().ok().flatten().unwrap_or_else(|| History::new(Position::START));
        Self { history: history.into(), refusal: None, bad_link: read.err() }
    }
}

enum Action {
    Play(Square),
    Step(isize),
    Arrive(Route),
}

impl Reducible for Line {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let (mut history, mut refusal) = (History::clone(&self.history), None);
        let ply = history.ply();
        match action {
            Action::Play(square) if history.events().get(ply) == Some(&square) => {
                history.go_to(ply + 1)
            }
            Action::Play(square) => refusal = history.play(square).err().map(|why| why.words()),
            Action::Step(by) => history.go_to(ply.saturating_add_signed(by)),
            Action::Arrive(Route::ReversiExplorer { line }) => return Self::at(&line).into(),
            Action::Arrive(_) => return self,
        }
        Rc::new(Self { history: history.into(), refusal, bad_link: None })
    }
}

/// What Back from a game returns to.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Listing {
    filters: Filters,
    /// The position at which more games were asked for, and how many.
    longer: Option<(Position, usize)>,
}

#[derive(PartialEq, Properties)]
pub struct ExplorerPageProps {
    /// From the address, which follows the board.
    pub line: String,
}

#[component]
pub fn ExplorerPage(ExplorerPageProps { line: address }: &ExplorerPageProps) -> Html {
    let line = use_reducer(|| Line::at(address));
    let (history, act) = (line.history.clone(), line.dispatcher().to_callback());
    let position = *history.state();
    use_following_address(explorer_route(&history), act.reform(Action::Arrive));
    use_step_keys(act.reform(Action::Step));

    let (sources, listing) = (use_sources(), use_history_state(Listing::default()));
    let (filters, onlisting) = (listing.filters.clone(), listing.setter().to_callback());
    let (add_button, adding) = use_adding(position);
    use_persistence(sources.as_ref().is_some_and(|it| !it.loaded.files.is_empty()));
    let explored = use_memo(
        (sources.clone(), position, filters.to_filter()),
        |(sources, position, filter)| {
            sources.as_ref().map(|it| it.base.explore(*position, filter)).unwrap_or_default()
        },
    );
    // An endless search would slow each step on a device with few cores. `Analyse` goes deeper.
    let analyser = use_analyser(
        [Stage::Rough, Stage::Verdict]
            .into_iter()
            .filter_map(|stage| Wanted::new(position, stage))
            .collect(),
    );
    let valuation =
        position.analysis_key().and_then(|key| analyser.analyses.borrow().get(&key).cloned());

    let (names, onplay) = (Position::sides().map(str::to_owned), act.reform(Action::Play));
    let props = SceneProps {
        actor: Some(position.turn()),
        ondecide: onplay.clone(),
        ..SceneProps::watching(history.clone(), names.clone())
    };
    let Scene { board, headline, spoken, remark, .. } =
        scene_with_valuation(&props, valuation.as_deref());
    let total: usize = sources.iter().flat_map(|it| it.base.sizes()).sum();
    let count = (total > 0).then_some(explored.games.len()).map(|count| {
        if filters.to_filter() == Filter::default() {
            t!(games_reach_this, count)
        } else {
            t!(filtered_games_reach_this, count)
        }
    });
    let opening = Commentary { history: &history, names: &names }.opening_name();
    let status = StatusLine {
        spoken,
        refusal: line.refusal.clone(),
        ..StatusLine::new(headline, sentences([remark, count]))
    };
    let scores = game_heading(
        t!(opening_explorer),
        &opening.unwrap_or_else(|| t!(games_found, count = total)),
        add_button,
    );
    let bad_link = line.bad_link.as_ref().map(|cause| error(&not_opened(cause)));
    let notices = html! { <>{adding}{bad_link}{analyser.failure()}</> };
    let is_last = history.ply() == history.events().len();
    let actions = html! {
        <>
            <p class="values-note">{position.values_note(valuation.as_deref())}</p>
            {status.view()}
            {steps(history.ply() == 0, is_last, &act.reform(Action::Step), menu(tool_links("entry")))}
        </>
    };
    let count = listing.longer.filter(|it| it.0 == position).map_or(GAMES_A_PAGE, |it| it.1);
    let more = Listing { filters: filters.clone(), longer: Some((position, 4 * count)) };
    let onmore = (explored.games.len() > count).then(|| onlisting.reform(move |()| more.clone()));
    let review = review_route(&history.record());
    html! {
        <GamePage title={t!(opening_explorer)} class="reversi explorer" {notices} {scores} board={stepped_board(board)} {actions}>
            <div class="overview">
                if !explored.moves.is_empty() {
                    <div class="card">{moves::table(position, &explored.moves, valuation.as_deref(), &onplay)}</div>
                }
                if sources.as_ref().is_some_and(|it| it.loaded.files.is_empty()) {
                    <section class="card stack"><h2>{t!(explorer_invitation)}</h2><p>{t!(explorer_help)}</p></section>
                }
                <DrillList line={history.clone()} />
            </div>
            <div class="games-here">
                if let Some(sources) = sources.as_ref().filter(|_| total > 0) {
                    <section class="card stack" aria-label={t!(games_in_this_position)}>
                        {filters.fields(&onlisting.reform(|filters| Listing { filters, longer: None }))}
                        if sources.base.lacks_names() { <p class="faint">{t!(wthor_names_missing)}</p> }
                        {games(sources, &explored, count, position, onmore)}
                    </section>
                }
                if let Some(sources) = sources { <FileList {sources} /> }
            </div>
            <div class="review-tools">{controls("", [play_on_button(&history, position.turn()), link(t!(analyse), "button", &review)])}</div>
        </GamePage>
    }
}

/// Another's game opens turned as the board is, and one's own as it is in My games.
fn games(
    sources: &Rc<Sources>,
    explored: &Exploration,
    count: usize,
    position: Position,
    onmore: Option<Callback<()>>,
) -> Html {
    let onpick = Callback::from({
        let sources = sources.clone();
        move |found: Found| {
            let own = sources.own.captions.get(found.index).filter(|_| found.collection == OWN);
            if let Some(game) = sources.base.game(own.map_or(found, |_| found.unturned())) {
                let ply = game
                    .record
                    .setup
                    .board()
                    .empties()
                    .len()
                    .checked_sub(position.board().empties().len());
                review_listed(&game, Caption { ply, ..own.cloned().unwrap_or_default() });
            }
        }
    });
    game_list(&sources.base, &explored.latest(count), &onpick, onmore)
}
