"""The window's size, the system's bars and settings, and the graphics driver."""

from rigs.common.checks import PATIENCE, comes_true, expect
from rigs.droidrig.game import Game, colour_of
from rigs.droidrig.phone import LANDSCAPE, PORTRAIT
from rigs.droidrig.screenshot import Box, is_like


def _expect_size(game: Game) -> str:
    game.phone.process.settle()
    drawn, window = game.phone.process.heard("frame")[-1], "x".join(map(str, game.phone.size))
    expect(drawn.split()[0] == window, f"the window is {window}, and the game draws at {drawn}")
    return f"it draws at {drawn}"


def _expect_layout(game: Game) -> str:
    """The board fills the window, and nothing is under the bars."""
    size = _expect_size(game)
    game.find("board")
    (width, height), insets = game.phone.size, game.phone.insets()
    background = colour_of("background")
    box = game.phone.screenshot().box(lambda seen: not is_like(seen, background)) or Box(0, 0, 0, 0)
    margins = box.left, box.top, width - box.right, height - box.bottom
    is_clear = all(margin >= inset for margin, inset in zip(margins, insets, strict=True))
    expect(is_clear, f"the game covers {box}, and the insets are {insets}")
    is_large = box.right - box.left > 0.7 * width or box.bottom - box.top > 0.7 * height
    expect(is_large, f"the game covers only {box}")
    return f"{size}, clear of the bars"


def check_rotation(game: Game) -> str:
    game.open_board()
    for size, letter in (LANDSCAPE, "L"), (PORTRAIT, "U"), (LANDSCAPE, "R"):
        game.phone.resize(size)
        _expect_layout(game)
        game.swipe(letter)
    return game.expect_moves("LUR", "a swipe after each of three turns")


def check_rotation_away(game: Game) -> str:
    game.open_board()
    game.phone.go_home()
    game.phone.size = LANDSCAPE
    game.phone.reconfigure()
    game.phone.come_back()
    return _expect_layout(game)


def check_resize_paused(game: Game) -> str:
    game.open_board()
    game.phone.pause()
    game.phone.resize(LANDSCAPE)
    game.phone.process.settle()
    game.phone.resume()
    game.swipe("L")
    return _expect_layout(game)


def check_launch_paused(game: Game) -> str:
    phone = game.phone
    phone.create()
    phone.call("onStart", "onResume", "onInputQueueCreated", "onPause")
    phone.call("set view attached", "onNativeWindowCreated")
    phone.lay_out()
    phone.resume()
    phone.process.wait(lambda: phone.process.heard("frame"), "no frame was drawn")
    game.tap_main_button()
    return _expect_size(game)


def check_insets(game: Game) -> str:
    # Here the board would reach the bars.
    game.phone.size = LANDSCAPE
    game.open_board()
    return _expect_layout(game)


def check_insets_api26(game: Game) -> str:
    game.phone.api_level = 26
    return check_insets(game)


def check_density(game: Game) -> str:
    game.open_board()
    game.phone.density = 200
    game.phone.reconfigure()
    game.swipe("L")
    return f"{game.expect_moves('L', 'a swipe at a new density')}; {_expect_layout(game)}"


def check_language(game: Game) -> str:
    game.open_board()
    english = game.phone.screenshot()
    # The game has no Welsh, and so takes the second.
    game.phone.languages = ["cy-GB", "de-DE"]
    game.phone.reconfigure()
    expect(game.phone.screenshot() != english, "the change of language was not noticed")
    game.phone.languages = ["cy-GB", "en-US"]
    game.phone.reconfigure()
    expect(game.phone.screenshot() == english, "the change of the second language was not noticed")
    game.swipe("L")
    return game.expect_moves("L", "a swipe after a change of language")


def check_text_size(game: Game) -> str:
    phone = game.phone
    phone.font_scale = 1.3
    game.open_board()
    larger = phone.screenshot()
    phone.font_scale = 1.0
    phone.reconfigure()
    expect(phone.screenshot() != larger, "the text is the same at 130% and at 100%")
    phone.go_home()
    phone.font_scale = 1.3
    phone.reconfigure()
    phone.come_back()
    expect(phone.screenshot() == larger, "a change in the background was not noticed")
    game.swipe("L")
    return game.expect_moves("L", "a swipe with larger text")


def check_night(game: Game) -> str:
    phone = game.phone

    def expect_theme(theme: str, when: str) -> None:
        seen = phone.screenshot().at(3, 3)
        expect(is_like(seen, colour_of("background", theme)), f"the background is {seen} {when}")
        bars = phone.process.heard("bars")[-1:]
        expect(bars and bars[0].split()[:2] == [theme] * 2, f"the bars are {bars} {when}")

    phone.is_night = True
    phone.launch()
    expect_theme("dark", "after a launch at night")
    phone.is_night = False
    phone.reconfigure()
    expect_theme("light", "after a change to day")
    phone.go_home()
    phone.is_night = True
    phone.reconfigure()
    phone.come_back()
    expect_theme("dark", "after a change to night in the background")
    return f"the theme and the bars follow, by {phone.process.heard('bars')[-1].split()[-1]}"


def check_night_api26(game: Game) -> str:
    game.phone.api_level = 26
    return check_night(game)


def check_no_vulkan(game: Game) -> str:
    game.phone.graphics = "gles3"
    game.open_board()
    game.swipe("L")
    game.phone.go_home()
    game.phone.come_back()
    game.swipe("U")
    detail = _expect_layout(game)
    expect("OpenGL ES" in detail, detail)
    return f"{game.expect_moves('LU', 'a swipe on each side of Home')}; {detail}"


def check_no_graphics(game: Game) -> str:
    phone = game.phone
    phone.graphics = "gles2"
    phone.create()
    phone.call("onStart", "onResume", "onInputQueueCreated", "onNativeWindowCreated")
    expect(comes_true(lambda: not phone.process.is_alive(), PATIENCE), "the process did not end")
    toasts = phone.process.heard("toast")
    expect(len(toasts) == 1, f"it showed {toasts}")
    return f"it says {toasts[0]!r}"
