//! `Lanes` for any processor. Bytes and words overlay the lanes in little-endian order.

use std::array::from_fn;
use std::ops::{Add, BitAnd, BitOr, Mul, Sub};

#[derive(Clone, Copy)]
pub struct Lanes([u16; 8]);

macro_rules! operators {
    ($($operator:ident $name:ident $lane:ident),*) => {$(
        impl $operator for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $name(self, other: Self) -> Self {
                self.with(other, u16::$lane)
            }
        }
    )*};
}

operators!(Add add wrapping_add, Sub sub wrapping_sub, Mul mul wrapping_mul);
operators!(BitAnd bitand bitand, BitOr bitor bitor);

impl Lanes {
    #[inline(always)]
    pub fn of(lanes: [u16; 8]) -> Self {
        Self(lanes)
    }

    /// The other four lanes are zero.
    #[inline(always)]
    pub fn of_half(&[a, b, c, d]: &[u16; 4]) -> Self {
        Self([a, b, c, d, 0, 0, 0, 0])
    }

    #[inline(always)]
    pub fn of_bytes(bytes: &[u8; 16]) -> Self {
        Self::each(|at| u16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]))
    }

    #[inline(always)]
    pub fn of_words(words: [u32; 4]) -> Self {
        Self::each(|at| (words[at / 2] >> (at % 2 * 16)) as u16)
    }

    #[inline(always)]
    pub fn lanes(self) -> [u16; 8] {
        self.0
    }

    #[inline(always)]
    pub fn words(self) -> [u32; 4] {
        from_fn(|at| u32::from(self.0[2 * at]) | u32::from(self.0[2 * at + 1]) << 16)
    }

    /// The bits that `other` lacks.
    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        self.with(other, |a, b| a & !b)
    }

    #[inline(always)]
    pub fn shifted_up<const BITS: i32>(self) -> Self {
        Self::each(|at| self.0[at] << BITS)
    }

    #[inline(always)]
    pub fn shifted_down<const BITS: i32>(self) -> Self {
        Self::each(|at| self.0[at] >> BITS)
    }

    /// Like each comparison, it gives all ones where it holds.
    #[inline(always)]
    pub fn equal(self, other: Self) -> Self {
        self.with(other, |a, b| u16::from(a == b).wrapping_neg())
    }

    #[inline(always)]
    pub fn equal_bytes(self, other: Self) -> Self {
        let equal = |a: u16, b: u16, byte: u16| if (a ^ b) & byte == 0 { byte } else { 0 };
        self.with(other, |a, b| equal(a, b, 0xff) | equal(a, b, 0xff00))
    }

    /// Signed.
    #[inline(always)]
    pub fn greater(self, other: Self) -> Self {
        self.with(other, |a, b| u16::from(a as i16 > b as i16).wrapping_neg())
    }

    /// Signed.
    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.with(other, |a, b| (a as i16).max(b as i16) as u16)
    }

    /// Its lanes and then `other`'s, as bytes: signed, and clamped to fit.
    #[inline(always)]
    pub fn narrow(self, other: Self) -> Self {
        let byte =
            |at: usize| u16::from(([self, other][at / 8].0[at % 8] as i16).clamp(-128, 127) as u8);
        Self::each(|at| byte(2 * at) | byte(2 * at + 1) << 8)
    }

    /// The same from words to lanes.
    #[inline(always)]
    pub fn narrow_words(self, other: Self) -> Self {
        let words = [self.words(), other.words()];
        Self::each(|at| (words[at / 4][at % 4] as i32).clamp(-0x8000, 0x7fff) as u16)
    }

    /// The highest bit of each byte, from a comparison.
    #[inline(always)]
    pub fn byte_bits(self) -> u32 {
        let [a, b, c, d] = self.words();
        // The product gathers one bit of each byte in its top byte.
        let eight = |low: u32, high: u32| {
            let bytes = (u64::from(low) | u64::from(high) << 32) & 0x8080_8080_8080_8080;
            (bytes.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u32
        };
        eight(a, b) | eight(c, d) << 8
    }

    /// A byte of its own, then one of `other`'s, and so on.
    #[inline(always)]
    pub fn zip_bytes(self, other: Self) -> [Self; 2] {
        let byte = |lanes: Self, at: usize| lanes.0[at / 2] >> (at % 2 * 8) & 0xff;
        let from =
            |first: usize| Self::each(|at| byte(self, first + at) | byte(other, first + at) << 8);
        [from(0), from(8)]
    }

    /// The same by lanes.
    #[inline(always)]
    pub fn zip(self, other: Self) -> [Self; 2] {
        self.zip_by::<1>(other)
    }

    #[inline(always)]
    pub fn zip_words(self, other: Self) -> [Self; 2] {
        self.zip_by::<2>(other)
    }

    #[inline(always)]
    pub fn zip_halves(self, other: Self) -> [Self; 2] {
        self.zip_by::<4>(other)
    }

    #[inline(always)]
    fn zip_by<const N: usize>(self, other: Self) -> [Self; 2] {
        let lane = |at: usize| [self, other][at / N % 2].0[at / (2 * N) * N + at % N];
        [Self::each(lane), Self::each(|at| lane(8 + at))]
    }

    #[inline(always)]
    fn with(self, other: Self, lane: impl Fn(u16, u16) -> u16) -> Self {
        Self::each(|at| lane(self.0[at], other.0[at]))
    }

    #[inline(always)]
    fn each(lane: impl Fn(usize) -> u16) -> Self {
        Self([lane(0), lane(1), lane(2), lane(3), lane(4), lane(5), lane(6), lane(7)])
    }
}
