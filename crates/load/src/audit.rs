//! Holds the database against what the clients were told, and against the rules.

use std::collections::HashMap;

use anyhow::Result;
use game::{Outcome, PerSeat, Seat};
use protocol::{Ending, GameVisitor, Move, OnlineGame, POINTS_A_WIN, upset_bonus};
use serde::Deserialize;
use serde_json::{Value, json};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use sqlx::{AnyPool, query_as};

use crate::Played;
use crate::plan::Acknowledged;

#[derive(Debug, Default, PartialEq)]
pub struct Audit {
    /// Acknowledged moves and endings that are not in their place.
    pub lost: usize,
    /// Moves beyond the one that may have been under way, and endings beyond the first.
    pub surplus: usize,
    /// Seats and players whose results, ratings or points are not those that their games lead to.
    pub miscounted: usize,
}

type SeatRow = (i64, String, Option<i64>, Option<String>, Option<i64>, i64);

#[derive(Default)]
struct StoredGame {
    deal: Value,
    phase: String,
    events: Vec<Value>,
    endings: Vec<Value>,
    /// By the seat's name: its player, fortune, rating change and points.
    seats: HashMap<String, Value>,
}

/// What a player's games so far should have made of them. Each plays one kind only.
#[derive(Clone, Copy, Default)]
struct Career {
    rating: Glicko2Rating,
    /// Wins, losses and draws.
    results: [i64; 3],
    points: i64,
}

impl Audit {
    pub async fn of(database: &AnyPool, played: &Played) -> Result<Self> {
        let oldest = played.games.iter().map(|game| game.id.0).min().unwrap_or_default();
        let mut stored = stored_games(database, oldest).await?;
        let (mut audit, mut careers) = (Self::default(), HashMap::new());
        for game in &played.games {
            let stored = stored.remove(&game.id.0).unwrap_or_default();
            let replayed = game.terms.kind().visit(Replay(&stored));
            let in_place = game
                .moves
                .iter()
                .zip(&replayed.moves)
                .filter(|(told, kept)| Some(*told) == kept.as_ref());
            audit.lost += game.moves.len() - in_place.count();
            audit.surplus +=
                stored.events.len().saturating_sub(game.moves.len() + played.stuck.min(1));
            audit.surplus += stored.endings.len().saturating_sub(1);

            let mut pair = game.players.map(|player| careers.remove(&player.0).unwrap_or_default());
            if let Some(told) = game.ending {
                let by_the_rules = replayed.outcome.map(Ending::PlayedOut);
                let ending =
                    stored.endings.first().map_or(by_the_rules, |it| Ending::deserialize(it).ok());
                audit.lost += usize::from(ending != Some(told) || stored.phase != "over");
                audit.miscounted += settle(game, &stored, replayed.points, &mut pair);
            }
            careers.extend(Seat::BOTH.map(|seat| (game.players[seat].0, pair[seat])));
        }
        audit.miscounted += wrong_careers(database, careers).await?;
        Ok(audit)
    }
}

async fn stored_games(database: &AnyPool, oldest: i64) -> Result<HashMap<i64, StoredGame>> {
    let mut games = HashMap::<i64, StoredGame>::new();
    let rows = query_as("SELECT id, deal, phase FROM games WHERE id >= $1").bind(oldest);
    for (id, deal, phase) in rows.fetch_all(database).await? {
        let deal = serde_json::from_str(String::as_str(&deal))?;
        games.insert(id, StoredGame { deal, phase, ..StoredGame::default() });
    }
    let rows = query_as("SELECT game, entry FROM entries WHERE game >= $1 ORDER BY game, number")
        .bind(oldest);
    for (id, entry) in rows.fetch_all(database).await? {
        let (game, entry): (_, Value) =
            (games.entry(id).or_default(), serde_json::from_str(String::as_str(&entry))?);
        game.events.extend(entry.pointer("/played/1").cloned());
        game.endings.extend(entry.get("ended").cloned());
    }
    let rows = query_as(
        "SELECT game, seat, player, fortune, rating_change, points FROM seats WHERE game >= $1",
    );
    let rows: Vec<SeatRow> = rows.bind(oldest).fetch_all(database).await?;
    for (id, seat, player, fortune, rating_change, points) in rows {
        games
            .entry(id)
            .or_default()
            .seats
            .insert(seat, json!([player, fortune, rating_change, points]));
    }
    Ok(games)
}

struct Replay<'a>(&'a StoredGame);

struct Replayed {
    moves: Vec<Option<Move>>,
    outcome: Option<Outcome>,
    /// For play, whoever won.
    points: PerSeat<u32>,
}

impl GameVisitor for Replay<'_> {
    type Output = Replayed;

    fn visit<G: OnlineGame>(self) -> Replayed {
        let (StoredGame { deal, events, .. }, kind) = (self.0, G::KIND.into_str());
        let events: Vec<_> =
            events.iter().map(|event| G::Event::deserialize(&event[kind]).ok()).collect();
        let start = G::only_setup()
            .or_else(|| G::Setup::deserialize(&deal[kind]).ok())
            .map(|it| G::start(&it));
        let end = start.and_then(|start| {
            events.iter().try_fold(start, |state, event| state.after(event.as_ref()?).ok())
        });
        Replayed {
            moves: events.iter().map(|event| Some(G::decision(event.as_ref()?)?.into())).collect(),
            outcome: end.as_ref().and_then(|end| end.status().outcome()),
            points: PerSeat::from_fn(|seat| end.as_ref().map_or(0, |end| end.points(seat))),
        }
    }
}

/// Adds a finished game to its players' careers, and counts the seats that are stored otherwise.
fn settle(
    game: &Acknowledged,
    stored: &StoredGame,
    for_play: PerSeat<u32>,
    careers: &mut PerSeat<Career>,
) -> usize {
    let (before, shown) =
        (careers.map(|career| career.rating), |it: Glicko2Rating| it.rating.round() as i32);
    let is_wrong = |&(seat, name): &(Seat, &str)| {
        let (career, own, theirs) = (&mut careers[seat], before[seat], before[seat.other()]);
        let (column, fortune, outcome, prize) = match game.ending.and_then(Ending::outcome) {
            Some(Outcome::Win(winner)) if winner == seat => {
                (0, "win", Outcomes::WIN, POINTS_A_WIN + upset_bonus(shown(theirs) - shown(own)))
            }
            Some(Outcome::Win(_)) => (1, "loss", Outcomes::LOSS, 0),
            Some(Outcome::Draw) | None => (2, "draw", Outcomes::DRAW, 0),
        };
        let points = prize + for_play[seat];
        career.rating = glicko2(&own, &theirs, &outcome, &Glicko2Config::new()).0;
        career.results[column] += 1;
        career.points += i64::from(points);
        stored.seats.get(name)
            != Some(&json!([
                game.players[seat].0,
                fortune,
                shown(career.rating) - shown(own),
                points
            ]))
    };
    [(Seat::First, "first"), (Seat::Second, "second")].into_iter().filter(is_wrong).count()
}

async fn wrong_careers(database: &AnyPool, mut careers: HashMap<i64, Career>) -> Result<usize> {
    let rows = query_as(
        "SELECT id, points, purse, COALESCE(rating, 1500.0), COALESCE(wins, 0), COALESCE(losses, 0), COALESCE(draws, 0)
        FROM players LEFT JOIN standings ON player = id WHERE id >= $1",
    );
    let oldest = careers.keys().copied().min().unwrap_or_default();
    let rows: Vec<(i64, i64, i64, f64, i64, i64, i64)> =
        rows.bind(oldest).fetch_all(database).await?;
    for (player, points, purse, rating, wins, losses, draws) in rows {
        let is_right = |career: &Career| {
            (career.points, career.points, career.results) == (points, purse, [wins, losses, draws])
                && (career.rating.rating - rating).abs() < 1e-6
        };
        if careers.get(&player).is_some_and(is_right) {
            careers.remove(&player);
        }
    }
    Ok(careers.len())
}
