"""A Numba type that passes several named tuples to a kernel as one pointer.

Numba passes a tuple of arrays by value, seven words to an array. For a whole battle that
costs more than most rules do, in running and in compiling.
"""

import operator
from typing import Any

from numba.core import cgutils, types
from numba.core.imputils import impl_ret_borrowed
from numba.core.types.containers import BaseTuple
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.extending import intrinsic, lower_builtin, lower_getattr_generic, models, register_model
from numba.np import arrayobj


class _Forwards(types.Array):
    """An array without negative indices: allowing for them slows every rule."""

    @classmethod
    def of(cls, member: Any) -> Any:
        if not isinstance(member, types.Array):
            return member
        return cls(member.dtype, member.ndim, member.layout, aligned=member.aligned)

    def copy(self, *kept: Any, **changes: Any) -> Any:
        plain = types.Array(self.dtype, self.ndim, self.layout, aligned=self.aligned)
        return plain.copy(*kept, **changes)


register_model(_Forwards)(models.ArrayModel)


@lower_builtin(operator.getitem, _Forwards, types.Integer)  # type: ignore[untyped-decorator]
@lower_builtin(operator.getitem, _Forwards, BaseTuple)  # type: ignore[untyped-decorator]
def _get_item(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    array_type, index_type = signature.args
    several = isinstance(index_type, BaseTuple)
    values = cgutils.unpack_tuple(builder, arguments[1]) if several else [arguments[1]]
    indices = [
        context.cast(builder, value, kind, types.intp)
        for value, kind in zip(values, index_type if several else [index_type], strict=True)
    ]
    array = context.make_array(array_type)(context, builder, arguments[0])
    address = cgutils.get_item_pointer(
        context, builder, array_type, array, indices, boundscheck=context.enable_boundscheck
    )
    return arrayobj.load_item(context, builder, array_type, address)


class BundleType(types.Type):
    def __init__(self, parts: Any) -> None:
        self.parts = parts
        self.members = {
            name: (p, f, _Forwards.of(part[f]))
            for p, part in enumerate(parts)
            for f, name in enumerate(part.fields)
        }
        super().__init__("Bundle")

    @property
    def key(self) -> Any:
        return self.parts


@register_model(BundleType)
class _BundleModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, bundle: BundleType) -> None:
        pointer = manager.lookup(bundle.parts).get_value_type().as_pointer()
        super().__init__(manager, bundle, pointer)


@infer_getattr
class _BundleAttributes(AttributeTemplate):  # type: ignore[misc]
    key = BundleType

    def generic_resolve(self, bundle: BundleType, name: str) -> Any:
        return bundle.members[name][2] if name in bundle.members else None


@lower_getattr_generic(BundleType)  # type: ignore[untyped-decorator]
def _load_member(context: Any, builder: Any, bundle: BundleType, pointer: Any, name: str) -> Any:
    part, field, member_type = bundle.members[name]
    # No store changes a bundle. Unless it is told so, LLVM reads it again after every one.
    for argument in builder.function.args:
        if argument.type == pointer.type:
            argument.add_attribute("noalias")
    member = builder.load(cgutils.gep_inbounds(builder, pointer, 0, part, field))
    return impl_ret_borrowed(context, builder, member_type, member)


@intrinsic  # type: ignore[untyped-decorator]
def bundle(_typing_context: Any, parts: Any) -> Any:
    """The result lives on the caller's stack and owns nothing, so it must not be returned."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return cgutils.alloca_once_value(builder, arguments[0])

    return BundleType(parts)(parts), generate
