import { h } from "/viewer/dom.js";

export const homeLink = () =>
  h(
    "a.home",
    { href: "#", title: "Battles and saved games" },
    h("img", { src: "/viewer/icon.svg", alt: "Strada's start page" }),
  );
