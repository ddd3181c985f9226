//! Who comes to a game that exists: its guest, a player it waits for, and a guest's account.

use protocol::{Ending, GameId, PlayerId, Reason, Refusal};

use super::advance;
use crate::app::App;
use crate::db::{Db, values};
use crate::failure::{Failure, Result};

use crate::referee::{Entry, Match, Step};

/// Seats `me` if a seat is open to them.
pub async fn join(app: &App, me: PlayerId, game: &Match) -> Result<()> {
    let seat_for_me = |game: &Match| game.open_seat().filter(|_| game.seat_of(me).is_none());
    if seat_for_me(game).is_none() {
        return Ok(());
    }
    let sit =
        |game: &Match, _| Ok(seat_for_me(game).map_or(Step::Nothing, |seat| Step::Seat(seat, me)));
    match advance(app, game.id, sit).await {
        // One of the two has blocked the other, which is not said: the visitor only watches.
        Err(Failure::Refused(Refusal { reason: Reason::Forbidden, .. })) => Ok(()),
        seated => seated.map(drop),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Arrival {
    /// After a long wait, the other must show that they are still looking too.
    Looking,
    Acting,
}

/// Ends the game's wait, if it is waiting for `me`.
pub async fn arrive(app: &App, me: PlayerId, game: GameId, how: Arrival) -> Result<()> {
    let left_at = app.cache.seats.topic(game).get(&app.db).await?.left_at();
    let arrive = |game: &Match, now| {
        let is_in_doubt = how == Arrival::Looking && game.is_late_arrival(now);
        let seat = game.awaited.filter(|&seat| game.players[seat] == Some(me));
        let arrived = seat
            .map(|seat| Entry::Arrived { alone: is_in_doubt || left_at[seat.other()].is_some() });
        Ok(arrived.map_or(Step::Nothing, Step::Append))
    };
    advance(app, game, arrive).await.map(drop)
}

/// Calls off the invitations of a player who logs out, whose own browser would else take them.
pub async fn leave_invitations(app: &App, me: PlayerId) -> Result<()> {
    let call_off = |game: &Match, _| {
        Ok(game
            .open_seat()
            .map_or(Step::Nothing, |_| Step::Append(Entry::Ended(Ending::CalledOff))))
    };
    for game in unfinished(&app.db, me).await? {
        advance(app, game, call_off).await?;
    }
    Ok(())
}

/// Gives `account` the seats of `guest` in the games that have not begun.
pub async fn take_seats_along(app: &App, guest: PlayerId, account: PlayerId) -> Result<()> {
    for game in unfinished(&app.db, guest).await? {
        match advance(app, game, |game, _| Ok(game.decide_log_in(guest, account))).await {
            // The account has no room for it, or is kept from that opponent.
            Err(Failure::Refused(Refusal {
                reason: Reason::Limit | Reason::Forbidden, ..
            })) => {
                let call_off = |game: &Match, _| {
                    Ok(match game.decide_log_in(guest, account) {
                        Step::Reseat(..) => Step::Append(Entry::Ended(Ending::CalledOff)),
                        other => other,
                    })
                };
                advance(app, game, call_off).await?
            }
            moved => moved?,
        };
    }
    Ok(())
}

/// The player's open and running games.
pub async fn unfinished(db: &Db, player: PlayerId) -> Result<Vec<GameId>> {
    let games = values!("SELECT game FROM seats WHERE player = $1 AND fortune IS NULL", player.0);
    Ok(games.fetch_all(db.read()).await?.into_iter().map(GameId).collect())
}
