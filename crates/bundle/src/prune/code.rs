//! All that `main` can reach of a compiled program, in a form that can be compared.

use crate::llvm::{Function, Module};
use std::collections::HashMap;

pub(super) struct Code {
    /// Each function and constant in the order in which it is reached, which also stands for its
    /// name. The real names hold counts of the items around them.
    definitions: Vec<String>,
    /// The functions among those that are written in the bundle.
    pub(super) functions: Vec<Function>,
}

impl PartialEq for Code {
    fn eq(&self, other: &Code) -> bool {
        self.definitions == other.definitions
    }
}

impl Code {
    pub(super) fn new(module: &Module) -> Code {
        let order = Vec::from_iter(module.reach(|_| true).iter().map(|reached| reached.name));
        let numbers: HashMap<&str, usize> = order.iter().copied().zip(0..).collect();
        let plain = |name: &&str| module.plain(name, |other| format!("@{}", numbers[other]));
        Code {
            definitions: order.iter().map(plain).collect(),
            functions: order.iter().filter_map(|name| module.written(name)).collect(),
        }
    }
}

#[test]
fn only_what_main_reaches_counts_and_names_do_not() {
    let code = |name: &str, value: &str, unused: &str| {
        let main = format!("define i32 @main() #1 {{\n  ret ptr @{name}, !dbg !{}\n}}", name.len());
        Code::new(&Module::new(&format!(
            "@{name} = constant c\"{value}\"\n@spare = constant i8 {unused}\n{main}"
        )))
    };
    assert!(code("a", "@x !1", "1") == code("\"other name\"", "@x !1", "2"));
    assert!(code("a", "@x !1", "1") != code("a", "@x !2", "1"));
}
