"""Write the JavaScript's types from Python's. With --check, fail if the two differ."""

import inspect
import json
import sys
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from tutorial.export.bundle import WEB
from tutorial.screen import protocol

PLAIN: dict[object, str] = {
    str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", object: "unknown",
}  # fmt: skip


def declarations(module: ModuleType) -> str:
    names = {value: name for name, value in vars(module).items() if is_typeddict(value) or get_origin(value)}
    parts = [f"// Written from {module.__name__} by `python run.py protocol`. Change that, and not this."]
    for kind, name in names.items():
        if is_typeddict(kind):
            parts.append(interface(kind, names))
        else:
            parts.append(f"type {name} = {spell_out(kind, names)};")
    return "\n\n".join(parts) + "\n"


def interface(kind: Any, names: dict[Any, str]) -> str:
    lines = [f"/** {' '.join(inspect.cleandoc(kind.__doc__).split())} */"] if kind.__doc__ else []
    lines.append(f"interface {names[kind]} {{")
    for key, value in get_type_hints(kind).items():
        optional = "?" if key in kind.__optional_keys__ else ""
        lines.append(f"  {key}{optional}: {name_of(value, names)};")
    return "\n".join([*lines, "}"])


def name_of(kind: object, names: dict[Any, str]) -> str:
    return names.get(kind) or PLAIN.get(kind) or spell_out(kind, names)


def spell_out(kind: object, names: dict[Any, str]) -> str:
    origin = get_origin(kind)
    if origin is Literal:
        return " | ".join(map(json.dumps, get_args(kind)))
    parts = [name_of(part, names) for part in get_args(kind)]
    if origin in (Union, UnionType):
        return " | ".join(parts)
    if origin is list:
        return f"Array<{parts[0]}>"
    if origin is tuple:
        return f"[{', '.join(parts)}]"
    if origin is dict:
        return f"Record<{', '.join(parts)}>"
    raise TypeError(f"{kind} has no form in JSON")


def main(module: ModuleType, path: Path, check: bool) -> None:
    wanted = declarations(module)
    if not check:
        path.write_text(wanted, encoding="utf-8", newline="\n")
    elif path.read_text(encoding="utf-8") != wanted:
        sys.exit(f"{path.name} differs from Python's types. Run: python run.py protocol")


if __name__ == "__main__":
    main(protocol, WEB / "protocol.d.ts", check="--check" in sys.argv)
