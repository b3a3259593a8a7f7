//! `Lanes` for WebAssembly. `plain.rs` says what each operation does.

use std::arch::wasm32::*;
use std::ops::{Add, BitAnd, BitOr, Mul, Sub};

#[derive(Clone, Copy)]
pub struct Lanes(v128);

macro_rules! binary {
    ($($visibility:vis $name:ident $intrinsic:ident),*) => {$(
        #[inline(always)]
        $visibility fn $name(self, other: Self) -> Self {
            Self($intrinsic(self.0, other.0))
        }
    )*};
}

macro_rules! zip {
    ($($name:ident $shuffle:ident [$($low:literal)*] [$($high:literal)*];)*) => {$(
        #[inline(always)]
        pub fn $name(self, other: Self) -> [Self; 2] {
            [$shuffle::<$($low),*>(self.0, other.0), $shuffle::<$($high),*>(self.0, other.0)].map(Self)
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

macro_rules! parts {
    ($vector:expr, $extract:ident [$($at:literal)*]) => { [$($extract::<$at>($vector)),*] };
}

operators!(Add add u16x8_add, Sub sub u16x8_sub, Mul mul u16x8_mul);
operators!(BitAnd bitand v128_and, BitOr bitor v128_or);

impl Lanes {
    binary!(pub without v128_andnot, pub equal u16x8_eq, pub equal_bytes u8x16_eq);
    binary!(pub greater i16x8_gt, pub max i16x8_max);
    binary!(pub narrow i8x16_narrow_i16x8, pub narrow_words i16x8_narrow_i32x4);

    zip! {
        zip_bytes u8x16_shuffle [0 16 1 17 2 18 3 19 4 20 5 21 6 22 7 23]
            [8 24 9 25 10 26 11 27 12 28 13 29 14 30 15 31];
        zip u16x8_shuffle [0 8 1 9 2 10 3 11] [4 12 5 13 6 14 7 15];
        zip_words u32x4_shuffle [0 4 1 5] [2 6 3 7];
        zip_halves u64x2_shuffle [0 2] [1 3];
    }

    #[inline(always)]
    pub fn of([a, b, c, d, e, f, g, h]: [u16; 8]) -> Self {
        Self(u16x8(a, b, c, d, e, f, g, h))
    }

    #[inline(always)]
    pub fn of_half(lanes: &[u16; 4]) -> Self {
        let lane = |at: usize| u64::from(lanes[at]) << (16 * at);
        Self(u64x2(lane(0) | lane(1) | lane(2) | lane(3), 0))
    }

    #[inline(always)]
    pub fn of_bytes(bytes: &[u8; 16]) -> Self {
        let halves = bytes.as_chunks().0;
        Self(u64x2(u64::from_le_bytes(halves[0]), u64::from_le_bytes(halves[1])))
    }

    #[inline(always)]
    pub fn of_words([a, b, c, d]: [u32; 4]) -> Self {
        Self(u32x4(a, b, c, d))
    }

    #[inline(always)]
    pub fn lanes(self) -> [u16; 8] {
        parts!(self.0, u16x8_extract_lane [0 1 2 3 4 5 6 7])
    }

    #[inline(always)]
    pub fn words(self) -> [u32; 4] {
        parts!(self.0, u32x4_extract_lane [0 1 2 3])
    }

    #[inline(always)]
    pub fn shifted_up<const BITS: i32>(self) -> Self {
        Self(u16x8_shl(self.0, BITS as u32))
    }

    #[inline(always)]
    pub fn shifted_down<const BITS: i32>(self) -> Self {
        Self(u16x8_shr(self.0, BITS as u32))
    }

    #[inline(always)]
    pub fn byte_bits(self) -> u32 {
        u8x16_bitmask(self.0).into()
    }
}
