//! What follows from a job, as rows to write. Only ids and deals are not pure here.

use battleship::{Decision, Fleet, PerPower};
use game::{PerSeat, Seat};
use protocol::{
    Cause, GameId, MAX_BROUGHT, MAX_OPEN_GAMES, Move, PlayerId, Refusal, Room, Utterance,
};

use super::ledger::{Account, Ledger};
use super::settle::{settle, shown};
use super::store::{EntryRow, PurseRow, Rows, SeatRow};
use super::{Entrant, Job, Offer, Start, Written};
use crate::db::News;
use crate::failure::require;
use crate::id;
use crate::referee::{self, Entry, Match, Moment, Step, Timeouts};

/// The rows, and what they come to if their first entry's number is free.
pub fn plan(job: Job, ledger: &Ledger, timeouts: Timeouts) -> Result<(Rows, Written), Refusal> {
    let planner = |now| Planner { ledger, timeouts, now, rows: Rows::default() };
    Ok(match job {
        Job::Probe => (Rows::default(), Written::Appended),
        Job::Append(row) => (Rows { entries: vec![row], ..Rows::default() }, Written::Appended),
        Job::Advance(game, step, now) => {
            let mut planner = planner(now);
            let next = planner.advance(Match::clone(&game), step)?;
            (planner.rows, Written::Advanced(next.into()))
        }
        Job::Start(start, now) => {
            let (mut planner, id) = (planner(now), GameId(id::fresh()));
            planner.start(id, *start, None)?;
            (planner.rows, Written::Started(id))
        }
    })
}

struct Planner<'a> {
    ledger: &'a Ledger,
    timeouts: Timeouts,
    now: Moment,
    rows: Rows,
}

impl<'a> Planner<'a> {
    fn advance(&mut self, game: Match, step: Step) -> Result<Match, Refusal> {
        let next = match step {
            Step::Nothing | Step::Late | Step::Arrive => return Ok(game),
            Step::Append(entry) => self.record(game, &entry)?,
            Step::Seat(seat, player) => self.seat(game, seat, player, true)?,
            Step::Reseat(seat, player) => {
                self.admit(&game, seat, player)?;
                self.record(game, &Entry::Reseated(seat, player))?
            }
            Step::Rematch(proposer) => {
                let (id, entrants) =
                    (GameId(id::fresh()), game.players.swapped().map(|it| it.map(Entrant::from)));
                let next = self.record(game, &Entry::Rematched(id))?;
                self.start(
                    id,
                    Start { terms: next.terms, entrants, offer: None },
                    Some(proposer.other()),
                )?;
                next
            }
        };
        self.rows.phases.push((next.id, next.phase(), self.check_at(&next)));
        Ok(next)
    }

    /// A live game waits for the `awaited` seat, whose player may not be at the screen.
    fn start(
        &mut self,
        id: GameId,
        Start { terms, mut entrants, offer }: Start,
        awaited: Option<Seat>,
    ) -> Result<(), Refusal> {
        if let Some(offer) = offer {
            self.take(offer, &mut entrants)?;
        }
        let deal = referee::deal(terms, &mut id::rng())?;
        let mut game = Match::new(id, terms, &deal)?;
        // It is whoever sits down second that waits.
        let first = awaited.unwrap_or(Seat::First);
        for seat in [first, first.other()] {
            if let Some(entrant) = &entrants[seat] {
                game = self.seat(game, seat, entrant.player, awaited.is_some())?;
            }
        }
        for (seat, entrant) in entrants.iter() {
            if let Some(Entrant { fleet: Some(fleet), .. }) = entrant {
                let placed = placing(&game, seat, fleet)?;
                game = self.record(game, &placed)?;
            }
        }
        self.rows.games.push((id, terms, deal, game.phase(), self.check_at(&game)));
        Ok(())
    }

    /// Uses `offer` up, with any of the taker's that would start the same game again.
    fn take(
        &mut self,
        offer: Offer,
        entrants: &mut PerSeat<Option<Entrant>>,
    ) -> Result<(), Refusal> {
        let mut offers = self.ledger.get(offer.maker).into_iter().flat_map(|maker| &maker.offers);
        let (_, fleet) = offers.find(|(made, _)| *made == offer).ok_or(Cause::ChallengeGone)?;
        self.rows.offers.push(offer);
        for entrant in entrants.both_mut(Seat::First).into_iter().flatten() {
            if entrant.player == offer.maker {
                entrant.fleet = fleet.clone();
            } else {
                let is_counterpart = |own: &Offer| match offer.rival {
                    Some(_) => own.rival == Some(offer.maker),
                    None => own.rival.is_none() && own.terms == offer.terms,
                };
                self.withdraw(entrant.player, is_counterpart);
            }
        }
        Ok(())
    }

    fn withdraw(&mut self, player: PlayerId, applies: impl Fn(&Offer) -> bool) {
        let offers = self.ledger.get(player).into_iter().flat_map(|account| &account.offers);
        self.rows.offers.extend(offers.map(|(offer, _)| *offer).filter(applies));
    }

    /// If `waits`, a live game waits for the player who was seated before.
    fn seat(
        &mut self,
        game: Match,
        seat: Seat,
        player: PlayerId,
        waits: bool,
    ) -> Result<Match, Refusal> {
        let inventory = self.admit(&game, seat, player)?.inventory;
        let mut brought = PerPower::default();
        if game.terms.variant().has_bought_power_ups() {
            // Taken out now, so that two games at once cannot use the same one.
            brought = PerPower(inventory.0.map(|owned| owned.min(MAX_BROUGHT)));
            let inventory = PerPower(inventory.0.map(|owned| owned.saturating_sub(MAX_BROUGHT)));
            self.rows.purses.push(PurseRow { player, earned: 0, inventory });
        }
        let waits = waits && game.terms.is_live() && game.players[seat.other()].is_some();
        let next = self.record(game, &Entry::Seated { seat, player, brought, waits })?;
        if next.is_running() && next.terms.is_live() {
            for player in next.seated_players() {
                self.withdraw(player, |offer| offer.terms.is_live());
            }
        }
        Ok(next)
    }

    /// Gives `player` the seat's row, if they may have it.
    fn admit(
        &mut self,
        game: &Match,
        seat: Seat,
        player: PlayerId,
    ) -> Result<&'a Account, Refusal> {
        let account = self.ledger.get(player).ok_or(Cause::NoSuchPlayer)?;
        let opponent = game.players[seat.other()].and_then(|opponent| self.ledger.get(opponent));
        let is_blocked = opponent
            .is_some_and(|it| it.blocked.contains(&player) || account.blocked.contains(&it.player));
        require(!is_blocked, Cause::CannotChallenge)?;
        require(account.unfinished_games < MAX_OPEN_GAMES, Cause::TooManyGames)?;
        let rating = shown(account.rating(game.terms.kind()));
        self.rows.seats.push(SeatRow { game: game.id, seat, player, rating, result: None });
        let players = game.seated_players().chain([player]);
        self.rows.news.extend(players.map(News::Player).chain([News::Seats(game.id), News::Lobby]));
        Ok(account)
    }

    /// A result is counted in the commit that appends it, and so exactly once.
    fn record(&mut self, game: Match, entry: &Entry) -> Result<Match, Refusal> {
        self.rows.entries.push(EntryRow::new(&game, entry, self.now));
        let was_over = game.ending.is_some();
        let next = game.after(entry, self.now)?;
        let line =
            announcement(&next, entry).map(|(author, what)| (Room::Game(next.id), author, what));
        self.rows.chat.extend(line);
        if next.ending.is_some() && !was_over {
            settle(&next, self.ledger, &mut self.rows);
        }
        Ok(next)
    }

    /// A game that is under way is looked at now, since a player's time away may be running already.
    fn check_at(&self, game: &Match) -> Option<Moment> {
        let next = game.next_check(PerSeat::default(), self.timeouts, self.now);
        next.map(|next| if game.stage > 0 { self.now } else { next })
    }
}

/// The line that `entry` adds to the game's chat.
pub fn announcement(game: &Match, entry: &Entry) -> Option<(PlayerId, Utterance)> {
    match entry {
        Entry::Seated { player, .. } => Some((*player, Utterance::Joined)),
        Entry::Played(seat, event) => {
            game.players[*seat].zip(game.board.power_up(event).map(Utterance::Used))
        }
        _ => None,
    }
}

pub fn placing(game: &Match, seat: Seat, fleet: &Fleet) -> Result<Entry, Refusal> {
    let choice = Move::Battleship(Decision::Place(fleet.clone()));
    Ok(Entry::Played(seat, game.board.event(seat, choice, &mut id::rng())?))
}
