//! Libraries as people write them. A bundle must print what the crates did, or be refused by name.

use crate::Sandbox;

const NEEDS: &str = "[dependencies]\nkit.path = \"../../crates/kit\"";

/// Files, each after a line `== PATH`. The library's are under `kit/`, and `main.rs` is the solution.
pub fn lay_out(sandbox: &Sandbox, editions: [&str; 2], files: &str) {
    let manifest = |name, edition, more| {
        format!("[package]\nname = \"{name}\"\nedition = \"{edition}\"\n{more}")
    };
    sandbox.write(
        "crates/kit/Cargo.toml",
        &manifest("kit", editions[0], "[features]\ndefault = [\"on\"]\non = []"),
    );
    sandbox.write("problems/echo/Cargo.toml", &manifest("echo", editions[1], NEEDS));
    for file in files.split("== ").skip(1) {
        let (path, text) = file.split_once('\n').unwrap();
        let place = path
            .strip_prefix("kit/")
            .map_or(format!("problems/echo/src/{path}"), |path| format!("crates/kit/src/{path}"));
        sandbox.write(&place, text);
    }
}

/// The one file, which has passed the cases.
#[track_caller]
pub fn judged_bundle(sandbox: &Sandbox) -> String {
    sandbox.expect(&["submit", "echo"], 0, &["1 passed"]);
    sandbox.read("target/submit/echo.rs")
}

/// Cargo's build and the bundle both print `expected`, and nothing named `dead` is left.
#[track_caller]
fn bundles(sandbox: &Sandbox, editions: [&str; 2], files: &str, expected: &str) {
    lay_out(sandbox, editions, files);
    sandbox.case("echo/a", "", expected);
    sandbox.expect(&["check", "echo"], 0, &[]);
    let bundle = judged_bundle(sandbox).replace("dead_code", "");
    assert!(!bundle.to_lowercase().contains("dead"), "{bundle}");
}

#[track_caller]
fn is_refused(sandbox: &Sandbox, editions: [&str; 2], files: &str, cause: &str) {
    lay_out(sandbox, editions, files);
    sandbox.expect(&["bundle", "echo"], 2, &["error: kit cannot be bundled: ", cause]);
}

const SAME: [&str; 2] = ["2021"; 2];

#[test]
fn exported_macros_work_however_they_are_written() {
    let sandbox = Sandbox::new("macros");
    let files = r#"== kit/lib.rs
        extern crate self as kit;
        mod show { pub fn text(x: u32) -> String { format!("<{}>", kit::twice!(x)) } }
        pub use show::text;
        #[macro_export] macro_rules! show { ($x:expr) => { $crate::text($x) }; }
        #[macro_use] pub mod pairs {
            use crate::twice;
            pub fn four() -> u32 { twice!(2) }
            #[macro_export] macro_rules! twice { ($x:expr) => { $x * 2 }; }
            #[macro_export(local_inner_macros)] macro_rules! thrice { ($x:expr) => { twice!($x) + $x }; }
            pub use thrice as triple;
        }
        pub fn six() -> u32 { thrice!(2) }
        pub mod prelude { pub use crate::{show, twice as double, pairs::*}; }
        #[cfg(debug_assertions)] #[macro_export] macro_rules! peek { () => { eprintln!() }; }
        #[cfg(not(debug_assertions))] #[macro_export] macro_rules! peek { () => {}; }
        #[cfg_attr(feature = "on", macro_export)] macro_rules! callers { () => { crate::OWN }; }
        #[macro_export] macro_rules! dead { () => { $crate::dead_function() }; }
        pub fn dead_function() {}
        mod made {
            macro_rules! constant { ($name:ident, $value:expr) => { #[macro_export] macro_rules! $name { () => { $value }; } }; }
            constant!(seven, 7);
        }
== main.rs
        use kit::{peek, prelude::*};
        const OWN: u8 = 9;
        macro_rules! twice { ($x:expr) => { 0 }; }
        mod inner { pub fn value() -> u32 { ::kit::thrice!(1) + kit::seven!() } }
        fn main() {
            peek!();
            println!("{} {} {} {} {}", show!(1), double!(4), triple!(3), four(), twice!(5));
            println!("{} {} {}", kit::six(), inner::value(), kit::callers!());
        }"#;
    bundles(&sandbox, SAME, files, "<2> 8 9 4 0\n6 10 9");
}

#[test]
fn what_belongs_to_one_crate_stays_in_it() {
    let sandbox = Sandbox::new("own names");
    let files = r#"== kit/lib.rs
        #![deny(missing_docs, unused)] #![no_std] #![recursion_limit = "300"] //! Documented.
        extern crate alloc;
        /// A pile.
        pub struct Pile { pub(crate) size: u8 }
        impl Pile {
            /// A new one.
            pub fn new() -> Pile { let pile = Pile { size: unsafe { core::mem::transmute(1i8) } }; assert!(matches!(pile.depth(), 1)); pile }
            pub(crate) fn depth(&self) -> u8 { inner::list(self.size)[0] }
        }
        pub(crate) fn drop(_: u8) -> u8 { 5 }
        /// Five.
        pub fn five() -> u8 { drop(0) }
        mod inner { pub fn list(x: u8) -> alloc::vec::Vec<u8> { alloc::vec![x] } }
== main.rs
        //! The solution.
        #![forbid(unsafe_code)]
        use kit::*;
        macro_rules! matches { ($x:expr) => { $x + 1 }; }
        trait Depth { fn depth(&self) -> u8 { 99 } }
        impl Depth for Pile {}
        fn main() { println!("{} {:?} {}", matches!(Pile::new().depth()), drop(Pile::new()), five()) }"#;
    bundles(&sandbox, SAME, files, "100 () 5");
}

#[test]
fn modules_and_includes_are_found_wherever_they_are() {
    let sandbox = Sandbox::new("places");
    let files = r#"== kit/lib.rs
        macro_rules! parts { ($($name:ident),*) => { $(pub mod $name;)* }; }
        parts!(first, dead_second);
        macro_rules! as_they_are { ($($item:item)*) => { $($item)* }; }
        as_they_are! { pub mod third; }
        #[cfg_attr(target_endian = "little", path = "sys/little.rs")] #[cfg_attr(target_endian = "big", path = "sys/absent.rs")] pub mod sys;
        #[cfg(feature = "off")] mod absent;
        include!{concat!(env!("CARGO_MANIFEST_DIR"), "/src/items.in")}
        pub fn local() -> u8 { #[path = "sys/local.rs"] mod local; local::N * include!["sum.in"] }
== kit/first.rs
        pub const N: u8 = 1;
== kit/dead_second.rs
        pub fn function() {}
== kit/third.rs
        pub const N: u8 = 3;
== kit/sys/little.rs
        pub const N: u8 = 4;
== kit/sys/local.rs
        pub const N: u8 = 5;
== kit/items.in
        pub fn text() -> &'static str { std::include_str!("sum.in",).trim() }
== kit/sum.in
        1 + 1
== main.rs
        #[cfg(debug_assertions)] #[cfg(target_endian = "big")] mod absent;
        fn main() { println!("{} {} {} {} {}", kit::first::N, kit::third::N, kit::sys::N, kit::local(), kit::text()) }"#;
    bundles(&sandbox, SAME, files, "1 3 4 10 1 + 1");
}

#[test]
fn pruning_takes_what_is_dead_and_changes_no_type() {
    let sandbox = Sandbox::new("pruning");
    let files = r#"== kit/lib.rs
        pub trait DeadWide { fn wide(self) -> u64; }
        macro_rules! each { ($t:ty) => { impl DeadWide for $t { fn wide(self) -> u64 { self as u64 } } }; }
        macro_rules! all { ($($t:ty)*) => { $(each!($t);)* }; }
        all!(u8 u16);
        #[derive(Clone, Copy)] pub struct Live(pub u8);
        pub struct Dead(u8);
        macro_rules! add_for { ($t:ident) => { impl std::ops::Add for $t { type Output = $t; fn add(self, other: $t) -> $t { $t(self.0 + other.0) } } }; }
        add_for!(Live); add_for!(Dead);
        impl std::fmt::Display for Live { fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.write_str("dead") } }
        pub trait Marker {}
        impl Marker for u8 {} impl Marker for i32 {}
        pub fn size<T: Marker>(_: T) -> usize { std::mem::size_of::<T>() }
        pub trait Named { fn name(&self) -> &str { "plain" } }
        impl<T> Named for &T {} impl Named for Live { fn name(&self) -> &str { "live" } }
        pub trait Rare { fn rare(self) -> u8; }
        impl Rare for u16 { fn rare(self) -> u8 { 16 } }
== main.rs
        use kit::{Live, Named, Rare};
        fn main() {
            println!("{} {} {} {}", (Live(1) + Live(2)).0, kit::size(1u8), kit::size(1), (&Live(0)).name());
            rare();
        }
        fn rare() { if cfg!(ONLINE_JUDGE) && 1u16.rare() != 16 { panic!() } }"#;
    bundles(&sandbox, SAME, files, "3 1 4 live");
}

#[test]
fn an_older_edition_keeps_its_meaning() {
    let sandbox = Sandbox::new("editions");
    let files = r#"== kit/lib.rs
        #[allow(array_into_iter)]
        pub fn width() -> usize { [1u8, 2].into_iter().map(|x| std::mem::size_of_val(&x)).sum() }
        pub fn next() -> u8 { let gen = 1; gen + 1 }
== main.rs
        fn main() { println!("{} {}", kit::width(), kit::next()) }"#;
    bundles(&sandbox, ["2018", "2024"], files, "16 2");

    let files = r#"== kit/lib.rs
        pub mod a { use b::two; pub fn four(f: &Fn(u8) -> u8) -> u8 { f(two()) + ::b::two() } }
        mod b { pub fn two() -> u8 { 2 } }
== main.rs
        fn main() { println!("{}", kit::a::four(&|x| x)) }"#;
    bundles(&sandbox, ["2015", "2021"], files, "4");
}

#[test]
fn what_one_file_cannot_mean_is_refused_only_if_it_is_used() {
    let sandbox = Sandbox::new("meanings");
    let library = r#"== kit/lib.rs
        pub fn one() -> u8 { 1 }
        pub fn dead_borrow(x: &u8) -> impl Copy { x }
        pub fn dead_order(cell: &std::cell::RefCell<Option<u8>>) { if let Some(_) = *cell.borrow() {} else { cell.replace(None); } }
        pub fn dead_home() -> &'static str { env!("PATH") }
== main.rs
        fn main() { println!("{}", kit::one()); USE }"#;
    bundles(&sandbox, ["2024", "2021"], &library.replace("USE", ""), "1");
    for (call, cause) in [
        ("kit::dead_borrow(&1);", "it needs edition 2024"),
        ("kit::dead_order(&None.into());", "it means something else before edition 2024"),
        ("kit::dead_home();", "env! cannot be bundled"),
    ] {
        is_refused(&sandbox, ["2024", "2021"], &library.replace("USE", call), cause);
    }
}

#[test]
fn no_name_comes_to_mean_something_else() {
    let sandbox = Sandbox::new("constants");
    let files = r#"== kit/lib.rs
        pub trait Modulus { const M: u32 = 7; const DEAD: u32 = 0; }
        pub struct Big;
        impl Modulus for Big { const M: u32 = 11; }
        pub mod plain { pub const WIDTH: usize = 1; pub const EMPTY: u8 = 9; }
        use plain::*;
        const WIDTH: usize = 3;
        pub fn padded() -> String { format!("[{:WIDTH$}]", 5) }
        pub fn kind(cell: u8) -> &'static str { match cell { EMPTY => "empty", _ => "full" } }
        macro_rules! is { ($value:expr, $pattern:pat) => { match $value { $pattern => true, _ => false } }; }
        const WALL: u8 = 4;
        pub fn is_wall(cell: u8) -> bool { is!(cell, WALL) }
        macro_rules! told { (#[doc = $text:literal] $name:ident) => { pub fn $name() -> &'static str { $text } }; }
        told! {
            /// read
            about
        }
        pub static DEAD_TABLE: [fn() -> u8; 1] = [dead_function];
        fn dead_function() -> u8 { 0 }
== main.rs
        use kit::Modulus;
        fn main() {
            println!("{} {} {} {}{}", kit::Big::M, kit::padded(), kit::kind(1), kit::is_wall(1), kit::about());
        }"#;
    bundles(&sandbox, SAME, files, "11 [  5] full false read");
}

#[test]
fn the_solution_goes_whole_and_a_notice_goes_with_its_code() {
    let sandbox = Sandbox::new("notices");
    let files = r#"== kit/lib.rs
        pub mod used;
        pub mod idle;
== kit/used.rs
        // Copyright 2026 the authors of used
        // SPDX-License-Identifier: MIT

        // A remark.
        pub fn first() {}
        pub fn one() -> u8 { 1 }
== kit/idle.rs
        // Copyright 2026 the authors of idle
        pub fn two() -> u8 { 2 }
== main.rs
        use std::collections::HashMap;
        fn spare() {}
        fn main() { println!("{}", kit::used::one()) }"#;
    lay_out(&sandbox, SAME, files);
    let kept = ["authors of used", "SPDX-License-Identifier: MIT", "HashMap", "fn spare"];
    let bundle = sandbox.expect(&["bundle", "echo"], 0, &kept).output;
    for gone in ["authors of idle", "A remark", "fn first"] {
        assert!(!bundle.contains(gone), "{gone:?} is in\n{bundle}");
    }
}

#[test]
fn what_acts_without_being_named_stays() {
    let sandbox = Sandbox::new("unnamed");
    let files = r#"== kit/lib.rs
        use std::alloc::{GlobalAlloc, Layout, System};
        use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
        static IS_USED: AtomicBool = AtomicBool::new(false);
        struct Own;
        unsafe impl GlobalAlloc for Own {
            unsafe fn alloc(&self, size: Layout) -> *mut u8 { IS_USED.store(true, SeqCst); System.alloc(size) }
            unsafe fn dealloc(&self, block: *mut u8, size: Layout) { System.dealloc(block, size) }
        }
        macro_rules! install { () => { #[global_allocator] static OWN: Own = Own; }; }
        install!();
        pub fn is_used() -> bool { IS_USED.load(SeqCst) }
        #[no_mangle] extern "C" fn for_the_linker() {}
        pub struct Guard;
        macro_rules! on_drop { ($t:ty) => { impl Drop for $t { fn drop(&mut self) {} } }; }
        on_drop!(Guard);
== main.rs
        fn main() {
            println!("used:");
            println!("{}", kit::is_used());
            if cfg!(target_os = "haiku") { let _guard = kit::Guard; }
        }"#;
    bundles(&sandbox, SAME, files, "used:\ntrue");
    sandbox.expect(&["bundle", "echo"], 0, &["on_drop!(Guard)", "for_the_linker"]);
}

#[test]
fn what_does_not_compile_is_not_dropped_in_silence() {
    let sandbox = Sandbox::new("faults");
    let library = r#"== kit/lib.rs
        mod limits { pub const TOP: u8 = { const fn borrows(x: &u8) -> impl Copy { x } borrows(&0); 7 }; }
        pub use limits::*;
        pub struct Guard;
        macro_rules! on_drop { ($t:ty, $body:block) => { impl Drop for $t { fn drop(&mut self) $body } }; }
        on_drop!(Guard, { let cell = std::cell::RefCell::new(1); println!(); drop::<u8>(*cell.borrow()) });
        pub fn is_top(x: u8) -> bool { match x { TOP => true, _ => false } }
== main.rs
        fn main() { USE; }"#;
    for call in ["kit::Guard", "kit::is_top(1)"] {
        is_refused(&sandbox, ["2024", "2021"], &library.replace("USE", call), "edition 2024");
    }
}

#[test]
fn a_newer_library_must_compile_to_the_same_code() {
    let sandbox = Sandbox::new("newer");
    let library = r#"== kit/lib.rs
        use std::{cell::RefCell, collections::HashMap};
        pub fn memo(cell: &RefCell<HashMap<u8, u8>>, n: u8) -> u8 {
            if let Some(v) = cell.borrow().get(&n) { *v } else { cell.borrow_mut().insert(n, n); n }
        }
        #[macro_export] macro_rules! memo { ($cell:expr) => {
            if let Some(v) = $cell.borrow().first() { *v } else { $cell.borrow_mut().push(1); 1 }
        }; }
        pub fn sum(values: &[u8]) -> u8 { values.iter().sum() }
== main.rs
        fn main() { let n: u8 = USE; println!("{n}") }"#;
    for call in [
        "kit::memo(&Default::default(), 1)",
        "{ let cell = std::cell::RefCell::new(vec![]); let n = kit::memo!(cell); n }",
    ] {
        let cause = "it means something else before edition 2024";
        is_refused(&sandbox, ["2024", "2021"], &library.replace("USE", call), cause);
        bundles(&sandbox, ["2024", "2024"], &library.replace("USE", call), "1");
    }
    bundles(&sandbox, ["2024", "2021"], &library.replace("USE", "kit::sum(&[1, 2])"), "3");
}

#[test]
fn a_macro_may_name_its_own_crate() {
    let files = r#"== kit/lib.rs
        pub const K: u8 = 1;
        pub const L: u8 = 2;
        pub const M: u8 = 4;
        #[macro_export] macro_rules! sum { () => {{ use kit::M; ::kit::K + kit::L + M }}; }
== main.rs
        mod inner { pub fn sum() -> u8 { kit::sum!() } }
        fn main() { println!("{} {}", kit::sum!(), inner::sum()) }"#;
    bundles(&Sandbox::new("own name"), SAME, files, "7 7");
}

#[test]
fn an_edition_that_is_asked_for_changes_no_librarys_meaning() {
    let sandbox = Sandbox::new("asked for");
    let files = r#"== kit/lib.rs
        pub fn gen() -> usize { let pair = (1_u8, 2_u64); std::mem::size_of_val(&move || pair.0) }
== main.rs
        fn main() { println!("{}", kit::r#gen()) }"#;
    lay_out(&sandbox, SAME, files);
    sandbox.case("echo/a", "", "1");
    sandbox.expect(&["submit", "echo", "--edition", "2024"], 0, &["Ready"]);
    sandbox.expect(
        &["submit", "echo", "--edition", "2018"],
        1,
        &["means something else before edition 2021"],
    );
}
