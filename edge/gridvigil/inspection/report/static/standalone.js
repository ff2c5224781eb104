// The page as a file: it shows the data that it carries, and changes nothing.

const carried = JSON.parse(byId("report").textContent);

/** Release 0.1.0 kept verdicts in the browser, where only a page at this very address can read them. */
function verdictsInThisBrowser() {
  try {
    const pairs = carried.report.oldIds.map((id) => [id, localStorage.getItem(`gridvigil:${id}`)]);
    return pairs.filter(([, verdict]) => verdict);
  } catch {
    return []; // storage is switched off, so there are none
  }
}

function offerOldVerdicts() {
  const verdicts = verdictsInThisBrowser(), form = byId("old-verdicts");
  form.hidden = !verdicts.length;
  byId("old-count").textContent = `This browser holds ${counted(verdicts.length, "verdict")} from gridvigil 0.1.0, which the report lacks.`;
  form.elements.address.value = carried.reviewAddress;
  form.onsubmit = (event) => {
    event.preventDefault();
    const target = new URL(form.elements.address.value);
    target.hash = new URLSearchParams({ tab: "findings", old: JSON.stringify(Object.fromEntries(verdicts)) });
    location.href = target;
  };
}

offerOldVerdicts();
page.show(carried);
