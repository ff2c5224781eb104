
const CLASSES = { damper: ["intact", "damaged"], nest: ["nest"] };

/** COCO labels for every picture of `check` that has a verdict. Boxes nobody judged are regions to ignore. */
function cocoLabels(check, findings, verdicts) {
  const classes = CLASSES[check], pictures = new Map();
  for (const finding of findings) {
    const verdict = verdicts[finding.id];
    if (finding.check !== check || !verdict) continue;
    for (const view of finding.views) {
      if (!pictures.has(view.path)) {
        const boxes = new Map(view.beside.map((box) => [String(box), { box }]));
        pictures.set(view.path, { view, boxes, group: finding.tower ?? finding.views[0].file });
      }
      pictures.get(view.path).boxes.set(String(view.box), { box: view.box, verdict, finding });
    }
  }
  const images = [], annotations = [];
  for (const { view, boxes, group } of pictures.values()) {
    images.push({ id: images.length + 1, file_name: JSON.parse(view.path), width: view.size[0], height: view.size[1], group });
    for (const { box: [x0, y0, x1, y1], verdict, finding } of boxes.values()) {
      const labels = verdict ? { accepted: [finding.label], intact: ["intact"], rejected: [] }[verdict] : classes;
      for (const label of labels) {
        annotations.push({
          id: annotations.length + 1,
          image_id: images.length,
          category_id: classes.indexOf(label) + 1,
          bbox: [x0, y0, x1 - x0, y1 - y0],
          area: (x1 - x0) * (y1 - y0),
          iscrowd: verdict ? 0 : 1,
          defect: verdict === "accepted" ? finding.defect : undefined,
        });
      }
    }
  }
  return JSON.stringify({ images, annotations, categories: classes.map((name, at) => ({ id: at + 1, name })) });
}

function workOrder(header, findings, verdicts) {
  const lines = findings.map((finding) => `${verdicts[finding.id] ?? "not reviewed"},${finding.csv}`);
  return `\ufeffreview,${header}${lines.join("")}`;
}

function download(name, text) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([text])) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
