"use strict";

/** The tab and its filters live in the address alone, so Back, a reload and a bookmark all show what they say. */
const address = {
  read: () => Object.fromEntries(new URLSearchParams(location.hash.slice(1))),

  link: (fields) => `#${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}`,

  /** Adds no step to the browser's history. */
  amend(fields) {
    history.replaceState(null, "", address.link({ ...address.read(), ...fields }));
    page.render();
  },

  /** A choice that a form does not offer is added to it, as it filters all the same. */
  showIn(form) {
    const fields = address.read();
    for (const control of form.elements) {
      const value = fields[control.name] ?? "";
      if (control.options && ![...control.options].some((option) => option.value === value)) {
        control.append(element("option", { value }, value.replace(/^=/, "")));
      }
      if (control.value !== value) control.value = value;
    }
  },

  follow(form) {
    form.oninput = ({ target }) => address.amend({ [target.name]: target.value });
    form.onsubmit = (event) => event.preventDefault();
  },
};

/** In the address a tower has "=" before it, so that "no tower" differs from "any". */
const towerField = (name) => `=${name ?? ""}`;

function offerTowers(select, names) {
  const options = [...new Set(names)].map((name) => element("option", { value: towerField(name) }, name || "no tower"));
  if (document.activeElement !== select) fill(select, [element("option", { value: "" }, "all"), ...options]);
}
