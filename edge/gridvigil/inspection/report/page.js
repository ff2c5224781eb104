
const byId = (id) => document.getElementById(id);
const report = JSON.parse(byId("data").textContent);
const CARDS_AT_ONCE = 30, ROWS_AT_ONCE = 300;
const CHOICES = {
  damper: { accepted: "Accept", intact: "Reject: intact", rejected: "Reject: no damper" },
  nest: { accepted: "Accept", rejected: "Reject" },
};
const METHODS = {
  laser: "by laser",
  triangulation: "by triangulation",
  "apparent size": "from bearing and apparent size",
  aircraft: "the aircraft’s own position",
};
const verdicts = {};
let shown = [], cardRange = [0, 0];

/** Strings become text, never markup. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const degrees = (place) => `${place.latitude.toFixed(6)}, ${place.longitude.toFixed(6)}`;
const reviewOf = (finding) => ({ accepted: "accepted", intact: "rejected", rejected: "rejected" })[verdicts[finding.id]] ?? "open";

function withStorage(action) {
  try {
    action(localStorage);
  } catch {
    byId("kept").textContent = "This browser does not keep verdicts: export them before you close the page.";
  }
}

function facts(finding) {
  const { location, aircraft, laser_target: laser, time_s: seconds } = finding;
  const minutes = seconds === undefined ? "" : ` at ${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(1).padStart(4, "0")}`;
  return Object.entries({
    Tower: finding.tower ? `${finding.tower_distance_m} m from it${finding.or_tower ? `; could also be ${finding.or_tower}` : ""}`
      : finding.nearest_tower && `none in reach; ${finding.nearest_tower} is ${finding.tower_distance_m} m away`,
    Location: location ? `${degrees(location)} ±${location.uncertainty_m}\u00a0m, ${METHODS[location.method]}` : "unknown",
    Aircraft: aircraft && degrees(aircraft) + ("bearing_deg" in finding ? `, looking ${(Math.round(finding.bearing_deg) + 360) % 360}°` : ""),
    Laser: laser && degrees(laser),
    Score: `${finding.score.toFixed(2)}, seen ${counted(finding.looks, "time")}`,
    File: finding.file + minutes,
    Taken: finding.taken?.replace("T", " "),
  }).flatMap(([name, text]) => (text ? [element("dt", {}, name), element("dd", {}, text)] : []));
}

function picture(src, alt) {
  const enlarge = () => {
    Object.assign(byId("enlarged").firstChild, { src, alt });
    byId("enlarged").showModal();
  };
  return element("img", { loading: "lazy", src, alt, title: alt, onclick: enlarge });
}

function card(finding) {
  const [best, ...others] = finding.views;
  const pictures = [
    [best.pictures.close, "Close up"],
    [best.pictures.whole, "The whole picture"],
    [best.pictures.heat, "What the model looked at"],
    ...others.map((view) => [view.pictures.close, `Also in ${view.file}`]),
  ].filter(([src]) => src).map(([src, alt]) => picture(src, alt));
  const buttons = Object.entries(CHOICES[finding.check]).map(([value, text]) => element("button", { value }, text));
  const what = finding.title[0].toUpperCase() + finding.title.slice(1);
  const article = element("article", { id: finding.id, className: finding.kind },
    element("div", { className: "pictures" }, ...pictures),
    element("div", { className: "facts" },
      element("h2", {}, finding.tower ? `${finding.tower}: ${what}` : what),
      element("dl", {}, ...facts(finding)),
      element("div", { className: "verdicts" }, ...buttons)));
  const showVerdict = () => {
    for (const button of buttons) button.setAttribute("aria-pressed", verdicts[finding.id] === button.value);
    article.classList.toggle("rejected", reviewOf(finding) === "rejected");
  };
  for (const button of buttons) {
    button.onclick = () => {
      const key = `gridvigil:${finding.id}`, undo = verdicts[finding.id] === button.value;
      verdicts[finding.id] = undo ? undefined : button.value;
      withStorage((storage) => (undo ? storage.removeItem(key) : storage.setItem(key, button.value)));
      showVerdict();
      showProgress();
    };
  }
  article.onpointerenter = () => choose(finding);
  article.addEventListener("focusin", article.onpointerenter);
  showVerdict();
  return article;
}

function choose(finding) {
  document.querySelector(".chosen")?.classList.remove("chosen");
  byId(finding.id).classList.add("chosen");
  plot.chosen = finding;
  plot.draw();
}

function showCards(first, stop) {
  cardRange = [first, Math.min(stop, shown.length)];
  byId("cards").replaceChildren(...shown.slice(...cardRange).map(card));
  const more = byId("more-cards"), left = shown.length - cardRange[1];
  more.hidden = shown.length <= CARDS_AT_ONCE;
  more.textContent = `${first + 1} to ${cardRange[1]} of ${shown.length}: ${left ? "show the next" : "back to the first"}`;
  more.onclick = () => {
    showCards(left ? cardRange[1] : 0, (left ? cardRange[1] : 0) + CARDS_AT_ONCE);
    scrollTo(0, 0);
  };
}

function showProgress() {
  const reviewed = report.findings.filter((finding) => verdicts[finding.id]);
  byId("progress").textContent = `${shown.length} of ${counted(report.findings.length, "finding")} shown, ${reviewed.length} reviewed`;
  for (const check in CLASSES) byId(`export-${check}`).disabled = !reviewed.some((finding) => finding.check === check);
}

function filterFindings() {
  const { kind, tower, review, score, text } = Object.fromEntries(new FormData(byId("filters")));
  shown = report.findings.filter((finding) => (!kind || finding.kind === kind)
    && (!tower || tower === `=${finding.tower ?? ""}` || tower === `=${finding.or_tower}`)
    && (!review || reviewOf(finding) === review)
    && finding.score >= Number(score)
    && finding.views.some((view) => view.file.toLowerCase().includes(text.toLowerCase())));
  byId("empty").hidden = shown.length > 0;
  byId("empty").textContent = report.findings.length ? "No finding passes these filters."
    : `No defect was found in the ${counted(statuses.ok, "file")} that could be checked.`;
  showCards(0, CARDS_AT_ONCE);
  showProgress();
  Object.assign(plot, { findings: shown.filter((finding) => finding.at), chosen: null });
  plot.draw();
}

function filterFiles(limit = ROWS_AT_ONCE) {
  const { show, text } = Object.fromEntries(new FormData(byId("file-filters")));
  const files = report.files.filter(([name, status, remarks]) => `${name} ${remarks}`.toLowerCase().includes(text.toLowerCase())
    && (show === "reshoot" ? /reshoot|unclear|damper unknown/.test(remarks) : !show || status === show));
  byId("rows").replaceChildren(...files.slice(0, limit).map((cells) => (
    element("tr", { className: cells[1] }, ...cells.map((cell) => element("td", {}, cell))))));
  Object.assign(byId("more-rows"), {
    hidden: files.length <= limit,
    textContent: `${limit} of ${files.length}: show more`,
    onclick: () => filterFiles(2 * limit),
  });
}

function showTab(name) {
  for (const tab of ["findings", "files"]) {
    byId(tab).hidden = tab !== name;
    byId(`show-${tab}`).setAttribute("aria-pressed", tab === name);
  }
  if (name === "files") filterFiles();
}

const statuses = { ok: 0, skipped: 0, error: 0 };
for (const [, status] of report.files) statuses[status] += 1;
const ofKind = (kind) => report.findings.filter((finding) => finding.kind === kind).length;
document.title = byId("heading").textContent = `Inspection of ${report.heading}`;
byId("summary").textContent = [
  report.checks.includes("damper") ? counted(ofKind("damper_damaged"), "damaged damper") : "dampers not checked",
  report.checks.includes("nest") ? counted(ofKind("bird_nest"), "nest") : "nests not checked",
  `${counted(report.files.length, "file")}: ${statuses.ok} checked, ${statuses.skipped} skipped, ${statuses.error} unreadable`,
  report.made,
].join(" · ");
Object.assign(byId("unread"), {
  hidden: !statuses.error,
  textContent: `${counted(statuses.error, "file")} could not be read in full, so defects may be missing. See which.`,
  onclick: () => {
    byId("file-filters").elements.show.value = "error";
    showTab("files");
  },
});
for (const tower of new Set(report.findings.map((finding) => finding.tower ?? ""))) {
  byId("filters").elements.tower.append(element("option", { value: `=${tower}` }, tower || "no tower"));
}
withStorage((storage) => {
  for (const { id } of report.findings) verdicts[id] = storage.getItem(`gridvigil:${id}`) ?? undefined;
});

const plot = new Plot(byId("plot"), report.routes, report.towers, (finding) => {
  const first = Math.floor(shown.indexOf(finding) / CARDS_AT_ONCE) * CARDS_AT_ONCE;
  if (first !== cardRange[0]) showCards(first, first + CARDS_AT_ONCE);
  byId(finding.id).scrollIntoView();
  choose(finding);
});
const everything = [...report.routes.flat(), ...report.findings.flatMap((finding) => (finding.at ? [finding.at] : []))];
byId("map").hidden = !everything.length;
byId("fit").onclick = () => plot.fit(shown.length < report.findings.length ? plot.findings.map(({ at }) => at) : everything);
for (const form of document.forms) form.onsubmit = (event) => event.preventDefault();
byId("filters").oninput = filterFindings;
byId("file-filters").oninput = () => filterFiles();
byId("enlarged").onclick = () => byId("enlarged").close();
for (const tab of ["findings", "files"]) byId(`show-${tab}`).onclick = () => showTab(tab);
for (const check in CLASSES) {
  byId(`export-${check}`).onclick = () => download(`${check}-labels.json`, cocoLabels(check, report.findings, verdicts));
}
byId("export-csv").onclick = () => (
  download("work-order.csv", workOrder(report.csvHeader, shown.filter((finding) => reviewOf(finding) !== "rejected"), verdicts)));
filterFindings();
plot.fit(everything);
