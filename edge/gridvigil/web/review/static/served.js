"use strict";

// The page as `gridvigil review` serves it: the report's tabs, and the review before them.

page.tabs = { review: reviewTab, ...page.tabs };
page.reviewLink = ({ finding, file, tower }) => address.link(finding
  ? { tab: "review", queue: finding.origin === "candidate" ? "candidates" : "findings", at: finding.id }
  : { tab: "review", queue: "photos", at: file.photo, tower });

byId("sign-off").onsubmit = (event) => {
  event.preventDefault();
  server.save("sign-off", { by: event.target.elements.by.value });
};

/** Any page can make a link to this one, so nothing in the address is saved without asking. */
function offerOldVerdicts() {
  const { old } = address.read();
  if (!old || !page.report) return;
  address.amend({ old: null });
  const verdicts = JSON.parse(old), dialog = byId("take-over"), count = Object.keys(verdicts).length;
  byId("take-over-words").textContent = `This browser kept ${counted(count, "verdict")} from gridvigil 0.1.0. `
    + "Taking them over replaces none that was given here.";
  dialog.onclose = async () => {
    const answer = dialog.returnValue && await server.save("old-verdicts", { verdicts });
    if (answer && answer.taken < count) tell(`${answer.taken} of ${count} were taken over. The rest have a verdict, or belong to another report.`);
  };
  dialog.returnValue = "";
  dialog.showModal();
}

addEventListener("hashchange", offerOldVerdicts);
server.poll().then(offerOldVerdicts);
