"""Machine operations that numba has no words for: bit counts, prefetching and byte vectors.

They are written in portable LLVM, which picks the widest instructions the processor has.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

LANES = 128
"""How many pagoda functions one vector holds, a byte each."""

_VECTOR = ir.VectorType(ir.IntType(8), LANES)


class _LanesType(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(name="Lanes")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)


_lanes = _LanesType()


def _binary(result: Any, build: Callable[[Any, Any, Any], Any]) -> Any:
    def typer(_context: Any, left: Any, right: Any) -> Any:
        return result(left, right), lambda _c, builder, _s, values: build(builder, *values)

    return intrinsic(typer)


def _unary(build: Callable[[Any, Any], Any]) -> Any:
    def typer(_context: Any, _word: Any) -> Any:
        return types.int64(types.int64), lambda _c, builder, _s, values: build(builder, *values)

    return intrinsic(typer)


def _all_at_least(builder: Any, left: Any, right: Any) -> Any:
    below = builder.bitcast(builder.icmp_unsigned("<", left, right), ir.IntType(LANES))
    return builder.icmp_unsigned("==", below, below.type(0))


def _larger(builder: Any, left: Any, right: Any) -> Any:
    return builder.select(builder.icmp_unsigned(">", left, right), left, right)


count_bits = _unary(lambda builder, word: builder.ctpop(word))
lowest_bit = _unary(lambda builder, word: builder.cttz(word, cgutils.true_bit))
add_lanes = _binary(_lanes, lambda builder, left, right: builder.add(left, right))
subtract_lanes = _binary(_lanes, lambda builder, left, right: builder.sub(left, right))
larger_lanes = _binary(_lanes, _larger)
all_at_least = _binary(types.boolean, _all_at_least)


def _row_pointer(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    return builder.gep(builder.bitcast(data, _VECTOR.as_pointer()), [values[1]])


@intrinsic  # type: ignore[untyped-decorator]
def load_lanes(_context: Any, rows: Any, _row: Any) -> Any:
    """One row of a contiguous byte array whose rows are LANES long."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_row_pointer(context, builder, signature, values), align=1)

    return _lanes(rows, types.int64), build


@intrinsic  # type: ignore[untyped-decorator]
def store_lanes(_context: Any, rows: Any, _row: Any, lanes: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[2], _row_pointer(context, builder, signature, values), align=1)

    return types.void(rows, types.int64, lanes), build


@intrinsic  # type: ignore[untyped-decorator]
def prefetch(_context: Any, array: Any, _index: Any) -> Any:
    """Start bringing an element of a contiguous array into the processor's cache."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        data = context.make_array(signature.args[0])(context, builder, values[0]).data
        address = builder.bitcast(builder.gep(data, [values[1]]), cgutils.voidptr_t)
        flag = ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [address.type, flag, flag, flag])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [address, flag(1), flag(3), flag(1)])

    return types.void(array, types.int64), build
