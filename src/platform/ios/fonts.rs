//! Finds the system's fonts by name, since their paths change between versions of iOS.

use std::path::PathBuf;

use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_foundation::{NSString, NSURL};

/// For Japanese, Korean and Chinese.
const FALLBACKS: [&str; 3] = ["HiraginoSans-W3", "AppleSDGothicNeo-Regular", "PingFangSC-Regular"];

// Core Foundation's strings, URLs and descriptors are also Objective-C objects.
#[link(name = "CoreText", kind = "framework")]
unsafe extern "C" {
    static kCTFontURLAttribute: &'static NSString;
    fn CTFontDescriptorCreateWithNameAndSize(name: &NSString, size: f64) -> *mut AnyObject;
    fn CTFontDescriptorCopyAttribute(font: &AnyObject, attribute: &NSString) -> *mut AnyObject;
}

pub fn fallback_files() -> Vec<PathBuf> {
    FALLBACKS.into_iter().filter_map(file_of).collect()
}

fn file_of(name: &str) -> Option<PathBuf> {
    let name = NSString::from_str(name);
    // SAFETY: both functions return null, or an object that the caller owns.
    let url = unsafe {
        let font = Retained::from_raw(CTFontDescriptorCreateWithNameAndSize(&name, 0.0))?;
        Retained::from_raw(CTFontDescriptorCopyAttribute(&font, kCTFontURLAttribute))?
    };
    url.downcast::<NSURL>().ok()?.to_file_path()
}
