// Draws a chunk into shadow maps and into a camera's prepass.

#import bevy_pbr::{
    mesh_functions::{get_previous_world_from_local, mesh_normal_local_to_world},
    mesh_view_bindings::view,
    prepass_bindings::previous_view_uniforms,
}
#import voxpad::blocks::{Vertex, corner_of, paint}
#ifdef PREPASS_FRAGMENT
#import bevy_pbr::prepass_io::FragmentOutput
#endif

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) @interpolate(flat, either) tile: u32,
    @location(2) alpha: f32,
    @location(3) normal: vec3<f32>,
    @location(4) depth: f32,
#ifdef MOTION_VECTOR_PREPASS
    @location(5) now: vec4<f32>,
    @location(6) before: vec4<f32>,
#endif
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let corner = corner_of(in);
    var out: Fragment;
    out.clip = corner.clip;
    out.uv = corner.uv;
    out.tile = corner.tile;
    out.alpha = corner.color.a;
    out.normal = mesh_normal_local_to_world(corner.normal, in.instance);
    out.depth = corner.clip.z;
#ifdef UNCLIPPED_DEPTH_ORTHO_EMULATION
    // What stands between the sun and its shadow map's near plane still casts a shadow.
    out.clip.z = min(out.clip.z, 1.0);
#endif
#ifdef MOTION_VECTOR_PREPASS
    out.now = view.unjittered_clip_from_world * corner.world;
    out.before = previous_view_uniforms.clip_from_world * (get_previous_world_from_local(in.instance) * vec4(corner.position, 1.0));
#endif
    return out;
}

fn cut_out(in: Fragment) {
#ifdef MAY_DISCARD
    if in.alpha * paint(in.uv, in.tile).a < 0.5 {
        discard;
    }
#endif
}

#ifdef PREPASS_FRAGMENT
@fragment
fn fragment(in: Fragment, @builtin(front_facing) is_front: bool) -> FragmentOutput {
    cut_out(in);
    var out: FragmentOutput;
#ifdef NORMAL_PREPASS
    out.normal = vec4(select(-in.normal, in.normal, is_front) * 0.5 + 0.5, 1.0);
#endif
#ifdef UNCLIPPED_DEPTH_ORTHO_EMULATION
    out.frag_depth = in.depth;
#endif
#ifdef MOTION_VECTOR_PREPASS
    out.motion_vector = (in.now.xy / in.now.w - in.before.xy / in.before.w) * vec2(0.5, -0.5);
#endif
    return out;
}
#else
@fragment
fn fragment(in: Fragment) {
    cut_out(in);
}
#endif
