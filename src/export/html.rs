//! A deck as one web page. On screen it turns pages; printed, it is a worksheet and its key.

use super::deck::{self, Exercise, Page};
use super::svg::{self, escaped};
use super::{Job, Notes};
use anyhow::Result;
use std::io::Write;
use std::ops::Range;

/// A page of more cases would be too large to open.
pub const MOST_CASES: usize = 200;

/// For a maze with no caption.
const QUESTION: &str = "Can Joe make it? If so, in how many minutes?";
const LEGEND: &str =
    "J is Joe, F is fire, and G is a goal. Grey cells are walls, and an arrow marks a way out.";
const KEYS_LEGEND: &str = "A number is the minute at which a cell is first reached: j by Joe, f by the fire. \
    The line is his route, or else his last ways.";

/// `progress` is told how many of the `cases` are done.
pub fn write(
    out: &mut dyn Write,
    job: &Job<'_>,
    cases: Range<usize>,
    notes: &mut Notes,
    progress: impl Fn(usize, usize),
) -> Result<()> {
    let (title, theme) = (escaped(job.source.short_name()), job.theme);
    writeln!(
        out,
        "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n<title>{title}</title>"
    )?;
    writeln!(out, r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#)?;
    writeln!(
        out,
        "<style>\n:root {{ --background: {}; --quiet: {} }}",
        theme.background, theme.quiet
    )?;
    writeln!(out, "{}</style>\n</head>\n<body>\n<main>", include_str!("page.css"))?;
    deck::pages(job, cases.clone(), notes, |Page { case, screen, remark }| {
        progress(case - cases.start, cases.len());
        writeln!(out, "<section>")?;
        svg::write(out, &screen, "", "")?;
        Ok(writeln!(out, "<small>{remark}</small></section>")?)
    })?;
    writeln!(out, "</main>\n<nav></nav>")?;

    let (mut questions, mut key) = (Vec::new(), Vec::new());
    for case in cases {
        let (exercise, caption) = (deck::exercise(job, case)?, job.source.document.caption(case));
        let Exercise { question: maze, key: solved, verdict, slides } = exercise;
        let question = if caption.scene.is_empty() { QUESTION } else { &caption.scene };
        let (first, last) = slides.map(|[first, last]| (first, last)).unzip();
        let asked = (&mut questions, [question, ""], maze, first);
        for (out, texts, screen, slide) in
            [asked, (&mut key, [&caption.explanation, &verdict], solved, last)]
        {
            writeln!(out, "<article><h2>{}</h2><div>", case + 1)?;
            texts
                .iter()
                .flat_map(|text| text.lines())
                .try_for_each(|line| writeln!(out, "<p>{}</p>", escaped(line)))?;
            writeln!(out, "</div>")?;
            svg::write(out, &screen, "", "")?;
            slide.map(|slide| svg::write(out, &slide, "", "")).transpose()?;
            writeln!(out, "</article>")?;
        }
    }
    for (id, heading, legend, articles) in
        [("worksheet", "", LEGEND, questions), ("key", ": the key", KEYS_LEGEND, key)]
    {
        writeln!(out, "<aside class=\"{id}\">\n<h1>{title}{heading}</h1>\n<p>{legend}</p>")?;
        out.write_all(&articles)?;
        writeln!(out, "</aside>")?;
    }
    Ok(writeln!(out, "<script>\n{}</script>\n</body>\n</html>", include_str!("page.js"))?)
}
