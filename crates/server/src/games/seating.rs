//! Who comes to a game that exists: its guest, a player it waits for, and a guest's account.

use game::Seat;
use protocol::{Ending, GameId, PlayerId, Reason, Refusal};

use super::{advance, record, require_room};
use crate::app::App;
use crate::db::{Change, Db, News, sql, values, word};
use crate::failure::{Failure, Result};
use crate::people;
use crate::referee::{Entry, Match, Moment, Step};

/// Seats `me` if a seat is open to them.
pub async fn join(app: &App, me: PlayerId, game: &Match) -> Result<()> {
    let seat_for_me = |game: &Match| game.open_seat().filter(|_| game.seat_of(me).is_none());
    let Some(seat) = seat_for_me(game) else { return Ok(()) };
    if let Some(host) = game.players[seat.other()]
        && people::is_blocked(app.db.read(), me, host).await?
    {
        return Ok(());
    }
    let sit =
        |game: &Match, _| Ok(seat_for_me(game).map_or(Step::Nothing, |seat| Step::Seat(seat, me)));
    advance(app, game.id, sit).await.map(drop)
}

/// Ends the game's wait, if it is waiting for `me`.
pub async fn arrive(app: &App, me: PlayerId, game: GameId) -> Result<()> {
    let left_at = app.cache.seats.topic(game).get(&app.db).await?.left_at();
    let arrive = |game: &Match, _| {
        let seat = game.awaited.filter(|&seat| game.players[seat] == Some(me));
        let arrived = seat.map(|seat| Entry::Arrived { alone: left_at[seat.other()].is_some() });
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
                let call_off = |game: &Match, _| Ok(game.decide_log_in(guest, guest));
                advance(app, game, call_off).await?
            }
            moved => moved?,
        };
    }
    Ok(())
}

pub(super) async fn reseat(
    change: &mut Change<'_>,
    game: &Match,
    seat: Seat,
    player: PlayerId,
    now: Moment,
) -> Result<Option<Match>> {
    require_room(change, player).await?;
    if let Some(opponent) = game.players[seat.other()] {
        people::require_unblocked(change, player, opponent).await?;
    }
    let rating = people::rating(change, player, game.terms.kind()).await?.rating.round() as i64;
    let text = "UPDATE seats SET player = $3, rating = $4 WHERE game = $1 AND seat = $2";
    sql!(text, game.id.0, word(seat), player.0, rating).execute(&mut **change).await?;
    change.announce(game.players.iter().filter_map(|(_, player)| player.map(News::Player)));
    change.announce([News::Player(player), News::Seats(game.id), News::Lobby]);
    record(change, game, &Entry::Reseated(seat, player), now).await
}

/// The player's open and running games.
pub async fn unfinished(db: &Db, player: PlayerId) -> Result<Vec<GameId>> {
    let games = values!("SELECT game FROM seats WHERE player = $1 AND fortune IS NULL", player.0);
    Ok(games.fetch_all(db.read()).await?.into_iter().map(GameId).collect())
}
