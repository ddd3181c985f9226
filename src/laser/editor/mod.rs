//! The level editor.

mod drafts;
mod exchange;
mod settings;
mod verdict;

use std::rc::Rc;

use laser::{Beam, Draft, Kind, Level, Square};
use yew::prelude::*;

pub use drafts::LevelDrafts;

use super::board::{Board, Grip, Key, spare, square_at};
use super::place::Place;
use super::served::Publisher;
use super::{art, capitalised};
use crate::library::use_persistence;
use crate::storage::use_store;
use crate::ui::{CopyField, GamePage, ONCE, Point, button, fold, switch, use_change, use_drag};
use drafts::Edit;
use exchange::Exchange;
use verdict::VerdictView;

#[component]
pub fn Editor() -> Html {
    let drafts = use_store::<LevelDrafts>();
    let (draft, onedit) = (&drafts.open, drafts.callback(|edit| edit));
    let level = Level::new(draft.clone());
    use_persistence(drafts.can_undo());
    let selected = use_state(|| None);
    let (squares, tray) = (use_node_ref(), use_node_ref());

    let edit_on = Callback::from({
        let (onedit, selected) = (onedit.clone(), selected.setter());
        move |(square, edit)| {
            selected.set(square);
            onedit.emit(edit);
        }
    });
    let drag = use_drag(Callback::from({
        let (squares, tray, edit_on) = (squares.clone(), tray.clone(), edit_on.clone());
        move |(grip, point): (Grip, Point)| {
            let square = square_at(point, &squares);
            if let Some(edit) = dropped(grip, square, point.square(&tray, 1).is_some()) {
                edit_on.emit((square, edit));
            }
        }
    }));
    let (board, kind) = (draft.board, drafts.tool());
    let given = board.squares_of(|_| true);
    let board_view = html! {
        <Board
            {board}
            beam={Beam::trace(&board)}
            {given}
            loose={draft.loose}
            movable={given}
            selected={*selected}
            drag={drag.clone()}
            {squares}
            onpick={edit_on.reform(|at| (Some(at), Edit::Tap(at)))}
            onkey={edit_on.reform(|(at, key)| match key {
                Key::Put(kind) => (Some(at), Edit::Put(kind, at)),
                Key::Remove => (None, Edit::Remove(at)),
            })}
        />
    };
    let heading = html! {
        <div class="maze-heading">
            <h2>{"Level editor"}</h2>
            <small>{"Pick a piece, then a square."}</small>
            <a class="button" href={Place::Front.href()}>{"All levels"}</a>
        </div>
    };
    let can_stock = kind != Kind::Blocker && draft.tray.len() < Level::MAX_TRAY;
    let onundo = drafts.can_undo().then(|| onedit.reform(|()| Edit::Undo));
    let place = level.clone().ok().map(Place::Linked);
    html! {
        <GamePage title="Level editor" class="laser" scores={heading} board={board_view}>
            <div class="card stack">
                <div class="maze-palette" role="group" aria-label="Pieces">
                    for each in Kind::ALL { {spare(each, each == kind, &drag, onedit.reform(Edit::Tool))} }
                </div>
                {piece_tools(draft, *selected, &onedit)}
            </div>
            <div ref={tray} class="card maze-tray" role="group" aria-label="Tray">
                for &kind in &draft.tray { {stocked(kind, &onedit)} }
                {button(&format!("Add a {} to the tray", kind.name()), "link", can_stock.then(|| onedit.reform(move |()| Edit::Stock(kind))))}
            </div>
            <VerdictView level={level.clone()}>
                {button("Try it", "primary", place.clone().map(|place| (move |()| place.route().go()).into()))}
                {button("Undo", "", onundo)}
            </VerdictView>
            {settings::details(draft, &onedit)}
            <Publisher level={level.ok()} />
            if let Some(place) = place {
                <div class="card"><CopyField label="Link to this level" text={place.route().link()} /></div>
            }
            {fold("Your levels", settings::shelf(&drafts, &onedit))}
            {fold("Import and export", html! { <Exchange drafts={drafts.clone()} /> })}
        </GamePage>
    }
}

/// What it means to drop `grip` on `square`, in the tray, or elsewhere.
fn dropped(grip: Grip, square: Option<Square>, in_tray: bool) -> Option<Edit> {
    Some(match (grip, square) {
        (Grip::Spare(kind), Some(to)) => Edit::Put(kind, to),
        (Grip::Spare(kind), None) => in_tray.then_some(Edit::Stock(kind))?,
        (Grip::On(from), Some(to)) => Edit::Swap(from, to),
        (Grip::On(from), None) if in_tray => Edit::Stow(from),
        (Grip::On(from), None) => Edit::Remove(from),
    })
}

fn piece_tools(draft: &Draft, selected: Option<Square>, onedit: &Callback<Edit>) -> Html {
    let Some((at, piece)) = selected.and_then(|at| Some((at, draft.board[at]?))) else {
        return html! { <p class="faint maze-tools">{"Tap a piece on the board to turn it."}</p> };
    };
    let onlock = onedit.reform(move |locked| Edit::Lock(at, locked));
    html! {
        <div class="maze-tools" role="group" aria-label={format!("{} on {at}", capitalised(piece.kind().name()))}>
            if piece.kind() != Kind::Blocker {
                {switch(&format!("Lock {at}"), !draft.loose.contains(at), onlock)}
                {button("To the tray", "", Some(onedit.reform(move |()| Edit::Stow(at))))}
            }
            {button("Remove", "", Some(onedit.reform(move |()| Edit::Remove(at))))}
        </div>
    }
}

fn stocked(kind: Kind, onedit: &Callback<Edit>) -> Html {
    let label = format!("Remove a {} from the tray", kind.name());
    let onclick = onedit.reform(move |_| Edit::Unstock(kind));
    html! {
        <button type="button" class={classes!("spare", ONCE)} title={label.clone()} aria-label={label} {onclick}>
            {art::sample(kind)}
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct EditorLinkProps {
    pub level: Rc<Level>,
}

/// Opens any level in the editor.
#[component]
pub fn EditorLink(EditorLinkProps { level }: &EditorLinkProps) -> Html {
    let drafts = use_store::<LevelDrafts>();
    let is_open = Level::new(drafts.open.clone()).is_ok_and(|open| open == **level);
    let asked = use_state(|| false);
    // The editor reads the drafts from storage, so it is opened only after the save.
    use_change(*asked && is_open, |_, _| Place::Editor.route().go());
    let draft = Draft::clone(level);
    let onpress = Callback::from(move |()| {
        asked.set(true);
        if !is_open {
            drafts.dispatch(Edit::Import(vec![draft.clone()]));
        }
    });
    button(if is_open { "Back to the editor" } else { "Edit a copy" }, "", Some(onpress))
}
