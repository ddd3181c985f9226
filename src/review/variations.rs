//! Keeps a game's variations with it in My games.
//!
//! Each is stored by itself, so two tabs cannot write over each other's.

use std::rc::Rc;

use futures_util::future::join;
use game::History;
use serde::{Deserialize, Serialize};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::{Caption, ReviewGame};
use crate::browser;
use crate::library::{self, LibraryError, Record, Source};
use crate::study_store::{self, Item};
use crate::table::FiledGame;
use crate::ui::{alerts, use_change};

const PREFIX: &str = "variations/";

/// The [origin](Record::origin) of a game, a slash, and a line from its first move as JSON.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Variation(String);

impl Variation {
    fn new(origin: &str, line: &impl Serialize) -> Self {
        Self(format!("{origin}/{}", serde_json::to_string(line).unwrap_or_default()))
    }

    fn key(&self) -> String {
        format!("{PREFIX}{}", self.0)
    }
}

/// Those whose text starts with `start`, in the order in which they were made.
async fn list(start: &str) -> Result<Vec<Variation>, LibraryError> {
    let mut items = study_store::list(&format!("{PREFIX}{start}")).await?;
    items.sort_by(|one, other| one.text.cmp(&other.text));
    Ok(items.iter().map(|item| Variation(item.key[PREFIX.len()..].into())).collect())
}

async fn change(added: &[Variation], removed: &[Variation]) -> Result<(), LibraryError> {
    let item = |(index, it): (usize, &Variation)| Item {
        key: it.key(),
        text: format!("{:015} {index:07}", browser::now()),
        blob: None,
    };
    let added = added.iter().enumerate().map(item).collect();
    study_store::change(added, removed.iter().map(Variation::key).collect()).await
}

pub async fn count(origin: &str) -> usize {
    list(&format!("{origin}/")).await.map_or(0, |variations| variations.len())
}

pub async fn all() -> Result<Vec<Variation>, LibraryError> {
    list("").await
}

/// Returns how many of them are new.
pub async fn import(variations: &[Variation]) -> Result<usize, LibraryError> {
    if variations.is_empty() {
        return Ok(0);
    }
    let known = study_store::get(variations.iter().map(Variation::key).collect()).await?;
    let new = variations.iter().zip(known).filter(|(_, known)| known.is_none());
    let new: Vec<_> = new.map(|(variation, _)| variation.clone()).collect();
    change(&new, &[]).await.map(|()| new.len())
}

/// Gives the stored variations of `game` to `onloaded`, and stores each change of `lines`. A game
/// that is not in My games goes there with its first variation.
#[hook]
pub fn use_kept<G: ReviewGame>(
    id: u64,
    game: &Rc<History<G>>,
    caption: &Caption,
    lines: Vec<Vec<G::Event>>,
    onloaded: Callback<Vec<Vec<G::Event>>>,
) {
    let (origin, loaded) = (Record::origin(G::KIND, id), use_mut_ref(Vec::new));
    use_effect_with(format!("{origin}/"), {
        let loaded = loaded.clone();
        move |start| {
            let start = start.clone();
            spawn_local(async move {
                let stored = list(&start).await.unwrap_or_default();
                let line = |it: &Variation| serde_json::from_str(&it.0[start.len()..]).ok();
                let lines = stored.iter().filter_map(line).collect();
                loaded.replace(stored);
                onloaded.emit(lines);
            });
        }
    });
    let unfiled = caption.id.is_none().then(|| (game.clone(), caption.names.clone()));
    let variations: Vec<_> = lines.iter().map(|line| Variation::new(&origin, line)).collect();
    use_change(variations, move |before, now| {
        let lacking = |these: &[Variation], those: &[Variation]| -> Vec<_> {
            these.iter().filter(|it| !those.contains(it)).cloned().collect()
        };
        let (added, removed) =
            (lacking(&lacking(now, before), &loaded.borrow()), lacking(before, now));
        loaded.borrow_mut().retain(|it| !removed.contains(it));
        if added.is_empty() && removed.is_empty() {
            return;
        }
        let filed =
            unfiled.map(|(game, names)| FiledGame::studied(id, game, names, browser::now()));
        spawn_local(async move {
            let records = filed.iter().map(FiledGame::record).collect();
            let both = join(library::file(records, Source::Player), change(&added, &removed));
            if let (Err(cause), _) | (_, Err(cause)) = both.await {
                alerts::show(&t!(variations_not_kept, cause));
            }
        });
    });
}
