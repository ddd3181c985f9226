//! The HTTP side: the site, the socket's route, the account forms and the health check.

pub mod metrics;
mod site;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use protocol::{AccountForm, Cause, MAX_MESSAGE_BYTES, NewRecoveryCode, Reason, RecoveryCodeForm};
use tokio::time::timeout;
use tower_http::timeout::RequestBodyTimeoutLayer;

use crate::accounts;
use crate::accounts::sign_ins::{self, SignIn};
use crate::app::App;
use crate::caller::Caller;

use crate::failure::{Failure, Result};
use crate::journal::Job;
use crate::socket;

/// Shorter than a load balancer usually waits.
const HEALTH_TIMEOUT: Duration = Duration::from_secs(3);

pub fn routes(app: Arc<App>, site: PathBuf) -> Router {
    Router::new()
        .route("/healthz", get(health))
        .route("/api/socket", get(socket::open))
        .route("/api/account", post(account))
        .route("/api/recovery-code", post(recovery_code))
        .layer(DefaultBodyLimit::max(MAX_MESSAGE_BYTES))
        .layer(RequestBodyTimeoutLayer::new(Duration::from_secs(10)))
        .with_state(app)
        .merge(site::routes(site))
        .layer(axum::middleware::from_fn(site::add_headers))
}

/// Healthy means that a move could be committed now.
async fn health(State(app): State<Arc<App>>) -> Result<&'static str> {
    timeout(HEALTH_TIMEOUT, app.journal.ask(Job::Probe))
        .await
        .map_err(|_| Cause::DatabaseUnavailable)??;
    Ok("ok\n")
}

async fn account(
    State(app): State<Arc<App>>,
    caller: Caller,
    form: Result<Json<AccountForm>, JsonRejection>,
) -> Result<Response> {
    let (form, current) = read_form(&app, &caller, form).await?;
    // On a task of its own, so that a client who hangs up cannot stop it halfway.
    let submit = tokio::spawn(async move { accounts::submit(&app, current, form).await });
    let sign_in = submit.await.map_err(Failure::damaged)??;
    Ok((StatusCode::NO_CONTENT, caller.cookie(sign_in.as_ref())).into_response())
}

async fn recovery_code(
    State(app): State<Arc<App>>,
    caller: Caller,
    form: Result<Json<RecoveryCodeForm>, JsonRejection>,
) -> Result<Json<NewRecoveryCode>> {
    let (RecoveryCodeForm { password }, current) = read_form(&app, &caller, form).await?;
    Ok(Json(NewRecoveryCode {
        code: accounts::renew_recovery_code(&app, current, password).await?,
    }))
}

/// The form, and who has sent it.
async fn read_form<T>(
    app: &App,
    caller: &Caller,
    form: Result<Json<T>, JsonRejection>,
) -> Result<(T, Option<SignIn>)> {
    app.limits.forms.spend(&caller.address)?;
    let Json(form) = form.map_err(|why| Reason::Malformed.because(why.body_text()))?;
    Ok((form, sign_ins::find(app, caller.token()).await?))
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let refusal = self.report();
        let status = match refusal.reason {
            Reason::Malformed => StatusCode::BAD_REQUEST,
            Reason::Forbidden => StatusCode::FORBIDDEN,
            Reason::NotFound => StatusCode::NOT_FOUND,
            Reason::Invalid | Reason::Stale => StatusCode::CONFLICT,
            Reason::Limit => StatusCode::TOO_MANY_REQUESTS,
            Reason::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        };
        (status, Json(refusal)).into_response()
    }
}
