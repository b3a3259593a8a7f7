//! The id of a marker.

use std::fmt;

/// Names one marker of a map for good. Ids are random, so that two people never make the same one.
///
/// ```
/// use voxpad::{Map, Marker};
///
/// fn door_of<'a>(map: &'a Map, lever: &Marker) -> Option<&'a Marker> {
///     map.marker(lever.property("opens")?.as_link()?)
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct MarkerId(u64);

#[doc(hidden)]
impl MarkerId {
    /// An id has 48 bits: twelve hex digits.
    pub fn from_bits(bits: u64) -> Self {
        Self(bits & 0xffff_ffff_ffff)
    }

    pub fn to_bits(self) -> u64 {
        self.0
    }

    pub fn random() -> Self {
        use std::hash::BuildHasher;
        // On the web the hasher's keys are not random, so the time is mixed in.
        let now = web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH);
        Self::from_bits(std::hash::RandomState::new().hash_one(now.unwrap_or_default()))
    }

    /// Another id that follows from this one and `salt`, so that a preview and its edit agree.
    pub fn derived(self, salt: u64) -> Self {
        let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self::from_bits(mix(mix(mix(self.0).wrapping_add(salt)).wrapping_add(1)) >> 16)
    }
}

/// As in the map file.
impl fmt::Display for MarkerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:012x}", self.0)
    }
}
