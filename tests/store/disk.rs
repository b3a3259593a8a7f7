//! The storage on a real file system.

use std::fs;
use std::io::ErrorKind;
use std::sync::Arc;

use voxpad::unstable::store::{DiskStorage, Library, Storage, StoreError};

use crate::support::*;

#[test]
fn files_are_written_appended_moved_and_removed() {
    let folder = tempfile::tempdir().unwrap();
    let disk = DiskStorage::new(folder.path().join("not/yet"));
    assert_eq!(disk.list("").unwrap(), []);
    disk.write("a/b/one", b"old").unwrap();
    disk.write("a/b/one", b"12").unwrap();
    disk.append("a/b/one", b"3").unwrap();
    disk.append("two", b"replaced").unwrap();
    disk.rename("a/b/one", "two").unwrap();
    assert_eq!(disk.read("two").unwrap(), b"123");
    assert!(matches!(&disk.list("").unwrap()[..], [file] if file.name == "two" && file.len == 3));
    disk.remove("two").unwrap();
    for result in [disk.read("two").map(drop), disk.remove("two"), disk.rename("two", "three")] {
        assert_eq!(result.unwrap_err().kind(), ErrorKind::NotFound);
    }
}

#[test]
fn no_path_leaves_the_root() {
    let folder = tempfile::tempdir().unwrap();
    let disk = DiskStorage::new(folder.path().join("root"));
    let outside = folder.path().join("x");
    for path in ["../x", "a/../../x", outside.to_str().unwrap(), ""] {
        assert_eq!(disk.write(path, b"!").unwrap_err().kind(), ErrorKind::InvalidInput);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_lock_has_one_holder_at_a_time() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = [(); 2].map(|()| DiskStorage::new(folder.path().into()));
    let held = first.try_lock("a/lock").unwrap().unwrap();
    assert!(second.try_lock("a/lock").unwrap().is_none());
    drop(held);
    assert!(second.try_lock("a/lock").unwrap().is_some());
}

#[test]
fn copies_of_the_app_that_wish_for_one_name_at_once_each_get_their_own() {
    let folder = tempfile::tempdir().unwrap();
    let library = || Library::new(Arc::new(DiskStorage::new(folder.path().into())));
    std::thread::scope(|scope| {
        for blocks in 0..4 {
            scope.spawn(move || {
                // On a slow disk, the others can hold the lock for longer than one waits for it.
                let mut tries = (0..50).map(|_| library().create("Cave", &small_map(blocks)));
                tries.find(|tried| !matches!(tried, Err(StoreError::Busy))).unwrap().unwrap()
            });
        }
    });
    let list = library().list().unwrap();
    let mut blocks: Vec<_> = list.iter().map(|entry| entry.summary.unwrap().blocks).collect();
    blocks.sort();
    assert_eq!(blocks, [0, 1, 2, 3]);
}
