//! Tic-tac-toe's page and its board.

mod board;
mod commentary;
mod page;
mod sizes;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use game::{History, PerSeat, Rng};
use protocol::Variant;
use tictactoe::{Level, Position, Setup};
use worker::Purpose;
use worker::tictactoe::Choose;
use yew::prelude::*;

use board::Board;
use commentary::Commentary;
use page::TicTacToePage;

use crate::table::{Scene, SceneProps, TableGame, pace_of_a_reply};
use crate::ui::Icon;

impl TableGame for Position {
    const ICON: Icon = Icon("M3 3l8 8M11 3l-8 8M17 13a4 4 0 1 0 0 8a4 4 0 0 0 0-8");
    const SIDES: PerSeat<&'static str> = PerSeat::new("X", "O");
    const PIECES: PerSeat<&'static str> = PerSeat::new("mark cross", "mark nought");

    type Visible = Rc<History<Self>>;
    type Draft = ();
    type Level = Level;
    type Choose = Choose;
    type Advise = Choose;

    fn page() -> Html {
        html! { <TicTacToePage /> }
    }

    fn scene(props: &SceneProps<Self>) -> Scene {
        let history = &*props.visible;
        let commentary = Commentary { history, names: &props.names };
        let board = html! {
            <Board
                position={history.state().clone()}
                playable={props.may_act(history.state())}
                last={history.played().last().copied()}
                hint={props.hint}
                onpick={&props.ondecide}
            />
        };
        Scene {
            board,
            scores: commentary.scores(),
            between: Html::default(),
            status: history.status(),
            headline: commentary.headline(),
            spoken: commentary.last_move(),
            remark: (history.ply() < 2)
                .then(|| format!("Make {} in a row.", history.setup().line())),
            advice: props.hint.map(|cell| format!("Try {cell}.")),
            moves: commentary.moves(),
            ply: Some(history.ply()),
        }
    }

    fn first_setup(_: &mut Rng) -> Setup {
        Setup::CLASSIC
    }

    fn levels() -> Vec<(Level, String)> {
        Level::ALL.map(|level| (level, level.name().to_owned())).into()
    }

    fn usual_level() -> Level {
        Level::default()
    }

    fn choose(history: &Self::Visible, level: Level, seed: u64) -> Choose {
        Choose(history.clone(), Purpose::Play { level, seed })
    }

    fn pace_ms(history: &Self::Visible) -> u32 {
        pace_of_a_reply(history)
    }

    fn advise(history: &Self::Visible, _: u64) -> Option<Choose> {
        Some(Choose(history.clone(), Purpose::Hint))
    }

    fn lobby_variants() -> Vec<Variant> {
        [(3, 3), (7, 4), (15, 5)].map(|(size, line)| Variant::TicTacToe { size, line }).into()
    }

    fn variant_name(variant: Variant) -> String {
        match variant {
            Variant::TicTacToe { size: 15, line: 5 } => "Gomoku".to_owned(),
            Variant::TicTacToe { size: size @ 4.., line } => {
                format!("{line} in a row on {size}×{size}")
            }
            _ => variant.kind().name().to_owned(),
        }
    }
}
