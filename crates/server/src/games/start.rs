use battleship::{Decision, Fleet, PerPower};
use game::{PerSeat, Seat};
use protocol::{Cause, GameId, MAX_BROUGHT, MAX_OPEN_GAMES, Move, PlayerId, Refusal, Terms};

use super::clocks::Phase;
use super::record;
use crate::app::App;
use crate::db::{Change, Json, News, json, sql, values, word};
use crate::failure::{Failure, Result, require};
use crate::people::{self, Purse};
use crate::referee::{self, Entry, Match};
use crate::{id, offers};

pub struct Entrant {
    pub player: PlayerId,
    /// Placed while waiting for a game of Battleship.
    pub fleet: Option<Fleet>,
    /// May not be at the screen, so a live game waits for them.
    pub is_awaited: bool,
}

impl From<PlayerId> for Entrant {
    fn from(player: PlayerId) -> Self {
        Self { player, fleet: None, is_awaited: false }
    }
}

/// The caller holds the locks of the players.
pub async fn create(
    app: &App,
    change: &mut Change<'_>,
    terms: Terms,
    entrants: PerSeat<Option<Entrant>>,
) -> Result<GameId> {
    let (id, deal) = (GameId(id::fresh()), referee::deal(terms, &mut id::rng())?);
    let text = "INSERT INTO games (id, terms, deal, phase) VALUES ($1, $2, $3, 'open')";
    sql!(text, id.0, json(&terms), json(&deal)).execute(&mut **change).await?;

    let mut entrants: Vec<_> =
        entrants.iter().filter_map(|(seat, entrant)| Some((seat, entrant.as_ref()?))).collect();
    // It is whoever sits down second that waits.
    entrants.sort_by_key(|(_, entrant)| !entrant.is_awaited);
    let waits = entrants.iter().any(|(_, entrant)| entrant.is_awaited);
    let mut game = Match::new(id, terms, &deal)?;
    let number_taken = || Failure::damaged("a new game already has entries");
    for &(place, entrant) in &entrants {
        game = seat(app, change, &game, place, entrant.player, waits)
            .await?
            .ok_or_else(number_taken)?;
    }
    for (seat, entrant) in entrants {
        if let Some(fleet) = &entrant.fleet {
            let placed = placing(&game, seat, fleet)?;
            game =
                record(change, &game, &placed, app.uptime.now()).await?.ok_or_else(number_taken)?;
        }
    }
    Ok(id)
}

/// The same terms with the sides changed. The caller holds the locks of the players.
pub(super) async fn rematch(
    app: &App,
    change: &mut Change<'_>,
    game: &Match,
    proposer: Seat,
) -> Result<GameId> {
    let (waiting, agreeing) =
        game.players[proposer].zip(game.players[proposer.other()]).ok_or(Cause::OfferGone)?;
    people::require_unblocked(change, waiting, agreeing).await?;
    if game.terms.is_live() {
        let since = values!(
            "SELECT terms FROM seats JOIN games ON id = game
            WHERE player = $1 AND fortune IS NULL AND phase = 'running' AND id > $2",
            waiting.0,
            game.id.0,
        );
        let since: Vec<Json<Terms>> = since.fetch_all(&mut **change).await?;
        require(!since.iter().any(|terms| terms.0.is_live()), Cause::OpponentBusy)?;
    }
    let entrant = |player: PlayerId| Entrant { is_awaited: player == waiting, ..player.into() };
    create(app, change, game.terms, game.players.swapped().map(|player| player.map(entrant))).await
}

/// Whether `fleet` could be placed in a game on these terms.
pub fn check_fleet(terms: Terms, fleet: &Fleet) -> Result<(), Refusal> {
    let trial = Match::new(GameId(0), terms, &referee::deal(terms, &mut id::rng())?)?;
    let placed = placing(&trial, Seat::First, fleet)?;
    trial.after(&placed, 0).map(drop)
}

fn placing(game: &Match, seat: Seat, fleet: &Fleet) -> Result<Entry, Refusal> {
    let choice = Move::Battleship(Decision::Place(fleet.clone()));
    Ok(Entry::Played(seat, game.board.event(seat, choice, &mut id::rng())?))
}

/// None if another process has appended to the game first. If `waits`, a live game waits for the
/// player who was seated before.
pub(super) async fn seat(
    app: &App,
    change: &mut Change<'_>,
    game: &Match,
    seat: Seat,
    player: PlayerId,
    waits: bool,
) -> Result<Option<Match>> {
    let mut purse = Purse::lock(change, player).await?;
    require_room(change, player).await?;
    let mut brought = PerPower::default();
    if !game.terms.variant().is_even() {
        // Taken out now, so that two games at once cannot use the same one.
        brought = purse.take_up_to(MAX_BROUGHT);
        purse.store(change).await?;
    }
    let waits = waits && game.terms.is_live() && game.players[seat.other()].is_some();
    let (seated, now) = (Entry::Seated { seat, player, brought, waits }, app.uptime.now());
    let Some(next) = record(change, game, &seated, now).await? else {
        return Ok(None);
    };
    let rating = people::rating(change, player, game.terms.kind()).await?.rating.round() as i64;
    let text = "INSERT INTO seats (game, seat, player, rating) VALUES ($1, $2, $3, $4)";
    sql!(text, game.id.0, word(seat), player.0, rating).execute(&mut **change).await?;

    let check_at = next.next_check(PerSeat::default(), app.settings.timeouts(), now);
    let text = "UPDATE games SET phase = $2, check_at = $3 WHERE id = $1";
    sql!(text, game.id.0, Phase::of(&next).into_str(), check_at).execute(&mut **change).await?;
    let players: Vec<_> = next.players.iter().filter_map(|(_, player)| *player).collect();
    if next.is_running() && next.terms.is_live() {
        offers::withdraw(change, &players, offers::Withdrawal::Seated).await?;
    }
    change.announce(players.into_iter().map(News::Player));
    change.announce([News::Seats(game.id), News::Lobby]);
    Ok(Some(next))
}

pub async fn require_room(change: &mut Change<'_>, player: PlayerId) -> Result<()> {
    let text = "SELECT COUNT(*) FROM seats WHERE player = $1 AND fortune IS NULL";
    let games: i64 = values!(text, player.0).fetch_one(&mut **change).await?;
    Ok(require(games < MAX_OPEN_GAMES as i64, Cause::TooManyGames)?)
}
