use std::net::SocketAddr;
use std::path::Path;
use std::time::Duration;

use load::{Client, Cluster, Dismissed, Identity};
use protocol::*;
use serde_json::{Value, json};
use sqlx::AssertSqlSafe;
use tokio::time::{sleep, timeout};
use ureq::http::Response;

use crate::postgres::Postgres;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_parlour");
pub const PASSWORD: &str = "correct horse";

pub struct Parlour {
    pub cluster: Cluster,
    pub postgres: Option<Postgres>,
}

impl Parlour {
    pub async fn on_sqlite(options: &[&str]) -> Self {
        Self::unstarted(None, options).started().await
    }

    pub async fn on_postgres(options: &[&str]) -> Self {
        Self::unstarted(Some(Postgres::start()), options).started().await
    }

    pub fn unstarted(postgres: Option<Postgres>, options: &[&str]) -> Self {
        let database = postgres.as_ref().map(Postgres::url);
        Self { cluster: Cluster::new(Path::new(PROGRAM), database, options).unwrap(), postgres }
    }

    pub async fn started(mut self) -> Self {
        self.cluster.start_server().await.unwrap();
        self
    }

    pub fn endpoint(&self, number: usize) -> SocketAddr {
        self.cluster.endpoints().pick(number).unwrap()
    }

    pub async fn connect(&self, identity: &Identity) -> Client {
        Client::connect(self.endpoint(0), identity.clone()).await.unwrap()
    }

    pub async fn guest(&self) -> Client {
        self.guest_at(0).await
    }

    /// A guest who speaks the page's version of the protocol.
    pub async fn page(&self) -> Client {
        self.connect(&Identity::page()).await
    }

    pub async fn guest_at(&self, endpoint: usize) -> Client {
        Client::connect(self.endpoint(endpoint), Identity::stranger()).await.unwrap()
    }

    /// Has the email `NAME@example.org`.
    pub async fn member(&self, name: &str) -> Client {
        let mut identity = Identity::stranger();
        self.submit(&mut identity, registration(name, &format!("{name}@example.org"))).unwrap();
        self.connect(&identity).await
    }

    pub async fn administrator(&self) -> Client {
        let mut client = self.member("root").await;
        self.admin(&["grant", "Root@example.org"]).await;
        client.until(|client| client.me.role == Role::Administrator).await.unwrap();
        client
    }

    pub async fn admin(&self, arguments: &[&str]) -> String {
        let output = self.cluster.command().arg("admin").args(arguments).output().await.unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    pub fn http(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> Response<Vec<u8>> {
        let request = ureq::http::Request::builder()
            .method(method)
            .uri(format!("http://{}{path}", self.endpoint(0)));
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let agent = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .build()
            .new_agent();
        let response = match body {
            "" => agent.run(request.body(()).unwrap()),
            body => agent.run(request.body(body).unwrap()),
        };
        response.unwrap().map(|mut body| body.read_to_vec().unwrap())
    }

    fn post(
        &self,
        path: &str,
        identity: &Identity,
        form: &Value,
    ) -> Result<Response<Vec<u8>>, Refusal> {
        let headers = [
            ("origin", &*format!("http://{}", self.endpoint(0))),
            ("content-type", "application/json"),
            ("cookie", identity.cookie.as_deref().unwrap_or_default()),
            ("x-forwarded-for", &identity.address.to_string()),
        ];
        let response = self.http("POST", path, &headers, &form.to_string());
        if !response.status().is_success() {
            return Err(serde_json::from_slice(response.body()).unwrap());
        }
        Ok(response)
    }

    pub fn recovery_code(&self, identity: &Identity, password: &str) -> Result<String, Refusal> {
        let response = self.post("/api/recovery-code", identity, &json!({"password": password}))?;
        Ok(serde_json::from_slice::<NewRecoveryCode>(response.body()).unwrap().code.to_string())
    }

    pub fn submit(&self, identity: &mut Identity, form: Value) -> Result<(), Refusal> {
        let response = self.post("/api/account", identity, &form)?;
        assert_eq!(response.status(), 204);
        identity.take_cookie(response.headers()["set-cookie"].to_str().unwrap());
        Ok(())
    }

    pub async fn sql(&self, statements: &str) {
        let database = self.cluster.open_database().await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(statements)).execute(&database).await.unwrap();
    }

    pub async fn count(&self, from: &str) -> i64 {
        let database = self.cluster.open_database().await.unwrap();
        let count = sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {from}")));
        count.fetch_one(&database).await.unwrap()
    }

    /// The tests' clock. Returns once every server has the new time.
    pub async fn let_hours_pass(&self, hours: i64) {
        self.sql(&format!("UPDATE uptime SET total = total + {}", hours * 3_600_000)).await;
        let has_it = "processes WHERE beat_at > (SELECT total FROM uptime) - 10000";
        eventually(async || self.count(has_it).await == self.cluster.server_count() as i64).await;
    }

    pub async fn restart(&mut self) {
        self.cluster.kill_server().await.unwrap();
        self.cluster.start_server().await.unwrap();
    }
}

pub async fn eventually(holds: impl AsyncFn() -> bool) {
    let wait = async {
        while !holds().await {
            sleep(Duration::from_millis(100)).await;
        }
    };
    timeout(Duration::from_secs(60), wait).await.unwrap();
}

pub fn registration(name: &str, email: &str) -> Value {
    json!({"register": {"name": name, "email": email, "password": PASSWORD}})
}

pub fn log_in(email: &str, password: &str) -> Value {
    json!({"log_in": {"email": email, "password": password}})
}

pub fn rated(variant: Variant) -> Terms {
    Terms::new(variant, true).unwrap()
}

pub fn disc(stage: u32, square: &str) -> Act {
    Act::Play { stage, choice: Move::Reversi(square.parse().unwrap()) }
}

pub fn say(room: Room, text: &str) -> Request {
    Request::Say { room, text: text.parse().unwrap() }
}

pub fn days(days: u32) -> Terms {
    Terms::REVERSI.with_clock(Some(Clock::Days { days })).unwrap()
}

pub async fn invite(host: &mut Client, terms: Terms) -> GameId {
    let Answer::Game(game) = host.must(Request::Invite(terms)).await else { panic!("no game") };
    game
}

/// Reversi in which both have moved, with `black` on turn at stage 2.
pub async fn begin(black: &mut Client, white: &mut Client, terms: Terms) -> GameId {
    let game = sit(black, white, terms).await;
    black.act(disc(0, "f5")).await.unwrap();
    white.act(disc(1, "d6")).await.unwrap();
    game
}

/// `host` gets the first seat.
pub async fn sit(host: &mut Client, guest: &mut Client, terms: Terms) -> GameId {
    let game = invite(host, terms).await;
    host.must(Request::Look(Place::Game(game))).await;
    guest.must(Request::Look(Place::Game(game))).await;
    host.sees(GameView::is_running).await;
    game
}

/// Shorthand that fails the test when the connection fails.
pub trait Player {
    async fn try_to(&mut self, request: Request) -> Result<Answer, Reason>;
    async fn must(&mut self, request: Request) -> Answer;
    /// In the game that it is looking at.
    async fn act(&mut self, act: Act) -> Result<(), Reason>;
    async fn sees(&mut self, holds: impl Fn(&GameView) -> bool) -> GameView;
    async fn looks_at(&mut self, game: GameId) -> GameView;
    async fn ending(&mut self) -> Ending;
    async fn hears(&mut self, utterance: Utterance);
    async fn profile(&mut self) -> Profile;
    async fn farewell(&mut self) -> Farewell;
}

impl Player for Client {
    async fn try_to(&mut self, request: Request) -> Result<Answer, Reason> {
        self.ask(request).await.unwrap().map_err(|refusal| refusal.reason)
    }

    async fn must(&mut self, request: Request) -> Answer {
        self.ask(request).await.unwrap().unwrap()
    }

    async fn act(&mut self, act: Act) -> Result<(), Reason> {
        let game = self.view.as_ref().unwrap().id;
        self.try_to(Request::Act { game, act }).await.map(drop)
    }

    async fn sees(&mut self, holds: impl Fn(&GameView) -> bool) -> GameView {
        self.until(|client| client.view.as_ref().is_some_and(&holds)).await.unwrap();
        self.view.clone().unwrap()
    }

    async fn looks_at(&mut self, game: GameId) -> GameView {
        self.must(Request::Look(Place::Game(game))).await;
        self.view.clone().unwrap()
    }

    async fn ending(&mut self) -> Ending {
        self.sees(|view| view.ending.is_some()).await.ending.unwrap()
    }

    async fn hears(&mut self, utterance: Utterance) {
        self.until(|client| client.chat.iter().any(|line| line.utterance == utterance))
            .await
            .unwrap();
    }

    async fn profile(&mut self) -> Profile {
        let Answer::Profile(profile) = self.must(Request::Profile(self.me.id)).await else {
            panic!()
        };
        profile
    }

    async fn farewell(&mut self) -> Farewell {
        self.until(|_| false).await.unwrap_err().downcast::<Dismissed>().unwrap().0
    }
}
