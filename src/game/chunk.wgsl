// Draws a chunk: in the light that its vertices hold, or with `STANDARD` in the game's own lights.

#import bevy_pbr::mesh_view_bindings as view_bindings
#import voxpad::blocks::{Vertex, corner_of, paint}
#ifdef STANDARD
#import bevy_pbr::{mesh_bindings::mesh, mesh_functions::mesh_normal_local_to_world, pbr_functions, pbr_types}
#else ifdef DISTANCE_FOG
#import bevy_pbr::pbr_functions
#endif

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
// What is left of the light for each cell that crowds a corner.
const CROWDED = 0.68;
// How far towards white the caps of a cutaway are.
const CAP_WHITENESS = 0.45;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    // Its colour is a square root, so that gradients look even.
    @location(1) tint: vec4<f32>,
    @location(2) @interpolate(flat, either) tile: u32,
    @location(3) whiteness: f32,
    @location(4) world: vec3<f32>,
#ifdef STANDARD
    @location(5) normal: vec3<f32>,
    @location(6) glow: f32,
    @location(7) openness: f32,
    @location(8) @interpolate(flat, either) mesh_flags: u32,
#endif
}

fn shade_of(bits: u32) -> f32 {
    return f32((bits >> 11u) & 15u) / 4.0;
}

// How bright a level from 0 to 1 looks.
fn brightness(level: f32) -> f32 {
    return level * exp2(2.9 * (level - 1.0));
}

fn light_at(bits: u32, normal: vec3<f32>) -> vec3<f32> {
    // The sums are over four cells, of which the shading ones count as dark. Taking those out and
    // shading apart keeps corners as clear in a cave as in the sun.
    let shade = shade_of(bits);
    let levels = vec2<f32>((vec2(bits) >> vec2(16u, 24u)) & vec2(255u)) / (60.0 * max(4.0 - shade, 1.0));
    let sky = max(min(levels.x, 1.0), illumination.least_sky);
    // Even without the sun, no two sides of a block look alike.
    let facing = dot(normal * normal, vec3(0.70, select(0.52, 1.0, normal.y > 0.0), 0.84));
    // Sunlight fades as soon as it leaves the open sky, which draws the shadow of an overhang.
    let direct = smoothstep(0.88, 1.0, sky) * max(dot(normal, illumination.towards_sun), 0.0);
    let day = illumination.ambient * facing * brightness(sky) + illumination.sun * direct;
    let outshone = 1.0 - 0.9 * saturate(1.6 * illumination.ambient.g * brightness(sky) + day.g * 0.3);
    let torch = TORCH * brightness(min(levels.y, 1.0)) * mix(facing, 1.0, 0.35) * outshone;
    return (day + torch + GLOOM * facing) * pow(CROWDED, shade);
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let corner = corner_of(in);
    let glow = select(corner.glow, 1.0, corner.is_cap);
    var out: Fragment;
    out.clip = corner.clip;
    out.uv = corner.uv;
    out.tile = corner.tile;
    out.whiteness = select(0.0, CAP_WHITENESS, corner.is_cap);
    out.world = corner.world.xyz;
#ifdef STANDARD
    out.tint = vec4(sqrt(corner.color.rgb), corner.color.a);
    out.normal = mesh_normal_local_to_world(corner.normal, in.instance);
    out.glow = glow;
    out.openness = pow(CROWDED, shade_of(in.bits.y));
    out.mesh_flags = mesh[in.instance].flags;
#else
    // The sky turns with the map, since the light in the vertices does.
    let light = mix(light_at(in.bits.y, corner.normal), vec3(1.05), glow);
    out.tint = vec4(sqrt(corner.color.rgb * light), corner.color.a);
#endif
    return out;
}

#ifdef STANDARD
fn in_own_lights(in: Fragment, color: vec4<f32>, is_front: bool) -> vec4<f32> {
    var pbr = pbr_types::pbr_input_new();
    pbr.material.base_color = vec4(color.rgb * (1.0 - in.glow), color.a);
    // With no alpha, it is as bright at any exposure.
    pbr.material.emissive = vec4(color.rgb * in.glow, 0.0);
    pbr.material.perceptual_roughness = 0.9;
    pbr.material.reflectance = vec3(0.2);
    pbr.material.flags = pbr_types::STANDARD_MATERIAL_FLAGS_FOG_ENABLED_BIT;
    pbr.diffuse_occlusion = vec3(in.openness);
    pbr.flags = in.mesh_flags;
    pbr.frag_coord = in.clip;
    pbr.world_position = vec4(in.world, 1.0);
    pbr.world_normal = normalize(select(-in.normal, in.normal, is_front));
    pbr.N = pbr.world_normal;
    pbr.is_orthographic = view_bindings::view.clip_from_view[3].w == 1.0;
    pbr.V = pbr_functions::calculate_view(pbr.world_position, pbr.is_orthographic);
    return pbr_functions::main_pass_post_lighting_processing(pbr, pbr_functions::apply_pbr_lighting(pbr));
}
#endif

@fragment
fn fragment(in: Fragment, @builtin(front_facing) is_front: bool) -> @location(0) vec4<f32> {
    var color = vec4(in.tint.rgb * in.tint.rgb, in.tint.a) * paint(in.uv, in.tile);
#ifdef MAY_DISCARD
    if color.a < 0.5 {
        discard;
    }
#endif
#ifndef TRANSLUCENT
    color.a = 1.0;
#endif
    if in.whiteness > 0.0 {
        let root = mix(sqrt(color.rgb), vec3(1.0), in.whiteness);
        color = vec4(root * root, color.a);
    }
#ifdef STANDARD
    color = in_own_lights(in, color, is_front);
#else ifdef DISTANCE_FOG
    color = pbr_functions::apply_fog(view_bindings::fog, color, in.world, view_bindings::view.world_position, in.clip.xy);
#endif
    return color;
}
