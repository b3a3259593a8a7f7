//! Numbers as people type them.

use voxpad::Value;
use voxpad::unstable::map::{Limits, Property};
use voxpad::unstable::tools::{NumberError, check_number, parse_number};

#[test]
fn a_typed_number_is_the_one_that_was_meant() {
    for (number, ways) in [
        (1000.0, &["1000", "1,000", "1 000", "1\u{202f}000", "1'000", " +1e3 ", "١٠٠٠"][..]),
        (1.5, &["1.5", "1,5", "1,50", "1.500", "１．５", "۱٫۵"]),
        (0.125, &["0,125", ",125", ".125"]),
        (-3.0, &["-3", "−3", "– 3", "\u{200e}-3", "-3."]),
        (1234.567, &["1234,567", "1,234.567", "1.234,567", "1 234,567"]),
        (1_200_000.0, &["1,200,000", "1.200.000", "12,00,000"]),
    ] {
        for typed in ways {
            assert_eq!(parse_number(typed), Ok(number), "{typed}");
        }
    }
}

#[test]
fn what_is_no_number_gets_a_plain_message() {
    for typed in
        ["abc", "inf", "NaN", "", "-", ".", "1 5", "1,2,3", "1,000,5", "--3", "3m", "1e", "½", "2²"]
    {
        let message = parse_number(typed).unwrap_err().to_string();
        assert!(message.starts_with("that is not a number"), "{typed}: {message}");
    }
    assert_eq!(parse_number("1e999"), Err(NumberError::TooLarge));
}

#[test]
fn a_number_is_held_to_the_limits_of_its_property_and_a_density_to_its_own() {
    let plain = |name| Property::new(name, Value::Number(1.0));
    let refusal = check_number("float", &plain("density"), -3.0).unwrap_err();
    assert_eq!(refusal.to_string(), "the density is from 0.05 to 20");
    for (kind, property, number) in
        [("float", "density", 0.05), ("pickup", "value", -3.0), ("fog", "density", 99.0)]
    {
        assert_eq!(check_number(kind, &plain(property), number), Ok(number));
    }
    let count = plain("count").within(Limits { is_whole: true, ..Limits::between(1.0, 9.0) });
    let refusals =
        [2.5, 0.0, 10.0].map(|it| check_number("nest", &count, it).unwrap_err().to_string());
    assert_eq!(
        refusals,
        ["a whole number", "at least 1", "at most 9"].map(|it| format!("the count is {it}"))
    );
}
