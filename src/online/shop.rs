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
    let ware = |power: Power| {
        let buy = actions.on(Request::Buy(power)).filter(|_| me.purse >= price(power));
        let label = t!(shop_buy, power = case(power), price = price(power));
        let title = html! { <b>{power.words()}</b> };
        row(title, &t!(shop_owned, count = me.inventory[power]), button(&label, ONCE, buy))
    };
    html! {
        <section class="card stack" aria-label={t!(power_ups)}>
            <h2>{t!(power_ups)}</h2>
            <p>
                {t!(shop_purse, points = me.purse)}{" "}
                <span class="faint">{t!(shop_help, limit = MAX_BROUGHT)}</span>
            </p>
            <ul class="roll">{for Power::ALL.map(ware)}</ul>
            {actions.notice()}
        </section>
    }
}
