//! Desktops that differ from the usual one: in their drivers, their size and what they do to us.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ConnectionExt, CreateWindowAux, WindowClass};

use crate::screen::{Screen, eventually, twenty48};
use crate::{show, wait_for_board};

fn without_vulkan(folder: &Path) -> Command {
    let mut command = twenty48(folder);
    let none = folder.join("no-driver.json");
    command
        .env("VK_DRIVER_FILES", &none)
        .env("VK_ICD_FILENAMES", &none);
    command
}

fn without_graphics(folder: &Path) -> Command {
    let mut command = without_vulkan(folder);
    command.env(
        "__EGL_VENDOR_LIBRARY_FILENAMES",
        folder.join("no-driver.json"),
    );
    command
}

fn wait_for_moves(folder: &Path, count: u64) -> Value {
    eventually("the moves to be saved", || {
        show(folder, None).filter(|game| game["moves"] == count)
    })
}

fn settings(folder: &Path) -> Value {
    serde_json::from_slice(&fs::read(folder.join("settings.json")).unwrap_or_default())
        .unwrap_or_default()
}

#[test]
fn without_vulkan_and_with_a_stale_wayland_it_draws_with_opengl_on_x11() {
    let (screen, folder) = (Screen::start(), tempfile::tempdir().unwrap());
    let mut command = without_vulkan(folder.path());
    let _game = screen.open_with(
        command
            .args(["--seed", "42"])
            .env("WAYLAND_DISPLAY", "gone"),
    );
    screen.xdotool("key Left Up Right Down");
    wait_for_board(
        &screen,
        &json!([[0, 0, 0, 0], [0, 0, 0, 2], [0, 0, 0, 0], [2, 0, 4, 4]]),
    );
}

#[test]
fn a_missing_display_or_adapter_is_named() {
    let (screen, folder) = (Screen::start(), tempfile::tempdir().unwrap());
    let mut blind = without_graphics(folder.path());
    for (command, cause) in [
        (&mut twenty48(folder.path()), "no display"),
        (blind.env("DISPLAY", &screen.display), "no graphics adapter"),
    ] {
        let output = command.output().unwrap();
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{complaint}");
        assert!(
            complaint.contains(cause) && !complaint.contains("panic"),
            "{complaint}"
        );
    }
}

#[test]
fn with_no_terminal_the_cause_is_shown_in_a_dialog() {
    let (screen, folder) = (Screen::start(), tempfile::tempdir().unwrap());
    let zenity = folder.path().join("zenity");
    fs::write(&zenity, "#!/bin/sh\necho \"$@\"\n").unwrap();
    fs::set_permissions(&zenity, fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = without_graphics(folder.path());
    command
        .env("PATH", folder.path())
        .env("DISPLAY", &screen.display);
    let shown = String::from_utf8(command.stderr(Stdio::null()).output().unwrap().stdout).unwrap();
    assert!(
        shown.contains("2048 cannot start, because no graphics adapter"),
        "{shown}"
    );
}

#[test]
fn the_window_fits_the_screen_at_any_scale_and_whatever_was_remembered() {
    for (scale, remembered) in [("1.5", json!(null)), ("1.75", json!([8000, 400]))] {
        let (screen, folder) = (Screen::start(), tempfile::tempdir().unwrap());
        let settings = json!({"format": 1, "window": remembered});
        fs::write(folder.path().join("settings.json"), settings.to_string()).unwrap();
        let _game = screen.open_with(twenty48(folder.path()).env("WINIT_X11_SCALE_FACTOR", scale));
        let [width, height] = screen.window_size();
        assert!(width <= 600 && height <= 720, "{width}×{height} at {scale}");
    }
}

#[test]
fn the_normal_size_outlasts_maximising_and_full_screen() {
    let (screen, folder) = (Screen::start(), tempfile::tempdir().unwrap());
    let folder = folder.path();
    let _manager = screen.spawn(Command::new("openbox").env("HOME", folder));
    eventually("the window manager", || {
        Some(screen.xdotool("get_num_desktops")).filter(|count| !count.is_empty())
    });
    let game = screen.open(folder, &[]);
    screen.xdotool(&format!("windowsize --sync {} 400 500", screen.window()));
    eventually("the size to be saved", || {
        (settings(folder)["window"] == json!([400, 500])).then_some(())
    });

    for size in [[600, 800], [400, 500]] {
        screen.xdotool("key F11");
        eventually("full screen to change", || {
            (screen.window_size() == size).then_some(())
        });
    }
    let maximise = ["-r", "2048", "-b", "add,maximized_vert,maximized_horz"];
    screen
        .spawn(Command::new("wmctrl").args(maximise))
        .outcome();
    eventually("maximising to be saved", || {
        (settings(folder)["maximized"] == true).then_some(())
    });
    screen.xdotool("key ctrl+q");
    assert_eq!(game.outcome().0, Some(0));
    assert_eq!(settings(folder)["window"], json!([400, 500]));

    let _game = screen.open(folder, &[]);
    eventually("a maximised window", || {
        (screen.window_size()[0] == 600).then_some(())
    });
}

#[test]
fn a_window_that_is_destroyed_ends_the_game_with_its_moves_saved() {
    let (screen, folder) = (Screen::start(), tempfile::tempdir().unwrap());
    let game = screen.open(folder.path(), &["--seed", "42"]);
    screen.xdotool("key Left Up");
    wait_for_moves(folder.path(), 2);
    screen.xdotool(&format!("windowclose {}", screen.window()));
    let (code, complaint) = game.outcome();
    assert_eq!(code, Some(0), "{complaint}");
}

#[test]
fn a_modifier_that_was_down_before_the_focus_came_makes_no_move() {
    let (screen, folder) = (Screen::start(), tempfile::tempdir().unwrap());
    let _game = screen.open(folder.path(), &["--seed", "42"]);
    let (root, window) = (
        screen.xdotool("search --maxdepth 0 --name ^"),
        screen.window(),
    );
    screen.xdotool(&format!(
        "windowfocus {root} keydown ctrl windowfocus --sync {window}"
    ));
    screen.xdotool("key Up keyup ctrl key super+Up Left");
    let saved = wait_for_moves(folder.path(), 1);
    assert_eq!(saved["board"][3][0], 4);
}

#[test]
fn what_was_copied_is_handed_to_the_clipboard_manager_at_the_end() {
    let (screen, folder) = (Screen::start(), tempfile::tempdir().unwrap());
    let (x, index) = x11rb::connect(Some(&screen.display)).unwrap();
    let atom = |name: &str| {
        x.intern_atom(false, name.as_bytes())
            .unwrap()
            .reply()
            .unwrap()
            .atom
    };
    let (manager, root) = (x.generate_id().unwrap(), x.setup().roots[index].root);
    let hidden = CreateWindowAux::new();
    x.create_window(
        0,
        manager,
        root,
        0,
        0,
        1,
        1,
        0,
        WindowClass::INPUT_ONLY,
        0,
        &hidden,
    )
    .unwrap();
    x.set_selection_owner(manager, atom("CLIPBOARD_MANAGER"), 0u32)
        .unwrap();

    let _game = screen.open(folder.path(), &["--seed", "42"]);
    screen.xdotool("key Left ctrl+c");
    let owner = || {
        x.get_selection_owner(atom("CLIPBOARD"))
            .unwrap()
            .reply()
            .unwrap()
            .owner
    };
    eventually("the copy", || (owner() != 0).then_some(()));

    screen.xdotool("key ctrl+q");

    let request = eventually("a request", || match x.poll_for_event().unwrap()? {
        Event::SelectionRequest(request) => Some(request),
        _ => None,
    });
    assert_eq!(
        (request.selection, request.target),
        (atom("CLIPBOARD_MANAGER"), atom("SAVE_TARGETS"))
    );
}
