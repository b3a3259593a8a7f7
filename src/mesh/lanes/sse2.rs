//! `Lanes` for x86-64. `plain.rs` says what each operation does.

#![allow(unsafe_code, reason = "intrinsics, for the gain that `lanes.rs` gives")]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, Mul, Sub};

#[derive(Clone, Copy)]
pub struct Lanes(__m128i);

macro_rules! sse2 {
    ($call:expr) => {
        // SAFETY: this file is built only with SSE2, and these intrinsics touch no memory.
        unsafe { $call }
    };
}

macro_rules! cast {
    ($from:ty => $to:ty, $value:expr) => {
        // SAFETY: both types are 16 bytes of integers, valid whatever their bits.
        unsafe { transmute::<$from, $to>($value) }
    };
}

macro_rules! binary {
    ($($visibility:vis $name:ident $intrinsic:ident),*) => {$(
        #[inline(always)]
        $visibility fn $name(self, other: Self) -> Self {
            Self(sse2!($intrinsic(self.0, other.0)))
        }
    )*};
}

macro_rules! zip {
    ($($name:ident $low:ident $high:ident),*) => {$(
        #[inline(always)]
        pub fn $name(self, other: Self) -> [Self; 2] {
            sse2!([Self($low(self.0, other.0)), Self($high(self.0, other.0))])
        }
    )*};
}

macro_rules! operators {
    ($($operator:ident $name:ident $intrinsic:ident),*) => {$(
        impl $operator for Lanes {
            type Output = Self;
            binary!($name $intrinsic);
        }
    )*};
}

operators!(Add add _mm_add_epi16, Sub sub _mm_sub_epi16, Mul mul _mm_mullo_epi16);
operators!(BitAnd bitand _mm_and_si128, BitOr bitor _mm_or_si128);

impl Lanes {
    binary!(pub equal _mm_cmpeq_epi16, pub equal_bytes _mm_cmpeq_epi8);
    binary!(pub greater _mm_cmpgt_epi16, pub max _mm_max_epi16);
    binary!(pub narrow _mm_packs_epi16, pub narrow_words _mm_packs_epi32);
    zip!(zip_bytes _mm_unpacklo_epi8 _mm_unpackhi_epi8, zip _mm_unpacklo_epi16 _mm_unpackhi_epi16);
    zip!(zip_words _mm_unpacklo_epi32 _mm_unpackhi_epi32);
    zip!(zip_halves _mm_unpacklo_epi64 _mm_unpackhi_epi64);

    #[inline(always)]
    pub fn of(lanes: [u16; 8]) -> Self {
        Self(cast!([u16; 8] => __m128i, lanes))
    }

    #[inline(always)]
    pub fn of_half(lanes: &[u16; 4]) -> Self {
        // SAFETY: it reads the eight bytes of `lanes`, and needs no alignment.
        Self(unsafe { _mm_loadl_epi64(lanes.as_ptr().cast()) })
    }

    #[inline(always)]
    pub fn of_bytes(bytes: &[u8; 16]) -> Self {
        // SAFETY: it reads the 16 bytes, and needs no alignment.
        Self(unsafe { _mm_loadu_si128(bytes.as_ptr().cast()) })
    }

    #[inline(always)]
    pub fn of_words(words: [u32; 4]) -> Self {
        Self(cast!([u32; 4] => __m128i, words))
    }

    #[inline(always)]
    pub fn lanes(self) -> [u16; 8] {
        cast!(__m128i => [u16; 8], self.0)
    }

    #[inline(always)]
    pub fn words(self) -> [u32; 4] {
        cast!(__m128i => [u32; 4], self.0)
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(sse2!(_mm_andnot_si128(other.0, self.0)))
    }

    #[inline(always)]
    pub fn shifted_up<const BITS: i32>(self) -> Self {
        Self(sse2!(_mm_slli_epi16::<BITS>(self.0)))
    }

    #[inline(always)]
    pub fn shifted_down<const BITS: i32>(self) -> Self {
        Self(sse2!(_mm_srli_epi16::<BITS>(self.0)))
    }

    #[inline(always)]
    pub fn byte_bits(self) -> u32 {
        sse2!(_mm_movemask_epi8(self.0)) as u32
    }
}
