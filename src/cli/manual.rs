//! `completions` and `man`, both made from the definition of the command line.

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::Roff;
use std::io::{self, Write};

pub fn completions(command: Command, shell: Shell) -> io::Result<()> {
    // Names that would crowd `--help` are just what completion is for.
    let mut command = with_all_names(command).mut_subcommands(with_all_names);
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "firemaze", &mut script);
    io::stdout().write_all(&script)
}

fn with_all_names(command: Command) -> Command {
    command.mut_args(|arg| {
        if arg.is_hide_possible_values_set() { arg.hide_possible_values(false) } else { arg }
    })
}

/// One page, with a section for each subcommand.
pub fn man_page(mut command: Command) -> io::Result<()> {
    command.build();
    let page = Man::new(command.clone());
    let mut out = io::stdout().lock();
    page.render_title(&mut out)?;
    page.render_name_section(&mut out)?;
    write_usage(&page, &mut out)?;
    for subcommand in command.get_subcommands() {
        let heading = format!("FIREMAZE {}", subcommand.get_name().to_uppercase());
        Roff::new().control("SH", [&*heading]).to_writer(&mut out)?;
        let page = Man::new(subcommand.clone());
        let mut sections = Vec::new();
        page.render_description_section(&mut sections)?;
        write_usage(&page, &mut sections)?;
        // Under the subcommand's heading, each section (`.SH`) becomes a subsection (`.SS`).
        let subsections = String::from_utf8_lossy(&sections).replace(".SH ", ".SS ");
        out.write_all(subsections.as_bytes())?;
    }
    Ok(())
}

fn write_usage(page: &Man, out: &mut dyn Write) -> io::Result<()> {
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    page.render_extra_section(out)
}
