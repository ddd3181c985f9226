//! Players in lists, and what can be done about one.

use protocol::{Kind, Me, Person, Relation, Request, Wish};
use yew::prelude::*;

use super::hooks::Actions;
use super::words;
use crate::games;
use crate::route::Route;
use crate::ui::button;

pub fn person_link(person: &Person) -> Html {
    html! {
        <>
            <a class="person" href={Route::Player { id: person.id }.href()}><bdi>{&person.name}</bdi></a>
            if person.guest { {" "}<small class="tag">{t!(guest_tag)}</small> }
        </>
    }
}

pub fn maybe_person_link(person: Option<&Person>) -> Html {
    person.map_or_else(|| words::name_of(None).into(), person_link)
}

/// One line of a list: who or what, some detail, and buttons.
pub fn row(title: Html, detail: &str, buttons: Html) -> Html {
    html! { <li>{row_content(title, detail, buttons)}</li> }
}

pub fn game_row(kind: Kind, title: Html, detail: &str, buttons: Html) -> Html {
    html! { <li data-game={kind.into_str()}>{games::icon(kind).view()}{row_content(title, detail, buttons)}</li> }
}

fn row_content(title: Html, detail: &str, buttons: Html) -> Html {
    html! {
        <>
            <div>
                {title}
                if !detail.is_empty() { {" "}<small class="detail">{detail}</small> }
            </div>
            {buttons}
        </>
    }
}

/// A titled list, which is left out when it has no rows.
pub fn list(title: &str, rows: Vec<Html>, footer: Html) -> Html {
    html! {
        if !rows.is_empty() {
            <section class="card stack" aria-label={title.to_owned()}>
                <h2>{title}</h2>
                <ul class="roll">{for rows}</ul>
                {footer}
            </section>
        }
    }
}

pub fn relation_buttons(actions: &Actions, me: &Me, other: &Person) -> Html {
    let wishing = |label, class, wish| {
        button(label, class, actions.on(Request::Relate { player: other.id, wish }))
    };
    let block = wishing(t!(block), "", Wish::Block);
    let buttons = match me.relation_to(other.id) {
        None => vec![wishing(t!(add_friend), "", Wish::Friend), block],
        Some(Relation::Friend { .. }) => vec![wishing(t!(remove_friend), "", Wish::Nothing), block],
        Some(Relation::Asked) => vec![wishing(t!(withdraw_request), "", Wish::Nothing)],
        Some(Relation::Asking) => {
            vec![
                wishing(t!(accept), "primary", Wish::Friend),
                wishing(t!(decline), "", Wish::Nothing),
            ]
        }
        Some(Relation::Blocked) => vec![wishing(t!(unblock), "", Wish::Nothing)],
    };
    html! { {for buttons} }
}
