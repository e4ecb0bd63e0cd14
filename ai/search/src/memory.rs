//! The table's memory: zeroed lazily by the system, on huge pages where it allows.

#![allow(unsafe_code)]

use std::{
    alloc::{self, Layout},
    ptr::NonNull,
    slice,
    sync::atomic::AtomicU64,
};

pub const HUGE_PAGE: usize = 2 << 20;

/// One cache line.
#[repr(C, align(64))]
pub struct CacheLine(pub [AtomicU64; 8]);

impl CacheLine {
    /// Asks for the line to be loaded, without waiting for it.
    #[inline(always)]
    pub fn prefetch(&self) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a prefetch is only a hint, and SSE is part of x86-64.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>((&raw const *self).cast());
        }
        #[cfg(target_arch = "aarch64")]
        // SAFETY: a prefetch is only a hint, and changes no register or memory.
        unsafe {
            std::arch::asm!("prfm pldl1keep, [{}]", in(reg) self, options(nostack, readonly, preserves_flags));
        }
    }
}

/// Zeroed cache lines.
pub struct Memory {
    allocation: NonNull<u8>,
    layout: Layout,
    first: NonNull<CacheLine>,
    len: usize,
}

// SAFETY: `Memory` owns its allocation, as a `Box` would.
unsafe impl Send for Memory {}
// SAFETY: it hands out shared references to atomics only.
unsafe impl Sync for Memory {}

impl Memory {
    /// As many lines as fit `bytes`, or `None` if they cannot be allocated.
    pub fn new(bytes: usize) -> Option<Memory> {
        let len = bytes / size_of::<CacheLine>();
        // Asking the allocator for the alignment would make it write the zeros itself, all at once.
        let alignment = if bytes >= HUGE_PAGE { HUGE_PAGE } else { align_of::<CacheLine>() };
        let layout = Layout::array::<u8>(bytes.checked_add(alignment)?).ok()?;
        // SAFETY: the layout is not empty.
        let allocation = NonNull::new(unsafe { alloc::alloc_zeroed(layout) })?;
        let padding = allocation.addr().get().wrapping_neg() % alignment;
        // SAFETY: the padding is less than the `alignment` spare bytes.
        let first = unsafe { allocation.add(padding) }.cast::<CacheLine>();
        #[cfg(all(target_os = "linux", not(miri)))]
        if alignment == HUGE_PAGE {
            // SAFETY: the range lies within the allocation, and this advice leaves its contents
            // alone. If it is refused, ordinary pages serve.
            unsafe {
                libc::madvise(
                    first.as_ptr().cast(),
                    bytes / HUGE_PAGE * HUGE_PAGE,
                    libc::MADV_HUGEPAGE,
                )
            };
        }
        Some(Memory { allocation, layout, first, len })
    }

    #[inline(always)]
    pub fn lines(&self) -> &[CacheLine] {
        // SAFETY: `len` aligned lines follow `first` within the allocation, and zeros are valid.
        unsafe { slice::from_raw_parts(self.first.as_ptr(), self.len) }
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        // SAFETY: it was allocated with this layout, and no borrow of it is left.
        unsafe { alloc::dealloc(self.allocation.as_ptr(), self.layout) }
    }
}
