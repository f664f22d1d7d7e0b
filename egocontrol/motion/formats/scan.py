"""A compiled scanner for rows of plain decimals. It is several times as fast as `numpy.loadtxt`."""

import numpy as np
from numba import njit

_POWERS = 10.0 ** np.arange(23)  # all exact, so a number of up to 15 digits is rounded correctly
_TAB, _NEWLINE, _RETURN, _SPACE, _PLUS, _COMMA, _MINUS, _POINT, _ZERO, _NINE, _E = b"\t\n\r +,-.09e"


@njit(cache=True)
def scan(text: np.ndarray, width: int, out: np.ndarray) -> int:
    """Fill `out` and return the count of numbers, or -1 if anything is amiss. `text` ends in a newline."""
    count = in_row = at = 0
    while at < len(text):
        byte = text[at]
        if byte in (_SPACE, _TAB, _RETURN, _NEWLINE):
            if byte == _NEWLINE:
                if in_row not in (0, width):
                    return -1
                in_row = 0
            at += 1
            continue
        start = at + (byte in (_MINUS, _PLUS))
        value, at = _digits(text, start, 0.0)
        digits, power = at - start, 0
        if text[at] in (_POINT, _COMMA):
            start = at + 1
            value, at = _digits(text, start, value)
            digits, power = digits + at - start, start - at
        if text[at] | 32 == _E:
            sign = text[at + 1]
            start = at + 1 + (sign in (_MINUS, _PLUS))
            exponent, at = _digits(text, start, 0.0)
            if not 0 < at - start <= 3:
                return -1
            power += int(-exponent if sign == _MINUS else exponent)
        if not 0 < digits < 40 or power > 22 or text[at] > _SPACE or count == len(out):
            return -1
        if power >= 0:
            value *= _POWERS[power]
        else:
            value /= _POWERS[-power] if -power < len(_POWERS) else 10.0 ** min(-power, 300.0)
        out[count] = -value if byte == _MINUS else value
        count, in_row = count + 1, in_row + 1
    return count


@njit(cache=True, inline="always")
def _digits(text: np.ndarray, at: int, value: float) -> tuple[float, int]:
    while _ZERO <= text[at] <= _NINE:
        value, at = value * 10 + (text[at] - _ZERO), at + 1
    return value, at
