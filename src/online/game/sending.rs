//! A move on its way to the server.

use protocol::{Act, GameView, Move, Reason, Request};
use yew::prelude::*;

use crate::games::by_kind;
use crate::online::connection::use_connection;
use crate::online::hooks::RETRY_MS;
use crate::text::Worded;
use crate::ui::{use_delay, use_settled};

/// A move that is through sooner than this is not said to be on its way.
const NOTICEABLE_MS: u32 = 400;

#[derive(Clone, PartialEq)]
enum Progress {
    Sent(Move),
    Refused(String),
}

pub struct Sending {
    /// The move that the server has neither played nor refused.
    pub choice: Option<Move>,
    pub is_noticeable: bool,
    pub refusal: Option<String>,
    pub onmove: Callback<Move>,
}

/// A move is sent again until it is answered, on a new connection too. It names its stage, so it
/// counts once.
#[hook]
pub fn use_sending(view: &GameView) -> Sending {
    let (connection, game, kind) = (use_connection(), view.id, view.terms.kind());
    let (latest, attempt) = (use_state(|| None), use_state(|| 0_u32));
    let still_applies = |(stage, progress): &(u32, Progress)| {
        *stage == view.stage
            || matches!(progress, Progress::Sent(choice) if is_simultaneous(kind, choice.clone()))
    };
    let progress = Option::clone(&latest).filter(|it| view.ending.is_none() && still_applies(it));
    let (sent, refusal) = match progress {
        Some((stage, Progress::Sent(choice))) => (Some((stage, choice)), None),
        Some((_, Progress::Refused(why))) => (None, Some(why)),
        None => (None, None),
    };
    let has_failed = use_state_eq(|| false);
    use_effect_with((sent.clone().filter(|_| connection.is_up()), *attempt), {
        let (latest, has_failed) = (latest.setter(), has_failed.setter());
        move |(sent, _)| {
            has_failed.set(false);
            let Some((stage, choice)) = sent.clone() else { return };
            let outlasts_its_stage = is_simultaneous(kind, choice.clone());
            connection.ask(Request::Act { game, act: Act::Play { stage, choice } }, move |reply| {
                match reply {
                    Err(refusal) if refusal.reason == Reason::Unavailable => has_failed.set(true),
                    Err(refusal) if refusal.reason != Reason::Stale => {
                        latest.set(Some((stage, Progress::Refused(refusal.words()))))
                    }
                    Ok(_) | Err(_) if outlasts_its_stage => latest.set(None),
                    // The view that says so has come first.
                    Ok(_) | Err(_) => {}
                }
            });
        }
    });
    use_delay(
        *attempt,
        has_failed.then_some(RETRY_MS),
        Callback::from(move |()| attempt.set(*attempt + 1)),
    );
    let is_noticeable = use_settled(sent.clone(), NOTICEABLE_MS) && sent.is_some();
    let choice = sent.map(|(_, choice)| choice);
    let stage = view.stage;
    let onmove = Callback::from(move |choice| latest.set(Some((stage, Progress::Sent(choice)))));
    Sending { choice, is_noticeable, refusal, onmove }
}

by_kind! {
    /// Whether the opponent decides at the same time, so that their move does not outdate `choice`.
    fn is_simultaneous<G>(choice: Move) -> bool {
        choice.try_into().is_ok_and(|decision| G::is_simultaneous(&decision))
    }
}
