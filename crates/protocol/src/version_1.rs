//! What a client of version 1 is sent. It skips fields that it does not know, but a variant that
//! it does not know would make the whole message unreadable.

use game::Outcome;

use crate::{Ending, GameView, Message, Proposal};

impl Message {
    /// None for a message that version 1 has no form for.
    pub fn for_version_1(self) -> Option<Self> {
        match self {
            Self::Game(view) => Some(Self::Game(Box::new(view.for_version_1()))),
            Self::WholeChat { .. } | Self::OwnGame(_) | Self::AccountDeleted => None,
            Self::Done { .. }
            | Self::Refused { .. }
            | Self::Me(_)
            | Self::Lobby(_)
            | Self::Chat { .. }
            | Self::Pulse
            | Self::Goodbye(_) => Some(self),
        }
    }
}

impl GameView {
    fn for_version_1(self) -> Self {
        let proposal = self.proposal.filter(|(_, proposal)| match proposal {
            Proposal::TakeBack | Proposal::Rematch => true,
            Proposal::Draw => false,
        });
        let ending = self.ending.map(|ending| match ending {
            Ending::DrawAgreed => Ending::PlayedOut(Outcome::Draw),
            Ending::PlayedOut(_)
            | Ending::Resigned(_)
            | Ending::OutOfTime(_)
            | Ending::StayedAway(_)
            | Ending::CalledOff => ending,
        });
        Self { proposal, ending, ..self }
    }
}
