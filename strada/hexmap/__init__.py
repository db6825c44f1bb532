"""The hex grid, the ground as arrays, and the costs and sight that rules and analysis share."""
