//! What a .glb holds for an engine to play it: pieces, slopes, tags, lamps, the sea, lit materials.

use serde_json::{Value, from_value, json};
use voxpad::unstable::format::gltf::{self, Materials};
use voxpad::{Map, Vec3};

use super::glb_file::{Glb, Triangle, items};

/// `rows` are on a floor of 8 × 2 stones.
fn map(rows: &str, rest: &str) -> Map {
    let text = format!(
        r#"(version: 3, size: (8, 6, 2), {rest}
        blocks: {{
            "stone": (tiles: (all: "stone")),
            "spikes": (tiles: (all: "stone"), tags: ["hazard"]),
            "lava": (tiles: (all: "lava"), light: 13, tags: ["hazard", "liquid"], solid: false),
        }},
        rows: [(y: 0, z: 0, x: 0, cells: "8*stone"), (y: 0, z: 1, x: 0, cells: "8*stone"), {rows}])"#
    );
    Map::from_bytes(text).unwrap()
}

fn ends(points: impl IntoIterator<Item = Vec3>) -> [[f32; 3]; 2] {
    let ends =
        points.into_iter().map(|at| [at, at]).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]);
    ends.unwrap().map(Into::into)
}

fn extent(triangles: Vec<Triangle>) -> [[f32; 3]; 2] {
    ends(triangles.iter().flat_map(|it| it.positions))
}

fn slopes(map: &Map) -> Vec<[[f32; 3]; 2]> {
    let glb = Glb::of(map);
    let wedges = glb.parts("steps").into_iter().flat_map(|it| items(&it["extras"]["wedges"]));
    let numbers = wedges.map(|it| from_value::<Vec<f32>>(it.clone()).unwrap());
    numbers.map(|all| ends(all.chunks(3).map(Vec3::from_slice))).collect()
}

#[test]
fn a_gate_is_drawn_and_collides_apart_from_the_rest_and_the_old_collision_mesh_keeps_it() {
    let gate = r#"marker_kinds: {"gate": (zone: true, role: Gate)},
        markers: {"a": (kind: "gate", at: (3, 1, 0), size: (1, 1, 2))},"#;
    let glb = Glb::of(&map(r#"(y: 1, z: 0, x: 3, cells: "spikes")"#, gate));
    let of_gate = |node: &&Value| node["extras"]["marker"] == "00000000000a";
    let cell = [[3.0, 1.0, 0.0], [4.0, 2.0, 1.0]];
    for part in ["piece", "solid"] {
        assert_eq!(extent(glb.triangles(glb.parts(part).into_iter().filter(of_gate))), cell);
    }
    assert!(glb.parts("tag").iter().filter(|it| of_gate(it)).count() == 1);
    let drawn = glb.children(glb.node("blocks"));
    for nodes in [drawn, glb.parts("solid")] {
        let fixed = glb.triangles(nodes.into_iter().filter(|it| !of_gate(it)));
        assert_eq!(extent(fixed), [[0.0; 3], [8.0, 1.0, 2.0]]);
    }
    assert_eq!(extent(glb.collision())[1], [8.0, 2.0, 2.0]);
}

#[test]
fn a_flight_of_stairs_or_ramps_is_one_slope_and_a_cube_gets_none() {
    let flight = |shape: &str| {
        let row = |y, z| format!(r#"(y: {y}, z: {z}, x: {y}, cells: "stone/{shape} 2*stone"),"#);
        slopes(&map(&[row(1, 0), row(1, 1), row(2, 0), row(2, 1)].concat(), ""))
    };
    let clear = 1.0 / 32.0;
    assert_eq!(flight("stairs-east"), [[[0.5 - clear, 1.0, 0.0], [2.5, 3.0, 2.0]]]);
    assert_eq!(flight("ramp-east"), [[[1.0 - clear, 1.0, 0.0], [3.0, 3.0, 2.0]]]);
    assert!(slopes(&map(r#"(y: 1, z: 0, x: 3, cells: "stone")"#, "")).is_empty());
}

#[test]
fn a_slab_gets_a_slope_on_each_open_side_and_round_each_corner() {
    let found = slopes(&map(r#"(y: 1, z: 0, x: 3, cells: "stone/slab")"#, ""));
    assert_eq!(found.len(), 3 + 2);
    assert!(found.iter().all(|[min, max]| (min[1], max[1]) == (1.0, 1.5)), "{found:?}");
}

#[test]
fn tagged_blocks_are_merged_into_boxes_and_those_that_shine_share_a_lamp() {
    let glb = Glb::of(&map(r#"(y: 1, z: 0, x: 0, cells: "3*lava 2*spikes/slab")"#, ""));
    let tags = glb.children(glb.node("tags"));
    let found: Vec<_> =
        tags.iter().map(|it| ["tag", "solid", "boxes"].map(|key| &it["extras"][key])).collect();
    let lava = json!([[0.0, 1.0, 0.0, 3.0, 2.0, 1.0]]);
    let slabs = json!([[3.0, 1.0, 0.0, 5.0, 1.5, 1.0]]);
    let expected =
        json!([["hazard", false, lava], ["hazard", true, slabs], ["liquid", false, lava]]);
    assert_eq!(json!(found), expected);

    let [lamp] = glb.parts("lamp")[..] else { panic!("not one lamp") };
    assert_eq!(
        (&lamp["translation"], &lamp["extras"]["light"]),
        (&json!([1.5, 1.5, 0.5]), &json!(13))
    );
}

#[test]
fn the_sea_covers_only_the_flooded_columns_and_a_crate_lies_in_it() {
    let bank = [(1, 0), (1, 1), (2, 0), (2, 1)]
        .map(|(y, z)| format!(r#"(y: {y}, z: {z}, x: 0, cells: "3*stone"),"#));
    let sea = r#"sea: (level: 2.5, waves: []), markers: {"1": (kind: "float", at: (5, 4, 0))},"#;
    let glb = Glb::of(&map(&bank.concat(), sea));
    let [min, max] = extent(glb.triangles(glb.parts("sea")));
    assert_eq!([min[0], min[2], max[0], max[2]], [3.0, 0.0, 8.0, 2.0]);
    assert!((min[1] - 2.5).abs() < 0.02, "{min:?}");
    assert_eq!(glb.node("sea")["extras"]["beds"], json!([3, 3, 5, 1, 3, 3, 5, 1]));
    let sunk_by = glb.node("hull")["translation"][1].as_f64().unwrap();
    assert!((4.0 + sunk_by - 2.5).abs() < 0.01, "{sunk_by}");
    assert!(!glb.triangles(glb.parts("float")).is_empty());
}

#[test]
fn lit_materials_hold_no_daylight_but_what_shines_stays_baked() {
    let night = map(r#"(y: 1, z: 0, x: 0, cells: "lava")"#, r#"time_of_day: "00:00","#);
    let glb = Glb::read(&gltf::write_with(&night, Materials::Lit).unwrap().bytes);
    let brightest = |glb: &Glb| {
        let far = glb.drawn().into_iter().filter(|it| it.positions.iter().any(|at| at.x == 8.0));
        far.flat_map(|it| it.colors).map(|color| color.z).fold(0.0, f32::max)
    };
    assert!(brightest(&glb) == 1.0 && brightest(&Glb::of(&night)) < 0.6);
    let materials = items(&glb.json["materials"]).iter();
    let unlit = materials.filter(|it| it["extensions"].get("KHR_materials_unlit").is_some());
    assert_eq!(unlit.map(|it| &it["name"]).collect::<Vec<_>>(), ["lava", "unseen"]);
}
