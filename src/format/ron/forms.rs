//! The suffix that gives a block in a row its shape: `stone/stairs-east-flipped`.

use std::sync::LazyLock;

use super::literals::face_field;
use crate::format::error::{did_you_mean, quoted};
use crate::map::{Form, Shape};

/// By `Form::index`. A cube has none.
static SUFFIXES: LazyLock<[Option<String>; Form::LIMIT]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        Form::from_index(index).filter(|&form| form != Form::CUBE).map(spell)
    })
});

fn spell(form: Form) -> String {
    if form.is_laid() {
        return match form.shape() {
            Shape::Cube => face_field(form.lies_against()).to_owned(),
            _ => format!("layers-{}", form.layers()),
        };
    }
    let shape = ["cube", "slab", "stairs", "ramp"][form.shape() as usize];
    let facing = ["-east", "-west", "-south", "-north"][form.facing() as usize];
    let facing = if form.shape().has_facing() { facing } else { "" };
    [shape, facing, if form.is_upside_down() { "-flipped" } else { "" }].concat()
}

/// What follows the `/`, unless it is a cube.
pub fn suffix(form: Form) -> Option<&'static str> {
    SUFFIXES[form.index()].as_deref()
}

/// The form with this suffix, or what is wrong with it.
pub fn parse(text: &str) -> Result<Form, String> {
    // These say what a plain name or a slab says, for those who write a model's forms by hand.
    match text {
        "down" | "layers-1" => return Ok(Form::CUBE),
        "layers-4" => return Ok(Form::of_layers(4)),
        _ => {}
    }
    let found = SUFFIXES.iter().position(|suffix| suffix.as_deref() == Some(text));
    found.and_then(Form::from_index).ok_or_else(|| {
        let hint = did_you_mean(text, Form::all_with_laid().filter_map(suffix)).unwrap_or_else(|| {
            "; write `slab`, or `stairs` or `ramp` with `-east`, `-west`, `-south` or `-north`, \
             then `-flipped` if it is upside down"
                .to_owned()
        });
        format!("unknown shape {}{hint}", quoted(text))
    })
}
