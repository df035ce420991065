//! Finding out a value's type, so that `println!` can be quicker for some and still take all.
//!
//! Choosing by a trait or by method lookup would not compile where the type is inferred only later,
//! and would see through `Deref`. `Any` refuses a type that borrows. So this compares `TypeId`s, which
//! are constants once the calls are inlined.

use super::lists::Integers;
use std::any::TypeId;
use std::marker::PhantomData;
use std::mem::transmute;
use std::slice::Iter;

/// A reference to a value of any type.
#[derive(Clone, Copy)]
pub struct Erased<'v>(TypeId, *const u8, PhantomData<&'v u8>);

/// `TypeId::of` for a type that may borrow. Its lifetimes are ignored.
trait Typed {
    fn id(&self) -> TypeId
    where
        Self: 'static;
}

impl<T> Typed for PhantomData<T> {
    #[inline(always)]
    fn id(&self) -> TypeId
    where
        Self: 'static,
    {
        TypeId::of::<T>()
    }
}

impl<'v> Erased<'v> {
    /// It remembers the type.
    #[inline(always)]
    pub fn new<T>(value: &'v T) -> Self {
        // SAFETY: the marker holds no data, so nothing can outlive a borrow through it.
        let marker = unsafe { transmute::<&dyn Typed, &'static dyn Typed>(&PhantomData::<T>) };
        Erased(marker.id(), (value as *const T).cast(), PhantomData)
    }

    /// The value, if it is a `T`. A `'static` within that may stand for a lifetime as short as `'v`,
    /// so this is private, and what is made public is given that lifetime.
    #[inline]
    fn exactly<T: 'static>(self) -> Option<&'v T> {
        // SAFETY: the pointer was a reference to this type, which lives for `'v`.
        (self.0 == TypeId::of::<T>()).then(|| unsafe { &*self.1.cast() })
    }

    /// The value, if it is a `T` or a reference to one.
    #[inline]
    fn get<T: 'static>(self) -> Option<&'v T> {
        self.exactly().or(self.exactly().copied())
    }

    /// The value, if it has one of the common types of integers, or if it is a string.
    #[inline(always)]
    pub fn plain(self) -> (Option<i128>, Option<&'v str>) {
        macro_rules! try_each {
            ($($type:ty)*) => {$(
                if let Some(&number) = self.get::<$type>() {
                    return (Some(number as i128), None);
                }
            )*};
        }
        try_each!(i64 usize u64 i32 u32 isize u8);
        (None, self.get::<&str>().copied().or(self.get().map(String::as_str)))
    }

    /// The value, if it is an `f64`.
    pub fn real(self) -> Option<f64> {
        self.get().copied()
    }

    /// The value, if it iterates over a slice of integers, or of references to them. Under Cargo,
    /// this and the code of those lists are compiled once, and not again with each solution.
    #[cfg_attr(not(feature = "local"), inline(always))]
    pub fn integers(self) -> Option<&'v dyn Integers> {
        macro_rules! try_each {
            ($($type:ty)*) => {$(
                if let Some(list) = self.exactly::<Iter<$type>>() {
                    return Some(list);
                } else if let Some(list) = self.exactly::<Iter<&$type>>() {
                    return Some(list);
                }
            )*};
        }
        try_each!(i64 usize u64 i32 u32);
        None
    }
}
