use std::fs;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::sync::Arc;

use anyhow::{Context, Result};
use parking_lot::RwLock;
use sqlx::AnyPool;
use sqlx::any::AnyPoolOptions;
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

/// Server processes on one database, on loopback. Dropping it kills them.
pub struct Cluster {
    program: PathBuf,
    pub database: String,
    options: Vec<String>,
    servers: Vec<(Child, SocketAddr)>,
    endpoints: Endpoints,
    /// Where the newest server has its metrics, if it has been told to.
    pub metrics: Option<String>,
    /// Their site, their working folder, and their database unless another is named.
    pub home: TempDir,
}

/// The servers that are up, as a load balancer would know them.
#[derive(Clone, Default)]
pub struct Endpoints(Arc<RwLock<Vec<SocketAddr>>>);

impl Endpoints {
    /// Successive numbers get different servers.
    pub fn pick(&self, number: usize) -> Result<SocketAddr> {
        let open = self.0.read();
        Ok(open[number.checked_rem(open.len()).context("no server is up")?])
    }
}

impl Cluster {
    /// With no server started yet. `options` go to each `parlour serve`.
    pub fn new(program: &Path, database: Option<String>, options: &[&str]) -> Result<Self> {
        let home = TempDir::with_prefix("parlour-")?;
        fs::write(home.path().join("index.html"), "<head><title>Parlour</title></head>")?;
        let database = match database {
            // The servers run in a folder of their own.
            Some(url) => match url.strip_prefix("sqlite://") {
                Some(file) => format!("sqlite://{}", std::path::absolute(file)?.display()),
                None => url,
            },
            None => format!("sqlite://{}", home.path().join("parlour.db").display()),
        };
        Ok(Self {
            program: program.into(),
            database,
            options: options.iter().map(ToString::to_string).collect(),
            servers: Vec::new(),
            endpoints: Endpoints::default(),
            metrics: None,
            home,
        })
    }

    pub fn is_on_postgres(&self) -> bool {
        self.database.starts_with("postgres")
    }

    /// The program, on this cluster's database and with none of the caller's settings.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.env_clear().env("DATABASE_URL", &self.database).current_dir(&self.home);
        command.kill_on_drop(true);
        command
    }

    pub async fn start_server(&mut self) -> Result<SocketAddr> {
        let mut serve = self.command();
        serve.args("serve --port 0 --site . --trust-proxy --log error".split(' '));
        let mut server = serve.args(&self.options).stdout(Stdio::piped()).spawn()?;
        let output = server.stdout.take().context("the server has no output")?;
        let greeting = BufReader::new(output).lines().next_line().await?;
        let address = greeting.as_ref().and_then(|line| line.split('/').nth(2)?.parse().ok());
        let address = address.context("the server did not start")?;
        self.metrics = greeting.and_then(|line| Some(line.split_once("metrics at ")?.1.into()));
        self.servers.push((server, address));
        self.endpoints.0.write().push(address);
        Ok(address)
    }

    pub fn server_count(&self) -> usize {
        self.servers.len()
    }

    pub fn endpoints(&self) -> Endpoints {
        self.endpoints.clone()
    }

    /// Sends SIGKILL to the oldest server.
    pub async fn kill_server(&mut self) -> Result<()> {
        Ok(self.retire().kill().await?)
    }

    /// Sends SIGTERM to the oldest server, and waits for it.
    pub async fn stop_server(&mut self) -> Result<ExitStatus> {
        let mut server = self.retire();
        let id = server.id().context("the server has ended")?;
        Command::new("sh").args(["-c", &format!("kill {id}")]).status().await?;
        Ok(server.wait().await?)
    }

    fn retire(&mut self) -> Child {
        self.endpoints.0.write().remove(0);
        self.servers.remove(0).0
    }

    /// The most memory that any running server has had, where the system tells.
    pub fn peak_megabytes(&self) -> Option<u64> {
        let peak = |(server, _): &(Child, _)| {
            let status = fs::read_to_string(format!("/proc/{}/status", server.id()?)).ok()?;
            status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()
        };
        self.servers.iter().filter_map(peak).max().map(|kilobytes| kilobytes >> 10)
    }

    /// A connection of our own to the servers' database.
    pub async fn open_database(&self) -> Result<AnyPool> {
        sqlx::any::install_default_drivers();
        Ok(AnyPoolOptions::new().max_connections(1).connect(&self.database).await?)
    }
}
