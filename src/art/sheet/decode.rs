//! PNG bytes to pixels. The header's claims are checked before anything is allocated for them.

use std::io::Cursor;

use png::{Decoder, DecodingError, Transformations};

use super::{SheetError, TileSheet};
use crate::art::Pixels;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// Deflate cannot pack more tightly than this.
const BEST_RATIO: usize = 1032;

pub fn png(bytes: &[u8]) -> Result<Pixels, SheetError> {
    if bytes.len() > TileSheet::MAX_BYTES {
        return Err(SheetError::HugeFile(bytes.len()));
    }
    let chunks = bytes.strip_prefix(SIGNATURE).ok_or_else(|| what_else(bytes))?;
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);

    let header = decoder.read_header_info()?;
    let (width, height) = (header.width as usize, header.height as usize);
    if width.max(height) > TileSheet::MAX_SIDE || width * height > TileSheet::MAX_PIXELS {
        return Err(SheetError::HugePicture { width, height });
    }
    let claimed = width * height * header.bits_per_pixel() / 8;
    if packed_bytes(chunks).is_none_or(|packed| packed < claimed / BEST_RATIO) {
        return Err(SheetError::CutOff);
    }

    let mut reader = decoder.read_info()?;
    // The decoder panics on a palette that ends within a colour.
    if reader.info().palette.as_ref().is_some_and(|palette| !palette.len().is_multiple_of(3)) {
        return Err(SheetError::Damaged("its palette ends within a colour".to_owned()));
    }
    let size = reader.output_buffer_size().ok_or(SheetError::HugePicture { width, height })?;
    let mut samples = vec![0; size];
    let frame = reader.next_frame(&mut samples)?;
    if (frame.width as usize, frame.height as usize) != (width, height) {
        return Err(SheetError::Damaged("its first frame does not fill it".to_owned()));
    }
    let rgba = samples.chunks_exact(frame.color_type.samples()).map(|pixel| match *pixel {
        [r, g, b, alpha] => [r, g, b, alpha],
        [r, g, b] => [r, g, b, u8::MAX],
        [grey, alpha] => [grey, grey, grey, alpha],
        _ => [pixel[0], pixel[0], pixel[0], u8::MAX],
    });
    Ok(Pixels { width, height, rgba: rgba.collect() })
}

/// How many bytes of picture the chunks hold; `None` if they stop before the last one.
fn packed_bytes(mut chunks: &[u8]) -> Option<usize> {
    const CHECKSUM: usize = 4;
    let mut total = 0;
    loop {
        let (length, rest) = chunks.split_first_chunk()?;
        let (kind, rest) = rest.split_first_chunk()?;
        let length = u32::from_be_bytes(*length) as usize;
        chunks = rest.get(length..)?.get(CHECKSUM..)?;
        match kind {
            b"IDAT" => total += length,
            b"IEND" => return Some(total),
            _ => {}
        }
    }
}

fn what_else(bytes: &[u8]) -> SheetError {
    let marks: [(usize, &[u8], _); 5] = [
        (0, b"\xff\xd8\xff", "JPEG"),
        (0, b"GIF8", "GIF"),
        (8, b"WEBP", "WebP"),
        (4, b"ftyphei", "HEIC"),
        (0, b"8BPS", "Photoshop"),
    ];
    let found = |&(at, mark, _): &(usize, &[u8], _)| bytes.get(at..at + mark.len()) == Some(mark);
    match marks.into_iter().find(found) {
        Some((.., format)) => SheetError::OtherFormat(format),
        None if SIGNATURE.starts_with(bytes) => SheetError::CutOff,
        None => SheetError::NotPng,
    }
}

impl From<DecodingError> for SheetError {
    fn from(error: DecodingError) -> Self {
        match error {
            // Reading from memory fails only at its end.
            DecodingError::IoError(_) => Self::CutOff,
            other => Self::Damaged(other.to_string()),
        }
    }
}
