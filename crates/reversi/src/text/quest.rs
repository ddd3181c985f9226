//! The JSON of Othello Quest: one game, an array of them, or one after another.

use std::borrow::Cow;

use game::Seat;
use serde::Deserialize;
use serde_json::Deserializer;

use super::draft::Draft;
use super::heading::Heading;
use super::{Fault, Note, Progress, ReadError, ReadGame, Reading, excerpt, plain};

#[derive(Deserialize)]
struct Game<'a> {
    gtype: Option<String>,
    created: Option<String>,
    /// Black comes first.
    #[serde(default)]
    players: Vec<Player>,
    #[serde(borrow)]
    position: Play<'a>,
}

#[derive(Deserialize)]
struct Player {
    name: Option<String>,
    id: Option<String>,
}

#[derive(Deserialize)]
struct Play<'a> {
    size: Option<u32>,
    /// What the players were given to start from.
    #[serde(rename = "startPos")]
    start: Option<String>,
    #[serde(borrow)]
    moves: Vec<Move<'a>>,
}

#[derive(Deserialize)]
struct Move<'a> {
    /// A square, or `-` for a pass. A resignation has none.
    #[serde(borrow, default)]
    m: Cow<'a, str>,
}

/// None if `text` is no such JSON.
pub fn read(text: &str, progress: Progress) -> Option<Result<Reading<ReadGame>, ReadError>> {
    // It may have comments above it, or the fence of a chat around it.
    let is_above = |line: &&str| {
        let line = line.trim();
        line.is_empty() || line.starts_with(['`', '#', '/']) && !line.contains('{')
    };
    let (above, json) =
        text.split_at(text.split_inclusive('\n').take_while(is_above).map(str::len).sum());
    let json = json.trim().trim_matches('`').trim_start_matches("json").trim_start();
    let first_key = json.trim_start_matches('[').trim_start().strip_prefix('{')?.trim_start();
    let in_text = |error: ReadError| ReadError {
        line: error.line.map(|line| line + above.lines().count()),
        ..error
    };
    (first_key.starts_with('"') && json.contains("\"moves\""))
        .then(|| read_json(json, progress).map_err(in_text))
}

fn read_json(json: &str, progress: Progress) -> Result<Reading<ReadGame>, ReadError> {
    let games: Result<Vec<Game>, _> = if json.starts_with('[') {
        serde_json::from_str(json)
    } else {
        Deserializer::from_str(json).into_iter().collect()
    };
    let games =
        games.map_err(|error| ReadError { line: Some(error.line()), fault: Fault::Json })?;
    let mut reading = Reading::default();
    for (index, game) in games.iter().enumerate() {
        progress(index as f32 / games.len() as f32);
        match game.other_kind() {
            Some(kind) => reading.remark(None, Note::LeftOut(excerpt(&kind)))?,
            None => reading.keep(game.read().map_err(|it| Fault::InGame(index + 1, it.into()))?)?,
        }
    }
    Ok(reading)
}

impl Game<'_> {
    fn other_kind(&self) -> Option<String> {
        let kind = self.gtype.as_ref().map(|kind| kind.trim().to_ascii_lowercase());
        let is_other = |it: &String| !it.starts_with("reversi") || it.contains("anti");
        let size = self.position.size.filter(|&size| size != 8);
        kind.filter(is_other).or(size.map(|size| format!("{size} × {size}")))
    }

    fn read(&self) -> Result<ReadGame, Fault> {
        let mut draft = Draft::STANDARD;
        if let Some(start) = self.position.start.as_ref().filter(|start| !start.is_empty()) {
            let found = plain::read(start, &mut |_| ()).map_err(|error| error.fault)?.found;
            let record = &found.first().ok_or_else(|| Fault::Stray(excerpt(start)))?.record;
            draft = Draft::new(record.setup, record.setup.turn());
            record.events.iter().try_for_each(|&square| draft.play_square(square))?;
        }
        for Move { m: name } in &self.position.moves {
            match name.as_ref() {
                "" => {}
                "-" | "--" | "pass" => draft.pass()?,
                name => draft.play(name)?,
            }
        }
        let mut heading = Heading::default();
        for (seat, Player { name, id }) in Seat::BOTH.into_iter().zip(&self.players) {
            heading.set_player(seat, name.as_deref().or(id.as_deref()).unwrap_or_default());
        }
        let created = self.created.as_ref().and_then(|moment| moment.split('T').next());
        heading.set_date(created.unwrap_or_default());
        Ok(heading.game(&draft))
    }
}
