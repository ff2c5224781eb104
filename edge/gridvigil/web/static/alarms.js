// The alarms that are not normal, and what an operator can do with each.

import { call, request } from "./api.js";
import { ask, badge, button, byId, element, quiet, redraw, row } from "./dom.js";

const MOST_SHOWN = 50;
const SEVERITIES = ["critical", "major", "minor"];
const LIFECYCLES = {
  unacknowledged: "unacknowledged",
  acknowledged: "acknowledged",
  returned: "returned, unacknowledged",
  shelved: "shelved",
  out_of_service: "out of service",
};

const when = (time) => new Date(time).toLocaleString();
const urgency = ({ severity, lifecycle }) =>
  SEVERITIES.indexOf(severity) * 10 + Object.keys(LIFECYCLES).indexOf(lifecycle);

/** `running` is null where nothing is known. */
export function drawAlarms(alarms, running) {
  const shown = alarms.toSorted((one, other) => urgency(one) - urgency(other)).slice(0, MOST_SHOWN);
  const more = alarms.length - shown.length;
  redraw(byId("alarms"), [shown, more, running], () => {
    if (!shown.length) return [quiet(running === null ? "Unknown." : "No alarm stands.")];
    const rest = more ? [quiet(`${more} more: gridvigil alarms lists them all.`)] : [];
    return [...shown.map((alarm) => card(alarm, running)), ...rest];
  });
}

function card(alarm, running) {
  const { kind, severity, asset, message, active, lifecycle, raised_at, shelved_until, handled, evidence } = alarm;
  return element(
    "article",
    { className: "alarm" },
    row(badge(severity, active ? severity : ""), element("strong", {}, `${asset}: ${kind}`)),
    row(
      badge(LIFECYCLES[lifecycle], lifecycle),
      shelved_until && `until ${when(shelved_until)}`,
      !active && badge("not active", ""),
      alarm.chattering && badge("chattering", "questionable"),
      alarm.held && badge("held in a flood", ""),
    ),
    raised_at && element("p", {}, message),
    raised_at && quiet(`Raised ${when(raised_at)}`),
    handled && quiet([handled.command, when(handled.at), handled.by, handled.note].filter(Boolean).join(" · ")),
    evidence && picture(evidence),
    running && row(...actions(alarm)),
  );
}

function actions({ key, raised_at, lifecycle, active, check: isDefect }) {
  const send = (command) => call("POST", ["alarms"], { command, key, raised_at });
  const asking = (question, action, command) => async () => (await ask(question, action)) && send(command);
  const close = asking("Close this defect? It alarms again only if a later flight finds it.", "Close it", "ack");
  const shelve = asking("Silence this alarm for up to an hour, for SCADA and the lamp too?", "Shelve it", "shelve");
  const isSilenced = ["shelved", "out_of_service"].includes(lifecycle);
  return [
    isDefect && button("Close", "", close),
    !isDefect && !isSilenced && lifecycle !== "acknowledged" && button("Acknowledge", "", () => send("ack")),
    active && !isSilenced && button("Shelve", "", shelve),
    lifecycle === "shelved" && button("Unshelve", "", () => send("unshelve")),
    lifecycle === "out_of_service" && button("Put in service", "", () => send("in_service")),
  ];
}

const fetched = new Map();

/** Fetched and not linked, as an image element cannot send the token. */
function picture(path) {
  const link = element("a", { target: "_blank" });
  const load = async () => URL.createObjectURL(await (await request("GET", path.split("/"))).blob());
  if (!fetched.has(path)) fetched.set(path, load());
  fetched.get(path).then(
    (url) => Object.assign(link, { href: url }).append(element("img", { src: url, alt: "Evidence" })),
    () => {
      fetched.delete(path);
      link.replaceWith(quiet("The evidence picture is not available."));
    },
  );
  return link;
}
