//! No function's GPU code may grow by more than 5%. `LANEMATH_REGENERATE=1` accepts the new counts.

use std::collections::BTreeMap;
use std::{env, fs, thread};

use lanemath::catalog::{Function, functions};
use lanemath::internal::fast::Vendor;
use lanemath_emit::abi;
use lanemath_link::{Llvm, Options, Source, Tier};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/counts.tsv");
const COLUMNS: [&str; 2] = ["gfx942 VALU", "sm_90 PTX"];

fn has_fast_form(function: &Function) -> bool {
    [Vendor::Nvidia, Vendor::Amd].into_iter().any(|vendor| function.fast_body(vendor).is_some())
}

/// An exported function that calls `function`. With no kernel there is nothing for `ptxas` to do.
fn caller(function: &Function) -> String {
    let symbol = function.symbol();
    let abi::Signature { result, parameters } =
        abi::resolve(&symbol, None).expect(&symbol).signature().clone();
    let parameters = parameters.iter().enumerate().map(|(index, ty)| format!("{ty} %x{index}"));
    let parameters = Vec::from_iter(parameters).join(", ");
    format!(
        "declare {result} @{symbol}({parameters})\n\
         define {result} @call_{symbol}({parameters}) {{\n\
         %y = call {result} @{symbol}({parameters})\nret {result} %y\n}}\n"
    )
}

/// The common-path count of each `f32` and `f64` function, and of each fast form.
fn measure(llvm: Llvm, triple: &str, target: &str) -> BTreeMap<String, u32> {
    let mut counts = BTreeMap::new();
    for (tier, remark) in [(Tier::Portable, ""), (Tier::Fast, " fast")] {
        let mut chosen = functions().to_vec();
        chosen.retain(|it| if tier == Tier::Fast { has_fast_form(it) } else { !it.ty.is_half() });
        assert!(!chosen.is_empty(), "no function is of the tier {tier:?}");
        let callers: String = chosen.iter().map(|function| caller(function)).collect();
        let module = Source::new("counts", format!("target triple = \"{triple}\"\n{callers}"));
        let mut options = Options::for_target(target.parse().unwrap());
        options.tier = tier;
        let costs = llvm.cost(&module.unwrap(), &options).unwrap();
        for function in chosen {
            let name = format!("call_{}", function.symbol());
            let cost = costs.iter().find(|cost| cost.name == name).unwrap();
            let count = cost.vector_instructions.unwrap_or(cost.instructions).common;
            counts.insert(format!("{function}{remark}"), count);
        }
    }
    counts
}

#[test]
fn no_function_has_grown() {
    let llvm = Llvm::find().unwrap();
    let [amd, nvidia] = thread::scope(|scope| {
        [("amdgcn-amd-amdhsa", "gfx942"), ("nvptx64-nvidia-cuda", "sm_90")]
            .map(|(triple, target)| scope.spawn(move || measure(llvm, triple, target)))
            .map(|job| job.join().unwrap())
    });
    if env::var_os("LANEMATH_REGENERATE").is_some() {
        let lines = amd.iter().map(|(name, count)| format!("{name}\t{count}\t{}\n", nvidia[name]));
        let heading = format!("LLVM {}\t{}\n", llvm.major(), COLUMNS.join("\t"));
        fs::write(FILE, heading + &String::from_iter(lines)).unwrap();
    }

    let text = fs::read_to_string(FILE).unwrap();
    let rows: Vec<Vec<_>> = text.lines().map(|line| line.split('\t').collect()).collect();
    let mut faults = Vec::new();
    for (index, (column, counts)) in COLUMNS.iter().zip([amd, nvidia]).enumerate() {
        for (name, now) in counts {
            let row = rows.iter().find(|row| row[0] == name);
            match row.map(|row| row[index + 1].parse::<u32>().unwrap()) {
                Some(before) if now * 100 <= before * 105 => {}
                Some(before) => {
                    faults.push(format!("{name}: {column} grew from {before} to {now}"))
                }
                None => faults.push(format!("{name}: {column} is not recorded")),
            }
        }
    }
    assert!(
        faults.is_empty(),
        "{}\nThe record is from {}, and this is {llvm}. If that is intended, run scripts/regenerate.",
        faults.join("\n"),
        rows[0][0]
    );
}
