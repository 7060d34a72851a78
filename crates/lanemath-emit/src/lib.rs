//! Traces lanemath's functions into LLVM IR.
