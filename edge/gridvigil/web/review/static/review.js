"use strict";

const FETCHED_AHEAD = 2;
/** The second tap of a double tap must not judge the finding that the first one brought up. */
const DOUBLE_TAP_MS = 400;
const isSecondTap = (event, firstAt) => event.detail > 1 || (event.pointerType === "touch" && performance.now() - firstAt < DOUBLE_TAP_MS);

const reviewTab = {
  name: "Review",
  viewer: new Viewer(byId("viewer"), {
    onChoose: (mark) => reviewTab.choose(mark?.key ?? reviewTab.ownKey()),
    onDrawn: (box) => reviewTab.choose(damperKey(box), box),
    onShown: () => reviewTab.pictureShown(),
  }),
  place: null,
  /** The item and view that the viewer has. */
  opened: null,
  drawnBox: null,

  get mark() {
    return this.viewer.marks.find(({ key }) => key === this.viewer.chosen);
  },

  get photo() {
    return photoItems().get(this.place.view?.picture);
  },

  ownKey() {
    return this.place.queue === "photos" ? null : this.place.item?.id;
  },

  render() {
    const { queue, item, view } = this.place = currentPlace(), { viewer } = this;
    // Once it is in the address, a verdict given in another tab cannot change what is on show.
    history.replaceState(null, "", address.link({ ...address.read(), tab: "review", queue, at: item?.id }));
    const opened = item && `${server.known.run} ${item.id} ${view.picture}`;
    if (opened !== this.opened) {
      Object.assign(this, { opened, drawnBox: null });
      Object.assign(viewer, { chosen: this.ownKey(), isDrawing: false, view: null, layers: {}, problem: null, hasOriginal: false });
      if (view) viewer.open(view);
    }
    viewer.marks = view ? marksOn(view.picture, this.drawnBox) : [];
    if (!this.mark) viewer.chosen = this.ownKey();
    viewer.draw();
    this.renderPlace();
    this.renderMark();
    this.renderControls();
  },

  renderPlace() {
    const { queue, tower, items, index, view } = this.place;
    fill(byId("queues"), Object.entries(QUEUES).map(([name, { name: words, items: itemsOf, isOpen }]) => {
      const all = itemsOf(), link = element("a", { className: "button", href: address.link({ tab: "review", queue: name }) },
        `${words} ${all.length - all.filter(isOpen).length}/${all.length}`);
      link.setAttribute("aria-current", name === queue);
      return link;
    }));
    const among = queue === "photos" && tower ? ` at ${tower.slice(1) || "no tower"}` : "";
    byId("position").textContent = view ? `${index + 1} of ${items.length}${among} · ${view.file.split("/").slice(-2).join("/")}` : `No ${queue}`;
  },

  renderMark() {
    const { mark, photo, place: { item, view } } = this, finding = mark?.finding;
    byId("subject").textContent = byId("subject").title = mark?.title ?? (item ? "Choose a box, or draw one" : "");
    byId("standing").replaceChildren(finding ? badge(finding) : "");
    const note = finding?.note ? [["Note", finding.note]] : [];
    const facts = finding?.facts ?? Object.entries(photo ? { File: photo.file.name, Found: photo.file.remarks || "nothing" } : {});
    fill(byId("review-facts"), factsOf({ facts: [...note, ...facts] }));
    const crops = (item?.views ?? []).map((each, at) => each.kept?.close && element("img", {
      src: each.kept.close, alt: each.file, title: each.file, className: each === view ? "chosen" : "", onclick: () => address.amend({ view: at }),
    }));
    const shown = `${this.opened} ${crops.length}`;
    if (shown !== this.cropsShown) fill(byId("crops"), [...crops, picture(view?.kept?.heat, "What the model looked at")].filter(Boolean));
    this.cropsShown = shown;
  },

  renderControls() {
    const { mark, photo, viewer, place: { item } } = this, finding = mark?.finding;
    for (const button of byId("labels").children) {
      const label = mark?.meaningOf(button.dataset.label);
      button.disabled = !label || !viewer.isShown;
      button.setAttribute("aria-pressed", Boolean(label) && label === mark.label);
    }
    byId("reject-words").textContent = finding ? `Reject${finding.check === "nest" ? "" : ": intact"}` : "Intact damper";
    const canMark = Boolean(photo) && viewer.hasOriginal;
    const others = finding ? mayBeTheSame(finding) : [];
    const isElsewhere = others.some(({ views }) => views.every(({ picture }) => picture !== viewer.view.picture));
    byId("same-words").textContent = `Same as another${others.length ? ` (${others.length})` : ""}`;
    byId("same-words").parentNode.classList.toggle("has-others", isElsewhere && finding.verdict !== "rejected" && !finding.duplicateOf);
    const enabled = { sameAs: others.length > 0 && viewer.isShown, draw: canMark, fullyChecked: canMark, otherView: item?.views.length > 1, undo: server.undoable.length + server.waiting > 0 };
    const pressed = { sameAs: finding?.duplicateOf, draw: viewer.isDrawing, fullyChecked: page.report.photos[photo?.id]?.isChecked };
    for (const button of document.querySelectorAll("button[data-action]")) {
      const { action } = button.dataset;
      button.disabled = !(enabled[action] ?? item);
      if (action in pressed) button.setAttribute("aria-pressed", Boolean(pressed[action]));
    }
    const values = finding ? { ...finding, tower: finding.tower ?? "" } : { tower: photo && towersOf(photo.file).join() };
    for (const control of byId("details").elements) {
      if (control === document.activeElement) continue;
      Object.assign(control, { disabled: values[control.name] === undefined, value: values[control.name] ?? "" });
    }
    viewer.canvas.classList.toggle("drawing", viewer.isDrawing);
    Object.assign(viewer.canvas.dataset, { shown: viewer.isShown ? item.id : "", original: viewer.hasOriginal ? item.id : "" });
    Object.assign(byId("stage-words"), { hidden: !viewer.problem, textContent: viewer.problem ?? "" });
  },

  pictureShown() {
    if (page.tab !== "review") return;
    this.renderControls();
    if (!("whole" in this.viewer.layers)) return; // what is on show is fetched first
    const { items, index } = this.place, coming = openItemsAfter(this.place);
    const ahead = [items[index + 1], ...Array.from({ length: FETCHED_AHEAD }, () => coming.next().value?.item)];
    for (const item of [...new Set(ahead.filter(Boolean))].slice(0, FETCHED_AHEAD)) this.viewer.prepare(item.views[0]);
  },

  choose(key, drawnBox = null) {
    document.activeElement.blur();
    Object.assign(this.viewer, { chosen: key, isDrawing: false });
    this.drawnBox = this.photo && drawnBox;
    this.render();
  },

  go(queue, item) {
    const tower = queue === this.place.queue ? this.place.tower : null;
    if (item) address.amend({ queue, at: item.id, view: null, tower });
  },

  advance() {
    const next = openItemsAfter(this.place).next().value;
    this.advancedAt = performance.now();
    if (next) this.go(next.queue, next.item);
    else this.render();
  },

  async label(pressed) {
    const { mark, opened } = this, saved = mark.setLabel(mark.meaningOf(pressed));
    this.drawnBox = null;
    if (mark.key === this.ownKey()) return this.advance();
    this.render();
    const key = await saved;
    // By then the reviewer may have gone on to another picture, or another box.
    const isStillThere = opened === this.opened && !this.drawnBox && !this.viewer.isDrawing && [mark.key, this.ownKey()].includes(this.viewer.chosen);
    return isStillThere && page.tab === "review" && document.activeElement.form !== byId("details") ? this.choose(key) : null;
  },

  /** Where the tower, priority or remark on show belongs. */
  detailsPath() {
    return this.mark?.finding ? `findings/${this.mark.finding.id}` : `photos/${this.photo?.id}`;
  },
};

const ACTIONS = {
  previous: ({ place }) => reviewTab.go(place.queue, place.items[place.index - 1]),
  next: ({ place }) => reviewTab.go(place.queue, place.items[place.index + 1]),
  otherView: ({ place: { item, view } }) => address.amend({ view: (item.views.indexOf(view) + 1) % item.views.length }),
  whole: ({ viewer }) => viewer.look(viewer.fitting(viewer.view)),
  zoomIn: ({ viewer }) => viewer.zoom(1.5),
  zoomOut: ({ viewer }) => viewer.zoom(1 / 1.5),
  undo: () => server.undo(),
  sameAs: ({ mark }) => offerSameDefects(mark),

  originalPixels({ viewer, mark }) {
    const [x0, y0, x1, y1] = mark?.box ?? [...viewer.centre, ...viewer.centre];
    viewer.look({ centre: [(x0 + x1) / 2, (y0 + y1) / 2], scale: 1 });
  },

  nextBox({ viewer, mark }) {
    const next = viewer.marks[(viewer.marks.indexOf(mark) + 1) % viewer.marks.length];
    if (!next) return;
    reviewTab.choose(next.key);
    viewer.look(viewer.startOf({ ...viewer.view, box: next.box }));
  },

  draw({ viewer }) {
    viewer.isDrawing = !viewer.isDrawing;
    reviewTab.renderControls();
  },

  nextPriority({ mark: { finding } }) {
    const order = ["minor", "major", "critical"];
    finding.priority = order[(order.indexOf(finding.priority) + 1) % order.length];
    server.save(`findings/${finding.id}`, { priority: finding.priority });
    reviewTab.renderControls();
  },

  fullyChecked({ photo, place }) {
    const isChecked = !page.report.photos[photo.id]?.isChecked;
    page.report.photos[photo.id] = { ...page.report.photos[photo.id], isChecked };
    server.save(`photos/${photo.id}`, { is_checked: isChecked });
    if (isChecked && place.queue === "photos") reviewTab.advance();
    else reviewTab.renderControls();
  },
};

const isVerdict = (control) => control.dataset.label || control.dataset.action === "fullyChecked";

function act(control) {
  const { label, action } = control.dataset;
  if (control.disabled) return;
  if (isVerdict(control)) tell(null);
  if (label) reviewTab.label(label);
  else if (action) ACTIONS[action](reviewTab);
  else control.select();
}

byId("tab-review").onclick = (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  if (event.detail) button.blur(); // or the space bar would press it again
  if (!(isSecondTap(event, reviewTab.advancedAt) && isVerdict(button))) act(button);
};

addEventListener("keydown", (event) => {
  if (page.tab !== "review" || document.querySelector("dialog[open]") || event.isComposing) return;
  if (event.target.form === byId("details")) {
    if (["Enter", "Escape"].includes(event.key)) event.target.blur();
    return;
  }
  if (event.key === "Escape") reviewTab.choose(reviewTab.ownKey());
  // The key's place stands in on keyboards that write no Latin letters, or need Shift for digits.
  const keys = [event.key, event.key.toLowerCase(), event.code.replace(/^(Key|Digit)/, "").toLowerCase()];
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey, isUndo = hasModifier && keys[1] === "z" && !event.shiftKey;
  const control = (isUndo ? ["u"] : hasModifier ? [] : keys).map((key) => document.querySelector(`[data-key~="${CSS.escape(key)}"]`)).find(Boolean);
  if (!control) return;
  event.preventDefault();
  if (!(event.repeat && isVerdict(control))) act(control);
});

byId("details").addEventListener("focusin", ({ target }) => {
  target.dataset.path = reviewTab.detailsPath(); // a click elsewhere may bring up another finding before this is saved
  if (target.list) fill(target.list, page.report.towers.map(({ name }) => element("option", { value: name })));
});
byId("details").onchange = ({ target }) => {
  server.save(target.dataset.path ?? reviewTab.detailsPath(), { [target.name]: target.value });
  delete target.dataset.path;
  target.blur();
};
byId("details").onsubmit = (event) => event.preventDefault();
