//! `Lanes` for 64-bit ARM. `plain.rs` says what each operation does.

#![allow(unsafe_code, reason = "intrinsics, for the reason that `lanes.rs` gives")]

use std::arch::aarch64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, Mul, Sub};

#[derive(Clone, Copy)]
pub struct Lanes(uint16x8_t);

macro_rules! neon {
    ($call:expr) => {
        // SAFETY: this file is built only with NEON, and these intrinsics touch no memory.
        unsafe { $call }
    };
}

macro_rules! cast {
    ($from:ty => $to:ty, $value:expr) => {
        // SAFETY: both types are integers of the same total size, valid whatever their bits.
        unsafe { transmute::<$from, $to>($value) }
    };
}

/// Each takes both sides as one type of vector, and gives another.
macro_rules! binary {
    ($($visibility:vis $name:ident($from:ty => $to:ty) $operation:expr;)*) => {$(
        #[inline(always)]
        #[allow(clippy::useless_transmute, reason = "some operations take the lanes as they are")]
        $visibility fn $name(self, other: Self) -> Self {
            let (a, b) = (cast!(uint16x8_t => $from, self.0), cast!(uint16x8_t => $from, other.0));
            let result = neon!($operation(a, b));
            Self(cast!($to => uint16x8_t, result))
        }
    )*};
}

macro_rules! zip {
    ($($name:ident($vector:ty) $low:ident $high:ident;)*) => {$(
        #[inline(always)]
        #[allow(clippy::useless_transmute, reason = "one of them takes the lanes as they are")]
        pub fn $name(self, other: Self) -> [Self; 2] {
            let (a, b) = (cast!(uint16x8_t => $vector, self.0), cast!(uint16x8_t => $vector, other.0));
            let (low, high) = neon!(($low(a, b), $high(a, b)));
            [Self(cast!($vector => uint16x8_t, low)), Self(cast!($vector => uint16x8_t, high))]
        }
    )*};
}

macro_rules! operators {
    ($($operator:ident $name:ident $intrinsic:ident),*) => {$(
        impl $operator for Lanes {
            type Output = Self;
            binary!($name(uint16x8_t => uint16x8_t) $intrinsic;);
        }
    )*};
}

operators!(Add add vaddq_u16, Sub sub vsubq_u16, Mul mul vmulq_u16);
operators!(BitAnd bitand vandq_u16, BitOr bitor vorrq_u16);

impl Lanes {
    binary! {
        pub without(uint16x8_t => uint16x8_t) vbicq_u16;
        pub equal(uint16x8_t => uint16x8_t) vceqq_u16;
        pub equal_bytes(uint8x16_t => uint8x16_t) vceqq_u8;
        pub greater(int16x8_t => uint16x8_t) vcgtq_s16;
        pub max(int16x8_t => int16x8_t) vmaxq_s16;
        pub narrow(int16x8_t => int8x16_t) |a, b| vqmovn_high_s16(vqmovn_s16(a), b);
        pub narrow_words(int32x4_t => int16x8_t) |a, b| vqmovn_high_s32(vqmovn_s32(a), b);
    }

    zip! {
        zip_bytes(uint8x16_t) vzip1q_u8 vzip2q_u8;
        zip(uint16x8_t) vzip1q_u16 vzip2q_u16;
        zip_words(uint32x4_t) vzip1q_u32 vzip2q_u32;
        zip_halves(uint64x2_t) vzip1q_u64 vzip2q_u64;
    }

    #[inline(always)]
    pub fn of(lanes: [u16; 8]) -> Self {
        Self(cast!([u16; 8] => uint16x8_t, lanes))
    }

    #[inline(always)]
    pub fn of_half(lanes: &[u16; 4]) -> Self {
        // SAFETY: NEON is present, and it reads only the four lanes.
        Self(unsafe { vcombine_u16(vld1_u16(lanes.as_ptr()), vdup_n_u16(0)) })
    }

    #[inline(always)]
    pub fn of_bytes(bytes: &[u8; 16]) -> Self {
        // SAFETY: NEON is present, and it reads only the 16 bytes.
        Self(unsafe { vreinterpretq_u16_u8(vld1q_u8(bytes.as_ptr())) })
    }

    #[inline(always)]
    pub fn of_words(words: [u32; 4]) -> Self {
        Self(cast!([u32; 4] => uint16x8_t, words))
    }

    #[inline(always)]
    pub fn lanes(self) -> [u16; 8] {
        cast!(uint16x8_t => [u16; 8], self.0)
    }

    #[inline(always)]
    pub fn words(self) -> [u32; 4] {
        cast!(uint16x8_t => [u32; 4], self.0)
    }

    #[inline(always)]
    pub fn shifted_up<const BITS: i32>(self) -> Self {
        Self(neon!(vshlq_n_u16::<BITS>(self.0)))
    }

    #[inline(always)]
    pub fn shifted_down<const BITS: i32>(self) -> Self {
        Self(neon!(vshrq_n_u16::<BITS>(self.0)))
    }

    #[inline(always)]
    pub fn byte_bits(self) -> u32 {
        // Each byte keeps a bit of its own. Paired with its partner in the other half, all add up.
        let own = self & Self::of_words([0x0804_0201, 0x8040_2010, 0x0804_0201, 0x8040_2010]);
        let upper = own.zip_halves(own)[1];
        neon!(vaddvq_u16(own.zip_bytes(upper)[0].0)).into()
    }
}
