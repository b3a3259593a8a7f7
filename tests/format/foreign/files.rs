//! Other programs' files, put together from their specifications and with none of voxpad's code.
//! The fuzzer's seeds come from here too.

pub type Bytes = Vec<u8>;

pub fn words(words: &[i32]) -> Bytes {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

pub fn chunk(id: &str, content: &[u8]) -> Bytes {
    [id.as_bytes(), &words(&[content.len() as i32, 0]), content].concat()
}

pub fn vox(chunks: &[Bytes]) -> Bytes {
    let children = chunks.concat();
    [&b"VOX \x96\0\0\0MAIN"[..], &words(&[0, children.len() as i32]), &children].concat()
}

/// Entries are `key=value`, parted by commas.
fn dict(entries: &str) -> Bytes {
    let texts: Vec<_> = entries.split(['=', ',']).filter(|text| !text.is_empty()).collect();
    let sized = |text: &&str| [words(&[text.len() as i32]), text.as_bytes().to_vec()].concat();
    [words(&[texts.len() as i32 / 2]), texts.iter().flat_map(sized).collect()].concat()
}

/// Voxels are `[x, y, z, colour]`.
pub fn model(size: [i32; 3], voxels: &[[u8; 4]]) -> Bytes {
    let voxels = [&words(&[voxels.len() as i32]), voxels.as_flattened()].concat();
    [chunk("SIZE", &words(&size)), chunk("XYZI", &voxels)].concat()
}

pub fn transform(id: i32, attributes: &str, child: i32, layer: i32, frames: &[&str]) -> Bytes {
    let numbers = words(&[child, -1, layer, frames.len() as i32]);
    let frames = frames.iter().flat_map(|frame| dict(frame)).collect();
    chunk("nTRN", &[words(&[id]), dict(attributes), numbers, frames].concat())
}

pub fn group(id: i32, children: &[i32]) -> Bytes {
    chunk("nGRP", &[words(&[id, 0, children.len() as i32]), words(children)].concat())
}

pub fn shape(id: i32, models: &[(i32, &str)]) -> Bytes {
    let list = models.iter().flat_map(|&(model, frame)| [words(&[model]), dict(frame)].concat());
    chunk("nSHP", &[words(&[id, 0, models.len() as i32]), list.collect()].concat())
}

pub fn layer(id: i32, attributes: &str) -> Bytes {
    chunk("LAYR", &[words(&[id]), dict(attributes), words(&[-1])].concat())
}

pub fn material(id: i32, properties: &str) -> Bytes {
    chunk("MATL", &[words(&[id]), dict(properties)].concat())
}

/// Colour `n` is `#nn0000`.
pub fn reds() -> Bytes {
    let colours: Vec<_> = (1..=256).map(|number: u32| [number as u8, 0, 0, 255]).collect();
    chunk("RGBA", colours.as_flattened())
}

/// Has every kind of chunk that is read.
pub fn busy_vox() -> Bytes {
    vox(&[
        model([3, 2, 2], &[[0, 0, 0, 1], [2, 0, 0, 2], [0, 1, 1, 3], [1, 1, 1, 4]]),
        model([1, 1, 1], &[]),
        transform(0, "", 1, -1, &[""]),
        group(1, &[2, 4, 5, 7]),
        transform(2, "_name=one", 3, 0, &["_t=4 -3 2,_r=17,_f=0", "_t=1 1 1,_f=5"]),
        shape(3, &[(0, "_f=0"), (1, "_f=5")]),
        transform(4, "_hidden=0", 3, 0, &["_t=-9 0 0"]),
        transform(5, "", 6, 0, &[""]),
        shape(6, &[(1, "")]),
        transform(7, "", 3, 1, &["_r=40"]),
        layer(0, "_name=shown"),
        layer(1, "_hidden=1"),
        chunk("RGBA", &[200; 16]),
        material(1, "_type=_glass,_trans=0.5"),
        material(2, "_type=_emit,_emit=0.5,_flux=2"),
        chunk("MATT", &words(&[3, 2, 0x3f00_0000, 0])),
        chunk("rOBJ", &dict("_type=_bloom")),
    ])
}

/// A named NBT value of any type.
pub fn tag(kind: u8, name: &str, value: &[u8]) -> Bytes {
    [&[kind][..], &(name.len() as u16).to_be_bytes(), name.as_bytes(), value].concat()
}

pub fn short(name: &str, value: u16) -> Bytes {
    tag(2, name, &value.to_be_bytes())
}

pub fn int(name: &str, value: i32) -> Bytes {
    tag(3, name, &value.to_be_bytes())
}

pub fn byte_array(name: &str, bytes: &[u8]) -> Bytes {
    tag(7, name, &[&(bytes.len() as i32).to_be_bytes(), bytes].concat())
}

pub fn list(name: &str, kind: u8, len: i32, values: &[u8]) -> Bytes {
    tag(9, name, &[&[kind][..], &len.to_be_bytes(), values].concat())
}

pub fn compound(name: &str, entries: &[Bytes]) -> Bytes {
    tag(10, name, &[entries.concat(), vec![0]].concat())
}

pub fn sides([x, y, z]: [u16; 3]) -> Bytes {
    [short("Width", x), short("Height", y), short("Length", z)].concat()
}

/// Numbers the states from 0.
pub fn palette(states: &[impl AsRef<str>]) -> Bytes {
    let entries: Vec<_> = (0..).zip(states).map(|(id, state)| int(state.as_ref(), id)).collect();
    compound("Palette", &entries)
}

pub fn varints(ids: impl IntoIterator<Item = usize>) -> Bytes {
    let mut bytes = Vec::new();
    for mut id in ids {
        while id > 127 {
            bytes.push(id as u8 | 128);
            id >>= 7;
        }
        bytes.push(id as u8);
    }
    bytes
}

/// An unpacked schematic, laid out as that version is.
pub fn schem(version: i32, size: [u16; 3], states: &[impl AsRef<str>], data: &[u8]) -> Bytes {
    let head = [int("Version", version), sides(size)].concat();
    if version < 3 {
        return compound("Schematic", &[head, palette(states), byte_array("BlockData", data)]);
    }
    let blocks = compound("Blocks", &[palette(states), byte_array("Data", data)]);
    compound("", &[compound("Schematic", &[blocks, head])])
}

/// Has every type of NBT value.
pub fn busy_schem() -> Bytes {
    let states =
        ["air", "oak_stairs[facing=west,half=top,shape=inner_left]", "mod:x_slab[type=top]"];
    let entity = [tag(8, "Id", b"\0\x03cow"), list("Pos", 6, 1, &[0; 8]), vec![0]].concat();
    let numbers = [tag(1, "b", &[1]), tag(4, "l", &[0; 8]), tag(5, "f", &[0; 4])].concat();
    let arrays = [tag(11, "i", &[0, 0, 0, 1, 0, 0, 0, 7]), tag(12, "l", &[0; 4])].concat();
    let entries = [
        int("Version", 2),
        sides([3, 2, 2]),
        compound("Metadata", &[numbers, compound("More", &[arrays])]),
        palette(&states),
        byte_array("BlockData", &[0, 1, 1, 2, 2, 2, 2, 0, 0, 1, 0, 2]),
        list("Entities", 10, 1, &entity),
        list("BlockEntities", 10, 2, &[0, 0]),
    ];
    compound("Schematic", &entries)
}
