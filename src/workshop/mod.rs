//! Tools for maintainers: tuning, mining and benchmarks. Not a stable interface.

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Tool {}

pub fn run(tool: Tool) -> ExitCode {
    match tool {}
}
