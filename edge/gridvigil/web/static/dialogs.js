// Questions, forms, and buttons that tell of a failure.

import { byId, element, show } from "./dom.js";

/** Resolves to true if the user takes `action`. Without an action it only tells. */
export function ask(text, action, refusal = action ? "Cancel" : "OK") {
  const dialog = byId("question");
  byId("question-text").textContent = text;
  byId("question-no").textContent = refusal;
  show(byId("question-yes"), action);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

/** An event handler that ignores its button while it works. A disabled button would lose the focus. */
export const acting = (work, tell = ask) => async (event) => {
  event.preventDefault();
  const button = event.submitter ?? event.currentTarget;
  if (button.ariaDisabled) return;
  button.ariaDisabled = "true";
  try {
    await work();
  } catch (error) {
    await tell(error.message);
  } finally {
    button.ariaDisabled = null;
  }
};

export const button = (text, className, work) =>
  element("button", { type: "button", className, onclick: acting(work) }, text);

/**
 * `fields` are the inputs' properties, each with a `label`. `submit` gets their values, null where empty.
 * If it throws, the form stays open and says why. It also stays open if it gives false.
 */
export function fillIn({ title, text, action, fields }, submit) {
  const dialog = byId("form");
  const inputs = fields.map(({ label, ...properties }) => element("input", { autocomplete: "off", ...properties }));
  byId("form-title").textContent = title;
  byId("form-yes").textContent = action;
  show(byId("form-text"), text);
  show(byId("form-error"), null);
  byId("form-fields").replaceChildren(...inputs.map((input, n) => element("label", {}, fields[n].label, input)));
  byId("form-no").onclick = () => dialog.close();
  dialog.querySelector("form").onsubmit = acting(
    async () => {
      const outcome = await submit(Object.fromEntries(inputs.map((input) => [input.name, valueOf(input)])));
      if (outcome !== false) dialog.close();
    },
    (message) => show(byId("form-error"), message),
  );
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = resolve));
}

function valueOf({ type, value, checked }) {
  if (type === "checkbox") return checked;
  if (!value.trim()) return null;
  return { number: Number(value), password: value }[type] ?? value.trim();
}

export function view(title, ...content) {
  byId("viewer-title").textContent = title;
  byId("viewer-content").replaceChildren(...content);
  byId("viewer").showModal();
}
