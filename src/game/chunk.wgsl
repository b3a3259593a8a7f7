// Draws the packed vertices of `mesh/vertex.rs` with the textures of `textures.rs`.

#import bevy_pbr::{mesh_functions::get_world_from_local, mesh_view_bindings::view}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var tiles: texture_2d_array<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var tile_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var types: texture_2d<f32>;

const TOWARDS_SUN = vec3(0.23, 0.82, 0.52);
const SUN = vec3(0.70, 0.64, 0.52);
const SKY = vec3(0.46, 0.51, 0.60);
const BOUNCE = vec3(0.27, 0.26, 0.29);
// Where a small quad meets a long one, rounding opens cracks. Quads overlap by this many pixels.
const OVERLAP = 0.08;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) bits: vec2<u32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) tint: vec4<f32>,
    @location(2) @interpolate(flat, either) layer: u32,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    var position = vec3<f32>((vec3(in.bits.x) >> vec3(0u, 7u, 14u)) & vec3(127u)) / 2.0;
    let face = (in.bits.x >> 21u) & 15u;
    let axis = face / 2u;
    let side = 1.0 - 2.0 * f32(face & 1u);
    let normal = vec3<f32>(vec3(axis) == vec3(0u, 1u, 2u)) * side;
    let across = select(vec3(1.0, 0.0, 0.0), vec3(0.0, 0.0, 1.0), axis == 0u);
    let up = select(vec3(0.0, 1.0, 0.0), vec3(0.0, 0.0, 1.0), axis == 1u);

    var out: Fragment;
    // Tiles stand upright and read from left to right, seen from outside.
    out.uv = vec2(dot(position, across) * select(side, -side, axis == 0u), dot(position, up) * select(-1.0, 1.0, axis == 1u));

    let world_from_local = get_world_from_local(in.instance);
    let world_normal = normalize((world_from_local * vec4(normal, 0.0)).xyz);
#ifndef TRANSLUCENT
    let world = world_from_local * vec4(position, 1.0);
    let pixel = 2.0 * abs((view.clip_from_world * world).w) / (view.clip_from_view[1][1] * view.viewport.w);
    let squareness = max(abs(dot(world_normal, normalize(world.xyz - view.world_position))), 0.1);
    let outward = vec2<f32>((vec2(in.bits.x) >> vec2(25u, 26u)) & vec2(1u)) * 2.0 - 1.0;
    let overlap = OVERLAP * pixel / (squareness * length(world_from_local[0].xyz));
    position += (across * outward.x + up * outward.y) * min(overlap, 0.05);
#endif
    out.clip = view.clip_from_world * (world_from_local * vec4(position, 1.0));

    let row = i32(in.bits.y & 2047u) - 1;
    let tile = textureLoad(types, vec2(i32(face), row), 0);
    let color = textureLoad(types, vec2(6, row), 0);
    let shade = f32((in.bits.y >> 16u) & 3u);
    let ambient = mix(BOUNCE, SKY, world_normal.y * 0.5 + 0.5);
    let light = (ambient + SUN * max(dot(world_normal, TOWARDS_SUN), 0.0)) * pow(0.72, shade);
    let linear = select(pow((color.rgb + 0.055) / 1.055, vec3(2.4)), color.rgb / 12.92, color.rgb <= vec3(0.04045));
    out.tint = vec4(linear * mix(light, vec3(1.05), tile.g), color.a);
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
    let color = in.tint * textureSampleGrad(tiles, tile_sampler, crisp / size, in.layer, dpdx(in.uv), dpdy(in.uv));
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
