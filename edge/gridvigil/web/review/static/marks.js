"use strict";

// A mark is a box on the picture: a finding's, a sound damper's, or one just drawn. Each takes a label in its own way.

const MARK_COLOURS = { accepted: "#ff6b6b", "not reviewed": "#ffd43b", rejected: "#ced4da", duplicate: "#ced4da", reshoot: "#74c0fc", intact: "#69db7c", unknown: "#74c0fc" };
const DEFECT_LABELS = ["damaged", "missing_head", "drooping", "nest"];
/** Dampers in a bundle overlap by more than a little. */
const SAME_BOX = 0.5;

const area = ([x0, y0, x1, y1]) => Math.max(0, x1 - x0) * Math.max(0, y1 - y0);

function overlap(a, b) {
  const shared = area([Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])]);
  return shared / (area(a) + area(b) - shared);
}

function marksOn(picture, drawnBox) {
  const findings = page.report.findings.flatMap((finding) => (
    finding.views.filter((view) => view.picture === picture).map((view) => findingMark(finding, view.box))));
  const isFinding = ({ box }) => findings.some((mark) => mark.finding.check === "damper" && overlap(mark.box, box) >= SAME_BOX);
  const dampers = soundDampers(picture).filter((damper) => !isFinding(damper)).map((damper) => damperMark(picture, damper));
  return [...findings, ...dampers, ...(drawnBox ? [damperMark(picture, { box: drawnBox })] : [])];
}

function findingMark(finding, box) {
  return {
    key: finding.id,
    box,
    finding,
    title: titleOf(finding),
    label: finding.duplicateOf ? null : finding.label,
    caption: finding.duplicateOf ? "duplicate" : (finding.label ?? `${finding.ownLabel}?`).replace("_", " ").replace("none", "nothing"),
    colour: MARK_COLOURS[finding.verdict],
    isDashed: finding.isCandidate,
    /** A nest cannot be an intact damper, so there "reject" has one meaning. */
    meaningOf: (label) => ({ own: finding.ownLabel, intact: finding.check === "nest" ? "none" : "intact" })[label] ?? label,
    async setLabel(label) {
      // The next keys may come before the server's answer, and must already act on this verdict.
      Object.assign(finding, { label, duplicateOf: null, stands: DEFECT_LABELS.includes(label) });
      await server.save(`findings/${finding.id}`, { label });
      return finding.id;
    },
  };
}

function soundDampers(picture) {
  return page.report.photos[picture]?.dampers ?? photoItems().get(picture)?.file.dampers ?? [];
}

const damperKey = (box) => `damper ${box.map(Math.round)}`;

/** With no label, it is a box that has just been drawn. */
function damperMark(picture, damper) {
  return {
    key: damperKey(damper.box),
    box: damper.box,
    title: { intact: "Intact damper", unknown: "Damper that cannot be judged" }[damper.label] ?? "New box: say what is in it",
    label: damper.label,
    caption: damper.label ? "" : "what is it?",
    colour: MARK_COLOURS[damper.label] ?? "#fff",
    meaningOf: (label) => (label === "own" ? damper.label : label),
    /** Gives the key of the mark that it becomes. */
    async setLabel(label) {
      if (DEFECT_LABELS.includes(label)) return (await server.save("drawn", { photo: picture, box: damper.box, label }))?.id;
      const box = damper.box.map(Math.round), others = soundDampers(picture).filter((other) => other !== damper);
      const dampers = label === "none" ? others : [...others, { box, label, is_judged: true }];
      page.report.photos[picture] = { ...page.report.photos[picture], dampers };
      await server.save(`photos/${picture}`, { dampers });
      return damperKey(box);
    },
  };
}
