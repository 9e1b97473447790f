import pytest

from solver.catalogue import BEST_KNOWN

SYMMETRIES = {"triangular": 6, "square": 8}


@pytest.mark.parametrize("board", BEST_KNOWN.values(), ids=BEST_KNOWN)
def test_every_symmetry_is_found_and_maps_jumps_to_jumps(board):
    expected = 2 if board.name == "asymmetric39" else SYMMETRIES[board.lattice]
    assert len(board.symmetries) == expected
    for symmetry in board.symmetries:
        assert {tuple(symmetry[hole] for hole in jump) for jump in board.jumps} == set(board.jumps)
