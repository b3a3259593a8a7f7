//! The Fluent files, parsed once.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// The English files. Ids are unique across them.
pub const FILES: &[&str] = &[
    include_str!("en/check.ftl"),
    include_str!("en/common.ftl"),
    include_str!("en/core.ftl"),
    include_str!("en/editor.ftl"),
    include_str!("en/exchange.ftl"),
    include_str!("en/merge.ftl"),
    include_str!("en/messages.ftl"),
    include_str!("en/platform.ftl"),
    include_str!("en/projects.ftl"),
    include_str!("en/sheets.ftl"),
    include_str!("en/store.ftl"),
    include_str!("en/tools.ftl"),
];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent("en".parse().into_iter().collect());
    // egui would draw the marks that isolate an argument as boxes.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(group_thousands));
    bundle.add_function("DIGITS", digits).expect("a new bundle has no functions");
    for file in FILES {
        // A test holds the files to the syntax. One bad entry must not cost the others.
        let resource = FluentResource::try_new((*file).to_owned()).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(resource);
    }
    bundle
});

/// The message in words; or its id, if no file has it.
pub(super) fn format(id: &str, arguments: &FluentArgs) -> String {
    match BUNDLE.get_message(id).and_then(|message| message.value()) {
        Some(pattern) => BUNDLE.format_pattern(pattern, Some(arguments), &mut Vec::new()).into(),
        None => id.to_owned(),
    }
}

/// A number with no separators, for what scripts read from the command line.
fn digits<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::Number(number)] => number.value.to_string().into(),
        _ => FluentValue::Error,
    }
}

fn group_thousands<M>(value: &FluentValue, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let digits = number.value.abs().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    Some(format!("{}{}", if number.value < 0.0 { "−" } else { "" }, groups.join(",")))
}
