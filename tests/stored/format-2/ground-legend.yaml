format: 1
tags:
  highway=motorway: road
  landuse=forest: ignore
  waterway=river: stream
  natural=spring: name
  leisure=*: rough
metres_per_level: 5
