//! The files that have been read, in the study store and, once loaded, in memory.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_file::Blob;
use gloo_file::futures::read_as_bytes;
use gloo_utils::window;
use reversi_explorer::{Collection, Names, WthorNames};
use serde::{Deserialize, Serialize};
use worker::reversi::Remarks;
use yew::prelude::*;

use crate::browser;
use crate::library::LibraryError;
use crate::storage::{self, Versioned};
use crate::study_store::{self, Item};
use crate::ui::{use_async, use_counter};

const PLAYERS: &str = "wthor/players";
const TOURNAMENTS: &str = "wthor/tournaments";
/// The event of the window that says that this tab has changed a folder or the names.
const CHANGED: &str = "parlour-game-files";

#[derive(Clone)]
pub struct GameFile {
    /// Later files have greater ids.
    id: String,
    /// Empty for a text that was pasted.
    pub name: String,
    pub remarks: Remarks,
    pub collection: Rc<Collection>,
    /// The collection's bytes, in the form that is stored without holding up the page.
    blob: Blob,
}

impl PartialEq for GameFile {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// What is stored beside the blob. Its version is the blob's too.
#[derive(Serialize, Deserialize)]
struct Stored {
    name: String,
    names: Names,
    remarks: Remarks,
}

impl Versioned for Stored {}

impl GameFile {
    pub async fn new(name: String, names: Names, remarks: Remarks, blob: Blob) -> Option<Self> {
        let id = format!("{:015}-{:x}", browser::now(), browser::random());
        Self::load(id, Stored { name, names, remarks }, blob).await
    }

    async fn load(id: String, Stored { name, names, remarks }: Stored, blob: Blob) -> Option<Self> {
        let collection = Rc::new(Collection { names, bytes: read_as_bytes(&blob).await.ok()? });
        Some(Self { id, name, remarks, collection, blob })
    }

    pub fn shown_name(&self) -> &str {
        if self.name.is_empty() { t!(pasted_games) } else { &self.name }
    }
}

/// A file in memory. One that could not be stored is only there.
struct Cached {
    folder: Folder,
    file: GameFile,
    is_stored: bool,
}

thread_local! {
    static CACHE: RefCell<Vec<Cached>> = RefCell::default();
}

#[derive(Clone, Copy, PartialEq)]
pub struct Folder(&'static str);

impl Folder {
    pub const EXPLORER: Self = Self("explorer/");
    /// What was opened last.
    pub const OPENED: Self = Self("opened/");

    /// The oldest first. Another tab may have changed it, so the store is asked each time.
    pub async fn list(self) -> Vec<GameFile> {
        let cached = |wanted: &dyn Fn(&Cached) -> bool| -> Vec<_> {
            let is_wanted = |it: &&Cached| it.folder == self && wanted(it);
            CACHE.with_borrow(|cache| {
                cache.iter().filter(is_wanted).map(|it| it.file.clone()).collect()
            })
        };
        let mut files = cached(&|it| !it.is_stored);
        for Item { key, text, blob } in study_store::list(self.0).await.unwrap_or_default() {
            let id = &key[self.0.len()..];
            if let Some(file) = cached(&|it| it.file.id == id).pop() {
                files.push(file);
            } else if let (Ok(stored), Some(blob)) = (storage::decode(&text), blob)
                && let Some(file) = GameFile::load(id.into(), stored, blob).await
            {
                files.push(file.clone());
                CACHE.with_borrow_mut(|cache| {
                    cache.push(Cached { folder: self, file, is_stored: true })
                });
            }
        }
        files.sort_by(|one, other| one.id.cmp(&other.id));
        files
    }

    pub async fn change(
        self,
        added: &[GameFile],
        removed: &[GameFile],
    ) -> Result<(), LibraryError> {
        let key = |file: &GameFile| format!("{}{}", self.0, file.id);
        let item = |file: &GameFile| {
            let GameFile { name, remarks, collection, blob, .. } = file.clone();
            let text = storage::encode(&Stored { name, names: collection.names.clone(), remarks });
            Item { key: key(file), text, blob: Some(blob) }
        };
        let result = study_store::change(
            added.iter().map(item).collect(),
            removed.iter().map(key).collect(),
        )
        .await;
        CACHE.with_borrow_mut(|cache| {
            cache.retain(|it| {
                it.folder != self || !(removed.contains(&it.file) || added.contains(&it.file))
            });
            let is_stored = result.is_ok();
            cache.extend(added.iter().map(|file| Cached {
                folder: self,
                file: file.clone(),
                is_stored,
            }));
        });
        browser::announce(CHANGED);
        result
    }
}

pub async fn wthor_names() -> Rc<WthorNames> {
    let stored = study_store::get(vec![PLAYERS.into(), TOURNAMENTS.into()]).await;
    let mut lists = stored.unwrap_or_default().into_iter();
    let mut next =
        || lists.next().flatten().and_then(|it| serde_json::from_str(&it).ok()).unwrap_or_default();
    Rc::new(WthorNames { players: next(), tournaments: next() })
}

/// The federation only ever adds to a list, so a shorter one is an older one, and is not kept.
pub async fn keep_wthor_names(read: WthorNames) -> Result<(), LibraryError> {
    let kept = wthor_names().await;
    let lists = [
        (PLAYERS, &read.players, &kept.players),
        (TOURNAMENTS, &read.tournaments, &kept.tournaments),
    ];
    let newer = lists.into_iter().filter(|(_, read, kept)| read.len() >= kept.len());
    let items = newer.map(|(key, names, _)| Item {
        key: key.into(),
        text: serde_json::to_string(names).unwrap_or_default(),
        blob: None,
    });
    study_store::change(items.collect(), Vec::new()).await.map(|()| browser::announce(CHANGED))
}

#[derive(Default, PartialEq)]
pub struct Loaded {
    pub files: Vec<GameFile>,
    pub names: Rc<WthorNames>,
}

/// What `folder` holds, once that is known.
#[hook]
pub fn use_folder(folder: Folder) -> Option<Rc<Loaded>> {
    let (changes, onchange) = use_counter();
    let _listener =
        use_memo((), |()| EventListener::new(&window(), CHANGED, move |_| onchange.emit(())));
    use_async(changes, move || async move {
        Loaded { files: folder.list().await, names: wthor_names().await }
    })
}

impl Loaded {
    pub fn collections(&self) -> Vec<Rc<Collection>> {
        self.files.iter().map(|file| file.collection.clone()).collect()
    }

    /// It differs for other files.
    pub fn key(&self) -> String {
        self.files.iter().map(|file| file.id.as_str()).collect()
    }
}
