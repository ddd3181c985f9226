//! The real program, with real clients, on SQLite and on PostgreSQL.
#![cfg(test)]

/// Makes two tests of each `async fn(Parlour)`, one for each database.
macro_rules! on_both_databases {
    ($($test:ident $([$($option:literal),*])?),* $(,)?) => {$(
        mod $test {
            const OPTIONS: &[&str] = &[$($($option),*)?];

            #[tokio::test(flavor = "multi_thread", worker_threads = 1)]
            async fn sqlite() {
                super::$test(crate::support::Parlour::on_sqlite(OPTIONS).await).await;
            }

            #[tokio::test(flavor = "multi_thread", worker_threads = 1)]
            async fn postgres() {
                super::$test(crate::support::Parlour::on_postgres(OPTIONS).await).await;
            }
        }
    )*};
}

mod access;
mod accounts;
mod backup;
mod battleship;
mod changes;
mod days;
mod faults;
mod fixtures;
mod games;
mod http;
mod invitations;
mod levels;
mod limits;
mod load_tool;
mod people;
mod postgres;
mod races;
mod several;
mod silent_cut;
mod support;
mod upkeep;
mod version_1;
