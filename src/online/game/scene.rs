//! Each game's own board and commentary, fitted to what the server sends.

use game::{Game, History, PerSeat, Seat, Status};
use protocol::{Board, Move};
use yew::prelude::*;

use crate::backgammon::Progress;
use crate::ui::{Score, button, fold};

pub struct Stage<'a> {
    /// The seat that may act at this screen now, if the rules let it.
    pub actor: Option<Seat>,
    pub is_over: bool,
    /// None for a watcher.
    pub seat: Option<Seat>,
    pub names: &'a PerSeat<String>,
    pub onmove: Callback<Move>,
    pub onprogress: Callback<Progress>,
}

pub struct Scene {
    pub class: &'static str,
    pub board: Html,
    /// The board makes its own.
    pub has_sounds: bool,
    pub scores: PerSeat<Score>,
    /// Stands between the scores.
    pub between: Html,
    pub status: Status,
    pub headline: String,
    pub spoken: String,
    pub remark: Option<String>,
    pub moves: Vec<(String, &'static str)>,
    pub extras: Html,
}

impl Stage<'_> {
    /// None if the rules in this page refuse the record.
    pub fn scene(&self, board: Board) -> Option<Scene> {
        Some(match board {
            Board::Reversi(record) => self.reversi(&History::replay(record).ok()?),
            Board::TicTacToe(record) => self.tictactoe(&History::replay(record).ok()?),
            Board::Backgammon(record) => self.backgammon(&History::replay(record).ok()?),
            Board::Battleship(view) => self.battleship(&view),
        })
    }

    fn may_move(&self, state: &impl Game) -> bool {
        self.actor.is_some_and(|seat| state.status() == Status::Turn(seat))
    }

    fn reversi(&self, history: &History<reversi::Position>) -> Scene {
        use crate::reversi::{Board, Caption, Commentary, review};
        let caption = Caption { side: self.seat, ..Caption::of(self.names, None) };
        let game = reversi::write_link(&history.record());
        let onreview = Callback::from(move |()| review(game.clone(), &caption));
        let (position, commentary) = (history.state(), Commentary { history, names: self.names });
        let legal =
            if self.may_move(position) { position.legal_moves() } else { reversi::Squares::NONE };
        let (last, onpick) = (history.played().last().copied(), self.onmove.reform(Move::Reversi));
        Scene {
            class: "reversi",
            board: html! { <Board discs={commentary.discs()} turn={position.turn()} {legal} {last} {onpick} /> },
            has_sounds: false,
            scores: commentary.scores(),
            between: Html::default(),
            status: history.status(),
            headline: commentary.headline(),
            spoken: commentary.last_move(),
            remark: commentary.pass(),
            moves: commentary.moves(),
            extras: html! { if self.is_over && history.ply() > 0 { {button("Review this game", "", Some(onreview))} } },
        }
    }

    fn tictactoe(&self, history: &History<tictactoe::Position>) -> Scene {
        use crate::tictactoe::{Board, Commentary, mark_class};
        let (position, commentary) = (history.state(), Commentary { history, names: self.names });
        let (last, onpick) =
            (history.played().last().copied(), self.onmove.reform(Move::TicTacToe));
        let score = |seat| Score {
            name: self.names[seat].clone(),
            piece: mark_class(seat),
            points: history
                .played()
                .iter()
                .filter(|&&cell| position.mark_at(cell) == Some(seat))
                .count() as u32,
            note: "placed".into(),
        };
        Scene {
            class: "tictactoe",
            board: html! { <Board position={position.clone()} playable={self.may_move(position)} {last} {onpick} /> },
            has_sounds: false,
            scores: PerSeat::from_fn(score),
            between: Html::default(),
            status: history.status(),
            headline: commentary.headline(),
            spoken: commentary.last_move(),
            remark: (history.ply() < 2)
                .then(|| format!("Make {} in a row.", history.setup().line())),
            moves: commentary.moves(),
            extras: Html::default(),
        }
    }

    fn backgammon(&self, history: &History<backgammon::Session>) -> Scene {
        use crate::backgammon::{Commentary, Surface, export_button, resign_fold, roll_counts};
        let (session, commentary) = (history.state(), Commentary { history, names: self.names });
        let ondecide = self.onmove.reform(Move::Backgammon);
        let (actor, near) = (self.actor, self.seat.unwrap_or(Seat::First));
        Scene {
            class: "backgammon",
            board: html! {
                <Surface session={session.clone()} {actor} {near} ondecide={&ondecide} onprogress={&self.onprogress} />
            },
            has_sounds: true,
            scores: commentary.scores(),
            between: commentary.stake(),
            status: history.status(),
            headline: commentary.headline(),
            spoken: commentary.last_move(),
            remark: commentary.remark(),
            moves: commentary.moves(),
            extras: html! {
                <>
                    {fold("Dice", roll_counts(history, self.names))}
                    {if self.is_over { export_button(history, self.names) } else { resign_fold(session, actor, &ondecide) }}
                </>
            },
        }
    }

    fn battleship(&self, view: &battleship::View) -> Scene {
        use crate::battleship::{Commentary, Surface, how_to_play};
        let commentary = Commentary { view, names: self.names };
        let ondecide = self.onmove.reform(Move::Battleship);
        Scene {
            class: "battleship",
            board: html! { <Surface view={view.clone()} actor={self.actor} names={self.names.clone()} {ondecide} /> },
            has_sounds: true,
            scores: commentary.scores(),
            between: Html::default(),
            status: view.status,
            headline: commentary.headline(),
            spoken: String::new(),
            remark: commentary.remark(),
            moves: commentary.moves(),
            extras: fold("How to play", how_to_play(&view.settings)),
        }
    }
}
