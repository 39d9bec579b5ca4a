"""The secrets by which a phone is known. A show's file holds only their hashes."""

import secrets
from hashlib import sha256

_CLAIM_DIGITS = 6


def new_token(show_id: str, key: str) -> str:
    """Makes a phone's token.

    The same key gives the same token again, so a phone can repeat a request to join.
    """
    return hash_of(f"{show_id}/{key}")[:48] if key else secrets.token_urlsafe(24)


def new_claim() -> str:
    """The code with which a new phone takes a seat that the host has freed."""
    return f"{secrets.randbelow(10**_CLAIM_DIGITS):0{_CLAIM_DIGITS}}"


def hash_of(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()
