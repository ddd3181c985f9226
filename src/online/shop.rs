use battleship::Power;
use protocol::{MAX_BROUGHT, Request, price};
use yew::prelude::*;

use super::connection::use_connection;
use super::hooks::use_actions;
use super::people::row;
use crate::text::{Worded, case};
use crate::ui::{ONCE, button};

#[component]
pub fn Shop() -> Html {
    let (connection, actions) = (use_connection(), use_actions());
    let Some(me) = connection.me() else { return Html::default() };
    let games = connection.unfinished();
    let ware = |power: Power| {
        let buy = actions.on(Request::Buy(power)).filter(|_| me.purse >= price(power));
        let label = t!(shop_buy, power = case(power), price = price(power));
        let title = html! { <b>{power.words()}</b> };
        // A game takes them out of the inventory until it ends.
        let brought = games.iter().filter_map(|game| game.own.brought);
        let in_games: u32 = brought.map(|brought| u32::from(brought[power])).sum();
        let count = u32::from(me.inventory[power]) + in_games;
        row(title, &t!(shop_owned, count, in_games), button(&label, ONCE, buy))
    };
    html! {
        <section class="stack" aria-label={t!(power_ups)}>
            <p>
                {t!(shop_purse, points = me.purse)}{" "}
                <span class="faint">{t!(shop_help, limit = MAX_BROUGHT)}</span>
            </p>
            <ul class="roll">{for Power::ALL.map(ware)}</ul>
            {actions.notice()}
        </section>
    }
}
