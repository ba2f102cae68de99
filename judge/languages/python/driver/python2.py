"""Recognises the errors that Python 2 code meets in Python 3, and gives the mend."""

import re

_NAMES = {
    "xrange": "range",
    "raw_input": "the method's parameters",
    "long": "int",
    "unicode": "str",
    "basestring": "str",
    "unichr": "chr",
    "cmp": "(a > b) - (a < b)",
    "maxint": "sys.maxsize",
    "izip": "zip",
    "imap": "map",
    "ifilter": "filter",
    "izip_longest": "zip_longest",
    "ifilterfalse": "filterfalse",
}
_MODULES = {
    "Queue": "queue",
    "StringIO": "io",
    "cStringIO": "io",
    "cPickle": "pickle",
    "__builtin__": "builtins",
    "sets": "the built-in set",
}
_MODULE_MEMBERS = {
    **{f"itertools.{name}": new for name, new in _NAMES.items() if name.startswith("i")},
    "sys.maxint": "sys.maxsize",
    "fractions.gcd": "math.gcd",
    "string.letters": "string.ascii_letters",
    "string.lowercase": "string.ascii_lowercase",
    "string.uppercase": "string.ascii_uppercase",
    "string.maketrans": "str.maketrans",
}
_DICT_METHODS = {
    "has_key": "key in d",
    **{
        f"{prefix}{name}": f"{name}()"
        for prefix in ("iter", "view")
        for name in ("items", "keys", "values")
    },
}
# By the start of Python's own message.
_SYNTAX = {
    "Missing parentheses in call to 'print'": "print(x) instead of print x",
    "Missing parentheses in call to 'exec'": "exec(x) instead of exec x",
    "multiple exception types must be": "except E as e, or except (E, F) for two types",
    "Lambda expression parameters cannot be": "lambda pair: pair[0] instead of lambda (a, b): a",
    "Function parameters cannot be": "one parameter for the tuple, and unpack it in the body",
    "leading zeros in decimal integer": "0o17 instead of 017 for an octal number",
}
# By the faulty line, where the message is only "invalid syntax" or the like.
_LINES = {
    re.compile(r"(?:^|[:;])\s*+print\s++[\w'\"\[{]"): "print(x) instead of print x",
    re.compile(r"^\s*+raise\s++[\w.]++\s*+,"): "raise E(message) instead of raise E, message",
    re.compile(r"<>(?!\()"): "!= instead of <>",
    re.compile(r"\b(?:0[xX][0-9a-fA-F]++|\d++)L\b"): "the number without its L",
    re.compile(r"[=(+,] ?`\w++`"): "repr(x) instead of `x`",
    re.compile(r"\bur['\"]"): 'r"..." instead of ur"..."',
}
# These were lists in Python 2.
_LAZY = re.compile(r"'(range|map|filter|zip|dict_keys|dict_values|dict_items)'")
_LIST_USES = ("not subscriptable", "has no len()", "item assignment", "operand type", "concatenate")
_FLOAT_AS_INTEGER = ("or slices, not float", "'float' object cannot be interpreted as an integer")
_MISSING_IMPORT = re.compile(r"cannot import name '(\w+)'")


def advice(error: BaseException) -> str | None:
    if instead := _replacement(error):
        return f"This looks like Python 2, but the judge runs Python 3. Use {instead}."
    # People who never wrote Python 2 make these slips too.
    if lazy := _used_as_a_list(error):
        call = lazy.removeprefix("dict_")
        return f"Unlike in Python 2, {call}() does not give a list. Wrap it in list(...)."
    if type(error) is TypeError and any(words in _text(error) for words in _FLOAT_AS_INTEGER):
        return "Unlike in Python 2, / always gives a float. If this number came from /, use //."
    return None


def _replacement(error: BaseException) -> str | None:
    if type(error) is SyntaxError:
        by_message = (new for start, new in _SYNTAX.items() if str(error.msg).startswith(start))
        code = (error.text or "").partition("#")[0]
        by_line = (new for pattern, new in _LINES.items() if pattern.search(code))
        return next(by_message, None) or next(by_line, None)
    if type(error) is NameError:
        return _instead(_NAMES, error.name)
    if type(error) is ModuleNotFoundError:
        return _instead(_MODULES, error.name)
    if type(error) is ImportError and (missing := _MISSING_IMPORT.match(_text(error))):
        return _instead(_MODULE_MEMBERS, f"{error.name}.{missing[1]}")
    if type(error) is AttributeError:
        return _member(error.obj, error.name)
    if type(error) is TypeError and "'cmp'" in _text(error) and "sort" in _text(error):
        return "key=cmp_to_key(f) instead of cmp=f"
    return None


def _member(owner: object, name: str | None) -> str | None:
    if isinstance(owner, dict):
        return _instead(_DICT_METHODS, name)
    if type(owner) is type(re):
        return _instead(_MODULE_MEMBERS, f"{vars(owner).get('__name__')}.{name}")
    if name == "next" and hasattr(type(owner), "__next__"):
        return "next(it) instead of it.next()"
    return None


def _used_as_a_list(error: BaseException) -> str | None:
    if type(error) is AttributeError:
        as_list = hasattr(list, error.name or "")
    else:
        as_list = type(error) is TypeError and any(use in _text(error) for use in _LIST_USES)
    lazy = _LAZY.search(_text(error)) if as_list else None
    return lazy[1] if lazy else None


def _instead(table: dict[str, str], old: str | None) -> str | None:
    return f"{table[old]} instead of {old}" if old in table else None


def _text(error: BaseException) -> str:
    """Runs none of the solution's code, as `str` might."""
    return error.args[0] if error.args and type(error.args[0]) is str else ""
