// Building the page. Strings only ever become text nodes, never markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter((child) => child != null && child !== false));
  return node;
}

export const badge = (text, kind = text) => element("span", { className: `badge ${kind}` }, text);
export const row = (...children) => element("div", { className: "row" }, ...children);
export const quiet = (text) => element("p", { className: "quiet" }, text);
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const when = (time) => new Date(time).toLocaleString();

export function show(node, text) {
  if (node.textContent !== (text ?? "")) node.textContent = text ?? ""; // a screen reader repeats each change
  node.hidden = !text;
}

const shown = new WeakMap();
const owner = (node) => node.closest("[data-key]")?.dataset.key;

/** Marks what the buttons inside are about, so that the focus can stay with it. */
export function keyed(key, node) {
  node.dataset.key = key;
  return node;
}

/** Rebuild only on a change, so that a button is not replaced under the pointer. */
export function redraw(parent, data, build) {
  const text = JSON.stringify(data);
  if (shown.get(parent) === text) return;
  shown.set(parent, text);
  const focused = parent.contains(document.activeElement) && document.activeElement;
  const key = focused && owner(focused);
  parent.replaceChildren(...build(data).filter(Boolean));
  if (!focused) return;
  // Failing the same button, its card and not its neighbour: a second key press must not do something else.
  const card = [...parent.querySelectorAll("[data-key]")].find((node) => node.dataset.key === key);
  const same = [...(card?.querySelectorAll("button") ?? [])].find((one) => one.textContent === focused.textContent);
  (same ?? Object.assign(card ?? parent, { tabIndex: -1 })).focus({ preventScroll: true });
}

export function place(node, [x0, y0, x1, y1]) {
  const sides = { left: x0, top: y0, width: x1 - x0, height: y1 - y0 };
  for (const [side, fraction] of Object.entries(sides)) node.style[side] = `${100 * fraction}%`;
  node.classList.toggle("high", y0 < 0.04);
  return node;
}
