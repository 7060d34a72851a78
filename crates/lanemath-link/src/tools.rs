//! The programs that finish LLVM's work.

use std::process::{Command, Stdio};
use std::{env, fs};

use crate::Error;
use crate::kernel::Kernel;
use crate::llvm::on_path;

/// How the names of this process's temporary files start, so that it can remove them when it is interrupted.
pub fn temporary_prefix() -> String {
    format!(".lanemath-{}-", std::process::id())
}

/// Links an AMD object into a code object.
pub fn lld(kernel: &Kernel, object: &[u8]) -> Result<Vec<u8>, Error> {
    let mut command = kernel.context().llvm.lld().ok_or(Error::LldNotFound)?;
    // By itself, lld leaves an undefined symbol for the loader to fail on.
    command.args(["-shared", "--no-undefined", "--threads=1"]);
    Ok(convert(kernel, "lld", command, "kernel.o", object)?.0)
}

/// Assembles PTX, and returns the cubin and the log of resources. None if there is no `ptxas`, or
/// if it does not know the processor.
pub fn ptxas(kernel: &Kernel, ptx: &[u8]) -> Result<Option<(Vec<u8>, String)>, Error> {
    let Some(program) = env::var_os("LANEMATH_PTXAS").map(Into::into).or_else(|| on_path("ptxas"))
    else {
        return Ok(None);
    };
    let mut command = Command::new(program);
    command.args(["--verbose", "--gpu-name", kernel.target.processor()]);
    match convert(kernel, "ptxas", command, "kernel.ptx", ptx) {
        Err(Error::Tool { message, .. })
            if message.contains("is not defined for option 'gpu-name'") =>
        {
            Ok(None)
        }
        other => other.map(Some),
    }
}

/// Runs `command INPUT -o OUTPUT`, and returns that file and the command's messages.
///
/// Both files have fixed names in a private folder, so no text of the user's is on the command line.
fn convert(
    kernel: &Kernel,
    tool: &'static str,
    mut command: Command,
    name: &str,
    input: &[u8],
) -> Result<(Vec<u8>, String), Error> {
    let no_room = |reason| Error::TemporaryFile { folder: env::temp_dir(), reason };
    let folder = tempfile::TempDir::with_prefix(temporary_prefix()).map_err(no_room)?;
    let (from, to) = (folder.path().join(name), folder.path().join("output"));
    fs::write(&from, input).map_err(no_room)?;

    let failed = |message| Error::Tool { file: kernel.source.name().into(), tool, message };
    let program = command.get_program().display().to_string();
    let ended = (command.arg(from).arg("-o").arg(&to).stdin(Stdio::null()).output())
        .map_err(|error| failed(format!("cannot run {program}: {error}")))?;
    let messages = String::from_utf8_lossy(&ended.stderr).trim_end().to_owned();
    if !ended.status.success() {
        return Err(failed(format!("{}\n{messages}", ended.status)));
    }
    let output = fs::read(to).map_err(|error| failed(format!("it wrote no output: {error}")))?;
    Ok((output, messages))
}
