//! What the end of a game does to ratings, points and inventories.

use game::{Outcome, PerSeat, Seat};
use protocol::{Ending, Fortune, POINTS_A_WIN, PlayerId, upset_bonus};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::clocks::Phase;
use crate::db::{Change, News, Word, rows, sql, word};
use crate::failure::Result;
use crate::id;
use crate::people::{self, Purse};
use crate::referee::Match;

pub async fn settle(change: &mut Change<'_>, game: &Match) -> Result<()> {
    // The table, not the entries, knows whether a player has been deleted meanwhile.

    let text = "SELECT seat, player FROM seats WHERE game = $1 AND player IS NOT NULL";
    let seated: Vec<(Word<Seat>, i64)> = rows!(text, game.id.0).fetch_all(&mut **change).await?;
    let (mut purses, mut ratings) = (Vec::new(), PerSeat::<Glicko2Rating>::default());
    for (Word(seat), player) in seated {
        let player = PlayerId(player);
        purses.push((seat, Purse::lock(change, player).await?));
        ratings[seat] = people::rating(change, player, game.terms.kind()).await?;
    }
    for (seat, purse) in purses {
        settle_seat(change, game, seat, purse, &ratings).await?;
    }
    let text = "UPDATE games SET phase = $2, check_at = NULL WHERE id = $1";
    sql!(text, game.id.0, Phase::of(game).into_str()).execute(&mut **change).await?;
    change.announce([News::Seats(game.id), News::Lobby]);
    Ok(())
}

async fn settle_seat(
    change: &mut Change<'_>,
    game: &Match,
    seat: Seat,
    mut purse: Purse,
    ratings: &PerSeat<Glicko2Rating>,
) -> Result<()> {
    let fortune = game.ending.and_then(Ending::outcome).map(|outcome| match outcome {
        Outcome::Win(winner) if winner == seat => Fortune::Win,
        Outcome::Win(_) => Fortune::Loss,
        Outcome::Draw => Fortune::Draw,
    });
    let (own, theirs) = (ratings[seat], ratings[seat.other()]);
    let rerated = fortune.filter(|_| game.terms.is_rated()).map(|how| rerate(own, theirs, how));
    if let Some(fortune) = fortune {
        people::count_result(change, purse.player, game.terms.kind(), fortune, own, rerated)
            .await?;
    }

    let mut points = fortune.map_or(0, |_| game.board.points(seat));
    if fortune == Some(Fortune::Win) {
        points += POINTS_A_WIN + upset_bonus(shown(theirs) - shown(own));
    }
    purse.earn(points);
    purse.give_back(game.brought[seat], game.board.power_ups_left(seat));
    purse.store(change).await?;

    let close = sql!(
        "UPDATE seats SET fortune = $3, rating = $4, rating_change = $5, points = $6, ended = $7
        WHERE game = $1 AND seat = $2",
        game.id.0,
        word(seat),
        fortune.map_or("none".into(), word),
        i64::from(shown(own)),
        rerated.map(|new| i64::from(shown(new) - shown(own))),
        i64::from(points),
        id::fresh(),
    );
    close.execute(&mut **change).await?;
    Ok(())
}

fn rerate(own: Glicko2Rating, theirs: Glicko2Rating, fortune: Fortune) -> Glicko2Rating {
    let outcome = match fortune {
        Fortune::Win => Outcomes::WIN,
        Fortune::Loss => Outcomes::LOSS,
        Fortune::Draw => Outcomes::DRAW,
    };
    glicko2(&own, &theirs, &outcome, &Glicko2Config::new()).0
}

fn shown(rating: Glicko2Rating) -> i32 {
    rating.rating.round() as i32
}
