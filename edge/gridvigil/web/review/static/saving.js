"use strict";

const POLL_MS = 1000;
const UNREACHABLE = "gridvigil review does not answer. Start it again, with the same port.";

function tell(problem) {
  Object.assign(byId("problem"), { hidden: !problem, textContent: problem ?? "" });
}

async function answerTo(path, options) {
  const response = await fetch(path, options).catch(() => Promise.reject(new Error(UNREACHABLE)));
  if (!response.ok) throw new Error((await response.json().catch(() => ({}))).error ?? response.statusText);
  return response;
}

/** Sends edits in the order in which they were made, and follows what other tabs and runs do. */
const server = {
  known: { run: "", revision: -1 },
  waiting: 0,
  last: Promise.resolve(),
  /** This tab's edits, each with the address at which it was made. */
  undoable: [],

  /** The page may already show the edit as made. If it fails, the page says so and goes back to it. */
  save(path, edit) {
    const where = location.hash, { run } = this.known;
    return this.inTurn(async () => {
      try {
        const answer = await this.ask(path, { method: "POST", body: JSON.stringify(edit) }, run);
        if (answer.edit) this.undoable.push({ revision: answer.edit, where });
        return answer;
      } catch (error) {
        tell(`Not saved: ${error.message}`);
        this.known = { ...this.known, revision: -1 };
        page.report = structuredClone(this.saved);
        location.replace(where);
        return null;
      }
    });
  },

  undo() {
    return this.inTurn(async () => {
      const edit = this.undoable.pop();
      if (!edit) return;
      await this.ask(`undo/${edit.revision}`, { method: "POST" }).catch((error) => tell(`Not undone: ${error.message}`));
      location.replace(edit.where);
    });
  },

  async poll() {
    await this.inTurn(async () => {
      try {
        await this.ask("state");
        if (byId("problem").textContent === UNREACHABLE) tell(null);
      } catch (error) {
        if (byId("problem").hidden) tell(error.message);
      }
    }, false);
    setTimeout(() => this.poll(), POLL_MS);
  },

  /** What the server says is shown only once no edit waits, or it would briefly undo those that do. */
  inTurn(job, isEdit = true) {
    this.waiting += isEdit;
    const done = this.last.then(job).finally(() => {
      this.waiting -= isEdit;
      if (this.waiting || !(isEdit || this.isNews)) return;
      this.isNews = false;
      page.show({ flight: this.flight, report: structuredClone(this.saved) });
    });
    this.last = done.catch(reportError);
    return done;
  },

  async ask(path, options, run = this.known.run) {
    const answer = await (await answerTo(`api/${path}?${new URLSearchParams({ ...this.known, run })}`, options)).json();
    this.known = { run: answer.run, revision: answer.revision };
    this.flight = answer.flight ?? this.flight;
    this.saved = answer.report ?? this.saved;
    this.isNews ||= Boolean(answer.report);
    return answer;
  },
};

addEventListener("beforeunload", (event) => server.waiting && event.preventDefault());
