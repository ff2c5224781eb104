"use strict";

/** What there is to go through, in order. An item has an `id`, its `views`, and is open until it has been judged. */
const QUEUES = {
  findings: {
    name: "Findings",
    items: () => page.report.findings.filter(({ origin }) => origin !== "candidate"),
    isOpen: (finding) => !finding.label && !finding.duplicateOf,
  },
  candidates: {
    name: "Candidates",
    // Accepting one moves it in the report, and must not move it here.
    items: () => page.report.findings.filter(({ origin }) => origin === "candidate").sort((a, b) => b.score - a.score || (a.id < b.id ? -1 : 1)),
    isOpen: (finding) => !finding.label && !finding.duplicateOf,
  },
  photos: {
    name: "Photos",
    items: (tower) => [...photoItems().values()].filter(({ file }) => !tower || towersOf(file).map(towerField).includes(tower)),
    isOpen: ({ id }) => !page.report.photos[id]?.isChecked,
  },
};

const photosOfFlight = new WeakMap();

/** By content id: a picture that is on the card twice is looked at once. */
function photoItems() {
  if (!photosOfFlight.has(page.flight)) {
    const items = new Map(), { compare } = new Intl.Collator("en", { numeric: true }); // tower 9 before tower 10
    for (const file of [...page.flight.files].sort((a, b) => compare(a.name, b.name))) {
      if (!file.photo || items.has(file.photo)) continue;
      items.set(file.photo, { id: file.photo, file, views: [{ picture: file.photo, size: file.size, file: file.name }] });
    }
    photosOfFlight.set(page.flight, items);
  }
  return photosOfFlight.get(page.flight);
}

/** Where the address points. Where it names no item, that is the first that is open. */
function currentPlace() {
  const { queue: named, at, tower, view } = address.read();
  const hasOpen = (name) => QUEUES[name].items().some(QUEUES[name].isOpen);
  const queue = Object.hasOwn(QUEUES, named) ? named : Object.keys(QUEUES).find(hasOpen) ?? "findings";
  const items = QUEUES[queue].items(tower);
  const item = items.find(({ id }) => id === at) ?? items.find(QUEUES[queue].isOpen) ?? items[0];
  return { queue, tower, items, item, index: items.indexOf(item), view: item && (item.views[view] ?? item.views[0]) };
}

/** Those after this one, then those that were passed over, then the later queues'. */
function* openItemsAfter({ queue, items, index }) {
  const names = Object.keys(QUEUES), around = [...items.slice(index + 1), ...items.slice(0, index)];
  for (const name of names.slice(names.indexOf(queue))) {
    for (const item of name === queue ? around : QUEUES[name].items()) {
      if (QUEUES[name].isOpen(item)) yield { queue: name, item };
    }
  }
}
