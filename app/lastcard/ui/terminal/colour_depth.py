"""Rich judges a terminal's colours by the environment. This corrects the environment where that would mislead it."""

from collections.abc import MutableMapping

TRUE_COLOUR_TERMINALS = {"alacritty", "contour", "foot", "ghostty", "iterm2", "kitty", "wezterm", "direct", "direct256"}
"""One of these words in `TERM` is enough, because `COLORTERM` seldom crosses an SSH link."""
TERMINALS_OF_256_COLOURS = {"256color", "mintty", "tmux"}


def correct_environment(environment: MutableMapping[str, str]) -> None:
    if environment.get("NO_COLOR") == "":  # By the convention this is as good as unset, but Textual counts it.
        del environment["NO_COLOR"]

    words = set(environment.get("TERM", "").lower().replace(".", "-").split("-"))
    has_true_colour = environment.get("COLORTERM", "").lower() in ("truecolor", "24bit")
    has_true_colour = has_true_colour or bool(words & TRUE_COLOUR_TERMINALS)
    # GNU screen garbles true colour, whatever it inherited from the terminal outside. tmux may go by its name.
    is_in_gnu_screen = bool(environment.get("STY")) or ("screen" in words and not environment.get("TMUX"))

    if has_true_colour and not is_in_gnu_screen:
        environment["COLORTERM"] = "truecolor"
    elif has_true_colour or words & TERMINALS_OF_256_COLOURS:
        environment.update(COLORTERM="", TERM="xterm-256color")
