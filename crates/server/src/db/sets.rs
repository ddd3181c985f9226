//! Statements about many rows at once. The rows go as JSON in the one parameter `$1`, so a statement
//! is prepared once whatever their number. Binding many parameters takes SQLite quadratic time.

use std::collections::HashMap;

use serde::Serialize;
use sqlx::any::AnyRow;
use sqlx::{Any, AssertSqlSafe, Executor, FromRow, Row};

use super::{Backend, Change, Db, json, sql};
use crate::failure::Result;

/// A statement and its `$1`. It is not run at all for no rows.
pub struct ForEach {
    text: String,
    rows: Option<String>,
}

impl Db {
    /// `{ids}` in `text` tests the column before it for being among `ids`.
    pub fn for_ids(&self, text: &str, ids: impl IntoIterator<Item = i64>) -> ForEach {
        let among = match self.backend {
            Backend::Sqlite => "IN (SELECT value FROM json_each($1))",
            Backend::Postgres => "= ANY (CAST(translate($1, '[]', '{}') AS BIGINT[]))",
        };
        ForEach::new(text.replace("{ids}", among), ids)
    }

    /// `{given}` in `text` is a table of `rows`, which are tuples with `columns` such as `id BIGINT`.
    pub fn for_rows(
        &self,
        text: &str,
        columns: &str,
        rows: impl IntoIterator<Item: Serialize>,
    ) -> ForEach {
        let source = match self.backend {
            Backend::Sqlite => "json_each($1)",
            Backend::Postgres => "jsonb_array_elements(CAST($1 AS JSONB))",
        };
        let column = |(index, (name, kind))| format!("CAST(value ->> {index} AS {kind}) AS {name}");
        let columns = columns.split(',').filter_map(|column| column.trim().split_once(' '));
        let columns = columns.enumerate().map(column).collect::<Vec<_>>().join(", ");
        // Without a WHERE, SQLite would read the ON of ON CONFLICT as that of a join.
        let text = text.replace("{given} ON CONFLICT", "{given} WHERE TRUE ON CONFLICT");
        ForEach::new(
            text.replace("{given}", &format!("(SELECT {columns} FROM {source}) given")),
            rows,
        )
    }

    /// Ends a SELECT whose rows are to be locked. SQLite has one writer, who holds them all.
    pub fn locking(&self, clause: &'static str) -> &'static str {
        if self.backend == Backend::Postgres { clause } else { "" }
    }
}

impl ForEach {
    fn new(text: String, rows: impl IntoIterator<Item: Serialize>) -> Self {
        let rows: Vec<_> = rows.into_iter().collect();
        Self { text, rows: (!rows.is_empty()).then(|| json(&rows)) }
    }

    async fn run(self, executor: impl Executor<'_, Database = Any>) -> Result<Vec<AnyRow>> {
        let Some(rows) = self.rows else { return Ok(Vec::new()) };
        Ok(sql!(AssertSqlSafe(self.text), rows).fetch_all(executor).await?)
    }

    pub async fn execute(self, change: &mut Change<'_>) -> Result<()> {
        self.run(&mut **change).await.map(drop)
    }

    pub async fn fetch<T: for<'r> FromRow<'r, AnyRow>>(
        self,
        executor: impl Executor<'_, Database = Any>,
    ) -> Result<Vec<T>> {
        Ok(self.run(executor).await?.iter().map(T::from_row).collect::<Result<_, _>>()?)
    }

    /// The rows by their column `owner`, in their order.
    pub async fn fetch_grouped<T: for<'r> FromRow<'r, AnyRow>>(
        self,
        executor: impl Executor<'_, Database = Any>,
    ) -> Result<Grouped<T>> {
        let mut groups = HashMap::<i64, Vec<_>>::new();
        for row in self.run(executor).await? {
            groups.entry(row.try_get("owner")?).or_default().push(T::from_row(&row));
        }
        Ok(Grouped(groups))
    }
}

pub struct Grouped<T>(HashMap<i64, Vec<Result<T, sqlx::Error>>>);

impl<T> Grouped<T> {
    /// A damaged row fails only its own owner.
    pub fn take(&mut self, owner: i64) -> Result<Vec<T>> {
        Ok(self.0.remove(&owner).into_iter().flatten().collect::<Result<_, _>>()?)
    }
}
