//! A PostgreSQL of a test's own, reached only through a socket in its folder.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;

const NOBODY: u32 = 65534;

/// `initdb` takes longer than most tests, so it runs once and they unpack its work.
static EMPTY_CLUSTER: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let home = Home::new();
    home.run("initdb", &["--no-sync", "--auth=trust", "-U", "parlour", "-E", "UTF8"]);
    home.run("tar", &["-cf", "-", "data"])
});

pub struct Postgres(Home);

impl Postgres {
    pub fn start() -> Self {
        let home = Home::new();
        fs::write(home.0.path().join("data.tar"), &*EMPTY_CLUSTER).unwrap();
        home.run("tar", &["-xf", "data.tar"]);
        let postgres = Self(home);
        postgres.control("start");
        postgres
    }

    pub fn url(&self) -> String {
        format!("postgres://parlour@localhost/postgres?host={}", self.0.0.path().display())
    }

    pub fn socket(&self) -> PathBuf {
        self.0.0.path().join(".s.PGSQL.5432")
    }

    /// Without a shutdown, so that it recovers as after a crash.
    pub fn crash_and_restart(&self) {
        self.control("restart");
    }

    fn control(&self, action: &str) {
        // No test cuts the machine's power, so none needs to wait for the disk.
        let options = format!("-F -h '' -k {} -B 16MB", self.0.0.path().display());
        self.0.run("pg_ctl", &[action, "--mode=immediate", "--log=log", "-o", &options]);
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.control("stop");
    }
}

/// A folder whose owner runs the programs in it. PostgreSQL refuses to run as root.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(TempDir::with_prefix("parlour-pg-").unwrap());
        if home.owner() == 0 {
            chown(&home.0, Some(NOBODY), None).unwrap();
        }
        home
    }

    fn owner(&self) -> u32 {
        self.0.path().metadata().unwrap().uid()
    }

    fn run(&self, program: &str, arguments: &[&str]) -> Vec<u8> {
        let output = Command::new(program)
            .args(arguments)
            .env("PGDATA", "data")
            .env("LC_ALL", "C")
            .current_dir(&self.0)
            .uid(self.owner())
            .output()
            .expect("PostgreSQL's programs must be on the PATH, as they are under ./dev test");
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() || std::thread::panicking(), "{program}: {complaint}");
        output.stdout
    }
}
