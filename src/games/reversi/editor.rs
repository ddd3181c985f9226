use std::fmt;
use std::str::FromStr;

use game::{Game, History, PerSeat, Seat};
use reversi::{BLACK, InvalidPosition, Position, Square, Squares, WHITE};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::board::Board;
use super::commentary::Commentary;
use super::links::tool_links;
use super::opener::offer_games;
use crate::opener::not_opened;
use crate::review::{Caption, onreview, play_on_button};
use crate::route::{Route, use_following_address};
use crate::storage::{Preferences, Versioned, use_store};
use crate::table::TableGame;
use crate::text::Worded;
use crate::ui::{
    CopyField, GamePage, ScorePanel, StatusLine, button, controls, error, menu, segments,
    use_incoming_files,
};

/// Discs and a side to move, which unlike a [`Position`]'s may have no move.
#[derive(Clone, Copy, Debug, PartialEq)]
struct EditedPosition {
    discs: PerSeat<Squares>,
    turn: Seat,
}

impl EditedPosition {
    fn of(position: Position) -> Self {
        Self { discs: PerSeat::from_fn(|seat| position.discs(seat)), turn: position.turn() }
    }

    /// Painting a disc in its own colour takes it away.
    fn painted(self, square: Square, brush: Option<Seat>) -> Self {
        let discs = PerSeat::from_fn(|seat| match self.discs[seat].0 {
            discs if brush == Some(seat) => Squares(discs ^ square.bit()),
            discs => Squares(discs & !square.bit()),
        });
        Self { discs, ..self }
    }

    fn position(self) -> Position {
        Position::new(self.discs[BLACK], self.discs[WHITE], self.turn)
            .expect("a square is painted in one colour")
    }
}

/// As `BOARD~X`, which an address can hold.
impl fmt::Display for EditedPosition {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.position().to_string();
        let board = text.split(' ').next().unwrap_or_default();
        write!(out, "{board}~{}", if self.turn == BLACK { 'X' } else { 'O' })
    }
}

impl FromStr for EditedPosition {
    type Err = InvalidPosition;

    fn from_str(text: &str) -> Result<Self, InvalidPosition> {
        let position = text.replace('~', " ").parse()?;
        let turn = if text.trim_end().ends_with(['O', 'o']) { WHITE } else { BLACK };
        Ok(Self { turn, ..Self::of(position) })
    }
}

pub fn editor_route(position: Position) -> Route {
    Route::ReversiPosition { position: EditedPosition::of(position).to_string() }
}

/// The position that was edited last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct LastEdited(String);

impl Versioned for LastEdited {}

impl Preferences for LastEdited {
    const NAME: &'static str = "reversi-editor";
}

#[derive(PartialEq, Properties)]
pub struct EditorPageProps {
    /// From the address. Without it, the position that was edited last.
    #[prop_or_default]
    pub position: Option<String>,
}

/// Sets up any position. The address always holds it, so it survives a reload and can be shared.
#[component]
pub fn EditorPage(EditorPageProps { position: linked }: &EditorPageProps) -> Html {
    use_incoming_files(offer_games());
    let last = use_store::<LastEdited>();
    let read = linked.as_ref().map(|text| text.parse::<EditedPosition>());
    let usual = || last.0.parse().unwrap_or(EditedPosition::of(Position::START));
    let edited = use_state(|| read.and_then(Result::ok).unwrap_or_else(usual));
    let bad_link = use_state(|| read.and_then(Result::err));
    let onarrive = Callback::from({
        let (edited, bad_link) = (edited.setter(), bad_link.setter());
        move |route| {
            if let Route::ReversiPosition { position } = route {
                bad_link.set(position.parse().map(|linked| edited.set(linked)).err());
            }
        }
    });
    use_following_address(Route::ReversiPosition { position: edited.to_string() }, onarrive);
    let brush = use_state(|| Some(BLACK));
    let (current, position) = (*edited, edited.position());

    let (history, names) = (History::new(position), Position::sides().map(str::to_owned));
    let commentary = Commentary { history: &history, names: &names };
    let link_fault = bad_link.map(|cause| error(&not_opened(&cause.words())));
    let edit = last.callback(move |next: EditedPosition| {
        edited.set(next);
        bad_link.set(None);
        LastEdited(next.to_string())
    });
    let scores = html! { <ScorePanel scores={commentary.scores()} status={position.status()} /> };
    let board = html! {
        <Board
            discs={current.discs}
            turn={current.turn}
            legal={Squares::NONE}
            onpick={edit.reform({ let brush = *brush; move |square| current.painted(square, brush) })}
        />
    };
    let remark = match names[current.turn].as_str() {
        _ if position.status().is_over() => t!(reversi_nobody_can_move).to_owned(),
        side if position.turn() != current.turn => t!(reversi_pass, player = side),
        _ => String::new(),
    };
    let brushes =
        [(Some(BLACK), t!(black_disc)), (Some(WHITE), t!(white_disc)), (None, t!(eraser))];
    let turns = Seat::BOTH.map(|seat| (seat, t!(side_to_move, side = names[seat])));
    let onanalyse = onreview(&history.clone().into(), Caption::default());
    let actions = html! {
        <>
            {StatusLine::new(t!(set_up_a_position), remark).view()}
            {segments(t!(place), brushes.map(|(brush, name)| (brush, name.to_owned())), &*brush, brush.setter().to_callback())}
            {controls("", [
                button(t!(analyse), "primary", (!position.status().is_over()).then_some(onanalyse)),
                play_on_button(&history, position.turn()),
                menu(tool_links("entry")),
            ])}
        </>
    };
    html! {
        <GamePage title={t!(reversi_position_editor)} class="reversi" notices={link_fault.unwrap_or_default()} {scores} {board} {actions}>
            {segments(t!(side_to_move_label), turns, &current.turn, edit.reform(move |turn| EditedPosition { turn, ..current }))}
            {controls("", [
                button(t!(starting_position), "", Some(edit.reform(|()| EditedPosition::of(Position::START)))),
                button(t!(clear_the_board), "", Some(edit.reform(move |()| EditedPosition { discs: PerSeat::new(Squares::NONE, Squares::NONE), ..current }))),
            ])}
            <CopyField label={t!(position)} text={position.to_string()} />
            <CopyField label={t!(link)} text={Route::ReversiPosition { position: current.to_string() }.link()} />
        </GamePage>
    }
}
