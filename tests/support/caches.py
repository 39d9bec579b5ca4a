"""Keeping what a test has faked out of the caches that outlast it."""

from contextlib import contextmanager


def clear_caches(*modules):
    for module in modules:
        for value in vars(module).values():
            if hasattr(value, "cache_clear") and value.__module__ == module.__name__:
                value.cache_clear()


@contextmanager
def empty_caches(*modules):
    """They are emptied on the way in and on the way out."""
    clear_caches(*modules)
    try:
        yield
    finally:
        clear_caches(*modules)
