//! Kinds of marker that many games have, so that they need no typing.

use super::builtin_prop;
use crate::map::{Dial, MarkerKind, Property, Role, Value};

const RED: [u8; 3] = [0xff, 0x5c, 0x5c];
const ORANGE: [u8; 3] = [0xff, 0x9a, 0x4d];
const GOLD: [u8; 3] = [0xff, 0xc5, 0x3d];
const GREEN: [u8; 3] = [0x3e, 0xcf, 0x8e];
const WOOD: [u8; 3] = [0xd9, 0xa8, 0x7c];

/// Those with a role come first.
pub fn ready_kinds() -> Vec<MarkerKind> {
    let link = |name| Property::new(name, Value::Link(None));
    let zone = |kind| MarkerKind { is_zone: true, ..kind };
    let mut plate = MarkerKind::new("plate", "timer", ORANGE).with_role(Role::Switch);
    for seconds in plate.properties.iter_mut().filter(|it| it.name == Dial::SECONDS.name) {
        seconds.default = Value::Number(4.0);
    }
    let kinds = [
        MarkerKind::new("key", "key", GOLD).with_role(Role::Key),
        MarkerKind::new("lever", "lever", ORANGE).with_role(Role::Switch),
        plate,
        zone(MarkerKind::new("gate", "gate", WOOD)).with_role(Role::Gate),
        MarkerKind::new("door", "door", WOOD).with_role(Role::Gate),
        zone(MarkerKind::new("mover", "arrows", [0x4d, 0xa8, 0xff])).with_role(Role::Mover),
        MarkerKind::new("guard", "person", RED).with_role(Role::Enemy),
        MarkerKind::new("spring", "spring", GREEN).with_role(Role::Spring),
        MarkerKind::new("exit", "portal", [0x4d, 0xa8, 0xff]).with_role(Role::Exit),
        MarkerKind::new("chest", "chest", GOLD)
            .with(Property::choice("loot", &["gold", "key", "potion", "weapon"])),
        MarkerKind::new("sign", "sign", [0xe8, 0xec, 0xf4])
            .with(Property::new("text", Value::Text(String::new()))),
        MarkerKind::new("barrel", "pin", WOOD),
        MarkerKind::new("portal", "portal", [0xc0, 0x84, 0xfc]).with(link("leads_to")),
        zone(MarkerKind::new("trigger", "bolt", GREEN)).with(link("target")),
    ];
    kinds.map(|kind| MarkerKind { prop: builtin_prop(&kind.name).cloned(), ..kind }).into()
}
