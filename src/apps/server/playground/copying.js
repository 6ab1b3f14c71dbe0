// The clipboard, and a request as a shell command.

import { say } from "../../../extract/review/page/view/dom.js";
import { COMPLETIONS } from "./api.js";

const shellQuoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

export function curlCommand(request, { needsKey }) {
  return [
    `curl -N ${shellQuoted(new URL(COMPLETIONS, location.href).href)}`,
    "-H 'Content-Type: application/json'",
    ...(needsKey ? ['-H "Authorization: Bearer $FERRULE_API_KEY"'] : []),
    `-d ${shellQuoted(JSON.stringify(request, null, 2))}`,
  ].join(" \\\n  ");
}

/** navigator.clipboard would be missing where the server is on another machine, without TLS. */
export function copy(text, name) {
  const supply = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  if (document.execCommand("copy")) say(`Copied ${name}`);
  else say("The browser refused to copy.", "bad");
  document.removeEventListener("copy", supply);
}
