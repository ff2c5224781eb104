// What an operator asks of the daemon. All of it goes on record.

import { call } from "./api.js";
import { fillIn } from "./dialogs.js";

export const send = (command, fields) =>
  call("POST", ["commands"], { command, by: sessionStorage.getItem("operator"), ...fields });

/** Asks who, and why, first. */
export function sendSigned(command, target, { needsNote = false, ...words }) {
  const fields = [
    { name: "by", label: "Your name", maxLength: 256, value: sessionStorage.getItem("operator") ?? "" },
    { name: "note", label: needsNote ? "Reason" : "Note (optional)", maxLength: 256, required: needsNote },
  ];
  return fillIn({ ...words, fields }, ({ by, note }) => {
    sessionStorage.setItem("operator", by ?? "");
    return send(command, { ...target, note });
  });
}
