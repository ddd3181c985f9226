//! What a game is given to draw itself, and what it gives back.

use game::{PerSeat, Seat, Status};
use yew::{Callback, Html};

use super::TableGame;
use crate::ui::Score;

pub struct SceneProps<G: TableGame> {
    pub visible: G::Visible,
    pub names: PerSeat<String>,
    /// The seat from whose side the board is shown. None for a watcher.
    pub viewer: Option<Seat>,
    /// The seat that may act at this screen, whenever the rules let it.
    pub actor: Option<Seat>,
    pub draft: Option<G::Draft>,
    /// For what a board proposes at random. It differs by game and seat, and survives a reload.
    pub seed: u64,
    pub hint: Option<G::Decision>,
    /// Gets what is tried, legal or not.
    pub ondecide: Callback<G::Decision>,
    pub ondraft: Callback<G::Draft>,
    /// Gets why the board itself refused something, and None once that no longer applies.
    pub onrefusal: Callback<Option<String>>,
}

impl<G: TableGame> SceneProps<G> {
    /// For a board that is only looked at.
    pub fn watching(visible: G::Visible, names: PerSeat<String>) -> Self {
        Self {
            visible,
            names,
            viewer: None,
            actor: None,
            draft: None,
            seed: 0,
            hint: None,
            ondecide: Callback::noop(),
            ondraft: Callback::noop(),
            onrefusal: Callback::noop(),
        }
    }

    /// Whether somebody at this screen may act in `state`.
    pub fn may_act(&self, state: &G) -> bool {
        self.actor.is_some_and(|seat| state.may_act(seat))
    }
}

pub struct Scene {
    pub board: Html,
    pub scores: PerSeat<Score>,
    /// Stands beside the far player's score.
    pub between: Html,
    /// Who is on turn, or who won the last round.
    pub status: Status,
    pub headline: String,
    /// The last move, for a screen reader.
    pub spoken: String,
    pub remark: Option<String>,
    /// The hint in words.
    pub advice: Option<String>,
    /// Each move's text, and the class of its maker's piece.
    pub moves: Vec<(String, &'static str)>,
    /// If `moves` has one entry for each event, the undone ones included: how many are played.
    pub ply: Option<usize>,
}
