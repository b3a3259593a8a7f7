//! `voxpad convert`: a map from one file to another.

use std::path::PathBuf;

use super::output::{CommandError, complain};
use super::target::TargetFile;
use crate::format;
use crate::format::gltf::Materials;

#[derive(clap::Args)]
pub struct Convert {
    /// The map to read
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write or replace; it may be IN if that is a .ron file
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// How a .glb is lit [default: baked]
    #[arg(long, value_name = "KIND")]
    materials: Option<MaterialsArg>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum MaterialsArg {
    /// With the editor's light in its vertices
    Baked,
    /// By the lights of the engine that shows it
    Lit,
}

impl Convert {
    pub fn run(self) -> Result<(), CommandError> {
        let (input, output) = (self.input.display(), self.output.display());
        let target = TargetFile::of(&self.output)?;
        let target = match self.materials {
            None => target,
            Some(MaterialsArg::Baked) => target.with_materials(Materials::Baked)?,
            Some(MaterialsArg::Lit) => target.with_materials(Materials::Lit)?,
        };
        let source = format::read_file(&self.input)?;
        target.require_harmless_to(&self.input, &source)?;
        let imported = format::import(&source, &self.input.to_string_lossy())?;
        let has_comments = format::has_comments(&source);
        // The input and the output may each be as large as a file can be.
        drop(source);
        target.write(&imported.map)?;

        for note in &imported.notes {
            complain(format_args!("{input}: note: {note}"));
        }
        if has_comments {
            complain(format_args!("{input}: warning: its comments are left out of {output}"));
        }
        Ok(())
    }
}
