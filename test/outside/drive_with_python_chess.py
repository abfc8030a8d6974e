"""Plays one game of the engine against itself under python-chess, which refuses any illegal move or malformed line.

Usage: drive_with_python_chess.py PROTOCOL VARIANT COMMAND...   Prints what happened, as JSON.
"""
import json
import logging
import sys

import chess.engine
import chess.variant

protocol, variant, *command = sys.argv[1:]
complaints = []


class Collector(logging.Handler):
    def emit(self, record):
        complaints.append(record.getMessage())


logging.getLogger("chess.engine").addHandler(Collector(logging.WARNING))

start = {"uci": chess.engine.SimpleEngine.popen_uci, "xboard": chess.engine.SimpleEngine.popen_xboard}[protocol]
board = chess.variant.find_variant(variant)()
with start(command, timeout=60) as engine:
    lines = engine.analyse(board, chess.engine.Limit(depth=4), multipv=3 if protocol == "uci" else None)
    lines = lines if protocol == "uci" else [lines]
    while not board.is_game_over(claim_draw=True):
        limit = chess.engine.Limit(depth=3, white_clock=600, black_clock=600, white_inc=1, black_inc=1)
        board.push(engine.play(board, limit, info=chess.engine.INFO_ALL, ponder=board.ply() < 4).move)
    engine.quit()
    status = engine.returncode.result()

print(json.dumps({
    "lines": len({line["pv"][0] for line in lines}),
    "plies": board.ply(),
    "result": board.result(claim_draw=True),
    "complaints": complaints,
    "status": status,
}))
