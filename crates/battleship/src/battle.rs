mod playable;

use fastrand::Rng;
use game::{Game, Outcome, PerSeat, Seat, Status};
use serde::{Deserialize, Serialize};

use crate::{
    Action, Decision, Deed, Entry, Event, Fleet, Impact, PerPower, Power, Refusal, Secrets,
    Settings, Ship, Shot, Square, Squares, View,
};

/// The settings and the deal. Each seat's arsenal is secret from the other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub settings: Settings,
    /// The uses of each power-up. Any numbers can be played, so a referee may add to the deal.
    pub arsenals: PerSeat<PerPower>,
}

/// The whole truth. It cannot be serialised: send a [`View`].
#[derive(Clone, Debug, PartialEq)]
pub struct Battle {
    settings: Settings,
    seas: PerSeat<Sea>,
    arsenals: PerSeat<PerPower>,
    turn: Seat,
    log: Vec<Entry>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Sea {
    fleet: Option<Fleet>,
    /// Hits and misses. A shot that met a shield is not here.
    shot: Squares,
    /// Once for each layer.
    shields: Vec<Square>,
}

impl Setup {
    pub fn deal(settings: Settings, rng: &mut Rng) -> Self {
        let arsenals = PerSeat::from_fn(|_| {
            let (mut powers, mut arsenal) = (Power::ALL, PerPower::default());
            rng.shuffle(&mut powers);
            for power in powers.into_iter().take(settings.dealt.into()) {
                arsenal[power] = settings.uses[power];
            }
            arsenal
        });
        Self { settings, arsenals }
    }
}

impl Sea {
    fn ships(&self) -> Squares {
        self.fleet.as_ref().map(Fleet::squares).unwrap_or_default()
    }

    fn ship_at(&self, square: Square) -> Option<Ship> {
        self.fleet.as_ref().and_then(|fleet| Some(fleet.0[fleet.find(square)?]))
    }

    fn is_lost(&self) -> bool {
        self.fleet.is_some() && self.shot.covers(self.ships())
    }

    /// Shoots at each of `squares` that has not been shot.
    fn shell(&mut self, squares: Squares) -> Vec<Shot> {
        (squares - self.shot).map(|square| Shot(square, self.strike(square))).collect()
    }

    fn strike(&mut self, square: Square) -> Impact {
        if let Some(layer) = self.shields.iter().position(|&shield| shield == square) {
            self.shields.remove(layer);
            return Impact::Shielded;
        }
        self.shot |= square.into();
        match self.ship_at(square) {
            None => Impact::Miss,
            Some(ship) if self.shot.covers(ship.squares()) => Impact::Sunk(ship.class),
            Some(_) => Impact::Hit,
        }
    }

    fn missile(&mut self, at: Square) -> Vec<Shot> {
        let mut shots = self.shell(self.ship_at(at).map_or(at.into(), Ship::squares));
        // To name the other shielded squares would tell that a ship lies below them.
        shots.retain(|&Shot(square, impact)| square == at || impact != Impact::Shielded);
        shots
    }
}

impl Battle {
    /// What `seat` may see, or a watcher for None.
    pub fn view(&self, seat: Option<Seat>) -> View {
        let status = self.status();
        let fleet = |seat: Seat| self.seas[seat].fleet.clone();
        let both = || Some(PerSeat::new(fleet(Seat::First)?, fleet(Seat::Second)?));
        View {
            settings: self.settings.clone(),
            status,
            ready: PerSeat::from_fn(|seat| self.seas[seat].fleet.is_some()),
            own: seat.map(|seat| Secrets {
                seat,
                fleet: fleet(seat),
                arsenal: self.arsenals[seat],
                shields: self.seas[seat].shields.clone(),
            }),
            revealed: status.outcome().and_then(|_| both()),
            log: self.log.iter().map(|entry| entry.told_to(seat)).collect(),
        }
    }

    pub fn is_placing(&self) -> bool {
        self.unready().is_some()
    }

    /// Whether `seat` has a decision to make. Both place their fleets at the same time.
    pub fn may_act(&self, seat: Seat) -> bool {
        if self.is_placing() {
            self.seas[seat].fleet.is_none()
        } else {
            self.status() == Status::Turn(seat)
        }
    }

    /// How many turns have ended. The countdown starts when both are ready, and again whenever this
    /// changes, which it does not for a shield.
    pub fn turns(&self) -> usize {
        self.log.iter().filter(|entry| entry.deed.ends_turn()).count()
    }

    /// The event for what `seat` has decided. A referee accepts only decisions, so nobody can act
    /// for the other seat or end its countdown.
    pub fn event(&self, seat: Seat, decision: Decision) -> Result<Event, Refusal> {
        match decision {
            _ if self.status().is_over() => Err(Refusal::GameOver),
            Decision::Place(fleet) => Ok(Event::Place(seat, fleet)),
            Decision::Act(_) if self.is_placing() => Err(Refusal::NotReady),
            Decision::Act(_) if seat != self.turn => Err(Refusal::NotYourTurn),
            // Not in `after`, since a stored record may hold such a missile and must still replay.
            Decision::Act(action) if self.wastes_missile(action) => {
                Err(Refusal::AlreadySunk(action.at))
            }
            Decision::Act(action) => Ok(Event::Act(action)),
        }
    }

    /// Judged by the seat's own chart: the truth would tell it which of two touching ships sank.
    fn wastes_missile(&self, Action { power, at }: Action) -> bool {
        power == Some(Power::Missile)
            && self.arsenals[self.turn][Power::Missile] > 0
            && self.view(Some(self.turn)).chart(self.turn.other()).sunk().contains(at)
    }

    fn unready(&self) -> Option<Seat> {
        self.seas.find(|sea| sea.fleet.is_none())
    }

    fn act(&mut self, Action { power, at }: Action) -> Result<Deed, Refusal> {
        let area = self.settings.area(power, at).ok_or(Refusal::OffSea)?;
        if let Some(power) = power {
            let uses = &mut self.arsenals[self.turn][power];
            *uses = uses.checked_sub(1).ok_or(Refusal::NoneLeft(power))?;
        }
        let enemy = &mut self.seas[self.turn.other()];
        let spent = enemy.shot.covers(area);
        let shots = match power {
            Some(Power::Shield) => {
                self.seas[self.turn].shields.extend(area);
                return Ok(Deed::Shielded { at });
            }
            Some(Power::Scan) => {
                return Ok(Deed::Scanned { at, found: (area & enemy.ships()).collect() });
            }
            Some(Power::Bomb) if spent => return Err(Refusal::AreaAlreadyShot),
            // A missile may be aimed at a hit, to find the rest of that ship.
            Some(Power::Missile) if !spent || enemy.ships().contains(at) => enemy.missile(at),
            _ if spent => return Err(Refusal::AlreadyShot(at)),
            _ => enemy.shell(area),
        };
        Ok(Deed::Fired { power, at, shots })
    }
}

impl Game for Battle {
    type Setup = Setup;
    type Event = Event;
    type Refusal = Refusal;

    fn start(Setup { settings, arsenals }: &Setup) -> Self {
        let (settings, arsenals) = (settings.clone(), *arsenals);
        Self { settings, arsenals, seas: PerSeat::default(), turn: Seat::First, log: Vec::new() }
    }

    fn after(&self, event: &Event) -> Result<Self, Refusal> {
        let mut next = self.clone();
        let deed = match event {
            _ if self.status().is_over() => return Err(Refusal::GameOver),
            Event::Place(seat, _) if self.seas[*seat].fleet.is_some() => {
                return Err(Refusal::AlreadyPlaced);
            }
            Event::Place(seat, fleet) => {
                fleet.check(&self.settings)?;
                next.seas[*seat].fleet = Some(fleet.clone());
                return Ok(next);
            }
            _ if self.is_placing() => return Err(Refusal::NotReady),
            Event::Timeout if self.settings.turn_seconds.is_none() => {
                return Err(Refusal::NoCountdown);
            }
            Event::Timeout => Deed::TimedOut,
            Event::Act(action) => next.act(*action)?,
        };
        if deed.ends_turn() {
            next.turn = self.turn.other();
        }
        next.log.push(Entry { seat: self.turn, deed });
        Ok(next)
    }

    /// Until both are ready, it is the turn of the first seat that is not: see
    /// [`may_act`](Self::may_act).
    fn status(&self) -> Status {
        match self.seas.find(Sea::is_lost) {
            Some(loser) => Status::Over(Outcome::Win(loser.other())),
            None => Status::Turn(self.unready().unwrap_or(self.turn)),
        }
    }
}

#[cfg(test)]
mod secrecy;
#[cfg(test)]
mod tests;
