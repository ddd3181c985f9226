use protocol::{ChatText, Line, Relation, Request, Room, Utterance};
use web_sys::Element;
use yew::prelude::*;

use super::connection::use_connection;
use super::hooks::use_actions;
use crate::text::{self, case, rich};
use crate::ui::sound::{self, Sound, Tone, tone};
use crate::ui::{TextField, on_submit, use_change};

const CHIRP: [Tone; 2] = [tone(0.0, 0.08, 880.0, 880.0), tone(0.08, 0.12, 1175.0, 1175.0)];

#[derive(PartialEq, Properties)]
pub struct ChatProps {
    pub room: Room,
}

#[component]
pub fn Chat(&ChatProps { room }: &ChatProps) -> Html {
    let (connection, actions) = (use_connection(), use_actions());
    let (lines, me) = (connection.chat(room), connection.me.clone());
    let draft = use_state(String::new);
    let log = use_node_ref();

    let newest = lines.last().map(|line| line.id);
    use_effect_with(newest, {
        let log = log.clone();
        move |_| {
            log.cast::<Element>().iter().for_each(|log| log.set_scroll_top(log.scroll_height()))
        }
    });
    let is_for_me = |line: &Line| {
        matches!(line.utterance, Utterance::Said(_))
            && me.as_ref().is_some_and(|me| me.id != line.author.id)
    };
    let chirps = lines.last().is_some_and(is_for_me);
    use_change(newest, move |before, _| {
        if before.is_some() && chirps {
            sound::play(Sound::Tones(&CHIRP));
        }
    });

    let onsubmit = on_submit({
        let (draft, actions) = (draft.clone(), actions.clone());
        move || {
            let (Ok(text), clear) = (draft.parse::<ChatText>(), draft.setter()) else { return };
            actions.send(
                Request::Say { room, text },
                Callback::from(move |_| clear.set(String::new())),
            );
        }
    });
    let is_blocked = |line: &&Line| {
        is_for_me(line)
            && me.as_ref().and_then(|me| me.relation_to(line.author.id)) == Some(Relation::Blocked)
    };
    html! {
        <section class="card stack chat" aria-label={t!(chat)}>
            <div ref={log} role="log" aria-label={t!(messages)} data-empty={t!(chat_empty)} tabindex="0">
                {for lines.iter().filter(|line| !is_blocked(line)).map(line)}
            </div>
            <form class="field-row" {onsubmit}>
                <TextField
                    label={t!(message)}
                    value={(*draft).clone()}
                    max_length={ChatText::MAX_LENGTH as u32}
                    oninput={draft.setter().to_callback()}
                />
                <button type="submit">{t!(send)}</button>
            </form>
            {actions.notice()}
        </section>
    }
}

fn line(Line { id, author, utterance }: &Line) -> Html {
    let player = text::Element(0);
    let event = match utterance {
        Utterance::Said(text) => {
            return html! { <p key={id.0}><b><bdi>{&author.name}</bdi></b>{" "}<bdi>{text}</bdi></p> };
        }
        Utterance::Joined => t!(chat_joined, player),
        Utterance::Left => t!(chat_left, player),
        Utterance::Returned => t!(chat_returned, player),
        Utterance::Used(power) => t!(battleship_used, player, power = case(power)),
    };
    html! { <p key={id.0} class="faint">{rich(&event, &[html! { <bdi>{&author.name}</bdi> }])}</p> }
}
