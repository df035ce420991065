//! Random libraries of awkward parts. Cargo's build is the model, and the bundle must print the same.

use crate::libraries::{judged_bundle, lay_out};
use crate::{expect, Sandbox};
use testkit::Rng;

/// Each part defines `fn f_ID() -> u64`. `ID` stands for the part's number, `N1` and `N2` for two
/// different numbers, `VIS` for a visibility, and `INNER` for a number or a call of an earlier part.
const PARTS: [&str; 20] = [
    // Shadowing.
    "mod a_ID { pub const K_ID: u64 = N1; } use a_ID::*; VIS const K_ID: u64 = N2;
     pub fn f_ID() -> u64 { K_ID + INNER }",
    "mod a_ID { pub fn g_ID() -> u64 { N1 } } use a_ID::*; VIS fn g_ID() -> u64 { INNER }
     pub fn f_ID() -> u64 { g_ID() }",
    "mod a_ID { VIS fn drop(x: u64) -> u64 { x + N1 }
     pub fn g() -> u64 { format!(\"{:?}\", drop(INNER)).len() as u64 } }
     pub fn f_ID() -> u64 { a_ID::g() }",
    "mod a_ID { pub type T_ID = u8; } use a_ID::*; VIS type T_ID = u32;
     pub fn f_ID() -> u64 { std::mem::size_of::<T_ID>() as u64 + INNER }",
    "mod a_ID { pub const W_ID: usize = N1; } use a_ID::*; VIS const W_ID: usize = N2;
     pub fn f_ID() -> u64 { format!(\"{:W_ID$}\", 0).len() as u64 + INNER }",
    // Defaults.
    "trait T_ID { const M: u64 = N1; fn get() -> u64 { Self::M } } VIS struct S_ID;
     impl T_ID for S_ID { const M: u64 = N2; } pub fn f_ID() -> u64 { S_ID::get() + INNER }",
    "trait T_ID { fn get(&self) -> u64 { N1 } } struct S_ID;
     impl T_ID for S_ID { fn get(&self) -> u64 { INNER } }
     pub fn f_ID() -> u64 { (&S_ID as &dyn T_ID).get() }",
    "struct S_ID; impl Iterator for S_ID { type Item = u64;
     fn next(&mut self) -> Option<u64> { Some(N1) } fn nth(&mut self, _: usize) -> Option<u64> { Some(INNER) } }
     pub fn f_ID() -> u64 { S_ID.skip(2).next().unwrap() }",
    // Patterns.
    "VIS const P_ID: u64 = N1; pub fn f_ID() -> u64 { match N2 { P_ID => 0, _ => INNER } }",
    "enum E_ID { X_ID, Y_ID } use E_ID::X_ID;
     pub fn f_ID() -> u64 { match E_ID::Y_ID { X_ID => 0, _ => INNER } }",
    // Macros.
    "macro_rules! m_ID { () => { N1 }; } macro_rules! m_ID { () => { INNER }; }
     pub fn f_ID() -> u64 { m_ID!() }",
    "macro_rules! m_ID { ($name:ident = $value:expr) => { VIS const $name: u64 = $value; }; }
     m_ID!(P_ID = N1); m_ID!(Q_ID = N2); pub fn f_ID() -> u64 { match Q_ID { P_ID => 0, _ => INNER } }",
    "trait T_ID { fn g_ID(self) -> u64; }
     macro_rules! m_ID { ($($t:ty: $n:expr),*) => { $(impl T_ID for $t { fn g_ID(self) -> u64 { $n } })* }; }
     m_ID!(u8: N1); m_ID!(i32: INNER, u16: N2); pub fn f_ID() -> u64 { 1.g_ID() }",
    // Traits.
    "trait T_ID { fn get(&self) -> u64 { N1 } } struct S_ID; impl T_ID for S_ID {}
     impl S_ID { VIS fn get(&self) -> u64 { INNER } } pub fn f_ID() -> u64 { S_ID.get() }",
    "struct S_ID; trait A_ID { fn g_ID(&self) -> u64 { N1 } } trait B_ID { fn g_ID(&self) -> u64 { INNER } }
     impl<T> A_ID for &T {} impl B_ID for S_ID {} pub fn f_ID() -> u64 { (&S_ID).g_ID() }",
    "struct S_ID<'a>(&'a mut u64); impl Drop for S_ID<'_> { fn drop(&mut self) { *self.0 += N1 } }
     pub fn f_ID() -> u64 { let mut sum = INNER; S_ID(&mut sum); sum }",
    "struct S_ID(u64); impl std::ops::Deref for S_ID { type Target = u64; fn deref(&self) -> &u64 { &self.0 } }
     impl Clone for S_ID { fn clone(&self) -> S_ID { S_ID(N1) } } pub fn f_ID() -> u64 { S_ID(INNER).clone().pow(1) }",
    // Statics.
    "fn g_ID() -> u64 { N1 } fn h_ID() -> u64 { INNER } VIS static TABLE_ID: [fn() -> u64; 2] = [g_ID, h_ID];
     pub fn f_ID() -> u64 { TABLE_ID[1]() }",
    "thread_local! { VIS static CELL_ID: std::cell::Cell<u64> = std::cell::Cell::new(INNER); }
     pub fn f_ID() -> u64 { CELL_ID.with(|cell| cell.replace(N1)) }",
    // Visibility.
    "mod a_ID { pub struct S; impl S { VIS fn get(&self) -> u64 { N1 } } }
     trait T_ID { fn get(&self) -> u64 { INNER } } impl T_ID for a_ID::S {} pub fn f_ID() -> u64 { a_ID::S.get() }",
];

/// A library of three modules, and a solution that prints some of its functions.
fn files(rng: &mut Rng) -> String {
    let mut modules = [String::new(), String::new(), String::new()];
    let mut calls: Vec<String> = Vec::new();
    for id in 0..rng.index(10..=30) {
        let inner = match calls.is_empty() || rng.one_in(2) {
            true => rng.int(100..=199).to_string(),
            false => format!("crate::{}", calls[rng.index(0..=calls.len() - 1)]),
        };
        let part = (rng.pick(&PARTS).replace("ID", &id.to_string()))
            .replace("N1", &rng.int(1..=49).to_string())
            .replace("N2", &rng.int(50..=99).to_string())
            .replace("VIS", rng.pick(&["", "pub", "pub(crate)", "pub(super)"]))
            .replace("INNER", &inner);
        let module = rng.index(0..=modules.len() - 1);
        modules[module] += &(part + "\n");
        calls.push(format!("m{module}::f_{id}()"));
    }
    rng.shuffle(&mut calls);
    let printed = &calls[..rng.index(1..=calls.len() / 2)];
    let main =
        String::from_iter(printed.iter().map(|call| format!("println!(\"{{}}\", kit::{call});")));
    let [first, second, third] = modules;
    format!(
        "== kit/lib.rs\npub mod m0; pub mod m1; pub mod m2; pub fn never_called() {{}}
         == kit/m0.rs\n{first}== kit/m1.rs\n{second}== kit/m2.rs\n{third}== main.rs\nfn main() {{ {main} }}"
    )
}

fn compare(name: &str, seeds: std::ops::Range<u64>) {
    let sandbox = Sandbox::new(name);
    for seed in seeds {
        println!("seed {seed}");
        lay_out(&sandbox, ["2021"; 2], &files(&mut Rng::new(seed)));
        sandbox.case(
            "echo/a",
            "",
            &expect(&mut sandbox.cargo(&["run", "-p", "echo"]), 0, &[]).output,
        );
        assert!(!judged_bundle(&sandbox).contains("never_called"));
    }
}

#[test]
fn a_few_bundle_to_the_same_program() {
    compare("random", 0..3);
}

#[test]
#[ignore = "slow: CI runs it"]
fn many_bundle_to_the_same_program() {
    compare("more random", 3..43);
}
