//! The readers of PTX and AMD assembly.

use lanemath_link::Vendor;
use lanemath_link::assembly::*;

const PTX: &str = r#"// A comment; with { punctuation
.version 8.0
.target sm_90, debug
.extern .func (.param .b32 out) vprintf (.param .b64 a, .param .b64 b);
.func (.param .b32 out) twice (.param .b32 x);
.func unused() { ret; }
.const .align 4 .f32 table[3] = {0f3F800000, -2.5e-1};
.global .align 8 .u64 pointers[] = {generic(table)+4, twice};
.global .u8 packed[2] = {0xFF(table), 0xFF00(generic(table)+4)};
.extern .shared .align 16 .b8 dynamic[];
.func (.param .b32 out) twice (.param .b32 x) { ret; }
.visible .entry k(
    .param .u64 .ptr .global .align 1 k_param_0,
    .param .align 8 .b8 k_param_1[24]
) .maxntid 128, 1, 1 .pragma "nounroll";
{
    .local .align 4 .b8 __local_depot0[28];
    .reg .b32 %r<9>;
    .loc 1 3 0, function_name $L__info_string0, inlined_at 1 9 2
    /* two
       lines */ {.reg.b16 low,high; mov.b32 {low,high}, %r1;
again: @!%p1 bra again;}
    ld.shared::cta.v2.f32 {%f1, %f2}, [dynamic+-4];
    proto : .callprototype (.param .b32 _) _ (.param .b32 _);
    mov.u64 %rd1, pointers;
    call.uni (retval0), // why
    vprintf,
    (param0, param1);
$L_brx: .branchtargets $L1, $L2;
}
.file 1 "a//b;{.cu"
.section .debug_str { $L__info_string0:
.b8 95,0
}
"#;

const AMD: &str = r#"	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a:xnack-"
	.type	f,@function
f:                  ; @f
	s_setpc_b64 s[30:31]
	.size	f, .Lfunc_end0-f
	.type	k,@function
k:
	.loc	0 3 0 ; a.c:3:0
	s_add_u32 s4, s4, f@rel32@lo+4
	;;#ASMSTART
again: v_fma_mix_f32 v0, -|v1|, s[2:3], 1.0 op_sel:[0,1,0] clamp // why
	;;#ASMEND
	v_dual_mov_b32 v12, 0 :: v_dual_mov_b32 v9, s7
	v_mul_f32_e64 v0, v1, v2 mul:2
	.section	.rodata,"a",@progbits
	.amdhsa_kernel k
		.amdhsa_ieee_mode 1
		.amdhsa_next_free_vgpr max(1, f.num_vgpr)
	.end_amdhsa_kernel
	.text
	.size	k, .Lfunc_end1-k
; NumVgprs: 13
	.section	.rodata.str1.1,"aMS",@progbits,1
text:
	.asciz	"a;\"\n\377"
	.zero 2
	.quad	text+8
	.section	.debug_info,"",@progbits
.Lcu_begin0:
	.long	.Lend-.Lstart
	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
      - .name:           p
        .offset:         8
        .size:           2
        .value_kind:     hidden_group_size_x
    .symbol:         k.kd
...
	.end_amdgpu_metadata
"#;

const DISASSEMBLY: &str = "
a.co:	file format elf64-amdgpu

Disassembly of section .rodata:

0000000000000540 <k.kd>:
.amdhsa_kernel k
	.amdhsa_float_denorm_mode_32 3
.end_amdhsa_kernel

0000000000000580 <table>:
	v_illegal                        // 000000000580: 00000000

Disassembly of section .text:

0000000000001600 <f>:
	s_setpc_b64 s[30:31]             // 000000001600: BE80481E
		...

0000000000001700 <k>:
	s_getpc_b64 s[0:1]               // 000000001700: BE804700
	s_add_u32 s0, s0, 0xfffffefc     // 000000001704: 8000FF00 FFFFFEFC
0000000000001710 <L0>:
	s_cbranch_scc1 L0                // 000000001710: BFA20039 <k+0xfc>
";

fn read(text: &str) -> Module<'_> {
    Module::read(text, vendor_of(text).unwrap()).unwrap()
}

fn reached<'t>(module: &Module<'t>) -> Vec<&'t str> {
    module.with_callees(module.function("k").unwrap()).iter().map(|it| it.name).collect()
}

#[test]
fn ptx_code_is_read() {
    let module = read(PTX);
    let kernel = module.function("k").unwrap();
    assert_eq!((module.target, kernel.is_kernel, kernel.line), (Some("sm_90"), true, 12));
    assert_eq!(Vec::from_iter(kernel.parameters.iter().map(|it| it.size)), [8, 24]);
    let declared = Vec::from_iter(kernel.variables.iter().map(|it| (it.name, it.size, it.scope)));
    assert_eq!(declared, [("__local_depot0", 28, 0), ("low", 2, 1), ("high", 2, 1)]);
    let [unpack, branch, load, _, call] = &kernel.instructions[..] else { panic!("{kernel:?}") };
    assert_eq!((unpack.line, &unpack.operands[..]), (21, &["{low,high}", "%r1"][..]));
    assert_eq!(branch.guard, Some(Guard { predicate: "%p1", is_negated: true }));
    assert_eq!((load.opcode, &load.modifiers[..]), ("ld", &["shared::cta", "v2", "f32"][..]));
    assert_eq!(call.operands, ["(retval0)", "vprintf", "(param0, param1)"]);
    assert_eq!(
        kernel.labels[0],
        Label { name: "again", instruction: 1, scope: 1, targets: vec![] }
    );
    assert_eq!(kernel.labels[2].targets, ["$L1", "$L2"]);
    assert_eq!(kernel.references, ["dynamic", "pointers", "vprintf"]);
    assert_eq!(reached(&module), ["k", "twice"]);
}

#[test]
fn ptx_data_is_read() {
    let [table, pointers, packed, dynamic] = &read(PTX).variables[..] else { panic!() };
    assert_eq!(table.bytes, [1.0_f32.to_le_bytes(), (-0.25_f32).to_le_bytes()].concat());
    assert_eq!((table.size, pointers.size, dynamic.size), (12, 16, 0));
    assert_eq!((table.space, dynamic.space), (Space::Constant, Space::Shared));
    assert_eq!(
        pointers.addresses[0],
        Address { offset: 0, symbol: "table", addend: 4, bytes: 0..8 }
    );
    assert_eq!(packed.addresses[1], Address { offset: 1, symbol: "table", addend: 4, bytes: 1..2 });
}

#[test]
fn amd_assembly_is_read() {
    let module = read(AMD);
    let kernel = module.function("k").unwrap();
    assert_eq!((module.target, reached(&module)), (Some("gfx90a:xnack-"), vec!["k", "f"]));
    assert!(kernel.is_kernel && !module.functions[0].is_kernel);
    let [_, mix, first, second, product] = &kernel.instructions[..] else { panic!("{kernel:?}") };
    assert_eq!((mix.line, &mix.operands[..]), (11, &["v0", "-|v1|", "s[2:3]", "1.0"][..]));
    assert_eq!(mix.modifiers, ["op_sel:[0,1,0]", "clamp"]);
    assert!(!first.is_second_half && second.is_second_half);
    assert_eq!((product.opcode, &product.modifiers[..]), ("v_mul_f32", &["e64", "mul:2"][..]));
    assert_eq!((kernel.labels[0].name, kernel.labels[0].instruction), ("again", 1));
    assert_eq!(
        (kernel.directive("ieee_mode"), kernel.directive("next_free_vgpr")),
        (Some(1), None)
    );
    assert_eq!(kernel.remarks, [("NumVgprs", "13")]);
    assert_eq!(kernel.arguments, [Argument { kind: "hidden_group_size_x", offset: 8, size: 2 }]);
    let [text] = &module.variables[..] else { panic!("{:?}", module.variables) };
    assert_eq!((text.size, &text.bytes[..8]), (16, &b"a;\"\n\xff\0\0\0"[..]));
    assert_eq!(text.addresses, [Address { offset: 8, symbol: "text", addend: 8, bytes: 0..8 }]);
}

#[test]
fn a_disassembly_is_read() {
    let module = read(DISASSEMBLY);
    assert_eq!((module.functions.len(), reached(&module)), (2, vec!["k", "f"]));
    let kernel = module.function("k").unwrap();
    assert_eq!(kernel.directive("float_denorm_mode_32"), Some(3));
    assert_eq!((kernel.instructions[2].address, kernel.labels[0].instruction), (Some(0x1710), 2));
}

#[test]
fn errors_name_their_line() {
    let error = |text, vendor| Module::read(text, vendor).unwrap_err().to_string();
    assert_eq!(error(".entry k() {\nret\n", Vendor::Nvidia), "line 2: expected `;` after this");
    assert_eq!(error("\ns_nop 0", Vendor::Amd), "line 2: `s_nop 0` is outside any function");
    assert_eq!(vendor_of("define void @f() {\n ret void\n}"), None);
}

#[test]
fn damaged_text_never_panics() {
    let mut random = fastrand::Rng::with_seed(1);
    for (text, vendor) in [(PTX, Vendor::Nvidia), (AMD, Vendor::Amd), (DISASSEMBLY, Vendor::Amd)] {
        let refused = (0..1000).filter(|_| {
            let mut damaged = text.to_owned();
            let start = random.usize(..text.len());
            let end = text.len().min(start + random.usize(..40));
            let insert = ["", "é", "\"", "/*", "{", ")", ",", ";", ":", "\n"][random.usize(..10)];
            damaged.replace_range(start..end, insert);
            Module::read(&damaged, vendor).is_err()
        });
        assert!(refused.count() > 0);
    }
}
