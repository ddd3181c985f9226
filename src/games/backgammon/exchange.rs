//! Positions and sessions to and from other programs.

use std::rc::Rc;

use backgammon::notation::{self, InvalidId, MatCaveats};
use backgammon::{Session, UncheckedPosition};
use game::{History, PerSeat};
use yew::prelude::*;

use super::links::position_route;
use crate::browser;
use crate::text::{Worded, sentences};
use crate::ui::{self, CLOSES, CopyField, TextField, alerts, button, on_submit};

/// Whether a game has been begun from its opening roll.
pub fn has_a_game(history: &History<Session>) -> bool {
    history.states()[..history.ply()].iter().any(Session::is_between_games)
}

/// Saves the session as a `.mat` file, once that would hold a game, and says what the file cannot.
pub fn export_button(history: &Rc<History<Session>>, names: &PerSeat<String>) -> Html {
    let onexport = has_a_game(history).then(|| {
        let (history, names) = (history.clone(), names.clone());
        Callback::from(move |()| {
            let names = PerSeat::from_fn(|seat| names[seat].as_str());
            browser::download("parlour.mat", &notation::mat(&history, names));
            let MatCaveats { leaves_out_a_game, needs_jacoby_off, has_a_forfeit } =
                MatCaveats::of(&history);
            let caveats = sentences([
                leaves_out_a_game.then(|| t!(backgammon_game_left_out).into()),
                needs_jacoby_off.then(|| t!(backgammon_set_jacoby_off).into()),
                has_a_forfeit.then(|| t!(backgammon_forfeit_miscounted).into()),
            ]);
            if !caveats.is_empty() {
                alerts::show_on_this_page(&caveats);
            }
        })
    });
    let is_left_out = history.ply() > 0 && onexport.is_none();
    html! {
        <>
            {button(t!(backgammon_export), ["entry", CLOSES], onexport)}
            if is_left_out { <p class="faint">{t!(backgammon_game_left_out)}</p> }
        </>
    }
}

/// A possible position, as it is written: a roll that cannot be played has not passed yet.
pub fn read_position(text: &str) -> Result<UncheckedPosition, InvalidId> {
    let position: UncheckedPosition = text.parse()?;
    Ok(position.check().map(|_| position)?)
}

pub fn not_opened(cause: &str) -> String {
    t!(backgammon_not_opened, cause)
}

pub fn ids(position: &UncheckedPosition) -> Html {
    html! {
        <>
            <CopyField label={t!(xgid)} text={notation::unchecked_xgid(position)} />
            <CopyField label={t!(gnu_id)} text={notation::unchecked_gnu_id(position).unwrap_or_default()} />
            <CopyField label={t!(backgammon_link_to_position)} text={position_route(position).link()} />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct PositionIdsProps {
    pub session: Session,
}

/// A pasted position is shown on a page of its own, and leaves the session alone.
#[component]
pub fn PositionIds(PositionIdsProps { session }: &PositionIdsProps) -> Html {
    let typed = use_state(String::new);
    let error = use_state(|| None);
    let onsubmit = on_submit({
        let (typed, error) = (typed.clone(), error.clone());
        move || error.set(read_position(&typed).map(|it| position_route(&it).go()).err())
    });
    html! {
        <>
            if !session.is_between_games() { {ids(&UncheckedPosition::of(session))} }
            <form class="field-row" {onsubmit}>
                <TextField label={t!(paste_a_position)} value={(*typed).clone()} oninput={typed.setter().to_callback()} />
                <button type="submit">{t!(open)}</button>
            </form>
            if let Some(error) = &*error {
                {ui::error(&not_opened(&error.words()))}
            }
        </>
    }
}
