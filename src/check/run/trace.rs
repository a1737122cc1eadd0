//! Reading a sanitizer's report or a stack trace: which line of the user's source, and what
//! happened there.

const ABORTED: &str = "the program aborted";

/// For each report in `errors`, its innermost line in the file called `name`, and what happened. No
/// line comes twice.
pub fn read_traces(errors: &str, name: &str) -> Vec<(usize, String)> {
    let lines: Vec<&str> = errors.lines().collect();
    // Python alone lists the innermost call last, and what happened below it.
    if let Some(at) = lines.iter().rposition(|line| python_line(line, name).is_some()) {
        let what =
            lines[at..].iter().find(|line| !line.starts_with(' ')).map(|&what| what.to_owned());
        return Vec::from_iter(python_line(lines[at], name).zip(what));
    }
    // The program's own prints may name its lines too, so only what follows a headline counts.
    let mut traces = Vec::new();
    let mut what = None;
    for at in 0..lines.len() {
        if let Some(new) = headline(&lines[at..]) {
            // A failed assertion says what happened, and the abort that follows it says where. So
            // "the program aborted" must not replace "assertion `n > 0' failed".
            if new != ABORTED || what.is_none() {
                what = Some(new);
            }
        }
        if let Some(line) = line_in(lines[at], name)
            && let Some(what) = what.take()
            && traces.iter().all(|&(earlier, _)| earlier != line)
        {
            traces.push((line, what));
        }
    }
    traces
}

/// What happened, if a report starts at the first of `lines`.
pub fn headline(lines: &[&str]) -> Option<String> {
    let line = lines[0];
    let next = lines.get(1).map_or("", |line| line.trim());
    let after = |mark: &str| line.split_once(mark).map(|(_, rest)| rest.trim());
    let first_word = line.split([':', ' ']).next().unwrap_or_default();
    let go_panic = line.strip_prefix("panic: ").or(line.strip_prefix("fatal error: "));
    let what = if let Some(what) = go_panic {
        what.trim_start_matches("runtime error: ").to_owned()
    } else if let Some(what) = after(": runtime error: ") {
        without_addresses(what)
    } else if let Some(what) = after("ERROR: AddressSanitizer: ") {
        bad_access(what, lines)
    } else if let Some(what) = after("Exception in thread \"") {
        what.split_once("\" ")?.1.to_owned()
    } else if line.contains("' panicked at ") || line.contains(") panicked at ") {
        next.to_owned()
    } else if let Some(what) = after("terminate called after throwing an instance of ") {
        let words = next.strip_prefix("what():").map(|words| format!(": {}", words.trim()));
        format!("{}{}", what.trim_matches('\''), words.unwrap_or_default())
    } else if let Some(what) = after("uncaught exception of type ") {
        // That is how clang's library words it.
        what.to_owned()
    } else if let Some(what) = after(": Assertion ") {
        format!("assertion {}", what.trim_end_matches('.'))
    } else if line.starts_with("Error: attempt") {
        // The checks of the C++ library wrap their message.
        let paragraph = lines.iter().map(|line| line.trim()).take_while(|line| !line.is_empty());
        let message = paragraph.collect::<Vec<_>>().join(" ");
        message["Error: ".len()..].trim_end_matches('.').to_owned()
    } else if first_word.ends_with("Error") && (next.starts_with("at ") || next == "Require stack:")
    {
        line.to_owned()
    } else {
        return None;
    };
    Some(what)
}

/// `global-buffer-overflow on address ...`, with the variable that it missed.
fn bad_access(what: &str, lines: &[&str]) -> String {
    let before_address = what.split(" on ").next().unwrap_or(what);
    let kind = before_address.split([':', '(']).next().unwrap_or(what).trim();
    let is_write = lines.iter().take(4).any(|line| line.starts_with("WRITE"));
    let access = if is_write { "a write" } else { "a read" };
    let place = lines
        .iter()
        .find_map(|line| line.split_once(" is located ")?.1.split(" defined in ").next());
    match kind {
        "SEGV" => "a read or write at an address that is not the program's (SEGV)".to_owned(),
        "ABRT" => ABORTED.to_owned(),
        "stack-overflow" => "the stack overflowed".to_owned(),
        _ => {
            let is_out_of_bounds = kind.ends_with("flow");
            if !is_out_of_bounds {
                return kind.to_owned();
            }
            match place.filter(|place| place.contains("global variable")) {
                Some(place) => format!("{access} out of bounds, {place} ({kind})"),
                None => format!("{access} out of bounds ({kind})"),
            }
        }
    }
}

/// Addresses change from run to run, and tell the reader nothing.
fn without_addresses(what: &str) -> String {
    what.split(' ').filter(|word| !word.starts_with("0x")).collect::<Vec<_>>().join(" ")
}

/// The 12 of `/path/name:12`.
fn line_in(line: &str, name: &str) -> Option<usize> {
    number_after(line, name, ":")
}

/// The 12 of `  File "/path/name", line 12, in solve`.
fn python_line(line: &str, name: &str) -> Option<usize> {
    number_after(line.strip_prefix("  File ")?, name, "\", line ")
}

fn number_after(line: &str, name: &str, joint: &str) -> Option<usize> {
    line.match_indices(name).find_map(|(at, _)| {
        let is_whole_name = at == 0 || line[..at].ends_with(['/', '\\', ' ', '\t', '(', '"']);
        if !is_whole_name {
            return None;
        }
        let rest = line[at + name.len()..].strip_prefix(joint)?;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    })
}
