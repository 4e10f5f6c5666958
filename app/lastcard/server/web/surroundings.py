"""A page says a few things about its browser as it connects. They become the game's environment, once checked."""

import re
import zoneinfo
from collections.abc import Mapping
from pathlib import Path

from lastcard.server.player_context import BY_TOUCH

USUAL = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
ZONE_NAME = re.compile(r"[A-Z][\w+-]{0,30}(/[\w+-]{1,30}){0,2}", re.ASCII)
MINUTES = re.compile(r"-?\d{1,3}", re.ASCII)


def environment_for(query: Mapping[str, str]) -> dict[str, str]:
    """Nothing else comes from the request, and nothing from the server's own environment."""
    environment = dict(USUAL)
    if "plain" in query:
        environment["TERM"] = "dumb"
    elif "touch" in query:
        environment[BY_TOUCH] = "1"
    if zone := _time_zone(query.get("zone", ""), query.get("behind", "")):
        environment["TZ"] = zone
    return environment


def _time_zone(name: str, minutes_behind_utc: str) -> str:
    """A name knows about summer time, but this machine may not know the name. Today's offset is the next best."""
    if ZONE_NAME.fullmatch(name) and any(Path(folder, name).is_file() for folder in zoneinfo.TZPATH):
        return name
    if not MINUTES.fullmatch(minutes_behind_utc):
        return ""
    hours, minutes = divmod(abs(int(minutes_behind_utc)), 60)
    return f"LOCAL{'-' if minutes_behind_utc.startswith('-') else '+'}{hours}:{minutes:02}"
