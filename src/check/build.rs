//! Making a program of a source file, as a judge would.

use super::java::JavaSource;
use super::language::Language;
use super::launch::NotStarted;
use super::program::{Ending, Execution, Program};
use super::stop::Stop;
use super::submission::Submission;
use crate::platform;
use crate::source::name_of;
use crate::text::{count, printable_lines, shorten};
use anyhow::{Context, Result, anyhow, bail};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;
use std::{env, fs, io};

/// Of CPU time. Go builds its own library the first time.
const TIME_LIMIT: Duration = Duration::from_secs(120);
/// The first errors matter, and one in a C++ template can go on for pages.
const MOST_LINES: usize = 40;
const ONLINE_JUDGE: (&str, &str) = ("ONLINE_JUDGE", "true");

/// The compiler has refused the source.
#[derive(Debug, thiserror::Error)]
#[error("{name} does not compile:\n{words}")]
pub struct CompileError {
    name: String,
    /// The start of what the compiler printed. It is safe to show.
    pub words: String,
}

impl CompileError {
    /// The line of the compiler's words that best stands for them.
    pub fn first_error(&self) -> Option<&str> {
        let mut lines = self.words.lines();
        // Go's errors have no such word, and follow a heading that starts with `#`.
        let is_error =
            |line: &&str| ["error:", "error[", "Error:", "undefined reference"].iter().any(|word| line.contains(word));
        lines.clone().find(is_error).or_else(|| lines.find(|line| !line.starts_with('#')))
    }
}

impl Submission {
    /// Builds a source file in a temporary folder. A command needs no building. Nothing is printed.
    pub fn build(&self, stop: &Stop) -> Result<Program> {
        self.build_with(&[], stop)
    }

    /// As [`Self::build`], with more `flags` for the compiler. They come after ours, and so override them.
    pub fn build_with(&self, flags: &[&str], stop: &Stop) -> Result<Program> {
        let path = self.first_word();
        let Some(language) = Language::of_source(path) else {
            return Ok(Program::new(self, self.command().to_vec(), stop));
        };
        let text = fs::read(path).with_context(|| format!("cannot read {}", name_of(path)))?;
        // `./fire.py` starts as it would in a shell, with the interpreter that it names.
        if text.starts_with(b"#!/") && path.components().count() > 1 && platform::is_executable(path) {
            return Ok(Program::new(self, self.command().to_vec(), stop));
        }
        let folder =
            tempfile::Builder::new().prefix("firemaze-").tempdir().context("cannot make a folder to build in")?;
        // A compiler would take `-x.c` for an option.
        let source = if path.to_string_lossy().starts_with('-') { Path::new(".").join(path) } else { path.to_owned() };
        let mut build = Build { submission: self, language, folder: folder.path(), source, class: None, printed: None };
        if language.run.contains(&"{class}") {
            build.copy_java(&text)?;
        }
        build.printed = build.compile(flags, stop)?.lines().last().map(String::from);
        let command = [build.fill(language.run, &[])?, self.command()[1..].to_vec()].concat();
        Ok(Program::new(self, command, stop).with_env(&[ONLINE_JUDGE]).owning(folder))
    }
}

struct Build<'a> {
    submission: &'a Submission,
    language: &'static Language,
    folder: &'a Path,
    /// The file that the compiler is given.
    source: PathBuf,
    class: Option<String>,
    /// The last line of the compiler's standard output.
    printed: Option<String>,
}

impl Build<'_> {
    /// The copy has the same file name, so that a stack trace names the user's file.
    fn copy_java(&mut self, text: &[u8]) -> Result<()> {
        let java = JavaSource::of(String::from_utf8_lossy(text).trim_start_matches('\u{feff}'));
        self.source = self.folder.join(self.source.file_name().unwrap_or_default());
        self.class = java.main_class;
        Ok(fs::write(&self.source, java.text)?)
    }

    /// Returns the compiler's standard output.
    fn compile(&self, flags: &[&str], stop: &Stop) -> Result<String> {
        let compiler = self.compiler();
        let has_standard = compiler.iter().any(|word| word.to_string_lossy().starts_with("-std="));
        let mut standards = self.language.standards.iter().copied().filter(|_| !has_standard);
        let attempt = |standard: Option<&str>| {
            let flags: Vec<&str> = standard.into_iter().chain(flags.iter().copied()).collect();
            let command = [compiler.clone(), self.fill(self.language.build, &flags)?].concat();
            // A compiler that is killed leaves its own temporary files, so they go into our folder.
            Program::new(self.submission, command, stop)
                .with_env(&[ONLINE_JUDGE, ("TMPDIR", &self.folder.to_string_lossy())])
                .run("", TIME_LIMIT, Stdio::piped())
                .map_err(|error| self.name_missing(error, Path::new(&compiler[0])))
        };
        let succeeded = |run: &Execution| matches!(run.ending, Ending::Exited(status) if status.success());
        let first = attempt(standards.next())?;
        if succeeded(&first) {
            return Ok(first.output);
        }
        for standard in standards.filter(|_| matches!(first.ending, Ending::Exited(_))) {
            let older = attempt(Some(standard))?;
            if succeeded(&older) {
                return Ok(older.output);
            }
        }
        bail!(CompileError { name: name_of(self.submission.first_word()), words: self.words_of(&first) })
    }

    /// The compiler and any arguments of its own, as in `CXX="ccache g++"`.
    fn compiler(&self) -> Vec<OsString> {
        let chosen = self.language.variable.and_then(env::var_os).unwrap_or_default();
        let words = shlex::split(&chosen.to_string_lossy()).unwrap_or_default();
        match &words[..] {
            [] => vec![self.language.compiler.into()],
            _ if Path::new(&chosen).is_file() => vec![chosen],
            _ => words.into_iter().map(OsString::from).collect(),
        }
    }

    fn name_missing(&self, error: anyhow::Error, compiler: &Path) -> anyhow::Error {
        let Some(NotStarted { cause, .. }) = error.downcast_ref() else { return error };
        let why = if cause.kind() == io::ErrorKind::NotFound {
            "was not found".into()
        } else {
            format!("cannot start: {cause}")
        };
        let other = self.language.variable.map(|variable| format!(", or name another compiler in {variable}"));
        let (name, compiler) = (name_of(self.submission.first_word()), name_of(compiler));
        anyhow!("{name} needs {compiler}, which {why}\nhelp: install it{}", other.unwrap_or_default())
    }

    fn fill(&self, template: &[&str], flags: &[&str]) -> Result<Vec<OsString>> {
        let mut words = Vec::new();
        for &word in template {
            match word {
                "{flags}" => words.extend(flags.iter().map(OsString::from)),
                "{source}" => words.push(self.source.clone().into()),
                "{folder}" => words.push(self.folder.into()),
                "{program}" => {
                    words.push(self.folder.join("solution").with_extension(env::consts::EXE_EXTENSION).into())
                }
                "{printed}" => {
                    let printed = self.printed.as_deref().filter(|path| Path::new(path).is_file());
                    words.push(printed.unwrap_or(self.language.compiler).into());
                }
                "{class}" => {
                    let name = name_of(self.submission.first_word());
                    words.push(
                        self.class.as_ref().ok_or_else(|| anyhow!("{name} has no class with a main method"))?.into(),
                    );
                }
                _ => words.push(word.into()),
            }
        }
        Ok(words)
    }

    fn words_of(&self, failed: &Execution) -> String {
        let original = self.submission.first_word().to_string_lossy();
        let all = format!("{}{}", failed.error_tail, failed.output).replace(&*self.source.to_string_lossy(), &original);
        let mut lines: Vec<String> = all.trim_end().lines().take(MOST_LINES).map(|line| shorten(line, 400)).collect();
        let left_out = all.trim_end().lines().count() - lines.len();
        lines.extend((left_out > 0).then(|| format!("... and {}", count(left_out, "more line"))));
        match failed.ending {
            Ending::Exited(status) if lines.is_empty() => lines.push(format!("The compiler ended with {status}.")),
            Ending::Exited(_) => {}
            _ => lines.push("The compiler was stopped at the limit of time, memory or output.".to_owned()),
        }
        printable_lines(&lines.join("\n"))
    }
}
