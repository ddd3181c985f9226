use game::{Countdown, Game, Playable, Record, Rng, Seat};

use crate::{Action, Battle, Decision, Event, Power, Refusal, View};

impl Playable for Battle {
    type Decision = Decision;
    type View = View;

    const HAS_SECRETS: bool = true;

    fn may_act(&self, seat: Seat) -> bool {
        self.may_act(seat)
    }

    fn event(&self, seat: Seat, decision: Decision, _: &mut Rng) -> Result<Event, Refusal> {
        self.event(seat, decision)
    }

    fn decision(event: &Event) -> Option<Decision> {
        match event {
            Event::Place(_, fleet) => Some(Decision::Place(fleet.clone())),
            Event::Act(action) => Some(Decision::Act(*action)),
            Event::Timeout => None,
        }
    }

    fn view(&self, _: &Record<Self>, seat: Option<Seat>) -> View {
        self.view(seat)
    }

    fn is_simultaneous(decision: &Decision) -> bool {
        matches!(decision, Decision::Place(_))
    }

    fn ends_turn(&self, event: &Event) -> bool {
        !self.is_placing()
            && !matches!(event, Event::Act(Action { power: Some(Power::Shield), .. }))
    }

    fn is_move(&self, event: &Event) -> bool {
        matches!(event, Event::Act(_)) && self.ends_turn(event)
    }

    fn countdown(&self) -> Option<Countdown<Event>> {
        let is_firing = !self.is_placing() && !self.status().is_over();
        let seconds = self.settings.turn_seconds.filter(|_| is_firing)?;
        Some(Countdown { seconds, time_out: Event::Timeout })
    }

    fn is_between_rounds(&self) -> bool {
        self.is_placing()
    }
}
