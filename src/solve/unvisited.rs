//! What a search has yet to visit, by area, so that it need not look for leaps where there is nothing.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use rustc_hash::FxHashMap;

use super::columns::HEIGHT;
use super::leap::Leap;
use super::survey::Sight;
use super::visits::HoldingId;
use super::way::Target;
use super::world::World;
use crate::play::Works;

/// The side of a square, in the survey's points.
const SIDE: i32 = 8;

/// Each with the lowest that the feet could be there, the lowest first.
type Targets = Vec<(Target, Vec3)>;

#[derive(Default)]
pub struct Unvisited(FxHashMap<(IVec2, HoldingId), Targets>);

impl Unvisited {
    pub fn bytes(&self) -> usize {
        256 * self.0.len()
    }

    /// Whether anything that `is_wanted` is within a leap, if nothing stood in the way. What has
    /// once not been wanted with this holding is forgotten.
    pub fn has_any_within(
        &mut self,
        world: &mut World,
        (works, holding): (&Works, HoldingId),
        leap: &Leap,
        is_wanted: impl Fn(&World, Target) -> bool,
    ) -> bool {
        let (from, range) = (leap.from.xz(), leap.range());
        let square = |at: Vec2| (at * 2.0).floor().as_ivec2().div_euclid(IVec2::splat(SIDE));
        let (low, high, apex) =
            (square(from - range), square(from + range), leap.height_after(0.0));
        world.charge(2);
        (low.y..=high.y).flat_map(|z| (low.x..=high.x).map(move |x| IVec2::new(x, z))).any(
            |square| {
                let targets = self
                    .0
                    .entry((square, holding))
                    .or_insert_with(|| targets_in(world, works, square));
                let mut index = 0;
                while let Some(&(target, at)) = targets.get(index).filter(|(_, at)| at.y <= apex) {
                    let distance = at.xz().distance(from);
                    if distance > range || leap.height_after(distance) < at.y {
                        index += 1;
                    } else if is_wanted(world, target) {
                        return true;
                    } else {
                        targets.remove(index);
                    }
                }
                false
            },
        )
    }
}

fn targets_in(world: &mut World, works: &Works, square: IVec2) -> Targets {
    let World { survey, level, rules, .. } = world;
    let (sight, mut targets) = (Sight { level, course: &rules.course, works }, Targets::new());
    for point in (0..SIDE * SIDE).map(|it| square * SIDE + IVec2::new(it % SIDE, it / SIDE)) {
        for index in survey.spans_at(sight, point) {
            let place = survey.place_of(sight, index);
            let span = &survey.spans[index as usize];
            let at = |y: f32| (point.as_vec2() / 2.0).extend(y).xzy();
            targets.extend(place.map(|place| (Target::Place(place), at(span.gap.floor))));
            for &trigger in &span.triggers {
                let lowest = (rules.course.triggers[trigger].min.y - HEIGHT).max(span.gap.floor);
                targets.push((Target::Trigger(trigger), at(lowest)));
            }
        }
    }
    targets.sort_by(|a, b| a.1.y.total_cmp(&b.1.y));
    targets
}
