// Places the vertices of `grid.rs`, and colours the water. Colours are linear and premultiplied,
// and all is in the map's coordinates, so the sky turns with the map as it does for blocks.

#import bevy_pbr::{mesh_functions::{get_world_from_local, get_local_from_world}, mesh_view_bindings::view}
#import voxpad::surface::{sea, carry, height_at, is_within, bed_at, sounding_at, TAU}
#ifdef DISTANCE_FOG
#import bevy_pbr::{mesh_view_bindings::fog, pbr_functions::apply_fog}
#endif

@group(#{MATERIAL_BIND_GROUP}) @binding(3) var pattern: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var pattern_sampler: sampler;

// As in `grid.rs`.
const HALF: f32 = 48.0;
const LAST_RING: f32 = 6.0;
const SIDE: f32 = -1.0;
const FAR_VEIL: f32 = -2.0;

// Under water, nothing shows beyond this.
const SIGHT: f32 = 56.0;
// Foam is made of squares, like the tiles of blocks.
const FOAM_TEXELS: f32 = 8.0;

// Of each colour, for each block of water.
const ABSORPTION: vec3<f32> = vec3(0.62, 0.085, 0.02);
// What is left of white where no depth is known: under water, and at the cutaway.
const WASH: vec3<f32> = vec3(0.3, 0.72, 1.0);
const SHALLOW: vec3<f32> = vec3(0.03, 0.66, 0.72);
const MIDDLE: vec3<f32> = vec3(0.004, 0.30, 0.55);
const DEEP: vec3<f32> = vec3(0.004, 0.09, 0.32);

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) position: vec3<f32>,
    @location(1) rest: vec2<f32>,
    @location(2) to_eye: vec3<f32>,
    @location(3) world: vec3<f32>,
    // The part of the mesh, whether the map is mirrored, and whether the eye can be under water.
    @location(4) @interpolate(flat, either) flags: vec3<f32>,
    // Of the rings.
    @location(5) @interpolate(flat, either) focus: Focus,
}

// X and Z, the width of the finest cells, and the least spacing that waves fade by.
alias Focus = vec4<f32>;

fn is_orthographic() -> bool {
    return view.clip_from_view[3][3] == 1.0;
}

// Cells are finest where the water is nearest, or else in the middle of the picture.
fn focus_of(eye: vec3<f32>, back: vec3<f32>) -> Focus {
    var middle = clamp(eye.xz, sea.area.xy, sea.area.zw);
    var spacing = distance(eye, vec3(middle.x, sea.level, middle.y)) / (1.5 * HALF);
    if is_orthographic() {
        let ahead = (eye.y - sea.level) / select(back.y, 1.0, abs(back.y) < 1e-4);
        middle = clamp(eye.xz - back.xz * ahead, sea.area.xy, sea.area.zw);
        spacing = length(back) / (min(view.clip_from_view[0][0], view.clip_from_view[1][1]) * HALF);
    }
    spacing = max(spacing, sea.finest);
    return vec4(middle, exp2(floor(log2(spacing) + 0.01)), spacing);
}

// The same on both sides of the seam between two rings, so that no crack opens.
fn spacing_at(rest: vec2<f32>, focus: Focus) -> f32 {
    let outward = abs(rest - focus.xy);
    return max(focus.w, max(outward.x, outward.y) * 1.5 / HALF);
}

// Each ring keeps to its own lattice as the focus moves, so that the surface does not swim.
fn rest_of(corner: vec2<f32>, ring: f32, focus: Focus) -> vec2<f32> {
    let width = focus.z * f32(1u << u32(ring));
    let outward = max(abs(corner.x), abs(corner.y));
    var cell = corner + 2.0 * floor(focus.xy / (2.0 * width));
    if ring > 0.0 && outward == HALF / 2.0 {
        cell = corner + floor(focus.xy / width);
    } else if outward == HALF {
        cell = 2.0 * floor(cell / 2.0) + corner * select(0.0, 15.0, ring == LAST_RING);
    }
    let margin = sea.reach + 0.5;
    return clamp(cell * width, sea.area.xy - margin, sea.area.zw + margin);
}

@vertex
fn vertex(@builtin(instance_index) instance: u32, @location(0) code: vec3<f32>) -> Fragment {
    let world_from_local = get_world_from_local(instance);
    let local_from_world = get_local_from_world(instance);
    let eye = (local_from_world * vec4(view.world_position, 1.0)).xyz;
    let back = (local_from_world * view.world_from_view[2]).xyz;
    let may_be_under = !is_orthographic() && eye.y < min(sea.level + sea.reach, sea.cut) && is_within(eye.xz, sea.area);

    var out: Fragment;
    out.focus = focus_of(eye, back);
    out.flags = vec3(code.z, f32(determinant(world_from_local) < 0.0), f32(may_be_under));
    if code.z < SIDE {
        if may_be_under && eye.y > bed_at(eye.xz) && eye.y < height_at(eye.xz, sea.finest) {
            let far = view.clip_from_view * vec4(0.0, 0.0, -SIGHT * length(world_from_local[0].xyz), 1.0);
            out.clip = vec4(code.xy, select(0.9999, far.z / far.w, code.z == FAR_VEIL), 1.0);
        }
        return out;
    }
    if code.z == SIDE {
        let corner = u32(code.x) % 4u;
        out.rest = select(sea.area.xy, sea.area.zw, vec2(corner >= 2u, corner == 1u || corner == 2u));
        let top = max(min(sea.level + sea.reach, sea.cut), sea.floor);
        out.position = vec3(out.rest.x, mix(sea.floor, top, code.y), out.rest.y) * f32(sea.has_sides);
    } else {
        out.rest = rest_of(code.xy, code.z, out.focus);
        // A ring's outer edge is also the inner edge of the next.
        let ring = u32(code.z) + u32(any(abs(code.xy) == vec2(HALF)));
        out.position = carry(out.rest, spacing_at(out.rest, out.focus), out.focus.z * f32(1u << ring)).position;
        out.position.y = min(out.position.y, sea.cut);
    }
    out.to_eye = select(eye - out.position, back, is_orthographic());
    out.world = (world_from_local * vec4(out.position, 1.0)).xyz;
    out.clip = view.clip_from_world * vec4(out.world, 1.0);
    return out;
}

// The pattern, `size` blocks wide, drifting by whole thousandths of itself a second.
fn drifting(at: vec2<f32>, size: f32, speed: vec2<f32>, pixel: f32) -> vec4<f32> {
    let level = log2(max(pixel * f32(textureDimensions(pattern).x) / size, 1.0));
    return textureSampleLevel(pattern, pattern_sampler, at / size + speed * sea.seconds / 1000.0, level);
}

fn over(front: vec4<f32>, behind: vec4<f32>) -> vec4<f32> {
    return front + behind * (1.0 - front.a);
}

fn light_on(normal: vec3<f32>) -> vec3<f32> {
    return sea.ambient + sea.sun * max(dot(normal, sea.towards_sun), 0.0);
}

fn hue_at(depth: f32) -> vec3<f32> {
    return mix(mix(SHALLOW, MIDDLE, 1.0 - exp(-0.3 * depth)), DEEP, smoothstep(2.5, 15.0, depth));
}

fn sky_towards(way: vec3<f32>) -> vec3<f32> {
    let nearness = max(dot(way, sea.towards_sun), 0.0);
    return mix(sea.horizon, sea.zenith, smoothstep(0.0, 0.75, abs(way.y))) + sea.sun * 0.6 * pow(nearness, 10.0);
}

// How much of the water foam covers.
fn foam_at(in: Fragment, bed: f32, squeeze: f32, pixel: f32) -> f32 {
    let at = mix((floor(in.position.xz * FOAM_TEXELS) + 0.5) / FOAM_TEXELS, in.position.xz, saturate(pixel * FOAM_TEXELS));
    let sounding = sounding_at(at);
    let lace = drifting(at + in.rest - in.position.xz, 9.0, vec2(6.0, 4.0), pixel).b;
    let blotch = drifting(at, 37.0, vec2(-5.0, 3.0), pixel).a;
    let surge = (in.position.y - sea.level) / max(sea.reach, 0.05);

    let rim = (0.55 + 1.6 * sea.steepness) * (0.4 + 1.2 * blotch + 0.5 * surge);
    let is_coast = smoothstep(0.02, 0.2, sounding.depth);
    let edge = (1.1 - sounding.shore / max(rim, 0.2)) * select(1.0, 0.5 * is_coast, bed >= sea.level);
    // Lines of surf run in to the shore, where the bed shelves.
    let run = sounding.shore * 0.26 + sounding.depth * 0.1 + sea.seconds * 0.17 + blotch * 1.1;
    let shelf = smoothstep(0.0, 1.0, 1.25 - sounding.shore / 6.5) * smoothstep(0.0, 1.0, 1.5 - sounding.depth / 3.5);
    let surf = pow(0.5 + 0.5 * cos(TAU * fract(run)), 5.0) * shelf * is_coast * (0.15 + 0.9 * blotch);
    let wash = (0.7 - 3.0 * (in.position.y - bed)) * is_coast;
    let whitecap = (squeeze - 0.4 + 0.45 * blotch) * 2.0 * smoothstep(0.15, 0.45, sea.steepness);
    let amount = saturate(max(max(edge, surf), max(wash, whitecap)));
    let soft = 0.03 + 0.6 * saturate(pixel * 1.4);
    return smoothstep(-soft, soft, amount * 0.85 - lace) * smoothstep(0.03, 0.3, amount) * (0.55 + 0.4 * amount);
}

// How much water lies between a point of the surface and what the eye sees through it.
struct Through {
    depth: f32,
    // Along the eye's ray.
    path: f32,
    // Where that ray meets the bed.
    beyond: vec2<f32>,
}

fn through(in: Fragment) -> Through {
    let to_eye = normalize(in.to_eye);
    let below = sounding_at(in.position.xz).depth;
    let beyond = in.position.xz - to_eye.xz / (abs(to_eye.y) + 0.6) * min(below, 6.0) * 0.6;
    let depth = max(mix(below, sounding_at(beyond).depth, 0.5) + 0.5 * (in.position.y - sea.level), 0.0);
    return Through(depth, (depth + 0.45) / (0.45 + 0.55 * abs(to_eye.y)), beyond);
}

fn is_cut(in: Fragment) -> bool {
    return in.position.y > sea.cut - 1e-3;
}

fn surface_tint(in: Fragment, pixel: f32) -> vec3<f32> {
    if is_cut(in) {
        return WASH;
    }
    let water = through(in);
    // Sunlight gathers in a net on a shallow bed.
    let bend = drifting(water.beyond, 19.0, vec2(17.0, -11.0), pixel).rg - 0.5;
    let net = 1.0 - smoothstep(0.0, 0.3, drifting(water.beyond + bend, 12.0, vec2(-9.0, 7.0), pixel).b);
    return exp(-ABSORPTION * water.path * (1.0 - 0.2 * net)) * (1.0 - 0.3 * (1.0 - net) * saturate(water.depth) * sea.sun.g);
}

fn surface(in: Fragment, bed: f32, pixel: f32, is_from_above: bool) -> vec4<f32> {
    let to_eye = normalize(in.to_eye);
    let light = light_on(vec3(0.0, 1.0, 0.0));
    if is_cut(in) {
        return vec4(MIDDLE * light, 1.0) * 0.3;
    }
    let carried = carry(in.rest, max(1.5 * pixel, 1e-3), 0.0);
    let broad = drifting(in.rest, 21.0, vec2(13.0, 9.0), pixel);
    let fine = drifting(in.rest.yx + broad.rg * 0.5, 5.9, vec2(-37.0, 43.0), pixel);
    let gusts = drifting(in.rest, 170.0, vec2(2.0, 1.0), pixel).a;
    let ripples = (broad.rg + fine.gr - 1.0) * (0.2 + 0.12 * sea.steepness) * (0.3 + 1.4 * gusts);
    let slope = carried.slope + ripples;
    let normal = normalize(vec3(-slope.x, 1.0, -slope.y));
    if !is_from_above {
        // The sky shows overhead; at a slant the surface mirrors the deep.
        let window = smoothstep(0.3, 0.85, -dot(normal, to_eye));
        let glimmer = (1.0 - smoothstep(0.0, 0.25, broad.b)) * 0.1;
        let near = vec4(mix(sea.murk * 1.5, SHALLOW * light, 0.25 + 0.5 * window + glimmer), 1.0) * (1.0 - 0.6 * window);
        return mix(near, vec4(sea.murk, 1.0), saturate(length(in.to_eye) / SIGHT));
    }

    let water = through(in);
    let opacity = 1.0 - exp(-0.2 * water.path);
    // Slopes that face the sun or lean away from the eye are lighter, and thin crests glow.
    let leaning = -dot(slope, normalize(sea.towards_sun.xz) * 0.5 - to_eye.xz * 0.8);
    let crest = saturate(carried.squeeze * 1.1 + 0.05);
    let hue = mix(hue_at(water.depth), SHALLOW * 0.6, crest * crest * 0.7) * max(1.0 + 1.1 * leaning, 0.4);
    var color = vec4(hue * light, 1.0) * opacity;

    let fresnel = 0.015 + 0.8 * pow(1.0 - saturate(dot(normal, to_eye)), 4.5);
    color = over(vec4(sky_towards(reflect(-to_eye, normal)), 1.0) * fresnel, color);
    // Far off, ripples that no pixel can show widen the glint.
    let sharpness = mix(1100.0, 200.0, saturate(pixel * 0.8));
    let glint = pow(max(dot(normal, normalize(to_eye + sea.towards_sun)), 0.0), sharpness);
    color += vec4(sea.sun * glint * sqrt(sharpness) * (0.035 + 0.3 * fresnel), 0.0);
    // The tips of ripples catch the sky wherever the sun is.
    let tips = (0.2 * (broad.rg - 0.5) + 0.42 * (fine.gr - 0.5)) * (0.5 + gusts) + 0.12 * carried.slope;
    let sparkle = smoothstep(0.125, 0.13 + 0.1 * saturate(pixel), dot(tips, normalize(to_eye.xz + 1e-3)));
    color = over(vec4(sea.horizon, 1.0) * sparkle * mix(0.12, 0.25, saturate(pixel * 3.0)), color);

    let foam = foam_at(in, bed, carried.squeeze, pixel);
    return over(vec4(light * 0.8 + sea.horizon * 0.2, 1.0) * foam, color);
}

// How far a point of a side is below the surface.
fn depth_on_side(in: Fragment) -> f32 {
    // The waves are left out where they can no longer be seen, which is most of a side.
    let near = 1.0 - smoothstep(0.5, 2.0, sea.level - sea.reach - in.position.y);
    var top = sea.level;
    if near > 0.0 {
        top = mix(top, height_at(in.rest, spacing_at(in.rest, in.focus)), near);
    }
    return min(top, sea.cut) - in.position.y;
}

fn side(in: Fragment, pixel: f32) -> vec4<f32> {
    let depth = depth_on_side(in);
    let cover = saturate(1.0 + depth / pixel);
#ifdef BLEND_MULTIPLY
    return vec4(exp(-ABSORPTION * (5.0 + 0.5 * depth)), 1.0) * cover;
#else
    let along = in.rest.x + in.rest.y + 0.3 * in.position.y;
    let shafts = drifting(vec2(along, 0.0), 31.0, vec2(4.0, 7.0), pixel).a * exp(-0.16 * depth);
    let light = sea.ambient * 0.85 + sea.sun * 0.45;
    let water = vec4(hue_at(3.0 + depth) * (0.65 + 0.9 * shafts) * light, 1.0) * (1.0 - 0.42 * exp(-0.07 * depth));
    let brim = saturate(1.0 - depth / max(0.12, 1.5 * pixel));
    return over(vec4(mix(SHALLOW, vec3(1.0), 0.6) * light, 1.0) * brim * 0.7, water) * cover;
#endif
}

fn veil(is_far: bool) -> vec4<f32> {
#ifdef BLEND_MULTIPLY
    return vec4(WASH, 1.0) * f32(!is_far);
#else
    return vec4(sea.murk, 1.0) * select(0.25, 1.0, is_far);
#endif
}

@fragment
fn fragment(in: Fragment, @builtin(front_facing) is_front: bool) -> @location(0) vec4<f32> {
    let pixel = max(sqrt(length(dpdx(in.position)) * length(dpdy(in.position))), 1e-4);
    let part = in.flags.x;
    if part < SIDE {
        return veil(part == FAR_VEIL);
    }
    let is_outside = is_front != (in.flags.y > 0.5);
    let bed = bed_at(clamp(in.position.xz, sea.area.xy, sea.area.zw));
    var color = vec4(0.0);
    if in.position.y <= bed + 2e-3 {
        return color;
    } else if part == SIDE && is_outside {
        color = side(in, pixel);
    } else if part > SIDE && is_within(in.position.xz, sea.area) && (is_outside || in.flags.z > 0.5) {
#ifdef BLEND_MULTIPLY
        color = vec4(surface_tint(in, pixel), 1.0) * f32(is_outside);
#else
        color = surface(in, bed, pixel, is_outside);
#endif
        if bed >= sea.level {
            // A crest that only just tops dry land is a film, and inland it should hardly show.
            let inland = 1.0 - smoothstep(0.02, 0.2, sounding_at(in.position.xz).depth);
            color *= smoothstep(0.0, 0.06 + 0.9 * inland, in.position.y - bed);
        }
    }
#ifdef DISTANCE_FOG
    // What lies behind has its own fog, which water must not tint.
#ifdef BLEND_MULTIPLY
    var blackening = fog;
    blackening.base_color = vec4(0.0, 0.0, 0.0, fog.base_color.a);
    blackening.directional_light_color.a = 0.0;
    color *= apply_fog(blackening, vec4(1.0), in.world, view.world_position, in.clip.xy).g;
#else
    let fogged = apply_fog(fog, vec4(color.rgb / max(color.a, 1e-3), 1.0), in.world, view.world_position, in.clip.xy);
    color = vec4(fogged.rgb * color.a, color.a);
#endif
#endif
    return color;
}
