//! A module as it comes from the user.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use lanemath_emit::platform::first_llvm_with_word;

use crate::finding::quoted;
use crate::llvm::{Context, Module};
use crate::{Error, bitcode};

/// A module of LLVM IR, as text or bitcode. The content tells which, never the name.
#[derive(Clone)]
pub struct Source {
    name: String,
    bytes: Arc<Vec<u8>>,
}

impl Source {
    /// The size of the largest module accepted: 256 MiB.
    pub const MAX_BYTES: u64 = 256 << 20;

    /// A module in memory. Messages call it `name`.
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Result<Self, Error> {
        let (name, bytes) = (name.into(), bytes.into());
        if bytes.len() as u64 > Self::MAX_BYTES {
            return Err(Error::TooLarge { file: name });
        }
        Ok(Self { name, bytes: Arc::new(bytes) })
    }

    /// Reads a file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let name = path.as_ref().display().to_string();
        match File::open(path).and_then(|file| Ok((file.metadata()?.len(), file))) {
            Ok((..=Self::MAX_BYTES, file)) => Self::read(name, file),
            Ok(_) => Err(Error::TooLarge { file: name }),
            Err(source) => Err(Error::Read { file: name, source }),
        }
    }

    /// Reads a stream to its end, or to just past the size limit. Messages call it `name`.
    pub fn read(name: impl Into<String>, stream: impl Read) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        match stream.take(Self::MAX_BYTES + 1).read_to_end(&mut bytes) {
            Ok(_) => Self::new(name, bytes),
            Err(source) => Err(Error::Read { file: name.into(), source }),
        }
    }

    /// What messages call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its content, as it was read.
    #[doc(hidden)]
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(crate) fn parse<'c>(&self, context: &'c Context) -> Result<Module<'c>, Error> {
        let loaded = context.llvm.major();
        if let Some(written_by) = bitcode::producer(&self.bytes).filter(|&major| major > loaded) {
            return Err(Error::NewerBitcode { file: self.name.clone(), written_by, loaded });
        }
        let content = self.content();
        if content.is_empty() {
            return Err(self.invalid("the file is empty".into()));
        }
        if content.starts_with(b"\xff\xfe") || content.starts_with(b"\xfe\xff") {
            return Err(self.invalid("the file is UTF-16\n  help: save it as UTF-8".into()));
        }
        context.parse(content).map_err(|message| {
            if self.is_bitcode() {
                let reason = format!("the bitcode is truncated or corrupt: {}", message.trim_start());
                return self.invalid(reason);
            }
            let advice = match newest_word(content).filter(|&(needed, _)| needed > loaded) {
                Some((needed, word)) => format!(
                    "note: LLVM {loaded} is too old for this text: {} needs LLVM {needed} or newer\n  \
                     help: pass --llvm {needed}, or --llvm with the path of such a libLLVM \
                     (conda-forge and Debian call it `libllvm{needed}`)",
                    quoted(&word)
                ),
                None => format!(
                    "note: the file was read as IR text by LLVM {loaded}; \
                     if another version wrote it, choose that one with --llvm"
                ),
            };
            self.invalid(format!("line {}\n  {advice}", message.replacen(':', ", column ", 1)))
        })
    }

    /// Parses text that names no data layout as if it named `layout`, which decides the alignment
    /// of loads and stores that state none. Bitcode always states it.
    pub(crate) fn with_data_layout(&self, layout: &str) -> Option<Self> {
        let text =
            || [format!("target datalayout = \"{layout}\" ").as_bytes(), self.content()].concat();
        (!self.is_bitcode()).then(|| Self { name: self.name.clone(), bytes: Arc::new(text()) })
    }

    /// Runs LLVM's verifier on `module`, which was read from here.
    pub(crate) fn verify(&self, module: &Module) -> Result<(), Error> {
        module.verify().map_err(|message| {
            let start: Vec<&str> = message.lines().take(8).collect();
            self.invalid(format!("the module is not valid: {}", start.join("\n  ")))
        })
    }

    pub(crate) fn invalid(&self, reason: String) -> Error {
        Error::InvalidModule { file: self.name.clone(), reason }
    }

    fn is_bitcode(&self) -> bool {
        self.bytes.starts_with(bitcode::MAGIC)
    }

    fn content(&self) -> &[u8] {
        self.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.bytes)
    }
}

/// The word of IR text that came to LLVM last, after the version that brought it.
fn newest_word(text: &[u8]) -> Option<(u32, String)> {
    let text = String::from_utf8_lossy(text);
    let code = text.lines().flat_map(|line| {
        let unquoted = line.split('"').step_by(2);
        // A comment ends the line.
        unquoted.scan(false, |has_ended, part| {
            let (code, comment) =
                part.split_once(';').map_or((part, false), |(code, _)| (code, true));
            (!std::mem::replace(has_ended, comment)).then_some(code)
        })
    });
    let words =
        code.flat_map(|code| code.split(|c: char| c.is_whitespace() || ",()<>[]{}".contains(c)));
    let dated = words.filter_map(|word| Some((first_llvm_with_word(word)?, word)));
    dated
        .max_by_key(|&(first, _)| first)
        .map(|(first, word)| (first, word.chars().take(40).collect()))
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Source({:?}, {} bytes)", self.name, self.bytes.len())
    }
}
