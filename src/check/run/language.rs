//! The languages whose sources can be built and run. Adding one is adding a row.

use crate::platform;
use std::path::Path;

/// How judges build and run one language. The words in braces are filled in by the build.
#[derive(Debug, PartialEq, Eq)]
pub struct Language {
    pub name: &'static str,
    extensions: &'static [&'static str],
    /// The commands that run it, less any version number. A compiled language has none.
    interpreters: &'static [&'static str],
    /// What starts a comment that lasts to the end of its line.
    pub(super) line_comment: &'static str,
    /// The commands that may be its compiler. The first that works is taken.
    pub(super) compilers: &'static [&'static str],
    /// The environment variable that names another compiler.
    pub(super) variable: Option<&'static str>,
    /// Arguments that make the compiler print its own path. A version manager's wrapper can take
    /// longer to start than the interpreter behind it.
    pub(super) locate: &'static [&'static str],
    /// The name of the copy that is built, so that the file's own name never matters: `queue.py`
    /// would hide Python's module, and Go ignores `a_test.go`. With none it is built where it lies,
    /// and finds its headers there.
    pub(super) copy_stem: Option<&'static str>,
    /// The compiler's arguments. For a language that is not compiled, they check the syntax.
    pub(super) build: &'static [&'static str],
    /// Flags that are tried in turn, until the source builds with one.
    pub(super) standards: &'static [&'static str],
    pub(super) run: &'static [&'static str],
    /// The flags with which a crash tells its line, if it needs any.
    pub tracing: &'static [&'static str],
    /// A line that prints `{label}` and then `{table}`, of `R` rows and `C` columns, to standard
    /// error.
    pub print_line: &'static str,
}

/// These also find faults in a run that does not crash. The first fault does not hide the next.
pub const SANITIZERS: &[&str] = &[
    "-O0",
    "-g",
    "-fsanitize=address,undefined",
    "-fsanitize-recover=address",
    "-D_GLIBCXX_DEBUG",
];

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    interpreters: &[],
    line_comment: "//",
    compilers: &["cc"],
    variable: Some("CC"),
    locate: &[],
    copy_stem: None,
    build: &[
        "-O2",
        "{-DONLINE_JUDGE}",
        "{flags}",
        "{stack}",
        "-o",
        "{program}",
        "-xc",
        "{source}",
        "-lm",
    ],
    // New compilers take C23 by default, which refuses a `bool` of one's own. C11 has no `gets`.
    standards: &["-std=gnu17", "-std=gnu2x", "-std=gnu99", "-std=gnu89"],
    run: &["{program}"],
    tracing: SANITIZERS,
    print_line: r#"for(int i=0;i<R*C;i++)fprintf(stderr,i?" %d":"\n{label}: %d",{table}[i/C][i%C]);"#,
};

const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub static LANGUAGES: [Language; 7] = [
    C,
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        compilers: &["c++"],
        variable: Some("CXX"),
        build: &[
            "-O2",
            "{-DONLINE_JUDGE}",
            "{flags}",
            "{stack}",
            "-idirafter",
            "{headers}",
            "-o",
            "{program}",
            "-xc++",
            "{source}",
        ],
        // Each later standard takes names that programs use, such as `size` and `numbers`. Old and
        // new compilers both know C++23 as `2b`, and C++20 as `2a`.
        standards: &["-std=gnu++17", "-std=gnu++2b", "-std=gnu++2a", "-std=gnu++11"],
        ..C
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        compilers: &["rustc"],
        variable: None,
        build: &[
            "--crate-name=solution",
            "{--cfg=ONLINE_JUDGE}",
            "-Copt-level=3",
            "{flags}",
            "-o",
            "{program}",
            "{source}",
        ],
        standards: &["--edition=2021", "--edition=2024"],
        tracing: &["-g"],
        print_line: r#"eprintln!("{label}: {:?}", {table});"#,
        ..C
    },
    Language {
        name: "Go",
        extensions: &["go"],
        compilers: &["go"],
        variable: None,
        copy_stem: Some("submitted"),
        build: &["build", "{-tags=ONLINE_JUDGE}", "{flags}", "-o", "{program}", "{source}"],
        standards: &[],
        tracing: &[],
        print_line: r#"print("\n{label}:"); for i := 0; i < R*C; i++ { print(" ", {table}[i/C][i%C]) }"#,
        ..C
    },
    Language {
        name: "Java",
        extensions: &["java"],
        interpreters: &["java"],
        line_comment: "//",
        compilers: &["javac"],
        variable: None,
        locate: &[],
        copy_stem: Some("submitted"),
        build: &[
            "-J-XX:TieredStopAtLevel=1",
            "-encoding",
            "UTF-8",
            "{flags}",
            "-d",
            "{folder}",
            "{source}",
        ],
        standards: &[],
        // One collector thread, as on a judge. With performance data, each killed run would leave a
        // file.
        run: &[
            "java",
            "-Xss256m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "{-DONLINE_JUDGE=true}",
            "{options}",
            "-cp",
            "{folder}",
            "{class}",
        ],
        tracing: &[],
        print_line: r#"System.err.println("{label}: " + java.util.Arrays.deepToString({table}));"#,
    },
    Language {
        name: "Python",
        extensions: &["py"],
        interpreters: &["python", "pypy"],
        line_comment: "#",
        compilers: platform::PYTHONS,
        variable: None,
        locate: &["-c", "import sys; print(sys.executable)"],
        copy_stem: Some("submitted"),
        build: &["-c", PYTHON_CHECK, "{source}"],
        standards: &[],
        run: &["{compiler}", "-B", "{script}"],
        tracing: &[],
        print_line: r#"print("{label}:", {table}, file=sys.stderr)"#,
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        interpreters: &["node", "nodejs"],
        line_comment: "//",
        compilers: &["node"],
        variable: None,
        locate: &["-p", "process.execPath"],
        copy_stem: Some("submitted"),
        build: &["--check", "{source}"],
        standards: &[],
        run: &[
            "{compiler}",
            platform::NODE_STACK,
            "{options}",
            "--require",
            "{as_linux}",
            "{script}",
        ],
        tracing: &[],
        print_line: r#"console.error("{label}:", {table}.join(" "));"#,
    },
];

/// Languages that judges take and we do not build, by their extension.
const UNSUPPORTED: &[(&str, &str)] = &[
    ("kt", "Kotlin"),
    ("kts", "Kotlin"),
    ("cs", "C#"),
    ("rb", "Ruby"),
    ("swift", "Swift"),
    ("ts", "TypeScript"),
    ("php", "PHP"),
    ("hs", "Haskell"),
    ("scala", "Scala"),
    ("pas", "Pascal"),
    ("pl", "Perl"),
    ("lua", "Lua"),
    ("dart", "Dart"),
    ("ml", "OCaml"),
    ("d", "D"),
    ("zig", "Zig"),
    ("jl", "Julia"),
    ("ipynb", "a Jupyter notebook"),
];

/// The language of `path`, if it is one that cannot be built here.
pub fn unsupported_language(path: &Path) -> Option<&'static str> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    UNSUPPORTED.iter().find(|(ending, _)| *ending == extension).map(|&(_, name)| name)
}

impl Language {
    /// The language that the extension of `path` stands for. Capitals do not matter, except that
    /// `.C` is C++.
    pub fn of_source(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?;
        let with = |extension: &str| {
            LANGUAGES.iter().find(|language| language.extensions.contains(&extension))
        };
        with(extension).or_else(|| with(&extension.to_lowercase()))
    }

    /// What else the extension may stand for: `FIRE.C` is C where capitals mean nothing.
    pub(super) fn other_of_source(path: &Path) -> Option<&'static Self> {
        let in_lower_case =
            Self::of_source(&path.with_extension(path.extension()?.to_ascii_lowercase()));
        if in_lower_case == Self::of_source(path) { None } else { in_lower_case }
    }

    /// The language that a command such as `python3.11` runs.
    pub(super) fn of_interpreter(command: &Path) -> Option<&'static Self> {
        let name = command
            .file_stem()?
            .to_str()?
            .trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        LANGUAGES.iter().find(|language| language.interpreters.contains(&name))
    }

    /// Whether it becomes machine code. Sites state their limits for such languages.
    pub fn is_compiled(&self) -> bool {
        self.interpreters.is_empty()
    }

    /// Its entry in a site's table of options.
    pub fn option_in(&self, table: &[(&str, &'static str)]) -> Option<&'static str> {
        table.iter().find(|(language, _)| *language == self.name).map(|&(_, option)| option)
    }
}
