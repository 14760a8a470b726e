"""How a C++ type is written in a diagram. architecture.md has the rule as a table."""

import re
from collections.abc import Mapping

POINTERS = {"unique_ptr", "shared_ptr", "QPointer"}
SEQUENCES = {"vector", "deque", "span", "set", "QList", "Grid"}


def split_list(text: str) -> list[str]:
    """Splits at the commas that no bracket encloses."""
    parts, depth = [""], 0
    for letter in text:
        depth += (letter in "<([{") - (letter in ">)]}")
        if letter == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += letter
    return [part.strip() for part in parts if part.strip()]


def uml_type(cpp: str, aliases: Mapping[str, str]) -> str:
    """`const std::vector<snake::Layer>&` is `Layer[*]`."""
    text = re.sub(r"\b(const|constexpr|typename|class|struct)\b|\w+::(?!\s*\*)|&", "", cpp)
    if text.replace(" ", "") == "void*":
        return "void*"
    text = " ".join(re.sub(r"(?<!::)\*", "", text).split())
    template = re.fullmatch(r"(\w+) ?<(.*)>", text)
    if not template:
        # An alias of a pointer would hide the class that the reader is looking for.
        if any(f"{pointer}<" in aliases.get(text, "") for pointer in POINTERS):
            return uml_type(aliases[text], {})
        return "string" if text == "string_view" else text
    name, arguments = template[1], [uml_type(argument, aliases) for argument in split_list(template[2])]
    if name in POINTERS:
        return arguments[0]
    if name == "function":
        return name
    if name in SEQUENCES:
        return f"{arguments[0]}[*]"
    if name == "optional":
        return f"{arguments[0]}[0..1]"
    if name == "array":
        return f"{arguments[0]}[{arguments[1]}]"
    return f"{name}<{', '.join(arguments)}>"


def uml_parameter(cpp: str, aliases: Mapping[str, str]) -> str:
    """`const Input& input = {}` is `input : Input`, and a parameter without a name is its type alone."""
    declaration = re.sub(r"\bconst\b", "", cpp.partition("=")[0]).strip()
    if named := re.fullmatch(r"(.*[\s&*>])(\w+)", declaration):
        return f"{named[2]} : {uml_type(named[1], aliases)}"
    return uml_type(declaration, aliases)
