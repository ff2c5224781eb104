// The saved switches of one camera: a card each, and their regions on the picture.

import { call } from "./api.js";
import { ask, badge, button, byId, counted, element, place, quiet, redraw, row } from "./dom.js";

const ENDS = ["closed", "open"];

/** `edit(switch)` opens the form; `changed()` is called once the site file has been written. */
export function drawSwitches(camera, switches, actions) {
  const cards = byId("switches");
  const settings = switches.map(({ name, regions, expect, pictures }) => ({ name, regions, expect, pictures }));
  redraw(cards, [camera, settings], () => settings.map((one) => card(camera, one, actions)));
  switches.forEach(({ position, quality, reason }, index) =>
    redraw(cards.children[index].querySelector(".verdict"), { position, quality, reason }, verdict),
  );
  byId("saved-regions").replaceChildren(...switches.flatMap(regions));
  drawOutlines(switches);
}

function verdict({ position, quality, reason }) {
  return [row(element("span", { className: "position" }, position ?? "unknown"), badge(quality)), quiet(reason)];
}

function card(camera, saved, { edit, changed }) {
  const drawn = saved.regions.length > 0;
  const remove = async () => {
    if (!(await ask(`Remove ${saved.name} from the site file, with its confirmed pictures?`, "Remove"))) return;
    await call("DELETE", ["cameras", camera, "switches", saved.name]);
    changed();
  };
  return element(
    "section",
    { className: "card", ariaLabel: saved.name },
    row(
      element("h2", {}, saved.name),
      button(drawn ? "Change" : "Draw its regions", drawn ? "plain" : "primary", () => edit(saved)),
      button("Remove", "plain", remove),
    ),
    element("div", { className: "verdict" }),
    drawn && element("p", {}, "Look at the switch itself, then say where all its poles stand:"),
    ...ENDS.map((end) => drawn && endRow(camera, saved, end)),
  );
}

function endRow(camera, { name, pictures }, position) {
  const send = (insist) => call("POST", ["cameras", camera, "switches", name, "confirmations"], { position, insist });
  const confirm = async () => {
    let { objection } = await send(false);
    if (objection && !objection.final) {
      const question = `${objection.text}\n\nA wrong confirmation leads to wrong positions of good quality.`;
      if (!(await ask(question, `I have checked: it is fully ${position}`))) return;
      ({ objection } = await send(true));
    }
    if (objection) await ask(objection.text);
  };
  const forget = async () => {
    if (await ask(`Forget the pictures of ${name} confirmed as ${position}?`, "Forget")) {
      await call("DELETE", ["cameras", camera, "enrolment"], { switch: name, position });
    }
  };
  const count = pictures[position];
  return row(
    button(`It is ${position} now`, "confirm", confirm),
    element("span", { className: "quiet grow" }, count ? `✓ ${counted(count, "picture")}` : "not enrolled"),
    count > 0 && button("Forget", "plain", forget),
  );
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
