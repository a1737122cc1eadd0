//! Raw HTML in a deck. Its tags are dropped and its text is kept, so none of it can act on a page.

/// The tags that start or end a line.
const BLOCKS: &str =
    "br p div li tr h1 h2 h3 h4 h5 h6 section blockquote pre dt dd summary figcaption";
const CELLS: &str = "td th";
const OTHERS: &str = "a abbr article aside b big caption center cite code col colgroup del details \
                      dl em figure font footer header hr i ins kbd mark ol q s samp small span strike \
                      strong sub sup table tbody tfoot thead tt u ul var video";

pub enum Tag<'a> {
    LineEnd,
    /// What stands for it in plain text.
    Sign(&'static str),
    Picture {
        address: &'a str,
        description: &'a str,
    },
    Dropped,
    /// It is text, as in `queue<int>`.
    Unknown,
}

impl<'a> Tag<'a> {
    /// `tag` runs from its `<` to its `>`.
    pub fn of(tag: &'a str) -> Self {
        let inside = tag.trim_matches(['<', '>', '/']);
        let name = inside.split_whitespace().next().unwrap_or_default().to_ascii_lowercase();
        let is_among = |names: &str| names.split_whitespace().any(|known| known == name);
        let attribute = |name: &str| {
            let (_, value) = inside.split_once(&format!(" {name}="))?;
            let quote = value.chars().next().filter(|c| ['"', '\''].contains(c));
            value.trim_start_matches(['"', '\'']).split(quote.unwrap_or(' ')).next()
        };
        if is_among(BLOCKS) {
            Self::LineEnd
        } else if is_among(CELLS) {
            Self::Sign(" ")
        } else if is_among("sub sup") && !tag.starts_with("</") {
            Self::Sign(if name == "sup" { "^" } else { "_" })
        } else if name == "img"
            && let Some(address) = attribute("src")
        {
            Self::Picture { address, description: attribute("alt").unwrap_or_default() }
        } else if is_among(OTHERS) || tag.starts_with("</") || inside.contains(['=', '-']) {
            Self::Dropped
        } else {
            Self::Unknown
        }
    }
}

/// A `block` of HTML with no tags. Slide programs let Markdown stand between those.
pub fn as_markdown(block: &str) -> String {
    let mut pieces = block.split('<');
    let mut markdown = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let starts_tag = piece.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/');
        let (inside, rest) = piece.split_once('>').filter(|_| starts_tag).unwrap_or(("", piece));
        match Tag::of(&format!("<{inside}>")) {
            Tag::LineEnd => markdown += "\n\n",
            Tag::Sign(sign) => markdown += sign,
            Tag::Picture { address, description } => {
                markdown += &format!("![{description}](<{address}>)");
            }
            Tag::Dropped => {}
            Tag::Unknown if inside.is_empty() => markdown += "\\<",
            Tag::Unknown => markdown += &format!("\\<{inside}>"),
        }
        markdown += rest;
    }
    if block.starts_with("<pre") {
        let signs = [("\\<", "<"), ("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&")];
        let code = signs.iter().fold(markdown, |code, (entity, sign)| code.replace(entity, sign));
        return format!("````\n{}\n````", code.trim_matches('\n'));
    }
    // In HTML an indent means nothing, and in Markdown it would mean code.
    Vec::from_iter(markdown.lines().map(str::trim)).join("\n")
}
