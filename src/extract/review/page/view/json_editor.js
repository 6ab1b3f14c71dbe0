// A whole answer as JSON text, for any change that the fields cannot make.

import { isIdentical, JsonError, parseJson, writeJson } from "../data/json.js";
import { byId } from "./dom.js";
import { nameOfPath } from "./values.js";

/** The commands read lines that are nested 128 deep, and a record takes one level itself. */
const MAX_LABEL_DEPTH = 126;

export function editAsJson(review) {
  const [dialog, input, note] = ["json-editor", "json", "json-note"].map(byId);
  const read = () => {
    try {
      const edit = { kind: "set", path: [], value: parseJson(input.value, MAX_LABEL_DEPTH) };
      const [problem] = review.row.problemsAfter(edit);
      return { edit, message: problem && `${nameOfPath(problem.path)} ${problem.message}` };
    } catch (error) {
      if (!(error instanceof JsonError)) throw error;
      const line = input.value.slice(0, error.offset).split("\n").length;
      return { offset: error.offset, message: `Line ${line}: ${error.message}` };
    }
  };
  const check = () => {
    const { message } = read();
    Object.assign(note, {
      textContent: message ?? "Fits the schema",
      className: message ? "problem" : "note",
    });
  };
  const apply = () => {
    const { edit, offset } = read();
    if (!edit) {
      input.focus();
      input.setSelectionRange(offset, offset);
      return;
    }
    dialog.close();
    if (!isIdentical(edit.value, review.row.data)) review.edit(edit, review.path);
  };

  input.value = writeJson(review.row.data, "\n");
  input.oninput = check;
  input.onkeydown = (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    apply();
  };
  byId("json-apply").onclick = apply;
  check();
  dialog.showModal();
  input.setSelectionRange(0, 0);
}
