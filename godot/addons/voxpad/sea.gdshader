// The sea's surface. `sea.gd` sums the same waves on the CPU: change the two together.
shader_type spatial;
render_mode unshaded, cull_disabled, depth_draw_always;

// Of the bed under the resting surface, with a texel for each column.
uniform sampler2D depths : filter_linear, repeat_disable;
uniform bool is_endless;
uniform int wave_count;
uniform vec4 waves[8];
uniform vec3 sources[8];
uniform float seconds;
uniform vec3 shallow : source_color;
uniform vec3 deep : source_color;
uniform vec3 horizon : source_color;

varying vec3 place;

// The height, and its slope along X and Z.
vec3 swell(vec2 at) {
	vec3 sum = vec3(0.0);
	for (int index = 0; index < wave_count; index++) {
		vec4 wave = waves[index];
		vec2 way = sources[index].xz;
		float along = dot(at, way);
		if (sources[index].y > 0.5) {
			along = distance(at, way);
			way = (at - way) / max(along, 0.001);
		}
		float angle = wave.y * along - wave.z * seconds + wave.w;
		sum += wave.x * vec3(sin(angle), way * wave.y * cos(angle));
	}
	return sum;
}

void vertex() {
	vec2 rim = vec2(textureSize(depths, 0)) / 2.0 - 0.01;
	if (is_endless && any(greaterThan(abs(VERTEX.xz), rim))) {
		VERTEX.xz *= 3000.0 / min(rim.x, rim.y);
	} else {
		VERTEX.y = swell(VERTEX.xz).x;
	}
	place = VERTEX;
}

void fragment() {
	vec2 size = vec2(textureSize(depths, 0));
	vec2 column = clamp(place.xz + size / 2.0, vec2(0.5), size - 0.5);
	vec2 inside = size / 2.0 - abs(place.xz);
	float from_rim = min(inside.x, inside.y);
	if (from_rim > 0.0 && texelFetch(depths, ivec2(column), 0).r + place.y <= 0.0) {
		discard;
	}
	float depth = max(texture(depths, column / size).r, 0.0);
	// The land around the map is not in the file, so the water hides where it ends.
	float cover = is_endless ? 1.0 - smoothstep(0.0, 20.0, from_rim) : 0.0;
	float murk = max(1.0 - exp(-0.3 * depth), cover);

	vec2 slope = swell(place.xz).yz / (1.0 + 0.0002 * dot(VERTEX, VERTEX));
	vec3 normal = mat3(VIEW_MATRIX) * mat3(MODEL_MATRIX) * vec3(-slope.x, 1.0, -slope.y);
	float mirror = 0.7 * pow(1.0 - abs(dot(normalize(normal), VIEW)), 4.0);
	ALBEDO = mix(mix(shallow, deep, murk) * (1.0 + slope.x + slope.y), horizon, mirror);
	ALPHA = mix(0.45, 1.0, max(murk, mirror));
}
