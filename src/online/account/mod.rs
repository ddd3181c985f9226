//! Registering, logging in and out, and the account's settings.

mod form;

use protocol::{AccountForm, InvalidText, Role};
use yew::platform::spawn_local;
use yew::prelude::*;

use form::{EMAIL, Field, Form, NAME, NEW_PASSWORD, PASSWORD};

use super::connection::use_connection;
use crate::browser;
use crate::route::Route;
use crate::ui::use_title;

/// The account's corner of the page frame.
#[component]
pub fn Masthead() -> Html {
    let connection = use_connection();
    let content = match connection.me().filter(|me| me.role > Role::Guest) {
        None => html! { <a href={Route::LogIn.href()}>{"Log in"}</a> },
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
                    <button type="button" {onclick}>{"Log out"}</button>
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
    use_title("Register".into());
    let read = |[name, email, password]: [String; 3]| -> Result<_, InvalidText> {
        Ok(AccountForm::Register {
            name: name.parse()?,
            email: email.parse()?,
            password: password.parse()?,
        })
    };
    let fields = vec![NAME, EMAIL, Field { label: "Password", ..NEW_PASSWORD }];
    html! {
        <div class="sheet slim">
            <h1>{"Register"}</h1>
            <p>{"An account keeps your games, ratings and friends on every device. What you have \
                played as a guest comes with you."}</p>
            <Form {fields} submit="Register" {read} {ondone} />
            <p>{"Have an account already? "}<a href={Route::LogIn.href()}>{"Log in instead"}</a></p>
        </div>
    }
}

#[component]
pub fn LogInPage() -> Html {
    let ondone = use_go_back();
    use_title("Log in".into());
    let read = |[email, password, _]: [String; 3]| {
        Ok(AccountForm::LogIn { email: email.parse()?, password })
    };
    html! {
        <div class="sheet slim">
            <h1>{"Log in"}</h1>
            <Form fields={vec![EMAIL, PASSWORD]} submit="Log in" {read} {ondone} />
            <p>{"New here? "}<a href={Route::Register.href()}>{"Register"}</a></p>
            <p class="faint">{"If you are locked out, whoever runs this server can give you a new password."}</p>
        </div>
    }
}

#[component]
pub fn AccountPage() -> Html {
    use_title("Account".into());
    let is_guest = use_connection().me().is_some_and(|me| me.role == Role::Guest);
    let changed = use_state(|| false);
    let change =
        |[old, new, _]: [String; 3]| Ok(AccountForm::ChangePassword { old, new: new.parse()? });
    let delete = |[password, ..]: [String; 3]| Ok(AccountForm::Delete { password });
    html! {
        <div class="sheet slim">
            <h1>{"Account"}</h1>
            if is_guest {
                <p>{"You are a guest. "}<a href={Route::Register.href()}>{"Register"}</a>{" to have an account."}</p>
            } else {
                <h2>{"Change the password"}</h2>
                <Form
                    fields={vec![Field { label: "Current password", ..PASSWORD }, NEW_PASSWORD]}
                    submit="Change password"
                    read={change}
                    ondone={changed.setter().to_callback().reform(|()| true)}
                />
                <p role="status">if *changed { {"The password is changed, and your other devices are logged out."} }</p>
                <h2>{"Delete the account"}</h2>
                <p>{"This cannot be undone. Your name, ratings, points, friends and messages go, and \
                    you lose any game that is running."}</p>
                <Form fields={vec![PASSWORD]} submit="Delete account" read={delete} ondone={|()| Route::Lobby.go()} />
            }
        </div>
    }
}
