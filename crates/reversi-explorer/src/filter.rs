use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::entry::Entry;

const MOST_WORDS: usize = u8::BITS as usize;

/// Which games count.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Filter {
    /// Each must be part of a player's name or of the event's, in either letter case and with or
    /// without accents.
    pub words: String,
    pub first_year: Option<u16>,
    pub last_year: Option<u16>,
    /// The one collection to look in, by its place in the base.
    pub collection: Option<usize>,
}

/// A filter that has read the names of a collection once, so that a game takes it no time.
pub(crate) struct Matcher {
    years: (u16, u16),
    all_words: u8,
    /// For each player's name and each event's, a bit for each word that it holds.
    held: [Vec<u8>; 2],
}

impl Filter {
    pub(crate) fn matcher(&self, name_lists: [&[String]; 2]) -> Matcher {
        let words = simplified(&self.words);
        let words: Vec<_> =
            words.split([' ', ',']).filter(|it| !it.is_empty()).take(MOST_WORDS).collect();
        let bits = |name: &String| {
            let name = simplified(name);
            words.iter().fold(0, |bits, word| bits << 1 | u8::from(name.contains(word)))
        };
        let held =
            |names: &[String]| names.iter().take_while(|_| !words.is_empty()).map(bits).collect();
        // A game of no known year has the year 0, which any limit leaves out.
        let first = self.first_year.or(self.last_year.map(|_| 1)).unwrap_or(0);
        Matcher {
            years: (first, self.last_year.unwrap_or(u16::MAX)),
            all_words: words.iter().fold(0, |bits, _| bits << 1 | 1),
            held: name_lists.map(held),
        }
    }
}

fn simplified(text: &str) -> String {
    let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
    text.to_lowercase().nfd().filter(|letter| !is_accent(letter)).collect()
}

impl Matcher {
    pub fn matches(&self, entry: &Entry) -> bool {
        let has_words = || {
            let ([players, events], [black, white, event]) = (&self.held, entry.names());
            let held = [players.get(black), players.get(white), events.get(event)];
            held.into_iter().flatten().fold(0, |all, bits| all | bits) == self.all_words
        };
        (self.years.0..=self.years.1).contains(&entry.year())
            && (self.all_words == 0 || has_words())
    }
}
