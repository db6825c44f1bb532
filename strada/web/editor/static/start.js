// Beginning a battle on a blank map, a generated one, an imported one or real ground; or opening one.

import { choice, fill, h } from "/viewer/dom.js";
import { capital } from "/viewer/words.js";
import { RULE_SETS } from "./battle-panels.js";
import { call, request } from "./connection.js";

/** @import {View} from "./types.js" */
/** @typedef {{folder: string, name: string, files: Record<string, string[]>, shipped: string[]}} Folder */

const GROUNDS = [
  ["real", "Real ground"],
  ["generated", "Generated"],
  ["map", "Imported map"],
  ["blank", "Blank map"],
  ["file", "Open a file"],
];
const ABOUT = {
  real: "Woods, villages, roads and rivers come from an OpenStreetMap extract, and heights from SRTM, GeoTIFF or ASCII grids. Either will do alone. Strada downloads nothing.",
  generated:
    "An invented countryside, with armies and objectives. The seed chooses whatever is left open.",
  map: "A hex map from Tiled or Battle for Wesnoth, with armies and objectives added.",
  blank: "Clear, flat ground, with no troops yet.",
  file: "A shipped battle is copied into this folder first.",
};
const SLOW = "Working. The first battle after installing takes a minute or two to prepare.";

/**
 * @param {string} label
 * @param {string} name
 * @param {object} [attributes]
 */
const input = (label, name, attributes) =>
  h("label.field", h("span", label), h("input", { name, autocomplete: "off", ...attributes }));

/**
 * @param {string} label
 * @param {string} name
 * @param {string[][]} options
 */
const menu = (label, name, options) =>
  h(
    "label.field",
    h("span", label),
    h(
      "select",
      { name, "aria-label": label },
      options.map(([value, shown]) => h("option", { value }, shown)),
    ),
  );

/** @param {string[]} files */
const asListed = (files) => files.map((file) => [file, file]);

/**
 * @param {string} ground
 * @param {Folder} folder
 */
function fieldsFor(ground, { name, files, shipped }) {
  const none = ["", "None"];
  const size = (/** @type {string} */ placeholder) =>
    input("Size, in hexes of 100 m", "size", { placeholder });
  const legend = menu("Legend", "legend", [none, ...asListed(files.yaml)]);
  const kinds = ["attack", "meeting", ...(ground === "generated" ? ["river", "defile"] : [])];
  const armies = [
    input("Units, both sides together", "units", {
      type: "number",
      min: 2,
      placeholder: "To suit the map",
    }),
    menu("Kind of battle", "kind", [["", "Any"], ...kinds.map((kind) => [kind, capital(kind)])]),
    input("Attackers for each defender", "odds", {
      type: "number",
      step: "any",
      placeholder: "To suit the kind",
    }),
    input("Seed", "seed", { type: "number", min: 0, placeholder: "0" }),
  ];
  const tile = (/** @type {string} */ file) =>
    h(
      "label",
      h("input", {
        type: "checkbox",
        name: "elevation",
        value: file,
        checked: /\.hgt/i.test(file),
      }),
      file,
    );
  const own = {
    real: [
      menu("OpenStreetMap extract", "osm", [...asListed(files.osm), none]),
      h(
        "div.field.tiles",
        h("span", "Heights"),
        files.elevation.length ? files.elevation.map(tile) : "None in this folder",
      ),
      input("Centre: latitude, longitude", "centre", {
        required: true,
        placeholder: "50.68, 4.41",
      }),
      [size("60x50"), legend, armies],
    ],
    generated: [size("To suit the armies"), armies],
    map: [menu("Map", "map", asListed(files.maps)), legend, armies],
    blank: size("30x22"),
  }[ground];
  if (!own)
    return menu("Scenario", "file", [
      ...asListed(files.yaml),
      ...shipped.map((each) => [each, `${each} (shipped)`]),
    ]);
  const rules = menu(
    "Rule set",
    "ruleset",
    RULE_SETS.map((each) => [each, capital(each)]),
  );
  return [own, rules, input("Save as", "name", { required: true, value: name })];
}

/**
 * @param {HTMLElement} root
 * @param {(opened: {view: View, warnings: string[]}) => void} onOpen
 * @param {(() => void)?} onBack If a scenario is already open.
 */
export async function showStart(root, onOpen, onBack) {
  /** @type {Folder | undefined} */
  const folder = await call("folder");
  if (!folder) return;
  const show = (/** @type {string} */ ground) => {
    const message = h("p.message", { role: "status" });
    const go = h("button.primary", ground === "file" ? "Open" : "Create");
    const onsubmit = async (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      const data = new FormData(form);
      const given = Object.fromEntries([...data].filter(([, value]) => value));
      go.disabled = true;
      fill(message, SLOW);
      const { status, reply } = await (ground === "file"
        ? request("open", given)
        : request("start", { ...given, ground, elevation: data.getAll("elevation") }));
      go.disabled = false;
      if (status === 200) onOpen(reply);
      else fill(message, h("span.refused", reply.error));
    };
    const back = onBack && h("button", { type: "button", onclick: onBack }, "Back");
    const form = h(
      "form",
      { onsubmit },
      h("div.fields", fieldsFor(ground, folder)),
      h("div.palette", go, back),
      message,
    );
    const listing = `Files are listed from the folder “${folder.folder}” and those directly in it. Put yours there, and reload this page.`;
    fill(
      root,
      h(
        "main.editor-start",
        h("h1", "Design a battle"),
        choice("Ground", GROUNDS, ground, show),
        h("p", ABOUT[/** @type {keyof typeof ABOUT} */ (ground)]),
        ["real", "map", "file"].includes(ground) && h("small", listing),
        form,
      ),
    );
  };
  show(folder.files.osm.length ? "real" : "generated");
}
