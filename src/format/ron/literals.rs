//! The small values that several sections share: strings, colours and positions.

use std::fmt::{self, Display};

use glam::IVec3;

/// `text` in quotes, on one line.
pub fn string(text: &str) -> Result<String, fmt::Error> {
    ron::to_string(text).map_err(|_| fmt::Error)
}

/// `["a", "b"]`.
pub fn strings<'a>(texts: impl Iterator<Item = &'a str>) -> Result<String, fmt::Error> {
    Ok(format!("[{}]", texts.map(string).collect::<Result<Vec<_>, _>>()?.join(", ")))
}

/// `(x, y, z)`.
pub fn triple(IVec3 { x, y, z }: IVec3) -> impl Display {
    fmt::from_fn(move |f| write!(f, "({x}, {y}, {z})"))
}

/// `"#rrggbb"`, or `"#rrggbbaa"` unless it is opaque.
pub fn color(rgba: [u8; 4]) -> String {
    match u32::from_be_bytes(rgba) {
        bits if rgba[3] == 0xff => format!("\"#{:06x}\"", bits >> 8),
        bits => format!("\"#{bits:08x}\""),
    }
}

pub fn parse_color(text: &str) -> Option<[u8; 4]> {
    let digits = text.strip_prefix('#').filter(|hex| hex.bytes().all(|c| c.is_ascii_hexdigit()))?;
    let value = u32::from_str_radix(digits, 16).ok()?;
    match digits.len() {
        6 => Some((value << 8 | 0xff).to_be_bytes()),
        8 => Some(value.to_be_bytes()),
        _ => None,
    }
}
