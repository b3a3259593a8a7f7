//! The `waves` target: `Swell` against the textbook loop.

use std::f32::consts::TAU;
use std::hint::black_box;

use voxpad::unstable::map::{Sea, Wave, WaveSource};
use voxpad::unstable::water::{Swell, Term};
use voxpad::{Vec2, Vec3};

use crate::{Result, race, time};

const POINTS: usize = 4096;

pub fn measure() -> Result {
    let mut rng = fastrand::Rng::with_seed(7);
    let mut place = || Vec2::new(rng.f32(), rng.f32()) * 192.0;
    let rests: Vec<_> = (0..POINTS).map(|_| place()).collect();
    for (scene, rings) in [("directional", 0), ("mixed", 2)] {
        let wave = |index: usize| {
            let wavelength = 43.0 * 0.72_f32.powi(index as i32);
            let heading = WaveSource::Heading(47.0 * index as f32);
            let source = if index < rings { WaveSource::Point(place()) } else { heading };
            Wave { amplitude: 0.012 * wavelength, wavelength, source }
        };
        let swell = Swell::new(&Sea::new(16.0, (0..Sea::MAX_WAVES).map(wave).collect())?, 3600.0);

        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        race(
            ("waves", scene, 0.33),
            500,
            || time(|| black_box(&swell).carry(black_box(&rests), black_box(&mut ours))),
            || time(|| plain(black_box(&swell), black_box(&rests), black_box(&mut theirs))),
        );
        let differ = |(a, b): (&(Vec3, Vec3), &(Vec3, Vec3))| {
            a.0.distance(b.0) > 1e-3 || a.1.distance(b.1) > 1e-3
        };
        if ours.len() != POINTS || ours.iter().zip(&theirs).any(differ) {
            return Err("the two ways of summing waves differ".into());
        }
    }
    Ok(())
}

fn plain(swell: &Swell, rests: &[Vec2], carried: &mut Vec<(Vec3, Vec3)>) {
    carried.clear();
    for &rest in rests {
        let mut position = Vec3::new(rest.x, swell.level(), rest.y);
        let (mut along_x, mut along_z) = (Vec3::X, Vec3::Z);
        for &Term { source, is_ring, amplitude, turns_a_block, phase, .. } in swell.terms() {
            let wavenumber = TAU * turns_a_block;
            let (way, distance) = if is_ring {
                let distance = (rest - source).extend(wavenumber.recip()).length();
                ((rest - source) / distance, distance)
            } else {
                (source, source.dot(rest))
            };
            let angle = wavenumber * distance + TAU * phase;
            let (sin, cos) = (amplitude * angle.sin(), amplitude * angle.cos());
            position += Vec3::new(way.x * cos, sin, way.y * cos);
            let change = wavenumber * Vec3::new(-way.x * sin, cos, -way.y * sin);
            along_x += change * way.x;
            along_z += change * way.y;
            if is_ring {
                let outward = Vec3::new(way.x, 0.0, way.y);
                along_x += (Vec3::X - outward * way.x) * (cos / distance);
                along_z += (Vec3::Z - outward * way.y) * (cos / distance);
            }
        }
        carried.push((position, along_z.cross(along_x).normalize()));
    }
}
