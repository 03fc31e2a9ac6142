from tests.scenes.conftest import app, unpainted, window_size

__all__ = ["app", "unpainted", "window_size"]
