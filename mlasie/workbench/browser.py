"""Opening the user's browser."""

import os
import sys
import threading
import webbrowser


def has_desktop() -> bool:
    """Without a display, `webbrowser` would start a text browser in the server's own terminal."""
    display = sys.platform in ("darwin", "win32") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
    return display and sys.stderr.isatty() and "SSH_CONNECTION" not in os.environ


def show(url: str) -> None:
    """Some launchers return only when the browser is closed."""
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
