//! Compares this processor's lanes with the plain ones, which no test of meshes would run here.

use super::{Lanes, plain};

/// Every operation's result for two vectors.
macro_rules! results {
    ($lanes:ty, $a:expr, $b:expr) => {{
        let (a, b) = (<$lanes>::of($a), <$lanes>::of($b));
        let bytes = $a.map(u16::to_le_bytes);
        let mut all = vec![a + b, a - b, a * b, a & b, a | b, a.without(b), a.max(b), a.greater(b)];
        all.extend([a.equal(b), a.equal_bytes(b), a.narrow(b), a.narrow_words(b)]);
        all.extend([a.shifted_up::<3>(), a.shifted_down::<5>(), <$lanes>::of_words(a.words())]);
        all.push(<$lanes>::of_half(&$a.as_chunks().0[1]));
        all.push(<$lanes>::of_bytes(&bytes.as_flattened().as_chunks().0[0]));
        all.extend([a.zip_bytes(b), a.zip(b), a.zip_words(b), a.zip_halves(b)].concat());
        let all: Vec<_> = all.into_iter().map(<$lanes>::lanes).collect();
        (all, a.words(), a.equal_bytes(b).byte_bits())
    }};
}

#[test]
fn each_operation_agrees_with_plain_arrays() {
    let mut rng = fastrand::Rng::with_seed(8);
    // Few values make lanes equal, and these lie on both sides of what narrowing clamps.
    let edges = [0, 1, 0x7f, 0x80, 0xff, 0x7fff, 0x8000, 0xff80, 0xffff];
    for _ in 0..2000 {
        let mut lane = |_| if rng.bool() { rng.u16(..) } else { edges[rng.usize(..edges.len())] };
        let [a, b]: [[u16; 8]; 2] = [(); 2].map(|()| std::array::from_fn(&mut lane));
        assert_eq!(results!(Lanes, a, b), results!(plain::Lanes, a, b), "{a:x?} and {b:x?}");
    }
}
