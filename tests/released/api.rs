//! Every public item of the release, by its path and signature. A break fails to compile.

#![allow(dead_code, clippy::all, reason = "these items are only there to be compiled")]

use std::{
    error,
    fmt::{Debug, Display},
    fs::File,
    hash::Hash,
    io::{self, Read, Write},
    iter::{FusedIterator, Repeat, Sum, Zip},
    ops::{Add, AddAssign, BitOr, ControlFlow, Mul, Range, RangeInclusive},
    panic::{RefUnwindSafe, UnwindSafe},
    path::{Path, PathBuf},
    str::FromStr,
    time::Duration,
};

/// The function can be called with these types, and gives this one. Generics go in brackets.
macro_rules! function {
    ($([$($generics:tt)*])? const fn $($path:ident)::+($($name:ident: $input:ty),*) -> $output:ty) => {
        const _: () = {
            const fn call<$($($generics)*)?>($($name: $input),*) -> $output {
                $($path)::+($($name),*)
            }
        };
    };
    ($([$($generics:tt)*])? fn $($path:ident)::+($($name:ident: $input:ty),*) -> $output:ty
        $(; where $($bounds:tt)*)?) => {
        const _: () = {
            fn call<$($($generics)*)?>($($name: $input),*) -> $output where $($($bounds)*)? {
                $($path)::+($($name),*)
            }
        };
    };
}

/// The type has these traits.
macro_rules! implements {
    (type $type:ty: $($bounds:tt)*) => {
        implements!(['unused] type $type: $($bounds)*);
    };
    ([$lifetime:lifetime] type $type:ty: $($bounds:tt)*) => {
        const _: () = {
            trait Pinned<$lifetime>: Sized + $($bounds)* {}
            impl<$lifetime> Pinned<$lifetime> for $type {}
        };
    };
    ([$($lifetime:lifetime,)? $name:ident $(: $bound:path)?] type $type:ty: $($bounds:tt)*) => {
        const _: () = {
            trait Pinned<$name $(: $bound)?>: Sized + $($bounds)* {}
            impl<$($lifetime,)? $name $(: $bound)?> Pinned<$name> for $type {}
        };
    };
}

/// The variant can be matched, and has these fields.
macro_rules! variant {
    ($type:ty, $variant:ident { $($field:ident: $field_type:ty),* }) => {
        const _: fn($type) -> Option<($($field_type,)*)> = |value| {
            type Enum = $type;
            if let Enum::$variant { $($field,)* .. } = value { Some(($($field,)*)) } else { None }
        };
    };
}

mod through_the_root_crate {
    use queens::{
        export, graph, import, independent,
        petgraph::{self, visit},
        puzzle, structure,
    };

    use super::*;

    include!("items.rs");
}

mod through_each_crate {
    use queens_export as export;
    use queens_graph::{
        self as graph,
        petgraph::{self, visit},
    };
    use queens_import as import;
    use queens_independent as independent;
    use queens_puzzle as puzzle;
    use queens_structure as structure;

    use super::*;

    include!("items.rs");
}

/// The root crate's short paths name the same types as the long ones.
macro_rules! short_paths {
    ($($module:ident: $($name:ident)*;)*) => {
        $($(const _: fn(&queens::$name) = |_: &queens::$module::$name| ();)*)*
    };
}

short_paths! {
    graph: Board EdgeKind Graph Piece Placement Square;
    independent: Control Count Question Search Turn;
    puzzle: Method Solver;
    structure: Invariant Structure;
}
