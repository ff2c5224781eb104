// The form for a switch that is being added or changed.

import { call } from "./api.js";
import { acting, ask, button } from "./dialogs.js";
import { byId, counted, redraw, show } from "./dom.js";
import { RegionEditor } from "./regions.js";
import { saveUnlessWarned } from "./settings.js";

const PHASES = 3;
const BLANK = { name: "", regions: [], expect: null };

export class Draft {
  #camera;
  #saved;
  #nothingFound = false;

  constructor(maxPoles) {
    this.editor = new RegionEditor(byId("draft-regions"), maxPoles, () => this.#describe(), byId("add-region"));
    byId("propose").onclick = acting(() => this.propose());
    byId("add-region").onclick = () => this.editor.add();
    byId("take-proposals").onclick = () => {
      this.editor.take(this.editor.proposals.slice(0, PHASES).sort(([left], [otherLeft]) => left - otherLeft));
      this.editor.offer([]);
    };
    byId("cancel").onclick = acting(async () => (await this.leave()) && byId("add").focus());
    byId("draft").onsubmit = acting(async () => {
      if (!(await this.#save())) return;
      this.#reveal(false);
      byId("add").focus();
    });
    addEventListener("beforeunload", (event) => this.#hasChanges && event.preventDefault());
    this.#reveal(false);
  }

  get isOpen() {
    return !byId("draft").hidden;
  }

  /** `saved` is the switch to change; without it, a new one is drawn. */
  open(camera, saved) {
    [this.#camera, this.#saved, this.#nothingFound] = [camera, saved, false];
    const { name, regions, expect } = saved ?? BLANK;
    byId("draft-title").textContent = saved ? `Change ${name}` : "New switch";
    byId("name").value = name;
    byId("expect").value = expect ?? "";
    this.editor.set(regions, []);
    show(byId("saved"), null);
    this.#reveal(true);
    byId("propose").focus({ preventScroll: true });
  }

  /** Resolves to false if the user would rather keep what is not saved. */
  async leave() {
    if (this.#hasChanges && !(await ask("This drawing is not saved.", "Discard it", "Keep it"))) return false;
    this.#reveal(false);
    return true;
  }

  async propose() {
    const camera = this.#camera;
    const { regions } = await call("GET", ["cameras", camera, "proposals"]);
    if (camera !== this.#camera) return;
    this.#nothingFound = !regions.length;
    this.editor.offer(regions);
  }

  /** Only these are sent, so that what somebody else has edited meanwhile stays. */
  get #changes() {
    const typed = { name: byId("name").value.trim(), regions: this.editor.regions, expect: byId("expect").value || null };
    const before = this.#saved ?? BLANK;
    return Object.fromEntries(Object.entries(typed).filter(([key, value]) => String(value) !== String(before[key])));
  }

  get #hasChanges() {
    return this.isOpen && Object.keys(this.#changes).length > 0;
  }

  #reveal(open) {
    for (const id of ["draft", "draft-regions"]) byId(id).hidden = !open;
    for (const id of ["saved-regions", "outlines", "switches", "camera-actions"]) byId(id).hidden = open;
    byId("hint").textContent = open
      ? "Drag to draw a region or to move it, and drag a corner of the chosen one to resize it. " +
        "Arrow keys move it, and with Shift they resize it; hold them to go faster."
      : "The dots are the blade's edges as enrolled. Check that they lie on the blade.";
  }

  #describe() {
    const { regions, proposals, maxPoles } = this.editor;
    const offer = `Use ${counted(Math.min(proposals.length, PHASES), "found pole")}`;
    show(byId("take-proposals"), proposals.length && !regions.length ? offer : null);
    byId("add-region").ariaDisabled = regions.length >= maxPoles ? "true" : null;
    const missing = regions.length % PHASES ? ". A pole without a region is not watched." : "";
    const count = `${counted(regions.length, "pole")} drawn${missing}`;
    show(byId("pole-count"), this.#nothingFound && !regions.length ? "None found: draw them." : count);
    redraw(byId("poles"), regions.length, () =>
      regions.map((_, index) => button(`Remove pole ${index + 1}`, "plain", () => this.editor.remove(index))),
    );
  }

  async #save() {
    if (!this.editor.regions.length) throw new Error("Draw a region around at least one pole first.");
    const path = ["cameras", this.#camera, "switches"];
    return saveUnlessWarned(...(this.#saved ? ["PUT", [...path, this.#saved.name]] : ["POST", path]), this.#changes);
  }
}
