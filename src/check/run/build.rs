//! Making a program of a source file, as a judge would.

use super::compile_error::CompileError;
use super::files::Files;
use super::java::JavaSource;
use super::language::Language;
use super::launch::NotStarted;
use super::program::{BuildFolder, Ending, Execution, Place, Program, STACK};
use super::submission::Submission;
use crate::judge::Site;
use crate::search::Cancel;
use crate::source::name_of;
use anyhow::{Context, Result, anyhow, bail};
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Stdio;
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs, io};

/// Of CPU time. Go builds its own library the first time.
const TIME_LIMIT: Duration = Duration::from_secs(120);

/// Stands in for GCC's `bits/stdc++.h`, which judges have and clang's library lacks.
const ALL_HEADERS: &str = include_str!("stdc++.h");
/// Node.js loads this before a source.
const AS_LINUX: &str = include_str!("as_linux.cjs");

/// How one build differs from the usual.
#[derive(Clone, Copy, Debug, Default)]
pub struct BuildOptions {
    /// The site whose habits are followed, where the program is known to be for one.
    pub site: Option<&'static Site>,
    /// Leave `ONLINE_JUDGE` undefined, whatever the site does.
    pub omits_online_judge: bool,
    /// The only standard to try.
    pub standard: Option<&'static str>,
    /// More flags for the compiler. They come after ours, and so override them.
    pub flags: &'static [&'static str],
}

impl BuildOptions {
    pub fn defines_online_judge(&self) -> bool {
        let site_omits_it = self.site.is_some_and(|site| site.defines_online_judge == Some(false));
        !self.omits_online_judge && !site_omits_it
    }
}

/// The compiler is too old for the one standard that it was asked for. That says nothing of the
/// source.
#[derive(Debug, thiserror::Error)]
#[error("the compiler does not know that standard")]
pub struct UnknownStandard;

impl Submission {
    /// Builds a source file in a private folder. A command needs no building. Nothing is printed.
    pub fn build(&self, options: BuildOptions, cancels: &[Cancel]) -> Result<Program> {
        let mut program = Program {
            submission: self.clone(),
            cancels: cancels.to_vec(),
            files: Files::default(),
            command: self.command().to_vec(),
            place: Place::Here,
            env: Vec::new(),
        };
        let Some(language) = self.built_as else {
            // A bare `python3` may be a wrapper. A path is meant as it stands.
            if let Some(language) = Language::of_interpreter(self.first_word())
                && self.first_word().components().count() == 1
                && let Some(interpreter) = locate(&program, &program.command[0], language)?
            {
                program.command[0] = interpreter;
            }
            return Ok(program);
        };
        if options.defines_online_judge() {
            program = program.with_env(&[("ONLINE_JUDGE", "true")]);
        }
        let build = |language| Build::prepare(program.clone(), language, options)?.finish();
        let built = build(language);
        let does_not_compile = built.as_ref().is_err_and(|error| error.is::<CompileError>());
        if does_not_compile && let Some(other) = Language::other_of_source(self.first_word()) {
            // If `FIRE.C` is neither C++ nor C, the error is that of C++.
            return build(other).or(built);
        }
        built
    }
}

/// The file that `command` really starts, if its language can tell.
fn locate(base: &Program, command: &OsString, language: &Language) -> Result<Option<OsString>> {
    if language.locate.is_empty() {
        return Ok(None);
    }
    let words = [command.clone()].into_iter().chain(language.locate.iter().map(OsString::from));
    let query = Program { command: words.collect(), ..base.clone() };
    match query.run("", TIME_LIMIT, Stdio::null()) {
        Ok(run) => {
            let last_line = run.output.lines().last();
            Ok(last_line.filter(|path| Path::new(path).is_file()).map(OsString::from))
        }
        Err(error) if error.is::<NotStarted>() => Ok(None),
        Err(error) => Err(error),
    }
}

struct Build {
    /// What the compiler's runs and the finished program have in common.
    base: Program,
    language: &'static Language,
    options: BuildOptions,
    folder: Arc<BuildFolder>,
    /// The compiler and any arguments of its own, as in `CXX="ccache g++"`.
    compiler: Vec<OsString>,
    /// A compiler that the user has named is their own command, and runs where they are.
    is_users_compiler: bool,
    java_class: Option<String>,
}

impl Build {
    fn prepare(base: Program, language: &'static Language, options: BuildOptions) -> Result<Self> {
        let original = base.submission.first_word();
        let mut text =
            fs::read(original).with_context(|| format!("cannot read {}", name_of(original)))?;
        let mut java_class = None;
        if language.run.contains(&"{class}") {
            let java = JavaSource::of(&encoding_rs::UTF_8.decode(&text).0);
            java_class = java.main_class;
            text = java.text.into_bytes();
        }

        let guard = tempfile::Builder::new()
            .prefix("firemaze-")
            .tempdir()
            .context("cannot make a folder to build in")?;
        let path = if cfg!(unix) { guard.path().canonicalize()? } else { guard.path().to_owned() };
        let source = match language.copy_stem {
            Some(stem) => {
                let extension = original.extension().unwrap_or_default().to_ascii_lowercase();
                let copy = path.join(stem).with_extension(extension);
                fs::write(&copy, text)?;
                copy
            }
            None => path::absolute(original)?,
        };
        let is_script = language.run.contains(&"{script}");
        let folder = Arc::new(BuildFolder { _guard: guard, path, source, is_script });

        let users_compiler = users_compiler(language);
        let is_users_compiler = users_compiler.is_some();
        let compiler = match users_compiler {
            Some(words) => words,
            None => vec![usual_compiler(&base, language)?],
        };
        Ok(Self { base, language, options, folder, compiler, is_users_compiler, java_class })
    }

    fn finish(self) -> Result<Program> {
        self.compile()?;
        let mut command = self.fill(self.language.run, None)?;
        command.extend_from_slice(&self.base.submission.command()[1..]);
        Ok(Program { command, place: Place::Private(self.folder), ..self.base })
    }

    /// Tries each standard. If none will do, the error is that of the standard that suits the
    /// source best.
    fn compile(&self) -> Result<()> {
        let name = name_of(self.base.submission.first_word());
        let mut errors = Vec::new();
        for standard in self.standards() {
            let run = self.run_compiler(self.fill(self.language.build, standard)?)?;
            if run.ending.is_success() {
                return Ok(());
            }
            let is_about_option = standard.is_some_and(|standard| {
                let mut values = standard.split(' ').filter_map(|flag| flag.rsplit('=').next());
                values.any(|value| run.error_tail.contains(value))
                    && !run.error_tail.contains(&name)
            });
            if !is_about_option {
                errors.push(CompileError::new(name.clone(), &run));
            }
            if !matches!(run.ending, Ending::Exited(_)) {
                break;
            }
        }
        match errors.into_iter().min_by_key(|error| error.errors) {
            Some(error) => bail!(error),
            None => bail!(UnknownStandard),
        }
    }

    /// The standards to try in turn. `None` is the compiler's own choice.
    fn standards(&self) -> Vec<Option<&'static str>> {
        let is_chosen =
            self.compiler.iter().any(|word| word.to_string_lossy().starts_with("-std="));
        match self.options.standard {
            Some(only) => vec![Some(only)],
            None if is_chosen || self.language.standards.is_empty() => vec![None],
            None => self.language.standards.iter().copied().map(Some).collect(),
        }
    }

    fn run_compiler(&self, arguments: Vec<OsString>) -> Result<Execution> {
        let place = if self.is_users_compiler {
            Place::Here
        } else {
            Place::Private(Arc::clone(&self.folder))
        };
        let command = [self.compiler.clone(), arguments].concat();
        // A compiler that is killed leaves its own temporary files, so they go into our folder.
        let compiler = Program { command, place, ..self.base.clone() };
        let compiler = compiler.with_env(&[("TMPDIR", &self.folder.path.to_string_lossy())]);
        let mut run = compiler
            .run("", TIME_LIMIT, Stdio::piped())
            .map_err(|error| self.explain_missing(error))?;
        if self.is_users_compiler {
            run.error_tail =
                compiler.with_own_name(&run.error_tail, &self.folder, &self.folder.path);
        }
        Ok(run)
    }

    fn explain_missing(&self, error: anyhow::Error) -> anyhow::Error {
        let Some(NotStarted { cause, .. }) = error.downcast_ref() else { return error };
        let why = if cause.kind() == io::ErrorKind::NotFound {
            "was not found".to_owned()
        } else {
            format!("cannot start: {cause}")
        };
        missing(&self.base, self.language, Path::new(&self.compiler[0]), &why)
    }

    /// The words of a command in the table of languages, with the ones in braces filled in.
    fn fill(&self, template: &[&str], standard: Option<&str>) -> Result<Vec<OsString>> {
        let BuildFolder { path: folder, source, .. } = &*self.folder;
        let mut words: Vec<OsString> = Vec::new();
        for &word in template {
            match word {
                "{flags}" => {
                    words.extend(
                        standard.iter().flat_map(|flags| flags.split(' ')).map(OsString::from),
                    );
                    words.extend(self.options.flags.iter().map(OsString::from));
                }
                "{options}" => {
                    if let Some(site) = self.options.site
                        && let Some(option) = self.language.option_in(site.run_options)
                    {
                        words.push(option.into());
                    }
                }
                "{stack}" => words.extend(self.stack_flag()?),
                "{headers}" => words.push(self.write_headers()?.into()),
                "{as_linux}" => {
                    fs::write(folder.join("as_linux.cjs"), AS_LINUX)?;
                    words.push(folder.join("as_linux.cjs").into());
                }
                "{source}" => words.push(source.into()),
                "{script}" => words.extend(source.file_name().map(OsString::from)),
                "{folder}" => words.push(folder.into()),
                "{program}" => words.push(
                    folder.join("solution").with_extension(env::consts::EXE_EXTENSION).into(),
                ),
                "{compiler}" => words.extend_from_slice(&self.compiler),
                "{class}" => match &self.java_class {
                    Some(class) => words.push(class.into()),
                    None => bail!(
                        "{} has no class with a main method",
                        name_of(self.base.submission.first_word())
                    ),
                },
                _ => {
                    if !word.contains("ONLINE_JUDGE") {
                        words.push(word.into());
                    } else if self.options.defines_online_judge() {
                        words.push(word.trim_matches(['{', '}']).into());
                    }
                }
            }
        }
        Ok(words)
    }

    /// MinGW links a stack of 2 MB unless it is asked for more. Other linkers would refuse the
    /// flag.
    fn stack_flag(&self) -> Result<Option<OsString>> {
        let machine = self.run_compiler(vec!["-dumpmachine".into()])?.output;
        let is_mingw = ["mingw", "windows-gnu", "cygwin"].iter().any(|name| machine.contains(name));
        Ok(is_mingw.then(|| format!("-Wl,--stack,{STACK}").into()))
    }

    /// A folder with the headers that the compiler may lack.
    fn write_headers(&self) -> io::Result<PathBuf> {
        let headers = self.folder.path.join("include");
        fs::create_dir_all(headers.join("bits"))?;
        fs::write(headers.join("bits/stdc++.h"), ALL_HEADERS)?;
        Ok(headers)
    }
}

/// The words of `CC` or `CXX`, if it is set.
fn users_compiler(language: &Language) -> Option<Vec<OsString>> {
    let chosen = env::var_os(language.variable?)?;
    if Path::new(&chosen).is_file() {
        return Some(vec![chosen]);
    }
    let words = shlex::split(&chosen.to_string_lossy()).filter(|words| !words.is_empty())?;
    Some(words.into_iter().map(OsString::from).collect())
}

fn usual_compiler(base: &Program, language: &Language) -> Result<OsString> {
    let first = language.compilers[0];
    if language.locate.is_empty() {
        return Ok(first.into());
    }
    for compiler in language.compilers {
        if let Some(path) = locate(base, &compiler.into(), language)? {
            return Ok(path);
        }
    }
    Err(missing(base, language, Path::new(first), "was not found"))
}

fn missing(program: &Program, language: &Language, compiler: &Path, why: &str) -> anyhow::Error {
    let source = name_of(program.submission.first_word());
    let other =
        language.variable.map(|variable| format!(", or name another compiler in {variable}"));
    anyhow!(
        "{source} needs {}, which {why}\nhelp: install it{}",
        name_of(compiler),
        other.unwrap_or_default()
    )
}
