//! Parsers for the values that several subcommands take.

use crate::export::picture::LARGEST;
use crate::judge::{Judge, Target};
use crate::maze::{MAX_CELLS, Size};
use crate::scene::{THEMES, Theme};
use crate::widgets::SMALLEST;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ratatui::layout;
use std::hash::{BuildHasher, RandomState};

/// Parses the name of one of `rows`, and lists their names in help and completions.
pub fn one_of<T: Sync>(
    rows: &'static [T],
    describe: fn(&T) -> PossibleValue,
) -> impl TypedValueParser<Value = &'static T> {
    PossibleValuesParser::new(rows.iter().map(describe)).try_map(move |name| {
        rows.iter().find(|row| describe(row).matches(&name, false)).ok_or("unknown name")
    })
}

/// Parses the name of a format or of a site.
pub fn targets() -> impl TypedValueParser<Value = Target> {
    PossibleValuesParser::new(Target::all().map(Target::name))
        .try_map(|name| Target::named(&name).ok_or("unknown name"))
}

/// As [`targets`], where only the format matters.
pub fn judges() -> impl TypedValueParser<Value = &'static Judge> {
    targets().map(|target| target.judge)
}

pub fn themes() -> impl TypedValueParser<Value = &'static Theme> {
    one_of(&THEMES, |theme| PossibleValue::new(theme.name))
}

/// The variable that chooses a theme. If it is empty, clap must not read it, or it would refuse
/// that name.
pub fn theme_variable() -> Option<&'static str> {
    const NAME: &str = "FIREMAZE_THEME";
    let is_empty = std::env::var_os(NAME).is_some_and(|value| value.is_empty());
    if is_empty { None } else { Some(NAME) }
}

fn sides(text: &str) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(['x', 'X'])?;
    Some((first.parse().ok()?, second.parse().ok()?))
}

pub fn screen_size(text: &str) -> Result<layout::Size, String> {
    let (columns, lines) = sides(text).ok_or("write it as COLSxROWS, such as 120x36")?;
    let within = |side: usize, least: u16, most: u16| {
        u16::try_from(side).ok().filter(|side| (least..=most).contains(side))
    };
    let width = within(columns, SMALLEST.width, LARGEST.width);
    let height = within(lines, SMALLEST.height, LARGEST.height);
    match (width, height) {
        (Some(width), Some(height)) => Ok(layout::Size::new(width, height)),
        _ => Err(format!("a screen is from {SMALLEST} to {LARGEST}")),
    }
}

pub fn size(text: &str) -> Result<Size, String> {
    let (rows, cols) = sides(text).ok_or("write it as ROWSxCOLS, such as 20x30")?;
    let size = Size::new(rows, cols);
    if size.cells() == 0 {
        return Err("a maze has at least one row and one column".to_owned());
    }
    if size.cells() > MAX_CELLS {
        return Err(format!("the limit is {} million cells", MAX_CELLS / 1_000_000));
    }
    Ok(size)
}

pub fn positive(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|number| (1e-3..=1e9).contains(number))
        .ok_or("it must be a number from 0.001 to a billion")
}

/// A different one at each start, short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
