//! Draws a terrain brush over the land.

use std::collections::HashSet;

use glam::{IVec2, IVec3, Vec3Swizzles};

use super::{Drag, Start};
use crate::edit::{Change, Mirror, Sculpt, ground_height, line_between};
use crate::map::Form;
use crate::tools::{Ray, Sight};

#[derive(Debug)]
struct Brushing {
    sculpt: Sculpt,
    last: IVec2,
    seen: HashSet<IVec2>,
    mirror: Mirror,
}

pub(super) fn begin(start: &Start) -> Box<dyn Drag> {
    let Start { sight, options, hit, ahead, .. } = *start;
    let (last, ceiling) = (hit.cell.xz(), sight.visible().end().y);
    let sculpt = Sculpt {
        kind: options.sculpting,
        path: Vec::new(),
        size: options.size(),
        level: sight.plane.unwrap_or_else(|| ground_height(sight.map, last, ceiling)),
        ceiling,
        cell: options.brush(sight.map.types(), ahead).cell.with_form(Form::CUBE),
    };
    let mut brushing = Brushing { sculpt, last, seen: HashSet::new(), mirror: options.aids.mirror };
    brushing.reach(last);
    Box::new(brushing)
}

impl Brushing {
    fn reach(&mut self, to: IVec2) {
        let images = self.mirror.images();
        for at in line_between(std::mem::replace(&mut self.last, to), to) {
            let places = images.iter().map(|image| image.position(IVec3::new(at.x, 0, at.y)).xz());
            self.sculpt.path.extend(places.filter(|&place| self.seen.insert(place)));
        }
    }
}

impl Drag for Brushing {
    fn follow(&mut self, sight: Sight, ray: Ray) {
        if let Some(hit) = sight.pick(ray) {
            self.reach(hit.cell.xz());
        }
    }

    fn change(&self) -> Option<Change> {
        Some(Change::Sculpt(self.sculpt.clone()))
    }
}
