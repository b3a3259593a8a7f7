//! Tells one file's contents from another's. Both sums are stored, so neither may change.

use std::fmt;

/// The length and CRC-32 of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fingerprint {
    pub len: u64,
    pub crc: u32,
}

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        Self { len: bytes.len() as u64, crc: crc32fast::hash(bytes) }
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:08x}", self.len, self.crc)
    }
}

/// A name of any length and script as 16 characters that no file system folds (FNV-1a).
pub(super) fn digest(name: &[u8]) -> String {
    let mix = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", name.iter().fold(0xcbf2_9ce4_8422_2325, mix))
}
