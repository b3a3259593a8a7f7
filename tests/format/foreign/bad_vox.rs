//! `.vox` files that are refused, and the cause that each is given.

use super::files::*;

#[track_caller]
fn assert_refused(bytes: &[u8], cause: &str) {
    super::assert_refused(bytes, "a.vox", cause);
}

/// One voxel, and these chunks.
fn with(chunks: &[Bytes]) -> Bytes {
    vox(&[model([1, 1, 1], &[[0, 0, 0, 1]]), chunks.concat()])
}

#[test]
fn a_vox_file_cut_anywhere_is_said_to_be_cut_off() {
    let whole = busy_vox();
    assert_refused(&[], "the file is empty");
    for len in 1..whole.len() {
        assert_refused(&whole[..len], "cut off");
    }
}

#[test]
fn other_programs_vox_files_are_named() {
    let slab6 = [words(&[2, 3, 4]), vec![255; 24 + 768]].concat();
    assert_refused(&slab6, "Slab6");
    super::assert_refused(&slab6, "no name", "Slab6");
    let teardown = [chunk("SIZE", &words(&[1, 1, 1])), chunk("TDCZ", &words(&[1, 1, 1, 0x9c78]))];
    assert_refused(&vox(&teardown), "Teardown");
    assert_refused(b"just some words", "not a MagicaVoxel file");
}

#[test]
fn counts_that_the_bytes_do_not_bear_out_are_refused() {
    let most = i32::MAX;
    for (id, content) in [
        ("XYZI", &[most, 0][..]),
        ("nGRP", &[0, 0, most]),
        ("nGRP", &[0, most, 0]),
        ("nTRN", &[0, 0, 1, -1, 0, most]),
        ("nSHP", &[0, 0, -1]),
        ("MATL", &[1, 1, most]),
        ("SIZE", &[1]),
    ] {
        let cause = format!("the {id} chunk at byte 64 is damaged");
        assert_refused(&with(&[chunk(id, &words(content))]), &cause);
    }
    assert_refused(&with(&[b"XYZI".to_vec(), words(&[-1, 0])]), "runs past its end");
    assert_refused(&with(&[group(0, &vec![1; 1 << 18])]), "nGRP chunk at byte 64 is too large");
    assert_refused(&vox(&[reds()]), "no model");
}

#[test]
fn a_transform_that_makes_no_sense_is_refused() {
    for frame in ["_r=5", "_r=3", "_r=left", "_t=1 2", "_t=NaN 0 0"] {
        assert_refused(&with(&[transform(0, "", 1, 0, &[frame])]), "nTRN chunk at byte 64");
    }
}

#[test]
fn chunks_nested_without_end_are_refused() {
    let headers = (0..100_000).rev().map(|below| [b"MAIN".to_vec(), words(&[0, below * 12])]);
    assert_refused(&vox(&headers.flatten().collect::<Vec<_>>()), "nested");
}

#[test]
fn a_scene_graph_that_cannot_be_walked_is_refused() {
    assert_refused(&with(&[group(0, &[0])]), "cycle");
    assert_refused(
        &with(&[group(0, &[1]), transform(1, "", 2, 0, &[""]), group(2, &[1])]),
        "cycle",
    );
    assert_refused(&with(&[group(0, &[5])]), "no node 5");
    assert_refused(&with(&[shape(0, &[(1, "")])]), "no model 1");
    let chain: Vec<_> = (0..5000).map(|id| group(id, &[id + 1])).collect();
    assert_refused(&with(&chain), "nested too deeply");
    let doubling: Vec<_> = (0..60).map(|id| group(id, &[id + 1, id + 1])).collect();
    assert_refused(&with(&[doubling.concat(), shape(60, &[(0, "")])]), "scene graph is too large");
}

#[test]
fn a_scene_larger_than_a_map_is_refused_with_its_size() {
    let pair = |shift| {
        let far = transform(1, "", 2, 0, &[shift]);
        with(&[group(0, &[1, 2]), far, shape(2, &[(0, "")])])
    };
    assert_refused(&pair("_t=1024 0 0"), "not 1025 × 1 × 1");
    assert_refused(&pair("_t=999 999 999"), "not 1000000000");
    assert_refused(&pair("_t=-2147483648 2147483647 0"), "too large");

    let many = [group(0, &[1; 20_000]), shape(1, &[(0, "")])].concat();
    assert_refused(&vox(&[model([1; 3], &[[1; 4]; 10_000]), many]), "places 200000000 voxels");
}
