//! The scenes, as cubes of small numbers where 0 is air.

pub struct Scene {
    pub name: &'static str,
    pub side: usize,
    /// X changes fastest, then Z, then Y.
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
        let cells =
            (0..side.pow(3)).map(|i| cell(i % side, i / side / side, i / side % side)).collect();
        Self { name, side, cells }
    }

    /// Every block, with its position.
    pub fn blocks(&self) -> impl Iterator<Item = ([usize; 3], u8)> {
        let side = self.side;
        let cells = self.cells.iter().enumerate().filter(|(_, cell)| **cell != 0);
        cells.map(move |(i, &cell)| ([i % side, i / side / side, i / side % side], cell))
    }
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
