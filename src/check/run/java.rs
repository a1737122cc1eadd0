//! Building a Java source whatever its file and its classes are called.

use super::source_code::{Token, TokenKind, is_in_name, tokens};

/// A source that `javac` accepts under any file name, and the class to start.
#[derive(Debug, PartialEq, Eq)]
pub struct JavaSource {
    /// With `public` blanked out before its outermost classes. Every line and column stays where it
    /// was.
    pub text: String,
    pub main_class: Option<String>,
}

impl JavaSource {
    pub fn of(text: &str) -> Self {
        let mut words = tokens(text, "//");
        words.retain(|token| token.kind == TokenKind::Word);
        let word = |at: usize| words.get(at).map_or("", |token| token.text);
        let mut text = text.to_owned();
        // For each open brace, the class that it opens, if any.
        let mut open: Vec<Option<&str>> = Vec::new();
        let mut declared = None;
        let mut package = String::new();
        let mut is_public = false;
        let mut mains = Vec::new();
        for (at, &Token { offset, text: current, .. }) in words.iter().enumerate() {
            match current {
                "package" => {
                    package =
                        (at + 1..words.len()).map(word).take_while(|&word| word != ";").collect()
                }
                "public" if open.is_empty() => {
                    text.replace_range(offset..offset + current.len(), "      ");
                    is_public = true;
                }
                "class" | "interface" | "enum" | "record"
                    if word(at + 1).starts_with(is_in_name) =>
                {
                    declared = Some(word(at + 1));
                }
                "{" => open.push(declared.take()),
                "}" => {
                    open.pop();
                    if open.is_empty() {
                        is_public = false;
                    }
                }
                "void" if word(at + 1) == "main" && word(at + 2) == "(" => {
                    let class = open.iter().flatten().copied().collect::<Vec<_>>().join("$");
                    // Templates keep a second `main` for testing, so take the one that a judge
                    // would. The least rank wins: `Main`, then a public class, then the outermost.
                    let rank = (class != "Main", !is_public, open.len());
                    mains.push((rank, class));
                }
                _ => {}
            }
        }
        let dot = if package.is_empty() { "" } else { "." };
        let main_class =
            mains.into_iter().min().map(|(_, class)| class).filter(|class| !class.is_empty());
        Self { text, main_class: main_class.map(|class| format!("{package}{dot}{class}")) }
    }
}

#[cfg(test)]
mod tests {
    use super::JavaSource;

    #[test]
    fn the_class_to_start_is_found() {
        for (text, class) in [
            ("class A { } class B { static void main(String[] a) { } }", Some("B")),
            ("package a.b; public final class C { class D { } void main() { } }", Some("a.b.C")),
            ("class A { static class B { void main() { } } }", Some("A$B")),
            ("class A { void main() { } } public class B { void main() { } }", Some("B")),
            (
                "class A { char c = '}'; String s = \"\\\"}\"; /* } */ // class B {\n void main() { } }",
                Some("A"),
            ),
            ("class A { Object o = A.class; void f() { } /* void main() */ }", None),
        ] {
            assert_eq!(JavaSource::of(text).main_class.as_deref(), class, "{text}");
        }
    }

    #[test]
    fn only_the_outermost_public_goes() {
        let text = JavaSource::of("/* public é */ public class A { public int a; }").text;
        assert_eq!(text, "/* public é */        class A { public int a; }");
    }
}
