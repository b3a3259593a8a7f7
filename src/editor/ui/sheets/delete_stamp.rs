//! Asks before a stamp or a prefab is deleted.

use super::parts::{Page, rows};
use crate::editor::state::{Intent, StampCard};
use crate::text::text;
use crate::tools::ToolCommand;

pub fn page(card: &StampCard, levels: usize) -> Page<'_> {
    Page::new(text!("delete-stamp-title", name = &card.name), move |kit| {
        if card.picture.is_none() {
            rows::warning(kit, &text!("delete-stamp-unreadable"));
        }
        let (effect, verb, intent) = match card.prefab {
            Some(_) => (
                text!("delete-prefab-effect", levels = levels),
                text!("delete-prefab"),
                ToolCommand::DeletePrefab(card.name.clone()).into(),
            ),
            None => (
                text!("delete-stamp-effect"),
                text!("delete-stamp"),
                Intent::DeleteStamp(card.name.clone()),
            ),
        };
        rows::note(kit, &effect);
        rows::destroying(kit, verb, intent);
    })
}
