//! A move on its way to the server.

use protocol::{Act, GameView, Move, Reason, Request};
use yew::prelude::*;

use crate::online::connection::use_connection;
use crate::online::hooks::RETRY_MS;
use crate::text::Worded;
use crate::ui::use_delay;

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
    let (connection, (game, stage)) = (use_connection(), (view.id, view.stage));
    let (latest, attempt, noticed) =
        (use_state(|| None), use_state(|| 0_u32), use_state_eq(|| None));
    let progress = Option::clone(&latest).filter(|(at, _)| *at == stage && view.ending.is_none());
    let (choice, refusal) = match progress {
        Some((_, Progress::Sent(choice))) => (Some(choice), None),
        Some((_, Progress::Refused(why))) => (None, Some(why)),
        None => (None, None),
    };
    let has_failed = use_state_eq(|| false);
    use_effect_with((choice.clone().filter(|_| connection.is_up()), stage, *attempt), {
        let (latest, has_failed) = (latest.setter(), has_failed.setter());
        move |(choice, ..)| {
            has_failed.set(false);
            let Some(choice) = choice.clone() else { return };
            connection.ask(Request::Act { game, act: Act::Play { stage, choice } }, move |reply| {
                match reply {
                    Err(refusal) if refusal.reason == Reason::Unavailable => has_failed.set(true),
                    Err(refusal) if refusal.reason != Reason::Stale => {
                        latest.set(Some((stage, Progress::Refused(refusal.words()))))
                    }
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
    let sent = choice.clone().map(|choice| (stage, choice));
    let is_noticeable = sent.is_some() && *noticed == sent;
    use_delay(
        sent.clone(),
        sent.as_ref().map(|_| NOTICEABLE_MS),
        Callback::from(move |()| noticed.set(sent.clone())),
    );
    let onmove = Callback::from(move |choice| latest.set(Some((stage, Progress::Sent(choice)))));
    Sending { choice, is_noticeable, refusal, onmove }
}
