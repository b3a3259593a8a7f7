// Unpacks the vertices of `mesh/vertex.rs`, and paints them with the textures of `textures.rs`.

#define_import_path voxpad::blocks

#import bevy_pbr::{mesh_functions::{get_tag, get_world_from_local}, mesh_view_bindings::view}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var tiles: texture_2d_array<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var tile_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var types: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var custom_tiles: texture_2d_array<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(5) var<uniform> sight: Sight;

struct Sight {
    cut_level: f32,
    shows_invisible: u32,
    slim_inset: f32,
    padding: f32,
}

const FIRST_SLOPE = 6u;
const FIRST_CUSTOM_TILE = 256u;
const SLIM = 1u;
const INVISIBLE = 2u;
// Where a small quad meets a long one, rounding opens cracks. Quads overlap by this many pixels.
const OVERLAP = 0.08;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) bits: vec2<u32>,
}

// The plane of a quad, and how its tile lies on it.
struct Side {
    normal: vec3<f32>,
    // In the plane, towards the high end of each of its axes.
    across: vec3<f32>,
    up: vec3<f32>,
    // Tiles stand upright and read from left to right, seen from outside.
    right: vec3<f32>,
    down: vec3<f32>,
    // The face whose tile it takes.
    face: u32,
}

// All that a vertex means, but for its light.
struct Corner {
    clip: vec4<f32>,
    world: vec4<f32>,
    // These two are in the chunk.
    position: vec3<f32>,
    normal: vec3<f32>,
    uv: vec2<f32>,
    tile: u32,
    color: vec4<f32>,
    glow: f32,
    is_cap: bool,
}

fn side_of(index: u32) -> Side {
    let x = vec3(1.0, 0.0, 0.0);
    let y = vec3(0.0, 1.0, 0.0);
    let z = vec3(0.0, 0.0, 1.0);
    // Slopes come in the same pairs as faces: forwards, then backwards.
    let way = 1.0 - 2.0 * f32(index & 1u);
    if index >= FIRST_SLOPE {
        let slope = index - FIRST_SLOPE;
        let level = select(x, z, (slope & 2u) != 0u) * way;
        let rise = select(1.0, -1.0, slope >= 4u);
        return Side(normalize(level + y * rise), x - y * level.x * rise, z - y * level.z * rise, cross(y, level), -y, 2u + slope / 4u);
    }
    if index / 2u == 1u {
        return Side(y * way, x, z, x, z, index);
    }
    let normal = select(z, x, index < 2u) * way;
    return Side(normal, select(x, z, index < 2u), y, cross(y, normal), -y, index);
}

// Whether a level or sloping quad belongs to a cell that is cut away. Its four corners agree.
fn is_above(cut: f32, y: f32, normal: vec3<f32>, outward: vec3<f32>) -> bool {
    let inside = select(y - 0.25 * normal.y, y - 0.5 * outward.y, outward.y != 0.0);
    return inside > cut;
}

// How many blocks `OVERLAP` is, along a surface.
fn overlap_at(position: vec3<f32>, normal: vec3<f32>, world_from_local: mat4x4<f32>) -> f32 {
    let world = world_from_local * vec4(position, 1.0);
    let world_normal = normalize((world_from_local * vec4(normal, 0.0)).xyz);
    let pixel = 2.0 * abs((view.clip_from_world * world).w) / (view.clip_from_view[1][1] * view.viewport.w);
    let is_orthographic = view.clip_from_view[3].w == 1.0;
    let ray = select(world.xyz - view.world_position, view.world_from_view[2].xyz, is_orthographic);
    let squareness = max(abs(dot(world_normal, normalize(ray))), 0.1);
    return min(OVERLAP * pixel / (squareness * length(world_from_local[0].xyz)), 0.05);
}

fn corner_of(in: Vertex) -> Corner {
    var position = vec3<f32>((vec3(in.bits.x) >> vec3(0u, 7u, 14u)) & vec3(127u)) / 2.0;
    let side = side_of((in.bits.x >> 21u) & 15u);
    let ends = vec2<f32>((vec2(in.bits.x) >> vec2(25u, 26u)) & vec2(1u)) * 2.0 - 1.0;
    var outward = side.across * ends.x + side.up * ends.y;

    let row = i32(in.bits.y & 2047u) - 1;
    let face = vec4<u32>(round(textureLoad(types, vec2(i32(side.face), row), 0) * 255.0));
    let color = textureLoad(types, vec2(6, row), 0);
    var is_hidden = (face.a & INVISIBLE) != 0u && sight.shows_invisible == 0u;

    // A chunk's tag is the level of its lowest cells.
    let cut = sight.cut_level - f32(bitcast<i32>(get_tag(in.instance)));
    if side.normal.y != 0.0 {
        is_hidden = is_hidden || is_above(cut, position.y, side.normal, outward);
    } else {
        // An upright quad can span many levels. One that is wholly above is left with no area.
        if position.y >= cut {
            position.y = cut;
            outward.y = 0.0;
        }
        if (face.a & SLIM) != 0u {
            position -= side.normal * sight.slim_inset;
        }
    }

    var out: Corner;
    out.uv = vec2(dot(position, side.right), dot(position, side.down));
    let world_from_local = get_world_from_local(in.instance);
#ifndef TRANSLUCENT
    position += outward * overlap_at(position, side.normal, world_from_local);
#endif
    out.position = position;
    out.normal = side.normal;
    out.world = world_from_local * vec4(position, 1.0);
    out.clip = select(view.clip_from_world * out.world, vec4(2.0, 2.0, 2.0, 1.0), is_hidden);
    out.tile = face.r + FIRST_CUSTOM_TILE * face.b;
    out.color = vec4(select(pow((color.rgb + 0.055) / 1.055, vec3(2.4)), color.rgb / 12.92, color.rgb <= vec3(0.04045)), color.a);
    out.glow = f32(face.g) / 255.0;
    out.is_cap = ((in.bits.x >> 27u) & 1u) != 0u;
    return out;
}

// Square texels whose borders blend over one pixel: crisp up close, and with no shimmer.
fn crisp(uv: vec2<f32>, size: vec2<f32>, pixel: vec2<f32>) -> vec2<f32> {
    let texel = fract(uv) * size;
    let border = round(texel);
    return (border + clamp((texel - border) / clamp(pixel * size, vec2(1e-4), vec2(1.0)), vec2(-0.5), vec2(0.5))) / size;
}

// A tile's colour. For a cut-out, the holes are where alpha is below a half.
fn paint(uv: vec2<f32>, tile: u32) -> vec4<f32> {
    let along_x = dpdx(uv);
    let along_y = dpdy(uv);
    let pixel = abs(along_x) + abs(along_y);
    var size: vec2<f32>;
    var color: vec4<f32>;
    if tile >= FIRST_CUSTOM_TILE {
        size = vec2<f32>(textureDimensions(custom_tiles));
        color = textureSampleGrad(custom_tiles, tile_sampler, crisp(uv, size, pixel), tile - FIRST_CUSTOM_TILE, along_x, along_y);
    } else {
        size = vec2<f32>(textureDimensions(tiles));
        color = textureSampleGrad(tiles, tile_sampler, crisp(uv, size, pixel), tile, along_x, along_y);
    }
#ifdef MAY_DISCARD
    // Mipmaps thin a torch's alpha out, and it would vanish a few steps away.
    color.a *= 1.0 + 0.7 * log2(max(min(pixel.x, pixel.y) * size.x, 1.0));
#endif
    return color;
}
