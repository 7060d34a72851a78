//! The subcommands. Each module has its `Args`, whose doc comment is its help, and a `run`.

mod cc;
mod check;
mod completions;
mod cost;
mod emit;
pub mod eval;
mod kernels;
mod link;
mod list;
mod rewrite;
mod sdk;
mod selftest;

#[derive(clap::Subcommand)]
pub enum Command {
    Cc(cc::Args),
    Link(link::Args),
    Check(check::Args),
    Rewrite(rewrite::Args),
    Emit(emit::Args),
    Sdk(sdk::Args),
    Cost(cost::Args),
    Eval(eval::Args),
    Selftest(selftest::Args),
    Kernels(kernels::Args),
    List(list::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Cc(args) => cc::run(args),
            Self::Eval(args) => eval::run(args),
            Self::Selftest(args) => selftest::run(args),
            Self::Kernels(args) => kernels::run(args),
            Self::List(args) => list::run(args),
            Self::Link(args) => link::run(args),
            Self::Check(args) => check::run(args),
            Self::Rewrite(args) => rewrite::run(args),
            Self::Emit(args) => emit::run(args),
            Self::Sdk(args) => sdk::run(args),
            Self::Cost(args) => cost::run(args),
            Self::Completions(args) => completions::run(args),
        }
    }
}
