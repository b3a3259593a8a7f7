//! Turns the parser's complaint into a cause that a person can act on, at the line to mend.

use ron::Error;

use super::scan::{self, PathStep, Token, TokenKind};
use crate::format::error::{ContentError, did_you_mean, quoted};

/// Why parsing stopped with `error` at byte `offset` of `text`.
pub fn explain(text: &str, offset: usize, error: &Error) -> ContentError {
    if let Some(fault) = foreign_content(text, error) {
        return fault;
    }
    let place = TokensAround::around(text, offset);
    let (offset, mut cause) = place.unclosed(text, error).unwrap_or_else(|| place.describe(error));
    let version = scan::value(text, &[PathStep::Field("version")]);
    let is_stray = matches!(error, Error::NoSuchStructField { .. }) && !cause.ends_with('?');
    if version.is_none() && is_stray {
        cause += ". With no `version` either, this may not be a voxpad map";
    }
    ContentError::at(text, offset, cause)
}

/// What is not RON at all, and so explains any error.
fn foreign_content(text: &str, error: &Error) -> Option<ContentError> {
    if let Some(offset) = conflict_marker(text) {
        let cause = "this is a git conflict marker; run `voxpad git-setup`, then `git checkout --merge` \
                     on this file, since keeping both sides can bring back what one deleted";
        return Some(ContentError::at(text, offset, cause));
    }
    if let Some(offset) = text.find('\0') {
        let cause = "the file holds binary data: it is damaged, or is not a voxpad map; if it is \
                     text, save it as UTF-8";
        return Some(ContentError::at(text, offset, cause));
    }
    let cause = match scan::tokens(text).next().map(|token| token.text) {
        None if *error == Error::UnclosedBlockComment => return None,
        None if scan::has_comments(text) => "the file is empty but for comments",
        None => "the file is empty",
        Some("{" | "[") => "this looks like JSON; a voxpad map is RON, and begins with `(`",
        Some("<") => "this looks like a web page or XML, not a voxpad map",
        Some(_) => return None,
    };
    Some(ContentError::throughout(cause))
}

fn conflict_marker(text: &str) -> Option<usize> {
    const MARKERS: [&str; 4] = ["<<<<<<<", "|||||||", "=======", ">>>>>>>"];
    let is_marker = |token: &Token| {
        let (before, rest) = text.split_at(token.start);
        (before.is_empty() || before.ends_with('\n'))
            && MARKERS.iter().any(|marker| rest.starts_with(marker))
    };
    scan::tokens(text).find(is_marker).map(|token| token.start)
}

/// The tokens around where the parser stopped.
struct TokensAround<'a> {
    /// The last that it read whole.
    before: Option<Token<'a>>,
    /// The one that it was at.
    at: Option<Token<'a>>,
    /// Whether it had read part of that one.
    is_within: bool,
    /// Whether any follow that one.
    has_more: bool,
    /// The innermost bracket that was open.
    open: Option<Token<'a>>,
}

impl<'a> TokensAround<'a> {
    fn around(text: &'a str, offset: usize) -> Self {
        let mut tokens = scan::tokens(text).peekable();
        let (mut before, mut open) = (None, Vec::new());
        while let Some(token) = tokens.next_if(|token| token.end() <= offset) {
            match token.kind {
                TokenKind::Open => open.push(token),
                TokenKind::Close => drop(open.pop()),
                _ => {}
            }
            before = Some(token);
        }
        let at = tokens.next();
        let is_within = at.is_some_and(|token| token.start < offset);
        Self { before, at, is_within, has_more: tokens.next().is_some(), open: open.pop() }
    }

    /// A quote, comment or bracket left open, which the parser notices only further on.
    fn unclosed(&self, text: &str, error: &Error) -> Option<(usize, String)> {
        // A string that lacks its last quote takes in the bracket after it and runs on.
        let runs_on = |token: &Token| {
            let first_line = token.text.split_once('\n').map_or("", |(line, _)| line);
            token.kind == TokenKind::String && first_line.contains([')', ','])
        };
        if let Some(string) = [self.before, self.at].into_iter().flatten().find(runs_on) {
            return Some((string.start, "a `\"` is missing on this line".to_owned()));
        }
        if *error == Error::UnclosedBlockComment {
            let after = self.before.map_or(0, |token| token.end());
            let start = after + text[after..].find("/*").unwrap_or(0);
            return Some((start, "this comment has no `*/`, or the file is cut off".to_owned()));
        }
        let is_at_end =
            !self.has_more && self.at.is_none_or(|token| token.kind != TokenKind::Close);
        let open = self.open.filter(|_| is_at_end)?;
        let cause = format!("the file is cut off: it ends with `{}` still open", open.text);
        Some((text.trim_end().len(), cause))
    }

    fn describe(&self, error: &Error) -> (usize, String) {
        let start = |token: Option<Token>| token.or(self.before).map_or(0, |token| token.start);
        let last = quoted(self.before.map_or("", |token| token.text));
        let found = self.at.map_or("the end of the file".to_owned(), |token| quoted(token.text));
        if let Some(expected) = expectation(error) {
            return (start(self.at), format!("expected {expected}, found {found}"));
        }
        match error {
            Error::NoSuchStructField { expected, found, .. } => {
                (start(self.before), unknown("field", found, expected))
            }
            Error::NoSuchEnumVariant { expected, found, .. } => {
                (start(self.before), unknown("value", found, expected))
            }
            Error::DuplicateStructField { field, .. } => {
                (start(self.before), format!("the field `{field}` is given twice"))
            }
            Error::MissingStructField { field, .. } => {
                (start(self.open), format!("the field `{field}` is missing"))
            }
            // Such as `3.5`, where the parser has read the `3`.
            Error::ExpectedComma if self.is_within && self.at.as_ref().is_some_and(is_number) => {
                (start(self.at), format!("expected a whole number, found {found}"))
            }
            Error::ExpectedComma => {
                let end = self.before.map_or(0, |token| token.end());
                (end, format!("expected `,` or a closing bracket after {last}, found {found}"))
            }
            Error::ExpectedDifferentLength { expected, found } if expected.contains("Point") => {
                (start(self.open), format!("expected two numbers, `Point(x, z)`, found {found}"))
            }
            Error::ExpectedDifferentLength { found, .. } => {
                (start(self.open), format!("expected three numbers, `(x, y, z)`, found {found}"))
            }
            Error::ExpectedDifferentStructName { found, .. } if self.open.is_none() => {
                let found = quoted(found);
                (start(self.before), format!("a voxpad map begins with `(`, not {found}"))
            }
            Error::ExpectedDifferentStructName { found, .. } => {
                (start(self.before), format!("expected `(`, found {}", quoted(found)))
            }
            Error::IntegerOutOfBounds => {
                // The parser stops within the number, or just after it.
                let number = self.before.filter(is_number).or(self.at);
                let shown = quoted(number.map_or("", |token| token.text));
                (start(number), format!("the number {shown} is out of range"))
            }
            Error::InvalidValueForType { expected, .. } => {
                (start(self.before), format!("expected {expected}, found {last}"))
            }
            Error::Message(cause) => (start(self.before), cause.clone()),
            _ => (start(self.at), format!("this is not valid RON: {}", quoted(&error.to_string()))),
        }
    }
}

fn is_number(token: &Token) -> bool {
    token.text.trim_start_matches(['+', '-']).starts_with(|c: char| c.is_ascii_digit())
}

/// What the parser wanted at the token where it stopped.
fn expectation(error: &Error) -> Option<&'static str> {
    Some(match error {
        Error::ExpectedArray => "`[`",
        Error::ExpectedArrayEnd => "`,` or `]`",
        Error::ExpectedMap => "`{`",
        Error::ExpectedMapEnd => "`,` or `}`",
        Error::ExpectedMapColon => "`:`",
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) => "`(`",
        Error::ExpectedStructLikeEnd | Error::ExpectedOptionEnd => "`)`",
        Error::ExpectedInteger
        | Error::UnderscoreAtBeginning
        | Error::InvalidIntegerDigit { .. } => "a whole number",
        Error::ExpectedFloat | Error::FloatUnderscore => "a number",
        Error::ExpectedBoolean => "`true` or `false`",
        Error::ExpectedString => "text in straight double quotes",
        Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) => "a name without quotes",
        Error::TrailingCharacters => "nothing after the map's last `)`",
        _ => return None,
    })
}

fn unknown(what: &str, found: &str, expected: &[&str]) -> String {
    let hint = did_you_mean(found, expected.iter().copied())
        .unwrap_or_else(|| format!("; expected one of `{}`", expected.join("`, `")));
    format!("unknown {what} {}{hint}", quoted(found))
}
