//! A row of cells, as a map and a prefab both have them.

use std::borrow::Cow;

use serde::Deserialize;

use crate::format::error::quoted;

#[derive(Deserialize)]
#[serde(rename = "Row", deny_unknown_fields)]
pub struct RowEntry<'a> {
    pub y: i32,
    pub z: i32,
    pub x: i32,
    #[serde(borrow)]
    pub cells: Cow<'a, str>,
}

/// The count and the word of `word` or `count*word`.
#[inline]
pub fn split_run(run: &str) -> Result<(u64, &str), String> {
    let (count, word) = match run.bytes().position(|byte| byte == b'*') {
        Some(star) => (run[..star].parse().unwrap_or(0), &run[star + 1..]),
        None => (1, run),
    };
    if count == 0 || word.is_empty() { Err(bad_count(run)) } else { Ok((count, word)) }
}

pub fn bad_count(run: &str) -> String {
    format!("bad count in {}: write a run like `3*stone`, with a count from 1 up", quoted(run))
}
