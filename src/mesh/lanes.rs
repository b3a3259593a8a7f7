//! Eight 16-bit lanes, for the mesher's hottest loops.
//!
//! The compiler does not find shuffles, or the step from lanes to bits, by itself. Over plain arrays
//! the mesher takes about three times as long on x86-64, and the code for a row of samples is four
//! times as long on ARM. `docs/meshing.md` has the figures.

cfg_select! {
    all(target_arch = "x86_64", target_feature = "sse2") => {
        mod sse2;
        pub(super) use sse2::Lanes;
    }
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little") => {
        mod neon;
        pub(super) use neon::Lanes;
    }
    all(target_arch = "wasm32", target_feature = "simd128") => {
        mod wasm;
        pub(super) use wasm::Lanes;
    }
    _ => {
        #[cfg(not(test))]
        mod plain;
        pub(super) use plain::Lanes;
    }
}

#[cfg(test)]
mod plain;
#[cfg(test)]
mod tests;

impl Lanes {
    #[inline(always)]
    pub fn splat(lane: u16) -> Self {
        // `[lane; 8]` stays a loop in the web's build, which is optimised for size.
        let half = u64::from(lane) * 0x0001_0001_0001_0001;
        Self::of_halves([half, half])
    }

    #[inline(always)]
    pub fn of_halves([low, high]: [u64; 2]) -> Self {
        Self::of_words([low as u32, (low >> 32) as u32, high as u32, (high >> 32) as u32])
    }

    /// The first three values from each of eight places: all the firsts, the seconds and the thirds.
    #[inline(always)]
    pub fn gather(from: &[u16], places: &[u16; 8]) -> [Self; 3] {
        let four =
            |lane: usize| Self::of_half(&from[usize::from(places[lane])..][..4].as_chunks().0[0]);
        let two = |lane: usize| four(lane).zip(four(lane + 1))[0];
        let [firsts, seconds, thirds, _] = Self::columns([two(0), two(2), two(4), two(6)]);
        [firsts, seconds, thirds]
    }

    /// From eight lists of four values, zipped in pairs: all the firsts, all the seconds, and so on.
    #[inline(always)]
    pub fn columns([a, b, c, d]: [Self; 4]) -> [Self; 4] {
        let (low, high) = (a.zip_words(b), c.zip_words(d));
        let ([a, b], [c, d]) = (low[0].zip_halves(high[0]), low[1].zip_halves(high[1]));
        [a, b, c, d]
    }

    /// From four such columns back to the eight lists, two to a vector.
    #[inline(always)]
    pub fn rows([a, b, c, d]: [Self; 4]) -> [Self; 4] {
        let (low, high) = (a.zip(b), c.zip(d));
        let ([a, b], [c, d]) = (low[0].zip_words(high[0]), low[1].zip_words(high[1]));
        [a, b, c, d]
    }
}

/// One bit for each word that is not zero.
#[inline(always)]
pub(super) fn nonzero_words(words: &[u32; 32]) -> u32 {
    let words = |at: usize| Lanes::of_words(words.as_chunks().0[at]);
    let lanes = |at: usize| words(at).narrow_words(words(at + 1));
    let zeros = |at: usize| lanes(at).narrow(lanes(at + 2)).equal_bytes(Lanes::splat(0));
    !bits([zeros(0), zeros(4)])
}

/// One bit for each byte of two comparisons.
#[inline(always)]
pub(super) fn bits([low, high]: [Lanes; 2]) -> u32 {
    low.byte_bits() | high.byte_bits() << 16
}
