//! From bytes to text, as any editor may have saved it; or the name of what the bytes are instead.

use std::borrow::Cow;

use super::error::Fault;

/// How other files begin that get taken for maps.
const SIGNATURES: &[(&[u8], &str)] = &[
    (b"VOX ", "a MagicaVoxel file"),
    (b"glTF", "a glTF model"),
    (b"\x1f\x8b", "a gzip archive or a Minecraft schematic"),
    (b"\n\0\x09Schematic", "a Minecraft schematic"),
    (b"\n\0\0\n\0\x09Schematic", "a Minecraft schematic"),
    (b"PK\x03\x04", "a zip archive"),
    (b"\x89PNG", "a PNG image"),
    (b"\xff\xd8\xff", "a JPEG image"),
    (b"%PDF-", "a PDF document"),
    (b"{\\rtf", "a rich text document"),
    (b"version https://git-lfs", "a Git LFS pointer (`git lfs pull` fetches its file)"),
];

/// What a file is, if its first bytes say.
pub(super) fn other_kind(bytes: &[u8]) -> Option<&'static str> {
    SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)).map(|&(_, kind)| kind)
}

/// The text in UTF-8 or UTF-16 `bytes`, with no byte-order mark, and with `\n` in each line break.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    if let Some(kind) = other_kind(bytes) {
        return Err(Fault::throughout(format!("this is {kind}, not a voxpad map")));
    }
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            return Err(Fault::throughout("the file is in UTF-32; save it as UTF-8"));
        }
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?.into(),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?.into(),
        // With no mark, the zero halves of the first characters give it away.
        [1..0x80, 0, 1..0x80, 0, ..] => utf16(bytes, u16::from_le_bytes)?.into(),
        [0, 1..0x80, 0, 1..0x80, ..] => utf16(bytes, u16::from_be_bytes)?.into(),
        _ => Cow::Borrowed(utf8(bytes)?),
    };
    let lone_return = |(at, _): (usize, _)| !text[at..].starts_with("\r\n");
    if text.match_indices('\r').any(lone_return) {
        // Else a `//` comment would swallow the lines after it. `\r\r\n` is one break.
        let lines = text.split('\n').map(|line| line.trim_end_matches('\r').replace('\r', "\n"));
        return Ok(lines.fold(String::new(), |text, line| text + &line + "\n").into());
    }
    Ok(text)
}

fn utf8(mut bytes: &[u8]) -> Result<&str, Fault> {
    while let Some(rest) = bytes.strip_prefix("\u{feff}".as_bytes()) {
        bytes = rest;
    }
    str::from_utf8(bytes).map_err(|error| {
        let (valid, rest) = bytes.split_at(error.valid_up_to());
        let cause = if bytes.contains(&0) {
            "the file holds binary data: it is damaged, or is not a voxpad map".to_owned()
        } else if error.error_len().is_none() {
            "the file is cut off in the middle of a character".to_owned()
        } else {
            format!("byte {:#04X} is not UTF-8 (perhaps Latin-1); save the file as UTF-8", rest[0])
        };
        let valid = String::from_utf8_lossy(valid);
        Fault::at(&valid, valid.len(), cause)
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Fault> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    let damaged = |text: &str| Fault::at(text, text.len(), "the UTF-16 text is damaged or cut off");
    for c in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(c.map_err(|_| damaged(&text))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(damaged(&text)) }
}
