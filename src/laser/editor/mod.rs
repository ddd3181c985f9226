//! The level editor.

mod drafts;
mod exchange;
mod settings;
mod verdict;

use std::rc::Rc;

use laser::{Beam, Draft, Kind, Level, Square};
use yew::prelude::*;

pub use drafts::LevelDrafts;

use super::art;
use super::board::{Board, Grip, Key, spare, square_at};
use super::place::Place;
use super::served::Publisher;
use super::share::Share;
use crate::library::use_persistence;
use crate::storage::use_store;
use crate::text::{Worded, case};
use crate::ui::{
    GamePage, ONCE, Point, button, entry, game_heading, link, switch, use_change, use_drag,
};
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
    let heading = game_heading(
        t!(level_editor),
        t!(laser_editor_help),
        link(t!(all_levels), "button", &Place::Front.route()),
    );
    let can_stock = kind != Kind::Blocker && draft.tray.len() < Level::MAX_TRAY;
    let onundo = drafts.can_undo().then(|| onedit.reform(|()| Edit::Undo));
    let place = level.clone().ok().map(Place::Linked);
    let share = level.clone().map(|level| entry(t!(share), html! { <Share {level} /> }));
    let entries = Html::from_iter([
        share.unwrap_or_default(),
        entry(t!(your_levels), settings::shelf(&drafts, &onedit)),
        entry(t!(import_and_export), html! { <Exchange drafts={drafts.clone()} /> }),
    ]);
    let actions = html! {
        <>
            <div class="maze-palette" role="group" aria-label={t!(pieces)}>
                for each in Kind::ALL { {spare(each, each == kind, &drag, onedit.reform(Edit::Tool))} }
            </div>
            {piece_tools(draft, *selected, &onedit)}
            <VerdictView level={level.clone()} {entries}>
                {button(t!(try_it), "primary", place.map(|place| (move |()| place.route().go()).into()))}
                {button(t!(undo), "", onundo)}
            </VerdictView>
        </>
    };
    let add = t!(laser_add_to_tray, piece = case(kind));
    html! {
        <GamePage title={t!(level_editor)} class="laser" scores={heading} board={board_view} {actions}>
            <div ref={tray} class="card maze-tray" role="group" aria-label={t!(tray)}>
                for &kind in &draft.tray { {stocked(kind, &onedit)} }
                {button(&add, "link", can_stock.then(|| onedit.reform(move |()| Edit::Stock(kind))))}
            </div>
            {settings::details(draft, &onedit)}

            <Publisher level={level.ok()} />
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
        return html! { <p class="faint maze-tools">{t!(laser_editor_turn_help)}</p> };
    };
    let onlock = onedit.reform(move |locked| Edit::Lock(at, locked));
    html! {
        <div class="maze-tools" role="group" aria-label={t!(laser_piece_on, piece = piece.kind().words(), square = at)}>
            if piece.kind() != Kind::Blocker {
                {switch(&t!(laser_lock, square = at), !draft.loose.contains(at), onlock)}
                {button(t!(to_the_tray), "", Some(onedit.reform(move |()| Edit::Stow(at))))}
            }
            {button(t!(remove), "", Some(onedit.reform(move |()| Edit::Remove(at))))}
        </div>
    }
}

fn stocked(kind: Kind, onedit: &Callback<Edit>) -> Html {
    let label = t!(laser_remove_from_tray, piece = case(kind));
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
    button(if is_open { t!(back_to_the_editor) } else { t!(edit_a_copy) }, "", Some(onpress))
}
