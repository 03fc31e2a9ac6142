"""The two ways for a new guest to get in: the key in the QR code, and the short code for typing."""

import secrets
from functools import lru_cache
from hashlib import sha256

from game.phones import limits

CODE_LETTERS, CODE_LENGTH = "BCDFGHJKMNPQRSTVWXZ", 4
"""With no vowels, a code spells no word and has no letter that looks like a digit."""
WRONG_KEY = "This link is not for this table. Scan the code on the big screen, or type its room code."
WRONG_CODE = "That is not the room code on the big screen."
TOO_MANY_TRIES = "Too many wrong codes. Wait a minute, or scan the code on the big screen."
_REMEMBERED_ADDRESSES = 1024


def new_secret() -> str:
    """128 random bits, for a key or a token."""
    return secrets.token_urlsafe(16)


def digest(secret: str) -> str:
    """Secrets are compared as digests, so the time that a comparison takes tells nothing."""
    return sha256(secret.encode()).hexdigest()


class Admission:
    def __init__(self, key: str) -> None:
        self.key = key
        self.code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        self._all_tries = _a_minute(limits.ALL_WRONG_CODES_A_MINUTE)
        self._tries = lru_cache(_REMEMBERED_ADDRESSES)(lambda address: _a_minute(limits.WRONG_CODES_A_MINUTE))

    def is_key(self, offered: str) -> bool:
        return digest(offered) == digest(self.key)

    def code_refusal(self, offered: str, address: str, now: float) -> str | None:
        allowances = self._tries(address), self._all_tries
        if not all(each.remains(now) for each in allowances):
            return TOO_MANY_TRIES
        if digest("".join(offered.split()).upper()) == digest(self.code):
            return None
        for each in allowances:
            each.spend(now)
        return WRONG_CODE


def _a_minute(number: int) -> limits.Allowance:
    return limits.Allowance(number / 60, number)
