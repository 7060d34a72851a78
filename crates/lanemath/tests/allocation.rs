//! Slices allocate nothing.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use lanemath::{f16, slice};

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: all goes to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's promises are passed on.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn slices_allocate_nothing() {
    let (mut singles, mut halves) = (vec![1.0_f32; 1001], vec![f16::ONE; 1001]);
    // Reads the environment, once.
    lanemath::Isa::best();
    let before = ALLOCATIONS.get();
    assert!(before >= 2);
    slice::in_place::exp(&mut singles);
    slice::in_place::exp(&mut halves);
    assert_eq!(ALLOCATIONS.get(), before);
}
