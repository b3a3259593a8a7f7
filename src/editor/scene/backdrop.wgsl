// The ground and the far walls of the bounds are behind every block, so they need no depth.

#import bevy_pbr::mesh_view_bindings::view

struct Backdrop {
    min: vec3<f32>,
    density: f32,
    end: vec3<f32>,
    zenith: vec3<f32>,
    horizon: vec3<f32>,
    cloud: vec3<f32>,
    towards_sun: vec3<f32>,
    sun: vec3<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> backdrop: Backdrop;

// Colours are sRGB until the last line, where blends look even.
const GROUND = vec3(0.22, 0.30, 0.44);
const LINE = vec3(1.0);

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) direction: vec3<f32>,
    // From the eye to where a ray starts, when there is no perspective.
    @location(1) offset: vec3<f32>,
}

@vertex
fn vertex(@location(0) corner: vec3<f32>) -> Fragment {
    let slope = corner.xy / vec2(view.clip_from_view[0][0], view.clip_from_view[1][1]);
    let parallel = view.clip_from_view[3][3];
    let direction = view.world_from_view * vec4(slope * (1.0 - parallel), -1.0, 0.0);
    let offset = view.world_from_view * vec4(slope, 2000.0, 0.0) * parallel;
    return Fragment(vec4(corner.xy, 1e-9, 1.0), direction.xyz, offset.xyz);
}

fn hash(at: vec2<f32>) -> f32 {
    let mixed = fract(at * vec2(0.3719, 0.6143) + at.yx * vec2(0.1831, 0.2957));
    return fract(97.0 * (mixed.x + 0.31) * (mixed.y + 0.73) * (mixed.x + mixed.y + 1.9));
}

fn noise(at: vec2<f32>) -> f32 {
    let cell = floor(at);
    let part = smoothstep(vec2(0.0), vec2(1.0), at - cell);
    let near = mix(hash(cell), hash(cell + vec2(1.0, 0.0)), part.x);
    return mix(near, mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), part.x), part.y);
}

// The map floats, so there are clouds below it as well as above.
fn sky(direction: vec3<f32>) -> vec3<f32> {
    let height = abs(direction.y);
    let clear = mix(backdrop.horizon, backdrop.zenith, smoothstep(-0.08, 0.95, height));
    let at = direction.xz / (height + 0.25) * 4.5;
    let thickness = 0.58 * noise(at) + 0.29 * noise(at * 2.3 + 7.0) + 0.13 * noise(at * 5.1 + 3.0);
    var clouded = mix(clear, backdrop.cloud, smoothstep(0.5, 0.85, thickness) * 0.55 * smoothstep(0.0, 0.25, height));
#ifdef DISTANCE_FOG
    // The land fades to the horizon's colour, so the sky behind it must have that colour too.
    clouded = mix(backdrop.horizon, clouded, smoothstep(0.1, 0.5, direction.y));
#endif
    let nearness = max(dot(direction, backdrop.towards_sun), 0.0);
    let shine = 0.3 * pow(nearness, 24.0) + 1.5 * smoothstep(0.9988, 0.9992, nearness);
    return min(clouded + sqrt(backdrop.sun) * shine, vec3(1.0));
}

// How much of a pixel a line covers, at this many pixels from its middle.
fn line(pixels: f32, points_wide: f32) -> f32 {
    return saturate(0.5 * points_wide * backdrop.density + 0.5 - pixels);
}

// Lines `spacing` apart, which fade before they are too close to tell apart.
fn grid(at: vec2<f32>, per_pixel: vec2<f32>, spacing: f32) -> f32 {
    let pixels = abs(fract(at / spacing + 0.5) - 0.5) * spacing / per_pixel;
    let fade = smoothstep(vec2(2.5), vec2(9.0), spacing / (per_pixel * backdrop.density));
    return max(line(pixels.x, 1.0) * fade.x, line(pixels.y, 1.0) * fade.y);
}

struct Wall {
    at: vec2<f32>,
    per_pixel: vec2<f32>,
    inside: f32,
    rim: f32,
}

// Where the view meets the side of the bounds that it would leave through. Each vector is given
// with that side's axis first.
fn far_wall(eye: vec3<f32>, direction: vec3<f32>, low: vec3<f32>, high: vec3<f32>, level: f32) -> Wall {
    let distance = (level - eye.x) / direction.x;
    let at = eye.yz + direction.yz * clamp(distance, 0.0, 1e5);
    let dx = dpdx(at);
    let dy = dpdy(at);
    let per_pixel = max(sqrt(dx * dx + dy * dy), vec2(1e-6));
    let outside = max(low.yz - at, at - high.yz) / per_pixel;
    let edge = max(outside.x, outside.y);
    // Edge on, a pixel spans so much of the plane that every point seems to be on the rim.
    let seen = f32(distance > 0.0 && all(per_pixel < (high.yz - low.yz)));
    return Wall(at, per_pixel, saturate(0.5 - edge) * seen, line(abs(edge), 1.2) * seen);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let direction = normalize(in.direction);
    let eye = view.world_position + in.offset;
    let low = backdrop.min;
    let high = backdrop.end;
    let exit = select(low, high, direction > vec3(0.0));
    let x_wall = far_wall(eye, direction, low, high, exit.x);
    let z_wall = far_wall(eye.zxy, direction.zxy, low.zxy, high.zxy, exit.z);
    let ground = far_wall(eye.yxz, direction.yxz, low.yxz, high.yxz, low.y);

    var color = sky(direction);
    // The ground and the lines dim with the sky, but stay clear enough to work on.
    let dim = mix(0.45, 1.0, backdrop.cloud.g);
    color = mix(color, GROUND * dim, 0.05 * max(x_wall.inside, z_wall.inside));
    color = mix(color, LINE * dim, 0.5 * max(x_wall.rim, z_wall.rim));
    let lines = max(0.17 * grid(ground.at, ground.per_pixel, 1.0), 0.34 * grid(ground.at, ground.per_pixel, 8.0));
    color = mix(color, mix(GROUND, LINE, lines) * dim, ground.inside * select(0.25, 0.8, eye.y > low.y));
    color = mix(color, LINE * dim, 0.8 * ground.rim);
    // A little noise hides the bands of an 8-bit gradient.
    color += (hash(in.clip.xy) - 0.5) / 255.0;
    return vec4(pow((color + 0.055) / 1.055, vec3(2.4)), 1.0);
}
