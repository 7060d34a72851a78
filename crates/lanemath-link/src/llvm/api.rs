//! The part of LLVM's C API that we use, with the signatures that `llvm-c/*.h` gives it in every
//! version from 15 on.

use std::ffi::{CStr, c_char, c_int, c_uint, c_void};

use libloading::Library;

/// Any of the C API's opaque handles.
pub type Raw = *mut c_void;
type Bool = c_int;
type Enum = c_uint;
type Text = *const c_char;
/// A string that the caller frees with `LLVMDisposeMessage`.
pub type Message = *mut c_char;

macro_rules! api {
    ($($name:ident($($parameter:ty),*) $(-> $result:ty)?;)*) => {
        #[allow(non_snake_case)]
        pub struct Api {
            $(pub $name: unsafe extern "C" fn($($parameter),*) $(-> $result)?,)*
        }

        impl Api {
            /// Looks up every function, or names the first that is missing.
            pub fn load(library: &'static Library) -> Result<Self, &'static str> {
                Ok(Self {
                    // SAFETY: the field's type is the header's, and the library is never unloaded.
                    $($name: *unsafe { library.get(stringify!($name)) }
                        .map_err(|_| stringify!($name))?,)*
                })
            }
        }
    };
}

/// Calls a function of the C API. Only the `llvm` module may, and only with live handles of the
/// kind that the function expects, and with pointers into buffers that outlive the call.
macro_rules! ffi {
    ($api:expr, $name:ident($($argument:expr),* $(,)?)) => {
        // SAFETY: each handle type of this module admits one kind of object and borrows the context
        // that owns it, and a context stays on the thread that made it.
        unsafe { ($api.$name)($($argument),*) }
    };
}
pub(super) use ffi;

api! {
    LLVMInstallFatalErrorHandler(extern "C" fn(Text));
    LLVMParseCommandLineOptions(c_int, *const Text, Text);
    LLVMDisposeMessage(Message);
    LLVMGetErrorMessage(Raw) -> Message;
    LLVMDisposeErrorMessage(Message);

    LLVMCreateDisasmCPUFeatures(Text, Text, Text, Raw, c_int, *const c_void, *const c_void) -> Raw;
    LLVMDisasmInstruction(Raw, *const u8, u64, u64, *mut c_char, usize) -> usize;
    LLVMDisasmDispose(Raw);

    LLVMContextCreate() -> Raw;
    LLVMContextDispose(Raw);
    LLVMContextSetDiagnosticHandler(Raw, extern "C" fn(Raw, Raw), Raw);
    LLVMGetDiagInfoDescription(Raw) -> Message;
    LLVMGetDiagInfoSeverity(Raw) -> Enum;

    LLVMCreateMemoryBufferWithMemoryRangeCopy(Text, usize, Text) -> Raw;
    LLVMGetBufferStart(Raw) -> Text;
    LLVMGetBufferSize(Raw) -> usize;
    LLVMDisposeMemoryBuffer(Raw);

    LLVMParseIRInContext(Raw, Raw, *mut Raw, *mut Message) -> Bool;
    LLVMCloneModule(Raw) -> Raw;
    LLVMDisposeModule(Raw);
    LLVMVerifyModule(Raw, Enum, *mut Message) -> Bool;
    LLVMLinkModules2(Raw, Raw) -> Bool;
    LLVMPrintModuleToString(Raw) -> Message;
    LLVMWriteBitcodeToMemoryBuffer(Raw) -> Raw;
    LLVMGetTarget(Raw) -> Text;
    LLVMSetTarget(Raw, Text);
    LLVMGetDataLayoutStr(Raw) -> Text;
    LLVMSetDataLayout(Raw, Text);
    LLVMGetModuleFlag(Raw, Text, usize) -> Raw;
    LLVMAddModuleFlag(Raw, Enum, Text, usize, Raw);
    LLVMGetNamedMetadataNumOperands(Raw, Text) -> c_uint;
    LLVMGetNamedMetadataOperands(Raw, Text, *mut Raw);
    LLVMGetFirstFunction(Raw) -> Raw;
    LLVMGetNextFunction(Raw) -> Raw;
    LLVMGetNamedFunction(Raw, Text) -> Raw;
    LLVMAddFunction(Raw, Text, Raw) -> Raw;
    LLVMGetFirstGlobal(Raw) -> Raw;
    LLVMGetNextGlobal(Raw) -> Raw;
    LLVMGetFirstGlobalAlias(Raw) -> Raw;
    LLVMGetNextGlobalAlias(Raw) -> Raw;
    LLVMAliasGetAliasee(Raw) -> Raw;
    LLVMAliasSetAliasee(Raw, Raw);

    LLVMGetTypeKind(Raw) -> Enum;
    LLVMPrintTypeToString(Raw) -> Message;
    LLVMVoidTypeInContext(Raw) -> Raw;
    LLVMHalfTypeInContext(Raw) -> Raw;
    LLVMIntTypeInContext(Raw, c_uint) -> Raw;
    LLVMFloatTypeInContext(Raw) -> Raw;
    LLVMStructTypeInContext(Raw, *const Raw, c_uint, Bool) -> Raw;
    LLVMGetIntTypeWidth(Raw) -> c_uint;
    LLVMVectorType(Raw, c_uint) -> Raw;
    LLVMGetVectorSize(Raw) -> c_uint;
    LLVMGetElementType(Raw) -> Raw;
    LLVMPointerType(Raw, c_uint) -> Raw;
    LLVMPointerTypeIsOpaque(Raw) -> Bool;
    LLVMGetPointerAddressSpace(Raw) -> c_uint;
    LLVMCountStructElementTypes(Raw) -> c_uint;
    LLVMStructGetTypeAtIndex(Raw, c_uint) -> Raw;
    LLVMFunctionType(Raw, *const Raw, c_uint, Bool) -> Raw;
    LLVMGetReturnType(Raw) -> Raw;
    LLVMCountParamTypes(Raw) -> c_uint;
    LLVMGetParamTypes(Raw, *mut Raw);
    LLVMIsFunctionVarArg(Raw) -> Bool;

    LLVMTypeOf(Raw) -> Raw;
    LLVMGetValueName2(Raw, *mut usize) -> Text;
    LLVMSetValueName2(Raw, Text, usize);
    LLVMReplaceAllUsesWith(Raw, Raw);
    LLVMGetFirstUse(Raw) -> Raw;
    LLVMGetNextUse(Raw) -> Raw;
    LLVMGetUser(Raw) -> Raw;
    LLVMGetNumOperands(Raw) -> c_int;
    LLVMGetOperand(Raw, c_uint) -> Raw;
    LLVMSetOperand(Raw, c_uint, Raw);
    LLVMIsAArgument(Raw) -> Raw;
    LLVMIsAFunction(Raw) -> Raw;
    LLVMIsAGlobalVariable(Raw) -> Raw;
    LLVMIsAInstruction(Raw) -> Raw;
    LLVMIsABranchInst(Raw) -> Raw;
    LLVMIsAInlineAsm(Raw) -> Raw;
    LLVMIsAConstant(Raw) -> Raw;
    LLVMIsAConstantInt(Raw) -> Raw;
    LLVMIsUndef(Raw) -> Bool;
    LLVMIsPoison(Raw) -> Bool;
    LLVMGetUndef(Raw) -> Raw;
    LLVMConstNull(Raw) -> Raw;
    LLVMConstInt(Raw, u64, Bool) -> Raw;
    LLVMConstReal(Raw, f64) -> Raw;
    LLVMConstVector(*const Raw, c_uint) -> Raw;
    LLVMGetAggregateElement(Raw, c_uint) -> Raw;
    LLVMConstBitCast(Raw, Raw) -> Raw;
    LLVMConstIntGetZExtValue(Raw) -> u64;
    LLVMValueAsMetadata(Raw) -> Raw;
    LLVMMetadataAsValue(Raw, Raw) -> Raw;
    LLVMGetMDString(Raw, *mut c_uint) -> Text;
    LLVMIsAMDNode(Raw) -> Raw;
    LLVMGetMDNodeNumOperands(Raw) -> c_uint;
    LLVMGetMDNodeOperands(Raw, *mut Raw);

    LLVMIsDeclaration(Raw) -> Bool;
    LLVMGetLinkage(Raw) -> Enum;
    LLVMSetLinkage(Raw, Enum);
    LLVMSetComdat(Raw, Raw);
    LLVMGlobalGetValueType(Raw) -> Raw;
    LLVMDeleteFunction(Raw);
    LLVMGetIntrinsicID(Raw) -> c_uint;
    LLVMGetFunctionCallConv(Raw) -> c_uint;
    LLVMSetFunctionCallConv(Raw, c_uint);
    LLVMGetEnumAttributeKindForName(Text, usize) -> c_uint;
    LLVMCreateEnumAttribute(Raw, c_uint, u64) -> Raw;
    LLVMCreateStringAttribute(Raw, Text, c_uint, Text, c_uint) -> Raw;
    LLVMAddAttributeAtIndex(Raw, c_uint, Raw);
    LLVMGetEnumAttributeAtIndex(Raw, c_uint, c_uint) -> Raw;
    LLVMGetEnumAttributeValue(Raw) -> u64;
    LLVMGetStringAttributeAtIndex(Raw, c_uint, Text, c_uint) -> Raw;
    LLVMGetStringAttributeValue(Raw, *mut c_uint) -> Text;
    LLVMRemoveEnumAttributeAtIndex(Raw, c_uint, c_uint);
    LLVMRemoveStringAttributeAtIndex(Raw, c_uint, Text, c_uint);
    LLVMAddCallSiteAttribute(Raw, c_uint, Raw);
    LLVMRemoveCallSiteEnumAttribute(Raw, c_uint, c_uint);
    LLVMGetCallSiteEnumAttribute(Raw, c_uint, c_uint) -> Raw;

    LLVMGetFirstParam(Raw) -> Raw;
    LLVMGetNextParam(Raw) -> Raw;
    LLVMGetFirstBasicBlock(Raw) -> Raw;
    LLVMGetNextBasicBlock(Raw) -> Raw;
    LLVMGetBasicBlockParent(Raw) -> Raw;
    LLVMAppendBasicBlockInContext(Raw, Raw, Text) -> Raw;
    LLVMGetFirstInstruction(Raw) -> Raw;
    LLVMGetNextInstruction(Raw) -> Raw;
    LLVMGetInstructionParent(Raw) -> Raw;
    LLVMGetInstructionOpcode(Raw) -> Enum;
    LLVMInstructionEraseFromParent(Raw);
    LLVMGetAlignment(Raw) -> c_uint;
    LLVMGetVolatile(Raw) -> Bool;
    LLVMGetFCmpPredicate(Raw) -> Enum;
    LLVMIsConditional(Raw) -> Bool;
    LLVMGetCondition(Raw) -> Raw;
    LLVMSetCondition(Raw, Raw);
    LLVMSetInstructionCallConv(Raw, c_uint);
    LLVMGetCalledValue(Raw) -> Raw;
    LLVMGetCalledFunctionType(Raw) -> Raw;
    LLVMGetNumArgOperands(Raw) -> c_uint;
    LLVMGetMDKindIDInContext(Raw, Text, c_uint) -> c_uint;
    LLVMGetMetadata(Raw, c_uint) -> Raw;
    LLVMSetMetadata(Raw, c_uint, Raw);
    LLVMGetDebugLocFilename(Raw, *mut c_uint) -> Text;
    LLVMGetDebugLocLine(Raw) -> c_uint;

    LLVMCreateBuilderInContext(Raw) -> Raw;
    LLVMDisposeBuilder(Raw);
    LLVMPositionBuilderBefore(Raw, Raw);
    LLVMPositionBuilderAtEnd(Raw, Raw);
    LLVMGetInlineAsm(Raw, Text, usize, Text, usize, Bool, Bool, Enum, Bool) -> Raw;
    LLVMBuildCall2(Raw, Raw, Raw, *const Raw, c_uint, Text) -> Raw;
    LLVMBuildShl(Raw, Raw, Raw, Text) -> Raw;
    LLVMBuildBinOp(Raw, Enum, Raw, Raw, Text) -> Raw;
    LLVMBuildCast(Raw, Enum, Raw, Raw, Text) -> Raw;
    LLVMBuildICmp(Raw, Enum, Raw, Raw, Text) -> Raw;
    LLVMBuildFCmp(Raw, Enum, Raw, Raw, Text) -> Raw;
    LLVMBuildFNeg(Raw, Raw, Text) -> Raw;
    LLVMBuildShuffleVector(Raw, Raw, Raw, Raw, Text) -> Raw;
    LLVMBuildFreeze(Raw, Raw, Text) -> Raw;
    LLVMBuildSelect(Raw, Raw, Raw, Raw, Text) -> Raw;
    LLVMBuildExtractElement(Raw, Raw, Raw, Text) -> Raw;
    LLVMBuildInsertElement(Raw, Raw, Raw, Raw, Text) -> Raw;
    LLVMBuildExtractValue(Raw, Raw, c_uint, Text) -> Raw;
    LLVMBuildInsertValue(Raw, Raw, Raw, c_uint, Text) -> Raw;
    LLVMBuildAlloca(Raw, Raw, Text) -> Raw;
    LLVMBuildLoad2(Raw, Raw, Raw, Text) -> Raw;
    LLVMBuildMemCpy(Raw, Raw, c_uint, Raw, c_uint, Raw) -> Raw;
    LLVMBuildStore(Raw, Raw, Raw) -> Raw;
    LLVMBuildRetVoid(Raw) -> Raw;
    LLVMBuildUnreachable(Raw) -> Raw;

    LLVMGetTargetFromTriple(Text, *mut Raw, *mut Message) -> Bool;
    LLVMGetDefaultTargetTriple() -> Message;
    LLVMGetHostCPUName() -> Message;
    LLVMGetHostCPUFeatures() -> Message;
    LLVMCreateTargetMachine(Raw, Text, Text, Text, Enum, Enum, Enum) -> Raw;
    LLVMDisposeTargetMachine(Raw);
    LLVMSetTargetMachineAsmVerbosity(Raw, Bool);
    LLVMCreateTargetDataLayout(Raw) -> Raw;
    LLVMCopyStringRepOfTargetData(Raw) -> Message;
    LLVMDisposeTargetData(Raw);
    LLVMTargetMachineEmitToMemoryBuffer(Raw, Raw, Enum, *mut Message, *mut Raw) -> Bool;
    LLVMCreatePassBuilderOptions() -> Raw;
    LLVMDisposePassBuilderOptions(Raw);
    LLVMRunPasses(Raw, Text, Raw, Raw) -> Raw;

    LLVMOrcCreateLLJIT(*mut Raw, Raw) -> Raw;
    LLVMOrcDisposeLLJIT(Raw) -> Raw;
    LLVMOrcLLJITGetMainJITDylib(Raw) -> Raw;
    LLVMOrcLLJITGetGlobalPrefix(Raw) -> c_char;
    LLVMOrcLLJITAddObjectFile(Raw, Raw, Raw) -> Raw;
    LLVMOrcLLJITLookup(Raw, *mut u64, Text) -> Raw;
    LLVMOrcCreateDynamicLibrarySearchGeneratorForPath(*mut Raw, Text, c_char, Raw, Raw) -> Raw;
    LLVMOrcJITDylibAddGenerator(Raw, Raw);
}

impl Api {
    /// Copies and frees a message that LLVM handed over. Null is the empty string.
    pub(super) fn take_message(&self, message: Message) -> String {
        let text = c_text(message);
        ffi!(self, LLVMDisposeMessage(message));
        text
    }

    /// Consumes an `LLVMErrorRef`, which is null on success.
    pub(super) fn outcome(&self, error: Raw) -> Result<(), String> {
        if error.is_null() {
            return Ok(());
        }
        let message = ffi!(self, LLVMGetErrorMessage(error));
        let text = c_text(message);
        ffi!(self, LLVMDisposeErrorMessage(message));
        Err(text)
    }

    /// Copies `bytes` into a new memory buffer.
    pub(super) fn buffer(&self, bytes: &[u8], name: &CStr) -> Raw {
        let (start, name) = (bytes.as_ptr().cast(), name.as_ptr());
        ffi!(self, LLVMCreateMemoryBufferWithMemoryRangeCopy(start, bytes.len(), name))
    }

    /// Copies and frees a memory buffer.
    pub(super) fn take_buffer(&self, buffer: Raw) -> Vec<u8> {
        let start = ffi!(self, LLVMGetBufferStart(buffer));
        let bytes = counted_bytes(start, ffi!(self, LLVMGetBufferSize(buffer)));
        ffi!(self, LLVMDisposeMemoryBuffer(buffer));
        bytes
    }
}

/// Copies a NUL-terminated string that LLVM has just returned. Null is the empty string.
pub(super) fn c_text(text: Text) -> String {
    if text.is_null() {
        return String::new();
    }
    // SAFETY: LLVM terminates such strings, and nothing has changed their owner since.
    unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned()
}

/// Copies a string that LLVM has just returned with its length.
pub(super) fn counted_text(start: Text, length: usize) -> String {
    String::from_utf8_lossy(&counted_bytes(start, length)).into_owned()
}

pub(super) fn counted_bytes(start: Text, length: usize) -> Vec<u8> {
    if start.is_null() {
        return Vec::new();
    }
    // SAFETY: start and length come from one LLVM object, which has not changed since.
    unsafe { std::slice::from_raw_parts(start.cast(), length) }.to_vec()
}

/// A C string of `text` up to its first NUL, which is all that the C API would read.
pub(super) fn c_string(text: &str) -> std::ffi::CString {
    std::ffi::CString::new(text.split('\0').next().unwrap_or_default()).unwrap_or_default()
}

/// The handles of a list that the C API walks with a "first" and a "next" function.
pub(super) fn walk(first: Raw, next: impl Fn(Raw) -> Raw) -> impl Iterator<Item = Raw> {
    let present = |raw: Raw| (!raw.is_null()).then_some(raw);
    std::iter::successors(present(first), move |&raw| present(next(raw)))
}

/// The `count` handles that `fill` stores.
pub(super) fn array(count: c_uint, fill: impl FnOnce(*mut Raw)) -> Vec<Raw> {
    let mut handles = vec![std::ptr::null_mut(); count as usize];
    fill(handles.as_mut_ptr());
    handles
}
