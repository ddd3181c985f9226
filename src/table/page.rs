//! The page of a table. It is the same for every game, around the game's scene and panel.

use game::{PerSeat, Seat, Status};
use protocol::{Kind, Variant};
use yew::prelude::*;

use super::clock::clock;
use super::hand_over::HandOver;
use super::opponent::opponent_fields;
use super::{Action, Scene, TableGame, TableHandle};
use crate::browser;
use crate::route::Route;
use crate::ui::{
    Controls, ControlsProps, GamePage, MoveList, PlayerNames, ScorePanel, StatusLine, button, fold,
    remarks,
};

/// What a game adds to the panel beside its board.
#[derive(Default)]
pub struct Panel {
    pub onnew: Callback<()>,
    /// What `Invite a friend` proposes.
    pub variant: Option<Variant>,
    pub notices: Html,
    /// The game is waiting for a job of its own.
    pub thinking: bool,
    /// Right below the buttons.
    pub top: Html,
    /// Below the choice of opponent.
    pub settings: Html,
    /// Below the moves.
    pub bottom: Html,
    /// Below the players' names.
    pub players: Html,
    pub how_to_play: Html,
}

impl<G: TableGame> TableHandle<G> {
    pub fn page(&self, mut scene: Scene, panel: Panel) -> Html {
        match (self.awaited(), self.viewer()) {
            (Some(seat), None) => {
                let (piece, name) = (G::PIECES[seat], self.names()[seat].clone());
                let onready = self.callback(move |()| Action::Uncover(seat));
                scene.board = hand_over(piece, name, onready);
            }
            // The next player is called only once the last one's secrets are covered.
            (Some(_), Some(last)) => {
                scene.headline = format!("{}'s turn is over.", self.names()[last]);
                scene.status = Status::Turn(last);
            }
            (None, _) => {}
        }
        let when = |possible: bool, action: fn() -> Action<G>| {
            possible.then(|| self.callback(move |()| action()))
        };
        let controls = ControlsProps {
            over: self.game().is_over(),
            has_undo: !G::HAS_SECRETS,
            onnew: panel.onnew.clone(),
            onundo: when(self.can_undo(), || Action::Undo),
            onredo: when(self.can_redo(), || Action::Redo),
            onhint: self.onhint.clone(),
            onrestore: when(self.can_restore(), || Action::Restore),
        };
        let onrename = self.callback(|(seat, name)| Action::Rename(seat, name));
        let parts = Parts {
            kind: G::KIND,
            notice: self.reply.failure().or_else(|| self.hint.failure()),
            warns_of_clearing: self.may_be_cleared && self.has_result(),
            clock: clock(self),
            refusal: self
                .refusal()
                .map(ToString::to_string)
                .or_else(|| Option::clone(&self.board_refusal)),
            thinking: self.reply.is_thinking() || self.hint.is_thinking(),
            controls,
            opponent: opponent_fields::<G>(
                self.chosen_opponent(),
                self.callback(Action::SetOpponent),
            ),
            opponent_note: self.opponent_note(),
            onpick_move: self.callback(Action::GoTo),
            names: player_names(G::SIDES, self.names.clone(), onrename),
        };
        layout(parts, scene, panel)
    }

    fn opponent_note(&self) -> Html {
        let is_waiting = self.chosen_opponent() != self.game().opponent;
        html! {
            if self.game().is_mixed() && !is_waiting {
                <p class="faint aside">{"A seat or the level has changed, so this counts as a mixed game."}</p>
            } else {
                {next_game_note(is_waiting)}
            }
        }
    }
}

/// Stands below a setting that has been changed and leaves the running game as it is.
pub fn next_game_note(is_waiting: bool) -> Html {
    html! { if is_waiting { <p class="faint aside">{"This applies to the next game."}</p> } }
}

/// The table's share of the page. It is not generic, so that the layout is compiled only once.
struct Parts {
    kind: Kind,
    notice: Option<Html>,
    warns_of_clearing: bool,
    clock: Html,
    refusal: Option<String>,
    thinking: bool,
    controls: ControlsProps,
    opponent: Html,
    opponent_note: Html,
    onpick_move: Callback<usize>,
    names: Html,
}

fn layout(table: Parts, scene: Scene, panel: Panel) -> Html {
    let Scene { board, scores, between, status, headline, spoken, remark, advice, moves, ply } =
        scene;
    let notices = html! { <>{table.notice}{panel.notices}</> };
    let scores = html! { <ScorePanel {scores} {status}>{table.clock}{between}</ScorePanel> };
    let remark = remarks([remark, table.refusal, advice]);
    let oninvite = panel.variant.filter(|_| browser::has_server());
    let oninvite = oninvite.map(|variant| Callback::from(move |()| Route::Invite { variant }.go()));
    html! {
        <GamePage title={table.kind.name()} class={table.kind.into_str()} {notices} {scores} {board}>
            <StatusLine {headline} {spoken} {remark} thinking={table.thinking || panel.thinking} />
            <Controls ..table.controls />
            {panel.top}
            if table.warns_of_clearing {
                <p class="faint aside">
                    {"This browser may clear its saved games. "}
                    <a href={Route::MyGames.href()}>{"How to keep them"}</a>
                </p>
            }
            if oninvite.is_some() { {button("Invite a friend", "", oninvite)} }
            <div class="card fields">
                {table.opponent}
                {table.opponent_note}
            </div>
            {panel.settings}
            <MoveList ply={ply.unwrap_or(moves.len())} {moves} onpick={ply.map(|_| table.onpick_move)} />
            {panel.bottom}
            {fold("Players", html! { <>{table.names}{panel.players}</> })}
            {fold("How to play", panel.how_to_play)}
        </GamePage>
    }
}

fn hand_over(piece: &'static str, name: String, onready: Callback<()>) -> Html {
    html! { <HandOver {piece} {name} {onready} /> }
}

fn player_names(
    sides: PerSeat<&'static str>,
    names: PerSeat<String>,
    onrename: Callback<(Seat, String)>,
) -> Html {
    html! { <PlayerNames {sides} {names} {onrename} /> }
}
