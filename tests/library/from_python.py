#!/usr/bin/env python3
"""Plays whole games through the library with ctypes, on several threads, from `state` alone."""
import ctypes
import json
import sys
from concurrent.futures import ThreadPoolExecutor

library = ctypes.CDLL(sys.argv[1])
library.cornerstone_create.restype = ctypes.c_void_p


def ask(engine: ctypes.c_void_p, command: str) -> str:
    library.cornerstone_send(engine, command.encode())
    line = ctypes.c_char_p()
    while library.cornerstone_receive(engine, ctypes.byref(line), -1) == 0 and line.value is not None:
        if not line.value.startswith(b"info"):
            return line.value.decode()
    raise EOFError(command)


def result_of(game: str) -> str:
    engine = ctypes.c_void_p(library.cornerstone_create(None))
    ask(engine, "game " + game)
    while not (state := json.loads(ask(engine, "state").removeprefix("state ")))["result"]:
        ask(engine, "go nodes 2000 play" if state["turn"] == "white" else "go level easy play")
    library.cornerstone_destroy(engine)
    return str(state["result"])


with ThreadPoolExecutor(4) as pool:
    results = list(pool.map(result_of, ["ugolki", "reversi"] * 2))
print(results)
sys.exit(results != ["white"] * 4)
