//! Seeded changes to every part of a map but its cells. The store's tests use them too.

use std::sync::Arc;

use fastrand::Rng;
use voxpad::unstable::art;
use voxpad::unstable::map::{
    Edit, Landform, Look, MarkerKind, Markers, Prop, Property, Role, Sea, Terrain, Tile, Voxels,
    Wave, WaveSource, Yaw,
};
use voxpad::{BlockType, Facing, IVec3, Map, Marker, MarkerId, Region, Value, Vec2};

const TEXTS: [&str; 7] = ["gold", "", "a \"b\"", "c:\\d", "two\r\nlines", "// no", "\0é\u{2028}"];

/// One change, which now and then changes nothing.
pub fn change_any_part(rng: &mut Rng, map: &mut Map) {
    map.apply(&edit_of_any_part(rng, map)).unwrap();
}

pub fn edit_of_any_part(rng: &mut Rng, map: &Map) -> Edit {
    match rng.u8(..12) {
        0 => Edit::default().with_terrain(rng.bool().then(|| terrain(rng, map.bounds()))),
        1 => Edit::default().with_sea(rng.bool().then(|| sea(rng))),
        2 => Edit::of_map(map.resized(nearby(rng, map.bounds())).unwrap()),
        3 => Edit::of_map(with_a_type_changed(rng, map)),
        4 => with_a_tiled_type(rng, map),
        _ => Edit::default().with_markers(changed_markers(rng, map.marker_set())),
    }
}

pub fn changed_markers(rng: &mut Rng, old: &Markers) -> Markers {
    let mut markers = old.clone();
    let some_id = rng.choice(old.iter().map(Marker::id));
    match rng.u8(..10) {
        0 | 1 => markers.put_kind(kind(rng)).unwrap(),
        2 if old.kind("chest").is_some() => {
            markers.remove_kind("chest", rng.bool().then_some("goal")).unwrap();
        }
        3 => drop(some_id.map(|id| markers.remove(id))),
        other => {
            let id = some_id.filter(|_| other == 4).unwrap_or_else(|| id(rng));
            let kind = rng.choice(old.kinds()).unwrap();
            markers.put(marker(rng, id, kind)).unwrap();
        }
    }
    markers
}

fn id(rng: &mut Rng) -> MarkerId {
    MarkerId::from_bits(rng.u64(..) >> rng.u8(..64))
}

fn text(rng: &mut Rng) -> String {
    rng.choice(TEXTS).unwrap().to_owned()
}

fn number(rng: &mut Rng) -> f64 {
    let (any, narrow) = (f64::from_bits(rng.u64(..)), f64::from(rng.f32()));
    let numbers = [any, narrow, -0.0, 0.1, -3.0, 1e21, 1e-7, f64::MAX, f64::MIN_POSITIVE];
    rng.choice(numbers).filter(|number| number.is_finite()).unwrap_or(0.0)
}

fn kind(rng: &mut Rng) -> MarkerKind {
    let name = rng.choice(["chest", "door", "mod:扉", "pickup", "kill_zone"]).unwrap();
    let mut properties = vec![
        Property::new("locked", Value::Flag(rng.bool())),
        Property::new("value", Value::Number(number(rng))),
        Property::new("é", Value::Text(text(rng))),
        Property { default: Value::Choice(text(rng)), ..Property::choice("loot", &TEXTS) },
        Property::new("opens", Value::Link(None)),
        Property::new("all", Value::Links(Vec::new())),
        Property::new("path", Value::Path(Vec::new())),
    ];
    rng.shuffle(&mut properties);
    properties.truncate(rng.usize(..=5));
    let plain = MarkerKind::new(name, &text(rng), [rng.u8(..), rng.u8(..), rng.u8(..)]);
    let kind = MarkerKind { is_zone: rng.bool(), properties, ..plain };
    let prop = (kind.can_have_prop() && rng.bool()).then(|| prop(rng, !kind.is_builtin()));
    let role = rng.choice(Role::ALL).filter(|_| !kind.is_builtin() && rng.u8(..4) == 0);
    MarkerKind { prop, role, ..kind }
}

fn prop(rng: &mut Rng, may_be_solid: bool) -> Prop {
    let size = IVec3::from([(); 3].map(|()| rng.i32(1..6)));
    let colors: Vec<_> = (0..7).map(|_| rng.u32(..).to_le_bytes()).collect();
    let voxel = |at: IVec3| match at.dot(IVec3::new(1, 3, 5)) as usize % 9 {
        0 => [9, 8, 7, 255],
        index => colors.get(index).copied().unwrap_or_default(),
    };
    let own = Arc::new(Voxels::new(size, voxel).unwrap());
    let builtin = rng.choice(art::builtin_props()).unwrap().1.model.clone();
    Prop {
        scale: 0.05 + 3.9 * rng.f32(),
        offset: [(); 3].map(|()| 16.0 * rng.f32() - 8.0).into(),
        yaw: yaw(rng),
        is_solid: may_be_solid && rng.bool(),
        model: if rng.bool() { own } else { builtin },
    }
}

fn yaw(rng: &mut Rng) -> Yaw {
    let facings = [Facing::East, Facing::West, Facing::South, Facing::North];
    let any = Yaw::from_degrees(rng.f64() * 360.0).unwrap();
    if rng.u8(..4) == 0 { any } else { rng.choice(facings).unwrap().into() }
}

fn marker(rng: &mut Rng, own_id: MarkerId, kind: &MarkerKind) -> Marker {
    let at = IVec3::from([(); 3].map(|()| rng.i32(-100..100)));
    let size = IVec3::from([(); 3].map(|()| if kind.is_zone { rng.i32(1..9) } else { 1 }));
    let mut marker = Marker::new(own_id, &kind.name, at)
        .with_region(Region::new(at, size))
        .with_name(text(rng))
        .with_yaw(yaw(rng));
    for property in &kind.properties {
        let value = match property.default {
            Value::Flag(_) => Value::Flag(rng.bool()),
            Value::Number(_) => Value::Number(number(rng)),
            Value::Text(_) => Value::Text(text(rng)),
            Value::Choice(_) => Value::Choice(rng.choice(&property.choices).unwrap().clone()),
            Value::Links(_) => Value::Links((0..rng.u64(..3)).map(MarkerId::from_bits).collect()),
            Value::Path(_) => {
                Value::Path((0..rng.u8(..3)).map(|_| IVec3::new(rng.i32(-9..9), 0, 4)).collect())
            }
            _ => Value::Link(rng.bool().then(|| id(rng))),
        };
        marker = marker.with_property(&property.name, value);
    }
    marker
}

fn terrain(rng: &mut Rng, bounds: Region) -> Terrain {
    let [height, scale, roughness, trees] = [(); 4].map(|()| rng.u8(..=100));
    let (shore, endless) = (rng.i32(-99..99), rng.bool());
    let plain = Terrain::new(rng.choice(Landform::ALL).unwrap(), rng.u32(..), nearby(rng, bounds));
    Terrain { shore, height, scale, roughness, trees, endless, ..plain }
}

fn sea(rng: &mut Rng) -> Sea {
    let level = rng.f32() * 60.0 - 30.0;
    let waves = (0..rng.usize(..=Sea::MAX_WAVES)).map(|_| Wave {
        amplitude: 0.01 + rng.f32() * 0.1,
        wavelength: 10.0 + rng.f32() * 30.0,
        source: match rng.bool() {
            true => WaveSource::Heading(rng.f32() * 360.0),
            false => WaveSource::Point(Vec2::new(rng.f32(), -rng.f32()) * 90.0),
        },
    });
    Sea::new(level, waves.collect()).unwrap()
}

fn nearby(rng: &mut Rng, bounds: Region) -> Region {
    let mut step = || IVec3::from([(); 3].map(|()| rng.i32(-1..=1)));
    Region::new(bounds.min() + step(), (bounds.size() + step()).max(IVec3::ONE))
}

fn with_a_type_changed(rng: &mut Rng, map: &Map) -> Map {
    let mut list: Vec<_> = map.block_types().cloned().collect();
    let block = rng.choice(&mut list).unwrap();
    *block = block.clone().with_solid(rng.bool()).with_invisible(rng.bool()).with_slim(rng.bool());
    if rng.bool() {
        *block = block.clone().with_tags(["liquid"]);
    }
    map.retyped(map.types().with_list(list).unwrap(), Some).unwrap()
}

/// Adds a tile or repaints one, and perhaps adds a block type that has it.
fn with_a_tiled_type(rng: &mut Rng, map: &Map) -> Edit {
    let mut types = (**map.types()).clone();
    let name = format!("{}:{},0", text(rng), rng.u8(..2));
    let pixels = (0..rng.usize(1..20).pow(2)).map(|_| rng.u32(..).to_le_bytes()).collect();
    types.put_tile(&name, Tile::new(pixels).unwrap()).unwrap();
    if rng.bool() {
        let look = Look::Tiles([(); 6].map(|()| name.clone()));
        types.add(BlockType::new(format!("tiled{}", types.len()), look)).unwrap();
    }
    Edit::of_map(map.retyped(types, Some).unwrap())
}
