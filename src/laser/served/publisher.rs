use laser::Level;
use protocol::{Published, Request, Role};
use yew::prelude::*;

use super::{Served, use_served};
use crate::online::{use_actions, use_connection};
use crate::ui::{CLOSES, button, choice, sheet};

#[derive(PartialEq, Properties)]
pub struct PublisherProps {
    /// None while the editor's draft is not a level.
    pub level: Option<Level>,
}

/// An administrator's part of the editor.
#[component]
pub fn Publisher(PublisherProps { level }: &PublisherProps) -> Html {
    let served = use_served();
    html! { if let Some(served) = served { <PublishForm level={level.clone()} {served} /> } }
}

#[derive(PartialEq, Properties)]
struct PublishFormProps {
    level: Option<Level>,
    served: Served,
}

#[component]
fn PublishForm(PublishFormProps { level, served }: &PublishFormProps) -> Html {
    let is_administrator = use_connection().me().is_some_and(|me| me.role == Role::Administrator);
    let (actions, chosen) = (use_actions(), use_state(|| None));
    if !is_administrator {
        return Html::default();
    }
    let published = &served.levels.published;
    let is_akin = |it: &&Published| {
        level.as_ref().is_some_and(|own| own.name == it.level.name || own.id() == it.level.id())
    };
    let replaces = chosen.unwrap_or_else(|| published.iter().find(is_akin).map(|it| it.id));
    let is_live = published.iter().any(|it| Some(&it.level) == level.as_ref());

    let ondone = served.refresh.reform({
        let chosen = chosen.setter();
        move |_| chosen.set(None)
    });
    let publish =
        level.clone().filter(|_| !is_live).map(|level| Request::Publish { level, replaces });
    let [onpublish, onwithdraw] = [publish, replaces.map(Request::Withdraw)]
        .map(|request| actions.on_then(request?, ondone.clone()));
    let replaced =
        published.iter().find(|it| Some(it.id) == replaces).filter(|_| onpublish.is_some());
    let publish = match replaced {
        Some(old) => sheet(
            t!(publish).into(),
            "primary",
            &t!(replace_level_question, level = old.level.name),
            html! {
                <><p>{t!(replace_level_warning)}</p>{button(t!(replace_level), ["primary", CLOSES], onpublish)}</>
            },
        ),
        None => button(t!(publish), "primary", onpublish),
    };
    let slots =
        published.iter().map(|it| (Some(it.id), t!(laser_in_place_of, level = it.level.name)));
    let slots = [(None, t!(as_a_new_level).to_owned())].into_iter().chain(slots);
    html! {
        <section class="card stack" aria-label={t!(publishing)}>
            {choice(t!(publish_on_this_server), slots, &replaces, chosen.setter().to_callback().reform(Some))}
            <div class="controls">{publish}{button(t!(withdraw), "", onwithdraw)}</div>
            if is_live { <p role="alert">{t!(this_level_is_published)}</p> }
            {actions.notice()}
        </section>
    }
}
