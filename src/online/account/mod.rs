//! Registering, logging in and out, and the account's settings.

mod form;

use protocol::{AccountForm, InvalidText, Role};
use yew::platform::spawn_local;
use yew::prelude::*;

use form::{Field, Form};

use super::connection::use_connection;
use crate::browser;
use crate::route::Route;
use crate::text::{Element, rich};
use crate::ui::{link, use_title};

/// The account's corner of the page frame.
#[component]
pub fn Masthead() -> Html {
    let connection = use_connection();
    let content = match connection.me().filter(|me| me.role > Role::Guest) {
        None => html! { <a href={Route::LogIn.href()}>{t!(log_in)}</a> },
        Some(me) => {
            let connection = connection.clone();
            let onclick = move |_| {
                let connection = connection.clone();
                // After a failure the name is still there, which says as much.
                spawn_local(async move { drop(connection.submit(&AccountForm::LogOut).await) });
            };
            html! {
                <>
                    <a class="who" href={Route::Player { id: me.id }.href()}><bdi>{&me.name}</bdi></a>
                    <button type="button" {onclick}>{t!(log_out)}</button>
                </>
            }
        }
    };
    create_portal(
        html! { <div class="masthead-tools">{content}</div> },
        browser::element("account"),
    )
}

/// The page that the player left to sign in.
#[derive(Clone, PartialEq)]
pub struct Origin(pub Route);

#[hook]
fn use_go_back() -> Callback<()> {
    let Origin(origin) = use_context().expect("Online provides the origin");
    Callback::from(move |()| origin.after_signing_in().replace())
}

#[component]
pub fn RegisterPage() -> Html {
    let ondone = use_go_back();
    use_title(t!(register).into());
    let read = |[name, email, password]: [String; 3]| -> Result<_, InvalidText> {
        Ok(AccountForm::Register {
            name: name.parse()?,
            email: email.parse()?,
            password: password.parse()?,
        })
    };
    let fields = vec![Field::name(), Field::email(), Field::new_password(t!(password))];
    html! {
        <div class="page slim">
            <h1>{t!(register)}</h1>
            <p>{t!(register_help)}</p>
            <Form {fields} submit={t!(register)} {read} {ondone} />
            <p>{t!(have_an_account_already)}{" "}<a href={Route::LogIn.href()}>{t!(log_in_instead)}</a></p>
        </div>
    }
}

#[component]
pub fn LogInPage() -> Html {
    let ondone = use_go_back();
    use_title(t!(log_in).into());
    let read = |[email, password, _]: [String; 3]| {
        Ok(AccountForm::LogIn { email: email.parse()?, password })
    };
    html! {
        <div class="page slim">
            <h1>{t!(log_in)}</h1>
            <Form fields={vec![Field::email(), Field::password(t!(password))]} submit={t!(log_in)} {read} {ondone} />
            <p>{t!(new_here)}{" "}<a href={Route::Register.href()}>{t!(register)}</a></p>
            <p class="faint">{t!(locked_out_help)}</p>
        </div>
    }
}

#[component]
pub fn AccountPage() -> Html {
    use_title(t!(account).into());
    let is_guest = use_connection().me().is_some_and(|me| me.role == Role::Guest);
    let changed = use_state(|| false);
    let change =
        |[old, new, _]: [String; 3]| Ok(AccountForm::ChangePassword { old, new: new.parse()? });
    let delete = |[password, ..]: [String; 3]| Ok(AccountForm::Delete { password });
    html! {
        <div class="page slim">
            <h1>{t!(account)}</h1>
            if is_guest {
                <p>{rich(&t!(guest_has_no_account, register = Element(0)), &[link(t!(register), "", &Route::Register)])}</p>
            } else {
                <h2>{t!(change_the_password)}</h2>
                <Form
                    fields={vec![Field::password(t!(current_password)), Field::new_password(t!(new_password))]}
                    submit={t!(change_password)}
                    read={change}
                    ondone={changed.setter().to_callback().reform(|()| true)}
                />
                <p role="status">if *changed { {t!(password_changed)} }</p>
                <h2>{t!(delete_the_account)}</h2>
                <p>{t!(delete_account_warning)}</p>
                <Form fields={vec![Field::password(t!(password))]} submit={t!(delete_account)} read={delete} ondone={|()| Route::Lobby.go()} />
            }
        </div>
    }
}
