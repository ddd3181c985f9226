use game::{History, Record};
use protocol::Variant;
use reversi::{Position, Squares};
use reversi_engine::Level;
use worker::reversi::{BalancedOpening, ValueMoves};
use yew::prelude::*;

use super::archive::use_archiving;
use super::board::Board;
use super::cell::Worth;
use super::commentary::Commentary;
use super::intake::use_intake;
use super::links::{review_button, tool_links, use_played_on};
use super::state::{Options, ReversiTable};
use crate::browser;
use crate::invite::invite_button;
use crate::kept::{Kept, use_game_time, use_kept};
use crate::table::{
    Action, TableControls, TableGame, opponent_picker, player_names, use_computer, use_move_sounds,
};
use crate::thought::{use_answer, use_thought};
use crate::ui::{GamePage, MoveList, ScorePanel, StatusLine, Timer, fold, remarks, switch};

#[component]
pub fn ReversiPage() -> Html {
    let table = use_context::<ReversiTable>().expect("App provides the Reversi table");
    let options = use_kept::<Options>();
    let (history, names) = (table.history(), table.names());
    let (position, commentary) = (*history.state(), Commentary { history, names: &names });
    use_game_time(&table, table.stopwatch());
    use_move_sounds(history.ply(), history.status());

    use_played_on(&table);
    let intake = use_intake();
    let archiving = use_archiving(&table);

    let computer = use_computer(&table);
    let (onnew, opening_failure) = use_new_game(&table, options.random_opening);
    let wants_values = options.show_values && table.person_to_move();
    let values = use_thought(wants_values.then_some(ValueMoves(position)), 0);
    let failure = computer.notice.or(opening_failure).or_else(|| values.failure());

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
            hint={computer.hint}
            worths={values.answer().map(|moves| Worth::of_each(moves)).unwrap_or_default()}
            onpick={table.callback(Action::Play)}
        />
    };
    let remark = remarks([
        commentary.pass(),
        table.refusal().map(ToString::to_string),
        computer.hint.map(|square| format!("Try {square}.")),
    ]);
    let levels =
        Level::all().map(|level| (level, format!("{} · {}", level.number(), level.name())));
    let onopponent = table.callback(Action::SetComputer);
    let notices = html! { <>{table.notice()}{archiving}{intake.notice}{failure}</> };
    html! {
        <GamePage title="Reversi" class="reversi" {notices} {scores} {board}>
            <StatusLine
                headline={commentary.headline()}
                spoken={commentary.last_move()}
                {remark}
                thinking={computer.thinking || values.is_thinking()}
            />
            <TableControls<Position> table={table.clone()} {onnew} onhint={computer.onhint} />
            {review_button(&table)}
            {invite_button(Variant::Reversi)}
            {opponent_picker(table.computer(), Position::SIDES, levels, Level::default(), onopponent)}
            <MoveList moves={commentary.moves()} ply={history.ply()} onpick={table.callback(Action::GoTo)} />
            {commentary.opening()}
            {tool_links()}
            {switches(&options)}
            {fold("Players", player_names(&table))}
            {fold("How to play", how_to_play())}
        </GamePage>
    }
}

/// What `New game` does, and a notice if the worker could not supply an opening.
#[hook]
fn use_new_game(table: &ReversiTable, random_opening: bool) -> (Callback<()>, Option<Html>) {
    let seed = use_state(|| None);
    let onopening = Callback::from({
        let (table, seed) = (table.clone(), seed.setter());
        move |events| {
            seed.set(None);
            if let Ok(history) = History::replay(Record { setup: Position::START, events }) {
                table.dispatch(Action::Begin(history));
            }
        }
    });
    // The board is cleared at once, and the opening arrives unless somebody has moved meanwhile.
    let job = seed.filter(|_| table.history().events().is_empty());
    let opening = use_answer(job.map(|seed| BalancedOpening { seed }), 0, onopening);
    let onnew = table.callback(move |()| {
        seed.set(random_opening.then(browser::random));
        Action::Begin(History::new(Position::START))
    });
    (onnew, opening.failure())
}

fn switches(options: &Kept<Options>) -> Html {
    let current = **options;
    let onvalues = options.callback(move |show_values| Options { show_values, ..current });
    let onopening = options.callback(move |random_opening| Options { random_opening, ..current });
    html! {
        <div class="card">
            {switch("Show the value of every move", current.show_values, onvalues)}
            if current.show_values {
                <p class="faint">{"The mover's final lead in discs. A framed whole number is exact."}</p>
            }
            {switch("Start from a random balanced opening", current.random_opening, onopening)}
        </div>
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
