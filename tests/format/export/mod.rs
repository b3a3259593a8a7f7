//! The files that are only written: .glb, .json and .png. Each is checked by reading its bytes.

mod glb_file;
mod glb_looks;
mod glb_markers;
mod glb_parts;
mod glb_props;
mod glb_surfaces;
mod json;
mod sheet;

use std::io::Cursor;
use std::path::Path;

use voxpad::unstable::art::{self, Pixels};
use voxpad::unstable::format::{Exported, FileKind};
use voxpad::unstable::map::{BlockTypes, Cell, Edit};
use voxpad::{Form, IVec3, Map, Region};

/// Has every shape, look and kind of property, a sea and terrain.
fn showcase() -> Map {
    Map::from_bytes(include_str!("../../fixtures/showcase.voxpad.ron")).unwrap()
}

fn export(map: &Map, extension: &str) -> Exported {
    let kind = FileKind::of(Path::new(&format!("level.{extension}"))).unwrap();
    kind.write.unwrap()(map).unwrap()
}

/// Spans chunks on both sides of zero.
fn bounds() -> Region {
    Region::new(IVec3::new(-5, -3, -36), IVec3::new(40, 9, 41))
}

fn map_of(types: BlockTypes, blocks: impl IntoIterator<Item = (IVec3, &'static str, Form)>) -> Map {
    let cell = |name, form| Cell::cube(types.find(name).unwrap()).with_form(form);
    let edit = Edit::of_cells(blocks.into_iter().map(|(at, name, form)| (at, cell(name, form))));
    let mut map = Map::new(bounds(), types).unwrap();
    map.apply(&edit).unwrap();
    map
}

fn cubes(name: &'static str, cells: impl IntoIterator<Item = IVec3>) -> Map {
    map_of(art::builtin_types(), cells.into_iter().map(|at| (at, name, Form::CUBE)))
}

fn decode_png(bytes: &[u8]) -> Pixels {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut rgba = vec![[0; 4]; reader.output_buffer_size().unwrap() / 4];
    let info = reader.next_frame(rgba.as_flattened_mut()).unwrap();
    assert_eq!(info.color_type, png::ColorType::Rgba);
    Pixels { width: info.width as usize, height: info.height as usize, rgba }
}

#[test]
fn equal_maps_export_as_equal_bytes() {
    for extension in ["glb", "json", "png"] {
        let [first, second] = [(); 2].map(|()| export(&showcase(), extension).bytes);
        assert!(first == second, "{extension}");
    }
}
