//! Finds a position's id among words, diagrams, markup and links.

use super::{InvalidId, gnu, open_gammon, xg};
use crate::UncheckedPosition;

const POSITION_ID: usize = 14;
const MATCH_ID: usize = 12;
/// An XGID has at least eight. One that was cut short is still told by fewer.
const FEWEST_XGID_COLONS: usize = 5;

type Found = Result<UncheckedPosition, InvalidId>;

/// The first id that can be read, or else what is wrong with the first that cannot.
pub fn position(text: &str) -> Found {
    let text = urlencoding::decode_binary(text.as_bytes());
    let text = String::from_utf8_lossy(&text);
    let words = text
        .split(|letter: char| letter.is_whitespace() || "&\"'`<>()[]{}#,;|*=/".contains(letter));
    let mut is_labelled = false;
    let fielded = words.filter(|word| !word.is_empty()).filter_map(|word| {
        let was_labelled = std::mem::replace(&mut is_labelled, word.eq_ignore_ascii_case("xgid"));
        with_fields(word, was_labelled)
    });
    let mut first_fault = None;
    for found in fielded.chain(std::iter::once_with(|| gnu_id(&text)).flatten()) {
        match found {
            Ok(position) => return Ok(position),
            Err(fault) => _ = first_fault.get_or_insert(fault),
        }
    }
    Err(first_fault.unwrap_or(InvalidId::Unknown))
}

/// None if `word` is neither an XGID nor an OGID, not even a damaged one.
fn with_fields(word: &str, is_labelled: bool) -> Option<Found> {
    let is_label = |label: &str| ["xgid", "ogid"].iter().any(|it| label.eq_ignore_ascii_case(it));
    let id = word.split_once(':').filter(|(label, _)| is_label(label)).map_or(word, |(_, id)| id);
    let id = id.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
    let colons = id.matches(':').count();
    if open_gammon::is_id(id) {
        Some(open_gammon::parse(id))
    } else {
        (colons >= FEWEST_XGID_COLONS || is_labelled && id.contains(['-', ':']))
            .then(|| xg::parse(id))
    }
}

fn gnu_id(text: &str) -> Option<Found> {
    let is_base64 = |letter: char| letter.is_ascii_alphanumeric() || "+/".contains(letter);
    let words = || text.split(move |letter| !is_base64(letter));
    let mut candidates = words().flat_map(|word| ends_of(word, POSITION_ID));
    let Some((id, board)) =
        candidates.find_map(|id| Some((id, gnu::board_from_position_id(id).ok()?)))
    else {
        let damaged = labelled(text, "position id").or_else(|| {
            let first = text.trim().split(':').next()?;
            (first.len() > MATCH_ID && first.chars().all(is_base64)).then_some(first)
        });
        return gnu::board_from_position_id(damaged?).err().map(Err);
    };
    // A match ID that was cut short is an error, not a reason to assume a money game.
    let (_, after) = text.split_once(id)?;
    let attached = after.strip_prefix(':').and_then(|it| it.split(|it| !is_base64(it)).next());
    let named = attached.filter(|id| !id.is_empty()).or_else(|| labelled(after, "match id"));
    let match_id = match named {
        Some(word) => ends_of(word, MATCH_ID).next().or(named),
        None => {
            let others = words().filter(|word| *word != id);
            others.flat_map(|word| ends_of(word, MATCH_ID)).find(|id| gnu::is_match_id(id))
        }
    };
    Some(gnu::parse(board, match_id))
}

/// `word` if it has this `length`. In a link, a slash also joins an id to the path around it.
fn ends_of(word: &str, length: usize) -> impl Iterator<Item = &str> {
    let start =
        word.split_at_checked(length).filter(|(_, rest)| rest.is_empty() || rest.starts_with('/'));
    let end = word.len().checked_sub(length).and_then(|at| word.split_at_checked(at));
    let end = end.filter(|(rest, _)| rest.ends_with('/'));
    start.map(|(id, _)| id).into_iter().chain(end.map(|(_, id)| id))
}

/// The word after `label` and a colon.
fn labelled<'a>(text: &'a str, label: &str) -> Option<&'a str> {
    let after = &text[text.to_ascii_lowercase().find(label)? + label.len()..];
    let word = after.trim_start().strip_prefix(':')?.split_whitespace().next()?;
    Some(word.trim_end_matches(['.', ',', ';', ')', '"']))
}
