//! Finding the mazes of a deck. Each fence, and each stretch of text, is read alone.

use super::parts::{Part, PartKind, Structure, stands_alone};
use crate::reader::slices::{line_start, split_line};
use crate::reader::{Case, Flaw, OptionLine, Problem, ReadOptions, Role, Search, Warning};
use crate::reader::{option_lines, search};
use std::ops::Range;

/// A fence with one of these names may hold a maze. With any other it holds code.
const PLAIN_FENCES: [&str; 5] = ["", "text", "txt", "plain", "plaintext"];

/// A drawing with more different symbols is a diagram, and gets no note.
const MOST_SYMBOLS: usize = 6;

#[derive(Default)]
pub struct Found {
    pub mazes: Vec<Placed>,
    pub option_lines: Vec<OptionLine>,
    /// The lines that open and close a fence around a maze.
    pub fence_lines: Vec<Range<usize>>,
    pub warnings: Vec<Warning>,
    /// One for each grid that was left as text.
    pub notes: Vec<Warning>,
}

pub struct Placed {
    pub case: Case,
    /// The text that it takes the place of. Code stays on its slide, so there this is empty.
    pub range: Range<usize>,
}

/// What the lines of options on this slide have said of the next maze.
#[derive(Clone, Default)]
struct Told {
    options: ReadOptions,
    /// A grid must now be a maze or an error.
    expects_maze: bool,
}

struct Finder<'a> {
    text: &'a str,
    given: &'a ReadOptions,
    told: Told,
    /// The latest `--symbols`, for a later grid that is no maze without them.
    earlier: ReadOptions,
    found: Found,
    /// These count only if there is no other.
    in_code: Vec<Placed>,
}

pub fn find(text: &str, structure: &Structure, given: &ReadOptions) -> Result<Found, Flaw> {
    let mut finder = Finder {
        text,
        given,
        told: Told::default(),
        earlier: ReadOptions::default(),
        found: Found::default(),
        in_code: Vec::new(),
    };
    let mut start = structure.body;
    for part in &structure.parts {
        if may_be_row(text, part, start) {
            continue;
        }
        finder.read_text(start..part.range.start)?;
        start = part.range.end;
        match &part.kind {
            PartKind::Break => finder.end_slide(),
            PartKind::Fence { name, content } => finder.read_fence(&part.range, name, content)?,
            PartKind::Private | PartKind::Other => {}
        }
    }
    finder.read_text(start..text.len())?;
    finder.end_slide();
    let Finder { mut found, in_code, .. } = finder;
    if found.mazes.is_empty() {
        found.mazes = in_code;
    }
    Ok(found)
}

/// Whether `part` is a rule that may be a wall of the maze that it touches, as `*****` may. The
/// stretch of text above it starts at `start`.
fn may_be_row(text: &str, part: &Part, start: usize) -> bool {
    let rule = &text[part.range.clone()];
    if part.kind != PartKind::Break || rule.starts_with('<') || stands_alone(text, &part.range) {
        return false;
    }
    rule.starts_with('*')
        || rule.trim() != "---" && text[start..part.range.start].contains("--symbols")
}

impl<'a> Finder<'a> {
    fn end_slide(&mut self) {
        let Told { options, .. } = std::mem::take(&mut self.told);
        if options.has_places()
            && let Some(line) = self.found.option_lines.last()
        {
            let words = Problem::UnusedPlaces.to_string();
            self.found.warnings.push(Warning { places: vec![line.range.start], words });
        }
    }

    fn read_text(&mut self, range: Range<usize>) -> Result<(), Flaw> {
        let mut found = self.read(range)?;
        let is_code = |maze: &mut Placed| maze.range.is_empty();
        self.in_code.extend(found.mazes.extract_if(.., is_code));
        self.add(found);
        Ok(())
    }

    fn read_fence(
        &mut self,
        fence: &Range<usize>,
        name: &str,
        content: &Range<usize>,
    ) -> Result<(), Flaw> {
        let told = self.told.clone();
        let is_named = name == "maze";
        let is_plain = PLAIN_FENCES.contains(&name);
        self.told.expects_maze = is_named || is_plain && told.expects_maze;
        let mut found = match self.read(content.clone()) {
            Err(flaw) if is_named || is_plain => return Err(flaw),
            found => found.unwrap_or_default(),
        };
        if is_named && found.mazes.is_empty() {
            return Err(Problem::NoGridHere.at(fence.start));
        }
        let is_declared = is_named || told.expects_maze || !found.option_lines.is_empty();
        if (is_named || is_plain)
            && !found.mazes.is_empty()
            && (is_declared || has_no_words(self.text, content, &found))
        {
            found.fence_lines = vec![fence.start..content.start, content.end..fence.end];
            self.add(found);
            return Ok(());
        }
        self.told = told;
        if is_plain {
            self.found.notes.append(&mut found.notes);
        }
        let below_code = |Placed { case, .. }| Placed { case, range: fence.end..fence.end };
        self.in_code.extend(found.mazes.into_iter().map(below_code));
        Ok(())
    }

    fn add(&mut self, mut more: Found) {
        self.found.mazes.append(&mut more.mazes);
        self.found.option_lines.append(&mut more.option_lines);
        self.found.fence_lines.append(&mut more.fence_lines);
        self.found.warnings.append(&mut more.warnings);
        self.found.notes.append(&mut more.notes);
    }

    /// Reads the pieces between the lines of options in `range`.
    fn read(&mut self, range: Range<usize>) -> Result<Found, Flaw> {
        let mut found = Found::default();
        let mut start = range.start;
        let lines = option_lines(self.text, &self.text[range.clone()]);
        for line in lines.filter(|line| !line.is_commented) {
            self.read_piece(start..line.range.start, &mut found)?;
            start = line.range.end;
            self.told.options.add(&line)?;
            self.told.expects_maze = true;
            found.option_lines.push(line);
        }
        self.read_piece(start..range.end, &mut found)?;
        Ok(found)
    }

    fn read_piece(&mut self, range: Range<usize>, found: &mut Found) -> Result<(), Flaw> {
        let text = self.text;
        let is_expected = self.told.expects_maze;
        let Search { cases, warnings, near_miss, .. } = match self.search(&text[range]) {
            Ok(search) => search,
            Err(flaw) => Search { near_miss: Some(flaw), ..Search::default() },
        };
        match near_miss {
            Some(flaw) if is_expected && flaw.problem != Problem::LoneRow => {
                return Err(flaw.after(self.found.mazes.len() + found.mazes.len()));
            }
            Some(flaw) => found.notes.extend(note_on(text, &flaw)),
            None => {}
        }
        let known = found.mazes.len();
        for case in cases.into_iter().filter(|case| is_expected || is_drawn(text, case)) {
            let mut range = with_margins(text, case.span());
            if case.is_in_code() && !is_expected {
                let line_end = range.end + split_line(&text[range.end..]).0.len();
                range = line_end..line_end;
            }
            found.mazes.push(Placed { case, range });
        }
        if found.mazes.len() > known {
            found.warnings.extend(warnings);
            let Told { options, .. } = std::mem::take(&mut self.told);
            if options.symbols.is_some() {
                self.earlier = options.without_places();
            }
        }
        Ok(())
    }

    /// In its own alphabet or, if it has no maze in that, in the latest `--symbols` above it.
    fn search(&self, piece: &'a str) -> Result<Search<'a>, Flaw> {
        let options = &self.told.options;
        let alone = search(self.text, piece, self.given, options);
        if options.symbols.is_some() || self.earlier.symbols.is_none() {
            return alone;
        }
        let earlier = ReadOptions { symbols: self.earlier.symbols.clone(), ..options.clone() };
        let has_mazes = |search: &Search<'_>| !search.cases.is_empty();
        let as_earlier = search(self.text, piece, self.given, &earlier).ok().filter(has_mazes);
        match (alone, as_earlier) {
            (Ok(mut alone), Some(other)) if has_mazes(&alone) => {
                if alone.cases[0].maze(self.text) != other.cases[0].maze(self.text) {
                    let words = "this maze is read in its own symbols; to read it by the --symbols \
                                 of an earlier one, put that line above it too";
                    let places = vec![alone.cases[0].span().start];
                    alone.warnings.push(Warning { places, words: words.to_owned() });
                }
                Ok(alone)
            }
            (_, Some(other)) => Ok(other),
            (alone, None) => alone,
        }
    }
}

/// Whether a fence with this `content` has nothing but its mazes.
fn has_no_words(text: &str, content: &Range<usize>, found: &Found) -> bool {
    let starts = [content.start].into_iter().chain(found.mazes.iter().map(|maze| maze.range.end));
    let ends = found.mazes.iter().map(|maze| maze.range.start).chain([content.end]);
    let is_code = found.mazes.iter().any(|maze| maze.range.is_empty());
    !is_code && starts.zip(ends).all(|(start, end)| !text[start..end].contains(char::is_alphabetic))
}

/// Whether `case` is more than letters such as `A B`, or the `A.` of a list, which are mazes only by
/// chance.
fn is_drawn(text: &str, case: &Case) -> bool {
    let is_terrain =
        |c: char| c != ' ' && matches!(case.alphabet().role(c), Some(Role::Wall | Role::Floor));
    case.has_size_line() || case.size().cells() > 2 && text[case.span()].contains(is_terrain)
}

/// `span` and the rest of its first and last lines, where that is only signs such as `>` or `|`.
fn with_margins(text: &str, span: Range<usize>) -> Range<usize> {
    let before = &text[line_start(text, span.start)..span.start];
    let after = split_line(&text[span.end..]).0;
    let margin = |rest: &str| if rest.contains(char::is_alphanumeric) { 0 } else { rest.len() };
    span.start - margin(before)..span.end + margin(after)
}

/// What to say of a grid that has this `flaw`, and so is left as text.
fn note_on(text: &str, flaw: &Flaw) -> Option<Warning> {
    let line = split_line(&text[line_start(text, flaw.offset)..]).0;
    let is_diagram = match &flaw.sketch {
        Some(sketch) => sketch.symbols.len() > MOST_SYMBOLS,
        None => !line.contains(['#', '.', '|']),
    };
    let words = match &flaw.problem {
        _ if is_diagram => return None,
        Problem::LoneRow => return None,
        Problem::NoStart(_) if flaw.sketch.is_none() => return None,
        Problem::UnknownSymbol { .. } | Problem::NoRow { .. } | Problem::RowApart => {
            "to play it, put a line above it that says what it means: \
             --symbols 'wall=___ floor=___' --start ROW,COL"
                .to_owned()
        }
        problem => format!("{problem}; to play it, {}", problem.help()),
    };
    Some(Warning {
        places: vec![flaw.offset],
        words: format!("this grid is left as text: {words}"),
    })
}
