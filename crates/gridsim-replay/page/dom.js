// Small, typed ways into the document. Text only ever enters it as text nodes.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${type.name} #${id}`);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {...(Node | string)} children
 */
export function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {string} className
 * @param {K} tag
 * @param {...(Node | string)} children
 */
export function styled(className, tag, ...children) {
  return Object.assign(make(tag, ...children), { className });
}

/**
 * @param {string} id
 * @param {...(Node | string)} children
 */
export function fill(id, ...children) {
  find(id, HTMLElement).replaceChildren(...children);
}

/**
 * A button that shows only while the style sheet cuts `element` short, and lifts that limit.
 * @param {HTMLElement} element
 * @param {string} label
 */
export function unfoldButton(element, label) {
  const button = Object.assign(styled("unfold", "button", label), { type: "button", hidden: true });
  button.addEventListener("click", () => {
    element.style.maxHeight = "none";
    element.focus({ preventScroll: true });
  });
  element.tabIndex = 0;
  new ResizeObserver(() => {
    const isCut = element.scrollHeight > element.clientHeight + 1;
    button.hidden = !isCut || getComputedStyle(element).overflowY !== "hidden";
  }).observe(element);
  return button;
}

/**
 * Whether the browser has let it onto the clipboard.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * A browser may forbid storage, or have none left. The page then works, but forgets.
 * @param {string} key
 */
export function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * Whether it could be stored.
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/**
 * Clears a canvas, and readies it for drawing sharply in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
export function freshContext(canvas, width = canvas.clientWidth, height = canvas.clientHeight) {
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

/**
 * The style sheet's colours in the present theme, in a form that a canvas understands.
 * @returns {Record<string, string>}
 */
export function readPalette() {
  const probe = document.body.appendChild(make("span"));
  const names = [
    "card",
    "line",
    "ink",
    "faint",
    "gray",
    "red",
    "yellow",
    "green",
    "blue",
    "purple",
  ];
  const colors = names.map((name) => {
    probe.style.color = `var(--${name})`;
    return [name, getComputedStyle(probe).color];
  });
  probe.remove();
  return Object.fromEntries(colors);
}
