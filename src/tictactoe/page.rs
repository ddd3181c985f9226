use game::{History, PerSeat};
use protocol::Variant;
use tictactoe::{Level, Position, Setup};
use yew::prelude::*;

use super::board::{Board, mark_class};
use super::commentary::Commentary;
use super::sizes::Sizes;
use crate::invite::invite_button;
use crate::kept::{use_game_time, use_kept};
use crate::table::{
    Action, Table, TableControls, TableGame, opponent_picker, player_names, use_computer,
    use_move_sounds,
};
use crate::ui::{GamePage, MoveList, Score, ScorePanel, StatusLine, Timer, button, fold, remarks};

#[component]
pub fn TicTacToePage() -> Html {
    let table = use_kept::<Table<Position>>();
    let (history, names, tally) = (table.history(), table.names(), table.tally());
    let (setup, commentary) = (*history.setup(), Commentary { history, names: &names });
    use_game_time(&table, table.stopwatch());
    use_move_sounds(history.ply(), history.status());
    let computer = use_computer(&table);

    // Only a game that was begun uses up a side's first move.
    let first = if history.ply() == 0 { setup.first() } else { setup.first().other() };
    let onsetup =
        table.callback(move |setup: Setup| Action::Begin(History::new(setup.with_first(first))));

    let scores = PerSeat::from_fn(|seat| Score {
        name: names[seat].clone(),
        piece: mark_class(seat),
        points: tally.wins[seat],
        note: "won".into(),
    });
    let scores = html! {
        <ScorePanel {scores} status={history.status()}>
            <Timer stopwatch={table.stopwatch()} />
            <small>{tally.draws}{" drawn"}</small>
        </ScorePanel>
    };
    let board = html! {
        <Board
            position={history.state().clone()}
            playable={table.person_to_move()}
            last={history.played().last().copied()}
            hint={computer.hint}
            onpick={table.callback(Action::Play)}
        />
    };
    let remark = remarks([
        (history.ply() == 0).then(|| format!("Make {} in a row.", setup.line())),
        table.refusal().map(ToString::to_string),
        computer.hint.map(|cell| format!("Try {cell}.")),
    ]);
    let levels = Level::ALL.map(|level| (level, level.name().to_owned()));
    let onopponent = table.callback(Action::SetComputer);
    let notices = html! { <>{table.notice()}{computer.notice}</> };
    html! {
        <GamePage title="Tic-tac-toe" class="tictactoe" {notices} {scores} {board}>
            <StatusLine
                headline={commentary.headline()}
                spoken={commentary.last_move()}
                {remark}
                thinking={computer.thinking}
            />
            <TableControls<Position>
                table={table.clone()}
                onnew={onsetup.reform(move |()| setup)}
                onhint={computer.onhint}
            />
            {invite_button(Variant::TicTacToe { size: setup.size(), line: setup.line() })}
            {opponent_picker(table.computer(), Position::SIDES, levels, Level::default(), onopponent)}
            <Sizes {setup} onchange={onsetup} />
            {fold("Moves", html! {
                <MoveList moves={commentary.moves()} ply={history.ply()} onpick={table.callback(Action::GoTo)} />
            })}
            {fold("Players", html! {
                <>
                    {player_names(&table)}
                    {button("Clear the tally", "", Some(table.callback(|()| Action::ClearTally)))}
                </>
            })}
            {fold("How to play", html! {
                <p>{"Take turns to mark an empty square. The first to make a line of the set length, \
                    across, down or diagonally, wins; a longer line counts too. A full board without \
                    one is a draw. The first move changes sides with each game."}</p>
            })}
        </GamePage>
    }
}
