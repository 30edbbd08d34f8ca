"""Hold the numbers in a lesson's prose to what the lesson computes (see docs/contributing.md)."""

import re

NUMBER = r"(?<![\w.])[−-]?\d+(?:,\d{3})*(?:\.\d+)?(?!\w)"
WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
QUOTE = re.compile(
    rf"(?P<number>{NUMBER}|\b(?i:{'|'.join(WORDS)})\b)(?P<percent>\s?%)?[$*]*"
    r"<!--(?:=(?P<code>.*?)|given)-->",
    re.DOTALL,
)
CLAIM = re.compile(r"<!--\?(.*?)-->", re.DOTALL)
NOT_PROSE = re.compile(
    r"<!--.*?-->|```.*?```|`[^`]*`|\$\$.*?\$\$|\$[^$]*\$|\]\([^)]*\)|^#+ (?:Exercise )?\d+|^\d+\. "
    r"|[Ll]essons?\s\d\d(?:(?:, | and | to |–)\d\d)*|\[\d\d\b|\d+ minutes|top-\d+",
    re.DOTALL | re.MULTILINE,
)
TOO_COMMON_TO_CHECK = {"0", "1", "2", "−1", "100"}


def as_float(text):
    if text.lower() in WORDS:
        return WORDS.index(text.lower())
    return float(text.replace("−", "-").replace(",", ""))


def prose_faults(markdown, code, variables):
    """`markdown` and `code` are lists of cell sources; `variables` is what the code left."""
    faults, vouched = [], set(TOO_COMMON_TO_CHECK)
    for text in markdown:
        quotes = list(QUOTE.finditer(text))
        if len(quotes) != len(re.findall(r"<!--(?:=|given)", text)):
            faults.append(f"a marker does not come straight after a number in: {text[:60]!r}")
        for quote in quotes:
            vouched.add(quote["number"])
            if quote["code"]:
                value = eval(f"({quote['code']})", variables) * (100 if quote["percent"] else 1)
                rounding = 0.5 * 10 ** -len(quote["number"].partition(".")[2])
                if not abs(value - as_float(quote["number"])) <= rounding + 1e-9:
                    faults.append(f"{quote[0]} is really {value:.6g}")
        faults += [
            f"untrue: {claim}" for claim in CLAIM.findall(text) if not eval(f"({claim})", variables)
        ]
    settings = set(map(as_float, re.findall(NUMBER, re.sub(r"(?<=\d)_", "", "\n".join(code)))))
    for text in markdown:
        for found in re.finditer(rf"({NUMBER})(\s?%)?", bare := NOT_PROSE.sub(" ", text)):
            value = round(as_float(found[1]) / (100 if found[2] else 1), 12)
            if found[1] not in vouched and value not in settings:
                faults.append(f"unchecked {found[0]} in {bare[: found.end() + 15][-60:]!r}")
    return faults
