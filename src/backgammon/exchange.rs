//! Positions and sessions to and from other programs.

use backgammon::{Session, Setup, notation};
use game::{History, PerSeat};
use yew::prelude::*;

use crate::browser;
use crate::ui::{CopyField, TextField, button};

/// Saves the session as a `.mat` file, once that would hold a game.
pub fn export_button(history: &History<Session>, names: &PerSeat<String>) -> Html {
    let has_a_game = history.states()[..history.ply()].iter().any(Session::is_between_games);
    let onexport = has_a_game.then(|| {
        let (history, names) = (history.clone(), names.clone());
        Callback::from(move |()| {
            let names = PerSeat::from_fn(|seat| names[seat].as_str());
            browser::download("parlour.mat", &notation::mat(&history, names));
        })
    });
    button("Export the session as .mat", "", onexport)
}

#[derive(PartialEq, Properties)]
pub struct PositionIdsProps {
    pub session: Session,
    pub onopen: Callback<Setup>,
}

#[component]
pub fn PositionIds(PositionIdsProps { session, onopen }: &PositionIdsProps) -> Html {
    let typed = use_state(String::new);
    let error = use_state(|| None);
    let onsubmit = {
        let (typed, error, onopen) = (typed.clone(), error.clone(), onopen.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            error.set(typed.parse().map(|setup| onopen.emit(setup)).err());
        }
    };
    html! {
        <>
            if !session.is_between_games() {
                <CopyField label="XGID" text={notation::xgid(session)} />
                <CopyField label="GNU ID" text={notation::gnu_id(session)} />
            }
            <form class="field-row" {onsubmit}>
                <TextField label="Paste a position" value={(*typed).clone()} oninput={typed.setter().to_callback()} />
                <button type="submit">{"Open"}</button>
            </form>
            if let Some(error) = &*error {
                <p class="error" role="alert">{format!("That position cannot be opened: {error}.")}</p>
            }
        </>
    }
}
