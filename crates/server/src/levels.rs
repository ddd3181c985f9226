//! The laser maze: published levels, and who has solved what.

use laser::{Board, Level, Verdict};
use protocol::{
    Cause, LevelId, Levels, MAX_PUBLISHED, Me, PAGE_LENGTH, PlayerId, Published, Role, Solvers,
    Tally,
};
use sqlx::FromRow;

use crate::app::App;
use crate::db::{Change, Db, PersonRow, Word, offset, page, rows, sql, values};
use crate::failure::{Result, require};
use crate::id;

/// Bounds the time that publishing takes, to about a second.
const MAX_PROOF_STEPS: u64 = 20_000_000;

#[derive(FromRow)]
struct LevelRow {
    id: i64,
    level: Word<Level>,
}

#[derive(FromRow)]
struct TallyRow {
    puzzle: String,
    #[sqlx(try_from = "i64")]
    solvers: u32,
    /// The player who asks, if they have solved it.
    player: Option<i64>,
}

pub async fn list(db: &Db, me: PlayerId) -> Result<Levels> {
    let levels = rows!("SELECT id, level FROM levels ORDER BY id").fetch_all(db.read()).await?;
    let published = |LevelRow { id, level }| Published { id: LevelId(id), level: level.0 };
    let tallies = rows!(
        "SELECT tallies.puzzle AS puzzle, solvers, player FROM tallies
         LEFT JOIN solves ON player = $1 AND solves.puzzle = tallies.puzzle",
        me.0,
    );
    let tally =
        |TallyRow { puzzle, solvers, player }| Tally { puzzle, solvers, solved: player.is_some() };
    Ok(Levels {
        published: levels.into_iter().map(published).collect(),
        tallies: tallies.fetch_all(db.read()).await?.into_iter().map(tally).collect(),
    })
}

pub async fn solve(db: &Db, me: &Me, puzzle: &str, board: &Board) -> Result<Solvers> {
    let checked = find(db, puzzle).await?.check(board);
    checked.map_err(Cause::Unsolved)?;
    // A guest's would count again with every new cookie. The page sends them on signing in.
    if me.role > Role::Guest {
        let mut change = db.begin().await?;
        let text = "INSERT INTO solves VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        if sql!(text, me.id.0, puzzle, id::fresh()).execute(&mut *change).await?.rows_affected() > 0
        {
            let count = sql!(
                "INSERT INTO tallies VALUES ($1, 1)
                 ON CONFLICT (puzzle) DO UPDATE SET solvers = tallies.solvers + 1",
                puzzle,
            );
            count.execute(&mut *change).await?;
        }
        change.commit().await?;
    }
    solvers(db, puzzle, 0).await
}

pub async fn solvers(db: &Db, puzzle: &str, number: u32) -> Result<Solvers> {
    find(db, puzzle).await?;
    let count = values!("SELECT solvers FROM tallies WHERE puzzle = $1", puzzle);
    let count: Option<i64> = count.fetch_optional(db.read()).await?;
    let latest = rows!(
        "SELECT players.id AS id, name, role FROM
             (SELECT player, id FROM solves WHERE puzzle = $1 ORDER BY id DESC LIMIT $2 OFFSET $3) latest
         JOIN players ON players.id = player ORDER BY latest.id DESC",
        puzzle,
        i64::from(PAGE_LENGTH) + 1,
        offset(number),
    );
    Ok(Solvers {
        count: count.unwrap_or(0) as u32,
        page: page::<PersonRow, _>(latest.fetch_all(db.read()).await?),
    })
}

/// Takes an account that is about to be deleted out of the counts.
pub async fn forget(change: &mut Change<'_>, player: PlayerId) -> Result<()> {
    let uncount = sql!(
        "UPDATE tallies SET solvers = solvers - 1
         WHERE puzzle IN (SELECT puzzle FROM solves WHERE player = $1)",
        player.0,
    );
    uncount.execute(&mut **change).await?;
    Ok(())
}

pub async fn publish(app: &App, level: Level, replaces: Option<LevelId>) -> Result<()> {
    let (puzzle, text) = (level.id(), level.to_string());
    require(!level.name.is_empty(), Cause::LevelUnnamed)?;
    require(built_in(&puzzle).is_none(), Cause::LevelBuiltIn)?;
    let verdict = app.limits.heavy(move || laser::judge(&level, MAX_PROOF_STEPS)).await?;
    require(verdict != Verdict::Unsolvable, Cause::LevelUnsolvable)?;
    require(verdict != Verdict::Undecided, Cause::LevelTooOpen)?;

    let mut change = app.db.begin().await?;
    if let Some(old) = replaces {
        remove(&mut change, old).await?;
    }
    let count: i64 = values!("SELECT COUNT(*) FROM levels").fetch_one(&mut *change).await?;
    require(count < MAX_PUBLISHED as i64, Cause::TooManyLevels)?;
    let id = replaces.map_or_else(id::fresh, |old| old.0);
    let insert =
        sql!("INSERT INTO levels VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", id, puzzle, text);
    let is_new = insert.execute(&mut *change).await?.rows_affected() > 0;
    require(is_new, Cause::LevelPublished)?;
    change.commit().await
}

/// Its solves stay, for the day that it is published again.
pub async fn withdraw(db: &Db, level: LevelId) -> Result<()> {
    let mut change = db.begin().await?;
    remove(&mut change, level).await?;
    change.commit().await
}

async fn remove(change: &mut Change<'_>, level: LevelId) -> Result<()> {
    let removed = sql!("DELETE FROM levels WHERE id = $1", level.0).execute(&mut **change).await?;
    Ok(require(removed.rows_affected() > 0, Cause::NoSuchLevel)?)
}

async fn find(db: &Db, puzzle: &str) -> Result<Level> {
    if let Some(level) = built_in(puzzle) {
        return Ok(level.clone());
    }
    // PostgreSQL would fail on some text, such as a NUL, that is no puzzle anyway.
    Level::from_link(puzzle).ok().filter(|level| level.id() == puzzle).ok_or(Cause::NoSuchLevel)?;
    let text = values!("SELECT level FROM levels WHERE puzzle = $1", puzzle);
    let Word(level) = text.fetch_optional(db.read()).await?.ok_or(Cause::NoSuchLevel)?;
    Ok(level)
}

fn built_in(puzzle: &str) -> Option<&'static Level> {
    laser::built_in().iter().find(|level| level.id() == puzzle)
}
