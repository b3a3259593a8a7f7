//! The scenes, as cubes of small numbers where 0 is air.

use voxpad::unstable::map::CHUNK_SIDE;

pub struct Scene {
    pub name: &'static str,
    pub side: usize,
    /// With one more all around. X changes fastest, then Z, then Y.
    cells: Vec<u8>,
}

impl Scene {
    pub fn all() -> [Self; 4] {
        let mut rng = fastrand::Rng::with_seed(40);
        [
            Self::new("random40", 40, |_, _, _| rng.u8(0..4)),
            Self::new("hills32", 32, |x, y, z| hills(32, x, y, z)),
            Self::new("hills62", 62, |x, y, z| hills(62, x, y, z)),
            Self::new("sphere32", 32, |x, y, z| {
                u8::from(
                    [x, y, z].map(|n| (n as f32 - 15.5).powi(2)).iter().sum::<f32>() <= 15.0 * 15.0,
                )
            }),
        ]
    }

    fn new(
        name: &'static str,
        side: usize,
        mut cell: impl FnMut(usize, usize, usize) -> u8,
    ) -> Self {
        let inside = |n: &usize| (1..=side).contains(n);
        let cells = positions(side + 2).map(|position @ [x, y, z]| {
            if position.iter().all(inside) { cell(x - 1, y - 1, z - 1) } else { 0 }
        });
        Self { name, side, cells: cells.collect() }
    }

    /// The scene cut into the map's chunks, each with the cells around it.
    pub fn chunks(&self) -> impl Iterator<Item = Self> {
        let padded = self.side + 2;
        positions(self.side.div_ceil(CHUNK_SIDE)).map(move |chunk| {
            let cells = positions(CHUNK_SIDE + 2).map(|position| {
                let [x, y, z] =
                    [0, 1, 2].map(|i| (chunk[i] * CHUNK_SIDE + position[i]).min(padded - 1));
                self.cells[x + (z + y * padded) * padded]
            });
            Self { name: self.name, side: CHUNK_SIDE, cells: cells.collect() }
        })
    }

    /// Every block, with its position counted from the padding.
    pub fn padded_blocks(&self) -> impl Iterator<Item = ([usize; 3], u8)> {
        positions(self.side + 2).zip(self.cells.iter().copied()).filter(|&(_, cell)| cell != 0)
    }
}

fn positions(side: usize) -> impl Iterator<Item = [usize; 3]> {
    (0..side.pow(3)).map(move |i| [i % side, i / side / side, i / side % side])
}

fn hills(side: usize, x: usize, y: usize, z: usize) -> u8 {
    let (x, z) = (x as f32, z as f32);
    let height = side as f32 / 2.0
        + 6.0 * (0.17 * x).sin()
        + 5.0 * (0.13 * z + 1.0).cos()
        + 2.0 * (0.41 * x + 0.37 * z).sin();
    match height as i32 - y as i32 {
        ..0 => 0,
        0 => 1,
        1 | 2 => 2,
        _ => 3,
    }
}
