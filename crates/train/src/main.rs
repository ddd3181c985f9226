//! Makes the computer players' weights.

mod backgammon;

use clap::Parser;

/// Makes the computer players' weights by self-play.
#[derive(Parser)]
#[command(name = "train")]
enum Command {
    /// Train the backgammon nets by temporal differences
    Backgammon(backgammon::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Backgammon(options) => options.run(),
    }
}
