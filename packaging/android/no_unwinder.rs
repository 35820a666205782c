//! Takes the place of the NDK's libunwind when there is no NDK.
//!
//! Rust's standard library refers to an unwinder, and Android refuses a library
//! with a reference that it cannot resolve. Release builds abort on a panic, so
//! the only call that can happen asks for a backtrace, and gets an empty one.

#![no_std]

#[unsafe(no_mangle)]
extern "C" fn _Unwind_Backtrace() -> i32 {
    const END_OF_STACK: i32 = 5;
    END_OF_STACK
}

unsafe extern "C" {
    safe fn abort() -> !;
}

/// These all act on a frame or an exception, which only an unwinder could have handed out.
macro_rules! never_called {
    ($($name:ident)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name() -> ! {
            abort()
        }
    )*};
}

never_called! {
    _Unwind_DeleteException _Unwind_FindEnclosingFunction _Unwind_GetCFA _Unwind_GetDataRelBase
    _Unwind_GetIP _Unwind_GetIPInfo _Unwind_GetLanguageSpecificData _Unwind_GetRegionStart
    _Unwind_GetTextRelBase _Unwind_Resume _Unwind_SetGR _Unwind_SetIP
}
