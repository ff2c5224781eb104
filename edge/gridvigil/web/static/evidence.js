// Evidence pictures and clips, only to look at. They are fetched and not linked, as a link cannot send the token.

import { request } from "./api.js";
import { view } from "./dialogs.js";
import { byId, element, quiet, when } from "./dom.js";

const MOST_KEPT = 100;
const fetched = new Map();

function addressOf(path) {
  if (!fetched.has(path)) {
    const loading = request("GET", path.split("/")).then(async (answer) => URL.createObjectURL(await answer.blob()));
    fetched.set(path, loading);
    loading.catch(() => fetched.delete(path));
  }
  if (fetched.size > MOST_KEPT) {
    const [oldest, loading] = fetched.entries().next().value;
    fetched.delete(oldest);
    loading.then(URL.revokeObjectURL, () => {});
  }
  return fetched.get(path);
}

export function media(path) {
  const node = path.endsWith(".mp4")
    ? element("video", { controls: true, autoplay: true, muted: true, loop: true, ariaLabel: "Clip" })
    : element("img", { alt: "Evidence" });
  addressOf(path).then(
    (address) => (node.src = address),
    (error) => node.replaceWith(quiet(error.message)),
  );
  return node;
}

export function viewEvidence(path, asset, time, text) {
  view(`${byId("site").textContent} · ${asset} · ${when(time)}`, media(path), quiet(text));
}
