// The light ignores the time of day, so that the character and the coins read well in a cave too.

#import bevy_pbr::forward_io::VertexOutput

struct Paint {
    tint: vec4<f32>,
    glow: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> paint: Paint;

const TOWARDS_LIGHT = vec3(-0.36, 0.8, 0.48);

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let lit = 0.5 + 0.5 * dot(normalize(in.world_normal), TOWARDS_LIGHT);
    let light = mix(vec3(0.42, 0.42, 0.52), vec3(1.16, 1.12, 1.04), lit);
    return (in.color * paint.tint + paint.glow) * vec4(light, 1.0);
}
