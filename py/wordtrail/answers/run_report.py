"""A program's output, picked out of a judge's report that also has the input and the answer."""

import re

from wordtrail.errors import quoted

_LABEL = re.compile(
    r"(?im)(?:^|(?<=[\]}]))[ \t,]*+"
    r"(?P<name>(?P<output>(?:(?:your|my|actual) )?output|your answer|actual|got)|(?P<stdout>stdout)"
    r"|expected(?: output| answer)?|(?:your |last executed )?input|stderr|explanation)"
    r"[ \t]*+(?:(?P<sign>[:=]|(?=\s*+[\[{]))|$)"
)
_MEASURE = re.compile(
    r"(?im)^[ \t]*+(?:(?:run ?|elapsed )?time|elapsed|memory|took|finished in)"
    r"[ \t:=]++\d[\d.,]*+ ?(?:[mµn]?s|sec(?:ond)?s?|[km]i?b)\b.*+"
)
_LIST = re.compile(r"\s*+(?:\[[^\[\]]*+\]|\{[^{}]*+\})(?![\s,]*+[\[{])")


def output_in(text: str) -> tuple[str, list[str]]:
    """The output alone, with a note of what was skipped. Any other text is left as it is."""
    text = _MEASURE.sub("", text)
    # Alone on its line, `input` or `output` may well be one of the words.
    labels = [one for one in _LABEL.finditer(text) if _is_marked(one) or one["name"].istitle()]
    names = {label["name"] for label in labels}
    if not (any(map(_is_marked, labels)) or ("Output" in names and names & {"Expected", "Stdout"})):
        return text, []
    ends = [*[label.start() for label in labels], len(text)]
    parts = {label: text[label.end() : end] for label, end in zip(labels, ends[1:], strict=True)}
    opening = text[: ends[0]]
    chosen = next((label for label in labels if label["output"]), None)
    if chosen is None and not opening.strip():
        chosen = next((label for label in labels if label["stdout"]), None)
    output = parts[chosen] if chosen else opening
    skipped = dict.fromkeys([quoted(label["name"]) for label in labels if label is not chosen])
    notes = [f"Judged only the output, and skipped {', '.join(skipped)}."] if skipped else []
    listed = _LIST.match(output)
    return listed[0] if listed else output, notes


def _is_marked(label: re.Match[str]) -> bool:
    return label["sign"] is not None
