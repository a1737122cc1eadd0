//! A formula in LaTeX, as MathML for a browser and as a line of text for a terminal.

use pulldown_latex::config::DisplayMode;
use pulldown_latex::event::{Content, EnvironmentFlow, Event, Grouping, ScriptType, Visual};
use pulldown_latex::{Parser, ParserError, RenderConfig, Storage, push_mathml};

/// A longer one is shown as it was typed. This also bounds how deep the library recurses.
const LONGEST: usize = 1500;

/// Its text and its MathML. `None` if the library cannot read it.
pub fn set(latex: &str, stands_apart: bool) -> Option<(String, String)> {
    if latex.len() > LONGEST {
        return None;
    }
    let storage = Storage::new();
    let events: Vec<Event<'_>> =
        Parser::new(latex, &storage).take(4 * LONGEST).collect::<Result<_, _>>().ok()?;
    let events: Vec<Event<'_>> = events.into_iter().map(with_plain_text).collect();
    // The library writes the name in `\operatorname{...}` with no escapes.
    let is_markup = |event: &Event<'_>| matches!(event, Event::Content(Content::Function(name) | Content::Number(name)) if name.contains(['<', '&']));
    if events.len() == 4 * LONGEST || events.iter().any(is_markup) {
        return None;
    }
    let display_mode = if stands_apart { DisplayMode::Block } else { DisplayMode::Inline };
    let config = RenderConfig { display_mode, ..RenderConfig::default() };
    let mut mathml = String::new();
    push_mathml(&mut mathml, events.iter().cloned().map(Ok::<_, ParserError>), config).ok()?;
    let text = group(&mut events.into_iter());
    Some((Vec::from_iter(text.split(' ').filter(|word| !word.is_empty())).join(" "), mathml))
}

/// The library gives a space as an entity, and leaves the backslash of `\text{\#}`.
fn with_plain_text(event: Event<'_>) -> Event<'_> {
    match event {
        Event::Content(Content::Text("&nbsp;")) => Event::Content(Content::Text(" ")),
        Event::Content(Content::Text(text)) if text.len() == 2 => {
            Event::Content(Content::Text(text.strip_prefix('\\').unwrap_or(text)))
        }
        other => other,
    }
}

type Events<'a> = std::vec::IntoIter<Event<'a>>;

/// All up to the end of the group that is open.
fn group(events: &mut Events<'_>) -> String {
    std::iter::from_fn(|| element(events)).collect()
}

/// The next thing, with all that belongs to it. `None` at the end of a group.
fn element(events: &mut Events<'_>) -> Option<String> {
    Some(match events.next()? {
        Event::End => return None,
        Event::Content(content) => symbol(content),
        Event::Begin(Grouping::LeftRight(open, close)) => {
            let inside = group(events);
            open.into_iter().chain(inside.chars()).chain(close).collect()
        }
        Event::Begin(_) => group(events),
        Event::Script { ty, .. } => {
            let base = element(events)?;
            let below = if ty == ScriptType::Superscript {
                String::new()
            } else {
                script(events, '_', "₀₁₂₃₄₅₆₇₈₉")?
            };
            let above = if ty == ScriptType::Subscript {
                String::new()
            } else {
                script(events, '^', "⁰¹²³⁴⁵⁶⁷⁸⁹")?
            };
            // A sum or a function has a space after it, which goes after its scripts.
            let gap = if base.ends_with(' ') { " " } else { "" };
            format!("{}{below}{above}{gap}", base.trim_end())
        }
        Event::Visual(Visual::Fraction(Some(_))) => {
            format!("{} choose {}", operand(events)?, operand(events)?)
        }
        Event::Visual(Visual::Fraction(None)) => {
            format!("{}/{}", operand(events)?, operand(events)?)
        }
        Event::Visual(Visual::SquareRoot) => format!("√{}", operand(events)?),
        Event::Visual(Visual::Root) => format!("{}^(1/{})", operand(events)?, operand(events)?),
        Event::Visual(Visual::Negation) => format!(" not {}", element(events)?),
        Event::EnvironmentFlow(EnvironmentFlow::NewLine { .. }) => "\n".to_owned(),
        Event::EnvironmentFlow(_) | Event::Space { .. } => " ".to_owned(),
        Event::StateChange(_) => String::new(),
    })
}

/// The next element, in brackets unless it is one number, one word or one sign.
fn operand(events: &mut Events<'_>) -> Option<String> {
    let text = element(events)?.trim().to_owned();
    let is_single = text.chars().all(char::is_alphanumeric) || text.chars().count() == 1;
    Some(if is_single { text } else { format!("({text})") })
}

/// A number in the small `digits`, or anything else after the `sign`.
fn script(events: &mut Events<'_>, sign: char, digits: &str) -> Option<String> {
    let text = operand(events)?;
    let small = text.chars().map(|c| digits.chars().nth(c.to_digit(10)? as usize));
    Some(small.collect::<Option<String>>().unwrap_or_else(|| format!("{sign}{text}")))
}

fn symbol(content: Content<'_>) -> String {
    match content {
        Content::Text(text) | Content::Number(text) => text.to_owned(),
        Content::Function(name) => format!(" {name} "),
        Content::Ordinary { content, .. } | Content::Delimiter { content, .. } => content.into(),
        Content::LargeOp { content, .. } | Content::Punctuation(content) => format!("{content} "),
        Content::BinaryOp { content, .. } => format!(" {content} "),
        Content::Relation { content, .. } => {
            format!(" {} ", String::from_utf8_lossy(content.encode_utf8_to_buf(&mut [0; 8])))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_reads_as_one_line() {
        for (latex, text) in [
            (r"\Theta(n + m)", "Θ(n + m)"),
            (r"\sum_{v \in V} (1 + \deg v) = n + 2m", "∑_(v ∈ V) (1 + deg v) = n + 2m"),
            (r"d_0 \le \frac{n^2}{k-1} \cdot \sqrt{2}", "d₀ ≤ n²/(k − 1) ⋅ √2"),
            (r"a,\ b~\texttt{\#}", "a, b #"),
            (r"\left( b^d \right) \text{ if so}", "(b^d) if so"),
        ] {
            assert_eq!(set(latex, false).unwrap().0, text);
        }
    }

    #[test]
    fn no_formula_brings_a_tag_of_its_own() {
        for latex in [r"\text{<img>}", r"\operatorname{<img>}", r"\mathrm{<img>}", r"\nosuch<img>"]
        {
            assert!(
                set(latex, false).is_none_or(|(_, mathml)| !mathml.contains("<img")),
                "{latex}"
            );
        }
        assert_eq!(set(r"\def\a{\a x}\a", false), None);
    }
}
