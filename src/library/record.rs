//! A game as the library stores it, and the one rule by which it is filed.

use protocol::Kind;
use serde::{Deserialize, Serialize};

use crate::browser::Millis;

/// One line of play. A game that was undone and finished otherwise has two.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The origin, a dash, and a checksum of the line.
    pub key: String,
    /// The kind and id of the game, which all its lines share.
    pub origin: String,
    pub kind: Kind,
    /// The setup and the events, written so that a line's text starts with that of each shorter one.
    pub line: String,
    pub started: Millis,
    pub last_move: Millis,
    pub finished: bool,
    /// It only shows the game that is on the table, and gives way to whatever that becomes.
    pub on_table: bool,
    /// The games with the same text here are counted together. None unless it ends in a result.
    pub group: Option<String>,
    /// The whole game, as it is exported.
    pub game: String,
}

/// A stored line of the same origin as one that is being filed.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Related {
    pub key: String,
    pub line: String,
    /// Only the key and the line are left of it.
    pub deleted: bool,
    pub group: Option<String>,
    pub on_table: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// The page by itself, which may file the same line any number of times.
    Page,
    /// The player, by importing a file or undoing a deletion.
    Player,
    /// The archive of version 1. It knows who played, where that version's table may not.
    Archive,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Plan {
    /// The keys to delete.
    pub replaces: Vec<String>,
    pub on_table: bool,
}

impl Record {
    pub fn origin(kind: Kind, id: u64) -> String {
        format!("{kind}-{id}")
    }

    /// Whether it ends in a result.
    pub fn is_settled(&self) -> bool {
        self.group.is_some()
    }

    /// How to store this beside the `related` lines, or None if it is not to be stored.
    ///
    /// A filed line gives way only to one that includes it, and a result only to a later result.
    /// So two tabs, an old build and any number of imports cannot lose a move between them.
    pub fn plan(&self, related: &[Related], source: Source) -> Option<Plan> {
        let mut plan = Plan { replaces: Vec::new(), on_table: self.on_table };
        let by_player = source == Source::Player;
        for other in related {
            let (line, is_settled) = (&other.line, other.group.is_some());
            if other.deleted {
                if line.starts_with(&self.line) && !by_player {
                    return None;
                }
                continue;
            }
            // The same unfinished line is stored again, for its time and its half-made decision.
            let may_update = if is_settled { source == Source::Archive } else { !by_player };
            let gives_way = (*line == self.line && may_update) || (other.on_table && !by_player);
            if !gives_way && line.starts_with(&self.line) && (is_settled || !self.is_settled()) {
                return None;
            }
            if gives_way || (self.line.starts_with(line) && (self.is_settled() || !is_settled)) {
                plan.replaces.push(other.key.clone());
                plan.on_table &= other.on_table;
            }
        }
        Some(plan)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(line: &str) -> Record {
        Record {
            key: line.into(),
            origin: String::new(),
            kind: Kind::Reversi,
            line: line.into(),
            started: 0,
            last_move: 0,
            finished: false,
            on_table: false,
            group: None,
            game: String::new(),
        }
    }

    fn stored(line: &str) -> Related {
        Related { key: line.into(), line: line.into(), ..Related::default() }
    }

    fn won(line: &str) -> Related {
        Related { group: Some("won".into()), ..stored(line) }
    }

    fn replaced(line: &str, related: Related, source: Source) -> Option<Vec<String>> {
        record(line).plan(&[related], source).map(|plan| plan.replaces)
    }

    #[test]
    fn a_line_gives_way_only_to_one_that_includes_it() {
        for source in [Source::Page, Source::Player] {
            assert_eq!(replaced("abc", stored("ab"), source), Some(vec!["ab".into()]));
            assert_eq!(replaced("ax", stored("ab"), source), Some(vec![]));
            assert_eq!(replaced("a", stored("ab"), source), None);
            assert_eq!(replaced("ab", won("ab"), source), None);
        }
    }

    #[test]
    fn a_sessions_result_gives_way_only_to_a_later_result() {
        let plan = |line, related| {
            let result = Record { group: Some("lost".into()), ..record(line) };
            result.plan(&[related], Source::Page).map(|plan| plan.replaces)
        };
        assert_eq!(replaced("abc", won("ab"), Source::Page), Some(vec![]));
        assert_eq!(plan("ab", stored("abc")), Some(vec![]));
        assert_eq!(plan("abc", won("ab")), Some(vec!["ab".into()]));
    }

    #[test]
    fn the_old_archive_corrects_the_old_tables_copy_of_a_game() {
        assert_eq!(replaced("ab", won("ab"), Source::Archive), Some(vec!["ab".into()]));
    }

    #[test]
    fn only_the_player_brings_back_what_was_deleted() {
        let deleted = || Related { deleted: true, ..stored("ab") };
        assert_eq!(replaced("ab", deleted(), Source::Page), None);
        assert_eq!(replaced("a", deleted(), Source::Page), None);
        assert_eq!(replaced("ax", deleted(), Source::Page), Some(vec![]));
        assert_eq!(replaced("ab", deleted(), Source::Player), Some(vec![]));
    }

    #[test]
    fn the_game_on_the_table_follows_its_undo_but_never_takes_a_filed_line_with_it() {
        let shown = Related { on_table: true, ..stored("ab") };
        assert_eq!(replaced("ax", shown.clone(), Source::Page), Some(vec!["ab".into()]));
        assert_eq!(replaced("a", shown.clone(), Source::Page), Some(vec!["ab".into()]));
        assert_eq!(replaced("ax", shown, Source::Player), Some(vec![]));
        let resumed = Record { on_table: true, ..record("abc") };
        assert!(!resumed.plan(&[stored("ab")], Source::Page).unwrap().on_table);
    }
}
