format: 1
name: Frontier
like: napoleonic
types:
  militia: {like: infantry, fire: 2.5, shapes: [column, loose line]}
formations:
  loose line: {like: line, musketry: 0.8}
terrain:
  orchard: {like: rough, symbol: o, cover: 0.15, colour: "#7a9c4e"}
hexsides:
  fence: {like: hedge, cover: 0.05}
melee: {charge: 2.5}
