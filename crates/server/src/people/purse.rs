use battleship::{PerPower, Power};
use protocol::{Cause, MAX_OWNED, PlayerId, price};

use super::lock;
use crate::app::App;
use crate::db::{Json, News, json, rows, sql};
use crate::failure::{Result, require};

pub async fn buy(app: &App, me: PlayerId, power: Power) -> Result<()> {
    let mut change = app.db.begin().await?;
    lock(&mut change, &[me]).await?;
    let purse = rows!("SELECT purse, inventory FROM players WHERE id = $1", me.0);
    let (unspent, Json(mut inventory)): (i64, Json<PerPower>) =
        purse.fetch_one(&mut *change).await?;
    let (price, points) = (i64::from(price(power)), unspent.try_into().unwrap_or(u32::MAX));
    require(unspent >= price, Cause::TooFewPoints { power, points })?;
    require(inventory[power] < MAX_OWNED, Cause::TooManyPowerUps)?;
    inventory[power] += 1;
    let text = "UPDATE players SET purse = $2, inventory = $3 WHERE id = $1";
    sql!(text, me.0, unspent - price, json(&inventory)).execute(&mut *change).await?;
    change.announce([News::Player(me)]);
    change.commit().await
}
