// The saved switches of one camera: a card each, and their regions on the picture.

import { call } from "./api.js";
import { ask, button, view } from "./dialogs.js";
import { badge, byId, counted, element, keyed, place, quiet, redraw, row, when } from "./dom.js";
import { save } from "./settings.js";

const ENDS = ["closed", "open"];

/** `edit(switch)` opens the form. */
export function drawSwitches(camera, switches, edit) {
  const cards = byId("switches");
  const settings = switches.map(({ name, regions, expect, pictures }) => ({ name, regions, expect, pictures }));
  redraw(cards, [camera, settings], () => settings.map((one) => card(camera, one, edit)));
  switches.forEach(({ position, quality, reason }, index) =>
    redraw(cards.children[index].querySelector(".verdict"), { position, quality, reason }, verdict),
  );
  byId("saved-regions").replaceChildren(...switches.flatMap(regions));
  drawOutlines(switches);
}

function verdict({ position, quality, reason }) {
  return [row(element("span", { className: "position" }, position ?? "unknown"), badge(quality)), quiet(reason)];
}

function card(camera, saved, edit) {
  const path = ["cameras", camera, "switches", saved.name];
  const drawn = saved.regions.length > 0;
  const remove = async () => {
    const question = `Remove ${saved.name} from the site file, with its confirmed pictures?`;
    if (await ask(question, "Remove")) await save("DELETE", path);
  };
  const section = element(
    "section",
    { className: "card", ariaLabel: saved.name },
    row(
      element("h2", {}, saved.name),
      button(drawn ? "Change" : "Draw its regions", drawn ? "plain" : "primary", () => edit(saved)),
      button("Remove", "plain", remove),
    ),
    element("div", { className: "verdict" }),
    drawn && element("p", {}, "Look at the switch itself, then say where all its poles stand:"),
    ...ENDS.map((end) => drawn && endRow([...path, "confirmations"], saved, end)),
  );
  return keyed(saved.name, section);
}

function endRow(path, { name, pictures }, position) {
  const send = (insist) => call("POST", path, { position, insist });
  const confirm = async () => {
    let { objection } = await send();
    // Each try takes a new picture, which may raise another objection.
    while (objection && !objection.final) {
      const question = `${objection.text}\n\nA wrong confirmation leads to wrong positions of good quality.`;
      if (!(await ask(question, `I have checked: it is fully ${position}`))) return;
      ({ objection } = await send(objection.text));
    }
    if (objection) await ask(objection.text);
  };
  const count = pictures[position];
  return row(
    button(`It is ${position} now`, "confirm", confirm),
    count
      ? button(`✓ ${counted(count, "picture")}`, "plain", () => viewPictures(path, name, position))
      : element("span", { className: "quiet" }, "not enrolled"),
  );
}

async function viewPictures(path, name, position) {
  const pictures = (await call("GET", path)).pictures.filter((one) => one.position === position);
  const figure = ({ picture, taken_at, insisted }) => {
    const forget = async () => {
      if (!(await ask(`Forget the picture of ${when(taken_at)}?`, "Forget it"))) return;
      await call("DELETE", path, { taken_at });
      node.remove();
      byId("viewer-content").focus();
    };
    const caption = quiet(when(taken_at) + (insisted ? ", against a warning" : ""));
    const image = element("img", { src: picture, alt: `${name}, ${position}` });
    const node = element("figure", {}, image, row(caption, button("Forget", "", forget)));
    return node;
  };
  view(`${name}, confirmed as ${position}`, ...pictures.map(figure));
}

function regions({ name, regions, poles }) {
  return regions.map((region, index) => {
    const { label = "", region: aligned = region } = poles[index] ?? {};
    const caption = element("span", {}, `${name}${regions.length > 1 ? `/${index + 1}` : ""} ${label}`);
    return place(element("div", { className: `region ${label}` }, caption), aligned);
  });
}

function drawOutlines(switches) {
  const canvas = byId("outlines");
  [canvas.width, canvas.height] = [canvas.clientWidth, canvas.clientHeight];
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#ff3df0" });
  for (const { poles, outlines } of switches) {
    poles.forEach(({ label, region: [x0, y0, x1, y1] }, index) => {
      for (const end of ENDS.includes(label) ? [label] : ENDS) {
        for (const [x, y] of outlines[end][index] ?? []) {
          pen.fillRect((x0 + x * (x1 - x0)) * canvas.width - 1, (y0 + y * (y1 - y0)) * canvas.height - 1, 2, 2);
        }
      }
    });
  }
}
