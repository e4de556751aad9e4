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
 * @param {string} id
 * @param {...(Node | string)} children
 */
export function fill(id, ...children) {
  find(id, HTMLElement).replaceChildren(...children);
}

/**
 * Clears a canvas, and readies it for drawing sharply in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
export function freshContext(canvas) {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  context.reset();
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
