use protocol::{Me, PlayerId, Request, Terms};
use yew::prelude::*;

use super::quick::USUAL_DAYS;
use crate::online::hooks::Actions;
use crate::ui::button;

/// A player who is known to be offline can be challenged only to days a move.
pub fn challenge_button(
    actions: &Actions,
    me: &Me,
    rival: PlayerId,
    terms: Terms,
    is_offline: bool,
) -> Html {
    if me.challenges.iter().any(|challenge| challenge.to.id == rival) {
        return button(t!(withdraw_challenge), "", actions.on(Request::Decline(rival)));
    }
    let (label, terms) = match terms.with_clock(Some(USUAL_DAYS)) {
        Ok(by_days) if is_offline && terms.is_live() => (t!(challenge_by_days), by_days),
        _ => (t!(challenge), terms),
    };
    button(label, "", actions.on(Request::Challenge { player: rival, terms }))
}
