"""Asking the processor for memory ahead of its use. It changes no result."""

from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic

_READ, _KEEP_CLOSE, _DATA = map(cgutils.int32_t, (0, 3, 1))


@intrinsic  # type: ignore[untyped-decorator]
def prefetch(_typing_context: Any, array: Any, _flat_index: Any) -> Any:
    """An index outside the array is harmless."""

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        data = context.make_array(array)(context, builder, arguments[0]).data
        address = builder.bitcast(builder.gep(data, [arguments[1]]), cgutils.voidptr_t)
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, *[cgutils.int32_t] * 3])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [address, _READ, _KEEP_CLOSE, _DATA])
        return context.get_dummy_value()

    return types.none(array, types.intp), generate
