use game::{Offer, Playable, Record, Rng, Seat};

use crate::{Decision, Event, Refusal, Session, Stage};

impl Playable for Session {
    type Decision = Decision;
    type View = Record<Self>;

    const HAS_DICE: bool = true;

    fn may_act(&self, seat: Seat) -> bool {
        self.may_act(seat)
    }

    fn event(&self, seat: Seat, decision: Decision, rng: &mut Rng) -> Result<Event, Refusal> {
        self.event(seat, decision, rng)
    }

    fn decision(event: &Event) -> Option<Decision> {
        Some(match event {
            Event::Roll(_) => Decision::Roll,
            Event::Play(play) => Decision::Play(play.clone()),
            Event::Double => Decision::Double,
            Event::Take => Decision::Take,
            Event::Drop => Decision::Drop,
            Event::Resign(win) => Decision::Resign(*win),
            Event::Accept => Decision::Accept,
            Event::Refuse => Decision::Refuse,
            Event::Exception(_) => return None,
        })
    }

    fn view(&self, record: &Record<Self>, _: Option<Seat>) -> Record<Self> {
        record.clone()
    }

    fn ends_turn(&self, event: &Event) -> bool {
        match event {
            Event::Resign(_) | Event::Refuse => false,
            // The opening roll says whose turn it is, and a roll that cannot be played passes it.
            Event::Roll(_) => self.last_turn().is_none() || self.stage() == Stage::Roll,
            Event::Play(_) | Event::Double | Event::Take | Event::Drop | Event::Accept => true,
            Event::Exception(_) => true,
        }
    }

    fn is_move(&self, event: &Event) -> bool {
        matches!((event, self.stage()), (Event::Play(_), _) | (Event::Roll(_), Stage::Roll))
    }

    fn offer(&self) -> Option<Offer<Event>> {
        let offer = Offer { seat: self.mover(), accept: Event::Accept, refuse: Event::Refuse };
        self.resignation().map(|_| offer)
    }

    fn is_roll(event: &Event) -> bool {
        matches!(event, Event::Roll(_))
    }

    fn is_between_rounds(&self) -> bool {
        self.is_between_games()
    }
}
