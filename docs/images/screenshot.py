#!/usr/bin/env python3
"""Runs a command in tmux, types keys, and prints the screen as SVG.

Usage: screenshot.py COLUMNS ROWS COMMAND [KEY...]

A key is named as for `tmux send-keys`.
"""

import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from html import escape
from itertools import groupby

WIDTH, HEIGHT, MARGIN = 9, 18, 12
PAPER, INK, DIM_INK = "#14161a", "#e6e6e6", "#a0a4ab"
# The part of a character that a block fills, from the top, in halves.
BLOCKS = {"▀": (0, 1), "▄": (1, 1), "█": (0, 2)}


@dataclass(frozen=True)
class Style:
    ink: str | None = None
    paper: str | None = None
    is_bold: bool = False
    is_dim: bool = False


def capture(columns: str, rows: str, command: str, keys: list[str]) -> str:
    with tempfile.TemporaryDirectory() as folder:

        def tmux(*words: str) -> str:
            start = ["tmux", "-u", "-f", "/dev/null", "-S", f"{folder}/socket"]
            return subprocess.check_output([*start, *words], encoding="utf-8")

        def settled() -> str:
            last = ""
            for _ in range(100):
                time.sleep(0.4)
                screen = tmux("capture-pane", "-p", "-e", "-N")
                if screen == last and screen.strip():
                    return screen
                last = screen
            raise TimeoutError("the screen does not come to rest")

        tmux("new-session", "-d", "-x", columns, "-y", rows, command)
        try:
            settled()
            tmux("send-keys", *keys)
            return settled()
        finally:
            tmux("kill-server")


def colour(index: int) -> str:
    """One of the terminal colours from 16 to 255."""
    if index >= 232:
        return "#" + f"{8 + 10 * (index - 232):02x}" * 3
    levels = ((index - 16) // place % 6 for place in (36, 6, 1))
    return "#" + "".join(f"{level and 55 + 40 * level:02x}" for level in levels)


def restyled(style: Style, parameters: str) -> Style:
    for code, index in re.findall(r"(\d+)(?:;5;(\d+))?", parameters or "0"):
        if code == "0":
            style = Style()
        elif code in ("1", "2"):
            style = replace(style, is_bold=code == "1", is_dim=code == "2")
        elif code in ("38", "39"):
            style = replace(style, ink=colour(int(index)) if index else None)
        elif code in ("48", "49"):
            style = replace(style, paper=colour(int(index)) if index else None)
    return style


def cells(screen: str) -> Iterator[list[tuple[str, Style]]]:
    style = Style()
    for line in screen.splitlines():
        row = []
        for parameters, character in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
            if character:
                row.append((character, style))
            else:
                style = restyled(style, parameters)
        yield row


def box(x: int, y: int, width: int, height: int, fill: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>'


def shapes(row: list[tuple[str, Style]], y: int) -> Iterator[str]:
    x = MARGIN
    for (block, style), run in groupby(row, lambda cell: (BLOCKS.get(cell[0]), cell[1])):
        text = "".join(character for character, _ in run)
        width, ink = WIDTH * len(text), style.ink or (DIM_INK if style.is_dim else INK)
        if style.paper:
            yield box(x, y, width, HEIGHT, style.paper)
        if block:
            yield box(x, y + block[0] * HEIGHT // 2, width, block[1] * HEIGHT // 2, ink)
        else:
            weight = ' font-weight="bold"' if style.is_bold else ""
            # Each word is placed by itself, so that no font can shift the columns far.
            for word in re.finditer(r"\S+", text):
                place = f'x="{x + WIDTH * word.start()}" y="{y + 14}"'
                yield f'<text {place} fill="{ink}"{weight}>{escape(word[0])}</text>'
        x += width


def main() -> None:
    columns, rows, command, *keys = sys.argv[1:]
    width, height = int(columns) * WIDTH + 2 * MARGIN, int(rows) * HEIGHT + 2 * MARGIN
    print(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" shape-rendering="crispEdges"'
        ' font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">'
    )
    print(box(0, 0, width, height, PAPER))
    for line, row in enumerate(cells(capture(columns, rows, command, keys))):
        print("".join(shapes(row, MARGIN + line * HEIGHT)))
    print("</svg>")


if __name__ == "__main__":
    main()
