// Draws the packed vertices of `mesh/vertex.rs` with the textures of `textures.rs`.

#import bevy_pbr::{mesh_functions::get_world_from_local, mesh_view_bindings::view}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var tiles: texture_2d_array<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var tile_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var types: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var<uniform> illumination: Illumination;

struct Illumination {
    towards_sun: vec3<f32>,
    least_sky: f32,
    sun: vec3<f32>,
    ambient: vec3<f32>,
}

const TORCH = vec3(1.75, 1.08, 0.52);
// Where no light reaches, shapes can just be made out.
const GLOOM = vec3(0.010, 0.012, 0.020);
const FIRST_SLOPE = 6u;
// Where a small quad meets a long one, rounding opens cracks. Quads overlap by this many pixels.
const OVERLAP = 0.08;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) bits: vec2<u32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    // Its colour is a square root, so that gradients look even.
    @location(1) tint: vec4<f32>,
    @location(2) @interpolate(flat, either) layer: u32,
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

// How bright a level from 0 to 1 looks.
fn brightness(level: f32) -> f32 {
    return level * exp2(2.9 * (level - 1.0));
}

fn light_at(bits: u32, normal: vec3<f32>) -> vec3<f32> {
    // The sums are over four cells, of which the shading ones count as dark. Taking those out and
    // shading apart keeps corners as clear in a cave as in the sun.
    let shade = f32((bits >> 11u) & 15u) / 4.0;
    let levels = vec2<f32>((vec2(bits) >> vec2(16u, 24u)) & vec2(255u)) / (60.0 * max(4.0 - shade, 1.0));
    let sky = max(min(levels.x, 1.0), illumination.least_sky);
    // Even without the sun, no two sides of a block look alike.
    let facing = dot(normal * normal, vec3(0.70, select(0.52, 1.0, normal.y > 0.0), 0.84));
    // Sunlight fades as soon as it leaves the open sky, which draws the shadow of an overhang.
    let direct = smoothstep(0.88, 1.0, sky) * max(dot(normal, illumination.towards_sun), 0.0);
    let day = illumination.ambient * facing * brightness(sky) + illumination.sun * direct;
    let outshone = 1.0 - 0.9 * saturate(1.6 * illumination.ambient.g * brightness(sky) + day.g * 0.3);
    let torch = TORCH * brightness(min(levels.y, 1.0)) * mix(facing, 1.0, 0.35) * outshone;
    return (day + torch + GLOOM * facing) * pow(0.68, shade);
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    var position = vec3<f32>((vec3(in.bits.x) >> vec3(0u, 7u, 14u)) & vec3(127u)) / 2.0;
    let side = side_of((in.bits.x >> 21u) & 15u);

    var out: Fragment;
    out.uv = vec2(dot(position, side.right), dot(position, side.down));

    let world_from_local = get_world_from_local(in.instance);
#ifndef TRANSLUCENT
    let world = world_from_local * vec4(position, 1.0);
    let world_normal = normalize((world_from_local * vec4(side.normal, 0.0)).xyz);
    let pixel = 2.0 * abs((view.clip_from_world * world).w) / (view.clip_from_view[1][1] * view.viewport.w);
    let squareness = max(abs(dot(world_normal, normalize(world.xyz - view.world_position))), 0.1);
    let outward = vec2<f32>((vec2(in.bits.x) >> vec2(25u, 26u)) & vec2(1u)) * 2.0 - 1.0;
    let overlap = OVERLAP * pixel / (squareness * length(world_from_local[0].xyz));
    position += (side.across * outward.x + side.up * outward.y) * min(overlap, 0.05);
#endif
    out.clip = view.clip_from_world * (world_from_local * vec4(position, 1.0));

    let row = i32(in.bits.y & 2047u) - 1;
    let tile = textureLoad(types, vec2(i32(side.face), row), 0);
    let color = textureLoad(types, vec2(6, row), 0);
    let linear = select(pow((color.rgb + 0.055) / 1.055, vec3(2.4)), color.rgb / 12.92, color.rgb <= vec3(0.04045));
    // The sky turns with the map, since the light in the vertices does.
    out.tint = vec4(sqrt(linear * mix(light_at(in.bits.y, side.normal), vec3(1.05), tile.g)), color.a);
    out.layer = u32(round(tile.r * 255.0));
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    // Square texels whose borders blend over one pixel: crisp up close, and with no shimmer.
    let size = vec2<f32>(textureDimensions(tiles));
    let texel = fract(in.uv) * size;
    let border = round(texel);
    let crisp = border + clamp((texel - border) / clamp(fwidth(in.uv) * size, vec2(1e-4), vec2(1.0)), vec2(-0.5), vec2(0.5));
    let color = vec4(in.tint.rgb * in.tint.rgb, in.tint.a) * textureSampleGrad(tiles, tile_sampler, crisp / size, in.layer, dpdx(in.uv), dpdy(in.uv));
#ifdef MAY_DISCARD
    if color.a < 0.5 {
        discard;
    }
#endif
#ifdef TRANSLUCENT
    return color;
#else
    return vec4(color.rgb, 1.0);
#endif
}
