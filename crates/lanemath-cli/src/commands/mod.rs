//! The subcommands. Each module has its `Args`, whose doc comment is its help, and a `run`.

mod completions;
pub mod eval;
mod list;
mod selftest;

#[derive(clap::Subcommand)]
pub enum Command {
    Eval(eval::Args),
    Selftest(selftest::Args),
    List(list::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Eval(args) => eval::run(args),
            Self::Selftest(args) => selftest::run(args),
            Self::List(args) => list::run(args),
            Self::Completions(args) => completions::run(args),
        }
    }
}
