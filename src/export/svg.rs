//! One minute as SVG.

use super::Subject;
use super::picture::{Align, Area, Label, Picture};
use crate::search::Minute;
use std::io::{self, Write};

pub fn write(out: &mut dyn Write, subject: &Subject<'_>, minute: Minute) -> io::Result<()> {
    // Minute 0 may be a worksheet, and the last minute is the answer.
    let Picture { width, height, maze, patches, labels } = subject.picture(minute, minute > 0 || subject.times);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
    )?;
    writeln!(out, "<title>{}</title>\n<desc>{}</desc>", escaped(&subject.title), escaped(&subject.caption))?;
    writeln!(out, r#"<g shape-rendering="crispEdges">"#)?;
    for (Area { x, y, width, height }, colour) in patches {
        writeln!(out, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}"/>"#)?;
    }
    writeln!(
        out,
        r#"<rect id="maze" x="{}" y="{}" width="{}" height="{}" fill="none"/>"#,
        maze.x, maze.y, maze.width, maze.height
    )?;
    writeln!(out, "</g>\n<g font-family=\"'DejaVu Sans Mono', Menlo, Consolas, monospace\" xml:space=\"preserve\">")?;
    for Label { text, at: (x, y), align, size, is_bold, colour } in labels {
        let anchor = match align {
            Align::Start => "start",
            Align::Middle => "middle",
            Align::End => "end",
        };
        // Slide programs ignore `dominant-baseline`, so the baseline is placed by hand.
        let (baseline, weight) = (y + size * 0.35, if is_bold { r#" font-weight="bold""# } else { "" });
        writeln!(
            out,
            r#"<text x="{x}" y="{baseline:.1}" font-size="{size:.1}" text-anchor="{anchor}" fill="{colour}"{weight}>{}</text>"#,
            escaped(&text)
        )?;
    }
    writeln!(out, "</g>\n</svg>")
}

/// Control characters, which XML forbids, are gone from `text` already.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
