//! The small values that several sections share: strings, colours and positions.

use std::fmt::{self, Display};

use glam::IVec3;

use crate::map::{Face, is_within_word};

/// `text` in quotes, on one line. What a word is spelt with stays as it was typed.
pub fn string(text: &str) -> impl Display {
    let stands_bare = |c: char| match c {
        '"' | '\'' | '\\' => false,
        ' '..='~' => true,
        _ => is_within_word(c),
    };
    fmt::from_fn(move |f| {
        f.write_str("\"")?;
        let mut from = 0;
        for (at, c) in text.char_indices().filter(|&(_, c)| !stands_bare(c)) {
            write!(f, "{}{}", &text[from..at], c.escape_debug())?;
            from = at + c.len_utf8();
        }
        write!(f, "{}\"", &text[from..])
    })
}

/// `["a", "b"]`.
pub fn strings<'a>(texts: impl Iterator<Item = &'a str>) -> String {
    format!("[{}]", texts.map(|text| string(text).to_string()).collect::<Vec<_>>().join(", "))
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

/// A face, as a field of a block's tiles and in the suffix of a form.
pub fn face_field(face: Face) -> &'static str {
    match face {
        Face::East => "east",
        Face::West => "west",
        Face::Up => "up",
        Face::Down => "down",
        Face::South => "south",
        Face::North => "north",
    }
}
