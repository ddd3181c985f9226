//! Games as text: moves such as `h8i9`, links, and Piskvork's `.psq` files.

mod moves;
mod psq;

use game::{Game, PerSeat, Record};

use crate::{Event, Opening, Position, Refusal, Rule, SIZE, Setup};

/// The longest game takes under 4 KB in any form.
pub const MAX_TEXT_BYTES: usize = 256 << 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Read {
    pub record: Record<Position>,
    /// Empty where the text has none.
    pub names: PerSeat<String>,
    /// The text names no rule, and the game goes on after an overline.
    pub is_exactly_five_inferred: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("there are no moves in it")]
    Empty,
    #[error("it is larger than the limit of {} KB", MAX_TEXT_BYTES >> 10)]
    TooLong,
    #[error("line {line}: {text} is not a move")]
    NotAMove { line: usize, text: String },
    #[error("its board is {0}, and only {SIZE}x{SIZE} is played")]
    OtherBoard(String),
    #[error("it is a game of {0}, which has other rules")]
    OtherGame(String),
    #[error("it holds more than one game")]
    SeveralGames,
    #[error("move {number}: {refusal}")]
    Refused { number: usize, refusal: Refusal },
}

/// What a text says, before the rules have seen it.
#[derive(Default)]
struct Draft {
    rule: Option<Rule>,
    opening: Opening,
    events: Vec<Event>,
    names: PerSeat<String>,
}

/// Reads one game, which need not be finished.
pub fn read(text: &str) -> Result<Read, ReadError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ReadError::TooLong);
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let Draft { rule, opening, events, names } =
        psq::read(&text).unwrap_or_else(|| moves::read(&text))?;
    let replay = |rule| {
        let setup = Setup { rule, opening };
        let play = |position: Position, (number, event)| {
            position.after(event).map_err(|refusal| ReadError::Refused { number, refusal })
        };
        (1..).zip(&events).try_fold(Position::start(&setup), play).map(|_| setup)
    };
    let setup = match rule {
        Some(rule) => replay(rule)?,
        None => replay(Rule::Freestyle).or_else(|_| replay(Rule::ExactlyFive))?,
    };
    let is_exactly_five_inferred = rule.is_none() && setup.rule == Rule::ExactlyFive;
    Ok(Read { record: Record { setup, events }, names, is_exactly_five_inferred })
}

/// As other programs read it: `h8i9…`, with no word of the rule or of Swap2.
pub fn write_stones(record: &Record<Position>) -> String {
    record.events.iter().filter_map(|event| Some(event.cell()?.to_string())).collect()
}

/// The whole record, as in `exact-swap2-h8i9j10-white-k11`. It needs no escape in an address.
pub fn write_link(record: &Record<Position>) -> String {
    let rule = match record.setup.rule {
        Rule::ExactlyFive => Some(moves::EXACT),
        // A link must not be empty.
        Rule::Freestyle => record.events.is_empty().then_some(moves::FREESTYLE),
    };
    let opening = (record.setup.opening == Opening::Swap2).then_some(moves::SWAP2);
    let runs = record.events.chunk_by(|one, other| one.cell().is_some() && other.cell().is_some());
    let runs = runs.map(|events| events.iter().map(Event::to_string).collect());
    rule.into_iter().chain(opening).map(String::from).chain(runs).collect::<Vec<_>>().join("-")
}

fn not_a_move(line: usize, text: &str) -> ReadError {
    ReadError::NotAMove { line, text: text.chars().take(20).collect() }
}

#[cfg(test)]
mod tests;
