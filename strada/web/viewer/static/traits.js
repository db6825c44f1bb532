// The unit types and shapes of the battle on show. The key's samples use the classic names,
// which a battle's rules may lack, so a name that is not listed stands for itself.

/** @type {Map<string, {arm: string, holds_ground: boolean}>} */
let types = new Map();
/** @type {Map<string, {likeness: string}>} */
let shapes = new Map();

/**
 * @param {{
 *   types: {name: string, arm: string, holds_ground: boolean}[],
 *   shapes: {name: string, likeness: string}[],
 * }} field
 */
export function useTraitsOf(field) {
  types = new Map(field.types.map((row) => [row.name, row]));
  shapes = new Map(field.shapes.map((row) => [row.name, row]));
}

/** @param {string} type */
export const armOf = (type) => types.get(type)?.arm ?? type.slice(type.lastIndexOf("_") + 1);

/** @param {string} type */
export const holdsGround = (type) => types.get(type)?.holds_ground ?? false;

/**
 * The classic shape that one is drawn as.
 * @param {string} shape
 */
export const likenessOf = (shape) => shapes.get(shape)?.likeness ?? shape;
