//! LLVM's data layouts.

use super::{Arch, Platform};

impl Platform<'_> {
    /// The layout that this LLVM's back end has. Linking modules whose layouts differ draws a warning.
    pub(crate) fn data_layout(self) -> Option<String> {
        let since = |version, text| if self.llvm >= version { text } else { "" };
        let parts: &[&str] = match self.architecture {
            // A CPU's depends on the operating system.
            Arch::X86_64 | Arch::Aarch64 | Arch::Host => return None,
            Arch::Nvptx if self.is_libnvvm() => &[
                "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-f32:32:32",
                "-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64",
            ],
            Arch::Nvptx => &[
                "e",
                since(21, "-p6:32:32"),
                "-i64:64-i128:128",
                since(22, "-i256:256"),
                "-v16:16-v32:32-n16:32:64",
            ],
            Arch::Amdgcn => &[
                "e",
                since(22, "-m:e"),
                "-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32",
                since(17, "-p7:160:256:256:32-p8:128:128"),
                since(21, ":128:48"),
                since(18, "-p9:192:256:256:32"),
                "-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512",
                "-v1024:1024-v2048:2048-n32:64-S32-A5",
                since(12, "-G1"),
                "-ni:7",
                since(17, ":8"),
                since(18, ":9"),
            ],
        };
        Some(parts.concat())
    }
}
