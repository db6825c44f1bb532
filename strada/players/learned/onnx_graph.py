"""A commander as an ONNX graph, so that a user's network plays without its code."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from strada.players.learned.commander import Commander, Inputs, Outputs


@dataclass(frozen=True, eq=False)
class OnnxCommander(Commander):
    graph: bytes

    def __reduce__(self) -> tuple[Any, ...]:
        return OnnxCommander, (self.spec, self.weights, self.choice, self.graph)

    @cached_property
    def _session(self) -> Any:
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 4
        return onnxruntime.InferenceSession(self.graph, options, ["CPUExecutionProvider"])

    def _forward(self, inputs: Inputs) -> Outputs:
        wanted = {each.name: inputs[each.name] for each in self._session.get_inputs()}
        logits, *memory = self._session.run(None, wanted)
        return logits, memory[0] if memory else None
