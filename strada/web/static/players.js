// Every screen calls a player what the start page calls him.

import { call } from "./api.js";

const titles = new Map();

export async function readCatalogue() {
  const catalogue = await call("catalogue");
  for (const { name, title } of catalogue?.opponents ?? []) titles.set(name, title);
  return catalogue;
}

export const titleOf = (name) => titles.get(name) ?? name;
