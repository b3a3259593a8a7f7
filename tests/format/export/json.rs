//! The .json holds the whole map, in a form that Unity can read.

use base64::Engine;
use serde_json::{Value as Json, from_value};
use voxpad::unstable::art;
use voxpad::unstable::format::json;
use voxpad::unstable::map::{
    BlockId, BlockType, BlockTypes, Cell, Face, Landform, Look, MapBuilder, MapProperties,
    MapSettings, MarkerKind, Markers, Model, Prop, Property, Role, Sea, Terrain, Tile, TimeOfDay,
    Tuning, Voxels, Wave, WaveSource, Yaw,
};
use voxpad::{
    Facing, Form, IVec3, Map, Marker, MarkerId, Region, Shape, Transparency, Value, Vec2,
};

use super::glb_file::items;
use super::{cubes, decode_png, export, showcase};

fn parsed(map: &Map) -> Json {
    serde_json::from_slice(&export(map, "json").bytes).unwrap()
}

fn get<T: serde::de::DeserializeOwned>(json: &Json, key: &str) -> T {
    from_value(json[key].clone()).expect(key)
}

fn text(json: &Json, key: &str) -> String {
    get(json, key)
}

fn cell(json: &Json) -> IVec3 {
    ["x", "y", "z"].map(|axis| get(json, axis)).into()
}

fn one_of<T: std::fmt::Debug>(all: impl IntoIterator<Item = T>, word: &Json) -> T {
    all.into_iter().find(|each| *word == format!("{each:?}").to_lowercase()).unwrap()
}

fn color<const N: usize>(json: &Json) -> [u8; N] {
    let hex = text(json, "color");
    assert_eq!((hex.len(), &hex[..1]), (1 + 2 * N, "#"));
    std::array::from_fn(|at| u8::from_str_radix(&hex[1 + 2 * at..][..2], 16).unwrap())
}

fn id(hex: &str) -> Option<MarkerId> {
    u64::from_str_radix(hex, 16).ok().map(MarkerId::from_bits)
}

fn value(property: &Json) -> Value {
    match text(property, "type").as_str() {
        "flag" => Value::Flag(get(property, "flag")),
        "number" => Value::Number(get(property, "number")),
        "text" => Value::Text(text(property, "text")),
        "choice" => Value::Choice(text(property, "text")),
        "links" => Value::Links(
            get::<Vec<String>>(property, "links").iter().filter_map(|it| id(it)).collect(),
        ),
        "path" => Value::Path(items(&property["path"]).iter().map(cell).collect()),
        "link" => Value::Link(id(&text(property, "text"))),
        other => panic!("{other}"),
    }
}

fn picture(tile: &Json) -> art::Pixels {
    decode_png(&base64::engine::general_purpose::STANDARD.decode(text(tile, "png")).unwrap())
}

fn types(file: &Json) -> BlockTypes {
    use Transparency::{Cutout, Opaque, Translucent};
    let mut types = BlockTypes::default();
    for tile in items(&file["tiles"]).iter().filter(|tile| text(tile, "name").contains(':')) {
        types.put_tile(text(tile, "name"), Tile::new(picture(tile).rgba).unwrap()).unwrap();
    }
    for block in items(&file["blocks"]) {
        let tiles: Vec<String> = get(block, "tiles");
        let look = tiles.try_into().map_or(Look::Color(color(block)), Look::Tiles);
        let block = BlockType::new(text(block, "name"), look)
            .with_transparency(one_of([Opaque, Cutout, Translucent], &block["transparency"]))
            .with_light(get(block, "light"))
            .with_tags(get::<Vec<String>>(block, "tags"))
            .with_solid(get(block, "solid"))
            .with_invisible(get(block, "invisible"))
            .with_model(one_of(Model::ALL, &block["model"]))
            .with_slim(get(block, "slim"));
        types.add(block).unwrap();
    }
    types.with_joining(get(file, "joining"))
}

fn prop(prop: &Json) -> Prop {
    let png = base64::engine::general_purpose::STANDARD.decode(text(prop, "png")).unwrap();
    let (size, pixels) = (cell(&prop["size"]), decode_png(&png).rgba);
    let voxel = |at: IVec3| pixels[((at.y * size.z + at.z) * size.x + at.x) as usize];
    Prop {
        model: Voxels::new(size, voxel).unwrap().into(),
        scale: get(prop, "scale"),
        offset: ["x", "y", "z"].map(|axis| get(&prop["offset"], axis)).into(),
        yaw: Yaw::from_degrees(get(prop, "yaw")).unwrap(),
        is_solid: get(prop, "solid"),
    }
}

fn markers(file: &Json) -> Markers {
    let mut markers = Markers::default();
    for kind in items(&file["marker_kinds"]) {
        let properties = items(&kind["properties"]).iter().map(|each| Property {
            choices: get(each, "choices"),
            ..Property::new(text(each, "name"), value(each))
        });
        let plain = MarkerKind::new(text(kind, "name"), &text(kind, "icon"), color(kind));
        let kind = MarkerKind {
            is_zone: get(kind, "zone"),
            role: Role::ALL.into_iter().find(|role| role.name() == text(kind, "role")),
            properties: properties.collect(),
            prop: get::<bool>(kind, "has_prop").then(|| prop(&kind["prop"])),
            ..plain
        };
        markers.put_kind(kind).unwrap();
    }
    for each in items(&file["markers"]) {
        let values = items(&each["properties"]).iter().map(|own| (text(own, "name"), value(own)));
        let marker = Marker::new(id(&text(each, "id")).unwrap(), text(each, "kind"), IVec3::ZERO)
            .with_name(text(each, "name"))
            .with_region(Region::new(cell(&each["cell"]), cell(&each["size"])))
            .with_yaw(Yaw::from_degrees(get(each, "yaw")).unwrap());
        let marker = values.fold(marker, |marker, (name, value)| marker.with_property(name, value));
        assert_eq!(one_of(Facing::ALL, &each["facing"]), marker.facing());
        assert_eq!(cell(&each["forward"]), marker.facing().direction());
        let position: [f32; 3] = ["x", "y", "z"].map(|axis| get(&each["position"], axis));
        assert_eq!(position, marker.position().to_array());
        markers.put(marker).unwrap();
    }
    markers
}

fn sea(sea: &Json) -> Sea {
    let waves = items(&sea["waves"]).iter().map(|wave| Wave {
        amplitude: get(wave, "amplitude"),
        wavelength: get(wave, "wavelength"),
        source: match wave["source"] == "point" {
            true => WaveSource::Point(Vec2::new(get(wave, "x"), get(wave, "z"))),
            false => WaveSource::Heading(get(wave, "heading")),
        },
    });
    Sea::new(get(sea, "level"), waves.collect()).unwrap()
}

fn terrain(land: &Json) -> Terrain {
    Terrain {
        version: get(land, "generator"),
        seed: get(land, "seed"),
        landform: one_of(Landform::ALL, &land["landform"]),
        frame: Region::new(cell(&land["origin"]), cell(&land["size"])),
        shore: get(land, "shore"),
        height: get(land, "height"),
        scale: get(land, "scale"),
        roughness: get(land, "roughness"),
        trees: get(land, "trees"),
        endless: get(land, "endless"),
    }
}

/// Follows `docs/exchange.md`.
fn rebuilt(file: &Json) -> Map {
    assert_eq!((text(file, "format").as_str(), get(file, "version")), ("voxpad", 1));
    let bounds = Region::new(cell(&file["origin"]), cell(&file["size"]));
    let mut builder = MapBuilder::new(bounds, types(file)).unwrap();
    let mut properties = MapProperties::default();
    for each in items(&file["properties"]) {
        properties.put(&text(each, "name"), value(each)).unwrap();
    }
    builder.set_settings(MapSettings {
        character: Tuning::new(get(&file["character"], "speed"), get(&file["character"], "jump")),
        properties,
        time: TimeOfDay::from_hours(get(file, "time_of_day")),
        terrain: get::<bool>(file, "has_terrain").then(|| terrain(&file["terrain"])),
        sea: get::<bool>(file, "has_sea").then(|| sea(&file["sea"]).into()),
        ..MapSettings::default()
    });
    builder.set_markers(markers(file));
    for &[x, y, z, length, block, form] in get::<Vec<i32>>(file, "runs").as_chunks().0 {
        let form = &file["forms"][form as usize];
        let (shape, facing) =
            (one_of(Shape::ALL, &form["shape"]), one_of(Facing::ALL, &form["facing"]));
        let form = match (shape, get(form, "layers")) {
            (Shape::Cube, _) => Form::against(one_of(Face::ALL, &form["against"])),
            (_, 1) => Form::new(shape, facing, get(form, "upside_down")),
            (_, layers) => Form::of_layers(layers),
        };
        let cell = Cell::cube(BlockId::from_index(block as usize).unwrap()).with_form(form);
        builder.fill_row(IVec3::new(x, y, z), length as u32, cell).unwrap();
    }
    builder.finish()
}

#[test]
fn a_map_can_be_rebuilt_from_its_json() {
    let harbour = Map::from_bytes(include_str!("../../../assets/maps/harbour.voxpad.ron")).unwrap();
    let models = Map::from_bytes(include_str!("../../fixtures/format-3.voxpad.ron")).unwrap();
    let props = Map::from_bytes(crate::props::SAMPLE).unwrap();
    for map in [showcase(), harbour, models, props, cubes("stone", [])] {
        assert_eq!(rebuilt(&parsed(&map)), map);
        assert!(export(&map, "json").losses.is_empty());
    }
}

#[test]
fn the_json_has_a_picture_of_every_tile_that_a_block_names() {
    let (map, file) = (showcase(), parsed(&showcase()));
    let names: Vec<_> =
        items(&file["blocks"]).iter().flat_map(|block| items(&block["tiles"])).collect();
    assert!(names.contains(&&"grass_top".into()));
    for name in names {
        let tile = items(&file["tiles"]).iter().find(|tile| tile["name"] == *name).unwrap();
        assert_eq!(tile["side"], picture(tile).width);
        assert_eq!(Some(picture(tile)), art::tile_picture(map.types(), name.as_str().unwrap()));
    }
}

#[test]
fn the_json_has_no_null_no_nested_array_and_no_csharp_keyword() {
    fn check(json: &Json) {
        const KEYWORDS: [&str; 8] =
            ["default", "string", "float", "bool", "base", "fixed", "object", "params"];
        assert!(!json.is_null());
        for item in items(json) {
            assert!(!item.is_array(), "{json}");
            check(item);
        }
        for (key, field) in json.as_object().into_iter().flatten() {
            assert!(key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_'), "{key}");
            assert!(!KEYWORDS.contains(&key.as_str()));
            check(field);
        }
    }
    check(&parsed(&showcase()));
    check(&parsed(&cubes("stone", [])));
}

#[test]
fn a_json_over_the_limit_is_refused_with_the_numbers() {
    let map = cubes("stone", [IVec3::ZERO, IVec3::ONE]);
    let length = export(&map, "json").bytes.len();
    assert!(json::write_within(&map, length).is_ok());
    let error = json::write_within(&map, length - 1).unwrap_err().to_string();
    assert!(error.contains("2 blocks") && error.contains("limit of 1 MB"), "{error}");
}
