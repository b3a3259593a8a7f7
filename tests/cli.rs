//! The `voxpad` commands, run as a user runs them.

#[test]
fn a_mistyped_command_is_a_wrong_call() {
    let mut voxpad = std::process::Command::new(env!("CARGO_BIN_EXE_voxpad"));
    assert_eq!(voxpad.args(["inf", "x"]).output().unwrap().status.code(), Some(2));
}
