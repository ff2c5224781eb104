// The forms for the site, its broker and its cameras. Each resolves when it is closed.

import { call } from "./api.js";
import { ask, fillIn } from "./dialogs.js";
import { byId, show } from "./dom.js";

const LOGIN = [
  { name: "username", label: "Username" },
  { name: "password", label: "Password", type: "password", autocomplete: "new-password" },
];
const SOURCE = { name: "source", label: "Address", required: true, placeholder: "rtsp://host:554/path" };
const SOURCES = "An RTSP stream, an HTTP snapshot, or a USB device such as /dev/video0.";
const AGAIN = "The stored login is replaced, so give it again if one is needed.";

const brokerFields = ({ host, port, tls }) => [
  { name: "host", label: "Broker's name or address", required: true, value: host ?? "" },
  { name: "port", label: "Port", type: "number", min: 1, max: 65535, placeholder: "1883, or 8883 with TLS", value: port ?? "" },
  { name: "tls", label: "Encrypt with TLS", type: "checkbox", checked: Boolean(tls) },
  ...LOGIN,
];

/** Unless the user has changed it, `tls` follows from the port and the certificates. */
const withoutSameTls = ({ tls, ...rest }, before) => (tls === Boolean(before) ? rest : { tls, ...rest });

/** Change the site file, and say what became of it in the daemon. */
export async function save(...details) {
  const saved = await call(...details);
  if (saved.warnings.length) return saved;
  const outcome = saved.applied ? "Saved, and in force." : "Saved. It applies when the daemon starts.";
  show(byId("saved"), saved.refusal ? `Saved, but the daemon keeps its old settings: ${saved.refusal}` : outcome);
  byId("saved").classList.toggle("fine", !saved.refusal);
  return saved;
}

/** Resolves to false if there is a warning, and the user heeds it. */
export async function saveUnlessWarned(method, parts, values) {
  const { warnings } = await save(method, parts, values);
  if (!warnings.length) return true;
  if (!(await ask(warnings.join("\n\n"), "Save anyway", "Go back"))) return false;
  await save(method, parts, { ...values, insist: true });
  return true;
}

export function createSite() {
  const name = { name: "name", label: "Site name, as SCADA knows it", required: true, maxLength: 64 };
  return fillIn({ title: "New site", action: "Create the site file", fields: [name, ...brokerFields({})] }, ({ name, ...mqtt }) =>
    save("POST", ["site"], { name, mqtt: withoutSameTls(mqtt) }),
  );
}

export function changeBroker(broker) {
  return fillIn({ title: "MQTT broker", text: AGAIN, action: "Save", fields: brokerFields(broker) }, (mqtt) =>
    save("PUT", ["broker"], withoutSameTls(mqtt, broker.tls)),
  );
}

export function addCamera() {
  const name = { name: "name", label: "Camera name", required: true, maxLength: 64, placeholder: "bay1" };
  return fillIn({ title: "New camera", text: SOURCES, action: "Save", fields: [name, SOURCE, ...LOGIN] }, (camera) =>
    saveUnlessWarned("POST", ["cameras"], camera),
  );
}

export function changeAddress(camera) {
  const text = `${SOURCES} ${AGAIN} The enrolment holds for as long as the view is the same.`;
  return fillIn({ title: `New address of ${camera}`, text, action: "Save", fields: [SOURCE, ...LOGIN] }, (address) =>
    saveUnlessWarned("PUT", ["cameras", camera], address),
  );
}

export async function removeCamera(camera) {
  if (await ask(`Remove ${camera} from the site file?`, "Remove")) await save("DELETE", ["cameras", camera]);
}
