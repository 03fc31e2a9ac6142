"""The file that holds the details of unexpected errors."""

from game.storage.home import data_home


def log_error(details: str) -> str:
    """Returns a sentence that says where the details are, or nothing if they could not be written."""
    log = data_home() / "errors.log"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{details}\n")
    except OSError:
        return ""
    return f"The details are in {log}"
