//! Maps to save, and a stand-in for the editor whose time the test sets.

use std::path::Path;
use std::sync::LazyLock;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use voxpad::unstable::edit::{Document, History};
use voxpad::unstable::map::{BlockId, BlockTypes, Cell, Edit, Look, Markers};
use voxpad::unstable::store::{
    Autosave, Flushed, Library, MapKey, Opened, RecoveryNotice, Resolution, SaveEvent, SaveStatus,
};
use voxpad::unstable::workers::Waker;
use voxpad::{BlockType, IVec3, Map, Marker, MarkerId, Region};

use crate::memory::Memory;

pub fn block_type(name: &str) -> BlockType {
    BlockType::new(name, Look::Color([120, 90, 60, 255]))
}

pub fn empty_map(size: IVec3) -> Map {
    let mut types = BlockTypes::default();
    for name in ["stone", "clay", "brick"] {
        types.add(block_type(name)).unwrap();
    }
    Map::new(Region::new(IVec3::new(-8, 0, -8), size), types).unwrap()
}

/// Sets the first `count` cells, bottom layer first, to blocks that `seed` picks.
pub fn scatter(map: &mut Map, seed: u64, count: usize) {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut block = || Cell::cube(BlockId::from_index(random.usize(..3)).unwrap());
    let cells = map.bounds().cells().take(count).map(|position| (position, block()));
    map.apply(&Edit::of_cells(cells)).unwrap();
}

/// Adds one block, in the last cell that is empty.
pub fn add_block(map: &mut Map) {
    let (min, end) = (map.bounds().min(), map.bounds().end());
    let mut cells = map.bounds().cells().map(|position| min + end - 1 - position);
    let position = cells.find(|&position| map.cell(position).is_air()).unwrap();
    let cell = Cell::cube(map.types().find("brick").unwrap());
    map.apply(&Edit::of_cells([(position, cell)])).unwrap();
}

pub fn add_marker(map: &mut Map) {
    let mut markers = Markers::clone(map.marker_set());
    let id = MarkerId::from_bits(markers.iter().len() as u64);
    markers.put(Marker::new(id, "pickup", IVec3::ONE)).unwrap();
    map.apply(&Edit::default().with_markers(markers)).unwrap();
}

/// A map that is rewritten at every save.
pub fn small_map(blocks: usize) -> Map {
    let mut map = empty_map(IVec3::splat(16));
    scatter(&mut map, 1, blocks);
    map
}

/// A map that is large enough for a journal.
pub fn large_map() -> Map {
    static MAP: LazyLock<Map> = LazyLock::new(|| {
        let mut map = empty_map(IVec3::new(48, 12, 48));
        scatter(&mut map, 2, LARGE_BLOCKS);
        map
    });
    MAP.clone()
}
pub const LARGE_BLOCKS: usize = 16_000;

/// A storage that holds `map` as "Castle".
pub fn castle(map: &Map) -> (Memory, Library, MapKey) {
    let memory = Memory::default();
    let library = memory.library();
    let key = library.create("Castle", map).unwrap();
    (memory, library, key)
}

pub fn names(library: &Library) -> Vec<String> {
    let mut names: Vec<_> = library.list().unwrap().iter().map(|entry| entry.key.name()).collect();
    names.sort();
    names
}

/// The map that the next run would open, with nothing to tell the user, if the process died now.
pub fn reopened(memory: &Memory, key: &MapKey) -> Map {
    let opened = memory.after_kill().library().open(key, &Waker::default()).unwrap();
    assert_eq!(opened.notices, []);
    opened.map
}

pub struct Editor {
    pub map: Map,
    pub history: History,
    pub autosave: Autosave,
    pub notices: Vec<RecoveryNotice>,
    pub now: Instant,
    wakes: Receiver<()>,
}

impl Editor {
    pub fn open(library: &Library, key: &MapKey) -> Self {
        Self::new(|waker| library.open(key, waker).unwrap())
    }

    pub fn open_level(library: &Library, key: &MapKey) -> Self {
        Self::new(|waker| library.open_in_step(key, waker).unwrap())
    }

    pub fn open_file(library: &Library, path: &Path) -> Self {
        Self::new(|waker| library.open_file(path, waker).unwrap())
    }

    fn new(open: impl FnOnce(&Waker) -> Opened) -> Self {
        let (sender, wakes) = channel();
        let waker = Waker::new(move || sender.send(()).unwrap_or_default());
        let Opened { map, history, autosave, notices } = open(&waker);
        Self { map, history, autosave, notices, now: Instant::now(), wakes }
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Map)) {
        change(&mut self.map);
        self.autosave.changed(&self.map, &self.history, self.now);
    }

    pub fn show(&mut self, document: &Document) {
        self.history = document.history().clone();
        self.edit(|map| *map = document.map().clone());
    }

    pub fn await_wakes(&self, count: usize) {
        for _ in 0..count {
            self.wakes.recv_timeout(Duration::from_secs(120)).expect("a worker wakes the loop");
        }
    }

    pub fn flush(&mut self) -> Flushed {
        self.autosave.flush(self.now)
    }

    pub fn save(&mut self, change: impl FnOnce(&mut Map)) {
        self.edit(change);
        assert_eq!(self.flush(), Flushed::Saved);
    }

    /// Polls as a sleeping loop would, with time standing still, and gives the timer that is asked for.
    pub fn settle(&mut self) -> Option<Instant> {
        loop {
            let timer = self.autosave.poll(self.now);
            if !self.autosave.is_working() {
                return timer;
            }
            self.await_wakes(1);
        }
    }

    /// Lets time pass, polling only when asked to.
    pub fn wait(&mut self, time: Duration) -> SaveStatus {
        let end = self.now + time;
        while let Some(timer) = self.settle().filter(|&timer| timer <= end) {
            assert!(timer > self.now, "a timer that is already due would spin the loop");
            self.now = timer;
        }
        self.now = end;
        self.autosave.status()
    }

    /// Waits for as long as an edit may stay unsaved.
    pub fn pause(&mut self) -> SaveStatus {
        self.wait(Duration::from_secs(2))
    }

    pub fn resolve(&mut self, resolution: Resolution) -> Option<SaveEvent> {
        self.autosave.resolve(resolution);
        self.settle();
        let event = self.autosave.take_event();
        if let Some(SaveEvent::Reloaded(map, _)) = &event {
            (self.map, self.history) = (map.clone(), History::default());
        }
        event
    }

    pub fn close(mut self) -> Map {
        self.autosave.close();
        self.settle();
        assert_eq!(self.autosave.status(), SaveStatus::Closed);
        self.map
    }
}
