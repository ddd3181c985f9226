//! The three ways to a game: an invitation, the waiting list and a challenge.
//!
//! Whatever starts a game locks its players before it touches their offers, so of two offers that
//! are taken at once the second finds the first one's work done.

use battleship::Fleet;
use game::PerSeat;
use protocol::{Cause, GameId, MAX_OPEN_GAMES, PlayerId, Terms};

use crate::app::App;
use crate::db::{Change, Json, News, json, sql, values};
use crate::failure::{Result, require};
use crate::games::{self, Entrant};
use crate::{id, people};

const MAX_CHALLENGES: i64 = 20;

pub async fn invite(app: &App, me: PlayerId, terms: Terms) -> Result<GameId> {
    let mut change = app.db.begin().await?;
    people::lock(&mut change, vec![me]).await?;
    let game = games::create(app, &mut change, terms, PerSeat::new(Some(me.into()), None)).await?;
    change.commit().await?;
    Ok(game)
}

/// The game, if somebody was waiting.
pub async fn seek(
    app: &App,
    me: PlayerId,
    terms: Terms,
    fleet: Option<Fleet>,
) -> Result<Option<GameId>> {
    if let Some(fleet) = &fleet {
        games::check_fleet(terms, fleet)?;
    }
    loop {
        let mut change = app.db.begin().await?;
        sql!("UPDATE turnstile SET turns = turns + 1").execute(&mut *change).await?;
        change.announce([News::Player(me), News::Lobby]);
        let Some(partner) = longest_waiting(&mut change, me, terms).await? else {
            wait(app, &mut change, me, terms, fleet).await?;
            return change.commit().await.map(|()| None);
        };
        people::lock_remaining(&mut change, vec![me, partner]).await?;
        let take = values!(
            "DELETE FROM seeks WHERE player = $1 AND terms = $2 RETURNING fleet",
            partner.0,
            json(&terms)
        );
        // Otherwise it was withdrawn before the lock was had.
        if let Some(Json(their_fleet)) = take.fetch_optional(&mut *change).await? {
            forget_seeks(&mut change, me, Some(terms)).await?;
            let entrants = in_random_order(
                Entrant { fleet, ..me.into() },
                Entrant { fleet: their_fleet, ..partner.into() },
            );
            let game = games::create(app, &mut change, terms, entrants).await?;
            return change.commit().await.map(|()| Some(game));
        }
    }
}

async fn longest_waiting(
    change: &mut Change<'_>,
    me: PlayerId,
    terms: Terms,
) -> Result<Option<PlayerId>> {
    let partner = values!(
        "SELECT player FROM seeks s WHERE terms = $1 AND player <> $2
        AND (live = 0 OR EXISTS (SELECT 1 FROM online o WHERE o.player = s.player))
        AND NOT EXISTS (SELECT 1 FROM relations r WHERE wish = 'block'
            AND (r.player = $2 AND other = s.player OR r.player = s.player AND other = $2))
        AND $3 > (SELECT COUNT(*) FROM seats WHERE seats.player = s.player AND fortune IS NULL)
        ORDER BY made_at LIMIT 1",
        json(&terms),
        me.0,
        MAX_OPEN_GAMES as i64,
    );
    Ok(partner.fetch_optional(&mut **change).await?.map(PlayerId))
}

/// Puts `me` on the waiting list. A player waits for one live game at a time.
async fn wait(
    app: &App,
    change: &mut Change<'_>,
    me: PlayerId,
    terms: Terms,
    fleet: Option<Fleet>,
) -> Result<()> {
    people::lock(change, vec![me]).await?;
    games::require_room(change, me).await?;
    let (text, live) = (json(&terms), i64::from(terms.is_live()));
    let replace = "DELETE FROM seeks WHERE player = $1 AND (terms = $2 OR live + $3 = 2)";
    sql!(replace, me.0, &text, live).execute(&mut **change).await?;
    let others: i64 = values!("SELECT COUNT(*) FROM seeks WHERE player = $1", me.0)
        .fetch_one(&mut **change)
        .await?;
    require(others < MAX_OPEN_GAMES as i64, Cause::TooManyOffers)?;
    let insert = "INSERT INTO seeks VALUES ($1, $2, $3, $4, $5)";
    sql!(insert, me.0, text, json(&fleet), app.uptime.now(), live).execute(&mut **change).await?;
    Ok(())
}

/// Withdraws the seek on these terms, or all for None.
pub async fn stop_seeking(app: &App, me: PlayerId, terms: Option<Terms>) -> Result<()> {
    let mut change = app.db.begin().await?;
    people::lock(&mut change, vec![me]).await?;
    forget_seeks(&mut change, me, terms).await?;
    change.commit().await
}

async fn forget_seeks(change: &mut Change<'_>, me: PlayerId, terms: Option<Terms>) -> Result<()> {
    let text = "DELETE FROM seeks WHERE player = $1 AND $2 IN (terms, 'null')";
    sql!(text, me.0, json(&terms)).execute(&mut **change).await?;
    change.announce([News::Player(me), News::Lobby]);
    Ok(())
}

pub async fn challenge(app: &App, me: PlayerId, rival: PlayerId, terms: Terms) -> Result<()> {
    require(me != rival, Cause::ChallengingYourself)?;
    let mut change = app.db.begin().await?;
    if terms.is_live() {
        let online = sql!("SELECT 1 FROM online WHERE player = $1", rival.0);
        require(online.fetch_optional(&mut *change).await?.is_some(), Cause::NotOnline)?;
    }
    people::lock(&mut change, vec![me, rival]).await?;
    people::require_unblocked(&mut change, me, rival).await?;
    let waiting = values!("SELECT COUNT(*) FROM challenges WHERE rival = $1", rival.0);
    let waiting: i64 = waiting.fetch_one(&mut *change).await?;
    require(waiting < MAX_CHALLENGES, Cause::TooManyChallenges)?;
    let challenge = sql!(
        "INSERT INTO challenges VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (challenger, rival) DO UPDATE SET terms = $3, made_at = $4, live = $5",
        me.0,
        rival.0,
        json(&terms),
        app.uptime.now(),
        i64::from(terms.is_live()),
    );
    challenge.execute(&mut *change).await?;
    change.announce([me, rival].map(News::Player));
    change.commit().await
}

pub async fn accept(app: &App, me: PlayerId, challenger: PlayerId, terms: Terms) -> Result<GameId> {
    let mut change = app.db.begin().await?;
    people::lock_remaining(&mut change, vec![me, challenger]).await?;
    let take = sql!(
        "DELETE FROM challenges WHERE challenger = $1 AND rival = $2 AND terms = $3",
        challenger.0,
        me.0,
        json(&terms),
    );
    let stood = take.execute(&mut *change).await?.rows_affected() > 0;
    require(stood, Cause::ChallengeGone)?;
    people::forget_challenges(&mut change, me, challenger).await?;
    let game =
        games::create(app, &mut change, terms, in_random_order(me.into(), challenger.into()))
            .await?;
    change.commit().await?;
    Ok(game)
}

pub async fn decline(app: &App, me: PlayerId, other: PlayerId) -> Result<()> {
    let mut change = app.db.begin().await?;
    people::lock_remaining(&mut change, vec![me, other]).await?;
    people::forget_challenges(&mut change, me, other).await?;
    change.commit().await
}

fn in_random_order(one: Entrant, other: Entrant) -> PerSeat<Option<Entrant>> {
    let seats = PerSeat::new(Some(one), Some(other));
    if id::rng().bool() { seats } else { seats.swapped() }
}
