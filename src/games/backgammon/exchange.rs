//! Positions and sessions to and from other programs.

use std::rc::Rc;

use backgammon::notation::{self, InvalidId};
use backgammon::{Session, Setup};
use game::{Game, History, PerSeat};
use yew::prelude::*;

use crate::browser;
use crate::route::Route;
use crate::text::Worded;
use crate::ui::{self, CopyField, Incoming, TextField, button, notice, on_submit, use_incoming};

const MAX_MEGABYTES: usize = 1;

/// Whether a game has been begun from its opening roll.
pub fn has_a_game(history: &History<Session>) -> bool {
    history.states()[..history.ply()].iter().any(Session::is_between_games)
}

/// Saves the session as a `.mat` file, once that would hold a game.
pub fn export_button(history: &Rc<History<Session>>, names: &PerSeat<String>) -> Html {
    let onexport = has_a_game(history).then(|| {
        let (history, names) = (history.clone(), names.clone());
        Callback::from(move |()| {
            let names = PerSeat::from_fn(|seat| names[seat].as_str());
            browser::download("parlour.mat", &notation::mat(&history, names));
        })
    });
    button(t!(backgammon_export), "entry", onexport)
}

/// Opens a position that is pasted outside a field, or dropped as a file. Returns why it could not.
#[hook]
pub fn use_pasted_position() -> Option<Html> {
    let refusal = use_state(|| None);
    let report = refusal.setter();
    let ontext = move |text: Incoming| report.set(text.and_then(|text| open(&text)).err());
    use_incoming(MAX_MEGABYTES, ontext.into());
    let text = not_opened(refusal.as_ref()?);
    Some(notice(&text, t!(dismiss), Callback::from(move |()| refusal.set(None))))
}

/// Shows the position on a page of its own, and leaves the session alone.
fn open(text: &str) -> Result<(), String> {
    let setup: Setup = text.parse().map_err(|error: InvalidId| error.words())?;
    // A roll that cannot be played has passed by now, and our own XGID would leave it out.
    let id = Some(notation::xgid(&Session::start(&setup))).filter(|id| id.parse() == Ok(setup));
    Route::BackgammonPosition { id: id.unwrap_or_else(|| text.trim().to_owned()) }.go();
    Ok(())
}

pub fn not_opened(cause: &str) -> String {
    t!(backgammon_not_opened, cause)
}

#[derive(PartialEq, Properties)]
pub struct PositionIdsProps {
    pub session: Session,
}

#[component]
pub fn PositionIds(PositionIdsProps { session }: &PositionIdsProps) -> Html {
    let typed = use_state(String::new);
    let error = use_state(|| None);
    let onsubmit = on_submit({
        let (typed, error) = (typed.clone(), error.clone());
        move || error.set(open(&typed).err())
    });
    html! {
        <>
            if !session.is_between_games() {
                <CopyField label={t!(xgid)} text={notation::xgid(session)} />
                <CopyField label={t!(gnu_id)} text={notation::gnu_id(session)} />
            }
            <form class="field-row" {onsubmit}>
                <TextField label={t!(paste_a_position)} value={(*typed).clone()} oninput={typed.setter().to_callback()} />
                <button type="submit">{t!(open)}</button>
            </form>
            if let Some(error) = &*error {
                {ui::error(&not_opened(error))}
            }
        </>
    }
}
