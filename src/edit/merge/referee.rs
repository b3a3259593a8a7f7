//! The one rule of every merge: a side that changed a thing wins, and if both did, it is a conflict.

use std::collections::HashMap;
use std::fmt::Display;
use std::hash::Hash;

use super::conflict::{Conflict, Holding, Subject};

/// The base, ours and theirs.
pub type Sides<T> = [T; 3];

pub struct Referee<'a> {
    /// With no base, nobody can tell who changed what, and every difference is a conflict.
    has_base: bool,
    takes_theirs: &'a dyn Fn(&Conflict) -> bool,
    pub conflicts: Vec<Conflict>,
}

impl<'a> Referee<'a> {
    pub fn new(has_base: bool, takes_theirs: &'a dyn Fn(&Conflict) -> bool) -> Self {
        Self { has_base, takes_theirs, conflicts: Vec::new() }
    }

    pub fn has_base(&self) -> bool {
        self.has_base
    }

    /// Whether theirs wins; `None` for a conflict.
    #[inline]
    pub fn verdict<T: PartialEq>(&self, [base, ours, theirs]: &Sides<T>) -> Option<bool> {
        if ours == theirs || self.has_base && base == theirs {
            Some(false)
        } else {
            (self.has_base && base == ours).then_some(true)
        }
    }

    /// Notes a conflict, and gives whether it goes their way.
    pub fn dispute(&mut self, subject: impl Into<Subject>, sides: [Holding; 2]) -> bool {
        let conflict = Conflict { subject: subject.into(), sides };
        let takes_theirs = (self.takes_theirs)(&conflict);
        self.conflicts.push(conflict);
        takes_theirs
    }

    pub fn pick<T: PartialEq, S: Into<Subject>>(
        &mut self,
        sides: Sides<T>,
        subject: impl FnOnce() -> S,
        holding: impl Fn(&T) -> Holding,
    ) -> T {
        let (verdict, [_, ours, theirs]) = (self.verdict(&sides), sides);
        let dispute = || self.dispute(subject(), [holding(&ours), holding(&theirs)]);
        if verdict.unwrap_or_else(dispute) { theirs } else { ours }
    }

    /// Merges lists of things that each have a key, in our order and then theirs. One that both
    /// sides have and have changed goes to `parts`.
    pub fn keyed<K: Eq + Hash + Clone, T: PartialEq + Clone>(
        &mut self,
        lists: Sides<Vec<(K, T)>>,
        subject: impl Fn(&K, &T) -> Subject,
        mut parts: impl FnMut(&mut Self, Subject, Sides<&T>) -> T,
    ) -> Vec<(K, T)> {
        let tables = lists
            .each_ref()
            .map(|list| list.iter().map(|(key, it)| (key, it)).collect::<HashMap<_, _>>());
        let only_theirs = lists[2].iter().filter(|(key, _)| !tables[1].contains_key(key));
        let mut merged = Vec::new();
        for (key, any) in lists[1].iter().chain(only_theirs) {
            let sides = tables.each_ref().map(|table| table.get(key).copied());
            let kept = match (self.verdict(&sides), sides) {
                (None, [base, Some(ours), Some(theirs)]) => {
                    let had_base = self.has_base;
                    self.has_base &= base.is_some();
                    let both = parts(self, subject(key, any), [base.unwrap_or(ours), ours, theirs]);
                    self.has_base = had_base;
                    Some(both)
                }
                _ => self.pick(sides, || subject(key, any), presence).cloned(),
            };
            merged.extend(kept.map(|kept| (key.clone(), kept)));
        }
        merged
    }

    /// For `keyed`, where a thing has no parts.
    pub fn whole<T: PartialEq + Clone>(&mut self, subject: Subject, sides: Sides<&T>) -> T {
        self.pick(sides, || subject, opaque).clone()
    }
}

/// Ours without what they took out, and with what they put in.
pub fn merged_set<T: PartialEq + Clone>([base, ours, theirs]: Sides<&[T]>) -> Vec<T> {
    let kept = ours.iter().filter(|it| theirs.contains(it) || !base.contains(it));
    let added = theirs.iter().filter(|it| !base.contains(it) && !ours.contains(it));
    kept.chain(added).cloned().collect()
}

pub fn shown(value: &impl Display) -> Holding {
    Holding::Value(value.to_string())
}

pub fn opaque<T>(_: &T) -> Holding {
    Holding::Something
}

pub fn presence<T>(value: &Option<T>) -> Holding {
    value.as_ref().map_or(Holding::Nothing, opaque)
}
