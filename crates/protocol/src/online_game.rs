use battleship::{PerPower, Power};
use game::{Playable, Record, Rng, Seat};

use crate::{Board, BoardChange, Illegal, InvalidTerms, Kind, Move, Variant};

/// A game whose decisions travel as a [`Move`], and whose views as a [`Board`].
pub trait OnlineGame:
    Playable<
        Setup: Send + Sync,
        Event: Send + Sync,
        Refusal: Into<Illegal>,
        Decision: Into<Move> + TryFrom<Move>,
        View: Into<Board> + TryFrom<Board>,
    > + Send
    + Sync
{
    const KIND: Kind;
    /// Dice and secrets cannot be unseen, so a game that has them has no take-backs.
    const HAS_TAKE_BACKS: bool = !Self::HAS_DICE && !Self::HAS_SECRETS;

    /// Whether a clock gives each turn some free seconds, as backgammon's do, instead of adding them.
    const HAS_DELAY: bool = false;

    /// The setup for `variant`, with whatever chance decides from `rng`.
    fn deal(variant: Variant, rng: &mut Rng) -> Result<Self::Setup, InvalidTerms>;

    /// What `seat` may see of the latest `events`, which led to this state.
    fn change(&self, events: &[Self::Event], seat: Option<Seat>) -> BoardChange;

    /// The setup of a game that has only one online, which then need not be stored.
    fn only_setup() -> Option<Self::Setup> {
        None
    }

    /// Takes the rules' own countdown out of a game that is played with clocks.
    fn remove_countdown(_setup: &mut Self::Setup) {}

    /// What `seat` may see once the game has a result, however that came about.
    fn final_view(&self, record: &Record<Self>, seat: Option<Seat>) -> Self::View {
        self.view(record, seat)
    }

    /// Adds the power-ups that `seat` has bought to the deal.
    fn add_power_ups(_setup: &mut Self::Setup, _seat: Seat, _brought: PerPower) {}

    /// The power-up that `event` uses, of which the game's chat is told.
    fn power_up(_event: &Self::Event) -> Option<Power> {
        None
    }

    fn power_ups_left(&self, _seat: Seat) -> PerPower {
        PerPower::default()
    }

    /// The points that `seat` has earned by its play, whoever wins.
    fn points(&self, _seat: Seat) -> u32 {
        0
    }
}

/// A function that is generic over the game, for [`Kind::visit`]. A closure cannot be generic.
pub trait GameVisitor {
    type Output;

    fn visit<G: OnlineGame>(self) -> Self::Output;
}
