use game::{Game, History, PerSeat, Seat};
use reversi::{BLACK, Position, Square, Squares, WHITE, write_link};
use yew::prelude::*;

use super::board::Board;
use super::commentary::Commentary;
use super::links::{Caption, play_on_button, review, tool_links};
use super::opener::use_game_opener;
use crate::route;
use crate::table::TableGame;
use crate::ui::{CopyField, GamePage, ScorePanel, StatusLine, button, segments};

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

/// Sets up any position, starting from the one that was sent here.
#[component]
pub fn EditorPage() -> Html {
    let opener = use_game_opener();
    let edited = use_state(|| {
        EditedPosition::of(
            route::history_state().and_then(|text| text.parse().ok()).unwrap_or(Position::START),
        )
    });
    let brush = use_state(|| Some(BLACK));
    let (current, position) = (*edited, edited.position());
    use_effect_with(position, |position| route::set_history_state(&position.to_string()));

    let (history, names) = (History::new(position), Position::SIDES.map(str::to_owned));
    let commentary = Commentary { history: &history, names: &names };
    let edit = edited.setter().to_callback();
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
        _ if position.status().is_over() => "Neither side has a move.".to_owned(),
        side if position.turn() != current.turn => format!("{side} has no move and must pass."),
        _ => String::new(),
    };
    let brushes = [(Some(BLACK), "Black disc"), (Some(WHITE), "White disc"), (None, "Eraser")];
    let turns = Seat::BOTH.map(|seat| (seat, format!("{} to move", names[seat])));
    let link = write_link(&history.record());
    let onanalyse = Callback::from(move |()| review(link.clone(), &Caption::default()));
    html! {
        <GamePage title="Reversi position editor" class="reversi" notices={opener.notice.unwrap_or_default()} {scores} {board}>
            <StatusLine headline="Set up a position." {remark} />
            <div class="card fields">
                {segments("Place", brushes.map(|(brush, name)| (brush, name.to_owned())), &*brush, brush.setter().to_callback())}
                {segments("Side to move", turns, &current.turn, edit.reform(move |turn| EditedPosition { turn, ..current }))}
            </div>
            <div class="controls">
                {button("Starting position", "", Some(edit.reform(|()| EditedPosition::of(Position::START))))}
                {button("Clear the board", "", Some(edit.reform(move |()| EditedPosition { discs: PerSeat::new(Squares::NONE, Squares::NONE), ..current })))}
            </div>
            <div class="controls">
                {button("Analyse", "primary", (!position.status().is_over()).then_some(onanalyse))}
                {play_on_button(&history)}
            </div>
            <CopyField label="Position" text={position.to_string()} />
            {tool_links()}
        </GamePage>
    }
}
