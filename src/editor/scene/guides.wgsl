// A sheet of tinted glass with a grid on it: the work plane, or a mirror.

#import bevy_pbr::forward_io::VertexOutput

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> color: vec4<f32>;

// Lines `spacing` apart, which fade before they are too close to tell apart.
fn grid(at: vec2<f32>, per_pixel: vec2<f32>, spacing: f32) -> f32 {
    let pixels = abs(fract(at / spacing + 0.5) - 0.5) * spacing / per_pixel;
    let lines = saturate(1.1 - pixels) * smoothstep(vec2(3.0), vec2(10.0), spacing / per_pixel);
    return max(lines.x, lines.y);
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let place = in.world_position.xyz;
    let normal = abs(in.world_normal);
    let at = select(select(place.xy, place.zy, normal.x > 0.5), place.xz, normal.y > 0.5);
    let per_pixel = max(fwidth(at), vec2(1e-6));
    let to_edge = min(in.uv, 1.0 - in.uv) / max(fwidth(in.uv), vec2(1e-9));
    let rim = saturate(2.5 - min(to_edge.x, to_edge.y));
    let lines = max(rim * 6.0, max(grid(at, per_pixel, 1.0), 2.0 * grid(at, per_pixel, 8.0)));
    return vec4(color.rgb, saturate(color.a * (0.35 + lines)));
}
