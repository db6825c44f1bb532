"""The battlefield's physical facts, shared by the rules and the terrain analysis."""
