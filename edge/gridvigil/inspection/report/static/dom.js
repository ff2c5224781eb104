"use strict";

const byId = (id) => document.getElementById(id);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/** Strings become text, never markup. Children that are false, null or empty are left out. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

/** For lists of any length: spreading one into arguments overflows the stack. */
function fill(parent, children) {
  const fragment = new DocumentFragment();
  for (const child of children) fragment.append(child);
  parent.replaceChildren(fragment);
}

const row = (className, ...cells) => element("tr", { className }, ...cells.map((cell) => element("td", {}, ...[cell].flat())));

function picture(src, alt, loading = "eager") {
  const enlarge = () => {
    Object.assign(byId("enlarged").firstChild, { src, alt });
    byId("enlarged").showModal();
  };
  return src && element("img", { loading, src, alt, title: alt, onclick: enlarge });
}

/** "2 new, 1 still there" */
function tallied(words) {
  const counts = new Map();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].sort().map(([word, count]) => `${word}: ${count.toLocaleString("en")}`).join(" · ");
}
