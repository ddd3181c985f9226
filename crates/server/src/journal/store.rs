//! Writes the rows of many jobs, with one statement for each table that they touch.

use std::collections::HashSet;

use battleship::PerPower;
use game::Seat;
use protocol::{Fortune, GameId, Kind, PlayerId, Refusal, Room, Terms, Utterance};
use skillratings::glicko2::Glicko2Rating;

use super::{Offer, Written};
use crate::db::{Change, News, json, sql, word};
use crate::failure::Result;
use crate::id;
use crate::referee::{Entry, Match, Moment, Phase, Tagged};

#[derive(Default)]
pub struct Rows {
    /// Nothing is written unless the first one's number is free.
    pub entries: Vec<EntryRow>,
    /// New ones, each with its deal and `check_at`.
    pub games: Vec<(GameId, Terms, Tagged, Phase, Option<Moment>)>,
    pub phases: Vec<(GameId, Phase, Option<Moment>)>,
    pub seats: Vec<SeatRow>,
    pub standings: Vec<StandingRow>,
    pub purses: Vec<PurseRow>,
    pub chat: Vec<(Room, PlayerId, Utterance)>,
    /// To be deleted.
    pub offers: Vec<Offer>,
    pub news: Vec<News>,
}

pub struct EntryRow {
    game: GameId,
    number: u32,
    made_at: Moment,
    entry: String,
}

impl EntryRow {
    /// The next of `game`.
    pub fn new(game: &Match, entry: &Entry, now: Moment) -> Self {
        Self { game: game.id, number: game.number, made_at: now, entry: json(entry) }
    }
}

pub struct SeatRow {
    pub game: GameId,
    pub seat: Seat,
    pub player: PlayerId,
    /// Before the game.
    pub rating: i32,
    pub result: Option<SeatResult>,
}

pub struct SeatResult {
    /// None if the game was called off.
    pub fortune: Option<Fortune>,
    pub rating_change: Option<i32>,
    pub points: u32,
}

pub struct StandingRow {
    pub player: PlayerId,
    pub kind: Kind,
    pub rating: Glicko2Rating,
    /// Only a rated game is counted.
    pub counted: Option<Fortune>,
}

pub struct PurseRow {
    pub player: PlayerId,
    /// To be added.
    pub earned: u32,
    pub inventory: PerPower,
}

pub async fn store(
    change: &mut Change<'_>,
    plans: Vec<Result<(Rows, Written), Refusal>>,
) -> Result<Vec<Result<Written>>> {
    let firsts = plans.iter().flatten().filter_map(|(rows, _)| rows.entries.first());
    let appended = append(change, firsts.collect()).await?;
    let mut all = Vec::new();
    let outcome = |plan: Result<(Rows, Written), Refusal>| {
        let (rows, written) = plan?;
        if rows.entries.first().is_some_and(|first| !appended.contains(&first.game)) {
            return Ok(Written::NumberTaken);
        }
        all.push(rows);
        Ok(written)
    };
    let written = plans.into_iter().map(outcome).collect();
    append(change, all.iter().flat_map(|rows| rows.entries.iter().skip(1)).collect()).await?;
    store_games(change, &all).await?;
    store_seats(change, &all).await?;
    store_players(change, &all).await?;
    delete_offers(change, &all).await?;
    change.write_chat(&all.iter().flat_map(|rows| rows.chat.clone()).collect::<Vec<_>>()).await?;
    change.announce(all.into_iter().flat_map(|rows| rows.news));
    Ok(written)
}

/// Under a key that no game and no other process has.
pub async fn probe(change: &mut Change<'_>) -> Result<()> {
    for text in ["INSERT INTO entries VALUES ($1, 0, 0, '')", "DELETE FROM entries WHERE game = $1"]
    {
        sql!(text, -change.db.process).execute(&mut **change).await?;
    }
    Ok(())
}

/// Returns the games in which the number was still free.
async fn append(change: &mut Change<'_>, mut entries: Vec<&EntryRow>) -> Result<HashSet<GameId>> {
    // Two processes that take their keys in one order cannot deadlock.
    entries.sort_by_key(|row| row.game);
    let insert = change.db.for_rows(
        "INSERT INTO entries SELECT * FROM {given} ON CONFLICT DO NOTHING RETURNING game",
        "game BIGINT, number BIGINT, made_at BIGINT, entry TEXT",
        entries.iter().map(|row| (row.game.0, row.number, row.made_at, &row.entry)),
    );
    let appended: HashSet<_> =
        insert.fetch(&mut **change).await?.into_iter().map(|(game,)| GameId(game)).collect();
    change.announce(appended.iter().copied().map(News::Entries));
    Ok(appended)
}

async fn store_games(change: &mut Change<'_>, all: &[Rows]) -> Result<()> {
    let games = all.iter().flat_map(|rows| &rows.games);
    let insert = change.db.for_rows(
        "INSERT INTO games SELECT * FROM {given}",
        "id BIGINT, terms TEXT, deal TEXT, phase TEXT, check_at BIGINT",
        games.map(|(id, terms, deal, phase, check_at)| {
            (id.0, json(terms), json(deal), phase, check_at)
        }),
    );
    insert.execute(change).await?;
    let update = change.db.for_rows(
        "UPDATE games SET phase = given.phase, check_at = given.check_at FROM {given} WHERE id = game",
        "game BIGINT, phase TEXT, check_at BIGINT",
        all.iter().flat_map(|rows| &rows.phases).map(|(id, phase, check_at)| (id.0, phase, check_at)),
    );
    update.execute(change).await
}

async fn store_seats(change: &mut Change<'_>, all: &[Rows]) -> Result<()> {
    let ended = id::fresh();
    let row = |SeatRow { game, seat, player, rating, result }: &SeatRow| {
        let fortune = result.as_ref().map(|it| it.fortune.map_or("none".into(), word));
        let (rating_change, points) =
            result.as_ref().map_or((None, 0), |it| (it.rating_change, it.points));
        (
            game.0,
            *seat,
            player.0,
            *rating,
            fortune,
            rating_change,
            points,
            result.as_ref().map(|_| ended),
        )
    };
    let upsert = change.db.for_rows(
        "INSERT INTO seats SELECT * FROM {given} ON CONFLICT (game, seat) DO UPDATE SET
            player = excluded.player, rating = excluded.rating, fortune = excluded.fortune,
            rating_change = excluded.rating_change, points = excluded.points, ended = excluded.ended",
        "game BIGINT, seat TEXT, player BIGINT, rating BIGINT,
        fortune TEXT, rating_change BIGINT, points BIGINT, ended BIGINT",
        all.iter().flat_map(|rows| &rows.seats).map(row),
    );
    upsert.execute(change).await
}

async fn store_players(change: &mut Change<'_>, all: &[Rows]) -> Result<()> {
    let row = |&StandingRow { player, kind, rating, counted }: &StandingRow| {
        let [wins, losses, draws] =
            [Fortune::Win, Fortune::Loss, Fortune::Draw].map(|it| u8::from(counted == Some(it)));
        (player.0, kind, rating.rating, rating.deviation, rating.volatility, wins, losses, draws)
    };
    let upsert = change.db.for_rows(
        "INSERT INTO standings SELECT id, kind, rating, deviation, volatility,
            wins + losses + draws, wins, losses, draws, CASE WHEN email IS NULL THEN 0 ELSE 1 END
        FROM {given} CROSS JOIN players WHERE id = player ON CONFLICT (player, kind) DO UPDATE SET
            rating = excluded.rating, deviation = excluded.deviation, volatility = excluded.volatility,
            rated = standings.rated + excluded.rated, wins = standings.wins + excluded.wins,
            losses = standings.losses + excluded.losses, draws = standings.draws + excluded.draws",
        "player BIGINT, kind TEXT, rating DOUBLE PRECISION, deviation DOUBLE PRECISION,
        volatility DOUBLE PRECISION, wins BIGINT, losses BIGINT, draws BIGINT",
        all.iter().flat_map(|rows| &rows.standings).map(row),
    );
    upsert.execute(change).await?;
    let purses = all.iter().flat_map(|rows| &rows.purses);
    let update = change.db.for_rows(
        "UPDATE players SET points = points + earned, purse = purse + earned, inventory = owned
        FROM {given} WHERE id = player",
        "player BIGINT, earned BIGINT, owned TEXT",
        purses.map(|purse| (purse.player.0, purse.earned, json(&purse.inventory))),
    );
    update.execute(change).await
}

async fn delete_offers(change: &mut Change<'_>, all: &[Rows]) -> Result<()> {
    let offers = || all.iter().flat_map(|rows| &rows.offers);
    let seeks = change.db.for_rows(
        "DELETE FROM seeks WHERE (player, terms) IN (SELECT * FROM {given})",
        "player BIGINT, terms TEXT",
        offers()
            .filter(|offer| offer.rival.is_none())
            .map(|seek| (seek.maker.0, json(&seek.terms))),
    );
    seeks.execute(change).await?;
    let challenges = change.db.for_rows(
        "DELETE FROM challenges WHERE (challenger, rival) IN (SELECT * FROM {given})",
        "challenger BIGINT, rival BIGINT",
        offers().filter_map(|offer| Some((offer.maker.0, offer.rival?.0))),
    );
    change.announce(offers().filter_map(|offer| offer.rival.map(News::Player)));
    challenges.execute(change).await
}
