// What the daemon has for SCADA, and whether it gets there: positions, alarms and health.

import { drawAlarms } from "./alarms.js";
import { send, sendSigned } from "./commands.js";
import { button } from "./dialogs.js";
import { badge, byId, element, keyed, quiet, redraw, row, show } from "./dom.js";

const ENVELOPE = ["schema", "id", "time"];
const STOPPED = "The daemon is not running, so nothing is published.";
const OTHER_PUBLISHERS = { sparkplug_problem: "Sparkplug", iec104_problem: "IEC 104" };

/** `running` is null where nothing is known, as when this page's own server is gone. */
export function drawLive({ running, switches, alarms, health, broker_problem }) {
  const absent = running === null ? "Unknown." : STOPPED;
  drawDelivery(running, broker_problem, health);

  // A switch out of service has an entry for each kind of alarm. Its position says that once.
  const isOut = (name) => alarms.some((one) => one.key === `${name}.incomplete_travel` && one.lifecycle === "out_of_service");
  const positions = Object.entries(switches).map(([name, { position, quality, reason, expected }]) =>
    ({ name, position, quality, reason, expected, isOut: isOut(name) }));
  redraw(byId("positions"), [positions, running], () =>
    positions.length ? positions.map(positionRow) : [quiet(running ? "No switches." : absent)],
  );
  drawAlarms(alarms.filter(({ asset, active }) => active || !(asset in switches && isOut(asset))), running);
  redraw(byId("health"), [health, running], () => [health ? element("table", {}, ...facts(health)) : quiet(absent)]);
}

function drawDelivery(running, brokerProblem, health) {
  const troubles = [
    running === false && "Nothing is reaching SCADA: the daemon is not running.",
    brokerProblem && `Nothing is reaching SCADA over MQTT: ${brokerProblem}`,
    ...Object.entries(OTHER_PUBLISHERS).map(([key, name]) => health?.[key] && `${name}: ${health[key]}`),
  ];
  show(byId("scada"), troubles.filter(Boolean).join("\n"));
  const isPublishing = running && !brokerProblem;
  const state = { true: isPublishing ? "running" : "cut off from the broker", false: "not running", null: "unknown" };
  byId("daemon").textContent = `daemon ${state[running]}`;
  byId("daemon").className = `badge ${isPublishing ? "good" : running ? "invalid" : ""}`;
  byId("positions-title").textContent = isPublishing ? "Published positions" : running ? "Positions, not published" : "Positions";
}

function positionRow({ name, position, quality, reason, expected, isOut }) {
  const accept = () =>
    sendSigned("accept", { switch: name, position }, {
      title: `Accept ${name} as ${position}?`,
      text: `From now on ${position} is normal for it, and any other position is an alarm.`,
      action: "Accept",
    });
  const takeOut = () =>
    sendSigned("out_of_service", { asset: name }, {
      title: `Take ${name} out of service?`,
      text: "Its position is still published, but it raises no alarm until somebody puts it back.",
      action: "Take it out",
      needsNote: true,
    });
  const hasMoved = expected && position !== expected && ["open", "closed"].includes(position) && quality !== "invalid";
  const article = element(
    "article",
    { className: "point" },
    row(element("strong", {}, name), position, badge(quality), isOut && badge("out of service", "")),
    reason && quiet(reason),
    row(
      hasMoved && button(`Accept ${position} as normal`, "", accept),
      isOut
        ? button("Put back in service", "", () => send("in_service", { asset: name }))
        : button("Take out of service", "plain", takeOut),
    ),
  );
  return keyed(name, article);
}

function facts(table, prefix = "") {
  return Object.entries(table).flatMap(([key, value]) => {
    if (value === null || ENVELOPE.includes(prefix + key)) return [];
    const name = prefix + key.replaceAll("_", " ");
    if (typeof value === "object") return facts(value, `${name} › `);
    return [element("tr", {}, element("th", {}, name), element("td", {}, String(value)))];
  });
}
