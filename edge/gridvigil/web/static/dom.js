// Building the page. Strings only ever become text nodes, never markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter((child) => child != null && child !== false));
  return node;
}

export const badge = (text, kind = text) => element("span", { className: `badge ${kind}` }, text);
export const row = (...children) => element("div", { className: "row" }, ...children);
export const button = (text, className, work) => element("button", { className, onclick: acting(work) }, text);
export const quiet = (text) => element("p", { className: "quiet" }, text);
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function show(node, text) {
  node.textContent = text ?? "";
  node.hidden = !text;
}

const shown = new WeakMap();

/** Rebuild only on a change, so that a button is not replaced under the pointer. */
export function redraw(parent, data, build) {
  const text = JSON.stringify(data);
  if (shown.get(parent) !== text) parent.replaceChildren(...build(data));
  shown.set(parent, text);
}

export function place(node, [x0, y0, x1, y1]) {
  const sides = { left: x0, top: y0, width: x1 - x0, height: y1 - y0 };
  for (const [side, fraction] of Object.entries(sides)) node.style[side] = `${100 * fraction}%`;
  node.classList.toggle("high", y0 < 0.04);
  return node;
}

/** Resolves to true if the user takes `action`. Without an action it only tells. */
export function ask(text, action) {
  const dialog = byId("question");
  byId("question-text").textContent = text;
  show(byId("question-yes"), action);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

/** An event handler that disables its button while it works, and tells of a failure. */
export const acting = (work) => async (event) => {
  event.preventDefault();
  const button = event.submitter ?? event.currentTarget;
  button.disabled = true;
  try {
    await work();
  } catch (error) {
    await ask(error.message);
  } finally {
    button.disabled = false;
  }
};
