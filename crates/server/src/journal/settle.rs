//! What the end of a game does to ratings, points and inventories.

use battleship::{PerPower, Power};
use game::{Outcome, PerSeat, Seat};
use protocol::{Ending, Fortune, POINTS_A_WIN, upset_bonus};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::ledger::Ledger;
use super::store::{PurseRow, Rows, SeatResult, SeatRow, StandingRow};
use crate::db::News;
use crate::referee::Match;

pub fn settle(game: &Match, ledger: &Ledger, rows: &mut Rows) {
    let (kind, accounts) = (game.terms.kind(), game.players.map(|player| ledger.get(player?)));
    let ratings =
        PerSeat::from_fn(|seat| accounts[seat].map(|it| it.rating(kind)).unwrap_or_default());
    for seat in Seat::BOTH {
        let Some(account) = accounts[seat] else { continue };
        let (player, own, theirs) = (account.player, ratings[seat], ratings[seat.other()]);
        let fortune = game.ending.and_then(Ending::outcome).map(|outcome| match outcome {
            Outcome::Win(winner) if winner == seat => Fortune::Win,
            Outcome::Win(_) => Fortune::Loss,
            Outcome::Draw => Fortune::Draw,
        });
        let counted = fortune.filter(|_| game.terms.is_rated());
        let rerated = counted.map(|fortune| rerate(own, theirs, fortune));
        let rating = rerated.unwrap_or(own);
        rows.standings.extend(fortune.map(|_| StandingRow { player, kind, rating, counted }));

        let mut points = fortune.map_or(0, |_| game.board.points(seat));
        if fortune == Some(Fortune::Win) {
            points += POINTS_A_WIN + upset_bonus(shown(theirs) - shown(own));
        }
        let inventory =
            with_unused(account.inventory, game.brought[seat], game.board.power_ups_left(seat));
        rows.purses.push(PurseRow { player, earned: points, inventory });

        let rating_change = rerated.map(|new| shown(new) - shown(own));
        let result = Some(SeatResult { fortune, rating_change, points });
        rows.seats.push(SeatRow { game: game.id, seat, player, rating: shown(own), result });
        rows.news.push(News::Player(player));
    }
    rows.news.extend([News::Seats(game.id), News::Lobby]);
}

/// Dealt power-ups count as used first.
fn with_unused(mut inventory: PerPower, brought: PerPower, unused: PerPower) -> PerPower {
    for power in Power::ALL {
        inventory[power] = inventory[power].saturating_add(brought[power].min(unused[power]));
    }
    inventory
}

fn rerate(own: Glicko2Rating, theirs: Glicko2Rating, fortune: Fortune) -> Glicko2Rating {
    let outcome = match fortune {
        Fortune::Win => Outcomes::WIN,
        Fortune::Loss => Outcomes::LOSS,
        Fortune::Draw => Outcomes::DRAW,
    };
    glicko2(&own, &theirs, &outcome, &Glicko2Config::new()).0
}

pub fn shown(rating: Glicko2Rating) -> i32 {
    rating.rating.round() as i32
}
