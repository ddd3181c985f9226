//! The three ways to a game: an invitation, the waiting list and a challenge.

use battleship::Fleet;
use game::PerSeat;
use protocol::{Cause, GameId, MAX_OPEN_GAMES, PlayerId, Terms};
use sqlx::{AssertSqlSafe, FromRow};

use crate::app::App;
use crate::db::{Change, Json, News, json, player_list, rows, sql, values};
use crate::failure::{Result, require};
use crate::games::{self, Entrant};
use crate::{id, people};

const MAX_CHALLENGES: i64 = 20;

#[derive(FromRow)]
struct SeekRow {
    player: i64,
    fleet: Json<Option<Fleet>>,
}

pub async fn invite(app: &App, me: PlayerId, terms: Terms) -> Result<GameId> {
    let mut change = app.db.begin().await?;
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
    let mut change = lock_waiting_list(app, me).await?;
    games::require_room(&mut change, me).await?;
    let partner = rows!(
        "DELETE FROM seeks WHERE player = (
             SELECT player FROM seeks s WHERE terms = $1
             AND EXISTS (SELECT 1 FROM online o WHERE o.player = s.player)
             AND NOT EXISTS (SELECT 1 FROM relations r WHERE wish = 'block' AND
                 (r.player = $2 AND other = s.player OR r.player = s.player AND other = $2))
             AND $3 > (SELECT COUNT(*) FROM seats WHERE seats.player = s.player AND fortune IS NULL)
             ORDER BY made_at LIMIT 1
         ) RETURNING player, fleet",
        json(&terms),
        me.0,
        MAX_OPEN_GAMES as i64,
    );
    let partner: Option<SeekRow> = partner.fetch_optional(&mut *change).await?;
    let game = if let Some(seek) = partner {
        let partner = Entrant { player: PlayerId(seek.player), fleet: seek.fleet.0 };
        let entrants = in_random_order(Entrant { player: me, fleet }, partner);
        Some(games::create(app, &mut change, terms, entrants).await?)
    } else {
        let text = "INSERT INTO seeks VALUES ($1, $2, $3, $4)";
        sql!(text, me.0, json(&terms), json(&fleet), app.uptime.now())
            .execute(&mut *change)
            .await?;
        None
    };
    change.commit().await?;
    Ok(game)
}

pub async fn stop_seeking(app: &App, me: PlayerId) -> Result<()> {
    lock_waiting_list(app, me).await?.commit().await
}

/// Takes the waiting list for this change alone, and takes `me` off it.
async fn lock_waiting_list(app: &App, me: PlayerId) -> Result<Change<'_>> {
    let mut change = app.db.begin().await?;
    sql!("UPDATE turnstile SET turns = turns + 1").execute(&mut *change).await?;
    sql!("DELETE FROM seeks WHERE player = $1", me.0).execute(&mut *change).await?;
    change.announce([News::Player(me), News::Lobby]);
    Ok(change)
}

pub async fn challenge(app: &App, me: PlayerId, rival: PlayerId, terms: Terms) -> Result<()> {
    require(me != rival, Cause::ChallengingYourself)?;
    let mut change = app.db.begin().await?;
    let online = sql!("SELECT 1 FROM online WHERE player = $1", rival.0);
    let online = online.fetch_optional(&mut *change).await?.is_some();
    require(online, Cause::NotOnline)?;
    let blocked = people::is_blocked(&mut *change, me, rival).await?;
    require(!blocked, Cause::CannotChallenge)?;
    let waiting = values!("SELECT COUNT(*) FROM challenges WHERE rival = $1", rival.0);
    let waiting: i64 = waiting.fetch_one(&mut *change).await?;
    require(waiting < MAX_CHALLENGES, Cause::TooManyChallenges)?;
    let challenge = sql!(
        "INSERT INTO challenges VALUES ($1, $2, $3)
         ON CONFLICT (challenger, rival) DO UPDATE SET terms = $3",
        me.0,
        rival.0,
        json(&terms),
    );
    challenge.execute(&mut *change).await?;
    change.announce([me, rival].map(News::Player));
    change.commit().await
}

pub async fn accept(app: &App, me: PlayerId, challenger: PlayerId, terms: Terms) -> Result<GameId> {
    let mut change = app.db.begin().await?;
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
    people::forget_challenges(&mut change, me, other).await?;
    change.commit().await
}

/// Takes players who have gone off the waiting list and out of their challenges.
pub async fn withdraw(change: &mut Change<'_>, players: &[PlayerId]) -> Result<()> {
    let list = player_list(players);
    let text = format!("DELETE FROM seeks WHERE player IN {list}");
    sql!(AssertSqlSafe(text)).persistent(false).execute(&mut **change).await?;
    let text = format!(
        "DELETE FROM challenges WHERE challenger IN {list} OR rival IN {list}
         RETURNING challenger, rival"
    );
    let pairs: Vec<(i64, i64)> =
        rows!(AssertSqlSafe(text)).persistent(false).fetch_all(&mut **change).await?;
    let concerned = pairs.into_iter().flat_map(<[i64; 2]>::from).map(PlayerId);
    change.announce(concerned.chain(players.iter().copied()).map(News::Player));
    Ok(())
}

fn in_random_order(one: Entrant, other: Entrant) -> PerSeat<Option<Entrant>> {
    let seats = PerSeat::new(Some(one), Some(other));
    if id::rng().bool() { seats } else { seats.swapped() }
}
