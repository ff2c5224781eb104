"use strict";

/** The heading and the tabs. `flight` is what the run saw, and `report` is what stands after review. */
const page = {
  flight: null,
  report: null,
  /** By name. The first is shown when the address names none. */
  tabs: { findings: findingsTab, towers: towersTab, changes: changesTab, files: filesTab },
  /** Set where the report can be reviewed: gives the address at which a finding or a file is. */
  reviewLink: null,

  show({ flight = this.flight, report = this.report }) {
    Object.assign(this, { flight, report });
    this.render();
  },

  render() {
    if (!this.report) return;
    const { summary, progress, signOff, unreadable } = this.report;
    document.title = byId("heading").textContent = `Inspection of ${this.flight.heading}`;
    byId("summary").textContent = summary;
    byId("progress").textContent = `${progress} · ${signOff}`;
    byId("unread").hidden = !unreadable;
    byId("unread").textContent = `${counted(unreadable, "file")} could not be read in full, so defects may be missing. See which.`;

    const offered = Object.keys(this.tabs).filter((name) => this.tabs[name].isOffered?.() ?? true);
    this.tab = offered.find((name) => name === address.read().tab) ?? offered[0];
    for (const name in this.tabs) {
      const link = byId(`to-${name}`) ?? byId("tabs").appendChild(
        element("a", { id: `to-${name}`, className: "button", href: address.link({ tab: name }) }, this.tabs[name].name));
      link.hidden = !offered.includes(name);
      link.setAttribute("aria-current", name === this.tab);
      byId(`tab-${name}`).hidden = name !== this.tab;
    }
    document.body.dataset.tab = this.tab;
    this.tabs[this.tab].render();
  },
};

// A page that comes back from the browser's cache may have had its forms restored behind its back.
for (const event of ["hashchange", "pageshow"]) addEventListener(event, () => page.render());
byId("enlarged").onclick = () => byId("enlarged").close();
