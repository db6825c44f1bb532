"""A Numba type that passes several named tuples to a kernel as one pointer.

Numba passes a tuple of arrays by value, seven words to an array. For a whole battle that
costs more than most rules do, in running and in compiling.
"""

from typing import Any

from numba.core import cgutils, types
from numba.core.imputils import impl_ret_borrowed
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.extending import intrinsic, lower_getattr_generic, models, register_model


class BundleType(types.Type):  # type: ignore[misc]
    def __init__(self, parts: Any) -> None:
        self.parts = parts
        self.members = {
            name: (p, f, part[f])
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
    member = builder.load(cgutils.gep_inbounds(builder, pointer, 0, part, field))
    return impl_ret_borrowed(context, builder, member_type, member)


@intrinsic  # type: ignore[untyped-decorator]
def bundle(_typing_context: Any, parts: Any) -> Any:
    """The result lives on the caller's stack and owns nothing, so it must not be returned."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return cgutils.alloca_once_value(builder, arguments[0])

    return BundleType(parts)(parts), generate
