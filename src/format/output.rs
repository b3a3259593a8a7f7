//! The bytes of an export, which stop growing with an error where a `Vec` would end the process.

use std::io;

use super::ExportError;

/// No export is larger: it is made in memory, and a phone has little more to give.
pub const MAX_EXPORT_BYTES: usize = 512 << 20;

#[derive(Debug)]
pub struct Output {
    bytes: Vec<u8>,
    limit: usize,
    /// For messages: the format, and what the map has that makes it large.
    extension: &'static str,
    cause: String,
}

impl Output {
    pub fn new(extension: &'static str, limit: usize, cause: String) -> Self {
        Self { bytes: Vec::new(), limit, extension, cause }
    }

    pub fn len(&self) -> usize {
        self.bytes.len()
    }

    /// Fails if `more` bytes would pass the limit.
    pub fn check(&self, more: usize) -> Result<(), ExportError> {
        if self.len().saturating_add(more) <= self.limit {
            return Ok(());
        }
        Err(ExportError(format!(
            "the map is too large for a .{}: its {} need more than the limit of {} MB; \
             export it in parts",
            self.extension,
            self.cause,
            self.limit.div_ceil(1 << 20),
        )))
    }

    pub fn append(&mut self, bytes: &[u8]) -> Result<(), ExportError> {
        self.check(bytes.len())?;
        self.bytes.try_reserve(bytes.len()).map_err(|_| self.out_of_memory(0))?;
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }

    pub fn prepend(&mut self, bytes: &[u8]) -> Result<(), ExportError> {
        let old = self.len();
        self.append(bytes)?;
        self.bytes.copy_within(..old, bytes.len());
        self.bytes[..bytes.len()].copy_from_slice(bytes);
        Ok(())
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    /// Fails unless memory has room for `scratch` bytes, for work whose own allocations cannot fail.
    pub fn check_room(&self, scratch: usize) -> Result<(), ExportError> {
        let mut room = Vec::<u8>::new();
        room.try_reserve_exact(scratch).map_err(|_| self.out_of_memory(scratch))?;
        // An allocation that nothing reads may be optimised away.
        std::hint::black_box(&room);
        Ok(())
    }

    /// The error for an allocation that failed with `held` bytes waiting beside these.
    pub fn out_of_memory(&self, held: usize) -> ExportError {
        ExportError(format!(
            "there is not enough memory for the .{}: for the map's {}, {} MB were refused",
            self.extension,
            self.cause,
            (self.len() + held) >> 20,
        ))
    }
}

/// Its errors hold an `ExportError`, and read the same.
impl io::Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.append(bytes).map_err(io::Error::other)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
