//! Mazes inside source code and markup.
//!
//! Every language wraps a maze in the same few marks. They cut the text into pieces, and where
//! pieces that are sizes, rows or cells follow one another evenly, everything around them is blanked.

use super::line::{
    LINE_ENDS, after, before, count_terrain, ends_word, is_mark, is_number, is_pure, is_row_like, is_symbol, line_ends,
    offset, pieces, row_width, words,
};
use super::numbers::Numbers;
use super::stray::hides_row;
use crate::judge::symbols::Symbols;

const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Count,
    Size,
    Row,
    Cell,
}

#[derive(Clone, Copy)]
struct Piece<'a> {
    kind: Kind,
    text: &'a str,
    /// What stands between this piece and the one before.
    gap: &'a str,
    /// It is a cell, in the same row as the piece before.
    continues_row: bool,
}

impl Piece<'_> {
    fn is_header(&self) -> bool {
        matches!(self.kind, Kind::Count | Kind::Size)
    }
}

/// `text` with a line for each size and row, and blanks for the code. No cell changes its offset.
pub fn unwrapped(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut keep_mazes = |run: &mut Vec<Piece<'_>>| {
        find_rows(run);
        for maze in split_mazes(run).filter(|maze| is_maze(maze)) {
            copy_plain_lines(&text[plain.len()..offset(text, maze[0].text)], &mut plain);
            plain += maze[0].text;
            for piece in &maze[1..] {
                plain.push(if piece.continues_row { ' ' } else { '\n' });
                plain.extend(std::iter::repeat_n(' ', piece.gap.len() - 1).chain(piece.text.chars()));
            }
        }
        run.clear();
    };
    let (mut run, mut end, mut in_comment) = (Vec::new(), 0, false);
    let mut data = pieces(text).filter_map(|piece| Some((kind_of(text, piece)?, piece))).peekable();
    while let Some((kind, piece)) = data.next() {
        if kind == Kind::Count && data.peek().is_none_or(|&(next, _)| next != Kind::Size) {
            continue;
        }
        let gap = &text[end..offset(text, piece)];
        let is_commented = opens_commented_string(gap) || in_comment && !gap.contains(LINE_ENDS);
        let piece = Piece { kind, text: piece, gap, continues_row: false };
        let is_sized = run.first().is_some_and(|first: &Piece<'_>| first.is_header());
        if run.last().is_some_and(|last| is_commented != in_comment || !follows(last, &piece, is_sized)) {
            keep_mazes(&mut run);
        }
        run.push(piece);
        (end, in_comment) = (offset(text, piece.text) + piece.text.len(), is_commented);
    }
    keep_mazes(&mut run);
    copy_plain_lines(&text[plain.len()..], &mut plain);
    plain
}

/// What `piece` is to a maze, if anything.
fn kind_of(text: &str, piece: &str) -> Option<Kind> {
    let (before, after) = (before(text, piece), after(text, piece));
    let is_cells = |text: &str| Symbols::all().any(|symbols| is_pure(text, symbols));
    if is_number(piece) {
        // Not an index or an argument, as in `rows[0]`.
        (!after.starts_with([']', ')', '}', ',', ';'])).then_some(Kind::Count)
    } else if Numbers::parse(piece).is_some_and(|numbers| numbers.has_size() || numbers.has_rows) {
        Some(Kind::Size)
    } else if piece.chars().nth(1).is_some() {
        (is_cells(piece) || count_terrain(piece) > 1 && is_row_like(piece)).then_some(Kind::Row)
    } else if before.trim_end_matches(' ').ends_with(QUOTES) || after.trim_start_matches(' ').starts_with(QUOTES) {
        // Inside a string, and not beside one as in `f"`, `"#;` and `" . "`.
        let is_prefix = piece.starts_with(char::is_lowercase)
            || pieces(after).next().is_some_and(|next| offset(after, next) == 1 && next.len() > 1 && is_row_like(next));
        let starts_line = before.trim_end_matches([' ', '\t']).ends_with(LINE_ENDS) && !is_prefix;
        let opens = starts_line || before.ends_with(QUOTES) || before.ends_with(',') || before.ends_with("\\n");
        let closes = after.starts_with(QUOTES) || after.starts_with(['\\', ',']);
        // The sign in `"+"` joins two strings, and `class="a"` belongs to a tag.
        let is_code = before.strip_suffix(QUOTES).is_some_and(|before| piece == "+" || before.ends_with('='));
        (opens && closes && !is_code).then_some(Kind::Cell)
    } else {
        let is_name = after.starts_with(['(', '[', '>', '/']) && !after.starts_with("[/")
            || before.ends_with(['(', '[']) && after.starts_with([')', ']']);
        (is_cells(piece) && !is_name).then_some(Kind::Cell)
    }
}

/// Whether `gap` ends as `// "` does. Such a row is no part of a maze that is not commented out too.
fn opens_commented_string(gap: &str) -> bool {
    let line = gap.rsplit(LINE_ENDS).next().unwrap_or(gap);
    line.ends_with(QUOTES) && ["//", "# ", "/*"].iter().any(|mark| line.contains(mark)) && !line.contains("*/")
}

/// The characters of `gap` that are not inside `<>` or `[]`, as the name of a tag is.
fn outside_tags(gap: &str) -> impl Iterator<Item = char> {
    let is_tag = |part: &&str| part.ends_with(['>', ']']);
    let parts = gap.split_inclusive(['<', '>', '[', ']']).enumerate();
    parts.filter(move |(at, part)| *at == 0 || !is_tag(part)).flat_map(|(_, part)| part.chars())
}

fn has_words(gap: &str) -> bool {
    pieces(&outside_tags(gap).collect::<String>()).any(|piece| piece.contains(char::is_alphanumeric))
}

/// Whether the gap between two pieces is only wrapping, with no room for a line of text or a row.
fn follows(last: &Piece<'_>, next: &Piece<'_>, is_sized: bool) -> bool {
    let (gap, kinds) = (next.gap, [last.kind, next.kind]);
    if kinds.contains(&Kind::Cell) && !is_sized {
        // Two more quotes would be a cell that is a space. Words are a list's, as in `'#'], vec!['#'`.
        let is_list = gap.trim_start_matches(QUOTES).starts_with([',', '\\'])
            || ["),", "],", "},", "</"].iter().any(|end| gap.contains(end));
        outside_tags(gap).filter(|c| QUOTES.contains(c)).count() < 4 && (is_list || !has_words(gap))
    } else {
        (line_ends(gap) <= 1 || !has_words(gap))
            && (last.kind != Kind::Row || !hides_row(&gap.replace("# ", ""), row_width(last.text).max(2)))
    }
}

fn closing_tags(gap: &str) -> usize {
    gap.matches("</").chain(gap.matches("[/")).count()
}

/// How many brackets and tags `gap` closes that it did not open.
fn depth(gap: &str) -> usize {
    let (mut open, mut closed) = (0, closing_tags(gap));
    for c in gap.chars() {
        match c {
            '(' | '[' | '{' => open += 1,
            ')' | ']' | '}' if open > 0 => open -= 1,
            ')' | ']' | '}' => closed += 1,
            _ => {}
        }
    }
    closed
}

/// Joins single cells into rows. A row ends where more brackets close and open, or else with its line.
fn find_rows(run: &mut [Piece<'_>]) {
    let opened = |gap: &str| gap.matches(['(', '[', '{', '<']).count() - closing_tags(gap);
    let reopened = |gap: &str| depth(gap).min(opened(gap));
    for cells in run.chunk_by_mut(|a, b| b.kind == Kind::Cell && [Kind::Size, Kind::Cell].contains(&a.kind)) {
        let first = usize::from(cells[0].kind == Kind::Size) + 1;
        let depths = cells.iter().skip(first).map(|cell| reopened(cell.gap));
        let (least, most) = (depths.clone().min(), depths.max());
        for cell in cells.iter_mut().skip(first) {
            let ends_line = outside_tags(cell.gap).any(|c| "\n\r/".contains(c)) || cell.gap.contains("\\n");
            cell.continues_row =
                !has_words(cell.gap) && if least == most { !ends_line } else { Some(reopened(cell.gap)) == least };
        }
        // One row or one column? On a line with its size, the size decides.
        if first == 2 && cells.len() > 2 && cells[first..].iter().all(|cell| cell.continues_row) {
            cells[1].continues_row = true;
        }
    }
}

/// Cuts `run` before each size, and wherever two rows are further apart than the others.
fn split_mazes<'a, 'b>(run: &'b [Piece<'a>]) -> impl Iterator<Item = &'b [Piece<'a>]> {
    let distance = move |a: &Piece<'_>, b: &Piece<'_>| {
        (!a.is_header() && !b.continues_row).then(|| {
            let has_blank_line =
                b.gap.split_inclusive('\n').skip(1).any(|line| line.ends_with('\n') && words(line).count() == 0);
            let leaves_string = b.gap.matches(['"', '`']).count() % 2 == 1;
            let signs = [
                has_blank_line,
                leaves_string,
                !ends_word(b.gap),
                b.gap.contains(is_mark),
                outside_tags(b.gap).any(|c| c == '='),
            ];
            depth(b.gap) + signs.into_iter().filter(|&sign| sign).count()
        })
    };
    run.chunk_by(move |a, b| a.is_header() || !b.is_header()).flat_map(move |rows| {
        let least = rows.windows(2).filter_map(|pair| distance(&pair[0], &pair[1])).min();
        // A row of single cells that was cut off would not be noticed among the text.
        let is_joe = |piece: &&Piece<'_>| Symbols::all().any(|symbols| piece.text.as_bytes() == [symbols.joe]);
        let is_one_grid = rows.iter().all(|piece| piece.kind == Kind::Cell) && rows.iter().filter(is_joe).count() < 2;
        rows.chunk_by(move |a, b| is_one_grid || distance(a, b) <= least)
    })
}

/// Code is full of scraps such as `'J'` and `"#."`, so a maze needs a size, or two rows and two columns.
fn is_maze(pieces: &[Piece<'_>]) -> bool {
    let is_wide = |piece: &Piece<'_>| piece.kind == Kind::Row || piece.continues_row;
    let has_rows = |piece: &Piece<'_>| !piece.text.ends_with(|c: char| c.is_ascii_digit());
    match pieces.iter().position(|piece| piece.kind == Kind::Size) {
        Some(size) => pieces[size..].iter().any(|piece| has_rows(piece) || words(piece.text).skip(1).any(is_row_like)),
        None => {
            (pieces[1..].iter().any(|piece| !piece.continues_row)
                || words(pieces[0].text).filter(|row| row.len() > 1).count() > 1)
                && pieces.iter().any(is_wide)
                && pieces.iter().any(|piece| count_terrain(piece.text) > 0)
        }
    }
}

/// Appends the text between two mazes, with line ends for the lines that are code or are shared with a maze.
fn copy_plain_lines(text: &str, plain: &mut String) {
    for line in text.split_inclusive(LINE_ENDS) {
        let is_shared = offset(text, line) == 0 && !plain.is_empty() || !line.ends_with(LINE_ENDS);
        match is_shared || line.contains(QUOTES) || line.contains(['(', '[', '{', '<']) {
            // Code with cells in it stays a line of text, so that the rows around it do not join.
            true if line.len() > 2 && line.contains(is_symbol) => {
                plain.extend("\n~".chars().chain(std::iter::repeat('\n')).take(line.len()));
            }
            true => plain.extend(std::iter::repeat_n('\n', line.len())),
            false => plain.push_str(line),
        }
    }
}
