//! Moves as people write them: run together, spaced, or numbered.

use super::{Draft, ReadError, not_a_move};
use crate::{Opening, Rule};

pub const EXACT: &str = "exact";
pub const FREESTYLE: &str = "freestyle";
pub const SWAP2: &str = "swap2";
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "½-½"];

pub fn read(text: &str) -> Result<Draft, ReadError> {
    let mut draft = Draft::default();
    for (number, line) in (1..).zip(text.lines()) {
        // Of an address, only the last part holds the game.
        let line = line.rsplit_once('/').filter(|_| line.contains("://")).map_or(line, |it| it.1);
        let line = RESULTS
            .iter()
            .find_map(|it| line.trim_end().strip_suffix(it).filter(|rest| !ends_in_a_word(rest)))
            .unwrap_or(line);
        for word in line.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty())
        {
            draft.add(&word.to_lowercase()).ok_or_else(|| match word.to_lowercase().as_str() {
                "renju" | "caro" => ReadError::OtherGame(word.into()),
                _ => not_a_move(number, word),
            })?;
        }
    }
    if draft.events.is_empty() && draft.rule.is_none() { Err(ReadError::Empty) } else { Ok(draft) }
}

fn ends_in_a_word(text: &str) -> bool {
    text.ends_with(char::is_alphanumeric)
}

impl Draft {
    /// None if `word` means nothing.
    fn add(&mut self, word: &str) -> Option<()> {
        match word {
            EXACT | "standard" => self.rule = Some(Rule::ExactlyFive),
            FREESTYLE => self.rule = Some(Rule::Freestyle),
            SWAP2 => self.opening = Opening::Swap2,
            // The number of a move, or of a pair of them. Any other may be a move that lacks its letter.
            _ if word.parse::<usize>().is_ok() => {
                let (number, made) = (word.parse::<usize>().ok()?, self.events.len());
                return (number == made + 1 || made % 2 == 0 && number == made / 2 + 1)
                    .then_some(());
            }
            _ if self.opening == Opening::Swap2
                && word.bytes().all(|it| it.is_ascii_alphabetic()) =>
            {
                self.events.push(word.parse().ok()?)
            }
            _ => {
                for cell in word.as_bytes().chunk_by(|_, next| next.is_ascii_digit()) {
                    self.events.push(str::from_utf8(cell).ok()?.parse().ok()?);
                }
            }
        }
        Some(())
    }
}
