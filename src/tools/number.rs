//! Numbers as people type them, with any keyboard and in any country's way.

use crate::map::{Limits, MarkerKind, Property};
use crate::text::text;
use crate::water::DENSITIES;

/// What parts thousands and is never a decimal sign, besides any space.
const APOSTROPHES: [char; 3] = ['\'', '’', '٬'];
/// The zero of each row of ten digits: ASCII, Arabic, Persian, Devanagari, Bengali, Thai, full width.
const ZEROS: [char; 7] = ['0', '٠', '۰', '०', '০', '๐', '０'];

/// Why some text gives no number, for a person to read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NumberError {
    #[error("{}", text!("number-not-one"))]
    NotANumber,
    #[error("{}", text!("number-too-large"))]
    TooLarge,
    #[error("{}", text!("number-out-of-range", property = .property, least = .least.to_string(), most = .most.to_string()))]
    OutOfRange { property: String, least: f32, most: f32 },
    #[error("{}", text!("number-not-whole", property = .0))]
    NotWhole(String),
    #[error("{}", text!("number-too-low", property = .0, least = .1.to_string()))]
    TooLow(String, f64),
    #[error("{}", text!("number-too-high", property = .0, most = .1.to_string()))]
    TooHigh(String, f64),
    #[error("{}", text!("number-not-a-seed", most = u64::from(u32::MAX)))]
    NotASeed,
}

/// The finite number that `typed` means. A lone comma parts thousands if it can, as in `1,000`, and
/// is otherwise the decimal sign, as in `1,5` and `0,125`. A lone point is always the decimal sign.
pub fn parse_number(typed: &str) -> Result<f64, NumberError> {
    let text: String = typed.chars().filter_map(plain).collect();
    let text = text.trim();
    let (sign, unsigned) = text.split_at(usize::from(text.starts_with(['+', '-'])));
    let unsigned = unsigned.trim_start();
    let (digits, exponent) = unsigned.split_at(unsigned.find(['e', 'E']).unwrap_or(unsigned.len()));

    let last_mark = digits.rfind(['.', ',']);
    let only_groups = is_grouped(digits) && digits.matches('.').count() != 1;
    let (whole, fraction) = match last_mark.filter(|_| !only_groups) {
        // One sign cannot both part thousands and end them.
        Some(at) if digits[..at].contains(&digits[at..=at]) => return Err(NumberError::NotANumber),
        Some(at) => (&digits[..at], &digits[at + 1..]),
        None => (digits, ""),
    };
    if !(is_digits(whole) || is_grouped(whole)) || !is_digits(fraction) {
        return Err(NumberError::NotANumber);
    }
    let whole = whole.replace(['.', ',', ' '], "");
    match format!("{sign}{whole}.{fraction}{exponent}").parse::<f64>() {
        // Adding zero drops the sign of a negative zero.
        Ok(number) if number.is_finite() => Ok(number + 0.0),
        Ok(_) => Err(NumberError::TooLarge),
        Err(_) => Err(NumberError::NotANumber),
    }
}

/// The seed of terrain that `typed` means.
pub fn parse_seed(typed: &str) -> Result<u32, NumberError> {
    let number = parse_number(typed).ok().filter(|&number| f64::from(number as u32) == number);
    number.map(|number| number as u32).ok_or(NumberError::NotASeed)
}

/// `number`, if this property of this kind of marker can mean it.
pub fn check_number(kind: &str, property: &Property, number: f64) -> Result<f64, NumberError> {
    let (name, (least, most)) = (property.name.clone(), DENSITIES);
    // Older readers refuse a kind with limits, so the built-in float has its own here.
    if (kind, name.as_str()) == (MarkerKind::FLOAT, "density")
        && !(least..=most).contains(&(number as f32))
    {
        return Err(NumberError::OutOfRange { property: name, least, most });
    }
    match property.limits {
        Limits { is_whole: true, .. } if number.fract() != 0.0 => Err(NumberError::NotWhole(name)),
        Limits { min: Some(least), .. } if number < least => Err(NumberError::TooLow(name, least)),
        Limits { max: Some(most), .. } if number > most => Err(NumberError::TooHigh(name, most)),
        _ => Ok(number),
    }
}

/// The ASCII character that `c` stands for; `None` for a mark of the text's direction.
fn plain(c: char) -> Option<char> {
    let digit = |&zero: &char| char::from_digit(u32::from(c).checked_sub(zero.into())?, 10);
    Some(match c {
        '\u{200e}' | '\u{200f}' | '\u{61c}' => return None,
        '−' | '–' | '—' | '‐' | '‑' | '－' | 'ー' => '-',
        '＋' => '+',
        '．' | '。' | '٫' => '.',
        '，' | '،' => ',',
        _ if c.is_whitespace() || APOSTROPHES.contains(&c) => ' ',
        _ => ZEROS.iter().find_map(digit).unwrap_or(c),
    })
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `text` is a whole number in groups with one kind of sign between: of three digits, or
/// of two before the last, as in India.
fn is_grouped(text: &str) -> bool {
    let Some(sign) = text.chars().find(|c| matches!(c, '.' | ',' | ' ')) else { return false };
    let groups: Vec<_> = text.split(sign).collect();
    let [first, middle @ .., last] = &groups[..] else { return false };
    groups.iter().all(|group| is_digits(group))
        && (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && middle.iter().all(|group| matches!(group.len(), 2 | 3))
        && last.len() == 3
}
