"use strict";

const VIEWS_SHOWN = 4;
const REJECTED_AS = { intact: "rejected: intact", none: "rejected: nothing there", unknown: "cannot tell: reshoot" };

const verdictInWords = (finding) => (!finding.duplicateOf && REJECTED_AS[finding.label]) || finding.verdict;
const titleOf = (finding) => [finding.tower, finding.title + (finding.isCandidate ? "?" : "")].filter(Boolean).join(": ");
const factsOf = (finding) => finding.facts.flatMap(([name, text]) => [element("dt", {}, name), element("dd", {}, text)]);
const badge = (finding) => element("span", { className: `badge ${finding.verdict.replace(" ", "-")}` }, verdictInWords(finding));

/** Every finding that passes the filters is on the page, so that printing it leaves none out. */
const findingsTab = {
  name: "Findings",
  plot: new Plot(byId("plot"), (finding) => {
    byId(finding.id).scrollIntoView();
    findingsTab.choose(finding);
  }),
  cards: new WeakMap(),

  render() {
    const { report, flight } = page, form = byId("filters");
    offerTowers(form.elements.tower, report.findings.flatMap(({ tower, orTower }) => [tower, orTower ?? tower]));
    address.showIn(form);
    const shown = report.findings.filter(this.filter(address.read()));
    const findings = shown.filter((finding) => !finding.isCandidate), candidates = shown.filter((finding) => finding.isCandidate);
    fill(byId("cards"), findings.map((finding, at) => this.card(finding, `${at + 1} of ${findings.length}`)));
    fill(byId("candidate-cards"), candidates.map((finding, at) => this.card(finding, `${at + 1} of ${candidates.length}`)));
    byId("doubts").hidden = !candidates.length;
    byId("doubts-heading").textContent = counted(candidates.length, "candidate");
    byId("filtered").hidden = shown.length === report.findings.length;
    byId("filtered").replaceChildren(
      `Filtered (${this.filtersInWords(form)}): ${shown.length} of ${report.findings.length} shown. `,
      element("a", { href: address.link({ tab: "findings" }), className: "screen-only" }, "Show all"));
    byId("empty").hidden = report.findings.some((finding) => !finding.isCandidate);
    byId("empty").textContent = `No defect was found in the ${counted(report.checked, "file")} that could be checked.`;

    const isNewFlight = this.plot.routes !== flight.routes, towers = report.towers.filter((tower) => tower.at);
    Object.assign(this.plot, { routes: flight.routes, towers, findings: shown.filter((finding) => finding.at && !finding.duplicateOf), chosen: null });
    byId("map").hidden = !this.everything().length;
    if (isNewFlight) this.plot.fit(this.everything());
    else this.plot.draw();
  },

  everything() {
    const places = (things) => things.map(({ at }) => at).filter(Boolean);
    return page.flight.routes.length ? [...page.flight.routes.flat(), ...places(page.report.findings)] : places(page.report.towers);
  },

  filter({ kind, tower, verdict, score, text = "" }) {
    return (finding) => (!kind || finding.kind === kind)
      && (!tower || [finding.tower, finding.orTower ?? finding.tower].map(towerField).includes(tower))
      && (!verdict || finding.verdict === verdict)
      && !((finding.score ?? 1) < Number(score))
      && finding.views.some((view) => view.file.toLowerCase().includes(text.toLowerCase()));
  },

  filtersInWords(form) {
    return [...form.elements].filter((control) => control.value).map((control) => (
      `${control.labels[0].firstChild.textContent.trim().toLowerCase()}: ${control.selectedOptions?.[0].text ?? control.value}`)).join(", ");
  },

  /** Kept, so that typing in a filter does not load every picture again. */
  card(finding, number) {
    if (!this.cards.has(finding)) this.cards.set(finding, this.newCard(finding));
    const card = this.cards.get(finding);
    card.querySelector(".number").textContent = number;
    return card;
  },

  newCard(finding) {
    const [{ kept }, ...others] = finding.views.slice(0, VIEWS_SHOWN);
    const card = element("article", { id: finding.id, className: `${finding.kind} ${["rejected", "duplicate"].includes(finding.verdict) ? "is-rejected" : ""}` },
      element("div", { className: "pictures" },
        picture(kept.close, "Close up"),
        picture(kept.whole, "The whole picture"),
        picture(kept.heat, "What the model looked at", "lazy"),
        ...others.map((view) => picture(view.kept.close, `Also in ${view.file}`, "lazy"))),
      element("div", { className: "facts" },
        element("h2", {}, titleOf(finding)),
        element("p", {}, badge(finding), finding.stands && ` ${finding.priority} priority`,
          element("span", { className: "number quiet" })),
        finding.remark && element("p", { className: "remark" }, finding.remark),
        finding.note && element("p", { className: "note" }, finding.note),
        element("dl", {}, ...factsOf(finding)),
        page.reviewLink && element("a", { className: "button screen-only", href: page.reviewLink({ finding }) }, "Review")));
    card.onpointerenter = () => this.choose(finding);
    return card;
  },

  choose(finding) {
    document.querySelector("article.chosen")?.classList.remove("chosen");
    byId(finding.id).classList.add("chosen");
    this.plot.chosen = finding;
    this.plot.draw();
  },
};

address.follow(byId("filters"));
byId("plot-in").onclick = () => findingsTab.plot.zoom(2);
byId("plot-out").onclick = () => findingsTab.plot.zoom(0.5);
byId("fit").onclick = () => (
  findingsTab.plot.fit(byId("filtered").hidden ? findingsTab.everything() : findingsTab.plot.findings.map(({ at }) => at)));
