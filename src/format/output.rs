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
        self.reserve(bytes.len())?;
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

    fn reserve(&mut self, more: usize) -> Result<(), ExportError> {
        self.check(more)?;
        self.bytes.try_reserve(more).map_err(|_| {
            ExportError(format!(
                "there is not enough memory for the .{}: the map's {} need more than {} MB",
                self.extension,
                self.cause,
                self.bytes.len() >> 20,
            ))
        })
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
