format: 1
tiles:
  "Pine*": forest
  knoll: {terrain: rough, elevation: 2}
layers:
  Contours: heights
unknown: marsh
metres_per_level: 10
