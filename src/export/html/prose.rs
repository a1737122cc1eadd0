//! A user's prose.

use super::Pictures;
use super::words::unbroken;
use crate::deck::{Alignment, Block, BlockKind, Prose, Span, SpanKind};
use maud::{Markup, PreEscaped, html};

/// Only these become links. Others, such as `javascript:`, could act on the page.
const SCHEMES: [&str; 3] = ["https://", "http://", "mailto:"];

impl Pictures {
    /// `prose` with these pictures in it.
    pub fn prose(&self, prose: &Prose) -> Markup {
        self.blocks(&prose.0, 0)
    }

    /// `all` stand in at least `depth` lists.
    fn blocks(&self, all: &[Block], depth: usize) -> Markup {
        // Deeper lists are shown as deep as this, which bounds the recursion.
        const DEEPEST: usize = 12;
        let is_nested = |block: &Block| block.depth > depth && depth < DEEPEST;
        html! {
            @for run in all.chunk_by(|a, b| is_nested(a) && is_nested(b)) {
                @if is_nested(&run[0]) { (self.list(run, depth + 1)) } @else { (self.block(&run[0])) }
            }
        }
    }

    fn list(&self, all: &[Block], depth: usize) -> Markup {
        let starts_item =
            |block: &Block| block.depth == depth && matches!(block.kind, BlockKind::Item(_));
        let items: Vec<&[Block]> = all.chunk_by(|_, next| !starts_item(next)).collect();
        let number = |item: &[Block]| match item[0].kind {
            BlockKind::Item(number) => number,
            _ => None,
        };
        html! {
            @for list in items.chunk_by(|a, b| number(a).map(|number| number + 1) == number(b)) {
                @let inside = html! { @for item in list { li { (self.blocks(item, depth)) } } };
                @match number(list[0]) {
                    Some(first) => ol dir="auto" start=(first) { (inside) },
                    None => ul dir="auto" { (inside) },
                }
            }
        }
    }

    /// Each finds its own direction, so that Arabic and Hebrew run from the right.
    fn block(&self, block: &Block) -> Markup {
        let inside = self.spans(&block.spans);
        html! {
            @match &block.kind {
                BlockKind::Heading => h3 dir="auto" { (inside) },
                BlockKind::Paragraph => p dir="auto" { (inside) },
                // An element with a direction of its own would give none to its list.
                BlockKind::Item(_) => @if !block.spans.is_empty() { p { (inside) } },
                BlockKind::Quote => blockquote dir="auto" { (inside) },
                BlockKind::Code => pre.code dir="ltr" tabindex="0" { code { (block.text()) } },
                BlockKind::Table { rows, alignments } => (self.table(rows, alignments)),
            }
        }
    }

    fn table(&self, rows: &[Vec<Vec<Span>>], alignments: &[Alignment]) -> Markup {
        let class = |alignment: &Alignment| match alignment {
            Alignment::Right => Some("right"),
            Alignment::Center => Some("middle"),
            Alignment::Left | Alignment::None => None,
        };
        html! {
            // On a phone, a wide table scrolls in this.
            .table tabindex="0" {
                table dir="auto" {
                    @for (number, row) in rows.iter().enumerate() {
                        tr {
                            @for (cell, alignment) in row.iter().zip(alignments) {
                                @if number == 0 {
                                    th class=[class(alignment)] { (self.spans(cell)) }
                                } @else {
                                    td class=[class(alignment)] { (self.spans(cell)) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }

    fn spans(&self, spans: &[Span]) -> Markup {
        html! { @for span in spans { (self.span(span)) } }
    }

    fn span(&self, span: &Span) -> Markup {
        let text = &span.text;
        let is_link = SCHEMES.iter().any(|scheme| text.starts_with(scheme));
        let mut markup = html! {
            @match &span.kind {
                SpanKind::Address if is_link => a href=(text) rel="noreferrer" { (text) },
                SpanKind::Words | SpanKind::Address => (unbroken(text)),
                SpanKind::Code => code dir="ltr" { (text) },
                SpanKind::Formula(mathml) => (PreEscaped(mathml)),
                SpanKind::Picture { address, description } => @match self.embedded(address) {
                    Some(data) => img src=(data) alt=(description);,
                    None => span.quiet { (text) },
                },
            }
        };
        if span.is_emphasised {
            markup = html! { em { (markup) } };
        }
        if span.is_strong {
            markup = html! { strong { (markup) } };
        }
        if span.is_struck {
            markup = html! { s { (markup) } };
        }
        markup
    }
}
