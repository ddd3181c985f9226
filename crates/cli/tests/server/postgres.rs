//! A PostgreSQL of a test's own, reached only through a socket in its folder.

use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use tempfile::TempDir;

const NOBODY: u32 = 65534;

pub struct Postgres(TempDir);

impl Postgres {
    pub fn start() -> Self {
        let postgres = Self(TempDir::with_prefix("parlour-pg-").unwrap());
        // It refuses to run as root.
        if postgres.0.path().metadata().unwrap().uid() == 0 {
            chown(&postgres.0, Some(NOBODY), None).unwrap();
        }
        postgres.run("initdb", &["--no-sync", "--auth=trust", "-U", "parlour", "-E", "UTF8"]);
        postgres.control("start");
        postgres
    }

    pub fn url(&self) -> String {
        format!("postgres://parlour@localhost/postgres?host={}", self.0.path().display())
    }

    /// Without a shutdown, so that it recovers as after a crash.
    pub fn crash_and_restart(&self) {
        self.control("restart");
    }

    fn control(&self, action: &str) {
        // No test cuts the machine's power, so none needs to wait for the disk.
        let options = format!("-F -h '' -k {} -B 16MB", self.0.path().display());
        self.run("pg_ctl", &[action, "--mode=immediate", "--log=log", "-o", &options]);
    }

    fn run(&self, program: &str, arguments: &[&str]) {
        let status = Command::new(program)
            .args(arguments)
            .env("PGDATA", "data")
            .env("LC_ALL", "C")
            .current_dir(&self.0)
            .uid(self.0.path().metadata().unwrap().uid())
            .stdout(Stdio::null())
            .status()
            .expect("PostgreSQL's programs must be on the PATH, as they are under ./dev test");
        assert!(status.success() || std::thread::panicking(), "{program} {arguments:?} failed");
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.control("stop");
    }
}
