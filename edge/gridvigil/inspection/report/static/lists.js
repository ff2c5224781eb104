"use strict";

const FILES_AT_ONCE = 300;
const linked = (text, href) => (href ? element("a", { href }, text) : text);
const lines = (parts) => parts.filter(Boolean).map((part) => element("div", {}, part));

/** A reviewer's word on a photo's tower goes before its position and its name. */
function towersOf(file) {
  const given = page.report.photos[file.photo]?.tower;
  return given ? [given] : file.towers;
}

const towersTab = {
  name: "Towers",

  render() {
    const { towers, towersLeftOut } = page.report, { status } = address.read();
    address.showIn(byId("tower-filters"));
    const named = towers.filter((tower) => tower.name), shown = towers.filter((tower) => !status || tower.status === status);
    byId("tower-counts").textContent = [
      named.length ? `${counted(named.length, "tower")} · ${tallied(named.map((tower) => tower.status))}.`
        : "No tower is known. Give a tower list with --towers, or keep the photos in a folder for each tower.",
      towersLeftOut ? `${counted(towersLeftOut, "further tower")} were not flown either: see coverage.csv.` : "",
      status ? `Filtered: only those with the status “${status}” are shown.` : "",
    ].join(" ");
    fill(byId("tower-rows"), shown.map(this.row));
  },

  row(tower) {
    const link = (tab) => address.link({ tab, tower: towerField(tower.name) });
    return row(tower.status.replace(" ", "-"), tower.name || "no tower", tower.status,
      lines([
        tower.photos && linked(counted(tower.photos, "photo"), link("files")),
        tower.videos && linked(counted(tower.videos, "video"), link("files")),
        tower.fullyChecked && `${tower.fullyChecked} fully checked`,
      ]),
      lines([
        tower.defects && linked(counted(tower.defects, "defect"), link("findings")),
        tower.perhaps && linked(`${tower.perhaps} that may be here`, link("findings")),
        tower.candidates && linked(counted(tower.candidates, "candidate"), link("findings")),
      ]),
      lines(tower.reshoot));
  },
};

const changesTab = {
  name: "Changes",
  isOffered: () => Boolean(page.report.earlier),

  render() {
    const { earlier, changes, findings } = page.report;
    const closeUps = new Map(findings.map(({ id, views }) => [id, views[0].kept.close]));
    byId("change-counts").textContent = `Since ${earlier} · ${tallied(changes.map(({ change }) => change)) || "no defect then or now"}`;
    fill(byId("change-rows"), changes.map(({ tower, title, change, note, then, now }) => (
      row(change.replaceAll(" ", "-"), tower ?? "no tower", title, lines([change, note]), picture(then, "Then"), picture(closeUps.get(now), "Now")))));
  },
};

const filesTab = {
  name: "Files",

  render() {
    const { show, tower, text = "", limit = FILES_AT_ONCE } = address.read(), { files } = page.flight, form = byId("file-filters");
    offerTowers(form.elements.tower, page.report.towers.filter(({ status }) => status !== "not flown").map(({ name }) => name));
    address.showIn(form);
    const passing = files.filter((file) => `${file.name} ${file.remarks}`.toLowerCase().includes(text.toLowerCase())
      && (!tower || towersOf(file).map(towerField).includes(tower))
      && (show === "reshoot" ? file.isFlawed : !show || file.status === show));
    const shown = passing.slice(0, limit);
    byId("file-counts").textContent = `${shown.length.toLocaleString("en")} of ${counted(files.length, "file")} shown. All are in files.csv.`;
    fill(byId("file-rows"), shown.map((file) => row(file.status,
      linked(file.name, file.photo && page.reviewLink?.({ file, tower })),
      towersOf(file).join(", "),
      page.report.photos[file.photo]?.isChecked ? "fully checked" : file.status,
      file.remarks)));
    Object.assign(byId("more-files"), { hidden: shown.length === passing.length, onclick: () => address.amend({ limit: 2 * limit }) });
  },
};

address.follow(byId("tower-filters"));
address.follow(byId("file-filters"));
