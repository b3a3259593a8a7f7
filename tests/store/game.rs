//! A project of a few levels, and the rounds that the editor makes to keep it in step.

use std::cell::RefCell;
use std::collections::BTreeMap;

use voxpad::unstable::edit::{Change, Command, Document, History, MarkerChange};
use voxpad::unstable::map::{MarkerKind, Property};
use voxpad::unstable::store::{
    ArrivalId, ExportDestination, FileInfo, Folder, Library, MapKey, ProjectKey, Round, Settled,
    Visit,
};
use voxpad::unstable::text::Text;
use voxpad::{IVec3, Map, Marker, MarkerId, Value};

use crate::support::*;

pub fn apply(map: &mut Map, change: Change) {
    let mut document = Document::new(map.clone(), History::default());
    document.run(Command::Commit(change));
    *map = document.map().clone();
}

fn chest_kind(property: &str) -> MarkerKind {
    MarkerKind::new("chest", "pin", [0; 3]).with(Property::new(property, Value::Number(0.0)))
}

/// It has a chest whose one property, `loot`, is 7.
pub fn level() -> Map {
    let mut map = small_map(16);
    apply(&mut map, Change::Markers(MarkerChange::new_kind(chest_kind("loot"))));
    let chest = Marker::new(MarkerId::from_bits(99), "chest", IVec3::ONE)
        .with_property("loot", Value::Number(7.0));
    apply(&mut map, Change::Markers(MarkerChange::Put(vec![chest])));
    map
}

/// The name of the chest's property, which must still be 7.
#[track_caller]
pub fn property_of(map: &Map) -> String {
    let values: Vec<_> = map.marker(MarkerId::from_bits(99)).unwrap().properties().collect();
    assert!(matches!(values[..], [(_, Value::Number(7.0))]), "{values:?}");
    values[0].0.to_owned()
}

pub fn rename_property(map: &mut Map, new: &str) {
    let (renames, kind) = (vec![[property_of(map), new.into()]], chest_kind(new));
    apply(
        map,
        Change::Markers(MarkerChange::PutKind { replaces: Some("chest".into()), kind, renames }),
    );
}

pub fn link() -> ExportDestination {
    ExportDestination { token: "game".into(), label: "game".into() }
}

pub struct Game {
    pub library: Library,
    pub key: ProjectKey,
}

impl Game {
    /// Its levels are `l1`, `l2` and so on.
    pub fn new(library: Library, levels: usize) -> Self {
        let key = library.create_project("Quest").unwrap();
        for number in 1..=levels {
            library.create_in(Some(&key), &format!("l{number}"), &level()).unwrap();
            library.settle(&key, Round::default()).unwrap();
        }
        Self { library, key }
    }

    pub fn found_in(library: Library) -> Self {
        Self { key: library.projects().unwrap().remove(0).key, library }
    }

    pub fn level(&self, name: &str) -> MapKey {
        MapKey::of_level(&self.key, name)
    }

    pub fn map(&self, name: &str) -> Map {
        self.library.load(&self.level(name)).unwrap()
    }

    pub fn open(&self, name: &str) -> Editor {
        Editor::open_level(&self.library, &self.level(name))
    }

    pub fn edit(&self, name: &str, change: impl FnOnce(&mut Map)) {
        let mut editor = self.open(name);
        editor.save(change);
        editor.close();
    }

    pub fn settle(&self, open: Option<&Editor>) -> Settled {
        self.library.settle(&self.key, round(open)).unwrap()
    }

    pub fn exchange(&self, folder: &impl Folder) -> Settled {
        self.try_exchange(folder, Round::default()).unwrap()
    }

    pub fn exchange_with(
        &self,
        folder: &impl Folder,
        open: &Editor,
        answered: Option<ArrivalId>,
    ) -> Settled {
        self.try_exchange(folder, Round { answered, ..round(Some(open)) }).unwrap()
    }

    /// Visits and settles until there is nothing left to write, or a write is refused.
    pub fn try_exchange(&self, folder: &impl Folder, round: Round) -> Result<Settled, Text> {
        let mut visit = Visit::default();
        for _ in 0..5 {
            let found = visit.make_blocking(folder)?;
            let is_refused = !found.refusals.is_empty();
            let round = Round { found: Some((link(), found)), ..round.clone() };
            let settled = self.library.settle(&self.key, round).map_err(|error| error.text())?;
            if settled.visit.writes.is_empty() || is_refused {
                return Ok(settled);
            }
            visit = settled.visit;
        }
        panic!("the exchange does not come to rest");
    }
}

fn round(open: Option<&Editor>) -> Round {
    let open = open.map(|editor| (editor.autosave.key().unwrap().clone(), editor.map.clone()));
    Round { open, ..Round::default() }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Trouble {
    #[default]
    None,
    Gone,
    ReadOnly,
    /// A write leaves half of the file, as on Android it can.
    Tears,
}

/// A linked folder whose files have no times.
#[derive(Clone, Default)]
pub struct Drive {
    pub files: RefCell<BTreeMap<String, Vec<u8>>>,
    pub trouble: Trouble,
}

impl Drive {
    pub fn map(&self, level: &str) -> Map {
        Map::from_bytes(&self.files.borrow()[&format!("{level}.voxpad.ron")]).unwrap()
    }

    pub fn put(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.files.borrow_mut().insert(name.into(), bytes.into());
    }

    pub fn edit(&self, level: &str, change: impl FnOnce(&mut Map)) {
        let mut map = self.map(level);
        change(&mut map);
        self.put(&format!("{level}.voxpad.ron"), voxpad::unstable::format::write(&map));
    }

    #[track_caller]
    pub fn edit_project(&self, from: &str, to: &str) {
        let text = String::from_utf8(self.files.borrow()["voxpad.project.ron"].clone()).unwrap();
        assert!(text.contains(from), "{text}");
        self.put("voxpad.project.ron", text.replace(from, to));
    }

    pub fn names(&self) -> Vec<String> {
        self.files
            .borrow()
            .keys()
            .filter_map(|it| Some(it.strip_suffix(".voxpad.ron")?.to_owned()))
            .collect()
    }
}

impl Folder for Drive {
    async fn list(&self) -> Result<Vec<FileInfo>, Text> {
        let info = |(name, bytes): (&String, &Vec<u8>)| FileInfo {
            name: name.clone(),
            len: bytes.len() as u64,
            modified_ms: 0,
        };
        match self.trouble {
            Trouble::Gone => Err(Text::verbatim("gone")),
            _ => Ok(self.files.borrow().iter().map(info).collect()),
        }
    }

    async fn read(&self, name: &str) -> Result<Vec<u8>, Text> {
        Ok(self.files.borrow()[name].clone())
    }

    async fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Text> {
        match self.trouble {
            Trouble::None => self.put(name, bytes),
            Trouble::Tears => self.put(name, &bytes[..bytes.len() / 2]),
            _ => {}
        }
        if self.trouble == Trouble::None { Ok(()) } else { Err(Text::verbatim("refused")) }
    }

    async fn remove(&self, name: &str) -> Result<(), Text> {
        self.files.borrow_mut().remove(name);
        Ok(())
    }
}
