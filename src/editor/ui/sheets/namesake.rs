//! Asks what to do with a file that has the name of a map.

use std::sync::Arc;

use egui_phosphor::regular as icons;

use super::parts::{Page, Row, rows};
use crate::editor::state::{Importing, Intent};
use crate::editor::ui::theme;
use crate::text::text;

pub fn page(importing: &Arc<Importing>) -> Page<'_> {
    let namesake = &importing.namesake;
    Page::new(text!("namesake-title", name = namesake.key.name()), move |kit| {
        if namesake.is_equal {
            rows::note(kit, &text!("namesake-equal"));
        } else if namesake.can_merge {
            Row::new(icons::GIT_MERGE, text!("namesake-merge"))
                .detail(text!("namesake-merge-detail"))
                .color(theme::ACCENT)
                .choose(kit, Intent::ImportInto(importing.clone()));
        }
        Row::new(icons::SWAP, text!("namesake-replace"))
            .detail(text!("namesake-replace-detail"))
            .choose(kit, Intent::ImportOver(importing.clone()));
        Row::new(icons::COPY, text!("namesake-keep-both"))
            .detail(text!("namesake-keep-both-detail"))
            .choose(kit, Intent::ImportBeside(importing.clone()));
    })
}
