use game::History;
use reversi::{Position, Squares};
use yew::prelude::*;

use super::board::Board;
use super::commentary::Commentary;
use super::state::ReversiTable;
use crate::kept::use_game_time;
use crate::table::{Action, TableControls, TableGame, use_move_sounds};
use crate::ui::{GamePage, MoveList, PlayerNames, ScorePanel, StatusLine, Timer, fold};

#[component]
pub fn ReversiPage() -> Html {
    let table = use_context::<ReversiTable>().expect("App provides the Reversi table");
    let (history, names) = (table.history(), table.names());
    let position = *history.state();
    let commentary = Commentary { history, names: &names };
    use_game_time(&table, table.stopwatch());
    use_move_sounds(history.ply(), history.status());

    let remarks = [commentary.pass(), table.refusal().map(ToString::to_string)];
    let scores = html! {
        <ScorePanel scores={commentary.scores()} status={history.status()}>
            <Timer stopwatch={table.stopwatch()} />
        </ScorePanel>
    };
    let board = html! {
        <Board
            discs={commentary.discs()}
            turn={position.turn()}
            legal={if table.person_to_move() { position.legal_moves() } else { Squares::NONE }}
            last={history.played().last().copied()}
            onpick={table.callback(Action::Play)}
        />
    };
    html! {
        <GamePage title="Reversi" class="reversi" notices={table.notice()} {scores} {board}>
            <StatusLine
                headline={commentary.headline()}
                spoken={commentary.last_move()}
                remark={remarks.into_iter().flatten().collect::<Vec<_>>().join(" ")}
            />
            <TableControls<Position>
                table={table.clone()}
                onnew={table.callback(|()| Action::Begin(History::new(Position::START)))}
                onhint={Callback::noop()}
            />
            <MoveList moves={commentary.moves()} ply={history.ply()} onpick={table.callback(Action::GoTo)} />
            {fold("Players", html! {
                <PlayerNames
                    sides={Position::SIDES}
                    names={table.typed_names().clone()}
                    onrename={table.callback(|(seat, name)| Action::Rename(seat, name))}
                />
            })}
            {fold("How to play", how_to_play())}
        </GamePage>
    }
}

fn how_to_play() -> Html {
    html! {
        <>
            <p>{"Place a disc so that a straight line of your opponent's discs lies between it and \
                another of yours. Every disc enclosed in this way turns to your colour. The dots \
                show where you can move."}</p>
            <p>{"A player with no move passes. When neither can move, the one with more discs \
                wins. Corners can never be turned, so they are worth fighting for."}</p>
            <p>{"With a keyboard: Tab to the board, move with the arrow keys, and press Enter."}</p>
        </>
    }
}
