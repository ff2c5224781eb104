// The alarms that are not normal, and what an operator can do with each.

import { send, sendSigned } from "./commands.js";
import { button } from "./dialogs.js";
import { badge, byId, element, keyed, quiet, redraw, row, when } from "./dom.js";
import { media, viewEvidence } from "./evidence.js";

const MOST_SHOWN = 50;
const SEVERITIES = ["critical", "major", "minor"];
const LIFECYCLES = {
  unacknowledged: "unacknowledged",
  acknowledged: "acknowledged",
  returned: "returned, unacknowledged",
  shelved: "shelved",
  out_of_service: "out of service",
};
const CLOSING = {
  title: "Close this defect?",
  text: "Do so once it is repaired, or found to be none. It alarms again only if a later flight finds it.",
  action: "Close it",
};
const SHELVING = {
  title: "Shelve this alarm?",
  text: "It is silent for up to an hour, for SCADA and the lamp too.",
  action: "Shelve it",
};

const urgency = ({ severity, lifecycle }) =>
  SEVERITIES.indexOf(severity) * 10 + Object.keys(LIFECYCLES).indexOf(lifecycle);

/** `running` is null where nothing is known. */
export function drawAlarms(alarms, running) {
  const shown = alarms.toSorted((one, other) => urgency(one) - urgency(other)).slice(0, MOST_SHOWN);
  const more = alarms.length - shown.length;
  redraw(byId("alarms"), [shown, more, running], () => {
    if (!shown.length) return [quiet(running === null ? "Unknown." : "No alarm stands.")];
    return [...shown.map((alarm) => card(alarm, running)), more && quiet(`${more} more: gridvigil alarms lists them all.`)];
  });
}

function card(alarm, running) {
  const { kind, severity, asset, message, active, lifecycle, raised_at, shelved_until, handled, evidence } = alarm;
  const enlarge = () => viewEvidence(evidence, asset, raised_at ?? alarm.time, message);
  const article = element(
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
    evidence && button(media(evidence), "thumbnail", enlarge),
    running && row(...actions(alarm)),
  );
  return keyed(alarm.key, article);
}

function actions({ key, raised_at, lifecycle, active, check: isDefect }) {
  const target = { key, raised_at };
  const isSilenced = ["shelved", "out_of_service"].includes(lifecycle);
  return [
    !isSilenced && lifecycle !== "acknowledged" && button("Acknowledge", "", () => send("ack", target)),
    isDefect && button("Close", "", () => sendSigned("close", target, CLOSING)),
    active && !isSilenced && button("Shelve", "", () => sendSigned("shelve", target, SHELVING)),
    lifecycle === "shelved" && button("Unshelve", "", () => send("unshelve", target)),
    lifecycle === "out_of_service" && button("Put in service", "", () => send("in_service", target)),
  ];
}
