//! A level in a form that an address can hold.

use crate::{Board, Draft, Kind, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this link does not describe a level; it may have been cut short")]
pub struct BadLink;

impl Level {
    /// The puzzle itself, whatever it is called: the targets, the tray and the board, in letters,
    /// digits and hyphens. Progress is filed under it, and [`Self::from_link`] reads it.
    ///
    /// ```
    /// let level = laser::Level::from_link("Hello~beginner~1-D-Le12tn11")?;
    /// assert_eq!((level.name.as_str(), level.id().as_str()), ("Hello", "1-D-Le12tn11"));
    /// # Ok::<(), laser::BadLink>(())
    /// ```
    pub fn id(&self) -> String {
        let tray: String = self.tray.iter().map(|kind| kind.letter()).collect();
        format!("{}-{tray}-{}", self.targets, self.board.spell(self.loose))
    }

    /// The name, the difficulty and the [`id`](Self::id), not yet percent-encoded. The id comes
    /// last, where a messenger that trims punctuation finds none.
    pub fn link(&self) -> String {
        format!("{}~{}~{}", self.name, self.difficulty.replace('~', "-"), self.id())
    }

    pub fn from_link(link: &str) -> Result<Self, BadLink> {
        draft(link).and_then(|draft| Self::new(draft).ok()).ok_or(BadLink)
    }
}

fn draft(link: &str) -> Option<Draft> {
    let mut fields = link.rsplitn(3, '~');
    let mut id = fields.next()?.splitn(3, '-');
    let targets = id.next()?.parse().ok()?;
    let tray = id.next()?.chars().map(Kind::from_letter).collect::<Option<_>>()?;
    let (board, loose) = Board::from_spelling(id.next()?)?;
    let [difficulty, name] = [(); 2].map(|()| fields.next().unwrap_or_default().to_owned());
    Some(Draft { name, difficulty, targets, tray, board, loose })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_holds_the_whole_level_and_a_cut_one_is_refused() {
        for level in crate::built_in() {
            let level = level.named("a~b / ü <i>").unwrap();
            let link = level.link();
            assert_eq!(Level::from_link(&link), Ok(level));
            for (end, _) in link.char_indices() {
                assert_eq!(Level::from_link(&link[..end]), Err(BadLink));
            }
        }
    }

    #[test]
    fn nonsense_is_no_level() {
        for link in ["1--Le24Tn", "1--Le0Tn23", "1--Le99999999999999999999", "1--Lé24", "0--25"] {
            assert_eq!(Level::from_link(link), Err(BadLink), "{link}");
        }
    }
}
