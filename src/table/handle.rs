use std::ops::Deref;
use std::rc::Rc;

use game::{History, Status};
use worker::Job;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::clock::use_clock;
use super::ending::use_suggested_level;
use super::reducer::Decided;
use super::table_game::has_forced_a_pass;
use super::{Action, OpenRequest, SceneProps, Table, TableGame, Visible};
use crate::browser;
use crate::jobs::{JobStatus, use_answer, use_job};
use crate::library::{self, Source, use_persistence};
use crate::storage::Store;
use crate::ui::sound::{self, Sound};
use crate::ui::{alerts, use_change, use_delay};

/// Leaves time to see what one's own move did.
const COVER_AFTER_MS: u32 = 1800;

/// A table that is being played at. It dereferences to the table's store.
pub struct TableHandle<G: TableGame> {
    store: Store<Table<G>>,
    pub(super) reply: JobStatus<Option<G::Decision>>,
    pub hint: JobStatus<<G::Advise as Job>::Answer>,
    /// None while there is no hint to be had.
    pub(super) onhint: Option<Callback<()>>,
    /// The browser has refused to promise that it will keep the games.
    pub(super) may_be_cleared: bool,
    pub(super) board_refusal: UseStateHandle<Option<String>>,
    /// The level to try next, once a game against the computer has a result.
    pub(super) suggested_level: Option<G::Level>,
}

/// Does all that happens at a table by itself: time, sounds, the computer's turns, hints, cover and
/// filing.
#[hook]
pub fn use_table<G: TableGame>(store: Store<Table<G>>) -> TableHandle<G> {
    let history = store.history();
    use_clock(&store);
    use_filing(&store);
    let onopen = store.callback(|request| Action::Open(request, browser::random()));
    use_effect_with((), move |()| {
        if let Some(sent) = OpenRequest::take() {
            onopen.emit(sent);
        }
    });
    let may_be_cleared = use_persistence(store.has_result() || store.can_restore());
    let sounded = if G::HAS_OWN_SOUNDS { 0 } else { history.ply() };
    use_move_sounds(sounded, history.status(), has_forced_a_pass(history));
    let cover_delay = store.awaited().and(store.viewer()).map(|_| COVER_AFTER_MS);
    use_delay(history.ply(), cover_delay, store.callback(|()| Action::Cover));
    let reply = use_computer(&store);
    let (hint, onhint) = use_hint(&store);
    let (board_refusal, suggested_level) = (use_state_eq(|| None), use_suggested_level(&store));
    TableHandle { reply, hint, onhint, may_be_cleared, board_refusal, suggested_level, store }
}

impl<G: TableGame> TableHandle<G> {
    /// What the game's scene is drawn from. `hint` is the decision to mark as suggested.
    pub fn scene_props(&self, hint: Option<G::Decision>) -> SceneProps<G> {
        let seen = self.history().clone();
        SceneProps {
            visible: self.visible(),
            names: self.names(),
            viewer: self.viewer(),
            actor: self.actor(),
            draft: self.draft().cloned(),
            seed: !self.game().id ^ self.viewer().map_or(0, |seat| seat as u64),
            hint,
            ondecide: decider(self, Action::Decide),
            ondraft: self.callback(move |draft| Action::Draft(seen.clone(), draft)),
            onrefusal: self.board_refusal.setter().to_callback(),
        }
    }

    /// Starts a new game from the setup that it is given.
    pub fn onsetup(&self) -> Callback<G::Setup> {
        self.callback(|setup| Action::begin(History::new(setup)))
    }
}

impl<G: TableGame> Deref for TableHandle<G> {
    type Target = Store<Table<G>>;

    fn deref(&self) -> &Self::Target {
        &self.store
    }
}

impl<G: TableGame> Action<G> {
    /// [`Begin`](Self::Begin), with an id from the browser's random source.
    pub fn begin(history: impl Into<Rc<History<G>>>) -> Self {
        Self::Begin { history: history.into(), id: browser::random() }
    }
}

/// Dispatches decisions as made in the game as it is drawn now, so that a stale one is dropped.
fn decider<G: TableGame>(
    table: &Store<Table<G>>,
    action: fn(Decided<G>) -> Action<G>,
) -> Callback<G::Decision> {
    let seen = table.history().clone();
    table.callback(move |decision| {
        action(Decided { seen: seen.clone(), decision, seed: browser::random() })
    })
}

/// Moves the table's unfiled games to the library. Those that fail stay, to be tried again.
#[hook]
fn use_filing<G: TableGame>(table: &Store<Table<G>>) {
    let onfiled = table.callback(Action::Filed);
    use_effect_with(table.unfiled().to_vec(), move |unfiled| {
        let unfiled = unfiled.clone();
        let records: Vec<_> = unfiled.iter().map(|filed| filed.record()).collect();
        if !records.is_empty() {
            spawn_local(async move {
                match library::file(records, Source::Page).await {
                    Ok(_) => onfiled.emit(unfiled),
                    Err(cause) => alerts::show(&t!(game_not_filed, cause)),
                }
            });
        }
    });
}

#[hook]
fn use_computer<G: TableGame>(table: &Store<Table<G>>) -> JobStatus<Option<G::Decision>> {
    let turn = table.computer_to_act().filter(|_| !table.is_paused).map(|computer| {
        let visible = G::Visible::of(table.history(), Some(computer.seat));
        (G::choose(&visible, computer.level, table.seed()), G::pace_ms(&visible))
    });
    let (job, pace_ms) = turn.unzip();
    let onreply = decider(table, Action::Reply);
    let onanswer = move |decision: Option<_>| decision.into_iter().for_each(|it| onreply.emit(it));
    use_answer(job, pace_ms.unwrap_or(0), onanswer.into())
}

/// The hint for the game as it stands, once it has been asked for, and what asks for it.
#[hook]
fn use_hint<G: TableGame>(
    table: &Store<Table<G>>,
) -> (JobStatus<<G::Advise as Job>::Answer>, Option<Callback<()>>) {
    let asked_at = use_state(|| None);
    let here = (table.game().id, table.history().clone());
    let job = table.actor().and_then(|_| G::advise(&table.visible(), table.seed()));
    let is_asked = asked_at.as_ref() == Some(&here);
    let ask = move |()| {
        asked_at.set(Some(here.clone()));
        Action::UseHint
    };
    let onhint = job.is_some().then(|| table.callback(ask));
    (use_job(job.filter(|_| is_asked), 0), onhint)
}

/// Sounds a move whenever `ply` grows, and the end of the game.
#[hook]
fn use_move_sounds(ply: usize, status: Status, is_pass: bool) {
    use_change(ply, move |&ply_before, &ply| match status {
        _ if ply <= ply_before => {}
        Status::Over(_) => sound::play(Sound::End),
        _ if ply == ply_before + 1 && is_pass => sound::play(Sound::Pass),
        Status::Turn(_) => sound::play(Sound::Place),
    });
}
