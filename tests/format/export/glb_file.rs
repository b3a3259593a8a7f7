//! Reads a .glb as the specification describes it, with none of the writer's code.

use glam::{Vec2, Vec4};
use serde_json::Value;
use voxpad::unstable::art::Pixels;
use voxpad::unstable::format::gltf;
use voxpad::{IVec3, Map, Region, Vec3};

use super::{cubes, decode_png, export, showcase};

pub struct Glb {
    pub json: Value,
    buffer: Vec<u8>,
}

#[derive(Clone, Debug)]
pub struct Triangle {
    pub positions: [Vec3; 3],
    pub normals: [Vec3; 3],
    pub uvs: [Vec2; 3],
    pub colors: [Vec4; 3],
    pub material: usize,
}

impl Triangle {
    /// Points outward, and is as long as twice the area.
    pub fn cross(&self) -> Vec3 {
        let [a, b, c] = self.positions;
        (b - a).cross(c - a)
    }
}

pub fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

impl Glb {
    pub fn of(map: &Map) -> Self {
        Self::read(&export(map, "glb").bytes)
    }

    pub fn read(bytes: &[u8]) -> Self {
        let word = |at: usize| u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap()) as usize;
        assert_eq!((&bytes[..4], word(4), word(8)), (&b"glTF"[..], 2, bytes.len()));
        assert_eq!((word(12) % 4, &bytes[16..20]), (0, &b"JSON"[..]));
        let end = 20 + word(12);
        if end < bytes.len() {
            assert_eq!(
                (end + 8 + word(end), &bytes[end + 4..end + 8]),
                (bytes.len(), &b"BIN\0"[..])
            );
        }
        let buffer = bytes.get(end + 8..).unwrap_or_default().to_vec();
        Self { json: serde_json::from_slice(&bytes[20..end]).unwrap(), buffer }
    }

    /// The nodes that the scene reaches.
    pub fn nodes(&self) -> Vec<&Value> {
        let mut waiting =
            items(&self.json["scenes"][number(&self.json["scene"])]["nodes"]).to_vec();
        let mut nodes = Vec::new();
        while let Some(index) = waiting.pop() {
            let node = &self.json["nodes"][number(&index)];
            waiting.extend_from_slice(items(&node["children"]));
            nodes.push(node);
        }
        nodes
    }

    pub fn node(&self, name: &str) -> &Value {
        self.nodes().into_iter().find(|node| node["name"] == name).expect(name)
    }

    pub fn children(&self, node: &Value) -> Vec<&Value> {
        items(&node["children"]).iter().map(|index| &self.json["nodes"][number(index)]).collect()
    }

    /// The nodes whose extras say that they are this part.
    pub fn parts(&self, part: &str) -> Vec<&Value> {
        self.nodes().into_iter().filter(|node| node["extras"]["part"] == part).collect()
    }

    /// Of the blocks.
    pub fn drawn(&self) -> Vec<Triangle> {
        let blocks = self.nodes().into_iter().filter(|node| node["name"] == "blocks");
        let nodes: Vec<_> = blocks.flat_map(|group| self.children(group)).collect();
        for node in nodes.iter().chain([&self.node("map")]) {
            let moves = ["matrix", "translation", "rotation", "scale"];
            assert!(moves.iter().all(|field| node.get(field).is_none()), "{node}");
        }
        self.triangles(nodes)
    }

    pub fn collision(&self) -> Vec<Triangle> {
        self.triangles(self.nodes().into_iter().filter(|node| node["name"] == "collision-colonly"))
    }

    pub fn material(&self, triangle: &Triangle) -> &Value {
        &self.json["materials"][triangle.material]
    }

    pub fn picture(&self, triangle: &Triangle) -> Option<Pixels> {
        let texture = self.material(triangle)["pbrMetallicRoughness"].get("baseColorTexture")?;
        let image = number(&self.json["textures"][number(&texture["index"])]["source"]);
        Some(decode_png(self.view(&self.json["images"][image]["bufferView"])))
    }

    pub fn triangles<'a>(&self, nodes: impl IntoIterator<Item = &'a Value>) -> Vec<Triangle> {
        let mut triangles = Vec::new();
        for mesh in nodes.into_iter().filter_map(|node| node.get("mesh")) {
            for primitive in items(&self.json["meshes"][number(mesh)]["primitives"]) {
                let [positions, normals, uvs, colors] =
                    ["POSITION", "NORMAL", "TEXCOORD_0", "COLOR_0"]
                        .map(|name| primitive["attributes"].get(name).map(|at| self.accessor(at)));
                for three in self.accessor(&primitive["indices"]).as_chunks::<3>().0 {
                    let pick = |all: &Option<Vec<Vec4>>| {
                        three.map(|at| all.as_ref().map_or(Vec4::NAN, |all| all[at.x as usize]))
                    };
                    triangles.push(Triangle {
                        positions: pick(&positions).map(Vec4::truncate),
                        normals: pick(&normals).map(Vec4::truncate),
                        uvs: pick(&uvs).map(|uv| uv.truncate().truncate()),
                        colors: pick(&colors),
                        material: number(&primitive["material"]),
                    });
                }
            }
        }
        triangles
    }

    fn view(&self, index: &Value) -> &[u8] {
        let view = &self.json["bufferViews"][number(index)];
        &self.buffer[number(&view["byteOffset"])..][..number(&view["byteLength"])]
    }

    fn accessor(&self, index: &Value) -> Vec<Vec4> {
        let accessor = &self.json["accessors"][number(index)];
        let bytes = self.view(&accessor["bufferView"]);
        let scale = if accessor["normalized"] == true { 65535.0 } else { 1.0 };
        let numbers: Vec<f32> = match number(&accessor["componentType"]) {
            5123 => bytes
                .as_chunks()
                .0
                .iter()
                .map(|&b| f32::from(u16::from_le_bytes(b)) / scale)
                .collect(),
            5125 => bytes.as_chunks().0.iter().map(|&b| u32::from_le_bytes(b) as f32).collect(),
            5126 => bytes.as_chunks().0.iter().map(|&b| f32::from_le_bytes(b)).collect(),
            other => panic!("component type {other}"),
        };
        let types = ["SCALAR", "VEC2", "VEC3", "VEC4"];
        let width = 1 + types.iter().position(|name| accessor["type"] == *name).unwrap();
        assert_eq!(numbers.len(), width * number(&accessor["count"]));
        let padded = |item: &[f32]| std::array::from_fn(|at| item.get(at).copied().unwrap_or(0.0));
        numbers.chunks(width).map(padded).map(Vec4::from_array).collect()
    }
}

#[test]
fn an_empty_map_is_a_scene_with_no_mesh_and_no_buffer() {
    let glb = Glb::of(&cubes("stone", []));
    assert_eq!(glb.nodes().len(), 1);
    for absent in ["meshes", "buffers", "materials", "extensionsUsed"] {
        assert_eq!(glb.json.get(absent), None);
    }
}

#[test]
fn a_glb_over_the_limit_is_refused_with_the_numbers() {
    let cells = Region::new(IVec3::ZERO.with_z(-30), IVec3::new(30, 4, 30)).cells();
    let map = cubes("stone", cells.filter(|at| at.element_sum() % 2 == 0));
    let error = gltf::write_within(&map, 1 << 20).unwrap_err().to_string();
    assert!(error.contains("10800 faces") && error.contains("limit of 1 MB"), "{error}");

    let length = export(&showcase(), "glb").bytes.len();
    assert!(gltf::write_within(&showcase(), length).is_ok());
    assert!(gltf::write_within(&showcase(), length - 1).is_err());
}

#[test]
fn a_glb_keeps_the_settings_and_says_what_it_does_not_draw() {
    let glb = Glb::of(&showcase());
    let extras = &glb.node("map")["extras"];
    assert_eq!((&extras["version"], &extras["time_of_day"]), (&1.into(), &17.5.into()));
    assert_eq!(extras["sea"]["level"], -0.5);
    assert_eq!(items(&extras["sea"]["waves"]).len(), 2);
    assert_eq!(extras["terrain"]["seed"], 4_000_000_000_u32);

    let losses = export(&showcase(), "glb").losses;
    assert!(losses.len() == 1 && losses[0].to_string().contains("land"), "{losses:?}");
    assert_eq!(export(&cubes("stone", [IVec3::ZERO]), "glb").losses, []);
}
