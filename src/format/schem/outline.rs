//! Checks the whole of a file's NBT, and makes a small copy of it that is safe for `fastnbt`.
//!
//! `fastnbt` needs the file unpacked in memory, recurses without limit, and panics on a list of end
//! tags. The outline holds only the upper compounds. In it a list is an int, its length; a byte array
//! is a compound, its `Span`; and other arrays are left out.

use serde::Deserialize;

use super::stream::Stream;

/// Minecraft's own limit.
const MOST_DEPTH: usize = 512;
const MOST_TAGS: u64 = 1 << 24;
const MOST_OUTLINE_BYTES: usize = 8 << 20;
/// The root, `Schematic`, `Blocks` and `Palette`.
const KEPT_DEPTH: usize = 4;

const END: u8 = 0;
const INT: u8 = 3;
const BYTE_ARRAY: u8 = 7;
const STRING: u8 = 8;
const LIST: u8 = 9;
const COMPOUND: u8 = 10;
const INT_ARRAY: u8 = 11;
const LONG_ARRAY: u8 = 12;

/// Where a byte array lies in the stream.
#[derive(Clone, Copy, Deserialize)]
#[serde(expecting = "an array of bytes")]
pub struct Span {
    pub start: u32,
    pub len: u32,
}

/// The outline of a stream that begins with a compound.
pub fn outline(stream: Stream) -> Result<Vec<u8>, String> {
    let mut walk = Walk { stream, outline: Vec::new(), tags: 0 };
    walk.entry(0)?;
    walk.stream.finish()?;
    Ok(walk.outline)
}

struct Walk<'a> {
    stream: Stream<'a>,
    outline: Vec<u8>,
    tags: u64,
}

impl Walk<'_> {
    /// Outlines the next entry of a compound, and says whether there was one.
    fn entry(&mut self, depth: usize) -> Result<bool, String> {
        let [tag] = self.stream.array()?;
        let start = self.outline.len();
        self.outline.push(tag);
        if tag == END {
            return Ok(false);
        }
        self.count_tags(1)?;
        self.copy_string()?;
        match tag {
            _ if let Some(width) = width_of(tag) => self.copy(width)?,
            STRING => self.copy_string()?,
            COMPOUND if depth < KEPT_DEPTH => while self.entry(depth + 1)? {},
            BYTE_ARRAY => {
                let len = self.len()?;
                self.outline[start] = COMPOUND;
                for (name, value) in [("start", self.stream.position() as u32), ("len", len)] {
                    self.outline.extend([INT, 0, name.len() as u8]);
                    self.outline.extend(name.bytes().chain(value.to_be_bytes()));
                }
                self.outline.push(END);
                self.stream.skip(len.into())?;
            }
            LIST => {
                let len = self.skip_list(depth)?;
                self.outline[start] = INT;
                self.outline.extend(len.to_be_bytes());
            }
            _ => {
                self.outline.truncate(start);
                self.skip(tag, depth)?;
            }
        }
        if self.outline.len() > MOST_OUTLINE_BYTES {
            let limit = MOST_OUTLINE_BYTES >> 20;
            return Err(format!("the file is too large: its palettes and notes pass {limit} MB"));
        }
        Ok(true)
    }

    fn skip(&mut self, tag: u8, depth: usize) -> Result<(), String> {
        if depth > MOST_DEPTH {
            return Err(format!("the file's tags are nested too deeply: over {MOST_DEPTH} levels"));
        }
        let bytes = match tag {
            _ if let Some(width) = width_of(tag) => width,
            STRING => u16::from_be_bytes(self.stream.array()?).into(),
            BYTE_ARRAY => self.len()?.into(),
            INT_ARRAY => u64::from(self.len()?) * 4,
            LONG_ARRAY => u64::from(self.len()?) * 8,
            LIST => return self.skip_list(depth).map(drop),
            COMPOUND => loop {
                let [tag] = self.stream.array()?;
                if tag == END {
                    return Ok(());
                }
                self.count_tags(1)?;
                self.skip(STRING, depth)?;
                self.skip(tag, depth + 1)?;
            },
            _ => return Err(format!("the file is damaged: {tag} is not a type of NBT value")),
        };
        self.stream.skip(bytes)
    }

    /// Gives the list's length.
    fn skip_list(&mut self, depth: usize) -> Result<u32, String> {
        let [tag] = self.stream.array()?;
        // NBT lets an empty list have any length below 1.
        let len = i32::from_be_bytes(self.stream.array()?).max(0) as u32;
        if let Some(width) = width_of(tag) {
            self.stream.skip(u64::from(len) * width)?;
        } else {
            self.count_tags(len)?;
            (0..len).try_for_each(|_| self.skip(tag, depth + 1))?;
        }
        Ok(len)
    }

    fn len(&mut self) -> Result<u32, String> {
        let len = i32::from_be_bytes(self.stream.array()?);
        len.try_into().map_err(|_| format!("the file is damaged: an array has the length {len}"))
    }

    fn count_tags(&mut self, more: u32) -> Result<(), String> {
        self.tags += u64::from(more);
        if self.tags > MOST_TAGS {
            return Err(format!("the file is too large: it has over {MOST_TAGS} tags"));
        }
        Ok(())
    }

    fn copy_string(&mut self) -> Result<(), String> {
        let len = self.stream.array()?;
        self.outline.extend(len);
        self.copy(u16::from_be_bytes(len).into())
    }

    fn copy(&mut self, len: u64) -> Result<(), String> {
        self.stream.pieces(len, |piece| {
            self.outline.extend(piece);
            Ok(())
        })
    }
}

/// The bytes of a byte, short, int, long, float or double.
fn width_of(tag: u8) -> Option<u64> {
    [1, 2, 4, 8, 4, 8].get(usize::from(tag).checked_sub(1)?).copied()
}
