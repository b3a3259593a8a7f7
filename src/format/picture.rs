//! Writes pictures as PNG.

use std::io::Write;

use super::ExportError;
use crate::art::Pixels;

pub fn encode(picture: &Pixels) -> Result<Vec<u8>, ExportError> {
    encode_rows(picture.width, picture.height, [&picture.rgba])
}

/// A PNG of `strips`, which are whole rows from the top down, so that a tall picture is never in
/// memory all at once.
pub fn encode_rows(
    width: usize,
    height: usize,
    strips: impl IntoIterator<Item = impl AsRef<[[u8; 4]]>>,
) -> Result<Vec<u8>, ExportError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    let written = encoder.write_header().and_then(|mut writer| {
        let mut stream = writer.stream_writer()?;
        for strip in strips {
            stream.write_all(strip.as_ref().as_flattened())?;
        }
        stream.finish()?;
        writer.finish()
    });
    written.map_err(|error| ExportError(format!("cannot encode a PNG: {error}")))?;
    Ok(bytes)
}
