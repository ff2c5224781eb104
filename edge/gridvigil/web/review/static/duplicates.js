"use strict";

// Saying that two findings are one defect. The server decides whether they can be; this only narrows the choice.

const MAX_OFFERED = 60;

/** Those at its own tower first. One that could not be judged can only give way to one that stands. */
function mayBeTheSame(finding) {
  const towers = ({ tower, orTower }) => [tower, orTower].filter(Boolean);
  const sharesTower = (other) => towers(other).some((tower) => towers(finding).includes(tower));
  return page.report.findings
    .filter((other) => other.id !== finding.id && other.kind === finding.kind
      && !other.duplicateOf
      && (other.stands || (finding.stands && other.label === "unknown"))
      && (sharesTower(other) || !other.tower || !finding.tower))
    .sort((a, b) => sharesTower(b) - sharesTower(a));
}

function offerSameDefects({ finding, key }) {
  const dialog = byId("same"), search = byId("same-search"), others = mayBeTheSame(finding), openedAt = performance.now();
  const shown = (each, heading) => [
    ...["close", "whole"].map((kind) => each.views[0].kept[kind]).filter(Boolean).map((src) => element("img", { src, alt: "", loading: "lazy" })),
    element("b", {}, `${heading} ${titleOf(each)}`),
    `${verdictInWords(each)} · ${each.views[0].file.split("/").slice(-2).join("/")}`,
  ];
  const choose = (other) => {
    const [duplicate, kept] = other.stands ? [finding, other] : [other, finding];
    dialog.close();
    duplicate.duplicateOf = kept.id;
    server.save(`findings/${duplicate.id}`, { same_as: kept.id });
    if (duplicate === finding && key === reviewTab.ownKey()) reviewTab.advance();
  };
  search.oninput = () => {
    const passing = others.filter(({ id, tower, views }) => `${id} ${tower ?? ""} ${views[0].file}`.toLowerCase().includes(search.value.toLowerCase()));
    fill(byId("same-choices"), [
      element("figure", {}, ...shown(finding, "This one:")),
      ...passing.slice(0, MAX_OFFERED).map((other, at) => element("button", { onclick: (event) => isSecondTap(event, openedAt) || choose(other) }, ...shown(other, `${at + 1}.`))),
    ]);
    byId("same-count").textContent = passing.length > MAX_OFFERED ? `The first ${MAX_OFFERED} of ${passing.length} are shown.` : "";
  };
  Object.assign(search, { value: "", hidden: others.length <= MAX_OFFERED }).oninput();
  dialog.showModal();
}

byId("same").onkeydown = (event) => {
  const number = event.code.match(/^(?:Digit|Numpad)([1-9])$/)?.[1];
  if (!number || event.target === byId("same-search")) return;
  event.stopPropagation(); // or it would go on to relabel the next finding
  byId("same-choices").children[number]?.click();
};
