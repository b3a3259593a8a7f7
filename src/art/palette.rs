//! The colours of every tile. Shadows lean to blue or plum and highlights to yellow, as in sunlight.

/// sRGB with straight alpha.
pub type Color = [u8; 4];

/// The tones of one material: its shadow, its body and its highlight.
#[derive(Clone, Copy)]
pub struct Ramp(u32, u32, u32);

impl Ramp {
    const STEPS: i32 = 4;

    /// Tone −4 is the shadow, 0 the body and 4 the highlight.
    pub fn tone(self, step: i32) -> Color {
        let Self(shadow, body, highlight) = self;
        let end = if step < 0 { shadow } else { highlight };
        mix(rgb(body), rgb(end), step.abs().min(Self::STEPS), Self::STEPS)
    }
}

/// The opaque colour `0xRRGGBB`.
pub fn rgb(hex: u32) -> Color {
    let [_, r, g, b] = hex.to_be_bytes();
    [r, g, b, u8::MAX]
}

/// `part / whole` of the way from one colour to another.
pub fn mix(from: Color, to: Color, part: i32, whole: i32) -> Color {
    [0, 1, 2, 3].map(|i| {
        ((i32::from(from[i]) * (whole - part) + i32::from(to[i]) * part + whole / 2) / whole) as u8
    })
}

pub fn with_alpha([r, g, b, _]: Color, alpha: u8) -> Color {
    [r, g, b, alpha]
}

pub const GRASS: Ramp = Ramp(0x43834a, 0x78b54c, 0xb7db66);
pub const EARTH: Ramp = Ramp(0x5a3a34, 0x93633f, 0xc4935c);
pub const PATH: Ramp = Ramp(0x94684a, 0xc9a06a, 0xeed39c);
pub const SAND: Ramp = Ramp(0xc79e6c, 0xedd49a, 0xfff3c8);
pub const GRAVEL: Ramp = Ramp(0x645b62, 0x9c938c, 0xd2c9b8);
pub const SNOW: Ramp = Ramp(0xb2c4e4, 0xeef4fb, 0xffffff);
pub const ICE: Ramp = Ramp(0x6ba4dc, 0xa6d8f2, 0xf0fdff);
pub const WATER: Ramp = Ramp(0x167cc4, 0x24aee4, 0xb8f6f6);
pub const LAVA: Ramp = Ramp(0x8a1f24, 0xf0641e, 0xffe06a);

pub const LEAF: Ramp = Ramp(0x225c42, 0x4a9640, 0x9ccf58);
pub const PINE: Ramp = Ramp(0x16403e, 0x2c7052, 0x6cac68);
pub const AUTUMN: Ramp = Ramp(0x9c3c2c, 0xe2832e, 0xffcf5a);
pub const BLOSSOM: Ramp = Ramp(0xba5f8e, 0xf0a2bc, 0xffe9ea);

pub const STONE: Ramp = Ramp(0x565a70, 0x92949c, 0xcbc8bf);
pub const DARK_STONE: Ramp = Ramp(0x282838, 0x4e5062, 0x82838e);
pub const ASHLAR: Ramp = Ramp(0x66626e, 0xaaa5a0, 0xdfd8c6);
pub const MOSS: Ramp = Ramp(0x39663f, 0x699844, 0xa9c862);
pub const BRICK: Ramp = Ramp(0x74323a, 0xb85a44, 0xe89468);
pub const SANDSTONE: Ramp = Ramp(0xa87450, 0xdfb87e, 0xfae4b0);
pub const MARBLE: Ramp = Ramp(0xa8a8bc, 0xebe9e8, 0xffffff);
pub const PLASTER: Ramp = Ramp(0xbca692, 0xf1e4c8, 0xfffaea);
pub const TERRACOTTA: Ramp = Ramp(0x7e2f34, 0xcf5f3e, 0xf8a266);
pub const SLATE: Ramp = Ramp(0x283656, 0x4e6e94, 0x8eb2c6);

pub const BARK: Ramp = Ramp(0x40292a, 0x755036, 0xa97c4c);
pub const BIRCH: Ramp = Ramp(0x9a9294, 0xe4dfd2, 0xfffcf0);
pub const WOOD: Ramp = Ramp(0x7a4a34, 0xc49256, 0xefc882);
pub const DARK_WOOD: Ramp = Ramp(0x382226, 0x70482f, 0xa6744a);
pub const STRAW: Ramp = Ramp(0x94622f, 0xd8ad52, 0xfbe38a);

pub const GLASS: Ramp = Ramp(0x5c94b8, 0xb2e0ee, 0xffffff);
pub const GLOW: Ramp = Ramp(0xee8c32, 0xffcf62, 0xfffbd8);
pub const CRYSTAL: Ramp = Ramp(0x4c38a4, 0x9470e8, 0xeed4ff);
pub const STEEL: Ramp = Ramp(0x505c78, 0x98a6b6, 0xe2eaee);
pub const GOLD: Ramp = Ramp(0xac6424, 0xf2bb38, 0xfff4a8);

pub const RED: Ramp = Ramp(0x8e2638, 0xd8453e, 0xff8c6c);
pub const ORANGE: Ramp = Ramp(0xb04e28, 0xf08a34, 0xffc46c);
pub const YELLOW: Ramp = Ramp(0xc48a2a, 0xf7cf46, 0xfff29a);
pub const GREEN: Ramp = Ramp(0x267048, 0x52ae54, 0xa2de7c);
pub const TEAL: Ramp = Ramp(0x186a7c, 0x2eb0a6, 0x8ae4c8);
pub const BLUE: Ramp = Ramp(0x2a449a, 0x4280d8, 0x88c2f6);
pub const PURPLE: Ramp = Ramp(0x4e3488, 0x8c5cc6, 0xc89aea);
pub const PINK: Ramp = Ramp(0xb8528a, 0xf08cb2, 0xffcad2);
pub const WHITE: Ramp = Ramp(0xb8b8c8, 0xf2f0ea, 0xffffff);
pub const BLACK: Ramp = Ramp(0x16161f, 0x383844, 0x767686);
