// Downloads, and the warning when the browser does not keep corrections.

import { correctedLines, labelLines } from "../model/labels.js";
import { EDITED, FAILED, INVALID } from "../model/queue.js";
import { byId, counted, element, say } from "./dom.js";

const STORAGE_WARNINGS = {
  refused: "This browser refuses to store your corrections",
  full: "This browser's storage is full, and cannot keep your latest corrections",
};

const REASONS = new Map([
  [INVALID, "Breaking the schema"],
  [EDITED, "Edited but not confirmed"],
  [FAILED, "Failed, with no confirmed answer"],
]);

export class Saving {
  #review;

  constructor(review) {
    this.#review = review;
    addEventListener("beforeunload", (event) => {
      if (review.store.hasUnwritten) event.preventDefault();
    });
  }

  draw() {
    const reason = STORAGE_WARNINGS[this.#review.store.failure];
    byId("storage-warning").textContent = reason
      ? `${reason}. They are lost when this page closes or reloads, so save them first.`
      : "";
  }

  saveLabels() {
    const { rows, otherLabels } = this.#review;
    const workedOn = rows.filter((row) => !row.isLabel && (row.isEdited || row.state.confirmed));
    const lines = labelLines(rows, otherLabels);
    if (lines.length === 0)
      return say("Only confirmed documents are labels. C confirms this one.", "bad");
    this.#save("labels.jsonl", lines, "label", workedOn, [INVALID, EDITED]);
  }

  saveAll() {
    const { rows } = this.#review;
    const lines = correctedLines(rows);
    if (lines.length === 0) return say("No document has a valid answer to save.", "bad");
    this.#save("corrected.jsonl", lines, "row", rows, [INVALID, FAILED]);
  }

  /** Asks first if any of the `expected` rows is in one of the `lists` that the file leaves out. */
  #save(name, lines, noun, expected, lists) {
    const dialog = byId("left-out");
    const download = () => {
      dialog.close();
      const href = URL.createObjectURL(new Blob(lines, { type: "application/jsonl" }));
      element("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      say(`Saved ${counted(lines.length, noun)} as ${name}`);
    };
    const items = lists.flatMap((list) => {
      const { length } = expected.filter((row) => lists.find((each) => each.holds(row)) === list);
      const onclick = () => {
        dialog.close();
        this.#review.showList(list);
      };
      const text = `${REASONS.get(list)}: ${counted(length, "document")}`;
      return length > 0 ? element("li", {}, text, element("button", { onclick }, "Show")) : [];
    });
    if (items.length === 0) return download();
    byId("left-out-file").textContent = name;
    byId("left-out-reasons").replaceChildren(...items);
    Object.assign(byId("save-rest"), {
      onclick: download,
      textContent: `Save ${counted(lines.length, noun)}`,
    });
    dialog.showModal();
    byId("save-rest").focus();
  }
}
