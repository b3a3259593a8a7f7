//! The project file. Its sections are those of a map, with a list of levels in place of cells.

use std::fmt::{self, Write};

use serde::Deserialize;
use serde::de::{Deserializer, Error, MapAccess, Visitor};

use super::literals::string;
use super::markers::KindEntry;
use super::prefabs::PrefabEntry;
use super::scan::PathStep::{Field, Item};
use super::schema::{BlockEntry, append, once};
use super::section::{Named, Section};
use super::version::VERSION;
use super::world::CharacterEntry;
use super::{build, markers, prefabs, renames, scan, tiles, world, write};
use crate::format::error::{ContentError, quoted};
use crate::format::names::{is_level_name, level_in};
use crate::map::{
    BlockId, CustomTiles, Map, MapError, MapSettings, Markers, Prefabs, Project, Rename,
};

pub struct ProjectFile<'a> {
    name: Option<String>,
    levels: Vec<String>,
    character: Option<CharacterEntry>,
    blocks: Named<BlockEntry>,
    marker_kinds: Named<KindEntry>,
    prefabs: Named<PrefabEntry<'a>>,
    tiles: Named<String>,
    renames: Option<Vec<Rename>>,
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "snake_case")]
enum ProjectField {
    Version,
    Name,
    Levels,
    Character,
    Blocks,
    MarkerKinds,
    Prefabs,
    Tiles,
    Renames,
}

impl<'de> Deserialize<'de> for ProjectFile<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Project", &[], ProjectVisitor)
    }
}

struct ProjectVisitor;

impl<'de> Visitor<'de> for ProjectVisitor {
    type Value = ProjectFile<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a project")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        use MapError::{TooManyBlockTypes, TooManyMarkerKinds, TooManyPrefabs, TooManyTiles};
        let fields = &mut fields;
        let (mut version, mut name, mut levels) = (None::<u32>, None, None);
        let (mut character, mut renames) = (None, None);
        let (mut blocks, mut kinds) = (Section::new("blocks"), Section::new("marker_kinds"));
        let (mut prefabs, mut tiles) = (Section::new("prefabs"), Section::new("tiles"));
        while let Some(field) = fields.next_key()? {
            match field {
                ProjectField::Version => once(fields, "version", &mut version),
                ProjectField::Name => once(fields, "name", &mut name),
                ProjectField::Levels => once(fields, "levels", &mut levels),
                ProjectField::Character => once(fields, "character", &mut character),
                ProjectField::Blocks => {
                    append(fields, &mut blocks, BlockId::LIMIT, TooManyBlockTypes)
                }
                ProjectField::MarkerKinds => {
                    append(fields, &mut kinds, Markers::KIND_LIMIT, TooManyMarkerKinds)
                }
                ProjectField::Prefabs => {
                    append(fields, &mut prefabs, Prefabs::LIMIT, TooManyPrefabs)
                }
                ProjectField::Tiles => append(fields, &mut tiles, CustomTiles::LIMIT, TooManyTiles),
                ProjectField::Renames => once(fields, "renames", &mut renames),
            }?;
        }
        version.ok_or_else(|| Error::missing_field("version"))?;
        let levels = levels.ok_or_else(|| Error::missing_field("levels"))?;
        let marker_kinds = kinds;
        Ok(ProjectFile { name, levels, character, blocks, marker_kinds, prefabs, tiles, renames })
    }
}

pub fn build(file: &ProjectFile, text: &str) -> Result<Project, ContentError> {
    let types = build::types(&file.tiles, &file.blocks, text)?;
    let kinds = markers::read(&file.marker_kinds, &Section::new("markers"), VERSION, text)?;
    let character = file.character.as_ref().map(|it| world::read_character(it, text));
    let settings = MapSettings {
        character: character.transpose()?.unwrap_or_default(),
        prefabs: prefabs::read(&file.prefabs, text)?,
        renames: Some(renames::read(file.renames.as_deref().unwrap_or_default(), text)?),
        ..MapSettings::default()
    };
    let (name, shared) =
        (file.name.clone().unwrap_or_default(), Map::of_parts(types, kinds, settings));
    Ok(Project { name, levels: read_levels(&file.levels, text)?, shared })
}

fn read_levels(list: &[String], text: &str) -> Result<Vec<String>, ContentError> {
    let mut levels: Vec<String> = Vec::new();
    for (index, given) in list.iter().enumerate() {
        // A person may well type the name of the file.
        let name = level_in(given).unwrap_or(given);
        let cause = if index == Project::LEVEL_LIMIT {
            format!("a project has at most {index} levels")
        } else if !is_level_name(name) {
            format!("{} cannot name a level: its file lies beside this one", quoted(name))
        } else if levels.iter().any(|level| level == name) {
            format!("the level {} is listed twice", quoted(name))
        } else {
            levels.push(name.to_owned());
            continue;
        };
        return Err(ContentError::at(
            text,
            scan::offset(text, &[Field("levels"), Item(index)]),
            cause,
        ));
    }
    Ok(levels)
}

/// Equal projects give equal bytes.
pub fn write_project(project: &Project) -> Vec<u8> {
    let mut text = String::new();
    write_to(&mut text, project).expect("writing to a string cannot fail");
    text.into_bytes()
}

fn write_to(out: &mut impl Write, project: &Project) -> fmt::Result {
    let (shared, settings) = (project.shared(), project.shared().settings());
    writeln!(out, "(\n    version: {VERSION},\n    name: {},", string(project.name()))?;
    writeln!(out, "    levels: [")?;
    project.levels().try_for_each(|level| writeln!(out, "        {},", string(level)))?;
    let (speed, jump) = (settings.character.speed(), settings.character.jump());
    writeln!(out, "    ],\n    character: (speed: {speed}, jump: {jump}),\n\n    blocks: {{")?;
    shared.block_types().try_for_each(|block| write::write_block(out, block))?;
    writeln!(out, "    }},\n\n    marker_kinds: {{")?;
    markers::write_kinds(out, shared.marker_set())?;
    writeln!(out, "    }},\n")?;
    prefabs::write(out, &settings.prefabs)?;
    writeln!(out, "\n    tiles: {{")?;
    tiles::write(out, shared.types().tiles())?;
    writeln!(out, "    }},\n")?;
    renames::write(out, settings.renames.as_deref().unwrap_or_default())?;
    writeln!(out, ")")
}
