import json

import pytest

from solver.board import positions_along
from solver.catalogue import BOARDS
from solver.notation import MOST_BYTES
from solver.reading import parse_jumps, parse_position, parse_target

CROSS = ".../.x./..xxx../...x.../...x.../.../..."
GOOD_LINE = json.dumps({"board": "english", "position": CROSS, "target": "d4", "note": 1})


def last_position(board_name, fields):
    board = BOARDS[board_name]
    start = parse_position(board, fields["position"])
    jumps = parse_jumps(board, start, " ".join(fields["jumps"]))
    assert len(jumps) == len(fields["jumps"])
    return positions_along(start, jumps)[-1]


def test_boards(answer, run):
    boards = {board["name"]: board for board in answer("boards")["boards"]}
    assert boards.keys() == BOARDS.keys()
    european = boards["european"]
    assert (european["holes"], european["start"], european["target"]) == (37, "d3", "d5")
    assert len(european["solvable_starts"]) == 16
    assert " ".join(european["solvable_starts"]) in run("boards").out


@pytest.mark.parametrize(
    ("arguments", "target", "verdict"),
    [
        ("triangle", "13", "perfect"),
        ("english", "d4", "perfect"),
        ("european", "d5", "perfect"),
        ("european --start D4", "any", "lost"),
        ("triangle --start 8", "6", "perfect"),
        ("triangle --start 5 --target 5", "5", "solved"),
        ("english --target any", "any", "solved"),
        (f"english --position {CROSS}", "any", "solved"),
        (f"english --position {CROSS} --target d4", "d4", "perfect"),
        (f"english --position {CROSS} --target {CROSS}", CROSS, "perfect"),
        ("triangle --start 1 --target x/.x/.xx/xxxx/xxxxx", "x/.x/.xx/xxxx/xxxxx", "perfect"),
        ("triangle --start 1 --target x/xx/xxx/xxxx/xxx..", "x/xx/xxx/xxxx/xxx..", "lost"),
        ("european --seconds 0", "d5", "unknown"),
    ],
)
def test_solve(answer, run, arguments, target, verdict):
    board, *options = arguments.split()
    fields = answer("solve", board, *options)
    assert (fields["target"], fields["verdict"]) == (target, verdict)
    assert isinstance(fields["ms"], float)
    if verdict == "perfect":
        assert last_position(board, fields) == parse_target(BOARDS[board], target)
    elif verdict == "solved":
        assert last_position(board, fields).bit_count() == 1
    else:
        assert fields["jumps"] == []
    assert f"{verdict.capitalize()}:" in run("solve", board, *options).out


def test_a_position_file_from_notepad(answer, tmp_path):
    file = tmp_path / "my cross.txt"
    file.write_bytes(("The cross\r\n\r\n" + CROSS.replace("/", "\r\n")).encode("utf-8-sig"))
    assert answer("solve", "English", "--position-file", file)["position"] == CROSS


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("slove english", "slove"),
        ("solve", "Name a board"),
        ("solve chess", "no board 'chess'"),
        ("solve english --start a1", "no hole 'a1'"),
        ("solve english --target xx/x", "target"),
        ("solve english --start", "--start"),
        (f"solve english --start d4 --position {CROSS}", "not allowed"),
        ("solve english --seconds -1", "seconds"),
        ("solve english --seconds nan", "seconds"),
        ("solve english --colour", "--colour"),
        ("solve english --position-file missing.txt", "missing.txt"),
        ("solve --batch .", "Cannot read"),
        ("solve english --batch -", "each line gives"),
        ("--windowed boards", "no window"),
    ],
)
def test_bad_input_names_its_cause(run, arguments, cause):
    plain, scripted = run(*arguments.split()), run(*arguments.split(), "--json")
    assert (plain.status, plain.out) == (2, "")
    assert cause in plain.err
    assert (scripted.status, scripted.err) == (2, plain.err)
    assert scripted.objects == [{"error": "unreadable", "message": plain.err.strip()}]


@pytest.mark.parametrize(
    ("content", "kind", "cause"),
    [
        (b"x" * (MOST_BYTES + 1), "too-large", "1 MB"),
        (CROSS.encode("utf-16"), "unreadable", "UTF-8"),
    ],
    ids=["too large", "UTF-16"],
)
def test_an_unusable_file_is_refused(run, tmp_path, content, kind, cause):
    (tmp_path / "file").write_bytes(content)
    outcome = run("solve", "english", "--position-file", tmp_path / "file", "--json")
    assert (outcome.status, outcome.objects[0]["error"]) == (2, kind)
    assert cause in outcome.err


def test_a_batch_answers_in_order(run, tmp_path):
    lines = [
        GOOD_LINE,
        "",
        '{"board": "triangle", "position": "x/xx/x.x/xxxx/xxxxx", "target": 5}',
        '{"board": "triangle", "position": "x/../.../..../....x"}',
    ]
    (tmp_path / "batch").write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    outcome = run("solve", "--batch", tmp_path / "batch")
    assert (outcome.status, outcome.err) == (0, "")
    answers = [(fields["target"], fields["verdict"]) for fields in outcome.objects]
    assert answers == [("d4", "perfect"), ("5", "solved"), ("any", "lost")]


def test_a_batch_goes_on_after_bad_lines(run, tmp_path):
    bad = ["{", "[]", "[" * 100_000, '{"board": "english"}', GOOD_LINE.replace("d4", "z9")]
    lines = [GOOD_LINE, *bad, "x" * (3 * MOST_BYTES), GOOD_LINE.ljust(MOST_BYTES), GOOD_LINE]
    (tmp_path / "batch").write_text("\n".join(lines))
    outcome = run("solve", "--batch", tmp_path / "batch", "--json")
    results = [fields.get("verdict") or fields["error"] for fields in outcome.objects]
    assert results == ["perfect", *["unreadable"] * len(bad), "too-large", "perfect", "perfect"]
    assert [fields["line"] for fields in outcome.objects[1:-2]] == [2, 3, 4, 5, 6, 7]
    assert outcome.status == 2
    assert "6 bad lines. Line 2:" in outcome.err


@pytest.mark.parametrize(
    ("arguments", "moves", "proven", "words"),
    [
        ("triangle --start 4", 9, True, "13 jumps in 9 moves"),
        ("triangle --start 1 --target 7", 11, True, "fewest moves possible"),
        ("triangle --start 5 --target 5", None, True, "cannot end"),
        ("european --seconds 0", None, False, "ran out of time"),
    ],
)
def test_shortest(answer, run, arguments, moves, proven, words):
    board, *options = arguments.split()
    fields = answer("shortest", board, *options)
    assert (fields["moves"], fields["proven"]) == (moves, proven)
    if moves is None:
        assert fields["jumps"] == []
    else:
        assert last_position(board, fields) == parse_target(BOARDS[board], fields["target"])
    assert words in run("shortest", board, *options).out
