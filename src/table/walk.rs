//! A seeded random walk over all that two tabs can do at one table, beside a model of the library.
//!
//! `PARLOUR_WALKS=2000 cargo test --lib walk` takes that many walks in each game.

use std::collections::BTreeMap;

use game::{History, Rng, Seat};

use super::tests::{RandomPlay, begin, decided};
use super::{Action, Computer, FiledGame, LocalGame, OpenRequest, Opponent, SceneProps, Table};
use crate::browser::Millis;
use crate::library::{Plan, Record, Related, Source};
use crate::storage::{self, Stored};

const USUAL_WALKS: u64 = 12;
const STEPS: usize = 120;

struct Tab<G: RandomPlay> {
    table: Table<G>,
    /// The number of the save that it has read.
    seen: u32,
    /// Who has pressed the hand-over's button in this game since the tab came into view.
    holder: Option<(u64, Seat)>,
}

struct World<G: RandomPlay> {
    rng: Rng,
    now: Millis,
    tabs: [Tab<G>; 2],
    /// Local storage, and how often it has been written.
    saved: (Table<G>, u32),
    library: BTreeMap<String, Record>,
    deleted: BTreeMap<String, Record>,
    /// Each line that has ended or been replaced.
    owed: Vec<Record>,
    /// Each game's seats in which a person has sat since the first move.
    people: Vec<(u64, Seat)>,
}

fn line_of<G: RandomPlay>(game: &LocalGame<G>) -> Record {
    FiledGame::new(game.clone(), Default::default()).record()
}

fn includes(longer: &Record, shorter: &Record) -> bool {
    longer.origin == shorter.origin && longer.line.starts_with(&shorter.line)
}

impl<G: RandomPlay> World<G> {
    fn new(seed: u64) -> Self {
        let table = Table::<G>::fresh(seed);
        Self {
            rng: Rng::with_seed(seed),
            now: 1,
            tabs: [(); 2].map(|()| Tab { table: table.clone(), seen: 0, holder: None }),
            saved: (table, 0),
            library: BTreeMap::new(),
            deleted: BTreeMap::new(),
            owed: Vec::new(),
            people: Vec::new(),
        }
    }

    /// What `use_store` does with an action.
    fn act(&mut self, tab: usize, action: Action<G>) {
        self.now += self.rng.u64(..3000);
        let Tab { table, seen, holder } = &mut self.tabs[tab];
        match action {
            Action::Uncover(seat) if table.awaited() == Some(seat) => {
                *holder = Some((table.game().id, seat))
            }
            Action::Show(_) => *holder = None,
            _ => {}
        }
        let is_saved = !Table::is_transient(&action);
        table.reduce(action, self.now);
        if is_saved && *seen == self.saved.1 {
            let (before, after) = (self.saved.0.game(), table.game());
            if before.id != after.id && before.started.is_some() {
                self.owed.push(line_of(before));
            }
            if table.has_result()
                && after.started.is_some()
                && before.history != after.history
                && !table.can_redo()
            {
                self.owed.push(line_of(after));
            }
            self.people.extend(
                after
                    .opponent
                    .people()
                    .filter(|_| after.started.is_some())
                    .map(|seat| (after.id, seat)),
            );
            self.people.dedup();
            *seen += 1;
            self.saved = (table.clone(), *seen);
        } else if is_saved {
            self.follow(tab);
        }
        self.check_secrets(tab);
    }

    fn load(&self) -> Table<G> {
        storage::decode(&storage::encode(&self.saved.0)).unwrap()
    }

    fn follow(&mut self, tab: usize) {
        let theirs = self.load();
        self.tabs[tab].table.adopt(theirs, self.now);
        self.tabs[tab].seen = self.saved.1;
    }

    /// What `static/library.js` does with a record.
    fn file(&mut self, record: Record, source: Source) {
        let related = |stored: &Record, deleted| {
            let Record { key, line, group, on_table, .. } = stored.clone();
            (stored.origin == record.origin).then_some(Related {
                key,
                line,
                deleted,
                group,
                on_table,
            })
        };
        let kept = self.library.values().filter_map(|stored| related(stored, false));
        let deleted = self.deleted.values().filter_map(|stored| related(stored, true));
        let related: Vec<_> = kept.chain(deleted).collect();
        let Some(Plan { replaces, on_table }) = record.plan(&related, source) else { return };
        for old in replaces.iter().filter_map(|key| self.library.remove(key)) {
            let is_later =
                includes(&record, &old) && record.line != old.line && record.is_settled();
            assert!(!old.is_settled() || is_later, "a result was changed: {}", old.game);
        }
        let was_deleted = self.deleted.remove(&record.key).is_some();
        assert!(!was_deleted || source == Source::Player, "a deleted game came back");
        self.library.insert(record.key.clone(), Record { on_table, ..record });
    }

    fn any_record(&mut self) -> Option<Record> {
        self.rng.choice(self.library.values().collect::<Vec<_>>()).cloned()
    }

    /// Whoever is next decides. Sometimes the press is doubled.
    fn decide(&mut self, tab: usize) {
        if let Some(seat) = self.tabs[tab].table.awaited() {
            self.act(tab, Action::Uncover(seat));
        }
        let table = &self.tabs[tab].table;
        let computer = table.computer_to_act().map(|computer| computer.seat);
        let Some(seat) = table.actor().or(computer) else { return };
        let decision = table.game().state().random_decision(seat, &mut self.rng);
        let wrap = if computer.is_some() { Action::Reply } else { Action::Decide };
        let presses = 1 + usize::from(self.rng.u8(..8) == 0);
        let made: Vec<_> = (0..presses)
            .map(|_| wrap(decided(table, decision.clone(), self.rng.u64(..))))
            .collect();
        made.into_iter().for_each(|action| self.act(tab, action));
    }

    fn button(&mut self, tab: usize) -> Option<Action<G>> {
        let (rng, table) = (&mut self.rng, &self.tabs[tab].table);
        let (seat, level) = (rng.choice(Seat::BOTH)?, rng.choice(G::levels())?);
        Some(match rng.u8(..16) {
            0 | 1 => Action::Undo,
            2 => Action::Redo,
            3 => Action::GoTo(rng.usize(..=table.history().events().len())),
            4 => begin(G::first_setup(rng), rng.u64(..)),
            5 => Action::Restore,
            6 => Action::SetOpponent(Opponent::Person),
            7 => Action::SetOpponent(Opponent::Computer(Computer { seat, level })),
            8 => Action::SetSetup(G::first_setup(rng)),
            9 => rng.choice([Action::UseHint, Action::ClearTally, Action::Cover])?,
            10 => Action::Show(rng.bool()),
            11 => Action::Expire(table.deadline()?),
            12 => {
                let history = History::new(G::first_setup(rng)).into();
                Action::Open(
                    OpenRequest::PlayOn { history, person: seat, against_computer: rng.bool() },
                    rng.u64(..),
                )
            }
            13 => {
                let opponents = [
                    Opponent::Person,
                    Opponent::Computer(Computer { seat, level }),
                    Opponent::Link(seat),
                ];
                Action::Start { opponent: rng.choice(opponents)?, id: rng.u64(..) }
            }
            _ => {
                self.open_my_games();
                let record = self.any_record().filter(|record| !record.finished)?;
                Action::Open(OpenRequest::Resume(storage::decode(&record.game).unwrap()), 0)
            }
        })
    }

    fn step(&mut self) {
        let tab = usize::from(self.rng.u8(..6) == 0);
        match self.rng.u8(..20) {
            0..4 => self.decide(tab),
            4 | 5 => (0..self.rng.usize(..90)).for_each(|_| self.decide(tab)),
            6..13 => {
                // The same random numbers make the same press again.
                let (same, is_doubled) = (self.rng.clone(), self.rng.u8(..4) == 0);
                for _ in 0..=u8::from(is_doubled) {
                    self.rng = same.clone();
                    self.button(tab).into_iter().for_each(|action| self.act(tab, action));
                }
            }
            // A reload, or Back to the page.
            13 => self.tabs[tab] = Tab { table: self.load(), seen: self.saved.1, holder: None },
            14 | 15 => self.follow(1 - tab),
            16 | 17 => {
                let unfiled = self.tabs[tab].table.unfiled().to_vec();
                unfiled.iter().for_each(|filed| self.file(filed.record(), Source::Page));
                self.act(tab, Action::Filed(unfiled));
            }
            18 => self.open_my_games(),
            _ => self.delete(),
        }
        (0..2).for_each(|tab| self.check_secrets(tab));
        self.check_nothing_is_lost();
        self.check_nothing_counts_twice();
        let table = &self.tabs[tab].table;
        G::scene(&SceneProps {
            actor: table.actor(),
            viewer: table.viewer(),
            ..SceneProps::watching(table.visible(), table.names())
        });
        drop(G::picture(&table.visible()));
    }

    fn open_my_games(&mut self) {
        self.saved.0.records().into_iter().for_each(|record| self.file(record, Source::Page));
    }

    fn delete(&mut self) {
        self.open_my_games();
        let Some(record) = self.any_record() else { return };
        self.deleted.extend(self.library.remove_entry(&record.key));
        if self.rng.bool() {
            self.file(record, Source::Player);
        }
    }

    fn check_nothing_is_lost(&self) {
        let unfiled: Vec<_> = self.saved.0.unfiled().iter().map(|filed| filed.record()).collect();
        for owed in
            self.owed.iter().filter(|owed| !self.deleted.values().any(|it| includes(it, owed)))
        {
            let mut kept = self.library.values().chain(&unfiled);
            assert!(kept.any(|record| includes(record, owed)), "a game was lost: {}", owed.game);
        }
    }

    fn check_nothing_counts_twice(&self) {
        let counted: Vec<_> = self.library.values().filter(|it| it.is_settled()).collect();
        for one in &counted {
            let copies = counted.iter().filter(|other| includes(other, one)).count();
            assert_eq!(copies, 1, "a result counts twice: {}", one.game);
        }
    }

    fn check_secrets(&self, tab: usize) {
        let Tab { table, holder, seen } = &self.tabs[tab];
        let (id, is_current) = (table.game().id, *seen == self.saved.1);
        if let Some(seat) = table.viewer().filter(|_| G::HAS_SECRETS && is_current) {
            let is_alone = table.game().opponent.computer().is_some()
                && !self.people.contains(&(id, seat.other()));
            assert!(
                is_alone || *holder == Some((id, seat)),
                "{seat:?}'s secrets are shown unasked"
            );
        }
    }
}

pub fn no_walk_loses_a_game_or_shows_a_secret<G: RandomPlay>() {
    let walks = std::env::var("PARLOUR_WALKS").map_or(USUAL_WALKS, |many| many.parse().unwrap());
    let mut results = 0;
    for seed in 0..walks {
        println!("walk {seed}");
        let mut world = World::<G>::new(seed);
        (0..STEPS).for_each(|_| world.step());
        results += world.library.values().filter(|record| record.is_settled()).count();
    }
    assert!(results > 0, "no game reached its end, which tests little");
}
