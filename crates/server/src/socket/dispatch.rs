use protocol::{Answer, Cause, Me, Request, Role};

use super::subscription::Subscription;
use super::transport::Version;
use crate::app::App;
use crate::failure::{Result, require};
use crate::people::{self, rankings};
use crate::{accounts, chat, games, levels, matchmaking};

pub async fn dispatch(
    app: &App,
    me: &Me,
    subscription: &mut Subscription,
    request: Request,
) -> Result<Answer> {
    permit(app, me, subscription.version, &request)?;
    let db = &app.db;
    match request {
        Request::Look(place) => subscription.look(app, me, place).await?,
        Request::Rename(name) => accounts::rename(app, me, &name).await?,
        Request::Say { room, text } => chat::say(app, me, room, &text).await?,
        Request::Invite(terms) => {
            return matchmaking::invite(app, me.id, terms).await.map(Answer::Game);
        }
        Request::Seek { terms, fleet } => {
            let game = matchmaking::seek(app, me.id, terms, fleet).await?;
            return Ok(game.map_or(Answer::Ok, Answer::Game));
        }
        Request::StopSeeking => matchmaking::stop_seeking(app, me.id, None).await?,
        Request::WithdrawSeek(terms) => matchmaking::stop_seeking(app, me.id, Some(terms)).await?,
        Request::Challenge { player, terms } => {
            matchmaking::challenge(app, me.id, player, terms).await?
        }
        Request::Accept { player, terms } => {
            return matchmaking::accept(app, me.id, player, terms).await.map(Answer::Game);
        }
        Request::Decline(player) => matchmaking::decline(app, me.id, player).await?,
        Request::Act { game, act } => games::act(app, me.id, game, &act).await?,
        Request::Relate { player, wish } => people::relate(app, me.id, player, wish).await?,
        Request::Mute { player, muted } => people::mute(app, player, muted).await?,
        Request::Buy(power) => people::buy(app, me.id, power).await?,
        Request::Ranking { ranking, page } => {
            return rankings::ranking(db, ranking, page).await.map(Answer::Ranking);
        }
        Request::Profile(player) => {
            return rankings::profile(db, me, player).await.map(Answer::Profile);
        }
        Request::PastGames { player, page } => {
            return rankings::past_games(db, player, page).await.map(Answer::PastGames);
        }
        Request::Levels => return levels::list(db, me.id).await.map(Answer::Levels),
        Request::Solve { puzzle, board } => {
            return levels::solve(db, me, &puzzle, &board).await.map(Answer::Solvers);
        }
        Request::Solvers { puzzle, page } => {
            return levels::solvers(db, &puzzle, page).await.map(Answer::Solvers);
        }
        Request::Publish { level, replaces } => levels::publish(app, level, replaces).await?,
        Request::Withdraw(level) => levels::withdraw(db, level).await?,
        Request::Operator => return Ok(Answer::Operator(app.settings.contact.clone())),
    }
    Ok(Answer::Ok)
}

/// Every request is named here, so that a new one cannot be left open by forgetting it.
fn permit(app: &App, me: &Me, version: Version, request: &Request) -> Result<()> {
    match request {
        Request::Mute { .. } | Request::Publish { .. } | Request::Withdraw(_) => {
            let allowed = me.role == Role::Administrator;
            require(allowed, Cause::OnlyAdministrators)?;
        }
        Request::Invite(terms) | Request::Seek { terms, .. } | Request::Challenge { terms, .. } => {
            require(version.has(*terms), Cause::NewerGame)?;
            app.limits.approaches.spend(&me.id)?;
        }
        Request::Accept { terms, .. } => require(version.has(*terms), Cause::NewerGame)?,
        Request::Rename(_) | Request::Relate { .. } => app.limits.approaches.spend(&me.id)?,
        Request::Look(_)
        | Request::Say { .. }
        | Request::StopSeeking
        | Request::WithdrawSeek(_)
        | Request::Operator
        | Request::Decline(_)
        | Request::Act { .. }
        | Request::Buy(_)
        | Request::Ranking { .. }
        | Request::Profile(_)
        | Request::PastGames { .. }
        | Request::Levels
        | Request::Solve { .. }
        | Request::Solvers { .. } => {}
    }
    Ok(())
}
