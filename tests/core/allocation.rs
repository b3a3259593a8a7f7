//! Counts each thread's allocations, to show that meshing makes none once it is warm.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use fastrand::Rng;
use voxpad::IVec3;
use voxpad::unstable::light::Lighting;
use voxpad::unstable::map::Edit;
use voxpad::unstable::mesh::{Mesher, QuadMesher, most_quads};

use crate::fixtures::{empty, random_position};
use crate::meshing::any_cell;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call goes to the system's allocator unchanged. Growing goes through `alloc`.
#[allow(unsafe_code, reason = "an allocator cannot be written without it")]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the pointer came from `System.alloc` with this layout.
        unsafe { System.dealloc(pointer, layout) }
    }
}

fn allocations_in(work: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

#[test]
fn after_the_largest_chunk_meshing_allocates_nothing() {
    let mut rng = Rng::with_seed(1);
    let mut map = empty(IVec3::new(50, 20, 45));
    let cells: Vec<_> = (0..20_000)
        .map(|_| (random_position(&mut rng, map.bounds()), any_cell(&mut rng, &map)))
        .collect();
    map.apply(&Edit::of_cells(cells)).unwrap();
    let lighting = Lighting::new(&map);
    let (mut lit, mut unlit) = (Mesher::default(), QuadMesher::default());
    let mut mesh = |pos| {
        assert!(lit.mesh(&map, &lighting, pos).quad_count() > 0);
        assert!(!unlit.quads(&map, pos).is_empty());
    };

    let largest = map.chunk_positions().max_by_key(|&pos| most_quads(&map, pos)).unwrap();
    assert!(allocations_in(|| mesh(largest)) > 0);
    assert_eq!(allocations_in(|| map.chunk_positions().for_each(&mut mesh)), 0);
}
