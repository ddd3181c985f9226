//! What the journal must know of the players of a commit, read under their locks.

use std::collections::HashMap;

use battleship::{Fleet, PerPower};
use protocol::{Kind, PlayerId, Terms};
use skillratings::glicko2::Glicko2Rating;
use sqlx::FromRow;

use super::Offer;
use crate::db::{Change, Json, Word};
use crate::failure::Result;

/// It lacks a player who has been deleted.
#[derive(Default)]
pub struct Ledger(HashMap<PlayerId, Account>);

pub struct Account {
    pub player: PlayerId,
    pub inventory: PerPower,
    pub unfinished_games: usize,
    /// That this player has made, each with the fleet that waits with it.
    pub offers: Vec<(Offer, Option<Fleet>)>,
    pub blocked: Vec<PlayerId>,
    ratings: Vec<(Kind, Glicko2Rating)>,
}

impl Account {
    pub fn rating(&self, kind: Kind) -> Glicko2Rating {
        self.ratings
            .iter()
            .find(|(of, _)| *of == kind)
            .map(|(_, rating)| *rating)
            .unwrap_or_default()
    }
}

/// One for each of the player's ratings, or one without.
#[derive(FromRow)]
struct AccountRow {
    id: i64,
    inventory: Json<PerPower>,
    games: i64,
    ties: i64,
    kind: Option<Word<Kind>>,
    rating: Option<f64>,
    deviation: Option<f64>,
    volatility: Option<f64>,
}

/// A seek has no other player, and a block has no terms.
#[derive(FromRow)]
struct TieRow {
    player: i64,
    other: Option<i64>,
    terms: Option<Json<Terms>>,
    fleet: Json<Option<Fleet>>,
}

const ACCOUNTS: &str = "SELECT id, inventory, kind, rating, deviation, volatility,
        (SELECT COUNT(*) FROM seats WHERE seats.player = id AND fortune IS NULL) AS games,
        (SELECT COUNT(*) FROM seeks WHERE seeks.player = id)
        + (SELECT COUNT(*) FROM challenges WHERE challenger = id)
        + (SELECT COUNT(*) FROM relations WHERE relations.player = id AND wish = 'block') AS ties
    FROM players LEFT JOIN standings ON standings.player = id WHERE id {ids}";

const TIES: &str = "SELECT challenger AS player, rival AS other, terms, 'null' AS fleet
    FROM challenges WHERE challenger {ids}
    UNION ALL SELECT player, NULL, terms, fleet FROM seeks WHERE player {ids}
    UNION ALL SELECT player, other, NULL, 'null' FROM relations WHERE player {ids} AND wish = 'block'";

impl Ledger {
    pub async fn lock(change: &mut Change<'_>, players: Vec<PlayerId>) -> Result<Self> {
        change.lock(&players).await?;
        let (db, mut ledger) = (change.db, Self::default());
        let rows: Vec<AccountRow> = db
            .for_ids(ACCOUNTS, players.iter().map(|player| player.0))
            .fetch(&mut **change)
            .await?;
        let tied = rows.iter().filter(|row| row.ties > 0).map(|row| row.id);
        let ties: Vec<TieRow> = db.for_ids(TIES, tied).fetch(&mut **change).await?;
        for row in rows {
            let (player, (offers, blocked, ratings)) = (PlayerId(row.id), Default::default());
            let unfinished_games = row.games as usize;
            let fresh = Account {
                player,
                inventory: row.inventory.0,
                unfinished_games,
                offers,
                blocked,
                ratings,
            };
            let rating =
                || Some((row.kind?.0, (row.rating?, row.deviation?, row.volatility?).into()));
            ledger.0.entry(player).or_insert(fresh).ratings.extend(rating());
        }
        for TieRow { player, other, terms, fleet } in ties {
            let (maker, rival) = (PlayerId(player), other.map(PlayerId));
            let Some(account) = ledger.0.get_mut(&maker) else { continue };
            match terms {
                Some(Json(terms)) => account.offers.push((Offer { maker, rival, terms }, fleet.0)),
                None => account.blocked.extend(rival),
            }
        }
        Ok(ledger)
    }

    pub fn get(&self, player: PlayerId) -> Option<&Account> {
        self.0.get(&player)
    }
}
