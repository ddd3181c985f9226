use battleship::Power;
use protocol::{MAX_BROUGHT, Request, price};
use yew::prelude::*;

use super::connection::use_connection;
use super::hooks::use_actions;
use super::people::row;
use crate::ui::{ONCE, button};

#[component]
pub fn Shop() -> Html {
    let (connection, actions) = (use_connection(), use_actions());
    let Some(me) = connection.me() else { return Html::default() };
    let ware = |power: Power| {
        let buy = actions.on(Request::Buy(power)).filter(|_| me.purse >= price(power));
        let label = format!("Buy a {} for {}", power.name(), price(power));
        let title = html! { <b class="capital">{power.name()}</b> };
        row(title, &format!("You own {}", me.inventory[power]), button(&label, ONCE, buy))
    };
    html! {
        <section class="card stack" aria-label="Power-ups">
            <h2>{"Power-ups"}</h2>
            <p>
                {format!("You have {} points to spend. ", me.purse)}
                <span class="faint">{format!(
                    "Wins and Battleship hits earn them. Up to {MAX_BROUGHT} of each power-up come \
                     with you to an unrated game with bought power-ups, and you keep what you do not use."
                )}</span>
            </p>
            <ul class="roll">{for Power::ALL.map(ware)}</ul>
            {actions.notice()}
        </section>
    }
}
