//! The fields that hold a map's settings.

use std::fmt::{self, Write};
use std::ops::RangeInclusive;
use std::sync::Arc;

use glam::{IVec3, Vec2};
use serde::Deserialize;

use super::literals::triple;
use super::properties::{GivenValue, Properties, literal};
use super::scan;
use super::scan::PathStep::{Field, Item};
use crate::format::error::{ContentError, quoted};
use crate::map::{self, Map, MapProperties, MapSettings, Region, TimeOfDay, Tuning, WaveSource};
use crate::terrain::Generator;

pub struct SettingFields {
    pub time_of_day: Option<String>,
    pub terrain: Option<TerrainEntry>,
    pub sea: Option<SeaEntry>,
    pub character: Option<CharacterEntry>,
    pub properties: Option<Properties<GivenValue>>,
}

#[derive(Deserialize)]
#[serde(rename = "Character", deny_unknown_fields)]
pub struct CharacterEntry {
    speed: Option<i32>,
    jump: Option<i32>,
}

#[derive(Deserialize)]
#[serde(rename = "Terrain", deny_unknown_fields)]
pub struct TerrainEntry {
    generator: u32,
    landform: LandformName,
    seed: u32,
    origin: Option<[i32; 3]>,
    size: Option<[i32; 3]>,
    shore: Option<i32>,
    height: Option<i32>,
    scale: Option<i32>,
    roughness: Option<i32>,
    trees: Option<i32>,
    endless: Option<bool>,
}

/// In the order of `map::Landform::ALL`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename = "Landform")]
enum LandformName {
    Hills,
    Mountains,
    Island,
    Plains,
    Caves,
}

#[derive(Deserialize)]
#[serde(rename = "Sea", deny_unknown_fields)]
pub struct SeaEntry {
    level: f32,
    waves: Option<Vec<WaveEntry>>,
}

#[derive(Deserialize)]
#[serde(rename = "Wave", deny_unknown_fields)]
struct WaveEntry {
    amplitude: f32,
    wavelength: f32,
    source: Source,
}

#[derive(Deserialize)]
enum Source {
    Heading(f32),
    Point(f32, f32),
}

/// The oldest version of the format that holds `settings`.
pub fn version_needed_by(settings: &MapSettings) -> u32 {
    let MapSettings { time: _, terrain, sea, character, properties, prefabs, copies, renames } =
        settings;
    let is_shared = !prefabs.is_empty() || !copies.is_empty() || renames.is_some();
    if *character != Tuning::default() || !properties.is_empty() || is_shared {
        3
    } else if terrain.is_some() || sea.is_some() {
        2
    } else {
        1
    }
}

/// `bounds` are the map's, and `text` is what `file` was parsed from.
pub fn read(file: &SettingFields, bounds: Region, text: &str) -> Result<MapSettings, ContentError> {
    let SettingFields { time_of_day, terrain, sea, character, properties } = file;
    Ok(MapSettings {
        time: time_of_day.as_ref().map_or(Ok(TimeOfDay::default()), |it| read_time(it, text))?,
        terrain: terrain.as_ref().map(|it| read_terrain(it, bounds, text)).transpose()?,
        sea: sea.as_ref().map(|it| read_sea(it, text).map(Arc::new)).transpose()?,
        character: character
            .as_ref()
            .map_or(Ok(Tuning::default()), |it| read_character(it, text))?,
        properties: read_properties(properties.as_ref().map_or(&[], |list| &list.0), text)?,
        ..MapSettings::default()
    })
}

/// A setting that has its default is left out. The long ones are for `prefabs` to write.
pub fn write(out: &mut impl Write, settings: &MapSettings) -> fmt::Result {
    let MapSettings {
        time,
        terrain,
        sea,
        character,
        properties,
        prefabs: _,
        copies: _,
        renames: _,
    } = settings;
    if *time != TimeOfDay::default() {
        writeln!(out, "    time_of_day: \"{time}\",")?;
    }
    if let Some(terrain) = terrain {
        write_terrain(out, terrain)?;
    }
    if let Some(sea) = sea {
        write_sea(out, sea)?;
    }
    if *character != Tuning::default() {
        writeln!(
            out,
            "    character: (speed: {}, jump: {}),",
            character.speed(),
            character.jump()
        )?;
    }
    if !properties.is_empty() {
        writeln!(out, "    properties: {{")?;
        for (name, value) in properties.iter() {
            writeln!(out, "        \"{name}\": {},", literal(value))?;
        }
        writeln!(out, "    }},")?;
    }
    Ok(())
}

pub fn read_character(file: &CharacterEntry, text: &str) -> Result<Tuning, ContentError> {
    let within = |field, value: i32, range: RangeInclusive<i32>| {
        range.contains(&value).then_some(value).ok_or_else(|| {
            let (least, most) = range.into_inner();
            let cause = format!("the character's `{field}` is from {least} to {most}, not {value}");
            ContentError::at(text, scan::offset(text, &[Field("character"), Field(field)]), cause)
        })
    };
    let usual = Tuning::default();
    let speed = within("speed", file.speed.unwrap_or(usual.speed()), Tuning::SPEEDS)?;
    Ok(Tuning::new(speed, within("jump", file.jump.unwrap_or(usual.jump()), Tuning::JUMPS)?))
}

fn read_properties(
    file: &[(String, GivenValue)],
    text: &str,
) -> Result<MapProperties, ContentError> {
    let mut properties = MapProperties::default();
    for (index, (name, given)) in file.iter().enumerate() {
        let name = &name[..name.ceil_char_boundary(map::BlockType::MAX_NAME_BYTES + 1)];
        let outcome = match given.plain() {
            _ if properties.get(name).is_some() => Err(format!("`{name}` is given twice")),
            Some(value) => properties.put(name, value).map_err(|error| error.to_string()),
            None => Err(format!("{} must be a flag, a number or a text", quoted(name))),
        };
        let place = || scan::offset(text, &[Field("properties"), Item(index)]);
        outcome.map_err(|cause| ContentError::at(text, place(), cause))?;
    }
    Ok(properties)
}

fn read_time(time: &str, text: &str) -> Result<TimeOfDay, ContentError> {
    TimeOfDay::parse(time).ok_or_else(|| {
        let cause = format!("a time of day is `00:00` to `23:59`, not {}", quoted(time));
        ContentError::at(text, scan::offset(text, &[Field("time_of_day")]), cause)
    })
}

fn read_terrain(
    file: &TerrainEntry,
    bounds: Region,
    text: &str,
) -> Result<map::Terrain, ContentError> {
    let fault = |field, cause: String| {
        ContentError::at(text, scan::offset(text, &[Field("terrain"), Field(field)]), cause)
    };
    let within = |field, value: i32, least: i32, most: i32| {
        (least..=most).contains(&value).then_some(value).ok_or_else(|| {
            fault(field, format!("the terrain's `{field}` is from {least} to {most}, not {value}"))
        })
    };
    let percent = |field, value: Option<i32>, absent: u8| {
        within(field, value.unwrap_or(absent.into()), 0, map::Terrain::MAX_SETTING.into())
            .map(|value| value as u8)
    };

    let (version, newest) = (file.generator, map::Terrain::VERSION);
    if !(1..=newest).contains(&version) {
        let advice = if version > newest { "; update voxpad" } else { "" };
        let cause = format!(
            "unknown terrain generator {version}: this voxpad's newest is {newest}{advice}"
        );
        return Err(fault("generator", cause));
    }
    let origin = file.origin.map_or(bounds.min(), IVec3::from);
    let size = file.size.map_or(bounds.size(), IVec3::from);
    for axis in 0..3 {
        within("origin", origin[axis], -Map::MAX_ORIGIN, Map::MAX_ORIGIN)?;
        within("size", size[axis], 1, Map::MAX_SIDE)?;
    }
    let frame = Region::new(origin, size);
    let shore = file.shore.unwrap_or(origin.y + size.y / 4);
    let terrain = map::Terrain {
        version,
        seed: file.seed,
        landform: map::Landform::ALL[file.landform as usize],
        frame,
        shore: within("shore", shore, -2 * Map::MAX_ORIGIN, 2 * Map::MAX_ORIGIN)?,
        height: percent("height", file.height, 50)?,
        scale: percent("scale", file.scale, 50)?,
        roughness: percent("roughness", file.roughness, 50)?,
        trees: percent("trees", file.trees, 40)?,
        endless: file.endless.unwrap_or(false),
    };
    // The checks above name the field at fault; the generator has the last word.
    Generator::new(&terrain).map_err(|error| {
        ContentError::at(text, scan::offset(text, &[Field("terrain")]), error.to_string())
    })?;
    Ok(terrain)
}

fn write_terrain(out: &mut impl Write, terrain: &map::Terrain) -> fmt::Result {
    let map::Terrain { version, seed, shore, height, scale, roughness, trees, endless, .. } =
        terrain;
    let landform = match terrain.landform {
        map::Landform::Hills => LandformName::Hills,
        map::Landform::Mountains => LandformName::Mountains,
        map::Landform::Island => LandformName::Island,
        map::Landform::Plains => LandformName::Plains,
        map::Landform::Caves => LandformName::Caves,
    };
    let (origin, size) = (triple(terrain.frame.min()), triple(terrain.frame.size()));
    writeln!(
        out,
        "    terrain: (generator: {version}, landform: {landform:?}, seed: {seed}, \
         origin: {origin}, size: {size}, shore: {shore}, height: {height}, scale: {scale}, \
         roughness: {roughness}, trees: {trees}, endless: {endless}),"
    )
}

fn read_sea(file: &SeaEntry, text: &str) -> Result<map::Sea, ContentError> {
    let waves = file.waves.iter().flatten().map(|wave| map::Wave {
        amplitude: wave.amplitude,
        wavelength: wave.wavelength,
        source: match wave.source {
            Source::Heading(degrees) => WaveSource::Heading(degrees),
            Source::Point(x, z) => WaveSource::Point(Vec2::new(x, z)),
        },
    });
    map::Sea::new(file.level, waves.collect()).map_err(|error| {
        let offset = match error.wave {
            Some(wave) => scan::offset(text, &[Field("sea"), Field("waves"), Item(wave)]),
            None => scan::offset(text, &[Field("sea")]),
        };
        ContentError::at(text, offset, error.cause)
    })
}

fn write_sea(out: &mut impl Write, sea: &map::Sea) -> fmt::Result {
    // Adding zero drops the sign of a negative zero, which equals zero.
    let number = |value: f32| format!("{:?}", value + 0.0);
    writeln!(out, "    sea: (level: {}, waves: [", number(sea.level()))?;
    for wave in sea.waves() {
        let (amplitude, wavelength) = (number(wave.amplitude), number(wave.wavelength));
        let source = match wave.source {
            WaveSource::Heading(degrees) => format!("Heading({})", number(degrees)),
            WaveSource::Point(at) => format!("Point({}, {})", number(at.x), number(at.y)),
        };
        writeln!(
            out,
            "        (amplitude: {amplitude}, wavelength: {wavelength}, source: {source}),"
        )?;
    }
    writeln!(out, "    ]),")
}
