//! Puts a stamp where the finger is, or scatters it along the finger's way.

use std::collections::HashSet;

use glam::{IVec2, IVec3, Vec3Swizzles};

use super::{Drag, Start};
use crate::edit::{Change, Manner, Orientation, Placement, Pose, ground_height, line_between};
use crate::map::{MarkerId, Region};
use crate::tools::{Hit, Ray, Sight};

pub(super) fn begin(start: &Start) -> Option<Box<dyn Drag>> {
    let (Start { sight, options, hit, .. }, (piece, orientation)) = (*start, start.piece?);
    let manner = match (options.scatter, options.carve) {
        (true, _) => Manner::Scatter,
        (_, true) => Manner::Carve,
        _ => Manner::Paste,
    };
    let mut placement = Placement::new(piece.clone(), manner, Vec::new());
    placement.mirror = options.aids.mirror;
    if !options.scatter {
        placement.poses.push(standing(piece.size(), orientation, hit));
        return Some(Box::new(Single { placement, orientation }));
    }
    let (last, radius) = (hit.cell.xz(), options.size() / 2);
    let mut scatter =
        Scatter { placement, last, radius, plots: HashSet::new(), dice: MarkerId::random() };
    scatter.sow(sight, last);
    Some(Box::new(scatter))
}

/// Against the face that was touched: centred on a floor or a ceiling, and standing on a wall's cell.
fn standing(size: IVec3, orientation: Orientation, hit: Hit) -> Pose {
    let (turned, axis) = (orientation.size(size), hit.face.axis());
    let mut back = ((turned - 1) / 2).with_y(0);
    back[axis] = if hit.face.is_positive() { 0 } else { turned[axis] - 1 };
    Pose::filling(Region::new(hit.front() - back, turned)).oriented(orientation)
}

#[derive(Debug)]
struct Single {
    placement: Placement,
    orientation: Orientation,
}

impl Drag for Single {
    fn follow(&mut self, sight: Sight, ray: Ray) {
        if let Some(hit) = sight.pick(ray) {
            self.placement.poses =
                vec![standing(self.placement.piece.size(), self.orientation, hit)];
        }
    }

    fn change(&self) -> Option<Change> {
        Some(Change::Place(self.placement.clone()))
    }
}

/// The ground is cut into plots, and each plot that the brush reaches gets one, somewhere in it.
#[derive(Debug)]
struct Scatter {
    placement: Placement,
    last: IVec2,
    radius: i32,
    plots: HashSet<IVec2>,
    dice: MarkerId,
}

impl Scatter {
    fn sow(&mut self, sight: Sight, at: IVec2) {
        let (map, ceiling) = (sight.map, sight.visible().end().y);
        let size = self.placement.piece.size();
        let play = (size.x.max(size.z) / 2).max(2);
        let plot_side = size.x.max(size.z) + play - 1;
        let [low, high] =
            [at - self.radius, at + self.radius].map(|end| end.div_euclid(IVec2::splat(plot_side)));
        for plot in Region::spanning(low.extend(0), high.extend(0)).cells().map(IVec3::truncate) {
            let roll = self.dice.derived(plot.x as u64).derived(plot.y as u64).to_bits();
            let jitter = IVec2::new((roll >> 8 & 0xff) as i32, (roll >> 16 & 0xff) as i32) % play;
            let spot = plot * plot_side + (plot_side - play) / 2 + jitter;
            let is_under_finger = plot == at.div_euclid(IVec2::splat(plot_side));
            let is_reached = is_under_finger || spot.distance_squared(at) <= self.radius.pow(2);
            if !is_reached || !self.plots.insert(plot) {
                continue;
            }
            let turned = (0..roll % 4).fold(Orientation::default(), |way, _| way.turned());
            let orientation = if roll & 4 == 0 { turned } else { turned.flipped(0) };
            let (foot, turned) = (
                IVec3::new(spot.x, ground_height(map, spot, ceiling) + 1, spot.y),
                orientation.size(size),
            );
            let region = Region::new(foot - ((turned - 1) / 2).with_y(0), turned);
            let is_dry = map.sea().is_none_or(|sea| foot.y as f32 > sea.level());
            let is_free = map.block_at(foot).is_none_or(|block| block.is_slim());
            if map.bounds().holds(region) && is_dry && is_free {
                self.placement.poses.push(Pose::filling(region).oriented(orientation));
            }
        }
    }
}

impl Drag for Scatter {
    fn follow(&mut self, sight: Sight, ray: Ray) {
        if let Some(to) = sight.pick(ray).map(|hit| hit.cell.xz()) {
            let from = std::mem::replace(&mut self.last, to);
            line_between(from, to).for_each(|at| self.sow(sight, at));
        }
    }

    fn change(&self) -> Option<Change> {
        (!self.placement.poses.is_empty()).then(|| Change::Place(self.placement.clone()))
    }
}
