//! Moves the sides of the map.

use egui_phosphor::regular as icons;

use super::fields;
use super::rows::{self, Row};
use crate::edit::Selection;
use crate::editor::state::MapSheet;
use crate::editor::ui::kit::Kit;
use crate::editor::ui::overlay::side_name;
use crate::editor::ui::words;
use crate::map::{Face, Map, Region};

const STEPS: [i32; 3] = [1, 8, 32];

pub fn show(kit: &mut Kit, map: &Map, bounds: Region, step: i32) {
    let old = map.bounds();
    for pair in [[Face::West, Face::East], [Face::North, Face::South], [Face::Down, Face::Up]] {
        for (rect, face) in fields::parts::<2>(kit).into_iter().zip(pair) {
            let side = |region: Region| {
                face.normal().dot(if face.is_positive() { region.end() } else { region.min() })
            };
            let grown = side(bounds) - side(old);
            let shown =
                if grown > 0 { format!("+{grown}") } else { grown.to_string().replace('-', "−") };
            if let Some(way) = kit.stepper(rect, side_name(face), shown) {
                let length = bounds.size()[face.axis()];
                let by =
                    face.normal().abs() * ((length + way * step).clamp(1, Map::MAX_SIDE) - length);
                let min = if face.is_positive() { bounds.min() } else { bounds.min() - by };
                kit.actions
                    .push(MapSheet::Resize(Region::new(min, bounds.size() + by), step).into());
            }
        }
    }
    let chosen =
        fields::chips(kit, &STEPS.map(|step| format!("By {step}")), |index| STEPS[index] == step);
    kit.actions.extend(chosen.map(|index| MapSheet::Resize(bounds, STEPS[index]).into()));
    let filled = if map.terrain().is_some() { " New land is filled in." } else { "" };
    rows::note(
        kit,
        &format!("{}. Nothing moves in the game.{filled}", words::size(bounds.size().into())),
    );
    if map.block_count() > 0 && Row::new(icons::CROP, "Fit to what is built").pressed(kit) {
        let used = Selection::everything(map).region();
        kit.actions.push(MapSheet::Resize(used, step).into());
    }
}
