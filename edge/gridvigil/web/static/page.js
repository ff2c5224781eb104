// Starts the page, and keeps the chosen camera's picture fresh.

import { call, follow } from "./api.js";
import { acting, ask, button } from "./dialogs.js";
import { byId, keyed, redraw, row, show } from "./dom.js";
import { Draft } from "./draft.js";
import { offerSearch } from "./history.js";
import { drawLive } from "./live.js";
import { addCamera, changeAddress, changeBroker, createSite, removeCamera } from "./settings.js";
import { drawSwitches } from "./switches.js";

const UNSEEN = { position: null, quality: "invalid", reason: null, poles: [] };
const FIRST_STEPS = {
  site: ["There is no site file yet", "Name the site, and the MQTT broker that SCADA reads.", "Start a site"],
  camera: ["The site has no live camera yet", "Give its address, and its picture appears here.", "Add the first camera"],
};

let site;
let camera;
let draft;
let greeted;
let lastSwitches = [];

function choose(name) {
  [camera, greeted, lastSwitches] = [name, false, []];
  byId("picture").removeAttribute("src");
  draw({ picture: null, problem: "connecting", switches: [], enrolled: false });
  drawTabs();
}

function drawTabs() {
  const tab = (name) => {
    const node = button(name, "", async () => name !== camera && (await draft.leave()) && choose(name));
    return keyed(name, row(Object.assign(node, { ariaCurrent: String(name === camera) })));
  };
  redraw(byId("cameras"), [site.cameras, camera], () => site.cameras.map(tab));
}

function draw({ picture, problem, switches, enrolled }) {
  if (picture) byId("picture").src = picture;
  byId("stage").classList.toggle("stale", !picture);
  show(byId("problem"), problem);
  byId("start-over").hidden = !enrolled;
  byId("remove-camera").hidden = switches.length > 0;
  drawSwitches(camera, (lastSwitches = switches), (saved) => draft.open(camera, saved));
  if (picture && !greeted) {
    greeted = true;
    if (!switches.length && !draft.isOpen && !document.querySelector("dialog[open]")) byId("add").click();
  }
}

// The failure may be a damaged enrolment, so starting over stays on offer.
const expireLook = (problem, { switches = lastSwitches } = {}) =>
  draw({ picture: null, problem, switches: switches.map((one) => ({ ...one, ...UNSEEN })), enrolled: true });

function tellOfDaemon(live, error) {
  show(byId("error"), error);
  drawLive(live);
}

async function loadSite() {
  const known = site?.cameras ?? [];
  site = await call("GET", ["site"]);
  byId("site").textContent = site.name ?? "";
  byId("site-actions").hidden = byId("live").hidden = !site.name;
  byId("welcome").hidden = site.cameras.length > 0;
  byId("commissioning").hidden = !site.cameras.length;
  const words = FIRST_STEPS[site.name ? "camera" : "site"];
  ["welcome-title", "welcome-text", "begin"].forEach((id, n) => (byId(id).textContent = words[n]));
  const wanted = site.cameras.find((name) => !known.includes(name)) ?? (site.cameras.includes(camera) ? camera : site.cameras[0]);
  if (wanted !== camera && !draft?.isOpen) choose(wanted);
  drawTabs();
}

async function startOver() {
  if (await ask(`Forget every confirmed picture of ${camera}? The regions stay.`, "Forget them")) {
    await call("DELETE", ["cameras", camera, "enrolment"]);
  }
}

async function start() {
  await loadSite();
  draft = new Draft(site.max_poles);
  const siteForms = {
    begin: () => (site.name ? addCamera() : createSite()),
    broker: () => changeBroker(site.broker),
    "add-camera": async () => (await draft.leave()) && addCamera(),
    address: () => changeAddress(camera),
    "remove-camera": () => removeCamera(camera),
  };
  for (const [id, form] of Object.entries(siteForms)) byId(id).onclick = acting(() => form().then(loadSite));
  byId("picture").onload = ({ target }) =>
    byId("stage").style.setProperty("--aspect", target.naturalWidth / target.naturalHeight);
  byId("add").onclick = acting(() => {
    draft.open(camera);
    return draft.propose();
  });
  byId("start-over").onclick = acting(startOver);
  offerSearch();
  follow(200, () => camera && ["cameras", camera, "look"], draw, expireLook);
  follow(1000, () => site.name && ["live"], tellOfDaemon, (error) => tellOfDaemon({ running: null, switches: {}, alarms: [] }, error));
}

start().catch((error) => show(byId("error"), error.message));
