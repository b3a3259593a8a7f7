//! Moves a box until it touches a solid.
//!
//! Each convex piece is grown by the box, which leaves a point to move against at most eight planes.
//! A piece that the box overlaps by less than the skin is beside its path, not in it. That is what
//! lets a box slide over the borders between blocks, wherever rounding has left it.

use glam::{BVec3, DVec3, IVec3};

use super::{Convex, Solids};
use crate::map::{Face, Region};

/// The least depth that counts as an overlap, in blocks.
pub const SKIN: f64 = 1.0 / 1024.0;
/// A box that starts up to this many skins inside a solid is lifted out. Deeper, it passes through.
const LIFT: f64 = 8.0;
/// Motion this near to parallel with a surface does not run into it.
const PARALLEL: f64 = 1e-6;

/// A box whose sides look along the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub centre: DVec3,
    pub half_size: DVec3,
    /// `SKIN`, or more if the centre has been rounded by more than that.
    pub skin: f64,
}

/// Where a moving box first touches a solid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub cell: IVec3,
    /// The part of the motion that was free, from 0 to 1.
    pub fraction: f64,
    pub normal: DVec3,
    /// The box's centre, with the box flush against the surface.
    pub centre: DVec3,
    /// How far from the surface's nearest edge it touches. Of two at one time, the firmer counts.
    grip: f64,
}

impl Body {
    /// The first contact along `motion`.
    pub fn sweep(self, solids: &(impl Solids + ?Sized), motion: DVec3) -> Option<Contact> {
        self.sweep_within(solids, everywhere(), motion)
    }

    /// The same, where every solid is known to lie in `within`.
    pub fn sweep_within(
        self,
        solids: &(impl Solids + ?Sized),
        within: Region,
        motion: DVec3,
    ) -> Option<Contact> {
        if !(self.centre + self.half_size + motion).is_finite() || motion == DVec3::ZERO {
            return None;
        }
        let body = self.lifted(solids, within);
        // One layer of cells at a time, so that the cost follows the length of a slanting path.
        let axis = motion.abs().max_position();
        let all = body.cells(DVec3::ZERO, motion).intersection(within);
        let mut first: Option<Contact> = None;
        for index in 0..all.size()[axis] {
            let layer = if motion[axis] > 0.0 {
                all.min()[axis] + index
            } else {
                all.end()[axis] - 1 - index
            };
            let reach = (body.half_size[axis] + 0.5 + 2.0 * body.skin).copysign(motion[axis]);
            let [from, to] = [-reach, reach].map(|side| {
                ((f64::from(layer) + 0.5 + side - body.centre[axis]) / motion[axis]).clamp(0.0, 1.0)
            });
            if first.is_some_and(|first| first.fraction < from) {
                break;
            }
            let passed = body.cells(motion * from, motion * to);
            let (mut min, mut size) = (passed.min(), passed.size());
            (min[axis], size[axis]) = (layer, 1);
            Self::each_piece(solids, Region::new(min, size).intersection(within), |cell, piece| {
                // A box that it only lies against, on an axis that it does not move along, is passed.
                let is_passed = piece.slope.is_none()
                    && (body.clearance(cell, piece) & motion.cmpeq(DVec3::ZERO)).any();
                let contact =
                    (!is_passed).then(|| Obstacle::new(cell, piece, body).contact(body, motion));
                first = first.into_iter().chain(contact.flatten()).min_by(|a, b| {
                    a.fraction.total_cmp(&b.fraction).then(b.grip.total_cmp(&a.grip))
                });
            });
        }
        first
    }

    /// The cells whose solids it overlaps by more than its skin, perhaps with repeats.
    pub fn overlapped(self, solids: &(impl Solids + ?Sized)) -> impl Iterator<Item = IVec3> {
        let mut cells = Vec::new();
        self.each_overlap(solids, everywhere(), |cell, _| cells.push(cell));
        cells.into_iter()
    }

    /// Gives each piece that it is in by more than its skin, with the shortest way out of that.
    fn each_overlap(
        self,
        solids: &(impl Solids + ?Sized),
        within: Region,
        mut found: impl FnMut(IVec3, ObstacleSide),
    ) {
        let inner = Self { skin: -self.skin / 4.0, ..self }.cells(DVec3::ZERO, DVec3::ZERO);
        Self::each_piece(solids, inner.intersection(within), |cell, piece| {
            let way = (!self.clearance(cell, piece).any())
                .then(|| Obstacle::new(cell, piece, self).way_out());
            way.filter(|way| way.gap < -self.skin).into_iter().for_each(|way| found(cell, way));
        });
    }

    /// The axes on which it is no deeper than its skin in the box of a piece.
    #[inline]
    fn clearance(self, cell: IVec3, piece: Convex) -> BVec3 {
        let from_middle = self.centre - (cell.as_dvec3() + piece.centre().as_dvec3());
        let half_size = (piece.max - piece.min).as_dvec3() / 2.0 + self.half_size;
        (from_middle.abs() - half_size).cmpge(DVec3::splat(-self.skin))
    }

    /// The cells that it is in or beside between two offsets.
    fn cells(self, from: DVec3, to: DVec3) -> Region {
        let reach = self.half_size + 2.0 * self.skin;
        let ends = [from.min(to) - reach, from.max(to) + reach];
        let [low, high] = ends.map(|end| (self.centre + end).floor().as_ivec3());
        Region::spanning(low, high)
    }

    /// Plain loops, since the route finder spends much of its time here.
    #[inline]
    fn each_piece(
        solids: &(impl Solids + ?Sized),
        region: Region,
        mut visit: impl FnMut(IVec3, Convex),
    ) {
        let (min, end) = (region.min(), region.end());
        for y in min.y..end.y {
            for z in min.z..end.z {
                for cell in (min.x..end.x).map(|x| IVec3::new(x, y, z)) {
                    let pieces =
                        solids.solid_at(cell).map_or(&[][..], |solid| solid.hull().pieces());
                    pieces.iter().for_each(|&piece| visit(cell, piece));
                }
            }
        }
        solids.props_in(region).into_iter().for_each(|(cell, piece)| visit(cell, piece));
    }

    /// Out of the solids that it has sunk a little way into: a floor and two walls at most.
    fn lifted(mut self, solids: &(impl Solids + ?Sized), within: Region) -> Self {
        for _ in 0..3 {
            // The deepest is the surface itself; a shallower one may be a border within it.
            let mut deepest: Option<ObstacleSide> = None;
            self.each_overlap(solids, within, |_, way| {
                if way.gap >= -LIFT * self.skin && deepest.is_none_or(|old| way.gap < old.gap) {
                    deepest = Some(way);
                }
            });
            let Some(way) = deepest else { break };
            self.centre -= way.normal * way.gap;
        }
        self
    }
}

fn everywhere() -> Region {
    Region::spanning(IVec3::splat(-1 << 29), IVec3::splat(1 << 29))
}

/// One side of a grown piece.
#[derive(Clone, Copy, Debug)]
struct ObstacleSide {
    normal: DVec3,
    /// How far outside it the body's centre is.
    gap: f64,
}

/// A convex piece, grown by the body.
struct Obstacle {
    cell: IVec3,
    /// In the order of `Face::ALL`.
    sides: [ObstacleSide; 6],
    slopes: [Option<ObstacleSide>; 2],
}

impl Obstacle {
    fn new(cell: IVec3, piece: Convex, body: Body) -> Self {
        let from_middle = body.centre - (cell.as_dvec3() + piece.centre().as_dvec3());
        let half_size = (piece.max - piece.min).as_dvec3() / 2.0 + body.half_size;
        let plane = |normal: DVec3, half_size: DVec3| ObstacleSide {
            normal,
            gap: normal.dot(from_middle) - normal.abs().dot(half_size),
        };
        Self {
            cell,
            sides: Face::ALL.map(|face| plane(face.normal().as_dvec3(), half_size)),
            slopes: [piece.slope, piece.cross_slope]
                .map(|slope| Some(plane(slope?.as_dvec3().normalize(), body.half_size))),
        }
    }

    fn planes(&self) -> impl Iterator<Item = ObstacleSide> + Clone {
        self.sides.into_iter().chain(self.slopes.into_iter().flatten())
    }

    /// The plane that the body is furthest outside, or least inside.
    fn way_out(&self) -> ObstacleSide {
        self.planes().fold(self.sides[0], |a, b| if b.gap > a.gap { b } else { a })
    }

    fn contact(&self, body: Body, motion: DVec3) -> Option<Contact> {
        let least = PARALLEL * motion.length();
        let contacts = self.planes().filter_map(|plane| {
            let closing = -plane.normal.dot(motion);
            (closing > least && (-body.skin..=closing).contains(&plane.gap)).then(|| {
                let (fraction, normal) = (plane.gap.max(0.0) / closing, plane.normal);
                let centre = body.centre + motion * fraction - normal * plane.gap.min(0.0);
                let grip = self.grip(normal, motion * fraction, body.skin);
                Contact { cell: self.cell, fraction, normal, centre, grip }
            })
        });
        let by_time = |a: &Contact, b: &Contact| a.fraction.total_cmp(&b.fraction);
        let on_a_face = contacts.clone().filter(|contact| contact.grip > body.skin).min_by(by_time);
        on_a_face
            .or_else(|| contacts.max_by(by_time).filter(|_| self.is_entered(motion, body.skin)))
    }

    /// How far the body, once moved, is within the edges of the face that has this normal.
    fn grip(&self, normal: DVec3, moved: DVec3, skin: f64) -> f64 {
        let depths = self.planes().filter(|other| other.normal != normal).map(|other| {
            // A slope reaches past its thin end, so that the end is no step to stumble on.
            let is_thin_end = other.normal.y == 0.0 && other.normal.dot(normal) > 0.5;
            let lenience = if is_thin_end && normal.y != 0.0 { 4.0 * skin } else { 0.0 };
            lenience - other.gap - other.normal.dot(moved)
        });
        depths.fold(f64::INFINITY, f64::min)
    }

    /// Whether the motion takes the body from outside to deeper than its skin, as through an edge.
    fn is_entered(&self, motion: DVec3, skin: f64) -> bool {
        let (mut enters, mut leaves) = (f64::NEG_INFINITY, 1.0_f64);
        for plane in self.planes() {
            let (gap, closing) = (plane.gap + skin, -plane.normal.dot(motion));
            if closing > 0.0 {
                enters = enters.max(gap / closing);
            } else if closing < 0.0 {
                leaves = leaves.min(gap / closing);
            } else if gap >= 0.0 {
                return false;
            }
        }
        (0.0..leaves).contains(&enters)
    }
}
