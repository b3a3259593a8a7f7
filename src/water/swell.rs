//! The sum of a sea's Gerstner waves at one moment.
//!
//! Each wave carries the water that rests at `p` round a circle: up by `A sin θ`, and along the
//! wave by `A cos θ`. So the height above a given point belongs to water that rests somewhere else,
//! which Newton's method finds. Points go four at a time through `Vec4`, which is SSE2 or NEON.

use std::array;
use std::f32::consts::TAU;

use glam::{Affine3A, Vec2, Vec3, Vec4};
use rayon::prelude::*;

use crate::map::{Sea, WaveSource};

/// In blocks a second squared. It sets the speed of waves.
pub const GRAVITY: f32 = 9.81;

const LANES: usize = 4;
/// Enough points to be worth waking a worker.
const POINTS_A_JOB: usize = 2048;
/// The steepest sea needs about half as many.
const MOST_STEPS: usize = 24;
/// Waves start this part of a turn apart, so that their crests do not all meet at zero.
const STAGGER: f64 = 0.618_033_988_749_895;
/// Further out, a phase has no digits left.
const FARTHEST: f32 = 1e6;

/// The sea's surface above or below a point.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Surface {
    /// Its Y.
    pub height: f32,
    /// Of unit length, pointing out of the water.
    pub normal: Vec3,
    /// How the water there moves, in blocks a second.
    pub velocity: Vec3,
}

impl Surface {
    const STILL: Self = Self { height: 0.0, normal: Vec3::Y, velocity: Vec3::ZERO };

    /// In other coordinates, given the point that it was sampled at and the way there and back.
    #[doc(hidden)]
    pub fn transformed(self, point: Vec3, there: &Affine3A, back: &Affine3A) -> Self {
        Self {
            height: there.transform_point3(point.with_y(self.height)).y,
            normal: (back.matrix3.transpose() * self.normal).normalize(),
            velocity: there.transform_vector3(self.velocity),
        }
    }
}

/// One wave at one moment, as both the CPU and the shader take it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Term {
    /// The way that it travels, or the middle of its rings.
    pub source: Vec2,
    pub is_ring: bool,
    pub amplitude: f32,
    /// One over its wavelength.
    pub turns_a_block: f32,
    /// In turns, from 0 to 1.
    pub phase: f32,
    /// Of the water round its circle.
    pub speed: f32,
}

/// A sea's waves at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Swell {
    level: f32,
    terms: Vec<Term>,
}

impl Swell {
    /// A time that is no number counts as zero.
    pub fn new(sea: &Sea, seconds: f64) -> Self {
        let terms = sea.waves().iter().zip(0..).map(|(wave, index)| {
            let wavenumber = std::f64::consts::TAU / f64::from(wave.wavelength);
            let radians_a_second = (f64::from(GRAVITY) * wavenumber).sqrt();
            // Only the part of a turn goes into an `f32`, so a long game loses nothing.
            let turns = radians_a_second / std::f64::consts::TAU * seconds;
            let turns = if turns.is_finite() { turns } else { 0.0 };
            let (source, is_ring) = match wave.source {
                WaveSource::Point(middle) => (middle, true),
                WaveSource::Heading(degrees) => {
                    let (east, north) = f64::from(degrees).to_radians().sin_cos();
                    (Vec2::new(east as f32, -north as f32), false)
                }
            };
            Term {
                source,
                is_ring,
                amplitude: wave.amplitude,
                turns_a_block: wave.wavelength.recip(),
                phase: (STAGGER * f64::from(index) - turns).rem_euclid(1.0) as f32,
                speed: wave.amplitude * radians_a_second as f32,
            }
        });
        Self { level: sea.level(), terms: terms.collect() }
    }

    pub fn level(&self) -> f32 {
        self.level
    }

    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    /// No water is further than this from where it rests, on any axis.
    pub fn reach(&self) -> f32 {
        self.terms.iter().map(|term| term.amplitude).sum()
    }

    /// The position and the normal of the water that rests at each X and Z, on this thread.
    pub fn carry(&self, rests: &[Vec2], carried: &mut Vec<(Vec3, Vec3)>) {
        carried.clear();
        for rests in rests.chunks(LANES) {
            let [x, z] = lanes_of(rests, |rest| rest);
            let sum = self.sum(x, z);
            let position = [x + sum.shift[0], self.level + sum.shift[1], z + sum.shift[2]];
            let both = split(position).into_iter().zip(split(sum.normal()));
            carried.extend(both.take(rests.len()));
        }
    }

    /// The surface at the X and Z of each point, as `keep` makes it. Many points go in parallel, and
    /// no answer depends on the other points.
    pub fn sample<T: Clone + Send>(
        &self,
        points: &[Vec3],
        answers: &mut Vec<T>,
        keep: impl Fn(Vec3, Surface) -> T + Sync,
    ) {
        answers.resize(points.len(), keep(Vec3::ZERO, Surface::STILL));
        let work = |(points, answers): (&[Vec3], &mut [T])| {
            for (points, answers) in points.chunks(LANES).zip(answers.chunks_mut(LANES)) {
                for ((answer, &point), surface) in
                    answers.iter_mut().zip(points).zip(self.find(points))
                {
                    *answer = keep(point, surface);
                }
            }
        };
        if points.len() > POINTS_A_JOB {
            points
                .par_chunks(POINTS_A_JOB)
                .zip(answers.par_chunks_mut(POINTS_A_JOB))
                .for_each(work);
        } else {
            work((points, answers));
        }
    }

    /// The surface at the X and Z of one point.
    pub fn at(&self, point: Vec3) -> Surface {
        self.find(&[point])[0]
    }

    fn find(&self, points: &[Vec3]) -> [Surface; LANES] {
        let [x, z] = lanes_of(points, |point| Vec2::new(point.x, point.z));
        let tolerance = 2e-4 + 3e-7 * (x.abs() + z.abs());
        // The best rest so far, as an offset from the point, and the step that is tried from it.
        let (mut best, mut step) = ([Vec4::ZERO; 2], [Vec4::ZERO; 2]);
        let mut least = Vec4::INFINITY;
        let mut steps = 0;
        loop {
            let tried = [best[0] + step[0], best[1] + step[1]];
            let sum = self.sum(x + tried[0], z + tried[1]);
            let miss = [tried[0] + sum.shift[0], tried[1] + sum.shift[2]];
            let error = miss[0] * miss[0] + miss[1] * miss[1];
            let open = error.cmpgt(tolerance * tolerance);
            steps += 1;
            if !open.any() || steps == MOST_STEPS {
                let (normals, velocities) = (split(sum.normal()), split(sum.velocity));
                return array::from_fn(|lane| Surface {
                    height: self.level + sum.shift[1][lane],
                    normal: normals[lane],
                    velocity: velocities[lane],
                });
            }
            // Near a sharp crest a whole step can overshoot. Then half of it is tried.
            let better = error.cmplt(least) | !open;
            let [xx, xz, zz] = sum.stretch;
            let scale = Vec4::select(open, (xz * xz - xx * zz).recip(), Vec4::ZERO);
            let newton = [zz * miss[0] - xz * miss[1], xx * miss[1] - xz * miss[0]];
            for axis in 0..2 {
                best[axis] = Vec4::select(better, tried[axis], best[axis]);
                step[axis] = Vec4::select(better, newton[axis] * scale, 0.5 * step[axis]);
            }
            least = Vec4::select(better, error, least);
        }
    }

    #[inline(always)]
    fn sum(&self, x: Vec4, z: Vec4) -> Sum {
        let mut sum = Sum { stretch: [Vec4::ONE, Vec4::ZERO, Vec4::ONE], ..Sum::default() };
        for term in &self.terms {
            let Term { source, amplitude, turns_a_block, phase, .. } = *term;
            if term.is_ring {
                // The distance is rounded off in the middle, where a true cone would tear.
                let (x, z, blunt) = (x - source.x, z - source.y, (TAU * turns_a_block).recip());
                let distance = (x * x + z * z + blunt * blunt).sqrt();
                let nearness = distance.recip();
                let (x, z) = (x * nearness, z * nearness);
                let (sin, cos) = sin_cos(distance * turns_a_block + phase);
                sum.add(term, [x, z], sin, cos);
                let spread = amplitude * cos * nearness;
                sum.stretch[0] += spread * (1.0 - x * x);
                sum.stretch[1] -= spread * x * z;
                sum.stretch[2] += spread * (1.0 - z * z);
            } else {
                let way = [Vec4::splat(source.x), Vec4::splat(source.y)];
                let (sin, cos) = sin_cos((x * way[0] + z * way[1]) * turns_a_block + phase);
                sum.add(term, way, sin, cos);
            }
        }
        sum
    }
}

/// What the waves do to four points of rest.
#[derive(Default)]
struct Sum {
    shift: [Vec4; 3],
    velocity: [Vec4; 3],
    /// How the carried X and Z change with those of rest: XX, XZ and ZZ.
    stretch: [Vec4; 3],
    /// How the height does.
    slope: [Vec4; 2],
}

impl Sum {
    #[inline(always)]
    fn add(&mut self, term: &Term, [x, z]: [Vec4; 2], sin: Vec4, cos: Vec4) {
        let steepness = TAU * term.turns_a_block * term.amplitude;
        let (along, onward) = (term.amplitude * cos, term.speed * sin);
        let (rise, squeeze) = (steepness * cos, steepness * sin);
        self.shift[0] += along * x;
        self.shift[1] += term.amplitude * sin;
        self.shift[2] += along * z;
        self.velocity[0] += onward * x;
        self.velocity[1] -= term.speed * cos;
        self.velocity[2] += onward * z;
        self.stretch[0] -= squeeze * x * x;
        self.stretch[1] -= squeeze * x * z;
        self.stretch[2] -= squeeze * z * z;
        self.slope[0] += rise * x;
        self.slope[1] += rise * z;
    }

    #[inline(always)]
    fn normal(&self) -> [Vec4; 3] {
        let ([xx, xz, zz], [along_x, along_z]) = (self.stretch, self.slope);
        let (x, y, z) =
            (xz * along_z - zz * along_x, xx * zz - xz * xz, xz * along_x - xx * along_z);
        let scale = (x * x + y * y + z * z).sqrt().recip();
        [x * scale, y * scale, z * scale]
    }
}

/// Of an angle in turns, to within 0.00005: least-squares polynomials over one turn.
#[inline(always)]
fn sin_cos(turns: Vec4) -> (Vec4, Vec4) {
    const fn wide([a, b, c, d, e]: [f32; 5]) -> [Vec4; 5] {
        [Vec4::splat(a), Vec4::splat(b), Vec4::splat(c), Vec4::splat(d), Vec4::splat(e)]
    }
    const SINE: [Vec4; 5] = wide([6.283_054, -41.331_123, 81.365_5, -74.470_98, 32.768_9]);
    const COSINE: [Vec4; 5] = wide([0.999_959, -19.730_942, 64.671_44, -82.390_81, 45.621_05]);
    // Adding this leaves no bits for a fraction. SSE2 has no instruction that rounds.
    const WHOLE: f32 = (3 << 22) as f32;
    let part = turns - ((turns + WHOLE) - WHOLE);
    let square = part * part;
    let fourth = square * square;
    // In pairs, which is a shorter chain of waiting than Horner's rule.
    let series =
        |[a, b, c, d, e]: [Vec4; 5]| a + square * b + fourth * (c + square * d + fourth * e);
    (part * series(SINE), series(COSINE))
}

/// The Xs and the Zs of one to four points. The last one fills the lanes that are left.
#[inline(always)]
fn lanes_of<T: Copy>(points: &[T], place: impl Fn(T) -> Vec2) -> [Vec4; 2] {
    let places: [_; LANES] = array::from_fn(|lane| place(points[lane.min(points.len() - 1)]));
    let near = |lanes| Vec4::from_array(lanes).clamp(Vec4::splat(-FARTHEST), Vec4::splat(FARTHEST));
    [near(places.map(|place| place.x)), near(places.map(|place| place.y))]
}

#[inline(always)]
fn split([x, y, z]: [Vec4; 3]) -> [Vec3; LANES] {
    array::from_fn(|lane| Vec3::new(x[lane], y[lane], z[lane]))
}
