//! The `twenty48` program.

// A double click on Windows opens the game and no console.
#![cfg_attr(feature = "window", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    attach_console();
    twenty48::run()
}

/// Lets the subcommands print to the terminal that started the program, if one did.
#[cfg(windows)]
fn attach_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

    // SAFETY: the call takes no pointer, and fails harmlessly when there is no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
