// What the daemon is telling SCADA: positions, alarms and health.

import { drawAlarms } from "./alarms.js";
import { badge, byId, element, quiet, redraw } from "./dom.js";

const ENVELOPE = ["schema", "id", "time"];
const STOPPED = "The daemon is not running, so nothing is published.";

const tableRow = (heading, ...cells) =>
  element("tr", {}, element("th", {}, heading), ...cells.map((cell) => element("td", {}, cell)));

/** `running` is null where nothing is known, as when this page's own server is gone. */
export function drawLive({ running, switches, alarms, health }) {
  const absent = running === null ? "Unknown." : STOPPED;
  const state = { true: "running", false: "not running", null: "unknown" }[running];
  Object.assign(byId("daemon"), { textContent: `daemon ${state}`, className: `badge ${running ? "good" : ""}` });

  const positions = Object.entries(switches).map(([name, one]) => [name, one.position, one.quality, one.reason]);
  redraw(byId("positions"), [positions, running], () => {
    const rows = positions.map(([name, position, quality, why]) => tableRow(name, position, badge(quality), why));
    return [rows.length ? element("table", {}, ...rows) : quiet(running ? "No switches." : absent)];
  });
  drawAlarms(alarms, running);
  redraw(byId("health"), [health, running], () => [health ? element("table", {}, ...facts(health)) : quiet(absent)]);
}

function facts(table, prefix = "") {
  return Object.entries(table).flatMap(([key, value]) => {
    if (value === null || ENVELOPE.includes(prefix + key)) return [];
    const name = prefix + key.replaceAll("_", " ");
    return typeof value === "object" ? facts(value, `${name} › `) : [tableRow(name, String(value))];
  });
}
