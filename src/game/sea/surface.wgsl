// The shape of the sea, in the map's coordinates: the sum of `water/swell.rs`, and the bed of
// `water/chart.rs`.

#define_import_path voxpad::surface

const TAU: f32 = 6.28318531;

struct Wave {
    // The way that it travels, or the middle of its rings.
    source: vec2<f32>,
    is_ring: f32,
    amplitude: f32,
    turns_a_block: f32,
    phase: f32,
    wavelength: f32,
    steepness: f32,
}

struct Sea {
    waves: array<Wave, 8>,
    // The least and the greatest X and Z of the water, and of the chart.
    area: vec4<f32>,
    chart_area: vec4<f32>,
    towards_sun: vec3<f32>,
    level: f32,
    sun: vec3<f32>,
    // No water moves further than this from its rest.
    reach: f32,
    ambient: vec3<f32>,
    floor: f32,
    zenith: vec3<f32>,
    // The height of the cutaway.
    cut: f32,
    horizon: vec3<f32>,
    datum: f32,
    murk: vec3<f32>,
    // The narrowest cell that these waves need: a power of two.
    finest: f32,
    wave_count: u32,
    has_sides: u32,
    seconds: f32,
    // Of all waves together.
    steepness: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> sea: Sea;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var chart: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var chart_sampler: sampler;

struct Carried {
    position: vec3<f32>,
    // How the height changes with X and Z.
    slope: vec2<f32>,
    // How tightly the water is pressed together: above 0 on a crest, and 1 where it would loop.
    squeeze: f32,
}

// The water that rests at a point. Waves too short to show in samples `spacing` apart fade out.
// For a corner of a cell this wide, each wave is a little higher: flat triangles cut across its
// curve, and then miss it by half as much, on both sides.
fn carry(rest: vec2<f32>, spacing: f32, cell: f32) -> Carried {
    var shift = vec3(0.0);
    var rise = vec2(0.0);
    var stretch = vec3(1.0, 0.0, 1.0);
    for (var index = 0u; index < sea.wave_count; index++) {
        let wave = sea.waves[index];
        var way = wave.source;
        var along = dot(way, rest);
        if wave.is_ring > 0.5 {
            along = length(vec3(rest - wave.source, wave.wavelength / TAU));
            way = (rest - wave.source) / along;
        }
        // A phone's sine is only exact within half a turn of zero.
        let angle = TAU * (fract(along * wave.turns_a_block + wave.phase + 0.5) - 0.5);
        let span = TAU * wave.turns_a_block * cell * max(max(abs(way.x), abs(way.y)), abs(way.x + way.y));
        let gain = min(1.0 + span * span / 16.0, 1.1) * smoothstep(2.0, 4.0, wave.wavelength / spacing);
        let circle = vec2(cos(angle), sin(angle)) * gain;
        shift += wave.amplitude * vec3(way.x * circle.x, circle.y, way.y * circle.x);
        rise += wave.steepness * circle.x * way;
        stretch -= wave.steepness * circle.y * way.xxy * way.xyy;
    }
    let area = stretch.x * stretch.z - stretch.y * stretch.y;
    let slope = (stretch.zx * rise - stretch.y * rise.yx) / area;
    return Carried(vec3(rest.x, sea.level, rest.y) + shift, slope, 1.0 - area);
}

// The height of the water that has been carried to a point.
fn height_at(point: vec2<f32>, spacing: f32) -> f32 {
    var rest = point;
    var carried: Carried;
    for (var attempt = 0; attempt < 5; attempt++) {
        carried = carry(rest, spacing, 0.0);
        rest += point - carried.position.xz;
    }
    return carried.position.y + dot(carried.slope, point - carried.position.xz);
}

fn is_within(point: vec2<f32>, area: vec4<f32>) -> bool {
    return all(point >= area.xy) && all(point <= area.zw);
}

// The height from which up a column is open to the sea.
fn bed_at(point: vec2<f32>) -> f32 {
    let texel = clamp(vec2<i32>(floor(point - sea.chart_area.xy)), vec2(0), vec2<i32>(textureDimensions(chart)) - 1);
    let red = round(textureLoad(chart, texel, 0).r * 255.0);
    return select(sea.floor, sea.datum + red - 128.0, red > 0.0 && is_within(point, sea.chart_area));
}

struct Sounding {
    depth: f32,
    // The distance to it, up to 15 blocks.
    shore: f32,
}

fn sounding_at(point: vec2<f32>) -> Sounding {
    let place = (point - sea.chart_area.xy) / (sea.chart_area.zw - sea.chart_area.xy);
    var texel = textureSampleLevel(chart, chart_sampler, place, 0.0).gb;
    if sea.has_sides == 0u {
        // Beyond the chart lies open sea.
        let outward = abs(2.0 * place - 1.0);
        texel = mix(texel, vec2(0.5, 1.0), smoothstep(0.85, 1.0, max(outward.x, outward.y)));
    }
    return Sounding(64.0 * texel.x * texel.x, texel.y * 255.0 / 16.0 - 0.5);
}
