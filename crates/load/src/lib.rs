//! Real clients against real server processes: `parlour load`, and the harness of the server's
//! tests. It knows the server only by its command line, its protocol and its tables.

mod audit;
mod client;
mod cluster;
mod hostile;
mod lists;
mod run;
mod table;

pub use audit::Audit;
pub use client::{Client, Dismissed, Identity};
pub use cluster::{Cluster, Doors};
pub use lists::Lists;
pub use run::{Load, Report};
pub use table::{Plan, Played, play};
