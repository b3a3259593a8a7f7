//! The tools, a file each. They keep no state: their settings are in the options.

mod building;
mod figure;
mod fitting;
mod interface;
mod linking;
mod moving;
mod pathing;
mod placing;

pub use figure::FigureTool;
pub use interface::{Focus, Tool, ToolInfo};

use super::ToolOptions;

macro_rules! tools {
    ($($file:ident,)*) => {
        $(pub mod $file;)*

        /// In the order of the dock, and of the sheet of all tools.
        pub static ALL: &[&dyn Tool] = &[$(&$file::TOOL,)*];
    };
}

tools! {
    block,
    draw,
    line,
    rectangle,
    ellipse,
    fill,
    sphere,
    dome,
    cone,
    room,
    roof,
    stairs,
    opening,
    select,
    stamp,
    marker,
    terrain,
}

pub fn named(name: &str) -> Option<&'static dyn Tool> {
    ALL.iter().copied().find(|tool| tool.info().name == name)
}

pub fn chosen(options: &ToolOptions) -> &'static dyn Tool {
    named(&options.tool).unwrap_or(&draw::TOOL)
}

/// Those that have a fixed place in the dock, and then the last other one that was chosen.
pub fn docked(options: &ToolOptions) -> Vec<&'static dyn Tool> {
    let guest = named(&options.guest).unwrap_or(&room::TOOL);
    ALL.iter().copied().filter(|tool| tool.info().is_docked).chain([guest]).collect()
}
