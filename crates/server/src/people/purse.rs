use battleship::{PerPower, Power};
use protocol::{Cause, MAX_OWNED, PlayerId, price};

use crate::app::App;
use crate::db::{Change, Json, News, json, rows, sql};
use crate::failure::{Result, require};

/// A player's points and power-ups, read under a lock that lasts as long as the change.
pub struct Purse {
    pub player: PlayerId,
    earned: i64,
    unspent: i64,
    inventory: PerPower,
}

impl Purse {
    pub async fn lock(change: &mut Change<'_>, player: PlayerId) -> Result<Self> {
        let lock = rows!(
            "UPDATE players SET purse = purse WHERE id = $1 RETURNING points, purse, inventory",
            player.0,
        );
        let (earned, unspent, inventory): (i64, i64, Json<PerPower>) =
            lock.fetch_optional(&mut **change).await?.ok_or(Cause::NoSuchPlayer)?;
        Ok(Self { player, earned, unspent, inventory: inventory.0 })
    }

    pub async fn store(self, change: &mut Change<'_>) -> Result<()> {
        let text = "UPDATE players SET points = $2, purse = $3, inventory = $4 WHERE id = $1";
        let update = sql!(text, self.player.0, self.earned, self.unspent, json(&self.inventory));
        update.execute(&mut **change).await?;
        change.announce([News::Player(self.player)]);
        Ok(())
    }

    pub fn earn(&mut self, points: u32) {
        self.earned += i64::from(points);
        self.unspent += i64::from(points);
    }

    pub fn take_up_to(&mut self, most: u8) -> PerPower {
        let taken = PerPower(self.inventory.0.map(|owned| owned.min(most)));
        Power::ALL.into_iter().for_each(|power| self.inventory[power] -= taken[power]);
        taken
    }

    /// Dealt power-ups count as used first.
    pub fn give_back(&mut self, brought: PerPower, unused: PerPower) {
        for power in Power::ALL {
            let owned = &mut self.inventory[power];
            *owned = owned.saturating_add(brought[power].min(unused[power]));
        }
    }
}

pub async fn buy(app: &App, me: PlayerId, power: Power) -> Result<()> {
    let mut change = app.db.begin().await?;
    let mut purse = Purse::lock(&mut change, me).await?;
    let (price, points) = (i64::from(price(power)), purse.unspent.try_into().unwrap_or(u32::MAX));
    require(purse.unspent >= price, Cause::TooFewPoints { power, points })?;
    require(purse.inventory[power] < MAX_OWNED, Cause::TooManyPowerUps)?;
    purse.unspent -= price;
    purse.inventory[power] += 1;
    purse.store(&mut change).await?;
    change.commit().await
}
