// Files that are dropped on the page, or picked with a button.

import { find } from "../../gridsim-replay/page/dom.js";

/** @param {(file: File) => void} take */
export function acceptFiles(take) {
  const picker = find("file", HTMLInputElement);
  for (const id of ["open-game", "open-code"]) {
    find(id, HTMLButtonElement).addEventListener("click", () => picker.click());
  }
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) take(picker.files[0]);
    picker.value = "";
  });

  const listen = (/** @type {Window} */ target) => {
    target.addEventListener("dragover", (drag) => {
      if (drag.dataTransfer?.types.includes("Files")) drag.preventDefault();
    });
    const drop = (/** @type {DragEvent} */ drag) => {
      const file = drag.dataTransfer?.files[0];
      if (!file) return;
      drag.preventDefault();
      // The editor would put it in at the pointer.
      drag.stopPropagation();
      take(file);
    };
    target.addEventListener("drop", drop, { capture: true });
  };
  listen(window);
  const listenInFrame = (/** @type {Event} */ { target }) =>
    target instanceof HTMLIFrameElement && target.contentWindow && listen(target.contentWindow);
  find("view", HTMLElement).addEventListener("load", listenInFrame, { capture: true });
}

/**
 * As UTF-8, or as UTF-16 if it has that mark. Each letter that is neither becomes U+FFFD.
 * @param {File} file
 * @returns {Promise<string | undefined>} Nothing, unless it is a file that holds some text.
 */
export async function readFile(file) {
  if (/^(image|audio|video)\/|pdf$/.test(file.type)) return undefined;
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  const text = String(reader.result ?? "");
  return text.trim() && !text.includes("\0") ? text : undefined;
}
