// Searching past events. Times are typed and shown in the browser's own time zone.

import { call } from "./api.js";
import { acting, button } from "./dialogs.js";
import { byId, counted, element, quiet, when } from "./dom.js";
import { viewEvidence } from "./evidence.js";

const FILES = { evidence: "Picture", before: "Before", after: "After", clip: "Clip" };
const MINUTE_MS = 60_000;

export function offerSearch() {
  byId("search").onsubmit = acting(async () => {
    const { since, until, asset } = Object.fromEntries(new FormData(byId("search")));
    const { events, more } = await call("GET", ["history"], {
      ...(since && { since: new Date(since).toISOString() }),
      ...(until && { until: new Date(Date.parse(until) + MINUTE_MS - 1).toISOString() }),
      ...(asset.trim() && { asset: asset.trim() }),
    });
    const count = more
      ? `The newest ${events.length} events. Narrow the search, or use gridvigil history, for the rest.`
      : `${counted(events.length, "event")}, the newest first.`;
    byId("history").replaceChildren(quiet(count), ...events.map(eventRow));
  });
}

function eventRow({ time, clock, asset, text, files }) {
  const buttons = Object.entries(files).map(([kind, path]) =>
    button(FILES[kind], "", () => viewEvidence(path, asset, time, text)),
  );
  const moment = when(time) + (clock === "synchronized" ? "" : " (clock not synchronized)");
  const words = element("p", {}, element("strong", {}, asset), ` ${text}`);
  return element("article", { className: "row event" }, quiet(moment), words, ...buttons);
}
