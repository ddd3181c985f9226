//! The one file that holds all that a player has made.

use gloo_file::Blob;
use protocol::Kind;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::archive_v1::{self, Archive};
use crate::browser;
use crate::games::by_kind;
use crate::games::reversi::{Drills, PuzzleProgress};
use crate::laser::{LevelDrafts, Progress};
use crate::library::{self, LibraryError, Record, Source};
use crate::offers::{Topic, use_offers};
use crate::review::ratings::{self, Rating};
use crate::review::variations::{self, Variation};
use crate::storage::{self, StorageError, Stored, Versioned};
use crate::table::{FiledGame, Table, Tally, TallyStart};
use crate::text::sentences;
use crate::ui::{Incoming, ONCE, as_text, button, file_button, notice, use_incoming};

const MAX_MEGABYTES: usize = 256;
/// Games in one transaction. The page is drawn between two of them.
const BATCH: usize = 250;

/// Each part carries its own version, and is migrated as its save would be.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Export {
    laser: Option<Box<RawValue>>,
    laser_levels: Option<Box<RawValue>>,
    reversi_puzzles: Option<Box<RawValue>>,
    reversi_drills: Option<Box<RawValue>>,
    variations: Vec<Variation>,
    ratings: Vec<Rating>,
    tallies: Vec<(Kind, TallyStart)>,
    /// It comes last, so that the library can write the games into the end of the file.
    games: Vec<Box<RawValue>>,
}

impl Versioned for Export {
    const VERSION: u32 = Archive::VERSION + 1;

    fn migrate(text: &str) -> Result<Self, StorageError> {
        let games = storage::decode::<Archive>(text)?.games().filter_map(|game| raw(&game));
        Ok(Self { games: games.collect(), ..Self::default() })
    }
}

fn raw<T: Versioned + Serialize>(value: &T) -> Option<Box<RawValue>> {
    RawValue::from_string(storage::encode(value)).ok()
}

impl Export {
    /// Each game's record, or None for one that cannot be read.
    pub fn records(&self) -> impl Iterator<Item = Option<Record>> {
        #[derive(Deserialize)]
        struct Envelope {
            data: Header,
        }
        #[derive(Deserialize)]
        struct Header {
            kind: Kind,
        }
        self.games.iter().map(|game| {
            let Envelope { data } = serde_json::from_str(game.get()).ok()?;
            record(data.kind, game.get().to_owned())
        })
    }
}

by_kind! {
    fn record<G>(text: String) -> Option<Record> {
        storage::decode::<FiledGame<G>>(&text).ok().map(|game| game.record())
    }
}

by_kind! {
    fn tally_start<G>() -> TallyStart {
        storage::peek::<Table<G>>().map(|table| table.tally_start).unwrap_or_default()
    }
}

by_kind! {
    fn set_tally_start<G>(start: TallyStart) -> Result<(), StorageError> {
        storage::update(|table: &mut Table<G>| table.tally_start = start)
    }
}

/// Or why it cannot be read, as the end of a sentence.
pub fn read_export(text: &str) -> Result<Export, String> {
    storage::decode(text.trim_start_matches('\u{feff}')).map_err(|error| match error {
        StorageError::Newer => t!(export_newer).into(),
        _ => t!(export_damaged).into(),
    })
}

/// Saves the file, without the library if that cannot be read.
async fn export() -> Result<(), LibraryError> {
    // Full storage is a reason to export, so what cannot be filed goes into the file directly.
    let unfiled = match super::file_the_tables().await {
        Ok(()) => Vec::new(),
        Err(_) => [archive_v1::unfiled(), super::records_of_tables()].concat(),
    };
    let tallies = Kind::ALL.map(|kind| (kind, tally_start(kind))).into_iter();
    let variations = variations::all().await;
    let text = storage::encode(&Export {
        laser: storage::peek::<Progress>().as_ref().and_then(raw),
        laser_levels: storage::peek::<LevelDrafts>().as_ref().and_then(raw),
        reversi_puzzles: storage::peek::<PuzzleProgress>().as_ref().and_then(raw),
        reversi_drills: storage::peek::<Drills>().as_ref().and_then(raw),
        variations: variations.clone().unwrap_or_default(),
        ratings: ratings::all().await.unwrap_or_default(),
        tallies: tallies.filter(|(_, start)| *start != TallyStart::default()).collect(),
        games: Vec::new(),
    });
    let (head, tail) = text.split_at(text.len() - "]}}".len());
    let unfiled: Vec<_> = unfiled.into_iter().map(|record| record.game).collect();
    let unfiled = unfiled.join(",");
    let whole = library::export(head, &unfiled, tail).await;
    let without_library = || Blob::new([head, &unfiled, tail].concat().as_str());
    browser::download_blob("parlour.json", whole.clone().unwrap_or_else(|_| without_library()));
    whole.and(variations).map(drop)
}

/// Adds what is new in `export`, and says only what was really stored.
async fn import(export: Export, onprogress: Callback<String>) -> String {
    let (mut new, mut known, mut unreadable, mut failure) = (0, 0, 0, None);
    // Before the games, since what is counted here already decides it.
    let tallies = import_tallies(&export.tallies).await;
    let mut records = export.records();
    loop {
        let batch: Vec<_> = records.by_ref().take(BATCH).collect();
        let (size, readable) = (batch.len(), batch.into_iter().flatten().collect::<Vec<_>>());
        if size == 0 {
            break;
        }
        let tried = readable.len();
        match library::file(readable, Source::Player).await {
            Ok(stored) => {
                (new, known, unreadable) =
                    (new + stored, known + tried - stored, unreadable + size - tried)
            }
            Err(cause) => {
                failure = Some(cause);
                break;
            }
        }
        onprogress.emit(t!(importing, done = new + known + unreadable, count = export.games.len()));
    }
    let left = export.games.len() - new - known - unreadable;
    let report = [
        Some(t!(new_games_imported, new)),
        (known > 0).then(|| t!(here_already, known)),
        (unreadable > 0).then(|| t!(imported_unreadable, unreadable)),
        failure.map(|cause| t!(imported_not_stored, cause, left)),
        merge(export.laser.as_deref(), |count| t!(imported_solutions, count), Progress::merge),
        merge(
            export.laser_levels.as_deref(),
            |count| t!(imported_levels, count),
            LevelDrafts::merge,
        ),
        merge(
            export.reversi_puzzles.as_deref(),
            |count| t!(imported_puzzles, count),
            PuzzleProgress::merge,
        ),
        merge(export.reversi_drills.as_deref(), |count| t!(imported_drills, count), Drills::merge),
        match variations::import(&export.variations).await {
            Ok(count) => (count > 0).then(|| t!(imported_variations, count)),
            Err(cause) => Some(t!(variations_not_kept, cause)),
        },
        ratings::import(&export.ratings).await.err().map(|cause| t!(ratings_not_kept, cause)),
        tallies.map(str::to_owned),
    ];
    sentences(report)
}

/// Adds a `part` of an export to its save, and says how many things `add` found new.
fn merge<S: Stored>(
    part: Option<&RawValue>,
    say: fn(usize) -> String,
    add: fn(&mut S, S) -> usize,
) -> Option<String> {
    let Ok(theirs) = storage::decode(part?.get()) else {
        return Some(t!(import_part_unreadable, subject = S::subject()));
    };
    match storage::update(|ours| add(ours, theirs)) {
        Ok(0) => None,
        Ok(new) => Some(say(new)),
        Err(_) => Some(t!(import_no_room, subject = S::subject())),
    }
}

/// Returns what there is to say of it.
async fn import_tallies(tallies: &[(Kind, TallyStart)]) -> Option<&'static str> {
    let mut remark = None;
    for &(kind, theirs) in tallies {
        let has_results = library::count(kind, 0).await.is_ok_and(|groups| !groups.is_empty());
        let ours = tally_start(kind);
        let merged = ours.merged(theirs, has_results);
        if merged != ours && set_tally_start(kind, merged).is_err() {
            return Some(t!(import_no_room_for_tallies));
        }
        if merged.balance != theirs.balance && theirs.balance != Tally::default() {
            remark = Some(t!(imported_tally_kept));
        }
    }
    remark
}

pub struct Backup {
    pub buttons: Html,
    /// What came of the last import or export.
    pub notice: Option<Html>,
}

#[hook]
pub fn use_backup(onimported: Callback<()>) -> Backup {
    let report = use_state(|| None::<String>);
    let onreport = report.setter().to_callback().reform(Some);
    let ontext = Callback::from({
        let onreport = onreport.clone();
        move |text: Incoming| match text.and_then(|text| read_export(&text)) {
            Err(cause) => onreport.emit(t!(nothing_was_imported, cause)),
            Ok(export) => {
                let (onreport, onimported) = (onreport.clone(), onimported.clone());
                spawn_local(async move {
                    onreport.emit(import(export, onreport.clone()).await);
                    onimported.emit(());
                });
            }
        }
    });
    use_incoming(MAX_MEGABYTES, ontext.clone());
    use_offers(Topic::Export, as_text(MAX_MEGABYTES, ontext.clone()));
    let onexport = Callback::from(move |()| {
        let onreport = onreport.clone();
        spawn_local(async move {
            if let Err(cause) = export().await {
                onreport.emit(t!(export_incomplete, cause));
            }
        });
    });
    Backup {
        buttons: html! {
            <div class="controls">{button(t!(export), ONCE, Some(onexport))}{file_button(t!(import), MAX_MEGABYTES, ontext)}</div>
        },
        notice: Option::clone(&report)
            .map(|text| notice(&text, t!(dismiss), Callback::from(move |()| report.set(None)))),
    }
}
