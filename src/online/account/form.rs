use protocol::{AccountForm, InvalidText};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::online::connection::use_connection;
use crate::text::Worded;
use crate::ui::{self, TextField, on_submit};

#[derive(Clone, Copy, PartialEq)]
pub struct Field {
    pub label: &'static str,
    pub kind: &'static str,
    pub autocomplete: &'static str,
    pub hint: &'static str,
}

impl Field {
    pub fn name() -> Self {
        Self {
            label: t!(name),
            kind: "text",
            autocomplete: "nickname",
            hint: t!(what_other_players_see),
        }
    }

    pub fn email() -> Self {
        Self { label: t!(email), kind: "email", autocomplete: "username", hint: t!(email_example) }
    }

    pub fn password(label: &'static str) -> Self {
        Self { label, kind: "password", autocomplete: "current-password", hint: "" }
    }

    pub fn new_password(label: &'static str) -> Self {
        Self { autocomplete: "new-password", hint: t!(password_hint), ..Self::password(label) }
    }
}

/// What has been typed, field by field.
type Typed = [String; 3];

#[derive(PartialEq, Properties)]
pub struct FormProps {
    pub fields: Vec<Field>,
    /// The label of its button.
    pub submit: &'static str,
    pub read: Callback<Typed, Result<AccountForm, InvalidText>>,
    pub ondone: Callback<()>,
}

/// Checks what is typed as the server will, sends it, and keeps it if it is refused.
#[component]
pub fn Form(props: &FormProps) -> Html {
    let connection = use_connection();
    let (typed, update) = (use_mut_ref(Typed::default), use_force_update());
    let (error, busy) = (use_state(|| None), use_mut_ref(|| false));
    let onsubmit = on_submit({
        let (typed, error) = (typed.clone(), error.setter());
        let (read, ondone) = (props.read.clone(), props.ondone.clone());
        move || {
            let form = match read.emit(typed.borrow().clone()) {
                Ok(_) if busy.replace(true) => return,
                Ok(form) => form,
                Err(invalid) => return error.set(Some(invalid.words())),
            };
            let (connection, ondone) = (connection.clone(), ondone.clone());
            let (typed, error, busy) = (typed.clone(), error.clone(), busy.clone());
            spawn_local(async move {
                let refusal = connection.submit(&form).await.err();
                busy.replace(false);
                if refusal.is_none() {
                    typed.take();
                    ondone.emit(());
                }
                error.set(refusal.map(|refusal| refusal.words()));
            });
        }
    });
    let field = |(index, &Field { label, kind, autocomplete, hint }): (usize, &Field)| {
        let value = typed.borrow()[index].clone();
        let (typed, update) = (typed.clone(), update.clone());
        let oninput = move |text| {
            typed.borrow_mut()[index] = text;
            update.force_update();
        };
        html! {
            <div>
                <TextField {label} {kind} {autocomplete} {value} {oninput} />
                <small class="faint">{hint}</small>
            </div>
        }
    };
    html! {
        <form class="card stack" novalidate=true {onsubmit}>
            {for props.fields.iter().enumerate().map(field)}
            if let Some(error) = &*error { {ui::error(error)} }
            <button type="submit" class="primary">{props.submit}</button>
        </form>
    }
}
