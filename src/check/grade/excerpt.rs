//! The parts of a program's output that are worth showing.

use crate::check::run::headline;
use crate::text::shorten;
use std::collections::HashSet;

const LAST_LINES: usize = 6;
const MOST_PLACES: usize = 8;

/// The start of `text`, quoted, on one line. Its white space shows, but for one last line end.
pub fn excerpt(text: &str) -> String {
    let start = &text[..text.floor_char_boundary(400)];
    let shown = start.strip_suffix('\n').unwrap_or(start).replace('\n', "\\n").replace('\r', "\\r");
    format!("\"{}\"", shorten(&shown, 60))
}

/// One line of a program's, to go under a heading of ours.
pub fn indented(line: &str) -> String {
    format!("\n  {}", shorten(line, if place_in(line).is_some() { 1000 } else { 160 }))
}

/// The last lines of standard error, after what happened and the earlier lines that name a place in
/// the source.
pub fn crash_lines(errors: &str) -> String {
    let is_nodes_own = |line: &str| line.contains("node:internal") || line.starts_with("Node.js v");
    let lines =
        Vec::from_iter(errors.lines().filter(|line| !is_nodes_own(line) && !line.is_empty()));
    let (earlier, last) = lines.split_at(lines.len().saturating_sub(LAST_LINES));
    let mut seen: HashSet<&str> = last.iter().filter_map(|line| place_in(line)).collect();
    let mut places = Vec::new();
    for &line in earlier {
        if let Some(place) = place_in(line)
            && seen.insert(place)
        {
            places.push(line);
        }
    }
    places.truncate(MOST_PLACES);

    let mut shown = String::new();
    if let Some(what) = (0..earlier.len()).find_map(|at| headline(&lines[at..])) {
        shown += &indented(&what);
    }
    for line in places {
        shown += &indented(line);
    }
    if !earlier.is_empty() {
        shown += &indented("...");
    }
    for line in last {
        shown += &indented(line);
    }
    if shown.is_empty() { shown } else { format!("\nFrom its standard error:{shown}") }
}

/// `main.cpp:12`, or Python's `File "main.py", line 12`.
fn place_in(line: &str) -> Option<&str> {
    // What follows a dot, such as `cpp:12`.
    let is_extension_and_line = |text: &str| {
        let Some((extension, number)) = text.split_once(':') else { return false };
        extension.starts_with(char::is_alphabetic)
            && number.starts_with(|c: char| c.is_ascii_digit())
    };
    let is_place = |word: &&str| word.split('.').skip(1).any(is_extension_and_line);
    if line.contains("\", line ") { Some(line) } else { line.split_whitespace().find(is_place) }
}
