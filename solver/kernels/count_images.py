"""The least of a position's images under a board's symmetries, eight images at a time."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from solver.kernels.compiler import Words, inline

IMAGES_IN_A_BLOCK = 8

_WORD = ir.IntType(64)
_IMAGES = ir.VectorType(_WORD, IMAGES_IN_A_BLOCK)


@intrinsic  # type: ignore[untyped-decorator]
def _least_in_block(_context: Any, images: Any, _block: Any, _position: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        array, block, position = values
        data = context.make_array(signature.args[0])(context, builder, array).data
        rows = builder.bitcast(data, _IMAGES.as_pointer())
        rows = builder.gep(rows, [builder.mul(block, _WORD(8 * 256))])
        whole = _IMAGES(None)
        for byte in range(8):
            value = builder.and_(builder.lshr(position, _WORD(8 * byte)), _WORD(255))
            row = builder.gep(rows, [builder.add(value, _WORD(256 * byte))])
            whole = builder.or_(whole, builder.load(row, align=8))
        kind, name = ir.FunctionType(_WORD, [_IMAGES]), "llvm.vector.reduce.smin.v8i64"
        return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), [whole])

    return types.int64(images, types.int64, types.int64), build


@inline
def least_image(images: Words, position: int) -> int:
    """`images` is [block, each of 8 bytes, the byte's value, symmetry]: that byte's image."""
    least = position
    for block in range(len(images)):
        least = min(least, _least_in_block(images, block, position))
    return least
