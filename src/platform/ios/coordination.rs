//! Takes turns at a file with its provider and with other apps.

use std::cell::Cell;
use std::ptr::NonNull;

use block2::StackBlock;
use objc2::rc::Retained;
use objc2_foundation::{
    NSError, NSFileCoordinator, NSFileCoordinatorReadingOptions, NSFileCoordinatorWritingOptions,
    NSURL,
};

#[derive(Clone, Copy)]
pub enum Intent {
    /// A file that is only in the cloud is downloaded first.
    Read,
    Write,
    Delete,
}

/// Waits for the turn, and runs `work` on the place where the file is by then.
pub fn coordinate<T>(
    coordinator: &NSFileCoordinator,
    url: &NSURL,
    intent: Intent,
    work: impl Fn(&NSURL) -> T,
) -> Result<T, Option<Retained<NSError>>> {
    let (outcome, mut refusal) = (Cell::new(None), None);
    let accessor = StackBlock::new(|current: NonNull<NSURL>| {
        // SAFETY: the coordinator passes a URL that outlives this call.
        outcome.set(Some(work(unsafe { current.as_ref() })));
    });
    let writing = match intent {
        Intent::Read => None,
        Intent::Write => Some(NSFileCoordinatorWritingOptions::empty()),
        Intent::Delete => Some(NSFileCoordinatorWritingOptions::ForDeleting),
    };
    match writing {
        Some(options) => coordinator.coordinateWritingItemAtURL_options_error_byAccessor(
            url,
            options,
            Some(&mut refusal),
            &accessor,
        ),
        None => coordinator.coordinateReadingItemAtURL_options_error_byAccessor(
            url,
            NSFileCoordinatorReadingOptions::empty(),
            Some(&mut refusal),
            &accessor,
        ),
    }
    outcome.take().ok_or(refusal)
}
